serve-ready = Anneau is ready at { $address }
serve-public = As the host, from elsewhere, open { $address }
serve-sharing = Other devices can join at { $address }
serve-kept-in = Games are kept in { $place }. Press Ctrl+C to stop.
serve-already-running = Anneau is already running at { $address }
serve-options-unused = It keeps the options that it was started with. To change them, stop it first.
serve-other-is-silent = Another Anneau is using these games, but does not answer. Close it, then try again.
serve-no-browser = No browser could be opened. Open the address above yourself.
serve-unknown-host = “{ $host }” is not an address or a name of this computer.
serve-port-busy = Another program is using { $address }. Choose another port with --port, or leave it out.
serve-cannot-listen = Anneau cannot listen on { $address }: { $cause }

backup-exists = { $path } already exists. Choose another name, so that no backup is lost.
backup-same-file = The backup and the database are the same file.
backup-damaged = { $path } is damaged, cut short, or not a backup. Nothing was restored. If it is compressed, unpack it first.
backup-set-aside = The damaged database is now called { $path }.
backup-done = Saved in { $place }. Games: { $games }. Players: { $players }.
backup-restored = Restored into { $place }. Games: { $games }. Players: { $players }.
