### The screen after a match, and the statistics that are also shown during one.

## What to do next

results-rematch = Revancha
results-play-again = Jugar otra vez
results-to-lobby = Volver al menú principal
results-to-center = Volver al centro
results-next-player = Siguiente jugador
results-highlights = Mejores jugadas
results-save = Guardar el partido
results-saved = Guardado: { $file }

## Headings

results-winner =
    { $players ->
        [1] Gana { $team }
       *[other] Ganan { $team }
    }
results-winner-by-forfeit =
    { $players ->
        [1] Gana { $team } por retirada
       *[other] Ganan { $team } por retirada
    }
results-landings = Dónde botaron tus golpes
results-coach = Consejos para { $name }

## The key to the map of shots. The three share a short line.

results-map-in = Dentro { $count }
results-map-winner = Ganadores { $count }
results-map-missed = Fallos { $count }

## Statistics. Each stands between two figures, in about 26 letters.

statistic-points = Puntos ganados
statistic-aces = Aces
statistic-double-faults = Dobles faltas
statistic-first-serves = Primeros saques dentro
statistic-first-serve-points = Puntos con primer saque
statistic-second-serve-points = Puntos con segundo saque
statistic-fastest-serve = Saque más rápido, { $unit }
statistic-break-points = Bolas de break ganadas
statistic-winners = Golpes ganadores
statistic-errors = Errores
statistic-perfect-hits = Golpes perfectos
statistic-last-points =
    { $count ->
        [one] El último punto
       *[other] Los últimos { $count } puntos
    }
statistic-longest-rally =
    { $shots ->
        [one] Peloteo más largo: { $shots } golpe
       *[other] Peloteo más largo: { $shots } golpes
    }
statistic-ratio = { $count }/{ $of }
