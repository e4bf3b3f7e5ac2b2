# Titles, worked examples and tips of the third road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-discovered-check = Discovered check
lesson-discovered-check-intro = When the hidden piece gives check, the piece that moves may go anywhere. The enemy has no time to take it!
lesson-discovered-check-step-1 = The rook checks, while the knight attacks the queen.
lesson-discovered-check-step-2 = The queen is lost.
lesson-discovered-check-tip = Move one piece, so that another gives check.

lesson-double-check = Double check
lesson-double-check-intro = Two checks at once! No capture and no block can stop both, so the king must move.
lesson-double-check-step-1 = The knight and the rook both give check.
lesson-double-check-step-2 = Taking the knight would not stop the rook. The king has no square: checkmate!
lesson-double-check-tip = Give two checks at once.

lesson-pinned-target = Attack the pinned piece
lesson-pinned-target-intro = This knight is pinned, but guarded. Don’t take it yet! It can’t run, so attack it once more.
lesson-pinned-target-step-1 = A pawn is the best attacker.
lesson-pinned-target-step-2 = The king steps out of the pin, too late.
lesson-pinned-target-step-3 = You win the knight.
lesson-pinned-target-tip = Attack the pinned piece again.

lesson-x-ray = The X-ray
lesson-x-ray-intro = A rook, a bishop or a queen can work through an enemy piece, like an X-ray. Your rook secretly guards e8.
lesson-x-ray-step-1 = Check! The queen seems to have no guard.
lesson-x-ray-step-2 = But when the enemy takes, it steps out of your rook’s way.
lesson-x-ray-step-3 = Checkmate!
lesson-x-ray-tip = Look through an enemy piece.

lesson-trapping = The trapped piece
lesson-trapping-intro = A piece with few squares can be trapped. Close its last way out, then go and get it.
lesson-trapping-step-1 = The door is shut. Taking this pawn would cost the bishop.
lesson-trapping-step-2 = Now your king attacks the bishop, which has no safe square.
lesson-trapping-step-3 = A bishop for a pawn.
lesson-trapping-tip = Attack a piece that has nowhere to go.

lesson-deflection = Deflection
lesson-deflection-intro = Only the king guards this queen. If you can’t capture a guard, pull it away from its job.
lesson-deflection-step-1 = Check! You offer a bishop.
lesson-deflection-step-2 = The king has left the queen alone.
lesson-deflection-step-3 = A queen for a bishop!
lesson-deflection-tip = Force a guard to leave its job.

lesson-luring = Luring
lesson-luring-intro = If only the king stood in the corner, you would have a fork. So lure him there with a gift!
lesson-luring-step-1 = Check! The king has to take the rook.
lesson-luring-step-2 = Now the fork works.
lesson-luring-step-3 = A queen and a pawn for a rook.
lesson-luring-tip = Lure a piece to a bad square.

lesson-overload = One guard, two jobs
lesson-overload-intro = This pawn guards two knights at once. That is one job too many: it is overloaded.
lesson-overload-step-1 = You trade on one side.
lesson-overload-step-2 = To take back, the pawn must leave its other job.
lesson-overload-step-3 = And the second knight is free.
lesson-overload-tip = Which guard has two jobs?

lesson-in-between = The in-between move
lesson-in-between-intro = The enemy has just taken your knight. Before you take back, look for a check or a bigger threat!
lesson-in-between-step-1 = An in-between move: you take a rook, with check.
lesson-in-between-step-2 = The enemy has no time to save the bishop.
lesson-in-between-step-3 = Now you take back. You got both!
lesson-in-between-tip = Don’t take back too soon.

lesson-meet-fork = Escape from a fork
lesson-meet-fork-intro = Forked? Don’t give up! Move one piece with a check or a threat, and you gain time to save the other.
lesson-meet-fork-step-1 = The rook gets away with check.
lesson-meet-fork-step-2 = The enemy has no time to take the knight.
lesson-meet-fork-step-3 = Both pieces are safe.
lesson-meet-fork-ask = Two of your pieces are attacked. Lose nothing!
lesson-meet-fork-soon = The enemy is planning a fork.

