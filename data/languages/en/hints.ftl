### What to press, and the tips that come when someone needs them.

# $press is how this person swings: by holding and letting go, by two presses, or by one press that the game times.
hint-hit =
    { $press ->
       *[hold] Hold, and release as the ring closes
        [twice] Press, and press again as the ring closes
        [once] Press as the ball comes
    }
hint-serve =
    { $press ->
       *[hold] Hold to toss, release at the top
        [twice] Press to toss, press again at the top
        [once] Press to serve
    }
# The serve with topspin.
hint-kick = Kick
hint-aim = Aim
hint-run = Run
hint-run-and-aim = Run and aim
hint-choose-side = Left or right: choose the side to receive on

# A tip is a heading and a cure, which stands beside its button.
hint-for = A tip for { $name }
hint-late = You are swinging late
hint-late-cure =
    { $press ->
       *[hold] Let go a little sooner
        [twice] Make the second press a little sooner
    }
hint-early = You are swinging early
hint-early-cure =
    { $press ->
       *[hold] Keep holding until the ring meets the ball
        [twice] Press again only as the ring meets the ball
    }
hint-faults = Too many faults?
hint-faults-cure = A kick serve with no aim is the safest
hint-lob = Your opponent likes the net
hint-lob-cure = Lob the ball over them
hint-unaimed = Make your opponent run
hint-unaimed-cure = Push left or right as you swing
hint-shots = Mix up your shots
hint-shots-flat = Flat is fast, but risky
hint-shots-slice = Slice stays low, and buys time
hint-power = Try a power shot
hint-power-cure =
    { $press ->
       *[hold] Stand still, hold early, and time it perfectly
        [twice] Stand still, press early, and time it perfectly
    }
