### The stringing bench, and the frames, strings and rackets of rackets.ron.

bench-title = Atelier de cordage
bench-for = Pour
bench-racket = Raquette
bench-own-racket = La tienne
bench-frame = Cadre
bench-string = Cordage
bench-tension = Tension
bench-hit = Impact
bench-hit-middle = Au centre
bench-hit-tip = En tête
bench-hit-side = Sur le côté
bench-hit-throat = Près du cœur
bench-hit-pointed = Au pointeur
bench-try = L’essayer au lance-balles
bench-stringing = Cordage en cours…
bench-stringing-title = { $frame }, { $string } à { $tension } N
bench-cannot-string = { $name } joue avec la raquette standard : { $cause }.

## What is said of each row

bench-about-pro = Cette raquette est pour ton personnage. Tu incarnes { $name }, qui garde la sienne.
bench-about-person = Chaque personne a sa propre raquette.
bench-about-racket = Pars d’une raquette de série, puis change son cadre, son cordage ou sa tension.
bench-racket-of-one = La raquette qu’utilise { $first }.
bench-racket-of-two = La raquette qu’utilisent { $first } et { $second }.
bench-racket-of-many = La raquette qu’utilisent { $first }, { $second } et d’autres.
bench-frame-figures = { $head } in² · { $mains } × { $crosses } · { $grams } g · inertie { $swing }
bench-about-tension = Peu tendu, le cordage donne de la vitesse et les fautes sont longues. Très tendu, il est précis et elles finissent dans le filet.
bench-about-hit = L’endroit où frappe la balle montrée. Tu peux aussi cliquer sur la carte.
bench-about-try = Tape quelques balles avec. Pour revenir, quitte depuis le menu pause.
bench-about-done = Ce sera ta raquette pour tous les matchs.

## The readings

bench-sweet-spot = Zone de centrage
bench-less-pace = Moins vite
bench-most-pace = Plus vite
bench-dashes = En tirets : la zone de la raquette standard
bench-power = Puissance
bench-spin = Effet
bench-control = Contrôle
bench-swing = Maniabilité
bench-gauges-note = Une frappe appuyée. Repères : raquette standard.
bench-slowed = L’impact, ralenti { $times } fois
bench-dwell = Contact
bench-pocket = Creux
bench-force = Force
bench-newtons = { $number } N
bench-rpm = { $number } tr/min
bench-square-centimetres = { $number } cm²
bench-milliseconds = { $number } ms
bench-millimetres = { $number } mm

## Frames. The number is the head's size in square inches.

frame-standard = Club 100
frame-about-standard = Le juste milieu en tout.
frame-needle = Aiguille 93
frame-about-needle = Un petit tamis serré. La balle va où tu vises, si elle est centrée.
frame-lattice = Treillis 98
frame-about-lattice = Un plan de cordage serré et ferme : régulier, un peu moins rapide.
frame-gale = Rafale 100
frame-about-gale = Peu de travers : les montants glissent et reviennent. Un maximum d’effet.
frame-swift = Martinet 98
frame-about-swift = Léger et maniable, mais une balle lourde le fait reculer.
frame-anvil = Enclume 97
frame-about-anvil = Lourd et lent à manier. Il renvoie la vitesse et ne vrille presque pas.
frame-sail = Voile 110
frame-about-sail = Un grand tamis souple : il pardonne les balles décentrées, mais il est moins précis.

## Strings. A "string-word" is the name as it stands inside a sentence.

string-standard = Nylon
string-word-standard = nylon
string-about-standard = Ni rigide ni souple.
string-gut = Boyau
string-word-gut = boyau
string-about-gut = Le plus élastique : de la vitesse gratuite et un long contact avec la balle.
string-multi = Multifilament
string-word-multi = multifilament
string-about-multi = Souple et vif, mais il accroche aux croisements et donne moins d’effet.
string-poly = Polyester
string-word-poly = polyester
string-about-poly = Rigide et glissant, avec des arêtes qui mordent : moins de vitesse, plus d’effet.
string-aramid = Aramide
string-word-aramid = aramide
string-about-aramid = Une vraie planche : le moins de vitesse, le plus de précision.

## Rackets: a frame, a string and a tension

racket-standard = Standard
racket-scalpel = Scalpel
racket-ruler = Règle
racket-wall = Mur
racket-twister = Tornade
racket-whip = Fouet
racket-feather = Plume
racket-hammer = Marteau
racket-cannon = Canon
racket-catapult = Catapulte
racket-shield = Bouclier
