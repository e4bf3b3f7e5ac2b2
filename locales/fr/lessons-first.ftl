# Titles, worked examples and tips of the first road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-rook = La tour
lesson-rook-intro =
    { -set.kind ->
        [figurines] { $Rook } est ta tour. Une tour glisse
       *[classic] Une tour glisse
    } en ligne droite : en avant, en arrière, à gauche ou à droite, aussi loin que le chemin est libre.
lesson-rook-step-1 = Trois cases tout droit : cela fait un coup.
lesson-rook-step-2 = Encore un coup, sur le côté. À toi d’essayer !
lesson-rook-how = Touche { $rook }, puis touche l’étoile.
lesson-rook-turn = Une tour ne tourne pas au milieu d’un coup. Joue deux coups.
lesson-rook-stop = Pour ramasser une étoile, arrête-toi dessus.
lesson-rook-around = Une tour ne saute jamais. Contourne { $pawn }.

lesson-first-hunt = Jeu : attrape le pion
lesson-first-hunt-intro = Déjà un jeu ! Le pion ennemi descend d’une case à chaque tour. Attrape-le avant qu’il atteigne ton bord.
lesson-first-hunt-step-1 = Ta tour se met sur le chemin du pion.
lesson-first-hunt-step-2 = Le pion fait un pas.
lesson-first-hunt-step-3 = Ta tour arrive sur la case du pion. Le pion est pris : tu as gagné !
lesson-first-hunt-two = Deux pions ! Commence par le plus proche de ton bord.

lesson-bishop = Le fou
lesson-bishop-intro =
    { -set.kind ->
        [figurines] { $Bishop } est ton fou. Un fou glisse
       *[classic] Un fou glisse
    } en biais, par les coins des cases. Cette ligne s’appelle une diagonale.
lesson-bishop-step-1 = De coin en coin, aussi loin que tu veux.
lesson-bishop-step-2 = En arrière aussi, et toujours sur la même couleur.
lesson-bishop-back = Un fou peut aussi reculer.
lesson-bishop-zigzag = Un fou ne va jamais tout droit. Fais un zigzag !
lesson-bishop-colours = Chaque fou reste sur sa couleur pendant toute la partie.
lesson-bishop-around = Un fou ne saute jamais. Trouve un autre chemin.

lesson-queen = La reine
lesson-queen-intro =
    { -set.kind ->
        [figurines] { $Queen } est ta reine,
       *[classic] La reine est
    } la pièce la plus forte. Elle glisse tout droit comme une tour, ou en diagonale comme un fou.
lesson-queen-step-1 = Tout droit, comme une tour.
lesson-queen-step-2 = Puis en diagonale, comme un fou.
lesson-queen-straight = D’abord, comme une tour.
lesson-queen-slant = Maintenant, comme un fou.
lesson-queen-around = Même une reine ne saute pas.

lesson-armies = Les deux armées
lesson-armies-intro = Aux échecs, deux armées s’affrontent. Celle d’argent est claire, celle de bronze est foncée. Chacune a six sortes de pièces.
lesson-armies-step-1 = L’armée d’argent joue un coup…
lesson-armies-step-2 = … puis l’armée de bronze en joue un. Viens rencontrer tout ce monde.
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

lesson-king = Le roi
lesson-king-intro =
    { -set.kind ->
        [figurines] { $King } est ton roi,
       *[classic] Le roi est
    } la pièce que tu dois protéger. Il est lent : il fait un seul pas, dans n’importe quelle direction.
lesson-king-step-1 = Un pas en avant…
lesson-king-step-2 = … puis un pas en diagonale. Jamais deux à la fois.
lesson-king-slant = Les pas en diagonale sont un raccourci.

lesson-knight = Le cavalier
lesson-knight-intro =
    { -set.kind ->
        [figurines] { $Knight } est ton cavalier. Un cavalier bondit
       *[classic] Un cavalier bondit
    } en forme de L : deux cases tout droit, puis une de côté. C’est la seule pièce qui saute !
lesson-knight-step-1 = Un, deux, et de côté !
lesson-knight-step-2 = Le L peut aussi être couché : un, deux, et vers le bas.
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
lesson-pawn-step-1 = Ce pion n’avait jamais bougé. Il peut avancer de deux cases.
lesson-pawn-step-2 = Ensuite, il n’avance plus que d’une case à la fois.
lesson-pawn-double = Ce pion n’a pas encore bougé : il peut avancer de deux cases.
lesson-pawn-once = Deux cases la première fois, puis une seule.
lesson-pawn-choose = Avancer de deux cases, c’est un choix. Ne rate pas d’étoile !
lesson-pawn-blocked = Toute pièce placée devant un pion l’arrête.

