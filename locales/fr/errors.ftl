## A command that a game denies.
error-no-seat = Tu regardes cette partie : seuls ses joueurs peuvent faire cela.
error-stale-version = L’échiquier vient de changer. Regarde-le bien, puis réessaie.
error-game-over = Cette partie est finie.
error-not-your-turn = Ce n’est pas encore à toi de jouer.
error-illegal-move = Ce coup n’est pas permis.
error-paused = La partie est en pause. Relance-la pour jouer.
error-nothing-to-claim = Il n’y a pas de partie nulle à réclamer dans cette position.
error-nothing-to-take-back = Il n’y a pas de coup à reprendre.
error-no-such-offer = Il n’y a pas de proposition comme celle-là en ce moment.
error-no-clock = Cette partie n’a pas de pendule à mettre en pause.
error-challenge-rules = Dans le défi d’un capitaine, tu gardes ton armée.
error-not-over = Finis d’abord cette partie.
error-nobody-there = Ton adversaire n’a pas encore pris sa place.
error-computer-plays-on = Ton adversaire veut continuer la partie.
error-seat-taken = Cette place est déjà prise. Tu peux regarder la partie.
error-too-many-actions = Il y a eu trop de propositions et de coups repris dans cette partie. Tu peux quand même la finir.
error-no-such-game = Cette partie est introuvable. Elle a peut-être été supprimée.

## A game that cannot begin.
error-odds-need-usual-start = On ne peut retirer une pièce que dans la position de départ habituelle.
error-clock-out-of-range = Une pendule va d’une seconde à sept jours, et gagne au plus un jour par coup.
error-two-computers = Il faut au moins une personne parmi les deux joueurs.
error-name-too-long = Ce nom est trop long : { $most } lettres au plus.
error-name-unreadable = Ce nom contient un signe impossible à afficher. Essaie de le retaper.
error-too-many-moves = Il y a trop de coups : { $most } au plus.
error-too-many-games = Tu as déjà { $most } parties ici. Supprimes-en d’abord une ancienne.
error-host-creates = Ici, seul l’hôte peut commencer une partie. Demande-lui une invitation.

## Players.
error-no-key = Ouvre l’adresse qu’Anneau a affichée en démarrant, ou ton invitation.
error-bad-key = Cette adresse ne fonctionne plus. Ouvre celle qu’Anneau a affichée à son dernier démarrage.
error-host-only = Seul l’hôte peut faire cela.
error-no-such-profile = Ce joueur est introuvable. Il a peut-être été effacé.
error-too-many-profiles = Il y a déjà { $most } joueurs ici. Effaces-en d’abord un.
error-too-much-to-keep = C’est plus qu’Anneau ne peut garder pour un joueur.
error-not-a-profile = Ce fichier n’est pas un joueur enregistré par Anneau. Rien n’a été ajouté.
error-newer-profile = Ce joueur vient d’un Anneau plus récent. Mets Anneau à jour pour l’ajouter.
error-broken-profile-game = La partie { $number } de ce fichier est abîmée. Rien n’a été ajouté.

## Sharing.
error-sharing-off = Le partage est éteint. L’hôte peut l’allumer.
error-no-network = Cet ordinateur n’est sur aucun réseau : aucun autre appareil ne peut le joindre. Allume son Wi-Fi, puis réessaie.
error-no-such-invitation = Cette invitation ne fonctionne plus. Demandes-en une nouvelle.
error-no-such-code = Aucune partie n’a ce code. Vérifie chaque lettre, ou demande un nouveau code.
error-too-many-guesses = Trop de mauvais codes. Attends une minute, ou utilise le lien.

## Requests.
error-bad-request = La demande est illisible. { $detail }
error-too-large = C’est trop gros pour qu’Anneau le lise.
error-not-found = Il n’y a rien à cette adresse.
error-foreign-host = Anneau ne répond pas à ce nom. La personne qui le lance peut l’ajouter avec --allow-host ou --public-url.
error-foreign-origin = Cette demande vient d’un autre site : elle est refusée.
error-too-fast = C’est un peu trop vite. Attends un instant, puis réessaie.
error-busy = Anneau est très occupé. Réessaie dans un instant.
error-internal = Quelque chose s’est mal passé dans Anneau. Tes parties sont à l’abri : réessaie.
