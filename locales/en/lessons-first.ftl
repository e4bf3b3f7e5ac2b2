# Titles, worked examples and tips of the first road. They may name the player's own pieces ($king,
# $queen, $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-rook = The rook
lesson-rook-intro =
    { -set.kind ->
        [figurines] { $Rook } is your rook. A rook slides
       *[classic] A rook slides
    } in a straight line: forward, back, left or right, as far as the way is clear.
lesson-rook-step-1 = Three squares straight ahead: that is one move.
lesson-rook-step-2 = One more move, to the side. Now it’s your turn!
lesson-rook-how = Tap { $rook }, then tap the star.
lesson-rook-turn = A rook can’t turn in the middle of a move. Use two moves.
lesson-rook-stop = To pick up a star, stop on it.
lesson-rook-around = A rook never jumps. Go around { $pawn }.

lesson-first-hunt = Game: catch the pawn
lesson-first-hunt-intro = A game already! The enemy pawn walks down, one square each turn. Catch it before it reaches your edge.
lesson-first-hunt-step-1 = Your rook gets onto the pawn’s path.
lesson-first-hunt-step-2 = The pawn takes one step.
lesson-first-hunt-step-3 = Your rook lands on the pawn’s square. The pawn is captured: you win!
lesson-first-hunt-two = Two pawns! Start with the one nearest your edge.

lesson-bishop = The bishop
lesson-bishop-intro =
    { -set.kind ->
        [figurines] { $Bishop } is your bishop. A bishop slides
       *[classic] A bishop slides
    } on a slant, through the corners of the squares. That line is called a diagonal.
lesson-bishop-step-1 = Corner to corner, as far as you like.
lesson-bishop-step-2 = Backward too, and always on the same colour.
lesson-bishop-back = A bishop can go backward too.
lesson-bishop-zigzag = A bishop can’t go straight. Make a zigzag!
lesson-bishop-colours = Each bishop stays on one colour for the whole game.
lesson-bishop-around = A bishop never jumps. Find another way.

lesson-queen = The queen
lesson-queen-intro =
    { -set.kind ->
        [figurines] { $Queen } is your queen,
       *[classic] The queen is
    } the strongest piece. She slides straight like a rook, or on a diagonal like a bishop.
lesson-queen-step-1 = Straight, like a rook.
lesson-queen-step-2 = Then on a diagonal, like a bishop.
lesson-queen-straight = First, like a rook.
lesson-queen-slant = Now, like a bishop.
lesson-queen-around = Even a queen can’t jump.

lesson-armies = The two armies
lesson-armies-intro = Chess is a battle between two armies. Silver is the pale one and bronze is the dark one. Each has six kinds of pieces.
lesson-armies-step-1 = The silver army makes one move…
lesson-armies-step-2 = …then the bronze army makes one. Let’s meet them all.
lesson-armies-silver = Silver is pale and shiny.
lesson-armies-bronze = Bronze is dark brown.
lesson-armies-king =
    { -set.kind ->
        [figurines] Each base shows a sign. The king’s has a cross on top.
       *[classic] The king has a cross on his crown.
    }
lesson-armies-queen =
    { -set.kind ->
        [figurines] The queen’s sign is a crown with points.
       *[classic] The queen wears a crown with points.
    }
lesson-armies-rook =
    { -set.kind ->
        [figurines] The rook’s sign is a castle tower.
       *[classic] The rook looks like a castle tower.
    }
lesson-armies-bishop =
    { -set.kind ->
        [figurines] The bishop’s sign is a pointed hat with a slit.
       *[classic] The bishop wears a pointed hat with a slit.
    }
lesson-armies-knight =
    { -set.kind ->
        [figurines] The knight’s sign is a horse’s head.
       *[classic] The knight has a horse’s head.
    }
lesson-armies-pawn = The pawns are the smallest of all.

lesson-king = The king
lesson-king-intro =
    { -set.kind ->
        [figurines] { $King } is your king,
       *[classic] The king is
    } the piece you must keep safe. He is slow: he takes just one step, in any direction.
lesson-king-step-1 = One step forward…
lesson-king-step-2 = …then one step on a diagonal. Never two at once.
lesson-king-slant = Diagonal steps are a short cut.

lesson-knight = The knight
lesson-knight-intro =
    { -set.kind ->
        [figurines] { $Knight } is your knight. A knight hops
       *[classic] A knight hops
    } in the shape of an L: two squares straight, then one to the side. No other piece can jump!
