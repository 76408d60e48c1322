### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Rematch
results-play-again = Play again
results-leave = Leave
results-to-lobby = Back to the lobby
results-to-center = Back to the center
