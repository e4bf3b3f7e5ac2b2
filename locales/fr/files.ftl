## Opening a file

error-file-too-large = Ce fichier dépasse { $most } Mo : c’est la limite. Coupe-le en plusieurs fichiers.
error-file-too-many-games = Ce fichier a plus de { $most } parties : c’est la limite. Coupe-le en plusieurs fichiers.
error-file-game-too-long = Avec ses variantes, cette partie a plus de { $most } demi-coups. C’est trop pour l’afficher.
error-file-no-such-game = Ce fichier n’a pas de partie qui porte ce numéro.
error-file-cut-short = Le fichier n’est pas arrivé en entier. Réessaie.
error-file-forgotten = Ce fichier n’est plus ouvert. Ouvre-le de nouveau.
error-kept-full = Il n’y a plus de place pour garder une partie. Retires-en d’abord une ancienne.
error-kept-one-game = On ne peut garder qu’une partie à la fois.

files-title = Ouvrir un fichier
files-lead = Apporte une partie (PGN) ou une position (FEN) d’un site d’échecs, d’un club ou d’une feuille de partie.
files-choose = Choisir un fichier
files-or-drop = Tu peux aussi le déposer, ou le coller, sur n’importe quelle page.
files-limits = Jusqu’à { $most } Mo, tel quel ou en .zip, .gz ou .zst. Je lis les lettres de sept langues.
files-mend = Corriger le texte
files-mend-text = Le texte de la partie
files-mend-board = Voir sur l’échiquier
files-search-kept = Cherche un nom, un joueur ou une ouverture
files-text = Ou écris les coups ici
files-text-example = 1. e4 e5 2. Cf3 Cc6
files-read = Lire
files-drop = Dépose ton fichier pour l’ouvrir
files-reading = Lecture…
files-one-at-a-time = Ouvre un seul fichier à la fois.
files-unreadable = Impossible de l’ouvrir. Choisis un fichier, pas un dossier.
files-list-title = Choisis une partie
files-total = { $count ->
        [one] 1 partie
       *[other] { $count } parties
    }
files-search = Cherche un joueur, un tournoi ou une année
files-only-broken = { $count ->
        [one] Montrer seulement la partie que je ne peux pas lire
       *[other] Montrer seulement les { $count } parties que je ne peux pas lire
    }
files-found = { $count ->
        [0] Aucune partie trouvée
        [one] 1 partie trouvée
       *[other] { $count } parties trouvées
    }
files-pages = Pages
files-page = Page
files-of-pages = sur { $count }
files-previous-page = Page précédente
files-next-page = Page suivante
files-another = Ouvrir un autre fichier
files-number = Partie { $number }
files-moves = { $count ->
        [0] aucun coup
        [one] 1 coup
       *[other] { $count } coups
    }
files-fault-line = Ligne { $line } :
files-fault-move = Ligne { $line }, coup { $turn } { $text } :
files-kept = Les parties que j’ai gardées
files-more-kept = Plus de parties
files-remove = Retirer
files-remove-title = Retirer cette partie ?
files-remove-text = Anneau ne gardera plus « { $game } ».

## Stepping through a game

viewer-start = Appuie sur la flèche pour voir le premier coup, ou déplace une pièce pour essayer le tien.
viewer-no-moves = Il n’y a pas encore de coup. Déplace une pièce pour en essayer un.
viewer-text = « { $text } »
viewer-move = { $turn } { $move }
viewer-move-then = { $turn } { $move } —
viewer-pass = { $turn } { $Army } passe son tour.
viewer-other-moves = { $count ->
        [one] Un autre coup a été essayé ici.
       *[other] D’autres coups ont été essayés ici.
    }
viewer-variation-end = La variante s’arrête ici.
viewer-end-won = La partie finit ici. { $name } gagne.
viewer-end-drawn = La partie finit ici. Elle est nulle : personne ne gagne.
viewer-end-unknown = Les coups écrits s’arrêtent ici.
viewer-two-readings = Avec quelles lettres est-elle écrite ?
viewer-letters = Dans cette partie, la lettre veut dire
viewer-letters-choice = { $letters ->
        [nl] Cavalier (néerlandais)
        [pt] Roi (portugais)
       *[other] { $other ->
            [nl] Pion
           *[other] { $letters ->
                [fr] Roi (français)
               *[other] Tour (anglais)
            }
        }
    }
