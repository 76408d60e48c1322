### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Noch einmal spielen
results-leave = Verlassen
results-to-lobby = Zurück zum Menü
results-to-center = Zurück ins Zentrum
