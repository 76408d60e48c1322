### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Jogar de novo
results-leave = Sair
results-to-lobby = Voltar ao menu
results-to-center = Voltar ao centro
