### Choosing a player, making one's own, and a player's card.

## The card

player-serve = Aufschlag
player-return = Return
player-forehand = Vorhand
player-backhand = Rückhand
player-net = Netz
player-speed = Tempo
player-stamina = Ausdauer
player-right-handed =
    { $figure ->
        [woman] { $height } m, Rechtshänderin
       *[man] { $height } m, Rechtshänder
    }
player-left-handed =
    { $figure ->
        [woman] { $height } m, Linkshänderin
       *[man] { $height } m, Linkshänder
    }
player-one-handed-backhand = Einhändige Rückhand
player-two-handed-backhand = Beidhändige Rückhand
player-trait =
    { $name ->
        [serve] Aufschlag
        [return] Return
        [forehand] Vorhand
        [backhand] Rückhand
        [net] Netzspiel
        [speed] Tempo
       *[stamina] Ausdauer
    }
player-even = Ein ausgeglichenes Spiel ohne Schwachstelle.
player-relies-on-one = Stärke: { $best }.
player-relies-on-two = Stärken: { $best } und { $second }.
player-solid-but = Rundum solide. Einzige Schwäche: { $worst }.
player-weak-spot = { $strength } Schwäche: { $worst }.

## Choosing

player-partner = Partner
player-opponent = Gegner
player-second-opponent = Zweiter Gegner
player-go-on = Weiter, ohne zu warten
player-choose-again = Neu wählen
player-anyone = Zufall
player-anyone-about = Jemand von der Tour, für jedes Match neu ausgelost.
player-own = Eigene Figur

## Making one's own

player-maker = Deine Figur
player-page-body = Körper
player-page-kit = Outfit
player-page-game = Spiel
player-model = Vorlage
player-surprise = Überrasch mich
player-no-points = Keine Punkte übrig. Senke eine Fähigkeit, um eine andere zu steigern.
player-points-left = Punkte zu verteilen: { $points }
player-figure = Typ
player-figure-choice =
    { $choice ->
        [woman] Frau
       *[man] Mann
    }
player-build = Statur
player-build-choice =
    { $choice ->
        [slight] Zierlich
        [lean] Schlank
        [athletic] Athletisch
        [strong] Kräftig
       *[heavy] Stämmig
    }
player-height = Größe
player-metres = { $height } m
player-skin = Haut
player-hair = Frisur
player-hair-choice =
    { $choice ->
        [cropped] Kurz
        [swept] Scheitel
        [spiky] Igel
        [curls] Locken
        [afro] Afro
        [mohawk] Irokese
        [locs] Locs
        [bald] Glatze
        [bob] Bob
        [long] Lang
        [ponytail] Pferdeschwanz
        [braid] Zopf
        [plaits] Zwei Zöpfe
        [bun] Dutt
       *[twin_buns] Doppeldutt
    }
player-hair-colour = Haarfarbe
player-beard = Bart
player-beard-choice =
    { $choice ->
        [shaven] Keiner
        [moustache] Schnurrbart
        [goatee] Kinnbart
       *[full] Vollbart
    }
player-eyes = Augen
player-eyewear = Brille
player-eyewear-choice =
    { $choice ->
        [bare] Keine
        [glasses] Klare Gläser
       *[sunglasses] Sonnenbrille
    }
player-headwear = Kopf
player-headwear-choice =
    { $choice ->
        [bare] Nichts
        [band] Stirnband
        [cap] Kappe
        [backwards_cap] Kappe verkehrt
        [visor] Visor
        [bandana] Bandana
        [sun_hat] Sonnenhut
       *[scarf] Kopftuch
    }
player-shirt = Oberteil
player-shirt-choice =
    { $choice ->
        [tee] T-Shirt
        [polo] Polo
        [sleeveless] Ärmellos
       *[long_sleeves] Langarm
    }
player-pattern = Muster
player-pattern-choice =
    { $choice ->
        [classic] Klassisch
        [plain] Einfarbig
        [hoops] Querstreifen
        [stripes] Längsstreifen
        [halves] Geteilt
        [yoke] Schultern
        [sash] Schärpe
       *[chevron] V-Form
    }
player-legwear = Unterteil
player-legwear-choice =
    { $choice ->
        [shorts] Shorts
        [long_socks] Kniestrümpfe
        [skirt] Rock
       *[leggings] Leggings
    }
