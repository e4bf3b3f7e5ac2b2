## The board

terminal-key = { $roleName }: { $silverName }, { $bronzeName }
terminal-to-move = It is { $army }’s turn.
terminal-refused = Move { $number }, “{ $move }”, is refused.
