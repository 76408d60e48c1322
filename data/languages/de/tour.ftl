### Careers, tournaments and records.

## Choosing a career

tour-careers = Karrieren
tour-new-career = Neue Karriere
tour-new-career-title = Eine neue Karriere
tour-new-career-note = Du beginnst am Ende der Rangliste und wirst mit jedem Match besser. Nach jedem Punkt wird gespeichert, und die Schwierigkeit kannst du jederzeit ändern.
tour-begin = Starten
tour-name = Name
tour-your-name = Dein Name
tour-delete-a-career = Karriere löschen
tour-delete-which = Welche Karriere löschen?
tour-delete-question = { $name } endgültig löschen?
tour-delete-yes = Ja, Karriere löschen
tour-question-no = Nein, zurück
tour-cannot-be-opened = Lässt sich nicht öffnen
tour-no-home = Es gibt keinen Benutzerordner, um die Karriere zu speichern; nutze --config.
tour-unfinished-career = Karriere von { $name }, Woche { $week }
tour-unfinished-tournament = { $event }, { $round }

## Planning a tournament

tour-plan-title =
    { $people ->
        [0] Ein Turnier für die CPUs
        [1] Ein Turnier für dich
        [2] Ein Turnier zu zweit
        [3] Ein Turnier zu dritt
       *[4] Ein Turnier zu viert
    }
tour-cup = { $venue }-Cup
tour-left-unfinished = Noch nicht beendet: { $event }
tour-make-draw = Auslosen
tour-shape = Modus
tour-shape-knockout = K.-o.-System
tour-shape-round-robin = Jeder gegen jeden
tour-shape-groups = Gruppen, Endrunde
tour-shape-knockout-about = Wer einmal verliert, scheidet aus.
tour-shape-round-robin-about = Wer am häufigsten gewinnt, holt den Titel.
tour-shape-groups-about = Zwei Vierergruppen; die besten zwei kommen weiter.
tour-singles-about = Alle spielen für sich.
tour-doubles-about = Jede Person hat einen CPU-Partner.
tour-together-about =
    { $people ->
        [2] Doppel: Ihr zwei spielt zusammen.
        [3] Doppel: 1 spielt mit 2 und 3 mit einer CPU.
       *[other] Doppel: 1 spielt mit 2 und 3 mit 4.
    }
tour-pairs = Paare
tour-players = Teilnehmer
tour-lets = Netzaufschlag
tour-lets-played = Weiterspielen
tour-lets-played-about = Streift der Aufschlag das Netz, wird weitergespielt.
tour-lets-called = Wiederholen
tour-lets-called-about = Streift der Aufschlag das Netz, wird er wiederholt.
tour-matches = Matches
tour-new-draw-question = Das letzte Turnier aufgeben?
tour-new-draw-yes = Neu auslosen
tour-file-kept = { $trouble }; eine Kopie liegt unter { $file }
tour-file-gone = { $file } ist nicht mehr da.
tour-cannot-draw = Die Auslosung ist nicht möglich: { $cause }
tour-cannot-play = Das Match kann nicht gespielt werden: { $cause }
tour-cannot-play-others = Die anderen Matches können nicht gespielt werden: { $cause }

## Formats and difficulty

tour-next-format = Nächstes Format
tour-format-one-set = Ein Satz bis { $games }
tour-format-best-of = Best of { $sets }
tour-format-best-of-to = Best of { $sets }, bis { $games }
tour-format-fast4 =
    { $sets ->
        [1] Ein Fast4-Satz
       *[other] Fast4, Best of { $sets }
    }
tour-format-no-ad = { $length }, No-Ad
tour-format-no-let = { $length }, No-Let
tour-format-no-ad-or-let = { $length }, No-Ad, No-Let
tour-difficulty = Schwierigkeit
tour-difficulty-note = Wie gut alle CPUs spielen. Du kannst es jederzeit ändern.
tour-you-play = Du spielst
tour-key-points = Big Points
tour-every-point = Jeden Punkt
tour-every-point-note = Du spielst das ganze Match selbst.
tour-key-points-about = Break-, Satz- und Matchbälle und knappe Spiele. Eine CPU spielt den Rest.

