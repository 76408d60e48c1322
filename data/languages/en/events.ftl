### The events, tiers and outfits of tour.ron. An id ends in the English title, in small letters and with "_" for a space.

tier-local = Local
tier-national = National
tier-world = World

## Outfits

outfit-lawn_whites = Lawn whites
outfit-terracotta = Terracotta
outfit-lagoon = Lagoon
outfit-flamingo = Flamingo
outfit-floodlight = Floodlight
outfit-midnight = Midnight
outfit-royal = Royal
outfit-gold = Gold

## Events. The names of places stay as they are.

event-tour_finals = Tour Finals
event-millbrook_cup = Millbrook Cup
event-eastgate_open = Eastgate Open
event-timber_indoors = Timber Indoors
event-fernhill_cup = Fernhill Cup
event-cedarwood_indoors = Cedarwood Indoors
event-harbour_classic = Harbour Classic
event-oakbeam_indoors = Oakbeam Indoors
event-lantern_open = Lantern Open
event-meridian_classic = Meridian Classic
event-northside_cup = Northside Cup
event-winter_indoors = Winter Indoors
event-starfall_championship = Starfall Championship
event-brickfield_cup = Brickfield Cup
event-terracotta_open = Terracotta Open
event-canyon_classic = Canyon Classic
event-kilnworth_cup = Kilnworth Cup
event-red_mesa_open = Red Mesa Open
event-sienna_classic = Sienna Classic
event-foothill_cup = Foothill Cup
event-ochre_valley_open = Ochre Valley Open
event-summit_classic = Summit Classic
event-dustbowl_cup = Dustbowl Cup
event-copper_ridge_open = Copper Ridge Open
event-highstone_championship = Highstone Championship
event-meadow_cup = Meadow Cup
event-willowmere_open = Willowmere Open
event-orchard_classic = Orchard Classic
event-clover_cup = Clover Cup
event-hedgerow_open = Hedgerow Open
event-midsummer_classic = Midsummer Classic
event-daisy_bank_cup = Daisy Bank Cup
event-heronsgate_open = Heronsgate Open
event-larkfield_championship = Larkfield Championship
event-harvest_cup = Harvest Cup
event-rafters_indoors = Rafters Indoors
event-twilight_classic = Twilight Classic
