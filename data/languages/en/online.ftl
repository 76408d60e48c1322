### Online play: the way in, the room, news of the others, tournaments, and what can go wrong.

## The way online

online-title = Online
online-join-a-friend = Join a friend
online-host-a-game = Host a game
online-enter-code = Enter a code
online-enter-code-about = Type or paste the code that the host's room shows.
online-network = On this network
online-network-about = Find the games on your Wi-Fi or cable.
online-address = Join by address
online-address-about = For a server, or a computer whose name you know.
online-type-address = The host's name or address
online-match = Match
online-match-about = Singles or doubles, at the venue that you chose.
online-tournament = Tournament
online-tournament-about = A knockout for up to 16 people. CPUs fill the draw.
online-center = Sport center
online-center-about = Walk about, talk, and meet on any court.
online-password = Password
online-password-none = Password: none
online-password-set = Password: ••••••
online-searching = { $games ->
    [0] Searching: no games yet.
    [one] One game found.
   *[other] { $games } games found.
}
# A game in the list, with how many people are in it.
online-listed-match = Match, { $people } in
online-listed-tournament = Tournament, { $people } in
online-listed-center = Sport center, { $people } in
# $game is one of the three above.
online-listed-locked = { $game } (password)
online-another-version = Another version
online-code-where = The host's room shows the code.
online-code-wrong = That is not a whole code. Check it sign by sign.
online-code-not-pasted = There is no code in the clipboard.
online-paste = Paste
online-delete = Delete
online-join = Join
online-opening = Opening the game…
online-calling = Connecting to { $host }…
online-try-again = Try again

## The room

online-room = Room
# $name is the host's, or a server's.
online-room-of = Room: { $name }
online-host = Host
online-ping = { $millis } ms
online-plays-as = Plays as { $player }
online-your-own-player = Your own player
online-own-player = Their own player
# On someone's card. Their gender is not known.
online-ready = Ready
online-not-ready = Not ready
online-away = No connection
online-in-the-game = In the game
online-free-seat = Free seat
online-free-seat-about = A CPU plays if one is needed.
online-more-people = More people
online-i-am-ready = Ready!
# Takes the ready mark back.
online-not-yet = Not yet
# Starts at once, with CPUs in the empty seats.
online-start = Start now
online-leave = Leave
online-menu = Menu
online-starts-with-more = { $people ->
    [one] Play starts with one more person
   *[other] Play starts with { $people } more people
}
online-waiting-for-friends = Give the code to a friend
online-starts-when-ready = Play starts when everyone is ready
online-starts-with-ready = { $people ->
    [one] Play starts when one person is ready
   *[other] Play starts when { $people } people are ready
}
online-play-goes-on = The game goes on meanwhile
online-singles-on = Singles · { $surface }
online-doubles-on = Doubles · { $surface }
online-draw-of = Draw of { $lines }
online-change-format = Change the format
online-change-draw = Change the draw
online-mute = Mute
online-unmute = Unmute
online-mute-name = Mute { $name }
online-unmute-name = Unmute { $name }
online-remove = Remove from the game

## The code, and the router

online-code-internet = Code for friends anywhere
online-code-network = Code for this network
online-code-ipv6 = Code for friends with IPv6
online-code-computer = Code for this computer
online-copy = Choose it to copy it
online-copied = Copied. Paste it to your friend.
online-not-copied = There is no clipboard here.
online-other-code = Other code
online-open-port = Open the port
online-router-unasked = For friends on the internet, open the port on your router. It closes when you leave.
online-router-asking = Asking the router…
online-router-open = The router has opened the port.
online-router-silent = No router answered. Switch on UPnP in its settings, or forward UDP port { $port } to this computer and give out your public address.
online-router-refused = The router said no. Allow UPnP in its settings, or forward UDP port { $port } to this computer and give out your public address.
online-router-hidden = Your router has no public address, so the internet cannot reach it. Use IPv6 or a VPN, or let a friend host.
online-router-needless = This game listens where no router can forward to.

## Set phrases

online-said = { $name }: { $phrase }
online-hello = Hello!
online-good-luck = Good luck!
online-nice-shot = Nice shot!
online-good-game = Good match!
online-one-more = One more?
online-one-moment = One moment
online-sorry = Sorry!
online-goodbye = I must go

## News. $names are the people at one screen, and $count is how many they are.

