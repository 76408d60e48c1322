### Choosing a player, making one's own, and a player's card.

## The card

player-serve = Saque
player-return = Devolução
player-forehand = Forehand
player-backhand = Backhand
player-net = Rede
player-speed = Velocidade
player-stamina = Fôlego
player-right-handed =
    { $figure ->
        [woman] { $height } m, destra
       *[man] { $height } m, destro
    }
player-left-handed =
    { $figure ->
        [woman] { $height } m, canhota
       *[man] { $height } m, canhoto
    }
player-one-handed-backhand = Backhand de uma mão
player-two-handed-backhand = Backhand de duas mãos
player-trait =
    { $name ->
        [serve] o saque
        [return] a devolução
        [forehand] o forehand
        [backhand] o backhand
        [net] o jogo de rede
        [speed] a velocidade
       *[stamina] o fôlego
    }
player-even = Um jogo equilibrado, sem ponto fraco a explorar.
player-relies-on-one = Sua arma é { $best }.
player-relies-on-two = Suas armas são { $best } e { $second }.
player-solid-but = Só tem um ponto fraco: { $worst }.
player-weak-spot = { $strength } O ponto fraco é { $worst }.

## Choosing

player-partner = Parceiro
player-opponent = Adversário
player-second-opponent = Segundo adversário
player-go-on = Seguir sem esperar
player-choose-again = Escolher de novo
player-anyone = Aleatório
player-anyone-about = Alguém do circuito, por sorteio a cada partida.
player-own = O seu

## Making one's own

player-maker = Seu tenista
player-page-body = Corpo
player-page-kit = Roupa
player-page-game = Jogo
player-model = Modelo
player-surprise = Surpreenda-me
player-no-points = Acabaram os pontos. Baixe um atributo para subir outro.
player-points-left = Pontos a distribuir: { $points }
player-figure = Figura
player-figure-choice =
    { $choice ->
        [woman] Mulher
       *[man] Homem
    }
player-build = Físico
player-build-choice =
    { $choice ->
        [slight] Franzino
        [lean] Magro
        [athletic] Atlético
        [strong] Forte
       *[heavy] Robusto
    }
player-height = Altura
player-metres = { $height } m
player-skin = Pele
player-hair = Cabelo
player-hair-choice =
    { $choice ->
        [cropped] Curto
        [swept] De lado
        [spiky] Espetado
        [curls] Cacheado
        [afro] Black power
        [mohawk] Moicano
        [locs] Dreads
        [bald] Careca
        [bob] Chanel
        [long] Longo
        [ponytail] Rabo de cavalo
        [braid] Trança
        [plaits] Duas tranças
        [bun] Coque
       *[twin_buns] Dois coques
    }
player-hair-colour = Cor do cabelo
player-beard = Barba
player-beard-choice =
    { $choice ->
        [shaven] Nenhuma
        [moustache] Bigode
        [goatee] Cavanhaque
       *[full] Cheia
    }
player-eyes = Olhos
player-eyewear = Óculos
player-eyewear-choice =
    { $choice ->
        [bare] Sem óculos
        [glasses] De grau
       *[sunglasses] De sol
    }
player-headwear = Cabeça
player-headwear-choice =
    { $choice ->
        [bare] Nada
        [band] Faixa
        [cap] Boné
        [backwards_cap] Boné para trás
        [visor] Viseira
        [bandana] Bandana
        [sun_hat] Chapéu
       *[scarf] Lenço
    }
player-shirt = Camisa
player-shirt-choice =
    { $choice ->
        [tee] Camiseta
        [polo] Polo
        [sleeveless] Regata
       *[long_sleeves] Manga longa
    }
player-pattern = Estampa
player-pattern-choice =
    { $choice ->
        [classic] Clássica
        [plain] Lisa
        [hoops] Faixas
        [stripes] Listras
        [halves] Meio a meio
        [yoke] Ombros
        [sash] Diagonal
       *[chevron] Em V
    }
player-legwear = Pernas
player-legwear-choice =
    { $choice ->
        [shorts] Short
        [long_socks] Meião
        [skirt] Saia
       *[leggings] Legging
    }
