# For sentences that differ between figurines and classic pieces: `figurines` or `classic`.
-set = classic
    .kind = classic

# Each piece: its bare name, then the forms that a sentence needs.

name-silver-king = white king
    .the = the white king
    .gender = neuter
name-silver-queen = white queen
    .the = the white queen
    .gender = neuter
name-silver-rook = white rook
    .the = the white rook
    .gender = neuter
name-silver-bishop = white bishop
    .the = the white bishop
    .gender = neuter
name-silver-knight = white knight
    .the = the white knight
    .gender = neuter
name-silver-pawn = white pawn
    .the = the white pawn
    .gender = neuter
name-bronze-king = black king
    .the = the black king
    .gender = neuter
name-bronze-queen = black queen
    .the = the black queen
    .gender = neuter
name-bronze-rook = black rook
    .the = the black rook
    .gender = neuter
name-bronze-bishop = black bishop
    .the = the black bishop
    .gender = neuter
name-bronze-knight = black knight
    .the = the black knight
    .gender = neuter
name-bronze-pawn = black pawn
    .the = the black pawn
    .gender = neuter

# A club speaks of White and Black. These take the place of the messages of the same id.

name-silver = White
    .the = White
    .gender = neuter
name-bronze = Black
    .the = Black
    .gender = neuter
board-silver-piece = white { $roleName }
board-bronze-piece = black { $roleName }
game-swap = Swap colours
game-offers-swap = { $name } would like to swap colours with you. Do you agree?
setup-silver = Who takes White?
invite-your-army = Which colour do you take?
invite-silver = White
invite-bronze = Black
refusal-not-your-piece = { $Piece } is not yours. It is { $army }’s turn.
