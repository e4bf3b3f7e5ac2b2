## Play on two devices

devices-title = Play on two devices
devices-invite = Invite someone
devices-invite-detail = You get a link, a picture to scan and a short code.
devices-have-code = I have a code
devices-code = The code, six letters
devices-code-short = A code has six letters. Check that none is missing.
devices-code-letters = A code has no number and no vowel. Check each letter.
devices-join = Join
devices-guest-home = Were you invited to a game?
devices-host-invites = Here, only the host starts games. Ask them for a code or a link.

## The host's switch

sharing-title = Other devices
sharing-on = Let other devices reach Anneau
sharing-off-detail = Only this computer can reach Anneau.
sharing-on-detail = Guests see only the games that they are invited to, and their own progress.
sharing-forced = Anneau was started with sharing on, so it can’t be turned off here.
sharing-addresses = Anneau’s address:
sharing-creators = Who may start a game?
sharing-creators-host = Only me
sharing-creators-anyone = Guests too
sharing-creators-forced = This was chosen when Anneau was started, so it can’t be changed here.
sharing-ask = To invite someone, Anneau must let other devices on your network reach it. They will see only the games that they are invited to.
sharing-turn-on = Turn sharing on

## Inviting

invite-your-name = Your first name
invite-your-army = Which army do you take?
invite-silver = Silver, who starts
invite-bronze = Bronze
invite-you = You
invite-guest = Your guest
invite-create = Make the invitation
invite-which-seat = Which army will play from the other device?
invite-watch-only = None: it only watches
invite-title = Your invitation
invite-to-play = Your guest will play { $army }.
invite-to-watch = Whoever has this invitation can watch the game.
invite-scan = Scan this
invite-scan-detail = Point the other device’s camera at the picture.
invite-qr = QR code of the invitation
invite-type = Or type the code
invite-type-address = On the other device, open:
invite-type-code = Then type:
invite-code-lasts = { $count ->
        [one] The code works for 1 more minute.
       *[other] The code works for { $count } more minutes.
    }
invite-code-expired = The code is too old. The link still works.
invite-new-code = New code
invite-send = Or send the link
invite-link = The invitation’s link
invite-address = If it does not work, try another address
invite-same-network = Both devices must be on the same Wi-Fi.
invite-waiting = Waiting for your guest…
invite-to-game = Go to the game
invite-withdraw = Cancel the invitation
invite-show = Invite
invite-watchers = Invite someone to watch

devices-copy = Copy
devices-copied = Copied!
devices-copy-yourself = It is selected: copy it with your device’s own menu.

## Joining

join-title = You are invited!
join-from = { $name } invites you to a game. You will play { $army }.
join-from-nobody = A seat is waiting for you. You will play { $army }.
join-clock = { $count ->
        [one] You will have 1 minute on your clock.
       *[other] You will have { $count } minutes on your clock.
    }
join-clock-short = You will have less than a minute on your clock.
join-their-clock = { $count ->
        [one] The other player will have 1 minute.
       *[other] The other player will have { $count } minutes.
    }
join-their-clock-short = The other player will have less than a minute.
join-their-clock-none = The other player will have no clock.
join-increment = { $count ->
        [one] Each move adds 1 second.
       *[other] Each move adds { $count } seconds.
    }
join-odds-yours = You will start with one { $roleName } fewer.
join-odds-theirs = The other player will start with one { $roleName } fewer.
join-set-up = The game starts from a set-up position.
join-begun = The game has already begun.
join-sit = Sit down
join-only-watch = Only watch
join-watch = Watch the game
join-taken = Both seats are taken, but you can watch.
join-own = This is your own invitation. Open it on the other device.
join-failed-title = This invitation does not work
join-code-life = A code works for 15 minutes.

## In a shared game

devices-sat-down = { $name } has sat down.
devices-no-draw = There is no draw: the game goes on.
devices-no-take-back = The move is not taken back.
devices-no-swap = The armies are not swapped.
devices-no-pause = The clocks are not stopped.
devices-no-rematch = There is no rematch for now.
