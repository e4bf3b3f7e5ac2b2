## A move in words. Each is shown with its arrow.

coach-can = { $kind ->
    [capture] { $Piece } can capture { $victim } on { $square }
    [capture-promotion] { $Piece } can capture { $victim } on { $square } and become { $promoted }
    [en-passant] { $Piece } can capture { $victim } on { $square } en passant
    [castling] { $Piece } can castle
    [promotion] { $Piece } can go to { $square } and become { $promoted }
   *[step] { $Piece } can go to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
coach-could = { $kind ->
    [capture] { $Piece } could capture { $victim } on { $square }
    [capture-promotion] { $Piece } could capture { $victim } on { $square } and become { $promoted }
    [en-passant] { $Piece } could capture { $victim } on { $square } en passant
    [castling] { $Piece } could castle
    [promotion] { $Piece } could go to { $square } and become { $promoted }
   *[step] { $Piece } could go to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
coach-would = { $kind ->
    [capture] { $Piece } could capture { $victim } on { $square }
    [capture-promotion] { $Piece } could capture { $victim } on { $square } and become { $promoted }
    [en-passant] { $Piece } could capture { $victim } on { $square } en passant
    [castling] { $Piece } could castle
    [promotion] { $Piece } could go to { $square } and become { $promoted }
   *[step] { $Piece } could go to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
coach-does = { $kind ->
    [capture] { $Piece } captures { $victim } on { $square }
    [capture-promotion] { $Piece } captures { $victim } on { $square } and becomes { $promoted }
    [en-passant] { $Piece } captures { $victim } on { $square } en passant
    [castling] { $Piece } castles
    [promotion] { $Piece } reaches { $square } and becomes { $promoted }
   *[step] { $Piece } goes to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
coach-did = { $kind ->
    [capture] { $Piece } captured { $victim } on { $square }
    [capture-promotion] { $Piece } captured { $victim } on { $square } and became { $promoted }
    [en-passant] { $Piece } captured { $victim } on { $square } en passant
    [castling] { $Piece } castled
    [promotion] { $Piece } reached { $square } and became { $promoted }
   *[step] { $Piece } went from { $from } to { $square }
}.
coach-first = { $kind ->
    [capture] First { $piece } captures { $victim } on { $square }
    [capture-promotion] First { $piece } captures { $victim } on { $square } and becomes { $promoted }
    [en-passant] First { $piece } captures { $victim } on { $square } en passant
    [castling] First { $piece } castles
    [promotion] First { $piece } reaches { $square } and becomes { $promoted }
   *[step] First { $piece } goes to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
coach-promotes = With this move, { $piece } becomes { $promoted }.

## The tricks

coach-hanging = Nobody protects { $victim } on { $square }: { $piece } can simply capture.
coach-outvalued = { $Piece } can capture { $victim } on { $square }, and { $victim } is worth more.
coach-outnumbered = { $Victim } on { $square } is not protected enough: { $piece } can capture there and come out ahead.
coach-fork = From there, { $piece } attacks both { $first } and { $victim }. That is a fork!
coach-fork-twins = From there, { $piece } attacks both { $victim } on { $at } and the one on { $square }. That is a fork!
coach-pin = Then { $victim } on { $square } cannot run away, or { $by } would attack { $behind }. That is a pin!
coach-pin-guard = { $Victim } on { $square } cannot capture there, or { $by } would attack { $behind }. That is a pin!
coach-skewer = From there, { $piece } attacks { $front }, with { $victim } behind on the same line. That is a skewer!
coach-discovered = That opens the way: { $by } on { $at } suddenly attacks { $victim }. That is a discovered attack!
coach-double-check = { $By } on { $at } gives check too, so { $victim } must move. That is a double check!
coach-guard-taken = { $Guard } was protecting { $victim } on { $square }.
coach-guard-chased = That chases away { $guard }, the protector of { $victim } on { $square }.
coach-overload = If { $guard } captures on { $at }, { $guard } no longer protects { $victim } on { $square }.
coach-lure = That is bait, to lure { $victim } to { $at }.
coach-trapped = Then { $victim } on { $square } is trapped, with no safe square to go to.
coach-in-between = That is an in-between move: { $victim } on { $square } is captured just after.
coach-x-ray = { $By } protects { $at } right through { $victim }.
coach-later = { $motif ->
    [fork] Soon { $piece } makes a fork on { $square }.
    [skewer] Soon { $piece } makes a skewer from { $square }.
    [discovered] Soon { $piece } goes to { $square }, with a discovered attack.
   *[pin] Soon { $piece } goes to { $square }, and makes use of a pin.
}
coach-no-taking-back = Taking back looks easy, but it would cost just as much, or more.
coach-later-capture = Soon { $piece } captures { $victim } on { $square }.

## What a line comes to

coach-toll = { $kind ->
    [one] In the end, { $army } wins { $victim }.
    [two] In the end, { $army } wins { $victim } and { $second }.
    [for] In the end, { $army } wins { $victim }, and gives only { $second }.
    [for-pawns] In the end, { $army } wins { $victim }, and gives only { $count ->
        [1] a pawn
       *[other] { $count } pawns
    }.
    [pawns] In the end, { $army } wins { $count ->
        [1] a pawn
       *[other] { $count } pawns
    }.
    [promotion] In the end, { $victim } reaches the far side and becomes { $second }.
    [ahead] In the end, { $army } wins { $victim }, and is { $count ->
        [1] one point
       *[other] { $count } points
    } better off after all the captures.
   *[points] In the end, { $army } has won { $count ->
        [1] one point
       *[other] { $count } points
    } more than the other.
}
coach-mate-follows = { $count ->
    [1] That is checkmate!
    [2] That forces checkmate on the next move.
   *[other] That leads to checkmate, whatever the other army plays.
}
coach-back-rank = { $King } is shut in on the back rank by his own pieces.
coach-stalemate = { $when ->
    [now] That is stalemate: { $king } is not in check and { $army } has no move left, so nobody wins.
   *[later] That leads to stalemate: { $king } is not in check and { $army } has no move left, so nobody wins.
}
coach-perpetual = { $Army } can go on checking { $king } for ever. That is perpetual check: a draw, and nobody wins.
coach-repetition = { $when ->
    [now] That is the same position for the third time: a draw by repetition, and nobody wins.
   *[later] Soon the same position comes for the third time: a draw by repetition, and nobody wins.
}
coach-fifty-moves = After fifty moves with no capture and no pawn move, it is a draw, and nobody wins.
coach-too-little = { $when ->
    [now] Too few pieces are left to give checkmate: it is a draw, and nobody wins.
   *[later] In the end, too few pieces are left to give checkmate: it is a draw, and nobody wins.
}

## Endings

coach-ending = { $change ->
    [win-draw] { $Army } could win this ending, and now it is a draw with best play.
    [win-loss] { $Army } could win this ending, and now loses it with best play.
   *[draw-loss] { $Army } could hold a draw in this ending, and now loses it with best play.
}
coach-pawn-square = Then { $king } is outside the square of { $pawn } on { $square }, too far away to win the race.
coach-opposition = That gives { $army } the opposition: the kings stand face to face, and the one who has to move gives way.
coach-key-squares = The key squares go from { $first } to { $last }: if { $king } reaches one, he can lead { $pawn } all the way.
coach-wrong-bishop = { $Bishop } can never attack { $square }, where { $pawn } wants to go. Once { $king } is in that corner, nothing drives him out.
coach-rook-pawn = A pawn on the edge of the board cannot win if { $king } reaches the corner, { $square }.
coach-lone-minor = With only the king to help, { $piece } cannot force checkmate.

## What went wrong

coach-bad-trade = That is a bad trade: { $piece } takes { $taken }, but { $taker } takes back, and { $piece } is worth more than { $taken }.
coach-dear-victim = The strongest victim costs too much here: { $piece } takes { $taken }, but { $taker } takes back.
coach-wrong-capture = It was better to capture on { $square } with { $piece } from { $from }. See what happens now.
coach-ignored-threat = { $Victim } on { $square } was already in danger, and still is.
coach-guard-moved = By leaving { $from }, { $piece } stops protecting { $victim } on { $square }.
coach-shield-moved = On { $from }, { $piece } was a shield for { $victim } on { $square }.
coach-open-king = By leaving { $from }, { $piece } opens the way to { $king }.
coach-allowed-mate = { $count ->
    [1] Now { $piece } can give checkmate on { $square }.
   *[other] Now { $army } can force checkmate in { $count } moves.
}
coach-missed-mate = { $count ->
    [1] There was a checkmate! { $Piece } could give it on { $square }.
   *[other] There was a checkmate in { $count } moves.
}
coach-missed-capture = There was a capture to make.
coach-missed-better-capture = There was a better capture.
coach-missed-victim = There was a stronger victim.
coach-missed-trick = There was a trick to play.
coach-missed-gain = There was something to win.
coach-missed-draw = There was a way to save the game.
coach-stronger = { $kind ->
    [capture] It was stronger to capture { $victim } on { $square } with { $piece }
    [capture-promotion] It was stronger to capture { $victim } on { $square } with { $piece }, and choose { $role }
    [en-passant] It was stronger to capture { $victim } on { $square } en passant
    [castling] It was stronger to castle, with { $piece } going to { $square }
    [promotion] It was stronger to move { $piece } from { $from } to { $square }, and choose { $role }
   *[step] It was stronger to move { $piece } from { $from } to { $square }
}.

## What a move is for

aim-free = Nobody was protecting { $victim }.
aim-dearer = { $Victim } is worth more than { $piece }.
aim-outnumbered = { $Victim } was not protected enough.
aim-takes-back = That is how { $army } takes back.
aim-rescues = { $Saved } was in danger on { $square }, and is now safe.
aim-stops = { $threat ->
    [mate] That stops a threat: checkmate by { $piece } on { $square }.
    [mating] That stops a threat: checkmate in two moves, starting with { $piece } on { $square }.
    [fork] That stops a threat: a fork by { $piece } on { $square }.
    [skewer] That stops a threat: a skewer by { $piece } on { $square }.
    [discovered] That stops a threat: a discovered attack, with { $piece } going to { $square }.
    [pin] That stops a threat: { $piece } going to { $square }, to make use of a pin.
    [capture] That stops a threat: { $piece } capturing { $victim } on { $square }.
    [promotion] That stops a threat: { $piece } reaching { $square } and becoming { $promoted }.
   *[trick] That stops a threat: { $piece } going to { $square }, which wins something.
}
aim-threatens = { $threat ->
    [mate] That makes a threat: checkmate by { $piece } on { $square }.
    [mating] That makes a threat: checkmate in two moves, starting with { $piece } on { $square }.
    [fork] That makes a threat: a fork by { $piece } on { $square }.
    [skewer] That makes a threat: a skewer by { $piece } on { $square }.
    [discovered] That makes a threat: a discovered attack, with { $piece } going to { $square }.
    [pin] That makes a threat: { $piece } going to { $square }, to make use of a pin.
    [capture] That makes a threat: { $piece } capturing { $victim } on { $square }.
    [promotion] That makes a threat: { $piece } reaching { $square } and becoming { $promoted }.
   *[trick] That makes a threat: { $piece } going to { $square }, which wins something.
}
aim-habit = { $habit ->
    [castle] Castling moves { $piece } out of the middle, and brings { $other } into play.
    [leave-check] Then { $other } is out of check.
    [trade-ahead] That is a fair trade, and trades help the army that is ahead.
    [trade-threatened] { $Piece } was in danger. A fair trade is better than losing a piece.
    [trade] That is a fair trade: both are worth the same.
    [develop] That brings { $piece } into play.
    [centre] A pawn in the middle takes squares away from the other army.
    [passed-pawn] No enemy pawn can stop { $piece }: that is a passed pawn, on the way to the far side.
    [protect] From there, { $piece } protects { $other } on { $square }.
    [open-file] On that file, { $piece } is not blocked by any pawn of { $army }.
    [king] With few enemy pieces left, { $piece } can come and help.
   *[free] That opens the way for { $other } on { $square }.
}

## What went well

coach-best = I would have played the same move.
coach-only-move = That was the only move.
coach-sound = This move keeps about the same chances.
coach-hopeless = The game was already very hard here, whatever the move.
coach-well-seen = Well played!
coach-well-mate = { $Piece } gives checkmate on { $square }. Well done!

## Another try

coach-retry = { $kind ->
    [capture] In the game, { $piece } captured { $victim } on { $square }
    [capture-promotion] In the game, { $piece } captured { $victim } on { $square } and became { $promoted }
    [en-passant] In the game, { $piece } captured { $victim } on { $square } en passant
    [castling] In the game, { $piece } castled
    [promotion] In the game, { $piece } went to { $square } and became { $promoted }
   *[step] In the game, { $piece } went to { $square }
}. Find a better move!
coach-try-good = Yes! That is a good move.
coach-try-same = That is the move from the game.
coach-try-only-check = That is check, but { $piece } can answer on { $square }.
coach-try-no-mate = It is not checkmate. Look again!
coach-try-find-mate = Look again for a checkmate in { $count } moves!
coach-try-capture = There is a good capture to make. Look again!
coach-try-better = There is something stronger. Look again!

## During a game

coach-danger = { $count ->
    [1] Watch out: { $piece } is in danger on { $square }.
   *[other] Watch out: { $count } of your pieces are in danger, like { $piece } on { $square }.
}
coach-danger-but-check = But first, look at the checks that you can give!
coach-stronger-victim = Look at the strongest victim first: you could capture { $victim } on { $square } instead.
coach-sure = Are you sure?
coach-play-anyway = Play it anyway
coach-think-again = Think again
coach-hint = Hint
coach-hint-more = More help
coach-did-short = That move?
coach-did-ask = What did that move do?
coach-did-check = { $King } is in check.
coach-did-threaten = Watch out, there is a threat!
coach-did-no-threat = I see no threat for now.
error-no-such-help = The coach does not give this help to this player now.

## Hints

hint-lost = This game is very hard now, but keep trying: the other army can slip too.
hint-mated = The other army can force checkmate, but has to find it. Let’s hold on as long as we can.
hint-mate = { $count ->
    [1] You can give checkmate right now!
   *[other] You can force checkmate in { $count } moves.
}
hint-long-mate = You can force checkmate, but it takes a few moves.
hint-draw = You are behind, but you can force a draw.
hint-take-back = You have just lost something. Can you take back?
hint-trick = { $motif ->
    [hanging] Look for an enemy piece or pawn that nobody protects.
    [fork] Look for a fork: one piece attacking two at once.
    [pin] Look for a pin: a piece that cannot step aside, because a bigger one stands behind.
    [skewer] Look for a skewer: two enemy pieces on the same line, the bigger one in front.
    [discovered] Look for a discovered attack: move one piece to open the way for another.
    [guard-removed] One enemy piece protects another. Can you get rid of the protector?
    [overload] One enemy piece has two jobs. Can you draw it away from one of them?
    [lure] Offer a gift, to lure an enemy piece to a bad square.
    [trapped] One enemy piece is short of squares. Can you trap it?
    [in-between] You could take back, but there is something to do first.
    [passed-pawn] One of your pawns can reach the far side of the board.
   *[exchange] Look for a capture that wins more than it costs.
}
hint-winning-check = Look at every check that you can give: one of them wins something.
hint-winning-captures = Look at your captures, and at what comes after each.
hint-strongest = You have a choice of captures. Look at the strongest victim first!
hint-not-strongest = You have a choice of captures. The strongest victim would cost too much: look at another one.
hint-every-check = Look at every check that you can give. Could the king escape?
hint-prepare = A trick is hiding here. Find the move that prepares it.
hint-check = { $King } is in check.
hint-flee = Something of yours is in danger, and should move. Can you find it?
hint-rescue = { $Piece } on { $square } is in danger. What can you do about it?
hint-stop = { $threat ->
    [mate] Careful, the other army has a threat: checkmate by { $piece } on { $square }. Stop it!
    [mating] Careful, the other army has a threat: checkmate in two moves, starting with { $piece } on { $square }. Stop it!
    [fork] Careful, the other army has a threat: a fork by { $piece } on { $square }. Stop it!
    [skewer] Careful, the other army has a threat: a skewer by { $piece } on { $square }. Stop it!
    [discovered] Careful, the other army has a threat: a discovered attack, with { $piece } going to { $square }. Stop it!
    [pin] Careful, the other army has a threat: { $piece } going to { $square }, to make use of a pin. Stop it!
    [capture] Careful, the other army has a threat: { $piece } capturing { $victim } on { $square }. Stop it!
    [promotion] Careful, the other army has a threat: { $piece } reaching { $square } and becoming { $promoted }. Stop it!
   *[trick] Careful, the other army has a threat: { $piece } going to { $square }, which wins something. Stop it!
}
hint-threaten = Look for a move that makes a threat.
hint-opposition = Look at the two kings. Who should have to give way?
hint-habit = { $habit ->
    [promote] One of your pawns can reach the far side of the board.
    [castle] It is a good time to shelter { $king }.
    [trade-ahead] You are ahead. Look for a fair trade.
    [trade-threatened] One of your pieces is in danger. Can you make a fair trade with it?
    [trade] Look for a fair trade.
    [develop] Take a new piece out. Bring it into play!
    [centre] Take your share of the middle of the board.
    [passed-pawn] No enemy pawn can stop one of your pawns. Push it!
    [protect] One of your pieces or pawns would like one more protector.
    [open-file] A rook likes a file with no pawn of its own army.
    [king] Few enemy pieces are left: { $king } can join in.
   *[free] One of your bishops is waiting for its way to be opened.
}
hint-give-check = Look for a check.
hint-captures = Look at what you can capture.
hint-pawn = One of your pawns would like to move forward.
hint-improve = Look for a piece that would stand better on another square.
hint-piece = Look at { $piece } on { $square }.
hint-helper = { $Piece } on { $square } can help.
hint-move = { $kind ->
    [capture] Capture { $victim } on { $square } with { $piece } from { $from }
    [capture-promotion] Capture { $victim } on { $square } with { $piece } from { $from }, and choose { $role }
    [en-passant] Capture { $victim } on { $square } en passant, with { $piece } from { $from }
    [castling] Castle: move { $piece } from { $from } to { $square }
    [promotion] Move { $piece } from { $from } to { $square }, and choose { $role }
   *[step] Move { $piece } from { $from } to { $square }
}{ $check ->
    [yes] , with check.
   *[no] {"."}
}
hint-why-sacrifice = { $Taker } can then capture { $victim } on { $square }, but I looked further, and I still like this move.
hint-why-lesser-loss = { $Taker } can still capture { $victim } on { $square }, but that costs you less.

## What trips a player

cause-wrong-capture = Capture with the wrong piece
cause-ignored-threat = Threat not seen
cause-guard-moved = Protector moved away
cause-guard-removed = Protector removed
cause-overload = Piece with two jobs
cause-lure = Lure
cause-trapped = Trapped piece
cause-in-between = In-between move
cause-open-king = Way opened to the king
cause-passed-pawn = Passed pawn
cause-lost-material = Piece or pawn lost in a few moves
cause-missed-material = Gain missed in a few moves
cause-back-rank = Back-rank checkmate
cause-perpetual = Perpetual check
cause-repetition = Draw by repetition or fifty moves
cause-too-little-material = Too few pieces to checkmate
cause-drawn-ending = Ending with few pieces
cause-pawn-square = The pawn’s square
cause-key-squares = Key squares
cause-opposition = The opposition
