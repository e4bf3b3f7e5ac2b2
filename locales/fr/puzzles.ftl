puzzle-your-army = Tu joues { $army }.
puzzle-go-on = C’est ça ! Continue.
puzzle-goal-mate = { $count ->
    [1] Fais échec et mat en un coup.
   *[other] Fais échec et mat en { $count } coups.
}
puzzle-goal-material = Trouve le coup qui gagne quelque chose.
puzzle-goal-best = Trouve le meilleur coup.
puzzle-right = C’est le bon coup !
puzzle-solved = Trouvé ! Bravo.
puzzle-solved-by = { $motif ->
    [hanging] Tu as vu la pièce que personne ne protégeait.
    [fork] C’était une fourchette.
    [pin] Tu as profité d’un clouage.
    [skewer] C’était une enfilade.
    [discovered] C’était une attaque à la découverte.
   *[exchange] Tu prends plus que tu ne donnes.
}
error-no-such-puzzle = Cette énigme est introuvable.

## La page

puzzle-title = Les énigmes
puzzle-from-your-game = Celle-ci vient d’une de tes parties.
puzzle-looking = Je te cherche une énigme.
puzzle-played = L’autre armée joue { $move }.
puzzle-level-up = Tu passes au niveau { $level } !
puzzle-level = Niveau { $level }
puzzle-count = { $count ->
    [one] { $count } réussie au premier essai
   *[other] { $count } réussies au premier essai
}
puzzle-due = { $count ->
    [1] Une de tes erreurs t’attend
   *[other] { $count } de tes erreurs t’attendent
}
puzzle-none-due = Aucune de tes erreurs ne t’attend, alors voici une énigme.
puzzle-next = Énigme suivante
puzzle-skip = Passer
puzzle-again = Réessayer
puzzle-choose = Thèmes
puzzle-choose-title = On s’entraîne à quoi ?
puzzle-theme-any = Un peu de tout
puzzle-theme-mistakes = Mes erreurs
puzzle-theme-mateIn1 = Mat en un coup
puzzle-theme-mateIn2 = Mat en deux coups
puzzle-theme-mate = Mats plus longs
puzzle-theme-hangingPiece = Pièces en prise
puzzle-theme-fork = Fourchettes
puzzle-theme-pin = Clouages
puzzle-theme-skewer = Enfilades
puzzle-theme-discoveredAttack = Attaques à la découverte
puzzle-theme-material = Prises gagnantes
puzzle-theme-bestMove = Le meilleur coup

## L’importation

sheet-summary = { $taken ->
    [one] { $taken } énigme importée.
   *[other] { $taken } énigmes importées.
}{ $known ->
    [0] {""}
   *[other] {" "}Déjà présentes : { $known }.
}{ $broken ->
    [0] {""}
   *[other] {" "}Lignes écartées : { $broken }.
}
sheet-report-file = { $path } : { $cause }
sheet-report-row = { $path }, ligne { $line } : { $cause }
sheet-not-puzzles = Ce n’est pas un fichier d’énigmes de Lichess : il n’a pas les colonnes FEN, Moves et Rating.
sheet-no-puzzle = Il n’y a aucune énigme sous l’en-tête.
sheet-missing-column = L’en-tête n’a pas de colonne { $column }.
sheet-line-too-long = La ligne { $line } dépasse { $most } ko : aucune énigme n’est aussi longue.
sheet-missing-cell = La cellule { $column } est vide.
sheet-cut-short = Le fichier s’arrête au milieu de cette ligne.
sheet-bad-rating = « { $rating } » n’est pas un classement de { $least } à { $most }.
sheet-bad-move = « { $move } » n’y est pas un coup permis.
sheet-move-count = Une énigme donne le coup de l’adversaire puis la solution : un nombre pair de coups, { $most } au plus.
