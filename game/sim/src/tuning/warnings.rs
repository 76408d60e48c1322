//! Values that are allowed, but that do not do what whoever wrote them would expect.

use std::collections::HashMap;

use glam::{Vec2, Vec3};

use super::Tuning;
use super::racket::pattern_fits;
use crate::contact::pace_off_strings;
use crate::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH};
use crate::flight::Air;
use crate::planner::{Request, pace_needed};
use crate::table::{Named, Node, Problems};
use crate::text::excerpt;
use crate::{Files, Stroke};

/// A rally ball as a player at the baseline meets it: its speed in m/s, and its height.
const RALLY_BALL: (f32, f32) = (12.0, 1.0);

impl Tuning {
    /// What `check` warns of, each at its file and line. `files` are those that this was loaded from.
    pub fn warnings(&self, files: &Files) -> Problems {
        let mut warnings = Warnings {
            files,
            tables: HashMap::new(),
            found: Problems::default(),
        };
        self.warn_of_strokes(&mut warnings);
        self.warn_of_players(&mut warnings);
        self.warn_of_titles(&mut warnings);
        self.warn_of_pattern(&mut warnings);
        self.warn_of_practice(&mut warnings);
        self.warn_of_replays(&mut warnings);
        warnings.found
    }

    fn warn_of_strokes(&self, warnings: &mut Warnings) {
        use Stroke::*;
        for stroke in [Drive, Flat, Slice, Lob, ServeFlat, ServeSlice, ServeKick] {
            let name = stroke.name();
            let (given, floor) = self.pace_and_floor(stroke);
            if given < floor {
                let message = format!(
                    "`racket_speed` hardly changes the pace of `{name}`: from the baseline it gives \
                     at most {given:.0} m/s, but every hit is given the pace to reach the first \
                     `depth` at `arc`, about {floor:.0} m/s; shorten that or steepen this"
                );
                let fields = ["racket_speed", "depth", "arc"];
                warnings.add(&["strokes", name], &fields, message);
            }
            let depths = self.strokes.get(stroke).depth;
            if stroke.is_serve() && depths.iter().any(|depth| *depth > SERVICE_LINE) {
                let message = format!("`depth` aims past the service line, at {SERVICE_LINE} m");
                warnings.add(&["strokes", name], &["depth"], message);
            }
        }
    }

    /// The most pace that a stroke's racket gives from the baseline, and the least that it is given.
    fn pace_and_floor(&self, stroke: Stroke) -> (f32, f32) {
        let spec = self.strokes.get(stroke);
        let (incoming, height) = match stroke.is_serve() {
            true => (0.0, self.strokes.toss.apex),
            false => RALLY_BALL,
        };
        let fastest = spec.racket_speed.from.max(spec.racket_speed.to);
        let request = Request {
            from: Vec3::new(0.0, height, HALF_LENGTH),
            target: Vec3::NEG_Z * spec.depth[0],
            pace: pace_off_strings(incoming, fastest, Vec2::ZERO, self),
            topspin: 0.0,
            sidespin: 0.0,
            clearance: spec.clearance,
            doubles: false,
        };
        let air = Air::new(&self.ball, Vec3::ZERO);
        let floor = pace_needed(&request, spec.arc.to_radians(), &air);
        (request.pace, floor)
    }

    fn warn_of_players(&self, warnings: &mut Warnings) {
        let (run, places) = (&self.players.run, &self.players.places);
        let in_run = ["players", "run"];
        let holding = ("holding_speed", run.holding_speed);
        warnings.at_most(&in_run, holding, ("speed", run.speed));
        warnings.at_least(&in_run, ("jog", run.jog), ("walk", run.walk));
        for (name, place) in [
            ("server", places.server),
            ("doubles_server", places.doubles_server),
            ("receiver", places.receiver),
            ("second_receiver", places.second_receiver),
            ("server_partner", places.server_partner),
            ("receiver_partner", places.receiver_partner),
        ] {
            self.warn_of_place(&["players", "places"], name, place, 0.0, warnings);
        }
        for (name, style) in self.cpu.styles.iter() {
            let home = [0.0, style.home_depth];
            self.warn_of_place(&["cpu", "styles", name], "home_depth", home, 0.0, warnings);
        }
    }

    /// Warns if a player cannot come within `near` of a place.
    fn warn_of_place(
        &self,
        group: &[&str],
        field: &str,
        [across, back]: [f32; 2],
        near: f32,
        warnings: &mut Warnings,
    ) {
        let [beside, behind] = self.players.run.run_off;
        let most = Vec2::new(DOUBLES_HALF_WIDTH + beside, HALF_LENGTH + behind);
        let least = Vec2::new(-most.x, self.players.body.elbow_room);
        let place = Vec2::new(across, back);
        if place.distance(place.clamp(least, most)) > near {
            let message = format!(
                "`{field}` puts a player at ({across}, {back}), but they stay within {:.1} m of \
                 the centre line, and from {:.1} to {:.1} m from the net",
                most.x, least.y, most.y
            );
            warnings.add(group, &[field], message);
        }
    }

    fn warn_of_titles(&self, warnings: &mut Warnings) {
        let (players, rackets) = (&self.roster.players, &self.rackets);
        warnings.same_titles(["roster", "players"], players, |it| &it.title);
        warnings.same_titles(["rackets", "frames"], &rackets.frames, |it| &it.title);
        warnings.same_titles(["rackets", "strings"], &rackets.strings, |it| &it.title);
        warnings.same_titles(["rackets", "rackets"], &rackets.rackets, |it| &it.title);
    }

