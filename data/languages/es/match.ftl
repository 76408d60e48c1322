### What is written over a match: calls, the score, how a swing went and why a shot missed.

## How a point ended

call-fault = Falta
call-double-fault = Doble falta
call-let = Let
call-out = Fuera
call-net = Red
call-not-up = Doble bote
call-ace = Ace
call-winner = Golpe ganador
call-touch = Toque
call-foul-shot = Golpe ilegal

## What it decided

hud-game = Juego, { $team }
hud-set = Juego y set, { $team }
hud-match = Juego, set y partido, { $team }
hud-change-of-ends = Cambio de lado

## The scoreboard, and the tags under it

hud-advantage = AD
hud-break-point = Bola de break
hud-set-point = Bola de set
hud-match-point = Bola de partido
hud-tiebreak = Tie-break
hud-deciding-point = Punto decisivo
hud-second-serve = Segundo saque
hud-serve-clock = Reloj de saque { $seconds }
hud-pair = { $first } y { $second }
hud-skip = Saltar

## How a swing went, beside the player for a second

verdict-perfect = Perfecto
verdict-power-shot = Supergolpe
verdict-early = Pronto
verdict-late = Tarde
verdict-very-early = Muy pronto
verdict-very-late = Muy tarde
verdict-too-close = Muy encima
verdict-stretched = Forzado
verdict-too-high = Muy alta
verdict-too-low = Muy baja
verdict-tired = Sin aliento
verdict-too-early = Demasiado pronto
verdict-too-late = Demasiado tarde
verdict-out-of-reach = Fuera de alcance
verdict-overhit = Demasiada fuerza
verdict-not-set = Sin apoyos
verdict-stiff = Carga muy larga

## Why a shot missed: where it went, and then one of the causes below

miss-short = Corta: { $cause }
miss-net = A la red: { $cause }
miss-long = Larga: { $cause }
miss-wide = Ancha: { $cause }

miss-early = golpeaste pronto
miss-late = golpeaste tarde
miss-very-early = golpeaste muy pronto
miss-very-late = golpeaste muy tarde
miss-too-close = muy encima de la bola
miss-stretched = golpe forzado
miss-too-high = la bola venía muy alta
miss-too-low = la bola venía muy baja
miss-tired = sin aliento
miss-overhit = demasiada fuerza
miss-not-set = sin apoyos
miss-stiff = cargaste demasiado tiempo
miss-near-line = apuntaste cerca de la línea
miss-flat = un golpe plano tiene poco margen
miss-full-serve = un saque a tope se desvía un poco
miss-drop = una dejada tiene poco margen
miss-redirected = cambiaste la dirección de la bola
miss-fast-ball = la bola venía rápida
miss-hard-swing = un golpe fuerte se desvía más
miss-chance = hasta un golpe limpio se desvía

## Captions of the umpire's voice, which speaks English. It also says some of the calls and tags above.

umpire-play = Jueguen
umpire-first-service = Primer servicio
umpire-second-service = Segundo servicio
umpire-game = Juego
umpire-set = Juego y set
umpire-match = Juego, set y partido
umpire-deuce = Iguales
umpire-advantage = Ventaja, { $team }
umpire-score = { $first }-{ $second }
umpire-level = { $both } iguales
umpire-points = { $number }
umpire-count = { $number }
