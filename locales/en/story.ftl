## Each land: its name, its scene, what its captain says before and after, and its keepsake.

place-shire = The Shire
story-shire = Saruman wants the golden Ring, and only the Mountain of Fire can melt it. Lead the silver army, and carry the Ring to the East!
dare-shire = Hee hee, something shiny! Nobody leaves the Shire until they have beaten me.
beaten-shire = Not fair, I had the sun in my ears! Take this acorn. I was tired of it anyway.
keepsake-shire = The golden acorn

place-old-forest = The Old Forest
story-old-forest = An old willow snores in the middle of the path. To tiptoe past, each of your friends must know just how to step.
dare-old-forest = Surprise, it’s me again! This time I have been practising behind a bush.
beaten-old-forest = Shh, don’t cheer, you will wake the tree! Have my flute, and tell nobody.
keepsake-old-forest = The willow flute

place-bree = Bree
story-bree = The inn smells of hot soup, but spies are peeping through the shutters. Stay close together, and leave no friend unguarded!
dare-bree = Halt! Rule number one: nobody gets past my guards. Rule number two: read rule number one.
beaten-bree = You got past? That is not in my rules! Take this horseshoe, and move along.
keepsake-bree = The lucky horseshoe

place-weathertop = Weathertop
story-weathertop = Night falls on the broken tower, and a shadow is hunting for Gandalf. Sit by the fire, and learn how to keep a king safe.
dare-weathertop = Whoooo… My soldiers slip away like the wind. You will never catch them.
beaten-weathertop = Caught! And that light hurts my hood… Take the lantern far away from me.
keepsake-weathertop = The watchman’s lantern

place-trollshaws = The Troll Wood
story-trollshaws = Three trolls stayed up too late, and the sun turned them to stone. Their cousin is not far away: you will need some secret moves.
dare-trollshaws = A real game, you and me! Half my army is still in bed, but never mind.
beaten-trollshaws = Checkmate? Can I eat it? No? Then take the key of my larder. It’s empty.
keepsake-trollshaws = The troll’s key

place-rivendell = Rivendell
story-rivendell = Behind the waterfalls, the Elves have been playing chess for a thousand years. They will show you how to finish a game, and how to play at a club.
dare-rivendell = I crept in with the washing! I lost a few pieces on the way, but I shall still win.
beaten-rivendell = All right, you really can play. Here is the harp that I was… only borrowing.
keepsake-rivendell = The Elves’ harp

place-caradhras = Caradhras
story-caradhras = The red mountain blows snow in your face. Whoever stands still gets cold: bring your whole army out, and quickly!
dare-caradhras = Brrr! Moving pieces warms me up. Play with me, or I sit on the path.
beaten-caradhras = Lost again, but now I’m warm. Have my mitten. It only fitted my nose.
keepsake-caradhras = The red mitten

place-moria = Moria
story-moria = The snow has closed the pass, so you go under the mountain. Every tunnel splits in two: learn to strike both ways at once!
dare-moria = Welcome to my home! For once, I have counted my pieces, and they are all here.
beaten-moria = Beaten in my own cellar! Take my best jewel. The way out is straight ahead.
keepsake-moria = The Dwarves’ jewel

place-lothlorien = Lothlórien
story-lothlorien = Galadriel welcomes you under the golden trees. Her archers know a secret: one straight arrow can hold two enemies still.
dare-lothlorien = Pretty trees. I came to pick one. Beat me, and I leave them alone.
beaten-lothlorien = A troll keeps his word. I only picked one leaf, and it is for you.
keepsake-lothlorien = The golden leaf

place-anduin = The Great River
story-anduin = Your boats glide between two giant kings of stone. Watch the banks: when one thing moves, another may be hiding behind it.
dare-anduin = Halt! Rule number three: no boats on the river. My biggest pieces sank, so I should know.
beaten-anduin = New rule: boats are allowed if you beat me. Here is one that I carved on duty.
keepsake-anduin = The little boat

place-rohan = Rohan
story-rohan = Drums are beating on the plain, and the golden hall needs your help. Guard your own king, then charge at the other one!
dare-rohan = I ran so fast that my best pieces could not keep up. No matter. On guard!
beaten-rohan = A fine attack! I run faster, but you think further. This horn is yours.
keepsake-rohan = The riders’ horn

place-fangorn = Fangorn
story-fangorn = One of the trees opens its eyes and waves to you. It has had a very long time to think, and it knows every trap in the forest.
dare-fangorn = This time I woke my whole army. I even washed my club. Let’s play!
beaten-fangorn = No more fighting for me. I shall be a gardener. Look, my first tree!
keepsake-fangorn = The baby tree

place-isengard = Isengard
story-isengard = Saruman has fled east, but his machines still rumble round the black tower. Pull the right cog, and they will all stop, one after another.
dare-isengard = I have trained every day since Rohan. Show me your cleverest trick!
beaten-isengard = Well fought. Saruman left this behind. It never told him that you would win.
keepsake-isengard = The crystal ball

place-gondor = Gondor
story-gondor = The bronze army is marching on the white city. Even when all seems lost, a good defender looks for one more move.
dare-gondor = Whole army, attention! Rule number four: today I make no presents.
beaten-gondor = Last rule: the loser salutes the winner. I salute you, and I give back this shield.
keepsake-gondor = The city’s shield

place-marshes = The Marshes
story-marshes = Only a few friends can follow you through the mist. Here every step counts, and the smallest Hobbit may save you all.
dare-marshes = Whoooo… The mist has swallowed our armies. You have one piece more, but can you finish?
beaten-marshes = The mist is lifting… I am going home to rest. This compass knows your way.
keepsake-marshes = The mist compass

place-mordor = Mordor
story-mordor = Here at last is the Mountain of Fire, and Saruman bars the way. You will need everything that you have learned since the Shire.
dare-mordor = So you are the one who upsets my captains. I hardly need an army to beat you. The Ring is mine!
beaten-mordor = Checkmate? Me? Go on, then, climb. Even the eagles are dropping feathers for you.
keepsake-mordor = The eagle’s feather

## Each road: its name and its finale.

place-first = The Green Road
story-first = Tonight the Elves light up the sky for you, because you can play chess! But the Ring is still in your pocket, and the mountains are waiting.

place-second = The Mountain Road
story-second = Rohan is saved, and fires carry the good news from peak to peak. Far away, Saruman sees them, and begins to worry.

place-third = The Road of Fire
story-third = The Ring melts, the fire goes out, and flowers cover the mountain. Silver and bronze are friends at last, and everyone wants a game with you!

## What a captain says when he gives greater odds.

rematch-goblin = Hee hee, still here! Go on, try again. I have mislaid another piece.
rematch-troll = That was fun. Again! But I think that I sat on one of my pieces.
rematch-orc = The rules allow another game. One of my soldiers has the day off.
rematch-uruk-hai = You fight well, and you came back. I like that. I shall play with less.
rematch-ringwraith = Whoooo… Back again? The mist has taken another of my pieces.
rematch-saruman = Again? Very well. I am so clever that I can spare one more piece.
