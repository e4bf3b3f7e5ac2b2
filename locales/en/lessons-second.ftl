# Titles, worked examples and tips of the second road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-opening = Starting a game
lesson-opening-intro = Start every game with three jobs: a pawn in the centre, knights and bishops out, and castling. The queen can wait!
lesson-opening-step-1 = First job: a pawn in the centre. It opens the way for a bishop and the queen.
lesson-opening-step-2 = Second job: bring out a knight…
lesson-opening-step-3 = …then a bishop. Move each piece once.
lesson-opening-step-4 = Third job: castle. Your king is safe, and your army is ready.
lesson-opening-shelter = Your pieces are out. Now shelter { $king }.
lesson-opening-early = The other queen came out too early!
lesson-opening-trap = A famous trap! Two pieces aim at the pawn on f7.

lesson-active-pieces = Active pieces
lesson-active-pieces-intro = A piece in a corner is asleep: this knight has only two squares. Wake up your sleepiest piece!
lesson-active-pieces-step-1 = Six squares: that is better.
lesson-active-pieces-step-2 = Eight squares! In the centre, a piece can help everywhere.

lesson-threats = What is the threat?
lesson-threats-intro = After every enemy move, ask: what does that move want to do next? That is its threat.
lesson-threats-step-1 = The bishop has moved. Follow its new lines: it threatens your rook!
lesson-threats-step-2 = You saw it, so you lose nothing.
lesson-threats-ask = Find the threat, and stop it. Lose nothing.

lesson-scholars-mate = The scholar’s mate
lesson-scholars-mate-intro = At the start, only the king guards this pawn. A famous trap attacks it twice.
lesson-scholars-mate-step-1 = The queen and the bishop both aim at f7.
lesson-scholars-mate-step-2 = Bronze has not seen the threat…
lesson-scholars-mate-step-3 = Checkmate in four moves!
lesson-scholars-mate-step-4 = This pawn stops it, and chases the queen. So know the trap, but don’t count on it.

lesson-fork = The fork
lesson-fork-intro = A fork attacks two pieces at once. The enemy can only save one of them, and you take the other.
lesson-fork-step-1 = Check, and the rook is attacked too.
lesson-fork-step-2 = The king must be saved first.
lesson-fork-step-3 = And the rook is yours.
lesson-fork-pawn = Even a little pawn can do it.
lesson-defend-same = Your turn to defend: the enemy is planning this very trick.

lesson-knight-fork = Knight forks
lesson-knight-fork-intro = The knight is the best at forks. Look for two big pieces on squares of the same colour.
lesson-knight-fork-step-1 = One hop attacks the king and the queen. Nobody can block a knight.
lesson-knight-fork-step-2 = Nine points!
lesson-knight-fork-tip = Find a knight fork.

lesson-pawn-fork = Pawn forks
lesson-pawn-fork-intro = Two enemy pieces on the same rank, with one square between them? A little pawn can fork them.
lesson-pawn-fork-step-1 = Your pawn attacks both, and a friend guards it.
lesson-pawn-fork-step-2 = The enemy saves the bigger piece.
lesson-pawn-fork-step-3 = A knight for a pawn is a good trade.
lesson-pawn-fork-tip = Find a pawn fork.

lesson-queen-fork = Queen forks
lesson-queen-fork-intro = The queen looks in eight directions. Find a piece that nobody guards, then a check that attacks it too.
lesson-queen-fork-step-1 = Check on the diagonal, and an attack along the rank.
lesson-queen-fork-step-2 = The knight had no guard.
lesson-queen-fork-tip = Find a queen fork.

lesson-line-fork = Rook, bishop and king forks
lesson-line-fork-intro = Every piece can fork. Look for two enemies on the same line, or on two lines that cross.
lesson-line-fork-step-1 = Your rook slips in between the two. Check!
lesson-line-fork-step-2 = Three points won. A bishop does the same on the diagonals.
lesson-line-fork-rook = Find a rook fork.
lesson-line-fork-bishop = Find a bishop fork.
lesson-line-fork-king = Even your king can fork!