lesson-knight-step-1 = One, two, and aside!
lesson-knight-step-2 = The L can lie on its side too: one, two, and down.
lesson-knight-count = Count: one, two, and aside.
lesson-knight-jump = Hop right over the pawns!
lesson-knight-colour = A knight always lands on the other colour.
lesson-knight-twice = So close, and yet it takes two hops.

lesson-pawn = The pawn
lesson-pawn-intro =
    { -set.kind ->
        [figurines] { $Pawn } is your pawn. A pawn walks
       *[classic] A pawn walks
    } one square straight ahead, and never goes back. On its very first move, it may walk two.
lesson-pawn-step-1 = This pawn had never moved. It may walk two squares.
lesson-pawn-step-2 = From now on, only one square at a time.
lesson-pawn-double = This pawn has not moved yet: it may walk two squares.
lesson-pawn-once = Two squares the first time, then only one.
lesson-pawn-choose = You don’t have to walk two. Don’t miss a star!
lesson-pawn-blocked = Any piece in front stops a pawn.

lesson-capture = Capturing
lesson-capture-intro = To capture an enemy piece, move one of yours onto its square.
lesson-capture-step-1 = The enemy leaves the board, and your rook stops there. One move takes one piece, never more.
lesson-capture-how = Tap { $rook }, then tap { $enemy }.
lesson-capture-name = To see a piece’s name, keep your finger or the mouse on it.
lesson-capture-one = Even a queen takes only one enemy at a time.
lesson-capture-order = Careful: they can capture too! Don’t stop where they can take you.

lesson-pawn-capture = How pawns capture
lesson-pawn-capture-intro = Pawns are special. They walk straight, but they capture one square ahead on a diagonal. They never capture what is right in front.
lesson-pawn-capture-step-1 = Your pawn can’t take the one in front. It is blocked.
lesson-pawn-capture-step-2 = But it can take the knight, one step on the diagonal.
lesson-pawn-capture-ahead = The way ahead is blocked, but captures count too.
lesson-pawn-capture-closer = Get close enough first.
lesson-pawn-capture-order = { $Enemy } captures on a diagonal too. Which one must you take first?

lesson-pawn-hunt = Game: the pawn hunt
lesson-pawn-hunt-intro = Time for a game! The pawns are marching to your edge. Catch or block them all before one gets there.
lesson-pawn-hunt-step-1 = Your queen aims at one pawn.
lesson-pawn-hunt-step-2 = The other pawn runs.
lesson-pawn-hunt-step-3 = Caught, just two steps from your edge!
lesson-pawn-hunt-nearest = Watch the pawn nearest your edge.

lesson-board = The board
lesson-board-intro = The board has 64 squares, and each has a name: a letter and a number. Follow the letter e and the number 4. They meet on e4.
lesson-board-step-1 = The rook slides along to the letter e…
lesson-board-step-2 = …then up to the number 4. It stands on e4!
lesson-board-corner = The board is the right way round when your bottom right corner is light. Tap that corner.
lesson-board-file = A line going up is a file. Its letter is at the bottom.
lesson-board-rank = A line going across is a rank. Its number is at the side.
lesson-board-square = Find the letter, then go up to the number.

lesson-strongest = The strongest first
lesson-strongest-intro = A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and a queen 9.
lesson-strongest-step-1 = Your rook has a choice: a pawn or a queen. Look at the strongest piece first.
lesson-strongest-step-2 = Nine points, and not just one!
lesson-strongest-guarded = Careful! If they can take you back, the strongest may cost too much.

lesson-danger = Danger!
lesson-danger-intro = A piece is attacked when an enemy could take it on the next move. Before you play, always ask: is one of my pieces attacked?
lesson-danger-step-1 = The bishop was attacking your rook. On this square, the rook is safe.
lesson-danger-step-2 = And if you don’t notice? Then you lose five points!

lesson-sentries = Game: past the sentries
lesson-sentries-intro = Hush! The sentries stand still, but they capture anyone who stops on a square they attack. Sneak past them to the stars.
lesson-sentries-step-1 = The sentry watches g2, so your rook goes the other way round.
lesson-sentries-step-2 = Nobody saw a thing!
lesson-sentries-pawn = { $Enemy } attacks two squares, on a diagonal.
lesson-sentries-rook = A rook watches its whole file and its whole rank.

lesson-guard = Guarding
lesson-guard-intro = Friends look after each other. A piece is guarded when a friend could capture whoever takes it.
lesson-guard-step-1 = Suppose that the knight takes your guarded pawn…
lesson-guard-step-2 = …its friend takes back! The enemy won 1 point, and lost 3.
lesson-guard-king = The king can guard too.

