## The club

club-title = Family, classes and tournaments
home-club = Classes and tournaments
home-club-detail = Cards, homework and pairings
home-card = I have a card
home-card-detail = Open your player on this device
home-together = Who is here?
home-together-detail = Ask someone for a game
club-family = The family
club-nameless = No name
club-pupils = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
club-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
club-back = Back
club-print = Print
club-save = Save
club-new-class = A new class
club-class-name = Name of the class
club-make-class = Make the class
club-names = Pupils, one a line
club-names-detail = Type their names, or paste them from a spreadsheet.
club-teachers = Teachers
club-teachers-detail = A teacher gets a card, and sees only their own classes.
club-teacher-name = Name of the teacher
club-name-teacher = Add a teacher
club-guests = Guests
club-guests-detail = They came with no card. You can take one into the family or a class, with all that they did.
club-try-right = Right: { $answer } · { $day }
club-try-hint = Asked for a hint · { $day }
club-try-wrong = Tried { $answer } · { $day }
club-fen = The position, as FEN
club-in-editor = Set it up in the editor
club-note = Your question, if you wish
club-own-words = { $text }

## Cards

cards-title = Cards
cards-once = Print these cards or hand them out now. Anneau keeps no copy of their codes, but can make new ones.
cards-none = There is no new card to show. A class’s page makes new ones.
cards-not-shared = Other devices cannot reach Anneau yet, so these cards have no QR code. Their codes will work once you turn sharing on.
cards-done = Done
cards-how = Scan the square, or open this address and type your code.
cards-how-code = Open Anneau, tap “I have a card” and type your code.
card-title = Your card
card-code = The letters on your card
card-open = Open my player
card-replaces-adult = This device would then open only that player, and no longer the adult’s pages.
card-yours = Your card opens only your own player. An adult can change your name, or add a player.
card-another = Use another card
card-leave = Sign out of this device

## A class

class-show = Show
class-progress = Progress
class-homework = Homework
class-ask = Ask the class
class-tournaments = Tournaments
class-manage = Pupils and cards
class-name = Name
class-lessons = Lessons
class-puzzles = Puzzles
class-games = Games
class-last-active = Last active
class-troubles = The commonest troubles
class-set-lesson = Set its lesson as homework
class-table-detail = Lessons finished, out of { $lessons }; puzzles solved at the first try; and each skill’s level, up to { $level }. A name leads to that pupil’s wrong answers.
class-spreadsheet = Save as a spreadsheet
class-all-cards = New cards for everyone
class-all-cards-text = The cards that they have now will stop working, and their devices will be signed out. Nobody loses any progress.
class-add = Add these pupils
class-itself = The class
class-teacher = Its teacher
class-host-alone = Only the host
class-export = Save the class
class-export-detail = One file holds every pupil with their progress and games, the homework and the tournaments. Any Anneau can open it.
class-erase = Erase the class
class-erase-text = { $name } will be erased for good, with its pupils, their progress, their games, its homework and its tournaments.
error-broken-class-file = The homework or a tournament of this file is damaged. Nothing was added.

## A pupil

pupil-wrong-answers = Latest wrong answers
pupil-no-wrong-answer = No wrong answer so far.
pupil-card = Card and devices
pupil-card-detail = A card opens this one player on any device, and gives no right over anyone else.
pupil-device = { $kind }, last seen on { $day }
pupil-some-device = A device
pupil-sign-out = Sign out
pupil-make-card = Make a card
pupil-new-card = Replace the card
pupil-new-card-text = The old card will stop working, and its devices will be signed out. No progress is lost.
pupil-place = Name and place
pupil-move-to = Move to
pupil-move = Move
pupil-export = Save a copy
pupil-erase = Erase
pupil-erase-text = { $name } will be erased for good, with all their progress and games.

## Homework

today-homework = Homework
today-homework-for = Homework for { $day }
homework-new = New homework
homework-none = No homework has been set yet.
homework-kind = What to do
homework-lesson = A lesson
homework-puzzles = Puzzles
homework-position = A position
homework-which-lesson = Lesson
homework-theme = Theme
homework-count = How many to solve
homework-answering = The moves that I play now are the right answers
homework-date = For
homework-set = Set this homework
homework-state = For { $day } · done by { $done } of { $all }
homework-no-try = Not tried yet.
homework-withdraw = Withdraw the homework
homework-withdraw-text = It will leave the pupils’ cards, and this list.
homework-gone = This homework is no longer set.
homework-done-already = You have already found this move. Well done!
homework-right = Yes, that is the move. Well done!
homework-wrong = That is not the move that your teacher had in mind. Try another!

## A question to the class

