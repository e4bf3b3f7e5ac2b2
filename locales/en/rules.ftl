## A move that names no single piece

refusal-game-over = { $status ->
    [checkmate] The game is over: it is checkmate.
    [stalemate] The game is over: it is stalemate, a draw.
    [dead-position] The game is over: nobody can checkmate any more, so it is a draw.
   *[other] The game is over: it is a draw.
    }
refusal-unreadable = I can’t read that move. Write it like e4 or g1f3.
refusal-ambiguous = { $Piece } on { $first } and { $piece } on { $second } can both go to { $to }. Say which one: { $first }{ $to } or { $second }{ $to }.
refusal-piece-absent = { $Piece } is not on the board.
refusal-piece-already-there = { $Piece } is already on { $to }.
refusal-piece-elsewhere = I can’t find { $piece } where that move would start.
refusal-piece-out-of-reach = { $Piece } can’t reach { $to } right now.
refusal-empty-square = There is no piece on { $from }. Pick a piece { $armyOf }.
refusal-not-your-piece = { $Piece } is in the other army. It is { $army }’s turn.

## Castling

refusal-castle-king-moved = { $King } already moved, on move { $move }, and can never castle in this game.
refusal-castle-already-done = { $King } already castled, on move { $move }. A king castles only once.
refusal-castle-rook-moved = { $Rook } left { $corner } on move { $move }, so { $king } can no longer castle on that side.
refusal-castle-rook-captured = { $Rook } on { $corner } was captured on move { $move }, so { $king } can no longer castle on that side.
refusal-castle-king-away = { $King } has already moved, and can never castle in this game.
refusal-castle-rook-away = To castle on that side, { $king } needs { $rook } on { $corner }.
refusal-castle-one-moved = { $King } can’t castle on that side: { $king } or { $rook } has already moved.
refusal-castle-blocked = { $count ->
    [1] { $King } can’t castle yet: { $other } stands between { $king } and { $rook }.
   *[other] { $King } can’t castle yet: { $count } pieces stand between { $king } and { $rook }.
    }
refusal-castle-in-check = { $King } is in check from { $other }. A king can’t castle to escape a check.
refusal-castle-through-check = To castle, { $king } would cross { $square }, but { $other } attacks that square.
refusal-castle-into-check = { $King } can’t castle: { $other } would capture { $king } on { $square }.

## How the pieces move

refusal-pawn-backward = { $Piece } never goes back. A pawn only moves forward.
refusal-pawn-double-step = { $Piece } has left the starting rank. A pawn goes two squares on its first move only.
refusal-pawn-blocked = { $Other } on { $square } blocks { $piece }. A pawn moves ahead only when the way is free.
refusal-pawn-captures-ahead = { $Piece } can’t capture { $other } straight ahead. A pawn captures one square diagonally.
refusal-en-passant-not-now = { $Piece } can capture { $other } en passant only just after that pawn has moved two squares at once.
refusal-pawn-nothing-to-capture = { $Piece } goes diagonally only to capture, and nobody stands on { $to }.
refusal-wrong-shape = { $role ->
    [pawn] { $Piece } can’t go to { $to }. A pawn goes one square straight ahead, or two on its first move, and captures diagonally.
    [knight] { $Piece } can’t go to { $to }. A knight jumps in an L: two squares straight, then one to the side.
    [bishop] { $Piece } can’t go to { $to }. A bishop slides only along diagonals.
    [rook] { $Piece } can’t go to { $to }. A rook slides only along ranks and files, never diagonally.
    [queen] { $Piece } can’t go to { $to }. A queen slides along one rank, file or diagonal, without turning.
   *[king] { $Piece } can’t go to { $to }. A king steps just one square, in any direction.
    }
refusal-blocked = { $Piece } can’t jump over { $other } on { $square }. Only a knight jumps over pieces.
refusal-own-piece = { $Other } already stands on { $to }. { $Piece } can’t capture a friend.

## The king’s safety

refusal-king-into-check = { $King } can’t go to { $to }: { $other } would capture { $king } there.
refusal-king-takes-guarded = { $King } can’t capture { $victim }: { $other } guards that square.
refusal-kings-touch = { $King } can’t stand next to { $other }. The two kings never touch.
refusal-pinned-still-guards = Even when pinned, { $other } still guards: no king may step into an attack.
refusal-still-in-check = { $King } is in check! After that move, { $other } would still attack.
refusal-another-check = That stops one check, but then { $other } would capture { $king }.
refusal-pinned = { $Piece } can’t move: { $other } would capture { $king }.
refusal-pinned-to-line = { $Piece } can’t go to { $to }: { $other } would capture { $king }.

## Promotion

refusal-promotion-needed = { $Piece } reaches the last rank! Choose a queen, a rook, a bishop or a knight.
refusal-promotion-to-king = { $Piece } can’t become a king. Choose a queen, a rook, a bishop or a knight.
refusal-promotion-not-here = { $Piece } can’t change on { $to }. Only a pawn that reaches the last rank becomes another piece.

## A piece with no move

