# What the teacher says for the later goals: lines, defences, endings, plans and club customs.

## Threats and counting, by tapping

exercise-ask-attackers = Touche chacune de tes pièces qui attaque { $piece }.
exercise-ask-threatened = Que menace ce coup ? Touche ta pièce en danger.
exercise-ask-mate-square = Ce coup menace de faire mat ! Touche la case où l’ennemi veut aller.
exercise-ask-key-squares = Touche toutes les cases clés de ton pion.
exercise-yes-attackers = Oui ! Chaque flèche est une attaque sur { $piece }.
exercise-yes-threatened = Bien vu ! Le rouge montre la menace.
exercise-yes-mate-square = Bien vu ! Ce coup ferait échec et mat.
exercise-yes-key-squares = Oui ! Avec ton roi sur une de ces cases, le pion passe.
exercise-no-attackers = { $Piece } ne peut pas prendre sur cette case.
exercise-no-threatened = L’ennemi ne gagne rien contre { $piece }.
exercise-no-mate-square = Aucun ennemi ne fait mat en { $square }.
exercise-no-key-squares = Pas { $square } : regarde devant le pion.

## Questions about trades, draws and customs

exercise-ask-may-claim = Regarde les coups. Peux-tu réclamer la nulle maintenant ?
exercise-ask-resets = { $Piece } va en { $square }. Le compte repart-il de zéro ?
exercise-ask-flag = L’ennemi n’a plus de temps. Quel est le résultat ?
exercise-ask-exchange = Si { $piece } prend en { $square }, gagnes-tu des points, ou en perds-tu ?
exercise-ask-catches = À toi de jouer. { $King } peut-il rattraper le pion ?
exercise-ask-fact = Est-ce vrai ?
exercise-choice-win = Je gagne
exercise-choice-draw = Nulle
exercise-choice-gain = Gain
exercise-choice-even = Égalité
exercise-choice-loss = Perte
exercise-because-no-claim = Apparitions de cette position : { $times }, et non 3. Coups comptés : { $moves }, et non 50.
exercise-because-resets =
    { $why ->
        [capture] Une prise remet le compte à zéro.
        [pawn] Un coup de pion remet le compte à zéro.
       *[neither] Aucun pion ne bouge et rien n’est pris : le compte continue.
    }
exercise-because-flag-win = Tu pourrais encore faire mat, donc tu gagnes.
exercise-because-flag-draw = Tu ne pourrais jamais faire mat, donc la partie est nulle.
exercise-because-exchange = Points que tu prends : { $taken }. Points que tu donnes : { $given }.
exercise-because-catches-yes = { $King } entre à temps dans le carré du pion.
exercise-because-catches-no = { $King } ne peut pas entrer dans le carré du pion.
exercise-hint-may-claim = Cette position est-elle apparue trois fois ? Ou a-t-on compté cinquante coups ?
exercise-hint-resets = Est-ce un pion ? Est-ce une prise ?
exercise-hint-flag = Regarde tes propres pièces. Pourrais-tu faire mat un jour ?
exercise-hint-exchange = Qui peut reprendre ? Additionne ce que chaque armée perd.
exercise-hint-catches = Compte les pas du pion, puis autant de cases vers ton roi.
exercise-hint-fact = Repense à l’exemple.

## At the club

exercise-ask-read = Joue le coup { $move }.
exercise-ask-touched = Tu as touché { $piece } en { $square }. Joue un coup sans danger.
exercise-ask-repeat = Fais revenir une position pour la troisième fois.
exercise-ask-reset-count = On a compté quarante-neuf coups ! Remets le compte à zéro, sans rien perdre.
exercise-yes-read = Oui ! C’est bien { $move }.
exercise-yes-touched = Bravo ! Pièce touchée, pièce jouée.
exercise-no-touched = Tu as touché une autre pièce : c’est elle que tu dois jouer.
exercise-yes-repeat = C’est la troisième fois ! Tu peux réclamer la nulle.
exercise-no-repeat = Cette position n’est pas apparue trois fois. La partie continue.
exercise-yes-reset-count = Bravo ! Le compte repart de zéro, et tu peux encore gagner.
exercise-no-reset-count = Aucun pion n’a bougé, rien n’a été pris. L’ennemi réclame la nulle !

## Better squares

