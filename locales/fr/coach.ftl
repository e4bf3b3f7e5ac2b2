## Ce que fait un coup sur l’échiquier. Chaque phrase a ses flèches.

coach-hanging = Personne ne protège { $victim } en { $square } : { $piece } peut { $victimGender ->
    [feminine] la
   *[masculine] le
} prendre.
coach-outvalued = { $Piece } peut prendre { $victim } en { $square }, et { $victim } vaut plus cher.
coach-outnumbered = { $Victim } en { $square } n’a pas assez de protecteurs : { $piece } peut { $victimGender ->
    [feminine] la
   *[masculine] le
} prendre et gagner à l’échange.
coach-fork = { $Piece } va en { $square } et attaque à la fois { $first } et { $second }. C’est une fourchette !
coach-fork-twins = { $Piece } va en { $square } et attaque à la fois { $victim } en { $first } et l’autre en { $second }. C’est une fourchette !
coach-pin = { $Piece } va en { $square } et cloue { $pinned } : s’écarter découvrirait { $behind }.
coach-pin-attack = { $Piece } va en { $square } et attaque { $pinned }, qui est { $pinnedGender ->
    [feminine] clouée
   *[masculine] cloué
} : fuir découvrirait { $behind }.
coach-pin-guard = { $Piece } peut prendre en { $square }. { $Pinned } est { $pinnedGender ->
    [feminine] clouée
   *[masculine] cloué
} : reprendre découvrirait { $behind }.
coach-skewer = { $Piece } va en { $square } et attaque { $front }, avec { $behind } derrière, sur la même ligne. C’est une enfilade !
coach-discovered = { $Piece } s’écarte en { $square }, et { $by } attaque soudain { $target }. C’est une attaque à la découverte !
coach-promotes = Avec ce coup, { $piece } devient { $promoted }.
coach-later = { $Piece } peut aller en { $square }, ce qui peut mener à { $motif ->
    [fork] une fourchette
    [skewer] une enfilade
    [discovered] une attaque à la découverte
   *[pin] un clouage gagnant
}.

## Ce qui a mal tourné

coach-bad-trade = C’est un mauvais échange : { $piece } prend { $taken }, mais { $taker } reprend, et { $piece } vaut plus que { $taken }.
coach-dear-victim = Ici, la plus grosse prise coûte trop cher : { $piece } prend { $taken }, mais { $taker } reprend.
coach-allowed-mate = { $count ->
    [1] Maintenant, { $piece } peut faire échec et mat en { $square }.
   *[other] Maintenant, { $army } peut forcer le mat en { $count } coups, en jouant d’abord { $piece } en { $square }.
}
coach-missed-mate = { $count ->
    [1] Il y avait un échec et mat ! { $Piece } pouvait le donner en { $square }.
   *[other] Il y avait un mat en { $count } coups, en jouant d’abord { $piece } en { $square }.
}
coach-missed-capture = Il y avait une prise à faire.
coach-missed-better-capture = Il y avait une meilleure prise.
coach-missed-victim = Il y avait une plus grosse prise.
coach-missed-trick = Il y avait une ruse à jouer.
coach-stalemate = C’est pat : { $king } n’est pas en échec et { $army } ne peut plus jouer, alors personne ne gagne.
coach-stronger = { $kind ->
    [castling] Il valait mieux roquer, avec { $piece } en { $square }.
    [promotion] Il valait mieux jouer { $piece } de { $from } à { $square }, et choisir { $role }.
   *[step] Il valait mieux jouer { $piece } de { $from } à { $square }.
}
coach-reply = { $kind ->
    [castling] Après le coup joué, { $piece } peut roquer.
    [promotion] Après le coup joué, { $piece } peut aller en { $square } et devenir { $promoted }.
    [capture] Après le coup joué, { $piece } peut prendre en { $square }.
   *[step] Après le coup joué, { $piece } peut aller en { $square }.
}

## Ce qui a réussi