player-top = Cor de cima
player-trim = Detalhes
player-shorts = Cor de baixo
player-shoes = Tênis
player-hand = Mão
player-hand-choice =
    { $choice ->
        [left] Esquerda
       *[right] Direita
    }
player-grip = Tipo de backhand
player-grip-choice =
    { $choice ->
        [one_handed] Uma mão
       *[two_handed] Duas mãos
    }
player-ritual = Ritual
player-no-ritual = Nenhum
player-about-serve = Saques mais rápidos e precisos.
player-about-return = Devoluções mais rápidas e seguras, dos dois lados.
player-about-forehand = Forehands mais rápidos e precisos.
player-about-backhand = Backhands mais rápidos e precisos.
player-about-net = Voleios e smashes mais rápidos e seguros.
player-about-speed = Arrancada melhor e corrida mais veloz.
player-about-stamina = Corridas e golpes fortes cansam menos.
player-about-height = Mais altura dá mais alcance e um saque mais forte, mas a arrancada é mais lenta.
player-about-grip = Com duas mãos é mais firme. Com uma, tem mais efeito e um slice melhor.
player-about-ritual = É só estilo: nunca atrasa o seu saque.
player-about-racket = A oficina de cordas mostra como cada uma joga e encordoa uma ao seu gosto.

## Rituals, by their names in swings.ron

ritual-bounce = Quicar a bola
ritual-quick_bounces = Quiques rápidos
ritual-stare = Encarar
ritual-hop = Pulinhos
ritual-twirl = Girar a raquete
ritual-racket_taps = Batidinhas
ritual-shoulder_roll = Soltar o ombro
ritual-brow_wipe = Secar a testa
ritual-breath = Respirar fundo

## The ready-made bodies, which are named after plants

body-ash = Freixo
body-birch = Bétula
body-cedar = Cedro
body-dahlia = Dália
body-elm = Olmo
body-fern = Samambaia
body-gorse = Tojo
body-hazel = Aveleira
body-ironwood = Pau-ferro
body-juniper = Zimbro
body-kapok = Sumaúma
body-laurel = Loureiro

## The players of roster.ron

pro-about-okonde = Sem ponto fraco, e com um forehand para definir.
pro-about-vasquel = Foge de todo backhand para soltar seu forehand pesado.
pro-about-halvorn = O maior saque que existe. Se devolver, faça-o correr.
pro-about-mizuhara = Sempre devolve uma bola a mais que você.
pro-about-ferreau = Saca, sobe e voleia como um artista.
pro-about-adeyinka = Bate primeiro e mais forte, e gosta de ponto curto.
pro-about-brakk = Um saque de canhoto que tira você da quadra.
pro-about-lindqvar = Seu backhand na paralela é o golpe a temer.
pro-about-quiroa = Nasceu no saibro, e passaria o dia todo nele.
pro-about-raghav = Slices, curtinhas e, de repente, ela está na rede.
pro-about-tavake = O forehand é uma marreta. O backhand, ele esconde.
pro-about-belcastra = Bolas altas de canhota que empurram você até a grade.
pro-about-zhenlu = Lê o saque antes de ele sair.
pro-about-mbeleki = Chega rápido à rede, e é difícil passar por ela.
pro-about-drossel = Um velho mestre com o mais belo backhand de uma mão.
pro-about-kestrin = Alta e destemida. O saque ganha metade dos seus games.
pro-about-sahrawi = Topspin de canhoto, hora após hora.
pro-about-tuiasa = Constrói o ponto com o forehand e fecha na rede.
pro-about-orlavik = Um paredão. Tente o forehand dele ou traga-o à rede.
pro-about-noorzad = Pega toda bola na subida e não dá tempo a você.
pro-about-mcalder = Corta baixo todo backhand e dá lob quando você sobe.
pro-about-solheira = Nunca fica muito no fundo, e nunca para de sorrir.
pro-about-delacour = O mais rápido do circuito, por um set ou pouco mais.
pro-about-yeonseo = Nunca erra um backhand, e nunca se cansa.
