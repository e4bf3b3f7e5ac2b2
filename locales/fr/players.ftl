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
error-name-missing = Écris d’abord un nom.
error-name-taken = Un autre joueur porte déjà ce nom. Choisis-en un autre.
players-picture = Portrait
players-save = Enregistrer
players-export = Exporter
players-export-all = Exporter tout le monde
players-import = Importer un fichier
players-carry = Un fichier emporte les joueurs sur une autre tablette ou un autre ordinateur, et les en ramène. Rien n’est compté deux fois.
players-saved = Dernière copie : { $date }
players-never-saved = Pas encore de copie
players-importing = Le fichier arrive…
players-imported =
    { $count ->
        [one] Voici { $names }, avec ses leçons, ses énigmes, ses parties et ses réglages.
       *[other] Voici { $names }, avec leurs leçons, leurs énigmes, leurs parties et leurs réglages.
    }
players-merged =
    Tout est à jour pour { $names }. { $games ->
        [0] Le fichier n’avait aucune partie nouvelle.
        [one] Le fichier a apporté 1 partie.
       *[other] Le fichier a apporté { $games } parties.
    }
players-merge-title = Les réunir ?
players-merge-text = Si tu les réunis, le joueur garde les meilleures étoiles des deux, et chaque partie une seule fois. Une copie à part fait un joueur de plus.
players-merge = Les réunir
players-copy = Ajouter une copie à part
error-already-here =
    { $count ->
        [0] Ce joueur est déjà ici.
        [one] { $names } est déjà ici.
       *[other] Ces joueurs sont déjà ici : { $names }.
    }
error-same-name =
    { $count ->
        [one] Ici aussi, quelqu’un s’appelle { $names }. Est-ce la même personne que dans le fichier ?
       *[other] Ici aussi, des joueurs portent ces noms : { $names }. Est-ce que ce sont les mêmes personnes que dans le fichier ?
    }
error-damaged-profile = Ce fichier est abîmé à la ligne { $line }, colonne { $column }. Rien n’a été ajouté.
error-profile-cut-short = Il manque la fin de ce fichier. Rien n’a été ajouté. Copie-le de nouveau.
players-erase = Effacer
players-erase-title = Effacer { $name } ?
players-erase-text = Ses étoiles, ses énigmes, ses parties et ses réglages disparaîtront pour toujours. Pour en garder une copie, utilise d’abord Exporter.
players-erased = Le profil « { $name } » est effacé.
