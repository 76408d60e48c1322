### The events, tiers and outfits of tour.ron. An id ends in the English title, in small letters and with "_" for a space.

tier-local = Local
tier-national = Nacional
tier-world = Mundial

## Outfits

outfit-lawn_whites = Branco clássico
outfit-terracotta = Terracota
outfit-lagoon = Lagoa
outfit-flamingo = Flamingo
outfit-floodlight = Holofote
outfit-midnight = Meia-noite
outfit-royal = Realeza
outfit-gold = Ouro

## Events. The names of places stay as they are.

event-tour_finals = Finais do Circuito
event-millbrook_cup = Copa Millbrook
event-eastgate_open = Aberto de Eastgate
event-timber_indoors = Timber Indoor
event-fernhill_cup = Copa Fernhill
event-cedarwood_indoors = Cedarwood Indoor
event-harbour_classic = Clássico do Porto
event-oakbeam_indoors = Oakbeam Indoor
event-lantern_open = Aberto das Lanternas
event-meridian_classic = Clássico Meridian
event-northside_cup = Copa Northside
event-winter_indoors = Indoor de Inverno
event-starfall_championship = Campeonato Starfall
event-brickfield_cup = Copa Brickfield
event-terracotta_open = Aberto Terracota
event-canyon_classic = Clássico do Cânion
event-kilnworth_cup = Copa Kilnworth
event-red_mesa_open = Aberto de Red Mesa
event-sienna_classic = Clássico Sienna
event-foothill_cup = Copa Foothill
event-ochre_valley_open = Aberto de Ochre Valley
event-summit_classic = Clássico do Pico
event-dustbowl_cup = Copa Dustbowl
event-copper_ridge_open = Aberto de Copper Ridge
event-highstone_championship = Campeonato Highstone
event-meadow_cup = Copa da Campina
event-willowmere_open = Aberto de Willowmere
event-orchard_classic = Clássico do Pomar
event-clover_cup = Copa do Trevo
event-hedgerow_open = Aberto de Hedgerow
event-midsummer_classic = Clássico de Verão
event-daisy_bank_cup = Copa Daisy Bank
event-heronsgate_open = Aberto de Heronsgate
event-larkfield_championship = Campeonato Larkfield
event-harvest_cup = Copa da Colheita
event-rafters_indoors = Rafters Indoor
event-twilight_classic = Clássico do Poente