lesson-capture = La prise
lesson-capture-intro = Pour prendre une pièce ennemie, amène une des tiennes sur sa case.
lesson-capture-step-1 = L’ennemi quitte l’échiquier, et ta tour s’arrête là. Un coup prend une seule pièce, jamais plus.
lesson-capture-how = Touche { $rook }, puis touche { $enemy }.
lesson-capture-name = Pour voir le nom d’une pièce, laisse ton doigt ou la souris dessus.
lesson-capture-one = Même une reine ne prend qu’un ennemi à la fois.
lesson-capture-order = Attention : l’ennemi aussi sait prendre ! Ne t’arrête pas là où il peut te prendre.

lesson-pawn-capture = La prise du pion
lesson-pawn-capture-intro = Les pions sont spéciaux. Ils avancent tout droit, mais ils prennent en diagonale, une case devant eux. Ils ne prennent jamais tout droit.
lesson-pawn-capture-step-1 = Ton pion ne peut pas prendre celui de devant. La route est barrée.
lesson-pawn-capture-step-2 = Mais ton pion peut prendre le cavalier, à un pas en diagonale.
lesson-pawn-capture-ahead = Devant, c’est bloqué, mais les prises comptent aussi.
lesson-pawn-capture-closer = Approche-toi d’abord assez près.
lesson-pawn-capture-order = { $Enemy } aussi prend en diagonale. Qui faut-il prendre en premier ?

lesson-pawn-hunt = Jeu : la chasse aux pions
lesson-pawn-hunt-intro = Place au jeu ! Les pions marchent vers ton bord. Prends-les ou bloque-les tous avant qu’un seul arrive.
lesson-pawn-hunt-step-1 = Ta reine vise un pion.
lesson-pawn-hunt-step-2 = L’autre pion se met à courir.
lesson-pawn-hunt-step-3 = Attrapé, à deux pas de ton bord !
lesson-pawn-hunt-nearest = Surveille le pion le plus proche de ton bord.

lesson-board = L’échiquier
lesson-board-intro = L’échiquier a 64 cases, et chacune a un nom : une lettre et un chiffre. Suis la lettre e et le chiffre 4. Ils se croisent en e4.
lesson-board-step-1 = La tour glisse jusqu’à la lettre e…
lesson-board-step-2 = … puis monte jusqu’au chiffre 4. La voilà en e4 !
lesson-board-corner = L’échiquier est dans le bon sens quand ton coin en bas à droite est clair. Touche ce coin.
lesson-board-file = Une ligne qui monte est une colonne. Sa lettre est en bas.
lesson-board-rank = Une ligne couchée est une rangée. Son chiffre est sur le côté.
lesson-board-square = Trouve la lettre, puis monte jusqu’au chiffre.

lesson-strongest = La plus forte d’abord
lesson-strongest-intro = Un pion vaut 1 point, un cavalier ou un fou 3, une tour 5 et une reine 9.
lesson-strongest-step-1 = Ta tour a le choix : un pion ou une reine. Regarde d’abord la pièce la plus forte.
lesson-strongest-step-2 = Neuf points, au lieu d’un seul !
lesson-strongest-guarded = Attention ! Si l’ennemi peut te prendre ensuite, la plus forte peut coûter trop cher.

lesson-danger = Danger !
lesson-danger-intro = Une pièce est attaquée quand un ennemi pourrait la prendre au prochain coup. Avant de jouer, demande-toi toujours : une de mes pièces est-elle attaquée ?
lesson-danger-step-1 = Le fou attaquait ta tour. Sur cette case, la tour ne risque rien.
lesson-danger-step-2 = Et si tu ne vois pas l’attaque ? Alors tu perds cinq points !

lesson-sentries = Jeu : les sentinelles
lesson-sentries-intro = Chut ! Les sentinelles ne bougent pas, sauf pour prendre qui s’arrête sur une case attaquée. Faufile-toi jusqu’aux étoiles.
lesson-sentries-step-1 = La sentinelle surveille g2, alors ta tour passe par l’autre côté.
lesson-sentries-step-2 = Personne n’a rien vu !
lesson-sentries-pawn = { $Enemy } attaque deux cases, en diagonale.
lesson-sentries-rook = Une tour surveille toute sa colonne et toute sa rangée.

