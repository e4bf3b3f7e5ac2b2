## Files and streams

cli-file-missing = { $path }: there is no such file.
cli-file-forbidden = { $path }: you do not have the right to use this file.
cli-file-is-folder = { $path }: this is a folder, not a file.
cli-file-disk-full = { $path }: the disk is full.
cli-file-failed = { $path }: this file cannot be used ({ $cause }).
cli-stream-failed = Reading or writing failed ({ $cause }).

## Wrong usage

cli-usage-unknown-command = There is no command “{ $command }”.
cli-usage-unknown-argument = The argument “{ $argument }” is not expected here.
cli-usage-missing = Something is missing: { $argument }.
cli-usage-no-value = { $argument } needs a value.
cli-usage-not-a-choice = “{ $value }” does not suit { $argument }. The choices are: { $choices }.
cli-usage-bad-value = “{ $value }” does not suit { $argument }.
cli-usage-conflict = { $argument } cannot go with { $other }.
cli-usage-other = The command line cannot be understood.
cli-usage-help = Add --help to see what the command takes.
