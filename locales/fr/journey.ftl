journey-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } sur { $most }
journey-title = Le voyage
journey-map = Carte de la route, d’Ouest en Est
journey-roads = Les trois routes
journey-start = Commence ici
journey-continue = Continuer
journey-later = Plus tard
journey-to-map = Carte
journey-who = { $name } : changer de joueur
journey-stop-done = Réussi
journey-known = Tu sais déjà tout ça
journey-scene = L’histoire
journey-game = Une partie à gagner
journey-finale = Le bout de la route
journey-test = Le grand test
journey-placement = Où commencer ?
journey-placement-offer = Tu sais déjà jouer ? Passe le petit test
journey-diploma = Mon diplôme
journey-done = Tu as parcouru les trois routes !
journey-done-why = Il ne reste qu’à trouver avec qui jouer, à la maison ou dans un club.
journey-opponents = Choisir un adversaire
journey-keepsakes = Tes souvenirs
journey-keepsake-missing = Encore à gagner
journey-no-story = L’histoire se raconte avec les figurines. Tu peux les choisir dans les réglages.
journey-unknown = Cet endroit n’est pas sur la carte.
journey-not-a-game = Ce défi se joue autrement. Ouvre-le depuis la carte.

challenge-play = Jouer
challenge-resume = Continuer la partie
challenge-again = Rejouer
challenge-without = Ton adversaire joue sans :
challenge-win-game = Gagne la partie pour continuer.
challenge-win-mini-game = Gagne ce petit jeu pour continuer.
challenge-won = Tu as gagné !
challenge-keepsake = Ton souvenir : { $name }

exam-road-intro = { $count } questions mélangées, sans indice et sans pendule. Avec { $needed } bonnes réponses, tu gagnes ton diplôme.
exam-placement-intro = Montre-moi ce que tu sais ! Je m’arrête dès que j’ai trouvé le bon endroit pour commencer.
exam-begin = Commencer
exam-question = Question { $number }
exam-question-of = Question { $number } sur { $count }
exam-right = Question { $number } : réussie
exam-wrong = Question { $number } : manquée
exam-pass = Je ne sais pas
exam-score = Bonnes réponses : { $score } sur { $count }.
exam-passed = Tu as réussi ! Ton diplôme est prêt.
exam-not-yet = Il en faut { $needed }. Réessaie quand tu veux, avec de nouvelles questions.
exam-revise = À revoir :
exam-again = Réessayer
exam-placed = Merci ! Ton voyage commence ici : { $land }. Tu peux aussi visiter toutes les autres leçons.
exam-no-question = Cette question ne fait plus partie de ton test.

diploma-title = Diplôme d’échecs
diploma-score = Test réussi : { $score } sur { $count }
diploma-signed = La chouette
diploma-print = Imprimer
diploma-not-yet = Réussis le grand test au bout de cette route, et ce diplôme sera à toi.

welcome-title = Bienvenue !
welcome-named = Bienvenue, { $name } !
welcome-name = Bonjour ! Je suis la chouette, et je vais t’apprendre les échecs. Comment t’appelles-tu ?
welcome-name-field = Ton prénom
welcome-next = Suivant
welcome-voice = Veux-tu que je te lise tout à voix haute ?
welcome-voice-yes = Oui, lis pour moi
welcome-voice-no = Non, je préfère lire
welcome-played = As-tu déjà joué aux échecs ?
welcome-beginner = Non, apprends-moi !
welcome-player = Oui, je sais jouer

## What each road and land teaches. With the classic set, these are their names.

topic-first = Les bases
diploma-first = connaît les règles des échecs, et sait prendre, protéger et faire échec et mat.
topic-second = La tactique
diploma-second = sait bien commencer une partie, trouver fourchettes, clouages et enfilades, et mater en deux coups.
topic-third = Le perfectionnement
diploma-third = sait trouver des combinaisons, défendre une position difficile et gagner une finale.

topic-shire = Les premiers pas
topic-old-forest = Toute l’armée
topic-bree = Prendre et protéger
topic-weathertop = L’échec et le mat
topic-trollshaws = Coups spéciaux et parties nulles
topic-rivendell = Finir une partie
topic-caradhras = Commencer une partie
topic-moria = Les fourchettes
topic-lothlorien = Clouages et enfilades
topic-anduin = Les attaques cachées
topic-rohan = Attaquer et défendre le roi
topic-fangorn = Les pièges
topic-isengard = Les combinaisons
topic-gondor = La défense
topic-marshes = Les finales
topic-mordor = Gagner la partie
