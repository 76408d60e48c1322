//! Tests of the crate as its users call it.

mod between_points;
mod bones;
mod clips;
mod common;
mod doll;
mod faces;
mod glb;
mod models;
mod movement;
mod mutations;
mod players;
mod refusals;
mod surfaces;
