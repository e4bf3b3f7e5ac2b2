# Titles, worked examples and tips of the second road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-opening = Bien commencer
lesson-opening-intro = Commence chaque partie par trois missions : un pion au centre, les cavaliers et les fous dehors, et le roque. La reine attendra !
lesson-opening-step-1 = Première mission : un pion au centre. Il ouvre la voie à un fou et à la reine.
lesson-opening-step-2 = Deuxième mission : sortir un cavalier…
lesson-opening-step-3 = … puis un fou. Joue chaque pièce une seule fois.
lesson-opening-step-4 = Troisième mission : le roque. Ton roi est à l’abri, et ton armée est prête.
lesson-opening-shelter = Tes pièces sont sorties. Mets maintenant { $king } à l’abri.
lesson-opening-early = L’autre reine est sortie trop tôt !
lesson-opening-trap = Un piège célèbre ! Deux pièces visent le pion en f7.

lesson-active-pieces = Des pièces actives
lesson-active-pieces-intro = Une pièce dans un coin s’endort : ce cavalier n’a que deux cases. Réveille ta pièce la plus endormie !
lesson-active-pieces-step-1 = Six cases : c’est mieux.
lesson-active-pieces-step-2 = Huit cases ! Au centre, une pièce peut aider partout.

lesson-threats = Quelle est la menace ?
lesson-threats-intro = Après chaque coup ennemi, demande-toi : que prépare ce coup ? C’est ce qu’on appelle sa menace.
lesson-threats-step-1 = Le fou a bougé. Suis ses nouvelles diagonales : il menace ta tour !
lesson-threats-step-2 = Tu as vu la menace, alors tu ne perds rien.
lesson-threats-ask = Trouve la menace, et pare-la sans rien perdre.

lesson-scholars-mate = Le coup du berger
lesson-scholars-mate-intro = Au début, seul le roi protège ce pion. Un piège célèbre consiste à l’attaquer deux fois.
lesson-scholars-mate-step-1 = La reine et le fou visent tous les deux f7.
lesson-scholars-mate-step-2 = L’armée de bronze n’a pas vu la menace…
lesson-scholars-mate-step-3 = Échec et mat en quatre coups !
lesson-scholars-mate-step-4 = Ce pion pare le mat et chasse la reine. Connais ce piège, mais ne compte pas dessus.

lesson-fork = La fourchette
lesson-fork-intro = Une fourchette attaque deux pièces à la fois. L’ennemi ne peut en sauver qu’une, et tu prends l’autre.
lesson-fork-step-1 = Échec, et la tour est attaquée aussi.
lesson-fork-step-2 = Il faut d’abord sauver le roi.
lesson-fork-step-3 = Et la tour est à toi.
lesson-fork-pawn = Même un petit pion sait le faire.
lesson-defend-same = À toi de défendre : l’ennemi prépare cette même ruse.

lesson-knight-fork = Les fourchettes du cavalier
lesson-knight-fork-intro = Le cavalier est le champion des fourchettes. Cherche deux grosses pièces sur des cases de la même couleur.
lesson-knight-fork-step-1 = Un seul bond attaque le roi et la reine. On ne barre pas la route à un cavalier.
lesson-knight-fork-step-2 = Neuf points !
lesson-knight-fork-tip = Trouve une fourchette du cavalier.

lesson-pawn-fork = Les fourchettes du pion
lesson-pawn-fork-intro = Deux pièces ennemies sur la même rangée, séparées par une case ? Un petit pion peut les prendre en fourchette.
lesson-pawn-fork-step-1 = Ton pion attaque les deux, et un ami le protège.
lesson-pawn-fork-step-2 = L’ennemi sauve la plus grosse pièce.
lesson-pawn-fork-step-3 = Un cavalier contre un pion, c’est un bon échange.
lesson-pawn-fork-tip = Trouve une fourchette du pion.

lesson-queen-fork = Les fourchettes de la reine
lesson-queen-fork-intro = La reine regarde dans huit directions. Trouve une pièce que personne ne protège, puis un échec qui l’attaque aussi.
lesson-queen-fork-step-1 = Un échec sur la diagonale, et une attaque sur la rangée.
lesson-queen-fork-step-2 = Le cavalier n’avait aucun défenseur.
lesson-queen-fork-tip = Trouve une fourchette de la reine.

lesson-line-fork = Fourchettes de tour, fou et roi
lesson-line-fork-intro = Chaque pièce sait faire une fourchette. Cherche deux ennemis sur la même ligne, ou sur deux lignes qui se croisent.
lesson-line-fork-step-1 = Ta tour se glisse entre les deux. Échec !
lesson-line-fork-step-2 = Trois points de gagnés. Un fou fait pareil sur les diagonales.
lesson-line-fork-rook = Trouve une fourchette de la tour.
lesson-line-fork-bishop = Trouve une fourchette du fou.
lesson-line-fork-king = Même ton roi sait faire une fourchette !

