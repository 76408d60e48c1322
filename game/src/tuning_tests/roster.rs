//! The probe of the roster: what a screen shows of its first player, and how they play.

use sweetspot_body::{Act, Animator, Cue, Figure, Moves};
use sweetspot_sim::{Files, Seat, Traits, Tuning};

use super::matches::start;
use crate::base::trace::{Seen, Trace};
use crate::settings::OwnPlayer;
use crate::ui::PlayerCard;

pub fn first_player(tuning: &Tuning, moves: &std::sync::Arc<Moves>, trace: &mut Trace) -> Seen {
    let name = tuning.roster.players.names().next().unwrap();
    let seat = Seat::cpu("expert", "allcourt")
        .as_pro(name, tuning)
        .unwrap();
    let card = PlayerCard::of(&seat, tuning);
    trace.see((card.name, card.about))?;

    let greedy = OwnPlayer {
        traits: Traits::from_array([10.0; 7]),
        ..OwnPlayer::default()
    };
    trace.see(greedy.talent(tuning.roster.budget))?;

    let (looks, talent) = (seat.looks.unwrap(), seat.talent);
    trace.see(sweetspot_models::athlete::body(&looks, talent.height))?;
    let figure = Figure::of_looks(&looks, talent.height).unwrap();
    let animator = Animator::new(&figure, moves.clone(), seat.hand);
    let mut animator = animator.with_habits(talent.backhand, &seat.ritual);
    let waiting = Cue::new(
        Default::default(),
        Default::default(),
        glam::Vec3::Z,
        Act::AwaitServe,
    );
    animator.update(&waiting, 0.1);
    trace.see(figure.skin(animator.pose()))?;
    trace.see(
        animator.natural_contact(sweetspot_sim::Stroke::Drive, sweetspot_sim::Wing::Backhand),
    )?;

    let mut game = start(vec![seat; 2], "hard", 1, tuning);
    while game.seconds() < 240.0 {
        for event in game.step(&[], tuning) {
            trace.see(event)?;
        }
    }
    Ok(())
}

/// The budget of the roster shows in whether a strong player is let in.
pub fn load(files: &Files) -> Option<(Tuning, bool)> {
    let tuning = Tuning::load(files).ok()?;
    let strong = tempfile::NamedTempFile::new().unwrap();
    let entry = format!(
        "(roster_budget: {}, players: {{\"strong\": (traits: (serve: 10, returns: 10, forehand: 6, \
         backhand: 6, net: 6, speed: 5, stamina: 5))}})",
        tuning.roster.roster_budget
    );
    std::fs::write(strong.path(), entry).unwrap();
    let is_let_in = Tuning::load(&Files::checkout().with_table("roster", strong.path())).is_ok();
    Some((tuning, is_let_in))
}
