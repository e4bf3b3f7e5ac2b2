opponents-title = Choisis ton adversaire
opponents-suggested = Parfait pour toi
opponents-play = Jouer
opponents-options = Armée, pendule, aide…
opponents-all = Du plus facile au plus fort
opponents-step = Niveau { $step }
opponents-record = Gagnées : { $wins } · Nulles : { $draws } · Perdues : { $losses }
opponents-beaten = Victoire !
opponents-about-engine = Ton propre moteur d’échecs.
opponents-practice = Une partie qui part d’une position choisie est un entraînement : elle ne change pas tes résultats.
opponents-scores = Marque environ { $percent } % des points contre { $name }.
opponents-blunders-like = Gaffe à peu près autant que les joueurs classés { $rating } sur Lichess.
opponents-weakest = Bat les coups joués au hasard, et perd contre un débutant attentif.
opponents-unmeasured = Le moteur entier. Sa force contre les autres n’a pas été mesurée.
opponents-choose = Adversaire
opponents-go-up = { $name } t’attend !
opponents-go-down = { $name } aimerait s’entraîner avec toi.
opponents-ask-again = Redemander
opponents-next = Capitaines
opponents-thinking = { $name } réfléchit…
opponents-press-enter = Appuie sur Entrée pour lui redemander son coup.
opponents-try-next = Pour ton prochain adversaire, essaie : anneau play --opponent { $id }

opponents-unknown = L’adversaire « { $id } » n’existe pas. Les adversaires sont : { $ids }.
opponents-engine-missing = Ton propre moteur n’est pas là. Lance Anneau avec --engine pour continuer : la partie est gardée.
opponents-engine-option = Le moteur « { $name } » n’a pas d’option « { $option } ».
opponents-engine-start = Le moteur « { $name } » n’a pas pu démarrer ({ $cause }).
opponents-engine-silent = Le moteur « { $name } » ne répond pas. La partie est gardée.
opponents-engine-died = Le moteur « { $name } » s’est arrêté. La partie est gardée.
opponents-engine-illegal = Le moteur « { $name } » a tenté un coup interdit ({ $move }). La partie est gardée.

## Each opponent's name as it stands inside a sentence, and how it plays.
## The title tells it from the figurine of the same name on the board.

opponent-hobbit = le capitaine Hobbit
opponents-about-hobbit = Il vient d’apprendre à jouer, et il oublie de surveiller ses pièces.
opponent-goblin = le capitaine Gobelin
opponents-about-goblin = Il adore attraper une pièce, et ne voit pas toujours ce qui arrive ensuite.
opponent-troll = le capitaine Troll
opponents-about-troll = Il frappe fort, mais il laisse encore des pièces sans protection.
opponent-frodo = le capitaine Frodo
opponents-about-frodo = Il connaît quelques ruses, et tombe encore dans les tiennes.
opponent-orc = le capitaine Orque
opponents-about-orc = Il fait attention à ses pièces. Essaie de le surprendre !
opponent-boromir = le capitaine Boromir
opponents-about-boromir = Il a joué beaucoup de parties, et il repère presque tous les cadeaux.
opponent-uruk-hai = le capitaine Uruk-hai
opponents-about-uruk-hai = Il vérifie son coup avant de le jouer.
opponent-aragorn = le capitaine Aragorn
opponents-about-aragorn = Il voit venir les petits pièges, et il tend les siens.
opponent-ringwraith = le capitaine Spectre
opponents-about-ringwraith = Il regarde plusieurs coups à l’avance, et se trompe rarement.
opponent-galadriel = la capitaine Galadriel
opponents-about-galadriel = Elle voit loin, très loin.
opponent-saruman = le capitaine Saruman
opponents-about-saruman = Contre lui, même une partie nulle est un exploit.
opponent-gandalf = le capitaine Gandalf
opponents-about-gandalf = Il joue avec toute la force d’Anneau.
