### The stringing bench, and the frames, strings and rackets of rackets.ron.

bench-title = Oficina de cordas
bench-for = Para
bench-racket = Raquete
bench-own-racket = A sua
bench-frame = Aro
bench-string = Corda
bench-tension = Tensão
bench-hit = Impacto
bench-hit-middle = No centro
bench-hit-tip = Na ponta
bench-hit-side = Na lateral
bench-hit-throat = Junto ao coração
bench-hit-pointed = Onde você clicou
bench-try = Testar na máquina de bolas
bench-stringing = Encordoando…
bench-stringing-title = { $frame }, { $string } a { $tension } N
bench-cannot-string = { $name } joga com a raquete padrão: { $cause }.

## What is said of each row

bench-about-pro = Esta raquete é do seu tenista. Agora você joga como { $name }, que usa a própria.
bench-about-person = Cada pessoa tem sua própria raquete.
bench-about-racket = Comece com uma raquete pronta e mude o aro, a corda ou a tensão.
bench-racket-of-one = A raquete de { $first }.
bench-racket-of-two = A raquete de { $first } e { $second }.
bench-racket-of-many = A raquete de { $first }, { $second } e outros.
bench-frame-figures = { $head } pol² · { $mains } × { $crosses } · { $grams } g · inércia { $swing }
bench-about-tension = Com pouca tensão, a bola anda mais e sai longa. Com muita, desvia menos e fica na rede.
bench-about-hit = Onde bate a bola mostrada. Você também pode clicar no mapa.
bench-about-try = Bata umas bolas com ela. Para voltar, saia pelo menu de pausa.
bench-about-done = Ela será sua raquete em todas as partidas.

## The readings

bench-sweet-spot = Ponto doce
bench-less-pace = Mais lenta
bench-most-pace = Mais rápida
bench-dashes = Tracejado: o ponto doce da raquete padrão
bench-power = Potência
bench-spin = Efeito
bench-control = Controle
bench-swing = Manuseio
bench-gauges-note = Um golpe firme. As marcas são a raquete padrão.
bench-slowed = O golpe, { $times } vezes mais lento
bench-dwell = Contato
bench-pocket = Flexão
bench-force = Força
bench-newtons = { $number } N
bench-rpm = { $number } rpm
bench-square-centimetres = { $number } cm²
bench-milliseconds = { $number } ms
bench-millimetres = { $number } mm

## Frames. The number is the head's size in square inches.

frame-standard = Clube 100
frame-about-standard = O meio-termo em tudo.
frame-needle = Agulha 93
frame-about-needle = Cabeça pequena e padrão fechado. A bola vai aonde você mira, se pegar no centro.
frame-lattice = Trama 98
frame-about-lattice = Um padrão fechado e firme: estável, com um pouco menos de velocidade.
frame-gale = Vendaval 100
frame-about-gale = Com poucas horizontais, as verticais deslizam e voltam: o máximo de efeito.
frame-swift = Andorinha 98
frame-about-swift = Leve e fácil de manusear, mas cede a uma bola pesada.
frame-anvil = Bigorna 97
frame-about-anvil = Pesado e lento no swing. Devolve a velocidade e quase não torce.
frame-sail = Vela 110
frame-about-sail = Uma cabeça grande e macia: perdoa golpes fora do centro, mas é menos precisa.

## Strings. A "string-word" is the name as it stands inside a sentence.

string-standard = Náilon
string-word-standard = náilon
string-about-standard = Nem rígida nem macia.
string-gut = Tripa
string-word-gut = tripa
string-about-gut = A mais elástica: dá velocidade de graça e segura mais a bola.
string-multi = Multifilamento
string-word-multi = multifilamento
string-about-multi = Macia e viva, mas prende nos cruzamentos e dá menos efeito.
string-poly = Poliéster
string-word-poly = poliéster
string-about-poly = Rígida e lisa, com arestas que mordem: menos velocidade, mais efeito.
string-aramid = Aramida
string-word-aramid = aramida
string-about-aramid = Uma tábua: a menor velocidade e a maior precisão.

## Rackets: a frame, a string and a tension

racket-standard = Padrão
racket-scalpel = Bisturi
racket-ruler = Régua
racket-wall = Paredão
racket-twister = Tornado
racket-whip = Chicote
racket-feather = Pluma
racket-hammer = Martelo
racket-cannon = Canhão
racket-catapult = Catapulta
racket-shield = Escudo