lesson-pin = The pin
lesson-pin-intro = A piece that shields its king must stay: if it left, the king would be in check. It is pinned.
lesson-pin-step-1 = Your bishop pins the rook, which can’t run away.
lesson-pin-step-2 = The king comes to guard it.
lesson-pin-step-3 = A rook for a bishop is still a good trade.
lesson-pin-queen = A rook for a queen is a good trade.
lesson-pin-guard = A pinned guard can’t take back.

lesson-pin-win = A pinned guard
lesson-pin-win-intro = A pinned piece only pretends to guard. This pawn seems to guard the knight, but your rook pins it.
lesson-pin-win-step-1 = The pawn can’t take back: its king would be in check.
lesson-pin-win-step-2 = So the knight was free!
lesson-pin-win-tip = Which guard is pinned?
lesson-pin-win-make = Make a pin.

lesson-skewer = The skewer
lesson-skewer-intro = A skewer attacks a big piece that has another behind it, on the same line.
lesson-skewer-step-1 = Check! The queen stands behind her king.
lesson-skewer-step-2 = The king must step aside…
lesson-skewer-step-3 = …and you take the piece behind.

lesson-remove-guard = Remove the guard
lesson-remove-guard-intro = You would like this bishop, but the knight guards it. So get rid of the guard first!
lesson-remove-guard-step-1 = You trade your bishop for the guard.
lesson-remove-guard-step-2 = The enemy takes back. Who guards the bishop now?
lesson-remove-guard-step-3 = Nobody!
lesson-remove-guard-tip = Capture a guard first.

lesson-discovered-attack = The discovered attack
lesson-discovered-attack-intro = Your bishop hides your rook. When the bishop moves, the rook attacks the queen: a discovered attack.
lesson-discovered-attack-step-1 = The bishop leaves with check. That makes two attacks at once!
lesson-discovered-attack-step-2 = The enemy must answer the check…
lesson-discovered-attack-step-3 = …and you win a queen for a bishop.
lesson-discovered-attack-tip = Move one piece, so that another attacks.

lesson-back-rank = The back rank
lesson-back-rank-intro = A king’s own pawns can shut him in on the back rank. Count who attacks that rank, and who guards it.
lesson-back-rank-step-1 = Two attackers against one guard. Check!
lesson-back-rank-step-2 = Checkmate. To keep your own king safe, move one of his pawns in time.
lesson-back-rank-tip = Look at the back rank.
lesson-back-rank-mine = Your own back rank is weak!

lesson-mate-in-two = Mate in two
lesson-mate-in-two-intro = To mate in two, think: I check, the enemy must answer like this, and then I mate.
lesson-mate-in-two-step-1 = Check! The bishop guards your queen.
lesson-mate-in-two-step-2 = This is the only answer.
lesson-mate-in-two-step-3 = Checkmate: the king’s own pieces block his way.
lesson-mate-in-two-tip = Start with a check.
lesson-mate-in-two-quiet = This time, the first move is not a check.

lesson-mate-gift = A gift that mates
lesson-mate-gift-intro = Giving a piece away on purpose is a sacrifice. When it leads to mate, points don’t matter!
lesson-mate-gift-step-1 = Check! The king can’t move, so the pawn must take.
lesson-mate-gift-step-2 = That opens the file…
lesson-mate-gift-step-3 = …for your rook. Checkmate!
lesson-mate-gift-tip = Begin with a sacrifice.

lesson-defend-mate = Defend your king
lesson-defend-mate-intro = When enemies gather near your king, look at each check that they could give. Here, g2 is attacked twice.
lesson-defend-mate-step-1 = This looks safe, but it opens the long diagonal…
lesson-defend-mate-step-2 = …and the mate is back, on two squares.
lesson-defend-mate-step-3 = This is better: the pawn shuts the diagonal, and chases the queen.
lesson-defend-mate-threat = The enemy is threatening mate.
