### What the tables' entries and the venues are called. Each id ends in the entry's name.

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-about-easy = Hits softly, and gives you time.
level-about-normal = An even match, once you can rally.
level-about-hard = Punishes a short ball.
level-about-expert = Hits as hard as you, and seldom misses.

style-allcourt = All-court
style-baseliner = Baseliner
style-counterpuncher = Counterpuncher
style-volleyer = Volleyer
style-about-allcourt = A bit of everything, and comes in behind short balls.
style-about-baseliner = Drives hard from the back of the court.
style-about-counterpuncher = Deep and safe, with slices and lobs.
style-about-volleyer = Follows the serve to the net.

format-quick = Quick
format-short = Short set
format-set = Full set
format-short3 = 3 short sets
format-best3 = 3 sets
format-best5 = 5 sets
format-fast4_set = Fast4 set
format-fast4 = Fast4

surface-hard = Hard
surface-clay = Clay
surface-grass = Grass
surface-about-hard = An even bounce, at a middling pace.
surface-about-clay = Slow and high, for long rallies.
surface-about-grass = Fast and low, for big serves.

camera-behind = Behind you
camera-shoulder = Over the shoulder
camera-low = Low
camera-television = Television

venue-club = Sweetspot Club
venue-arena = Highstone Arena
venue-hall = Timber Hall
venue-lawn = Larkfield Lawn
venue-stadium = Starfall Stadium
