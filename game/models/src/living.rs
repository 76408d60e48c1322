//! How a mesh of scenery tells the game which of its parts move by themselves.
//!
//! A texture repeats, so the whole numbers of a texture coordinate are free to carry that: those of
//! u say whose a vertex is, and those of v which part. Any tool that writes glTF keeps them.

/// The v at which the first part starts. No ordinary mesh lies wholly beyond it.
const FIRST_ROW: f32 = 1000.0;
/// Where a [`Part::Picture`]'s own v = 0 lies. It may repeat 50 times either way from there.
pub const PICTURE_ROW: f32 = 1060.0;

/// What a vertex is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    /// A spectator's, who sits at its foot and faces the way that the legs point.
    Trunk,
    Legs,
    Head,
    Arms,
    /// Arms that are only drawn while they clap or wave.
    TuckedArms,
    /// A flag's, which the cloth swings round.
    Pole,
    Cloth,
    /// A picture of 24 by 12 spectators.
    Picture,
}

impl Part {
    const IN_ROWS: [Self; 7] = [
        Self::Trunk,
        Self::Legs,
        Self::Head,
        Self::Arms,
        Self::TuckedArms,
        Self::Pole,
        Self::Cloth,
    ];

    /// What is added to its v.
    pub fn row(self) -> f32 {
        match self {
            Self::Picture => PICTURE_ROW,
            _ => FIRST_ROW + f32::from(self as u8),
        }
    }

    /// The part that a vertex with this v belongs to, if any.
    pub fn at(v: f32) -> Option<Self> {
        if (v - PICTURE_ROW).abs() <= 50.0 {
            return Some(Self::Picture);
        }
        (Self::IN_ROWS.into_iter()).find(|part| part.row() == v.floor())
    }
}
