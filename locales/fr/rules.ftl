## A move that names no single piece

refusal-game-over = { $status ->
    [checkmate] La partie est finie : il y a échec et mat.
    [stalemate] La partie est finie : il y a pat, personne ne gagne.
    [dead-position] La partie est finie : plus aucun mat n’est possible, personne ne gagne.
   *[other] La partie est finie : elle est nulle, personne ne gagne.
    }
refusal-unreadable = Je n’arrive pas à lire ce coup. Écris-le comme e4 ou g1f3.
refusal-ambiguous = { $Piece } en { $first } et { $piece } en { $second } peuvent aller en { $to }. Précise ton coup : { $first }{ $to } ou { $second }{ $to }.
refusal-piece-absent = { $Piece } n’est pas sur l’échiquier.
refusal-piece-already-there = { $Piece } est déjà en { $to }.
refusal-piece-elsewhere = Je ne trouve pas { $piece } au départ de ce coup.
refusal-piece-out-of-reach = { $Piece } ne peut pas aller en { $to } pour l’instant.
refusal-empty-square = Il n’y a aucune pièce en { $from }. Choisis une pièce { $armyOf }.
refusal-not-your-piece = { $Piece } est dans l’autre armée. C’est { $armyTo } de jouer.

## Castling

refusal-castle-king-moved = { $King } a déjà bougé, au coup { $move } : il ne peut plus roquer dans cette partie.
refusal-castle-already-done = { $King } a déjà roqué, au coup { $move }. Un roi ne roque qu’une fois.
refusal-castle-rook-moved = { $Rook } a quitté { $corner } au coup { $move } : { $king } ne peut plus roquer de ce côté.
refusal-castle-rook-captured = { $rookGender ->
    [feminine] { $Rook } a été prise en { $corner } au coup { $move } : { $king } ne peut plus roquer de ce côté.
   *[masculine] { $Rook } a été pris en { $corner } au coup { $move } : { $king } ne peut plus roquer de ce côté.
    }
refusal-castle-king-away = { $King } a déjà bougé : il ne peut plus roquer dans cette partie.
refusal-castle-rook-away = Pour roquer de ce côté, { $king } a besoin { $rookOf } en { $corner }.
refusal-castle-one-moved = Le roque n’est plus permis de ce côté : { $king } ou { $rook } a déjà bougé.
refusal-castle-blocked = { $count ->
    [1] Pas encore de roque : { $other } se trouve entre { $king } et { $rook }.
   *[other] Pas encore de roque : { $count } pièces se trouvent entre { $king } et { $rook }.
    }
refusal-castle-in-check = { $Other } met { $king } en échec. Un roi ne roque pas pour fuir un échec.
refusal-castle-through-check = Pour roquer, { $king } passerait par { $square }, mais { $other } attaque cette case.
refusal-castle-into-check = { $King } ne peut pas roquer : { $other } le prendrait en { $square }.

## How the pieces move

refusal-pawn-backward = { $Piece } ne recule jamais. Un pion va toujours de l’avant.
refusal-pawn-double-step = { $Piece } a quitté sa rangée de départ. Un pion n’avance de deux cases qu’à son premier coup.
refusal-pawn-blocked = { $Other } en { $square } bloque { $piece }. Un pion n’avance que si le chemin est libre.
refusal-pawn-captures-ahead = { $Piece } ne peut pas prendre { $other } tout droit. Un pion prend à une case en diagonale.
refusal-en-passant-not-now = { $Piece } ne peut prendre { $other } en passant que si ce pion vient juste d’avancer de deux cases d’un coup.
refusal-pawn-nothing-to-capture = { $Piece } ne va en diagonale que pour prendre, et il n’y a personne en { $to }.
refusal-wrong-shape = { $role ->
    [pawn] { $Piece } ne peut pas aller en { $to }. Un pion avance d’une case, ou de deux à son premier coup, et il prend en diagonale.
    [knight] { $Piece } ne peut pas aller en { $to }. Un cavalier saute en L : deux cases tout droit, puis une de côté.
    [bishop] { $Piece } ne peut pas aller en { $to }. Un fou ne glisse qu’en diagonale.
    [rook] { $Piece } ne peut pas aller en { $to }. Une tour ne glisse que sur les rangées et les colonnes.
    [queen] { $Piece } ne peut pas aller en { $to }. Une reine glisse sur une rangée, une colonne ou une diagonale, sans tourner.
   *[king] { $Piece } ne peut pas aller en { $to }. Un roi fait un seul pas, dans n’importe quel sens.
    }
