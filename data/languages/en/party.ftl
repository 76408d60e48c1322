### The party games, with the titles and texts of party.ron.

party-game-targets = Bullseye
party-game-about-targets = Land the ball in the rings. The smaller the ring, the more it pays.
party-game-rally = Keep it up
party-game-about-rally = One ball, one score, all together. The longer it lasts, the faster it gets.
party-game-king = King of the court
party-game-about-king = Win a point to take the crown, then keep it against all comers.

party-more = More games ({ $page }/{ $pages })
party-no-best = No best yet
party-best = Best: { $points }
party-best-by = Best: { $points }, { $name }
party-bronze = Bronze
party-silver = Silver
party-gold = Gold
# Stands for a name, on the score that all make together.
party-together = Together

party-rule-turns = You stand side by side, and each get a ball in turn.
party-rule-partner = A CPU partner plays too. Their misses cost nothing.
# $people is how many are playing.
party-rule-king =
    { $people ->
        [2] Winning a rally pays { $points } and the crown. The next ball goes to the challenger.
        [1] Winning a rally pays { $points } and the crown. The longer you reign, the stronger your rivals.
       *[other] Winning a rally pays { $points } and the crown. The loser goes to the back of the queue.
    }
party-rule-balls = Every ball in pays { $points }.
party-rule-rings = A ring pays what it says, and then moves. Any other ball in pays { $points }.
party-rule-streak-rings =
    { $count ->
        [1] Every ring raises your multiplier, up to ×{ $most }. A miss resets it.
       *[other] Every { $count } rings raise your multiplier, up to ×{ $most }. A miss resets it.
    }
party-rule-streak-balls =
    { $count ->
        [1] Every ball in raises your multiplier, up to ×{ $most }. A miss resets it.
       *[other] Every { $count } balls in raise your multiplier, up to ×{ $most }. A miss resets it.
    }
party-rule-streak-wins =
    { $count ->
        [1] Every win raises your multiplier, up to ×{ $most }. A miss resets it.
       *[other] Every { $count } wins raise your multiplier, up to ×{ $most }. A miss resets it.
    }
party-rule-clock =
    { $finale ->
        [0] { $seconds } seconds on the clock.
       *[other] { $seconds } seconds on the clock. The last { $finale } count double.
    }
party-rule-lives =
    { $lives ->
        [1] One miss, and you are out.
       *[other] You have { $lives } lives. A miss costs one.
    }
party-rule-shared-lives =
    { $lives ->
        [1] One miss ends it for all.
       *[other] You share { $lives } lives. A miss costs one.
    }

party-go = Go!
party-time = Time!
party-over = Game over
# Under the clock, while points count double.
party-double = Double
party-finale = Double points!
# On the card of whoever plays next.
party-next = Up next
party-miss = Miss
party-medal = { $medal }!
party-medal-for = { $medal } for { $name }!
party-challenges = { $name } challenges { $king }
party-takes-crown = { $name } takes the crown!
party-keeps-crown = { $name } keeps the crown
party-excused = Not your fault: the streak goes on
party-out = { $name }: no lives left
party-lives-left =
    { $lives ->
        [1] Last life!
       *[other] { $lives } lives left
    }
party-restart = Start again
party-other-games = Other games

party-wins = { $name } wins!
party-tie = A tie!
party-no-medal = No medal this time
party-new-best = A new best!
party-best-streak = Longest streak: { $count }
