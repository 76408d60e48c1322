### Careers, tournaments and records.

## Choosing a career

tour-careers = Carreras
tour-new-career = Nueva carrera
tour-new-career-title = Una nueva carrera
tour-new-career-note = Tu tenista empieza al final del ranking y mejora con cada partido. La carrera se guarda tras cada punto, y puedes cambiar la dificultad cuando quieras.
tour-begin = Empezar
tour-name = Nombre
tour-your-name = Tu nombre
tour-delete-a-career = Borrar una carrera
tour-delete-which = ¿Qué carrera quieres borrar?
tour-delete-question = ¿Borrar a { $name } para siempre?
tour-delete-yes = Borrar la carrera
tour-question-no = No, volver
tour-cannot-be-opened = No se puede abrir
tour-no-home = No hay carpeta personal donde guardar la carrera; usa --config.
tour-unfinished-career = Carrera de { $name }, semana { $week }
tour-unfinished-tournament = { $event }, { $round }

## Planning a tournament

tour-plan-title =
    { $people ->
        [0] Un torneo para las CPU
        [1] Un torneo para uno
        [2] Un torneo para dos
        [3] Un torneo para tres
       *[4] Un torneo para cuatro
    }
tour-cup = Copa { $venue }
tour-left-unfinished = Sin terminar: { $event }
tour-make-draw = Sortear el cuadro
tour-shape = Cuadro
tour-shape-knockout = Eliminatoria
tour-shape-round-robin = Todos contra todos
tour-shape-groups = Grupos y fase final
tour-shape-knockout-about = Quien pierde queda eliminado.
tour-shape-round-robin-about = Gana el título quien más partidos gane.
tour-shape-groups-about = Dos grupos de cuatro; pasan los dos mejores.
tour-singles-about = Cada cual juega por su cuenta.
tour-doubles-about = Cada persona tiene una pareja CPU.
tour-together-about =
    { $people ->
        [2] Dobles: formáis pareja.
        [3] Dobles: 1 juega con 2, y 3 con una CPU.
       *[other] Dobles: 1 juega con 2, y 3 con 4.
    }
tour-pairs = Parejas
tour-players = Tenistas
tour-lets = Let de saque
tour-lets-played = Se juega
tour-lets-played-about = Un saque que toca la red y entra se juega.
tour-lets-called = Se repite
tour-lets-called-about = Un saque que toca la red y entra se repite.
tour-matches = Partidos
tour-new-draw-question = ¿Abandonar el último torneo?
tour-new-draw-yes = Sortear otro cuadro
tour-file-kept = { $trouble }; se conserva como { $file }
tour-file-gone = { $file } ya no existe.
tour-cannot-draw = No se puede sortear el cuadro: { $cause }
tour-cannot-play = No se puede jugar el partido: { $cause }
tour-cannot-play-others = No se pueden jugar los demás partidos: { $cause }

## Formats and difficulty

tour-next-format = Próx. formato
tour-format-one-set = Un set a { $games }
tour-format-best-of = Al mejor de { $sets }
tour-format-best-of-to = Mejor de { $sets }, sets a { $games }
tour-format-fast4 =
    { $sets ->
        [1] Un set Fast4
       *[other] Fast4, a { $sets } sets
    }
tour-format-no-ad = { $length }, sin ventaja
tour-format-no-let = { $length }, sin let
tour-format-no-ad-or-let = { $length }, sin ventaja ni let
tour-difficulty = Dificultad
tour-difficulty-note = El nivel de todas las CPU. Cámbialo cuando quieras.
tour-you-play = Juegas
tour-key-points = Puntos clave
tour-every-point = Cada punto
tour-every-point-note = Juegas tú el partido entero.
tour-key-points-about = Bolas de break, set y partido, y los finales igualados. Una CPU juega el resto.

## A career's week

