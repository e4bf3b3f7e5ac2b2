## Files that hold no game

pgn-archive = This file is compressed twice, or in a way that I can’t open. Unpack it, then open the .pgn file inside.
pgn-document = This is a word processor’s file or a PDF. Copy its text, or save it as plain text (.txt).
pgn-picture = This is a picture. I can only read moves that are written as text.
pgn-not-text = I can’t read this file as text. If it is a chess program’s database, export it from there as PGN. If it is text, save it again as UTF-8.
pgn-no-game = There is no game in this text. A game looks like 1. e4 e5 2. Nf3 Nc6.

## Compressed files

unpack-damaged = The compressed file is damaged or cut short. Download it again.
unpack-other-format = I can open .zip, .gz and .zst, but not this kind of compressed file. Unpack it, then open the .{ $extension } file inside.
unpack-nothing-inside = There is no .{ $extension } file in this zip.
unpack-zip-locked = This zip has a password, or is packed in a rare way. Unpack it, then open the .{ $extension } file inside.
unpack-zip-too-large = This zip is over { $most } MB, which is the limit. Unpack it, then open the .{ $extension } file inside.
unpack-document = { $extension ->
        [csv] This is a workbook. Save it as CSV, and import that.
       *[other] This is a word processor’s or a spreadsheet’s file. Copy its text, or save it as plain text (.txt).
    }

## Broken games

pgn-unreadable = I can’t read “{ $text }”. If it is a remark and not a move, put it between {"{"} and {"}"}.
pgn-mixed-letters = “{ $text }” is in { $letters ->
        [fr] French letters (R D T F C)
        [es] Spanish or Italian letters (R D T A C)
        [pt] Portuguese letters (R D T B C)
        [de] German letters (K D T L S)
        [nl] Dutch letters (K D T L P)
       *[en] English letters (K Q R B N)
    }, but the rest of the game is in { $rest ->
        [fr] French letters (R D T F C)
        [es] Spanish or Italian letters (R D T A C)
        [pt] Portuguese letters (R D T B C)
        [de] German letters (K D T L S)
        [nl] Dutch letters (K D T L P)
       *[en] English letters (K Q R B N)
    }. Write the whole game one way.
pgn-unexpected-letters = “{ $text }” is in { $letters ->
        [fr] French letters (R D T F C)
        [es] Spanish or Italian letters (R D T A C)
        [pt] Portuguese letters (R D T B C)
        [de] German letters (K D T L S)
        [nl] Dutch letters (K D T L P)
       *[en] English letters (K Q R B N)
    }, but I was told to read other ones.
pgn-missing-move = Move { $number } { $armyOf } seems to be missing.
pgn-r-as-rook = In English, R is a rook.
pgn-r-as-king = In French, R is the king.
pgn-pawn-or-piece = This game mixes capitals and small letters, so “{ $text }” could be a pawn’s move or a piece’s. Give pieces a capital and pawns a small letter, all through the game.
pgn-null-move-in-check = The game skips a turn here, but a king in check must be saved at once.
pgn-move-after-result = The moves go on after the result. Put the result after the last move.
pgn-missing-beginning = These moves do not start at move 1. Add the first moves, or the position as a FEN tag.
pgn-bad-tag = I can’t read the tag “{ $text }”. A tag looks like [White "Léa"].
pgn-variant = This is a game of “{ $text }”, a variant that Anneau does not play.
pgn-unclosed-comment = A comment opens here with {"{"} and never closes. Add {"}"} at its end.
pgn-unclosed-variation = A variation opens here with ( and never closes. Add ) at its end.
pgn-variation-of-nothing = A variation opens here before any move. It belongs after the move that it replaces.
pgn-too-long = This game’s text is over { $most } MB, which is the limit. Look for a comment or a tag that never closes.
pgn-too-many-moves = This game has over { $most } moves with its variations, which is the limit.
pgn-too-deep = Variations are over { $most } deep here, which is the limit.
pgn-too-many-tags = This game has over { $most } tags, which is the limit.

## Doubts

pgn-two-readings = This game can be read two ways: { $other ->
        [nl] P is a pawn in most languages and a knight in Dutch.
        [pt] R is a rook in English and a king in Portuguese.
       *[fr] R is a rook in English and a king in French.
    }
pgn-read-in = I read it in { $letters ->
        [fr] French letters (R D T F C)
        [es] Spanish or Italian letters (R D T A C)
        [pt] Portuguese letters (R D T B C)
        [de] German letters (K D T L S)
        [nl] Dutch letters (K D T L P)
       *[en] English letters (K Q R B N)
    }.
pgn-slip = A variation stops at { $turn } { $text }, which I can’t play. I kept the rest of it as a comment.
pgn-board-disagrees = The result says { $written }, but { $status ->
        [checkmate] the last move is checkmate
        [stalemate] the last move is stalemate
       *[other] neither army has enough left to mate
    }, which makes { $board }. I kept { $written }.
pgn-number-jump = Move { $expected } is numbered { $found }. Some moves may be missing.
pgn-moves-in-comment = A semicolon opens a comment, so the moves after it are not played. Remove it if they are part of the game.
pgn-unread-result = I don’t understand the result “{ $text }”. Write 1-0, 0-1 or 1/2-1/2.
pgn-two-results = The tag says { $tag }, but the moves end with { $written }. I kept the tag’s result.

## In a terminal

pgn-report-file = { $path }: { $cause }
pgn-report-game = { $path }:{ $line }: game { $game }: { $cause }
pgn-report-move = { $path }:{ $line }: game { $game }, move { $turn } { $text }: { $cause }
pgn-report-warning = { $path }:{ $line }: game { $game }: warning: { $cause }
pgn-settle-letters = Choose with --input-notation { $first } or --input-notation { $second }.
pgn-name-letters = To read it, give --input-notation { $letters }.
pgn-summary = { $path }: { $games ->
        [one] 1 game read
       *[other] { $games } games read
    }, { $plies ->
        [one] 1 half-move
       *[other] { $plies } half-moves
    }, { $broken ->
        [0] no broken game
        [one] 1 broken game
       *[other] { $broken } broken games
    }.
