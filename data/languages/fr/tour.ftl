### Careers, tournaments and records.

## Choosing a career

tour-careers = Carrières
tour-new-career = Nouvelle carrière
tour-new-career-title = Une nouvelle carrière
tour-new-career-note = Tu pars de la dernière place du classement et tu progresses à chaque match. Tout est enregistré après chaque point, et tu peux changer de difficulté à tout moment.
tour-begin = Commencer
tour-name = Nom
tour-your-name = Ton nom
tour-delete-a-career = Supprimer une carrière
tour-delete-which = Quelle carrière supprimer ?
tour-delete-question = Supprimer { $name } pour de bon ?
tour-delete-yes = Supprimer la carrière
tour-question-no = Non, revenir
tour-cannot-be-opened = Impossible à ouvrir
tour-no-home = Aucun dossier personnel où enregistrer la carrière ; utilise --config.
tour-unfinished-career = Carrière : { $name }, semaine { $week }
tour-unfinished-tournament = { $event }, { $round }

## Planning a tournament

tour-plan-title =
    { $people ->
        [0] Un tournoi entre CPU
        [1] Un tournoi en solo
        [2] Un tournoi à deux
        [3] Un tournoi à trois
       *[4] Un tournoi à quatre
    }
tour-cup = Coupe { $venue }
tour-left-unfinished = Pas encore terminé : { $event }
tour-make-draw = Faire le tirage au sort
tour-shape = Tableau
tour-shape-knockout = Élimination directe
tour-shape-round-robin = Poule unique
tour-shape-groups = Poules, phase finale
tour-shape-knockout-about = Une défaite, et c’est fini.
tour-shape-round-robin-about = Tout le monde affronte tout le monde.
tour-shape-groups-about = Deux poules de quatre ; les deux premiers passent.
tour-singles-about = Chacun joue pour soi.
tour-doubles-about = Chaque personne a un partenaire CPU.
tour-together-about =
    { $people ->
        [2] Double : vous faites équipe.
        [3] Double : 1 joue avec 2, et 3 avec un CPU.
       *[other] Double : 1 joue avec 2, et 3 avec 4.
    }
tour-pairs = Paires
tour-players = Joueurs
tour-lets = Let au service
tour-lets-played = Le jeu continue
tour-lets-played-about = Un service qui touche le filet et reste bon se joue.
tour-lets-called = On rejoue
tour-lets-called-about = Un service qui touche le filet et reste bon se rejoue.
tour-matches = Matchs
tour-new-draw-question = Abandonner le dernier tournoi ?
tour-new-draw-yes = Faire un nouveau tirage
tour-file-kept = { $trouble } ; une copie est gardée sous { $file }
tour-file-gone = { $file } a disparu.
tour-cannot-draw = Le tirage est impossible : { $cause }
tour-cannot-play = Le match ne peut pas se jouer : { $cause }
tour-cannot-play-others = Les autres matchs ne peuvent pas se jouer : { $cause }

## Formats and difficulty

tour-next-format = Format suivant
tour-format-one-set = Un set en { $games } jeux
tour-format-best-of = Au meilleur des { $sets }
tour-format-best-of-to = En { $sets } sets de { $games } jeux
tour-format-fast4 =
    { $sets ->
        [1] Un set Fast4
       *[other] Fast4, en { $sets } sets
    }
tour-format-no-ad = { $length }, no-ad
tour-format-no-let = { $length }, sans let
tour-format-no-ad-or-let = { $length }, no-ad, sans let
tour-difficulty = Difficulté
tour-difficulty-note = Le niveau de tous les CPU. Change-le quand tu veux.
tour-you-play = Tu joues
tour-key-points = Les points clés
tour-every-point = Tous les points
tour-every-point-note = Tu joues tout le match toi-même.
tour-key-points-about = Balles de break, de set et de match, et fins de jeu serrées. Un CPU joue le reste.

## A career's week

tour-season-week = Saison { $season }, semaine { $week }
tour-number = N° { $rank }
tour-rank = Rang
tour-points = Points
tour-titles = Titres
tour-train = S’entraîner
tour-enter = S’inscrire au tournoi
tour-follow = Suivre les meilleurs à la télé
tour-to-draw = Aller au tableau
tour-see-draw = Voir le tableau
tour-wait = D’autres jouent encore…
tour-other-courts = Sur les autres courts : { $done } sur { $all }
tour-next-season = Saison suivante
tour-next-week = Semaine suivante
tour-week-off = Semaine de repos
tour-ranking = Classement
tour-history = Résultats et palmarès
tour-options = Matériel et options
tour-format-note = Un tableau déjà tiré garde son format.
tour-racket-note = Chaque titre débloque un autre cadre.
tour-outfit = Tenue
tour-outfit-own = La tienne
tour-outfit-note = Chaque titre débloque une autre tenue.
tour-leave = Quitter
tour-this-week = Cette semaine
tour-your-game = Ton jeu
tour-budget = { $total } sur un maximum de { $budget }
tour-finals = Finales
tour-won-by = Remporté par { $name }
tour-offer-shut =
    { $points ->
        [one] Réservé au top { $rank }  ·  { $points } point
       *[other] Réservé au top { $rank }  ·  { $points } points
    }