lesson-pin = Le clouage
lesson-pin-intro = Une pièce qui cache son roi doit rester là : sinon, le roi serait en échec. On dit qu’elle est clouée.
lesson-pin-step-1 = Ton fou cloue la tour, qui ne peut pas s’enfuir.
lesson-pin-step-2 = Le roi vient la protéger.
lesson-pin-step-3 = Une tour contre un fou, cela reste un bon échange.
lesson-pin-queen = Une tour contre une reine, c’est un bon échange.
lesson-pin-guard = Un garde cloué ne peut pas reprendre.

lesson-pin-win = Le défenseur cloué
lesson-pin-win-intro = Une pièce clouée fait seulement semblant de protéger. Ce pion semble protéger le cavalier, mais ta tour le cloue.
lesson-pin-win-step-1 = Le pion ne peut pas reprendre : son roi serait en échec.
lesson-pin-win-step-2 = Le cavalier était donc gratuit !
lesson-pin-win-tip = Quel défenseur est cloué ?
lesson-pin-win-make = Fais un clouage.

lesson-skewer = L’enfilade
lesson-skewer-intro = Une enfilade attaque une grosse pièce qui en cache une autre, sur la même ligne.
lesson-skewer-step-1 = Échec ! La reine est derrière son roi.
lesson-skewer-step-2 = Le roi doit s’écarter…
lesson-skewer-step-3 = … et tu prends la pièce de derrière.

lesson-remove-guard = Supprimer le défenseur
lesson-remove-guard-intro = Tu voudrais prendre ce fou, mais le cavalier le protège. Alors, supprime d’abord le défenseur !
lesson-remove-guard-step-1 = Tu échanges ton fou contre le défenseur.
lesson-remove-guard-step-2 = L’ennemi reprend. Qui protège le fou, maintenant ?
lesson-remove-guard-step-3 = Personne !
lesson-remove-guard-tip = Prends d’abord un défenseur.

lesson-discovered-attack = L’attaque à la découverte
lesson-discovered-attack-intro = Ton fou cache ta tour. Si le fou s’en va, la tour attaque la reine : c’est l’attaque à la découverte.
lesson-discovered-attack-step-1 = Le fou part en faisant échec. Cela fait deux attaques à la fois !
lesson-discovered-attack-step-2 = L’ennemi doit parer l’échec…
lesson-discovered-attack-step-3 = … et tu gagnes une reine contre un fou.
lesson-discovered-attack-tip = Déplace une pièce pour qu’une autre attaque.

lesson-back-rank = Le mat du couloir
lesson-back-rank-intro = Un roi peut être enfermé dans un couloir par ses pions. Compte qui attaque cette rangée, et qui la protège.
lesson-back-rank-step-1 = Deux attaquants contre un défenseur. Échec !
lesson-back-rank-step-2 = Échec et mat. Pour éviter cela à ton roi, avance à temps un de ses pions.
lesson-back-rank-tip = Regarde le couloir.
lesson-back-rank-mine = Attention à ton propre couloir !

lesson-mate-in-two = Mat en deux coups
lesson-mate-in-two-intro = Pour faire mat en deux coups, pense : je fais échec, l’ennemi doit répondre ainsi, puis je fais mat.
lesson-mate-in-two-step-1 = Échec ! Le fou protège ta reine.
lesson-mate-in-two-step-2 = C’est la seule réponse.
lesson-mate-in-two-step-3 = Échec et mat : ses propres pièces gênent le roi.
lesson-mate-in-two-tip = Commence par un échec.
lesson-mate-in-two-quiet = Cette fois, le premier coup n’est pas un échec.

lesson-mate-gift = Le sacrifice
lesson-mate-gift-intro = Donner une pièce exprès, c’est un sacrifice. Quand il mène au mat, les points ne comptent plus !
lesson-mate-gift-step-1 = Échec ! Le roi ne peut pas bouger, alors le pion doit prendre.
lesson-mate-gift-step-2 = Cela ouvre la colonne…
lesson-mate-gift-step-3 = … à ta tour. Échec et mat !
lesson-mate-gift-tip = Commence par un sacrifice.

lesson-defend-mate = Défendre ton roi
lesson-defend-mate-intro = Quand des ennemis s’approchent de ton roi, regarde chaque échec qu’ils pourraient faire. Ici, g2 est attaquée deux fois.
lesson-defend-mate-step-1 = Ce coup semble sûr, mais il ouvre la grande diagonale…
lesson-defend-mate-step-2 = … et la menace de mat revient, sur deux cases.
lesson-defend-mate-step-3 = Voilà qui est mieux : le pion ferme la diagonale et chasse la reine.
lesson-defend-mate-threat = L’ennemi menace de faire mat.
