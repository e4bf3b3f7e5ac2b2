# For sentences that differ between figurines and classic pieces: `figurines` or `classic`.
-set = classic
    .kind = classic

# Each piece: its bare name, then the forms that a sentence needs.

name-silver-king = roi blanc
    .the = le roi blanc
    .of = du roi blanc
    .to = au roi blanc
    .gender = masculine
name-silver-queen = dame blanche
    .the = la dame blanche
    .of = de la dame blanche
    .to = à la dame blanche
    .gender = feminine
name-silver-rook = tour blanche
    .the = la tour blanche
    .of = de la tour blanche
    .to = à la tour blanche
    .gender = feminine
name-silver-bishop = fou blanc
    .the = le fou blanc
    .of = du fou blanc
    .to = au fou blanc
    .gender = masculine
name-silver-knight = cavalier blanc
    .the = le cavalier blanc
    .of = du cavalier blanc
    .to = au cavalier blanc
    .gender = masculine
name-silver-pawn = pion blanc
    .the = le pion blanc
    .of = du pion blanc
    .to = au pion blanc
    .gender = masculine
name-bronze-king = roi noir
    .the = le roi noir
    .of = du roi noir
    .to = au roi noir
    .gender = masculine
name-bronze-queen = dame noire
    .the = la dame noire
    .of = de la dame noire
    .to = à la dame noire
    .gender = feminine
name-bronze-rook = tour noire
    .the = la tour noire
    .of = de la tour noire
    .to = à la tour noire
    .gender = feminine
name-bronze-bishop = fou noir
    .the = le fou noir
    .of = du fou noir
    .to = au fou noir
    .gender = masculine
name-bronze-knight = cavalier noir
    .the = le cavalier noir
    .of = du cavalier noir
    .to = au cavalier noir
    .gender = masculine
name-bronze-pawn = pion noir
    .the = le pion noir
    .of = du pion noir
    .to = au pion noir
    .gender = masculine

# A club speaks of White and Black. These take the place of the messages of the same id.
# Sentences agree with one army, so there « les Blancs » are « le camp blanc ».

name-silver = Blancs
    .the = le camp blanc
    .of = du camp blanc
    .to = au camp blanc
    .gender = masculine
name-bronze = Noirs
    .the = le camp noir
    .of = du camp noir
    .to = au camp noir
    .gender = masculine
name-queen = dame
    .the = la dame
    .of = de la dame
    .to = à la dame
    .gender = feminine
board-silver-piece = { $roleName } { $roleGender ->
        [feminine] blanche
       *[masculine] blanc
    }
board-bronze-piece = { $roleName } { $roleGender ->
        [feminine] noire
       *[masculine] noir
    }
game-swap = Changer de couleur
game-offers-swap = { $name } aimerait changer de couleur avec toi. Es-tu d’accord ?
setup-silver = Qui prend les Blancs ?
invite-your-army = Quelle couleur prends-tu ?
invite-silver = Blancs
invite-bronze = Noirs
refusal-not-your-piece = { $Piece } n’est pas à toi. C’est { $armyTo } de jouer.
