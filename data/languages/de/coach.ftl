### What the coach says after a match. A card holds one finding and one piece of advice.

## Findings

coach-swing-late = Du schlägst etwa { $milliseconds } ms zu spät.
coach-swing-early = Du schlägst etwa { $milliseconds } ms zu früh.
coach-serve-late = Du schlägst etwa { $milliseconds } ms zu spät auf.
coach-serve-early = Du schlägst etwa { $milliseconds } ms zu früh auf.
coach-weak-forehand = Du hast { $count } von { $of } Vorhänden verschlagen, auf der anderen Seite { $other_count } von { $other_of }.
coach-weak-backhand = Du hast { $count } von { $of } Rückhänden verschlagen, auf der anderen Seite { $other_count } von { $other_of }.
coach-longest-rally = Der längste Ballwechsel endete mit dem { $shots }. Schlag.
coach-no-swing-met = Keiner deiner Schläge hat den Ball getroffen.
coach-no-ball-hit = Du hast in keinem Ballwechsel einen Ball geschlagen.
coach-no-ball-in-play = Kein Ball kam ins Spiel.
coach-no-serve-to-return = Du musstest keinen Aufschlag returnieren.

## Findings that count something: it happened $count times in $of chances

coach-seen-mistimed = Bei { $count } von { $of } Schlägen warst du viel zu früh oder zu spät.
coach-seen-too-close = Bei { $count } von { $of } Schlägen warst du zu nah am Ball.
coach-seen-stretched = Bei { $count } von { $of } Schlägen musstest du dich strecken.
coach-seen-too-low = Bei { $count } von { $of } Schlägen war der Ball schon zu tief.
coach-seen-too-high = Bei { $count } von { $of } Schlägen war der Ball zu hoch.
coach-seen-tired = Bei { $count } von { $of } Schlägen warst du außer Atem.
coach-seen-overhit = Bei { $count } von { $of } Schlägen hast du mehr riskiert, als der Ball zuließ.
coach-seen-not-set = { $count } von { $of } Bällen hast du ohne festen Stand hart geschlagen.
coach-seen-stiff = Bei { $count } von { $of } Schlägen hast du zu lange ausgeholt.
coach-seen-double-faults = Du hast { $count } von { $of } Aufschlagpunkten per Doppelfehler verloren.
coach-seen-first-serves-missed = Du hast { $count } von { $of } ersten Aufschlägen verschlagen.
coach-seen-net = Du hast { $count } von { $of } Bällen ins Netz geschlagen.
coach-seen-long = Du hast { $count } von { $of } Bällen zu lang geschlagen.
coach-seen-wide = Du hast { $count } von { $of } Bällen ins Seitenaus geschlagen.
coach-seen-soft = Du hast { $count } von { $of } kurzen Bällen nur zurückgeschoben.
coach-seen-short = Du hast { $count } von { $of } Grundschlägen vor die Aufschlaglinie gesetzt.
coach-seen-middle = Du hast { $count } von { $of } Grundschlägen durch die Mitte gespielt.
coach-seen-passed = In { $count } von { $of } verlorenen Ballwechseln kamst du nicht mehr an den Ball.
coach-seen-perfect = Du hast { $count } von { $of } Bällen perfekt getroffen.
coach-seen-in-play = Du hast { $count } von { $of } Bällen im Spiel gehalten.
coach-seen-first-serves-in = Du hast { $count } von { $of } ersten Aufschlägen ins Feld gebracht.
coach-seen-slices =
    { $of ->
        [one] Du hast { $count } von { $of } Ball als Slice gespielt.
       *[other] Du hast { $count } von { $of } Bällen als Slice gespielt.
    }
coach-seen-lobs =
    { $of ->
        [one] Du hast { $count } von { $of } Ball als Lob gespielt.
       *[other] Du hast { $count } von { $of } Bällen als Lob gespielt.
    }
coach-seen-won-receiving =
    { $of ->
        [one] Beim Return hast du { $count } von { $of } Punkt gewonnen.
       *[other] Beim Return hast du { $count } von { $of } Punkten gewonnen.
    }

## Advice. Topspin, Flat and Slice are buttons, and Practice is on the front page.

