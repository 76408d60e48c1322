### Online play: the way in, the room, news of the others, tournaments, and what can go wrong.

## The way online

online-title = En ligne
online-join-a-friend = Rejoindre un ami
online-host-a-game = Héberger une partie
online-enter-code = Saisir un code
online-enter-code-about = Tape ou colle le code affiché dans le salon de l'hôte.
online-network = Sur ce réseau
online-network-about = Trouve les parties de ton réseau, en Wi-Fi ou par câble.
online-address = Rejoindre par adresse
online-address-about = Pour un serveur, ou un ordinateur dont tu connais le nom.
online-type-address = Nom ou adresse de l'hôte
online-match = Match
online-match-about = En simple ou en double, sur le site que tu as choisi.
online-tournament = Tournoi
online-tournament-about = Élimination directe jusqu'à 16 personnes. Des CPU complètent le tableau.
online-center = Centre sportif
online-center-about = Promène-toi, discute et joue sur n'importe quel court.
online-password = Mot de passe
online-password-none = Mot de passe : aucun
online-password-set = Mot de passe : ••••••
online-searching = { $games ->
    [0] Recherche : aucune partie pour l'instant.
    [one] Une partie trouvée.
   *[other] { $games } parties trouvées.
}
online-listed-match = Match, { $people } sur place
online-listed-tournament = Tournoi, { $people } sur place
online-listed-center = Centre sportif, { $people } sur place
online-listed-locked = { $game } (mot de passe)
online-another-version = Autre version
online-code-where = Le code est affiché dans le salon de l'hôte.
online-code-wrong = Ce code n'est pas valide. Vérifie-le signe par signe.
online-code-not-pasted = Il n'y a pas de code dans le presse-papiers.
online-paste = Coller
online-delete = Effacer
online-join = Rejoindre
online-opening = Ouverture de la partie…
online-calling = Connexion à { $host }…
online-try-again = Réessayer

## The room

online-room = Salon
online-room-of = Salon : { $name }
online-host = Hôte
online-ping = { $millis } ms
online-plays-as = Joue avec { $player }
online-your-own-player = Ton propre personnage
online-own-player = Son propre personnage
online-ready = C'est bon
online-not-ready = Pas encore
online-away = Hors connexion
online-in-the-game = Dans la partie
online-free-seat = Place libre
online-free-seat-about = Un CPU joue s'il le faut.
online-more-people = Autres personnes
online-i-am-ready = On y va !
online-not-yet = Attends
online-start = Lancer
online-leave = Quitter
online-menu = Menu
online-starts-with-more = { $people ->
    [one] Il manque une personne pour commencer
   *[other] Il manque { $people } personnes pour commencer
}
online-waiting-for-friends = Donne le code à un ami
online-starts-when-ready = On commence quand tout le monde est prêt
online-starts-with-ready = { $people ->
    [one] On commence dès qu'une personne est prête
   *[other] On commence dès que { $people } personnes sont prêtes
}
online-play-goes-on = La partie continue pendant ce temps
online-singles-on = Simple · { $surface }
online-doubles-on = Double · { $surface }
online-draw-of = Tableau de { $lines }
online-change-format = Changer de format
online-change-draw = Changer de tableau
online-mute = Couper le son
online-unmute = Remettre le son
online-mute-name = Ne plus entendre { $name }
online-unmute-name = Réentendre { $name }
online-remove = Exclure de la partie

## The code, and the router

online-code-internet = Code pour tes amis, où qu'ils soient
online-code-network = Code pour ce réseau
online-code-ipv6 = Code pour tes amis en IPv6
online-code-computer = Code pour cet ordinateur
online-copy = Choisis-le pour le copier
online-copied = Copié. Envoie-le à ton ami.
online-not-copied = Pas de presse-papiers ici.
online-other-code = Autre code
online-open-port = Ouvrir le port
online-router-unasked = Pour tes amis sur Internet, ouvre le port de ta box. Il se referme quand tu pars.
online-router-asking = Demande à la box…
online-router-open = La box a ouvert le port.
online-router-silent = Aucune box n'a répondu. Active l'UPnP dans ses réglages, ou redirige le port UDP { $port } vers cet ordinateur et donne ton adresse publique.
online-router-refused = La box a refusé. Autorise l'UPnP dans ses réglages, ou redirige le port UDP { $port } vers cet ordinateur et donne ton adresse publique.
online-router-hidden = Ta box n'a pas d'adresse publique : Internet ne peut pas la joindre. Utilise IPv6 ou un VPN, ou laisse un ami héberger.
online-router-needless = Cette partie écoute là où aucune box ne peut rediriger.

## Set phrases

online-said = { $name } : { $phrase }
online-hello = Salut !
online-good-luck = Bonne chance !
online-nice-shot = Joli coup !
online-good-game = Beau match !
online-one-more = Encore un ?
online-one-moment = Un instant
online-sorry = Pardon !
online-goodbye = Je dois y aller

## News. $names are the people at one screen, and $count is how many they are.

