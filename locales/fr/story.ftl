## Each land: its name, its scene, what its captain says before and after, and its keepsake.

place-shire = La Comté
story-shire = Saruman veut l’Anneau d’or, et seule la montagne de Feu peut le faire fondre. Mène l’armée d’argent, et porte l’Anneau vers l’Est !
dare-shire = Hi hi, ça brille ! Personne ne quitte la Comté avant de m’avoir battu.
beaten-shire = Ce n’est pas juste, j’avais le soleil dans les oreilles ! Prends ce gland, je n’en voulais plus.
keepsake-shire = Le gland d’or

place-old-forest = La Vieille Forêt
story-old-forest = Un vieux saule ronfle au milieu du chemin. Pour passer sans le réveiller, chacun de tes amis doit savoir où mettre les pieds.
dare-old-forest = Coucou, c’est encore moi ! Cette fois, je me suis entraîné derrière un buisson.
beaten-old-forest = Chut, pas de cris, tu vas réveiller l’arbre ! Prends ma flûte, et ne dis rien à personne.
keepsake-old-forest = La flûte de saule

place-bree = Bree
story-bree = L’auberge sent bon la soupe, mais des espions guettent derrière les volets. Ne laisse aucun de tes amis sans protection !
dare-bree = Halte ! Règle numéro un : personne n’échappe à mes gardes. Règle numéro deux : relire la règle numéro un.
beaten-bree = Tu as réussi ? Ce n’est pas dans le règlement ! Prends ce fer à cheval, et circule.
keepsake-bree = Le fer porte-bonheur

place-weathertop = Le mont Venteux
story-weathertop = La nuit tombe sur la tour en ruine, et une ombre cherche Gandalf. Assieds-toi près du feu, et apprends à protéger ton roi.
dare-weathertop = Houuu… Mes soldats filent comme le vent. Tu ne les attraperas jamais.
beaten-weathertop = Attrapés ! Et cette lumière me pique la capuche… Emporte la lanterne loin de moi.
keepsake-weathertop = La lanterne du guetteur

place-trollshaws = Le bois des Trolls
story-trollshaws = Trois trolls se sont couchés trop tard, et le soleil les a changés en pierre. Leur cousin n’est pas loin : il te faudra des coups secrets.
dare-trollshaws = Une vraie partie, toi et moi ! La moitié de mon armée dort encore, mais tant pis.
beaten-trollshaws = Échec et mat ? Ça se mange ? Non ? Alors prends la clé de mon garde-manger. Il est vide.
keepsake-trollshaws = La clé du troll

place-rivendell = Fondcombe
story-rivendell = Derrière les cascades, les Elfes jouent aux échecs depuis mille ans. Ils vont te montrer comment finir une partie, et comment jouer dans un club.
dare-rivendell = Je me suis caché dans le panier à linge ! J’ai semé quelques pièces en route, mais je vais gagner quand même.
beaten-rivendell = D’accord, tu sais vraiment jouer. Voici la lyre que j’avais… juste empruntée.
keepsake-rivendell = La lyre des Elfes

place-caradhras = Le Caradhras
story-caradhras = La montagne rouge te souffle sa neige au visage. Qui reste immobile prend froid : sors toute ton armée, et vite !
dare-caradhras = Brrr ! Bouger des pièces, ça me réchauffe. Joue avec moi, ou je m’assois sur le chemin.
beaten-caradhras = Encore perdu, mais j’ai bien chaud. Prends ma moufle. Elle n’allait qu’à mon nez.
keepsake-caradhras = La moufle rouge

place-moria = La Moria
story-moria = La neige a fermé le col, alors tu passes sous la montagne. Chaque tunnel se divise en deux : apprends à frapper des deux côtés à la fois !
dare-moria = Bienvenue chez moi ! Pour une fois, j’ai compté mes pièces, et elles sont toutes là.
beaten-moria = Battu dans ma propre cave ! Prends mon plus beau caillou. La sortie est tout droit.
keepsake-moria = Le joyau des Nains

place-lothlorien = La Lothlórien
story-lothlorien = Galadriel t’accueille sous les arbres d’or. Ses archers ont un secret : une seule flèche bien droite peut arrêter deux ennemis.
dare-lothlorien = Jolis arbres. Je viens en cueillir un. Si tu me bats, je n’y touche pas.
beaten-lothlorien = Parole de troll ! Je n’ai cueilli qu’une feuille, et elle est pour toi.
keepsake-lothlorien = La feuille d’or

