//! Between a session and the scene: this screen's input goes in, and the host's matches come out.

use std::collections::VecDeque;
use std::sync::Arc;

use sweetspot_net::{Autoplay, Client, Replica, Screen};
use sweetspot_sim::{Event, Intent, Match, Tuning};

use super::outfits::Outfits;
use crate::court::{Entrant, Play, Source};
use crate::language::say;
use crate::runtime::Runtime;
use crate::settings::Outfit;

/// Input that no tick has asked for within this many seconds is dropped.
const STALE: f64 = 0.3;

/// One person's intents, dealt at 120 a second, for a match that ticks at a pace of its own.
#[derive(Default)]
pub(super) struct Backlog {
    /// Each with the real time of its tick.
    waiting: VecDeque<(f64, Intent)>,
    last: Intent,
}

impl Backlog {
    fn add(&mut self, time: f64, intent: Intent) {
        while self
            .waiting
            .front()
            .is_some_and(|(dealt, _)| *dealt < time - STALE)
        {
            self.waiting.pop_front();
        }
        self.waiting.push_back((time, intent));
    }

    /// The intent for a tick at `time`. No press is skipped, and a release keeps its true moment.
    fn take(&mut self, time: f64) -> Intent {
        self.last.release_age = 0.0;
        while let Some(&(dealt, intent)) = self
            .waiting
            .front()
            .filter(|(dealt, _)| *dealt <= time + 1e-6)
        {
            self.waiting.pop_front();
            if std::mem::replace(&mut self.last, intent).hold != intent.hold {
                self.last.release_age += (time - dealt) as f32;
                break;
            }
        }
        self.last
    }
}

pub(super) struct Bridge<'a> {
    pub runtime: &'a mut Runtime,
    pub backlogs: &'a mut [Backlog; 4],
    pub autoplay: Option<&'a mut Autoplay>,
    /// The scene's court that the host's first is shown on.
    pub first_court: usize,
    /// Unfinished matches of this screen's people that the connection has lost. One goes on, with
    /// its journal, if the host sends it again.
    pub interrupted: &'a mut Vec<Play>,
    /// Keeps this screen's tables while the host's are in force.
    pub own_tuning: &'a mut Option<Arc<Tuning>>,
}

impl Bridge<'_> {
    /// Before the session's update. The players stand still unless they are `hands_on`.
    pub fn begin_frame(&mut self, hands_on: bool) {
        let Runtime { clock, input, .. } = &mut *self.runtime;
        for (person, backlog) in self.backlogs.iter_mut().enumerate() {
            for tick in 0..clock.ticks {
                let intent = if hands_on {
                    input.intent(person, tick)
                } else {
                    Intent::default()
                };
                backlog.add(clock.real_time_of_tick(tick), intent);
            }
        }
    }

    /// After the session's update.
    pub fn end_frame(&mut self, client: &Client, outfits: &Outfits) {
        for court in 0..self.runtime.courts.len() {
            let replica = court
                .checked_sub(self.first_court)
                .and_then(|hosts| client.court(hosts));
            let (Some(replica), Some(play)) = (replica, &mut self.runtime.courts[court].play)
            else {
                self.set_aside(court);
                continue;
            };
            play.game.clone_from(replica.game());
            play.source = source_of(replica);
            for (entrant, who) in play.entrants.iter_mut().zip(replica.seated().0) {
                let worn = who.and_then(|who| outfits.get(&who).copied());
                entrant.outfit = worn.unwrap_or(entrant.outfit);
            }
            Entrant::tell_apart(&mut play.entrants);
        }
    }

    fn set_aside(&mut self, court: usize) {
        if let Some(play) = self.runtime.clear_court(court)
            && !play.is_over()
            && play.people().next().is_some()
        {
            self.interrupted
                .retain(|older| !older.people().any(|person| play.seat_of(person).is_some()));
            self.interrupted.push(play);
        }
    }

    fn play(&mut self, court: usize) -> Option<&mut Play> {
        self.runtime
            .courts
            .get_mut(self.first_court + court)?
            .play
            .as_mut()
    }
}

fn source_of(replica: &Replica) -> Source {
    Source::Remote {
        alpha: replica.alpha(),
        has_whole_history: replica.has_whole_history(),
    }
}

