# What the teacher says in any exercise: the goal (ask), praise (yes), a wrong try (no),
# a good move that was not the one asked for (aside), and hints.

exercise-side = Tu joues avec { $army }.
exercise-too-long = Cela fait cinquante coups ! Recommence, et prends un indice si tu veux.
exercise-only = Dans cet exercice, déplace seulement { $piece }.
error-no-such-lesson = Il n’y a pas de leçon ni d’exercice à cette adresse.
error-bad-step = L’étape { $number } ne fait pas partie de cet exercice. Recommence l’exercice.
error-broken-progress = Les résultats notés sous « { $row } » sont abîmés. Rien n’a été ajouté.

## Tapping squares

exercise-ask-army = Touche toutes les pièces { $armyOf }.
exercise-ask-role = Touche { $role } de chaque armée.
exercise-ask-place =
    Où va { $piece } ? { $count ->
        [one] Touche sa case.
       *[other] Touche les { $count } cases.
    }
exercise-ask-square = Touche la case { $square }.
exercise-ask-file = Touche une case de la colonne { $line }.
exercise-ask-rank = Touche une case de la rangée { $line }.
exercise-ask-reach = Touche toutes les cases où { $piece } peut aller en un coup.
exercise-ask-checkers = { $Piece } est en échec ! Touche la pièce qui l’attaque.
exercise-ask-attacked = Touche toutes tes pièces attaquées. Les tiennes sont en argent.
exercise-ask-guards = Touche tous les amis qui protègent { $piece }.
exercise-ask-pinned = Touche la pièce ennemie qui est clouée.
exercise-more =
    Oui ! { $count ->
        [one] Encore une à trouver.
       *[other] Encore { $count } à trouver.
    }
exercise-yes-army = Oui ! Elles font toutes partie { $armyOf }.
exercise-yes-role =
    { -set.kind ->
        [figurines] Oui ! { $Silver } est { $role } d’argent, et { $bronze } est { $role } de bronze.
       *[classic] Oui ! C’est bien { $role }, en argent et en bronze.
    }
exercise-yes-place = Bravo ! { $Piece } commence là, à chaque partie.
exercise-yes-square = Oui ! C’est la case { $square }.
exercise-yes-file = Oui ! Toutes ces cases sont sur la colonne { $line }.
exercise-yes-rank = Oui ! Toutes ces cases sont sur la rangée { $line }.
exercise-yes-reach = Bravo ! { $Piece } ne peut aller nulle part ailleurs.
exercise-yes-checkers = Oui ! La flèche montre l’échec.
exercise-yes-attacked = Bien vu ! Le rouge montre le danger.
exercise-yes-guards = Oui ! Si on prend { $piece }, un ami reprend.
exercise-yes-pinned = Oui ! Cette pièce doit rester là pour cacher son roi.
exercise-no-empty = Il n’y a personne sur cette case.
exercise-no-army = { $Piece } fait partie { $armyOf }.
exercise-no-role =
    { -set.kind ->
        [figurines] Ça, c’est { $piece }, qui joue { $role }.
       *[classic] Ça, c’est { $piece }.
    }
exercise-no-place = { $Piece } ne commence pas là.
exercise-no-square = Ça, c’est { $square } : colonne { $file }, rangée { $rank }.
exercise-no-here = { $Piece } est déjà là. Touche une case où aller.
exercise-no-checkers = { $Piece } ne fait pas échec.
exercise-no-attacked = Aucun ennemi ne peut prendre { $piece }.
exercise-no-guards = { $Piece } ne peut pas reprendre en { $square }.
exercise-no-itself = Aucune pièce ne se protège toute seule, même pas { $piece }.
exercise-no-pinned = { $Piece } ne cache pas de roi.
exercise-hint-among = Une bonne réponse se cache parmi les cases marquées.
exercise-hint-tap = Touche la case marquée : { $square }.

## Questions

