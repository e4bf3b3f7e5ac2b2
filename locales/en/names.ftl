# The names that do not depend on the set of pieces.

name-silver = silver army
    .the = the silver army
    .gender = neuter
name-bronze = bronze army
    .the = the bronze army
    .gender = neuter
name-king = king
    .the = the king
    .gender = neuter
name-queen = queen
    .the = the queen
    .gender = neuter
name-rook = rook
    .the = the rook
    .gender = neuter
name-bishop = bishop
    .the = the bishop
    .gender = neuter
name-knight = knight
    .the = the knight
    .gender = neuter
name-pawn = pawn
    .the = the pawn
    .gender = neuter

## Squares and moves, as a voice should say them.

spoken-square = { $file ->
        [a] A
        [b] B
        [c] C
        [d] D
        [e] E
        [f] F
        [g] G
       *[h] H
    } { $rank }
spoken-move = { $mover } to { $square }
spoken-capture = { $mover } takes on { $square }
spoken-short-castle = castles king side
spoken-long-castle = castles queen side
spoken-promotion = { $move }, becomes a { $roleName }
spoken-check = { $move }, check
spoken-checkmate = { $move }, checkmate
