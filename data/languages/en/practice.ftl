### Practice, the lesson and a newcomer's start, with the names and texts of practice.ron.

practice-lesson = Five-minute lesson
practice-lesson-about = Every stroke and skill, one step at a time.
practice-machine = Ball machine
practice-machine-about = Ball after ball, for one stroke or a sequence.
practice-more = More drills ({ $page }/{ $pages })
practice-back-to-bench = Back to the bench
practice-skip-step = Skip this step
practice-change-drill = Change the drill
practice-lesson-over = That was the lesson: you passed { $passed } of { $steps } steps. Work on one stroke with the ball machine, or go and play a match.
practice-drill-over = { $drill }: { $good } of { $balls } in, and { $targets } on target.
practice-pause-or-skip = Pause or skip
practice-pause-or-change = Pause or change the drill
practice-pause-or-bench = Pause or return to the bench
practice-step = Step { $step } of { $steps }
practice-well-done = Well done!
practice-move-on = That takes practice. Let's move on.
# Called beside the pupil as each part of a swing comes. For $press see hints.ftl.
practice-call-press =
    { $press ->
       *[hold] Hold
        [twice] Press
        [once] Press
    }
practice-call-wait = Wait…
practice-call-swing =
    { $press ->
       *[hold] Let go!
        [twice] Again!
    }

practice-sequence = Ball { $ball } of { $balls }
practice-in = In
practice-out = Out
practice-net = Net
practice-hit-target = On target!
practice-on-target = On target
# The most balls in a row that were in.
practice-best-run = Best run
practice-on-time = On time
practice-no-timing = Your timing will show here
practice-usually-on-time = Usually right on time
practice-usually-late = Usually { $ms } ms late
practice-usually-early = Usually { $ms } ms early

welcome = Two-minute start
welcome-about = Hit, aim and serve, and then play a game. Start here.
welcome-skip = Skip it all
welcome-ready = Ready
welcome-game = Your first game
welcome-game-text = You serve against { $name }, who gives you the first point. The first to four points wins: 15, 30, 40, game.
welcome-to-serve = Serve: { $how }
welcome-to-hit = Hit: { $how }
welcome-won = You won the game!
welcome-won-text = That is all you need for a match or a party. Tips will come when they can help, and the full lesson is under Practice.
welcome-lost = That was your first game
welcome-lost-text = It got away, but you know the controls now. Short swings miss the least, and the full lesson is under Practice.
welcome-another-game = Play another game

drill-forehands = Forehands
drill-backhands = Backhands
drill-side_to_side = Side to side
drill-heavy_topspin = Heavy topspin
drill-low_slices = Low slices
drill-volleys = Volleys
drill-smashes = Smashes
drill-serves = Serves
drill-big_targets = Big targets
drill-approach_and_volley = Approach and volley
drill-serve_and_volley = Serve and volley
drill-volley_and_smash = Volley and smash

step-run = Run
step-hit = Hit
step-serve = Serve
step-timing = Timing
step-power = Power
step-aim = Aim
step-footwork = Footwork
step-flat = Flat
step-slice = Slice
step-lob = Lob
step-volley = Volley
step-text-run = Run into the ring.
step-text-hit = Send the ball back over the net.
step-text-serve = Toss the ball, and swing when it is at the top.
step-text-timing = While your racket is back, a ring closes on the ball. Swing just as it meets it.
step-text-power = For power, stand still and take the racket back as the ball crosses the net.
step-text-aim = Take a short swing, push left or right, and land the ball in the target.
step-text-footwork = Run beside the ball, not at it: leave it an arm and a racket of room.
step-text-flat = A flat shot is the fastest, and the easiest to miss.
step-text-slice = A slice is slow and stays low. For a drop shot, pull back and keep the swing short.
step-text-lob = A lob goes over a player at the net, and buys you time.
step-text-volley = At the net, hit the ball before it bounces. A short swing is enough.
start-text-hit = Send the ball back over the net.
start-text-aim = Push left or right as you swing, and land the ball in the target.
start-text-serve = Toss the ball, and swing when it is at the top.
