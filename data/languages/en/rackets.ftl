### The stringing bench, and the frames, strings and rackets of rackets.ron.

bench-title = Stringing bench
# Whose racket is on the bench.
bench-for = For
bench-racket = Racket
bench-own-racket = Your own
bench-frame = Frame
bench-string = String
bench-tension = Tension
# Where on the strings the ball that is shown lands.
bench-hit = Hit
bench-hit-middle = Middle
bench-hit-tip = Near the tip
bench-hit-side = To one side
bench-hit-throat = Near the throat
bench-hit-pointed = As pointed
bench-try = Try it on the ball machine
bench-stringing = Stringing…
# $string is a "string-word" message.
bench-stringing-title = { $frame }, { $string } at { $tension } N
# $cause is in English.
bench-cannot-string = { $name } plays with the standard racket: { $cause }.

## What is said of each row

bench-about-pro = This racket is for your own player. You play as { $name } now, who keeps theirs.
bench-about-person = Each person has a racket of their own.
bench-about-racket = Start from a named racket, then change its frame, string or tension.
bench-racket-of-one = The racket of { $first }.
bench-racket-of-two = The racket of { $first } and { $second }.
bench-racket-of-many = The racket of { $first }, { $second } and others.
# The head's size in square inches, the string pattern, the weight and the swing weight.
bench-frame-figures = { $head } in² · { $mains } × { $crosses } · { $grams } g · swing weight { $swing }
bench-about-tension = Loose strings give more pace, and miss long. Tight ones scatter less, and miss in the net.
bench-about-hit = Where the ball that is shown lands. A click on the map moves it too.
bench-about-try = Hit some balls with it now. Leave from the pause menu to come back.
bench-about-done = It is kept as your racket, for every match.

## The readings

bench-sweet-spot = Sweet spot
bench-less-pace = Less pace
bench-most-pace = Most pace
bench-dashes = Dashes: the standard racket's sweet spot
bench-power = Power
bench-spin = Spin
bench-control = Control
bench-swing = Swing speed
bench-gauges-note = One firm drive. The marks are the standard racket.
bench-slowed = The solved hit, { $times } times slower
# How long the ball stays on the strings.
bench-dwell = Dwell
# How far the strings give.
bench-pocket = Pocket
bench-force = Force
bench-newtons = { $number } N
bench-rpm = { $number } rpm
bench-square-centimetres = { $number } cm²
bench-milliseconds = { $number } ms
bench-millimetres = { $number } mm

## Frames. The number is the head's size in square inches.

frame-standard = Club 100
frame-about-standard = The middle of every road.
frame-needle = Needle 93
frame-about-needle = A small, dense head. It goes where it is aimed, if it is hit in the middle.
frame-lattice = Lattice 98
frame-about-lattice = A close, firm pattern: steady, with a little less pace.
frame-gale = Gale 100
frame-about-gale = Few crosses, so the mains slide far and snap back: the most spin.
frame-swift = Swift 98
frame-about-swift = Light and quick to swing, but a heavy ball pushes it back.
frame-anvil = Anvil 97
frame-about-anvil = Heavy and slow to swing. It sends pace back, and hardly twists.
frame-sail = Sail 110
frame-about-sail = A big, soft face that forgives a mishit and is harder to aim.

## Strings. A "string-word" is the name as it stands inside a sentence.

string-standard = Nylon
string-word-standard = nylon
string-about-standard = Neither stiff nor soft.
string-gut = Gut
string-word-gut = gut
string-about-gut = The most elastic: free pace and a long hold on the ball.
string-multi = Multifilament
string-word-multi = multifilament
string-about-multi = Soft and lively, but it binds where it crosses and spins less.
string-poly = Polyester
string-word-poly = polyester
string-about-poly = Stiff and slick, with an edge that bites: less pace, more spin.
string-aramid = Aramid
string-word-aramid = aramid
string-about-aramid = Like a board: the least pace, and the least scatter.

## Rackets: a frame, a string and a tension

racket-standard = Standard
racket-scalpel = Scalpel
racket-ruler = Ruler
racket-wall = Wall
racket-twister = Twister
racket-whip = Whip
racket-feather = Feather
racket-hammer = Hammer
racket-cannon = Cannon
racket-catapult = Catapult
racket-shield = Shield
