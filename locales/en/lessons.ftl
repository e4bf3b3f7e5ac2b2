# Each lesson's title, introduction and tips. They may name the player's own pieces ($king, $queen,
# $rook, $bishop, $knight, $pawn), the other king ($foe) and the other pawn ($enemy).

lesson-armies = The two armies
lesson-armies-intro = Welcome! Chess is a battle between two armies. Silver is the pale one and bronze is the dark one. Each has six kinds of pieces. Let’s meet them.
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

lesson-board = The board
lesson-board-intro = The board has 64 squares, and each has a name: a letter and a number. Follow the letter e and the number 4. They meet on e4.
lesson-board-corner = The board is the right way round when your bottom right corner is light. Tap that corner.
lesson-board-file = A line going up is a file. Its letter is at the bottom.
lesson-board-rank = A line going across is a rank. Its number is at the side.
lesson-board-square = Find the letter, then go up to the number.

lesson-setup = Setting up
lesson-setup-intro = Every game begins with the pieces on the same squares. Silver holds the West, on your side, and bronze holds the East. Look carefully, then set them up!
lesson-setup-rook = The rooks stand in the two corners nearest you.
lesson-setup-knight = The knights stand next to the rooks, on the same rank.
lesson-setup-bishop = The bishops come next to the knights.
lesson-setup-queen = Two squares are left on this rank. The silver queen takes the light one.
lesson-setup-king = The king stands beside his queen.
lesson-setup-pawn = The eight pawns make a wall just in front.
lesson-setup-facing = The bronze queen takes a dark square, facing the silver queen.
lesson-setup-players = Two players choose their armies, or draw lots. Silver starts, then they take turns.

lesson-rook = The rook
lesson-rook-intro =
    { -set.kind ->
        [figurines] { $Rook } is your rook. A rook slides
       *[classic] A rook slides
    } in a straight line: forward, back, left or right, as far as the way is clear.
lesson-rook-how = Tap { $rook }, then tap the star.
lesson-rook-turn = A rook can’t turn in the middle of a move. Use two moves.
lesson-rook-stop = To pick up a star, stop on it.
lesson-rook-around = A rook never jumps. Go around { $pawn }.

lesson-bishop = The bishop
lesson-bishop-intro =
    { -set.kind ->
        [figurines] { $Bishop } is your bishop. A bishop slides
       *[classic] A bishop slides
    } on a slant, through the corners of the squares. That line is called a diagonal.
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
lesson-queen-straight = First, like a rook.
lesson-queen-slant = Now, like a bishop.
lesson-queen-around = Even a queen can’t jump.

lesson-king = The king
lesson-king-intro =
    { -set.kind ->
        [figurines] { $King } is your king,
       *[classic] The king is
    } the piece you must keep safe. He is slow: he takes just one step, in any direction.
lesson-king-slant = Diagonal steps are a short cut.

lesson-knight = The knight
lesson-knight-intro =
    { -set.kind ->
        [figurines] { $Knight } is your knight. A knight hops
       *[classic] A knight hops
    } in the shape of an L: two squares straight, then one to the side. No other piece can jump!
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
lesson-pawn-double = This pawn has not moved yet: it may walk two squares.
lesson-pawn-once = Two squares the first time, then only one.
lesson-pawn-choose = You don’t have to walk two. Don’t miss a star!
lesson-pawn-blocked = Any piece in front stops a pawn.

lesson-capture = Capturing
lesson-capture-intro = To capture an enemy piece, move onto its square. It leaves the board, and your piece stops there. One move takes one piece, never more.
lesson-capture-how = Tap { $rook }, then tap { $enemy }.
lesson-capture-name = To see a piece’s name, keep your finger or the mouse on it.
lesson-capture-one = Even a queen takes them one at a time.
lesson-capture-order = Careful: they can capture too! Don’t stop where they can take you.

