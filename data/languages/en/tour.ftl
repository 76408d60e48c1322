### Careers, tournaments and records.

## Choosing a career

tour-careers = Careers
tour-new-career = New career
tour-new-career-title = A new career
tour-new-career-note = Your own player starts last in the ranking, and grows with every match. It is saved after every point, and the difficulty can be changed at any time.
tour-begin = Begin
tour-name = Name
tour-your-name = Your name
tour-delete-a-career = Delete a career
tour-delete-which = Delete which career?
# $name is the name of the career's player.
tour-delete-question = Delete { $name } for good?
tour-delete-yes = Delete the career
tour-question-no = No, go back
tour-cannot-be-opened = Cannot be opened
# "--config" is a flag of the command line, and stays as it is.
tour-no-home = There is no home folder to save the career in; pass --config.
# Under "Continue" on the front page.
tour-unfinished-career = { $name }'s career, week { $week }
tour-unfinished-tournament = { $event }, { $round }

## Planning a tournament

tour-plan-title =
    { $people ->
        [0] A tournament for the CPUs
        [1] A tournament for one
        [2] A tournament for two
        [3] A tournament for three
       *[4] A tournament for four
    }
# A tournament that is named after its venue.
tour-cup = { $venue } Cup
tour-left-unfinished = Not finished yet: { $event }
tour-make-draw = Make the draw
tour-shape = Draw
tour-shape-knockout = Knockout
tour-shape-round-robin = Round robin
tour-shape-groups = Groups, then finals
tour-shape-knockout-about = Lose once, and you are out.
tour-shape-round-robin-about = Everyone plays everyone.
tour-shape-groups-about = Two groups of four, whose best two go on.
tour-singles-about = Everyone plays for themselves.
tour-doubles-about = Each person has a CPU partner.
tour-together-about =
    { $people ->
        [2] Doubles: you two are a pair.
        [3] Doubles: 1 plays with 2, and 3 with a CPU.
       *[other] Doubles: 1 plays with 2, and 3 with 4.
    }
tour-pairs = Pairs
tour-players = Players
# A let is a serve that touches the net and lands in.
tour-lets = Lets
tour-lets-played = Play on
tour-lets-played-about = A serve that clips the net and lands in is played.
tour-lets-called = Serve again
tour-lets-called-about = A serve that clips the net and lands in is taken again.
tour-matches = Matches
tour-new-draw-question = Give up the last tournament?
tour-new-draw-yes = Make a new draw
# $trouble names a damaged file, in English.
tour-file-kept = { $trouble }; it is kept as { $file }
tour-file-gone = { $file } is gone.
# Here and below, $cause is in English.
tour-cannot-draw = The draw cannot be made: { $cause }
tour-cannot-play = The match cannot be played: { $cause }
tour-cannot-play-others = The other matches cannot be played: { $cause }

## Formats and difficulty

tour-next-format = Next format
tour-format-one-set = One set to { $games }
tour-format-best-of = Best of { $sets }
tour-format-best-of-to = Best of { $sets }, sets to { $games }
tour-format-fast4 =
    { $sets ->
        [1] One Fast4 set
       *[other] Fast4, best of { $sets }
    }
# $length is one of the formats above. With "no ad", one point decides a game at deuce.
tour-format-no-ad = { $length }, no ad
tour-format-no-let = { $length }, no let
tour-format-no-ad-or-let = { $length }, no ad or let
tour-difficulty = Difficulty
tour-difficulty-note = How well every CPU plays. Change it at any time.
tour-you-play = You play
tour-key-points = Key points
tour-every-point = Every point
tour-every-point-note = You play the whole match yourself.
tour-key-points-about = Break, set and match points, and the ends of close games. A CPU plays the rest.

## A career's week

tour-season-week = Season { $season }, week { $week }
# A place in the ranking.
tour-number = No. { $rank }
tour-rank = Rank
tour-points = Points
tour-titles = Titles
tour-train = Train
tour-enter = Enter the event
tour-follow = Follow the best from home
tour-to-draw = To the draw
tour-see-draw = See the draw
tour-wait = Others are still playing…
tour-other-courts = On other courts: { $done } of { $all }
tour-next-season = Next season
tour-next-week = Next week
tour-week-off = A week off
tour-ranking = Ranking
tour-history = Results and champions
tour-options = Kit and options
tour-format-note = A draw that has been made keeps its format.
tour-racket-note = Each title opens another frame.
tour-outfit = Outfit
tour-outfit-own = Your own
tour-outfit-note = Each title opens another outfit.
tour-leave = Leave
tour-this-week = This week
tour-your-game = Your game
# What the traits add up to, and the most that they may.
tour-budget = { $total } of a budget of { $budget }
# The season's last event, for the best eight. It has little room.
tour-finals = Finals
tour-won-by = Won by { $name }
# An event that only the best $rank of the ranking may enter.
tour-offer-shut =
    { $points ->
        [one] For the best { $rank }  ·  { $points } point
       *[other] For the best { $rank }  ·  { $points } points
    }
