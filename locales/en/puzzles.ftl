puzzle-your-army = You play { $army }.
puzzle-go-on = Right! Keep going.
puzzle-goal-mate = { $count ->
    [1] Give checkmate in one move.
   *[other] Give checkmate in { $count } moves.
}
puzzle-goal-material = Find the move that wins something.
puzzle-goal-best = Find the best move.
puzzle-right = That is the move!
puzzle-solved = Solved! Well done.
puzzle-solved-by = { $motif ->
    [hanging] You saw the piece that nobody protected.
    [fork] That was a fork.
    [pin] You made use of a pin.
    [skewer] That was a skewer.
    [discovered] That was a discovered attack.
   *[exchange] You take more than you give.
}
error-no-such-puzzle = This puzzle cannot be found.

## The page

puzzle-title = Puzzles
puzzle-from-your-game = This one comes from one of your games.
puzzle-looking = I am looking for a puzzle for you.
puzzle-played = The other army plays { $move }.
puzzle-level-up = You reach level { $level }!
puzzle-level = Level { $level }
puzzle-count = { $count } solved first time
puzzle-due = { $count ->
    [1] One of your mistakes is waiting
   *[other] { $count } of your mistakes are waiting
}
puzzle-none-due = No mistake of yours is waiting, so here is a puzzle.
puzzle-next = Next puzzle
puzzle-skip = Skip
puzzle-again = Try again
puzzle-choose = Themes
puzzle-choose-title = What shall we train?
puzzle-theme-any = A bit of everything
puzzle-theme-mistakes = My own mistakes
puzzle-theme-mateIn1 = Mate in one
puzzle-theme-mateIn2 = Mate in two
puzzle-theme-mate = Longer mates
puzzle-theme-hangingPiece = Unprotected pieces
puzzle-theme-fork = Forks
puzzle-theme-pin = Pins
puzzle-theme-skewer = Skewers
puzzle-theme-discoveredAttack = Discovered attacks
puzzle-theme-material = Winning captures
puzzle-theme-bestMove = The best move

## Importing

sheet-summary = { $taken ->
    [one] Took 1 puzzle.
   *[other] Took { $taken } puzzles.
}{ $known ->
    [0] {""}
   *[other] {" "}Already there: { $known }.
}{ $broken ->
    [0] {""}
   *[other] {" "}Lines left out: { $broken }.
}
sheet-report-file = { $path }: { $cause }
sheet-report-row = { $path }, line { $line }: { $cause }
sheet-not-puzzles = This is not a Lichess puzzle file: it has no columns FEN, Moves and Rating.
sheet-no-puzzle = There is no puzzle under the header.
sheet-missing-column = The header has no column { $column }.
sheet-line-too-long = Line { $line } is longer than { $most } KB, which no puzzle is.
sheet-missing-cell = The cell { $column } is empty.
sheet-cut-short = The file stops in the middle of this line.
sheet-bad-rating = “{ $rating }” is not a rating from { $least } to { $most }.
sheet-bad-move = “{ $move }” is not a legal move there.
sheet-move-count = A puzzle has the opponent’s move and then the solution: an even number of moves, { $most } at most.
