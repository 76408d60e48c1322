### What the coach says after a match. A card holds one finding and one piece of advice.

## Findings

coach-swing-late = Tu frappes environ { $milliseconds } ms trop tard.
coach-swing-early = Tu frappes environ { $milliseconds } ms trop tôt.
coach-serve-late = Tu sers environ { $milliseconds } ms trop tard.
coach-serve-early = Tu sers environ { $milliseconds } ms trop tôt.
coach-weak-forehand = Tu as fait la faute { $count } fois sur { $of } en coup droit, et { $other_count } sur { $other_of } de l’autre côté.
coach-weak-backhand = Tu as fait la faute { $count } fois sur { $of } en revers, et { $other_count } sur { $other_of } de l’autre côté.
coach-longest-rally =
    { $shots ->
        [one] Le plus long échange a duré { $shots } coup.
       *[other] Le plus long échange a duré { $shots } coups.
    }
coach-no-swing-met = Aucune de tes frappes n’a touché la balle.
coach-no-ball-hit = Tu n’as frappé aucune balle dans l’échange.
coach-no-ball-in-play = Aucune balle n’a été mise en jeu.
coach-no-serve-to-return = Tu n’as eu aucun service à retourner.

## Findings that count something: it happened $count times in $of chances

coach-seen-mistimed = Tu as frappé bien trop tôt ou trop tard { $count } fois sur { $of }.
coach-seen-too-close = Tu étais trop près de la balle { $count } fois sur { $of }.
coach-seen-stretched = Tu étais en bout de course { $count } fois sur { $of }.
coach-seen-too-low = La balle était déjà trop basse { $count } fois sur { $of }.
coach-seen-too-high = La balle était trop haute { $count } fois sur { $of }.
coach-seen-tired = Tu étais à bout de souffle { $count } fois sur { $of }.
coach-seen-overhit = Tu as frappé plus fort que la balle ne le permettait { $count } fois sur { $of }.
coach-seen-not-set = Tu as frappé fort sans être sur tes appuis { $count } fois sur { $of }.
coach-seen-stiff = Tu as gardé la raquette armée trop longtemps { $count } fois sur { $of }.
coach-seen-double-faults = Tu as fait une double faute { $count } fois sur { $of }.
coach-seen-first-serves-missed = Tu as manqué ta première balle { $count } fois sur { $of }.
coach-seen-net = Tu as mis la balle dans le filet { $count } fois sur { $of }.
coach-seen-long = Ta balle est sortie en longueur { $count } fois sur { $of }.
coach-seen-wide = Ta balle est sortie en largeur { $count } fois sur { $of }.
coach-seen-soft = Sur les balles courtes, tu as juste poussé { $count } fois sur { $of }.
coach-seen-short = Ta balle a rebondi avant la ligne de service { $count } fois sur { $of }.
coach-seen-middle = Tu as joué au centre { $count } fois sur { $of }.
coach-seen-passed = Dans les échanges perdus, tu n’as pas touché la dernière balle { $count } fois sur { $of }.
coach-seen-perfect = Ta frappe était parfaite { $count } fois sur { $of }.
coach-seen-in-play = Tu as gardé la balle en jeu { $count } fois sur { $of }.
coach-seen-first-serves-in = Tu as passé ta première balle { $count } fois sur { $of }.
coach-seen-slices = Tu as joué en slice { $count } fois sur { $of }.
coach-seen-lobs = Tu as joué un lob { $count } fois sur { $of }.
coach-seen-won-receiving = En retour, tu as gagné le point { $count } fois sur { $of }.

## Advice. Topspin, Flat and Slice are buttons, and Practice is on the front page.

