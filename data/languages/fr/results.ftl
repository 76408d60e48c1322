### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Rejouer
results-leave = Quitter
results-to-lobby = Retour au menu
results-to-center = Retour au centre