tour-offer-open =
    { $points ->
        [one] { $points } point for the title
       *[other] { $points } points for the title
    }
tour-news-up = You go up from No. { $was } to No. { $rank }.
tour-news-down = You go down from No. { $was } to No. { $rank }.
# From the sport, for good.
tour-news-retired = { $name } has retired.
tour-news-expiring =
    { $points ->
        [one] { $points } of your points expires this week.
       *[other] { $points } of your points expire this week.
    }
tour-news-next-tier =
    { $points ->
        [one] { $points } point to the { $tier } tier.
       *[other] { $points } points to the { $tier } tier.
    }
tour-news-finals = The best eight play the finals.

## Training

tour-training = This week's training
tour-training-note = Matches build what you use in them, and training builds what you choose. Once your traits add up to { $budget }, one grows at the cost of the others.
tour-train-serve = A basket of serves
tour-train-return = Returns off the machine
tour-train-forehand = Forehand drills
tour-train-backhand = Backhand drills
tour-train-net = Volleys and smashes
tour-train-speed = Sprints
tour-train-stamina = Long runs
tour-train-nothing = No training

## The ranking

tour-ranking-about = The best { $results } results of the last { $weeks } weeks
tour-column-number = No.
tour-column-player = Player
tour-column-age = Age
# The surface on which a player is best.
tour-column-best-on = Best on
tour-head-to-head = Head to head
tour-best-rank = Best rank
tour-last-matches = Your last matches
tour-meetings = Your meetings
tour-none-yet = None yet.

## Results

# A doubles pair.
tour-pair = { $one } and { $other }
tour-round = Round { $number }
tour-quarter-final = Quarter-final
tour-semi-final = Semi-final
tour-final = Final
# This and the next stand wherever a message has the $score of a finished match.
tour-score-retired = { $score } retired
tour-score-walkover = by walkover
tour-result-won = Won { $score }
tour-result-lost = Lost { $score }
tour-your-results = Your results
tour-won-and-lost = { $won } won, { $lost } lost
tour-champions = Champions
tour-count-events =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
tour-column-season = Season
tour-column-event = Event
tour-column-round = Round
tour-column-against = Against
tour-column-result = Result
tour-column-tier = Tier
tour-column-champion = Champion
tour-column-runner-up = Runner-up

## The draw

tour-last-four = Last four
# A place in the draw with no opponent.
tour-bye = Bye
tour-group = Group { $letter }
tour-group-first = First in Group { $letter }
tour-group-second = Second in Group { $letter }
# Beside the name of a player who gave up. It has room for four letters.
tour-retired-mark = ret.
tour-table = Table
# The narrow columns of a group's table.
tour-table-won = Won
tour-table-lost = Lost
tour-table-sets = Sets
tour-table-games = Games
tour-ranked = { $name } (No. { $rank })
# $news is one of the next six. In them, $players is 1 in singles and 2 in doubles.
tour-fixture = { $round }: { $news }
tour-fixture-played =
    { $players ->
       *[other] { $winner } beat { $loser }, { $score }
    }
tour-fixture-left = { $one } v { $other }, left at { $score }
tour-versus = { $one } v { $other }
tour-fixture-bye =
    { $players ->
        [one] { $name } has a bye
       *[other] { $name } have a bye
    }
tour-fixture-awaits =
    { $players ->
        [one] { $name } awaits an opponent
       *[other] { $name } await their opponents
    }
tour-fixture-to-come = still to come
tour-title-goes-to = The title goes to { $name }
tour-to-trophy = To the trophy
tour-watch = Watch
tour-go-on = Go on
tour-cannot-watch = That match cannot be shown: the game or its tables have changed since.

## Before a match

tour-go-on-from = Go on from { $score }
tour-report-on = Report on
tour-give-up = Give up this match
tour-give-up-question = Give up this match?
tour-give-up-yes = Give up
tour-back-to-draw = Back to the draw
tour-age = Age { $age }
# $name is the surface's name in surfaces.ron, and $surface is its label.
tour-best-on =
    { $name ->
        [clay] Best on clay
        [grass] Best on grass
       *[other] Best on { $surface }
    }

## The scouting report. Its subject may be a woman or a man.

tour-report = Scouting report
tour-report-coming = A scout is watching them practise…
tour-report-unseen = Nobody has seen them play yet.
tour-report-source =
    From { $points } { $points ->
        [one] point
       *[other] points
    } in { $matches } { $matches ->
        [one] match
       *[other] matches
    }
tour-report-serves = Where the first serve lands
tour-report-first-serves =
    { $count ->
        [one] { $count } first serve in of { $all }
       *[other] { $count } first serves in of { $all }
    }
tour-report-aces =
    { $count ->
        [one] { $count } ace
       *[other] { $count } aces
    }
