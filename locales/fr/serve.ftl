serve-ready = Anneau t’attend à l’adresse { $address }
serve-public = Comme hôte, depuis ailleurs, ouvre { $address }
serve-sharing = Les autres appareils peuvent venir à l’adresse { $address }
serve-kept-in = Les parties sont gardées dans { $place }. Appuie sur Ctrl+C pour arrêter.
serve-already-running = Anneau tourne déjà à l’adresse { $address }
serve-options-unused = Il garde les options de son démarrage. Pour en changer, arrête-le d’abord.
serve-other-is-silent = Un autre Anneau utilise ces parties, mais il ne répond pas. Ferme-le, puis réessaie.
serve-no-browser = Aucun navigateur n’a pu s’ouvrir. Ouvre toi-même l’adresse ci-dessus.
serve-unknown-host = « { $host } » n’est ni une adresse ni un nom de cet ordinateur.
serve-port-busy = Un autre programme utilise { $address }. Choisis un autre port avec --port, ou n’en indique aucun.
serve-cannot-listen = Anneau ne peut pas écouter sur { $address } : { $cause }

backup-exists = { $path } existe déjà. Choisis un autre nom, pour ne perdre aucune sauvegarde.
backup-same-file = La sauvegarde et la base de données sont le même fichier.
backup-damaged = Le fichier { $path } est abîmé, incomplet, ou n’est pas une sauvegarde. Rien n’a été restauré. S’il est compressé, décompresse-le d’abord.
backup-set-aside = La base abîmée s’appelle maintenant { $path }.
backup-done = Sauvegarde écrite dans { $place }. Parties : { $games }. Joueurs : { $players }.
backup-restored = Sauvegarde restaurée dans { $place }. Parties : { $games }. Joueurs : { $players }.
