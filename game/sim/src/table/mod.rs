//! Reads RON files that people edit, and reports every mistake with its file, line and cause.
//!
//! A file is decoded to text, parsed to a [`Node`] tree that remembers where each value stood,
//! overlaid by a mod's tree, and read into a struct declared with [`table!`](crate::table!).

mod field;
mod lenient;
mod named;
mod parse;
mod problem;
mod scan;
mod spelling;
mod text;
mod tree;
mod version;

pub(crate) use field::read_choice;
pub use field::{Field, Fields, Limits, Span, read_word};
pub use lenient::{Salvaged, Unusable, read_leniently};
pub use named::Named;
pub use parse::parse;
pub use problem::{Place, Problem, Problems};
pub use spelling::{advice, nearest, suggestion};
pub use text::{decode_text, read_text};
pub use tree::{Entry, Node, Value};
pub use version::read_versioned;

/// Declares a struct that is read from a table. A field's limits follow an `=`, and an optional
/// `check` names a function that tests the fields against each other.
///
/// ```
/// sweetspot_sim::table! {
///     pub struct Lamp {
///         pub height: f32 = 2.0..=20.0,
///         pub lit: bool,
///     }
/// }
/// ```
#[macro_export]
macro_rules! table {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* pub $field:ident: $kind:ty $(= $limits:expr)?,)*
        } $(check $check:path;)?
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize, ::serde::Deserialize)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $kind,)*
        }

        impl $crate::table::Field for $name {
            fn read(
                node: &$crate::table::Node,
                name: &str,
                _: $crate::table::Limits,
                problems: &mut $crate::table::Problems,
            ) -> Option<Self> {
                let known = [$(stringify!($field)),*];
                let fields = $crate::table::Fields::open(node, name, &known, problems)?;
                $(let $field = fields.read::<$kind>(
                    stringify!($field),
                    $crate::table!(@limits $($limits)?),
                    problems,
                );)*
                let table = Self { $($field: $field?,)* };
                $(if let Err((field, cause)) = $check(&table) {
                    fields.refuse(field, cause, problems);
                    return None;
                })?
                Some(table)
            }
        }
    )+};
    (@limits) => { $crate::table::Limits::NONE };
    (@limits $limits:expr) => { $crate::table::Limits::from($limits) };
}

/// Lets a table hold enums that serde can read from a bare word.
#[macro_export]
macro_rules! word_fields {
    ($($kind:ty),+) => {$(
        impl $crate::table::Field for $kind {
            fn read(
                node: &$crate::table::Node,
                name: &str,
                _: $crate::table::Limits,
                problems: &mut $crate::table::Problems,
            ) -> Option<Self> {
                $crate::table::read_word(node, name, problems)
            }
        }
    )+};
}

word_fields!(crate::Hand, crate::Timing);

/// What a `check` function returns: the field at fault and what is wrong with it.
pub type Checked = Result<(), (&'static str, &'static str)>;

/// Passes if `holds`, and blames `field` otherwise.
pub fn require(holds: bool, field: &'static str, cause: &'static str) -> Checked {
    if holds { Ok(()) } else { Err((field, cause)) }
}
