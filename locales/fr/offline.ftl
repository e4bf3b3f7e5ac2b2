## L’application hors ligne

offline-loading = Anneau arrive…
offline-keeping = Anneau se prépare à jouer sans réseau…
offline-switching = Un nouvel Anneau est arrivé…
offline-kept = Anneau fonctionne ici sans réseau.
offline-failed = Anneau a encore besoin du réseau ici : une partie n’est pas arrivée, ou la place manque.
offline-impossible = Anneau a besoin du réseau pour démarrer ici : ce navigateur ou cette adresse ne le laisse pas rester.

offline-elsewhere-title = Anneau est déjà ouvert
offline-elsewhere = Anneau est ouvert dans un autre onglet ou une autre fenêtre, et il ne joue qu’à un endroit à la fois. Tous les coups joués là-bas sont enregistrés.
offline-play-here = Jouer ici
offline-no-storage = Ce navigateur ne laisse Anneau rien enregistrer. Demande à un adulte de quitter la navigation privée, ou d’autoriser les données de ce site.
offline-full = Cet appareil est plein : Anneau ne peut rien enregistrer. Demande à un adulte de faire de la place, puis réessaie.
offline-broken = Anneau n’a pas pu ouvrir les parties enregistrées ici, et n’y a pas touché. Réessaie avec le réseau : un Anneau plus récent y arrivera peut-être.
offline-newer = Les parties ont été enregistrées ici par un Anneau plus récent, et restent comme elles sont. Allume le réseau, puis réessaie pour le recevoir.
offline-no-download = Anneau n’est pas arrivé en entier. Vérifie le réseau, puis réessaie.
offline-no-webassembly = Ce navigateur ne peut pas lancer Anneau : il manque de mémoire, ou WebAssembly est désactivé. Demande à un adulte de fermer d’autres onglets, ou de sortir ce site du mode Isolement.
offline-play-unsaved = Jouer sans enregistrer
offline-unsaved = Rien n’est enregistré. Tes étoiles et tes parties disparaîtront quand cette page se fermera, sauf si tu enregistres une copie dans Joueurs.
offline-private = Cette fenêtre a l’air privée. Si c’est le cas, tes étoiles et tes parties disparaîtront à sa fermeture : ouvre Anneau dans une fenêtre normale pour les garder.

offline-install-first = Mets Anneau sur ton écran d’accueil, sinon Safari peut effacer tes étoiles et tes parties.
offline-show-how = Montre-moi
offline-install-title = Mets Anneau sur ton écran d’accueil
offline-install-why = Là, il fonctionne sans réseau et garde tes parties. Ici, Safari peut les effacer après une semaine d’absence.
offline-install-share = Touche Partager, dans la barre de Safari ou dans son menu.
offline-install-add = Choisis « Sur l’écran d’accueil ».
offline-install-open = Ouvre Anneau avec sa nouvelle image, sans couper le réseau.
offline-carry-out = Là-bas, Anneau repart de zéro. Pour emporter ce que tu as fait ici, enregistre une copie, puis ouvre-la là-bas dans Joueurs.
offline-carry-in = Tu as déjà joué dans Safari ? Enregistre une copie là-bas, puis ouvre-la ici dans Joueurs.
offline-later = Plus tard
offline-install = Installer Anneau

offline-device-title = Sur cet appareil
offline-storage-promised = Les joueurs et les parties ne sont gardés que sur cet appareil. Le navigateur a promis de ne pas les effacer, mais ils disparaissent si vous videz ses données ou supprimez l’application.
offline-storage-erasable = Les joueurs et les parties ne sont gardés que dans ce navigateur. Il peut les effacer quand la place manque, et une fenêtre privée le fait à sa fermeture. Installez Anneau si possible, et enregistrez une copie de temps en temps.
offline-storage-safari = Les joueurs et les parties ne sont gardés que dans ce navigateur, qui peut les effacer après une semaine sans visite. Enregistrez une copie, ajoutez Anneau à l’écran d’accueil, et ouvrez-y la copie.
offline-ask-promise = Demander au navigateur de les garder
offline-save-copy = Enregistrer une copie

offline-needs-computer-title = Il faut un ordinateur
offline-needs-computer = Pour jouer sur deux appareils, ou en classe, un adulte lance la version à télécharger d’Anneau sur un ordinateur Windows, Mac ou Linux, et les autres appareils le rejoignent par le Wi-Fi.
