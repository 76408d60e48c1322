//! Collects warnings, so that a hundred nodes with one cause make one sentence.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use sweetspot_sim::text::excerpt;

pub(super) struct Notes<'a> {
    pub graph: &'a Graph,
    root: Handle<Node>,
    notes: Vec<Note>,
}

struct Note {
    first: String,
    others: usize,
    cause: String,
}

impl<'a> Notes<'a> {
    /// The editor keeps nodes of its own beside `root`.
    pub fn new(graph: &'a Graph, root: Handle<Node>) -> Self {
        Self {
            graph,
            root,
            notes: Vec::new(),
        }
    }

    /// The scene's enabled nodes.
    pub fn nodes(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.below(self.root)
    }

    /// The enabled nodes at and below `top`, in the order in which the game meets them.
    pub fn below(&self, top: Handle<Node>) -> impl Iterator<Item = &'a Node> + use<'a> {
        let nodes = self.graph.traverse_iter(top).map(|(_, node)| node);
        let mut nodes: Vec<_> = nodes.filter(|node| node.is_globally_enabled()).collect();
        nodes.sort_by_key(|node| node.handle().index());
        nodes.into_iter()
    }

    /// A node, then its parent, and so on.
    pub fn above(&self, node: &'a Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        let graph = self.graph;
        std::iter::successors(Some(node), move |node| {
            graph.try_get_node(node.parent()).ok()
        })
    }

    /// Its name in quotes, with its parent's, since many nodes are called "Collider" or "Mesh".
    pub fn name(&self, node: &'a Node) -> String {
        let own = format!("\"{}\"", excerpt(node.name()));
        let is_inner = node.handle() != self.root && node.parent() != self.root;
        match self.above(node).nth(1).filter(|_| is_inner) {
            Some(parent) => format!("{own} under \"{}\"", excerpt(parent.name())),
            None => own,
        }
    }

    /// `kind` is what a designer would call the node, and `cause` goes on from there.
    pub fn node(&mut self, kind: &str, node: &'a Node, cause: impl Into<String>) {
        self.add(format!("{kind} {}", self.name(node)), cause);
    }

    pub fn add(&mut self, subject: impl Into<String>, cause: impl Into<String>) {
        let cause = cause.into();
        match self.notes.iter_mut().find(|note| note.cause == cause) {
            Some(note) => note.others += 1,
            None => self.notes.push(Note {
                first: subject.into(),
                others: 0,
                cause,
            }),
        }
    }

    pub fn into_sentences(self) -> Vec<String> {
        let sentence = |Note {
                            first,
                            others,
                            cause,
                        }| match others {
            0 => format!("{first} {cause}"),
            _ => format!("{first} (like {others} more) {cause}"),
        };
        self.notes.into_iter().map(sentence).collect()
    }
}
