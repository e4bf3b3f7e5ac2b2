# Titles, worked examples and tips of the third road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-discovered-check = L’échec à la découverte
lesson-discovered-check-intro = Quand la pièce cachée fait échec, celle qui bouge peut aller où elle veut. L’ennemi n’a pas le temps de la prendre !
lesson-discovered-check-step-1 = La tour fait échec, pendant que le cavalier attaque la reine.
lesson-discovered-check-step-2 = La reine est perdue.
lesson-discovered-check-tip = Déplace une pièce pour qu’une autre fasse échec.

lesson-double-check = L’échec double
lesson-double-check-intro = Deux échecs à la fois ! Aucune prise, aucune barrière ne pare les deux : le roi doit bouger.
lesson-double-check-step-1 = Le cavalier et la tour font échec ensemble.
lesson-double-check-step-2 = Prendre le cavalier n’arrêterait pas la tour. Le roi n’a aucune case : échec et mat !
lesson-double-check-tip = Fais deux échecs à la fois.

lesson-pinned-target = Attaquer la pièce clouée
lesson-pinned-target-intro = Ce cavalier est cloué, mais protégé. Ne le prends pas encore ! Il ne peut pas fuir, alors attaque-le une fois de plus.
lesson-pinned-target-step-1 = Un pion est le meilleur des attaquants.
lesson-pinned-target-step-2 = Le roi sort du clouage, trop tard.
lesson-pinned-target-step-3 = Tu gagnes le cavalier.
lesson-pinned-target-tip = Attaque encore la pièce clouée.

lesson-x-ray = Les rayons X
lesson-x-ray-intro = Une tour, un fou ou une reine agit parfois à travers un ennemi, comme des rayons X. Ta tour protège e8 en secret.
lesson-x-ray-step-1 = Échec ! La reine semble n’avoir aucun défenseur.
lesson-x-ray-step-2 = Mais en prenant, l’ennemi ouvre la voie à ta tour.
lesson-x-ray-step-3 = Échec et mat !
lesson-x-ray-tip = Regarde à travers une pièce ennemie.

lesson-trapping = La pièce enfermée
lesson-trapping-intro = Une pièce qui a peu de cases peut être enfermée. Ferme sa dernière sortie, puis va la chercher.
lesson-trapping-step-1 = La porte est fermée. Prendre ce pion coûterait le fou.
lesson-trapping-step-2 = Maintenant, ton roi attaque le fou, qui n’a aucune case sûre.
lesson-trapping-step-3 = Un fou contre un pion.
lesson-trapping-tip = Attaque une pièce qui ne peut aller nulle part.

lesson-deflection = La déviation
lesson-deflection-intro = Seul le roi protège cette reine. Si tu ne peux pas prendre un défenseur, éloigne-le de son poste.
lesson-deflection-step-1 = Échec ! Tu offres un fou.
lesson-deflection-step-2 = Le roi a laissé la reine toute seule.
lesson-deflection-step-3 = Une reine contre un fou !
lesson-deflection-tip = Force un défenseur à quitter son poste.

lesson-luring = L’attraction
lesson-luring-intro = Si le roi était dans le coin, tu aurais une fourchette. Alors attire-le là-bas avec un cadeau !
lesson-luring-step-1 = Échec ! Le roi est obligé de prendre la tour.
lesson-luring-step-2 = Maintenant, la fourchette marche.
lesson-luring-step-3 = Une reine et un pion contre une tour.
lesson-luring-tip = Attire une pièce sur une mauvaise case.

lesson-overload = La surcharge
lesson-overload-intro = Ce pion protège deux cavaliers à la fois. C’est un travail de trop : il est surchargé.
lesson-overload-step-1 = Tu échanges d’un côté.
lesson-overload-step-2 = Pour reprendre, le pion doit abandonner son autre travail.
lesson-overload-step-3 = Et le deuxième cavalier est gratuit.
lesson-overload-tip = Quel défenseur a deux choses à protéger ?

lesson-in-between = Le coup intermédiaire
lesson-in-between-intro = L’ennemi vient de prendre ton cavalier. Avant de reprendre, cherche un échec ou une menace plus forte !
lesson-in-between-step-1 = Un coup intermédiaire : tu prends une tour, en faisant échec.
lesson-in-between-step-2 = L’ennemi n’a pas le temps de sauver le fou.
lesson-in-between-step-3 = Maintenant, tu reprends. Tu as eu les deux !
lesson-in-between-tip = Ne reprends pas trop vite.

lesson-meet-fork = Parer une fourchette
lesson-meet-fork-intro = Une fourchette ? Tout n’est pas perdu ! Sauve une pièce avec un échec ou une menace : tu auras le temps de sauver l’autre.
lesson-meet-fork-step-1 = La tour se sauve en faisant échec.
lesson-meet-fork-step-2 = L’ennemi n’a pas le temps de prendre le cavalier.
lesson-meet-fork-step-3 = Les deux pièces sont sauvées.
lesson-meet-fork-ask = Deux de tes pièces sont attaquées. Ne perds rien !
lesson-meet-fork-soon = L’ennemi prépare une fourchette.

