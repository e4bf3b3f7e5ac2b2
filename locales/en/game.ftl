## The game page

game-title = Move { $number }
game-title-watching = You are watching
game-army = { $Army }
game-your-turn = Your turn!
game-turn-of = Your turn, { $name }!
game-turn-of-army = Your turn, { $armyName }!
game-how-to-move = Touch a piece { $armyOf }, then the square where it should go.
game-how-to-move-own = Touch one of your pieces, then the square where it should go.
game-thinking = { $name } is thinking…
game-turn-absent = { $name } is away for now. The game is saved.
game-awaiting-guest = The other player has not sat down yet.
game-wait = Wait a little: it is not your turn yet.
game-only-watching = You are watching this game. Only its two players can move the pieces.
game-paused = The game is paused. The clocks have stopped.
game-offline = The connection is lost. Anneau is trying again, and your game is saved.
game-past-move = You are looking back, just after { $move }.
game-past-return = Touch Return to go on playing.
game-past-start = You are looking back, at the start of the game.
game-played = { $name }: { $move }.
game-taken-back = The move is taken back.
game-won = { $name } wins!
game-you-won = Well done, you have won!
game-just-took = { $Piece } was captured on { $square }.
game-drawn = Nobody wins

game-offers-draw = { $name } offers a draw: nobody would win. Do you agree?
game-offers-take-back = { $name } would like to take a move back. Do you agree?
game-offers-swap = { $name } would like to swap armies with you. Do you agree?
game-offers-pause = { $name } would like to stop the clocks for a while. Do you agree?
game-offers-rematch = { $name } would like to play again. Do you agree?
game-offer-sent = You have asked. { $name } must now say yes or no.
game-accept = I agree
game-decline = No, thanks
game-withdraw = Cancel

game-take-back = Take back
game-claim = Draw
game-ways-out = Help
game-pause = Pause
game-resume = Go on
game-flip = Flip
game-swap = Swap armies
game-offer-draw = Offer a draw
game-resign = Resign
game-rematch = Rematch
game-menu = Menu
game-previous = Previous move
game-next = Next move
game-back-to-game = Return
game-resign-title = Give up the game?
game-resign-text = The game ends here for the player who resigns.
game-resign-by = { $name } resigns
game-play-on = Keep playing

game-coach-for = The coach’s help: { $name }
game-aid-hints = Hints
game-aid-danger = Show my pieces in danger
game-aid-warnings = Warn me before a mistake

game-moves = Moves played
game-no-moves = The moves will be written here.
game-move = { $move }
game-type = Type a move
game-type-example = Type a move: Nf3
game-type-send = Play the typed move
game-clock = Clock
game-captured = Captured: { $names }
game-lead = { $count ->
        [one] Ahead by one pawn
       *[other] Ahead by { $count } pawns
    }
game-presence-here = here
game-presence-away = away
game-presence-vacant = invited
game-watchers = { $count ->
        [one] 1 person is watching
       *[other] { $count } people are watching
    }

game-left = { $name } has left the table for good.
game-ended-by = { $ending }.
game-practice = Practice game
game-claim-earned = With your last move, you earned a draw. Touch Draw to claim it, or play on.
game-confirm-typed = Play { $move }?
game-offers-reopen = { $name } would like to reopen the game: its result would be erased. Do you agree?
game-reopen = Reopen
game-handover = This is { $name }’s game. What you do in it counts for { $name }. Play as { $name }?
game-reopen-title = Reopen this game?
game-reopen-text = Its result will be erased, and the game will go on from just before its end.
game-offer-draw-title = Who offers a draw?
game-offer-draw-text = The other player will then say yes or no.
game-offer-draw-by = { $name } offers it
game-presence-left = gone
games-delete-shared = “{ $game }” is not over. If you delete it, you resign, and it leaves your list for good.
board-is-premove = in your prepared move
settings-club = Club player’s table
settings-club-detail = White and Black, classic pieces, a quiet owl, premoves, the usual clocks, and opponents who resign or agree to a draw.
error-offer-pending = A question is already waiting for its answer.
error-too-early-for-draw = It is too soon for a draw: each player must play a move first.
error-player-left = The other player has left this game for good.
error-increment-alone = Seconds can only be added to a clock. Choose its minutes too, or add 0 seconds.

## Past games

games-title = My games
games-versus = { $silver } vs { $bronze }
games-playing = { $count ->
        [0] No move yet
        [one] In progress, 1 move
       *[other] In progress, { $count } moves
    }
games-status-checkmate = Checkmate
games-status-stalemate = Stalemate
games-status-dead-position = No mate is possible
games-status-seventy-five-moves = Seventy-five moves
games-status-fivefold-repetition = The same position five times
games-status-resignation = Resignation
games-status-adjudication = The arbiter’s decision
games-status-double-forfeit = Double forfeit
games-status-agreement = Draw agreed
games-status-fifty-moves = Fifty moves
games-status-threefold-repetition = The same position three times
games-status-out-of-time = Out of time
games-whose = Whose games?
games-everyone = Everyone
games-none = No game yet. Each game that you play is kept here.
games-more = Older games
games-continue = Go on
games-replay = Replay
games-download = Download (PGN)
games-delete = Delete
games-delete-title = Delete this game?
games-delete-text = “{ $game }” will be gone for good.

## A new game

setup-title = New game
setup-player = Player { $number }
setup-name = First name
setup-silver = Who takes silver, and starts?
setup-lot = By lot
setup-clocks = Clocks
setup-time = Time for each player
setup-no-clock = No clock
setup-time-of = { $count } min
setup-minutes = Minutes
setup-increment = Seconds added each move
setup-odds = Even the game
setup-odds-why = The stronger player can start with one piece fewer.
setup-odds-of = Piece left out: { $name }
setup-no-odds = None
setup-coach = The coach’s help
setup-position = Start from a position
setup-fen = The position, as a FEN
setup-played = { $count ->
        [one] The game goes on after the move already played.
       *[other] The game goes on after the { $count } moves already played.
    }
setup-start = Start
