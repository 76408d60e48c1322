### What all screens share.

-version = 1

language-name = Português (Brasil)
language-credit = Traduzido por um modelo de linguagem

decimal-mark = {","}
thousands-mark = {"."}
percent = { $number }%
unit-kmh = km/h
unit-mph = mph

on = Sim
off = Não
back = Voltar
cancel = Cancelar
done = Pronto
choose = Escolher
go-back = Voltar
continue = Continuar
continue-saved = Continuar
play = Jogar

# A person who has typed no name.
player-number = Jogador { $number }

main-menu = Menu principal
loading = Carregando…
loading-setting-up = Montando a rede…
