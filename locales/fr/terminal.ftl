## The board

terminal-key = { $roleName } : { $silverName }, { $bronzeName }
terminal-to-move = C’est { $armyTo } de jouer.
terminal-refused = Le coup numéro { $number }, « { $move } », est refusé.

## A game

play-silver-army = Armée d’argent
play-bronze-army = Armée de bronze
play-player = { $name } ({ $armyName })
play-prompt-move = { $player }, coup { $number }
play-prompt-draw = { $player }, partie nulle ? Tape oui ou non
play-prompt-paused = Tape continuer pour repartir
play-prompt-over = Tape nouvelle, annuler ou quitter
play-welcome = Tape un coup, comme e2e4 ou Cf3. Tape aide pour voir tout ce que tu peux faire.
play-unfinished = Tu as une partie qui n’est pas finie. Tape continuer pour la retrouver.
play-ask-for-help = Tape aide pour voir tout ce que tu peux faire.
play-line-too-long = Cette ligne est trop longue. Aucun de ses coups n’a été joué.
play-piece-can-go = { $Piece } en { $from } peut aller en : { $squares }. Tape les deux cases, comme { $from }{ $example }.
play-type-promotion = Tape { $queen }, { $rook }, { $bishop } ou { $knight }.
play-type-castling = Pour roquer, tape { $move }.
play-moves-of = { $Piece } : { $moves }
play-no-move-yet = Aucun coup n’a encore été joué.
play-taken-back = Le coup est repris.
play-reopened = La partie continue, avec tous ses coups.
play-swapped = Les joueurs ont échangé leurs armées.
play-draw-offered = La partie nulle est proposée : si les deux joueurs sont d’accord, elle s’arrête et personne ne gagne.
play-declined = Pas de partie nulle : on continue.
play-paused = Les pendules sont arrêtées.
play-new-game = Une nouvelle partie commence, et les joueurs échangent leurs armées.
play-resumed = Voici ta partie, comme tu l’avais laissée.
play-listed-game = { $number }. { $silver } – { $bronze } : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
play-pick-game = Tape continuer et un numéro pour retrouver cette partie.
play-no-other-game = Il n’y a aucune partie en cours à retrouver.
play-no-such-game = Aucune partie ne porte ce numéro. Tape parties pour voir la liste.
play-saved = Ta partie est enregistrée. Pour la continuer : anneau play --resume
play-more-help = Tape encore indice pour avoir plus d’aide.
play-help =
    Pour jouer, tape deux cases (e2e4), ou écris le coup en abrégé (e4, Cf3).
    Pour roquer : O-O ou O-O-O. Pour promouvoir un pion : e8=D.
    Tape la case d’une de tes pièces (g1) pour voir où elle peut aller.

    coups       tous les coups que tu peux jouer
    indice      de l’aide pour trouver un bon coup
    annuler     reprendre le dernier coup
    échiquier   revoir l’échiquier
    tourner     tourner l’échiquier
    historique  les coups déjà joués
    nulle       proposer la partie nulle, ou la réclamer
    abandonner  laisser la victoire à l’autre armée
    échanger    échanger les armées
    pause       arrêter les pendules
    nouvelle    commencer une nouvelle partie
    parties     voir tes parties en cours
    continuer   retrouver la dernière, ou la deuxième avec continuer 2
    fen         la position, pour un autre logiciel d’échecs
    quitter     partir ; chaque coup est déjà enregistré
