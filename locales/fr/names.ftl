# The names that do not depend on the set of pieces.

name-silver = armée d’argent
    .the = l’armée d’argent
    .of = de l’armée d’argent
    .to = à l’armée d’argent
    .gender = feminine
name-bronze = armée de bronze
    .the = l’armée de bronze
    .of = de l’armée de bronze
    .to = à l’armée de bronze
    .gender = feminine
name-king = roi
    .the = le roi
    .of = du roi
    .to = au roi
    .gender = masculine
name-queen = reine
    .the = la reine
    .of = de la reine
    .to = à la reine
    .gender = feminine
name-rook = tour
    .the = la tour
    .of = de la tour
    .to = à la tour
    .gender = feminine
name-bishop = fou
    .the = le fou
    .of = du fou
    .to = au fou
    .gender = masculine
name-knight = cavalier
    .the = le cavalier
    .of = du cavalier
    .to = au cavalier
    .gender = masculine
name-pawn = pion
    .the = le pion
    .of = du pion
    .to = au pion
    .gender = masculine

## Squares and moves, as a voice should say them.

spoken-square = { $file ->
        [a] a
        [b] bé
        [c] cé
        [d] dé
        [e] eu
        [f] effe
        [g] gé
       *[h] ache
    } { $rank }
spoken-move = { $mover } en { $square }
spoken-capture = { $mover } prend en { $square }
spoken-short-castle = petit roque
spoken-long-castle = grand roque
spoken-promotion = { $move }, devient { $roleName }
spoken-check = { $move }, échec
spoken-checkmate = { $move }, échec et mat