player-top = Farbe oben
player-trim = Akzentfarbe
player-shorts = Farbe unten
player-shoes = Schuhe
player-hand = Schlaghand
player-hand-choice =
    { $choice ->
        [left] Links
       *[right] Rechts
    }
player-grip = Rückhandgriff
player-grip-choice =
    { $choice ->
        [one_handed] Einhändig
       *[two_handed] Beidhändig
    }
player-ritual = Ritual
player-no-ritual = Keins
player-about-serve = Schnellere Aufschläge, die weniger streuen.
player-about-return = Schnellere, sicherere Returns auf beiden Seiten.
player-about-forehand = Eine schnellere Vorhand, die weniger streut.
player-about-backhand = Eine schnellere Rückhand, die weniger streut.
player-about-net = Schnellere, sicherere Volleys und Schmetterbälle.
player-about-speed = Ein besserer Antritt und mehr Tempo im Lauf.
player-about-stamina = Sprints und harte Schläge ermüden dich weniger.
player-about-height = Wer größer ist, reicht weiter und serviert härter, kommt aber langsamer in Gang.
player-about-grip = Beidhändig ist stabiler. Einhändig bringt mehr Spin und den besseren Slice.
player-about-ritual = Nur zur Show: Es hält deinen Aufschlag nie auf.
player-about-racket = Die Besaitungswerkstatt zeigt, wie sich jeder spielt, und bespannt einen nach deinem Geschmack.

## Rituals, by their names in swings.ron

ritual-bounce = Ball tippen
ritual-quick_bounces = Schnell tippen
ritual-stare = Anstarren
ritual-hop = Hüpfen
ritual-twirl = Schläger drehen
ritual-racket_taps = Abklopfen
ritual-shoulder_roll = Schulter kreisen
ritual-brow_wipe = Stirn wischen
ritual-breath = Durchatmen

## The ready-made bodies, which are named after plants

body-ash = Esche
body-birch = Birke
body-cedar = Zeder
body-dahlia = Dahlie
body-elm = Ulme
body-fern = Farn
body-gorse = Ginster
body-hazel = Hasel
body-ironwood = Eisenholz
body-juniper = Wacholder
body-kapok = Kapok
body-laurel = Lorbeer

## The players of roster.ron

pro-about-okonde = Keine Schwäche, dazu eine Vorhand für den Abschluss.
pro-about-vasquel = Umläuft alles, um ihre schwere Vorhand zu peitschen.
pro-about-halvorn = Der härteste Aufschlag überhaupt. Bringst du ihn zurück, lass ihn laufen.
pro-about-mizuhara = Bringt immer einen Ball mehr zurück als du.
pro-about-ferreau = Schlägt auf, rückt nach und volliert wie ein Künstler.
pro-about-adeyinka = Schlägt zuerst und am härtesten, und mag kurze Punkte.
pro-about-brakk = Ein Linkshänder-Aufschlag, der dich aus dem Feld treibt.
pro-about-lindqvar = Ihre Rückhand longline ist gefürchtet.
pro-about-quiroa = Auf Sand geboren, und da bleibt er gern den ganzen Tag.
pro-about-raghav = Slice, Stopp, und schon steht sie am Netz.
pro-about-tavake = Eine Vorhand wie ein Hammer. Die Rückhand versteckt er.
pro-about-belcastra = Hohe Topspins mit links, die dich an den Zaun drängen.
pro-about-zhenlu = Liest einen Aufschlag, bevor er geschlagen ist.
pro-about-mbeleki = Schnell am Netz und schwer zu passieren.
pro-about-drossel = Ein Altmeister mit der feinsten einhändigen Rückhand.
pro-about-kestrin = Groß und furchtlos. Ihr Aufschlag gewinnt die Hälfte ihrer Spiele.
pro-about-sahrawi = Topspin mit links, Stunde um Stunde.
pro-about-tuiasa = Baut den Punkt mit der Vorhand auf und beendet ihn am Netz.
pro-about-orlavik = Eine hohe Wand. Spiel auf die Vorhand oder lock ihn ans Netz.
pro-about-noorzad = Nimmt jeden Ball früh und lässt dir keine Zeit.
pro-about-mcalder = Hält jede Rückhand mit Slice flach und lobbt, wenn du vorrückst.
pro-about-solheira = Bleibt nie lange hinten und hört nie auf zu lächeln.
pro-about-delacour = Der Schnellste der Tour, etwa einen Satz lang.
pro-about-yeonseo = Verschlägt keine Rückhand und wird nie müde.
