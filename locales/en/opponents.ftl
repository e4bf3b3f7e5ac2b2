opponents-title = Choose your opponent
opponents-suggested = Just right for you
opponents-play = Play
opponents-options = Army, clock, help…
opponents-all = From the gentlest to the strongest
opponents-step = Step { $step }
opponents-record = Won: { $wins } · Drawn: { $draws } · Lost: { $losses }
opponents-beaten = Beaten!
opponents-about-engine = Your own chess engine.
opponents-practice = A game from a set-up position is practice: it does not change your results.
opponents-scores = Scores about { $percent }% against { $name }.
opponents-blunders-like = Blunders about as often as Lichess players rated { $rating }.
opponents-weakest = Beats random moves, and loses to a careful beginner.
opponents-unmeasured = The whole engine. Its strength against the others has not been measured.
opponents-choose = Opponent
opponents-go-up = { $name } is waiting for you!
opponents-go-down = { $name } would like to practise with you.
opponents-ask-again = Ask again
opponents-next = Captains
opponents-thinking = { $name } is thinking…
opponents-press-enter = Press Enter to ask for its move again.
opponents-try-next = For your next opponent, try: anneau play --opponent { $id }

opponents-unknown = There is no opponent “{ $id }”. The opponents are: { $ids }.
opponents-engine-missing = Your own engine is not here. Start Anneau with --engine to go on: the game is kept.
opponents-engine-option = The engine “{ $name }” has no option “{ $option }”.
opponents-engine-start = The engine “{ $name }” could not be started ({ $cause }).
opponents-engine-silent = The engine “{ $name }” does not answer. The game is kept.
opponents-engine-died = The engine “{ $name }” has stopped. The game is kept.
opponents-engine-illegal = The engine “{ $name }” tried a move that is not allowed ({ $move }). The game is kept.

## Each opponent's name as it stands inside a sentence, and how it plays.
## The title tells it from the figurine of the same name on the board.

opponent-hobbit = Captain Hobbit
opponents-about-hobbit = He has only just learned the moves, and he forgets to look after his pieces.
opponent-goblin = Captain Goblin
opponents-about-goblin = He loves to grab a piece, and does not always see what comes next.
opponent-troll = Captain Troll
opponents-about-troll = He hits hard, but he still leaves pieces unguarded.
opponent-frodo = Captain Frodo
opponents-about-frodo = He knows a few tricks, and still falls for yours.
opponent-orc = Captain Orc
opponents-about-orc = He is careful with his pieces. Try to surprise him!
opponent-boromir = Captain Boromir
opponents-about-boromir = He has played many games, and he spots most gifts.
opponent-uruk-hai = Captain Uruk-hai
opponents-about-uruk-hai = He checks his move before he plays it.
opponent-aragorn = Captain Aragorn
opponents-about-aragorn = He sees short traps coming, and sets his own.
opponent-ringwraith = Captain Ringwraith
opponents-about-ringwraith = It looks several moves ahead, and seldom slips.
opponent-galadriel = Captain Galadriel
opponents-about-galadriel = She sees far, very far.
opponent-saruman = Captain Saruman
opponents-about-saruman = Even a draw against him is something to be proud of.
opponent-gandalf = Captain Gandalf
opponents-about-gandalf = He plays with all of Anneau’s strength.