refusal-blocked = { $Piece } ne peut pas sauter par-dessus { $other } en { $square }. Seul le cavalier saute.
refusal-own-piece = { $Other } occupe déjà { $to }. { $Piece } ne prend pas les pièces de son armée.

## The king’s safety

refusal-king-into-check = { $King } ne peut pas aller en { $to } : { $other } le prendrait.
refusal-king-takes-guarded = { $King } ne peut pas prendre { $victim } : { $other } garde cette case.
refusal-kings-touch = { $King } ne peut pas venir à côté { $otherOf }. Les deux rois ne se touchent jamais.
refusal-pinned-still-guards = { $otherGender ->
    [feminine] Même clouée, { $other } monte la garde : un roi ne va jamais sur une case attaquée.
   *[masculine] Même cloué, { $other } monte la garde : un roi ne va jamais sur une case attaquée.
    }
refusal-still-in-check = { $King } est en échec ! Après ce coup, { $other } l’attaquerait encore.
refusal-another-check = Ce coup arrête un échec, mais alors { $other } prendrait { $king }.
refusal-pinned = { $Piece } ne peut pas bouger : { $other } prendrait { $king }.
refusal-pinned-to-line = { $Piece } ne peut pas aller en { $to } : { $other } prendrait { $king }.

## Promotion

refusal-promotion-needed = { $Piece } arrive sur la dernière rangée ! Choisis une reine, une tour, un fou ou un cavalier.
refusal-promotion-to-king = { $Piece } ne peut pas devenir roi. Choisis une reine, une tour, un fou ou un cavalier.
refusal-promotion-not-here = { $Piece } ne peut pas se transformer en arrivant en { $to }. Seul un pion sur la dernière rangée devient une autre pièce.

## A piece with no move

stuck-king = { $King } ne peut pas bouger : l’autre armée garde toutes les cases où il pourrait aller.
stuck-in-check = { $King } est en échec, et { $piece } ne peut pas l’aider.
stuck-pawn = { $Piece } ne peut pas bouger : { $other } est juste devant.
stuck-among-friends = { $Piece } ne peut pas encore bouger : ses amis lui barrent la route. Déplace d’abord l’un d’eux.

## Check

check-announce = { $count ->
    [1] Échec ! { $Other } attaque { $king }.
    [2] Échec double ! Deux pièces attaquent { $king }.
   *[other] Échec ! { $count } pièces attaquent { $king }.
    }
check-ways-out = { $ways ->
    [capture] Tu n’as qu’un moyen de t’en sortir : prendre { $other }.
    [move] Tu n’as qu’un moyen de t’en sortir : déplacer { $king }.
    [block] Tu n’as qu’un moyen de t’en sortir : mettre une pièce entre les deux.
    [capture-move] Tu peux prendre { $other } ou déplacer { $king }.
    [capture-block] Tu peux prendre { $other } ou mettre une pièce entre les deux.
    [move-block] Tu peux déplacer { $king } ou mettre une pièce entre les deux.
   *[capture-move-block] Tu peux prendre { $other }, déplacer { $king } ou mettre une pièce entre les deux.
    }

## Moves

move-plain = { $Piece } quitte { $from } et va en { $to }.
move-capture = { $Piece } quitte { $from } et prend { $victim } en { $to }.
move-promotion = { $Piece } quitte { $from }, va en { $to } et devient { $promoted }.
move-capture-promotion = { $Piece } quitte { $from }, prend { $victim } en { $to } et devient { $promoted }.
move-en-passant = { $Piece } quitte { $from }, va en { $to } et prend { $victim } en passant.
move-castle-short = { $Piece } fait le petit roque et arrive en { $to }.
move-castle-long = { $Piece } fait le grand roque et arrive en { $to }.
special-en-passant = Prise en passant ! { $Victim } venait d’avancer de deux cases : { $piece } l’a pris en { $to }, la case où il est passé.
special-castling = C’est le roque ! { $Piece } fait deux pas, et { $rook } saute de l’autre côté.
special-promotion = Promotion ! { $Piece } arrive sur la dernière rangée et devient { $promoted }.

## A draw comes near

