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
players-name-missing = Write a name first.
players-name-taken = Another player has this name. Choose a different one.
players-picture = Picture
players-save = Save
players-export = Export
players-import = Import a player’s file
players-imported = { $name } has been added, with lessons, puzzles, games and settings.
players-erase = Erase
players-erase-title = Erase { $name }?
players-erase-text = This player’s stars, puzzles, games and settings will be gone for good. To keep a copy, use Export first.
players-erased = { $name } has been erased.
