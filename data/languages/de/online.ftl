### Online play: the way in, the room, news of the others, tournaments, and what can go wrong.

## The way online

online-title = Online
online-join-a-friend = Bei Freunden mitspielen
online-host-a-game = Ein Spiel eröffnen
online-enter-code = Code eingeben
online-enter-code-about = Tippe den Code aus dem Raum des Hosts ein oder füge ihn ein.
online-network = In diesem Netzwerk
online-network-about = Finde die Spiele in deinem WLAN oder LAN.
online-address = Per Adresse beitreten
online-address-about = Für einen Server oder einen Computer, dessen Namen du kennst.
online-type-address = Name oder Adresse des Hosts
online-match = Match
online-match-about = Einzel oder Doppel auf der Anlage, die du gewählt hast.
online-tournament = Turnier
online-tournament-about = K.-o.-Runden für bis zu 16 Leute. CPUs füllen den Turnierbaum auf.
online-center = Sportzentrum
online-center-about = Lauft herum, redet und trefft euch auf einem der Plätze.
online-password = Passwort
online-password-none = Passwort: keins
online-password-set = Passwort: ••••••
online-searching = { $games ->
    [0] Suche läuft: noch keine Spiele.
    [one] Ein Spiel gefunden.
   *[other] { $games } Spiele gefunden.
}
online-listed-match = Match, { $people } dabei
online-listed-tournament = Turnier, { $people } dabei
online-listed-center = Sportzentrum, { $people } dabei
online-listed-locked = { $game } (Passwort)
online-another-version = Andere Version
online-code-where = Der Code steht im Raum des Hosts.
online-code-wrong = Dieser Code stimmt nicht. Prüfe ihn Zeichen für Zeichen.
online-code-not-pasted = In der Zwischenablage ist kein Code.
online-paste = Einfügen
online-delete = Löschen
online-join = Beitreten
online-opening = Das Spiel wird eröffnet…
online-calling = Verbinde mit { $host }…
online-try-again = Noch einmal versuchen

## The room

online-room = Raum
online-room-of = Raum: { $name }
online-host = Host
online-ping = { $millis } ms
online-plays-as = Spielt als { $player }
online-your-own-player = Mit deiner eigenen Figur
online-own-player = Mit eigener Figur
online-ready = Bereit
online-not-ready = Nicht bereit
online-away = Keine Verbindung
online-in-the-game = Im Spiel
online-free-seat = Noch frei
online-free-seat-about = Bei Bedarf spielt eine CPU.
online-more-people = Weitere Leute
online-i-am-ready = Bereit!
online-not-yet = Noch nicht
online-start = Jetzt starten
online-leave = Verlassen
online-menu = Menü
online-starts-with-more = { $people ->
    [one] Zum Start fehlt noch eine Person
   *[other] Zum Start fehlen noch { $people } Leute
}
online-waiting-for-friends = Gib den Code an Freunde weiter
online-starts-when-ready = Es geht los, wenn alle bereit sind
online-starts-with-ready = { $people ->
    [one] Es geht los, wenn eine Person bereit ist
   *[other] Es geht los, wenn { $people } Leute bereit sind
}
online-play-goes-on = Das Spiel läuft derweil weiter
online-singles-on = Einzel · { $surface }
online-doubles-on = Doppel · { $surface }
online-draw-of = { $lines }er-Feld
online-change-format = Format ändern
online-change-draw = Feldgröße ändern
online-mute = Stummschalten
online-unmute = Wieder hören
online-mute-name = { $name } stummschalten
online-unmute-name = { $name } wieder hören
online-remove = Aus dem Spiel entfernen

## The code, and the router

online-code-internet = Code für Freunde überall
online-code-network = Code für dieses Netzwerk
online-code-ipv6 = Code für Freunde mit IPv6
online-code-computer = Code für diesen Computer
online-copy = Zum Kopieren auswählen
online-copied = Kopiert. Jetzt weiterschicken.
online-not-copied = Hier gibt es keine Zwischenablage.
online-other-code = Anderer Code
online-open-port = Port öffnen
online-router-unasked = Für Freunde im Internet öffne den Port am Router. Er schließt sich, wenn du gehst.
online-router-asking = Der Router wird gefragt…
online-router-open = Der Router hat den Port geöffnet.
online-router-silent = Kein Router hat geantwortet. Schalte dort UPnP ein, oder leite UDP-Port { $port } an diesen Computer weiter und gib deine öffentliche Adresse an.
online-router-refused = Der Router hat abgelehnt. Erlaube dort UPnP, oder leite UDP-Port { $port } an diesen Computer weiter und gib deine öffentliche Adresse an.
online-router-hidden = Dein Router hat keine öffentliche Adresse und ist aus dem Internet nicht erreichbar. Nutze IPv6 oder ein VPN, oder lass jemand anderen eröffnen.
online-router-needless = Dieses Spiel lauscht dort, wohin kein Router weiterleiten kann.

## Set phrases

online-said = { $name }: { $phrase }
online-hello = Hallo!
online-good-luck = Viel Glück!
online-nice-shot = Schöner Ball!
online-good-game = Gutes Match!
online-one-more = Noch eins?
online-one-moment = Einen Moment
online-sorry = Entschuldigung!
online-goodbye = Ich muss los

## News. $names are the people at one screen, and $count is how many they are.