stuck-king = { $King } can’t move: the other army guards every square that { $king } could step to.
stuck-in-check = { $King } is in check, and { $piece } can’t help.
stuck-pawn = { $Piece } can’t move: { $other } stands right in front.
stuck-among-friends = { $Piece } can’t move yet: friends are in the way. Move one of them first.

## Check

check-announce = { $count ->
    [1] Check! { $Other } attacks { $king }.
    [2] Double check! Two pieces attack { $king }.
   *[other] Check! { $count } pieces attack { $king }.
    }
check-ways-out = { $ways ->
    [capture] There is only one way out: capture { $other }.
    [move] There is only one way out: move { $king }.
    [block] There is only one way out: put a piece in between.
    [capture-move] You can capture { $other } or move { $king }.
    [capture-block] You can capture { $other } or put a piece in between.
    [move-block] You can move { $king } or put a piece in between.
   *[capture-move-block] You can capture { $other }, move { $king }, or put a piece in between.
    }

## Moves

move-plain = { $Piece } goes from { $from } to { $to }.
move-capture = { $Piece } goes from { $from } to { $to } and captures { $victim }.
move-promotion = { $Piece } goes from { $from } to { $to } and becomes { $promoted }.
move-capture-promotion = { $Piece } goes from { $from } to { $to }, captures { $victim } and becomes { $promoted }.
move-en-passant = { $Piece } goes from { $from } to { $to } and captures { $victim } en passant.
move-castle-short = { $Piece } castles kingside, and lands on { $to }.
move-castle-long = { $Piece } castles queenside, and lands on { $to }.
special-en-passant = En passant! { $Victim } had just moved two squares, so { $piece } could capture on { $to }, the square it passed.
special-castling = Castling! { $Piece } goes two squares, and { $rook } hops over to the other side.
special-promotion = Promotion! { $Piece } reaches the last rank and becomes { $promoted }.

## A draw comes near

warning-second-repetition = This position has now come twice. A third time, either player may claim a draw.
warning-third-repetition = This position has now come three times. You may claim a draw, or play on.
warning-fourth-repetition = This position has now come four times. You may claim a draw; a fifth time ends the game.
warning-fifty-moves = Fifty moves each, with no capture and no pawn move. You may claim a draw, or play on.

## Endings

ending-wins = { $Army } wins!
ending-draw = It is a draw: nobody wins.
ending-checkmate = { $count ->
    [1] Checkmate! { $King } has no safe square, and nobody can capture or block { $other }.
   *[other] Checkmate! { $count } pieces attack { $king }, who has no safe square.
    }
ending-stalemate = Stalemate! { $King } is not in check, but { $army } has no move left to play.
ending-too-few-pieces = The pieces that are left are not enough to checkmate.
ending-no-way-to-mate = Whatever you both play from here, nobody can ever checkmate.
ending-fifty-moves = Each army played fifty moves with no capture and no pawn move.
ending-seventy-five-moves = Each army played seventy-five moves with no capture and no pawn move.
ending-threefold-repetition = The same position came at least three times.
ending-fivefold-repetition = The same position came five times.
ending-agreement = Both players agreed to stop here.
ending-adjudication = The arbiter has stopped the game and given the result.
ending-no-point = Nobody gets a point.
ending-resignation = { $Army } resigns.
ending-out-of-time = { $Army } has run out of time.
ending-cannot-mate = But { $army } could never checkmate.

## A position that is refused

fen-not-fen = This is not a FEN. A FEN begins with eight ranks between slashes, like 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1.
fen-field-count = A FEN has 4 to 6 parts: the pieces, the turn, castling, en passant and two counters. This one has { $found }.
fen-rank-count = A board has 8 ranks, but this FEN has { $found }.
fen-rank-length = A rank has 8 squares, but rank { $rank } of this FEN has { $found }.
fen-adjacent-digits = Rank { $rank } of this FEN has two digits in a row. Write their sum instead.
fen-piece-letter = “{ $letter }”, on rank { $rank } of this FEN, is not a piece. A FEN uses the letters K, Q, R, B, N and P, and the digits 1 to 8.
fen-turn = The second part of a FEN says whose turn it is: w for silver, or b for bronze.
fen-castling = The third part of a FEN lists the castlings: K, Q, k and q, each once at most, or a dash.
fen-en-passant = The fourth part of a FEN is the en passant square, on rank 3 or 6, or a dash.
fen-halfmove-clock = The fifth part of a FEN counts half-moves: a whole number from 0 to 65535.
fen-fullmove-number = The sixth part of a FEN is the move’s number: a whole number up to 65535.
fen-no-king = { $Army } has no king. Each army needs exactly one.
fen-several-kings = { $Army } has { $count } kings. Each army needs exactly one.
fen-too-many-pawns = { $Army } has { $count } pawns. An army has 8 at most.
fen-too-many-pieces = { $Army } has { $count } pieces. An army has 16 at most.
fen-pawn-on-end-rank = { $Piece } stands on { $square }, but a pawn is never on the first or last rank.
fen-kings-touch = { $Other } and { $king } stand side by side, and two kings never do.
fen-idle-side-in-check = It is { $army }’s turn, yet { $other } on { $from } already attacks { $king }. Only the army to move can be in check.
