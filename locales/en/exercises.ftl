# What the teacher says in any exercise: the goal (ask), praise (yes), a wrong try (no),
# a good move that was not the one asked for (aside), and hints.

exercise-side = You play { $army }.
exercise-too-long = That’s fifty moves! Start again, and take a hint if you like.
exercise-only = In this exercise, only { $piece } moves.
error-no-such-lesson = There is no lesson or exercise at this address.
error-bad-step = Step { $number } does not belong to this exercise. Start the exercise again.
error-broken-progress = The results saved as “{ $row }” are damaged. Nothing was added.

## Tapping squares

exercise-ask-army = Tap every piece of { $army }.
exercise-ask-role = Tap { $role } of each army.
exercise-ask-place =
    Where does { $piece } go? { $count ->
        [one] Tap the square.
       *[other] Tap the { $count } squares.
    }
exercise-ask-square = Tap the square { $square }.
exercise-ask-file = Tap a square on file { $line }.
exercise-ask-rank = Tap a square on rank { $line }.
exercise-ask-reach = Tap every square where { $piece } can go in one move.
exercise-ask-checkers = { $Piece } is in check! Tap the piece that attacks him.
exercise-ask-attacked = Tap each of your pieces that is attacked. Yours are silver.
exercise-ask-guards = Tap every friend who guards { $piece }.
exercise-ask-pinned = Tap the enemy piece that is pinned.
exercise-more =
    Yes! { $count ->
        [one] One more to find.
       *[other] { $count } more to find.
    }
exercise-yes-army = Yes! They all belong to { $army }.
exercise-yes-role =
    { -set.kind ->
        [figurines] Yes! { $Silver } plays { $role } for silver, and { $bronze } for bronze.
       *[classic] Yes! That is { $role }, in silver and in bronze.
    }
exercise-yes-place = Well done! That is where { $piece } starts every game.
exercise-yes-square = Yes! That is { $square }.
exercise-yes-file = Yes! All these squares are on file { $line }.
exercise-yes-rank = Yes! All these squares are on rank { $line }.
exercise-yes-reach = Well done! { $Piece } can go nowhere else.
exercise-yes-checkers = Yes! The arrow shows the check.
exercise-yes-attacked = Well spotted! Red shows the danger.
exercise-yes-guards = Yes! If { $piece } is taken, a friend takes back.
exercise-yes-pinned = Yes! That piece must stay, to shield its king.
exercise-no-empty = Nobody is on that square.
exercise-no-army = { $Piece } belongs to { $army }.
exercise-no-role =
    { -set.kind ->
        [figurines] That is { $piece }, who plays { $role }.
       *[classic] That is { $piece }.
    }
exercise-no-place = { $Piece } does not start there.
exercise-no-square = That is { $square }: file { $file }, rank { $rank }.
exercise-no-here = { $Piece } is standing there now. Tap a square to go to.
exercise-no-checkers = { $Piece } is not giving check.
exercise-no-attacked = No enemy can take { $piece }.
exercise-no-guards = { $Piece } can’t take back on { $square }.
exercise-no-itself = No piece can guard itself, not even { $piece }.
exercise-no-pinned = { $Piece } is not shielding a king.
exercise-hint-among = One right answer is among the marked squares.
exercise-hint-tap = Tap the marked square: { $square }.

## Questions

exercise-ask-who-starts = Which army moves first?
exercise-ask-is-mate = { $King } is in check. Is it checkmate?
exercise-ask-status = It is your turn. What is happening to { $king }?
exercise-ask-allowed = Look at the arrow. May { $piece } go to { $square }?
exercise-ask-can-mate = Could this game still end in checkmate?
exercise-choice-silver = Silver
exercise-choice-bronze = Bronze
exercise-choice-yes = Yes
exercise-choice-no = No
exercise-choice-check = Check
exercise-choice-checkmate = Mate
exercise-choice-stalemate = Stalemate
exercise-choice-nothing = Nothing
exercise-right = That’s right!
exercise-not-quite = Not quite.
exercise-because-starts = { $Army } always moves first.
exercise-because-nothing = { $King } is not in check, and { $piece } can still move. The game goes on.
exercise-because-allowed = Nothing forbids this move.
exercise-because-can-mate = A rook or a queen is enough to mate, and a pawn can become one.
exercise-hint-who-starts = It is the pale army.
exercise-hint-is-mate = Try the three ways out. Can the king move? Can you capture? Can you block?
exercise-hint-status = Ask two things. Is the king attacked? Is there any move to play?
exercise-hint-allowed = Look at every enemy piece, and at what has just moved.
exercise-hint-can-mate = Is there a rook, a queen or a pawn left?

## Stars and captures, with an enemy that stands still

exercise-ask-stars =
    { $count ->
        [one] Bring { $piece } to the star.
       *[other] Pick up the { $count } stars with { $piece }.
    }
exercise-ask-capture-all =
    { $count ->
        [one] Capture the enemy piece.
       *[other] Capture the { $count } enemy pieces.
    }
