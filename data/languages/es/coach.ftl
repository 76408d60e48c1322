### What the coach says after a match. A card holds one finding and one piece of advice.

## Findings

coach-swing-late = Golpeas unos { $milliseconds } ms tarde.
coach-swing-early = Golpeas unos { $milliseconds } ms antes de tiempo.
coach-serve-late = Sacas unos { $milliseconds } ms tarde.
coach-serve-early = Sacas unos { $milliseconds } ms antes de tiempo.
coach-weak-forehand = Fallaste { $count } de { $of } derechas, y { $other_count } de { $other_of } por el otro lado.
coach-weak-backhand = Fallaste { $count } de { $of } reveses, y { $other_count } de { $other_of } por el otro lado.
coach-longest-rally = El peloteo más largo terminó en el golpe { $shots }.
coach-no-swing-met = Ninguno de tus golpes tocó la bola.
coach-no-ball-hit = No golpeaste ninguna bola en un peloteo.
coach-no-ball-in-play = No se puso ninguna bola en juego.
coach-no-serve-to-return = No tuviste ningún saque que restar.

## Findings that count something: it happened $count times in $of chances

coach-seen-mistimed = Te adelantaste o te retrasaste mucho en { $count } de { $of } golpes.
coach-seen-too-close = Estabas muy encima de la bola en { $count } de { $of } golpes.
coach-seen-stretched = Tuviste que estirarte en { $count } de { $of } golpes.
coach-seen-too-low = La bola había caído demasiado en { $count } de { $of } golpes.
coach-seen-too-high = La bola estaba demasiado alta en { $count } de { $of } golpes.
coach-seen-tired = Estabas sin aliento en { $count } de { $of } golpes.
coach-seen-overhit = Pegaste más fuerte de lo que la bola permitía en { $count } de { $of } golpes.
coach-seen-not-set = Pegaste fuerte sin haberte plantado en { $count } de { $of } golpes.
coach-seen-stiff = Tuviste la raqueta atrás demasiado tiempo en { $count } de { $of } golpes.
coach-seen-double-faults = Hiciste doble falta en { $count } de { $of } puntos al saque.
coach-seen-first-serves-missed = Fallaste { $count } de { $of } primeros saques.
coach-seen-net = Mandaste a la red { $count } de { $of } golpes.
coach-seen-long = Tiraste largos { $count } de { $of } golpes.
coach-seen-wide = Tiraste anchos { $count } de { $of } golpes.
coach-seen-soft = Apenas empujaste { $count } de { $of } bolas cortas.
coach-seen-short = Tu bola botó antes de la línea de saque en { $count } de { $of } golpes.
coach-seen-middle = Jugaste al centro { $count } de { $of } golpes de fondo.
coach-seen-passed = En { $count } de { $of } peloteos perdidos no llegaste a la última bola.
coach-seen-perfect = Clavaste { $count } de { $of } golpes.
coach-seen-in-play = Metiste en pista { $count } de { $of } golpes.
coach-seen-first-serves-in = Metiste { $count } de { $of } primeros saques.
coach-seen-slices =
    { $of ->
        [one] Usaste el cortado en { $count } de { $of } golpe.
       *[other] Usaste el cortado en { $count } de { $of } golpes.
    }
coach-seen-lobs =
    { $of ->
        [one] Usaste el globo en { $count } de { $of } golpe.
       *[other] Usaste el globo en { $count } de { $of } golpes.
    }
coach-seen-won-receiving =
    { $of ->
        [one] Ganaste { $count } de { $of } punto al resto.
       *[other] Ganaste { $count } de { $of } puntos al resto.
    }

## Advice. Topspin, Flat and Slice are buttons, and Practice is on the front page.

coach-advice-topspin-over = El liftado pasa la red con más margen que el plano o el cortado.
coach-advice-topspin-down = Usa el liftado: hace caer la bola antes que el plano o el cortado.
coach-advice-less-deep = Deja el stick en el centro en vez de empujarlo hacia delante.
coach-advice-deeper = Empuja el stick hacia delante al golpear para dejar atrás a tu rival.
coach-advice-shorter-swing = Acorta el golpe y guarda la carga larga para las bolas cortas y altas.
coach-advice-longer-swing = Mantén el botón más tiempo: un toque no basta para jugar profundo.
coach-advice-inside-the-lines = Apunta un paso por dentro de las líneas hasta que llegue una bola fácil.
coach-advice-nearer-the-lines = Golpeando tan a tiempo, puedes ajustar más a las líneas.
coach-advice-to-the-sides = Mantén izquierda o derecha al golpear y haz correr a tu rival.
coach-advice-in-time = Suelta justo cuando se cierre el anillo: si no, la bola se desvía.
coach-advice-take-back = Pulsa un poco antes, para ver cerrarse el anillo antes de soltar.
coach-advice-run-first = Corre primero y pulsa después: con la raqueta atrás vas más despacio.
coach-advice-attack = Con una bola corta y buenos apoyos, mantén el botón y ataca.
coach-advice-buy-time = Un globo o un cortado vuelan más tiempo y te dejan recuperar la posición.
coach-advice-keep-them-back = Casi siempre fue tras una bola corta tuya. Juega más profundo.
coach-advice-block = Ante un saque rápido basta un toque: aprovecha su velocidad.
coach-advice-kick = Juega el segundo saque liftado.
coach-advice-spin-serve = Saca cortado o liftado: pasan la red con más margen que el plano.
coach-advice-safer-serve = Apunta más al centro del cuadro.
coach-advice-bolder-serve = Puedes permitirte buscar las esquinas.
coach-advice-at-the-top = Suelta cuando la bola esté en lo más alto.
coach-advice-sooner = Pulsa y suelta antes: la raqueta tarda un instante en llegar a la bola.
coach-advice-later = Mantén el botón un poco más, hasta que el anillo se cierre sobre la bola.
coach-advice-practise-timing = El lanzapelotas, en Entrenamiento, te dice si cada golpe va a tiempo.
coach-advice-leave-room = Corre al lado de la bola, no hacia ella: deja un brazo y una raqueta de espacio.
coach-advice-one-more-step = Da un paso más hacia la bola antes de golpear.
coach-advice-step-in = Adelántate y golpéala entre la rodilla y el hombro.
coach-advice-step-back = Retrocede y deja que baje del hombro.
coach-advice-open-court = Los peloteos largos te agotan. Busca antes el hueco.
coach-advice-at-the-notch = Suelta en la marca de la barra de potencia. Baja con las bolas profundas, bajas o rápidas.
coach-advice-set-the-feet = Corre tú hasta la bola y plántate; si no, dale solo un toque.
coach-advice-press-later = Pulsa cuando la bola cruce la red, no cuando golpee tu rival.
coach-advice-practise-wing = Dedícale una sesión a ese lado con el lanzapelotas, en Entrenamiento.
coach-advice-recover = Después de cada golpe, vuelve al centro de la línea de fondo.
coach-advice-keep-it-up = Sigue así.
coach-advice-try-slice = El cortado bota bajo y te da tiempo a volver cuando te sacan de la pista.
coach-advice-try-lob = Un globo manda al fondo a quien sube a la red.
coach-advice-take-the-lesson = La lección, en Entrenamiento, te enseña cuándo soltar.
coach-advice-how-to-hit = Mantén un botón de golpe cuando venga la bola y suelta al cerrarse el anillo.
coach-advice-keep-mixing = Varías bien tus golpes. Sigue así.
coach-advice-play-elsewhere = Otra superficie u otro rival te plantearán nuevos retos.
coach-advice-more-balls = El lanzapelotas, en Entrenamiento, te da muchas más bolas para aprender.
