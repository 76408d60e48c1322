//! `practice.ron`: the ball machine, its drills, the lesson, the short start and the coach.

use serde::{Deserialize, Serialize};

use crate::table::{Checked, Named, require};

crate::table! {
    pub struct PracticeTable {
        pub machine: MachineTable,
        pub drills: Named<Drill>,
        pub lesson: LessonTable,
        pub start: StartTable,
        pub coach: CoachTable,
    } check check_practice;

    pub struct MachineTable {
        pub behind: f32 = 0.0..=4.0,
        pub height: f32 = 0.5..=1.5,
        pub first_ball: f32 = 0.1..=10.0,
        pub between_balls: f32 = 0.1..=10.0,
        pub bar_ms: f32 = 5.0..=100.0,
        pub bars_each_side: u32 = 1..=20,
    }

    pub struct Drill {
        pub serve: bool,
        pub stand: f32 = 1.0..=16.0,
        pub across: [f32; 2] = -4.0..=4.0,
        pub both_sides: bool,
        pub depth: [f32; 2] = 1.0..=11.5,
        pub pace: f32 = 18.0..=50.0,
        pub topspin_rpm: f32 = -4000.0..=4000.0,
        pub clearance: f32 = 0.1..=8.0,
        pub targets: Vec<[f32; 2]> = -12.0..=12.0,
        pub target_radius: f32 = 0.2..=5.0,
        #[serde(default)]
        pub then: Vec<String>,
    } check check_drill;

    pub struct LessonTable {
        pub between_steps: f32 = 0.1..=10.0,
        pub rings: Vec<[f32; 2]> = -16.0..=16.0,
        pub ring_radius: f32 = 0.2..=3.0,
        pub hard_power: f32 = 0.0..=1.0,
        pub steps: Named<Step>,
    } check check_lesson;

    pub struct StartTable {
        pub steps: Named<Step>,
        pub level: String,
    }

    pub struct Step {
        pub text: String,
        pub task: Task,
        pub drill: String,
        pub goal: u32 = 1..=10,
        pub seconds: f32 = 5.0..=600.0,
    }

    pub struct CoachTable {
        pub least_strokes: u32 = 1..=100,
        pub timing_bias: f32 = 0.005..=0.2,
        pub mistimed: f32 = 0.01..=0.3,
        pub habit: f32 = 0.01..=1.0,
        pub costly: f32 = 0.01..=1.0,
        pub mostly: f32 = 0.01..=1.0,
        pub first_serves_missed: f32 = 0.01..=1.0,
        pub soft_power: f32 = 0.0..=1.0,
        pub middle: f32 = 0.0..=4.0,
        pub symptom_weight: f32 = 0.0..=5.0,
        pub tactics_weight: f32 = 0.0..=5.0,
    }
}

/// What counts as a success in a step of the lesson. Every shot must also land in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Reaching a ring, with no ball.
    Run,
    Return,
    Perfect,
    Power,
    Target,
    Flat,
    Slice,
    Lob,
    Volley,
}

crate::word_fields!(Task);

/// The most balls that may follow a drill's first.
const MOST_FOLLOWING: usize = 9;

fn check_practice(table: &PracticeTable) -> Checked {
    for (field, steps) in [
        ("lesson", &table.lesson.steps),
        ("start", &table.start.steps),
    ] {
        let known = (steps.iter()).all(|(_, step)| table.drills.get(&step.drill).is_some());
        require(
            known,
            field,
            "has a step whose `drill` is not one of `drills`",
        )?;
    }
    for name in table.drills.iter().flat_map(|(_, drill)| &drill.then) {
        let next = table.drills.get(name);
        let unknown = "has a drill whose `then` names one that is not among them";
        require(next.is_some(), "drills", unknown)?;
        let serves = "has a drill whose `then` names a serve, which can only come first";
        require(next.is_some_and(|next| !next.serve), "drills", serves)?;
    }
    Ok(())
}

fn check_drill(drill: &Drill) -> Checked {
    let is_short = drill.then.len() <= MOST_FOLLOWING;
    require(is_short, "then", "may name at most 9 drills")
}

fn check_lesson(table: &LessonTable) -> Checked {
    require(!table.rings.is_empty(), "rings", "needs at least one place")
}
