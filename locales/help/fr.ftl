# The French of --help. The English is in the commands' doc comments.
# A message is a command, and each attribute one of its flags, named as its field.

## Around the texts. Each but the last gets a colon.

frame =
    .usage = Usage 
    .commands = Commandes 
    .arguments = Arguments 
    .options = Options 
    .default = par défaut 
    .choices = au choix 
    .variable = variable 
    .help = Affiche ce message, ou l’aide d’une commande

## Flags of several commands

shared =
    .lang = La langue ; par défaut, celle du système
    .classic = Nomme les pièces roi, reine, tour… à la place des figurines
    .help = Affiche l’aide
    .database = Un fichier SQLite, ou postgres://… ; par défaut, un fichier dans ton dossier de données
    .fen = La position de départ ; par défaut, la position habituelle
    .input_notation = Les lettres des parties lues ; par défaut, elles sont reconnues pour chaque partie
    .engine = Ton propre moteur UCI, comme adversaire
    .engine_arg = Un argument pour lancer ce moteur ; peut être répété
    .engine_option = Règle une option de ce moteur ; peut être répété
    .files = Des fichiers de parties, compressés ou non ; - est l’entrée standard
    .threads = Le nombre de fils de lecture ; par défaut, un par cœur

## Commands

anneau = Un jeu d’échecs qui enseigne à un enfant. Sans commande, lance le jeu et ouvre le navigateur
    .version = Affiche la version

serve = Lance le jeu pour les navigateurs
    .host = L’adresse d’écoute. Toute autre que la boucle locale active le partage
    .port = 0 en choisit un libre ; par défaut 3018, ou le suivant qui est libre
    .lan = Laisse jouer les autres appareils de la maison, pour cette fois
    .no_open = N’ouvre pas le navigateur
    .public_url = L’adresse que les joueurs utilisent derrière un proxy, comme https://chess.example.org
    .allow_host = Un autre nom auquel ce serveur répond
    .trust_proxy = Lit l’adresse de chaque client dans X-Forwarded-For, pour les limites de débit
    .creators = Qui peut créer des parties pendant le partage ; par défaut, le choix fait sur la page
    .max_connections = Le nombre maximal de connexions HTTP et de WebSockets, ensemble
    .new_key = Déconnecte tous les appareils de l’hôte, et annule les adresses déjà affichées
    .log_format = La forme du journal sur la sortie d’erreur ; ANNEAU_LOG en règle le détail

play = Joue une partie dans le terminal
    .resume = Continue la dernière partie en cours
    .player = À qui est la partie ; par défaut, au dernier nom donné. Un nouveau nom crée un nouveau joueur
    .silver = Qui joue l’armée d’argent, celle qui commence
    .bronze = Qui joue l’armée de bronze
    .opponent = Joue contre l’ordinateur, de hobbit à gandalf ; sans nom, contre celui qui te convient
    .army = Ton armée contre l’ordinateur
    .clock = Les minutes de chacun, plus les secondes par coup : 10+5 ; ou une pendule par armée : 10+5/3
    .odds = La reine (queen), la tour (rook) ou le cavalier (knight) en moins au départ : silver-queen

show = Joue des coups, et montre la position ou pourquoi un coup est refusé
    .moves = Des coups en UCI ou en notation anglaise ; en notation française avec `--lang fr`
    .json = Écrit la position, ou le refus, en JSON

pgn = Vérifie et convertit des fichiers de parties

pgn-check = Rejoue chaque partie, et signale les fautes avec le fichier, la ligne et la cause

pgn-convert = Écrit les parties sur la sortie standard
    .to = Du PGN standard, ou une ligne de JSON par partie
    .notation = Les lettres du PGN écrit

review = Fait le bilan de parties : qui gagnait, ce qui a mal tourné et pourquoi
    .file = Un fichier de parties ; - est l’entrée standard
    .json = Écrit une ligne de JSON par partie
    .pgn = Écrit les parties en PGN, avec les commentaires, les flèches et les variantes du guide
    .threads = Le nombre de fils de recherche ; par défaut, un par cœur

puzzles = Importe ou exporte des énigmes

puzzles-import = Ajoute les énigmes d’un fichier CSV de Lichess, compressé ou non
    .file = Le fichier d’énigmes ; - est l’entrée standard

puzzles-export = Écrit toutes les énigmes, fournies ou importées, en CSV de Lichess

perft = Compte les suites de coups permis d’une longueur donnée
    .depth = La profondeur, en demi-coups, jusqu’à 255
    .threads = Le nombre de fils de comptage ; par défaut, un par cœur
    .play_leaves = Joue aussi le dernier coup de chaque suite, au lieu de seulement le compter

backup = Copie les parties et les joueurs dans un fichier, même pendant qu’un serveur tourne
    .file = Le fichier à écrire. Il ne doit pas encore exister

restore = Remplit une base de données à partir d’une sauvegarde
    .file = Une sauvegarde, ou n’importe quelle base SQLite d’Anneau
    .replace = Efface les parties et les joueurs déjà dans la base. Un fichier abîmé est renommé

openapi = Écrit la description OpenAPI du serveur

uci = Parle UCI, pour un logiciel d’échecs qui veut notre moteur

bench = Analyse des positions fixes, et compte les nœuds
    .depth = La profondeur d’analyse de chaque position, en demi-coups

completions = Écrit le script de complétion d’un shell
    .shell = Le shell
