### Choosing a player, making one's own, and a player's card.

## The card

player-serve = Service
player-return = Retour
player-forehand = Coup droit
player-backhand = Revers
player-net = Filet
player-speed = Vitesse
player-stamina = Endurance
player-right-handed =
    { $figure ->
        [woman] { $height } m, droitière
       *[man] { $height } m, droitier
    }
player-left-handed =
    { $figure ->
        [woman] { $height } m, gauchère
       *[man] { $height } m, gaucher
    }
player-one-handed-backhand = Revers à une main
player-two-handed-backhand = Revers à deux mains
player-trait =
    { $name ->
        [serve] son service
        [return] son retour
        [forehand] son coup droit
        [backhand] son revers
        [net] son jeu au filet
        [speed] sa vitesse
       *[stamina] son endurance
    }
player-even = Un jeu complet, sans point faible à viser.
player-relies-on-one = S’appuie sur { $best }.
player-relies-on-two = S’appuie sur { $best } et { $second }.
player-solid-but = Un seul point faible : { $worst }.
player-weak-spot = { $strength } Point faible : { $worst }.

## Choosing

player-partner = Partenaire
player-opponent = Adversaire
player-second-opponent = Deuxième adversaire
player-go-on = Continuer sans attendre
player-choose-again = Changer de choix
player-anyone = Au hasard
player-anyone-about = Quelqu’un du circuit, tiré au sort à chaque match.
player-own = Le tien

## Making one's own

player-maker = Ton personnage
player-page-body = Corps
player-page-kit = Tenue
player-page-game = Jeu
player-model = Modèle
player-surprise = Surprends-moi
player-no-points = Plus de points. Baisse une qualité pour en monter une autre.
player-points-left = Points à répartir : { $points }
player-figure = Silhouette
player-figure-choice =
    { $choice ->
        [woman] Femme
       *[man] Homme
    }
player-build = Carrure
player-build-choice =
    { $choice ->
        [slight] Menue
        [lean] Svelte
        [athletic] Athlétique
        [strong] Puissante
       *[heavy] Massive
    }
player-height = Taille
player-metres = { $height } m
player-skin = Peau
player-hair = Coiffure
player-hair-choice =
    { $choice ->
        [cropped] Courte
        [swept] Mèche
        [spiky] En pics
        [curls] Boucles
        [afro] Afro
        [mohawk] Crête
        [locs] Locks
        [bald] Chauve
        [bob] Carré
        [long] Cheveux longs
        [ponytail] Queue de cheval
        [braid] Tresse
        [plaits] Nattes
        [bun] Chignon
       *[twin_buns] Macarons
    }
player-hair-colour = Cheveux
player-beard = Barbe
player-beard-choice =
    { $choice ->
        [shaven] Aucune
        [moustache] Moustache
        [goatee] Bouc
       *[full] Complète
    }
player-eyes = Yeux
player-eyewear = Lunettes
player-eyewear-choice =
    { $choice ->
        [bare] Aucune
        [glasses] De vue
       *[sunglasses] De soleil
    }
player-headwear = Couvre-chef
player-headwear-choice =
    { $choice ->
        [bare] Aucun
        [band] Bandeau
        [cap] Casquette
        [backwards_cap] Casquette inversée
        [visor] Visière
        [bandana] Bandana
        [sun_hat] Bob
       *[scarf] Foulard
    }
player-shirt = Haut
player-shirt-choice =
    { $choice ->
        [tee] T-shirt
        [polo] Polo
        [sleeveless] Débardeur
       *[long_sleeves] Manches longues
    }
player-pattern = Motif
player-pattern-choice =
    { $choice ->
        [classic] Classique
        [plain] Uni
        [hoops] Cerclé
        [stripes] Rayé
        [halves] Bicolore
        [yoke] Épaules
        [sash] Diagonale
       *[chevron] Chevron
    }
player-legwear = Bas
player-legwear-choice =
    { $choice ->
        [shorts] Short
        [long_socks] Chaussettes hautes
        [skirt] Jupe
       *[leggings] Legging
    }
