//! The camera that follows a match, in court space.

use glam::{Quat, Vec2, Vec3, vec3};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, SINGLES_HALF_WIDTH};
use sweetspot_sim::math::lerp;
use sweetspot_sim::tuning::{CameraTable, CloseView};
use sweetspot_sim::{Match, Phase};

use super::swing;
use crate::athlete::approach;
use crate::base::Lens;
use crate::court::Play;

/// The camera makes room for where the ball will be this many seconds from now.
const FORESIGHT: f32 = 0.3;
/// Metres behind the baseline, or the player, at which a ball is past hitting.
const GONE_BY: f32 = 2.0;
/// The same for a close camera, which lets such a ball go.
const GONE_BY_CLOSE: f32 = 1.0;
const HEAD_HEIGHT: f32 = 2.1;
const WIDEST_VIEW: f32 = 1.9;
/// A close camera opens no wider than this slope, or its player would be lost in the distance.
const WIDEST_CLOSE: f32 = 1.25;
/// A close camera makes no room for what is nearer than this, in metres.
const NEAREST: f32 = 2.0;

/// What the camera has to show.
pub struct Scene<'a> {
    /// The camera that the player has chosen, unless it is the usual one.
    pub close: Option<&'a CloseView>,
    /// 1 for a right-hander, and -1 for a left-hander.
    hand: f32,
    /// The end that it stands at.
    end: f32,
    /// The player that it follows; none for the television view.
    own: Option<Vec3>,
    players: Vec<Vec3>,
    ball: Option<Vec3>,
    /// Where a ball in play is heading.
    ball_soon: Option<Vec3>,
    /// Whether the players are on their way to their ends, and have not been put there.
    changing_ends: bool,
    /// The [`Play::take`].
    take: u64,
}

impl Scene<'_> {
    pub fn of(play: Option<&Play>, seat: Option<usize>, alpha: f32) -> Self {
        let Some(play) = play else {
            return Self {
                close: None,
                hand: 1.0,
                end: 1.0,
                own: None,
                players: Vec::new(),
                ball: None,
                ball_soon: None,
                changing_ends: false,
                take: 0,
            };
        };
        let game = &play.game;
        let seat = seat.filter(|seat| *seat < game.players().len());
        let end = seat.map_or(1.0, |seat| game.players()[seat].end);
        // It waits for those who are still on their way to the court.
        let place = |seat: usize| match play.is_walking_on() {
            true => game.players()[seat].position,
            false => play.place(seat, alpha),
        };
        Self {
            close: None,
            hand: seat.map_or(1.0, |seat| game.players()[seat].hand.sign()),
            end,
            own: seat.map(place),
            players: (0..game.players().len()).map(place).collect(),
            ball: Some(play.ball(alpha).position),
            ball_soon: ball_soon(game).filter(|_| !play.awaits_a_hit()),
            changing_ends: game.phase() == Phase::Changeover,
            take: play.take,
        }
    }
}

fn ball_soon(game: &Match) -> Option<Vec3> {
    let forecast = game.forecast()?;
    let tick = game.tick() + (FORESIGHT / sweetspot_sim::TICK) as u64;
    Some(
        forecast
            .at(tick.min(forecast.end().saturating_sub(1)))
            .unwrap_or(game.ball())
            .position,
    )
}

/// Where a camera stands, whichever table it is from.
struct Perch {
    height: f32,
    behind: f32,
    aside: f32,
    field_of_view: f32,
    follow: f32,
    /// The share of a player's way in from the baseline, and back from it, that it follows.
    follow_depth: [f32; 2],
    look_at: f32,
}

