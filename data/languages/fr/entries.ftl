### What the tables' entries and the venues are called. Each id ends in the entry's name.

level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-expert = Expert
level-about-easy = Frappe doucement et te laisse du temps.
level-about-normal = Un match serré, quand tu tiens l'échange.
level-about-hard = Punit les balles courtes.
level-about-expert = Frappe aussi fort que toi et rate rarement.

style-allcourt = Complet
style-baseliner = Fond de court
style-counterpuncher = Contreur
style-volleyer = Volleyeur
style-about-allcourt = Un peu de tout, et monte sur les balles courtes.
style-about-baseliner = Frappe fort du fond du court.
style-about-counterpuncher = Long et sûr, avec slices et lobs.
style-about-volleyer = Suit son service au filet.

format-quick = Express
format-short = Set court
format-set = Set complet
format-short3 = 3 sets courts
format-best3 = 3 sets
format-best5 = 5 sets
format-fast4_set = Set Fast4
format-fast4 = Fast4

surface-hard = Dur
surface-clay = Terre battue
surface-grass = Gazon
surface-about-hard = Un rebond régulier, à vitesse moyenne.
surface-about-clay = Lente et haute, pour de longs échanges.
surface-about-grass = Rapide et bas, pour les gros services.

camera-behind = Derrière toi
camera-shoulder = À l'épaule
camera-low = Basse
camera-television = Télévision

venue-club = Club Sweetspot
venue-arena = Arène de Highstone
venue-hall = Halle de Bois
venue-lawn = Pelouse de Larkfield
venue-stadium = Stade Starfall