tour-season-week = Temporada { $season }, semana { $week }
tour-number = N.º { $rank }
tour-rank = Puesto
tour-points = Puntos
tour-titles = Títulos
tour-train = Entrenar
tour-enter = Inscribirse en el torneo
tour-follow = Ver a los mejores desde casa
tour-to-draw = Ir al cuadro
tour-see-draw = Ver el cuadro
tour-wait = Aún hay partidos en juego…
tour-other-courts = En otras pistas: { $done } de { $all }
tour-next-season = Siguiente temporada
tour-next-week = Siguiente semana
tour-week-off = Semana libre
tour-ranking = Ranking
tour-history = Resultados y campeones
tour-options = Equipo y opciones
tour-format-note = Un cuadro ya sorteado mantiene su formato.
tour-racket-note = Cada título desbloquea otro marco.
tour-outfit = Equipación
tour-outfit-own = La tuya
tour-outfit-note = Cada título desbloquea otra equipación.
tour-leave = Salir
tour-this-week = Esta semana
tour-your-game = Tu juego
tour-budget = { $total } de un máximo de { $budget }
tour-finals = Finales
tour-won-by = Título para { $name }
tour-offer-shut =
    { $points ->
        [one] Solo top { $rank }  ·  { $points } punto
       *[other] Solo top { $rank }  ·  { $points } puntos
    }
tour-offer-open =
    { $points ->
        [one] { $points } punto por el título
       *[other] { $points } puntos por el título
    }
tour-news-up = Subes del n.º { $was } al n.º { $rank }.
tour-news-down = Bajas del n.º { $was } al n.º { $rank }.
tour-news-retired = { $name } cuelga la raqueta.
tour-news-expiring =
    { $points ->
        [one] Esta semana defiendes { $points } punto.
       *[other] Esta semana defiendes { $points } puntos.
    }
tour-news-next-tier =
    { $points ->
        [one] A { $points } punto de la categoría { $tier }.
       *[other] A { $points } puntos de la categoría { $tier }.
    }
tour-news-finals = El top 8 juega las Finales.

## Training

tour-training = El entrenamiento de la semana
tour-training-note = Los partidos mejoran lo que usas en ellos, y el entrenamiento, lo que elijas. Cuando tus cualidades sumen { $budget }, una solo crecerá a costa de las demás.
tour-train-serve = Un cesto de saques
tour-train-return = Restos con la máquina
tour-train-forehand = Series de derecha
tour-train-backhand = Series de revés
tour-train-net = Voleas y remates
tour-train-speed = Esprints
tour-train-stamina = Carrera continua
tour-train-nothing = No entrenar

## The ranking

tour-ranking-about = Los { $results } mejores resultados de las últimas { $weeks } semanas
tour-column-number = N.º
tour-column-player = Tenista
tour-column-age = Edad
tour-column-best-on = Mejor en
tour-head-to-head = Cara a cara
tour-best-rank = Mejor puesto
tour-last-matches = Tus últimos partidos
tour-meetings = Vuestros partidos
tour-none-yet = Nada todavía.

## Results

tour-pair = { $one } y { $other }
tour-round = Ronda { $number }
tour-quarter-final = Cuartos de final
tour-semi-final = Semifinal
tour-final = Final
tour-score-retired = { $score } (retirada)
tour-score-walkover = por W.O.
tour-result-won = Victoria { $score }
tour-result-lost = Derrota { $score }
tour-your-results = Tus resultados
tour-won-and-lost =
    { $won } { $won ->
        [one] victoria
       *[other] victorias
    }, { $lost } { $lost ->
        [one] derrota
       *[other] derrotas
    }
tour-champions = Campeones
tour-count-events =
    { $count ->
        [one] { $count } torneo
       *[other] { $count } torneos
    }
tour-column-season = Temp.
tour-column-event = Torneo
tour-column-round = Ronda
tour-column-against = Rival
tour-column-result = Resultado
tour-column-tier = Categoría
tour-column-champion = Título
tour-column-runner-up = Finalista

## The draw

