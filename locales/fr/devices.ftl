## Play on two devices

devices-title = Jouer sur deux appareils
devices-invite = Inviter quelqu’un
devices-invite-detail = Tu reçois un lien, une image à scanner et un petit code.
devices-have-code = J’ai un code
devices-code = Le code, six lettres
devices-code-short = Un code a six lettres. Vérifie qu’il n’en manque aucune.
devices-code-letters = Un code n’a ni chiffre ni voyelle. Vérifie chaque lettre.
devices-join = Rejoindre
devices-guest-home = Quelqu’un t’invite à jouer ?
devices-host-invites = Ici, seul l’hôte commence les parties. Demande-lui un code ou un lien.

## The host's switch

sharing-title = Les autres appareils
sharing-on = Laisser d’autres appareils joindre Anneau
sharing-off-detail = Seul cet ordinateur peut joindre Anneau.
sharing-on-detail = Les invités ne voient que les parties où on les invite, et leurs propres progrès.
sharing-forced = Anneau a été lancé avec le partage allumé : on ne peut pas l’éteindre ici.
sharing-addresses = L’adresse d’Anneau :
sharing-creators = Qui peut commencer une partie ?
sharing-creators-host = Seulement moi
sharing-creators-anyone = Les invités aussi
sharing-creators-forced = Ce choix a été fait au lancement d’Anneau : on ne peut pas le changer ici.
sharing-ask = Pour inviter quelqu’un, Anneau doit laisser les autres appareils de ton réseau le joindre. Ils ne verront que les parties où on les invite.
sharing-turn-on = Allumer le partage

## Inviting

invite-your-name = Ton prénom
invite-your-army = Quelle armée prends-tu ?
invite-silver = Argent, qui commence
invite-bronze = Bronze
invite-you = Toi
invite-guest = Ton adversaire
invite-create = Créer l’invitation
invite-which-seat = Quelle armée jouera sur l’autre appareil ?
invite-watch-only = Aucune : il sert à regarder
invite-title = Ton invitation
invite-to-play = Ton adversaire jouera avec { $army }.
invite-to-watch = Avec cette invitation, on peut regarder la partie.
invite-scan = Scanne ceci
invite-scan-detail = Vise l’image avec la caméra de l’autre appareil.
invite-qr = Code QR de l’invitation
invite-type = Ou tape le code
invite-type-address = Sur l’autre appareil, ouvre :
invite-type-code = Puis tape :
invite-code-lasts = { $count ->
        [one] Le code marche encore 1 minute.
       *[other] Le code marche encore { $count } minutes.
    }
invite-code-expired = Le code est trop vieux. Le lien marche toujours.
invite-new-code = Nouveau code
invite-send = Ou envoie le lien
invite-link = Le lien de l’invitation
invite-address = Si cela ne marche pas, essaie une autre adresse
invite-same-network = Les deux appareils doivent être sur le même Wi-Fi.
invite-waiting = On attend ton adversaire…
invite-to-game = Aller à la partie
invite-withdraw = Annuler l’invitation
invite-show = Inviter
invite-watchers = Inviter quelqu’un à regarder

devices-copy = Copier
devices-copied = C’est copié !
devices-copy-yourself = Le texte est sélectionné : copie-le avec le menu de ton appareil.

## Joining

join-title = On t’invite à jouer !
join-from = { $name } t’invite à une partie. Tu joueras avec { $army }.
join-from-nobody = Une place t’attend. Tu joueras avec { $army }.
join-clock = { $count ->
        [one] Tu auras { $count } minute à la pendule.
       *[other] Tu auras { $count } minutes à la pendule.
    }
join-clock-short = Tu auras moins d’une minute à la pendule.
join-their-clock = { $count ->
        [one] L’autre joueur aura { $count } minute.
       *[other] L’autre joueur aura { $count } minutes.
    }
join-their-clock-short = L’autre joueur aura moins d’une minute.
join-their-clock-none = L’autre joueur n’aura pas de pendule.
join-increment = { $count ->
        [one] Chaque coup ajoute { $count } seconde.
       *[other] Chaque coup ajoute { $count } secondes.
    }
join-odds-yours = Tu commenceras avec { $roleGender ->
        [feminine] une
       *[masculine] un
    } { $roleName } en moins.
join-odds-theirs = L’autre joueur commencera avec { $roleGender ->
        [feminine] une
       *[masculine] un
    } { $roleName } en moins.
join-set-up = La partie part d’une position choisie.
join-begun = La partie est déjà commencée.
join-sit = Prendre place
join-only-watch = Seulement regarder
join-watch = Regarder la partie
join-taken = Les deux places sont prises, mais tu peux regarder.
join-own = C’est ta propre invitation. Ouvre-la sur l’autre appareil.
join-failed-title = Cette invitation ne marche pas
join-code-life = Un code marche pendant 15 minutes.

## In a shared game

devices-sat-down = { $name } a pris place.
devices-no-draw = Pas de partie nulle : on continue.
devices-no-take-back = Le coup n’est pas annulé.
devices-no-swap = Les armées ne sont pas échangées.
devices-no-pause = Les pendules ne sont pas arrêtées.
devices-no-rematch = Pas de revanche pour l’instant.
