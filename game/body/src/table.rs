//! `swings.ron`: gaits, key poses and the paths through them. The file says what each field means.

use crate::rig::Expression;
use crate::{Act, Reaction, Weight};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use sweetspot_sim::table::{
    Checked, Field, Limits, Named, Node, Place, Problems, Value, advice, require,
};
use sweetspot_sim::{Backhand, Files, Stroke, Wing};

/// The paths that the upper body loops through between strokes.
const STANCES: [&str; 5] = ["rest", "carry", "ready", "receive", "await_serve"];
/// The faces that are worn where no path names one.
const FACES: [&str; 6] = ["calm", "focus", "effort", "pleased", "glum", "winded"];

sweetspot_sim::table! {
    pub struct SwingTable {
        pub motion: MotionSpec,
        pub idle: IdleMotion,
        pub slide: SlideMotion,
        pub sway: SwayMotion,
        pub face: FaceMotion,
        pub faces: Named<FaceSpec>,
        pub characters: Named<CharacterSpec>,
        pub gaits: Named<GaitSpec>,
        pub paths: Named<PathSpec>,
        pub rituals: Named<RitualSpec>,
        pub waiting: RitualSpec,
        pub poses: Named<PoseSpec>,
    }

    pub struct IdleMotion {
        pub breaths: [f32; 2] = 5.0..=80.0,
        pub heave: [f32; 2] = 0.0..=6.0,
        pub recovery: f32 = 1.0..=60.0,
        pub sway: f32 = 0.0..=0.06,
        pub between_fidgets: f32 = 0.5..=60.0,
    }

    pub struct SlideMotion {
        pub surfaces: Vec<String>,
        pub from_speed: f32 = 1.0..=10.0,
        pub sink: f32 = 0.0..=0.2,
    }

    pub struct SwayMotion {
        pub hair: SwaySpec,
        pub skirt: SwaySpec,
    }

    pub struct SwaySpec {
        pub stiffness: f32 = 20.0..=1000.0,
        pub damping: f32 = 1.0..=40.0,
        pub drag: f32 = 0.0..=10.0,
    }

    pub struct FaceMotion {
        pub change: f32 = 0.02..=1.0,
        pub between_blinks: [f32; 2] = 0.5..=20.0,
    }

    pub struct FaceSpec {
        pub brows: [f32; 2] = -1.0..=1.0,
        pub lids: [f32; 2] = -0.1..=0.8,
        pub smile: f32 = -1.0..=1.0,
        pub wide: f32 = -1.0..=1.0,
        pub open: f32 = 0.0..=1.0,
        pub teeth: f32 = 0.0..=1.0,
    }

    pub struct CharacterSpec {
        pub rituals: Vec<Name>,
        pub won: [Name; 3],
        pub erred: [Name; 3],
        pub beaten: [Name; 3],
        pub victory: Name,
        pub defeat: Name,
        pub fidgets: Vec<Name>,
    }

    pub struct RitualSpec {
        pub path: Name,
        pub bounces: Vec<[f32; 2]> = 0.0..=5.0,
        pub twirls: Vec<[f32; 2]> = 0.0..=5.0,
    } check takes_time;

    pub struct MotionSpec {
        pub fastest: f32 = 1.0..=3.0,
        pub blend: f32 = 0.1..=0.5,
        pub split_seconds: f32 = 0.2..=0.8,
        pub split_height: f32 = 0.0..=0.15,
        pub turn_to_run: [f32; 2] = 0.5..=8.0,
    }

    pub struct GaitSpec {
        pub velocity: [f32; 2] = -10.0..=10.0,
        pub cadence: f32 = 0.5..=4.0,
        pub width: f32 = 0.05..=0.4,
        pub ready: f32 = 0.0..=1.0,
        pub clips: Vec<String>,
    }

    pub struct PathSpec {
        pub grip: f32 = -60.0..=60.0,
        pub hold: f32 = -2.0..=5.0,
        pub keys: Vec<Key>,
        pub face: Option<Name>,
    }

    pub struct PoseSpec {
        pub turn: f32 = -135.0..=135.0,
        pub hips: f32 = -135.0..=135.0,
        pub lean: f32 = -30.0..=60.0,
        pub bend: f32 = -40.0..=40.0,
        pub sink: f32 = -0.4..=0.4,
        pub shift: [f32; 2] = -0.6..=0.6,
        pub hand: Vec3 = -0.6..=0.6,
        pub elbow: Option<Vec3> = -1.0..=1.0,
        pub tip: Vec3 = -1.0..=1.0,
        pub face: Option<Vec3> = -1.0..=1.0,
        pub free: Vec3 = -0.6..=0.6,
        pub free_elbow: Option<Vec3> = -1.0..=1.0,
        pub palm: Option<Vec3> = -1.0..=1.0,
        pub join: Option<f32> = 0.1..=0.35,
        pub curl: f32 = 0.0..=1.0,
        pub point: f32 = 0.0..=1.0,
        pub nod: f32 = -40.0..=40.0,
        pub glance: f32 = -60.0..=60.0,
        pub feet: [[f32; 2]; 2] = -0.9..=0.9,
        pub kick: f32 = 0.0..=0.4,
    }
}

