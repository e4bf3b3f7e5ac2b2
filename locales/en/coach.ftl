## What a move does on the board. Each is shown with its arrows.

coach-hanging = Nobody protects { $victim } on { $square }: { $piece } can simply capture.
coach-outvalued = { $Piece } can capture { $victim } on { $square }, and { $victim } is worth more.
coach-outnumbered = { $Victim } on { $square } is not protected enough: { $piece } can capture there and come out ahead.
coach-fork = { $Piece } goes to { $square } and attacks both { $first } and { $second }. That is a fork!
coach-fork-twins = { $Piece } goes to { $square } and attacks both { $victim } on { $first } and the one on { $second }. That is a fork!
coach-pin = { $Piece } goes to { $square } and pins { $pinned }: stepping aside would uncover { $behind }.
coach-pin-attack = { $Piece } goes to { $square } and attacks { $pinned }. It is a pin: running away would uncover { $behind }.
coach-pin-guard = { $Piece } can capture on { $square }. { $Pinned } is pinned, and taking back would uncover { $behind }.
coach-skewer = { $Piece } goes to { $square } and attacks { $front }, with { $behind } behind on the same line. That is a skewer!
coach-discovered = { $Piece } steps away to { $square }, and { $by } suddenly attacks { $target }. That is a discovered attack!
coach-promotes = With this move, { $piece } becomes { $promoted }.
coach-later = { $Piece } can go to { $square }, which can lead to { $motif ->
    [fork] a fork
    [skewer] a skewer
    [discovered] a discovered attack
   *[pin] a winning pin
}.

## What went wrong

coach-bad-trade = That is a bad trade: { $piece } takes { $taken }, but { $taker } takes back, and { $piece } is worth more than { $taken }.
coach-dear-victim = The strongest victim costs too much here: { $piece } takes { $taken }, but { $taker } takes back.
coach-allowed-mate = { $count ->
    [1] Now { $piece } can give checkmate on { $square }.
   *[other] Now { $army } can force checkmate in { $count } moves, starting with { $piece } going to { $square }.
}
coach-missed-mate = { $count ->
    [1] There was a checkmate! { $Piece } could give it on { $square }.
   *[other] There was a checkmate in { $count } moves, starting with { $piece } going to { $square }.
}
coach-missed-capture = There was a capture to make.
coach-missed-better-capture = There was a better capture.
coach-missed-victim = There was a stronger victim.
coach-missed-trick = There was a trick to play.
coach-stalemate = That is stalemate: { $king } is not in check and { $army } has no move left, so nobody wins.
coach-stronger = { $kind ->
    [castling] It was stronger to castle, with { $piece } going to { $square }.
    [promotion] It was stronger to move { $piece } from { $from } to { $square }, and choose { $role }.
   *[step] It was stronger to move { $piece } from { $from } to { $square }.
}
coach-reply = { $kind ->
    [castling] After the move played, { $piece } can castle.
    [promotion] After the move played, { $piece } can go to { $square } and become { $promoted }.
    [capture] After the move played, { $piece } can capture on { $square }.
   *[step] After the move played, { $piece } can go to { $square }.
}

## What went well

coach-best = I would have played the same move.
coach-only-move = That was the only move.
coach-sound = This move keeps about the same chances.
coach-well-mate = { $Piece } gives checkmate on { $square }. Well done!
coach-well-mating = Well seen! That move leads to checkmate.
coach-well-capture = Well seen! { $Piece } wins { $victim } on { $square }.
coach-well-trick = Well seen!
coach-well-rescue = { $Piece } was in danger on { $from }, and got away to { $to }. Well done!
coach-well-promotion = { $Piece } crossed the whole board and became { $promoted }. Well done!
coach-well-castling = Castling shelters { $piece } and brings { $rook } into play. Well done!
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
error-no-such-help = The coach does not give this help to this player now.

hint-mate = { $count ->
    [1] You can give checkmate right now!
   *[other] You can force checkmate in { $count } moves.
}
hint-hanging = Look for an enemy piece that nobody protects.
hint-capture = Look for a capture that wins more than it costs.
hint-strongest = You have a choice of captures. Look at the strongest victim first!
hint-not-strongest = You have a choice of captures. The strongest victim would cost too much: look at another one.
hint-every-check = Look at every check that you can give. Could the king escape?
hint-fork = Look for a fork: one piece attacking two at once.
hint-pin = Look for a pin: a piece that cannot step aside without uncovering a bigger one.
hint-skewer = Look for a skewer: two enemy pieces on the same line, the bigger one in front.
hint-discovered = Look for a discovered attack: move one piece to open the way for another.
hint-prepare = A trick is hiding here. Find the move that prepares it.
hint-check = { $King } is in check.
hint-stop-mate = Careful: the other army threatens checkmate. Stop it!
hint-rescue = { $count ->
    [1] One of your pieces is in danger. Look after it!
   *[other] { $count } of your pieces are in danger. Which would cost you the most?
}
hint-promote = One of your pawns can reach the far side of the board.
hint-castle = It is a good time to shelter { $king }.
hint-trade = Look at what you can capture.
hint-give-check = Look for a check.
hint-develop = One of your pieces has not come out yet. Bring it into play!
hint-centre = Take your share of the middle of the board.
hint-pawn = One of your pawns would like to move forward.
hint-improve = Look for a piece that would stand better on another square.
hint-piece = Look at { $piece } on { $square }.
hint-move = { $kind ->
    [promotion] Move { $piece } from { $from } to { $square }, and choose { $role }.
   *[step] Move { $piece } from { $from } to { $square }.
}
hint-why-mate = That is checkmate!
hint-why-mating = After that, you can force checkmate.
hint-why-later = That can lead to { $motif ->
    [fork] a fork
    [skewer] a skewer
    [discovered] a discovered attack
   *[pin] a winning pin
}.
hint-why-sacrifice = { $Taker } can then capture { $victim } on { $square }, but I looked further, and I still like this move.
hint-why-lesser-loss = { $Taker } can still capture { $victim } on { $square }, but that costs you less.
hint-why-mate-threat = That threatens checkmate on { $square }!
hint-why-protects = From there, { $piece } protects { $friend } on { $square }.
hint-why-opens = That opens the way for { $friend } on { $square }.
hint-why-capture = That captures { $victim }.
hint-why-en-passant = That captures { $victim } on { $square }, en passant.
hint-why-check = Then { $king } is out of check.
hint-why-stop-mate = Then the other army cannot give checkmate on its next move.
hint-why-rescue = Then { $saved } is out of danger.
hint-why-castle = That is castling: { $rook } jumps over, and comes into play.
hint-why-centre = A pawn in the middle takes squares away from the other army.
hint-why-give-check = That is check: the other army must answer it.
hint-why-threat = From there, { $piece } threatens { $victim }.
hint-why-reach = From there, { $piece } watches { $count } squares instead of { $before }.
