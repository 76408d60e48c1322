### What the tables' entries and the venues are called. Each id ends in the entry's name.

level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-expert = Experte
level-about-easy = Schlägt sanft und lässt dir Zeit.
level-about-normal = Ein offenes Match, sobald du sicher triffst.
level-about-hard = Bestraft kurze Bälle.
level-about-expert = Schlägt so hart wie du und patzt selten.

style-allcourt = Allrounder
style-baseliner = Grundlinie
style-counterpuncher = Konterspiel
style-volleyer = Netzspiel
style-about-allcourt = Von allem etwas; rückt nach kurzen Bällen auf.
style-about-baseliner = Macht von hinten Druck.
style-about-counterpuncher = Lang und sicher, mit Slices und Lobs.
style-about-volleyer = Folgt dem Aufschlag ans Netz.

format-quick = Blitz
format-short = Kurzsatz
format-set = Ganzer Satz
format-short3 = 3 Kurzsätze
format-best3 = 3 Sätze
format-best5 = 5 Sätze
format-fast4_set = Fast4-Satz
format-fast4 = Fast4

surface-hard = Hartplatz
surface-clay = Sand
surface-grass = Rasen
surface-about-hard = Gleichmäßiger Absprung, mittleres Tempo.
surface-about-clay = Langsam und hoch, für lange Ballwechsel.
surface-about-grass = Schnell und flach, für starke Aufschläge.

camera-behind = Hinter dir
camera-shoulder = Über die Schulter
camera-low = Tief
camera-television = Fernsehen

venue-club = Sweetspot-Club
venue-arena = Highstone-Arena
venue-hall = Holzhalle
venue-lawn = Larkfield-Rasen
venue-stadium = Starfall-Stadion
