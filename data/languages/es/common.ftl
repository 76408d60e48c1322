### What all screens share.

-version = 1

language-name = Español
language-credit = Traducido por un modelo de lenguaje

decimal-mark = {","}
thousands-mark = {"."}
percent = { $number } %
unit-kmh = km/h
unit-mph = mph

on = Sí
off = No
back = Volver
cancel = Cancelar
done = Listo
choose = Elegir
go-back = Volver
continue = Continuar
continue-saved = Continuar
play = Jugar

# A person who has typed no name.
player-number = Jugador { $number }

main-menu = Menú principal
loading = Cargando…
loading-setting-up = Montando la red…
