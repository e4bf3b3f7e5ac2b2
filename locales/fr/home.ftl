home-motto = Les échecs, d’Ouest en Est
home-hello = Bonjour, { $name } !
home-play = Jouer à deux
home-play-detail = Sur cet écran, tout de suite
home-continue = Continuer la partie
home-doors = Que veux-tu faire ?
home-journey = Apprendre
home-journey-detail = La carte des leçons
home-opponents = Jouer en solo
home-opponents-detail = Contre l’ordinateur
home-puzzles = Énigmes
home-puzzles-detail = Trouve le meilleur coup
home-more = Parents, club et plus
home-room-family = Pour la famille
home-room-playing = D’autres façons de jouer
home-room-club = Pour le club
home-parent = Pour les parents
home-parent-detail = Les progrès, et ce qui reste difficile
home-players = Joueurs
home-players-detail = Changer de joueur, garder une copie
home-games = Mes parties
home-games-detail = Les rejouer, les revoir, les imprimer
home-rules = Les règles
home-rules-detail = Chacune avec un échiquier pour essayer
home-armies = Les armées
home-armies-detail = Qui est qui sur l’échiquier
home-friend = Jouer entre amis
home-friend-detail = Avec vos prénoms, ou une pendule
home-devices = Jouer sur deux appareils
home-devices-detail = Inviter quelqu’un, ou taper un code
home-open = Ouvrir un fichier
home-open-detail = Un fichier PGN ou une feuille de partie
home-editor = Placer les pièces
home-editor-detail = Une position à jouer ou à étudier
home-worksheet = Imprimer des énigmes
home-worksheet-detail = Douze par page, les réponses à part
home-import = Ajouter des énigmes
home-import-detail = À partir d’un fichier de Lichess

## La carte du jour

today-title = Aujourd’hui
today-length = Environ 10 minutes
today-finished = C’est fait
today-finished-word = Bravo ! La suite t’attend demain.
today-welcome = Bienvenue !
today-welcome-word = Je vais t’apprendre les échecs, dès le tout premier coup. Tu viens ?
today-go-welcome = Commence ici
today-go-fresh = C’est parti
today-go-begun = Continuer
today-go-finished = Encore un peu
today-done = Fait
today-progress = { $done } sur { $total }
today-mistakes = Dans tes parties
today-mistakes-title = { $count ->
    [one] Un coup à corriger
   *[other] { $count } coups à corriger
}
today-lesson = { $when ->
    [extra] Puis une nouvelle leçon
   *[now] Nouvelle leçon
}
today-revision = Tu t’en souviens ?
today-puzzles = { $count } énigmes
today-captain = { $when ->
    [extra] Une partie, si tu as le temps
   *[now] Une partie à jouer
}
today-finale = L’histoire
today-finale-title = Le bout de la route
today-test = Une épreuve
today-test-title = Montre ce que tu sais

## Les savoir-faire

skill-mixed = Un peu de tout
skill-moves = Déplacer les pièces
skill-rules = Les règles
skill-capturing = Les prises
skill-guarding = Protéger ses pièces
skill-mating = Les mats
skill-defending = La défense
skill-opening = L’ouverture
skill-forks = Les fourchettes
skill-pins = Clouages et enfilades
skill-discoveries = Attaques à la découverte
skill-combinations = Les combinaisons
skill-pawn-endings = Finales de pions
skill-endings = Les autres finales
skill-plans = Les plans
