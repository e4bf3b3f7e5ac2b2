# Each lesson's title, introduction and tips. They may name the player's own pieces ($king, $queen,
# $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-armies = Les deux armées
lesson-armies-intro = Bienvenue ! Aux échecs, deux armées s’affrontent. Celle d’argent est claire, celle de bronze est foncée. Chacune a six sortes de pièces. Viens les découvrir.
lesson-armies-silver = L’armée d’argent est claire et brillante.
lesson-armies-bronze = L’armée de bronze est brun foncé.
lesson-armies-king =
    { -set.kind ->
        [figurines] Chaque socle porte un signe. Celui du roi a une croix en haut.
       *[classic] Le roi a une croix sur sa couronne.
    }
lesson-armies-queen =
    { -set.kind ->
        [figurines] Le signe de la reine est une couronne à pointes.
       *[classic] La reine porte une couronne à pointes.
    }
lesson-armies-rook =
    { -set.kind ->
        [figurines] Le signe de la tour est une tour de château.
       *[classic] La tour ressemble à une tour de château.
    }
lesson-armies-bishop =
    { -set.kind ->
        [figurines] Le signe du fou est un chapeau pointu et fendu.
       *[classic] Le fou porte un chapeau pointu et fendu.
    }
lesson-armies-knight =
    { -set.kind ->
        [figurines] Le signe du cavalier est une tête de cheval.
       *[classic] Le cavalier a une tête de cheval.
    }
lesson-armies-pawn = Les pions sont les plus petits de tous.

lesson-board = L’échiquier
lesson-board-intro = L’échiquier a 64 cases, et chacune a un nom : une lettre et un chiffre. Suis la lettre e et le chiffre 4. Ils se croisent en e4.
lesson-board-corner = L’échiquier est dans le bon sens quand ton coin en bas à droite est clair. Touche ce coin.
lesson-board-file = Une ligne qui monte est une colonne. Sa lettre est en bas.
lesson-board-rank = Une ligne couchée est une rangée. Son chiffre est sur le côté.
lesson-board-square = Trouve la lettre, puis monte jusqu’au chiffre.

lesson-setup = La mise en place
lesson-setup-intro = Chaque partie commence avec les pièces sur les mêmes cases. L’armée d’argent tient l’Ouest, de ton côté, et celle de bronze tient l’Est. Regarde bien, puis place-les !
lesson-setup-rook = Les tours vont dans les deux coins les plus près de toi.
lesson-setup-knight = Les cavaliers vont à côté des tours, sur la même rangée.
lesson-setup-bishop = Les fous viennent à côté des cavaliers.
lesson-setup-queen = Il reste deux cases sur cette rangée. La reine d’argent prend la claire.
lesson-setup-king = Le roi se place à côté de sa reine.
lesson-setup-pawn = Les huit pions font un mur juste devant.
lesson-setup-facing = La reine de bronze prend une case foncée, en face de la reine d’argent.
lesson-setup-players = On choisit son armée, ou on tire au sort. Celle d’argent commence, puis c’est chacun son tour.

lesson-rook = La tour
lesson-rook-intro =
    { -set.kind ->
        [figurines] { $Rook } est ta tour. Une tour glisse
       *[classic] Une tour glisse
    } en ligne droite : en avant, en arrière, à gauche ou à droite, aussi loin que le chemin est libre.
lesson-rook-how = Touche { $rook }, puis touche l’étoile.
lesson-rook-turn = Une tour ne tourne pas au milieu d’un coup. Joue deux coups.
lesson-rook-stop = Pour ramasser une étoile, arrête-toi dessus.
lesson-rook-around = Une tour ne saute jamais. Contourne { $pawn }.

lesson-bishop = Le fou
lesson-bishop-intro =
    { -set.kind ->
        [figurines] { $Bishop } est ton fou. Un fou glisse
       *[classic] Un fou glisse
    } en biais, par les coins des cases. Cette ligne s’appelle une diagonale.
lesson-bishop-back = Un fou peut aussi reculer.
lesson-bishop-zigzag = Un fou ne va jamais tout droit. Fais un zigzag !
lesson-bishop-colours = Chaque fou reste sur sa couleur pendant toute la partie.
lesson-bishop-around = Un fou ne saute jamais. Trouve un autre chemin.