lesson-meet-pin = Escape from a pin
lesson-meet-pin-intro = Your knight is pinned, and a pawn is coming to attack it. Get out of a pin before it hurts.
lesson-meet-pin-step-1 = Your king steps off the line. You could also block it, or chase the pinning piece.
lesson-meet-pin-step-2 = Your knight is free to hop away.
lesson-meet-pin-ask = One of your pieces is pinned. Lose nothing!
lesson-meet-pin-soon = The enemy is planning a pin.

lesson-perpetual = Perpetual check
lesson-perpetual-intro = You are a rook down, and about to be mated. But checks that never end make a draw!
lesson-perpetual-step-1 = Check! The king has only one square.
lesson-perpetual-step-2 = Check again!
lesson-perpetual-step-3 = The same position is back. The king can never get away: that is perpetual check.
lesson-perpetual-tip = Look for checks that never end.

lesson-stalemate-trick = The stalemate trick
lesson-stalemate-trick-intro = Your king and your pawn can’t move. Without your queen, it would be stalemate. So give her away!
lesson-stalemate-trick-step-1 = Check! The enemy can’t refuse this gift.
lesson-stalemate-trick-step-2 = Stalemate. You have saved a draw.
lesson-stalemate-trick-tip = Can your king move?

lesson-pawn-square = The pawn’s square
lesson-pawn-square-intro = Draw a square from the pawn to its last rank. If your king can step inside, he catches the pawn.
lesson-pawn-square-step-1 = Your king steps into the square.
lesson-pawn-square-step-2 = The pawn runs, and its square shrinks.
lesson-pawn-square-step-3 = Your king steps inside again.
lesson-pawn-square-step-4 = Just in time!
lesson-pawn-square-leap = Careful: this pawn may still walk two squares.
lesson-pawn-square-chase = Step into the square.
lesson-pawn-square-run = Is the enemy king outside the square?

lesson-key-squares = Key squares
lesson-key-squares-intro = The three squares two ranks ahead of a pawn are its key squares. If your king reaches one, you win.
lesson-key-squares-step-1 = So the king goes first, and the pawn waits.
lesson-key-squares-step-2 = Past the middle, a pawn has six key squares. A pawn on the edge is different: it often only draws.
lesson-key-squares-step-3 = From a key square, your king clears the pawn’s road.
lesson-key-squares-tip = King first!

lesson-opposition = The opposition
lesson-opposition-intro = Kings face to face, with one square between them: the one who must move has to give way. That is the opposition.
lesson-opposition-step-1 = You take the opposition. Now the enemy must move.
lesson-opposition-step-2 = The king gives way on one side…
lesson-opposition-step-3 = …and yours goes by on the other, to a key square.
lesson-opposition-tip = Take the opposition.
lesson-opposition-hold = Now defend: face the enemy king.
lesson-opposition-corner = Against a pawn on the edge, run to the corner.

lesson-passed-pawn = Passed pawns
lesson-passed-pawn-intro = A passed pawn has no enemy pawn to stop it. It can be worth a gift or two!
lesson-passed-pawn-step-1 = The first gift.
lesson-passed-pawn-step-2 = The second gift pulls the last guard away.
lesson-passed-pawn-step-3 = A passed pawn, two steps from being a queen.
lesson-passed-pawn-tip = Clear the way for a pawn.
lesson-passed-pawn-mine = The enemy’s pawn is about to be promoted.

lesson-queen-pawn = Queen against pawn
lesson-queen-pawn-intro = This pawn is one step from being a queen. Force the enemy king to stand in its way!
lesson-queen-pawn-step-1 = Check, and the pawn is attacked.
lesson-queen-pawn-step-2 = To keep his pawn, the king must block it.
lesson-queen-pawn-step-3 = That gives your king time for one step. Repeat until he arrives.
lesson-queen-pawn-step-4 = Two attackers: the pawn is lost.
lesson-queen-pawn-tip = Check until the king blocks his pawn.
lesson-queen-pawn-front = Get your queen in front of the pawn.
lesson-queen-pawn-corner = Now defend. In the corner, there is a stalemate!