exercise-ask-who-starts = Quelle armée joue en premier ?
exercise-ask-is-mate = { $King } est en échec. Est-ce échec et mat ?
exercise-ask-status = C’est à toi de jouer. Qu’arrive-t-il { $kingTo } ?
exercise-ask-allowed = Regarde la flèche. Est-il permis de jouer { $piece } en { $square } ?
exercise-ask-can-mate = Cette partie peut-elle encore finir par un mat ?
exercise-choice-silver = Argent
exercise-choice-bronze = Bronze
exercise-choice-yes = Oui
exercise-choice-no = Non
exercise-choice-check = Échec
exercise-choice-checkmate = Mat
exercise-choice-stalemate = Pat
exercise-choice-nothing = Rien
exercise-right = C’est ça !
exercise-not-quite = Pas tout à fait.
exercise-because-starts = { $Army } joue toujours en premier.
exercise-because-nothing = { $King } n’est pas en échec, et { $piece } peut encore bouger. La partie continue.
exercise-because-allowed = Rien n’interdit ce coup.
exercise-because-can-mate = Une tour ou une reine suffit pour faire mat, et un pion peut en devenir une.
exercise-hint-who-starts = C’est l’armée claire.
exercise-hint-is-mate = Essaie les trois parades. Le roi peut-il fuir ? Peux-tu prendre ? Peux-tu barrer la route ?
exercise-hint-status = Pose-toi deux questions. Le roi est-il attaqué ? Reste-t-il un coup à jouer ?
exercise-hint-allowed = Regarde chaque pièce ennemie, et ce qui vient de bouger.
exercise-hint-can-mate = Reste-t-il une tour, une reine ou un pion ?

## Stars and captures, with an enemy that stands still

exercise-ask-stars =
    { $count ->
        [one] Amène { $piece } sur l’étoile.
       *[other] Ramasse les { $count } étoiles avec { $piece }.
    }
exercise-ask-capture-all =
    { $count ->
        [one] Prends la pièce ennemie.
       *[other] Prends les { $count } pièces ennemies.
    }
exercise-go-on = Continue !
exercise-yes-stars = Bravo !
exercise-yes-capture-all = Bravo ! Il ne reste plus d’ennemi.
exercise-no-way = De là, { $piece } ne peut plus finir.
exercise-no-way-back = Un pion ne recule jamais.
exercise-hint-piece = La pièce à jouer est { $piece }, en { $square }. Sa case est marquée.
exercise-hint-reach = { $Piece } peut aller sur les cases marquées. Laquelle t’aide ?
exercise-hint-move = Suis la flèche : amène { $piece } en { $square }.
exercise-hint-promote = Suis la flèche jusqu’en { $square }, et choisis { $role }.

## One good move

exercise-ask-best = Trouve le meilleur coup.
exercise-ask-capture = Prends une pièce sans perdre la tienne.
exercise-ask-strongest = Fais la prise qui gagne le plus de points.
exercise-ask-save = Une de tes pièces est attaquée. Sors-la du danger.
exercise-ask-guard = Ne déplace pas { $piece }. Amène un ami pour protéger sa case.
exercise-ask-check = Fais échec : attaque { $foe }.
exercise-ask-escape =
    Échec ! { $way ->
        [flee] Déplace { $king } sur une case sûre.
        [capture] Sauve { $king } en prenant l’attaquant.
        [block] Sauve { $king } en barrant la route.
       *[any] Trouve comment sauver { $king }.
    }
exercise-ask-mate = Fais échec et mat { $foeTo } en un coup.
exercise-ask-promote = Amène { $pawn } au bord d’en face, et choisis { $role }.
exercise-ask-promote-to-win = Fais la promotion { $pawnOf } maintenant. Choisis une pièce qui peut encore gagner !
exercise-ask-castle =
    { $way ->
        [short] Fais le petit roque, avec la tour la plus proche.
        [long] Fais le grand roque. Là aussi, le roi fait deux pas.
       *[any] Fais un roque !
    }
