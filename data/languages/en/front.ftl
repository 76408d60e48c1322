### The main menu.

offer-title = Welcome to Sweetspot
offer-take = Learn to play
offer-take-about = Two minutes: hit, aim and serve, and then a game against a gentle opponent.
offer-leave = I know how
offer-leave-about = Go to the main menu. The lesson waits for you under Practice.

front-match = Quick match
front-match-about = Singles or doubles, against friends or the CPU
front-career = Career
front-career-about = Take your own player up the ranking, season by season
front-tournament = Tournament
front-tournament-about = A knockout or a round robin, for up to four people
front-party = Party
front-party-about = Short games for scores and medals, for one to four people
front-center = Sport center
front-center-about = Walk among the courts, and find a game at any gate
front-online = Online
front-online-about = Host a game for your friends, or join theirs
front-practice = Practice
front-practice-about = The lesson, the ball machine and the stringing bench
front-person-about = Your name, your player and your assists
front-saved = Saved matches
front-records = Records
front-quit = Quit
# The buttons to press follow it.
front-join = A friend joins with
front-pad-unplugged = Pad unplugged

## A person's card

card-your-name = Your name
card-change-name = Change name
card-player = Player
card-your-own = Your own
# A shirt.
card-top = Top
card-make = Make your player
card-leave = Leave
typing-shift = Shift
# Turns to another alphabet.
typing-letters = Letters
typing-delete = Delete

## Setting a game up

setup-host-or-join = Host or join
setup-bench = Stringing bench
setup-players = Players
setup-choose-players = Choose who plays
# An opponent who is drawn by lot.
setup-anyone = Anyone
setup-versus = v
setup-venue = Venue
setup-sides = Sides
setup-level = CPU level
setup-style = CPU style
setup-format = Format
setup-surface = Surface
setup-time = Time of day
setup-crowd = Crowd
setup-crowd-size =
    { $count ->
        [0] Nobody
        [one] { $count } person
       *[other] { $count } people
    }
setup-cpu-matches = CPU matches
setup-cpu-matches-on = CPU players take the free courts.
setup-cpu-matches-off = Free courts stay empty.
setup-own-style = Their own
setup-own-style-about = Each opponent plays as they are known to.
setup-indoors = Indoors
setup-altitude = { $metres } m up
setup-windy = Windy
setup-from-mod = Mod: { $name }
sides-singles = Singles
sides-singles-about =
    { $people ->
        [1] You against the CPU.
       *[other] Against each other.
    }
sides-doubles = Doubles
sides-doubles-about =
    { $people ->
        [1] You and a CPU partner against two CPUs.
       *[other] Players 1 and 2 are across the net.
    }
sides-together = Partners
sides-together-about = Doubles, with players 1 and 2 on one side.
time-day = Day
time-evening = Evening
time-night = Night

## Mods

mods = Mods
mods-home = Your own mods go in { $folder }
mods-no-home = There is no home folder for your own mods; pass --config.
mods-on-gone = On, but gone
mods-on-broken = On, but broken
mods-gone = Its folder is gone.
mods-left-out = Left out: { $cause }
mods-put-over = Put { $lower } over { $upper }
mods-order-about = Where two mods have the same file or field, the one that lies over the other counts.
mods-none = No mod is in force.
mods-in-force = In force: { $mods }
mods-over = { $upper }, over { $lower }
# The last of a list that mods-over joins.
mods-the-game = the game
mods-empty = { $folder } has none of a mod's folders, such as scenes or tuning.
mods-brings = It brings { $things }, from { $folder }
mods-brings-several = It brings { $things } and { $last }, from { $folder }
mods-scenes = scenes
mods-tables = tables
mods-models = models
mods-pictures = pictures
mods-sounds = sounds
mods-texts = texts

## Setting an online game up

setup-friend = A friend
setup-hosts-choices = These choices are for a game that you host. If you join one, only your player counts.
