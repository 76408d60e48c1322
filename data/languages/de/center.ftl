### The sport center: what someone on foot is told, and its scoreboards.

center-court = Platz { $number }

## What a button does

center-walk = Geh zum Tor eines Platzes
center-menu = Menü
center-challenge = Herausfordern
center-join = Anstellen
center-leave-queue = Nicht mehr warten
center-play-cpu = Jetzt gegen die CPU
center-team-up = Zu zweit gegen die CPU
center-start = Jetzt starten

## At a court's gate

center-free = { $court }: frei
center-in-use = { $court }: belegt, stell dich an
center-cpus-make-way = { $court }: die CPUs räumen das Feld
center-queue =
    { $count ->
        [one] { $court }: { $count } wartet
       *[other] { $court }: { $count } warten
    }
center-no-opponent = { $court }: du wartest auf einen Gegner
center-after-match = { $court }: nach diesem Match bist du dran
center-after-point = { $court }: nach diesem Punkt bist du dran
center-singles-in = { $court }: Einzel in { $seconds }
center-doubles-in = { $court }: Doppel in { $seconds }

## Beside one of the pros

center-pro = { $name }: { $about }
center-pro-busy = { $name } kann gerade nicht spielen.

## A court's scoreboard, which has little room

center-sign-free = FREI
center-sign-join = Am Tor anstellen
center-sign-queue =
    { $count ->
        [one] { $count } wartet
       *[other] { $count } warten
    }
center-sign-starting = Beginn in

## The board of wins. $players is how many winners are named.

center-board = Gewonnene Matches
center-board-empty = Mach den Anfang
center-board-cpu = CPU
center-beat =
    { $players ->
        [1] { $winners } besiegte { $losers }
       *[other] { $winners } besiegten { $losers }
    }
center-beat-by-forfeit =
    { $players ->
        [1] { $winners } besiegte { $losers } durch Aufgabe
       *[other] { $winners } besiegten { $losers } durch Aufgabe
    }