lesson-queen = La reine
lesson-queen-intro =
    { -set.kind ->
        [figurines] { $Queen } est ta reine,
       *[classic] La reine est
    } la pièce la plus forte. Elle glisse tout droit comme une tour, ou en diagonale comme un fou. Dans les clubs, on dit « la dame ».
lesson-queen-straight = D’abord, comme une tour.
lesson-queen-slant = Maintenant, comme un fou.
lesson-queen-around = Même une reine ne saute pas.

lesson-king = Le roi
lesson-king-intro =
    { -set.kind ->
        [figurines] { $King } est ton roi,
       *[classic] Le roi est
    } la pièce que tu dois protéger. Il est lent : il fait un seul pas, dans n’importe quelle direction.
lesson-king-slant = Les pas en diagonale sont un raccourci.

lesson-knight = Le cavalier
lesson-knight-intro =
    { -set.kind ->
        [figurines] { $Knight } est ton cavalier. Un cavalier bondit
       *[classic] Un cavalier bondit
    } en forme de L : deux cases tout droit, puis une de côté. C’est la seule pièce qui saute !
lesson-knight-count = Compte : un, deux, et de côté.
lesson-knight-jump = Saute par-dessus les pions !
lesson-knight-colour = Un cavalier arrive toujours sur l’autre couleur.
lesson-knight-twice = C’est tout près, et pourtant il faut deux bonds.

lesson-pawn = Le pion
lesson-pawn-intro =
    { -set.kind ->
        [figurines] { $Pawn } est ton pion. Un pion avance
       *[classic] Un pion avance
    } d’une case, tout droit, et ne recule jamais. À son tout premier coup, il peut avancer de deux cases.
lesson-pawn-double = Ce pion n’a pas encore bougé : il peut avancer de deux cases.
lesson-pawn-once = Deux cases la première fois, puis une seule.
lesson-pawn-choose = Avancer de deux cases, c’est un choix. Ne rate pas d’étoile !
lesson-pawn-blocked = Toute pièce placée devant un pion l’arrête.

lesson-capture = La prise
lesson-capture-intro = Pour prendre une pièce ennemie, va sur sa case. Elle quitte l’échiquier, et ta pièce s’arrête là. Un coup prend une seule pièce, jamais plus.
lesson-capture-how = Touche { $rook }, puis touche { $enemy }.
lesson-capture-name = Pour voir le nom d’une pièce, laisse ton doigt ou la souris dessus.
lesson-capture-one = Même une reine les prend une par une.
lesson-capture-order = Attention : l’ennemi aussi sait prendre ! Ne t’arrête pas là où il peut te prendre.

lesson-pawn-capture = La prise du pion
lesson-pawn-capture-intro = Les pions sont spéciaux. Ils avancent tout droit, mais ils prennent en diagonale, une case devant eux. Ils ne prennent jamais tout droit.
lesson-pawn-capture-ahead = Devant, c’est bloqué, mais les prises comptent aussi.
lesson-pawn-capture-closer = Approche-toi d’abord assez près.
lesson-pawn-capture-order = { $Enemy } aussi prend en diagonale. Qui faut-il prendre en premier ?

lesson-strongest = La plus forte d’abord
lesson-strongest-intro = Un pion vaut 1 point, un cavalier ou un fou 3, une tour 5 et une reine 9. Quand tu as le choix, regarde d’abord la pièce la plus forte.
lesson-strongest-guarded = Attention ! Si l’ennemi peut te prendre ensuite, la plus forte peut coûter trop cher.

lesson-danger = Danger !
lesson-danger-intro = Une pièce est attaquée quand un ennemi pourrait la prendre au prochain coup. Avant de jouer, demande-toi toujours : une de mes pièces est-elle attaquée ?
lesson-sentries = Jeu : les sentinelles
lesson-sentries-intro = Chut ! Des sentinelles montent la garde. Elles ne bougent pas, sauf pour prendre celui qui s’arrête sur une case qu’elles attaquent. Faufile-toi jusqu’aux étoiles.
lesson-sentries-pawn = { $Enemy } attaque deux cases, en diagonale.
lesson-sentries-rook = Une tour surveille toute sa colonne et toute sa rangée.

