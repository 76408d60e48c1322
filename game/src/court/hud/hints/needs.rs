//! Watches a person play: what they show that they can do, and what they need to be told.

use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Button, Event, Hit, Stroke, Verdict};

use super::Pressing;
use crate::settings::{Learning, Skill};

/// A swing this many seconds off is early or late, and this many of the last few make a habit.
const MISTIMED: f32 = 0.07;
const HABIT: usize = 3;
const RECENT_SWINGS: usize = 5;
/// A shot that is meant to land this many metres from the centre line was aimed.
const AIMED: f32 = 1.5;
/// Shots in a rally with no aimed one, no power shot, or no other button, before it is remarked on.
const UNAIMED: u32 = 10;
const UNPOWERED: u32 = 25;
const UNVARIED: u32 = 16;
/// Faults that serves in have not made up for, and points lost to volleys.
const FAULTS: u32 = 3;
const PASSED_BY: u32 = 2;
/// Points from one tip to the next.
const REST: u32 = 3;
/// Someone who has been told a thing this often knows it, whatever they do.
const TELLINGS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    Late,
    Early,
    Faults,
    Lob,
    Aim,
    Shots,
    Power,
}

impl Tip {
    fn skill(self) -> Skill {
        match self {
            Tip::Late | Tip::Early => Skill::Timing,
            Tip::Faults => Skill::Faults,
            Tip::Lob => Skill::Lob,
            Tip::Aim => Skill::Aim,
            Tip::Shots => Skill::Shots,
            Tip::Power => Skill::Power,
        }
    }
}

/// Of one seat in one match.
#[derive(Clone, Debug, Default)]
pub(crate) struct Needs {
    /// It is shown from the end of a point until the next is under way.
    pub tip: Option<Tip>,
    /// Whether something has been learnt that the settings file does not have yet.
    pub is_unsaved: bool,
    timings: Vec<f32>,
    unaimed: u32,
    unpowered: u32,
    unvaried: u32,
    faults: u32,
    passed_by: u32,
    /// Points until another tip may be given.
    rest: u32,
    /// Anyone's last hit.
    shot: Option<Hit>,
}

impl Needs {
    pub fn note(&mut self, event: &Event, seat: usize, pressing: Pressing, learnt: &mut Learning) {
        match *event {
            Event::Hit(ref hit) => {
                self.shot = Some(hit.clone());
                self.tip = self.tip.filter(|_| hit.stroke.is_serve());
                if hit.player == seat && !hit.stroke.is_serve() {
                    self.note_shot(hit, pressing, learnt);
                }
            }
            Event::Miss {
                player,
                verdict,
                timing,
            } if player == seat && verdict != Verdict::OutOfReach => self.note_timing(timing),
            Event::Bounce {
                margin: Some(margin),
                ..
            } => {
                if let Some(hit) = self.shot.clone().filter(|hit| hit.player == seat) {
                    self.note_landing(&hit, margin >= 0.0, learnt);
                }
            }
            Event::Call(ruling) => {
                let is_at_net = |hit: &Hit| matches!(hit.stroke, Stroke::Volley | Stroke::Smash);
                let by_volley = (self.shot.take()).is_some_and(|hit| is_at_net(&hit));
                let is_lost = ruling.winner.is_some_and(|team| team != team_of(seat));
                let is_winner = matches!(ruling.call, Call::Winner | Call::NotUp);
                self.passed_by += u32::from(by_volley && is_lost && is_winner);
            }
            Event::Point { .. } => self.choose_tip(pressing, learnt),
            _ => {}
        }
    }

    fn advance(&mut self, learnt: &mut Learning, skill: Skill, steps: u32) {
        self.is_unsaved |= learnt.advance(skill, steps);
    }

    fn note_timing(&mut self, timing: f32) {
        self.timings.insert(0, timing);
        self.timings.truncate(RECENT_SWINGS);
    }

    fn note_shot(&mut self, hit: &Hit, pressing: Pressing, learnt: &mut Learning) {
        self.note_timing(hit.timing);
        let is_varied = matches!(hit.button, Button::Flat | Button::Slice);
        for (without, has) in [
            (&mut self.unaimed, hit.target.x.abs() >= AIMED),
            (&mut self.unpowered, hit.is_power_shot()),
            (&mut self.unvaried, is_varied),
        ] {
            *without = if has { 0 } else { *without + 1 };
        }
        let is_timed = hit.verdict == Verdict::Perfect && pressing != Pressing::Once;
        for (has, skill, steps) in [
            (is_timed, Skill::Timing, 50),
            (hit.is_power_shot(), Skill::Power, 2),
            (is_varied, Skill::Shots, 4),
            (hit.button == Button::Lob, Skill::Lob, 2),
        ] {
            if has {
                self.advance(learnt, skill, steps);
            }
        }
    }

    fn note_landing(&mut self, hit: &Hit, is_in: bool, learnt: &mut Learning) {
        match (hit.stroke.is_serve(), is_in) {
            (true, true) => {
                self.faults = self.faults.saturating_sub(1);
                self.advance(learnt, Skill::Serving, 4);
                self.advance(learnt, Skill::Faults, 34);
            }
            (true, false) => self.faults += 1,
            (false, true) => {
                self.advance(learnt, Skill::Hitting, 10);
                if hit.target.x.abs() >= AIMED {
                    self.advance(learnt, Skill::Aim, 10);
                }
            }
            (false, false) => {}
        }
    }

    fn choose_tip(&mut self, pressing: Pressing, learnt: &mut Learning) {
        self.rest = self.rest.saturating_sub(1);
        let times = pressing != Pressing::Once;
        let is_habit = |sign: f32| {
            let off = self.timings.iter().filter(|it| **it * sign >= MISTIMED);
            times && off.count() >= HABIT
        };
        let needs = [
            (Tip::Late, is_habit(1.0)),
            (Tip::Early, is_habit(-1.0)),
            (Tip::Faults, self.faults >= FAULTS),
            (Tip::Lob, self.passed_by >= PASSED_BY),
            (Tip::Aim, self.unaimed >= UNAIMED),
            (Tip::Shots, self.unvaried >= UNVARIED),
            (Tip::Power, times && self.unpowered >= UNPOWERED),
        ];
        let is_due = |(tip, is_needed): &(Tip, bool)| *is_needed && !learnt.has(tip.skill());
        let due = needs.into_iter().find(is_due).filter(|_| self.rest == 0);
        self.tip = due.map(|(tip, _)| tip);
        let Some(tip) = self.tip else { return };
        match tip {
            Tip::Late | Tip::Early => self.timings.clear(),
            Tip::Faults => self.faults = 0,
            Tip::Lob => self.passed_by = 0,
            Tip::Aim => self.unaimed = 0,
            Tip::Shots => self.unvaried = 0,
            Tip::Power => self.unpowered = 0,
        }
        learnt.advance(tip.skill(), TELLINGS);
        (self.rest, self.is_unsaved) = (REST, true);
    }
}
