### The stringing bench, and the frames, strings and rackets of rackets.ron.

bench-title = Besaitungswerkstatt
bench-for = Für
bench-racket = Schläger
bench-own-racket = Dein eigener
bench-frame = Rahmen
bench-string = Saite
bench-tension = Härte
bench-hit = Treffpunkt
bench-hit-middle = Mitte
bench-hit-tip = An der Spitze
bench-hit-side = Seitlich
bench-hit-throat = Am Herz
bench-hit-pointed = Wie gezeigt
bench-try = An der Ballmaschine testen
bench-stringing = Wird bespannt…
bench-stringing-title = { $frame }, { $string } mit { $tension } N
bench-cannot-string = { $name } spielt mit dem Standardschläger: { $cause }.

## What is said of each row

bench-about-pro = Dieser Schläger ist für deine eigene Figur. Du spielst gerade als { $name }, mit eigenem Schläger.
bench-about-person = Jede Person hat ihren eigenen Schläger.
bench-about-racket = Nimm einen fertigen Schläger und ändere dann Rahmen, Saite oder Härte.
bench-racket-of-one = Der Schläger von { $first }.
bench-racket-of-two = Der Schläger von { $first } und { $second }.
bench-racket-of-many = Der Schläger von { $first }, { $second } und anderen.
bench-frame-figures = { $head } in² · { $mains } × { $crosses } · { $grams } g · Schwunggewicht { $swing }
bench-about-tension = Weich bespannt gibt mehr Tempo, Fehler gehen ins Aus. Hart bespannt streut weniger, Fehler landen im Netz.
bench-about-hit = Wo der gezeigte Ball auftrifft. Du kannst auch auf die Karte klicken.
bench-about-try = Schlag gleich ein paar Bälle damit. Über das Pausenmenü kommst du zurück.
bench-about-done = Er bleibt dein Schläger für jedes Match.

## The readings

bench-sweet-spot = Sweetspot
bench-less-pace = Langsamer
bench-most-pace = Schneller
bench-dashes = Gestrichelt: Sweetspot des Standardschlägers
bench-power = Power
bench-spin = Spin
bench-control = Kontrolle
bench-swing = Schwungtempo
bench-gauges-note = Ein fester Schlag. Markiert: der Standardschläger.
bench-slowed = Der Treffer, { $times }-mal langsamer
bench-dwell = Kontakt
bench-pocket = Tiefe
bench-force = Kraft
bench-newtons = { $number } N
bench-rpm = { $number } U/min
bench-square-centimetres = { $number } cm²
bench-milliseconds = { $number } ms
bench-millimetres = { $number } mm

## Frames. The number is the head's size in square inches.

frame-standard = Club 100
frame-about-standard = In allem die goldene Mitte.
frame-needle = Nadel 93
frame-about-needle = Ein kleiner, dichter Kopf. Der Ball geht, wohin du zielst, wenn du mittig triffst.
frame-lattice = Gitter 98
frame-about-lattice = Ein enges, festes Saitenbild: konstant, mit etwas weniger Tempo.
frame-gale = Sturm 100
frame-about-gale = Wenige Quersaiten: Die Längssaiten gleiten weit und schnellen zurück. Der meiste Spin.
frame-swift = Schwalbe 98
frame-about-swift = Leicht und schnell im Schwung, aber ein schwerer Ball drückt ihn zurück.
frame-anvil = Amboss 97
frame-about-anvil = Schwer und träge im Schwung. Gibt Tempo zurück und verdreht sich kaum.
frame-sail = Segel 110
frame-about-sail = Eine große, weiche Schlagfläche: verzeiht unsaubere Treffer, ist aber ungenauer.

## Strings. A "string-word" is the name as it stands inside a sentence.

string-standard = Nylon
string-word-standard = Nylon
string-about-standard = Weder steif noch weich.
string-gut = Naturdarm
string-word-gut = Naturdarm
string-about-gut = Am elastischsten: Tempo gratis und langer Ballkontakt.
string-multi = Multifilament
string-word-multi = Multifilament
string-about-multi = Weich und lebendig, hakt aber an den Kreuzungen und gibt weniger Spin.
string-poly = Polyester
string-word-poly = Polyester
string-about-poly = Steif und glatt, mit griffiger Kante: weniger Tempo, mehr Spin.
string-aramid = Aramid
string-word-aramid = Aramid
string-about-aramid = Wie ein Brett: das wenigste Tempo, die geringste Streuung.

## Rackets: a frame, a string and a tension

racket-standard = Standard
racket-scalpel = Skalpell
racket-ruler = Lineal
racket-wall = Wand
racket-twister = Tornado
racket-whip = Peitsche
racket-feather = Feder
racket-hammer = Hammer
racket-cannon = Kanone
racket-catapult = Katapult
racket-shield = Schild
