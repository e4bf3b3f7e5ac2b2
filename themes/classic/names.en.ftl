# For sentences that differ between figurines and classic pieces: `figurines` or `classic`.
-set = classic
    .kind = classic

# Each piece: its bare name, then the forms that a sentence needs.

name-silver-king = silver king
    .the = the silver king
    .gender = neuter
name-silver-queen = silver queen
    .the = the silver queen
    .gender = neuter
name-silver-rook = silver rook
    .the = the silver rook
    .gender = neuter
name-silver-bishop = silver bishop
    .the = the silver bishop
    .gender = neuter
name-silver-knight = silver knight
    .the = the silver knight
    .gender = neuter
name-silver-pawn = silver pawn
    .the = the silver pawn
    .gender = neuter
name-bronze-king = bronze king
    .the = the bronze king
    .gender = neuter
name-bronze-queen = bronze queen
    .the = the bronze queen
    .gender = neuter
name-bronze-rook = bronze rook
    .the = the bronze rook
    .gender = neuter
name-bronze-bishop = bronze bishop
    .the = the bronze bishop
    .gender = neuter
name-bronze-knight = bronze knight
    .the = the bronze knight
    .gender = neuter
name-bronze-pawn = bronze pawn
    .the = the bronze pawn
    .gender = neuter
