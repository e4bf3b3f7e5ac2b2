## Opening a file

error-file-too-large = This file is over { $most } MB, which is the limit. Open a part of it.
error-file-too-many-games = This file has over { $most } games, which is the limit. Open a part of it.
error-file-game-too-long = With its variations, this game has over { $most } half-moves. That is too many to show.
error-file-no-such-game = This file has no game of that number.
error-file-cut-short = The file did not arrive whole. Try again.
error-file-forgotten = This file is no longer open. Open it again.
error-kept-full = There is no room to keep another game. Remove an old one first.
error-kept-one-game = Only one game can be kept at a time.

files-title = Open a file
files-lead = Bring a game (PGN) or a position (FEN) from a chess site, a club or a score sheet.
files-choose = Choose a file
files-or-drop = You can also drop it, or paste it, on any page.
files-limits = Up to { $most } MB, plain or as .zip, .gz or .zst. The letters of seven languages are read.
files-mend = Mend the text
files-mend-text = The text of the game
files-mend-board = See it on the board
files-search-kept = Look for a name, a player or an opening
files-text = Or write the moves here
files-text-example = 1. e4 e5 2. Nf3 Nc6
files-read = Read
files-drop = Drop your file to open it
files-reading = Reading…
files-one-at-a-time = Open one file at a time.
files-unreadable = This can’t be opened. Choose a file, not a folder.
files-list-title = Pick a game
files-total = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
files-search = Look for a player, a tournament or a year
files-only-broken = { $count ->
        [one] Show only the game that I can’t read
       *[other] Show only the { $count } games that I can’t read
    }
files-found = { $count ->
        [0] No game found
        [one] 1 game found
       *[other] { $count } games found
    }
files-pages = Pages
files-page = Page
files-of-pages = of { $count }
files-previous-page = Previous page
files-next-page = Next page
files-another = Open another file
files-number = Game { $number }
files-moves = { $count ->
        [0] no move
        [one] 1 move
       *[other] { $count } moves
    }
files-fault-line = Line { $line }:
files-fault-move = Line { $line }, move { $turn } { $text }:
files-kept = Games that I have kept
files-more-kept = More games
files-remove = Remove
files-remove-title = Remove this game?
files-remove-text = Anneau will no longer keep “{ $game }”.

## Stepping through a game

viewer-start = Press the arrow to see the first move, or move a piece to try your own.
viewer-no-moves = There is no move yet. Move a piece to try one.
viewer-text = “{ $text }”
viewer-move = { $turn } { $move }
viewer-move-then = { $turn } { $move } —
viewer-pass = { $turn } { $Army } skips a turn.
viewer-other-moves = { $count ->
        [one] Another move was tried here.
       *[other] Other moves were tried here.
    }
viewer-variation-end = The variation ends here.
viewer-end-won = The game ends here. { $name } wins.
viewer-end-drawn = The game ends here in a draw: nobody wins.
viewer-end-unknown = The written moves stop here.
viewer-two-readings = Which letters is it written in?
viewer-letters = In this game, the letter means
viewer-letters-choice = { $letters ->
        [nl] Knight (Dutch)
        [pt] King (Portuguese)
       *[other] { $other ->
            [nl] Pawn
           *[other] { $letters ->
                [fr] King (French)
               *[other] Rook (English)
            }
        }
    }
viewer-first = Start of the game
viewer-last = End of the line
viewer-variation = Variation
viewer-branches = Next move
viewer-main-line = Main line
viewer-play-on = Play on
viewer-play-on-title = Play from this position
viewer-over = The game is over in this position. Step back, then play on from there.
viewer-keep = Keep this game
viewer-kept = This game is kept. You will find it in “My games”.
viewer-review = Ask the coach
viewer-sheet = Score sheet
viewer-edit = Change the position
viewer-list = Other games of the file
viewer-tags = About this game
viewer-none = No game is open.

viewer-glyph-1 = A good move.
viewer-glyph-2 = A mistake.
viewer-glyph-3 = A brilliant move.
viewer-glyph-4 = A blunder.
viewer-glyph-5 = An interesting move.
viewer-glyph-6 = A doubtful move.
viewer-glyph-7 = The only move.
viewer-glyph-10 = The game is even.
viewer-glyph-13 = It is hard to say who is ahead.
viewer-glyph-14 = The silver army is a little ahead.
viewer-glyph-15 = The bronze army is a little ahead.
viewer-glyph-16 = The silver army is ahead.
viewer-glyph-17 = The bronze army is ahead.
viewer-glyph-18 = The silver army is winning.
viewer-glyph-19 = The bronze army is winning.

## The score sheet

sheet-title = Score sheet
sheet-print = Print
sheet-back = Back to the game
sheet-blank = A blank score sheet
sheet-event = Event
sheet-site = Place
sheet-date = Date
sheet-round = Round
sheet-silver = Silver (White)
sheet-bronze = Bronze (Black)
sheet-silver-column = Silver
sheet-bronze-column = Bronze
sheet-number = No.
sheet-result = Result
sheet-silver-signature = Silver’s signature
sheet-bronze-signature = Bronze’s signature
sheet-start = Starting position
sheet-end = Last position
sheet-page = Page { $number } of { $count }

## The position editor

editor-title = Set up a board
editor-how = Touch a piece beside the board, then the square to put it on. Touch it again to take it off.
editor-placing = Touch the squares where you want { $piece }.
editor-erasing = Touch the pieces that you want to take off.
editor-ready = This position can be played. { $Army } moves next: you can change that in “Details”.
editor-silver-pieces = Silver pieces
editor-bronze-pieces = Bronze pieces
editor-hand = Move the pieces
editor-eraser = Take pieces off
editor-undo = Undo
editor-clear = Empty
editor-reset = Usual start
editor-options = Details
editor-play = Play
editor-turn = Who moves next?
editor-turn-silver = Silver
editor-turn-bronze = Bronze
editor-castling = Castlings still allowed
editor-castling-why = Turn one off if its king or its rook has already moved.
editor-castling-none = No castling is possible: it needs a king and a rook on their starting squares.
editor-castling-silver-short = Silver, short
editor-castling-silver-long = Silver, long
editor-castling-bronze-short = Bronze, short
editor-castling-bronze-long = Bronze, long
editor-en-passant = Has a pawn just moved two squares?
editor-en-passant-on = Yes, past { $square }
editor-move-number = Move number
editor-keys = On a square, type K, Q, R, B, N or P to put a piece there: a capital for silver, a small letter for bronze. Delete takes it off.
editor-letters = kqrbnp
editor-placed = { $piece }, on { $square }
editor-emptied = { $square } is empty
editor-fen = The position, as a FEN
