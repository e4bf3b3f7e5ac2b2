## The analysis board

error-study-changed = This game has changed on another page. Here it is as it stands: try again.
error-study-date = I can’t be sure which day that is. Check it, and write the year, the month, then the day: 2026.12.31.
error-study-being-played = This game is still being played. You can study it once it is over.

study-board = Analysis board
study-engine = Engine
study-lines = The engine’s lines
study-thinking = Thinking…
study-depth = Depth { $depth }
study-no-lines = There is no move to play.
study-bar = The chances { $armyOf }: { $percent } out of 100
study-why = Why?
study-threat = Show the threat
study-other-turn = It is { $army }’s turn.
study-being-played = This game is still being played. You can try other moves once it is over.
study-broken = This game’s text has a fault. Mend it, and then you can try other moves.
study-accuracy = Accuracy { $percent }%
study-moments = Moments
study-menu-move = This move
study-menu-board = The board
study-menu-game = The game
study-promote = Promote this line
study-delete = Delete from here
study-undo = Undo
study-projector = Full screen
study-projector-stop = Leave full screen
study-picture = Save a picture
study-copy-fen = Copy FEN
study-copy-pgn = Copy PGN
study-copied-fen = The position is copied, as a FEN.
study-copied-pgn = The game is copied, as PGN.
study-not-copied = This browser does not let me copy. Download the game instead.

## The owl on a position

study-threat-is = The threat is { $move }.
study-threat-none = I see no real threat. If { $army } could play again, it would choose { $move }.
study-threat-check = { $King } is in check: that is the threat.
study-better = { $move } was better.
study-lead = { $lead ->
    [winning] { $Army } is winning.
    [ahead] { $Army } stands better.
    [slight] { $Army } stands a little better.
   *[even] The game is even.
}
study-term = { $term ->
    [material] { $Army } has more material.
    [placement] The pieces { $armyOf } are on better squares.
    [mobility] The pieces { $armyOf } have more squares to go to.
    [activity] The pieces { $armyOf } are more active.
    [structure] The pawns { $armyOf } are sounder.
    [passed] Passed pawns favour { $army }.
    [king] The king { $armyOf } is safer.
    [threats] { $Army } has more threats.
    [space] { $Army } has more room.
   *[endgame] This kind of ending is better for { $army } than it looks.
}

## Notes

study-note = Comment
study-comment = Your comment
study-glyphs = Signs
study-done = Done
study-name = Name of this game
study-date = Date (year.month.day)
study-no-result = Not over
study-draw = Draw arrows
study-draw-how = For an arrow, touch two squares. To mark a square, touch it twice. Do the same again to rub it out.
study-draw-head = From { $from }: touch where the arrow goes, or { $from } again to mark it.
study-drew-arrow = An arrow goes from { $from } to { $to }.
study-drew-mark = { $from } is marked.
study-rubbed-out = Rubbed out.
study-ink-good = Good
study-ink-danger = Danger
study-ink-hint = Idea
study-ink-info = Look

## Openings

openings-title = Openings
openings-lead = The first moves of a game have names. Look at one, or play from it.
openings-named = Opening: { $name } ({ $eco }).
openings-left = Here the game leaves the openings that I know.
openings-mine = My results
openings-results = With { $army }: { $won } won, { $drawn } drawn, { $lost } lost
openings-all = Choose an opening
openings-search = Look for a name or a code
openings-found = { $count ->
    [0] No opening found
    [one] 1 opening found
   *[other] { $shown } shown of { $count } found
}
openings-play = Play: { $name }
openings-credit = The names come from Lichess’s list (CC0).