exercise-ask-activate = Déplace { $piece } de { $square } vers une case sûre, qui lui offre au moins { $count } cases.
exercise-ask-open-file = Mets une tour sur une colonne sans pion, sans rien perdre.
exercise-ask-seventh = Mets une tour sur la rangée de départ des pions ennemis.
exercise-ask-outpost = Amène un cavalier sur un avant-poste.
exercise-yes-activate = Bravo ! De là, { $piece } a { $count } cases.
exercise-no-activate = De là, { $piece } n’a que les cases marquées. Cherche plus de place.
exercise-yes-open-file = Bravo ! Aucun pion ne barre la route { $pieceTo }.
exercise-no-open-file = Il y a encore un pion sur cette colonne.
exercise-yes-seventh = Bravo ! De là, { $piece } inquiète les pions et le roi ennemis.
exercise-no-seventh = Les pions ennemis partent de leur deuxième rangée. Va là-bas.
exercise-yes-outpost = Bravo ! Ton pion protège { $piece }, et aucun pion ennemi ne peut attaquer cette case.
exercise-no-outpost = Un avant-poste est dans le camp adverse, protégé par ton pion, à l’abri des pions ennemis.

## Lines of several moves

exercise-ask-win =
    Gagne au moins { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
exercise-ask-mate-in =
    { $count ->
        [one] Maintenant, fais échec et mat !
       *[other] Fais échec et mat { $foeTo } en { $count } coups.
    }
exercise-ask-trade =
    Tu as plus de points. Force l’échange des { $kind ->
        [queen] reines
        [rook] tours
        [bishop] fous
       *[knight] cavaliers
    }.
exercise-ask-fork = Trouve une fourchette qui gagne des points.
exercise-ask-pin = Cloue une pièce, pour la gagner.
exercise-ask-skewer = Trouve une enfilade qui gagne une pièce.
exercise-ask-prize = Maintenant, prends ta récompense !
exercise-found =
    { $tactic ->
        [fork] Fourchette !
        [pin] Clouage !
        [skewer] Enfilade !
        [discovered-check] Échec à la découverte !
        [double-check] Échec double !
       *[other] Bon coup !
    } L’ennemi a joué.
exercise-yes-win = Bravo ! Tu gardes ce que tu as gagné.
exercise-yes-trade = Bravo ! L’ennemi a une pièce de moins pour t’embêter.
exercise-slower = Cela marche aussi, mais il y a plus rapide.
exercise-no-win = Après cette réponse, ta récompense t’échappe.
exercise-no-enough = Après cette réponse, tu gagnes quelque chose, mais tu pouvais gagner plus !
exercise-no-mate-in = Après cette réponse, tu ne peux plus faire mat { $foeTo } à temps.
exercise-no-trade = Après cette réponse, tu ne peux plus forcer l’échange voulu.

## Defending

exercise-ask-defend = Danger ! Trouve un coup qui ne perd rien.
exercise-ask-defend-more = Bien ! Le danger n’est pas encore passé. Ne perds rien.
exercise-ask-force-draw = Tu es en train de perdre. Force la nulle !
exercise-yes-defend = Bien défendu ! L’ennemi ne gagne rien.
exercise-yes-perpetual = Encore la même position ! Les échecs ne s’arrêtent jamais : la partie sera nulle.
exercise-no-force-draw = Après cette réponse, tes échecs ne forcent plus la nulle.
exercise-no-promoted = Oups ! Alors { $attacker } arrive à la promotion.
exercise-no-recovered = Oups ! Alors { $attacker } s’échappe, et tu as perdu des points.

## Endings

exercise-ask-promote-safely = Gagne : amène ton pion sain et sauf au bord d’en face.
exercise-ask-win-pawn = Gagne le pion, sans perdre ta pièce.
exercise-ask-hold =
    Tiens la nulle pendant { $count ->
        [one] encore un coup.
       *[other] { $count } coups.
    }
exercise-yes-win-ending = Bravo ! Maintenant, la partie est gagnée.
exercise-no-win-ending = La victoire s’envole : maintenant, l’ennemi tient la nulle. Regarde comment.
exercise-yes-hold = Bien défendu ! L’ennemi ne passe pas.
exercise-no-hold = Maintenant, l’ennemi gagne, quoi que tu fasses. Regarde la suite.
