//! Why the game could not go on.

use sweetspot_sim::SetupError;
use sweetspot_sim::table::{Problem, Problems};

/// A message for the user, about bad data or something that the machine lacks.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

macro_rules! failure_from {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Failure {
            fn from(cause: $kind) -> Self {
                Self(cause.to_string())
            }
        }
    )+};
}

failure_from!(
    String,
    &str,
    Problem,
    Problems,
    SetupError,
    sweetspot_net::Error
);