tour-report-double-faults =
    { $count ->
        [one] { $count } double fault
       *[other] { $count } double faults
    }
tour-report-deuce = Deuce half
tour-report-ad = Ad half
# The thirds of a service box.
tour-report-t = T
tour-report-body = Body
tour-report-wide = Wide
tour-report-missed = Shots missed
tour-report-net = Points at the net
tour-report-came-in = Came in
tour-report-won-there = Won there
tour-report-count = { $count } of { $all }
# $third, $deuce and $ad are "t", "body" or "wide".
tour-advice-serve =
    { $third ->
        [t] Likes to serve down the T.
        [body] Likes to serve at the body.
       *[wide] Likes to serve out wide.
    }
tour-advice-serve-deuce =
    { $third ->
        [t] Likes to serve down the T to the deuce half.
        [body] Likes to serve at the body to the deuce half.
       *[wide] Likes to serve out wide to the deuce half.
    }
tour-advice-serve-ad =
    { $third ->
        [t] Likes to serve down the T to the ad half.
        [body] Likes to serve at the body to the ad half.
       *[wide] Likes to serve out wide to the ad half.
    }
tour-advice-serve-each =
    Serves { $deuce ->
        [t] down the T
        [body] at the body
       *[wide] out wide
    } to deuce, { $ad ->
        [t] down the T
        [body] at the body
       *[wide] out wide
    } to ad.
tour-advice-serve-anywhere = Has no favourite serve so far.
tour-advice-forehand = The forehand misses more. Play to it.
tour-advice-backhand = The backhand misses more. Play to it.
tour-advice-too-few = Too few shots to tell.
tour-advice-even = Misses about as much on both wings.
tour-advice-net-often = Comes in often. Have a lob ready.
tour-advice-net-at-times = Comes in behind a short ball.
tour-advice-net-seldom = Stays back, so a drop shot may pay.

## What a rival remembers

tour-first-meeting = Your first meeting
tour-knows-nothing = { $name } knows nothing of you yet.
tour-rivalry = You have won { $won } and lost { $lost }
tour-last-time-won = Last time you won { $score }, in the { $event }.
tour-last-time-lost = Last time you lost { $score }, in the { $event }.
tour-remembers-nothing = { $name } found no habit to count on.
# $one and $other are habits, from below.
tour-remembers-one = { $name } remembers { $one }.
tour-remembers-two = { $name } remembers { $one }, and { $other }.
tour-habit-drop-shots = your drop shots
tour-habit-lobs = your lobs
tour-habit-full-swings = your full swings
tour-habit-rushing = your rushes to the net
tour-habit-repeating = the same stroke again and again
tour-habit-shots =
    { $to ->
        [forehand] your shots to the forehand
        [backhand] your shots to the backhand
       *[middle] your shots down the middle
    }
tour-habit-serve =
    your { $half ->
        [deuce] deuce
       *[ad] ad
    } { $serve ->
        [1] first
       *[2] second
    } serve { $to ->
        [forehand] to the forehand
        [backhand] to the backhand
       *[middle] at the body
    }

## During a match

tour-play-every-point = Play every point
tour-play-key-points = Play key points only
tour-switch-level = Switch to { $level }
tour-level-switched = { $level } from the next point
tour-key-point =
    { $points ->
        [one] Key point, { $points } point later
       *[other] Key point, { $points } points later
    }
tour-match-is-saved = The match is saved. If you leave, it goes on from this score.
tour-match-is-over = That match is over.

## The trophy. $players is 1 or 2, and $figure is "woman" if every champion is one, or else "man".

tour-champion =
    { $figure ->
       *[man] Champion
    }
tour-champion-pair =
    { $figure ->
       *[man] Champions
    }
# This and the next stand under the champion's name.
tour-champion-beat =
    { $players ->
       *[other] beat { $name }, { $score }
    }
tour-champion-ahead = ahead of { $name }
tour-earned =
    { $points ->
        [one] You earn { $points } point for the ranking.
       *[other] You earn { $points } points for the ranking.
    }
tour-prize-frame = Now yours: the { $frame } frame.
tour-prize-outfit = Now yours: the { $outfit } outfit.

## Records

tour-count-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
tour-count-titles =
    { $count ->
        [one] { $count } title
       *[other] { $count } titles
    }
tour-record-won = Won
tour-record-lost = Lost
tour-record-run = Most in a row
tour-record-bests = Bests
tour-record-serve = Serve, { $unit }
tour-record-rally = Rally
tour-record-aces = Aces
tour-record-winners = Winners
tour-record-balance = Won and lost
tour-record-empty = Every match that you finish will be here.
tour-record-order = The latest first
tour-record-of = { $name }'s record
tour-column-played-in = Played in
tour-in-match = Match
tour-in-career = Career
tour-in-tournament = Tournament
tour-in-center = Sport center
tour-in-online = Online
