//! Tells the screens what a referee has seen, each as often as it needs.

use std::time::Duration;

use sweetspot_sim::remote::Objection;
use sweetspot_sim::{Phase, Tuning};

use super::Note;
use super::members::Members;
use super::referee::Referee;
use super::schedule::team_name;
use crate::client::pose_gap;
use crate::message::{BEAT, ToClient, beat};
use crate::transport::Delivery;
use crate::{Absence, Happening};

const CHECK_EVERY: Duration = Duration::from_millis(250);

/// A screen that has come back catches up on so many points in each beat.
const POINTS_PER_BEAT: usize = 4;

pub(super) struct Court {
    pub referee: Referee,
    /// When the match ended.
    pub over: Option<Duration>,
    /// For each seat, when its screen was last sent a frame, and the tick in it.
    framed: [(Duration, u64); 4],
    /// For each seat, how many points its screen has the record of.
    points_told: [usize; 4],
    beat: u128,
    checked: Duration,
    paused: Option<(u16, u8)>,
}

impl Court {
    pub fn new(referee: Referee) -> Self {
        Self {
            referee,
            over: None,
            framed: Default::default(),
            points_told: [0; 4],
            beat: 0,
            checked: Duration::ZERO,
            paused: None,
        }
    }

    /// Tells the match from its start to a screen that has just loaded.
    pub fn introduce(&mut self, screen: u16, members: &mut Members) {
        for (told, machine) in self
            .points_told
            .iter_mut()
            .zip(self.referee.seated.machines())
        {
            if machine == screen {
                *told = 0;
            }
        }
        self.send_snapshot(screen, members);
    }

    fn send_snapshot(&mut self, screen: u16, members: &mut Members) {
        self.referee.restart(screen);
        let snapshot = Box::new(self.referee.snapshot());
        members.send(screen, Delivery::Reliable, &ToClient::Match(snapshot));
    }

    /// A snapshot that a screen has asked for or earned, unless it has had too many.
    pub fn correct(&mut self, now: Duration, screen: u16, members: &mut Members) {
        if members
            .all
            .get_mut(&screen)
            .is_some_and(|m| m.snapshots.spend(now))
        {
            self.send_snapshot(screen, members);
        }
    }

    pub fn broadcast(
        &mut self,
        now: Duration,
        members: &mut Members,
        notes: &mut Vec<Note>,
        tuning: &Tuning,
    ) {
        let news = std::mem::take(&mut self.referee.stirred) | !self.referee.deeds.is_empty();
        self.tell_of_absences(now, members, notes);
        self.pass_on_deeds(members);
        self.send_points(now, members);
        self.send_frames(now, news, members, tuning);
        let (id, paused) = (self.referee.id, self.referee.awaited(now));
        if std::mem::replace(&mut self.paused, paused) != paused {
            members.tell_ready(&ToClient::Pause(id, paused));
        }
        let game = &self.referee.game;
        if let (Some(winner), None) = (game.score().winner(), self.over) {
            self.over = Some(now);
            notes.push(Note::Finished {
                court: id.court.into(),
                winners: team_name(game.setup(), winner),
                score: match game.score().is_forfeited() {
                    true => format!("{} by forfeit", game.score().summary(winner)),
                    false => game.score().summary(winner),
                },
            });
        }
        self.answer_objections(now, members, notes);
    }

    /// It goes ahead of a forfeit's deed, so that each screen's log has the reason.
    fn tell_of_absences(&mut self, now: Duration, members: &mut Members, notes: &mut Vec<Note>) {
        let referee = &mut self.referee;
        let (court, machines) = (referee.id.court, referee.seated.machines());
        let mut laggards = Vec::from_iter(referee.laggards.drain(..).map(|seat| machines[seat]));
        laggards.dedup();
        for screen in laggards {
            if let Some(member) = members.all.get_mut(&screen)
                && member.mentions.spend(now)
            {
                let (court, names) = (court.into(), member.names());
                notes.push(Note::Lagging { court, names });
                members.tell_of(screen, Happening::Lagging);
            }
        }
        if let Some((seat, why)) = referee.forfeited.take() {
            // Whoever walks out is no member any more.
            let seats = referee.game.setup().seats.iter().enumerate();
            let is_absent = |other: usize| match why {
                Absence::Left if members.all.contains_key(&machines[seat]) => other == seat,
                _ => machines[other] == machines[seat],
            };
            let absent = seats.filter(|(other, _)| is_absent(*other));
            let names = Vec::from_iter(absent.map(|(_, seat)| seat.name.clone()));
            notes.push(Note::Forfeited {
                court: court.into(),
                names: names.join(" and "),
                why,
            });
            members.spread(machines[seat], names, Happening::Forfeited(court, why));
        }
    }

