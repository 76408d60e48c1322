### Practice, the lesson and a newcomer's start, with the names and texts of practice.ron.

practice-lesson = Lección de cinco minutos
practice-lesson-about = Todos los golpes y recursos, paso a paso.
practice-machine = Máquina de bolas
practice-machine-about = Bola tras bola, para un golpe o una secuencia.
practice-more = Más ejercicios ({ $page }/{ $pages })
practice-back-to-bench = Volver al taller
practice-skip-step = Saltar este paso
practice-change-drill = Cambiar de ejercicio
practice-lesson-over = Fin de la lección. Pasos superados: { $passed } de { $steps }. Practica un golpe con la máquina de bolas o ve a jugar un partido.
practice-drill-over = { $drill }: { $good } de { $balls } dentro y { $targets } en la diana.
practice-pause-or-skip = Pausar o saltar
practice-pause-or-change = Pausar o cambiar de ejercicio
practice-pause-or-bench = Pausar o volver al taller
practice-step = Paso { $step } de { $steps }
practice-well-done = ¡Muy bien!
practice-move-on = Eso lleva práctica. Sigamos.
practice-call-press =
    { $press ->
       *[hold] Mantén
        [twice] Pulsa
        [once] Pulsa
    }
practice-call-wait = Espera…
practice-call-swing =
    { $press ->
       *[hold] ¡Suelta!
        [twice] ¡Otra vez!
    }

practice-sequence = Bola { $ball } de { $balls }
practice-in = Dentro
practice-out = Fuera
practice-net = Red
practice-hit-target = ¡En la diana!
practice-on-target = En la diana
practice-best-run = Mejor racha
practice-on-time = A tiempo
practice-no-timing = Aquí verás tu sincronización
practice-usually-on-time = Normalmente, justo a tiempo
practice-usually-late = Normalmente, { $ms } ms tarde
practice-usually-early = Normalmente, { $ms } ms pronto

welcome = Inicio de dos minutos
welcome-about = Golpea, apunta y saca, y luego juega un juego. Empieza aquí.
welcome-skip = Saltarlo todo
welcome-ready = Vamos
welcome-game = Tu primer juego
welcome-game-text = Sacas contra { $name }, que te regala el primer punto. Gana quien llegue a cuatro puntos: 15, 30, 40, juego.
welcome-to-serve = Saque: { $how }
welcome-to-hit = Golpe: { $how }
welcome-won = ¡Has ganado el juego!
welcome-won-text = Ya tienes lo necesario para un partido o una fiesta. Verás consejos cuando hagan falta, y la lección completa está en Entrenamiento.
welcome-lost = Ese fue tu primer juego
welcome-lost-text = Se escapó, pero ya conoces los controles. Los golpes cortos fallan menos, y la lección completa está en Entrenamiento.
welcome-another-game = Jugar otro juego

drill-forehands = Derechas
drill-backhands = Reveses
drill-side_to_side = De lado a lado
drill-heavy_topspin = Liftados pesados
drill-low_slices = Cortados bajos
drill-volleys = Voleas
drill-smashes = Remates
drill-serves = Saques
drill-big_targets = Dianas grandes
drill-approach_and_volley = Subida y volea
drill-serve_and_volley = Saque y volea
drill-volley_and_smash = Volea y remate

step-run = Correr
step-hit = Golpear
step-serve = Sacar
step-timing = Sincronización
step-power = Potencia
step-aim = Apuntar
step-footwork = Juego de pies
step-flat = Plano
step-slice = Cortado
step-lob = Globo
step-volley = Volea
step-text-run = Corre hasta el aro.
step-text-hit = Devuelve la bola por encima de la red.
step-text-serve = Lanza la bola y golpea cuando esté en lo más alto.
step-text-timing = Con la raqueta atrás, un aro se cierra sobre la bola. Golpea justo cuando la toque.
step-text-power = Para pegar fuerte, párate y lleva la raqueta atrás cuando la bola cruce la red.
step-text-aim = Haz un golpe corto, empuja a un lado y pon la bola en la diana.
step-text-footwork = Corre junto a la bola, no hacia ella: deja un brazo y una raqueta de distancia.
step-text-flat = El golpe plano es el más rápido y el más fácil de fallar.
step-text-slice = El cortado es lento y va bajo. Para una dejada, tira hacia atrás y haz un golpe corto.
step-text-lob = El globo pasa sobre quien está en la red y te da tiempo.
step-text-volley = En la red, golpea antes del bote. Basta un golpe corto.
start-text-hit = Devuelve la bola por encima de la red.
start-text-aim = Empuja a izquierda o derecha al golpear y pon la bola en la diana.
start-text-serve = Lanza la bola y golpea cuando esté en lo más alto.
