//! Makes models from code. The generators in `editor/assets` write them to files, and the game makes
//! each player's body as it needs it.

pub mod athlete;
pub mod glb;
pub mod living;
pub mod mesh;
pub mod noise;