online-joined = { $count ->
    [one] { $names } ist beigetreten.
   *[other] { $names } sind beigetreten.
}
online-left = { $count ->
    [one] { $names } ist gegangen.
   *[other] { $names } sind gegangen.
}
online-dropped = { $count ->
    [one] { $names } hat die Verbindung verloren.
   *[other] { $names } haben die Verbindung verloren.
}
online-returned = { $count ->
    [one] { $names } ist zurück.
   *[other] { $names } sind zurück.
}
online-lagging = { $count ->
    [one] { $names } hängt hinterher. Das Match wartet nicht.
   *[other] { $names } hängen hinterher. Das Match wartet nicht.
}
online-removed = Der Host hat { $names } entfernt.
online-forfeit-left = { $count ->
    [one] { $names } ist gegangen und gibt das Match auf.
   *[other] { $names } sind gegangen und geben das Match auf.
}
online-forfeit-disconnected = { $count ->
    [one] { $names } verliert kampflos: { $seconds } s ohne Verbindung.
   *[other] { $names } verlieren kampflos: { $seconds } s ohne Verbindung.
}
online-forfeit-lagged = { $count ->
    [one] { $names } verliert kampflos: { $seconds } s zu weit zurück.
   *[other] { $names } verlieren kampflos: { $seconds } s zu weit zurück.
}
online-forfeit-removed = Der Host hat { $names } entfernt. Das Match endet kampflos.
online-missed = Dein Match ist zu Ende gegangen, während du weg warst.
online-hosts-tables = Du spielst nach den Regeln des Hosts, bis du gehst.
online-hosts-time = { $time ->
    [evening] Der Host lässt am Abend spielen.
    [night] Der Host lässt nachts spielen.
   *[day] Der Host lässt am Tag spielen.
}
online-hosts-own-scene = Der Host spielt in einer eigenen Szene, „{ $title }“, daher siehst du den Club. --scene DATEI zeigt eine Kopie davon.
online-no-such-court = Der Host spielt auf Platz { $court }, den diese Szene nicht hat.
online-key-not-kept = { $file } lässt sich nicht speichern ({ $cause }). Nach einem Neustart ist dein Platz weg.
online-no-microphone = Kein Mikrofon ({ $cause }). Du hörst die anderen trotzdem.

## Over a match

online-talking = Du sprichst
online-reconnecting = Verbinde neu…
online-your-seat-is-kept = Dein Platz bleibt frei, bis die Zeit abläuft.
online-their-seat-is-kept = Das Match geht beim selben Stand weiter.
online-waiting-for = Warten auf { $names }

## A tournament. $round is as in "Semi-final".

online-round-in = { $round }: Beginn in { $seconds } s
online-round-awaited = { $round }: Du spielst wieder, wenn diese Runde vorbei ist
online-round-watched = { $round }: Du schaust zu
online-round-hosted = { $round }: Du schaust zu. Wenn du gehst, endet das Turnier für alle
online-champion = { $name } gewinnt das Turnier
online-watch = Zuschauen
online-other-match = Anderes Match
online-see-draw = Turnierbaum

## Why you are not in a game. A $cause is in English.

online-bad-address = „{ $text }“ ist keine Adresse. Gib einen Code, einen Namen oder eine Nummer wie 192.168.1.20 ein.
online-bad-code = „{ $text }“ ist kein Code. Prüfe ihn Zeichen für Zeichen.
online-unknown-name = Kein Computer namens „{ $name }“ gefunden. Prüfe die Schreibweise oder frag den Host nach dem Code.
online-port-in-use = Port { $port } ist schon belegt. Beende das andere Spiel, das auf diesem Computer läuft.
online-cannot-listen = Das Netzwerk lässt sich nicht nutzen: { $cause }
online-no-answer = Der Host antwortet nicht. Prüfe Code oder Adresse. Ein Host in einem anderen Netzwerk muss im Raum erst „Port öffnen“ wählen und dir den neuen Code geben.
online-other-version = Der Host hat eine andere Version von Sweetspot (Protokoll { $version }). Ihr braucht beide dieselbe.
online-wrong-password = Das Passwort ist falsch.
online-password-needed = Dieses Spiel braucht ein Passwort.
online-host-lost = Die Verbindung zum Host ist abgebrochen.
online-seat-lost = { $seconds } s lang gab es keine Verbindung zum Host. Wenn er noch da ist, verlierst du dein Match kampflos.
online-closed = Der Host hat das Spiel beendet.
online-full = Das Spiel ist voll.
online-you-were-removed = Der Host hat dich aus dem Spiel entfernt.
online-garbled = Dein Spiel und das des Hosts verstehen einander nicht.
online-bad-tables = Die Regeln des Hosts werden abgelehnt, weil etwas darin nicht erlaubt ist: { $cause }
online-tables-too-large = Die Regeln des Hosts sind über { $size } kB groß und lassen sich nicht senden. Schalte denselben Mod ein wie der Host.
online-illegal-player = Der Host lässt deine Figur nicht zu: { $cause }
online-no-venue = Der Host spielt in „{ $title }“, und dir fehlt die Anlage „{ $name }“.
online-other-venue = Der Host spielt in „{ $title }“, und deine Anlage „{ $name }“ ist eine andere.
online-venue-of-mod = Schalte den Mod „{ $name }“ des Hosts unter Mods ein oder gib ihn mit --data an.
online-venue-of-release = Ihr braucht beide dieselbe Version, ohne einen Mod, der diese Anlage ändert.
online-other-center = Das Sportzentrum des Hosts hat andere Plätze oder Tore als deins. Ihr braucht dieselbe Szene (--data oder --scene).
online-failure = Das hat nicht geklappt: { $cause }
