journey-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    } of { $most }
journey-title = The journey
journey-map = Map of the road, from West to East
journey-roads = The three roads
journey-start = Start here
journey-continue = Continue
journey-later = Later
journey-to-map = Map
journey-who = { $name }: change player
journey-stop-done = Done
journey-known = You know this already
journey-scene = The story
journey-game = A game to win
journey-finale = The end of the road
journey-test = The big test
journey-placement = Where do I start?
journey-placement-offer = Can you play already? Take the short test
journey-diploma = My diploma
journey-done = You have walked all three roads!
journey-done-why = Now find someone to play, at home or at a club.
journey-opponents = Choose an opponent
journey-keepsakes = Your keepsakes
journey-keepsake-missing = Still to be won
journey-no-story = The story is told with the figurines. You can choose them in the settings.
journey-unknown = This place is not on the map.
journey-not-a-game = This challenge is played in another way. Open it from the map.

challenge-play = Play
challenge-resume = Go on with the game
challenge-again = Play again
challenge-without = Your opponent plays without:
challenge-win-game = Win the game to go on.
challenge-win-mini-game = Win this little game to go on.
challenge-won = You have won!
challenge-keepsake = { $name } is yours!

exam-road-intro = { $count } questions, all mixed up, with no hint and no clock. Get { $needed } right to earn your diploma.
exam-placement-intro = Show me what you know! I will stop as soon as I have found the right place for you to start.
exam-begin = Begin
exam-question = Question { $number }
exam-question-of = Question { $number } of { $count }
exam-right = Question { $number }: right
exam-wrong = Question { $number }: missed
exam-pass = I don’t know
exam-score = Right answers: { $score } of { $count }.
exam-passed = You have passed! Your diploma is ready.
exam-not-yet = You need { $needed }. Try again whenever you like, with new questions.
exam-revise = To look at again:
exam-again = Try again
exam-placed = Thank you! Your journey starts here: { $land }. You can still visit every other lesson.
exam-no-question = This question is not part of your test any more.

diploma-title = Chess diploma
diploma-score = Test passed: { $score } out of { $count }
diploma-signed = The owl
diploma-print = Print
diploma-not-yet = Pass the big test at the end of this road, and this diploma is yours.

welcome-title = Welcome!
welcome-named = Welcome, { $name }!
welcome-name = Hello! I am the owl, and I will teach you chess. What is your name?
welcome-name-field = Your first name
welcome-next = Next
welcome-voice = Shall I read everything aloud for you?
welcome-voice-yes = Yes, read to me
welcome-voice-no = No, I will read
welcome-played = Have you played chess before?
welcome-beginner = No, teach me!
welcome-player = Yes, I can play

## What each road and land teaches. With the classic set, these are their names.

topic-first = First steps
diploma-first = knows the rules of chess, and can capture, guard and give checkmate.
topic-second = Tactics
diploma-second = can start a game well, find forks, pins and skewers, and mate in two moves.
topic-third = Mastery
diploma-third = can find combinations, defend a hard position and win an ending.

topic-shire = First moves
topic-old-forest = The whole army
topic-bree = Capturing and guarding
topic-weathertop = Check and mate
topic-trollshaws = Special moves and draws
topic-rivendell = Finishing a game
topic-caradhras = Starting a game
topic-moria = Forks
topic-lothlorien = Pins and skewers
topic-anduin = Hidden attacks
topic-rohan = Attacking and defending the king
topic-fangorn = Snares
topic-isengard = Combinations
topic-gondor = Defence
topic-marshes = Endings
topic-mordor = Winning the game
