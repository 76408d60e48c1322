//! Who stands where in each ceremony, and where the camera is.

use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_sim::math::flat;
use sweetspot_sim::score::team_of;
use sweetspot_sim::tuning::CeremonyTable;

use super::cards::Card;
use super::moves::{Move, WALK};
use super::shots::Shot;
use super::{Beat, Ceremony, Scene};
use crate::athlete::Act;
use crate::court::camera::sight::{has_room, is_clear};
use crate::court::telling::Telling;
use crate::court::{CourtState, Play};

/// Where a walk-on starts, from the net, and the metres between those who walk abreast.
const ENTRANCE: f32 = 16.4;
const ABREAST: f32 = 1.5;
/// From the middle of a bench to the feet of one who sits on it, and to each of two partners.
const FEET_AHEAD: f32 = 0.44;
const PARTNERS_APART: f32 = 0.43;
/// Seconds that it takes to turn round before sitting down.
const TURN: f32 = 0.35;
/// From the net: where a walk to it is taken up, and where it ends.
const TO_NET: [f32; 2] = [2.4, 0.5];
const CHEST: f32 = 1.2;

/// What a match is played for.
#[derive(Clone)]
pub(crate) struct Occasion {
    /// The venue or the event, and its round, in the language of the moment.
    pub title: Rc<dyn Fn() -> String>,
    pub has_trophy: bool,
}

pub(in crate::court) struct Stage<'a> {
    pub court: &'a CourtState,
    pub play: &'a Play,
    pub occasion: &'a Occasion,
    pub table: &'a CeremonyTable,
}

