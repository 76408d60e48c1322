//! Reads a file such as the settings, in which a mistake costs only the entry that it is in.
//!
//! The file is taken apart into changes to the defaults, and a change is kept if the whole still
//! reads. So every [`Field`] can be read this way, and says what is wrong in its own words.

use std::path::Path;

use super::parse::parse_what_can_be;
use super::scan::{code_chars, trim};
use super::version::{read_version, too_new};
use super::{Entry, Field, Limits, Node, Problem, Problems, Value, parse, read_text};

/// A file with more lines that cannot be parsed is damaged.
const MOST_BAD_LINES: usize = 10;

/// The good entries of a file, laid over the defaults.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Salvaged<T> {
    pub value: T,
    /// One for each entry that was left out, in the order of their lines.
    pub problems: Problems,
}

/// Why nothing could be taken from a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Unusable {
    /// It cannot be opened or is too large, so what it holds is not known.
    #[error(transparent)]
    Unreadable(Problem),
    /// A later release wrote it.
    #[error(transparent)]
    Newer(Problem),
    /// It is cut short, or is not a group of fields.
    #[error(transparent)]
    Damaged(Problem),
}

/// Lays a file of a version up to `newest` over `defaults`, which must read as a `T`.
///
/// A list whose default holds groups, such as one for each player, is laid over it item by item.
/// Any other list replaces its default, without its bad items, unless all of them are bad.
pub fn read_leniently<T: Field>(
    path: &Path,
    newest: u32,
    defaults: &Node,
) -> Result<Salvaged<T>, Unusable> {
    let text = read_text(path).map_err(Unusable::Unreadable)?;
    let mut problems = Problems::default();
    let file = path.display().to_string();
    let mut stored = parse_good_lines(&file, &text, &mut problems).map_err(|fault| {
        newer_line(&file, &text, newest).map_or(Unusable::Damaged(fault), Unusable::Newer)
    })?;
    if let Some(stated) = stored.take("version")
        && let Some(version) = read_version(&stated, &mut problems)
        && let Some(problem) = too_new(&stated, version, newest)
    {
        return Err(Unusable::Newer(problem));
    }
    if !matches!(stored.value, Value::Fields(_)) {
        let message = format!("must be a group of fields, not {}", stored.described());
        return Err(Unusable::Damaged(Problem::at(&stored.place, message)));
    }

    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let read = |tree: &Node| {
        let mut problems = Problems::default();
        let value = T::read(tree, &name, Limits::NONE, &mut problems);
        problems.or(value)
    };
    let mut sieve = Sieve {
        tree: defaults.clone(),
        faults: &|tree| read(tree).err(),
        refused: 0,
        problems,
    };
    sieve.tree.take("version");
    let mut changes = Vec::new();
    take_apart(&sieve.tree, stored, Vec::new(), &mut changes);
    sieve.sift(&changes);
    let mut problems = sieve.problems;
    problems.0.sort_by_key(|problem| problem.line);
    let value = read(&sieve.tree)
        .map_err(|faults| Unusable::Unreadable(Problem::with_file(path, faults.to_string())))?;
    Ok(Salvaged { value, problems })
}

/// A later release may write what this one cannot parse, all but the line with its version.
fn newer_line(file: &str, text: &str, newest: u32) -> Option<Problem> {
    let line = text
        .lines()
        .position(|line| trim(line).starts_with("version"))?;
    let alone = format!("({}{}\n)", "\n".repeat(line), text.lines().nth(line)?);
    let stated = parse(file, &alone).ok()?.take("version")?;
    too_new(
        &stated,
        read_version(&stated, &mut Problems::default())?,
        newest,
    )
}

/// Parses the text without those lines that are one whole entry and break the syntax.
fn parse_good_lines(file: &str, text: &str, problems: &mut Problems) -> Result<Node, Problem> {
    let parse = |lines: &[&str]| {
        let mut left_out = Problems::default();
        parse_what_can_be(file, &lines.join("\n"), &mut left_out).map(|tree| (tree, left_out))
    };
    let mut lines: Vec<_> = text.lines().collect();
    let mut parsed = parse(&lines);
    let mut dropped: Vec<Problem> = Vec::new();
    loop {
        let fault = match parsed {
            Ok((tree, left_out)) => {
                problems.append(Problems(dropped));
                problems.append(left_out);
                return Ok(tree);
            }
            Err(fault) => fault,
        };
        // A missing comma shows only at the next entry.
        let at = fault.line - 1;
        let before = (0..at.min(lines.len())).rfind(|index| !trim(lines[*index]).is_empty());
        let suspects = before.into_iter().chain([at]);
        let cure = suspects
            .filter(|index| lines.get(*index).is_some_and(|line| is_one_entry(line)))
            .find_map(|index| {
                let mut others = lines.clone();
                others[index] = "";
                let parsed = parse(&others);
                let helps = (parsed.as_ref().err()).is_none_or(|next| next.line > fault.line);
                helps.then_some((index, parsed))
            });
        let Some((index, better)) = cure.filter(|_| dropped.len() < MOST_BAD_LINES) else {
            return Err(dropped.into_iter().next().unwrap_or(fault));
        };
        (lines[index], parsed) = ("", better);
        dropped.push(Problem {
            line: index + 1,
            ..fault
        });
    }
}