viewer-first = Début de la partie
viewer-last = Dernier coup
viewer-variation = Variante
viewer-branches = Coup suivant
viewer-main-line = La partie
viewer-play-on = Jouer
viewer-play-on-title = Jouer à partir de cette position
viewer-over = Dans cette position, la partie est finie. Recule, puis joue à partir de là.
viewer-keep = Garder cette partie
viewer-kept = Cette partie est gardée. Tu la retrouveras dans « Mes parties ».
viewer-review = Demander au guide
viewer-sheet = Feuille de partie
viewer-edit = Modifier la position
viewer-list = Autres parties du fichier
viewer-tags = À propos de cette partie
viewer-none = Aucune partie n’est ouverte.

viewer-glyph-1 = Un bon coup.
viewer-glyph-2 = Une erreur.
viewer-glyph-3 = Un coup brillant.
viewer-glyph-4 = Une gaffe.
viewer-glyph-5 = Un coup intéressant.
viewer-glyph-6 = Un coup douteux.
viewer-glyph-7 = Le seul coup.
viewer-glyph-10 = La partie est égale.
viewer-glyph-13 = Difficile de dire qui a l’avantage.
viewer-glyph-14 = L’armée d’argent a un petit avantage.
viewer-glyph-15 = L’armée de bronze a un petit avantage.
viewer-glyph-16 = L’armée d’argent a l’avantage.
viewer-glyph-17 = L’armée de bronze a l’avantage.
viewer-glyph-18 = L’armée d’argent est en train de gagner.
viewer-glyph-19 = L’armée de bronze est en train de gagner.

## The score sheet

sheet-title = Feuille de partie
sheet-print = Imprimer
sheet-back = Revenir à la partie
sheet-blank = Une feuille de partie vierge
sheet-event = Tournoi
sheet-site = Lieu
sheet-date = Date
sheet-round = Ronde
sheet-silver = Argent (Blancs)
sheet-bronze = Bronze (Noirs)
sheet-silver-column = Argent
sheet-bronze-column = Bronze
sheet-number = Nº
sheet-result = Résultat
sheet-silver-signature = Signature (argent)
sheet-bronze-signature = Signature (bronze)
sheet-start = Position de départ
sheet-end = Dernière position
sheet-page = Page { $number } sur { $count }

## The position editor

editor-title = Placer les pièces
editor-how = Touche une pièce à côté de l’échiquier, puis la case où la poser. Touche-la encore pour l’enlever.
editor-placing = Touche les cases où tu veux poser { $piece }.
editor-erasing = Touche les pièces que tu veux enlever.
editor-ready = On peut jouer cette position. C’est { $armyTo } de jouer : tu peux changer cela dans « Détails ».
editor-silver-pieces = Pièces d’argent
editor-bronze-pieces = Pièces de bronze
editor-hand = Déplacer les pièces
editor-eraser = Enlever des pièces
editor-undo = Annuler
editor-clear = Vider
editor-reset = Départ
editor-options = Détails
editor-play = Jouer
editor-turn = Qui doit jouer ?
editor-turn-silver = Argent
editor-turn-bronze = Bronze
editor-castling = Roques encore permis
editor-castling-why = Éteins un roque si son roi ou sa tour a déjà bougé.
editor-castling-none = Aucun roque n’est possible : il faut un roi et une tour sur leurs cases de départ.
editor-castling-silver-short = Argent, petit
editor-castling-silver-long = Argent, grand
editor-castling-bronze-short = Bronze, petit
editor-castling-bronze-long = Bronze, grand
editor-en-passant = Un pion vient-il d’avancer de deux cases ?
editor-en-passant-on = Oui, par { $square }
editor-move-number = Numéro du coup
editor-keys = Sur une case, tape R, D, T, F, C ou P pour y poser une pièce : une majuscule pour l’argent, une minuscule pour le bronze. Suppr l’enlève.
editor-letters = rdtfcp
editor-placed = { $piece }, en { $square }
editor-emptied = La case { $square } est vide
editor-fen = La position, en FEN
