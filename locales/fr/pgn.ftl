## Files that hold no game

pgn-archive = Ce fichier est compressé deux fois, ou d’une façon que je ne sais pas ouvrir. Décompresse-le, puis ouvre le fichier .pgn qu’il contient.
pgn-document = C’est un fichier de traitement de texte ou un PDF. Copie son texte, ou enregistre-le en texte brut (.txt).
pgn-picture = C’est une image. Je ne sais lire que les coups écrits dans un texte.
pgn-not-text = Je n’arrive pas à lire ce fichier comme un texte. Si c’est la base d’un logiciel d’échecs, exporte-la en PGN depuis ce logiciel. Si c’est un texte, enregistre-le de nouveau en UTF-8.
pgn-no-game = Il n’y a aucune partie dans ce texte. Une partie ressemble à 1. e4 e5 2. Cf3 Cc6.

## Compressed files

unpack-damaged = Le fichier compressé est abîmé ou incomplet. Télécharge-le de nouveau.
unpack-other-format = Je sais ouvrir les .zip, les .gz et les .zst, mais pas ce genre de fichier compressé. Décompresse-le, puis ouvre le fichier .{ $extension } qu’il contient.
unpack-nothing-inside = Il n’y a aucun fichier .{ $extension } dans ce zip.
unpack-zip-locked = Ce zip a un mot de passe, ou une compression rare. Décompresse-le, puis ouvre le fichier .{ $extension } qu’il contient.
unpack-zip-too-large = Ce zip dépasse la limite de { $most } Mo. Décompresse-le, puis ouvre le fichier .{ $extension } qu’il contient.
unpack-document = { $extension ->
        [csv] C’est un classeur. Enregistre-le en CSV, puis importe le résultat.
       *[other] C’est un fichier de traitement de texte ou de tableur. Copie son texte, ou enregistre-le en texte brut (.txt).
    }

## Broken games

pgn-unreadable = Je n’arrive pas à lire « { $text } ». Si c’est une remarque et non un coup, mets-la entre {"{"} et {"}"}.
pgn-mixed-letters = « { $text } » est en { $letters ->
        [fr] lettres françaises (R D T F C)
        [es] lettres espagnoles ou italiennes (R D T A C)
        [pt] lettres portugaises (R D T B C)
        [de] lettres allemandes (K D T L S)
        [nl] lettres néerlandaises (K D T L P)
       *[en] lettres anglaises (K Q R B N)
    }, mais le reste de la partie est en { $rest ->
        [fr] lettres françaises (R D T F C)
        [es] lettres espagnoles ou italiennes (R D T A C)
        [pt] lettres portugaises (R D T B C)
        [de] lettres allemandes (K D T L S)
        [nl] lettres néerlandaises (K D T L P)
       *[en] lettres anglaises (K Q R B N)
    }. Écris toute la partie de la même façon.
pgn-unexpected-letters = « { $text } » est en { $letters ->
        [fr] lettres françaises (R D T F C)
        [es] lettres espagnoles ou italiennes (R D T A C)
        [pt] lettres portugaises (R D T B C)
        [de] lettres allemandes (K D T L S)
        [nl] lettres néerlandaises (K D T L P)
       *[en] lettres anglaises (K Q R B N)
    }, mais on m’a demandé d’en lire d’autres.
pgn-missing-move = Il manque peut-être le coup { $number } { $armyOf }.
pgn-r-as-rook = En anglais, R est une tour.
pgn-r-as-king = En français, R est le roi.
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

pgn-two-readings = Cette partie peut se lire de deux façons : { $other ->
        [nl] P est un pion dans la plupart des langues et un cavalier en néerlandais.
        [pt] R est une tour en anglais et un roi en portugais.
       *[fr] R est une tour en anglais et un roi en français.
    }
pgn-read-in = Je l’ai lue en { $letters ->
        [fr] lettres françaises (R D T F C)
        [es] lettres espagnoles ou italiennes (R D T A C)
        [pt] lettres portugaises (R D T B C)
        [de] lettres allemandes (K D T L S)
        [nl] lettres néerlandaises (K D T L P)
       *[en] lettres anglaises (K Q R B N)
    }.
pgn-slip = Une variante s’arrête à { $turn } { $text }, que je ne peux pas jouer. J’ai gardé la suite en commentaire.
pgn-board-disagrees = Le résultat annonce { $written }, mais { $status ->
        [checkmate] le dernier coup fait échec et mat
        [stalemate] le dernier coup fait pat
       *[other] aucune armée n’a de quoi faire mat
    }, ce qui donne { $board }. J’ai gardé { $written }.
pgn-number-jump = Le coup { $expected } porte le numéro { $found }. Il manque peut-être des coups.
pgn-moves-in-comment = Un point-virgule ouvre un commentaire : les coups qui le suivent ne comptent pas. Enlève-le s’ils ont bien été joués.
pgn-unread-result = Je ne comprends pas le résultat « { $text } ». Écris 1-0, 0-1 ou 1/2-1/2.
pgn-two-results = L’en-tête annonce { $tag }, mais les coups finissent par { $written }. J’ai gardé le résultat de l’en-tête.

## In a terminal

pgn-report-file = { $path } : { $cause }
pgn-report-game = { $path }:{ $line } : partie { $game } : { $cause }
pgn-report-move = { $path }:{ $line } : partie { $game }, coup { $turn } { $text } : { $cause }
pgn-report-warning = { $path }:{ $line } : partie { $game } : attention : { $cause }
pgn-settle-letters = Choisis avec --input-notation { $first } ou --input-notation { $second }.
pgn-name-letters = Pour la lire, ajoute --input-notation { $letters }.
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