impl FaceSpec {
    pub fn expression(&self) -> Expression {
        let ([inner, outer], [upper, lower]) = (self.brows, self.lids);
        Expression([
            inner, outer, upper, lower, self.smile, self.wide, self.open, self.teeth,
        ])
    }
}

impl CharacterSpec {
    /// The name of a path.
    pub fn reaction(&self, reaction: Reaction, weight: Weight) -> &str {
        match reaction {
            Reaction::FistPump => &self.won[weight as usize],
            Reaction::Frustration => &self.erred[weight as usize],
            Reaction::Dejection => &self.beaten[weight as usize],
            Reaction::Victory => &self.victory,
            Reaction::Defeat => &self.defeat,
        }
    }

    fn paths(&self) -> impl Iterator<Item = &Name> {
        let after_points = [&self.won, &self.erred, &self.beaten].into_iter().flatten();
        after_points
            .chain([&self.victory, &self.defeat])
            .chain(&self.fidgets)
    }
}

fn takes_time(ritual: &RitualSpec) -> Checked {
    let are_spans = |spans: &[[f32; 2]]| spans.iter().all(|[from, to]| from + 0.1 <= *to);
    let cause = "must each end at least 0.1 s after they begin";
    require(are_spans(&ritual.bounces), "bounces", cause)?;
    require(are_spans(&ritual.twirls), "twirls", cause)
}

/// The name of an entry in another group, with the place where it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    text: String,
    #[serde(skip)]
    place: Option<Place>,
}

impl Field for Name {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        Some(Self {
            text: String::read(node, name, limits, problems)?,
            place: Some(node.place.clone()),
        })
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// A moment of a path, written `(seconds, "pose")`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub time: f32,
    pub pose: String,
    #[serde(skip)]
    place: Option<Place>,
}

impl Field for Key {
    fn read(node: &Node, name: &str, _: Limits, problems: &mut Problems) -> Option<Self> {
        if let Value::List { items, .. } = &node.value
            && let [time, pose] = items.as_slice()
        {
            let time = f32::read(time, name, Limits::from(-2.0..=5.0), problems)?;
            let pose = String::read(pose, name, Limits::NONE, problems)?;
            return Some(Self {
                time,
                pose,
                place: Some(node.place.clone()),
            });
        }
        problems.add(&node.place, "a key is written (seconds, \"pose\")");
        None
    }
}

/// The name of the path that a stroke follows.
pub fn path_name(stroke: Stroke, wing: Wing) -> String {
    match (has_wings(stroke), wing) {
        (false, _) => stroke.name().to_owned(),
        (true, Wing::Forehand) => format!("{}_forehand", stroke.name()),
        (true, Wing::Backhand) => format!("{}_backhand", stroke.name()),
    }
}

/// The same for a player with this backhand. Slices and volleys are one-handed for everyone.
pub fn own_path_name(stroke: Stroke, wing: Wing, backhand: Backhand) -> String {
    let name = path_name(stroke, wing);
    match (stroke, wing, backhand) {
        (Stroke::Drive | Stroke::Flat | Stroke::Lob, Wing::Backhand, Backhand::OneHanded) => {
            name + "_one_handed"
        }
        _ => name,
    }
}

