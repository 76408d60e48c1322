### Ceremonies, replays, second tries and saved matches.

## A ceremony's cards. $players is 1 in singles and 2 in doubles.

card-versus = VS
card-changeover = CAMBIO DE LADO
card-end-of-set = FIN DEL SET { $number }
card-match = JUEGO, SET Y PARTIDO
card-champion =
    { $players ->
        [1] VICTORIA
       *[other] PAREJA GANADORA
    }
card-result =
    { $players ->
        [1] { $winner } vence a { $loser } por { $score }
       *[other] { $winner } vencen a { $loser } por { $score }
    }
card-level = Empate: { $score }
card-lead =
    { $players ->
        [1] { $team } va ganando { $score }
       *[other] { $team } van ganando { $score }
    }

## Replays

replay-title = REPETICIÓN
replay-close-call = BOLA AJUSTADA
replay-highlight = MEJORES JUGADAS  { $number } de { $count }
replay-slower = { $times }× más lento
replay-caption = { $call }, { $name }  ·  { $speed }  ·  { $spin } rpm
replay-long-rally = { $caption }  ·  { $shots } golpes
replay-in =
    { $millimetres ->
        [0] DENTRO por menos de 1 mm
       *[other] DENTRO por { $millimetres } mm
    }
replay-out =
    { $millimetres ->
        [0] FUERA por menos de 1 mm
       *[other] FUERA por { $millimetres } mm
    }

## A second try at a lost point

retry-start = Repetir ese punto
retry-does-not-count = Este punto no cuenta
retry-lost = Perdido otra vez
retry-won = Esta vez, ganado
retry-again = Otra vez
retry-give-up = Dejar este intento

## The list of saved matches

saved-title = Partidos guardados
saved-none = Aún no hay ninguno. Guarda un partido cuando termine.
saved-sides = { $first } contra { $second }
saved-damaged = No se puede abrir
saved-just-now = ahora mismo
saved-minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
saved-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
saved-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }

## Watching one. Eight buttons share a line.

viewer-previous = Punto anterior
viewer-next = Punto siguiente
viewer-play = Reproducir
viewer-pause = Pausa
viewer-slower = Más lento
viewer-faster = Más rápido
viewer-highlights = Mejores jugadas
viewer-view = Vista: { $camera }
viewer-television = Televisión
viewer-first-side = Primer lado
viewer-second-side = Segundo lado
viewer-ball = Bola

## A venue's own cameras, named for where they stand. "Replay low" in a scene is replay-camera-low.

replay-camera-arcade = Arcada
replay-camera-arch = Arco
replay-camera-bank = Ladera
replay-camera-corner = Esquina
replay-camera-gallery = Galería
replay-camera-gantry = Pasarela
replay-camera-low = A pie de pista
replay-camera-pavilion = Pabellón
replay-camera-tower = Torre
