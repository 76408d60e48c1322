### Ceremonies, replays, second tries and saved matches.

## A ceremony's cards. $players is 1 in singles and 2 in doubles.

card-versus = VS
card-changeover = SEITENWECHSEL
card-end-of-set = ENDE DES { $number }. SATZES
card-match = SPIEL, SATZ UND SIEG
card-champion =
    { $players ->
        [1] SIEG
       *[other] SIEG IM DOPPEL
    }
card-result =
    { $players ->
        [1] { $winner } besiegt { $loser } mit { $score }
       *[other] { $winner } besiegen { $loser } mit { $score }
    }
card-level = Gleichstand: { $score }
card-lead =
    { $players ->
        [1] { $team } führt { $score }
       *[other] { $team } führen { $score }
    }

## Replays

replay-title = WIEDERHOLUNG
replay-close-call = KNAPPER BALL
replay-highlight = HIGHLIGHTS  { $number } von { $count }
replay-slower = { $times }× langsamer
replay-caption = { $call }, { $name }  ·  { $speed }  ·  { $spin } U/min
replay-long-rally = { $caption }  ·  { $shots } Schläge
replay-in =
    { $millimetres ->
        [0] Weniger als 1 mm IM FELD
       *[other] { $millimetres } mm IM FELD
    }
replay-out =
    { $millimetres ->
        [0] Weniger als 1 mm IM AUS
       *[other] { $millimetres } mm IM AUS
    }

## A second try at a lost point

retry-start = Punkt erneut spielen
retry-does-not-count = Dieser Punkt zählt nicht
retry-lost = Wieder verloren
retry-won = Diesmal gewonnen
retry-again = Noch einmal
retry-give-up = Versuch abbrechen

## The list of saved matches

saved-title = Gespeicherte Matches
saved-none = Noch keine. Nach einem Match kannst du es speichern.
saved-sides = { $first } gegen { $second }
saved-damaged = Lässt sich nicht öffnen
saved-just-now = gerade eben
saved-minutes-ago =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
saved-hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
saved-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }

## Watching one. Eight buttons share a line.

viewer-previous = Punkt zurück
viewer-next = Punkt vor
viewer-play = Abspielen
viewer-pause = Pause
viewer-slower = Langsamer
viewer-faster = Schneller
viewer-highlights = Highlights
viewer-view = Kamera: { $camera }
viewer-television = Fernsehen
viewer-first-side = Erste Seite
viewer-second-side = Zweite Seite
viewer-ball = Ball

## A venue's own cameras, named for where they stand. "Replay low" in a scene is replay-camera-low.

replay-camera-arcade = Arkaden
replay-camera-arch = Dachbogen
replay-camera-bank = Böschung
replay-camera-corner = Ecke
replay-camera-gallery = Galerie
replay-camera-gantry = Brücke
replay-camera-low = Bodennah
replay-camera-pavilion = Pavillon
replay-camera-tower = Turm
