## Un coup dit en mots. Chacun a sa flèche.

coach-can = { $kind ->
    [capture] { $Piece } peut prendre { $victim } en { $square }
    [capture-promotion] { $Piece } peut prendre { $victim } en { $square } et devenir { $promoted }
    [en-passant] { $Piece } peut prendre en passant { $victim } en { $square }
    [castling] { $Piece } peut roquer
    [promotion] { $Piece } peut aller en { $square } et devenir { $promoted }
   *[step] { $Piece } peut aller en { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
coach-could = { $kind ->
    [capture] { $Piece } pouvait prendre { $victim } en { $square }
    [capture-promotion] { $Piece } pouvait prendre { $victim } en { $square } et devenir { $promoted }
    [en-passant] { $Piece } pouvait prendre en passant { $victim } en { $square }
    [castling] { $Piece } pouvait roquer
    [promotion] { $Piece } pouvait aller en { $square } et devenir { $promoted }
   *[step] { $Piece } pouvait aller en { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
coach-would = { $kind ->
    [capture] { $Piece } pourrait prendre { $victim } en { $square }
    [capture-promotion] { $Piece } pourrait prendre { $victim } en { $square } et devenir { $promoted }
    [en-passant] { $Piece } pourrait prendre en passant { $victim } en { $square }
    [castling] { $Piece } pourrait roquer
    [promotion] { $Piece } pourrait aller en { $square } et devenir { $promoted }
   *[step] { $Piece } pourrait aller en { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
coach-does = { $kind ->
    [capture] { $Piece } prend { $victim } en { $square }
    [capture-promotion] { $Piece } prend { $victim } en { $square } et devient { $promoted }
    [en-passant] { $Piece } prend en passant { $victim } en { $square }
    [castling] { $Piece } roque
    [promotion] { $Piece } arrive en { $square } et devient { $promoted }
   *[step] { $Piece } va en { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
coach-did = { $kind ->
    [capture] { $Piece } vient de prendre { $victim } en { $square }
    [capture-promotion] { $Piece } vient de prendre { $victim } en { $square } et de devenir { $promoted }
    [en-passant] { $Piece } vient de prendre en passant { $victim } en { $square }
    [castling] { $Piece } vient de roquer
    [promotion] { $Piece } vient d’arriver en { $square } et de devenir { $promoted }
   *[step] { $Piece } vient d’aller de { $from } à { $square }
}.
coach-first = { $kind ->
    [capture] D’abord, { $piece } prend { $victim } en { $square }
    [capture-promotion] D’abord, { $piece } prend { $victim } en { $square } et devient { $promoted }
    [en-passant] D’abord, { $piece } prend en passant { $victim } en { $square }
    [castling] D’abord, { $piece } roque
    [promotion] D’abord, { $piece } arrive en { $square } et devient { $promoted }
   *[step] D’abord, { $piece } va en { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
coach-promotes = Avec ce coup, { $piece } devient { $promoted }.

## Les ruses

coach-hanging = Personne ne protège { $victim } en { $square } : { $piece } peut { $victimGender ->
    [feminine] la
   *[masculine] le
} prendre.
coach-outvalued = { $Piece } peut prendre { $victim } en { $square }, et { $victim } vaut plus cher.
coach-outnumbered = { $Victim } en { $square } n’a pas assez de protecteurs : { $piece } peut { $victimGender ->
    [feminine] la
   *[masculine] le
} prendre et gagner à l’échange.
coach-fork = De là, { $piece } attaque à la fois { $first } et { $victim }. C’est une fourchette !
coach-fork-twins = De là, { $piece } attaque à la fois { $victim } en { $at } et l’autre en { $square }. C’est une fourchette !
coach-pin = Alors { $victim } en { $square } ne peut pas fuir, sinon { $by } attaquerait { $behind }. C’est un clouage !
coach-pin-guard = { $Victim } en { $square } ne peut pas prendre sur cette case, sinon { $by } attaquerait { $behind }. C’est un clouage !
coach-skewer = De là, { $piece } attaque { $front }, avec { $victim } derrière, sur la même ligne. C’est une enfilade !
coach-discovered = La voie est ouverte : { $by } en { $at } attaque soudain { $victim }. C’est une attaque à la découverte !
coach-double-check = { $By } en { $at } fait échec aussi, alors { $victim } doit bouger. C’est un échec double !
coach-guard-taken = { $Guard } protégeait { $victim } en { $square }.
coach-guard-chased = Cela chasse { $guard }, qui protégeait { $victim } en { $square }.
coach-overload = En prenant en { $at }, { $guard } ne protège plus { $victim } en { $square }.
coach-lure = C’est un appât, pour attirer { $victim } en { $at }.
coach-trapped = Alors { $victim } en { $square } est au piège, sans aucune case sûre où aller.
coach-in-between = C’est un coup intermédiaire : la prise { $victimOf } en { $square } vient juste après.
coach-x-ray = { $By } protège la case { $at } à travers { $victim }.
coach-later = { $motif ->
    [fork] Bientôt, { $piece } fait une fourchette en { $square }.
    [skewer] Bientôt, { $piece } fait une enfilade depuis { $square }.
    [discovered] Bientôt, { $piece } va en { $square }, avec une attaque à la découverte.
   *[pin] Bientôt, { $piece } va en { $square }, et profite d’un clouage.
}
coach-no-taking-back = Reprendre semble facile, mais cela coûterait autant, ou plus.
coach-later-capture = Bientôt, { $piece } prend { $victim } en { $square }.

## Où mène une suite de coups

coach-toll = { $kind ->
    [one] À la fin, { $army } gagne { $victim }.
    [two] À la fin, { $army } gagne { $victim } et { $second }.
    [for] À la fin, { $army } gagne { $victim }, et ne donne que { $second }.
    [for-pawns] À la fin, { $army } gagne { $victim }, et ne donne { $count ->
        [1] qu’un pion
       *[other] que { $count } pions
    }.
    [pawns] À la fin, { $army } gagne { $count ->
        [1] un pion
       *[other] { $count } pions
    }.
    [promotion] À la fin, { $victim } arrive au bout et devient { $second }.
    [ahead] À la fin, { $army } gagne { $victim }, et { $count ->
        [1] un point
       *[other] { $count } points
    } en comptant toutes les prises.
   *[points] À la fin, { $army } a gagné { $count ->
        [1] un point
       *[other] { $count } points
    } de plus que l’autre.
}
coach-mate-follows = { $count ->
    [1] C’est échec et mat !
    [2] Cela force le mat au coup suivant.
   *[other] Cela mène au mat, quoi que joue l’autre armée.
}
coach-back-rank = { $King } est enfermé sur sa dernière rangée par ses propres pièces.
coach-stalemate = { $when ->
    [now] C’est pat : { $king } n’est pas en échec et { $army } ne peut plus jouer, alors personne ne gagne.
   *[later] Cela mène au pat : { $king } n’est pas en échec et { $army } ne peut plus jouer, alors personne ne gagne.
}
coach-perpetual = { $Army } peut mettre { $king } en échec sans fin. C’est l’échec perpétuel : partie nulle, personne ne gagne.
coach-repetition = { $when ->
    [now] C’est la même position pour la troisième fois : partie nulle par répétition, personne ne gagne.
   *[later] Bientôt, la même position revient pour la troisième fois : partie nulle par répétition, personne ne gagne.
}
coach-fifty-moves = Après cinquante coups sans prise ni coup de pion, la partie est nulle : personne ne gagne.
coach-too-little = { $when ->
    [now] Il reste trop peu de pièces pour faire mat : partie nulle, personne ne gagne.
   *[later] À la fin, il reste trop peu de pièces pour faire mat : partie nulle, personne ne gagne.
}

## Les finales

coach-ending = { $change ->
    [win-draw] { $Army } pouvait gagner cette finale. Maintenant, si chacun joue bien, la partie est nulle.
    [win-loss] { $Army } pouvait gagner cette finale. Maintenant, si chacun joue bien, elle perd.
   *[draw-loss] { $Army } pouvait faire partie nulle dans cette finale. Maintenant, si chacun joue bien, elle perd.
}
coach-pawn-square = Alors { $king } est hors du carré { $pawnOf } en { $square }, trop loin pour gagner la course.
coach-opposition = Ainsi, { $army } prend l’opposition : les rois sont face à face, et celui qui doit bouger cède le passage.
coach-key-squares = Les cases clés vont de { $first } à { $last } : si { $king } en atteint une, il peut conduire { $pawn } jusqu’au bout.
coach-wrong-bishop = { $Bishop } ne pourra jamais attaquer { $square }, où { $pawn } veut aller. Une fois { $king } dans ce coin, rien ne l’en chasse.
coach-rook-pawn = Un pion au bord de l’échiquier ne peut pas gagner si { $king } atteint le coin, en { $square }.
coach-lone-minor = Avec son roi pour seule aide, { $piece } ne peut pas forcer le mat.

## Ce qui a mal tourné

coach-bad-trade = C’est un mauvais échange : { $piece } prend { $taken }, mais { $taker } reprend, et { $piece } vaut plus que { $taken }.
coach-dear-victim = Ici, la plus grosse prise coûte trop cher : { $piece } prend { $taken }, mais { $taker } reprend.
coach-wrong-capture = Il valait mieux prendre en { $square } avec { $piece } de { $from }. Regarde ce qui arrive maintenant.
coach-ignored-threat = { $Victim } en { $square } était déjà en danger, et l’est toujours.
coach-guard-moved = En quittant { $from }, { $piece } ne protège plus { $victim } en { $square }.
coach-shield-moved = En { $from }, { $piece } servait de bouclier { $victimTo } en { $square }.
coach-open-king = En quittant { $from }, { $piece } ouvre un chemin vers { $king }.
coach-allowed-mate = { $count ->
    [1] Maintenant, { $piece } peut faire échec et mat en { $square }.
   *[other] Maintenant, { $army } peut forcer le mat en { $count } coups.
}
coach-missed-mate = { $count ->
    [1] Il y avait un échec et mat ! { $Piece } pouvait le donner en { $square }.
   *[other] Il y avait un mat en { $count } coups.
}
coach-missed-capture = Il y avait une prise à faire.
coach-missed-better-capture = Il y avait une meilleure prise.
coach-missed-victim = Il y avait une plus grosse prise.
coach-missed-trick = Il y avait une ruse à jouer.
coach-missed-gain = Il y avait quelque chose à gagner.
coach-missed-draw = Il y avait un moyen de sauver la partie.
coach-stronger = { $kind ->
    [capture] Il valait mieux prendre { $victim } en { $square } avec { $piece }
    [capture-promotion] Il valait mieux prendre { $victim } en { $square } avec { $piece }, et choisir { $role }
    [en-passant] Il valait mieux prendre en passant { $victim } en { $square }
    [castling] Il valait mieux roquer, avec { $piece } en { $square }
    [promotion] Il valait mieux jouer { $piece } de { $from } à { $square }, et choisir { $role }
   *[step] Il valait mieux jouer { $piece } de { $from } à { $square }
}.

## À quoi sert un coup

aim-free = Personne ne protégeait { $victim }.
aim-dearer = { $Victim } vaut plus que { $piece }.
aim-outnumbered = { $Victim } n’avait pas assez de protecteurs.
aim-takes-back = C’est ainsi que { $army } reprend.
aim-rescues = { $Saved } était en danger en { $square }, et ne l’est plus.
aim-stops = { $threat ->
    [mate] Cela pare une menace : un mat par { $piece } en { $square }.
    [mating] Cela pare une menace : un mat en deux coups, qui commence par { $piece } en { $square }.
    [fork] Cela pare une menace : une fourchette par { $piece } en { $square }.
    [skewer] Cela pare une menace : une enfilade par { $piece } en { $square }.
    [discovered] Cela pare une menace : une attaque à la découverte, avec { $piece } qui va en { $square }.
    [pin] Cela pare une menace : { $piece } qui va en { $square } pour profiter d’un clouage.
    [capture] Cela pare une menace : { $piece } qui prend { $victim } en { $square }.
    [promotion] Cela pare une menace : { $piece } qui arrive en { $square } et devient { $promoted }.
   *[trick] Cela pare une menace : { $piece } qui va en { $square } et gagne quelque chose.
}
aim-threatens = { $threat ->
    [mate] Cela crée une menace : un mat par { $piece } en { $square }.
    [mating] Cela crée une menace : un mat en deux coups, qui commence par { $piece } en { $square }.
    [fork] Cela crée une menace : une fourchette par { $piece } en { $square }.
    [skewer] Cela crée une menace : une enfilade par { $piece } en { $square }.
    [discovered] Cela crée une menace : une attaque à la découverte, avec { $piece } qui va en { $square }.
    [pin] Cela crée une menace : { $piece } qui va en { $square } pour profiter d’un clouage.
    [capture] Cela crée une menace : { $piece } qui prend { $victim } en { $square }.
    [promotion] Cela crée une menace : { $piece } qui arrive en { $square } et devient { $promoted }.
   *[trick] Cela crée une menace : { $piece } qui va en { $square } et gagne quelque chose.
}
aim-habit = { $habit ->
    [castle] Le roque éloigne { $piece } du centre, et fait entrer { $other } en jeu.
    [leave-check] Ainsi, { $other } n’est plus en échec.
    [trade-ahead] C’est un échange égal, et les échanges aident l’armée qui a de l’avance.
    [trade-threatened] { $Piece } était en danger. Mieux vaut un échange égal que perdre une pièce.
    [trade] C’est un échange égal : les deux valent autant.
    [develop] Ainsi, { $piece } entre en jeu.
    [centre] Un pion au centre enlève des cases à l’autre armée.
    [passed-pawn] Aucun pion adverse ne peut arrêter { $piece } : c’est un pion passé, en route vers le bout de l’échiquier.
    [protect] De là, { $piece } protège { $other } en { $square }.
    [open-file] Sur cette colonne, { $piece } n’a plus de pion { $armyOf } pour lui barrer la route.
    [king] Il reste peu de pièces adverses, alors { $piece } peut venir aider.
   *[free] Cela ouvre la voie { $otherTo } en { $square }.
}

## Ce qui a réussi

coach-best = J’aurais joué le même coup.
coach-only-move = C’était le seul coup possible.
coach-sound = Ce coup garde à peu près les mêmes chances.
coach-hopeless = Ici, la partie était déjà très dure, quel que soit le coup.
coach-well-seen = Bien joué !
coach-well-mate = { $Piece } fait échec et mat en { $square }. Bravo !

## Un nouvel essai

coach-retry = { $kind ->
    [capture] Dans la partie, { $piece } a pris { $victim } en { $square }
    [capture-promotion] Dans la partie, { $piece } a pris { $victim } en { $square } pour devenir { $promoted }
    [en-passant] Dans la partie, { $piece } a pris en passant { $victim } en { $square }
    [castling] Dans la partie, { $piece } a roqué
    [promotion] Dans la partie, { $piece } a joué en { $square } pour devenir { $promoted }
   *[step] Dans la partie, { $piece } a joué en { $square }
}. Trouve un meilleur coup !
coach-try-good = Oui ! C’est un bon coup.
coach-try-same = C’est le coup de la partie.
coach-try-only-check = C’est échec, mais { $piece } peut répondre en { $square }.
coach-try-no-mate = Ce n’est pas mat. Cherche encore !
coach-try-find-mate = Cherche encore un mat en { $count } coups !
coach-try-capture = Il y a une bonne prise à faire. Cherche encore !
coach-try-better = Il y a plus fort. Cherche encore !

## Pendant une partie

coach-danger = { $count ->
    [1] Attention : { $piece } est en danger en { $square }.
   *[other] Attention : { $count } de tes pièces sont en danger, comme { $piece } en { $square }.
}
coach-danger-but-check = Mais regarde d’abord les échecs que tu peux donner !
coach-stronger-victim = Regarde d’abord la plus grosse prise : tu pourrais plutôt prendre { $victim } en { $square }.
coach-sure = Tu le joues quand même ?
coach-play-anyway = Je le joue
coach-think-again = Je réfléchis
coach-hint = Indice
coach-hint-more = Encore
coach-did-short = Ce coup ?
coach-did-ask = Qu’a fait ce coup ?
coach-did-check = { $King } est en échec.
coach-did-threaten = Attention, il y a une menace !
coach-did-no-threat = Je ne vois pas de menace pour l’instant.
error-no-such-help = Le guide ne donne pas cette aide à ce joueur maintenant.

## Les indices

hint-lost = La partie est très dure maintenant, mais continue : l’autre armée peut se tromper aussi.
hint-mated = L’autre armée peut forcer le mat, mais elle doit encore le trouver. Tenons le plus longtemps possible.
hint-mate = { $count ->
    [1] Tu peux faire échec et mat tout de suite !
   *[other] Tu peux forcer le mat en { $count } coups.
}
hint-long-mate = Tu peux forcer le mat, mais il faudra quelques coups.
hint-draw = Tu as du retard, mais tu peux forcer la partie nulle.
hint-take-back = Tu viens de perdre quelque chose. Peux-tu reprendre ?
hint-trick = { $motif ->
    [hanging] Cherche une pièce ou un pion adverse que personne ne protège.
    [fork] Cherche une fourchette : une pièce qui en attaque deux à la fois.
    [pin] Cherche un clouage : une pièce qui ne peut pas s’écarter, car une plus précieuse est derrière.
    [skewer] Cherche une enfilade : deux pièces adverses sur la même ligne, la plus précieuse devant.
    [discovered] Cherche une attaque à la découverte : déplace une pièce pour ouvrir la voie à une autre.
    [guard-removed] Une pièce adverse en protège une autre. Peux-tu te débarrasser du protecteur ?
    [overload] Une pièce adverse a deux choses à garder. Peux-tu lui en faire lâcher une ?
    [lure] Offre un cadeau, pour attirer une pièce adverse sur une mauvaise case.
    [trapped] Une pièce adverse manque de cases. Peux-tu la prendre au piège ?
    [in-between] Tu pourrais reprendre, mais il y a mieux à faire d’abord.
    [passed-pawn] Un de tes pions peut arriver au bout de l’échiquier.
   *[exchange] Cherche une prise qui rapporte plus qu’elle ne coûte.
}
hint-winning-check = Regarde tous les échecs que tu peux donner : l’un d’eux gagne quelque chose.
hint-winning-captures = Regarde tes prises, et ce qui vient après chacune.
hint-strongest = Tu as plusieurs prises possibles. Regarde d’abord la plus grosse !
hint-not-strongest = Tu as plusieurs prises possibles. La plus grosse te coûterait trop cher : regarde les autres.
hint-every-check = Regarde tous les échecs que tu peux donner. Le roi pourrait-il s’échapper ?
hint-prepare = Une ruse se cache ici. Trouve le coup qui la prépare.
hint-check = { $King } est en échec.
hint-flee = Une de tes pièces, ou un de tes pions, est en danger et devrait bouger. Cherche bien !
hint-rescue = { $Piece } en { $square } est en danger. Que peux-tu faire ?
hint-stop = { $threat ->
    [mate] Attention, l’autre armée a une menace : un mat par { $piece } en { $square }. Empêche cela !
    [mating] Attention, l’autre armée a une menace : un mat en deux coups, qui commence par { $piece } en { $square }. Empêche cela !
    [fork] Attention, l’autre armée a une menace : une fourchette par { $piece } en { $square }. Empêche cela !
    [skewer] Attention, l’autre armée a une menace : une enfilade par { $piece } en { $square }. Empêche cela !
    [discovered] Attention, l’autre armée a une menace : une attaque à la découverte, avec { $piece } qui va en { $square }. Empêche cela !
    [pin] Attention, l’autre armée a une menace : { $piece } qui va en { $square } pour profiter d’un clouage. Empêche cela !
    [capture] Attention, l’autre armée a une menace : { $piece } qui prend { $victim } en { $square }. Empêche cela !
    [promotion] Attention, l’autre armée a une menace : { $piece } qui arrive en { $square } et devient { $promoted }. Empêche cela !
   *[trick] Attention, l’autre armée a une menace : { $piece } qui va en { $square } et gagne quelque chose. Empêche cela !
}
hint-threaten = Cherche un coup qui crée une menace.
hint-opposition = Regarde les deux rois. Lequel devrait céder le passage ?
hint-habit = { $habit ->
    [promote] Un de tes pions peut arriver au bout de l’échiquier.
    [castle] C’est le bon moment pour mettre { $king } à l’abri.
    [trade-ahead] Tu as de l’avance. Cherche un échange égal.
    [trade-threatened] Une de tes pièces est en danger. Peux-tu faire un échange égal avec elle ?
    [trade] Cherche un échange égal.
    [develop] Fais entrer une nouvelle pièce en jeu !
    [centre] Prends ta place au centre de l’échiquier.
    [passed-pawn] Aucun pion adverse ne peut arrêter un de tes pions. Pousse-le !
    [protect] Une de tes pièces, ou un de tes pions, aimerait un protecteur de plus.
    [open-file] Une tour aime les colonnes sans pion de son armée.
    [king] Il reste peu de pièces adverses : { $king } peut entrer en jeu.
   *[free] Un de tes fous attend qu’on lui ouvre la voie.
}
hint-give-check = Cherche un échec.
hint-captures = Regarde ce que tu peux prendre.
hint-pawn = Un de tes pions aimerait avancer.
hint-improve = Cherche une pièce qui serait mieux sur une autre case.
hint-piece = Regarde { $piece } en { $square }.
hint-helper = { $Piece } en { $square } peut l’aider.
hint-move = { $kind ->
    [capture] Prends { $victim } en { $square } avec { $piece } de { $from }
    [capture-promotion] Prends { $victim } en { $square } avec { $piece } de { $from }, et choisis { $role }
    [en-passant] Prends en passant { $victim } en { $square } avec { $piece } de { $from }
    [castling] Roque : déplace { $piece } de { $from } à { $square }
    [promotion] Déplace { $piece } de { $from } à { $square }, et choisis { $role }
   *[step] Déplace { $piece } de { $from } à { $square }
}{ $check ->
    [yes] , avec échec.
   *[no] {"."}
}
hint-why-sacrifice = { $Taker } pourra prendre { $victim } en { $square }, mais j’ai regardé plus loin, et ce coup me plaît quand même.
hint-why-lesser-loss = { $Taker } pourra encore prendre { $victim } en { $square }, mais cela te coûte moins cher.

## Ce qui fait trébucher

cause-wrong-capture = Prise avec la mauvaise pièce
cause-ignored-threat = Menace oubliée
cause-guard-moved = Protecteur parti
cause-guard-removed = Protecteur éliminé
cause-overload = Pièce surchargée
cause-lure = Attraction
cause-trapped = Pièce prise au piège
cause-in-between = Coup intermédiaire
cause-open-king = Chemin ouvert vers le roi
cause-passed-pawn = Pion passé
cause-lost-material = Pièce ou pion perdu en quelques coups
cause-missed-material = Gain manqué en quelques coups
cause-back-rank = Mat du couloir
cause-perpetual = Échec perpétuel
cause-repetition = Nulle par répétition ou en cinquante coups
cause-too-little-material = Trop peu de pièces pour faire mat
cause-drawn-ending = Finale avec peu de pièces
cause-pawn-square = Le carré du pion
cause-key-squares = Cases clés
cause-opposition = L’opposition