exercise-go-on = Keep going!
exercise-yes-stars = Well done!
exercise-yes-capture-all = Well done! No enemy is left.
exercise-no-way = From there, { $piece } can’t finish any more.
exercise-no-way-back = A pawn never goes back.
exercise-hint-piece = The piece to move is { $piece }, on { $square }. Its square is marked.
exercise-hint-reach = { $Piece } can go to the marked squares. Which one helps?
exercise-hint-move = Follow the arrow: move { $piece } to { $square }.
exercise-hint-promote = Follow the arrow to { $square }, and choose { $role }.

## One good move

exercise-ask-best = Find the best move.
exercise-ask-capture = Capture a piece without losing yours.
exercise-ask-strongest = Make the capture that wins the most points.
exercise-ask-save = One of your pieces is attacked. Get it out of danger.
exercise-ask-guard = Don’t move { $piece }. Bring a friend to guard that square.
exercise-ask-check = Give check: attack { $foe }.
exercise-ask-escape =
    Check! { $way ->
        [flee] Move { $king } to a safe square.
        [capture] Save { $king } by capturing the attacker.
        [block] Save { $king } by blocking the way.
       *[any] Find a way to save { $king }.
    }
exercise-ask-mate = Checkmate { $foe } in one move.
exercise-ask-promote = Bring { $pawn } to the far edge, and choose { $role }.
exercise-ask-promote-to-win = Promote { $pawn } now. Choose a piece that can still win!
exercise-ask-castle =
    { $way ->
        [short] Castle on the short side, with the nearer rook.
        [long] Castle on the long side. The king still goes two squares.
       *[any] Castle!
    }
exercise-ask-en-passant = Take { $enemy } en passant.
exercise-ask-stalemate = Just this once, make a stalemate: leave { $foe } no move, without giving check.
exercise-ask-draw = Find the move that makes the game a draw.
exercise-ask-centre = Put a pawn on one of the four centre squares.
exercise-ask-develop = Bring { $piece } out to a safe square, away from the edge.
exercise-ask-stop-mate = Stop the checkmate, and lose nothing.
exercise-yes-capture =
    Well done! You took { $victim }, worth { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
exercise-yes-save = Phew! The danger is over.
exercise-yes-guard = Well done! If they take on { $square }, you take back.
exercise-yes-check = Check! { $Piece } attacks { $foe }.
exercise-yes-escape =
    Saved! { $way ->
        [flee] { $King } stepped out of check.
        [capture] The attacker is gone.
       *[block] The way to { $king } is blocked.
    }
exercise-yes-promote = Well done! Your pawn has become { $piece }.
exercise-yes-castle = Well done! { $King } has left the middle, and { $rook } can join the battle.
exercise-yes-en-passant = Well done! You caught { $enemy } on the square he skipped.
exercise-yes-centre = Well done! That also opens the way for your bishop and your queen.
exercise-yes-develop = Well done! From there, { $piece } sees more squares.
exercise-yes-stop-mate = Well defended! The trap has failed.
exercise-no-taken = Oops! Then { $attacker } takes { $victim }.
exercise-no-mated = Oops! Then { $attacker } gives checkmate.
exercise-no-capture = That move captures nothing, and the enemy gets time to play.
exercise-no-weaker =
    { $Victim } is worth only { $points ->
        [one] 1 point.
       *[other] { $points } points.
    } You could win more!
exercise-no-check = From there, { $piece } attacks the marked squares, but not { $foe }.
exercise-no-mate =
    Check, but not mate: { $way ->
        [flee] { $foe } gets away.
        [capture] your piece is taken.
       *[block] the way gets blocked.
    }
exercise-no-promotion = No pawn has reached the far edge.
exercise-no-castle = That is not castling. To castle, move { $king } two squares toward a rook.
exercise-no-en-passant = Now the chance is gone. En passant only works right away.
exercise-no-stalemate = That is not stalemate: the enemy still has a move.
exercise-no-draw = The game goes on: the enemy can still play.
exercise-no-centre = No pawn of yours is on the centre squares. They are marked.
exercise-no-develop = { $Piece } is still at home, with little to do.
exercise-no-edge = From the edge, { $piece } sees only the marked squares.
exercise-aside = That move is allowed, but it is not what this exercise asks for.

## Games against a defender

exercise-ask-race = Get a pawn to the far edge first.
exercise-ask-hunt = Stop every pawn with { $piece }.
exercise-ask-lone-king = Checkmate { $foe }, without losing a piece.
exercise-your-turn = Your turn.
exercise-yes-race =
    { $how ->
        [edge] You got there first!
        [all] No enemy pawn is left!
       *[stuck] The enemy can’t move any more!
    } You win!
exercise-no-keeping = Now { $foe } would catch one of your pieces.
exercise-no-race =
    Look what would happen: { $how ->
        [edge] an enemy pawn gets there first.
        [all] you have no piece left.
       *[stuck] you can’t move any more.
    }

## Boards to try, in the rulebook

exercise-turn = Now play for { $army }.
exercise-went = { $Piece } goes to { $square }.
exercise-took = { $Piece } captures { $victim }.
exercise-became = { $Piece } becomes { $new }!
exercise-written = That move is written { $move }.
