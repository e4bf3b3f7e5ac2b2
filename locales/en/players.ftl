players-title = Who is playing?
players-lead = Each player has their own lessons, stars, puzzles, games and settings. There is no password.
players-unnamed = Player { $number }
players-current = Playing now
players-progress =
    { $lessons ->
        [one] 1 lesson
       *[other] { $lessons } lessons
    } · { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
players-choose = That’s me!
players-new = New player
players-edit = Change
players-give-name = Give a name
players-edit-title = Name and picture
players-name = Name
error-name-missing = Write a name first.
error-name-taken = Another player has this name. Choose a different one.
players-picture = Picture
players-save = Save
players-export = Export
players-export-all = Export everyone
players-import = Import a file
players-carry = A file carries players to another tablet or computer, and back again. Nothing is counted twice.
players-saved = Last copy: { $date }
players-never-saved = No copy saved yet
players-importing = Bringing the file in…
players-imported =
    { $count ->
        [one] { $names } has been added, with lessons, puzzles, games and settings.
       *[other] Added, with their lessons, puzzles, games and settings: { $names }.
    }
players-merged =
    Now up to date: { $names }. { $games ->
        [0] The file had no new game.
        [one] The file brought 1 game.
       *[other] The file brought { $games } games.
    }
players-merge-title = Put them together?
players-merge-text = Put together, a player keeps the best stars of both, and each game once. A separate copy is one more player.
players-merge = Put them together
players-copy = Add a separate copy
error-already-here =
    { $count ->
        [0] This player is already here.
        [one] { $names } is already here.
       *[other] These players are already here: { $names }.
    }
error-same-name =
    { $count ->
        [one] There is a player called { $names } here too. Is it the same person as in the file?
       *[other] There are players with these names here too: { $names }. Are they the same people as in the file?
    }
error-damaged-profile = This file is damaged at line { $line }, column { $column }. Nothing was added.
error-profile-cut-short = The end of this file is missing. Nothing was added. Copy it again.
players-erase = Erase
players-erase-title = Erase { $name }?
players-erase-text = This player’s stars, puzzles, games and settings will be gone for good. To keep a copy, use Export first.
players-erased = { $name } has been erased.
