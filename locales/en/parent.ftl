parent-title = For parents
parent-whose = Whose progress?
parent-lessons =
    { $count ->
        [one] lesson
       *[other] lessons
    } finished, out of { $most }
parent-stars =
    { $count ->
        [one] star
       *[other] stars
    } out of { $most }
parent-puzzles =
    { $count ->
        [one] puzzle
       *[other] puzzles
    } solved at the first try, out of { $tried }
parent-games =
    { $count ->
        [one] win
       *[other] wins
    }{ $played ->
        [0] {" "}so far
        [one] {" "}out of one game played
       *[other] {" "}out of the last { $played } games
    }{ $draws ->
        [0] {""}
        [one] , with one draw
       *[other] , with { $draws } draws
    }

parent-learned = What is learned
parent-next = The next lesson is “{ $lesson }”.
parent-all = Every lesson is finished.
parent-stars-mean = An exercise earns three stars when it is solved in the fewest moves, with no wrong try and without being shown the answer.

parent-troubles = What is still hard
parent-no-trouble = Nothing so far. Moves that the game refuses, mistakes, and the lessons and puzzles that take several tries will show here.
parent-rule = The rule
parent-practise = The lesson
parent-solve = Puzzles
parent-in-lessons = In the lessons
parent-lesson-trouble =
    { $state ->
        [begun] Not finished yet.
       *[finished] Finished.
    }{ $slips ->
        [0] {""}
        [one] {" "}One wrong try.
       *[other] {" "}{ $slips } wrong tries.
    }{ $shaky ->
        [0] {""}
        [one] {" "}One exercise needed help or extra moves.
       *[other] {" "}{ $shaky } exercises needed help or extra moves.
    }
parent-in-refused = Rules broken in games, in the last { $days } days
parent-refused-times =
    { $count ->
        [one] Once, on { $date }
       *[other] { $count } times in all, last on { $date }
    }
parent-refused-turn = Moving the other army’s pieces
parent-refused-shape = Moving a piece in a way that it can’t go
parent-refused-blocked = Jumping over a piece, or landing on a friend
parent-refused-pawn = Moving a pawn backward, too far, or into a piece
parent-refused-pawn-capture = Moving a pawn on a diagonal with nothing to capture
parent-refused-promotion = Promoting a pawn the wrong way
parent-refused-en-passant = Taking en passant when it is not allowed
parent-refused-castling = Castling when it is not allowed
parent-refused-king = Walking the king into an attack
parent-refused-check = Leaving the king in check
parent-refused-pinned = Moving a piece that shields the king
parent-in-mistakes = Mistakes that the coach found in games
parent-mistake-times =
    { $count ->
        [one] Once
       *[other] { $count } times
    } in { $games ->
        [one] the one game reviewed
       *[other] the last { $games } games reviewed
    }
parent-in-puzzles = In the puzzles
parent-puzzle-trouble = Solved at the first try: { $solved } out of { $tried }