tour-offer-open =
    { $points ->
        [one] { $points } point pour le titre
       *[other] { $points } points pour le titre
    }
tour-news-up = Tu montes du rang { $was } au rang { $rank }.
tour-news-down = Tu descends du rang { $was } au rang { $rank }.
tour-news-retired = { $name } prend sa retraite.
tour-news-expiring =
    { $points ->
        [one] Tu défends { $points } point cette semaine.
       *[other] Tu défends { $points } points cette semaine.
    }
tour-news-next-tier =
    { $points ->
        [one] À { $points } point du niveau { $tier }.
       *[other] À { $points } points du niveau { $tier }.
    }
tour-news-finals = Le top 8 dispute les Finales.

## Training

tour-training = L’entraînement de la semaine
tour-training-note = Les matchs développent ce que tu y utilises, et l’entraînement, ce que tu choisis. Quand tes qualités totalisent { $budget }, l’une progresse aux dépens des autres.
tour-train-serve = Un panier de services
tour-train-return = Retours au lance-balles
tour-train-forehand = Gammes de coup droit
tour-train-backhand = Gammes de revers
tour-train-net = Volées et smashs
tour-train-speed = Sprints
tour-train-stamina = Footings
tour-train-nothing = Pas d’entraînement

## The ranking

tour-ranking-about = Les { $results } meilleurs résultats des { $weeks } dernières semaines
tour-column-number = N°
tour-column-player = Nom
tour-column-age = Âge
tour-column-best-on = Surface
tour-head-to-head = Face-à-face
tour-best-rank = Meilleur rang
tour-last-matches = Tes derniers matchs
tour-meetings = Vos confrontations
tour-none-yet = Rien pour l’instant.

## Results

tour-pair = { $one } et { $other }
tour-round = Tour { $number }
tour-quarter-final = Quart de finale
tour-semi-final = Demi-finale
tour-final = Finale
tour-score-retired = { $score } (abandon)
tour-score-walkover = par forfait
tour-result-won = Victoire { $score }
tour-result-lost = Défaite { $score }
tour-your-results = Tes résultats
tour-won-and-lost =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
tour-champions = Palmarès
tour-count-events =
    { $count ->
        [one] { $count } tournoi
       *[other] { $count } tournois
    }
tour-column-season = Saison
tour-column-event = Tournoi
tour-column-round = Tour
tour-column-against = Contre
tour-column-result = Résultat
tour-column-tier = Catégorie
tour-column-champion = Vainqueur
tour-column-runner-up = Finaliste

## The draw

tour-last-four = Dernier carré
tour-bye = Bye
tour-group = Poule { $letter }
tour-group-first = 1er de la poule { $letter }
tour-group-second = 2e de la poule { $letter }
tour-retired-mark = ab.
tour-table = Classement
tour-table-won = V
tour-table-lost = D
tour-table-sets = Sets
tour-table-games = Jeux
tour-ranked = { $name } (n° { $rank })
tour-fixture = { $round } : { $news }
tour-fixture-played =
    { $players ->
        [one] { $winner } bat { $loser }, { $score }
       *[other] { $winner } battent { $loser }, { $score }
    }
tour-fixture-left = { $one } contre { $other }, interrompu à { $score }
tour-versus = { $one } contre { $other }
tour-fixture-bye =
    { $players ->
        [one] { $name } passe sans jouer
       *[other] { $name } passent sans jouer
    }
tour-fixture-awaits =
    { $players ->
        [one] { $name } attend son adversaire
       *[other] { $name } attendent leurs adversaires
    }
tour-fixture-to-come = à venir
tour-title-goes-to = Le titre revient à { $name }
tour-to-trophy = Voir le trophée
tour-watch = Revoir
tour-go-on = Reprendre
tour-cannot-watch = Ce match ne peut pas être revu : le jeu ou ses tables ont changé depuis.

## Before a match

tour-go-on-from = Reprendre à { $score }
tour-report-on = Rapport sur
tour-give-up = Abandonner ce match
tour-give-up-question = Abandonner ce match ?
tour-give-up-yes = Abandonner
tour-back-to-draw = Retour au tableau
tour-age = { $age } ans
tour-best-on =
    { $name ->
        [clay] À l’aise sur terre
        [grass] À l’aise sur gazon
       *[other] À l’aise sur { $surface }
    }

## The scouting report. Its subject may be a woman or a man.

tour-report = Fiche de l’adversaire
tour-report-coming = Un observateur suit son entraînement…
tour-report-unseen = Personne n’a encore vu son jeu.
tour-report-source =
    D’après { $points } { $points ->
        [one] point
       *[other] points
    } en { $matches } { $matches ->
        [one] match
       *[other] matchs
    }
tour-report-serves = Où tombe le premier service
tour-report-first-serves =
    { $count ->
        [one] { $count } première balle sur { $all }
       *[other] { $count } premières balles sur { $all }
    }
tour-report-aces =
    { $count ->
        [one] { $count } ace
       *[other] { $count } aces
    }
