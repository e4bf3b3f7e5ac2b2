journey-title = The journey
journey-map = Map of the lessons, from West to East
journey-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    } out of { $most }
journey-lesson-of = Lesson { $number } of { $count }
journey-start = Start here
journey-continue = Continue
journey-first-game = Your first game
journey-first-game-why = You know the rules! Try them in a real game. Captain Hobbit will lead the bronze army.
journey-last-game = Win a game
journey-last-game-why = This is the end of the road. One last task: win a game against Captain Hobbit!
journey-play = Play Captain Hobbit
journey-game-help = If you don’t know what to play, press Hint.
journey-done = You can play chess!
journey-done-why = Every lesson is finished, and you have won a game.
journey-opponents = Next opponent
journey-stop-done = Done
journey-back = Lessons
journey-who = { $name }: change player

journey-shire = The Shire
journey-shire-topic = Getting ready
journey-bree = Bree
journey-bree-topic = How the pieces move
journey-rivendell = Rivendell
journey-rivendell-topic = Capturing and guarding
journey-moria = Moria
journey-moria-topic = Hunting the king
journey-lorien = Lothlórien
journey-lorien-topic = Special moves
journey-rohan = Rohan
journey-rohan-topic = When a game is drawn
journey-gondor = Gondor
journey-gondor-topic = Clever tricks
journey-mordor = Mordor
journey-mordor-topic = Finishing, and starting

## The lesson page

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
lesson-skip-game = Next lesson
