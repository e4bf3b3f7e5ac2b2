puzzle-your-army = Tu joues { $army }.
puzzle-go-on = C’est ça ! Continue.
puzzle-goal-mate = { $count ->
    [1] Fais échec et mat en un coup.
   *[other] Fais échec et mat en { $count } coups.
}
puzzle-goal-material = Trouve le coup qui gagne quelque chose.
puzzle-goal-best = Trouve le meilleur coup.
puzzle-goal-win = Trouve comment gagner.
puzzle-goal-draw = Tu es en danger. Sauve la partie en faisant nulle !
puzzle-goal-defend = Attention ! Un seul coup te met à l’abri.
puzzle-goal-stop-mate = Attention au mat ! Trouve la meilleure façon de le parer.
puzzle-hint-stalemate = Ton roi ne peut pas bouger. Et si rien d’autre ne pouvait bouger chez toi ?
puzzle-hint-perpetual = Cherche des échecs qui ne s’arrêtent jamais.
puzzle-hint-square = Imagine le carré du pion. Le roi peut-il y entrer ?
puzzle-hint-opposition = Mets les deux rois face à face.
puzzle-right = C’est le bon coup !
puzzle-solved = Trouvé ! Bravo.
puzzle-solved-by = { $theme ->
    [hangingPiece] Tu as vu la pièce que personne ne protégeait.
   *[material] Tu prends plus que tu ne donnes.
    [combination] Coup après coup, tu as gagné du matériel.
    [equality] Voilà qui sauve la nulle.
    [promotion] Ton pion est allé jusqu’au bout.
    [defendMate] Tu as paré l’échec et mat.
    [defensiveMove] Tu as trouvé la meilleure défense.
    [fork] C’était une fourchette.
    [pin] Tu as profité d’un clouage.
    [skewer] C’était une enfilade.
    [discoveredAttack] C’était une attaque à la découverte.
    [capturingDefender] Tu as d’abord pris le défenseur.
    [backRankMate] C’était un mat du couloir.
    [attackingF2F7] Tu as frappé la case faible à côté du roi.
    [pinAttack] Tu as attaqué une pièce clouée.
    [trappedPiece] Cette pièce n’avait plus aucune case sûre.
    [deflection] Tu as éloigné le défenseur.
    [attraction] Ton cadeau a attiré une pièce sur une mauvaise case.
    [overload] Un seul défenseur ne pouvait pas tout protéger.
    [intermezzo] C’était un coup intermédiaire.
    [doubleCheck] Deux pièces ont fait échec en même temps.
    [xRayAttack] Ta pièce a agi à travers une autre : c’est un rayon X.
    [smotheredMate] C’était un mat étouffé.
    [arabianMate] C’était le mat des Arabes.
    [anastasiaMate] C’était le mat d’Anastasie.
    [perpetualCheck] Tes échecs peuvent durer toujours, alors c’est partie nulle.
    [stalemate] Si on te prend cette pièce, tu es pat : partie nulle.
    [pawnEndgame] Dans une finale de pions, chaque coup compte.
    [pawnSquare] Un roi ne rattrape un pion que s’il entre dans son carré.
    [opposition] Ton roi a pris l’opposition.
    [queenEndgame] Tu as bien joué cette finale de reines.
    [rookEndgame] Tu as bien joué cette finale de tours.
}
error-no-such-puzzle = Cette énigme est introuvable.

## La page

