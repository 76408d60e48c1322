### Ceremonies, replays, second tries and saved matches.

## A ceremony's cards. $players is 1 in singles and 2 in doubles.

card-versus = VS
card-changeover = CHANGEMENT DE CÔTÉ
card-end-of-set = FIN DU SET { $number }
card-match = JEU, SET ET MATCH
card-champion =
    { $players ->
        [1] VAINQUEUR
       *[other] VAINQUEURS
    }
card-result =
    { $players ->
        [1] { $winner } bat { $loser }, { $score }
       *[other] { $winner } battent { $loser }, { $score }
    }
card-level = Égalité à { $score }
card-lead =
    { $players ->
        [1] { $team } mène { $score }
       *[other] { $team } mènent { $score }
    }

## Replays

replay-title = RALENTI
replay-close-call = BALLE LITIGIEUSE
replay-highlight = TEMPS FORTS  { $number } sur { $count }
replay-slower = { $times }× plus lent
replay-caption = { $call }, { $name }  ·  { $speed }  ·  { $spin } tr/min
replay-long-rally = { $caption }  ·  { $shots } coups
replay-in =
    { $millimetres ->
        [0] BONNE de moins de 1 mm
       *[other] BONNE de { $millimetres } mm
    }
replay-out =
    { $millimetres ->
        [0] FAUTE de moins de 1 mm
       *[other] FAUTE de { $millimetres } mm
    }

## A second try at a lost point

retry-start = Rejouer ce point
retry-does-not-count = Ce point ne compte pas
retry-lost = Encore perdu
retry-won = Gagné cette fois
retry-again = Encore une fois
retry-give-up = Abandonner cet essai

## The list of saved matches

saved-title = Matchs enregistrés
saved-none = Aucun pour l’instant. Enregistre un match quand il se termine.
saved-sides = { $first } contre { $second }
saved-damaged = Impossible à ouvrir
saved-just-now = à l’instant
saved-minutes-ago =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
saved-hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
saved-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }

## Watching one. Eight buttons share a line.

viewer-previous = Point précédent
viewer-next = Point suivant
viewer-play = Lecture
viewer-pause = Pause
viewer-slower = Ralentir
viewer-faster = Accélérer
viewer-highlights = Temps forts
viewer-view = Vue : { $camera }
viewer-television = Télévision
viewer-first-side = Premier côté
viewer-second-side = Second côté
viewer-ball = Balle

## A venue's own cameras, named for where they stand. "Replay low" in a scene is replay-camera-low.

replay-camera-arcade = Arcades
replay-camera-arch = Arche
replay-camera-bank = Talus
replay-camera-corner = Angle
replay-camera-gallery = Galerie
replay-camera-gantry = Passerelle
replay-camera-low = Au ras du sol
replay-camera-pavilion = Pavillon
replay-camera-tower = Tour