tour-last-four = Fase final
tour-bye = Bye
tour-group = Grupo { $letter }
tour-group-first = 1.º del grupo { $letter }
tour-group-second = 2.º del grupo { $letter }
tour-retired-mark = ret.
tour-table = Clasificación
tour-table-won = PG
tour-table-lost = PP
tour-table-sets = Sets
tour-table-games = Juegos
tour-ranked = { $name } (n.º { $rank })
tour-fixture = { $round }: { $news }
tour-fixture-played =
    { $players ->
        [one] { $winner } ganó a { $loser }, { $score }
       *[other] { $winner } ganaron a { $loser }, { $score }
    }
tour-fixture-left = { $one } contra { $other }, suspendido con { $score }
tour-versus = { $one } contra { $other }
tour-fixture-bye =
    { $players ->
        [one] { $name } pasa sin jugar
       *[other] { $name } pasan sin jugar
    }
tour-fixture-awaits =
    { $players ->
        [one] { $name } espera rival
       *[other] { $name } esperan rivales
    }
tour-fixture-to-come = por decidir
tour-title-goes-to = El título es para { $name }
tour-to-trophy = Ver el trofeo
tour-watch = Ver
tour-go-on = Reanudar
tour-cannot-watch = No se puede mostrar ese partido: el juego o sus tablas han cambiado.

## Before a match

tour-go-on-from = Reanudar con { $score }
tour-report-on = Informe de
tour-give-up = Retirarse del partido
tour-give-up-question = ¿Te retiras del partido?
tour-give-up-yes = Retirarse
tour-back-to-draw = Volver al cuadro
tour-age = { $age } años
tour-best-on =
    { $name ->
        [clay] Mejor en tierra
        [grass] Mejor en hierba
       *[other] Mejor en { $surface }
    }

## The scouting report. Its subject may be a woman or a man.

tour-report = Informe del rival
tour-report-coming = Un ojeador observa su entrenamiento…
tour-report-unseen = Nadie ha visto aún su juego.
tour-report-source =
    Según { $points } { $points ->
        [one] punto
       *[other] puntos
    } en { $matches } { $matches ->
        [one] partido
       *[other] partidos
    }
tour-report-serves = Dónde cae el primer saque
tour-report-first-serves = { $count } de { $all } primeros dentro
tour-report-aces =
    { $count ->
        [one] { $count } ace
       *[other] { $count } aces
    }
tour-report-double-faults =
    { $count ->
        [one] { $count } doble falta
       *[other] { $count } dobles faltas
    }
tour-report-deuce = Lado de iguales
tour-report-ad = Lado de ventaja
tour-report-t = T
tour-report-body = Cuerpo
tour-report-wide = Abierto
tour-report-missed = Golpes fallados
tour-report-net = Puntos en la red
tour-report-came-in = Subidas
tour-report-won-there = Ganados
tour-report-count = { $count } de { $all }
tour-advice-serve =
    { $third ->
        [t] Suele sacar a la T.
        [body] Suele sacar al cuerpo.
       *[wide] Suele sacar abierto.
    }
tour-advice-serve-deuce =
    { $third ->
        [t] En el lado de iguales suele sacar a la T.
        [body] En el lado de iguales suele sacar al cuerpo.
       *[wide] En el lado de iguales suele sacar abierto.
    }
tour-advice-serve-ad =
    { $third ->
        [t] En el lado de ventaja suele sacar a la T.
        [body] En el lado de ventaja suele sacar al cuerpo.
       *[wide] En el lado de ventaja suele sacar abierto.
    }
tour-advice-serve-each =
    Saca { $deuce ->
        [t] a la T
        [body] al cuerpo
       *[wide] abierto
    } en iguales y { $ad ->
        [t] a la T
        [body] al cuerpo
       *[wide] abierto
    } en ventaja.
