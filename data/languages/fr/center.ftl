### The sport center: what someone on foot is told, and its scoreboards.

center-court = Court { $number }

## What a button does

center-walk = Va à la porte d’un court
center-menu = Menu
center-challenge = Défier
center-join = S’inscrire
center-leave-queue = Quitter la file
center-play-cpu = Affronter le CPU
center-team-up = En équipe contre le CPU
center-start = Commencer

## At a court's gate

center-free = { $court } : libre
center-in-use = { $court } : occupé, inscris-toi pour la suite
center-cpus-make-way = { $court } : les CPU céderont la place
center-queue = { $court } : { $count } en attente
center-no-opponent = { $court } : en attente d’un adversaire
center-after-match = { $court } : à toi après ce match
center-after-point = { $court } : à toi après ce point
center-singles-in = { $court } : simple dans { $seconds }
center-doubles-in = { $court } : double dans { $seconds }

## Beside one of the pros

center-pro = { $name } : { $about }
center-pro-busy = { $name } ne peut pas jouer pour le moment.

## A court's scoreboard, which has little room

center-sign-free = LIBRE
center-sign-join = Inscris-toi à la porte
center-sign-queue = { $count } en attente
center-sign-starting = Début dans

## The board of wins. $players is how many winners are named.

center-board = Matchs gagnés
center-board-empty = Ouvre le palmarès
center-board-cpu = CPU
center-beat =
    { $players ->
        [1] { $winners } a battu { $losers }
       *[other] { $winners } ont battu { $losers }
    }
center-beat-by-forfeit =
    { $players ->
        [1] { $winners } a battu { $losers } sur abandon
       *[other] { $winners } ont battu { $losers } sur abandon
    }