online-joined = { $count ->
    [one] { $names } has joined.
   *[other] { $names } have joined.
}
online-left = { $count ->
    [one] { $names } has left.
   *[other] { $names } have left.
}
online-dropped = { $count ->
    [one] { $names } has lost the connection.
   *[other] { $names } have lost the connection.
}
online-returned = { $count ->
    [one] { $names } is back.
   *[other] { $names } are back.
}
online-lagging = { $count ->
    [one] { $names } is lagging. The match does not wait.
   *[other] { $names } are lagging. The match does not wait.
}
online-removed = The host has removed { $names }.
online-forfeit-left = { $count ->
    [one] { $names } has left, and forfeits the match.
   *[other] { $names } have left, and forfeit the match.
}
online-forfeit-disconnected = { $count ->
    [one] { $names } forfeits: no connection for { $seconds } s.
   *[other] { $names } forfeit: no connection for { $seconds } s.
}
online-forfeit-lagged = { $count ->
    [one] { $names } forfeits: too far behind for { $seconds } s.
   *[other] { $names } forfeit: too far behind for { $seconds } s.
}
online-forfeit-removed = The host has removed { $names }, so the match is forfeited.
online-missed = Your match ended while you were away.
online-hosts-tables = You play by the host's rules until you leave.
online-hosts-time = { $time ->
    [evening] The host has set the time of day to evening.
    [night] The host has set the time of day to night.
   *[day] The host has set the time of day to day.
}
online-hosts-own-scene = The host plays in a scene of its own, "{ $title }", so the club stands in. --scene FILE shows a copy of it.
online-no-such-court = The host plays on court { $court }, which this scene lacks.
online-key-not-kept = { $file } cannot be kept ({ $cause }), so a restart will lose your seat.
online-no-microphone = No microphone ({ $cause }). You can still hear the others.

## Over a match

online-talking = Talking
online-reconnecting = Reconnecting…
# These two stand beside a countdown.
online-your-seat-is-kept = Your seat is kept until the time runs out.
online-their-seat-is-kept = The match goes on at the same score.
online-waiting-for = Waiting for { $names } to come back

## A tournament. $round is as in "Semi-final".

online-round-in = { $round }: play starts in { $seconds } s
online-round-awaited = { $round }: you play again when this round is over
online-round-watched = { $round }: you are watching
online-round-hosted = { $round }: you are watching. The tournament ends for all if you leave
online-champion = { $name } wins the tournament
online-watch = Watch
online-other-match = Another match
online-see-draw = The draw

## Why you are not in a game. A $cause is in English.

online-bad-address = "{ $text }" is not an address. Write a code, a name or a number, as in 192.168.1.20.
online-bad-code = "{ $text }" is not a code. Check it sign by sign.
online-unknown-name = No computer called "{ $name }" could be found. Check the spelling, or ask the host for the code.
online-port-in-use = Port { $port } is already in use. Close the other game that this computer is hosting.
online-cannot-listen = The network cannot be used: { $cause }
online-no-answer = The host does not answer. Check the code or address. A host on another network must first choose "Open the port" in the room, and give you the new code.
online-other-version = The host has another release of Sweetspot (protocol version { $version }). You both need the same one.
online-wrong-password = That is the wrong password.
online-password-needed = This game needs a password.
online-host-lost = The connection to the host was lost.
online-seat-lost = There was no connection to the host for { $seconds } s. If the host is still there, your match is forfeited.
online-closed = The host closed the game.
online-full = The game is full.
online-you-were-removed = The host removed you from the game.
online-garbled = This game and the host's cannot understand each other.
online-bad-tables = The host's rules are refused, as something in them is not allowed: { $cause }
online-tables-too-large = The host's rules are over { $size } kB, which is too large to send. Switch on the same mod as the host.
online-illegal-player = The host does not allow your player: { $cause }
# One of these two is followed by one of the next two.
online-no-venue = The host plays at "{ $title }", and you have no venue "{ $name }".
online-other-venue = The host plays at "{ $title }", and your venue "{ $name }" is another.
online-venue-of-mod = Switch on the host's mod "{ $name }" under Mods, or pass it with --data.
online-venue-of-release = You both need the same release, with no mod over that venue.
online-other-center = The host's sport center has other courts or gates than yours. You both need the same scene (--data or --scene).
online-failure = That did not work: { $cause }