## A career's week

tour-season-week = Saison { $season }, Woche { $week }
tour-number = Nr. { $rank }
tour-rank = Rang
tour-points = Punkte
tour-titles = Titel
tour-train = Trainieren
tour-enter = Zum Turnier anmelden
tour-follow = Den Besten zuschauen
tour-to-draw = Zum Turnierbaum
tour-see-draw = Turnierbaum ansehen
tour-wait = Andere spielen noch…
tour-other-courts = Auf anderen Plätzen: { $done } von { $all }
tour-next-season = Nächste Saison
tour-next-week = Nächste Woche
tour-week-off = Eine Woche frei
tour-ranking = Rangliste
tour-history = Ergebnisse und Sieger
tour-options = Ausrüstung und Optionen
tour-format-note = Ein ausgelostes Turnier behält sein Format.
tour-racket-note = Jeder Titel schaltet einen Rahmen frei.
tour-outfit = Outfit
tour-outfit-own = Dein eigenes
tour-outfit-note = Jeder Titel schaltet ein Outfit frei.
tour-leave = Verlassen
tour-this-week = Diese Woche
tour-your-game = Dein Spiel
tour-budget = { $total } von höchstens { $budget }
tour-finals = Finals
tour-won-by = Gewonnen von { $name }
tour-offer-shut =
    { $points ->
        [one] Nur Top { $rank }  ·  { $points } Punkt
       *[other] Nur Top { $rank }  ·  { $points } Punkte
    }
tour-offer-open =
    { $points ->
        [one] { $points } Punkt für den Titel
       *[other] { $points } Punkte für den Titel
    }
tour-news-up = Du steigst von Platz { $was } auf Platz { $rank }.
tour-news-down = Du fällst von Platz { $was } auf Platz { $rank }.
tour-news-retired = { $name } beendet die Karriere.
tour-news-expiring =
    { $points ->
        [one] Diese Woche verteidigst du { $points } Punkt.
       *[other] Diese Woche verteidigst du { $points } Punkte.
    }
tour-news-next-tier =
    { $points ->
        [one] Noch { $points } Punkt bis zur Kategorie { $tier }.
       *[other] Noch { $points } Punkte bis zur Kategorie { $tier }.
    }
tour-news-finals = Die besten acht spielen die Finals.

## Training

tour-training = Das Training dieser Woche
tour-training-note = Matches verbessern, was du in ihnen einsetzt, das Training, was du auswählst. Ergeben deine Fähigkeiten zusammen { $budget }, wächst eine auf Kosten der anderen.
tour-train-serve = Ein Korb Aufschläge
tour-train-return = Returns an der Maschine
tour-train-forehand = Vorhand-Drills
tour-train-backhand = Rückhand-Drills
tour-train-net = Volleys, Schmetterbälle
tour-train-speed = Sprints
tour-train-stamina = Dauerläufe
tour-train-nothing = Kein Training

## The ranking

tour-ranking-about = Die besten { $results } Ergebnisse der letzten { $weeks } Wochen
tour-column-number = Nr.
tour-column-player = Name
tour-column-age = Alter
tour-column-best-on = Stark auf
tour-head-to-head = Bilanz
tour-best-rank = Bester Rang
tour-last-matches = Deine letzten Matches
tour-meetings = Eure Begegnungen
tour-none-yet = Noch nichts.

## Results

tour-pair = { $one } und { $other }
tour-round = Runde { $number }
tour-quarter-final = Viertelfinale
tour-semi-final = Halbfinale
tour-final = Finale
tour-score-retired = { $score } (Aufgabe)
tour-score-walkover = kampflos
tour-result-won = Sieg { $score }
tour-result-lost = Niederlage { $score }
tour-your-results = Deine Ergebnisse
tour-won-and-lost = { $won } gewonnen, { $lost } verloren
tour-champions = Turniersieger
tour-count-events =
    { $count ->
        [one] { $count } Turnier
       *[other] { $count } Turniere
    }
tour-column-season = Saison
tour-column-event = Turnier
tour-column-round = Runde
tour-column-against = Gegen
tour-column-result = Ergebnis
tour-column-tier = Kategorie
tour-column-champion = Titel
tour-column-runner-up = Zweiter Platz

