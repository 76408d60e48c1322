### What all screens share.

-version = 1

language-name = English
language-credit = The language that the game was written in

decimal-mark = {"."}
thousands-mark = {","}
percent = { $number }%
unit-kmh = km/h
unit-mph = mph

on = On
off = Off
back = Back
cancel = Cancel
done = Done
choose = Choose
go-back = Go back
continue = Continue
continue-saved = Continue
play = Play

# A person who has typed no name.
player-number = Player { $number }

main-menu = Main menu
loading = Loading…
loading-setting-up = Putting up the net…
