## Files and streams

cli-file-missing = { $path } : ce fichier n’existe pas.
cli-file-forbidden = { $path } : tu n’as pas le droit d’utiliser ce fichier.
cli-file-is-folder = { $path } : c’est un dossier, pas un fichier.
cli-file-disk-full = { $path } : le disque est plein.
cli-file-failed = { $path } : impossible d’utiliser ce fichier ({ $cause }).
cli-stream-failed = La lecture ou l’écriture a échoué ({ $cause }).

## Wrong usage

cli-usage-unknown-command = La commande « { $command } » n’existe pas.
cli-usage-unknown-argument = L’argument « { $argument } » n’est pas attendu ici.
cli-usage-missing = Il manque quelque chose : { $argument }.
cli-usage-no-value = Il faut une valeur pour { $argument }.
cli-usage-not-a-choice = « { $value } » ne convient pas pour { $argument }. Les choix sont : { $choices }.
cli-usage-bad-value = « { $value } » ne convient pas pour { $argument }.
cli-usage-conflict = { $argument } ne peut pas aller avec { $other }.
cli-usage-other = Cette ligne de commande est incompréhensible.
cli-usage-help = Ajoute --help pour voir ce que la commande accepte.
