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
journey-shire-topic = Les premiers pas
journey-old-forest = La Vieille Forêt
journey-old-forest-topic = Toute l’armée
journey-bree = Bree
journey-bree-topic = Prendre et protéger
journey-weathertop = Le mont Venteux
journey-weathertop-topic = L’échec et le mat
journey-trollshaws = Le bois des Trolls
journey-trollshaws-topic = Coups spéciaux et parties nulles
journey-rivendell = Fondcombe
journey-rivendell-topic = Finir une partie
journey-caradhras = Le Caradhras
journey-caradhras-topic = Commencer une partie
journey-moria = La Moria
journey-moria-topic = Les fourchettes
journey-lothlorien = La Lothlórien
journey-lothlorien-topic = Clouages et enfilades
