journey-title = Le voyage
journey-map = Carte des leçons, d’Ouest en Est
journey-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } sur { $most }
journey-lesson-of = Leçon { $number } sur { $count }
journey-start = Commence ici
journey-continue = Continuer
journey-first-game = Ta première partie
journey-first-game-why = Tu connais les règles ! Essaie-les dans une vraie partie. Le capitaine Hobbit mènera l’armée de bronze.
journey-last-game = Gagner une partie
journey-last-game-why = Te voilà au bout de la route. Dernière mission : gagne une partie contre le capitaine Hobbit !
journey-play = Jouer contre le capitaine Hobbit
journey-game-help = Si tu ne sais pas quoi jouer, appuie sur Indice.
journey-done = Tu sais jouer aux échecs !
journey-done-why = Toutes les leçons sont terminées, et tu as gagné une partie.
journey-opponents = Adversaire suivant
journey-stop-done = Réussi
journey-back = Leçons
journey-who = { $name } : changer de joueur

journey-shire = La Comté
journey-shire-topic = Avant de jouer
journey-bree = Bree
journey-bree-topic = La marche des pièces
journey-rivendell = Fondcombe
journey-rivendell-topic = Prendre et protéger
journey-moria = La Moria
journey-moria-topic = La chasse au roi
journey-lorien = La Lothlórien
journey-lorien-topic = Les coups spéciaux
journey-rohan = Le Rohan
journey-rohan-topic = Les parties nulles
journey-gondor = Le Gondor
journey-gondor-topic = Les ruses
journey-mordor = Le Mordor
journey-mordor-topic = Finir, et bien commencer

## The lesson page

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
lesson-skip-game = Leçon suivante
