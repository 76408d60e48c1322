//! The cameras that a mode can ask a director for.

use sweetspot_sim::score::team_of;
use sweetspot_sim::tuning::CameraTable;
use sweetspot_sim::{Phase, TICK_RATE};

use crate::base::Lens;
use crate::court::replay::Chase;
use crate::court::{Frame, Source, Subject};

/// The ball's camera cuts to a hitter this long before the hit, in ticks.
const CUT_AHEAD: u64 = TICK_RATE as u64 / 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Camera {
    /// One behind each side that has people of this screen, or one that all share; with nobody, the
    /// television's.
    People {
        shared: bool,
    },
    Television,
    /// Behind a seat.
    Behind(usize),
    /// Follows each shot of a recording.
    Ball,
    /// One of the scene's cameras for replays of this court, by its number.
    Replay(usize),
    /// In the world.
    Placed(Lens),
}

impl Camera {
    /// At this share of full speed or less, the ball's camera lingers on contacts.
    pub const SLOW_MOTION: f64 = 0.25;

    pub(super) fn views(self, court: usize, frame: Frame) -> Vec<(Subject, Vec<usize>)> {
        let television = Subject::Television { court };
        let play = frame
            .courts
            .get(court)
            .and_then(|court| court.play.as_ref());
        let seated = (0..4).filter_map(|person| Some((person, play?.seat_of(person)?)));
        let seated: Vec<_> = seated.collect();
        let everyone = || seated.iter().map(|(person, _)| *person).collect();
        let behind = |(person, seat): &(usize, usize)| {
            (Subject::Player { court, seat: *seat }, vec![*person])
        };
        let side = |team| {
            let mut own = seated.iter().filter(|(_, seat)| team_of(*seat) == team);
            let (subject, mut people) = behind(own.next()?);
            people.extend(own.map(|(person, _)| person));
            Some((subject, people))
        };
        let sides: Vec<_> = (0..2).filter_map(side).collect();
        match (self, &seated[..]) {
            (Camera::People { .. }, _) if frame.camera() == CameraTable::TELEVISION => {
                vec![(television, everyone())]
            }
            (Camera::People { .. }, []) if frame.launch.camera.is_some() => {
                vec![(Subject::Player { court, seat: 0 }, Vec::new())]
            }
            (Camera::People { shared: true }, _) if sides.len() > 1 => {
                vec![(television, everyone())]
            }
            (Camera::People { shared: false }, [_, ..]) if frame.settings.lobby.own_views => {
                seated.iter().map(behind).collect()
            }
            (Camera::People { .. }, [_, ..]) => sides,
            (Camera::Behind(seat), _) => vec![(Subject::Player { court, seat }, Vec::new())],
            (Camera::Placed(lens), _) => vec![(Subject::Free(lens), Vec::new())],
            _ => vec![(television, Vec::new())],
        }
    }
}

/// The ball's camera and its share of full speed, while a recording's ball is in play.
pub(super) fn chase(court: usize, usual_speed: f64, frame: Frame) -> Option<(Subject, f64)> {
    let (court, table, clock) = (frame.courts.get(court)?, &frame.tuning.replay, frame.clock);
    let play = court
        .play
        .as_ref()
        .filter(|play| matches!(play.game.phase(), Phase::Toss | Phase::Rally))?;
    let Source::Playback(recording) = &play.source else {
        return None;
    };
    let now = play.game.tick();
    let shot = recording
        .shot_at(now + CUT_AHEAD)
        .or_else(|| recording.shot_at(now))?;
    let chase = Chase {
        shot,
        shows_mark: false,
        mirrored: false,
    };
    let speed = match usual_speed <= Camera::SLOW_MOTION {
        true => chase
            .speed(
                chase.seconds(play, clock.alpha),
                clock.real_dt,
                usual_speed as f32,
                table,
            )
            .into(),
        false => usual_speed,
    };
    Some((
        Subject::Free(chase.lens(court, play, clock.alpha, table)),
        speed,
    ))
}

pub(super) fn replay(court: usize, number: usize, frame: Frame) -> Option<Subject> {
    let camera = frame.views.placed.for_replays(court).nth(number)?;
    Some(Subject::Free(camera.following(frame.courts.get(court)?)))
}
