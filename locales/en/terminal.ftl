## The board

terminal-key = { $roleName }: { $silverName }, { $bronzeName }
terminal-to-move = It is { $army }’s turn.
terminal-refused = Move { $number }, “{ $move }”, is refused.

## A game

play-silver-army = Silver army
play-bronze-army = Bronze army
play-player = { $name } ({ $armyName })
play-prompt-move = { $player }, move { $number }
play-prompt-draw = { $player }, a draw? Type yes or no
play-prompt-paused = Type resume to go on
play-prompt-over = Type new, undo or quit
play-welcome = Type a move, like e2e4 or Nf3. Type help to see all that you can do.
play-unfinished = You have a game that is not finished. Type resume to go on with it.
play-ask-for-help = Type help to see all that you can do.
play-line-too-long = That line is too long to read. Nothing in it was played.
play-piece-can-go = { $Piece } on { $from } can go to: { $squares }. Type both squares, like { $from }{ $example }.
play-type-promotion = Type { $queen }, { $rook }, { $bishop } or { $knight }.
play-type-castling = To castle, type { $move }.
play-moves-of = { $Piece }: { $moves }
play-no-move-yet = No move has been played yet.
play-taken-back = The move is taken back.
play-reopened = The game goes on, with all its moves.
play-swapped = The players have swapped armies.
play-draw-offered = A draw is offered: if both players agree, the game ends and nobody wins.
play-declined = No draw: the game goes on.
play-paused = The clocks are stopped.
play-new-game = A new game begins, and the players swap armies.
play-resumed = Here is your game, as you left it.
play-listed-game = { $number }. { $silver } – { $bronze }: { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
play-pick-game = Type resume and a number to go on with that game.
play-no-other-game = There is no unfinished game to go back to.
play-no-such-game = No game has that number. Type games to see the list.
play-saved = Your game is saved. To go on with it: anneau play --resume
play-more-help = Type hint again for more help.
play-help =
    To move, type two squares (e2e4), or write as on a score sheet (e4, Nf3).
    To castle: O-O or O-O-O. To promote a pawn: e8=Q.
    Type the square of one of your pieces (g1) to see where it can go.

    moves     every move that you can play
    hint      help to find a good move
    undo      take the last move back
    board     show the board again
    flip      turn the board round
    history   the moves so far
    draw      offer a draw, or claim one
    resign    give up this game
    swap      swap armies
    pause     stop the clocks
    new       start a new game
    games     list your unfinished games
    resume    go on with the latest of them, or with resume 2 the second
    fen       the position, for another chess program
    quit      leave; every move is already saved
