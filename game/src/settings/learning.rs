//! How far a person has got with each thing that the game hints at.

use sweetspot_sim::table;

/// At this, a thing is learnt, and is hinted at no more.
const LEARNT: u32 = 100;

table! {
    #[derive(Copy, Default)]
    pub struct Learning {
        pub hitting: u32 = 0..=LEARNT,
        pub serving: u32 = 0..=LEARNT,
        pub faults: u32 = 0..=LEARNT,
        pub timing: u32 = 0..=LEARNT,
        pub aim: u32 = 0..=LEARNT,
        pub power: u32 = 0..=LEARNT,
        pub shots: u32 = 0..=LEARNT,
        pub lob: u32 = 0..=LEARNT,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Hitting,
    Serving,
    Faults,
    Timing,
    Aim,
    Power,
    Shots,
    Lob,
}

impl Learning {
    fn of(&mut self, skill: Skill) -> &mut u32 {
        match skill {
            Skill::Hitting => &mut self.hitting,
            Skill::Serving => &mut self.serving,
            Skill::Faults => &mut self.faults,
            Skill::Timing => &mut self.timing,
            Skill::Aim => &mut self.aim,
            Skill::Power => &mut self.power,
            Skill::Shots => &mut self.shots,
            Skill::Lob => &mut self.lob,
        }
    }

    /// From 0 to 1.
    pub(crate) fn share(mut self, skill: Skill) -> f32 {
        *self.of(skill) as f32 / LEARNT as f32
    }

    pub(crate) fn has(mut self, skill: Skill) -> bool {
        *self.of(skill) >= LEARNT
    }

    /// Takes one of the `steps` that learning it needs. True if that was the last.
    pub(crate) fn advance(&mut self, skill: Skill, steps: u32) -> bool {
        let progress = self.of(skill);
        let before = std::mem::replace(progress, (*progress + LEARNT.div_ceil(steps)).min(LEARNT));
        before < LEARNT && *progress == LEARNT
    }
}