lesson-free-piece = A free piece
lesson-free-piece-intro = A piece that nobody guards is free: you take it, and nobody takes back. Look for one at every move.
lesson-free-piece-step-1 = Does anybody guard this knight? No!
lesson-free-piece-step-2 = Three points for nothing.
lesson-free-piece-tip = Find the piece that nobody guards.
lesson-free-piece-mine = Now one of your own pieces is free to take.

lesson-trades = Good and bad trades
lesson-trades-intro = You take, and the enemy takes back: that is a trade. Before you start one, count the points on each side.
lesson-trades-step-1 = Your knight takes a rook: you win 5 points.
lesson-trades-step-2 = You lose your knight: 3 points. Five for three is a good trade!
lesson-trades-tip = Take a big piece with a smaller one.

lesson-counting = Count the attackers
lesson-counting-intro = This knight is guarded once, but attacked twice. With more attackers than guards, you can often win a piece.
lesson-counting-step-1 = Take with your smallest attacker first.
lesson-counting-step-2 = If the guard takes back…
lesson-counting-step-3 = …your second attacker has the last word.
lesson-counting-tip = Count attackers and guards.

lesson-check = Check!
lesson-check-intro = When a king is attacked, we say “Check!” It is a warning. A king is never captured: his player must save him at once.
lesson-check-step-1 = The king steps off the rook’s line. The check is over.
lesson-check-step-2 = The rook attacks the king again. Check!

lesson-safe-steps = The careful king
lesson-safe-steps-intro = A king may never step onto a square that an enemy attacks. That would put him in check, so the move is not allowed.
lesson-safe-steps-step-1 = The rook watches these two squares. They are forbidden to your king.
lesson-safe-steps-step-2 = Nobody attacks f2, so your king may go there.
lesson-safe-steps-kings = Two kings never stand side by side.
lesson-safe-steps-path = Find a path that nobody attacks.
lesson-safe-steps-guarded = A king can only take a piece that nobody guards.

lesson-king-hunt = Game: the king hunts
lesson-king-hunt-intro = Your king is slow, but brave. Stop every pawn, without stepping where a pawn attacks.
lesson-king-hunt-step-1 = Your king heads for the pawn’s path.
lesson-king-hunt-step-2 = Check! But nobody guards this pawn.
lesson-king-hunt-step-3 = So your king may take it.
lesson-king-hunt-tip = A diagonal step gains time.

lesson-escape = Three ways out
lesson-escape-intro = In check? There are three ways out: move your king, capture the attacker, or block the way with another piece.
lesson-escape-step-1 = First way: your king moves to a safe square.
lesson-escape-step-2 = Second way: a friend captures the attacker.
lesson-escape-step-3 = Third way: a friend blocks the way.
lesson-escape-knight = A knight jumps, so nobody can block it.
lesson-escape-double = Two attackers at once! Only one way works.

lesson-mate = Checkmate!
lesson-mate-intro = A check with no way out is checkmate. That is how you win the game!
lesson-mate-step-1 = Check! Can the king move away? No: his own pawns are in the way.
lesson-mate-step-2 = Nobody can capture the attacker or block its way. Checkmate!
lesson-mate-wall = { $Foe } is stuck behind his own pawns.
lesson-mate-team = { $King } already guards the squares in front.
lesson-mate-quickest = This is the quickest win in chess.

lesson-mate-in-one = Mate in one
lesson-mate-in-one-intro = Most mates take teamwork. One piece gives check, and a helper guards it or watches the way out.
lesson-mate-in-one-step-1 = The queen checks. The king can’t take her, because the knight guards her. Mate!
lesson-mate-in-one-tip = Try every check in your head.

lesson-stop-mate = Stop the mate
lesson-stop-mate-intro = The enemy wants to mate you too! Here the queen and the bishop both aim at h2.
lesson-stop-mate-step-1 = A pawn blocks the bishop’s way. The mate is stopped.
lesson-stop-mate-step-2 = You can also capture an attacker, guard the square, or give your king a way out.
lesson-stop-mate-ask = Stop the checkmate, and lose nothing.

lesson-promotion = Promotion
lesson-promotion-intro = A pawn that reaches the far edge is promoted! It becomes a queen, a rook, a bishop or a knight.
lesson-promotion-step-1 = You choose. Most players pick a queen.
lesson-promotion-step-2 = From your next move on, she is a real queen.
lesson-promotion-then = After the promotion, play on with your new piece.
lesson-promotion-capture = A pawn can also reach the edge by capturing.
lesson-promotion-choose = Which new piece reaches the second star in one move?
lesson-promotion-second = You may have two queens at once!
lesson-promotion-knight = This time, a queen is not the best choice.

