### What is written over a match: calls, the score, how a swing went and why a shot missed.

## How a point ended

call-fault = Fault
call-double-fault = Double fault
# The serve touched the net, and is played again.
call-let = Let
call-out = Out
call-net = Net
# The ball bounced twice.
call-not-up = Not up
call-ace = Ace
# A shot that the other side could not touch.
call-winner = Winner
# The ball touched a player, or a player touched the net.
call-touch = Touch
call-foul-shot = Foul shot

## What it decided

hud-game = Game, { $team }
hud-set = Game and set, { $team }
hud-match = Game, set and match, { $team }
hud-change-of-ends = Change of ends

## The scoreboard, and the tags under it

# Advantage, in the place of 40: two or three letters.
hud-advantage = AD
hud-break-point = Break point
hud-set-point = Set point
hud-match-point = Match point
hud-tiebreak = Tiebreak
# At deuce, where there is no advantage.
hud-deciding-point = Deciding point
hud-second-serve = Second serve
# The seconds that are left to serve in.
hud-serve-clock = Serve clock { $seconds }
# Two partners.
hud-pair = { $first } and { $second }
# Ends a replay, a ceremony or a walk.
hud-skip = Skip

## How a swing went, beside the player for a second

verdict-perfect = Perfect
verdict-power-shot = Power shot
verdict-early = Early
verdict-late = Late
verdict-very-early = Very early
verdict-very-late = Very late
verdict-too-close = Too close
# The ball was only just in reach.
verdict-stretched = Stretched
# This and the next are said of the ball.
verdict-too-high = Too high
verdict-too-low = Too low
verdict-tired = Tired
# With this and the next two, the racket missed the ball.
verdict-too-early = Too early
verdict-too-late = Too late
verdict-out-of-reach = Out of reach
verdict-overhit = Overhit
verdict-not-set = Feet not set
# The button, and so the racket, was kept back too long.
verdict-stiff = Held too long

## Why a shot missed: where it went, and then one of the causes below

miss-short = Short: { $cause }
miss-net = Net: { $cause }
miss-long = Long: { $cause }
miss-wide = Wide: { $cause }

miss-early = early
miss-late = late
miss-very-early = very early
miss-very-late = very late
miss-too-close = too close
miss-stretched = stretched
miss-too-high = too high
miss-too-low = too low
miss-tired = tired
miss-overhit = overhit
miss-not-set = feet not set
miss-stiff = held too long
miss-near-line = aimed near the line
miss-flat = a flat shot has little margin
miss-full-serve = a full serve strays a little
miss-drop = a drop shot has little margin
miss-redirected = changed the ball's direction
miss-fast-ball = the ball came fast
miss-hard-swing = a hard swing strays more
miss-chance = even a clean hit strays a little

## Captions of the umpire's voice, which speaks English. It also says some of the calls and tags above.

# The match is to begin.
umpire-play = Play
umpire-first-service = First service
umpire-second-service = Second service
umpire-game = Game
umpire-set = Game and set
umpire-match = Game, set and match
umpire-deuce = Deuce
umpire-advantage = Advantage, { $team }
# A score in points or games, made of the numbers below. Its first letter becomes a capital.
umpire-score = { $first } { $second }
umpire-level = { $both } all
# 0, 15, 30 or 40 points in a game. The 0 is also used for games.
umpire-points =
    { $number ->
        [0] love
        [15] fifteen
        [30] thirty
       *[40] forty
    }
# Games, or points in a tiebreak, up to 20.
umpire-count =
    { $number ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
       *[20] twenty
    }
