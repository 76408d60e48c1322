### Online play: the way in, the room, news of the others, tournaments, and what can go wrong.

## The way online

online-title = En línea
online-join-a-friend = Únete a un amigo
online-host-a-game = Crea una partida
online-enter-code = Introducir un código
online-enter-code-about = Escribe o pega el código que aparece en la sala del anfitrión.
online-network = En esta red
online-network-about = Busca las partidas de tu red, por wifi o por cable.
online-address = Unirse por dirección
online-address-about = Para un servidor o un equipo cuyo nombre conozcas.
online-type-address = Nombre o dirección del anfitrión
online-match = Partido
online-match-about = Individual o dobles, en la sede que has elegido.
online-tournament = Torneo
online-tournament-about = Eliminatorias para hasta 16 personas. La CPU completa el cuadro.
online-center = Centro deportivo
online-center-about = Pasea, charla y juega en cualquier pista.
online-password = Contraseña
online-password-none = Contraseña: ninguna
online-password-set = Contraseña: ••••••
online-searching = { $games ->
    [0] Buscando: aún no hay partidas.
    [one] Hay una partida.
   *[other] Hay { $games } partidas.
}
online-listed-match = Partido, { $people } dentro
online-listed-tournament = Torneo, { $people } dentro
online-listed-center = Centro deportivo, { $people } dentro
online-listed-locked = { $game } (contraseña)
online-another-version = Otra versión
online-code-where = El código aparece en la sala del anfitrión.
online-code-wrong = El código no es correcto. Revísalo signo por signo.
online-code-not-pasted = No hay ningún código en el portapapeles.
online-paste = Pegar
online-delete = Borrar
online-join = Unirse
online-opening = Abriendo la partida…
online-calling = Conectando con { $host }…
online-try-again = Reintentar

## The room

online-room = Sala
online-room-of = Sala: { $name }
online-host = Anfitrión
online-ping = { $millis } ms
online-plays-as = Juega con { $player }
online-your-own-player = Con tu propio tenista
online-own-player = Con su propio tenista
online-ready = A punto
online-not-ready = Todavía no
online-away = Sin conexión
online-in-the-game = En la partida
online-free-seat = Plaza libre
online-free-seat-about = Si hace falta, juega la CPU.
online-more-people = Más personas
online-i-am-ready = ¡Vamos!
online-not-yet = Aún no
online-start = Empezar ya
online-leave = Salir
online-menu = Menú
online-starts-with-more = { $people ->
    [one] Falta una persona para empezar
   *[other] Faltan { $people } personas para empezar
}
online-waiting-for-friends = Dale el código a un amigo
online-starts-when-ready = Se empieza cuando todos estén listos
online-starts-with-ready = { $people ->
    [one] Se empieza con una persona lista
   *[other] Se empieza con { $people } personas listas
}
online-play-goes-on = Mientras tanto, la partida sigue
online-singles-on = Individual · { $surface }
online-doubles-on = Dobles · { $surface }
online-draw-of = Cuadro de { $lines }
online-change-format = Cambiar el formato
online-change-draw = Cambiar el cuadro
online-mute = Silenciar
online-unmute = Volver a oír
online-mute-name = Silenciar a { $name }
online-unmute-name = Volver a oír a { $name }
online-remove = Expulsar de la partida

## The code, and the router

online-code-internet = Código para amigos en cualquier lugar
online-code-network = Código para esta red
online-code-ipv6 = Código para amigos con IPv6
online-code-computer = Código para este equipo
online-copy = Elígelo para copiarlo
online-copied = Copiado. Envíaselo a tu amigo.
online-not-copied = Aquí no hay portapapeles.
online-other-code = Otro código
online-open-port = Abrir el puerto
online-router-unasked = Para amigos en internet, abre el puerto del router. Se cierra cuando sales.
online-router-asking = Consultando al router…
online-router-open = El router ha abierto el puerto.
online-router-silent = Ningún router ha respondido. Activa UPnP en sus ajustes, o redirige el puerto UDP { $port } a este equipo y da tu dirección pública.
online-router-refused = El router se ha negado. Permite UPnP en sus ajustes, o redirige el puerto UDP { $port } a este equipo y da tu dirección pública.
online-router-hidden = Tu router no tiene dirección pública y no es accesible desde internet. Usa IPv6 o una VPN, o que cree la partida un amigo.
online-router-needless = Esta partida escucha donde ningún router puede llegar.

## Set phrases

online-said = { $name }: { $phrase }
online-hello = ¡Hola!
online-good-luck = ¡Suerte!
online-nice-shot = ¡Buen golpe!
online-good-game = ¡Buen partido!
online-one-more = ¿Otro?
online-one-moment = Un momento
online-sorry = ¡Perdón!
online-goodbye = Me tengo que ir

## News. $names are the people at one screen, and $count is how many they are.

