### Choosing a player, making one's own, and a player's card.

## The card

player-serve = Saque
player-return = Resto
player-forehand = Derecha
player-backhand = Revés
player-net = Red
player-speed = Velocidad
player-stamina = Energía
player-right-handed =
    { $figure ->
        [woman] { $height } m, diestra
       *[man] { $height } m, diestro
    }
player-left-handed =
    { $figure ->
        [woman] { $height } m, zurda
       *[man] { $height } m, zurdo
    }
player-one-handed-backhand = Revés a una mano
player-two-handed-backhand = Revés a dos manos
player-trait =
    { $name ->
        [serve] el saque
        [return] el resto
        [forehand] la derecha
        [backhand] el revés
        [net] el juego de red
        [speed] la velocidad
       *[stamina] la energía
    }
player-even = Un juego equilibrado, sin punto débil que atacar.
player-relies-on-one = Su arma es { $best }.
player-relies-on-two = Sus armas son { $best } y { $second }.
player-solid-but = Solo le falla { $worst }.
player-weak-spot = { $strength } Le falla { $worst }.

## Choosing

player-partner = Pareja
player-opponent = Rival
player-second-opponent = Segundo rival
player-go-on = Seguir sin esperar
player-choose-again = Volver a elegir
player-anyone = Al azar
player-anyone-about = Alguien del circuito, por sorteo en cada partido.
player-own = El tuyo

## Making one's own

player-maker = Tu tenista
player-page-body = Cuerpo
player-page-kit = Ropa
player-page-game = Juego
player-model = Modelo
player-surprise = Sorpréndeme
player-no-points = No quedan puntos. Baja una cualidad para subir otra.
player-points-left = Puntos por repartir: { $points }
player-figure = Figura
player-figure-choice =
    { $choice ->
        [woman] Mujer
       *[man] Hombre
    }
player-build = Complexión
player-build-choice =
    { $choice ->
        [slight] Menuda
        [lean] Delgada
        [athletic] Atlética
        [strong] Fuerte
       *[heavy] Corpulenta
    }
player-height = Altura
player-metres = { $height } m
player-skin = Piel
player-hair = Peinado
player-hair-choice =
    { $choice ->
        [cropped] Corto
        [swept] De lado
        [spiky] De punta
        [curls] Rizos
        [afro] Afro
        [mohawk] Cresta
        [locs] Rastas
        [bald] Sin pelo
        [bob] Media melena
        [long] Melena
        [ponytail] Coleta
        [braid] Trenza
        [plaits] Dos trenzas
        [bun] Moño
       *[twin_buns] Dos moños
    }
player-hair-colour = Color de pelo
player-beard = Barba
player-beard-choice =
    { $choice ->
        [shaven] Ninguna
        [moustache] Bigote
        [goatee] Perilla
       *[full] Completa
    }
player-eyes = Ojos
player-eyewear = Gafas
player-eyewear-choice =
    { $choice ->
        [bare] Sin gafas
        [glasses] Graduadas
       *[sunglasses] De sol
    }
player-headwear = Cabeza
player-headwear-choice =
    { $choice ->
        [bare] Nada
        [band] Cinta
        [cap] Gorra
        [backwards_cap] Gorra hacia atrás
        [visor] Visera
        [bandana] Bandana
        [sun_hat] Sombrero
       *[scarf] Pañuelo
    }
player-shirt = Camiseta
player-shirt-choice =
    { $choice ->
        [tee] Manga corta
        [polo] Polo
        [sleeveless] Sin mangas
       *[long_sleeves] Manga larga
    }
player-pattern = Diseño
player-pattern-choice =
    { $choice ->
        [classic] Clásico
        [plain] Liso
        [hoops] Franjas
        [stripes] Rayas
        [halves] Mitades
        [yoke] Hombros
        [sash] Banda
       *[chevron] En uve
    }
player-legwear = Piernas
player-legwear-choice =
    { $choice ->
        [shorts] Pantalón corto
        [long_socks] Calcetines altos
        [skirt] Falda
       *[leggings] Mallas
    }