/// The names of the paths of some strokes, on both wings and with both backhands.
pub fn stroke_paths(wanted: impl Fn(Stroke) -> bool) -> BTreeSet<String> {
    let wings = |stroke| {
        [
            path_name(stroke, Wing::Forehand),
            path_name(stroke, Wing::Backhand),
            own_path_name(stroke, Wing::Backhand, Backhand::OneHanded),
        ]
    };
    let strokes = Stroke::ALL.into_iter().filter(|stroke| wanted(*stroke));
    strokes.flat_map(wings).collect()
}

pub fn has_wings(stroke: Stroke) -> bool {
    use Stroke::*;
    matches!(
        stroke,
        Drive | Flat | Slice | Lob | Drop | Volley | HalfVolley | Stretch
    )
}

impl SwingTable {
    pub fn load(files: &Files) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let table: Option<Self> = files.table("swings", &mut problems);
        if let Some(table) = &table {
            let file = files
                .resolve("data/tuning/swings.ron")
                .display()
                .to_string()
                .into();
            table.check(&Place { file, line: 1 }, &mut problems);
        }
        problems.or(table)
    }

    pub fn expression(&self, name: &str) -> Expression {
        self.faces.get_or_first(name).expression()
    }

    /// Reports each name of a path, a ritual or a face that there is none of.
    fn check_names(&self, file: &Place, problems: &mut Problems) {
        let mut told = BTreeSet::new();
        let mut need = |kind: &str, known: &[&str], name: &Name| {
            let place = name.place.as_ref().unwrap_or(file);
            // Entries that are like another repeat its names.
            if !known.contains(&&**name) && told.insert((place.line, name.text.clone())) {
                let advice = advice(name, known.iter().copied());
                problems.add(
                    place,
                    format!("there is no {kind} \"{}\"{advice}", name.text),
                );
            }
        };
        let paths = Vec::from_iter(self.paths.names());
        let rituals = Vec::from_iter(self.rituals.names());
        let faces = Vec::from_iter(self.faces.names());
        for (_, ritual) in self.rituals.iter() {
            need("path", &paths, &ritual.path);
        }
        need("path", &paths, &self.waiting.path);
        for (_, character) in self.characters.iter() {
            (character.paths()).for_each(|path| need("path", &paths, path));
            (character.rituals.iter()).for_each(|ritual| need("ritual", &rituals, ritual));
        }
        for (_, path) in self.paths.iter() {
            path.face.iter().for_each(|face| need("face", &faces, face));
        }
        for name in FACES.iter().filter(|name| !faces.contains(name)) {
            problems.add(file, format!("the face \"{name}\" is missing"));
        }
    }

    fn check(&self, file: &Place, problems: &mut Problems) {
        let strokes = stroke_paths(Stroke::hits_the_ball);
        let others = (STANCES.into_iter().chain([Stroke::Toss.name()]))
            .chain(Act::GESTURES.map(|act| act.gesture().unwrap_or_default()));
        let needed = strokes.iter().map(String::as_str).chain(others);
        for name in needed.filter(|name| self.paths.get(name).is_none()) {
            problems.add(file, format!("the path \"{name}\" is missing"));
        }
        self.check_names(file, problems);
        for (name, path) in self.paths.iter() {
            let place = |key: Option<&Key>| {
                key.and_then(|key| key.place.clone())
                    .unwrap_or(file.clone())
            };
            for key in path
                .keys
                .iter()
                .filter(|key| self.poses.get(&key.pose).is_none())
            {
                let advice = advice(&key.pose, self.poses.names());
                problems.add(
                    &place(Some(key)),
                    format!("there is no pose \"{}\"{advice}", key.pose),
                );
            }
            let times: Vec<f32> = path.keys.iter().map(|key| key.time).collect();
            let fault = if !(1..=32).contains(&times.len()) {
                "needs from 1 to 32 keys"
            } else if !times.is_sorted_by(|a, b| a + 0.009 < *b) {
                "needs its keys in order of time, at least 0.01 s apart"
            } else if !times.contains(&path.hold) {
                "needs a key at the time of its `hold`"
            } else if strokes.contains(name) && !(times.contains(&0.0) && path.hold < 0.0) {
                "needs a key at 0, the contact, and its `hold` before that"
            } else {
                continue;
            };
            problems.add(
                &place(path.keys.first()),
                format!("the path \"{name}\" {fault}"),
            );
        }
    }
}
