### Choosing a player, making one's own, and a player's card.

## The card

player-serve = Serve
player-return = Return
player-forehand = Forehand
player-backhand = Backhand
player-net = Net
player-speed = Speed
player-stamina = Stamina
# $figure is "woman" or "man".
player-right-handed =
    { $figure ->
       *[man] { $height } m, right-handed
    }
player-left-handed =
    { $figure ->
       *[man] { $height } m, left-handed
    }
player-one-handed-backhand = One-handed backhand
player-two-handed-backhand = Two-handed backhand
# A trait as it stands in the sentences below: as $best, $second or $worst.
player-trait =
    { $name ->
        [serve] serve
        [return] return
        [forehand] forehand
        [backhand] backhand
        [net] net game
        [speed] speed
       *[stamina] stamina
    }
player-even = An even game, with no weakness to aim at.
player-relies-on-one = Relies on the { $best }.
player-relies-on-two = Relies on the { $best } and { $second }.
player-solid-but = Solid in all but the { $worst }.
# $strength is one of the two "relies on" sentences.
player-weak-spot = { $strength } The weak spot is the { $worst }.

## Choosing

player-partner = Partner
player-opponent = Opponent
player-second-opponent = Second opponent
player-go-on = Go on without waiting
player-choose-again = Choose again
# This and "player-own" stand on small tiles.
player-anyone = Anyone
player-anyone-about = Someone from the roster, drawn by lot for each match.
player-own = Your own

## Making one's own

player-maker = Your player
player-page-body = Body
player-page-kit = Kit
player-page-game = Game
# One of the ready-made bodies.
player-model = Model
player-surprise = Surprise me
player-no-points = No points left. Lower one trait to raise another.
player-points-left = Points left to spend: { $points }
player-figure = Figure
player-figure-choice =
    { $choice ->
        [woman] Woman
       *[man] Man
    }
player-build = Build
player-build-choice =
    { $choice ->
        [slight] Slight
        [lean] Lean
        [athletic] Athletic
        [strong] Strong
       *[heavy] Heavy
    }
player-height = Height
player-metres = { $height } m
player-skin = Skin
player-hair = Hair
player-hair-choice =
    { $choice ->
        [cropped] Cropped
        [swept] Swept
        [spiky] Spiky
        [curls] Curls
        [afro] Afro
        [mohawk] Mohawk
        [locs] Locs
        [bald] Bald
        [bob] Bob
        [long] Long
        [ponytail] Ponytail
        [braid] Braid
        [plaits] Plaits
        [bun] Bun
       *[twin_buns] Twin buns
    }
player-hair-colour = Hair colour
player-beard = Beard
player-beard-choice =
    { $choice ->
        [shaven] None
        [moustache] Moustache
        [goatee] Goatee
       *[full] Full
    }
player-eyes = Eyes
player-eyewear = Eyewear
player-eyewear-choice =
    { $choice ->
        [bare] None
        [glasses] Glasses
       *[sunglasses] Sunglasses
    }
player-headwear = Headwear
player-headwear-choice =
    { $choice ->
        [bare] None
        [band] Band
        [cap] Cap
        [backwards_cap] Backwards cap
        [visor] Visor
        [bandana] Bandana
        [sun_hat] Sun hat
       *[scarf] Scarf
    }
player-shirt = Shirt
player-shirt-choice =
    { $choice ->
        [tee] Tee
        [polo] Polo
        [sleeveless] Sleeveless
       *[long_sleeves] Long sleeves
    }
player-pattern = Pattern
# Hoops run across a shirt, and stripes down it. A yoke is on the shoulders, and a sash is diagonal.
player-pattern-choice =
    { $choice ->
        [classic] Classic
        [plain] Plain
        [hoops] Hoops
        [stripes] Stripes
        [halves] Halves
        [yoke] Yoke
        [sash] Sash
       *[chevron] Chevron
    }
player-legwear = Legwear
player-legwear-choice =
    { $choice ->
        [shorts] Shorts
        [long_socks] Long socks
        [skirt] Skirt
       *[leggings] Leggings
    }
# This and the next three are rows of colours.
player-top = Top
player-trim = Trim
player-shorts = Shorts
player-shoes = Shoes
player-hand = Hand
player-hand-choice =
    { $choice ->
        [left] Left
       *[right] Right
    }
player-grip = Backhand grip
player-grip-choice =
    { $choice ->
        [one_handed] One-handed
       *[two_handed] Two-handed
    }
# What a player does before a serve.
player-ritual = Ritual
player-no-ritual = None
player-about-serve = Faster serves, which stray less.
player-about-return = Faster, surer returns of serve, on both wings.
player-about-forehand = Faster forehands, which stray less.
player-about-backhand = Faster backhands, which stray less.
player-about-net = Faster, surer volleys and smashes.
player-about-speed = A quicker start, and a faster run.
player-about-stamina = Sprints and hard swings tire you less.
player-about-height = Taller players reach farther and serve harder, but are slower to start.
player-about-grip = Two hands are steadier. One gives more spin and a better slice.
player-about-ritual = Only for show: it never holds up your serve.
player-about-racket = The stringing bench shows how each plays, and strings one to your taste.

## Rituals, by their names in swings.ron

ritual-bounce = Bounce
ritual-quick_bounces = Quick bounces
ritual-stare = Stare
ritual-hop = Hop
ritual-twirl = Twirl
ritual-racket_taps = Racket taps
ritual-shoulder_roll = Shoulder roll
ritual-brow_wipe = Brow wipe
ritual-breath = Breath

## The ready-made bodies, which are named after plants

body-ash = Ash
body-birch = Birch
body-cedar = Cedar
body-dahlia = Dahlia
body-elm = Elm
body-fern = Fern
body-gorse = Gorse
body-hazel = Hazel
body-ironwood = Ironwood
body-juniper = Juniper
body-kapok = Kapok
body-laurel = Laurel

## The players of roster.ron

pro-about-okonde = No weakness to find, and a forehand to finish with.
pro-about-vasquel = Runs round everything to whip her heavy forehand.
pro-about-halvorn = The biggest serve there is. Make him run, if you get it back.
pro-about-mizuhara = Gets one more ball back than you can hit.
pro-about-ferreau = Serves, follows it in, and volleys like a painter.
pro-about-adeyinka = Hits first and hardest, and likes a short point.
pro-about-brakk = A left-handed serve that drags you off the court.
pro-about-lindqvar = Her backhand down the line is the shot to fear.
pro-about-quiroa = Born on clay, and happy to stay there all day.
pro-about-raghav = Slices, drop shots, and then she is at the net.
pro-about-tavake = A hammer of a forehand. He hides the other wing.
pro-about-belcastra = Left-handed loops that push you to the fence.
pro-about-zhenlu = Reads a serve before it is hit.
pro-about-mbeleki = Quick to the net, and hard to pass.
pro-about-drossel = An old master with the finest one-handed backhand.
pro-about-kestrin = Tall and fearless. Her serve wins half her games.
pro-about-sahrawi = Topspin from the left hand, hour after hour.
pro-about-tuiasa = Builds a point with her forehand and closes it at the net.
pro-about-orlavik = A tall wall. Try his forehand, or bring him in.
pro-about-noorzad = Takes every ball early and gives you no time.
pro-about-mcalder = Carves every backhand low, and lobs you when you come in.
pro-about-solheira = Never stays back for long, and never stops smiling.
pro-about-delacour = The fastest man on tour, for a set or so.
pro-about-yeonseo = Never misses a backhand, and never tires.