lesson-guard = Protéger
lesson-guard-intro = Entre amis, on s’aide. Une pièce est protégée quand une pièce amie peut prendre l’ennemi qui la prendrait.
lesson-guard-step-1 = Imagine que le cavalier prenne ton pion protégé…
lesson-guard-step-2 = … l’autre pion reprend ! L’ennemi a gagné 1 point, et en a perdu 3.
lesson-guard-king = Le roi aussi sait protéger.

lesson-free-piece = La pièce en prise
lesson-free-piece-intro = Une pièce attaquée que personne ne protège est « en prise » : tu la prends, et personne ne reprend. Cherches-en une à chaque coup.
lesson-free-piece-step-1 = Quelqu’un protège-t-il ce cavalier ? Non !
lesson-free-piece-step-2 = Trois points gratuits.
lesson-free-piece-tip = Trouve la pièce que personne ne protège.
lesson-free-piece-mine = Cette fois, c’est une de tes pièces qui est en prise.

lesson-trades = Bons et mauvais échanges
lesson-trades-intro = Tu prends, et l’ennemi reprend : c’est un échange. Avant de le commencer, compte les points de chaque côté.
lesson-trades-step-1 = Ton cavalier prend une tour : tu gagnes 5 points.
lesson-trades-step-2 = Tu perds ton cavalier : 3 points. Cinq contre trois, c’est un bon échange !
lesson-trades-tip = Prends une grosse pièce avec une plus petite.

lesson-counting = Compter les attaquants
lesson-counting-intro = Ce cavalier est protégé une fois, mais attaqué deux fois. Avec plus d’attaquants que de défenseurs, on gagne souvent une pièce.
lesson-counting-step-1 = Prends d’abord avec ton plus petit attaquant.
lesson-counting-step-2 = Si le défenseur reprend…
lesson-counting-step-3 = … ton deuxième attaquant a le dernier mot.
lesson-counting-tip = Compte les attaquants et les défenseurs.

lesson-check = Échec !
lesson-check-intro = Quand un roi est attaqué, on dit « Échec ! ». C’est un avertissement. On ne prend jamais un roi : son joueur doit le sauver tout de suite.
lesson-check-step-1 = Le roi quitte la ligne de la tour. Il n’est plus en échec.
lesson-check-step-2 = La tour attaque encore le roi. Échec !

lesson-safe-steps = Le roi prudent
lesson-safe-steps-intro = Un roi ne va jamais sur une case attaquée par un ennemi. Il se mettrait en échec, alors ce coup est interdit.
lesson-safe-steps-step-1 = La tour surveille ces deux cases. Elles sont interdites à ton roi.
lesson-safe-steps-step-2 = Personne n’attaque f2, alors ton roi peut y aller.
lesson-safe-steps-kings = Deux rois ne se touchent jamais.
lesson-safe-steps-path = Trouve un chemin que personne n’attaque.
lesson-safe-steps-guarded = Un roi ne peut prendre qu’une pièce que personne ne protège.

lesson-king-hunt = Jeu : le roi chasseur
lesson-king-hunt-intro = Ton roi est lent, mais courageux. Arrête tous les pions, sans aller sur une case qu’un pion attaque.
lesson-king-hunt-step-1 = Ton roi se dirige vers le chemin du pion.
lesson-king-hunt-step-2 = Échec ! Mais personne ne protège ce pion.
lesson-king-hunt-step-3 = Alors ton roi peut le prendre.
lesson-king-hunt-tip = Un pas en diagonale fait gagner du temps.

lesson-escape = Les trois parades
lesson-escape-intro = En échec ? Il y a trois façons d’en sortir : déplacer ton roi, prendre l’attaquant, ou lui barrer la route avec une autre pièce.
lesson-escape-step-1 = Première façon : ton roi va sur une case sûre.
lesson-escape-step-2 = Deuxième façon : une pièce amie prend l’attaquant.
lesson-escape-step-3 = Troisième façon : une pièce amie barre la route.
lesson-escape-knight = Un cavalier saute : on ne peut pas lui barrer la route.
lesson-escape-double = Deux attaquants à la fois ! Une seule façon marche.

