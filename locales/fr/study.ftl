## The analysis board

error-study-changed = Cette partie a changé sur une autre page. La voici à jour : essaie de nouveau.
error-study-date = Je ne sais pas de quel jour il s’agit. Vérifie-le, puis écris l’année, le mois et le jour : 2026.12.31.
error-study-being-played = Cette partie est encore en cours. Tu pourras l’étudier quand elle sera finie.

study-board = Échiquier d’analyse
study-engine = Moteur
study-lines = Les variantes du moteur
study-thinking = Je réfléchis…
study-depth = Profondeur { $depth }
study-no-lines = Il n’y a aucun coup à jouer.
study-bar = Chances { $armyOf } : { $percent } sur 100
study-why = Pourquoi ?
study-threat = Voir la menace
study-other-turn = C’est { $armyTo } de jouer.
study-being-played = Cette partie est encore en cours. Tu pourras essayer d’autres coups quand elle sera finie.
study-broken = Le texte de cette partie a une faute. Corrige-la, et tu pourras essayer d’autres coups.
study-accuracy = Précision { $percent } %
study-moments = Moments
study-menu-move = Ce coup
study-menu-board = L’échiquier
study-menu-game = La partie
study-promote = Remonter la variante
study-delete = Effacer à partir d’ici
study-undo = Annuler
study-projector = Plein écran
study-projector-stop = Quitter le plein écran
study-picture = Enregistrer l’image
study-copy-fen = Copier le FEN
study-copy-pgn = Copier le PGN
study-copied-fen = La position est copiée, en FEN.
study-copied-pgn = La partie est copiée, en PGN.
study-not-copied = Ce navigateur ne me laisse pas copier. Télécharge plutôt la partie.

## The owl on a position

study-threat-is = La menace est { $move }.
study-threat-none = Je ne vois pas de vraie menace. Si c’était encore { $armyTo } de jouer, le meilleur coup serait { $move }.
study-threat-check = { $King } est en échec : voilà la menace.
study-better = { $move } était meilleur.
study-lead = { $lead ->
    [winning] La position est gagnante pour { $army }.
    [ahead] L’avantage est { $armyTo }.
    [slight] Petit avantage pour { $army }.
   *[even] La partie est égale.
}
study-term = { $term ->
    [material] Le matériel favorise { $army }.
    [placement] Les pièces { $armyOf } sont sur de meilleures cases.
    [mobility] Les pièces { $armyOf } ont plus de cases où aller.
    [activity] Les pièces { $armyOf } sont plus actives.
    [structure] Les pions { $armyOf } sont plus solides.
    [passed] Les pions passés favorisent { $army }.
    [king] Le roi { $armyOf } est mieux à l’abri.
    [threats] Les menaces favorisent { $army }.
    [space] L’espace favorise { $army }.
   *[endgame] Pour { $army }, ce genre de finale vaut mieux qu’il n’y paraît.
}

## Notes

study-note = Commenter
study-comment = Ton commentaire
study-glyphs = Signes
study-done = Terminé
study-name = Nom de cette partie
study-date = Date (année.mois.jour)
study-no-result = En cours
study-draw = Tracer des flèches
study-draw-how = Pour une flèche, touche deux cases. Pour marquer une case, touche-la deux fois. Recommence pour effacer.
study-draw-head = Depuis { $from } : touche la case où va la flèche, ou encore { $from } pour la marquer.
study-drew-arrow = Une flèche va de { $from } à { $to }.
study-drew-mark = La case { $from } est marquée.
study-rubbed-out = C’est effacé.
study-ink-good = Bien
study-ink-danger = Danger
study-ink-hint = Idée
study-ink-info = À voir

## Openings

openings-title = Ouvertures
openings-lead = Les premiers coups d’une partie ont un nom. Regarde une ouverture, ou joue à partir d’elle.
openings-named = Ouverture : { $name } ({ $eco }).
openings-left = Ici, la partie sort des ouvertures que je connais.
openings-mine = Mes résultats
openings-results = Avec { $army } : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}
openings-all = Choisis une ouverture
openings-search = Cherche un nom ou un code
openings-found = { $count ->
    [0] Aucune ouverture trouvée
    [one] 1 ouverture trouvée
   *[other] { $shown } sur { $count } ouvertures trouvées
}
openings-play = Jouer : { $name }
openings-credit = Les noms viennent de la liste de Lichess (CC0).
