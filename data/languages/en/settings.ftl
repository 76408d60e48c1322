### Settings, assists, controls and the pause menu.

settings = Settings
settings-game = Game
settings-picture = Picture
settings-sound = Sound
settings-comfort = Comfort
settings-language = Language
# It follows the computer's own. $language is what that comes to.
settings-language-system = System ({ $language })
settings-speed-unit = Speeds in
settings-camera = Camera
settings-view = Split screen
settings-view-side = One for each side
settings-view-person = One for each person
settings-view-shared = One for all
settings-view-about = How many views there are when several people play here.
settings-replays = Replays
settings-replays-all = All
settings-replays-best = Best
settings-replays-about = Best shows a few fine points. All shows every winner and close call.
settings-ceremonies = Ceremonies
settings-ceremonies-about = The walk-on, the benches, the handshake and the trophy.
settings-quality = Quality
settings-auto = Auto ({ $quality })
settings-low = Low
settings-medium = Medium
settings-high = High
settings-quality-about = Auto lowers the quality until the game runs smoothly.
settings-render-scale = Render scale
settings-render-scale-about = Less is faster and softer. Text and menus stay sharp.
settings-time-hosts = Online, the host has set it.
settings-time-indoors = Indoors it changes nothing.
settings-time-only = This venue has no other.
settings-window = Window
settings-full-screen = Full screen
settings-windowed = Windowed
settings-volume = Volume
settings-effects = Ball and players
settings-crowd = Crowd
settings-umpire = Umpire
settings-ambience = Ambience
settings-ambience-about = Birds, crickets, and whatever else sounds in a venue.
settings-music = Music
settings-game-speed = Game speed
settings-game-speed-about = A slower game gives you more time for each ball. Online it is always full speed.
settings-aim-marker = Aim marker
settings-aim-never = Never
settings-aim-serves = Serves
settings-aim-always = Always
settings-aim-about = Shows where you aim, and how far the shot may stray.
settings-aim-serves-about = Shows your serve's aim, unless your opponent is at this screen.
settings-captions = Captions
settings-scale = Size of text and menus
settings-scale-about = A page that already fills the window grows no further.
settings-colour-blind = Colour-blind-safe markers
settings-reduced-motion = Reduced motion
settings-dead-zone = Stick dead zone
settings-rumble = Rumble

## Assists

assists = Assists
assist-timing = Timing
assist-automatic = Auto
assist-relaxed = Relaxed
assist-normal = Normal
assist-pro = Pro
assist-timing-about = How near the right moment a swing must be.
assist-automatic-about = Press once, and the game swings for you. Shots are a little weaker.
assist-helping-hand = Helping hand
assist-helping-hand-about = Walks you to the ball, and lengthens your reach.
assist-swing = Swing
assist-hold = Hold and let go
assist-press-twice = Press twice
assist-hold-about = Hold a button to take the racket back, and let go to swing.
assist-press-twice-about = Press to take the racket back, and press again to swing.
assist-next-match = Online, this counts from the next time that you join or host.

## Controls

controls = Controls
controls-keyboard = Keyboard and mouse
controls-pad = Pad
controls-second-keys = Second on the keyboard
controls-second-keys-about = For a friend who shares the keyboard, whichever player they are.
controls-either = { $one }  or  { $other }
controls-none = none
controls-press-now = Press it now ({ $seconds })
controls-wait = To leave it as it is, just wait
controls-restore = Restore the defaults
controls-restored = The defaults are back.
controls-not-on-pad = That is not on the pad; nothing has changed.
controls-not-on-keyboard = That is not on the keyboard; nothing has changed.
# $left is the controls that the action still has.
controls-taken = { $control } was in use for { $action }. { $action } is now: { $left }.
controls-second-persons = { $control } is in use as the second person's { $action }; it is theirs while they play.
controls-first-persons = { $control } is in use as the first person's { $action }; they lose it while two play.
action-up = Run up
action-down = Run down
action-left = Run left
action-right = Run right
action-topspin = Topspin
action-flat = Flat
action-slice = Slice
action-lob = Lob
action-pause = Pause
action-leave = Leave the match
action-talk = Talk
action-look-up = Look up
action-look-down = Look down
action-look-left = Look left
action-look-right = Look right
action-panels = Developer panels
key-space = Space
key-backspace = Backspace
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-numpad = Num { $key }
# A pad's cross of four directions. An arrow may follow it.
key-cross = Pad
key-left-click = Left click
key-right-click = Right click
key-middle-click = Middle click
key-back-click = Back click
key-forward-click = Forward click

## The pause menu

pause = Paused
pause-goes-on = The game goes on
pause-give-up = Give up and leave?
pause-everyone = Take everyone out?
pause-resume = Resume
pause-play-on = Play on
pause-leave = Leave
pause-quit = Quit the game
pause-plug-in = { $name }: plug the pad in again, or press a button on another
pause-press-anything = { $name }: press a key, or a button on a pad
pause-press-to-join = { $name }: press a button on a pad, or { $key } to share the keyboard
