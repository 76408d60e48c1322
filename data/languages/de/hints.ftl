### What to press, and the tips that come when someone needs them.

hint-hit =
    { $press ->
       *[hold] Halten und loslassen, wenn sich der Ring schließt
        [twice] Drücken, und nochmal, wenn sich der Ring schließt
        [once] Drücken, wenn der Ball kommt
    }
hint-serve =
    { $press ->
       *[hold] Halten zum Hochwerfen, oben loslassen
        [twice] Drücken zum Hochwerfen, oben nochmal
        [once] Zum Aufschlagen drücken
    }
hint-kick = Kick
hint-aim = Zielen
hint-run = Laufen
hint-run-and-aim = Laufen und zielen
hint-choose-side = Links oder rechts: Wähle die Seite für den Return

hint-for = Ein Tipp für { $name }
hint-late = Du schlägst zu spät
hint-late-cure =
    { $press ->
       *[hold] Lass etwas früher los
        [twice] Drück das zweite Mal etwas früher
    }
hint-early = Du schlägst zu früh
hint-early-cure =
    { $press ->
       *[hold] Halte, bis der Ring den Ball trifft
        [twice] Drück erst wieder, wenn der Ring den Ball trifft
    }
hint-faults = Zu viele Aufschlagfehler?
hint-faults-cure = Am sichersten ist der Kick, ohne zu zielen
hint-lob = Dein Gegner mag das Netz
hint-lob-cure = Spiel einen Lob
hint-unaimed = Lass deinen Gegner laufen
hint-unaimed-cure = Lenk beim Schlag nach links oder rechts
hint-shots = Variiere deine Schläge
hint-shots-flat = Flach ist schnell, aber riskant
hint-shots-slice = Slice bleibt tief und bringt Zeit
hint-power = Versuch einen Powerschlag
hint-power-cure =
    { $press ->
       *[hold] Stehen, früh halten und perfekt loslassen
        [twice] Stehen, früh drücken und perfekt schlagen
    }