coach-advice-topspin-over = Topspin geht höher übers Netz als Flach oder Slice.
coach-advice-topspin-down = Spiel Topspin: Der Ball senkt sich früher als mit Flach oder Slice.
coach-advice-less-deep = Lass den Stick in der Mitte, statt ihn nach vorn zu drücken.
coach-advice-deeper = Drück den Stick beim Schlag nach vorn, dann bleibt dein Gegner hinten.
coach-advice-shorter-swing = Hol kürzer aus, und halte nur bei kurzen, hohen Bällen lange.
coach-advice-longer-swing = Halte die Taste länger: Kurzes Tippen reicht nicht für einen langen Ball.
coach-advice-inside-the-lines = Ziel einen Schritt weiter ins Feld, bis ein leichter Ball kommt.
coach-advice-nearer-the-lines = Mit diesem Timing kannst du näher an die Linien zielen.
coach-advice-to-the-sides = Halte beim Schlag links oder rechts, und lass deinen Gegner laufen.
coach-advice-in-time = Lass los, wenn sich der Ring schließt: Zu früh oder zu spät streut der Ball.
coach-advice-take-back = Drück etwas früher, damit du vor dem Loslassen siehst, wie sich der Ring schließt.
coach-advice-run-first = Erst laufen, dann drücken: Das Ausholen bremst dich.
coach-advice-attack = Ist der Ball kurz und du stehst gut, halte die Taste und zieh durch.
coach-advice-buy-time = Ein Lob oder Slice fliegt länger und gibt dir Zeit zum Zurücklaufen.
coach-advice-keep-them-back = Meist war dein Ball davor zu kurz. Spiel länger.
coach-advice-block = Bei schnellen Aufschlägen reicht kurzes Tippen: Du nutzt ihr Tempo.
coach-advice-kick = Spiel den zweiten Aufschlag als Kick, mit Topspin.
coach-advice-spin-serve = Schlag mit Slice oder Topspin auf: Beide gehen höher übers Netz als Flach.
coach-advice-safer-serve = Ziel mehr in die Mitte des Aufschlagfelds.
coach-advice-bolder-serve = Du kannst ruhig in die Ecken zielen.
coach-advice-at-the-top = Lass los, wenn der Ballwurf am höchsten Punkt ist.
coach-advice-sooner = Drück früher und lass früher los: Der Schläger braucht einen Moment bis zum Ball.
coach-advice-later = Halte die Taste etwas länger, bis sich der Ring um den Ball schließt.
coach-advice-practise-timing = Die Ballmaschine im Training zeigt dir das Timing jedes Schlags.
coach-advice-leave-room = Lauf neben den Ball, nicht auf ihn zu: Lass Platz für Arm und Schläger.
coach-advice-one-more-step = Mach vor dem Schlag noch einen Schritt zum Ball.
coach-advice-step-in = Geh nach vorn und triff ihn zwischen Knie und Schulter.
coach-advice-step-back = Geh zurück und lass ihn unter Schulterhöhe fallen.
coach-advice-open-court = Lange Ballwechsel kosten Kraft. Spiel früher ins offene Feld.
coach-advice-at-the-notch = Lass an der Kerbe der Kraftanzeige los. Bei langen, tiefen und schnellen Bällen kommt sie früher.
coach-advice-set-the-feet = Lauf selbst zum Ball und bleib stehen, oder tipp die Taste nur an.
coach-advice-press-later = Drück, wenn der Ball übers Netz kommt, nicht schon beim Schlag des Gegners.
coach-advice-practise-wing = Üb diese Seite im Training mit der Ballmaschine.
coach-advice-recover = Lauf nach jedem Schlag zurück zur Mitte der Grundlinie.
coach-advice-keep-it-up = Weiter so.
coach-advice-try-slice = Ein Slice bleibt flach und gibt dir Zeit, wenn du weit nach außen musst.
coach-advice-try-lob = Ein Lob schickt den Gegner vom Netz zurück an die Grundlinie.
coach-advice-take-the-lesson = Die Lektion im Training zeigt dir, wann du loslässt.
coach-advice-how-to-hit = Halte eine Schlagtaste, wenn der Ball kommt, und lass los, wenn sich der Ring schließt.
coach-advice-keep-mixing = Du variierst deine Schläge gut. Weiter so.
coach-advice-play-elsewhere = Ein anderer Belag oder Gegner stellt dir neue Aufgaben.
coach-advice-more-balls = Die Ballmaschine im Training gibt dir viel mehr Bälle zum Üben.
