### What is written over a match: calls, the score, how a swing went and why a shot missed.

## How a point ended

call-fault = Falta
call-double-fault = Dupla falta
call-let = Let
call-out = Fora
call-net = Rede
call-not-up = Dois quiques
call-ace = Ace
call-winner = Winner
call-touch = Toque
call-foul-shot = Golpe irregular

## What it decided

hud-game = Game, { $team }
hud-set = Game e set, { $team }
hud-match = Game, set e partida, { $team }
hud-change-of-ends = Troca de lado

## The scoreboard, and the tags under it

hud-advantage = AD
hud-break-point = Break point
hud-set-point = Set point
hud-match-point = Match point
hud-tiebreak = Tie-break
hud-deciding-point = Ponto decisivo
hud-second-serve = Segundo saque
hud-serve-clock = Relógio de saque { $seconds }
hud-pair = { $first } e { $second }
hud-skip = Pular

## How a swing went, beside the player for a second

verdict-perfect = Perfeito
verdict-power-shot = Supergolpe
verdict-early = Cedo
verdict-late = Tarde
verdict-very-early = Muito cedo
verdict-very-late = Muito tarde
verdict-too-close = Muito em cima
verdict-stretched = No limite
verdict-too-high = Alta demais
verdict-too-low = Baixa demais
verdict-tired = Sem fôlego
verdict-too-early = Cedo demais
verdict-too-late = Tarde demais
verdict-out-of-reach = Fora de alcance
verdict-overhit = Forte demais
verdict-not-set = Sem base
verdict-stiff = Segurou demais

## Why a shot missed: where it went, and then one of the causes below

miss-short = Curta: { $cause }
miss-net = Na rede: { $cause }
miss-long = Longa: { $cause }
miss-wide = Para o lado: { $cause }

miss-early = bateu cedo
miss-late = bateu tarde
miss-very-early = bateu muito cedo
miss-very-late = bateu muito tarde
miss-too-close = muito em cima da bola
miss-stretched = chegou no limite
miss-too-high = a bola estava alta demais
miss-too-low = a bola estava baixa demais
miss-tired = sem fôlego
miss-overhit = força demais
miss-not-set = sem base
miss-stiff = segurou demais
miss-near-line = mirou perto da linha
miss-flat = a bola chapada tem pouca margem
miss-full-serve = um saque forte desvia um pouco
miss-drop = a curtinha tem pouca margem
miss-redirected = mudou a direção da bola
miss-fast-ball = a bola veio rápida
miss-hard-swing = um golpe forte desvia mais
miss-chance = até um golpe limpo desvia um pouco

## Captions of the umpire's voice, which speaks English. It also says some of the calls and tags above.

umpire-play = Joguem
umpire-first-service = Primeiro serviço
umpire-second-service = Segundo serviço
umpire-game = Game
umpire-set = Game e set
umpire-match = Game, set e partida
umpire-deuce = Iguais
umpire-advantage = Vantagem, { $team }
umpire-score = { $first } a { $second }
umpire-level = { $both } iguais
umpire-points = { $number }
umpire-count = { $number }
