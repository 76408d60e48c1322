### The events, tiers and outfits of tour.ron. An id ends in the English title, in small letters and with "_" for a space.

tier-local = Local
tier-national = National
tier-world = Mondial

## Outfits

outfit-lawn_whites = Blanc classique
outfit-terracotta = Terre cuite
outfit-lagoon = Lagon
outfit-flamingo = Flamant rose
outfit-floodlight = Projecteur
outfit-midnight = Minuit
outfit-royal = Royale
outfit-gold = Or

## Events. The names of places stay as they are.

event-tour_finals = Finales du circuit
event-millbrook_cup = Coupe Millbrook
event-eastgate_open = Open Eastgate
event-timber_indoors = Timber Indoor
event-fernhill_cup = Coupe Fernhill
event-cedarwood_indoors = Cedarwood Indoor
event-harbour_classic = Classique du Port
event-oakbeam_indoors = Oakbeam Indoor
event-lantern_open = Open des Lanternes
event-meridian_classic = Meridian Classic
event-northside_cup = Coupe Northside
event-winter_indoors = Indoor d’hiver
event-starfall_championship = Championnat Starfall
event-brickfield_cup = Coupe Brickfield
event-terracotta_open = Open Terracotta
event-canyon_classic = Classique du Canyon
event-kilnworth_cup = Coupe Kilnworth
event-red_mesa_open = Open Red Mesa
event-sienna_classic = Sienna Classic
event-foothill_cup = Coupe Foothill
event-ochre_valley_open = Open Ochre Valley
event-summit_classic = Classique des Cimes
event-dustbowl_cup = Coupe Dustbowl
event-copper_ridge_open = Open Copper Ridge
event-highstone_championship = Championnat Highstone
event-meadow_cup = Coupe des Prés
event-willowmere_open = Open Willowmere
event-orchard_classic = Classique du Verger
event-clover_cup = Coupe du Trèfle
event-hedgerow_open = Open Hedgerow
event-midsummer_classic = Classique d’été
event-daisy_bank_cup = Coupe Daisy Bank
event-heronsgate_open = Open Heronsgate
event-larkfield_championship = Championnat Larkfield
event-harvest_cup = Coupe des Moissons
event-rafters_indoors = Rafters Indoor
event-twilight_classic = Classique du Soir