/// The version is never left out, or a newer file would pass for an old one.
fn is_one_entry(line: &str) -> bool {
    let count = |signs: &str| code_chars(line).filter(|(_, c)| signs.contains(*c)).count();
    let entry = trim(line);
    entry.starts_with(char::is_alphabetic)
        && !entry.starts_with("version")
        && count(":=") > 0
        && count("([{") == count(")]}")
}

#[derive(Clone)]
struct Change {
    /// The indices of entries and items that lead from the top to the node that is changed.
    path: Vec<usize>,
    edit: Edit,
}

#[derive(Clone)]
enum Edit {
    Replace(Node),
    AddEntry(Entry),
    AddItem(Node),
}

fn take_apart(default: &Node, stored: Node, path: Vec<usize>, changes: &mut Vec<Change>) {
    let inner = |index: usize| [&path[..], &[index]].concat();
    let change = |edit| Change {
        path: path.clone(),
        edit,
    };
    let is_group = |node: &Node| matches!(node.value, Value::Fields(_));
    match (&default.value, stored.value) {
        (Value::Fields(known), Value::Fields(entries)) => {
            for entry in entries {
                match known.iter().position(|own| own.key == entry.key) {
                    Some(at) => take_apart(&known[at].node, entry.node, inner(at), changes),
                    None => changes.push(change(Edit::AddEntry(entry))),
                }
            }
        }
        (Value::List { items: known, .. }, Value::List { items, .. })
            if known.iter().any(is_group) =>
        {
            for (at, item) in items.into_iter().enumerate() {
                match known.get(at) {
                    Some(own) => take_apart(own, item, inner(at), changes),
                    None => changes.push(change(Edit::AddItem(item))),
                }
            }
        }
        (_, value) => changes.push(change(Edit::Replace(Node { value, ..stored }))),
    }
}

impl Change {
    fn apply(&self, tree: &mut Node) {
        let mut node = tree;
        for index in &self.path {
            node = match &mut node.value {
                Value::Fields(entries) => &mut entries[*index].node,
                Value::List { items, .. } => &mut items[*index],
                _ => return,
            };
        }
        match (&self.edit, &mut node.value) {
            (Edit::Replace(new), _) => *node = new.clone(),
            (Edit::AddEntry(entry), Value::Fields(entries)) => entries.push(entry.clone()),
            (Edit::AddItem(item), Value::List { items, .. }) => {
                items.push(item.clone());
                // A list that is now too long is blamed where the item stands.
                node.place = item.place.clone();
            }
            _ => {}
        }
    }
}

struct Sieve<'a> {
    /// It always reads.
    tree: Node,
    faults: &'a dyn Fn(&Node) -> Option<Problems>,
    refused: usize,
    problems: Problems,
}

impl Sieve<'_> {
    /// Makes all of the changes or none.
    fn try_all(&mut self, changes: &[Change]) -> Result<(), Problems> {
        let mut changed = self.tree.clone();
        changes.iter().for_each(|change| change.apply(&mut changed));
        (self.faults)(&changed).map_or(Ok(()), Err)?;
        self.tree = changed;
        Ok(())
    }

    /// Makes the good changes, finding the bad by halving, and counts those that it made.
    fn sift(&mut self, changes: &[Change]) -> usize {
        let Err(faults) = self.try_all(changes) else {
            return changes.len();
        };
        match changes {
            _ if self.refused >= Problems::MOST => 0,
            [] => 0,
            [change] => {
                if !self.sift_items(change) {
                    self.refused += 1;
                    self.problems.append(faults);
                }
                0
            }
            _ => {
                let (first, second) = changes.split_at(changes.len() / 2);
                self.sift(first) + self.sift(second)
            }
        }
    }

    /// Sifts the items of a list that may have any length. False if the change is not to one.
    fn sift_items(&mut self, change: &Change) -> bool {
        let Edit::Replace(list) = &change.edit else {
            return false;
        };
        let mut emptied = list.clone();
        let Value::List { items, .. } = &mut emptied.value else {
            return false;
        };
        let here = |edit| Change {
            path: change.path.clone(),
            edit,
        };
        let additions: Vec<_> = items.drain(..).map(Edit::AddItem).map(here).collect();
        let before = self.tree.clone();
        if self.try_all(&[here(Edit::Replace(emptied))]).is_err() {
            return false;
        }
        if self.sift(&additions) == 0 {
            self.tree = before;
        }
        true
    }
}