warning-second-repetition = Voici cette position pour la deuxième fois. À la troisième, chacun pourra réclamer la partie nulle.
warning-third-repetition = Voici cette position pour la troisième fois. Tu peux réclamer la partie nulle, ou continuer.
warning-fourth-repetition = Voici cette position pour la quatrième fois. Tu peux réclamer la partie nulle ; à la cinquième, la partie s’arrête.
warning-fifty-moves = Voilà cinquante coups chacun sans prise et sans coup de pion. Tu peux réclamer la partie nulle, ou continuer.

## Endings

ending-wins = { $Army } gagne !
ending-draw = La partie est nulle : personne ne gagne.
ending-checkmate = { $count ->
    [1] Échec et mat ! { $King } n’a aucune case sûre, et personne ne peut prendre ni bloquer { $other }.
   *[other] Échec et mat ! { $count } pièces attaquent { $king }, qui n’a aucune case sûre.
    }
ending-stalemate = Pat ! { $King } n’est pas en échec, mais { $army } n’a plus aucun coup à jouer.
ending-too-few-pieces = Les pièces qui restent ne suffisent pas pour faire échec et mat.
ending-no-way-to-mate = Quoi que vous jouiez tous les deux, personne ne pourra jamais faire échec et mat.
ending-fifty-moves = Chaque armée a joué cinquante coups sans prise et sans coup de pion.
ending-seventy-five-moves = Chaque armée a joué soixante-quinze coups sans prise et sans coup de pion.
ending-threefold-repetition = La même position s’est présentée au moins trois fois.
ending-fivefold-repetition = La même position s’est présentée cinq fois.
ending-agreement = Les deux joueurs sont d’accord pour s’arrêter là.
ending-adjudication = L’arbitre a arrêté la partie et donné le résultat.
ending-no-point = Personne ne marque de point.
ending-resignation = { $Army } abandonne.
ending-out-of-time = { $Army } n’a plus de temps.
ending-cannot-mate = Mais { $army } n’aurait jamais pu faire échec et mat.

## A position that is refused

fen-not-fen = Ce texte n’est pas une FEN. Une FEN commence par huit rangées séparées par des barres, comme 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1.
fen-field-count = Une FEN a de 4 à 6 parties : les pièces, le trait, les roques, la prise en passant et deux compteurs. Celle-ci en a { $found }.
fen-rank-count = Un échiquier a 8 rangées, mais cette FEN en a { $found }.
fen-rank-length = Une rangée a 8 cases, mais la rangée { $rank } de cette FEN en a { $found }.
fen-adjacent-digits = La rangée { $rank } de cette FEN a deux chiffres de suite. Écris plutôt leur somme.
fen-piece-letter = « { $letter } », sur la rangée { $rank } de cette FEN, n’est pas une pièce. Une FEN utilise les lettres anglaises K, Q, R, B, N et P, et les chiffres de 1 à 8.
fen-turn = La deuxième partie d’une FEN dit qui doit jouer : w pour l’armée d’argent, b pour l’armée de bronze.
fen-castling = La troisième partie d’une FEN donne les roques : K, Q, k et q, une fois chacun au plus, ou un tiret.
fen-en-passant = La quatrième partie d’une FEN est la case de la prise en passant, sur la rangée 3 ou 6, ou un tiret.
fen-halfmove-clock = La cinquième partie d’une FEN compte les demi-coups : c’est un nombre entier de 0 à 65535.
fen-fullmove-number = La sixième partie d’une FEN est le numéro du coup : c’est un nombre entier, jusqu’à 65535.
fen-no-king = { $Army } n’a pas de roi. Il en faut exactement un par armée.
fen-several-kings = { $Army } a { $count } rois. Il en faut exactement un par armée.
fen-too-many-pawns = { $Army } a { $count } pions. Une armée en a 8 au plus.
fen-too-many-pieces = { $Army } a { $count } pièces. Une armée en a 16 au plus.
fen-pawn-on-end-rank = { $Piece } est en { $square }, mais un pion n’est jamais sur la première ni sur la dernière rangée.
fen-kings-touch = { $Other } et { $king } se touchent, et deux rois ne sont jamais côte à côte.
fen-idle-side-in-check = C’est { $armyTo } de jouer, et pourtant { $other } en { $from } attaque déjà { $king }. Seule l’armée qui doit jouer peut être en échec.
