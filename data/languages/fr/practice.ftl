### Practice, the lesson and a newcomer's start, with the names and texts of practice.ron.

practice-lesson = Leçon de cinq minutes
practice-lesson-about = Tous les coups et les gestes, pas à pas.
practice-machine = Lance-balles
practice-machine-about = Balle après balle, pour un coup ou un enchaînement.
practice-more = Plus d'exercices ({ $page }/{ $pages })
practice-back-to-bench = Retour à l'atelier
practice-skip-step = Passer cette étape
practice-change-drill = Changer d'exercice
practice-lesson-over = La leçon est finie. Étapes réussies : { $passed } sur { $steps }. Travaille un coup au lance-balles, ou va jouer un match.
practice-drill-over = { $drill } : { $good } sur { $balls } dans le court, et { $targets } dans la cible.
practice-pause-or-skip = Pause ou passer
practice-pause-or-change = Pause ou changer d'exercice
practice-pause-or-bench = Pause ou retour à l'atelier
practice-step = Étape { $step } sur { $steps }
practice-well-done = Bien joué !
practice-move-on = Ça viendra avec l'entraînement. On continue.
practice-call-press =
    { $press ->
       *[hold] Maintiens
        [twice] Appuie
        [once] Appuie
    }
practice-call-wait = Attends…
practice-call-swing =
    { $press ->
       *[hold] Relâche !
        [twice] Encore !
    }

practice-sequence = Balle { $ball } sur { $balls }
practice-in = Bonne
practice-out = Dehors
practice-net = Filet
practice-hit-target = Dans la cible !
practice-on-target = Dans la cible
practice-best-run = Meilleure série
practice-on-time = À temps
practice-no-timing = Ton timing s'affichera ici
practice-usually-on-time = En général pile à temps
practice-usually-late = En général { $ms } ms trop tard
practice-usually-early = En général { $ms } ms trop tôt

welcome = Prise en main de deux minutes
welcome-about = Frappe, vise et sers, puis joue un jeu. Commence ici.
welcome-skip = Tout passer
welcome-ready = C'est parti
welcome-game = Ton premier jeu
welcome-game-text = Tu sers contre { $name }, qui t'offre le premier point. Il faut quatre points pour gagner : 15, 30, 40, jeu.
welcome-to-serve = Service : { $how }
welcome-to-hit = Frappe : { $how }
welcome-won = Tu as gagné le jeu !
welcome-won-text = Tu en sais assez pour un match ou les mini-jeux. Des conseils viendront au bon moment, et la leçon complète est dans Entraînement.
welcome-lost = C'était ton premier jeu
welcome-lost-text = Il t'a échappé, mais tu connais les commandes. Les gestes courts ratent le moins, et la leçon complète est dans Entraînement.
welcome-another-game = Jouer un autre jeu

drill-forehands = Coups droits
drill-backhands = Revers
drill-side_to_side = Droite-gauche
drill-heavy_topspin = Lifts lourds
drill-low_slices = Slices rasants
drill-volleys = Volées
drill-smashes = Smashs
drill-serves = Services
drill-big_targets = Grandes cibles
drill-approach_and_volley = Montée et volée
drill-serve_and_volley = Service-volée
drill-volley_and_smash = Volée et smash

step-run = Courir
step-hit = Frapper
step-serve = Servir
step-timing = Timing
step-power = Puissance
step-aim = Viser
step-footwork = Jeu de jambes
step-flat = À plat
step-slice = Slice
step-lob = Lob
step-volley = Volée
step-text-run = Cours dans le cercle.
step-text-hit = Renvoie la balle par-dessus le filet.
step-text-serve = Lance la balle et frappe quand elle est au sommet.
step-text-timing = Quand ta raquette est armée, un cercle se ferme sur la balle. Frappe juste quand il la touche.
step-text-power = Pour la puissance, arrête-toi et arme ta raquette quand la balle passe le filet.
step-text-aim = Fais un geste court, pousse à gauche ou à droite, et place la balle dans la cible.
step-text-footwork = Place-toi à côté de la balle, pas dessus : laisse la place d'un bras et d'une raquette.
step-text-flat = Le coup à plat est le plus rapide, et le plus facile à rater.
step-text-slice = Le slice est lent et reste bas. Pour une amortie, tire en arrière et fais un geste court.
step-text-lob = Le lob passe au-dessus du joueur au filet et te fait gagner du temps.
step-text-volley = Au filet, frappe la balle avant le rebond. Un geste court suffit.
start-text-hit = Renvoie la balle par-dessus le filet.
start-text-aim = Pousse à gauche ou à droite en frappant, et place la balle dans la cible.
start-text-serve = Lance la balle et frappe quand elle est au sommet.
