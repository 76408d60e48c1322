### The events, tiers and outfits of tour.ron. An id ends in the English title, in small letters and with "_" for a space.

tier-local = Lokal
tier-national = National
tier-world = Welt

## Outfits

outfit-lawn_whites = Tennisweiß
outfit-terracotta = Terrakotta
outfit-lagoon = Lagune
outfit-flamingo = Flamingo
outfit-floodlight = Flutlicht
outfit-midnight = Mitternacht
outfit-royal = Königlich
outfit-gold = Gold

## Events. The names of places stay as they are.

event-tour_finals = Tour-Finals
event-millbrook_cup = Millbrook Cup
event-eastgate_open = Eastgate Open
event-timber_indoors = Timber Indoors
event-fernhill_cup = Fernhill Cup
event-cedarwood_indoors = Cedarwood Indoors
event-harbour_classic = Hafen Classic
event-oakbeam_indoors = Oakbeam Indoors
event-lantern_open = Laternen Open
event-meridian_classic = Meridian Classic
event-northside_cup = Northside Cup
event-winter_indoors = Winter Indoors
event-starfall_championship = Starfall Masters
event-brickfield_cup = Brickfield Cup
event-terracotta_open = Terrakotta Open
event-canyon_classic = Canyon Classic
event-kilnworth_cup = Kilnworth Cup
event-red_mesa_open = Red Mesa Open
event-sienna_classic = Sienna Classic
event-foothill_cup = Foothill Cup
event-ochre_valley_open = Ochre Valley Open
event-summit_classic = Gipfel Classic
event-dustbowl_cup = Dustbowl Cup
event-copper_ridge_open = Copper Ridge Open
event-highstone_championship = Highstone Masters
event-meadow_cup = Wiesen-Cup
event-willowmere_open = Willowmere Open
event-orchard_classic = Obstgarten Classic
event-clover_cup = Kleeblatt-Cup
event-hedgerow_open = Hedgerow Open
event-midsummer_classic = Mittsommer Classic
event-daisy_bank_cup = Daisy Bank Cup
event-heronsgate_open = Heronsgate Open
event-larkfield_championship = Larkfield Masters
event-harvest_cup = Ernte-Cup
event-rafters_indoors = Rafters Indoors
event-twilight_classic = Abendrot Classic
