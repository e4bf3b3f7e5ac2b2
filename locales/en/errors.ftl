## A command that a game denies.
error-no-seat = You are watching this game: only its players can do that.
error-stale-version = The board has just changed. Look at it again, then try once more.
error-game-over = This game is over.
error-not-your-turn = It is not your turn yet.
error-illegal-move = That move is not allowed.
error-paused = The game is paused. Resume it to play.
error-nothing-to-claim = There is no draw to claim in this position.
error-nothing-to-take-back = There is no move to take back.
error-no-such-offer = No such offer is waiting for an answer.
error-no-clock = This game has no clock to pause.
error-challenge-rules = In a captain’s challenge, you keep your own army.
error-not-over = Finish this game first.
error-nobody-there = The other player has not sat down yet.
error-computer-plays-on = Your opponent wants to play on.
error-seat-taken = That seat is already taken. You can watch the game.
error-too-many-actions = This game has had too many offers and take-backs. You can still play it to the end.
error-no-such-game = This game cannot be found. It may have been deleted.

## A game that cannot begin.
error-odds-need-usual-start = Odds only work from the usual starting position.
error-clock-out-of-range = A clock holds from one second to seven days, and gains at most one day a move.
error-two-computers = At least one of the two players must be a person.
error-name-too-long = That name is too long: { $most } letters at most.
error-name-unreadable = That name holds a sign that cannot be shown. Try typing it again.
error-too-many-moves = That is too many moves: { $most } at most.
error-too-many-games = You already have { $most } games here. Delete an old one first.
error-host-creates = Only the host can start a game here. Ask them for an invitation.

## Players.
error-no-key = Open the address that Anneau showed when it started, or your invitation.
error-bad-key = This address no longer works. Open the one that Anneau showed when it last started.
error-host-only = Only the host can do that.
error-no-such-profile = This player cannot be found. They may have been erased.
error-too-many-profiles = There are already { $most } players here. Erase one first.
error-too-much-to-keep = That is more than Anneau can keep for one player.
error-not-a-profile = This file is not a player saved by Anneau. Nothing was added.
error-newer-profile = This player was saved by a newer Anneau. Update Anneau to bring them in.
error-broken-profile-game = Game { $number } of this file is damaged. Nothing was added.

## Sharing.
error-sharing-off = Sharing is off. The host can turn it on.
error-no-network = This computer is not on a network, so no other device can reach it. Turn on its Wi-Fi, then try again.
error-no-such-invitation = This invitation no longer works. Ask for a new one.
error-no-such-code = No game has this code. Check each letter, or ask for a new code.
error-too-many-guesses = Too many wrong codes. Wait a minute, or use the link.

## Requests.
error-bad-request = The request could not be read. { $detail }
error-too-large = That is too big for Anneau to read.
error-not-found = There is nothing at this address.
error-foreign-host = Anneau does not answer to this name. Whoever runs it can add the name with --allow-host or --public-url.
error-foreign-origin = This request came from another site, so it was refused.
error-too-fast = That is a little too fast. Wait a moment, then try again.
error-busy = Anneau is very busy. Try again in a moment.
error-internal = Something went wrong inside Anneau. Your games are safe: try again.
