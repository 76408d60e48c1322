### Ceremonies, replays, second tries and saved matches.

## A ceremony's cards. $players is 1 in singles and 2 in doubles.

# Two letters in a disc between the sides.
card-versus = VS
card-changeover = CHANGEOVER
card-end-of-set = END OF SET { $number }
card-match = GAME, SET AND MATCH
# Over the name of whoever lifts the trophy, who may be a man or a woman.
card-champion =
    { $players ->
        [1] WINNER
       *[other] WINNERS
    }
# English has one form for both, here and in center.ftl.
card-result =
    { $players ->
       *[other] { $winner } beat { $loser }, { $score }
    }
card-level = Level at { $score }
card-lead =
    { $players ->
        [1] { $team } leads { $score }
       *[other] { $team } lead { $score }
    }

## Replays

replay-title = REPLAY
# A ball that landed very near a line.
replay-close-call = CLOSE CALL
replay-highlight = HIGHLIGHTS  { $number } of { $count }
replay-slower = { $times }× slower
# How the point ended and who hit last, with that shot's speed and spin.
replay-caption = { $call }, { $name }  ·  { $speed }  ·  { $spin } rpm
# The same after a rally of seven shots or more.
replay-long-rally = { $caption }  ·  { $shots } shots
# $millimetres is 0 when it was less than one.
replay-in =
    { $millimetres ->
        [0] IN by less than 1 mm
       *[other] IN by { $millimetres } mm
    }
replay-out =
    { $millimetres ->
        [0] OUT by less than 1 mm
       *[other] OUT by { $millimetres } mm
    }

## A second try at a lost point

retry-start = Play that point again
retry-does-not-count = This point does not count
retry-lost = Lost again
retry-won = Won this time
retry-again = Once more
retry-give-up = Give up this try

## The list of saved matches

saved-title = Saved matches
saved-none = None yet. The screen after a match can save it.
saved-sides = { $first } v { $second }
saved-damaged = Cannot be opened
saved-just-now = just now
saved-minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
saved-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
saved-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

## Watching one. Eight buttons share a line.

viewer-previous = Previous point
viewer-next = Next point
# As on a video player.
viewer-play = Play
viewer-pause = Pause
viewer-slower = Slower
viewer-faster = Faster
viewer-highlights = Highlights
viewer-view = View: { $camera }
viewer-television = Television
# From behind the first player, and from behind the second.
viewer-first-side = First side
viewer-second-side = Second side
viewer-ball = Ball

## A venue's own cameras, named for where they stand. "Replay low" in a scene is replay-camera-low.

replay-camera-arcade = Replay arcade
replay-camera-arch = Replay arch
replay-camera-bank = Replay bank
replay-camera-corner = Replay corner
replay-camera-gallery = Replay gallery
replay-camera-gantry = Replay gantry
replay-camera-low = Replay low
replay-camera-pavilion = Replay pavilion
replay-camera-tower = Replay tower