lesson-guard = Protéger
lesson-guard-intro = Entre amis, on s’aide. Une pièce est protégée quand une pièce amie peut prendre l’ennemi qui la prendrait. Alors il y réfléchit à deux fois !
lesson-guard-king = Le roi aussi sait protéger.

lesson-pawn-hunt = Jeu : la chasse aux pions
lesson-pawn-hunt-intro = Place au jeu ! Maintenant, l’ennemi joue après toi. Ses pions marchent vers ton bord de l’échiquier. Prends-les ou bloque-les tous avant qu’un seul arrive.
lesson-pawn-hunt-nearest = Surveille celui qui est le plus près de ton bord.

lesson-check = Échec !
lesson-check-intro = Quand un roi est attaqué, on dit « Échec ! ». C’est un avertissement. On ne prend jamais un roi : son joueur doit le sauver tout de suite.

lesson-safe-steps = Le roi prudent
lesson-safe-steps-intro = Un roi ne va jamais sur une case attaquée par un ennemi. Il se mettrait en échec, alors ce coup est interdit.
lesson-safe-steps-kings = Deux rois ne se touchent jamais.
lesson-safe-steps-path = Trouve un chemin que personne n’attaque.
lesson-safe-steps-guarded = Un roi ne peut prendre qu’une pièce que personne ne protège.

lesson-escape = Les trois parades
lesson-escape-intro = En échec ? Il y a trois façons d’en sortir : déplacer ton roi, prendre l’attaquant, ou lui barrer la route avec une autre pièce.
lesson-escape-knight = Un cavalier saute : on ne peut pas lui barrer la route.
lesson-escape-double = Deux attaquants à la fois ! Une seule façon marche.

lesson-mate = Échec et mat !
lesson-mate-intro = Quand un roi en échec ne peut pas fuir, et que personne ne peut prendre ni barrer la route, c’est échec et mat. Voilà comment on gagne la partie !
lesson-mate-wall = { $Foe } est coincé derrière ses propres pions.
lesson-mate-team = { $King } surveille déjà les cases de devant.
lesson-mate-quickest = Voici la victoire la plus rapide aux échecs.

lesson-promotion = La promotion
lesson-promotion-intro = Un pion qui atteint le bord d’en face est promu ! Il devient reine, tour, fou ou cavalier : c’est toi qui choisis. On choisit presque toujours une reine.
lesson-promotion-then = Après la promotion, continue avec ta nouvelle pièce.
lesson-promotion-capture = Une prise peut aussi t’y amener.
lesson-promotion-choose = Quelle nouvelle pièce atteint la deuxième étoile en un coup ?
lesson-promotion-second = Tu as le droit d’avoir deux reines à la fois !
lesson-promotion-knight = Cette fois, la reine n’est pas le meilleur choix.

lesson-castling = Le roque
lesson-castling-intro = Le roque déplace deux pièces à la fois. Le roi fait deux pas vers une tour, et la tour saute par-dessus lui. Le roi est à l’abri et la tour est libre.
lesson-castling-how = Déplace { $king } de deux cases. La tour suit toute seule.
lesson-castling-between = Il ne doit rien y avoir entre le roi et la tour.
lesson-castling-through = Le roi ne doit pas être attaqué : ni au départ, ni en chemin, ni à l’arrivée.
lesson-castling-moved = Ni le roi ni la tour ne doivent avoir bougé. La tour en a1 est sortie, puis revenue.
lesson-castling-king-only = Seul le chemin du roi doit être sans danger.

lesson-en-passant = La prise en passant
lesson-en-passant-intro = Un pion ennemi avance de deux cases et arrive à côté du tien ? Tu peux le prendre comme s’il n’avait fait qu’un pas, mais seulement tout de suite. C’est la prise en passant.
lesson-en-passant-how = Va sur la case vide que { $enemy } a sautée.
lesson-en-passant-now = Seul le pion qui vient de bouger peut être pris ainsi.
lesson-en-passant-check = Échec ! La prise en passant peut aussi sauver un roi.

lesson-pawn-race = Jeu : la course des pions
lesson-pawn-race-intro = Pions contre pions ! Le premier qui atteint le bord d’en face gagne. Une armée qui ne peut plus bouger a perdu. Compte les pas avant de courir.
lesson-pawn-race-start = Prends un bon départ !
lesson-pawn-race-free = Quel est le coureur que personne ne peut arrêter ?
lesson-pawn-race-together = Deux amis peuvent se protéger.
lesson-pawn-race-gift = C’est difficile : donne deux pions pour libérer le troisième.

