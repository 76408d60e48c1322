//! A swing's life: the racket goes back, is released, meets the ball or misses, and follows through.

use glam::Vec3;

use super::{Event, Hit, Match, Phase};
use crate::math::{flat, square};
use crate::meeting::{Meeting, zone};
use crate::power::{self, stiffness};
use crate::shot::slice_or_drop;
use crate::swing::{Attempt, Judgement, narrowed};
use crate::tuning::StrokeSpec;
use crate::umpire::Heard;
use crate::{Button, Player, Stroke, Swing, SwingPhase, TICK, Tuning, Verdict, Wing};

/// A swing looks for its ball this many seconds either side of its own contact time.
const SEARCH: f32 = 0.45;
/// A late swing is squeezed to no less than this share of its forward time.
const SHORTEST_FORWARD: f32 = 0.25;
/// The racket misses a ball that something has knocked this far off its course since the release.
const RACKET_RADIUS: f32 = 0.15;
/// A backswing changes wing only for a ball at least this far to the other side.
const CHANGE_WING: f32 = 0.15;

impl Match {
    /// The ball that `player` would swing at if they released now.
    pub fn meeting(&self, player: usize, tuning: &Tuning) -> Option<Meeting> {
        let incoming = self.incoming(player)?;
        let find =
            |forward| Meeting::find(&self.players[player], &incoming, forward, SEARCH, tuning);
        let meeting = find(tuning.strokes.drive.forward)?;
        // A slow ball is met when the racket gets there, which a volley's does sooner.
        match meeting.stroke(Button::Topspin, tuning) {
            Stroke::Drive => Some(meeting),
            other => find(tuning.strokes.get(other).forward),
        }
    }

    /// Seconds until releasing `button` would be perfectly timed; negative once that has passed.
    /// A ball that is still far off gives a time that is too short, but never under 0.3 s.
    pub fn release_in(&self, player: usize, button: Button, tuning: &Tuning) -> Option<f32> {
        if self.phase == Phase::Toss && player == self.score.server() {
            return Some(self.seconds_to_apex(tuning));
        }
        let meeting = self.meeting(player, tuning)?;
        Some(meeting.seconds - tuning.strokes.get(meeting.stroke(button, tuning)).forward)
    }

    /// Seconds either side of [`Match::release_in`]'s moment within which the timing is perfect.
    pub fn perfect_within(&self, player: usize, button: Button, tuning: &Tuning) -> f32 {
        let (body, table) = (&self.players[player], &tuning.players);
        let stroke = match body.swing.stroke {
            Stroke::Toss => Stroke::serve(button),
            other => self.as_aimed(other, player, tuning),
        };
        let window = self.abilities(player, tuning).window
            * power::window(stroke, body.swing.power, &table.power);
        tuning.strokes.get(stroke).perfect * narrowed(window, body.tiredness(table), table)
    }

    pub(super) fn step_swing(&mut self, index: usize, tuning: &Tuning) {
        let live = self.phase == Phase::Rally;
        let swing = &mut self.players[index].swing;
        match swing.phase {
            SwingPhase::Ready => {}
            SwingPhase::Back if self.phase == Phase::Toss => {}
            SwingPhase::Back if live => self.hold_back(index, tuning),
            SwingPhase::Back => *swing = Swing::default(),
            SwingPhase::Forward => self.drive_forward(index, tuning),
            SwingPhase::Follow => {
                swing.elapsed += TICK;
                if swing.elapsed >= swing.duration {
                    *swing = Swing::default();
                }
            }
        }
        let free = self.players[index].swing.phase != SwingPhase::Back
            && !self.is_committed(index, tuning);
        if self.phase == Phase::Rally && free {
            self.take_back(index, tuning);
        }
    }

    fn take_back(&mut self, index: usize, tuning: &Tuning) {
        let Some((button, pressed)) = self.hands[index].press.take() else {
            return;
        };
        if self.hands[index].intent.hold.is_none()
            && self.seconds_since(pressed) > tuning.strokes.ready.early_press
        {
            return;
        }
        (self.hands[index].button, self.hands[index].kept) = (Some(button), 0.0);
        self.players[index].swing = Swing {
            phase: SwingPhase::Back,
            ..Swing::default()
        };
        self.expect_ball(index, button, tuning);
    }

