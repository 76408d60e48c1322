### The main menu.

offer-title = Bienvenue dans Sweetspot
offer-take = Apprendre à jouer
offer-take-about = Deux minutes : frappe, vise et sers, puis un jeu contre un adversaire indulgent.
offer-leave = Je sais jouer
offer-leave-about = Va au menu principal. La leçon t'attend dans Entraînement.

front-match = Match rapide
front-match-about = Simple ou double, contre des amis ou le CPU
front-career = Carrière
front-career-about = Fais grimper ton joueur au classement, saison après saison
front-tournament = Tournoi
front-tournament-about = Élimination directe ou poules, jusqu'à quatre personnes
front-party = Mini-jeux
front-party-about = Des jeux courts, avec scores et médailles, d'une à quatre personnes
front-center = Centre sportif
front-center-about = Promène-toi entre les courts et trouve un match à chaque entrée
front-online = En ligne
front-online-about = Héberge une partie pour tes amis, ou rejoins la leur
front-practice = Entraînement
front-practice-about = La leçon, le lance-balles et l'atelier de cordage
front-person-about = Ton nom, ton joueur et tes aides
front-saved = Matchs enregistrés
front-records = Records
front-quit = Quitter
front-join = Un ami rejoint avec
front-pad-unplugged = Sans manette

## A person's card

card-your-name = Ton nom
card-change-name = Changer de nom
card-player = Joueur
card-your-own = Le tien
card-top = Haut
card-make = Crée ton joueur
card-leave = Partir
typing-shift = Maj
typing-letters = Lettres
typing-delete = Effacer

## Setting a game up

setup-host-or-join = Héberger ou rejoindre
setup-bench = Atelier de cordage
setup-players = Joueurs
setup-choose-players = Choisis qui joue
setup-anyone = Au hasard
setup-versus = vs
setup-venue = Site
setup-sides = Équipes
setup-level = Niveau du CPU
setup-style = Style du CPU
setup-format = Format
setup-surface = Surface
setup-time = Moment
setup-crowd = Foule
setup-crowd-size =
    { $count ->
        [0] Personne
        [one] { $count } personne
       *[other] { $count } personnes
    }
setup-cpu-matches = Matchs de CPU
setup-cpu-matches-on = Les CPU occupent les courts libres.
setup-cpu-matches-off = Les courts libres restent vides.
setup-own-style = Le leur
setup-own-style-about = Chaque adversaire joue à sa façon.
setup-indoors = En salle
setup-altitude = À { $metres } m
setup-windy = Venteux
setup-from-mod = Mod : { $name }
sides-singles = Simple
sides-singles-about =
    { $people ->
        [1] Toi contre le CPU.
       *[other] L'un contre l'autre.
    }
sides-doubles = Double
sides-doubles-about =
    { $people ->
        [1] Toi et un partenaire CPU contre deux CPU.
       *[other] Les joueurs 1 et 2 sont adversaires.
    }
sides-together = En équipe
sides-together-about = En double, les joueurs 1 et 2 du même côté.
time-day = Jour
time-evening = Soir
time-night = Nuit

## Mods

mods = Mods
mods-home = Tes mods vont dans { $folder }
mods-no-home = Il n'y a pas de dossier personnel pour tes mods ; utilise --config.
mods-on-gone = Oui, mais absent
mods-on-broken = Oui, mais en erreur
mods-gone = Son dossier a disparu.
mods-left-out = Ignoré : { $cause }
mods-put-over = Mettre { $lower } sur { $upper }
mods-order-about = Si deux mods ont le même fichier ou champ, celui du dessus l'emporte.
mods-none = Aucun mod n'est actif.
mods-in-force = Actifs : { $mods }
mods-over = { $upper }, sur { $lower }
mods-the-game = le jeu
mods-empty = { $folder } n'a aucun dossier de mod, comme scenes ou tuning.
mods-brings = Il apporte { $things }, depuis { $folder }
mods-brings-several = Il apporte { $things } et { $last }, depuis { $folder }
mods-scenes = des scènes
mods-tables = des tables
mods-models = des modèles
mods-pictures = des images
mods-sounds = des sons
mods-texts = des textes

## Setting an online game up

setup-friend = Un ami
setup-hosts-choices = Ces choix valent si tu héberges. Si tu rejoins une partie, seul ton joueur compte.