puzzle-title = Les énigmes
puzzle-from-your-game = Celle-ci vient d’une de tes parties.
puzzle-looking = Je te cherche une énigme.
puzzle-played = L’autre armée joue { $move }.
puzzle-level-up = Tu passes au niveau { $level } !
puzzle-level = Niveau { $level }
puzzle-count = { $count ->
    [one] { $count } réussie au premier essai
   *[other] { $count } réussies au premier essai
}
puzzle-due = { $count ->
    [1] Une de tes erreurs t’attend
   *[other] { $count } de tes erreurs t’attendent
}
puzzle-none-due = Aucune de tes erreurs ne t’attend, alors voici une énigme.
puzzle-last-passed = C’était ta dernière erreur pour l’instant, alors voici une énigme.
puzzle-no-more-mistakes = Aucune autre de tes erreurs ne t’attend.
puzzle-first-lesson = Tes énigmes commencent après la leçon « { $lesson } ».
puzzle-to-lessons = Ma prochaine leçon
puzzle-anyway = Je sais jouer : je veux une énigme
puzzle-later = Thèmes pas encore appris
puzzle-finished = Terminé !
puzzle-theme-all = Tous les thèmes
puzzle-next = Énigme suivante
puzzle-study = Et si… ?
puzzle-skip = Passer
puzzle-again = Réessayer
puzzle-choose = Thèmes
puzzle-choose-title = On s’entraîne à quoi ?
puzzle-theme-any = Un peu de tout
puzzle-theme-mistakes = Mes erreurs
puzzle-theme-hangingPiece = Pièces en prise
puzzle-theme-material = Prises gagnantes
puzzle-theme-mateIn1 = Mat en un coup
puzzle-theme-mateIn2 = Mat en deux coups
puzzle-theme-mate = Mats plus longs
puzzle-theme-combination = Combinaisons
puzzle-theme-equality = Sauver la nulle
puzzle-theme-promotion = Promotion
puzzle-theme-defendMate = Parer un mat
puzzle-theme-defensiveMove = Parer une menace
puzzle-theme-fork = Fourchettes
puzzle-theme-pin = Clouages
puzzle-theme-skewer = Enfilades
puzzle-theme-discoveredAttack = Attaques à la découverte
puzzle-theme-capturingDefender = Éliminer le défenseur
puzzle-theme-backRankMate = Mats du couloir
puzzle-theme-attackingF2F7 = La case faible près du roi
puzzle-theme-pinAttack = Attaquer une pièce clouée
puzzle-theme-trappedPiece = Pièces enfermées
puzzle-theme-deflection = Déviation
puzzle-theme-attraction = Attraction
puzzle-theme-overload = Surcharge
puzzle-theme-intermezzo = Coups intermédiaires
puzzle-theme-doubleCheck = Échec double
puzzle-theme-xRayAttack = Rayons X
puzzle-theme-smotheredMate = Mats étouffés
puzzle-theme-arabianMate = Mats des Arabes
puzzle-theme-anastasiaMate = Mats d’Anastasie
puzzle-theme-perpetualCheck = Échec perpétuel
puzzle-theme-stalemate = Sauvetages par le pat
puzzle-theme-pawnEndgame = Finales de pions
puzzle-theme-pawnSquare = Le carré du pion
puzzle-theme-opposition = L’opposition
puzzle-theme-queenEndgame = Finales de reines
puzzle-theme-rookEndgame = Finales de tours
puzzle-theme-bestMove = Le meilleur coup

## L’ascension, la feuille à imprimer et la page d’importation

climb-title = L’ascension
climb-rules = Les énigmes sont de plus en plus dures. Tu as trois cœurs, et chaque erreur en coûte un. Jusqu’où vas-tu monter ?
climb-untaught = Tu n’as pas encore eu de leçon sur les énigmes, alors tous les thèmes sont mélangés.
climb-untimed = Sans pendule
climb-timed = En trois minutes
climb-best = { $best ->
    [0] Pas encore de score
   *[other] Ton record : { $best }
}
climb-result = { $count ->
    [one] énigme réussie
   *[other] énigmes réussies
}
climb-record = C’est ton nouveau record. Bravo !
climb-again = Cette ascension est finie. On recommence ?
climb-missed = Ce n’était pas le bon coup. Tu perds un cœur.
climb-give-up = Passer, contre un cœur
climb-stop = M’arrêter là
climb-time-up = Le temps est écoulé !
climb-end = Voir mon score
climb-score = Score : { $score }
climb-lives = Cœurs restants : { $count }
worksheet-theme = Thème
worksheet-level = Niveau
worksheet-other = D’autres énigmes
worksheet-print = Imprimer
worksheet-name = Nom : ______________________
worksheet-answers = Réponses
worksheet-turn-silver = Aux Blancs de jouer.
worksheet-turn-bronze = Aux Noirs de jouer.
import-how = Lichess offre ses énigmes sur database.lichess.org. Choisis ce fichier, compressé ou non, ou un tableau enregistré en CSV avec les colonnes FEN, Moves et Rating. Ses énigmes s’ajoutent à celles de tous les joueurs d’ici.
import-choose = Choisir un fichier
import-busy = Lecture du fichier…
import-partial = Le fichier est très long : seul son début a été lu.
import-fault = Ligne { $line } : { $cause }

## L’importation

sheet-summary = { $taken ->
    [one] { $taken } énigme importée.
   *[other] { $taken } énigmes importées.
}{ $known ->
    [0] {""}
   *[other] {" "}Déjà présentes : { $known }.
}{ $broken ->
    [0] {""}
   *[other] {" "}Lignes écartées : { $broken }.
}
sheet-report-file = { $path } : { $cause }
sheet-report-row = { $path }, ligne { $line } : { $cause }
sheet-not-puzzles = Ce n’est pas un fichier d’énigmes de Lichess : il n’a pas les colonnes FEN, Moves et Rating.
sheet-no-puzzle = Il n’y a aucune énigme sous l’en-tête.
sheet-missing-column = L’en-tête n’a pas de colonne { $column }.
sheet-line-too-long = La ligne { $line } dépasse { $most } ko : aucune énigme n’est aussi longue.
sheet-missing-cell = La cellule { $column } est vide.
sheet-cut-short = Le fichier s’arrête au milieu de cette ligne.
sheet-bad-rating = « { $rating } » n’est pas un classement de { $least } à { $most }.
sheet-bad-move = « { $move } » n’y est pas un coup permis.
sheet-move-count = Une énigme donne le coup de l’adversaire puis la solution : un nombre pair de coups, { $most } au plus.