impl Perch {
    fn of(scene: &Scene, table: &CameraTable) -> Self {
        let usual = scene.own.map_or(&table.television, |_| &table.player);
        match scene.close {
            None => Self {
                height: usual.height,
                behind: usual.behind,
                aside: 0.0,
                field_of_view: usual.field_of_view,
                follow: usual.follow,
                follow_depth: [0.12, 0.7],
                look_at: usual.look_at,
            },
            Some(close) => Self {
                height: close.height,
                behind: close.behind,
                aside: close.aside * scene.hand,
                field_of_view: close.field_of_view,
                follow: close.follow,
                follow_depth: [close.follow_in, 1.0],
                look_at: close.look_at,
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct CourtRig {
    /// The end that it is at or on its way to, and the take that it last saw.
    end: f32,
    take: u64,
    /// While it is on its way: where it left from, and the share that it has come.
    swing: Option<(Lens, f32)>,
    last: Lens,
    /// How far the camera has followed, across and along its own end.
    shift: Vec2,
    look: Vec2,
    /// The slopes, from the camera's usual axis, of the bottom and top of the picture, and of its sides.
    bottom: f32,
    top: f32,
    side: f32,
}

impl CourtRig {
    pub fn new(scene: &Scene, table: &CameraTable) -> Self {
        let mut rig = Self {
            end: scene.end,
            take: scene.take,
            swing: None,
            last: Lens::default(),
            shift: Vec2::ZERO,
            look: Vec2::ZERO,
            bottom: 0.0,
            top: 0.0,
            side: 0.0,
        };
        rig.follow(
            scene,
            Vec2::ZERO,
            false,
            1.0,
            100.0 * table.smoothing,
            table,
        );
        rig
    }

    /// The direction that pushing a stick up means. Following and looking around leave it alone.
    pub fn ahead(&self) -> Vec3 {
        Vec3::NEG_Z * self.end
    }

    /// Moves on by `dt` seconds. `look` is the right stick; a `calm` camera cuts instead of swinging.
    pub fn follow(
        &mut self,
        scene: &Scene,
        look: Vec2,
        calm: bool,
        aspect: f32,
        dt: f32,
        table: &CameraTable,
    ) -> Lens {
        let has_moved = std::mem::replace(&mut self.end, scene.end) != scene.end;
        let is_cut = std::mem::replace(&mut self.take, scene.take) != scene.take;
        if has_moved && scene.changing_ends && !calm && !is_cut {
            self.swing = Some((self.last, 0.0));
        } else if has_moved || is_cut && self.swing.is_some() {
            *self = Self::new(scene, table);
        }
        // Once play is about to go on, the swing must not keep it waiting.
        let step = dt / table.swing_time * if scene.changing_ends { 1.0 } else { 4.0 };
        let swing = self.swing.map(|(from, share)| (from, share + step));
        self.swing = swing.filter(|(_, share)| *share < 1.0);
        let lens = self.at_its_end(scene, look, calm, aspect, dt, table);
        self.last = match self.swing.zip(scene.own) {
            Some(((from, share), feet)) => swing::lens(from, lens, feet, share),
            None => lens,
        };
        self.last
    }

    fn at_its_end(
        &mut self,
        scene: &Scene,
        look: Vec2,
        calm: bool,
        aspect: f32,
        dt: f32,
        table: &CameraTable,
    ) -> Lens {
        let view = Perch::of(scene, table);
        let ease = |time: f32| approach(time, dt);
        let followed = scene.own.or(scene.ball_soon).unwrap_or_default() * scene.end;
        let back = scene.own.map_or(0.0, |_| followed.z - HALF_LENGTH);
        let shift = Vec2::new(
            followed.x * view.follow,
            back * view.follow_depth[usize::from(back > 0.0)],
        );
        self.shift = self.shift.lerp(
            // A close camera that stood still would lose its player.
            if calm && scene.close.is_none() {
                Vec2::ZERO
            } else {
                shift
            },
            ease(table.smoothing * 1.5),
        );
        self.look = self
            .look
            .lerp(look.clamp_length_max(1.0), ease(table.smoothing));

        let eye = Vec3::new(
            self.shift.x + view.aside,
            view.height,
            HALF_LENGTH + view.behind + self.shift.y,
        );
        let gone_in = scene.close.map_or(0.0, |_| self.shift.y.min(0.0));
        let target = Vec3::new(self.shift.x * 0.45, 0.0, view.look_at + gone_in);
        let turned = vec3(scene.end, 1.0, scene.end);
        let usual = Lens {
            eye: eye * turned,
            target: target * turned,
            field_of_view: view.field_of_view.to_radians(),
        };
        self.make_room(
            &usual,
            scene,
            ease(table.smoothing * 0.4),
            ease(table.smoothing * 4.0),
            table,
        );
        self.framed(usual, aspect, table)
    }

    /// Opens the picture quickly for whatever must be in it, and closes it again slowly.
    fn make_room(
        &mut self,
        usual: &Lens,
        scene: &Scene,
        opening: f32,
        closing: f32,
        table: &CameraTable,
    ) {
        let width = if scene.players.len() > 2 {
            DOUBLES_HALF_WIDTH
        } else {
            SINGLES_HALF_WIDTH
        };
        let corners =
            [-1.0, 1.0].map(|x| [-1.0, 1.0].map(|z| Vec3::new(x * width, 0.0, z * HALF_LENGTH)));
        let people = scene
            .players
            .iter()
            .flat_map(|feet| [*feet, feet.with_y(HEAD_HEIGHT)]);
        let ball = scene
            .ball_soon
            .into_iter()
            .flat_map(|soon| [Some(soon), scene.ball])
            .flatten();
        // A ball that has gone by is followed no farther, or the view would end up all ground.
        let farthest = scene
            .own
            .map_or(0.0, |own| own.z * scene.end)
            .max(HALF_LENGTH)
            + scene.close.map_or(GONE_BY, |_| GONE_BY_CLOSE);
        let is_gone =
            scene.close.is_some() && scene.ball.is_some_and(|it| it.z * scene.end > farthest);
        let ball = ball.filter(|_| !is_gone);
        let ball = ball.map(|ball| ball.with_z(scene.end * (ball.z * scene.end).min(farthest)));
        let half = (usual.field_of_view / 2.0).tan();
        let (mut bottom, mut top, mut side) = (-half, half, 0.0_f32);
        let corners = (corners.into_iter().flatten())
            .filter(|corner| scene.close.is_none() || corner.z * scene.end < 0.0);
        // A close camera that has followed its player in leaves a partner or a lob behind.
        let is_ahead = |point: &Vec3| scene.close.is_none() || usual.local(*point).z > NEAREST;
        for point in corners.chain(people).chain(ball).filter(is_ahead) {
            let local = usual.local(point);
            let slope = local.truncate() / local.z.max(1.0) / (1.0 - table.edge_margin);
            (bottom, top, side) = (
                bottom.min(slope.y),
                top.max(slope.y),
                side.max(slope.x.abs()),
            );
        }
        let side = scene.close.map_or(side, |_| side.min(WIDEST_CLOSE));
        for (edge, wanted) in [
            (&mut self.bottom, bottom),
            (&mut self.top, top),
            (&mut self.side, side),
        ] {
            *edge = lerp(
                *edge,
                wanted,
                if wanted.abs() > edge.abs() {
                    opening
                } else {
                    closing
                },
            );
        }
    }

    fn framed(&self, usual: Lens, aspect: f32, table: &CameraTable) -> Lens {
        let (low, high) = (self.bottom.atan(), self.top.atan());
        let field_of_view = (high - low)
            .max(2.0 * (self.side / aspect).atan())
            .min(WIDEST_VIEW);
        let sight = usual.target - usual.eye;
        let look = self.look * table.look_around.to_radians();
        let tilt = Quat::from_axis_angle(
            sight.cross(Vec3::Y).normalize_or(Vec3::X),
            (high + low) / 2.0 + look.y / 2.0,
        );
        Lens {
            target: usual.eye + Quat::from_rotation_y(-look.x) * (tilt * sight),
            field_of_view,
            ..usual
        }
    }
}