lesson-mate = Échec et mat !
lesson-mate-intro = Un échec sans aucune parade, c’est échec et mat. Voilà comment on gagne la partie !
lesson-mate-step-1 = Échec ! Le roi peut-il fuir ? Non : ses propres pions le gênent.
lesson-mate-step-2 = Personne ne peut prendre l’attaquant ni lui barrer la route. Échec et mat !
lesson-mate-wall = { $Foe } est coincé derrière ses propres pions.
lesson-mate-team = { $King } surveille déjà les cases de devant.
lesson-mate-quickest = Voici la victoire la plus rapide aux échecs.

lesson-mate-in-one = Mat en un coup
lesson-mate-in-one-intro = Un mat se fait souvent en équipe. Une pièce fait échec, et une autre la protège ou surveille la sortie.
lesson-mate-in-one-step-1 = La reine fait échec. Le roi ne peut pas la prendre, car le cavalier la protège. Mat !
lesson-mate-in-one-tip = Essaie chaque échec dans ta tête.

lesson-stop-mate = Empêcher le mat
lesson-stop-mate-intro = L’ennemi aussi veut te faire mat ! Ici, la reine et le fou visent tous les deux h2.
lesson-stop-mate-step-1 = Un pion barre la route du fou. Le mat est paré.
lesson-stop-mate-step-2 = Tu peux aussi prendre un attaquant, protéger la case, ou ouvrir une sortie à ton roi.
lesson-stop-mate-ask = Empêche le mat, sans rien perdre.

lesson-promotion = La promotion
lesson-promotion-intro = Un pion qui atteint le bord d’en face est promu ! Il devient reine, tour, fou ou cavalier.
lesson-promotion-step-1 = C’est toi qui choisis. On choisit presque toujours une reine.
lesson-promotion-step-2 = Dès ton prochain coup, c’est une vraie reine.
lesson-promotion-then = Après la promotion, continue avec ta nouvelle pièce.
lesson-promotion-capture = Un pion peut aussi atteindre le bord en prenant une pièce.
lesson-promotion-choose = Quelle nouvelle pièce atteint la deuxième étoile en un coup ?
lesson-promotion-second = Tu as le droit d’avoir deux reines à la fois !
lesson-promotion-knight = Cette fois, la reine n’est pas le meilleur choix.

lesson-pawn-race = Jeu : la course des pions
lesson-pawn-race-intro = Pions contre pions ! Le premier qui atteint le bord d’en face gagne. Une armée qui ne peut plus bouger a perdu.
lesson-pawn-race-step-1 = Compte avant de courir : trois pas chacun, et tu commences.
lesson-pawn-race-step-2 = Premier ! Un seul pas a fait la différence.
lesson-pawn-race-start = Prends un bon départ !
lesson-pawn-race-free = Quel est le coureur que personne ne peut arrêter ?
lesson-pawn-race-together = Deux amis peuvent se protéger.
lesson-pawn-race-gift = C’est difficile : donne deux pions pour libérer le troisième.

lesson-castling = Le roque
lesson-castling-intro = Le roque déplace deux pièces à la fois. Le roi fait deux pas vers une tour, et la tour saute par-dessus lui.
lesson-castling-step-1 = Petit roque ! Le roi est à l’abri, et la tour est libre.
lesson-castling-step-2 = Grand roque, avec l’autre tour. Là aussi, le roi fait deux pas.
lesson-castling-how = Déplace { $king } de deux cases. La tour suit toute seule.
lesson-castling-between = Il ne doit rien y avoir entre le roi et la tour.
lesson-castling-through = Le roi ne doit pas être attaqué : ni au départ, ni en chemin, ni à l’arrivée.
lesson-castling-moved = Ni le roi ni la tour ne doivent avoir bougé. La tour en a1 est sortie, puis revenue.
lesson-castling-king-only = Seul le chemin du roi doit être sans danger.

lesson-en-passant = La prise en passant
lesson-en-passant-intro = Ce pion ennemi voudrait dépasser le tien, en avançant de deux cases.
lesson-en-passant-step-1 = Il saute la case que ton pion attaque.
lesson-en-passant-step-2 = Tu peux le prendre comme s’il n’avait fait qu’un pas, mais seulement tout de suite. C’est la prise en passant.
lesson-en-passant-how = Va sur la case vide que { $enemy } a sautée.
lesson-en-passant-now = Seul le pion qui vient de bouger peut être pris ainsi.
lesson-en-passant-check = Échec ! La prise en passant peut aussi sauver un roi.

