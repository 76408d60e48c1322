### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revancha
results-play-again = Jugar otra vez
results-leave = Salir
results-to-lobby = Volver al menú
results-to-center = Volver al centro
