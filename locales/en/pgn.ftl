## Files that hold no game

pgn-archive = This file is compressed. Unpack it, then open the .pgn file inside.
pgn-document = This is a word processor’s file or a PDF. Copy its text, or save it as plain text (.txt).
pgn-picture = This is a picture. I can only read moves that are written as text.
pgn-not-text = This file is not text. If it is a chess program’s database, export it from there as PGN.
pgn-no-game = There is no game in this text. A game looks like 1. e4 e5 2. Nf3 Nc6.

## Broken games

pgn-unreadable = I can’t read “{ $text }”. If it is a remark and not a move, put it between {"{"} and {"}"}.
pgn-mixed-letters = { $found ->
        [french] “{ $text }” is in French letters (R D T F C), but the moves before it are in English ones (K Q R B N).
       *[english] “{ $text }” is in English letters (K Q R B N), but the moves before it are in French ones (R D T F C).
    } Write the whole game one way.
pgn-unexpected-letters = { $found ->
        [french] “{ $text }” is in French letters (R D T F C), but I was told to read other ones.
       *[english] “{ $text }” is in English letters (K Q R B N), but I was told to read other ones.
    }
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

pgn-two-readings = This game can be read two ways: R is a rook in English and a king in French. I read it in English.
pgn-number-jump = Move { $expected } is numbered { $found }. Some moves may be missing.
pgn-two-results = The tag says { $tag }, but the moves end with { $written }. I kept the tag’s result.

## In a terminal

pgn-report-file = { $path }: { $cause }
pgn-report-game = { $path }:{ $line }: game { $game }: { $cause }
pgn-report-move = { $path }:{ $line }: game { $game }, move { $turn } { $text }: { $cause }
pgn-report-warning = { $path }:{ $line }: game { $game }: warning: { $cause }
pgn-settle-letters = Choose with --input-notation en or --input-notation fr.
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
