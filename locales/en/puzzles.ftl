puzzle-your-army = You play { $army }.
puzzle-go-on = Right! Keep going.
puzzle-goal-mate = { $count ->
    [1] Give checkmate in one move.
   *[other] Give checkmate in { $count } moves.
}
puzzle-goal-material = Find the move that wins something.
puzzle-goal-best = Find the best move.
puzzle-goal-win = Find the way to win.
puzzle-goal-draw = You are in trouble. Save the game with a draw!
puzzle-goal-defend = Careful! Only one move keeps you safe.
puzzle-goal-stop-mate = Careful! Checkmate is coming. Find the best way to stop it.
puzzle-hint-stalemate = Your king has no move. What if nothing else of yours could move either?
puzzle-hint-perpetual = Look for checks that never end.
puzzle-hint-square = Picture the pawn’s square. Can the king step into it?
puzzle-hint-opposition = Put the two kings face to face.
puzzle-right = That is the move!
puzzle-solved = Solved! Well done.
puzzle-solved-by = { $theme ->
    [hangingPiece] You saw the piece that nobody protected.
   *[material] You take more than you give.
    [combination] One move after another, you won material.
    [equality] That holds the draw.
    [promotion] Your pawn went all the way.
    [defendMate] You stopped the checkmate.
    [defensiveMove] You found the best defence.
    [fork] That was a fork.
    [pin] You made use of a pin.
    [skewer] That was a skewer.
    [discoveredAttack] That was a discovered attack.
    [capturingDefender] You took the guard first.
    [backRankMate] That was a back-rank mate.
    [attackingF2F7] You struck at the weak square beside the king.
    [pinAttack] You attacked a piece that was pinned.
    [trappedPiece] That piece had nowhere safe to go.
    [deflection] You drew the guard away.
    [attraction] Your gift lured a piece onto a bad square.
    [overload] One guard could not do two jobs at once.
    [intermezzo] That was an in-between move.
    [doubleCheck] Two pieces gave check at once.
    [xRayAttack] Your piece worked right through another: an X-ray.
    [smotheredMate] That was a smothered mate.
    [arabianMate] That was the Arabian mate.
    [anastasiaMate] That was Anastasia’s mate.
    [perpetualCheck] Your checks need never stop, so it is a draw.
    [stalemate] If that piece is taken, you are stalemated: a draw.
    [pawnEndgame] In a pawn ending, every move counts.
    [pawnSquare] A king catches a pawn only from inside its square.
    [opposition] Your king took the opposition.
    [queenEndgame] You played that queen ending just right.
    [rookEndgame] You played that rook ending just right.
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
puzzle-last-passed = That was your last mistake for now, so here is a puzzle.
puzzle-no-more-mistakes = No other mistake of yours is waiting.
puzzle-first-lesson = Your puzzles begin after the lesson “{ $lesson }”.
puzzle-to-lessons = My next lesson
puzzle-anyway = I can play: give me a puzzle
puzzle-later = Themes not learnt yet
puzzle-finished = Finished!
puzzle-theme-all = Every theme
puzzle-next = Next puzzle
puzzle-study = What if?
puzzle-skip = Skip
puzzle-again = Try again
puzzle-choose = Themes
puzzle-choose-title = What shall we train?
puzzle-theme-any = A bit of everything
puzzle-theme-mistakes = My own mistakes
puzzle-theme-hangingPiece = Unprotected pieces
puzzle-theme-material = Winning captures
puzzle-theme-mateIn1 = Mate in one
puzzle-theme-mateIn2 = Mate in two
puzzle-theme-mate = Longer mates
puzzle-theme-combination = Combinations
puzzle-theme-equality = Saving a draw
puzzle-theme-promotion = Promotion
puzzle-theme-defendMate = Stopping a mate
puzzle-theme-defensiveMove = Meeting a threat
puzzle-theme-fork = Forks
puzzle-theme-pin = Pins
puzzle-theme-skewer = Skewers
puzzle-theme-discoveredAttack = Discovered attacks
puzzle-theme-capturingDefender = Removing the guard
puzzle-theme-backRankMate = Back-rank mates
puzzle-theme-attackingF2F7 = The weak square by the king
puzzle-theme-pinAttack = Attacking a pinned piece
puzzle-theme-trappedPiece = Trapped pieces
puzzle-theme-deflection = Deflection
puzzle-theme-attraction = Luring
puzzle-theme-overload = Overloaded guards
puzzle-theme-intermezzo = In-between moves
puzzle-theme-doubleCheck = Double check
puzzle-theme-xRayAttack = X-rays
puzzle-theme-smotheredMate = Smothered mates
puzzle-theme-arabianMate = Arabian mates
puzzle-theme-anastasiaMate = Anastasia’s mate
puzzle-theme-perpetualCheck = Perpetual check
puzzle-theme-stalemate = Stalemate tricks
puzzle-theme-pawnEndgame = Pawn endings
puzzle-theme-pawnSquare = The pawn’s square
puzzle-theme-opposition = The opposition
puzzle-theme-queenEndgame = Queen endings
puzzle-theme-rookEndgame = Rook endings
puzzle-theme-bestMove = The best move

## The climb, the printed sheet and the page that imports

climb-title = The climb
climb-rules = The puzzles get harder and harder. You have three hearts, and each miss costs one. How high can you climb?
climb-untaught = You have had no lesson on puzzles yet, so this climb has every theme.
climb-untimed = With no clock
climb-timed = In three minutes
climb-best = { $best ->
    [0] No score yet
   *[other] Your best: { $best }
}
climb-result = { $count ->
    [one] puzzle solved
   *[other] puzzles solved
}
climb-record = That is your best score. Well done!
climb-again = That is the end of this climb. Shall we go again?
climb-missed = That was not the move. It costs one heart.
climb-give-up = Skip, for one heart
climb-stop = Stop here
climb-time-up = Time is up!
climb-end = See my score
climb-score = Score: { $score }
climb-lives = Hearts left: { $count }
worksheet-theme = Theme
worksheet-level = Level
worksheet-other = Other puzzles
worksheet-print = Print
worksheet-name = Name: ______________________
worksheet-answers = Answers
worksheet-turn-silver = White to move.
worksheet-turn-bronze = Black to move.
import-how = Lichess gives its puzzles away at database.lichess.org. Choose that file, compressed or not, or a spreadsheet saved as CSV with the columns FEN, Moves and Rating. Its puzzles join those of every player here.
import-choose = Choose a file
import-busy = Reading the file…
import-partial = The file is very long, so only its start was read.
import-fault = Line { $line }: { $cause }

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