lesson-meet-pin = Parer un clouage
lesson-meet-pin-intro = Ton cavalier est cloué, et un pion va venir l’attaquer. Sors d’un clouage avant qu’il fasse mal.
lesson-meet-pin-step-1 = Ton roi quitte la ligne. On peut aussi la boucher, ou chasser la pièce qui cloue.
lesson-meet-pin-step-2 = Ton cavalier est libre de s’en aller.
lesson-meet-pin-ask = Une de tes pièces est clouée. Ne perds rien !
lesson-meet-pin-soon = L’ennemi prépare un clouage.

lesson-perpetual = L’échec perpétuel
lesson-perpetual-intro = Tu as une tour de moins, et le mat approche. Mais avec des échecs sans fin, la partie est nulle !
lesson-perpetual-step-1 = Échec ! Le roi n’a qu’une case.
lesson-perpetual-step-2 = Encore échec !
lesson-perpetual-step-3 = La même position est revenue. Le roi ne s’échappera jamais : c’est l’échec perpétuel.
lesson-perpetual-tip = Cherche des échecs sans fin.

lesson-stalemate-trick = La ruse du pat
lesson-stalemate-trick-intro = Ton roi et ton pion ne peuvent plus bouger. Sans ta reine, ce serait pat. Alors, donne-la !
lesson-stalemate-trick-step-1 = Échec ! L’ennemi ne peut pas refuser ce cadeau.
lesson-stalemate-trick-step-2 = Pat. Tu as sauvé la nulle.
lesson-stalemate-trick-tip = Ton roi peut-il bouger ?

lesson-pawn-square = Le carré du pion
lesson-pawn-square-intro = Dessine un carré, du pion jusqu’à sa dernière rangée. Si ton roi peut y entrer, il rattrape le pion.
lesson-pawn-square-step-1 = Ton roi entre dans le carré.
lesson-pawn-square-step-2 = Le pion court, et son carré rétrécit.
lesson-pawn-square-step-3 = Ton roi y entre de nouveau.
lesson-pawn-square-step-4 = Juste à temps !
lesson-pawn-square-leap = Attention : ce pion peut encore avancer de deux cases.
lesson-pawn-square-chase = Entre dans le carré.
lesson-pawn-square-run = Le roi ennemi est-il hors du carré ?

lesson-key-squares = Les cases clés
lesson-key-squares-intro = Les trois cases situées deux rangées devant un pion sont ses cases clés. Si ton roi en atteint une, tu gagnes.
lesson-key-squares-step-1 = Alors le roi passe devant, et le pion attend.
lesson-key-squares-step-2 = Passé le milieu, un pion a six cases clés. Un pion du bord est différent : il ne donne souvent que la nulle.
lesson-key-squares-step-3 = Depuis une case clé, ton roi ouvre la voie à son pion.
lesson-key-squares-tip = Le roi d’abord !

lesson-opposition = L’opposition
lesson-opposition-intro = Deux rois face à face, séparés par une case : celui qui doit jouer cède le passage. C’est l’opposition.
lesson-opposition-step-1 = Tu prends l’opposition. Maintenant, l’ennemi doit jouer.
lesson-opposition-step-2 = Le roi s’écarte d’un côté…
lesson-opposition-step-3 = … et le tien passe de l’autre, sur une case clé.
lesson-opposition-tip = Prends l’opposition.
lesson-opposition-hold = À toi de défendre : fais face au roi ennemi.
lesson-opposition-corner = Contre un pion du bord, cours vers le coin.

lesson-passed-pawn = Le pion passé
lesson-passed-pawn-intro = Un pion passé n’a plus aucun pion ennemi pour l’arrêter. Il vaut bien un cadeau ou deux !
lesson-passed-pawn-step-1 = Premier cadeau.
lesson-passed-pawn-step-2 = Le deuxième cadeau éloigne le dernier défenseur.
lesson-passed-pawn-step-3 = Un pion passé, à deux pas de devenir reine.
lesson-passed-pawn-tip = Ouvre la voie à un pion.
lesson-passed-pawn-mine = Le pion ennemi va arriver à la promotion.

lesson-queen-pawn = Reine contre pion
lesson-queen-pawn-intro = Ce pion est à un pas de devenir reine. Force le roi ennemi à lui barrer la route !
lesson-queen-pawn-step-1 = Échec, et le pion est attaqué.
lesson-queen-pawn-step-2 = Pour garder son pion, le roi doit se mettre devant.
lesson-queen-pawn-step-3 = Ton roi a le temps de faire un pas. Recommence jusqu’à ce qu’il arrive.
lesson-queen-pawn-step-4 = Deux attaquants : le pion est perdu.
lesson-queen-pawn-tip = Fais échec jusqu’à ce que le roi bloque son pion.
lesson-queen-pawn-front = Mets ta reine devant le pion.
lesson-queen-pawn-corner = À toi de défendre. Dans le coin, il y a un pat !

