### What is written over a match: calls, the score, how a swing went and why a shot missed.

## How a point ended

call-fault = Faute
call-double-fault = Double faute
call-let = Let
call-out = Out
call-net = Filet
call-not-up = Double rebond
call-ace = Ace
call-winner = Coup gagnant
call-touch = Touché
call-foul-shot = Coup irrégulier

## What it decided

hud-game = Jeu, { $team }
hud-set = Jeu et set, { $team }
hud-match = Jeu, set et match, { $team }
hud-change-of-ends = Changement de côté

## The scoreboard, and the tags under it

hud-advantage = AV
hud-break-point = Balle de break
hud-set-point = Balle de set
hud-match-point = Balle de match
hud-tiebreak = Tie-break
hud-deciding-point = Point décisif
hud-second-serve = Deuxième service
hud-serve-clock = Chrono { $seconds }
hud-pair = { $first } et { $second }
hud-skip = Passer

## How a swing went, beside the player for a second

verdict-perfect = Parfait
verdict-power-shot = Super coup
verdict-early = Tôt
verdict-late = Tard
verdict-very-early = Très tôt
verdict-very-late = Très tard
verdict-too-close = Trop près
verdict-stretched = En bout de course
verdict-too-high = Trop haute
verdict-too-low = Trop basse
verdict-tired = À bout de souffle
verdict-too-early = Trop tôt
verdict-too-late = Trop tard
verdict-out-of-reach = Hors de portée
verdict-overhit = Trop fort
verdict-not-set = Sans appuis
verdict-stiff = Armé trop longtemps

## Why a shot missed: where it went, and then one of the causes below

miss-short = Trop courte : { $cause }
miss-net = Filet : { $cause }
miss-long = Trop longue : { $cause }
miss-wide = Trop large : { $cause }

miss-early = frappée tôt
miss-late = frappée tard
miss-very-early = frappée très tôt
miss-very-late = frappée très tard
miss-too-close = trop près de la balle
miss-stretched = en bout de course
miss-too-high = prise trop haut
miss-too-low = prise trop bas
miss-tired = à bout de souffle
miss-overhit = frappée trop fort
miss-not-set = sans appuis
miss-stiff = armé trop longtemps
miss-near-line = visée près de la ligne
miss-flat = un coup à plat a peu de marge
miss-full-serve = un service à fond dévie un peu
miss-drop = une amortie a peu de marge
miss-redirected = changement de direction
miss-fast-ball = la balle arrivait vite
miss-hard-swing = une frappe forte dévie plus
miss-chance = même une frappe nette dévie un peu

## Captions of the umpire's voice, which speaks English. It also says some of the calls and tags above.

umpire-play = Jouez
umpire-first-service = Premier service
umpire-second-service = Deuxième service
umpire-game = Jeu
umpire-set = Jeu et set
umpire-match = Jeu, set et match
umpire-deuce = Égalité
umpire-advantage = Avantage, { $team }
umpire-score = { $first }-{ $second }
umpire-level = { $both } partout
umpire-points = { $number }
umpire-count = { $number }
