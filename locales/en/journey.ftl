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
journey-shire-topic = First moves
journey-old-forest = The Old Forest
journey-old-forest-topic = The whole army
journey-bree = Bree
journey-bree-topic = Capturing and guarding
journey-weathertop = Weathertop
journey-weathertop-topic = Check and mate
journey-trollshaws = The Trollshaws
journey-trollshaws-topic = Special moves and draws
journey-rivendell = Rivendell
journey-rivendell-topic = Finishing a game
journey-caradhras = Caradhras
journey-caradhras-topic = Starting a game
journey-moria = Moria
journey-moria-topic = Forks
journey-lothlorien = Lothlórien
journey-lothlorien-topic = Pins and skewers
