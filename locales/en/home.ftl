home-motto = Chess, from West to East
home-hello = Hello, { $name }!
home-play = Play together
home-play-detail = Two players on this screen
home-continue = Go on with the game
home-doors = Things to do
home-journey = Learn
home-journey-detail = The map of lessons
home-opponents = Play alone
home-opponents-detail = Against the computer
home-puzzles = Puzzles
home-puzzles-detail = Find the best move
home-more = Parents, club and more
home-room-family = For the family
home-room-playing = Other ways to play
home-room-club = For the club
home-parent = For parents
home-parent-detail = Skills, and what is still hard
home-players = Players
home-players-detail = Change player, save a copy
home-games = My games
home-games-detail = Replay, review or print them
home-rules = The rules
home-rules-detail = Each with a board to try
home-armies = The armies
home-armies-detail = Who is who on the board
home-friend = Play a friend
home-friend-detail = With your names, or a clock
home-devices = Play on two devices
home-devices-detail = Invite someone, or type a code
home-open = Open a file
home-open-detail = A PGN file or a score sheet
home-editor = Set up a board
home-editor-detail = Any position, to play or to study
home-worksheet = Print puzzles
home-worksheet-detail = Twelve to a page, the answers apart
home-import = Add puzzles
home-import-detail = From a Lichess file

## The day’s card

today-title = Today
today-length = About 10 minutes
today-finished = All done
today-finished-word = Well done! There will be more tomorrow.
today-welcome = Welcome!
today-welcome-word = I will teach you chess, from your very first move. Are you coming?
today-go-welcome = Start here
today-go-fresh = Let’s go
today-go-begun = Keep going
today-go-finished = A little more
today-done = Done
today-progress = { $done } done out of { $total }
today-mistakes = From your games
today-mistakes-title = { $count ->
    [one] A move to put right
   *[other] { $count } moves to put right
}
today-lesson = { $when ->
    [extra] Then a new lesson
   *[now] New lesson
}
today-revision = Do you remember?
today-puzzles = { $count } puzzles
today-captain = { $when ->
    [extra] A game, if you have time
   *[now] A game to play
}
today-finale = The story
today-finale-title = The end of the road
today-test = A test
today-test-title = Show what you know

## Skills

skill-mixed = A bit of everything
skill-moves = Moving the pieces
skill-rules = The rules
skill-capturing = Capturing
skill-guarding = Keeping pieces safe
skill-mating = Checkmates
skill-defending = Defending
skill-opening = The opening
skill-forks = Forks
skill-pins = Pins and skewers
skill-discoveries = Discovered attacks
skill-combinations = Combinations
skill-pawn-endings = Pawn endings
skill-endings = Other endings
skill-plans = Plans
