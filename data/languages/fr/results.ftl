### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Rejouer
results-to-lobby = Retour au menu principal
results-to-center = Retour au centre
results-next-player = Joueur suivant
results-highlights = Temps forts
results-save = Enregistrer le match
results-saved = Enregistré : { $file }

## Headings

results-winner =
    { $players ->
        [1] { $team } gagne
       *[other] { $team } gagnent
    }
results-winner-by-forfeit =
    { $players ->
        [1] { $team } gagne sur abandon
       *[other] { $team } gagnent sur abandon
    }
results-landings = Tes points d’impact
results-coach = Conseils pour { $name }

## The key to the map of shots. The three share a short line.

results-map-in = Bons { $count }
results-map-winner = Gagnants { $count }
results-map-missed = Fautes { $count }

## Statistics. Each stands between two figures, in about 26 letters.

statistic-points = Points gagnés
statistic-aces = Aces
statistic-double-faults = Doubles fautes
statistic-first-serves = Premières balles
statistic-first-serve-points = Gagnés sur 1re balle
statistic-second-serve-points = Gagnés sur 2e balle
statistic-fastest-serve = Service le plus rapide, { $unit }
statistic-break-points = Balles de break converties
statistic-winners = Coups gagnants
statistic-errors = Fautes
statistic-perfect-hits = Frappes parfaites
statistic-last-points =
    { $count ->
        [one] Le dernier point
       *[other] Les { $count } derniers points
    }
statistic-longest-rally =
    { $shots ->
        [one] Plus long échange : { $shots } coup
       *[other] Plus long échange : { $shots } coups
    }
statistic-ratio = { $count }/{ $of }