    fn hold_back(&mut self, index: usize, tuning: &Tuning) {
        let hands = &mut self.hands[index];
        hands.press = None;
        hands.button = hands.intent.hold.or(hands.button);
        let (button, held) = (
            hands.button.unwrap_or(Button::Topspin),
            hands.intent.hold.is_some(),
        );
        self.expect_ball(index, button, tuning);
        let swing = &mut self.players[index].swing;
        swing.elapsed += TICK;
        if held {
            self.hands[index].kept += TICK * f32::from(swing.power == 1.0);
            swing.power = (swing.power + TICK / swing.duration).min(1.0);
        }
        if self.abilities(index, tuning).automatic && self.incoming(index).is_some() {
            let stance = self.hands[index].stance;
            if stance.is_none_or(|stance| stance.is_near(self.tick))
                && self
                    .release_in(index, button, tuning)
                    .is_some_and(|seconds| seconds <= TICK / 2.0)
            {
                self.release(index, button, 0.0, tuning);
            }
        } else if !held {
            self.release(index, button, self.hands[index].intent.release_age, tuning);
        }
    }

    /// Keeps the backswing's guess at stroke, wing and contact up to date.
    fn expect_ball(&mut self, index: usize, button: Button, tuning: &Tuning) {
        let player = &self.players[index];
        let foreseen = self.minds[index]
            .as_ref()
            .map(|mind| mind.meeting(self.tick));
        let meeting = foreseen
            .unwrap_or_else(|| self.likely_meeting(index, tuning))
            .filter(|_| self.incoming(index).is_some());
        let fresh = player.swing.contact_in.is_none();
        let resting = self.comfortable_contact(index, player.swing.wing, tuning);
        let stroke = meeting.map_or(Stroke::groundstroke(button), |meeting| {
            meeting.stroke(button, tuning)
        });
        let charging = self.as_aimed(stroke, index, tuning);
        let swing = &mut self.players[index].swing;
        (swing.stroke, swing.duration) = (stroke, tuning.strokes.get(charging).charge);
        swing.contact = meeting.map_or(resting, |meeting| meeting.ball.position);
        swing.contact_in = meeting.map(|meeting| meeting.seconds);
        if let Some(meeting) = meeting.filter(|meeting| fresh || meeting.across.abs() > CHANGE_WING)
        {
            swing.wing = meeting.wing;
        }
    }

    fn likely_meeting(&self, index: usize, tuning: &Tuning) -> Option<Meeting> {
        let (player, incoming) = (&self.players[index], self.incoming(index)?);
        let stance = self.hands[index].stance;
        match stance.map(|stance| (stance.place, incoming.seconds_to(stance.tick))) {
            // From afar, judge from where the player is going.
            Some((position, seconds)) if seconds > SEARCH => {
                let arrived = Player {
                    position,
                    velocity: Vec3::ZERO,
                    ..player.clone()
                };
                Meeting::find(&arrived, &incoming, seconds, SEARCH / 4.0, tuning)
            }
            _ => self
                .meeting(index, tuning)
                .filter(|meeting| meeting.seconds < SEARCH)
                .or_else(|| Meeting::find(player, &incoming, 2.0 * SEARCH, 2.0 * SEARCH, tuning)),
        }
    }

    fn comfortable_contact(&self, index: usize, wing: Wing, tuning: &Tuning) -> Vec3 {
        let (player, reach) = (&self.players[index], &tuning.players.reach);
        let middle = |limits: &[f32; 4]| (limits[1] + limits[2]) / 2.0 * player.size;
        player.position
            + player.racket_side() * (wing.sign() * middle(&reach.side))
            + player.forward() * reach.ahead
            + Vec3::Y * middle(&reach.height)
    }