lesson-stalemate = Le pat
lesson-stalemate-intro = Attention quand tu as beaucoup d’avance ! Il faut toujours laisser un coup à l’ennemi, sauf pour faire mat.
lesson-stalemate-step-1 = Le roi n’est pas en échec, mais son armée n’a plus aucun coup.
lesson-stalemate-step-2 = C’est pat. La partie est nulle : personne ne gagne, même pas le plus fort !
lesson-stalemate-others = Regarde toutes tes pièces.
lesson-stalemate-careful = Maintenant, gagne. Attention au pat !

lesson-draws = Quand personne ne gagne
lesson-draws-intro = Quand il reste trop peu de pièces pour faire mat, la partie est nulle.
lesson-draws-step-1 = Le dernier pion est pris. Deux rois seuls ne peuvent jamais faire mat.
lesson-draws-step-2 = Un fou ou un cavalier de plus ne suffit pas.
lesson-draws-pawn = Pense à ce qu’un pion peut devenir.
lesson-draws-last = Quand tu es en train de perdre, la nulle est une bonne nouvelle.

lesson-setup = La mise en place
lesson-setup-intro = Chaque partie commence avec les pièces sur les mêmes cases. Chaque reine est sur sa couleur.
lesson-setup-step-1 = L’armée d’argent joue toujours le premier coup.
lesson-setup-step-2 = Puis l’armée de bronze répond. Regarde bien : tu vas placer les pièces !
lesson-setup-rook = Les tours vont dans les deux coins les plus proches de toi.
lesson-setup-knight = Les cavaliers vont à côté des tours, sur la même rangée.
lesson-setup-bishop = Les fous viennent à côté des cavaliers.
lesson-setup-queen = Il reste deux cases sur cette rangée. La reine d’argent prend la claire.
lesson-setup-king = Le roi se place à côté de sa reine.
lesson-setup-pawn = Les huit pions font un mur juste devant.
lesson-setup-facing = La reine de bronze prend une case foncée, en face de la reine d’argent.
lesson-setup-players = On choisit son armée, ou on tire au sort. Celle d’argent commence, puis c’est chacun son tour.

lesson-two-rooks = Le mat des deux tours
lesson-two-rooks-intro = Deux tours montent comme deux pieds sur un escalier. L’une fait une barrière, l’autre fait échec.
lesson-two-rooks-step-1 = Échec ! La barrière empêche le roi de descendre.
lesson-two-rooks-step-2 = Les tours échangent leurs rôles.
lesson-two-rooks-step-3 = Il n’y a plus de rangée. Échec et mat !
lesson-two-rooks-last = Une tour tient la barrière. L’autre monte la dernière marche.
lesson-two-rooks-turns = Les tours montent l’une après l’autre.
lesson-two-rooks-far = Quand le roi s’approche, fais glisser ta tour très loin sur sa rangée.
lesson-two-rooks-whole = Et maintenant, tout l’escalier. Commence par une barrière.

lesson-queen-mate = Le mat avec la reine
lesson-queen-mate-intro = La reine enferme le roi dans une boîte de plus en plus petite. Puis ton roi vient l’aider.
lesson-queen-mate-step-1 = Le roi est coincé au bord. Laisse-lui une case, sinon c’est pat !
lesson-queen-mate-step-2 = Ton roi s’approche.
lesson-queen-mate-step-3 = Ton roi protège la reine. Échec et mat !
lesson-queen-mate-kiss = Mets ta reine juste devant l’autre roi, là où le tien la protège.
lesson-queen-mate-king = La boîte est assez petite. Amène { $king } !
lesson-queen-mate-box = Reste à un bond de cavalier de l’autre roi, mais laisse-lui une case.
lesson-queen-mate-whole = Rétrécis la boîte, amène ton roi, puis fais mat.

lesson-rook-mate = Le mat avec une tour
lesson-rook-mate-intro = Une tour seule a besoin de son roi. La tour fait une barrière, et ton roi s’approche.
lesson-rook-mate-step-1 = Ton roi s’arrête à un bond de cavalier de l’autre roi.
lesson-rook-mate-step-2 = Les rois sont face à face : le tien surveille ces trois cases.
lesson-rook-mate-step-3 = C’est le moment de faire échec. Mat !
lesson-rook-mate-facing = Les rois sont face à face. C’est le moment !
lesson-rook-mate-corner = Déplace d’abord { $king }, pour fermer le coin.
lesson-rook-mate-wait = Un coup de tour sans échec peut envoyer l’autre roi du mauvais côté.
lesson-rook-mate-fence = Garde la barrière, et approche ton roi.
lesson-rook-mate-whole = Pousse l’autre roi vers le bord, une rangée à la fois.