lesson-lucena = Lucena’s bridge
lesson-lucena-intro = Your king is in his pawn’s way. If he steps out, the enemy rook checks him. Build him a bridge!
lesson-lucena-step-1 = First, a check drives the enemy king further off.
lesson-lucena-step-2 = Then your rook goes to the fourth rank. You will see why!
lesson-lucena-step-3 = Now your king comes out.
lesson-lucena-step-4 = He walks down, but keeps guarding the pawn.
lesson-lucena-step-5 = The bridge! The checks are over, and the pawn gets through.
lesson-lucena-block = Your bridge is ready.
lesson-lucena-walk = Walk your king toward the bridge.
lesson-lucena-whole = Drive the king off, then build the bridge.

lesson-philidor = Philidor’s defence
lesson-philidor-intro = A pawn down, you can still draw. Keep your king in front of the pawn.
lesson-philidor-step-1 = Your rook makes a fence on your third rank. The enemy king can’t cross.
lesson-philidor-step-2 = Just wait, along the fence.
lesson-philidor-step-3 = The pawn steps up. Now the king can’t hide behind it.
lesson-philidor-step-4 = So your rook runs to the far edge…
lesson-philidor-step-5 = …and checks from behind, for ever.
lesson-philidor-fence = Make the fence.
lesson-philidor-behind = The pawn has stepped up. Go behind!
lesson-philidor-checks = Check from behind.

lesson-trade-ahead = Trade when ahead
lesson-trade-ahead-intro = You are a knight ahead. Trade the other pieces: the enemy runs out of tricks, and your extra piece wins.
lesson-trade-ahead-step-1 = This check attacks the queen too. The trade can’t be refused.
lesson-trade-ahead-step-2 = A knight against nothing. Keep your pawns: one will become a queen.

lesson-plans = Small plans
lesson-plans-intro = No trick in sight? Make a small plan: find a better home for one piece.
lesson-plans-step-1 = A rook loves an open file, where no pawn stands.
lesson-plans-step-2 = A knight loves an outpost: your pawn guards it, and no enemy pawn can ever chase it.
lesson-plans-step-3 = On the seventh rank, your rook attacks the pawns from the side.

lesson-smothered-mate = The smothered mate
lesson-smothered-mate-intro = A king squeezed by his own pieces can be mated by one knight. Make the enemy fill the last gap!
lesson-smothered-mate-step-1 = A queen as a gift! The king can’t take her, so the rook must.
lesson-smothered-mate-step-2 = Smothered mate.
lesson-smothered-mate-tip = The knight will have the last word.

lesson-arabian-mate = The Arabian mate
lesson-arabian-mate-intro = One of the oldest mates of all: a rook and a knight against a king in the corner.
lesson-arabian-mate-step-1 = The knight watches both squares beside the king.
lesson-arabian-mate-step-2 = The knight guards the rook, and closes the way out. Mate!
lesson-arabian-mate-tip = Rook and knight work together.

lesson-anastasia-mate = Anastasia’s mate
lesson-anastasia-mate-intro = Your knight closes two doors, and the king’s own pawn closes a third. All you need is an open file.
lesson-anastasia-mate-step-1 = The queen gives herself to open the file.
lesson-anastasia-mate-step-2 = Anastasia’s mate!
lesson-anastasia-mate-tip = The knight closes the doors.

lesson-boden-mate = Boden’s mate
lesson-boden-mate-intro = Two bishops can cross like scissors. One already watches the king’s way out. The other needs an open diagonal.
lesson-boden-mate-step-1 = The queen gives herself to open it.
lesson-boden-mate-step-2 = The scissors close. Mate!
lesson-boden-mate-tip = Cross your two bishops.

lesson-mate-in-three = Mate in three
lesson-mate-in-three-intro = For a longer mate, try your checks one after the other. After each, picture where the king stands.
lesson-mate-in-three-step-1 = One: a sacrifice lures the king into the corner.
lesson-mate-in-three-step-2 = Two: the queen comes in with check.
lesson-mate-in-three-step-3 = Three: checkmate!
