### What all screens share.

-version = 1

language-name = Français
language-credit = Traduit par un modèle de langage

decimal-mark = {","}
thousands-mark = {"\u00A0"}
percent = { $number } %
unit-kmh = km/h
unit-mph = mph

on = Oui
off = Non
back = Retour
cancel = Annuler
done = Terminé
choose = Choisir
go-back = Retour
continue = Continuer
continue-saved = Continuer
play = Jouer

# A person who has typed no name.
player-number = Joueur { $number }

main-menu = Menu principal
loading = Chargement…
loading-setting-up = Installation du filet…
