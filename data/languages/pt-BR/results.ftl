### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revanche
results-play-again = Jogar de novo
results-to-lobby = Voltar ao menu principal
results-to-center = Voltar ao centro
results-next-player = Próximo jogador
results-highlights = Melhores momentos
results-save = Salvar a partida
results-saved = Salva como { $file }

## Headings

results-winner =
    { $players ->
        [1] { $team } vence
       *[other] { $team } vencem
    }
results-winner-by-forfeit =
    { $players ->
        [1] { $team } vence por desistência
       *[other] { $team } vencem por desistência
    }
results-landings = Onde suas bolas caíram
results-coach = Dicas para { $name }

## The key to the map of shots. The three share a short line.

results-map-in = Dentro { $count }
results-map-winner = Winners { $count }
results-map-missed = Erros { $count }

## Statistics. Each stands between two figures, in about 26 letters.

statistic-points = Pontos ganhos
statistic-aces = Aces
statistic-double-faults = Duplas faltas
statistic-first-serves = Acerto do 1º saque
statistic-first-serve-points = Pontos no 1º saque
statistic-second-serve-points = Pontos no 2º saque
statistic-fastest-serve = Saque mais rápido, { $unit }
statistic-break-points = Break points ganhos
statistic-winners = Winners
statistic-errors = Erros
statistic-perfect-hits = Golpes perfeitos
statistic-last-points =
    { $count ->
        [one] O último ponto
       *[other] Os últimos { $count } pontos
    }
statistic-longest-rally =
    { $shots ->
        [one] Rali mais longo: { $shots } golpe
       *[other] Rali mais longo: { $shots } golpes
    }
statistic-ratio = { $count }/{ $of }
