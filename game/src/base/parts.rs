//! The nodes of a scene that the game treats in a way of their own, and how they are told.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Says what its node is to the game, whatever the node is called.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c005")]
#[visit(optional)]
#[non_exhaustive]
pub struct Part {
    /// What the node is. The kinds from CourtFloor to LampGlare are for a mesh, and say how it is drawn.
    pub kind: InheritableVariable<PartKind>,
}

impl ScriptTrait for Part {}

/// Scenes store a kind by its place in this list, so new ones go at the end.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c006")]
#[non_exhaustive]
pub enum PartKind {
    /// Nothing special, even if its name says so.
    #[default]
    Plain,
    /// What stands behind a court's +z end, and is hidden from a camera behind it.
    EndPlusZ,
    EndMinusZ,
    /// Slides along its own x for those who leave a court.
    SlidingDoor,
    /// Shown in singles only.
    SinglesSticks,
    /// Is given strings.
    Racket,
    CourtFloor,
    NetWeave,
    ChainLink,
    NightGlow,
    LampGlare,
    /// Players rest here at a changeover, on a seat 0.47 m above it, facing its +z.
    Bench,
    /// The umpire sits here, on a seat 0.43 m above it, facing its +z.
    UmpiresSeat,
}

/// A node with no Part script is told by its name, which is all that a model's nodes have.
const NAMES: [(&str, PartKind); 8] = [
    ("Bench +z", PartKind::Bench),
    ("Bench -z", PartKind::Bench),
    ("End +z", PartKind::EndPlusZ),
    ("End -z", PartKind::EndMinusZ),
    ("Sliding door", PartKind::SlidingDoor),
    ("Singles sticks", PartKind::SinglesSticks),
    ("Racket", PartKind::Racket),
    ("Umpire's seat", PartKind::UmpiresSeat),
];
const STARTS_OF_NAMES: [(&str, PartKind); 5] = [
    ("Court floor", PartKind::CourtFloor),
    ("Net weave", PartKind::NetWeave),
    ("Chain link", PartKind::ChainLink),
    ("Night glow", PartKind::NightGlow),
    ("Lamp glare", PartKind::LampGlare),
];

impl PartKind {
    pub fn of(node: &Node) -> Self {
        if let Some(part) = node.try_get_script::<Part>() {
            return *part.kind;
        }
        let name = node.name();
        let named = NAMES.iter().find(|(whole, _)| name == *whole);
        let named = named.or_else(|| {
            STARTS_OF_NAMES
                .iter()
                .find(|(start, _)| name.starts_with(start))
        });
        named.map_or(Self::Plain, |(_, kind)| *kind)
    }
}