lesson-pawn-race = Game: the pawn race
lesson-pawn-race-intro = Pawns against pawns! The first to reach the far edge wins. An army that can’t move any more loses.
lesson-pawn-race-step-1 = Count before you run: three steps each, and you start.
lesson-pawn-race-step-2 = First! One step made all the difference.
lesson-pawn-race-start = Get a flying start!
lesson-pawn-race-free = Which runner can nobody stop?
lesson-pawn-race-together = Two friends can guard each other.
lesson-pawn-race-gift = A hard one: give two pawns away to free the third.

lesson-castling = Castling
lesson-castling-intro = Castling moves two pieces at once. The king goes two squares toward a rook, and the rook hops over him.
lesson-castling-step-1 = Short castling! The king is sheltered, and the rook is free.
lesson-castling-step-2 = Long castling, with the other rook. The king still goes two squares.
lesson-castling-how = Move { $king } two squares. The rook follows.
lesson-castling-between = Nothing may stand between king and rook.
lesson-castling-through = The king may not start on, cross or land on an attacked square.
lesson-castling-moved = Neither piece may have moved before. The rook on a1 went out and came back.
lesson-castling-king-only = Only the king’s own path has to be safe.

lesson-en-passant = En passant
lesson-en-passant-intro = This enemy pawn would like to rush past yours, by walking two squares.
lesson-en-passant-step-1 = It skips the square that your pawn attacks.
lesson-en-passant-step-2 = You may take it as if it had walked only one, but only right away. That is “en passant”.
lesson-en-passant-how = Go to the empty square that { $enemy } skipped.
lesson-en-passant-now = Only the pawn that has just moved can be taken this way.
lesson-en-passant-check = Check! En passant can save a king too.

lesson-stalemate = Stalemate
lesson-stalemate-intro = Careful when you are far ahead! The enemy must always have a move to play, unless it is checkmate.
lesson-stalemate-step-1 = The king is not in check, but his army has no move at all.
lesson-stalemate-step-2 = That is stalemate, a draw: nobody wins, not even the stronger army!
lesson-stalemate-others = Look at all your pieces.
lesson-stalemate-careful = Now win instead. Watch out for stalemate!

lesson-draws = When nobody wins
lesson-draws-intro = When too few pieces are left for any checkmate, the game is a draw.
lesson-draws-step-1 = The last pawn is gone. Two kings alone can never mate.
lesson-draws-step-2 = One bishop or one knight more is still not enough.
lesson-draws-pawn = Remember what a pawn can become.
lesson-draws-last = When you are losing, a draw is good news.

lesson-setup = Setting up
lesson-setup-intro = Every game begins with the pieces on the same squares. Each queen stands on her own colour.
lesson-setup-step-1 = Silver always makes the first move.
lesson-setup-step-2 = Then it is bronze’s turn. Look carefully: you will set them up!
lesson-setup-rook = The rooks stand in the two corners nearest you.
lesson-setup-knight = The knights stand next to the rooks, on the same rank.
lesson-setup-bishop = The bishops come next to the knights.
lesson-setup-queen = Two squares are left on this rank. The silver queen takes the light one.
lesson-setup-king = The king stands beside his queen.
lesson-setup-pawn = The eight pawns make a wall just in front.
lesson-setup-facing = The bronze queen takes a dark square, facing the silver queen.
lesson-setup-players = Two players choose their armies, or draw lots. Silver starts, then they take turns.

lesson-two-rooks = Mate with two rooks
lesson-two-rooks-intro = Two rooks climb like feet on a ladder. One makes a fence, and the other gives check.
lesson-two-rooks-step-1 = Check! The fence stops the king from coming down.
lesson-two-rooks-step-2 = The rooks swap jobs.
lesson-two-rooks-step-3 = There is no rank left. Checkmate!
lesson-two-rooks-last = One rook holds the fence. The other takes the last step.
lesson-two-rooks-turns = The rooks take turns.
lesson-two-rooks-far = When the king comes close, slide your rook far away along its rank.
lesson-two-rooks-whole = Now the whole ladder. Begin with a fence.

