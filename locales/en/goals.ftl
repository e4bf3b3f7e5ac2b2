# What the teacher says for the later goals: lines, defences, endings, plans and club customs.

## Threats and counting, by tapping

exercise-ask-attackers = Tap each of your pieces that attacks { $piece }.
exercise-ask-threatened = What did that move threaten? Tap your piece in danger.
exercise-ask-mate-square = That move threatens mate! Tap the square where it would happen.
exercise-ask-key-squares = Tap every key square of your pawn.
exercise-yes-attackers = Yes! Each arrow is an attack on { $piece }.
exercise-yes-threatened = Well spotted! Red shows the threat.
exercise-yes-mate-square = Well spotted! That move would be checkmate.
exercise-yes-key-squares = Yes! With your king on one of them, the pawn gets through.
exercise-no-attackers = { $Piece } can’t capture there.
exercise-no-threatened = The enemy wins nothing against { $piece }.
exercise-no-mate-square = No enemy gives mate on { $square }.
exercise-no-key-squares = Not { $square }: look ahead of the pawn.

## Questions about trades, draws and customs

exercise-ask-may-claim = Watch the moves. May you claim a draw now?
exercise-ask-resets = { $Piece } goes to { $square }. Does the count start again?
exercise-ask-flag = The enemy’s time has run out. What is the result?
exercise-ask-exchange = If { $piece } captures on { $square }, do you win points or lose some?
exercise-ask-catches = It is your move. Can { $king } catch the pawn?
exercise-ask-fact = Is it true?
exercise-choice-win = I win
exercise-choice-draw = A draw
exercise-choice-gain = I win
exercise-choice-even = Equal
exercise-choice-loss = I lose
exercise-because-no-claim = Times this position has stood: { $times }, not 3. Moves counted: { $moves }, not 50.
exercise-because-resets =
    { $why ->
        [capture] A capture starts the count again.
        [pawn] A pawn’s move starts the count again.
       *[neither] No pawn moves and nothing is taken, so the count goes on.
    }
exercise-because-flag-win = You could still give mate, so you win.
exercise-because-flag-draw = You could never give mate, so it is a draw.
exercise-because-exchange = Points that you take: { $taken }. Points that you give: { $given }.
exercise-because-catches-yes = { $King } gets into the pawn’s square in time.
exercise-because-catches-no = { $King } can’t get into the pawn’s square.
exercise-hint-may-claim = Has this position stood three times? Or have fifty moves been counted?
exercise-hint-resets = Is it a pawn? Does it capture?
exercise-hint-flag = Look at your own pieces. Could you ever give mate?
exercise-hint-exchange = Who can take back? Add up what each army loses.
exercise-hint-catches = Count the pawn’s steps, then as many squares toward your king.
exercise-hint-fact = Think back to the example.

## At the club

exercise-ask-read = Play the move { $move }.
exercise-ask-touched = You touched { $piece } on { $square }. Make a safe move.
exercise-ask-repeat = Bring back a position for the third time.
exercise-ask-reset-count = Forty-nine moves have been counted! Start the count again, and lose nothing.
exercise-yes-read = Yes! That is { $move }.
exercise-yes-touched = Well done! You moved the piece that you touched.
exercise-no-touched = You touched another piece, so that is the one you must move.
exercise-yes-repeat = That is the third time! You may claim a draw.
exercise-no-repeat = This position has not stood three times. The game goes on.
exercise-yes-reset-count = Well done! The count is back to zero, and you can go on to win.
exercise-no-reset-count = No pawn moved and nothing was taken. The enemy claims a draw!

## Better squares

exercise-ask-activate = Move { $piece } from { $square } to a safe square with at least { $count } places to go.
exercise-ask-open-file = Put a rook on a file with no pawn, and lose nothing.
exercise-ask-seventh = Put a rook on the rank where the enemy pawns start.
exercise-ask-outpost = Bring a knight to an outpost.
exercise-yes-activate = Well done! From there, { $piece } has { $count } squares.
exercise-no-activate = From there, { $piece } has only the marked squares. Look for more room.
exercise-yes-open-file = Well done! No pawn stands in the way of { $piece }.
exercise-no-open-file = There is still a pawn on that file.
exercise-yes-seventh = Well done! From there, { $piece } worries the enemy’s pawns and king.
exercise-no-seventh = The enemy pawns start on their second rank. Go there.
exercise-yes-outpost = Well done! Your pawn guards { $piece }, and no enemy pawn can attack that square.
exercise-no-outpost = An outpost is in the enemy’s half, guarded by your pawn, and safe from enemy pawns.

## Lines of several moves

exercise-ask-win =
    Win at least { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
exercise-ask-mate-in =
    { $count ->
        [one] Now give checkmate!
       *[other] Checkmate { $foe } in { $count } moves.
    }
exercise-ask-trade =
    You are ahead. Force a trade of { $kind ->
        [queen] queens
        [rook] rooks
        [bishop] bishops
       *[knight] knights
    }.
exercise-ask-fork = Find a fork that wins points.
exercise-ask-pin = Pin a piece, to win it.
exercise-ask-skewer = Find a skewer that wins a piece.
exercise-ask-prize = Now take your prize!
exercise-found =
    { $tactic ->
        [fork] A fork!
        [pin] Pinned!
        [skewer] A skewer!
        [discovered-check] A discovered check!
        [double-check] A double check!
       *[other] Good move!
    } The enemy has played.
exercise-yes-win = Well done! You keep what you have won.
exercise-yes-trade = Well done! The enemy has one piece fewer to trouble you with.
exercise-slower = That works too, but there is a quicker way.
exercise-no-win = After this answer, your prize gets away.
exercise-no-enough = After this answer you win something, but you could win more!
exercise-no-mate-in = After this answer, you can’t mate { $foe } in time.
exercise-no-trade = After this answer, you can’t force the trade that you wanted.

## Defending

exercise-ask-defend = Danger! Find a move that loses nothing.
exercise-ask-defend-more = Good! The danger is not over yet. Lose nothing.
exercise-ask-force-draw = You are losing. Force a draw!
exercise-yes-defend = Well defended! The enemy wins nothing.
exercise-yes-perpetual = The same position again! The checks never end, so it will be a draw.
exercise-no-force-draw = After this answer, your checks no longer force a draw.
exercise-no-promoted = Oops! Then { $attacker } is promoted.
exercise-no-recovered = Oops! Then { $attacker } gets away, and you have lost points.

## Endings

exercise-ask-promote-safely = Win: bring your pawn safely to the far edge.
exercise-ask-win-pawn = Win the pawn, and keep your piece.
exercise-ask-hold =
    Hold the draw for { $count ->
        [one] one more move.
       *[other] { $count } moves.
    }
exercise-yes-win-ending = Well done! Nothing can stop you from winning now.
exercise-no-win-ending = The win is gone: now the enemy holds the draw. Watch how.
exercise-yes-hold = Well defended! The enemy can’t get through.
exercise-no-hold = Now the enemy wins, whatever you do. Watch how it goes.