    fn release(&mut self, index: usize, button: Button, age: f32, tuning: &Tuning) {
        let player = &self.players[index];
        let (table, abilities) = (&tuning.players, self.abilities(index, tuning));
        let Some(meeting) = self.meeting(index, tuning) else {
            let too_early = self.incoming(index).map(|_| Judgement {
                error: -SEARCH,
                mistiming: -1.0,
                quality: 0.0,
                verdict: Verdict::TooEarly,
                connects: false,
            });
            return self.swing_at_air(
                index,
                (player.swing.stroke, player.swing.wing),
                too_early,
                tuning,
            );
        };
        let stroke = self.as_aimed(meeting.stroke(button, tuning), index, tuning);
        let overhead = stroke == Stroke::Smash;
        let wing = if overhead || meeting.across.abs() > CHANGE_WING {
            meeting.wing
        } else {
            player.swing.wing
        };
        let spec = tuning.strokes.get(stroke);
        let extra_reach = if abilities.helping_hand {
            table.assists.extra_reach
        } else {
            0.0
        };
        let error = spec.forward - age - meeting.seconds;
        let spacing = meeting.spacing(extra_reach, tuning);
        let mut judgement = Judgement::new(
            error,
            spacing,
            abilities.window * power::window(stroke, player.swing.power, &table.power),
            player.tiredness(table),
            spec,
            table,
        );
        if abilities.helping_hand {
            let floor = table.assists.quality_floor * (1.0 - square(player.swing.power));
            judgement.quality = judgement.quality.max(floor);
        }
        if judgement.connects {
            let stiff = stiffness(stroke, self.hands[index].kept, &table.power);
            judgement = judgement.stiffened(stiff, table);
        }
        if !judgement.connects {
            return self.swing_at_air(index, (stroke, wing), Some(judgement), tuning);
        }

        // The racket meets a mistimed ball as far from the best place as the arm allows.
        let leeway = table.reach.leeway / meeting.ball.velocity.length().max(1.0);
        let wanted = self.contact_tick(meeting.seconds + error.clamp(-leeway, leeway), spec);
        let lawful = self.incoming(index).and_then(|incoming| {
            let ticks = incoming.between(self.tick + 1, incoming.tick_in(2.0 * SEARCH));
            ticks
                .min_by_key(|(tick, _)| tick.abs_diff(wanted))
                .map(|(tick, ball)| (tick, ball.position))
        });
        let within_arm = |&(tick, ball): &(u64, Vec3)| {
            let offset = flat(ball - player.coasted((tick - self.tick) as f32 * TICK, &table.run));
            offset.dot(player.forward()) > -zone(ball.y, player.size, tuning).0[2]
        };
        let Some((tick, contact)) = lawful.filter(within_arm) else {
            return self.swing_at_air(
                index,
                (stroke, wing),
                Some(judgement.missed(Verdict::TooLate)),
                tuning,
            );
        };
        let step = flat(contact - player.position).normalize_or_zero()
            * meeting.shortfall(tuning).max(0.0);
        self.swing_forward(
            index,
            (stroke, wing),
            tick,
            contact,
            Some(judgement),
            tuning,
        );
        if let Some(attempt) = &mut self.hands[index].attempt {
            attempt.lunge = step / ((tick - self.tick) as f32 * TICK);
        }
    }

    /// The stick and the power decide between a slice and a drop shot; any other stroke stands.
    pub(super) fn as_aimed(&self, stroke: Stroke, index: usize, tuning: &Tuning) -> Stroke {
        let (player, stick) = (&self.players[index], self.hands[index].intent.stick);
        match stroke {
            Stroke::Slice | Stroke::Drop => {
                slice_or_drop(stick.y * player.end, player.swing.power, tuning)
            }
            other => other,
        }
    }

    pub(super) fn contact_tick(&self, seconds: f32, spec: &StrokeSpec) -> u64 {
        self.tick + ((seconds.max(spec.forward * SHORTEST_FORWARD) / TICK).round() as u64).max(1)
    }

    fn swing_at_air(
        &mut self,
        index: usize,
        (stroke, wing): (Stroke, Wing),
        judgement: Option<Judgement>,
        tuning: &Tuning,
    ) {
        let spec = tuning.strokes.get(stroke);
        let player = &self.players[index];
        let mut contact = self.comfortable_contact(index, wing, tuning)
            + player.coasted(spec.forward, &tuning.players.run)
            - player.position;
        if stroke == Stroke::Smash {
            contact.y = tuning.players.reach.overhead_height[1] * player.size;
        }
        self.swing_forward(
            index,
            (stroke, wing),
            self.contact_tick(spec.forward, spec),
            contact,
            judgement,
            tuning,
        );
    }

