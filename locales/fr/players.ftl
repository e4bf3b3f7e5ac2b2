players-title = Qui joue ?
players-lead = Chaque joueur a ses leçons, ses étoiles, ses énigmes, ses parties et ses réglages. Il n’y a pas de mot de passe.
players-unnamed = Joueur { $number }
players-current = Joue en ce moment
players-progress =
    { $lessons ->
        [one] { $lessons } leçon
       *[other] { $lessons } leçons
    } · { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
players-choose = C’est moi !
players-new = Nouveau joueur
players-edit = Modifier
players-give-name = Nommer
players-edit-title = Nom et portrait
players-name = Nom
players-name-missing = Écris d’abord un nom.
players-name-taken = Un autre joueur porte déjà ce nom. Choisis-en un autre.
players-picture = Portrait
players-save = Enregistrer
players-export = Exporter
players-import = Importer un joueur
players-imported = Voici { $name }, avec ses leçons, ses énigmes, ses parties et ses réglages.
players-erase = Effacer
players-erase-title = Effacer { $name } ?
players-erase-text = Ses étoiles, ses énigmes, ses parties et ses réglages disparaîtront pour toujours. Pour en garder une copie, utilise d’abord Exporter.
players-erased = Le profil « { $name } » est effacé.
