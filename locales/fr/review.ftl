review-open = Bilan
review-title = Le bilan
review-headline = { $verdict ->
    [inaccuracy] Coup { $number }, { $move } : une imprécision.
    [mistake] Coup { $number }, { $move } : une erreur.
    [blunder] Coup { $number }, { $move } : une gaffe.
   *[none] Coup { $number }, { $move }.
}
review-moments = Les moments qui ont compté
review-done-well = Bien joué
review-no-moves = Cette partie n’a aucun coup à revoir.
review-army-silver = Argent
review-army-bronze = Bronze
review-army-both = Les deux
error-review-too-soon = Le guide fait le bilan d’une partie partagée quand elle est finie.
error-review-too-long = Le guide fait le bilan des parties de { $most } coups au plus, et celle-ci est plus longue.

## La page

review-working = Je regarde la partie, coup par coup. La courbe montre qui menait.
review-you-won = Tu as gagné cette partie, bravo !
review-found = { $count ->
    [0] Je n’ai trouvé aucune vraie faute ici. Bien joué !
    [1] J’ai trouvé un moment qui a compté. On le regarde ?
   *[other] J’ai trouvé { $count } moments qui ont compté. On les regarde ?
}
review-start-position = Voici le début de la partie.
review-not-yet = Je n’ai pas encore regardé ce coup. Un instant !
review-finished = C’est tout pour cette partie. Parcours ses coups, ou entraîne-toi avec des énigmes !
review-whose = Les coups de qui ?
review-graph = Qui menait
review-graph-value = Coup { $number } : { $lead ->
    [silver] l’armée d’argent mène
    [bronze] l’armée de bronze mène
   *[even] la partie est égale
}
review-begin = On regarde
review-next = Suite
review-try = Réessayer
review-show = Montre
review-hide = Revenir
review-back = Le bilan
review-game = La partie
review-lesson = La leçon
review-theme = Énigmes du même genre
review-puzzles = Énigmes
review-verdict-inaccuracy = Imprécision
review-verdict-mistake = Erreur
review-verdict-blunder = Gaffe

## Ce qui fait trébucher

cause-hanging = Pièce laissée en prise
cause-exchange = Pièce perdue à l’échange
cause-bad-trade = Mauvais échange
cause-fork = Fourchette
cause-pin = Clouage
cause-skewer = Enfilade
cause-discovered = Attaque à la découverte
cause-missed-capture = Prise manquée
cause-missed-mate = Mat manqué
cause-allowed-mate = Mat non paré
cause-stalemate = Pat

## Dans un terminal

review-bars = Chaque barre montre, sur 100, les chances de l’armée d’argent (les Blancs) après le coup.
review-line = Suite possible : { $line }
review-better = Mieux : { $line }
review-null-move = Un coup nul n’est pas jugé.