tour-report-double-faults =
    { $count ->
        [one] { $count } double faute
       *[other] { $count } doubles fautes
    }
tour-report-deuce = Côté égalité
tour-report-ad = Côté avantage
tour-report-t = T
tour-report-body = Corps
tour-report-wide = Extérieur
tour-report-missed = Coups manqués
tour-report-net = Points au filet
tour-report-came-in = Montées
tour-report-won-there = Gagnés
tour-report-count = { $count } sur { $all }
tour-advice-serve =
    { $third ->
        [t] Aime servir sur le T.
        [body] Aime servir au corps.
       *[wide] Aime servir extérieur.
    }
tour-advice-serve-deuce =
    { $third ->
        [t] Côté égalité, aime servir sur le T.
        [body] Côté égalité, aime servir au corps.
       *[wide] Côté égalité, aime servir extérieur.
    }
tour-advice-serve-ad =
    { $third ->
        [t] Côté avantage, aime servir sur le T.
        [body] Côté avantage, aime servir au corps.
       *[wide] Côté avantage, aime servir extérieur.
    }
tour-advice-serve-each =
    Sert { $deuce ->
        [t] sur le T
        [body] au corps
       *[wide] extérieur
    } côté égalité, { $ad ->
        [t] sur le T
        [body] au corps
       *[wide] extérieur
    } côté avantage.
tour-advice-serve-anywhere = Pas de service favori pour l’instant.
tour-advice-forehand = Son coup droit rate plus. Insiste dessus.
tour-advice-backhand = Son revers rate plus. Insiste dessus.
tour-advice-too-few = Trop peu de coups pour juger.
tour-advice-even = Rate à peu près autant des deux côtés.
tour-advice-net-often = Monte souvent au filet. Prépare ton lob.
tour-advice-net-at-times = Monte au filet sur les balles courtes.
tour-advice-net-seldom = Reste au fond : une amortie peut payer.

## What a rival remembers

tour-first-meeting = Votre première rencontre
tour-knows-nothing = { $name } ne sait encore rien de toi.
tour-rivalry =
    Ton bilan : { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
tour-last-time-won = La dernière fois ({ $event }), tu as gagné { $score }.
tour-last-time-lost = La dernière fois ({ $event }), tu as perdu { $score }.
tour-remembers-nothing = { $name } ne t’a trouvé aucune habitude.
tour-remembers-one = { $name } a retenu { $one }.
tour-remembers-two = { $name } a retenu { $one } et { $other }.
tour-habit-drop-shots = tes amorties
tour-habit-lobs = tes lobs
tour-habit-full-swings = tes frappes lourdes
tour-habit-rushing = tes montées au filet
tour-habit-repeating = ta manie de répéter le même coup
tour-habit-shots =
    { $to ->
        [forehand] tes coups sur son coup droit
        [backhand] tes coups sur son revers
       *[middle] tes coups au centre
    }
tour-habit-serve =
    ton { $serve ->
        [1] premier
       *[2] deuxième
    } service { $to ->
        [forehand] sur son coup droit
        [backhand] sur son revers
       *[middle] au corps
    } côté { $half ->
        [deuce] égalité
       *[ad] avantage
    }

## During a match

tour-play-every-point = Jouer tous les points
tour-play-key-points = Ne jouer que les points clés
tour-switch-level = Passer en { $level }
tour-level-switched = { $level } dès le prochain point
tour-key-point =
    { $points ->
        [one] Point clé, { $points } point plus tard
       *[other] Point clé, { $points } points plus tard
    }
tour-match-is-saved = Le match est enregistré. Si tu quittes, il reprendra à ce score.
tour-match-is-over = Ce match est terminé.

## The trophy. $players is 1 or 2, and $figure is "woman" if every champion is one, or else "man".

tour-champion =
    { $figure ->
        [woman] Championne
       *[man] Champion
    }
tour-champion-pair =
    { $figure ->
        [woman] Championnes
       *[man] Champions
    }
tour-champion-beat =
    { $players ->
        [one] bat { $name }, { $score }
       *[other] battent { $name }, { $score }
    }
tour-champion-ahead = devant { $name }
tour-earned =
    { $points ->
        [one] Tu gagnes { $points } point au classement.
       *[other] Tu gagnes { $points } points au classement.
    }
tour-prize-frame = Tu débloques le cadre { $frame }.
tour-prize-outfit = Tu débloques la tenue { $outfit }.

## Records

tour-count-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
tour-count-titles =
    { $count ->
        [one] { $count } titre
       *[other] { $count } titres
    }
tour-record-won = Victoires
tour-record-lost = Défaites
tour-record-run = Meilleure série
tour-record-bests = Records
tour-record-serve = Service, { $unit }
tour-record-rally = Échange
tour-record-aces = Aces
tour-record-winners = Gagnants
tour-record-balance = Victoires et défaites
tour-record-empty = Tous les matchs que tu termines seront ici.
tour-record-order = Les plus récents d’abord
tour-record-of = Bilan : { $name }
tour-column-played-in = Mode
tour-in-match = Match
tour-in-career = Carrière
tour-in-tournament = Tournoi
tour-in-center = Centre sportif
tour-in-online = En ligne
