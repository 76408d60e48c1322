//! Why a screen could not get into a game, or is out of one.

use glam::Vec2;
use sweetspot_net::{Error, Setting};

use super::words;
use crate::base::Failure;
use crate::language::{in_english, say};
use crate::modes::options::names;
use crate::ui::{Area, Canvas, Type, theme};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Trouble {
    Net(Error),
    /// The host's venue. This screen may have another of its name.
    Venue {
        setting: Setting,
        has_another: bool,
    },
    OtherCenter,
    Other(Failure),
}

impl Trouble {
    pub fn text(&self) -> String {
        match self {
            Self::Net(error) => words::error(error),
            Self::Venue {
                setting,
                has_another,
            } => {
                let (title, name) = (
                    names::venue(&setting.venue, &setting.title),
                    &*setting.venue,
                );
                let lack = match has_another {
                    true => say!("online-other-venue", title = title, name = name),
                    false => say!("online-no-venue", title = title, name = name),
                };
                let cure = match &*setting.from_mod {
                    "" => say!("online-venue-of-release"),
                    name => say!("online-venue-of-mod", name = name),
                };
                format!("{lack} {cure}")
            }
            Self::OtherCenter => say!("online-other-center"),
            Self::Other(failure) => words::failure(&failure.0),
        }
    }

    /// Draws it in a dialog, and returns the `height` that is left under it.
    pub fn draw(&self, canvas: &mut Canvas, title: &str, height: f32) -> Area {
        const WIDTH: f32 = 560.0;
        let (text, style) = (self.text(), Type::plain(18.0, theme::WHITE));
        let lines = canvas.wrapped(&text, WIDTH, style).len() as f32;
        let mut room = canvas.dialog(title, Vec2::new(WIDTH, lines * 25.0 + 16.0 + height));
        canvas.paragraph(&mut room, &text, style);
        room.cut_bottom(height)
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        Self::Net(error)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Other(failure)
    }
}

/// As the command line has it.
impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Net(error) => error.into(),
            Trouble::Other(failure) => failure,
            other => in_english(|| other.text()).into(),
        }
    }
}
