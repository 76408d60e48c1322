### The sport center: what someone on foot is told, and its scoreboards.

center-court = Quadra { $number }

## What a button does

center-walk = Vá até o portão de uma quadra
center-menu = Menu
center-challenge = Desafiar
center-join = Entrar na fila
center-leave-queue = Sair da fila
center-play-cpu = Jogar já contra a CPU
center-team-up = Em dupla contra a CPU
center-start = Começar já

## At a court's gate

center-free = { $court }: livre
center-in-use = { $court }: ocupada; entre na fila
center-cpus-make-way = { $court }: a CPU cede o lugar
center-queue = { $court }: { $count } na fila
center-no-opponent = { $court }: aguardando adversário
center-after-match = { $court }: sua vez após esta partida
center-after-point = { $court }: sua vez após este ponto
center-singles-in = { $court }: simples em { $seconds }
center-doubles-in = { $court }: duplas em { $seconds }

## Beside one of the pros

center-pro = { $name }: { $about }
center-pro-busy = { $name } não pode jogar agora.

## A court's scoreboard, which has little room

center-sign-free = LIVRE
center-sign-join = Entre pelo portão
center-sign-queue = { $count } na fila
center-sign-starting = Começa em

## The board of wins. $players is how many winners are named.

center-board = Partidas vencidas
center-board-empty = Inaugure a lista
center-board-cpu = CPU
center-beat =
    { $players ->
        [1] { $winners } venceu { $losers }
       *[other] { $winners } venceram { $losers }
    }
center-beat-by-forfeit =
    { $players ->
        [1] { $winners } venceu { $losers } por desistência
       *[other] { $winners } venceram { $losers } por desistência
    }
