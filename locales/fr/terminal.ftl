## The board

terminal-key = { $roleName } : { $silverName }, { $bronzeName }
terminal-to-move = C’est { $armyTo } de jouer.
terminal-refused = Le coup numéro { $number }, « { $move } », est refusé.