player-top = Color arriba
player-trim = Detalles
player-shorts = Color abajo
player-shoes = Zapatillas
player-hand = Mano
player-hand-choice =
    { $choice ->
        [left] Izquierda
       *[right] Derecha
    }
player-grip = Tipo de revés
player-grip-choice =
    { $choice ->
        [one_handed] A una mano
       *[two_handed] A dos manos
    }
player-ritual = Ritual
player-no-ritual = Ninguno
player-about-serve = Saques más rápidos y precisos.
player-about-return = Restos más rápidos y seguros, por ambos lados.
player-about-forehand = Derechas más rápidas y precisas.
player-about-backhand = Reveses más rápidos y precisos.
player-about-net = Voleas y remates más rápidos y seguros.
player-about-speed = Arrancas antes y corres más rápido.
player-about-stamina = Las carreras y los golpes fuertes te cansan menos.
player-about-height = Más altura da más alcance y un saque más fuerte, pero un arranque más lento.
player-about-grip = A dos manos es más estable. A una da más efecto y un mejor cortado.
player-about-ritual = Solo para lucirte: nunca retrasa tu saque.
player-about-racket = En el taller de encordado ves cómo juega cada una y encuerdas una a tu gusto.

## Rituals, by their names in swings.ron

ritual-bounce = Botar la bola
ritual-quick_bounces = Botes rápidos
ritual-stare = Mirada fija
ritual-hop = Saltitos
ritual-twirl = Girar la raqueta
ritual-racket_taps = Golpecitos
ritual-shoulder_roll = Soltar el hombro
ritual-brow_wipe = Secarse la frente
ritual-breath = Respirar hondo

## The ready-made bodies, which are named after plants

body-ash = Fresno
body-birch = Abedul
body-cedar = Cedro
body-dahlia = Dalia
body-elm = Olmo
body-fern = Helecho
body-gorse = Tojo
body-hazel = Avellano
body-ironwood = Quebracho
body-juniper = Enebro
body-kapok = Ceiba
body-laurel = Laurel

## The players of roster.ron

pro-about-okonde = Sin puntos débiles, y con una derecha para definir.
pro-about-vasquel = Se invierte en cada bola para soltar su derecha pesada.
pro-about-halvorn = El mejor saque que existe. Si lo restas, hazle correr.
pro-about-mizuhara = Siempre devuelve una bola más que tú.
pro-about-ferreau = Saca, sube y volea como un artista.
pro-about-adeyinka = Pega primero y más fuerte. Le gustan los puntos cortos.
pro-about-brakk = Un saque de zurdo que te echa de la pista.
pro-about-lindqvar = Su revés paralelo es el golpe que hay que temer.
pro-about-quiroa = Nació en la tierra batida, y ahí pasaría todo el día.
pro-about-raghav = Cortados, dejadas y, de pronto, ya está en la red.
pro-about-tavake = Su derecha es un martillo. El revés lo esconde.
pro-about-belcastra = Bolas altas de zurda que te empujan hasta la valla.
pro-about-zhenlu = Lee el saque antes de que salga.
pro-about-mbeleki = Llega rápido a la red, y cuesta pasarla.
pro-about-drossel = Un viejo maestro con el mejor revés a una mano.
pro-about-kestrin = Alta y valiente. Su saque le da la mitad de sus juegos.
pro-about-sahrawi = Liftado de zurdo, hora tras hora.
pro-about-tuiasa = Construye el punto con la derecha y lo cierra en la red.
pro-about-orlavik = Un muro muy alto. Busca su derecha o hazle subir.
pro-about-noorzad = Toma cada bola subiendo y no te da tiempo.
pro-about-mcalder = Corta bajo cada revés y, si subes, te tira un globo.
pro-about-solheira = Nunca se queda atrás, y nunca deja de sonreír.
pro-about-delacour = El más rápido del circuito, durante un set o así.
pro-about-yeonseo = Nunca falla un revés, y nunca se cansa.