player-top = Couleur du haut
player-trim = Liseré
player-shorts = Couleur du bas
player-shoes = Chaussures
player-hand = Main
player-hand-choice =
    { $choice ->
        [left] Gauche
       *[right] Droite
    }
player-grip = Prise de revers
player-grip-choice =
    { $choice ->
        [one_handed] À une main
       *[two_handed] À deux mains
    }
player-ritual = Rituel
player-no-ritual = Aucun
player-about-serve = Des services plus rapides et plus précis.
player-about-return = Des retours plus rapides et plus sûrs, des deux côtés.
player-about-forehand = Des coups droits plus rapides et plus précis.
player-about-backhand = Des revers plus rapides et plus précis.
player-about-net = Des volées et des smashs plus rapides et plus sûrs.
player-about-speed = Un démarrage plus vif et une course plus rapide.
player-about-stamina = Les sprints et les grosses frappes te fatiguent moins.
player-about-height = La taille donne de l’allonge et un gros service, mais ralentit le démarrage.
player-about-grip = À deux mains, il est plus stable. À une main, il a plus d’effet et un meilleur slice.
player-about-ritual = Juste pour le style : il ne retarde jamais ton service.
player-about-racket = L’atelier de cordage montre comment joue chacune, et en corde une à ton goût.

## Rituals, by their names in swings.ron

ritual-bounce = Rebonds
ritual-quick_bounces = Rebonds rapides
ritual-stare = Regard fixe
ritual-hop = Sautiller
ritual-twirl = Moulinet
ritual-racket_taps = Tapoter
ritual-shoulder_roll = Rouler l’épaule
ritual-brow_wipe = S’essuyer le front
ritual-breath = Souffler

## The ready-made bodies, which are named after plants

body-ash = Frêne
body-birch = Bouleau
body-cedar = Cèdre
body-dahlia = Dahlia
body-elm = Orme
body-fern = Fougère
body-gorse = Ajonc
body-hazel = Noisetier
body-ironwood = Bois de fer
body-juniper = Genévrier
body-kapok = Kapok
body-laurel = Laurier

## The players of roster.ron

pro-about-okonde = Aucune faille, et un coup droit pour conclure.
pro-about-vasquel = Elle tourne autour de tout pour fouetter son coup droit.
pro-about-halvorn = Le plus gros service qui soit. Si tu le retournes, fais-le courir.
pro-about-mizuhara = Elle remet toujours une balle de plus que toi.
pro-about-ferreau = Il sert, monte et volleye en artiste.
pro-about-adeyinka = Elle frappe la première, très fort, et aime les points courts.
pro-about-brakk = Un service de gaucher qui te sort du court.
pro-about-lindqvar = Son revers long de ligne est le coup à craindre.
pro-about-quiroa = Né sur terre battue, il y resterait toute la journée.
pro-about-raghav = Des slices, des amorties, et la voilà au filet.
pro-about-tavake = Un coup droit de marteau. Il cache son revers.
pro-about-belcastra = Des lifts de gauchère qui te collent aux bâches.
pro-about-zhenlu = Il lit un service avant qu’il soit frappé.
pro-about-mbeleki = Vite au filet, et dure à passer.
pro-about-drossel = Un vieux maître, au plus beau revers à une main.
pro-about-kestrin = Grande et sans peur. Son service gagne la moitié de ses jeux.
pro-about-sahrawi = Du lift de gaucher, pendant des heures.
pro-about-tuiasa = Elle construit en coup droit et conclut au filet.
pro-about-orlavik = Un grand mur. Vise son coup droit, ou fais-le monter.
pro-about-noorzad = Elle prend tout très tôt et te prive de temps.
pro-about-mcalder = Il slice bas tous ses revers, et te lobe si tu montes.
pro-about-solheira = Jamais longtemps au fond, et toujours le sourire.
pro-about-delacour = Le plus rapide du circuit, le temps d’un set.
pro-about-yeonseo = Elle ne rate aucun revers, et ne fatigue jamais.