place-anduin = Le Grand Fleuve
story-anduin = Tes barques glissent entre deux rois de pierre géants. Surveille les rives : quand quelqu’un s’écarte, un autre se cache peut-être derrière lui.
dare-anduin = Halte ! Règle numéro trois : pas de bateau sur le fleuve. Mes plus grosses pièces ont coulé, alors je sais de quoi je parle.
beaten-anduin = Nouvelle règle : les bateaux sont permis quand on me bat. En voici un que j’ai sculpté pendant ma garde.
keepsake-anduin = Le petit bateau

place-rohan = Le Rohan
story-rohan = Des tambours grondent dans la plaine, et le palais doré a besoin de toi. Protège ton roi, puis fonce sur le roi ennemi !
dare-rohan = J’ai couru si vite que mes meilleures pièces n’ont pas suivi. Peu importe. En garde !
beaten-rohan = Belle attaque ! Je cours plus vite, mais tu vois plus loin. Ce cor est à toi.
keepsake-rohan = Le cor des cavaliers

place-fangorn = Fangorn
story-fangorn = Un des arbres ouvre les yeux et te fait signe. Il a eu beaucoup de temps pour réfléchir, et il connaît tous les pièges de la forêt.
dare-fangorn = Cette fois, j’ai réveillé toute mon armée. J’ai même lavé ma massue. On joue !
beaten-fangorn = Fini la bagarre. Je vais devenir jardinier. Regarde, mon premier arbre !
keepsake-fangorn = Le bébé arbre

place-isengard = L’Isengard
story-isengard = Saruman a fui vers l’Est, mais ses machines grondent encore autour de la tour noire. Retire le bon rouage, et elles s’arrêteront l’une après l’autre.
dare-isengard = Je m’entraîne tous les jours depuis le Rohan. Montre-moi ta plus belle ruse !
beaten-isengard = Bien joué. Saruman a oublié cette boule. Elle ne lui avait pas annoncé ta victoire.
keepsake-isengard = La boule de cristal

place-gondor = Le Gondor
story-gondor = L’armée de bronze marche sur la cité blanche. Même quand tout semble perdu, cherche encore : il reste peut-être un coup qui sauve.
dare-gondor = Toute l’armée, garde-à-vous ! Règle numéro quatre : aujourd’hui, je ne fais aucun cadeau.
beaten-gondor = Dernière règle : le perdant salue. Alors je te salue, et je rends ce bouclier.
keepsake-gondor = Le bouclier de la cité

place-marshes = Les Marais
story-marshes = Seuls quelques amis peuvent te suivre dans la brume. Ici, chaque pas compte, et le plus petit Hobbit peut tous vous sauver.
dare-marshes = Houuu… La brume a avalé nos armées. Tu as une pièce de plus, mais sauras-tu finir ?
beaten-marshes = La brume se lève… Je rentre me reposer. Cette boussole connaît ton chemin.
keepsake-marshes = La boussole des brumes

place-mordor = Le Mordor
story-mordor = Voici enfin la montagne de Feu, et Saruman barre la route. Tu auras besoin de tout ce que tu as appris depuis la Comté.
dare-mordor = C’est donc toi qui bats mes capitaines. Contre toi, j’ai à peine besoin d’une armée. L’Anneau est à moi !
beaten-mordor = Échec et mat ? Moi ? Eh bien, monte. Même les aigles t’offrent leurs plumes.
keepsake-mordor = La plume d’aigle

## Each road: its name and its finale.

place-first = La route Verte
story-first = Ce soir, les Elfes illuminent le ciel pour toi, car tu sais jouer aux échecs ! Mais l’Anneau est toujours dans ta poche, et les montagnes t’attendent.

place-second = La route des Montagnes
story-second = Le Rohan est sauvé, et des feux portent la bonne nouvelle de sommet en sommet. Très loin, Saruman les voit, et commence à s’inquiéter.

place-third = La route du Feu
story-third = L’Anneau fond, le feu s’éteint, et la montagne se couvre de fleurs. Les deux armées font enfin la paix, et tout le monde veut jouer avec toi !

## What a captain says when he gives greater odds.

rematch-goblin = Hi hi, toujours là ! Allez, essaie encore. J’ai égaré une pièce de plus.
rematch-troll = C’était rigolo. Encore ! Mais je crois que je me suis assis sur une de mes pièces.
rematch-orc = Le règlement permet une autre partie. Un de mes soldats est en congé.
rematch-uruk-hai = Tu te bats bien, et tu reviens. Ça me plaît. Je jouerai avec moins de pièces.
rematch-ringwraith = Houuu… Te revoilà ? La brume m’a encore pris une pièce.
rematch-saruman = Encore ? Soit. Je suis si fort que je peux me passer d’une pièce de plus.
