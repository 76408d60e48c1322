### What the tables' entries and the venues are called. Each id ends in the entry's name.

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Especialista
level-about-easy = Bate leve e dá tempo a você.
level-about-normal = Um jogo parelho, se você já sabe trocar bolas.
level-about-hard = Castiga as bolas curtas.
level-about-expert = Bate tão forte quanto você e quase não erra.

style-allcourt = Completo
style-baseliner = De fundo
style-counterpuncher = Contra-atacante
style-volleyer = Voleador
style-about-allcourt = Um pouco de tudo, e sobe nas bolas curtas.
style-about-baseliner = Bate forte do fundo da quadra.
style-about-counterpuncher = Fundo e seguro, com slices e lobs.
style-about-volleyer = Sobe à rede depois do saque.

format-quick = Rápido
format-short = Set curto
format-set = Set completo
format-short3 = 3 sets curtos
format-best3 = 3 sets
format-best5 = 5 sets
format-fast4_set = Set Fast4
format-fast4 = Fast4

surface-hard = Dura
surface-clay = Saibro
surface-grass = Grama
surface-about-hard = Quique regular, em ritmo médio.
surface-about-clay = Lento e alto, para ralis longos.
surface-about-grass = Rápida e baixa, para grandes saques.

camera-behind = Atrás de você
camera-shoulder = Sobre o ombro
camera-low = Baixa
camera-television = Televisão

venue-club = Clube Sweetspot
venue-arena = Arena Highstone
venue-hall = Ginásio de Madeira
venue-lawn = Gramado de Larkfield
venue-stadium = Estádio Starfall
