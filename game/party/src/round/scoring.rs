//! What each ball is worth, and what follows it.

use glam::Vec3;
use sweetspot_sim::court::SERVICE_LINE;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Event, Match};

use super::{Round, Stage};
use crate::{Kind, News};

impl Round {
    pub(super) fn judge(&mut self, event: &Event, game: &Match) {
        match *event {
            Event::Hit(ref hit) => {
                // A shot that is volleyed never lands.
                if let Some(seat) = self.striker.replace(hit.player) {
                    self.went_in(seat, hit.launch.position, false, game);
                }
                if self.rules.kind == Kind::Rally && self.cast.person_in(hit.player).is_some() {
                    self.aim_partner(game);
                }
            }
            Event::Bounce {
                mark,
                margin: Some(margin),
                ..
            } => {
                let is_in = |seat: &mut usize| {
                    margin >= 0.0 && mark.centre.z * game.players()[*seat].end < 0.0
                };
                if let Some(seat) = self.striker.take_if(is_in) {
                    self.went_in(seat, mark.centre, true, game);
                }
            }
            Event::Call(ruling) => self.end_ball(ruling.winner, game),
            _ => {}
        }
    }

    fn went_in(&mut self, seat: usize, place: Vec3, has_landed: bool, game: &Match) {
        if let Some(score) = self.score_of(seat) {
            let end = -game.players()[seat].end;
            let rings = self.rings_at(end).into_iter();
            let hit = rings.filter(|placed| has_landed && placed.target.holds(place));
            let ring =
                (hit.map(|placed| placed.ring)).max_by_key(|it| self.rules.rings[*it].points);
            let points = ring.map_or(self.rules.ball_points, |it| self.rules.rings[it].points);
            self.award(score, points, place, ring);
            if let Some(ring) = ring {
                let now = self.seconds();
                self.rings[usize::from(end > 0.0)].hit(&self.rules, ring, now);
            }
            let counts = match self.rules.kind {
                Kind::Targets => ring.is_some() || self.rules.rings.is_empty(),
                Kind::Rally => true,
                Kind::King => false,
            };
            if counts {
                self.lengthen_streak(score);
            }
        }
        match self.rules.kind {
            Kind::Targets => self.pass_turn(),
            Kind::Rally if self.is_time_up() => self.finish(),
            _ => {}
        }
    }

    /// The umpire has given the ball to the team `winner`.
    fn end_ball(&mut self, winner: Option<usize>, game: &Match) {
        // Whoever's shot did not go in is at fault, and otherwise whoever did not get to the ball.
        let seats = [self.striker.take(), Some(self.taker)]
            .into_iter()
            .flatten();
        let mut at_fault = seats.filter(|seat| winner.is_some_and(|team| team != team_of(*seat)));
        let has_been_hit = game.history().last().is_some_and(|it| !it.hits.is_empty());
        let loser = winner.filter(|_| has_been_hit).map(|team| 1 - team);
        let Some(seat) = at_fault.next().or(loser) else {
            // The wind has taken the feed out.
            return match self.is_time_up() {
                true => self.finish(),
                false => self.enter(Stage::Ready, self.pace.between_turns),
            };
        };
        let place = game.ball().position.with_y(0.0);
        match self.score_of(seat) {
            Some(score) => {
                self.scores[score].streak = 0;
                self.scores[score].misses += 1;
                self.tell(News::Missed { score, place });
            }
            None if self.rules.kind == Kind::Rally => self.tell(News::Excused),
            None => {}
        }
        match self.rules.kind {
            Kind::Targets => self.pass_turn(),
            Kind::Rally if self.is_time_up() || self.players_left() == 0 => self.finish(),
            Kind::Rally => {
                self.turn = (self.turn + 1) % self.people();
                self.enter(Stage::Ready, self.pace.after_rally);
            }
            Kind::King => self.crown(1 - seat, game),
        }
    }

    fn players_left(&self) -> usize {
        (self.scores.iter())
            .filter(|score| !score.is_out(&self.rules))
            .count()
    }

    /// When the clock runs out, those who have had a ball fewer still get theirs.
    fn pass_turn(&mut self) {
        let (last, people) = (self.turn, self.people());
        let mut order = (1..=people).map(|step| (last + step) % people);
        match order.find(|seat| !self.scores[*seat].is_out(&self.rules)) {
            Some(next) if next > last || !self.is_time_up() => {
                if next <= last {
                    self.look_for_finale();
                }
                self.turn = next;
                self.enter(Stage::Ready, self.pace.between_turns);
            }
            _ => self.finish(),
        }
    }

    fn crown(&mut self, seat: usize, game: &Match) {
        let is_new = self.king.replace(seat) != Some(seat);
        self.tell(News::Crowned { seat, is_new });
        if let Some(score) = self.score_of(seat) {
            let mid_court = Vec3::Z * game.players()[seat].end * SERVICE_LINE / 2.0;
            self.award(score, self.rules.win_points, mid_court, None);
            self.lengthen_streak(score);
        }
        match self.is_time_up() || self.players_left() < self.people().min(2) {
            true => self.finish(),
            false => self.enter(Stage::Decided, self.pace.after_rally),
        }
    }

    fn award(&mut self, score: usize, points: u32, place: Vec3, ring: Option<usize>) {
        let (own, rules) = (&mut self.scores[score], &self.rules);
        let points = points * own.multiplier(rules) * if self.is_finale { 2 } else { 1 };
        let before = own.medal(rules);
        own.points = own.points.saturating_add(points);
        let medal = own.medal(rules).filter(|medal| Some(*medal) != before);
        if points > 0 {
            self.tell(News::Scored {
                score,
                points,
                place,
                ring,
            });
        }
        if let Some(medal) = medal {
            self.tell(News::Medal { score, medal });
        }
    }

    fn lengthen_streak(&mut self, score: usize) {
        let own = &mut self.scores[score];
        let before = own.multiplier(&self.rules);
        own.streak += 1;
        own.best_streak = own.best_streak.max(own.streak);
        let multiplier = own.multiplier(&self.rules);
        if multiplier > before {
            self.tell(News::Multiplier { score, multiplier });
        }
    }

    fn finish(&mut self) {
        self.enter(Stage::Over, 0.0);
        self.tell(News::Over);
    }
}
