# The lesson page.

lesson-map = La carte
lesson-begin = À moi d’essayer !
lesson-next = Suivant
lesson-retry = Réessayer
lesson-restart = Recommencer
lesson-explain = Explique
lesson-hint = Indice
lesson-show = Montre-moi
lesson-exercises = Exercices
lesson-exercise = Exercice { $number } : { $count } sur { $most } étoiles
lesson-pick-first = Touche d’abord ta pièce, puis la case où elle va.
lesson-moves = Coups : { $steps }/{ $best }
lesson-shorter =
    Pour trois étoiles, réussis en { $best ->
        [one] un seul coup.
       *[other] { $best } coups.
    }
lesson-alone = Pour trois étoiles, recommence sans aide ni erreur.
lesson-finished = Leçon terminée !
lesson-won = Tu as gagné { $count } étoiles sur { $most }.
lesson-following = La suite du voyage :
lesson-title = Leçon
lesson-back = Retour
lesson-skip = Passer
lesson-example-step = Exemple : étape { $step } sur { $count }
lesson-onward = Continuer le voyage
lesson-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } sur { $most }
