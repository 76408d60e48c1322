### The stringing bench, and the frames, strings and rackets of rackets.ron.

bench-title = Taller de encordado
bench-for = Para
bench-racket = Raqueta
bench-own-racket = La tuya
bench-frame = Marco
bench-string = Cordaje
bench-tension = Tensión
bench-hit = Impacto
bench-hit-middle = En el centro
bench-hit-tip = En la punta
bench-hit-side = A un lado
bench-hit-throat = Junto al cuello
bench-hit-pointed = Donde señalas
bench-try = Probarla con la máquina
bench-stringing = Encordando…
bench-stringing-title = { $frame }, { $string } a { $tension } N
bench-cannot-string = { $name } juega con la raqueta estándar: { $cause }.

## What is said of each row

bench-about-pro = Esta raqueta es para tu propio tenista. Ahora juegas como { $name }, que usa la suya.
bench-about-person = Cada persona tiene su propia raqueta.
bench-about-racket = Parte de una raqueta de serie y cambia el marco, el cordaje o la tensión.
bench-racket-of-one = La raqueta de { $first }.
bench-racket-of-two = La raqueta de { $first } y de { $second }.
bench-racket-of-many = La raqueta de { $first }, { $second } y otros.
bench-frame-figures = { $head } in² · { $mains } × { $crosses } · { $grams } g · inercia { $swing }
bench-about-tension = Con poca tensión la bola corre más y se va larga. Con mucha se desvía menos y se queda en la red.
bench-about-hit = Dónde impacta la bola que ves. También puedes hacer clic en el mapa.
bench-about-try = Pega unas bolas con ella. Para volver, sal desde el menú de pausa.
bench-about-done = Será tu raqueta en todos los partidos.

## The readings

bench-sweet-spot = Punto dulce
bench-less-pace = Más lenta
bench-most-pace = Más rápida
bench-dashes = A trazos: el punto dulce de la estándar
bench-power = Potencia
bench-spin = Efecto
bench-control = Control
bench-swing = Manejabilidad
bench-gauges-note = Un golpe firme. Las marcas son la raqueta estándar.
bench-slowed = El golpe, { $times } veces más lento
bench-dwell = Contacto
bench-pocket = Flexión
bench-force = Fuerza
bench-newtons = { $number } N
bench-rpm = { $number } rpm
bench-square-centimetres = { $number } cm²
bench-milliseconds = { $number } ms
bench-millimetres = { $number } mm

## Frames. The number is the head's size in square inches.

frame-standard = Club 100
frame-about-standard = El término medio en todo.
frame-needle = Aguja 93
frame-about-needle = Cabeza pequeña y patrón cerrado. La bola va donde apuntas, si la centras.
frame-lattice = Trama 98
frame-about-lattice = Un patrón cerrado y firme: estable, con algo menos de velocidad.
frame-gale = Vendaval 100
frame-about-gale = Con pocas horizontales, las verticales se deslizan y vuelven: el máximo efecto.
frame-swift = Vencejo 98
frame-about-swift = Ligero y manejable, pero cede ante una bola pesada.
frame-anvil = Yunque 97
frame-about-anvil = Pesado y lento de mover. Devuelve la velocidad y apenas se tuerce.
frame-sail = Vela 110
frame-about-sail = Una cabeza grande y blanda: perdona los golpes descentrados, pero es menos precisa.

## Strings. A "string-word" is the name as it stands inside a sentence.

string-standard = Nailon
string-word-standard = nailon
string-about-standard = Ni rígido ni blando.
string-gut = Tripa
string-word-gut = tripa
string-about-gut = El más elástico: regala velocidad y retiene más la bola.
string-multi = Multifilamento
string-word-multi = multifilamento
string-about-multi = Blando y vivo, pero se traba en los cruces y da menos efecto.
string-poly = Poliéster
string-word-poly = poliéster
string-about-poly = Rígido y deslizante, con aristas que muerden: menos velocidad, más efecto.
string-aramid = Aramida
string-word-aramid = aramida
string-about-aramid = Como una tabla: la menor velocidad y la mayor precisión.

## Rackets: a frame, a string and a tension

racket-standard = Estándar
racket-scalpel = Bisturí
racket-ruler = Tiralíneas
racket-wall = Muro
racket-twister = Tornado
racket-whip = Látigo
racket-feather = Pluma
racket-hammer = Martillo
racket-cannon = Cañón
racket-catapult = Catapulta
racket-shield = Escudo
