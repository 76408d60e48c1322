### The events, tiers and outfits of tour.ron. An id ends in the English title, in small letters and with "_" for a space.

tier-local = Local
tier-national = Nacional
tier-world = Mundial

## Outfits

outfit-lawn_whites = Blanco clásico
outfit-terracotta = Terracota
outfit-lagoon = Laguna
outfit-flamingo = Flamenco
outfit-floodlight = Neón
outfit-midnight = Medianoche
outfit-royal = Realeza
outfit-gold = Oro

## Events. The names of places stay as they are.

event-tour_finals = Finales del Circuito
event-millbrook_cup = Copa Millbrook
event-eastgate_open = Open Eastgate
event-timber_indoors = Timber Indoor
event-fernhill_cup = Copa Fernhill
event-cedarwood_indoors = Cedarwood Indoor
event-harbour_classic = Clásico del Puerto
event-oakbeam_indoors = Oakbeam Indoor
event-lantern_open = Open de los Faroles
event-meridian_classic = Clásico Meridian
event-northside_cup = Copa Northside
event-winter_indoors = Indoor de Invierno
event-starfall_championship = Campeonato Starfall
event-brickfield_cup = Copa Brickfield
event-terracotta_open = Open Terracota
event-canyon_classic = Clásico del Cañón
event-kilnworth_cup = Copa Kilnworth
event-red_mesa_open = Open Red Mesa
event-sienna_classic = Clásico Sienna
event-foothill_cup = Copa Foothill
event-ochre_valley_open = Open Ochre Valley
event-summit_classic = Clásico de la Cumbre
event-dustbowl_cup = Copa Dustbowl
event-copper_ridge_open = Open Copper Ridge
event-highstone_championship = Campeonato Highstone
event-meadow_cup = Copa de la Pradera
event-willowmere_open = Open Willowmere
event-orchard_classic = Clásico del Huerto
event-clover_cup = Copa del Trébol
event-hedgerow_open = Open Hedgerow
event-midsummer_classic = Clásico de Verano
event-daisy_bank_cup = Copa Daisy Bank
event-heronsgate_open = Open Heronsgate
event-larkfield_championship = Campeonato Larkfield
event-harvest_cup = Copa de la Cosecha
event-rafters_indoors = Rafters Indoor
event-twilight_classic = Clásico del Ocaso