impl Stage<'_> {
    /// All walk in abreast from one end, unless they have Player nodes of their own to come from.
    pub fn walk_on(&self) -> Ceremony {
        let (seconds, seats) = (self.table.walk_on, self.seats());
        let far = WALK * seconds;
        let moves = (0..seats).map(|seat| {
            let across = ABREAST * [0.6, -0.6, 1.5, -1.5][seat];
            let from = vec3(across, 0.0, ENTRANCE + 0.35 * (seat / 2) as f32);
            let wave = 0.5 + 0.7 * seat as f32 % 1.6;
            Move {
                from,
                to: from - Vec3::Z * (far + 1.0),
                facing: Vec3::NEG_Z,
                acts: vec![(wave, Act::Wave), (wave + 2.0, Act::Rest)],
            }
        });
        let back = if seats > 2 { 7.0 } else { 5.4 };
        let shot = Shot {
            eyes: [
                vec3(0.8, 2.3, ENTRANCE - back - 3.0),
                vec3(-0.3, 1.4, (ENTRANCE - far - back).max(1.0)),
            ],
            targets: [vec3(0.0, 1.2, ENTRANCE), vec3(0.0, 0.85, ENTRANCE - far)],
            degrees: 34.0,
        };
        let card = Card::Versus(self.occasion.title.clone());
        let mut scene = self.scene(Beat::WalkOn, seconds, moves.collect(), [shot], card);
        if self.play.is_walking_on() {
            (scene.moves, scene.shot) = (Vec::new(), None);
        }
        Ceremony::new(vec![scene])
    }

    /// The side that won the last point sits down, and then the other is seen at rest.
    pub fn bench(&self, telling: Telling, ends_set: bool) -> Ceremony {
        let (game, seconds) = (&self.play.game, self.table.bench);
        let first = game.history().last().map_or(0, |point| point.winner);
        let card = match ends_set {
            true => Card::set(game),
            false => Card::Changeover(telling),
        };
        let [one, other, ..] = self.court.benches[..] else {
            let scene = self.scene(Beat::Bench, 2.0 * seconds, self.standing(), [], card);
            return Ceremony::new(vec![scene]);
        };
        let sit = |seat: usize| {
            let (middle, facing, outwards) = axes([one, other][team_of(seat)]);
            let aside = [PARTNERS_APART, -PARTNERS_APART][seat / 2] * f32::from(self.seats() > 2);
            // One partner is ahead of the other, or they would rest in step.
            let is_ahead = self.seats() > 2 && seat < 2;
            let (to, way) = (
                middle + facing * FEET_AHEAD + outwards * aside,
                (facing * 0.85 + outwards * 0.6) * if is_ahead { 0.3 } else { 1.0 },
            );
            let sits = Move::time_for(way.length()) + TURN + 0.1 * (seat / 2) as f32;
            Move {
                from: to + way,
                to,
                facing,
                acts: vec![(sits, Act::Sit)],
            }
        };
        let moves = Vec::from_iter((0..self.seats()).map(sit));
        let scenes =
            [first, 1 - first]
                .into_iter()
                .zip([0.0, seconds])
                .map(|(team, head_start)| {
                    let (middle, facing, outwards) = axes([one, other][team]);
                    // The bench is left of the middle, and the card takes the right.
                    let right = Vec3::Y.cross(facing);
                    let target = middle + facing * 0.45 + right * 0.95 + Vec3::Y * 1.05;
                    let shot = |aside: f32| Shot {
                        eyes: [5.6, 4.9]
                            .map(|far| middle + facing * far + outwards * aside + Vec3::Y * 1.4),
                        targets: [target; 2],
                        degrees: 31.0,
                    };
                    Scene {
                        head_start,
                        ..self.scene(
                            Beat::Bench,
                            seconds,
                            moves.clone(),
                            [-0.7, 0.6].map(shot),
                            card.clone(),
                        )
                    }
                });
        Ceremony::new(scenes.collect())
    }

    /// The winner where they stand, for so many `seconds`.
    pub fn celebration(&self, winner: usize, seconds: f32) -> Ceremony {
        let game = &self.play.game;
        let hits = game.history().last().into_iter().flat_map(|it| &it.hits);
        let hero = (hits
            .map(|hit| hit.player)
            .rfind(|seat| team_of(*seat) == winner))
        .unwrap_or(winner);
        let (feet, ahead) = (
            game.players()[hero].position,
            game.players()[hero].forward(),
        );
        let inwards = (feet.x * feet.z).signum();
        let shots = [20.0, -20.0, 55.0, -55.0, 85.0, -85.0].map(|degrees: f32| {
            let eye = |turn: f32, far: f32| {
                let way = Quat::from_rotation_y((inwards * degrees + turn).to_radians()) * ahead;
                feet + way * far + Vec3::Y * 1.35
            };
            Shot {
                eyes: [eye(-6.0, 6.4), eye(6.0, 5.2)],
                targets: [feet.with_y(1.1); 2],
                degrees: 36.0,
            }
        });
        let others = game.players().iter().map(|player| player.position);
        let others = others
            .filter(|other| *other != feet)
            .chain(self.court.bystanders.iter().copied());
        let others = Vec::from_iter(others);
        Ceremony::new(vec![Scene {
            beat: Beat::Celebration,
            seconds,
            moves: Vec::new(),
            head_start: 0.0,
            shot: (shots.into_iter()).find(|shot| shot.is_clear(&self.court.blinds(), &others)),
            card: Card::MatchPoint(winner),
        }])
    }

    /// The celebration, the handshake, and the trophy if there is one.
    pub fn finale(&self, winner: usize) -> Ceremony {
        let mut ceremony = self.celebration(winner, self.table.celebration);
        ceremony.scenes.push(self.handshake(winner));
        (ceremony.scenes).extend(self.occasion.has_trophy.then(|| self.trophy(winner)));
        ceremony
    }

    fn handshake(&self, winner: usize) -> Scene {
        let (players, seconds) = (self.play.game.players(), self.table.handshake);
        // Rackets are lowered before they get to the net.
        let meets = Move::time_for(TO_NET[0] - TO_NET[1]) - 0.85;
        let moves = players.iter().enumerate().map(|(seat, player)| {
            let at = vec3(-1.7 * (seat / 2) as f32, 1.13, 0.0);
            // Each has the hands' meeting place on their right.
            let [from, to] =
                TO_NET.map(|far| vec3(at.x - 0.14 * player.end, 0.0, far * player.end));
            Move {
                from,
                to,
                facing: player.forward(),
                acts: vec![(meets, Act::Handshake { at })],
            }
        });
        // In doubles it is farther from the net, so that one pair does not hide the other.
        let pairs = f32::from(self.seats() > 2);
        let loser = players[1 - winner].end * (1.0 + 1.6 * pairs);
        let shots = [1.0, -1.0].map(|side| Shot {
            eyes: [
                vec3(side * 6.0, 1.9, loser * 2.0),
                vec3(side * 4.6, 1.7, loser * 1.4),
            ],
            targets: [vec3(-0.85 * pairs, CHEST, 0.0); 2],
            degrees: 34.0,
        });
        self.scene(
            Beat::Handshake,
            seconds,
            moves.collect(),
            shots,
            Card::Result(winner),
        )
    }

    /// The winners face the nearer stand, and the others applaud from behind them.
    fn trophy(&self, winner: usize) -> Scene {
        let moves = (0..self.seats()).map(|seat| {
            let partner = (seat / 2) as f32;
            let (place, act) = match (team_of(seat) == winner, seat < 2) {
                (true, true) => (vec3(0.0, 0.0, 9.5), Act::LiftTrophy),
                (true, false) => (vec3(1.15, 0.0, 9.6), Act::Wave),
                (false, _) => (
                    vec3(-2.1 - 0.9 * partner, 0.0, 11.0 + 0.3 * partner),
                    Act::Applaud,
                ),
            };
            let camera = vec3(0.0, 0.0, 6.0);
            Move::standing(place, (camera - place).normalize(), act)
        });
        let shot = Shot {
            eyes: [vec3(-0.7, 1.0, 3.0), vec3(0.5, 1.15, 4.0)],
            targets: [vec3(-0.3, 1.2, 9.5); 2],
            degrees: 38.0,
        };
        let card = Card::Champion(winner, self.occasion.title.clone());
        self.scene(
            Beat::Trophy,
            self.table.trophy,
            moves.collect(),
            [shot],
            card,
        )
    }

    fn seats(&self) -> usize {
        self.play.game.players().len()
    }

    fn standing(&self) -> Vec<Move> {
        let players = self.play.game.players().iter();
        Vec::from_iter(players.map(|it| Move::standing(it.position, it.forward(), Act::Rest)))
    }

    /// With the first of `shots` that has a view. On a court where something is in the players' way,
    /// they stay where they are.
    fn scene(
        &self,
        beat: Beat,
        seconds: f32,
        moves: Vec<Move>,
        shots: impl IntoIterator<Item = Shot>,
        card: Card,
    ) -> Scene {
        let (obstacles, others) = (self.court.obstacles(), &self.court.bystanders);
        let has_way = moves.iter().all(|walk| {
            let [from, to] = [walk.from, walk.to].map(|feet| feet.with_y(CHEST));
            has_room(to, obstacles) && is_clear(from, to, obstacles)
        });
        Scene {
            beat,
            seconds,
            moves: if has_way { moves } else { self.standing() },
            head_start: 0.0,
            shot: (shots.into_iter())
                .find(|shot| has_way && shot.is_clear(&self.court.blinds(), others)),
            card,
        }
    }
}

/// A bench's middle, the way that it faces, and the way along it that leads away from the net.
fn axes(bench: Affine3A) -> (Vec3, Vec3, Vec3) {
    let facing = flat(bench.transform_vector3(Vec3::Z)).normalize_or(Vec3::X);
    let (middle, along) = (flat(bench.translation.into()), Vec3::Y.cross(facing));
    (middle, facing, along * (along.z * middle.z).signum())
}