lesson-queen-mate = Mate with the queen
lesson-queen-mate-intro = The queen shuts the king in a box, and makes it smaller. Then your king comes to help.
lesson-queen-mate-step-1 = Now the king is stuck on the edge. Leave him a square, or it is stalemate!
lesson-queen-mate-step-2 = Your king comes close.
lesson-queen-mate-step-3 = Your king guards the queen. Checkmate!
lesson-queen-mate-kiss = Put your queen right in front of the other king, where yours guards her.
lesson-queen-mate-king = The box is small enough. Bring { $king }!
lesson-queen-mate-box = Keep your queen a knight’s hop from the other king, but leave him a square.
lesson-queen-mate-whole = Shrink the box, bring your king, then mate.

lesson-rook-mate = Mate with one rook
lesson-rook-mate-intro = One rook needs the king’s help. The rook makes a fence, and your king walks up.
lesson-rook-mate-step-1 = Your king stops a knight’s hop away from the other king.
lesson-rook-mate-step-2 = The kings face each other: yours watches these three squares.
lesson-rook-mate-step-3 = That is the moment for a check. Mate!
lesson-rook-mate-facing = The kings face each other. Now!
lesson-rook-mate-corner = Move { $king } first, to close the corner.
lesson-rook-mate-wait = A quiet rook move can make the other king step the wrong way.
lesson-rook-mate-fence = Keep the fence, and walk your king up.
lesson-rook-mate-whole = Push the other king to the edge, one rank at a time.

lesson-repetition = Round and round
lesson-repetition-intro = When the same position appears three times, with the same army to move, a player may claim a draw.
lesson-repetition-step-1 = Remember the board before this check: that was the first time.
lesson-repetition-step-2 = The same position: that is the second time.
lesson-repetition-step-3 = The third time! A draw is good news when you are behind. When you are ahead, avoid it.

lesson-fifty-moves = Fifty moves
lesson-fifty-moves-intro = A game can’t last for ever. After fifty moves each with no capture and no pawn’s move, a player may claim a draw.
lesson-fifty-moves-step-1 = A rook moves and takes nothing…
lesson-fifty-moves-step-2 = …and so does the other. The count goes up by one.
lesson-fifty-moves-step-3 = A pawn moves! The count goes back to zero.
lesson-fifty-moves-short = Thirty moves each have gone by with no capture and no pawn’s move. May you claim a draw?
lesson-fifty-moves-long = Fifty moves each have gone by with no capture and no pawn’s move. May you claim a draw?

lesson-notation = Writing moves
lesson-notation-intro = At a club, players write their moves. K is the king, Q the queen, R a rook, B a bishop, N a knight.
lesson-notation-step-1 = Write the letter, then the square: Nf3.
lesson-notation-step-2 = A pawn has no letter: e5.
lesson-notation-step-3 = An x means a capture: Nxe5.
lesson-notation-pawn = A pawn that captures is named by its file.
lesson-notation-check = A + means check.
lesson-notation-castle = O-O is short castling, and O-O-O is long.
lesson-notation-which = Two pieces could go there, so the file says which.
lesson-notation-promote = After = comes the pawn’s new piece.
lesson-notation-mate = A # means checkmate.

lesson-clock = The clock
lesson-clock-intro = At a club, each player has a clock. Yours only runs while it is your turn.
lesson-clock-step-1 = Make your move, then press the clock with the same hand.
lesson-clock-step-2 = If the enemy’s time runs out now, you win, even with fewer points.
lesson-clock-step-3 = But a lone king can never mate. Then it is only a draw.
lesson-clock-press = You have just moved. Do you press the clock with the hand that moved?
lesson-clock-press-why = One hand does both: first the move, then the clock.
lesson-clock-wait = The enemy is thinking. Is your own time running?
lesson-clock-wait-why = Only the time of the player to move runs. Use the wait to think!

lesson-club = At the club
lesson-club-intro = At a club, silver is called White and bronze is called Black. Players shake hands before and after a game.
lesson-club-step-1 = The pieces go by their classic names: king, queen, rook, bishop, knight and pawn.
lesson-club-step-2 = Think before you touch! If you touch a piece that can move, you must move it.
lesson-club-step-3 = Once you let go, the move is made. To straighten a piece, first say “I adjust”.
lesson-club-white = Tap every piece of White.
lesson-club-black = Tap every piece of Black.
lesson-club-back = You let go of your knight, then see a better move. May you change it?
lesson-club-back-why = A move is made once you let go of the piece.
lesson-club-adjust = You say “I adjust”, then straighten a pawn. Must you move it?
lesson-club-adjust-why = After “I adjust”, you may straighten a piece on your turn.
lesson-club-offer = Your opponent offers a draw. May you say no?
lesson-club-offer-why = A draw by agreement needs both players. Just say “No, thank you”.
lesson-club-queen = Tap the two queens.
