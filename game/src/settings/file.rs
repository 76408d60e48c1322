//! The settings as text: reading them, writing them, and merging two sets of changes.

use std::path::Path;

use sweetspot_sim::table::{
    Entry, Field, Limits, Node, Problem, Problems, Unusable, Value, parse, read_leniently,
    read_text,
};

use super::{Action, Bindings, Settings};
use crate::base::QualityChoice;

const VERSION: u32 = 1;

/// The settings as a file has them: its `quality` is two of their fields.
struct Stored(Settings);

impl Field for Stored {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        let mut node = node.clone();
        let quality = node.take("quality")?;
        let choice = QualityChoice::read(&quality, "quality", limits, problems)?;
        if let Value::Fields(entries) = &mut node.value {
            if let Some(entry) = entries.iter().find(|entry| entry.key == "auto_quality") {
                problems.push(Problem::at(&entry.place, "write `quality: auto` instead"));
                return None;
            }
            let stand_ins = [
                ("quality", Value::Text("medium".into())),
                ("auto_quality", Value::Bool(true)),
            ];
            entries.extend(stand_ins.map(|(key, value)| Entry {
                key: key.into(),
                place: quality.place.clone(),
                node: Node {
                    value,
                    ..quality.clone()
                },
            }));
        }
        let mut settings = Settings::read(&node, name, limits, problems)?;
        settings.choose_quality(choice);
        Some(Self(settings))
    }
}

impl Settings {
    /// Reads a settings file that must have no mistake. Whatever it leaves out takes its default.
    pub fn read_file(path: &Path) -> Result<Self, Problems> {
        match Self::salvage(path) {
            Ok((value, problems)) => problems.or(Some(value)),
            Err(
                Unusable::Unreadable(problem)
                | Unusable::Newer(problem)
                | Unusable::Damaged(problem),
            ) => Err(problem.into()),
            Err(other) => Err(Problem::with_file(path, other.to_string()).into()),
        }
    }

    /// Reads all of a file but its wrong entries.
    pub(super) fn salvage(path: &Path) -> Result<(Self, Problems), Unusable> {
        let defaults = Self::default().tree().map_err(Unusable::Unreadable)?;
        read_leniently::<Stored>(path, VERSION, &defaults).map(|read| (read.value.0, read.problems))
    }

    pub(super) fn to_text(&self) -> String {
        let style = ron::ser::PrettyConfig::new()
            .compact_arrays(true)
            .escape_strings(true);
        let body = ron::ser::to_string_pretty(self, style).unwrap_or_default();
        let body = match self.quality_choice() {
            QualityChoice::Auto => body.replacen("quality: medium", "quality: auto", 1),
            _ => body,
        };
        body.replacen('(', &format!("(\n    version: {VERSION},"), 1) + "\n"
    }

    fn tree(&self) -> Result<Node, Problem> {
        let mut tree = parse("settings", &self.to_text())?;
        tree.take("version");
        Ok(tree)
    }

    /// These settings, with every change that was made from `before` to `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Option<Self> {
        let mut tree = self.tree().ok()?;
        apply_changes(&mut tree, &before.tree().ok()?, &after.tree().ok()?);
        Stored::read(&tree, "settings", Limits::NONE, &mut Problems::default())
            .map(|stored| stored.0)
    }

    /// Each control that is bound to two actions in the file at `path`, and so does only the first.
    pub fn clashes(&self, path: &Path) -> Problems {
        let stored = read_text(path)
            .and_then(|text| parse(&path.display().to_string(), &text))
            .ok();
        let field = |name| stored.as_ref().and_then(|tree| part(tree, name));
        let players = self.players.iter().enumerate().map(|(index, player)| {
            let written = field("players")
                .and_then(|players| item(players, index))
                .and_then(|player| part(player, "bindings"));
            (format!("player {}", index + 1), &player.bindings, written)
        });
        let second = (
            "the second person on the keyboard".into(),
            &self.second_keys,
            field("second_keys"),
        );
        let mut problems = Problems::default();
        for (whose, bindings, written) in players.chain([second]) {
            for (clash, actions) in clashes_in(bindings) {
                let (message, mut places) = (format!("for {whose}, {clash}"), actions.into_iter());
                problems.push(
                    match places.find_map(|action| part(written?, action.field())) {
                        Some(controls) => Problem::at(&controls.place, message),
                        None => Problem::with_file(path, message),
                    },
                );
            }
        }
        problems
    }
}

fn clashes_in(bindings: &Bindings) -> impl Iterator<Item = (String, [Action; 2])> {
    Action::ALL.iter().flat_map(move |&loser| {
        bindings.of(loser).iter().filter_map(move |&control| {
            let winner = bindings
                .action_of(control)
                .filter(|winner| *winner != loser)?;
            let (name, first, second) = (String::from(control), winner.label(), loser.label());
            Some((
                format!("\"{name}\" is both {first} and {second}, and only does {first}"),
                [winner, loser],
            ))
        })
    })
}

fn part<'a>(group: &'a Node, key: &str) -> Option<&'a Node> {
    let Value::Fields(entries) = &group.value else {
        return None;
    };
    Some(&entries.iter().find(|entry| entry.key == key)?.node)
}

fn item(list: &Node, index: usize) -> Option<&Node> {
    let Value::List { items, .. } = &list.value else {
        return None;
    };
    items.get(index)
}

/// Groups are merged field by field, and the players one by one. Any other list is one value.
fn apply_changes(tree: &mut Node, before: &Node, after: &Node) {
    let is_group = |node: &Node| matches!(node.value, Value::Fields(_));
    match &mut tree.value {
        // A group that was or has become `None` is one value.
        Value::Fields(entries) if is_group(before) && is_group(after) => {
            for entry in entries {
                let (Some(before), Some(after)) =
                    (part(before, &entry.key), part(after, &entry.key))
                else {
                    continue;
                };
                match &mut entry.node.value {
                    Value::List { items, .. } if entry.key == "players" => {
                        for (index, player) in items.iter_mut().enumerate() {
                            item(before, index)
                                .zip(item(after, index))
                                .inspect(|(before, after)| apply_changes(player, before, after));
                        }
                    }
                    _ => apply_changes(&mut entry.node, before, after),
                }
            }
        }
        value if !is_same(before, after) => value.clone_from(&after.value),
        _ => {}
    }
}

/// Wherever they stand.
fn is_same(one: &Node, other: &Node) -> bool {
    match (&one.value, &other.value) {
        (Value::List { items, .. }, Value::List { items: others, .. }) => {
            items.len() == others.len()
                && items
                    .iter()
                    .zip(others)
                    .all(|(one, other)| is_same(one, other))
        }
        (Value::Fields(entries), Value::Fields(_)) => entries
            .iter()
            .all(|entry| part(other, &entry.key).is_some_and(|other| is_same(&entry.node, other))),
        (one, other) => one == other,
    }
}
