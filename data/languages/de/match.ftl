### What is written over a match: calls, the score, how a swing went and why a shot missed.

## How a point ended

call-fault = Fehler
call-double-fault = Doppelfehler
call-let = Let
call-out = Aus
call-net = Netz
call-not-up = Zweimal aufgesprungen
call-ace = Ass
call-winner = Winner
call-touch = Berührung
call-foul-shot = Regelverstoß

## What it decided

hud-game = Spiel, { $team }
hud-set = Spiel und Satz, { $team }
hud-match = Spiel, Satz und Sieg, { $team }
hud-change-of-ends = Seitenwechsel

## The scoreboard, and the tags under it

hud-advantage = AD
hud-break-point = Breakball
hud-set-point = Satzball
hud-match-point = Matchball
hud-tiebreak = Tiebreak
hud-deciding-point = Entscheidungspunkt
hud-second-serve = Zweiter Aufschlag
hud-serve-clock = Aufschlaguhr { $seconds }
hud-pair = { $first } und { $second }
hud-skip = Überspringen

## How a swing went, beside the player for a second

verdict-perfect = Perfekt
verdict-power-shot = Powerschlag
verdict-early = Früh
verdict-late = Spät
verdict-very-early = Sehr früh
verdict-very-late = Sehr spät
verdict-too-close = Zu nah
verdict-stretched = Zu weit weg
verdict-too-high = Zu hoch
verdict-too-low = Zu tief
verdict-tired = Außer Atem
verdict-too-early = Zu früh
verdict-too-late = Zu spät
verdict-out-of-reach = Außer Reichweite
verdict-overhit = Zu hart
verdict-not-set = Kein fester Stand
verdict-stiff = Zu lange gehalten

## Why a shot missed: where it went, and then one of the causes below

miss-short = Zu kurz: { $cause }
miss-net = Im Netz: { $cause }
miss-long = Zu lang: { $cause }
miss-wide = Seitenaus: { $cause }

miss-early = früh getroffen
miss-late = spät getroffen
miss-very-early = sehr früh getroffen
miss-very-late = sehr spät getroffen
miss-too-close = zu nah am Ball
miss-stretched = zu weit weg vom Ball
miss-too-high = zu hoch getroffen
miss-too-low = zu tief getroffen
miss-tired = außer Atem
miss-overhit = zu hart geschlagen
miss-not-set = kein fester Stand
miss-stiff = zu lange gehalten
miss-near-line = nah an die Linie gezielt
miss-flat = ein flacher Schlag verzeiht wenig
miss-full-serve = ein voller Aufschlag streut etwas
miss-drop = ein Stopp verzeiht wenig
miss-redirected = die Richtung des Balls geändert
miss-fast-ball = der Ball kam schnell
miss-hard-swing = ein harter Schlag streut mehr
miss-chance = auch ein sauberer Schlag streut

## Captions of the umpire's voice, which speaks English. It also says some of the calls and tags above.

umpire-play = Bitte spielen
umpire-first-service = Erster Aufschlag
umpire-second-service = Zweiter Aufschlag
umpire-game = Spiel
umpire-set = Spiel und Satz
umpire-match = Spiel, Satz und Sieg
umpire-deuce = Einstand
umpire-advantage = Vorteil, { $team }
umpire-score = { $first }:{ $second }
umpire-level = { $both } beide
umpire-points = { $number }
umpire-count = { $number }