    fn pass_on_deeds(&mut self, members: &mut Members) {
        let referee = &mut self.referee;
        let (id, machines, screens) = (referee.id, referee.seated.machines(), members.ready());
        for deed in referee.deeds.drain(..) {
            let author = deed.act.player().map(|seat| machines[seat]);
            let awaited = deed.act.moves_ball();
            let message = ToClient::Deed(id, deed);
            for &screen in screens.iter().filter(|screen| Some(**screen) != author) {
                let urgent = awaited && machines.contains(&screen);
                let delivery = if urgent {
                    Delivery::Urgent
                } else {
                    Delivery::Reliable
                };
                members.send(screen, delivery, &message);
            }
        }
    }

    /// Records wait while the ball is in play, so that they hold up no deed.
    fn send_points(&mut self, now: Duration, members: &mut Members) {
        let (referee, history) = (&self.referee, self.referee.game.history());
        let most = match referee.game.phase() {
            Phase::MatchOver => usize::MAX,
            Phase::Toss | Phase::Rally => return,
            _ if self.beat == beat(now) => return,
            _ => POINTS_PER_BEAT,
        };
        for screen in members.ready() {
            let Some(seat) = referee
                .seated
                .machines()
                .iter()
                .position(|machine| *machine == screen)
            else {
                continue;
            };
            let untold = history.iter().enumerate().skip(self.points_told[seat]);
            for (number, record) in untold.take(most) {
                let message = ToClient::Point(referee.id, number as u32, record.clone());
                members.send(screen, Delivery::Reliable, &message);
                self.points_told[seat] = number + 1;
            }
        }
    }

    /// With `news`, every screen gets a frame now.
    fn send_frames(&mut self, now: Duration, news: bool, members: &mut Members, tuning: &Tuning) {
        let referee = &self.referee;
        let (id, machines, tick) = (referee.id, referee.seated.machines(), referee.game.tick());
        let on_beat = std::mem::replace(&mut self.beat, beat(now)) != self.beat;
        let checked = on_beat && now >= self.checked + CHECK_EVERY;
        if checked {
            self.checked = now - BEAT / 2;
        }
        let leading = referee.game.leader().map(|seat| machines[seat]);
        let tense = referee.is_tense(tuning);
        for screen in members.ready() {
            let due = match machines.iter().position(|machine| *machine == screen) {
                Some(seat) => {
                    let (sent, sent_tick) = self.framed[seat];
                    let waiting = tense && leading != Some(screen) && tick > sent_tick;
                    let due = news || checked || now >= sent + pose_gap(&referee.game, waiting);
                    if due {
                        self.framed[seat] = (now, tick);
                    }
                    due
                }
                None => news || on_beat,
            };
            if due {
                let frame = referee.frame(Some(screen), checked);
                members.send(screen, Delivery::State, &ToClient::Frame(id, frame));
            }
        }
    }

    fn answer_objections(&mut self, now: Duration, members: &mut Members, notes: &mut Vec<Note>) {
        let (id, machines) = (self.referee.id, self.referee.seated.machines());
        for (seat, objection) in std::mem::take(&mut self.referee.objections) {
            let member = members.all.get_mut(&machines[seat]);
            if !member.is_some_and(|member| member.mentions.spend(now)) {
                continue;
            }
            notes.push(Note::Refused {
                court: id.court.into(),
                name: self.referee.game.setup().seats[seat].name.clone(),
                objection,
            });
            if objection != Objection::DeadBall {
                self.correct(now, machines[seat], members);
            }
        }
    }
}