coach-advice-topspin-over = Le lift passe le filet avec plus de marge que le coup à plat ou le slice.
coach-advice-topspin-down = Utilise le lift : la balle retombe plus tôt qu’à plat ou en slice.
coach-advice-less-deep = Laisse le stick au centre au lieu de le pousser vers l’avant.
coach-advice-deeper = Pousse le stick vers l’avant en frappant, pour repousser ton adversaire.
coach-advice-shorter-swing = Raccourcis ton geste, et garde l’appui long pour les balles courtes et hautes.
coach-advice-longer-swing = Maintiens le bouton plus longtemps : un appui bref ne suffit pas pour jouer long.
coach-advice-inside-the-lines = Vise à un pas des lignes tant que la balle n’est pas facile.
coach-advice-nearer-the-lines = Avec ce timing, tu peux viser plus près des lignes.
coach-advice-to-the-sides = Maintiens gauche ou droite en frappant, et fais courir ton adversaire.
coach-advice-in-time = Relâche juste quand l’anneau se ferme : trop tôt ou trop tard, la balle dévie.
coach-advice-take-back = Appuie un peu plus tôt, pour voir l’anneau se fermer avant de relâcher.
coach-advice-run-first = Cours d’abord, appuie ensuite : la raquette armée te ralentit.
coach-advice-attack = Sur une balle courte, une fois sur tes appuis, maintiens le bouton et traverse la balle.
coach-advice-buy-time = Un lob ou un slice reste plus longtemps en l’air et te laisse te replacer.
coach-advice-keep-them-back = C’était surtout après une de tes balles courtes. Joue plus long.
coach-advice-block = Sur un service rapide, un appui bref suffit : il renvoie la vitesse.
coach-advice-kick = Kicke ta deuxième balle, avec le lift.
coach-advice-spin-serve = Sers en slice ou en lift : tu as plus de marge au filet qu’à plat.
coach-advice-safer-serve = Vise plus près du centre du carré.
coach-advice-bolder-serve = Tu peux te permettre de viser les coins.
coach-advice-at-the-top = Relâche quand ton lancer est au plus haut.
coach-advice-sooner = Appuie et relâche plus tôt : la raquette met un instant à atteindre la balle.
coach-advice-later = Maintiens le bouton un peu plus, jusqu’à ce que l’anneau se ferme sur la balle.
coach-advice-practise-timing = Le lance-balles, dans Entraînement, montre le timing de chaque frappe.
coach-advice-leave-room = Cours à côté de la balle, pas vers elle : laisse-lui un bras et une raquette.
coach-advice-one-more-step = Fais un pas de plus vers la balle avant de frapper.
coach-advice-step-in = Avance, et prends-la entre le genou et l’épaule.
coach-advice-step-back = Recule, et laisse-la descendre sous l’épaule.
coach-advice-open-court = Les longs échanges t’épuisent. Vise plus tôt le court ouvert.
coach-advice-at-the-notch = Relâche au repère de la jauge de puissance. Il baisse sur les balles longues, basses ou rapides.
coach-advice-set-the-feet = Cours toi-même à la balle et arrête-toi, ou contente-toi d’un appui bref.
coach-advice-press-later = Appuie quand la balle passe le filet, pas quand ton adversaire frappe.
coach-advice-practise-wing = Travaille ce côté avec le lance-balles, dans Entraînement.
coach-advice-recover = Après chaque coup, replace-toi au centre de la ligne de fond.
coach-advice-keep-it-up = Continue comme ça.
coach-advice-try-slice = Un slice reste bas, et te laisse le temps de revenir quand on te déborde.
coach-advice-try-lob = Un lob renvoie au fond du court un joueur monté au filet.
coach-advice-take-the-lesson = La leçon, dans Entraînement, montre quand relâcher.
coach-advice-how-to-hit = Maintiens un bouton de frappe quand la balle arrive, et relâche quand l’anneau se ferme.
coach-advice-keep-mixing = Tu varies bien tes coups. Continue comme ça.
coach-advice-play-elsewhere = Une autre surface ou un autre adversaire te posera de nouveaux problèmes.
coach-advice-more-balls = Le lance-balles, dans Entraînement, te donne bien plus de balles pour progresser.
