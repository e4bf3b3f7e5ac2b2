armies-title = Les deux armées
armies-lead = L’armée d’argent tient l’Ouest et joue la première. L’armée de bronze tient l’Est.
armies-tilt-tip = Touche une figurine pour voir ce qui est gravé sous son socle.
armies-tilt = Regarder sous { $piece }
armies-role = { $Role }
armies-boxed = Dans le livret : { $name }
armies-try = Essayer
armies-worth = { $worth ->
        [one] Vaut un pion
       *[other] Vaut { $worth } pions
    }
armies-priceless = Vaut toute la partie
armies-count = { $count ->
        [one] Chaque armée a { $roleGender ->
            [feminine] une seule { $roleName }
           *[masculine] un seul { $roleName }
        } au départ.
       *[other] Chaque armée a { $count } { $roleName }s au départ.
    }
armies-moves-king = Le roi avance d’une case, dans le sens qu’il veut, mais sans jamais se mettre en échec.
armies-moves-queen = La reine glisse tout droit ou en diagonale, tant que le chemin est libre.
armies-moves-rook = La tour glisse sur les rangées et les colonnes, tant que le chemin est libre.
armies-moves-bishop = Le fou glisse en diagonale : il reste donc toujours sur la même couleur.
armies-moves-knight = Le cavalier fait deux cases tout droit, puis une de côté. C’est la seule pièce qui saute.
armies-moves-pawn = Le pion avance d’une case, ou de deux à son premier coup. Il prend en diagonale, une case devant lui.
armies-queen-letter = Dans les clubs, on l’appelle la « dame ». C’est pour cela que sa lettre est D.