lesson-repetition = La répétition
lesson-repetition-intro = Quand la même position apparaît trois fois, avec la même armée qui doit jouer, on peut réclamer la nulle.
lesson-repetition-step-1 = Retiens l’échiquier d’avant cet échec : c’était la première fois.
lesson-repetition-step-2 = La même position : c’est la deuxième fois.
lesson-repetition-step-3 = La troisième fois ! La nulle est une bonne nouvelle quand tu perds. Quand tu gagnes, évite-la.

lesson-fifty-moves = Les cinquante coups
lesson-fifty-moves-intro = Une partie ne dure pas toujours. Après cinquante coups chacun, sans prise ni coup de pion, on peut réclamer la nulle.
lesson-fifty-moves-step-1 = Une tour bouge sans rien prendre…
lesson-fifty-moves-step-2 = … et l’autre aussi. Le compte augmente de un.
lesson-fifty-moves-step-3 = Un pion avance ! Le compte repart de zéro.
lesson-fifty-moves-short = Trente coups chacun sont passés, sans prise ni coup de pion. Peux-tu réclamer la nulle ?
lesson-fifty-moves-long = Cinquante coups chacun sont passés, sans prise ni coup de pion. Peux-tu réclamer la nulle ?

lesson-notation = Écrire les coups
lesson-notation-intro = Au club, on écrit ses coups. R, c’est le roi ; D, la dame ou reine ; T, la tour ; F, le fou ; C, le cavalier.
lesson-notation-step-1 = On écrit la lettre, puis la case d’arrivée : Cf3.
lesson-notation-step-2 = Le pion n’a pas de lettre : e5.
lesson-notation-step-3 = Un x indique une prise : Cxe5.
lesson-notation-pawn = Un pion qui prend est désigné par sa colonne.
lesson-notation-check = Le signe + veut dire échec.
lesson-notation-castle = O-O est le petit roque, et O-O-O le grand.
lesson-notation-which = Deux pièces peuvent y aller : la colonne dit laquelle.
lesson-notation-promote = Après le signe =, on écrit la nouvelle pièce.
lesson-notation-mate = Le signe # veut dire échec et mat.

lesson-clock = La pendule
lesson-clock-intro = Au club, une pendule compte le temps de chaque joueur. Le tien ne s’écoule que lorsque tu dois jouer.
lesson-clock-step-1 = Joue ton coup, puis appuie sur la pendule avec la même main.
lesson-clock-step-2 = Si l’ennemi n’a plus de temps maintenant, tu gagnes, même avec moins de points.
lesson-clock-step-3 = Mais un roi seul ne peut jamais faire mat. Dans ce cas, la partie est nulle.
lesson-clock-press = Tu viens de jouer. Appuies-tu sur la pendule avec la main qui a joué ?
lesson-clock-press-why = La même main fait les deux : d’abord le coup, puis la pendule.
lesson-clock-wait = L’ennemi réfléchit. Ton temps à toi s’écoule-t-il ?
lesson-clock-wait-why = Seul le temps de celui qui doit jouer s’écoule. Profites-en pour réfléchir !

lesson-club = Au club
lesson-club-intro = Au club, l’armée d’argent s’appelle les Blancs, et celle de bronze les Noirs. On se serre la main avant et après la partie.
lesson-club-step-1 = Les pièces portent leur nom classique, et la reine s’appelle « la dame ».
lesson-club-step-2 = Réfléchis avant de toucher ! Si tu touches une pièce qui peut bouger, tu dois la jouer.
lesson-club-step-3 = Une fois la pièce lâchée, le coup est joué. Pour recentrer une pièce, dis d’abord « j’adoube ».
lesson-club-white = Touche toutes les pièces des Blancs.
lesson-club-black = Touche toutes les pièces des Noirs.
lesson-club-back = Tu lâches ton cavalier, puis tu vois un meilleur coup. Peux-tu changer ?
lesson-club-back-why = Le coup est joué dès que tu lâches la pièce.
lesson-club-adjust = Tu dis « j’adoube », puis tu recentres un pion. Dois-tu le jouer ?
lesson-club-adjust-why = Après « j’adoube », tu peux recentrer une pièce quand tu dois jouer.
lesson-club-offer = Ton adversaire te propose la nulle. Peux-tu refuser ?
lesson-club-offer-why = Pour une nulle par accord, il faut être deux. Dis simplement « non, merci ».
lesson-club-queen = Touche les deux dames.