online-joined = { $count ->
    [one] { $names } a rejoint la partie.
   *[other] { $names } ont rejoint la partie.
}
online-left = { $count ->
    [one] { $names } a quitté la partie.
   *[other] { $names } ont quitté la partie.
}
online-dropped = { $count ->
    [one] { $names } a perdu la connexion.
   *[other] { $names } ont perdu la connexion.
}
online-returned = { $count ->
    [one] { $names } est de retour.
   *[other] { $names } sont de retour.
}
online-lagging = { $count ->
    [one] { $names } prend du retard. Le match n'attend pas.
   *[other] { $names } prennent du retard. Le match n'attend pas.
}
online-removed = L'hôte a exclu { $names }.
online-forfeit-left = { $count ->
    [one] { $names } a quitté le match et perd par forfait.
   *[other] { $names } ont quitté le match et perdent par forfait.
}
online-forfeit-disconnected = { $count ->
    [one] { $names } perd par forfait : { $seconds } s sans connexion.
   *[other] { $names } perdent par forfait : { $seconds } s sans connexion.
}
online-forfeit-lagged = { $count ->
    [one] { $names } perd par forfait : trop de retard pendant { $seconds } s.
   *[other] { $names } perdent par forfait : trop de retard pendant { $seconds } s.
}
online-forfeit-removed = L'hôte a exclu { $names } : le match se termine par forfait.
online-missed = Ton match s'est terminé pendant ton absence.
online-hosts-tables = Tu joues avec les règles de l'hôte jusqu'à ton départ.
online-hosts-time = { $time ->
    [evening] L'hôte a choisi de jouer le soir.
    [night] L'hôte a choisi de jouer de nuit.
   *[day] L'hôte a choisi de jouer de jour.
}
online-hosts-own-scene = L'hôte joue dans sa propre scène, « { $title } » : tu vois donc le club. --scene FICHIER en affiche une copie.
online-no-such-court = L'hôte joue sur le court { $court }, absent de cette scène.
online-key-not-kept = Impossible de garder { $file } ({ $cause }) : un redémarrage te fera perdre ta place.
online-no-microphone = Pas de micro ({ $cause }). Tu entends quand même les autres.

## Over a match

online-talking = Micro ouvert
online-reconnecting = Reconnexion…
online-your-seat-is-kept = Ta place est gardée jusqu'à la fin du décompte.
online-their-seat-is-kept = Le match reprendra au même score.
online-waiting-for = En attendant le retour de { $names }

## A tournament. $round is as in "Semi-final".

online-round-in = { $round } : début dans { $seconds } s
online-round-awaited = { $round } : tu rejoues à la fin de ce tour
online-round-watched = { $round } : tu es dans les tribunes
online-round-hosted = { $round } : tu es dans les tribunes. Si tu pars, le tournoi s'arrête pour tous
online-champion = { $name } remporte le tournoi
online-watch = Regarder
online-other-match = Autre match
online-see-draw = Le tableau

## Why you are not in a game. A $cause is in English.

online-bad-address = « { $text } » n'est pas une adresse. Écris un code, un nom ou un numéro, comme 192.168.1.20.
online-bad-code = « { $text } » n'est pas un code. Vérifie-le signe par signe.
online-unknown-name = Aucun ordinateur nommé « { $name } » n'a été trouvé. Vérifie le nom, ou demande le code à l'hôte.
online-port-in-use = Le port { $port } est déjà utilisé. Ferme l'autre partie hébergée sur cet ordinateur.
online-cannot-listen = Le réseau est inutilisable : { $cause }
online-no-answer = L'hôte ne répond pas. Vérifie le code ou l'adresse. S'il est sur un autre réseau, il doit d'abord choisir « Ouvrir le port » dans le salon et te donner le nouveau code.
online-other-version = L'hôte a une autre version de Sweetspot (protocole { $version }). Il vous faut la même.
online-wrong-password = Ce mot de passe est incorrect.
online-password-needed = Cette partie demande un mot de passe.
online-host-lost = La connexion avec l'hôte a été perdue.
online-seat-lost = Aucune connexion avec l'hôte pendant { $seconds } s. S'il est toujours là, tu perds ton match par forfait.
online-closed = L'hôte a fermé la partie.
online-full = La partie est complète.
online-you-were-removed = L'hôte a mis fin à ta participation.
online-garbled = Ton jeu et celui de l'hôte ne se comprennent pas.
online-bad-tables = Les règles de l'hôte sont refusées, car elles contiennent une valeur interdite : { $cause }
online-tables-too-large = Les règles de l'hôte dépassent { $size } ko et ne peuvent pas être envoyées. Active le même mod que l'hôte.
online-illegal-player = L'hôte n'accepte pas ton personnage : { $cause }
online-no-venue = L'hôte joue à « { $title } », et tu n'as pas le site « { $name } ».
online-other-venue = L'hôte joue à « { $title } », et ton site « { $name } » est différent.
online-venue-of-mod = Active le mod « { $name } » de l'hôte dans Mods, ou indique-le avec --data.
online-venue-of-release = Il vous faut la même version, sans mod qui modifie ce site.
online-other-center = Le centre sportif de l'hôte n'a pas les mêmes courts ou portes que le tien. Il vous faut la même scène (--data ou --scene).
online-failure = Ça n'a pas marché : { $cause }