ask-detail = This position goes to every pupil’s screen. Play moves on the board to reach it, or paste it.
ask-send = Send it to the class
ask-open = See the question under way
ask-show = Show the answers
ask-hide = Hide the answers
ask-end = End
ask-answered = Answers: { $count } of { $all }
question-title = Your teacher asks
question-find = Which move would you play?
question-sent = Your answer is sent. Play another move if you change your mind.
question-none = There is no question right now.
question-waits = Your teacher has a question for you.

## Challenges

together-title = Who is here?
together-nobody = Nobody else has Anneau open right now. Whoever opens it will show here.
together-choose = Choose someone to play with.
together-waiting = You have asked. The game opens as soon as the answer is yes.
together-ask = Play with { $name }
together-withdraw = Stop waiting
together-asks = { $name } wants to play with you.
together-accept = Play
together-decline = Not now
together-closed = Your teacher has closed that game.
together-seen = All right
together-game-waits = Your game is waiting for you.
together-go = Go

## Tournaments

tournament-new = A new tournament
tournament-name = Name of the tournament
tournament-system = System
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-swiss-detail = A few rounds, each against someone with about the same score. Best for eight players or more.
tournament-round-robin-detail = Everyone plays everyone once.
tournament-rounds = Number of rounds
tournament-on-screens = The games are played on the pupils’ screens
tournament-clock = Clock
tournament-no-clock = No clock
tournament-pace = { $seconds ->
    [0] { $minutes } minutes
   *[other] { $minutes } minutes, and { $seconds } seconds a move
}
tournament-players = Who takes part
tournament-make = Make the tournament
tournament-state = Rounds paired: { $round } of { $rounds }
tournament-over = Finished
tournament-present = Who is here
tournament-latecomers = Let a latecomer join:
tournament-pair = Pair round { $round }
tournament-one-more = Add a round
tournament-unfair = No fair pairing
tournament-least-bad = Take the least bad
tournament-round = Round { $round }
tournament-board = Board { $board }
tournament-bye-swiss = Bye: one point
tournament-bye-round-robin = Rests this round
tournament-silver = Silver (White):
tournament-bronze = Bronze (Black):
tournament-alone = No opponent:
tournament-met-before = They have already met
tournament-second-bye = A second bye
tournament-same-army = The same army too often
tournament-watch = Watch board { $board }
tournament-result = Result of board { $board }
tournament-playing = Playing
tournament-no-result = No result yet
tournament-change = Change a pairing
tournament-swap = Swap their places
tournament-with = With
tournament-withdraw = Withdraw the round
tournament-withdraw-text = Its pairings are dropped, and you can pair it again.
tournament-standings = Standings
tournament-place = Place
tournament-player = Player
tournament-points = Points
tournament-cutBuchholz = Cut Buchholz
tournament-buchholz = Buchholz
tournament-cumulative = Cumulative
tournament-trf = FIDE file
tournament-delete = Delete the tournament
tournament-delete-text = Its pairings and standings will be gone for good. The pupils keep their games.

## Refusals

error-no-such-card = No card has this code. Check each letter, or ask for a new card.
error-too-many-cards = Too many wrong codes. Wait a minute, or scan the square on your card.
error-adult-only = Ask an adult to do that.
error-no-such-class = This class cannot be found. It may have been erased.
error-class-too-large = A class holds { $most } pupils at most. Make two.
error-pupil-columns = Is “{ $line }” one pupil or several? Put one pupil on each line, or head the columns “First name” and “Last name”.
error-pupil-name = The name “{ $name }” cannot be used. A name is one line of 1 to { $most } letters.
error-note-too-long = The question is one line of { $most } letters at most.
error-club-full = There are already { $most } of these. Delete an old one first.
error-homework-count = Choose from 1 to { $most } puzzles.
error-homework-no-answer = Play the right answer on the board first.
error-homework-date = Choose today or a later date.
error-position-over = The game is over in this position, so there is no move to find.
error-question-closed = This question is closed.
error-challenge-gone = That player is no longer waiting. Ask again if you like.
error-tournament-rules = That is not allowed in a tournament game.
error-no-such-tournament = This tournament cannot be found. It may have been deleted.
error-tournament-players = A tournament takes at least two players of one class or family, each named once.
error-tournament-rounds = Choose from { $least } to { $most } rounds.
error-results-missing = Some boards have no result yet. Record them first.
error-tournament-over = Every round has been played. Add a round to go on.
error-nobody-to-pair = No two of those who are here have a game left to play.
error-no-fair-pairing = With those who are here, someone must meet an opponent again, have a second bye, or have the same army too often. The least bad pairing marks those boards.
error-tournament-changed = The tournament has just changed. Look at it again, then try once more.
error-board-settled = One of those boards has a result, or a game that has begun. A result that you typed can be cleared; a game stays.
club-for-class = Give this position to a class