    /// A frame in `rackets.ron` is refused for this, but `racket.ron` has always allowed it.
    fn warn_of_pattern(&self, warnings: &mut Warnings) {
        let (strings, head) = (&self.racket.strings, self.racket.frame.head);
        if !pattern_fits([strings.mains, strings.crosses], strings.spacing, head) {
            let message = format!(
                "{} mains and {} crosses at this `spacing` do not fit inside a `head` of {} by {} \
                 m, so the outer ones are left out",
                strings.mains, strings.crosses, head[0], head[1]
            );
            let fields: [&[&str]; 4] = [
                &["strings", "spacing"],
                &["strings", "mains"],
                &["strings", "crosses"],
                &["frame", "head"],
            ];
            warnings.add_at("racket", message, |table| {
                fields.map(|keys| table.nearest(keys)).into()
            });
        }
    }

    fn warn_of_practice(&self, warnings: &mut Warnings) {
        for (name, drill) in self.practice.drills.iter() {
            let group = ["practice", "drills", name];
            let (area, rightmost, deepest) = match drill.serve {
                true => ("service box", 0.0, SERVICE_LINE),
                false => ("court", SINGLES_HALF_WIDTH, HALF_LENGTH),
            };
            for [right, deep] in &drill.targets {
                if !(-SINGLES_HALF_WIDTH..=rightmost).contains(right)
                    || !(0.0..=deepest).contains(deep)
                {
                    let message = format!(
                        "the target ({right}, {deep}) of \"{name}\" is outside the {area}, which \
                         is from -{SINGLES_HALF_WIDTH} to {rightmost} m across and 0 to {deepest} \
                         m deep; only a ball that is in counts"
                    );
                    warnings.add(&group, &["targets", "serve"], message);
                }
            }
            self.warn_of_place(&group, "stand", [0.0, drill.stand], 0.0, warnings);
        }
        let lesson = &self.practice.lesson;
        let in_lesson = ["practice", "lesson"];
        for ring in &lesson.rings {
            self.warn_of_place(&in_lesson, "rings", *ring, lesson.ring_radius, warnings);
        }
        let start = &self.practice.start;
        if let Err(cause) = self.cpu.levels.find("level", &start.level) {
            let message = format!("{cause}; the first is used instead");
            warnings.add(&["practice", "start"], &["level"], message);
        }
        let steps = (lesson.steps.iter().map(|step| ("lesson", step)))
            .chain(start.steps.iter().map(|step| ("start", step)));
        for (course, (name, step)) in steps {
            let drill = self.practice.drills.get_or_first(&step.drill);
            if step.task == super::Task::Target && drill.targets.is_empty() {
                let message = format!(
                    "the step \"{name}\" cannot be passed, as the drill \"{}\" has no `targets`",
                    step.drill
                );
                let group = ["practice", course, "steps", name];
                warnings.add(&group, &["drill", "task"], message);
            }
        }
    }

    fn warn_of_replays(&self, warnings: &mut Warnings) {
        let replay = &self.replay;
        let after_bounce = ("after_bounce", replay.after_bounce);
        warnings.at_least(&["replay"], ("delay", replay.delay), after_bounce);
        if replay.contact.speed > replay.speed {
            let message = "a contact's `speed` is above the replay's own, which is used instead";
            warnings.add(&["replay", "contact"], &["speed"], message.into());
        }
    }
}

struct Warnings<'a> {
    files: &'a Files,
    /// Those that have been parsed for their places.
    tables: HashMap<String, Option<Node>>,
    found: Problems,
}

impl Warnings<'_> {
    /// Warns of a group, which is a table's name and then the keys that lead into it. The place is
    /// that of one of `fields`, the mod's if it has any. An entry that only inherits them is spared.
    fn add(&mut self, group: &[&str], fields: &[&str], message: String) {
        self.add_at(group[0], message, |table| {
            let node = (group[1..].iter()).try_fold(table, |node, key| node.field(key));
            fields.iter().filter_map(|key| node?.field(key)).collect()
        });
    }

    /// Warns at the first of some values of a table, or at the first that is a mod's.
    fn add_at(&mut self, name: &str, message: String, values: impl Fn(&Node) -> Vec<&Node>) {
        let parse = || self.files.tree(name, &mut Problems::default());
        let Some(table) = self.tables.entry(name.into()).or_insert_with(parse) else {
            return;
        };
        let places = values(table).into_iter().map(|value| &value.place);
        // The table as a whole stands in the file that was laid over it last.
        if let Some(place) = places.min_by_key(|place| place.file != table.place.file) {
            self.found.add(place, message);
        }
    }

    /// An entry that gives no title inherits one, and then nobody can tell the two apart.
    fn same_titles<T>(
        &mut self,
        [table, group]: [&str; 2],
        entries: &Named<T>,
        title: impl Fn(&T) -> &String,
    ) {
        let mut owners = HashMap::new();
        for (name, entry) in entries.iter() {
            let owner = *owners.entry(title(entry)).or_insert(name);
            if owner != name {
                let [later, title, earlier] = [name, title(entry), owner].map(excerpt);
                let message = format!(
                    "\"{later}\" is shown as \"{title}\", and so is \"{earlier}\"; give each a \
                     `title` of its own"
                );
                self.add_at(table, message, |table| {
                    let titles = [name, owner].map(|name| table.nearest(&[group, name, "title"]));
                    titles.into()
                });
            }
        }
    }

    fn at_most(&mut self, group: &[&str], (name, value): (&str, f32), (cap, most): (&str, f32)) {
        if value > most {
            let message = format!("`{name}` is above `{cap}`, so {most} is used instead");
            self.add(group, &[name, cap], message);
        }
    }

    fn at_least(
        &mut self,
        group: &[&str],
        (name, value): (&str, f32),
        (floor, least): (&str, f32),
    ) {
        if value < least {
            let message = format!("`{name}` is below `{floor}`, so {least} is used instead");
            self.add(group, &[name, floor], message);
        }
    }
}
