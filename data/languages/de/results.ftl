### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Noch einmal spielen
results-to-lobby = Zurück zum Hauptmenü
results-to-center = Zurück ins Zentrum
results-next-player = Nächster Spieler
results-highlights = Highlights
results-save = Match speichern
results-saved = Gespeichert: { $file }

## Headings

results-winner =
    { $players ->
        [1] { $team } gewinnt
       *[other] { $team } gewinnen
    }
results-winner-by-forfeit =
    { $players ->
        [1] { $team } gewinnt durch Aufgabe
       *[other] { $team } gewinnen durch Aufgabe
    }
results-landings = Wo deine Bälle landeten
results-coach = Tipps für { $name }

## The key to the map of shots. The three share a short line.

results-map-in = Im Feld { $count }
results-map-winner = Winner { $count }
results-map-missed = Fehler { $count }

## Statistics. Each stands between two figures, in about 26 letters.

statistic-points = Gewonnene Punkte
statistic-aces = Asse
statistic-double-faults = Doppelfehler
statistic-first-serves = Erste Aufschläge im Feld
statistic-first-serve-points = Punkte nach 1. Aufschlag
statistic-second-serve-points = Punkte nach 2. Aufschlag
statistic-fastest-serve = Schnellster Aufschlag, { $unit }
statistic-break-points = Genutzte Breakbälle
statistic-winners = Winner
statistic-errors = Fehler
statistic-perfect-hits = Perfekte Schläge
statistic-last-points =
    { $count ->
        [one] Der letzte Punkt
       *[other] Die letzten { $count } Punkte
    }
statistic-longest-rally =
    { $shots ->
        [one] Längster Ballwechsel: { $shots } Schlag
       *[other] Längster Ballwechsel: { $shots } Schläge
    }
statistic-ratio = { $count }/{ $of }
