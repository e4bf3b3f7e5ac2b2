review-open = Review
review-title = Review
review-headline = { $verdict ->
    [inaccuracy] Move { $number }, { $move }: an inaccuracy.
    [mistake] Move { $number }, { $move }: a mistake.
    [blunder] Move { $number }, { $move }: a blunder.
   *[none] Move { $number }, { $move }.
}
review-moments = The moments that mattered
review-done-well = Well done
review-no-moves = This game has no move to review.
review-army-silver = Silver
review-army-bronze = Bronze
review-army-both = Both
error-review-too-soon = The coach reviews a shared game once it is over.
error-review-too-long = The coach reviews games of up to { $most } moves, and this one is longer.

## The page

review-working = I am going through the game, move by move. The graph shows who was winning.
review-you-won = You won this game, well done!
review-found = { $count ->
    [0] I found no real slip here. Well played!
    [1] I found one moment that mattered. Shall we look at it?
   *[other] I found { $count } moments that mattered. Shall we look at them?
}
review-start-position = This is how the game began.
review-not-yet = I have not looked at this move yet. One moment!
review-finished = That is all for this game. Step through its moves, or train with some puzzles!
review-whose = Whose moves?
review-graph = Who was winning
review-graph-value = Move { $number }: { $lead ->
    [silver] silver is ahead
    [bronze] bronze is ahead
   *[even] the game is even
}
review-begin = Let’s look
review-next = Next
review-try = Try again
review-show = Show me
review-hide = Go back
review-back = Review
review-game = The game
review-lesson = The lesson
review-theme = Puzzles like this
review-puzzles = Puzzles
review-verdict-inaccuracy = Inaccuracy
review-verdict-mistake = Mistake
review-verdict-blunder = Blunder

## What trips a player

cause-hanging = Piece left unprotected
cause-exchange = Piece lost in a trade
cause-bad-trade = Bad trade
cause-fork = Fork
cause-pin = Pin
cause-skewer = Skewer
cause-discovered = Discovered attack
cause-missed-capture = Missed capture
cause-missed-mate = Missed checkmate
cause-allowed-mate = Checkmate allowed
cause-stalemate = Stalemate

## In a terminal

review-bars = Each bar shows the chances of the silver army (White) after the move, out of 100.
review-line = It could go on: { $line }
review-better = Better: { $line }
review-null-move = A null move is not judged.