## The draw

tour-last-four = Endrunde
tour-bye = Freilos
tour-group = Gruppe { $letter }
tour-group-first = Platz 1, Gruppe { $letter }
tour-group-second = Platz 2, Gruppe { $letter }
tour-retired-mark = Aufg.
tour-table = Tabelle
tour-table-won = S
tour-table-lost = N
tour-table-sets = Sätze
tour-table-games = Spiele
tour-ranked = { $name } (Nr. { $rank })
tour-fixture = { $round }: { $news }
tour-fixture-played =
    { $players ->
        [one] { $winner } schlägt { $loser }, { $score }
       *[other] { $winner } schlagen { $loser }, { $score }
    }
tour-fixture-left = { $one } gegen { $other }, unterbrochen bei { $score }
tour-versus = { $one } gegen { $other }
tour-fixture-bye =
    { $players ->
        [one] { $name } hat ein Freilos
       *[other] { $name } haben ein Freilos
    }
tour-fixture-awaits =
    { $players ->
        [one] { $name } wartet auf den Gegner
       *[other] { $name } warten auf die Gegner
    }
tour-fixture-to-come = noch offen
tour-title-goes-to = Der Titel geht an { $name }
tour-to-trophy = Zur Siegerehrung
tour-watch = Ansehen
tour-go-on = Fortsetzen
tour-cannot-watch = Dieses Match lässt sich nicht zeigen: Das Spiel oder seine Tabellen wurden seitdem geändert.

## Before a match

tour-go-on-from = Weiter bei { $score }
tour-report-on = Bericht über
tour-give-up = Dieses Match aufgeben
tour-give-up-question = Dieses Match aufgeben?
tour-give-up-yes = Aufgeben
tour-back-to-draw = Zurück zum Turnierbaum
tour-age = { $age } Jahre
tour-best-on =
    { $name ->
        [clay] Stark auf Sand
        [grass] Stark auf Rasen
       *[other] Stark auf { $surface }
    }

## The scouting report. Its subject may be a woman or a man.

tour-report = Gegneranalyse
tour-report-coming = Ein Scout schaut beim Training zu…
tour-report-unseen = Es gibt noch keine Beobachtungen.
tour-report-source =
    Aus { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    } in { $matches } { $matches ->
        [one] Match
       *[other] Matches
    }
tour-report-serves = Wo der erste Aufschlag landet
tour-report-first-serves = { $count } von { $all } ersten im Feld
tour-report-aces =
    { $count ->
        [one] { $count } Ass
       *[other] { $count } Asse
    }
tour-report-double-faults = { $count } Doppelfehler
tour-report-deuce = Einstandseite
tour-report-ad = Vorteilseite
tour-report-t = Mitte
tour-report-body = Körper
tour-report-wide = Außen
tour-report-missed = Verschlagene Bälle
tour-report-net = Punkte am Netz
tour-report-came-in = Angriffe
tour-report-won-there = Gewonnen
tour-report-count = { $count } von { $all }
tour-advice-serve =
    { $third ->
        [t] Serviert gern durch die Mitte.
        [body] Serviert gern auf den Körper.
       *[wide] Serviert gern nach außen.
    }
tour-advice-serve-deuce =
    { $third ->
        [t] Serviert auf der Einstandseite gern durch die Mitte.
        [body] Serviert auf der Einstandseite gern auf den Körper.
       *[wide] Serviert auf der Einstandseite gern nach außen.
    }
tour-advice-serve-ad =
    { $third ->
        [t] Serviert auf der Vorteilseite gern durch die Mitte.
        [body] Serviert auf der Vorteilseite gern auf den Körper.
       *[wide] Serviert auf der Vorteilseite gern nach außen.
    }
tour-advice-serve-each =
    Einstandseite { $deuce ->
        [t] durch die Mitte
        [body] auf den Körper
       *[wide] nach außen
    }, Vorteilseite { $ad ->
        [t] durch die Mitte
        [body] auf den Körper
       *[wide] nach außen
    }.