online-joined = { $count ->
    [one] { $names } se ha unido.
   *[other] { $names } se han unido.
}
online-left = { $count ->
    [one] { $names } se ha ido.
   *[other] { $names } se han ido.
}
online-dropped = { $count ->
    [one] { $names } ha perdido la conexión.
   *[other] { $names } han perdido la conexión.
}
online-returned = { $count ->
    [one] { $names } ha vuelto.
   *[other] { $names } han vuelto.
}
online-lagging = { $count ->
    [one] { $names } va con retraso. El partido no espera.
   *[other] { $names } van con retraso. El partido no espera.
}
online-removed = El anfitrión ha expulsado a { $names }.
online-forfeit-left = { $count ->
    [one] { $names } se ha ido y pierde por abandono.
   *[other] { $names } se han ido y pierden por abandono.
}
online-forfeit-disconnected = { $count ->
    [one] { $names } pierde por abandono: { $seconds } s sin conexión.
   *[other] { $names } pierden por abandono: { $seconds } s sin conexión.
}
online-forfeit-lagged = { $count ->
    [one] { $names } pierde por abandono: { $seconds } s con demasiado retraso.
   *[other] { $names } pierden por abandono: { $seconds } s con demasiado retraso.
}
online-forfeit-removed = El anfitrión ha expulsado a { $names }: el partido acaba por abandono.
online-missed = Tu partido ha terminado mientras no estabas.
online-hosts-tables = Juegas con las reglas del anfitrión hasta que salgas.
online-hosts-time = { $time ->
    [evening] El anfitrión ha elegido jugar al atardecer.
    [night] El anfitrión ha elegido jugar de noche.
   *[day] El anfitrión ha elegido jugar de día.
}
online-hosts-own-scene = El anfitrión juega en una escena propia, «{ $title }», así que ves el club. --scene ARCHIVO muestra una copia.
online-no-such-court = El anfitrión juega en la pista { $court }, que falta en esta escena.
online-key-not-kept = No se puede guardar { $file } ({ $cause }): si reinicias, perderás tu plaza.
online-no-microphone = No hay micrófono ({ $cause }). Aun así oyes a los demás.

## Over a match

online-talking = Hablando
online-reconnecting = Reconectando…
online-your-seat-is-kept = Tu plaza se guarda hasta que acabe el tiempo.
online-their-seat-is-kept = El partido seguirá con el mismo marcador.
online-waiting-for = Esperando a { $names }

## A tournament. $round is as in "Semi-final".

online-round-in = { $round }: empieza en { $seconds } s
online-round-awaited = { $round }: vuelves a jugar cuando acabe esta ronda
online-round-watched = { $round }: estás en la grada
online-round-hosted = { $round }: estás en la grada. Si sales, el torneo termina para todos
online-champion = { $name } gana el torneo
online-watch = Ver
online-other-match = Otro partido
online-see-draw = El cuadro

## Why you are not in a game. A $cause is in English.

online-bad-address = «{ $text }» no es una dirección. Escribe un código, un nombre o un número, como 192.168.1.20.
online-bad-code = «{ $text }» no es un código. Revísalo signo por signo.
online-unknown-name = No se encuentra ningún equipo llamado «{ $name }». Revisa el nombre o pide el código al anfitrión.
online-port-in-use = El puerto { $port } ya está en uso. Cierra la otra partida creada en este equipo.
online-cannot-listen = No se puede usar la red: { $cause }
online-no-answer = El anfitrión no responde. Revisa el código o la dirección. Si está en otra red, debe elegir antes «Abrir el puerto» en la sala y darte el código nuevo.
online-other-version = El anfitrión tiene otra versión de Sweetspot (protocolo { $version }). Los dos necesitan la misma.
online-wrong-password = La contraseña no es correcta.
online-password-needed = Esta partida pide una contraseña.
online-host-lost = Se ha perdido la conexión con el anfitrión.
online-seat-lost = No ha habido conexión con el anfitrión durante { $seconds } s. Si sigue ahí, pierdes el partido por abandono.
online-closed = El anfitrión ha cerrado la partida.
online-full = La partida está completa.
online-you-were-removed = El anfitrión te ha expulsado de la partida.
online-garbled = Tu juego y el del anfitrión no se entienden.
online-bad-tables = Se rechazan las reglas del anfitrión porque tienen algo no permitido: { $cause }
online-tables-too-large = Las reglas del anfitrión pasan de { $size } kB y no se pueden enviar. Activa el mismo mod que el anfitrión.
online-illegal-player = El anfitrión no admite a tu tenista: { $cause }
online-no-venue = El anfitrión juega en «{ $title }» y tú no tienes la sede «{ $name }».
online-other-venue = El anfitrión juega en «{ $title }» y tu sede «{ $name }» es otra.
online-venue-of-mod = Activa el mod «{ $name }» del anfitrión en Mods, o indícalo con --data.
online-venue-of-release = Los dos necesitan la misma versión, sin ningún mod que cambie esa sede.
online-other-center = El centro deportivo del anfitrión tiene otras pistas o puertas que el tuyo. Hace falta la misma escena (--data o --scene).
online-failure = No ha funcionado: { $cause }
