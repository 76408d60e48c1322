//! Tells the screens what a referee has seen, each as often as it needs.

use std::time::Duration;

use sweetspot_sim::Tuning;
use sweetspot_sim::remote::Objection;

use super::Note;
use super::members::Members;
use super::referee::Referee;
use super::schedule::team_name;
use crate::client::pose_gap;
use crate::message::{BEAT, ToClient, beat};
use crate::transport::Delivery;

const CHECK_EVERY: Duration = Duration::from_millis(250);

pub(super) struct Court {
    pub referee: Referee,
    /// When the match ended.
    pub over: Option<Duration>,
    /// For each seat, when its screen was last sent a frame, and the tick in it.
    framed: [(Duration, u64); 4],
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
            beat: 0,
            checked: Duration::ZERO,
            paused: None,
        }
    }

    pub fn send_snapshot(&mut self, screen: u16, members: &mut Members) {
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
        self.pass_on_deeds(members);
        self.send_frames(now, news, members, tuning);
        let (bout, paused) = (self.referee.bout, self.referee.awaited(now));
        if std::mem::replace(&mut self.paused, paused) != paused {
            members.tell_ready(&ToClient::Pause(bout, paused));
        }
        let game = &self.referee.game;
        if let (Some(winner), None) = (game.score().winner(), self.over) {
            self.over = Some(now);
            notes.push(Note::Finished {
                court: bout.court.into(),
                winners: team_name(game.setup(), winner),
                score: game.score().summary(winner),
            });
        }
        self.answer_objections(now, members, notes);
    }

    fn pass_on_deeds(&mut self, members: &mut Members) {
        let referee = &mut self.referee;
        let (bout, machines, screens) = (referee.bout, referee.seated.machines(), members.ready());
        for deed in referee.deeds.drain(..) {
            let author = deed.act.player().map(|seat| machines[seat]);
            let awaited = deed.act.moves_ball();
            let message = ToClient::Deed(bout, deed);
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

    /// With `news`, every screen gets a frame now.
    fn send_frames(&mut self, now: Duration, news: bool, members: &mut Members, tuning: &Tuning) {
        let referee = &self.referee;
        let (bout, machines, tick) = (referee.bout, referee.seated.machines(), referee.game.tick());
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
                members.send(screen, Delivery::State, &ToClient::Frame(bout, frame));
            }
        }
    }

    fn answer_objections(&mut self, now: Duration, members: &mut Members, notes: &mut Vec<Note>) {
        let (bout, machines) = (self.referee.bout, self.referee.seated.machines());
        for (seat, objection) in std::mem::take(&mut self.referee.objections) {
            let member = members.all.get_mut(&machines[seat]);
            if !member.is_some_and(|member| member.mentions.spend(now)) {
                continue;
            }
            notes.push(Note::Refused {
                court: bout.court.into(),
                name: self.referee.game.setup().seats[seat].name.clone(),
                objection,
            });
            if objection != Objection::DeadBall {
                self.correct(now, machines[seat], members);
            }
        }
    }
}
