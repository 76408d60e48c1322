//! Where to wait for the next ball.

use glam::Vec3;

use super::View;
use super::patterns::{Habits, Trait};
use crate::SwingPhase;
use crate::court::{HALF_LENGTH, half_width};
use crate::math::flat;
use crate::score::team_of;
use crate::technique::forehand_lead;

/// Whether to follow one's own shot, which has this `promise`, to the net.
pub(super) fn approaches(view: View, promise: f32) -> bool {
    let (table, style) = (&view.tuning.cpu, view.style);
    let sooner = f32::from(view.game.setup().doubles()) * table.doubles.approach_sooner;
    let depth = view.player().position.z.abs();
    is_committed(view)
        || (depth < style.approach_within + sooner && promise >= style.approach_chance)
}

/// Whether the player is too far in to go back.
pub(super) fn is_committed(view: View) -> bool {
    view.player().position.z.abs() < view.tuning.cpu.cover.committed_within
}

/// Whether an opponent is about to hit, or just has. A player on the way in then checks their run,
/// to be able to go either way.
pub(super) fn is_time_to_split(view: View) -> bool {
    let View { game, me, .. } = view;
    let mut players = game.players().iter().enumerate();
    game.umpire().is_turn_of(me)
        || players.any(|(index, player)| {
            let soon = |seconds| seconds < view.tuning.cpu.cover.split_step;
            team_of(index) != team_of(me)
                && player.swing.phase == SwingPhase::Forward
                && player.swing.contact_in.is_some_and(soon)
        })
}

/// Where the opponents will hit from, if the ball is on its way to them.
pub(super) fn source(view: View) -> Option<Vec3> {
    let game = view.game;
    let taker = game
        .taker()
        .filter(|taker| team_of(*taker) != team_of(view.me))?;
    let stance = game.stance_for(taker, view.tuning)?;
    Some(flat(game.forecast()?.at(stance.tick)?.position))
}

/// The middle of the angles that can be hit into from `source`, shaded towards the opponents'
/// habits and its own weaker wing. In doubles that is the middle of the pair.
pub(super) fn home(view: View, source: Option<Vec3>, at_net: bool, habits: &Habits) -> Vec3 {
    let View { style, tuning, .. } = view;
    let (end, table) = (view.player().end, &tuning.cpu.patterns);
    let depth = match at_net {
        true => style.net_depth + table.step_back * habits.belief(Trait::High),
        false => {
            style.home_depth - view.level.stands_in + table.step_back * habits.belief(Trait::Heavy)
                - table.step_in * habits.belief(Trait::Short).max(habits.smashing(view.level))
        }
    };
    let source = source.unwrap_or(Vec3::Z * (-end * HALF_LENGTH));
    let width = half_width(view.game.setup().doubles());
    let from_the_back = (depth / HALF_LENGTH).min(1.0);
    let cover = &tuning.cpu.cover;
    let guard = (cover.guard * forehand_lead(view.talent(), tuning))
        .clamp(-cover.most_guard, cover.most_guard);
    let lean = end * table.lean * habits.lean() - view.player().racket_side().x * guard;
    let x = middle_of_angles(view, source, depth) + lean * from_the_back;
    Vec3::new(x.clamp(-width, width), 0.0, end * depth)
}

/// The x of the middle of the angles that can be hit into from `source`, at `depth` from the net.
pub(super) fn middle_of_angles(view: View, source: Vec3, depth: f32) -> f32 {
    let (end, width) = (view.player().end, half_width(view.game.setup().doubles()));
    let widest = end * view.tuning.cpu.cover.widest;
    let [left, right] =
        [-width, width].map(|x| (Vec3::new(x, 0.0, widest) - source).normalize_or(Vec3::Z * end));
    let bisector = left + right;
    source.x + bisector.x * (source.z.abs() + depth) / bisector.z.abs().max(f32::EPSILON)
}

/// A step away from the path of a ball that is being left.
pub(super) fn out_of_the_way(view: View) -> Option<Vec3> {
    let (player, ball) = (view.player(), view.game.ball());
    let across = Vec3::Y.cross(flat(ball.velocity)).normalize_or_zero();
    let off_path = (player.position - ball.position).dot(across);
    let room = view.tuning.players.reach.side[2] * player.size;
    (off_path.abs() < room).then(|| player.position + across * (room.copysign(off_path) - off_path))
}