lesson-lucena = Le pont de Lucena
lesson-lucena-intro = Ton roi gêne son pion. S’il sort, la tour ennemie lui fait échec. Construis-lui un pont !
lesson-lucena-step-1 = D’abord, un échec repousse le roi ennemi.
lesson-lucena-step-2 = Puis ta tour va sur la quatrième rangée. Tu vas voir pourquoi !
lesson-lucena-step-3 = Maintenant, ton roi sort.
lesson-lucena-step-4 = Il descend, sans cesser de protéger le pion.
lesson-lucena-step-5 = Le pont ! Les échecs sont finis, et le pion passe.
lesson-lucena-block = Ton pont est prêt.
lesson-lucena-walk = Amène ton roi vers le pont.
lesson-lucena-whole = Repousse le roi, puis construis le pont.

lesson-philidor = La défense de Philidor
lesson-philidor-intro = Avec un pion de moins, tu peux encore faire nulle. Garde ton roi devant le pion.
lesson-philidor-step-1 = Ta tour fait une barrière sur ta troisième rangée. Le roi ennemi ne passe pas.
lesson-philidor-step-2 = Attends simplement, le long de la barrière.
lesson-philidor-step-3 = Le pion avance. Maintenant, le roi ne peut plus se cacher derrière lui.
lesson-philidor-step-4 = Alors ta tour file au bord d’en face…
lesson-philidor-step-5 = … et fait échec par-derrière, sans fin.
lesson-philidor-fence = Fais la barrière.
lesson-philidor-behind = Le pion a avancé. Passe derrière !
lesson-philidor-checks = Fais échec par-derrière.

lesson-trade-ahead = Échanger quand on mène
lesson-trade-ahead-intro = Tu as un cavalier de plus. Échange les autres pièces : l’ennemi n’aura plus de ruses, et ta pièce en plus gagnera.
lesson-trade-ahead-step-1 = Cet échec attaque aussi la reine. Impossible de refuser l’échange.
lesson-trade-ahead-step-2 = Un cavalier contre rien. Garde tes pions : l’un d’eux deviendra reine.

lesson-plans = De petits plans
lesson-plans-intro = Aucune ruse en vue ? Fais un petit plan : trouve une meilleure place pour une pièce.
lesson-plans-step-1 = Une tour adore les colonnes ouvertes, où il n’y a aucun pion.
lesson-plans-step-2 = Un cavalier adore les avant-postes : ton pion le protège, et aucun pion ennemi ne pourra le chasser.
lesson-plans-step-3 = Sur la septième rangée, ta tour attaque les pions par le côté.

lesson-smothered-mate = Le mat à l’étouffée
lesson-smothered-mate-intro = Un roi serré entre ses propres pièces peut être maté par un seul cavalier. Force l’ennemi à boucher le dernier trou !
lesson-smothered-mate-step-1 = Une reine en cadeau ! Le roi ne peut pas la prendre, alors la tour doit le faire.
lesson-smothered-mate-step-2 = Mat à l’étouffée.
lesson-smothered-mate-tip = Le cavalier aura le dernier mot.

lesson-arabian-mate = Le mat des Arabes
lesson-arabian-mate-intro = Voici l’un des plus vieux mats : une tour et un cavalier contre un roi dans le coin.
lesson-arabian-mate-step-1 = Le cavalier surveille les deux cases voisines du roi.
lesson-arabian-mate-step-2 = Le cavalier protège la tour et ferme la sortie. Mat !
lesson-arabian-mate-tip = La tour et le cavalier font équipe.

lesson-anastasia-mate = Le mat d’Anastasie
lesson-anastasia-mate-intro = Ton cavalier ferme deux portes, et le pion du roi en ferme une troisième. Il ne manque qu’une colonne ouverte.
lesson-anastasia-mate-step-1 = La reine se sacrifie pour ouvrir la colonne.
lesson-anastasia-mate-step-2 = C’est le mat d’Anastasie !
lesson-anastasia-mate-tip = Le cavalier ferme les portes.

lesson-boden-mate = Le mat de Boden
lesson-boden-mate-intro = Deux fous peuvent se croiser comme des ciseaux. L’un surveille déjà la sortie du roi. L’autre a besoin d’une diagonale ouverte.
lesson-boden-mate-step-1 = La reine se sacrifie pour l’ouvrir.
lesson-boden-mate-step-2 = Les ciseaux se referment. Mat !
lesson-boden-mate-tip = Croise tes deux fous.

lesson-mate-in-three = Mat en trois coups
lesson-mate-in-three-intro = Pour un mat plus long, essaie tes échecs l’un après l’autre. À chaque fois, imagine où se trouve le roi.
lesson-mate-in-three-step-1 = Un : un sacrifice attire le roi dans le coin.
lesson-mate-in-three-step-2 = Deux : la reine arrive en faisant échec.
lesson-mate-in-three-step-3 = Trois : échec et mat !
