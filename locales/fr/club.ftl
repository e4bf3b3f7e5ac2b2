## The club

club-title = Famille, classes et tournois
home-club = Classes et tournois
home-club-detail = Cartes, devoirs et appariements
home-card = J’ai une carte
home-card-detail = Ouvre ton joueur sur cet appareil
home-together = Qui est là ?
home-together-detail = Propose une partie à quelqu’un
club-family = La famille
club-nameless = Sans nom
club-pupils = { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
club-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
club-back = Retour
club-print = Imprimer
club-save = Enregistrer
club-new-class = Une nouvelle classe
club-class-name = Nom de la classe
club-make-class = Créer la classe
club-names = Les élèves, un par ligne
club-names-detail = Tape leurs noms, ou colle-les depuis un tableur.
club-teachers = Enseignants
club-teachers-detail = Chaque enseignant reçoit une carte, et ne voit que ses propres classes.
club-teacher-name = Nom de l’enseignant
club-name-teacher = Ajouter un enseignant
club-guests = Invités
club-guests-detail = Ils sont venus sans carte. Tu peux en accueillir un dans la famille ou dans une classe, avec tout ce qu’il a fait.
club-try-right = Juste : { $answer } · { $day }
club-try-hint = A demandé un indice · { $day }
club-try-wrong = Essai : { $answer } · { $day }
club-fen = La position, en FEN
club-in-editor = La composer dans l’éditeur
club-note = Ta question, si tu veux
club-own-words = { $text }

## Cards

cards-title = Cartes
cards-once = Imprime ou distribue ces cartes maintenant. Anneau ne garde pas leurs codes, mais peut en créer d’autres.
cards-none = Il n’y a pas de nouvelle carte à montrer. La page d’une classe permet d’en créer.
cards-not-shared = Les autres appareils ne peuvent pas encore joindre Anneau : ces cartes n’ont donc pas de code QR. Leurs codes marcheront dès que tu auras activé le partage.
cards-done = Terminé
cards-how = Scanne le carré, ou ouvre cette adresse et tape ton code.
cards-how-code = Ouvre Anneau, touche « J’ai une carte » et tape ton code.
card-title = Ta carte
card-code = Les lettres de ta carte
card-open = Ouvrir mon joueur
card-replaces-adult = Cet appareil n’ouvrirait plus que ce joueur, et plus les pages des adultes.
card-yours = Ta carte n’ouvre que ton joueur. Un adulte peut changer ton nom, ou ajouter un joueur.
card-another = Utiliser une autre carte
card-leave = Me déconnecter de cet appareil

## A class

class-show = Afficher
class-progress = Progrès
class-homework = Devoirs
class-ask = Question à la classe
class-tournaments = Tournois
class-manage = Élèves et cartes
class-name = Nom
class-lessons = Leçons
class-puzzles = Énigmes
class-games = Parties
class-last-active = Dernière activité
class-troubles = Les difficultés les plus courantes
class-set-lesson = Donner cette leçon en devoir
class-table-detail = Leçons finies, sur { $lessons } ; énigmes résolues du premier coup ; et le niveau de chaque savoir-faire, jusqu’à { $level }. Un nom mène aux erreurs de l’élève.
class-spreadsheet = Enregistrer pour un tableur
class-all-cards = De nouvelles cartes pour tous
class-all-cards-text = Leurs cartes actuelles ne marcheront plus, et leurs appareils seront déconnectés. Personne ne perd ses progrès.
class-add = Ajouter ces élèves
class-itself = La classe
class-teacher = Son enseignant
class-host-alone = L’hôte seulement
class-export = Enregistrer la classe
class-export-detail = Un seul fichier contient tous les élèves, avec leurs progrès et leurs parties, les devoirs et les tournois. N’importe quel Anneau peut l’ouvrir.
class-erase = Effacer la classe
class-erase-text = { $name } sera effacée pour toujours, avec ses élèves, leurs progrès, leurs parties, ses devoirs et ses tournois.
error-broken-class-file = Un devoir ou un tournoi de ce fichier est abîmé. Rien n’a été ajouté.

## A pupil

pupil-wrong-answers = Dernières erreurs
pupil-no-wrong-answer = Aucune erreur pour l’instant.
pupil-card = Carte et appareils
pupil-card-detail = Une carte ouvre ce seul joueur sur n’importe quel appareil, et ne donne aucun droit sur les autres.
pupil-device = { $kind }, dernière visite le { $day }
pupil-some-device = Un appareil
pupil-sign-out = Déconnecter
pupil-make-card = Créer une carte
pupil-new-card = Remplacer la carte
pupil-new-card-text = L’ancienne carte ne marchera plus, et ses appareils seront déconnectés. Aucun progrès n’est perdu.
pupil-place = Nom et place
pupil-move-to = Déplacer vers
pupil-move = Déplacer
pupil-export = Enregistrer une copie
pupil-erase = Effacer
pupil-erase-text = Tout ce qu’a fait { $name } sera effacé pour toujours : son nom, ses progrès et ses parties.

## Homework

today-homework = Devoir
today-homework-for = Devoir pour le { $day }
homework-new = Un nouveau devoir
homework-none = Aucun devoir n’a encore été donné.
homework-kind = Que faire
homework-lesson = Une leçon
homework-puzzles = Des énigmes
homework-position = Une position
homework-which-lesson = Leçon
homework-theme = Thème
homework-count = Combien en résoudre
homework-answering = Les coups que je joue maintenant sont les bonnes réponses
homework-date = Pour le
homework-set = Donner ce devoir
homework-state = Pour le { $day } · fait par { $done } sur { $all }
homework-no-try = Pas encore d’essai.
homework-withdraw = Retirer le devoir
homework-withdraw-text = Il disparaîtra chez les élèves, et de cette liste.
homework-gone = Ce devoir n’est plus à faire.
homework-done-already = Tu as déjà trouvé ce coup. Bravo !
homework-right = Oui, c’est le bon coup. Bravo !
homework-wrong = Ce n’est pas le coup attendu. Essaie un autre coup !

## A question to the class

ask-detail = Cette position s’affiche sur l’écran de chaque élève. Joue des coups sur l’échiquier pour l’atteindre, ou colle-la.
ask-send = L’envoyer à la classe
ask-open = Voir la question en cours
ask-show = Montrer les réponses
ask-hide = Cacher les réponses
ask-end = Terminer
ask-answered = Réponses : { $count } sur { $all }
question-title = Une question pour la classe
question-find = Quel coup jouerais-tu ?
question-sent = Ta réponse est envoyée. Joue un autre coup si tu changes d’avis.
question-none = Il n’y a pas de question en ce moment.
question-waits = Une question t’attend.

## Challenges

together-title = Qui est là ?
together-nobody = Personne d’autre n’a ouvert Anneau pour l’instant. Ceux qui l’ouvriront apparaîtront ici.
together-choose = Choisis avec qui jouer.
together-waiting = Ta demande est partie. La partie s’ouvre dès que la réponse est oui.
together-ask = Jouer avec { $name }
together-withdraw = Ne plus attendre
together-asks = { $name } veut jouer avec toi.
together-accept = Jouer
together-decline = Pas maintenant
together-closed = Cette partie a été fermée par ton enseignant.
together-seen = D’accord
together-game-waits = Ta partie t’attend.
together-go = J’y vais

## Tournaments

tournament-new = Un nouveau tournoi
tournament-name = Nom du tournoi
tournament-system = Système
tournament-swiss = Suisse
tournament-round-robin = Toutes rondes
tournament-swiss-detail = Quelques rondes, chacune contre quelqu’un qui a à peu près le même score. Idéal à partir de huit joueurs.
tournament-round-robin-detail = Chacun rencontre tous les autres une fois.
tournament-rounds = Nombre de rondes
tournament-on-screens = Les parties se jouent sur les écrans des élèves
tournament-clock = Pendule
tournament-no-clock = Sans pendule
tournament-pace = { $seconds ->
    [0] { $minutes } minutes
   *[other] { $minutes } minutes, et { $seconds } secondes par coup
}
tournament-players = Qui participe
tournament-make = Créer le tournoi
tournament-state = Rondes appariées : { $round } sur { $rounds }
tournament-over = Terminé
tournament-present = Qui est présent
tournament-latecomers = Inscrire un retardataire :
tournament-pair = Apparier la ronde { $round }
tournament-one-more = Ajouter une ronde
tournament-unfair = Aucun appariement équitable
tournament-least-bad = Prendre le moins mauvais
tournament-round = Ronde { $round }
tournament-board = Échiquier { $board }
tournament-bye-swiss = Exempt : un point
tournament-bye-round-robin = Au repos pour cette ronde
tournament-silver = Argent (Blancs) :
tournament-bronze = Bronze (Noirs) :
tournament-alone = Sans adversaire :
tournament-met-before = Déjà opposés
tournament-second-bye = Exempt pour la deuxième fois
tournament-same-army = Trop souvent la même armée
tournament-watch = Regarder l’échiquier { $board }
tournament-result = Résultat de l’échiquier { $board }
tournament-playing = En cours
tournament-no-result = Pas de résultat
tournament-change = Modifier un appariement
tournament-swap = Échanger leurs places
tournament-with = Avec
tournament-withdraw = Annuler la ronde
tournament-withdraw-text = Ses appariements sont annulés, et tu pourras l’apparier de nouveau.
tournament-standings = Classement
tournament-place = Place
tournament-player = Joueur
tournament-points = Points
tournament-cutBuchholz = Buchholz tronqué
tournament-buchholz = Buchholz
tournament-cumulative = Cumulatif
tournament-trf = Fichier FIDE
tournament-delete = Supprimer le tournoi
tournament-delete-text = Ses appariements et son classement seront perdus pour toujours. Les élèves gardent leurs parties.

## Refusals

error-no-such-card = Aucune carte n’a ce code. Vérifie chaque lettre, ou demande une nouvelle carte.
error-too-many-cards = Trop de codes faux. Attends une minute, ou scanne le carré de ta carte.
error-adult-only = Demande à un adulte de le faire.
error-no-such-class = Cette classe est introuvable. Elle a peut-être été effacée.
error-class-too-large = Une classe compte { $most } élèves au plus. Fais-en deux.
error-pupil-columns = « { $line } », est-ce un élève ou plusieurs ? Mets un élève par ligne, ou écris « Prénom » et « Nom » en haut des colonnes.
error-pupil-name = Le nom « { $name } » ne convient pas. Un nom tient sur une ligne, de 1 à { $most } lettres.
error-note-too-long = La question tient sur une ligne de { $most } lettres au plus.
error-club-full = Il y en a déjà { $most }. Supprime d’abord un ancien.
error-homework-count = Choisis de 1 à { $most } énigmes.
error-homework-no-answer = Joue d’abord la bonne réponse sur l’échiquier.
error-homework-date = Choisis aujourd’hui ou une date à venir.
error-position-over = La partie est finie dans cette position : il n’y a aucun coup à trouver.
error-question-closed = Cette question est terminée.
error-challenge-gone = Ce joueur n’attend plus. Tu peux lui proposer une partie.
error-tournament-rules = Ce n’est pas permis dans une partie de tournoi.
error-no-such-tournament = Ce tournoi est introuvable. Il a peut-être été supprimé.
error-tournament-players = Un tournoi demande au moins deux joueurs d’une même classe ou famille, chacun nommé une seule fois.
error-tournament-rounds = Choisis de { $least } à { $most } rondes.
error-results-missing = Des échiquiers n’ont pas encore de résultat. Note-les d’abord.
error-tournament-over = Toutes les rondes sont jouées. Ajoute une ronde pour continuer.
error-nobody-to-pair = Parmi les présents, personne n’a plus de partie à jouer.
error-no-fair-pairing = Avec les présents, quelqu’un doit retrouver le même adversaire, être exempt une deuxième fois, ou avoir trop souvent la même armée. L’appariement le moins mauvais signale ces échiquiers.
error-tournament-changed = Le tournoi vient de changer. Regarde-le de nouveau, puis réessaie.
error-board-settled = Un de ces échiquiers a un résultat, ou une partie commencée. Un résultat saisi peut être effacé ; une partie reste.
club-for-class = Donner cette position à une classe