lesson-stalemate = Le pat
lesson-stalemate-intro = Quand une armée doit jouer mais n’a aucun coup, et que son roi n’est pas en échec, c’est pat. La partie est nulle : personne ne gagne, même pas le plus fort !
lesson-stalemate-others = Regarde toutes tes pièces.
lesson-stalemate-careful = Maintenant, gagne. Attention au pat !

lesson-draws = Quand personne ne gagne
lesson-draws-intro = Quand il reste trop peu de pièces pour faire mat, la partie est nulle. Deux rois seuls ne peuvent jamais faire mat. Un fou ou un cavalier de plus ne suffit pas.
lesson-draws-pawn = Pense à ce qu’un pion peut devenir.
lesson-draws-last = Quand tu es en train de perdre, la nulle est une bonne nouvelle.

lesson-fork = La fourchette
lesson-fork-intro = Une fourchette attaque deux pièces à la fois. L’ennemi ne peut en sauver qu’une, et tu prends l’autre.
lesson-fork-pawn = Même un petit pion sait le faire.

lesson-pin = Le clouage
lesson-pin-intro = Une pièce qui cache son roi doit rester là : si elle partait, le roi serait en échec. On dit qu’elle est clouée. Une pièce clouée est facile à attraper !
lesson-pin-queen = Une tour contre une reine, c’est un bon échange.
lesson-pin-guard = Un garde cloué ne peut pas reprendre.

lesson-skewer = L’enfilade
lesson-skewer-intro = Une enfilade attaque une grosse pièce qui en cache une autre sur la même ligne. La grosse s’écarte, et tu prends celle de derrière.

lesson-two-rooks = Le mat des deux tours
lesson-two-rooks-intro = Deux tours montent comme deux pieds sur un escalier. L’une fait une barrière, l’autre fait échec sur la rangée suivante. Pas à pas, le roi est poussé au bord.
lesson-two-rooks-last = Une tour tient la barrière. L’autre monte la dernière marche.
lesson-two-rooks-turns = Les tours montent l’une après l’autre.
lesson-two-rooks-far = Quand le roi s’approche, fais glisser ta tour très loin sur sa rangée.
lesson-two-rooks-whole = Et maintenant, tout l’escalier. Commence par une barrière.

lesson-queen-mate = Le mat avec la reine
lesson-queen-mate-intro = La reine enferme le roi dans une boîte de plus en plus petite. Quand il est au bord, amène ton roi pour l’aider. Attention au pat !
lesson-queen-mate-kiss = Mets ta reine juste devant l’autre roi, là où le tien la protège.
lesson-queen-mate-king = La boîte est assez petite. Amène { $king } !
lesson-queen-mate-box = Reste à un bond de cavalier de l’autre roi, mais laisse-lui une case.
lesson-queen-mate-whole = Rétrécis la boîte, amène ton roi, puis fais mat.

lesson-rook-mate = Le mat avec une tour
lesson-rook-mate-intro = Une tour seule a besoin de son roi. Elle fait une barrière, et ton roi s’approche. Quand les deux rois sont face à face, la tour fait échec.
lesson-rook-mate-facing = Les rois sont face à face. C’est le moment !
lesson-rook-mate-corner = Déplace d’abord { $king }, pour fermer le coin.
lesson-rook-mate-wait = Un coup de tour sans échec peut envoyer l’autre roi du mauvais côté.
lesson-rook-mate-fence = Garde la barrière, et approche ton roi.
lesson-rook-mate-whole = Pousse l’autre roi vers le bord, une rangée à la fois.

lesson-opening = Bien commencer
lesson-opening-intro = Commence chaque partie par trois missions. Mets un pion au centre. Sors tes cavaliers et tes fous. Fais un roque. La reine peut attendre !
lesson-opening-shelter = Tes pièces sont sorties. Mets maintenant { $king } à l’abri.
lesson-opening-early = L’autre reine est sortie trop tôt !
lesson-opening-trap = Un piège célèbre ! Deux pièces visent le pion en f7.