coach-best = J’aurais joué le même coup.
coach-only-move = C’était le seul coup possible.
coach-sound = Ce coup garde à peu près les mêmes chances.
coach-well-mate = { $Piece } fait échec et mat en { $square }. Bravo !
coach-well-mating = Bien vu ! Ce coup mène à l’échec et mat.
coach-well-capture = Bien vu ! { $Piece } gagne { $victim } en { $square }.
coach-well-trick = Bien vu !
coach-well-rescue = { $Piece } était en danger en { $from }, et a filé en { $to }. Bravo !
coach-well-promotion = { $Piece } a traversé tout l’échiquier pour devenir { $promoted }. Bravo !
coach-well-castling = Le roque met { $piece } à l’abri et fait entrer { $rook } en jeu. Bravo !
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
error-no-such-help = Le guide ne donne pas cette aide à ce joueur maintenant.

hint-mate = { $count ->
    [1] Tu peux faire échec et mat tout de suite !
   *[other] Tu peux forcer le mat en { $count } coups.
}
hint-hanging = Cherche une pièce adverse que personne ne protège.
hint-capture = Cherche une prise qui rapporte plus qu’elle ne coûte.
hint-strongest = Tu as plusieurs prises possibles. Regarde d’abord la plus grosse !
hint-not-strongest = Tu as plusieurs prises possibles. La plus grosse te coûterait trop cher : regarde les autres.
hint-every-check = Regarde tous les échecs que tu peux donner. Le roi pourrait-il s’échapper ?
hint-fork = Cherche une fourchette : une pièce qui en attaque deux à la fois.
hint-pin = Cherche un clouage : une pièce qui ne peut pas s’écarter sans en découvrir une plus précieuse.
hint-skewer = Cherche une enfilade : deux pièces adverses sur la même ligne, la plus précieuse devant.
hint-discovered = Cherche une attaque à la découverte : déplace une pièce pour ouvrir la voie à une autre.
hint-prepare = Une ruse se cache ici. Trouve le coup qui la prépare.
hint-check = { $King } est en échec.
hint-stop-mate = Attention : l’autre armée menace de faire mat. Empêche-la !
hint-rescue = { $count ->
    [1] Une de tes pièces est en danger. Occupe-toi d’elle !
   *[other] { $count } de tes pièces sont en danger. Laquelle te coûterait le plus cher ?
}
hint-promote = Un de tes pions peut arriver au bout de l’échiquier.
hint-castle = C’est le bon moment pour mettre { $king } à l’abri.
hint-trade = Regarde ce que tu peux prendre.
hint-give-check = Cherche un échec.
hint-develop = Une de tes pièces n’est pas encore sortie. Fais-la entrer en jeu !
hint-centre = Prends ta place au centre de l’échiquier.
hint-pawn = Un de tes pions aimerait avancer.
hint-improve = Cherche une pièce qui serait mieux sur une autre case.
hint-piece = Regarde { $piece } en { $square }.
hint-move = { $kind ->
    [promotion] Déplace { $piece } de { $from } à { $square }, et choisis { $role }.
   *[step] Déplace { $piece } de { $from } à { $square }.
}
hint-why-mate = C’est échec et mat !
hint-why-mating = Ensuite, tu peux forcer le mat.
hint-why-later = Cela peut mener à { $motif ->
    [fork] une fourchette
    [skewer] une enfilade
    [discovered] une attaque à la découverte
   *[pin] un clouage gagnant
}.
hint-why-sacrifice = { $Taker } pourra prendre { $victim } en { $square }, mais j’ai regardé plus loin, et ce coup me plaît quand même.
hint-why-lesser-loss = { $Taker } pourra encore prendre { $victim } en { $square }, mais cela te coûte moins cher.
hint-why-mate-threat = Ainsi, tu menaces de faire mat en { $square } !
hint-why-protects = De là, { $piece } protège { $friend } en { $square }.
hint-why-opens = Ainsi, tu ouvres la voie pour { $friend } en { $square }.
hint-why-capture = Ainsi, tu prends { $victim }.
hint-why-en-passant = Ainsi, tu prends en passant { $victim } en { $square }.
hint-why-check = Ainsi, { $king } n’est plus en échec.
hint-why-stop-mate = Ainsi, l’autre armée ne peut plus faire mat au prochain coup.
hint-why-rescue = Ainsi, { $saved } n’est plus en danger.
hint-why-castle = C’est le roque : { $rook } saute par-dessus et entre en jeu.
hint-why-centre = Un pion au centre enlève des cases à l’autre armée.
hint-why-give-check = C’est échec : l’autre armée doit y répondre.
hint-why-threat = De là, { $piece } menace { $victim }.
hint-why-reach = De là, { $piece } surveille { $count } cases au lieu de { $before }.