lesson-pawn-capture = How pawns capture
lesson-pawn-capture-intro = Pawns are special. They walk straight, but they capture one square ahead on a diagonal. They never capture what is right in front.
lesson-pawn-capture-ahead = The way ahead is blocked, but captures count too.
lesson-pawn-capture-closer = Get close enough first.
lesson-pawn-capture-order = { $Enemy } captures on a diagonal too. Which one must you take first?

lesson-strongest = The strongest first
lesson-strongest-intro = A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and a queen 9. When you can choose, look at the strongest piece first.
lesson-strongest-guarded = Careful! If they can take you back, the strongest may cost too much.

lesson-danger = Danger!
lesson-danger-intro = A piece is attacked when an enemy could take it on the next move. Before you play, always ask: is one of my pieces attacked?
lesson-sentries = Game: past the sentries
lesson-sentries-intro = Hush! Sentries are on watch. They stand still, but they capture anyone who stops on a square they attack. Sneak past them to the stars.
lesson-sentries-pawn = { $Enemy } attacks two squares, on a diagonal.
lesson-sentries-rook = A rook watches its whole file and its whole rank.

lesson-guard = Guarding
lesson-guard-intro = Friends look after each other. A piece is guarded when a friend could capture whoever takes it. Then the enemy thinks twice!
lesson-guard-king = The king can guard too.

lesson-pawn-hunt = Game: the pawn hunt
lesson-pawn-hunt-intro = Time for a game! Now the enemy moves after you. The pawns are marching to your edge of the board. Catch or block them all before one gets there.
lesson-pawn-hunt-nearest = Watch the one nearest your edge.

lesson-check = Check!
lesson-check-intro = When a king is attacked, we say “Check!” It is a warning. A king is never captured: his player must save him at once.

lesson-safe-steps = The careful king
lesson-safe-steps-intro = A king may never step onto a square that an enemy attacks. That would put him in check, so the move is not allowed.
lesson-safe-steps-kings = Two kings never stand side by side.
lesson-safe-steps-path = Find a path that nobody attacks.
lesson-safe-steps-guarded = A king can only take a piece that nobody guards.

lesson-escape = Three ways out
lesson-escape-intro = In check? There are three ways out: move your king, capture the attacker, or block the way with another piece.
lesson-escape-knight = A knight jumps, so nobody can block it.
lesson-escape-double = Two attackers at once! Only one way works.

lesson-mate = Checkmate!
lesson-mate-intro = When a king is in check and can’t move away, and nobody can capture or block, it is checkmate. That is how you win the game!
lesson-mate-wall = { $Foe } is stuck behind his own pawns.
lesson-mate-team = { $King } already guards the squares in front.
lesson-mate-quickest = This is the quickest win in chess.

lesson-promotion = Promotion
lesson-promotion-intro = A pawn that reaches the far edge is promoted! It becomes a queen, a rook, a bishop or a knight, as you choose. Most players pick a queen.
lesson-promotion-then = After the promotion, play on with your new piece.
lesson-promotion-capture = A capture can get you there too.
lesson-promotion-choose = Which new piece reaches the second star in one move?
lesson-promotion-second = You may have two queens at once!
lesson-promotion-knight = This time, a queen is not the best choice.

lesson-castling = Castling
lesson-castling-intro = Castling moves two pieces at once. The king goes two squares toward a rook, and the rook hops over him. The king is sheltered and the rook is free.
lesson-castling-how = Move { $king } two squares. The rook follows.
lesson-castling-between = Nothing may stand between king and rook.
lesson-castling-through = The king may not start on, cross or land on an attacked square.
lesson-castling-moved = Neither piece may have moved before. The rook on a1 went out and came back.
lesson-castling-king-only = Only the king’s own path has to be safe.

