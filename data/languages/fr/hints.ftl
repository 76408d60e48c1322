### What to press, and the tips that come when someone needs them.

hint-hit =
    { $press ->
       *[hold] Maintiens, puis relâche quand le cercle se ferme
        [twice] Appuie, puis encore quand le cercle se ferme
        [once] Appuie quand la balle arrive
    }
hint-serve =
    { $press ->
       *[hold] Maintiens pour lancer, relâche au sommet
        [twice] Appuie pour lancer, puis encore au sommet
        [once] Appuie pour servir
    }
hint-kick = Kické
hint-aim = Viser
hint-run = Courir
hint-run-and-aim = Courir et viser
hint-choose-side = Gauche ou droite : choisis le côté du retour

hint-for = Un conseil pour { $name }
hint-late = Tu frappes trop tard
hint-late-cure =
    { $press ->
       *[hold] Relâche un peu plus tôt
        [twice] Appuie la seconde fois un peu plus tôt
    }
hint-early = Tu frappes trop tôt
hint-early-cure =
    { $press ->
       *[hold] Maintiens jusqu'à ce que le cercle touche la balle
        [twice] N'appuie à nouveau que quand le cercle touche la balle
    }
hint-faults = Trop de fautes au service ?
hint-faults-cure = Le service kické sans viser est le plus sûr
hint-lob = Ton adversaire aime le filet
hint-lob-cure = Tente un lob
hint-unaimed = Fais courir ton adversaire
hint-unaimed-cure = Pousse à gauche ou à droite en frappant
hint-shots = Varie tes coups
hint-shots-flat = À plat : rapide, mais risqué
hint-shots-slice = Le slice reste bas et fait gagner du temps
hint-power = Tente un super coup
hint-power-cure =
    { $press ->
       *[hold] Arrête-toi, maintiens tôt et relâche pile à temps
        [twice] Arrête-toi, appuie tôt et frappe pile à temps
    }
