### The main menu.

offer-title = Te damos la bienvenida a Sweetspot
offer-take = Aprende a jugar
offer-take-about = Dos minutos: golpea, apunta y saca, y luego un juego contra un rival amable.
offer-leave = Ya sé jugar
offer-leave-about = Ve al menú principal. La lección te espera en Entrenamiento.

front-match = Partido rápido
front-match-about = Individual o dobles, contra amigos o la CPU
front-career = Carrera
front-career-about = Sube en el ranking con tu propio jugador, temporada a temporada
front-tournament = Torneo
front-tournament-about = Eliminatoria o liguilla, para un máximo de cuatro personas
front-party = Fiesta
front-party-about = Juegos cortos por puntos y medallas, de una a cuatro personas
front-center = Centro deportivo
front-center-about = Pasea entre las pistas y busca partido en cualquier puerta
front-online = En línea
front-online-about = Crea una partida para tus amigos o únete a la suya
front-practice = Entrenamiento
front-practice-about = La lección, la máquina de bolas y el taller de encordado
front-person-about = Tu nombre, tu jugador y tus ayudas
front-saved = Partidos guardados
front-records = Récords
front-quit = Salir
front-join = Un amigo se une con
front-pad-unplugged = Sin mando

## A person's card

card-your-name = Tu nombre
card-change-name = Cambiar el nombre
card-player = Jugador
card-your-own = El tuyo
card-top = Camiseta
card-make = Crea tu jugador
card-leave = Salir
typing-shift = Mayús
typing-letters = Letras
typing-delete = Borrar

## Setting a game up

setup-host-or-join = Crear o unirse
setup-bench = Taller de encordado
setup-players = Jugadores
setup-choose-players = Elige quién juega
setup-anyone = Al azar
setup-versus = vs
setup-venue = Sede
setup-sides = Equipos
setup-level = Nivel de la CPU
setup-style = Estilo de la CPU
setup-format = Formato
setup-surface = Superficie
setup-time = Hora del día
setup-crowd = Gente
setup-crowd-size =
    { $count ->
        [0] Nadie
        [one] { $count } persona
       *[other] { $count } personas
    }
setup-cpu-matches = Partidos de CPU
setup-cpu-matches-on = La CPU ocupa las pistas libres.
setup-cpu-matches-off = Las pistas libres quedan vacías.
setup-own-style = El suyo
setup-own-style-about = Cada rival juega a su manera.
setup-indoors = Cubierta
setup-altitude = A { $metres } m
setup-windy = Con viento
setup-from-mod = Mod: { $name }
sides-singles = Individual
sides-singles-about =
    { $people ->
        [1] Tú contra la CPU.
       *[other] Uno contra otro.
    }
sides-doubles = Dobles
sides-doubles-about =
    { $people ->
        [1] Tú y un compañero CPU contra dos CPU.
       *[other] Los jugadores 1 y 2 son rivales.
    }
sides-together = En pareja
sides-together-about = Dobles, con los jugadores 1 y 2 en el mismo lado.
time-day = Día
time-evening = Atardecer
time-night = Noche

## Mods

mods = Mods
mods-home = Tus mods van en { $folder }
mods-no-home = No hay carpeta personal para tus mods; usa --config.
mods-on-gone = Sí, pero falta
mods-on-broken = Sí, pero falla
mods-gone = Su carpeta ya no está.
mods-left-out = Omitido: { $cause }
mods-put-over = Poner { $lower } sobre { $upper }
mods-order-about = Si dos mods tienen el mismo archivo o campo, vale el que está encima.
mods-none = No hay ningún mod activo.
mods-in-force = Activos: { $mods }
mods-over = { $upper }, sobre { $lower }
mods-the-game = el juego
mods-empty = { $folder } no tiene ninguna carpeta de mod, como scenes o tuning.
mods-brings = Trae { $things }, de { $folder }
mods-brings-several = Trae { $things }, además de { $last }, de { $folder }
mods-scenes = escenas
mods-tables = tablas
mods-models = modelos
mods-pictures = imágenes
mods-sounds = sonidos
mods-texts = textos

## Setting an online game up

setup-friend = Un amigo
setup-hosts-choices = Esto vale si creas la partida. Si te unes a otra, solo cuenta tu jugador.
