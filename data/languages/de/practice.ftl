### Practice, the lesson and a newcomer's start, with the names and texts of practice.ron.

practice-lesson = Fünf-Minuten-Lektion
practice-lesson-about = Alle Schläge und Kniffe, Schritt für Schritt.
practice-machine = Ballmaschine
practice-machine-about = Ball um Ball, für einen Schlag oder eine Folge.
practice-more = Mehr Übungen ({ $page }/{ $pages })
practice-back-to-bench = Zurück zur Werkstatt
practice-skip-step = Schritt überspringen
practice-change-drill = Übung wechseln
practice-lesson-over = Das war die Lektion. Geschaffte Schritte: { $passed } von { $steps }. Übe einen Schlag an der Ballmaschine oder spiel ein Match.
practice-drill-over = { $drill }: { $good } von { $balls } im Feld und { $targets } im Ziel.
practice-pause-or-skip = Pause oder überspringen
practice-pause-or-change = Pause oder Übung wechseln
practice-pause-or-bench = Pause oder zurück zur Werkstatt
practice-step = Schritt { $step } von { $steps }
practice-well-done = Gut gemacht!
practice-move-on = Das braucht Übung. Weiter geht's.
practice-call-press =
    { $press ->
       *[hold] Halten
        [twice] Drücken
        [once] Drücken
    }
practice-call-wait = Warten…
practice-call-swing =
    { $press ->
       *[hold] Loslassen!
        [twice] Nochmal!
    }

practice-sequence = Ball { $ball } von { $balls }
practice-in = Gut
practice-out = Aus
practice-net = Netz
practice-hit-target = Treffer!
practice-on-target = Im Ziel
practice-best-run = Beste Serie
practice-on-time = Pünktlich
practice-no-timing = Hier siehst du dein Timing
practice-usually-on-time = Meist genau richtig
practice-usually-late = Meist { $ms } ms zu spät
practice-usually-early = Meist { $ms } ms zu früh

welcome = Zwei-Minuten-Start
welcome-about = Schlagen, zielen, aufschlagen, dann ein Spiel. Fang hier an.
welcome-skip = Alles überspringen
welcome-ready = Bereit
welcome-game = Dein erstes Spiel
welcome-game-text = Du schlägst gegen { $name } auf und bekommst den ersten Punkt geschenkt. Wer zuerst vier Punkte hat, gewinnt: 15, 30, 40, Spiel.
welcome-to-serve = Aufschlag: { $how }
welcome-to-hit = Schlag: { $how }
welcome-won = Du hast das Spiel gewonnen!
welcome-won-text = Mehr brauchst du nicht für ein Match oder eine Party. Tipps kommen, wenn sie helfen, und die ganze Lektion findest du unter Training.
welcome-lost = Das war dein erstes Spiel
welcome-lost-text = Es ging verloren, aber jetzt kennst du die Steuerung. Kurze Schwünge sind am sichersten, und die ganze Lektion findest du unter Training.
welcome-another-game = Noch ein Spiel

drill-forehands = Vorhand
drill-backhands = Rückhand
drill-side_to_side = Links und rechts
drill-heavy_topspin = Starker Topspin
drill-low_slices = Tiefe Slices
drill-volleys = Volleys
drill-smashes = Schmetterbälle
drill-serves = Aufschläge
drill-big_targets = Große Ziele
drill-approach_and_volley = Angriff und Volley
drill-serve_and_volley = Serve and Volley
drill-volley_and_smash = Volley und Schmetterball

step-run = Laufen
step-hit = Schlagen
step-serve = Aufschlagen
step-timing = Timing
step-power = Power
step-aim = Zielen
step-footwork = Beinarbeit
step-flat = Flach
step-slice = Slice
step-lob = Lob
step-volley = Volley
step-text-run = Lauf in den Ring.
step-text-hit = Schlag den Ball übers Netz zurück.
step-text-serve = Wirf den Ball hoch und schlag, wenn er ganz oben ist.
step-text-timing = Während du ausholst, schließt sich ein Ring um den Ball. Schlag genau, wenn er ihn trifft.
step-text-power = Für Power bleib stehen und hol aus, wenn der Ball übers Netz kommt.
step-text-aim = Hol kurz aus, lenk nach links oder rechts und triff das Ziel.
step-text-footwork = Lauf neben den Ball, nicht auf ihn zu: Lass einen Arm und einen Schläger Platz.
step-text-flat = Ein flacher Schlag ist am schnellsten und geht am leichtesten daneben.
step-text-slice = Ein Slice ist langsam und bleibt tief. Für einen Stopp zieh nach hinten und hol nur kurz aus.
step-text-lob = Ein Lob geht über den Spieler am Netz und bringt dir Zeit.
step-text-volley = Am Netz schlägst du den Ball, bevor er aufspringt. Kurz ausholen reicht.
start-text-hit = Schlag den Ball übers Netz zurück.
start-text-aim = Lenk beim Schlag nach links oder rechts und triff das Ziel.
start-text-serve = Wirf den Ball hoch und schlag, wenn er ganz oben ist.