lesson-en-passant = En passant
lesson-en-passant-intro = When an enemy pawn walks two squares and lands beside yours, you may take it as if it had walked only one. Do it right away, or never! This is “en passant”.
lesson-en-passant-how = Go to the empty square that { $enemy } skipped.
lesson-en-passant-now = Only the pawn that has just moved can be taken this way.
lesson-en-passant-check = Check! En passant can save a king too.

lesson-pawn-race = Game: the pawn race
lesson-pawn-race-intro = Pawns against pawns! The first to reach the far edge wins. An army that can’t move any more loses. Count the steps before you run.
lesson-pawn-race-start = Get a flying start!
lesson-pawn-race-free = Which runner can nobody stop?
lesson-pawn-race-together = Two friends can guard each other.
lesson-pawn-race-gift = A hard one: give two pawns away to free the third.

lesson-stalemate = Stalemate
lesson-stalemate-intro = When an army must play but has no move at all, and its king is not in check, it is stalemate. That is a draw: nobody wins, not even the stronger army!
lesson-stalemate-others = Look at all your pieces.
lesson-stalemate-careful = Now win instead. Watch out for stalemate!

lesson-draws = When nobody wins
lesson-draws-intro = When too few pieces are left for any checkmate, the game is a draw. Two kings alone can never mate. One bishop or one knight more is still not enough.
lesson-draws-pawn = Remember what a pawn can become.
lesson-draws-last = When you are losing, a draw is good news.

lesson-fork = The fork
lesson-fork-intro = A fork attacks two pieces at once. The enemy can only save one of them, and you take the other.
lesson-fork-pawn = Even a little pawn can do it.

lesson-pin = The pin
lesson-pin-intro = A piece that shields its king must stay: if it left, the king would be in check. We say it is pinned. A pinned piece is easy to catch!
lesson-pin-queen = A rook for a queen is a good trade.
lesson-pin-guard = A pinned guard can’t take back.

lesson-skewer = The skewer
lesson-skewer-intro = A skewer attacks a big piece that has another behind it, on the same line. The big one steps aside, and you take the one behind.

lesson-two-rooks = Mate with two rooks
lesson-two-rooks-intro = Two rooks climb like feet on a ladder. One makes a fence, and the other gives check on the next rank. Step by step, the king is pushed to the edge.
lesson-two-rooks-last = One rook holds the fence. The other takes the last step.
lesson-two-rooks-turns = The rooks take turns.
lesson-two-rooks-far = When the king comes close, slide your rook far away along its rank.
lesson-two-rooks-whole = Now the whole ladder. Begin with a fence.

lesson-queen-mate = Mate with the queen
lesson-queen-mate-intro = The queen shuts the king in a box, and makes it smaller and smaller. Once he is on the edge, bring your king to help. Watch out for stalemate!
lesson-queen-mate-kiss = Put your queen right in front of the other king, where yours guards her.
lesson-queen-mate-king = The box is small enough. Bring { $king }!
lesson-queen-mate-box = Keep your queen a knight’s hop from the other king, but leave him a square.
lesson-queen-mate-whole = Shrink the box, bring your king, then mate.

lesson-rook-mate = Mate with one rook
lesson-rook-mate-intro = One rook needs the king’s help. The rook makes a fence and your king walks up. When the two kings face each other, the rook gives check.
lesson-rook-mate-facing = The kings face each other. Now!
lesson-rook-mate-corner = Move { $king } first, to close the corner.
lesson-rook-mate-wait = A quiet rook move can make the other king step the wrong way.
lesson-rook-mate-fence = Keep the fence, and walk your king up.
lesson-rook-mate-whole = Push the other king to the edge, one rank at a time.

lesson-opening = Starting a game
lesson-opening-intro = Start every game with three jobs. Put a pawn in the centre. Bring out your knights and bishops. Castle. The queen can wait!
lesson-opening-shelter = Your pieces are out. Now shelter { $king }.
lesson-opening-early = The other queen came out too early!
lesson-opening-trap = A famous trap! Two pieces aim at the pawn on f7.
