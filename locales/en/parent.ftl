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
    } solved at the first try, out of { $most }
parent-games =
    { $count ->
        [one] win
       *[other] wins
    }{ $most ->
        [0] {" "}so far
        [one] {" "}out of one game played
       *[other] {" "}out of the last { $most } games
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
parent-in-refused = Rules broken in games, in the last 30 days
parent-refused-times =
    { $count ->
        [one] Once,
       *[other] { $count } times in all, last
    } { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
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

parent-skills = Skills
parent-no-skill = Each skill will show here, with its level over time, once its first lesson is begun.
parent-skills-rising = Stronger lately: { $skills }.
parent-skills-falling = Less sure lately: { $skills }.
parent-skills-later = Still to come: { $skills }.
parent-skills-mean = A level rises with the stars of the skill’s lessons and with the difficulty of the puzzles solved. Mistakes in recent games hold it back.
parent-level = Level { $level } of { $most }
parent-trend-rising = rising
parent-trend-steady = steady
parent-trend-falling = slipping
parent-days-ago = { $days } days ago
parent-skill-lessons = Lessons: { $count } of { $most }.
parent-skill-puzzles = Puzzles solved: { $count } of { $most }.
parent-skill-faults = { $count ->
    [one] One mistake in recent games.
   *[other] { $count } mistakes in recent games.
}
parent-skill-back = { $days ->
    [0] Due for practice.
    [1] Comes back tomorrow.
   *[other] Comes back in { $days } days.
}
parent-handover-text = So that this work counts for { $name }, this screen will play as { $name } from now on.
parent-copy = A safe copy
