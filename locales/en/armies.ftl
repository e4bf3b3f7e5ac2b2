armies-title = The two armies
armies-lead = The silver army holds the West, and moves first. The bronze army holds the East.
armies-tilt-tip = Touch a figurine to see what is engraved under its base.
armies-tilt = Look under { $piece }
armies-role = { $Role }
armies-boxed = In the rulebook: { $name }
armies-try = Try it
armies-worth = { $worth ->
        [one] Worth one pawn
       *[other] Worth { $worth } pawns
    }
armies-priceless = Worth the whole game
armies-count = { $count ->
        [one] Each army starts with one { $roleName }.
       *[other] Each army starts with { $count } { $roleName }s.
    }
armies-moves-king = The king steps one square, any way he likes, but never into check.
armies-moves-queen = The queen slides straight or diagonally, as far as the way is clear.
armies-moves-rook = The rook slides along ranks and files, as far as the way is clear.
armies-moves-bishop = The bishop slides diagonally, so it always stays on the same colour.
armies-moves-knight = The knight goes two squares straight, then one aside. It is the only piece that jumps.
armies-moves-pawn = The pawn goes one square ahead, or two on its first move. It captures one square diagonally ahead.
armies-queen-letter = When a game is written down, her letter is Q.
