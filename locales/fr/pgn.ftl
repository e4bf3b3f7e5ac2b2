## Files that hold no game

pgn-archive = Ce fichier est compressé. Décompresse-le, puis ouvre le fichier .pgn qu’il contient.
pgn-document = C’est un fichier de traitement de texte ou un PDF. Copie son texte, ou enregistre-le en texte brut (.txt).
pgn-picture = C’est une image. Je ne sais lire que les coups écrits dans un texte.
pgn-not-text = Ce fichier n’est pas un texte. Si c’est la base d’un logiciel d’échecs, exporte-la en PGN depuis ce logiciel.
pgn-no-game = Il n’y a aucune partie dans ce texte. Une partie ressemble à 1. e4 e5 2. Cf3 Cc6.

## Broken games

pgn-unreadable = Je n’arrive pas à lire « { $text } ». Si c’est une remarque et non un coup, mets-la entre {"{"} et {"}"}.
pgn-mixed-letters = { $found ->
        [french] « { $text } » est en lettres françaises (R D T F C), mais les coups d’avant sont en lettres anglaises (K Q R B N).
       *[english] « { $text } » est en lettres anglaises (K Q R B N), mais les coups d’avant sont en lettres françaises (R D T F C).
    } Écris toute la partie de la même façon.
pgn-unexpected-letters = { $found ->
        [french] « { $text } » est en lettres françaises (R D T F C), mais on m’a demandé d’en lire d’autres.
       *[english] « { $text } » est en lettres anglaises (K Q R B N), mais on m’a demandé d’en lire d’autres.
    }
pgn-pawn-or-piece = Cette partie mélange majuscules et minuscules : « { $text } » peut être un coup de pion ou un coup de pièce. Mets une majuscule aux pièces et une minuscule aux pions, dans toute la partie.
pgn-null-move-in-check = La partie saute un tour ici, mais un roi en échec doit être sauvé tout de suite.
pgn-move-after-result = Les coups continuent après le résultat. Mets le résultat après le dernier coup.
pgn-missing-beginning = Ces coups ne commencent pas au coup 1. Ajoute les premiers coups, ou la position dans un en-tête FEN.
pgn-bad-tag = Je n’arrive pas à lire l’en-tête « { $text } ». Un en-tête ressemble à [White "Léa"].
pgn-variant = C’est une partie de « { $text } », une variante des échecs à laquelle Anneau ne joue pas.
pgn-unclosed-comment = Un commentaire s’ouvre ici avec {"{"} et ne se ferme jamais. Ajoute {"}"} à sa fin.
pgn-unclosed-variation = Une variante s’ouvre ici avec ( et ne se ferme jamais. Ajoute ) à sa fin.
pgn-variation-of-nothing = Une variante s’ouvre ici avant tout coup. Sa place est après le coup qu’elle remplace.
pgn-too-long = Le texte de cette partie dépasse la limite de { $most } Mo. Cherche un commentaire ou un en-tête qui ne se ferme jamais.
pgn-too-many-moves = Avec ses variantes, cette partie dépasse la limite de { $most } coups.
pgn-too-deep = Ici, les variantes s’emboîtent au-delà de la limite de { $most } niveaux.
pgn-too-many-tags = Cette partie dépasse la limite de { $most } en-têtes.

## Doubts

pgn-two-readings = Cette partie peut se lire de deux façons : R est une tour en anglais et un roi en français. Je l’ai lue en anglais.
pgn-number-jump = Le coup { $expected } porte le numéro { $found }. Il manque peut-être des coups.
pgn-two-results = L’en-tête annonce { $tag }, mais les coups finissent par { $written }. J’ai gardé le résultat de l’en-tête.

## In a terminal

pgn-report-file = { $path } : { $cause }
pgn-report-game = { $path }:{ $line } : partie { $game } : { $cause }
pgn-report-move = { $path }:{ $line } : partie { $game }, coup { $turn } { $text } : { $cause }
pgn-report-warning = { $path }:{ $line } : partie { $game } : attention : { $cause }
pgn-settle-letters = Choisis avec --input-notation en ou --input-notation fr.
pgn-summary = { $path } : { $games ->
        [one] { $games } partie lue
       *[other] { $games } parties lues
    }, { $plies ->
        [one] { $plies } demi-coup
       *[other] { $plies } demi-coups
    }, { $broken ->
        [0] aucune partie abîmée
        [one] 1 partie abîmée
       *[other] { $broken } parties abîmées
    }.