tour-advice-serve-anywhere = De momento no tiene un saque favorito.
tour-advice-forehand = Falla más con la derecha. Búscala.
tour-advice-backhand = Falla más con el revés. Búscalo.
tour-advice-too-few = Aún hay pocos golpes para saberlo.
tour-advice-even = Falla más o menos igual por los dos lados.
tour-advice-net-often = Sube mucho a la red. Ten listo el globo.
tour-advice-net-at-times = Sube a la red tras una bola corta.
tour-advice-net-seldom = Se queda en el fondo: prueba con una dejada.

## What a rival remembers

tour-first-meeting = Vuestro primer partido
tour-knows-nothing = { $name } aún no sabe nada de ti.
tour-rivalry = Has ganado { $won } y perdido { $lost }
tour-last-time-won = La última vez ({ $event }) ganaste { $score }.
tour-last-time-lost = La última vez ({ $event }) perdiste { $score }.
tour-remembers-nothing = { $name } no te encontró ninguna costumbre.
tour-remembers-one = { $name } recuerda { $one }.
tour-remembers-two = { $name } recuerda { $one } y { $other }.
tour-habit-drop-shots = tus dejadas
tour-habit-lobs = tus globos
tour-habit-full-swings = tus golpes a fondo
tour-habit-rushing = tus subidas a la red
tour-habit-repeating = tu manía de repetir golpe
tour-habit-shots =
    { $to ->
        [forehand] tus golpes a su derecha
        [backhand] tus golpes a su revés
       *[middle] tus golpes al centro
    }
tour-habit-serve =
    tu { $serve ->
        [1] primer
       *[2] segundo
    } saque { $to ->
        [forehand] a su derecha
        [backhand] a su revés
       *[middle] al cuerpo
    } en { $half ->
        [deuce] iguales
       *[ad] ventaja
    }

## During a match

tour-play-every-point = Jugar todos los puntos
tour-play-key-points = Jugar solo los puntos clave
tour-switch-level = Cambiar a { $level }
tour-level-switched = { $level } desde el próximo punto
tour-key-point =
    { $points ->
        [one] Punto clave, { $points } punto después
       *[other] Punto clave, { $points } puntos después
    }
tour-match-is-saved = El partido está guardado. Si sales, seguirá con este marcador.
tour-match-is-over = Ese partido ya ha terminado.

## The trophy. $players is 1 or 2, and $figure is "woman" if every champion is one, or else "man".

tour-champion =
    { $figure ->
        [woman] Campeona
       *[man] Campeón
    }
tour-champion-pair =
    { $figure ->
        [woman] Campeonas
       *[man] Campeones
    }
tour-champion-beat =
    { $players ->
        [one] ganó a { $name }, { $score }
       *[other] ganaron a { $name }, { $score }
    }
tour-champion-ahead = por delante de { $name }
tour-earned =
    { $points ->
        [one] Sumas { $points } punto para el ranking.
       *[other] Sumas { $points } puntos para el ranking.
    }
tour-prize-frame = Ya es tuyo el marco { $frame }.
tour-prize-outfit = Ya es tuya la equipación { $outfit }.

## Records

tour-count-matches =
    { $count ->
        [one] { $count } partido
       *[other] { $count } partidos
    }
tour-count-titles =
    { $count ->
        [one] { $count } título
       *[other] { $count } títulos
    }
tour-record-won = Victorias
tour-record-lost = Derrotas
tour-record-run = Mejor racha
tour-record-bests = Mejores marcas
tour-record-serve = Saque, { $unit }
tour-record-rally = Peloteo
tour-record-aces = Aces
tour-record-winners = Ganadores
tour-record-balance = Victorias y derrotas
tour-record-empty = Aquí estarán todos los partidos que termines.
tour-record-order = Los más recientes primero
tour-record-of = Historial de { $name }
tour-column-played-in = Modo
tour-in-match = Partido
tour-in-career = Carrera
tour-in-tournament = Torneo
tour-in-center = Centro deportivo
tour-in-online = En línea
