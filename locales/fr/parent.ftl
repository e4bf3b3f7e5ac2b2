parent-title = Pour les parents
parent-whose = Les progrès de qui ?
parent-lessons =
    { $count ->
        [one] leçon terminée
       *[other] leçons terminées
    } sur { $most }
parent-stars =
    { $count ->
        [one] étoile
       *[other] étoiles
    } sur { $most }
parent-puzzles =
    { $count ->
        [one] énigme résolue
       *[other] énigmes résolues
    } au premier essai, sur { $most }
parent-games =
    { $count ->
        [one] victoire
       *[other] victoires
    }{ $most ->
        [0] {" "}pour l’instant
        [one] {" "}sur une partie jouée
       *[other] {" "}sur les { $most } dernières parties
    }{ $draws ->
        [0] {""}
        [one] , avec une nulle
       *[other] , avec { $draws } nulles
    }

parent-learned = Ce qui est acquis
parent-next = La prochaine leçon est « { $lesson } ».
parent-all = Toutes les leçons sont terminées.
parent-stars-mean = Un exercice vaut trois étoiles quand il est réussi avec le moins de coups possible, sans erreur et sans avoir vu la réponse.

parent-troubles = Ce qui reste difficile
parent-no-trouble = Rien pour l’instant. Les coups refusés, les erreurs, ainsi que les leçons et les énigmes qui demandent plusieurs essais apparaîtront ici.
parent-rule = La règle
parent-practise = La leçon
parent-solve = Les énigmes
parent-in-lessons = Dans les leçons
parent-lesson-trouble =
    { $state ->
        [begun] Pas encore terminée.
       *[finished] Terminée.
    }{ $slips ->
        [0] {""}
        [one] {" "}Un essai raté.
       *[other] {" "}{ $slips } essais ratés.
    }{ $shaky ->
        [0] {""}
        [one] {" "}Un exercice a demandé de l’aide ou des coups en plus.
       *[other] {" "}{ $shaky } exercices ont demandé de l’aide ou des coups en plus.
    }
parent-in-refused = Les règles oubliées en partie, ces 30 derniers jours
parent-refused-times =
    { $count ->
        [one] Une fois,
       *[other] { $count } fois en tout, la dernière
    } { $days ->
        [0] aujourd’hui
        [1] hier
       *[other] il y a { $days } jours
    }
parent-refused-turn = Déplacer les pièces de l’autre armée
parent-refused-shape = Se tromper dans le déplacement d’une pièce
parent-refused-blocked = Sauter une pièce, ou se poser sur une pièce amie
parent-refused-pawn = Faire reculer un pion, l’envoyer trop loin ou sur un obstacle
parent-refused-pawn-capture = Avancer un pion en diagonale sans rien à prendre
parent-refused-promotion = Mal faire la promotion d’un pion
parent-refused-en-passant = Prendre en passant quand c’est interdit
parent-refused-castling = Roquer quand c’est interdit
parent-refused-king = Mettre son roi sur une case attaquée
parent-refused-check = Laisser son roi en échec
parent-refused-pinned = Déplacer une pièce qui cache le roi
parent-in-mistakes = Les erreurs relevées en partie
parent-mistake-times =
    { $count ->
        [one] Une fois
       *[other] { $count } fois
    } dans { $games ->
        [one] la seule partie analysée
       *[other] les { $games } dernières parties analysées
    }
parent-in-puzzles = Dans les énigmes
parent-puzzle-trouble = Résolues au premier essai : { $solved } sur { $tried }

parent-skills = Les savoir-faire
parent-no-skill = Chaque savoir-faire apparaîtra ici, avec son niveau au fil du temps, dès sa première leçon.
parent-skills-rising = En progrès ces temps-ci : { $skills }.
parent-skills-falling = En recul ces temps-ci : { $skills }.
parent-skills-later = Encore à venir : { $skills }.
parent-skills-mean = Un niveau monte avec les étoiles des leçons et avec la difficulté des énigmes résolues. Les erreurs des dernières parties le freinent.
parent-level = Niveau { $level } sur { $most }
parent-trend-rising = en progrès
parent-trend-steady = stable
parent-trend-falling = en recul
parent-days-ago = Il y a { $days } jours
parent-skill-lessons = Leçons : { $count } sur { $most }.
parent-skill-puzzles = Énigmes résolues : { $count } sur { $most }.
parent-skill-faults = { $count ->
    [one] Une erreur dans les dernières parties.
   *[other] { $count } erreurs dans les dernières parties.
}
parent-skill-back = { $days ->
    [0] À revoir.
    [1] Revient demain.
   *[other] Revient dans { $days } jours.
}
parent-handover-text = Pour que ce travail compte pour { $name }, c’est { $name } qui jouera désormais sur cet écran.
parent-copy = Une copie à l’abri
