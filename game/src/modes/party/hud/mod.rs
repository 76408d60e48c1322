//! What is drawn over a party game.

mod banner;
mod board;
mod on_court;

use sweetspot_party::{News, Round};
use sweetspot_sim::Phase;

use super::guests::Guests;
use crate::court::Play;
use crate::court::hud::{self, Pressing};
use crate::input::Action;
use crate::runtime::Runtime;
use crate::settings::Skill;
use crate::ui::Canvas;

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub runtime: &'a Runtime,
    pub court: usize,
    pub play: &'a Play,
    pub round: &'a Round,
    pub guests: &'a Guests,
    /// Whether the athletes are still those from before a change of players.
    pub is_changing: bool,
}

impl<'a> Scene<'a> {
    /// The news of the last `seconds`, the latest first, each with its age.
    fn recent(self, seconds: f32) -> impl Iterator<Item = (f32, News)> + 'a {
        let news = self.round.news().iter().rev();
        let aged = news.map(|(time, news)| (self.round.seconds() - time, *news));
        aged.take_while(move |(age, _)| *age < seconds)
    }

    /// From 1 to 0, as something that is `age` seconds old settles to its size.
    fn pop(self, age: f32) -> f32 {
        let left = (1.0 - age / 0.25).max(0.0);
        left * left * f32::from(!self.runtime.settings.reduced_motion)
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: Scene) {
    let shown = hud::Shown {
        gauges: true,
        ..hud::Shown::NONE
    };
    hud::draw(canvas, scene.runtime.frame(), shown);
    hint(canvas, scene);
    canvas.shrink_to_hold(board::size(scene));
    on_court::draw(canvas, scene);
    banner::curtain(canvas, scene);
    board::draw(canvas, scene);
    banner::draw(canvas, scene);
}

/// For a guest who has not played before, while the ball is theirs.
fn hint(canvas: &mut Canvas, Scene { runtime, play, .. }: Scene) {
    let seat = play
        .game
        .taker()
        .filter(|_| play.game.phase() == Phase::Rally);
    let Some((seat, person)) = seat.and_then(|it| Some((it, play.entrants.get(it)?.person?)))
    else {
        return;
    };
    let profile = &runtime.settings.players[person];
    if profile.hints.share(Skill::Hitting) < 0.5 && !runtime.launch.autoplay {
        let text = Pressing::of(&play.game.setup().seats[seat], profile).to_hit();
        let glyph = runtime.input.glyph(person, Action::Topspin);
        hud::draw_hints(canvas, runtime.frame(), &[(glyph, text)]);
    }
}
