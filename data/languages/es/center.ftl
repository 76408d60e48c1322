### The sport center: what someone on foot is told, and its scoreboards.

center-court = Pista { $number }

## What a button does

center-walk = Ve a la puerta de una pista
center-menu = Menú
center-challenge = Retar
center-join = Apuntarse
center-leave-queue = Salir de la cola
center-play-cpu = Jugar ya contra la CPU
center-team-up = En pareja contra la CPU
center-start = Empezar ya

## At a court's gate

center-free = { $court }: libre
center-in-use = { $court }: ocupada; apúntate y juega después
center-cpus-make-way = { $court }: la CPU te dejará sitio
center-queue = { $court }: { $count } en espera
center-no-opponent = { $court }: esperando rival
center-after-match = { $court }: te toca tras este partido
center-after-point = { $court }: te toca tras este punto
center-singles-in = { $court }: individual en { $seconds }
center-doubles-in = { $court }: dobles en { $seconds }

## Beside one of the pros

center-pro = { $name }: { $about }
center-pro-busy = { $name } no puede jugar ahora.

## A court's scoreboard, which has little room

center-sign-free = LIBRE
center-sign-join = Apúntate en la puerta
center-sign-queue = { $count } en espera
center-sign-starting = Empieza en

## The board of wins. $players is how many winners are named.

center-board = Partidos ganados
center-board-empty = Estrena la lista
center-board-cpu = CPU
center-beat =
    { $players ->
        [1] { $winners } ganó a { $losers }
       *[other] { $winners } ganaron a { $losers }
    }
center-beat-by-forfeit =
    { $players ->
        [1] { $winners } ganó a { $losers } por retirada
       *[other] { $winners } ganaron a { $losers } por retirada
    }
