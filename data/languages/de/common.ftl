### What all screens share.

-version = 1

language-name = Deutsch
language-credit = Von einem Sprachmodell übersetzt

decimal-mark = {","}
thousands-mark = {"."}
percent = { $number } %
unit-kmh = km/h
unit-mph = mph

on = An
off = Aus
back = Zurück
cancel = Abbrechen
done = Fertig
choose = Auswählen
go-back = Zurück
continue = Weiter
continue-saved = Fortsetzen
play = Spielen

# A person who has typed no name.
player-number = Spieler { $number }

main-menu = Hauptmenü
loading = Wird geladen…
loading-setting-up = Das Netz wird gespannt…