tour-advice-serve-anywhere = Hat bisher keinen Lieblingsaufschlag.
tour-advice-forehand = Die Vorhand macht mehr Fehler. Spiel sie an.
tour-advice-backhand = Die Rückhand macht mehr Fehler. Spiel sie an.
tour-advice-too-few = Zu wenige Schläge für ein Urteil.
tour-advice-even = Macht auf beiden Seiten etwa gleich viele Fehler.
tour-advice-net-often = Kommt oft ans Netz. Halte den Lob bereit.
tour-advice-net-at-times = Rückt nach kurzen Bällen ans Netz vor.
tour-advice-net-seldom = Bleibt hinten, ein Stopp kann sich lohnen.

## What a rival remembers

tour-first-meeting = Eure erste Begegnung
tour-knows-nothing = { $name } weiß noch nichts über dich.
tour-rivalry = Du hast { $won } gewonnen und { $lost } verloren
tour-last-time-won = Zuletzt ({ $event }) hast du { $score } gewonnen.
tour-last-time-lost = Zuletzt ({ $event }) hast du { $score } verloren.
tour-remembers-nothing = { $name } hat bei dir kein Muster erkannt.
tour-remembers-one = { $name } kennt { $one }.
tour-remembers-two = { $name } kennt { $one } und { $other }.
tour-habit-drop-shots = deine Stopps
tour-habit-lobs = deine Lobs
tour-habit-full-swings = deine harten Schläge
tour-habit-rushing = deine Netzangriffe
tour-habit-repeating = deinen immer gleichen Schlag
tour-habit-shots =
    { $to ->
        [forehand] deine Schläge auf die Vorhand
        [backhand] deine Schläge auf die Rückhand
       *[middle] deine Schläge durch die Mitte
    }
tour-habit-serve =
    deinen { $serve ->
        [1] ersten
       *[2] zweiten
    } Aufschlag von { $half ->
        [deuce] rechts
       *[ad] links
    } auf { $to ->
        [forehand] die Vorhand
        [backhand] die Rückhand
       *[middle] den Körper
    }

## During a match

tour-play-every-point = Jeden Punkt spielen
tour-play-key-points = Nur Big Points spielen
tour-switch-level = Zu { $level } wechseln
tour-level-switched = { $level } ab dem nächsten Punkt
tour-key-point =
    { $points ->
        [one] Big Point, { $points } Punkt später
       *[other] Big Point, { $points } Punkte später
    }
tour-match-is-saved = Das Match ist gespeichert. Wenn du gehst, geht es bei diesem Stand weiter.
tour-match-is-over = Dieses Match ist vorbei.

## The trophy. $players is 1 or 2, and $figure is "woman" if every champion is one, or else "man".

tour-champion =
    { $figure ->
        [woman] Siegerin
       *[man] Sieger
    }
tour-champion-pair =
    { $figure ->
        [woman] Siegerinnen
       *[man] Sieger
    }
tour-champion-beat =
    { $players ->
        [one] schlägt { $name }, { $score }
       *[other] schlagen { $name }, { $score }
    }
tour-champion-ahead = vor { $name }
tour-earned =
    { $points ->
        [one] Du bekommst { $points } Punkt für die Rangliste.
       *[other] Du bekommst { $points } Punkte für die Rangliste.
    }
tour-prize-frame = Jetzt deiner: der Rahmen { $frame }.
tour-prize-outfit = Jetzt deins: das Outfit { $outfit }.

## Records

tour-count-matches =
    { $count ->
        [one] { $count } Match
       *[other] { $count } Matches
    }
tour-count-titles = { $count } Titel
tour-record-won = Siege
tour-record-lost = Niederlagen
tour-record-run = Längste Serie
tour-record-bests = Bestwerte
tour-record-serve = Aufschl., { $unit }
tour-record-rally = Ballwechsel
tour-record-aces = Asse
tour-record-winners = Winner
tour-record-balance = Siege und Niederlagen
tour-record-empty = Hier steht jedes Match, das du beendest.
tour-record-order = Die neuesten zuerst
tour-record-of = Bilanz von { $name }
tour-column-played-in = Modus
tour-in-match = Match
tour-in-career = Karriere
tour-in-tournament = Turnier
tour-in-center = Sportzentrum
tour-in-online = Online