exercise-ask-en-passant = Prends { $enemy } en passant.
exercise-ask-stalemate = Pour une fois, fais un pat : ne laisse aucun coup { $foeTo }, sans lui faire échec.
exercise-ask-draw = Trouve le coup qui rend la partie nulle.
exercise-ask-centre = Mets un pion sur une des quatre cases du centre.
exercise-ask-develop = Sors { $piece } sur une case sûre, loin du bord.
exercise-ask-stop-mate = Empêche le mat, sans rien perdre.
exercise-yes-capture =
    Bravo ! Tu as pris { $victim }, qui vaut { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
exercise-yes-save = Ouf ! Le danger est passé.
exercise-yes-guard = Bravo ! Si on te prend en { $square }, tu reprends.
exercise-yes-check = Échec ! { $Piece } attaque { $foe }.
exercise-yes-escape =
    Sauvé ! { $way ->
        [flee] { $King } n’est plus en échec.
        [capture] L’attaquant n’est plus là.
       *[block] La route vers { $king } est barrée.
    }
exercise-yes-promote = Bravo ! Ton pion devient { $piece }.
exercise-yes-castle = Bravo ! { $King } a quitté le centre, et { $rook } peut entrer dans la bataille.
exercise-yes-en-passant = Bravo ! Tu as attrapé { $enemy } sur la case qu’il a sautée.
exercise-yes-centre = Bravo ! Cela ouvre aussi la voie à ton fou et à ta reine.
exercise-yes-develop = Bravo ! De là, { $piece } voit plus de cases.
exercise-yes-stop-mate = Bien défendu ! Le piège a raté.
exercise-no-taken = Oups ! Alors { $attacker } prend { $victim }.
exercise-no-mated = Oups ! Alors { $attacker } fait échec et mat.
exercise-no-capture = Ce coup ne prend rien, et l’ennemi a le temps de jouer.
exercise-no-weaker =
    { $Victim } ne vaut { $points ->
        [one] qu’un point.
       *[other] que { $points } points.
    } Tu peux gagner plus !
exercise-no-check = De là, { $piece } attaque les cases marquées, mais pas { $foe }.
exercise-no-mate =
    Échec, mais pas mat : { $way ->
        [flee] { $foe } s’échappe.
        [capture] ta pièce se fait prendre.
       *[block] on te barre la route.
    }
exercise-no-promotion = Aucun pion n’a atteint le bord d’en face.
exercise-no-castle = Ce n’est pas un roque. Pour roquer, déplace { $king } de deux cases vers une tour.
exercise-no-en-passant = Maintenant, c’est trop tard. La prise en passant ne marche que tout de suite.
exercise-no-stalemate = Ce n’est pas pat : l’ennemi a encore un coup.
exercise-no-draw = La partie continue : l’ennemi peut encore jouer.
exercise-no-centre = Aucun de tes pions n’est au centre. Les quatre cases sont marquées.
exercise-no-develop = { $Piece } est encore à la maison, sans rien à faire.
exercise-no-edge = Depuis le bord, { $piece } ne voit que les cases marquées.
exercise-aside = Ce coup est permis, mais ce n’est pas ce que l’exercice demande.

## Games against a defender

exercise-ask-race = Amène un pion au bord d’en face avant l’ennemi.
exercise-ask-hunt = Arrête tous les pions avec { $piece }.
exercise-ask-lone-king = Fais échec et mat { $foeTo }, sans perdre de pièce.
exercise-your-turn = À toi de jouer.
exercise-yes-race =
    { $how ->
        [edge] Ton pion est arrivé le premier !
        [all] Il ne reste plus un seul pion ennemi !
       *[stuck] L’ennemi ne peut plus bouger !
    } Tu as gagné !
exercise-no-keeping = Maintenant, { $foe } attraperait une de tes pièces.
exercise-no-race =
    Regarde ce qui arriverait : { $how ->
        [edge] un pion ennemi arrive le premier.
        [all] tu n’as plus de pièce.
       *[stuck] tu ne peux plus bouger.
    }

## Boards to try, in the rulebook

exercise-turn = Joue maintenant pour { $army }.
exercise-went = { $Piece } va en { $square }.
exercise-took = { $Piece } prend { $victim }.
exercise-became = { $Piece } devient { $new } !
exercise-written = Ce coup s’écrit { $move }.
