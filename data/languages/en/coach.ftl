### What the coach says after a match. A card holds one finding and one piece of advice.

## Findings

coach-swing-late = You swing about { $milliseconds } ms late.
coach-swing-early = You swing about { $milliseconds } ms early.
coach-serve-late = You serve about { $milliseconds } ms late.
coach-serve-early = You serve about { $milliseconds } ms early.
coach-weak-forehand = You missed { $count } of { $of } forehands, and { $other_count } of { $other_of } on the other side.
coach-weak-backhand = You missed { $count } of { $of } backhands, and { $other_count } of { $other_of } on the other side.
coach-longest-rally = The longest rally ended on shot { $shots }.
coach-no-swing-met = None of your swings met the ball.
coach-no-ball-hit = You hit no ball in a rally.
coach-no-ball-in-play = No ball was put in play.
coach-no-serve-to-return = You had no serve to return.

## Findings that count something: it happened $count times in $of chances

coach-seen-mistimed = { $count } of { $of } swings were well early or well late.
coach-seen-too-close = You were too close to the ball on { $count } of { $of } swings.
coach-seen-stretched = You had to stretch for the ball on { $count } of { $of } swings.
coach-seen-too-low = The ball had dropped too low on { $count } of { $of } swings.
coach-seen-too-high = The ball was too high on { $count } of { $of } swings.
coach-seen-tired = You were out of breath on { $count } of { $of } swings.
coach-seen-overhit = You hit harder than the ball allowed on { $count } of { $of } swings.
coach-seen-not-set = You hit hard before your feet were set on { $count } of { $of } swings.
coach-seen-stiff = You held the racket back too long on { $count } of { $of } swings.
coach-seen-double-faults = { $count } of { $of } service points were double faults.
coach-seen-first-serves-missed = { $count } of { $of } first serves missed.
coach-seen-net = { $count } of { $of } shots went into the net.
coach-seen-long = { $count } of { $of } shots went long.
coach-seen-wide = { $count } of { $of } shots went wide.
coach-seen-soft = { $count } of { $of } short balls got little more than a tap.
coach-seen-short = { $count } of { $of } drives landed short of the service line.
coach-seen-middle = { $count } of { $of } drives went down the middle.
coach-seen-passed = { $count } of { $of } lost rallies ended on a ball that you never got to.
coach-seen-perfect = { $count } of { $of } swings were perfect.
coach-seen-in-play = { $count } of { $of } shots stayed in play.
coach-seen-first-serves-in = { $count } of { $of } first serves were in.
coach-seen-slices = You used the slice on { $count } of { $of } shots.
coach-seen-lobs = You used the lob on { $count } of { $of } shots.
coach-seen-won-receiving = You won { $count } of { $of } points when receiving.

## Advice. Topspin, Flat and Slice are buttons, and Practice is on the front page.

coach-advice-topspin-over = Topspin clears the net by more than Flat or Slice does.
coach-advice-topspin-down = Use Topspin: it brings the ball down sooner than Flat or Slice does.
coach-advice-less-deep = Leave the stick level instead of forward.
coach-advice-deeper = Push the stick forward as you swing, to keep your opponent back.
coach-advice-shorter-swing = Take a shorter swing, and keep the long hold for short, high balls.
coach-advice-longer-swing = Hold the button longer: a tap has too little pace to go deep.
coach-advice-inside-the-lines = Aim a step inside the lines until the ball is an easy one.
coach-advice-nearer-the-lines = With that timing you can aim closer to the lines.
coach-advice-to-the-sides = Hold left or right as you swing, and make your opponent run.
coach-advice-in-time = Let go just as the ring closes: an early or late ball strays.
coach-advice-take-back = Press a little earlier, so that you see the ring close before you let go.
coach-advice-run-first = Run first and press later: holding the racket back slows you down.
coach-advice-attack = When the ball is short and your feet are set, hold the button and hit through it.
coach-advice-buy-time = A lob or a slice stays in the air longer, and gives you time to get back.
# It follows coach-seen-passed.
coach-advice-keep-them-back = Most came after a short ball of yours. Aim deeper.
coach-advice-block = On a fast serve a tap is enough: it sends the pace back.
coach-advice-kick = Make the second serve a kick, with Topspin.
coach-advice-spin-serve = Serve with Slice or Topspin: they clear the net by more than Flat does.
coach-advice-safer-serve = Aim nearer the middle of the box.
coach-advice-bolder-serve = You can afford to go for the corners.
coach-advice-at-the-top = Let go as the toss hangs at its top.
coach-advice-sooner = Press and let go sooner: the racket needs a moment to reach the ball.
coach-advice-later = Keep the button down a little longer, until the ring has closed on the ball.
coach-advice-practise-timing = The ball machine, under Practice, shows the timing of every swing.
coach-advice-leave-room = Run beside the ball, not at it: leave it an arm and a racket of room.
coach-advice-one-more-step = Take one more step towards the ball before you swing.
coach-advice-step-in = Step in, and meet it between knee and shoulder.
coach-advice-step-back = Step back, and let it fall below your shoulder.
coach-advice-open-court = Long rallies drain you. Go for the open court sooner.
coach-advice-at-the-notch = Let go at the notch on the power meter. It is lower for deep, low and fast balls.
coach-advice-set-the-feet = Run to the ball yourself and stop, or else tap it.
coach-advice-press-later = Press as the ball crosses the net, not as your opponent hits.
coach-advice-practise-wing = Give that side a session with the ball machine, under Practice.
coach-advice-recover = After each shot, run back to the middle of the baseline.
coach-advice-keep-it-up = Keep it up.
coach-advice-try-slice = A slice stays low, and gives you time to get back when you are pulled wide.
coach-advice-try-lob = A lob sends a player at the net back to the baseline.
coach-advice-take-the-lesson = The lesson, under Practice, shows when to let go.
coach-advice-how-to-hit = Hold a shot button as the ball comes, and let go as the ring closes.
coach-advice-keep-mixing = You mix your shots well. Keep it up.
coach-advice-play-elsewhere = Another surface or another opponent asks new questions.
coach-advice-more-balls = The ball machine, under Practice, gives you many more balls to learn from.
