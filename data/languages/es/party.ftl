### The party games, with the titles and texts of party.ron.

party-game-targets = Diana
party-game-about-targets = Pon la bola en los aros. Cuanto más pequeño, más puntos.
party-game-rally = Que no pare
party-game-about-rally = Una bola y un marcador para todos. Cuanto más dura, más rápida va.
party-game-king = Rey de la pista
party-game-about-king = Gana un punto para llevarte la corona y defiéndela de todos.

party-more = Más juegos ({ $page }/{ $pages })
party-no-best = Aún sin récord
party-best = Récord: { $points }
party-best-by = Récord: { $points }, { $name }
party-bronze = Bronce
party-silver = Plata
party-gold = Oro
party-together = Juntos

party-rule-turns = Estáis codo con codo y cada cual recibe una bola por turno.
party-rule-partner = También juega una pareja CPU. Sus fallos no cuestan nada.
party-rule-king =
    { $people ->
        [2] Ganar un peloteo da { $points } y la corona. La siguiente bola es para el aspirante.
        [1] Ganar un peloteo da { $points } y la corona. Cuanto más reines, mejores serán tus rivales.
       *[other] Ganar un peloteo da { $points } y la corona. Quien pierde pasa al final de la cola.
    }
party-rule-balls = Cada bola dentro da { $points }.
party-rule-rings = Un aro da lo que indica y luego cambia de sitio. Cualquier otra bola dentro da { $points }.
party-rule-streak-rings =
    { $count ->
        [1] Cada aro sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
       *[other] Cada { $count } aros sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
    }
party-rule-streak-balls =
    { $count ->
        [1] Cada bola dentro sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
       *[other] Cada { $count } bolas dentro sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
    }
party-rule-streak-wins =
    { $count ->
        [1] Cada victoria sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
       *[other] Cada { $count } victorias sube tu multiplicador, hasta ×{ $most }. Un fallo lo reinicia.
    }
party-rule-clock =
    { $finale ->
        [0] { $seconds } segundos de reloj.
       *[other] { $seconds } segundos de reloj. Los últimos { $finale } valen doble.
    }
party-rule-lives =
    { $lives ->
        [1] Un fallo y se acabó.
       *[other] Tienes { $lives } vidas. Cada fallo cuesta una.
    }
party-rule-shared-lives =
    { $lives ->
        [1] Un fallo y se acabó para todos.
       *[other] Hay { $lives } vidas para todos. Cada fallo cuesta una.
    }

party-go = ¡Ya!
party-time = ¡Tiempo!
party-over = Se acabó
party-double = Doble
party-finale = ¡Puntos dobles!
party-next = Siguiente
party-miss = Fallo
party-medal = ¡{ $medal }!
party-medal-for = ¡{ $medal } para { $name }!
party-challenges = { $name } desafía a { $king }
party-takes-crown = ¡{ $name } se lleva la corona!
party-keeps-crown = { $name } conserva la corona
party-excused = No fue culpa tuya: la racha sigue
party-out = { $name }: sin vidas
party-lives-left =
    { $lives ->
        [1] ¡Última vida!
       *[other] Quedan { $lives } vidas
    }
party-restart = Empezar de nuevo
party-other-games = Otros juegos

party-wins = ¡Gana { $name }!
party-tie = ¡Empate!
party-no-medal = Esta vez, sin medalla
party-new-best = ¡Nuevo récord!
party-best-streak = Mejor racha: { $count }
