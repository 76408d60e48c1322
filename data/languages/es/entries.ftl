### What the tables' entries and the venues are called. Each id ends in the entry's name.

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Experto
level-about-easy = Golpea suave y te da tiempo.
level-about-normal = Un partido igualado, si ya sabes pelotear.
level-about-hard = Castiga las bolas cortas.
level-about-expert = Pega tan fuerte como tú y casi no falla.

style-allcourt = Completo
style-baseliner = De fondo
style-counterpuncher = Defensivo
style-volleyer = Voleador
style-about-allcourt = Un poco de todo, y sube tras las bolas cortas.
style-about-baseliner = Pega fuerte desde el fondo.
style-about-counterpuncher = Profundo y seguro, con cortados y globos.
style-about-volleyer = Sube a la red tras el saque.

format-quick = Rápido
format-short = Set corto
format-set = Set completo
format-short3 = 3 sets cortos
format-best3 = 3 sets
format-best5 = 5 sets
format-fast4_set = Set Fast4
format-fast4 = Fast4

surface-hard = Dura
surface-clay = Tierra batida
surface-grass = Hierba
surface-about-hard = Bote regular, a ritmo medio.
surface-about-clay = Lenta y alta, para peloteos largos.
surface-about-grass = Rápida y baja, para grandes saques.

camera-behind = Detrás de ti
camera-shoulder = Sobre el hombro
camera-low = Baja
camera-television = Televisión

venue-club = Club Sweetspot
venue-arena = Arena Highstone
venue-hall = Pabellón de Madera
venue-lawn = Jardín de Larkfield
venue-stadium = Estadio Starfall
