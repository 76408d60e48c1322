//! The ball's tick: its flight, its contacts, and what the umpire hears of them.

use glam::Vec3;

use super::{Event, Match, Phase};
use crate::arena::{Contact, Touched, deflected};
use crate::court::Mark;
use crate::forecast::Forecast;
use crate::math::flat;
use crate::meeting::Incoming;
use crate::score::team_of;
use crate::umpire::Heard;
use crate::{Ball, SwingPhase, Tuning};

/// A slower contact is a ball settling, and makes no event.
const FAINTEST_CONTACT: f32 = 0.5;

impl Match {
    /// Starts a rally with `ball` as if `hitter` had hit it, as a ball machine does.
    pub fn feed(&mut self, ball: Ball, hitter: usize, tuning: &Tuning) {
        if self.phase == Phase::MatchOver || !ball.is_finite() {
            return;
        }
        self.ball = ball;
        self.ball_held = false;
        self.last_ruling = None;
        self.hits.clear();
        for (index, player) in self.players.iter_mut().enumerate() {
            player.end = self.score.end_of(team_of(index));
        }
        self.umpire = crate::umpire::Umpire::new(&self.score, self.setup.doubles());
        self.umpire.feed(hitter % self.players.len());
        self.enter(Phase::Rally);
        self.foresee(tuning);
    }

    pub(super) fn move_ball(&mut self, tuning: &Tuning) {
        let at_rest =
            self.ball.velocity == Vec3::ZERO && self.ball.position.y < tuning.ball.diameter;
        if self.ball_held || (at_rest && !self.phase.is_live()) {
            return;
        }
        let from = self.ball.position;
        let mut contacts = Vec::new();
        let foreseen = self.forecast.flown_on(&self.ball, self.tick);
        let radius = tuning.ball.radius();
        match foreseen.filter(|next| self.arena.is_clear(from, next.position, radius)) {
            Some(next) => self.ball = *next,
            None => {
                let (air, surface) = (self.air(tuning), self.surface(tuning));
                let report = |contact| contacts.push(contact);
                self.arena
                    .advance(&mut self.ball, &air, surface, tuning, report);
            }
        }
        for contact in &contacts {
            self.report(contact, tuning);
        }
        if self.phase != Phase::Rally {
            return;
        }
        if contacts
            .iter()
            .any(|contact| contact.touched != Touched::Ground)
        {
            self.foresee(tuning);
        }
        self.strike_bodies(from, tuning);
        let last_hit = self
            .hits
            .last()
            .map_or(0, |hit| hit.tick)
            .max(self.phase_start);
        let pauses = &tuning.formats.pauses;
        if self.seconds_since(last_hit) > pauses.longest_shot
            || self.hits.len() > pauses.most_hits as usize
        {
            self.tell_umpire(Heard::Lodged);
        }
    }

    fn report(&mut self, contact: &Contact, tuning: &Tuning) {
        let (event, heard) = match contact.touched {
            Touched::Ground | Touched::Rolling => {
                let mark = Mark::of(&contact.before, &tuning.ball.mark);
                let first = self.umpire.shot().is_some_and(|shot| !shot.bounced);
                let margin = self
                    .umpire
                    .target_area()
                    .filter(|_| first)
                    .map(|area| area.margin_of(&mark));
                if let Some(hit) = self.hits.last_mut().filter(|_| first) {
                    hit.landing = Some(mark.centre);
                }
                (
                    Event::Bounce {
                        contact: *contact,
                        mark,
                        margin,
                    },
                    Heard::Bounce(mark),
                )
            }
            Touched::Mesh | Touched::Tape => (Event::Net(*contact), Heard::Net),
            Touched::Post => (Event::Net(*contact), Heard::Post),
            Touched::Fixture => (Event::Obstacle(*contact), Heard::Fixture),
        };
        if contact.before.velocity.dot(contact.normal).abs() > FAINTEST_CONTACT {
            self.events.push(event);
        }
        self.tell_umpire(heard);
    }

    /// Only the team whose turn it is can be struck: the hitter's partner ducks.
    fn strike_bodies(&mut self, from: Vec3, tuning: &Tuning) {
        let Some(shot) = self.umpire.shot() else {
            return;
        };
        let body = &tuning.players.body;
        let path = self.ball.position - from;
        let struck = self.players.iter().enumerate().find_map(|(index, player)| {
            if (player.position.z - from.z).abs() > path.z.abs() + body.radius {
                return None;
            }
            let about_to_hit = player.swing.phase == SwingPhase::Forward && player.swing.connects;
            let is_spared = about_to_hit || self.sitting_out[index] || !self.may_meet_ball(index);
            if team_of(index) == team_of(shot.hitter) || is_spared {
                return None;
            }
            let share = flat(player.position - from).dot(flat(path))
                / flat(path).length_squared().max(1e-9);
            let nearest = from + path * share.clamp(0.0, 1.0);
            let low_enough = nearest.y < body.height * player.size;
            (flat(nearest - player.position).length() < body.radius && low_enough).then_some(index)
        });
        let Some(player) = struck else { return };
        let normal = flat(from - self.players[player].position).normalize_or(Vec3::Z);
        let (before, solid) = (self.ball, &tuning.ball.obstacles);
        self.ball = deflected(&before, normal, solid.rebound, solid.slide);
        self.events.push(Event::Obstacle(Contact {
            touched: Touched::Fixture,
            normal,
            before,
            after: self.ball,
        }));
        self.tell_umpire(Heard::Touch { player });
    }

    /// Makes a new forecast, after anything that changed the ball's course.
    pub(super) fn foresee(&mut self, tuning: &Tuning) {
        let bounced = self.umpire.shot().is_some_and(|shot| shot.bounced);
        let (air, surface) = (self.air(tuning), self.surface(tuning));
        self.forecast = Forecast::new(
            self.ball,
            self.tick,
            bounced,
            self.setup.doubles(),
            &air,
            surface,
            tuning,
        );
        for hands in &mut self.hands {
            (hands.stance, hands.carried) = (None, 0.0);
        }
        self.choose_taker(tuning);
    }

    /// The coming ball, if it is `player`'s turn and the ball will land at their end.
    pub(crate) fn incoming(&self, player: usize) -> Option<Incoming<'_>> {
        let end = self.players[player].end;
        let comes_over = self
            .forecast
            .landing
            .is_none_or(|mark| mark.centre.z * end > 0.0);
        let shot = self.umpire.shot().filter(|_| {
            comes_over && !self.sitting_out[player] && self.umpire.is_turn_of(player)
        })?;
        Some(Incoming {
            forecast: &self.forecast,
            now: self.tick,
            end,
            must_bounce: shot.is_serve,
        })
    }
}
