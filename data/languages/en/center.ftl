### The sport center: what someone on foot is told, and its scoreboards.

center-court = Court { $number }

## What a button does

center-walk = Walk to a court's gate
center-menu = Menu
# Asks one of the pros for a match.
center-challenge = Challenge
center-join = Join
center-leave-queue = Leave the queue
center-play-cpu = Play the CPU now
center-team-up = Team up against CPUs
center-start = Start now

## At a court's gate

center-free = { $court }: free
center-in-use = { $court }: in use; join to play next
center-cpus-make-way = { $court }: the CPUs will make way
center-queue = { $court }: { $count } waiting
center-no-opponent = { $court }: waiting for an opponent
center-after-match = { $court }: yours after this match
center-after-point = { $court }: yours after this point
center-singles-in = { $court }: singles in { $seconds }
center-doubles-in = { $court }: doubles in { $seconds }

## Beside one of the pros

# $about is a few words on how they play.
center-pro = { $name }: { $about }
center-pro-busy = { $name } cannot play just now.

## A court's scoreboard, which has little room

center-sign-free = FREE
center-sign-join = Join at the gate
center-sign-queue = { $count } waiting
# The seconds stand under it.
center-sign-starting = Starting in

## The board of wins. $players is how many winners are named.

center-board = Matches won
center-board-empty = Be the first
# The line that all computer players share.
center-board-cpu = CPU
center-beat =
    { $players ->
       *[other] { $winners } beat { $losers }
    }
center-beat-by-forfeit =
    { $players ->
       *[other] { $winners } beat { $losers } by forfeit
    }
