### The party games, with the titles and texts of party.ron.

party-game-targets = Volltreffer
party-game-about-targets = Triff die Ringe. Je kleiner der Ring, desto mehr Punkte.
party-game-rally = Dauerbrenner
party-game-about-rally = Ein Ball, ein Punktestand, alle zusammen. Je länger, desto schneller.
party-game-king = König des Platzes
party-game-about-king = Hol dir mit einem Punkt die Krone und verteidige sie gegen alle.

party-more = Mehr Spiele ({ $page }/{ $pages })
party-no-best = Noch kein Rekord
party-best = Rekord: { $points }
party-best-by = Rekord: { $points }, { $name }
party-bronze = Bronze
party-silver = Silber
party-gold = Gold
party-together = Gemeinsam

party-rule-turns = Ihr steht nebeneinander und bekommt reihum einen Ball.
party-rule-partner = Ein CPU-Partner spielt mit. Seine Fehler kosten nichts.
party-rule-king =
    { $people ->
        [2] Ein gewonnener Ballwechsel bringt { $points } und die Krone. Den nächsten Ball bekommt der Herausforderer.
        [1] Ein gewonnener Ballwechsel bringt { $points } und die Krone. Je länger du regierst, desto stärker die Gegner.
       *[other] Ein gewonnener Ballwechsel bringt { $points } und die Krone. Wer verliert, stellt sich hinten an.
    }
party-rule-balls = Jeder Ball im Feld bringt { $points }.
party-rule-rings = Ein Ring bringt, was er anzeigt, und wandert dann. Jeder andere Ball im Feld bringt { $points }.
party-rule-streak-rings =
    { $count ->
        [1] Jeder Ring erhöht deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
       *[other] Je { $count } Ringe erhöhen deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
    }
party-rule-streak-balls =
    { $count ->
        [1] Jeder Ball im Feld erhöht deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
       *[other] Je { $count } Bälle im Feld erhöhen deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
    }
party-rule-streak-wins =
    { $count ->
        [1] Jeder Sieg erhöht deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
       *[other] Je { $count } Siege erhöhen deinen Multiplikator, bis ×{ $most }. Ein Fehler setzt ihn zurück.
    }
party-rule-clock =
    { $finale ->
        [0] { $seconds } Sekunden auf der Uhr.
       *[other] { $seconds } Sekunden auf der Uhr. Die letzten { $finale } zählen doppelt.
    }
party-rule-lives =
    { $lives ->
        [1] Ein Fehler, und du bist raus.
       *[other] Du hast { $lives } Leben. Jeder Fehler kostet eins.
    }
party-rule-shared-lives =
    { $lives ->
        [1] Ein Fehler beendet es für alle.
       *[other] Ihr teilt euch { $lives } Leben. Jeder Fehler kostet eins.
    }

party-go = Los!
party-time = Zeit um!
party-over = Vorbei
party-double = Doppelt
party-finale = Doppelte Punkte!
party-next = Gleich dran
party-miss = Daneben
party-medal = { $medal }!
party-medal-for = { $medal } für { $name }!
party-challenges = { $name } fordert { $king } heraus
party-takes-crown = { $name } holt sich die Krone!
party-keeps-crown = { $name } behält die Krone
party-excused = Nicht dein Fehler: Die Serie läuft weiter
party-out = { $name }: keine Leben mehr
party-lives-left =
    { $lives ->
        [1] Letztes Leben!
       *[other] Noch { $lives } Leben
    }
party-restart = Neu starten
party-other-games = Andere Spiele

party-wins = { $name } gewinnt!
party-tie = Unentschieden!
party-no-medal = Diesmal keine Medaille
party-new-best = Neuer Rekord!
party-best-streak = Längste Serie: { $count }
