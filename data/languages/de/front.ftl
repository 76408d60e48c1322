### The main menu.

offer-title = Willkommen bei Sweetspot
offer-take = Spielen lernen
offer-take-about = Zwei Minuten: schlagen, zielen, aufschlagen, dann ein Spiel gegen einen leichten Gegner.
offer-leave = Ich kann's schon
offer-leave-about = Zum Hauptmenü. Die Lektion wartet unter Training auf dich.

front-match = Schnelles Match
front-match-about = Einzel oder Doppel, gegen Freunde oder die CPU
front-career = Karriere
front-career-about = Kämpf dich Saison für Saison in der Rangliste nach oben
front-tournament = Turnier
front-tournament-about = K.-o.-System oder jeder gegen jeden, für bis zu vier Personen
front-party = Party
front-party-about = Kurze Spiele um Punkte und Medaillen, für ein bis vier Personen
front-center = Sportzentrum
front-center-about = Schlendere zwischen den Plätzen und finde an jedem Tor ein Match
front-online = Online
front-online-about = Eröffne ein Spiel für deine Freunde oder tritt ihrem bei
front-practice = Training
front-practice-about = Die Lektion, die Ballmaschine und die Besaitungswerkstatt
front-person-about = Dein Name, deine Figur und deine Hilfen
front-saved = Gespeicherte Matches
front-records = Rekorde
front-quit = Beenden
front-join = Mitspielen mit
front-pad-unplugged = Controller fehlt

## A person's card

card-your-name = Dein Name
card-change-name = Namen ändern
card-player = Spieler
card-your-own = Eigene Figur
card-top = Oberteil
card-make = Figur gestalten
card-leave = Aussteigen
typing-shift = Groß
typing-letters = Zeichen
typing-delete = Löschen

## Setting a game up

setup-host-or-join = Eröffnen oder beitreten
setup-bench = Besaitungswerkstatt
setup-players = Spieler
setup-choose-players = Wähle, wer spielt
setup-anyone = Zufall
setup-versus = vs
setup-venue = Anlage
setup-sides = Aufstellung
setup-level = CPU-Stufe
setup-style = CPU-Stil
setup-format = Format
setup-surface = Belag
setup-time = Tageszeit
setup-crowd = Besucher
setup-crowd-size =
    { $count ->
        [0] Niemand
        [one] { $count } Person
       *[other] { $count } Personen
    }
setup-cpu-matches = CPU-Matches
setup-cpu-matches-on = CPU-Spieler belegen die freien Plätze.
setup-cpu-matches-off = Freie Plätze bleiben leer.
setup-own-style = Eigener Stil
setup-own-style-about = Alle spielen auf ihre eigene Art.
setup-indoors = Halle
setup-altitude = { $metres } m hoch
setup-windy = Windig
setup-from-mod = Mod: { $name }
sides-singles = Einzel
sides-singles-about =
    { $people ->
        [1] Du gegen die CPU.
       *[other] Gegeneinander.
    }
sides-doubles = Doppel
sides-doubles-about =
    { $people ->
        [1] Du und ein CPU-Partner gegen zwei CPUs.
       *[other] Spieler 1 und 2 sind Gegner.
    }
sides-together = Im Team
sides-together-about = Doppel, mit Spieler 1 und 2 auf einer Seite.
time-day = Tag
time-evening = Abend
time-night = Nacht

## Mods

mods = Mods
mods-home = Deine Mods gehören nach { $folder }
mods-no-home = Es gibt keinen Benutzerordner für deine Mods; gib --config an.
mods-on-gone = An, aber weg
mods-on-broken = An, aber defekt
mods-gone = Sein Ordner ist weg.
mods-left-out = Ausgelassen: { $cause }
mods-put-over = { $lower } über { $upper } legen
mods-order-about = Haben zwei Mods dieselbe Datei oder dasselbe Feld, gilt der obere.
mods-none = Kein Mod ist aktiv.
mods-in-force = Aktiv: { $mods }
mods-over = { $upper }, über { $lower }
mods-the-game = dem Spiel
mods-empty = { $folder } enthält keinen Mod-Ordner wie scenes oder tuning.
mods-brings = Er bringt { $things } mit, aus { $folder }
mods-brings-several = Er bringt { $things } und { $last } mit, aus { $folder }
mods-scenes = Szenen
mods-tables = Tabellen
mods-models = Modelle
mods-pictures = Bilder
mods-sounds = Klänge
mods-texts = Texte

## Setting an online game up

setup-friend = Ein Freund
setup-hosts-choices = Das gilt, wenn du das Spiel eröffnest. Trittst du bei, zählt nur deine Figur.
