### The party games, with the titles and texts of party.ron.

party-game-targets = Dans le mille
party-game-about-targets = Place la balle dans les cercles. Plus ils sont petits, plus ils rapportent.
party-game-rally = Sans faute
party-game-about-rally = Une balle, un score, tous ensemble. Plus l'échange dure, plus il accélère.
party-game-king = Roi du court
party-game-about-king = Gagne un point pour prendre la couronne, puis défends-la contre tous.

party-more = Plus de jeux ({ $page }/{ $pages })
party-no-best = Pas encore de record
party-best = Record : { $points }
party-best-by = Record : { $points }, { $name }
party-bronze = Bronze
party-silver = Argent
party-gold = Or
party-together = Ensemble

party-rule-turns = Vous êtes côte à côte, et chacun reçoit une balle à son tour.
party-rule-partner = Un partenaire CPU joue aussi. Ses fautes ne coûtent rien.
party-rule-king =
    { $people ->
        [2] Un échange gagné rapporte { $points } et la couronne. La balle suivante va au prétendant.
        [1] Un échange gagné rapporte { $points } et la couronne. Plus tu règnes, plus tes adversaires sont forts.
       *[other] Un échange gagné rapporte { $points } et la couronne. Qui perd repart en fin de file.
    }
party-rule-balls = Chaque bonne balle rapporte { $points }.
party-rule-rings = Un cercle rapporte ce qu'il affiche, puis se déplace. Toute autre bonne balle rapporte { $points }.
party-rule-streak-rings =
    { $count ->
        [1] Chaque cercle fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
       *[other] Toucher { $count } cercles fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
    }
party-rule-streak-balls =
    { $count ->
        [1] Chaque bonne balle fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
       *[other] Réussir { $count } balles fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
    }
party-rule-streak-wins =
    { $count ->
        [1] Chaque victoire fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
       *[other] Gagner { $count } fois fait monter ton multiplicateur, jusqu'à ×{ $most }. Une faute le remet à ×1.
    }
party-rule-clock =
    { $finale ->
        [0] { $seconds } secondes au chrono.
       *[other] { $seconds } secondes au chrono. Les { $finale } dernières comptent double.
    }
party-rule-lives =
    { $lives ->
        [1] Une faute, et c'est fini.
       *[other] Tu as { $lives } vies. Chaque faute en coûte une.
    }
party-rule-shared-lives =
    { $lives ->
        [1] Une faute, et c'est fini pour tous.
       *[other] Vous partagez { $lives } vies. Chaque faute en coûte une.
    }

party-go = Partez !
party-time = Terminé !
party-over = Partie finie
party-double = Double
party-finale = Points doublés !
party-next = À suivre
party-miss = Raté
party-medal = { $medal } !
party-medal-for = { $medal } pour { $name } !
party-challenges = { $name } défie { $king }
party-takes-crown = { $name } prend la couronne !
party-keeps-crown = { $name } garde la couronne
party-excused = Ce n'est pas ta faute : la série continue
party-out = { $name } : plus de vies
party-lives-left =
    { $lives ->
        [1] Dernière vie !
       *[other] Encore { $lives } vies
    }
party-restart = Recommencer
party-other-games = Autres jeux

party-wins = { $name } gagne !
party-tie = Égalité !
party-no-medal = Pas de médaille cette fois
party-new-best = Nouveau record !
party-best-streak = Meilleure série : { $count }
