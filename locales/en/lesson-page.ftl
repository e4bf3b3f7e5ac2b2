# The lesson page.

lesson-map = The map
lesson-begin = Let’s try!
lesson-next = Next
lesson-retry = Try again
lesson-restart = Start again
lesson-explain = Explain
lesson-hint = Hint
lesson-show = Show me
lesson-exercises = Exercises
lesson-exercise = Exercise { $number }: { $count } out of { $most } stars
lesson-pick-first = First tap your piece, then tap where it goes.
lesson-moves = Moves: { $steps }/{ $best }
lesson-shorter =
    For three stars, do it in { $best ->
        [one] one move.
       *[other] { $best } moves.
    }
lesson-alone = For three stars, do it again all by yourself.
lesson-finished = Lesson finished!
lesson-won = You won { $count } stars out of { $most }.
lesson-following = Next on the road:
lesson-title = Lesson
lesson-back = Back
lesson-skip = Skip
lesson-example-step = Example: step { $step } of { $count }
lesson-onward = On with the journey
lesson-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    } out of { $most }
