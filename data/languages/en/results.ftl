### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Rematch
results-play-again = Play again
results-to-lobby = Back to the main menu
results-to-center = Back to the center
# Shows the next person's shots, and what the coach says to them.
results-next-player = Next player
results-highlights = Highlights
results-save = Save the match
results-saved = Saved as { $file }

## Headings

# $players is 1 in singles and 2 in doubles.
results-winner =
    { $players ->
        [1] { $team } wins
       *[other] { $team } win
    }
results-winner-by-forfeit =
    { $players ->
        [1] { $team } wins by forfeit
       *[other] { $team } win by forfeit
    }
# This and the next are shown in capitals.
results-landings = Where your shots landed
results-coach = Coach, to { $name }

## The key to the map of shots. The three share a short line.

results-map-in = In { $count }
results-map-winner = Winner { $count }
results-map-missed = Missed { $count }

## Statistics. Each stands between two figures, in about 26 letters.

statistic-points = Points won
statistic-aces = Aces
statistic-double-faults = Double faults
statistic-first-serves = First serves in
statistic-first-serve-points = Won on first serve
statistic-second-serve-points = Won on second serve
# $unit is km/h or mph.
statistic-fastest-serve = Fastest serve, { $unit }
statistic-break-points = Break points won
statistic-winners = Winners
statistic-errors = Errors
statistic-perfect-hits = Perfect hits
statistic-last-points =
    { $count ->
        [one] The last point
       *[other] The last { $count } points
    }
statistic-longest-rally =
    { $shots ->
        [one] Longest rally: { $shots } shot
       *[other] Longest rally: { $shots } shots
    }
# A figure in a narrow column: 3 break points won, of 5.
statistic-ratio = { $count } of { $of }
