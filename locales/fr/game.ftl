## The game page

game-title = Coup { $number }
game-title-watching = Tu regardes
game-army = { $Army }
game-your-turn = À toi de jouer !
game-turn-of = À toi de jouer, { $name } !
game-turn-of-army = À toi de jouer, { $armyName } !
game-how-to-move = Touche une pièce { $armyOf }, puis la case où elle doit aller.
game-how-to-move-own = Touche une de tes pièces, puis la case où elle doit aller.
game-thinking = { $name } réfléchit…
game-turn-absent = { $name } n’est pas là pour l’instant. La partie est enregistrée.
game-awaiting-guest = L’autre joueur n’a pas encore pris sa place.
game-wait = Attends un peu : ce n’est pas encore à toi de jouer.
game-only-watching = Tu regardes cette partie. Seuls ses deux joueurs peuvent bouger les pièces.
game-paused = La partie est en pause. Les pendules sont arrêtées.
game-offline = La connexion est coupée. Anneau réessaie, et ta partie est enregistrée.
game-past-move = Tu regardes en arrière, juste après { $move }.
game-past-return = Touche « Revenir » pour continuer à jouer.
game-past-start = Tu regardes en arrière, au début de la partie.
game-played = { $name } : { $move }.
game-taken-back = Le coup est annulé.
game-won = { $name } gagne !
game-you-won = Bravo, tu as gagné !
game-just-took = L’autre armée a pris { $piece } en { $square }.
game-drawn = Personne ne gagne

game-offers-draw = { $name } propose la partie nulle : personne ne gagnerait. Es-tu d’accord ?
game-offers-take-back = { $name } aimerait annuler un coup. Es-tu d’accord ?
game-offers-swap = { $name } aimerait échanger son armée avec la tienne. Es-tu d’accord ?
game-offers-pause = { $name } aimerait arrêter les pendules un moment. Es-tu d’accord ?
game-offers-rematch = { $name } aimerait rejouer. Es-tu d’accord ?
game-offer-sent = Ta demande est partie. { $name } doit répondre oui ou non.
game-accept = D’accord
game-decline = Non, merci
game-withdraw = Retirer

game-take-back = Annuler le coup
game-claim = Nulle
game-ways-out = Aide
game-pause = Pause
game-resume = Jouer
game-flip = Tourner
game-swap = Échanger les armées
game-offer-draw = Proposer la nulle
game-resign = Abandonner
game-rematch = Revanche
game-menu = Menu
game-previous = Coup précédent
game-next = Coup suivant
game-back-to-game = Revenir
game-resign-title = Abandonner la partie ?
game-resign-text = Quand on abandonne, la partie s’arrête là.
game-resign-by = { $name } abandonne
game-play-on = Continuer à jouer

game-coach-for = L’aide du guide : { $name }
game-aid-hints = Indices
game-aid-danger = Montrer mes pièces en danger
game-aid-warnings = Me prévenir avant une erreur

game-moves = Coups joués
game-no-moves = Les coups s’écriront ici.
game-move = { $move }
game-type = Écrire un coup
game-type-example = Écris un coup : Cf3
game-type-send = Jouer le coup écrit
game-clock = Pendule
game-captured = Pièces prises : { $names }
game-lead = { $count ->
        [one] Un pion d’avance
       *[other] { $count } pions d’avance
    }
game-presence-here = en ligne
game-presence-away = hors ligne
game-presence-vacant = en attente
game-watchers = { $count ->
        [one] 1 personne regarde
       *[other] { $count } personnes regardent
    }

game-left = { $name } a quitté la table pour de bon.
game-ended-by = { $ending }.
game-practice = Partie d’entraînement
game-claim-earned = Ton dernier coup te donne droit à la nulle. Touche « Nulle » pour la réclamer, ou continue à jouer.
game-confirm-typed = Jouer { $move } ?
game-offers-reopen = { $name } aimerait rouvrir la partie : le résultat serait effacé. Es-tu d’accord ?
game-reopen = Rouvrir
game-handover = Cette partie est à { $name }. Ce que tu y fais compte pour { $name }.
game-reopen-title = Rouvrir cette partie ?
game-reopen-text = Le résultat sera effacé, et la partie continuera juste avant sa fin.
game-offer-draw-title = Qui propose la nulle ?
game-offer-draw-text = L’autre joueur répondra ensuite oui ou non.
game-offer-draw-by = { $name } la propose
game-presence-left = a quitté
games-delete-shared = La partie « { $game } » n’est pas finie. Si tu l’effaces, tu abandonnes, et elle quitte ta liste pour toujours.
board-is-premove = dans ton coup préparé
settings-club = Table de club
settings-club-detail = Blancs et Noirs, pièces classiques, guide discret, coups anticipés, cadences habituelles, et des adversaires qui abandonnent ou acceptent la nulle.
error-offer-pending = Une question attend déjà sa réponse.
error-too-early-for-draw = C’est trop tôt pour une partie nulle : chaque joueur doit d’abord jouer un coup.
error-player-left = L’autre joueur a quitté cette partie pour de bon.
error-increment-alone = Les secondes en plus s’ajoutent à une pendule. Choisis aussi ses minutes, ou mets 0 seconde.

## Past games

games-title = Mes parties
games-versus = { $silver } contre { $bronze }
games-playing = { $count ->
        [0] Pas encore de coup
        [one] En cours, 1 coup
       *[other] En cours, { $count } coups
    }
games-status-checkmate = Échec et mat
games-status-stalemate = Pat
games-status-dead-position = Aucun mat n’est possible
games-status-seventy-five-moves = Soixante-quinze coups
games-status-fivefold-repetition = Cinq fois la même position
games-status-resignation = Abandon
games-status-adjudication = Décision de l’arbitre
games-status-double-forfeit = Double forfait
games-status-agreement = Nulle d’un commun accord
games-status-fifty-moves = Cinquante coups
games-status-threefold-repetition = Trois fois la même position
games-status-out-of-time = Temps écoulé
games-whose = Les parties de qui ?
games-everyone = Tout le monde
games-none = Pas encore de partie. Chaque partie que tu joues est gardée ici.
games-more = Parties plus anciennes
games-continue = Continuer
games-replay = Revoir
games-download = Télécharger (PGN)
games-delete = Effacer
games-delete-title = Effacer cette partie ?
games-delete-text = La partie « { $game } » disparaîtra pour toujours.

## A new game

setup-title = Nouvelle partie
setup-player = Joueur { $number }
setup-name = Prénom
setup-silver = Qui prend l’armée d’argent, et commence ?
setup-lot = Au sort
setup-clocks = Pendules
setup-time = Temps de chaque joueur
setup-no-clock = Sans pendule
setup-time-of = { $count } min
setup-minutes = Minutes
setup-increment = Secondes en plus par coup
setup-odds = Équilibrer la partie
setup-odds-why = Le joueur le plus fort peut commencer avec une pièce en moins.
setup-odds-of = Pièce en moins : { $name }
setup-no-odds = Aucune
setup-coach = L’aide du guide
setup-position = Partir d’une position
setup-fen = La position, en FEN
setup-played = { $count ->
        [one] La partie continue après le coup déjà joué.
       *[other] La partie continue après les { $count } coups déjà joués.
    }
setup-start = Commencer