fn play_of(replica: &Replica) -> Play {
    let (game, seated) = (replica.game(), replica.seated().0);
    let entrants = game
        .setup()
        .seats
        .iter()
        .enumerate()
        .map(|(seat, taken)| Entrant {
            seat: taken.clone(),
            outfit: Outfit::of_seat(taken, seat, game.setup().seed),
            person: seated[seat]
                .filter(|_| game.is_here(seat))
                .map(|who| usize::from(who.index) % 4),
        });
    Play::new(game.clone(), entrants.collect(), source_of(replica))
}

impl Screen for Bridge<'_> {
    fn intents(&mut self, court: usize, replica: &Replica, age: f32) -> [Intent; 4] {
        if let Some(autoplay) = &mut self.autoplay {
            return autoplay.intents(court, replica, age);
        }
        let mut intents = [Intent::default(); 4];
        let runtime = &mut *self.runtime;
        let Some((state, play)) = runtime
            .courts
            .get(self.first_court + court)
            .and_then(|c| Some((c, c.play.as_ref()?)))
        else {
            return intents;
        };
        for (seat, (intent, entrant)) in intents.iter_mut().zip(&play.entrants).enumerate() {
            if let Some(person) = entrant.person {
                let pressed =
                    self.backlogs[person].take(runtime.clock.real_seconds - f64::from(age));
                *intent =
                    (runtime.input).aimed(person, pressed, replica.game(), seat, &runtime.tuning);
                intent.stick =
                    runtime
                        .views
                        .stick_on_court(person, intent.stick, state.placement.inverse());
            }
        }
        intents
    }

    fn before_tick(&mut self, court: usize, game: &Match) {
        if let Some(play) = self.play(court) {
            play.before_remote_tick(game);
        }
    }

    fn events(&mut self, court: usize, game: &Match, events: &[Event]) {
        self.runtime
            .hear_remote(self.first_court + court, game, events);
        // The host may free the court before this frame ends, and the results need the final score.
        if let Some(play) = self.play(court).filter(|_| game.score().winner().is_some()) {
            play.game.clone_from(game);
        }
    }

    fn take_tables(&mut self, tuning: &Tuning) {
        (self.autoplay.iter_mut()).for_each(|autoplay| autoplay.take_tables(tuning));
        let own = std::mem::replace(&mut self.runtime.tuning, Arc::new(tuning.clone()));
        self.own_tuning.get_or_insert(own);
        self.runtime.announce(|| say!("online-hosts-tables"));
        self.runtime.string_rackets_now();
    }

    fn begin(&mut self, hosts: usize, replica: &Replica) {
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.begin(hosts, replica);
        }
        let (court, game) = (self.first_court + hosts, replica.game());
        // Each of a host's matches has a seed of its own.
        let is_same = |play: &Play| play.game.setup().seed == game.setup().seed;
        if court >= self.runtime.courts.len() {
            (self.runtime).announce(|| say!("online-no-such-court", court = hosts + 1));
        } else if let Some(play) = self.play(hosts).filter(|play| is_same(play)) {
            play.jump_to(game);
        } else if let Some(at) = self.interrupted.iter().position(is_same) {
            self.runtime
                .put_on_court(court, self.interrupted.remove(at))
                .jump_to(game);
        } else {
            self.runtime.put_on_court(court, play_of(replica));
        }
    }
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::Button;

    use super::*;

    #[test]
    fn a_slow_match_loses_no_tap_and_keeps_the_moment_of_a_release() {
        let mut backlog = Backlog::default();
        let hold = [None, Some(Button::Flat), None, None];
        for (tick, hold) in hold.into_iter().enumerate() {
            let release_age = if tick == 2 { 0.004 } else { 0.0 };
            backlog.add(
                tick as f64 * 0.01,
                Intent {
                    hold,
                    release_age,
                    ..Intent::default()
                },
            );
        }
        assert_eq!(backlog.take(0.03).hold, Some(Button::Flat));
        let released = backlog.take(0.045);
        assert!(released.hold.is_none() && (released.release_age - 0.029).abs() < 1e-6);
        assert_eq!(backlog.take(0.06), Intent::default());
    }
}
