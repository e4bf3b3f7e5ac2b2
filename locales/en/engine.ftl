bench-speed = Nodes a second: { $nodes }