    pub(super) fn swing_forward(
        &mut self,
        index: usize,
        (stroke, wing): (Stroke, Wing),
        tick: u64,
        contact: Vec3,
        judgement: Option<Judgement>,
        tuning: &Tuning,
    ) {
        let button = self.hands[index].button.take().unwrap_or(Button::Topspin);
        self.hands[index].attempt = Some(Attempt {
            tick,
            button,
            judgement,
            lunge: Vec3::ZERO,
        });
        let effort = self.abilities(index, tuning).effort;
        let player = &mut self.players[index];
        let (power, stamina) = (player.swing.power, &tuning.players.stamina);
        let duration = (tick - self.tick) as f32 * TICK;
        let connects = judgement.is_some_and(|judgement| judgement.connects);
        player.swing = Swing {
            phase: SwingPhase::Forward,
            stroke,
            wing,
            elapsed: 0.0,
            duration,
            power,
            contact,
            contact_in: connects.then_some(duration),
            connects,
        };
        let cost = stamina.swing_cost + stamina.power_cost * square(power);
        player.spend(effort * cost, stamina);
    }

    fn drive_forward(&mut self, index: usize, tuning: &Tuning) {
        let may_meet_ball = self.may_meet_ball(index);
        // A swing is timed by a forecast that has no net in it, so the ball may have stopped short.
        let over_the_net = self.ball.position.z * self.players[index].end < 0.0
            && self.umpire.shot().is_some_and(|shot| !shot.bounced);
        let swing = &mut self.players[index].swing;
        let ticks_left = self.hands[index]
            .attempt
            .map_or(0, |attempt| attempt.tick.saturating_sub(self.tick));
        let left = ticks_left as f32 * TICK;
        swing.elapsed = swing.duration - left;
        swing.contact_in = swing.contact_in.map(|_| left);
        if ticks_left > 0 {
            return;
        }
        let on_course = swing.contact.distance(self.ball.position) < RACKET_RADIUS;
        let in_turn = may_meet_ball
            && if swing.stroke.is_serve() {
                self.phase == Phase::Toss
            } else {
                self.umpire.is_turn_of(index)
            };
        swing.connects &= on_course && in_turn && !over_the_net;
        let connects = swing.connects;
        (swing.phase, swing.elapsed, swing.contact_in) = (SwingPhase::Follow, 0.0, None);
        swing.duration = tuning.strokes.get(swing.stroke).follow;

        let Some(Attempt {
            button,
            judgement: Some(judgement),
            ..
        }) = self.hands[index].attempt.take()
        else {
            return;
        };
        if connects {
            self.hit(index, button, judgement, tuning);
        } else if in_turn {
            let verdict = if judgement.connects {
                Verdict::OutOfReach
            } else {
                judgement.verdict
            };
            self.miss(index, verdict, judgement.error);
        }
    }

    pub(super) fn miss(&mut self, player: usize, verdict: Verdict, timing: f32) {
        self.misses.push((player, verdict, timing));
        self.events.push(Event::Miss {
            player,
            verdict,
            timing,
        });
        self.tell_umpire(Heard::Miss { player });
    }

    fn hit(&mut self, index: usize, button: Button, judgement: Judgement, tuning: &Tuning) {
        let player = &self.players[index];
        let stroke = self.as_aimed(player.swing.stroke, index, tuning);
        let strike = self.strike(index, self.ball, stroke, judgement, tuning);
        let mut dice = self.dice.clone();
        let struck = strike.play(&self.air(tuning), tuning, &mut dice);
        let allowance = strike.allowance(tuning);
        let judgement = judgement.blamed(allowance.verdict(strike.power, &tuning.players.power));
        let hit = Hit {
            tick: self.tick,
            player: index,
            feet: player.position,
            button,
            stroke,
            wing: player.swing.wing,
            power: strike.power,
            target: struck.target,
            timing: judgement.error,
            verdict: judgement.verdict,
            quality: judgement.quality,
            stamina: player.stamina,
            racket_speed: struck.racket_speed,
            offset: struck.offset,
            incoming: self.ball,
            launch: struck.launch,
            landing: None,
            opponent: (!self.setup.doubles()).then(|| self.players[1 - index].position),
        };
        self.dice = dice;
        self.launch(hit, tuning);
    }

    pub(super) fn launch(&mut self, hit: Hit, tuning: &Tuning) {
        self.ball = hit.launch;
        self.trail.add_floats(&hit.launch.velocity.to_array());
        if self.phase == Phase::Toss {
            self.enter(Phase::Rally);
        }
        let heard = Heard::Hit {
            player: hit.player,
            feet: hit.feet,
            ball: hit.launch.position,
        };
        self.hits.push(hit.clone());
        self.events.push(Event::Hit(hit));
        self.tell_umpire(heard);
        self.foresee(tuning);
    }
}
