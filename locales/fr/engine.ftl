bench-speed = Nœuds par seconde : { $nodes }
