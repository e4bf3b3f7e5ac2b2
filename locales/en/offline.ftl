## The offline app

offline-loading = Anneau is on its way…
offline-keeping = Getting ready to play with no network…
offline-switching = A new Anneau has come…
offline-kept = Anneau works here with no network.
offline-failed = Anneau still needs the network here: part of it did not arrive, or there is no room for it.
offline-impossible = Anneau needs the network to start here: this browser or this address does not let it stay.

offline-elsewhere-title = Anneau is already open
offline-elsewhere = Anneau is open in another tab or window, and it plays in one at a time. Every move made there is saved.
offline-play-here = Play here
offline-no-storage = This browser does not let Anneau save anything. Ask a grown-up to leave private browsing, or to allow this site’s data.
offline-full = This device is full, so Anneau cannot save. Ask a grown-up to make some room, then try again.
offline-broken = Anneau could not open the games saved here, and has left them as they are. Try again with the network on, in case a newer Anneau can.
offline-newer = The games here were saved by a newer Anneau, and have been left as they are. Turn the network on, then try again to fetch it.
offline-no-download = Anneau did not arrive whole. Check the network, then try again.
offline-no-webassembly = This browser cannot run Anneau: it is short of memory, or WebAssembly is turned off. Ask a grown-up to close other tabs, or to let this site out of Lockdown Mode.
offline-play-unsaved = Play without saving
offline-unsaved = Nothing is being saved. Your stars and games will be gone when this page closes, unless you save a copy from Players.
offline-private = This looks like a private window. If it is, your stars and games will be gone when it closes: open Anneau in an ordinary one to keep them.

offline-install-first = Put Anneau on your Home Screen, or Safari may erase your stars and games.
offline-show-how = Show me how
offline-install-title = Put Anneau on your Home Screen
offline-install-why = There, it works with no network and keeps your games. Here, Safari may erase them after a week away.
offline-install-share = Touch Share, in Safari’s bar or its menu.
offline-install-add = Choose “Add to Home Screen”.
offline-install-open = Open Anneau from its new picture, with the network still on.
offline-carry-out = Anneau starts empty there. To take along what you did here, save a copy, then open it there in Players.
offline-carry-in = Have you played in Safari already? Save a copy there, and open it here in Players.
offline-later = Later
offline-install = Install Anneau

offline-device-title = On this device
offline-storage-promised = Players and games are kept on this device alone. The browser has promised not to erase them, but they go if you clear its data or remove the app.
offline-storage-erasable = Players and games are kept in this browser alone. It may erase them when space runs short, and a private window does when it closes. Install Anneau if you can, and save a copy now and then.
offline-storage-safari = Players and games are kept in this browser alone, and it may erase them after a week without a visit. Save a copy, add Anneau to the Home Screen, and open the copy there.
offline-ask-promise = Ask the browser to keep them
offline-save-copy = Save a copy

offline-needs-computer-title = This needs a computer
offline-needs-computer = To play on two devices, or in a class, a grown-up runs the Anneau download on a Windows, Mac or Linux computer, and the other devices join it over the Wi-Fi.
