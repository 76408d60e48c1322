//! Events as three tables of whole numbers: every event, the hits' details, and the contacts'.

use glam::Vec3;

use super::codes::Coded;
use super::packing::{Damage, OUT_OF_RANGE, Packer, TOO_SHORT, Unpacker};
use crate::arena::Contact;
use crate::court::Mark;
use crate::math::flat;
use crate::score::Outcome;
use crate::umpire::Ruling;
use crate::{Ball, Event, Hit};

/// What 1 stands for, in metres, m/s, rad/s, seconds and shares.
const LENGTH: f32 = 0.001;
const FINE_LENGTH: f32 = 0.0001;
const SPEED: f32 = 0.02;
const SPIN: f32 = 2.0;
const TIME: f32 = 0.001;
const SHARE: f32 = 0.01;

const EVENT_COLUMNS: usize = 7;
const HIT_COLUMNS: usize = 30;
const CONTACT_COLUMNS: usize = 19;

/// A row as it is filled; the columns that are left over hold 0.
#[derive(Default)]
struct Row(Vec<i32>);

impl Row {
    fn whole(mut self, value: i32) -> Self {
        self.0.push(value);
        self
    }

    fn index(self, value: usize) -> Self {
        self.whole(value as i32)
    }

    fn real(self, value: f32, unit: f32) -> Self {
        self.whole((value / unit).round() as i32)
    }

    fn vector(self, value: Vec3, unit: f32) -> Self {
        self.real(value.x, unit)
            .real(value.y, unit)
            .real(value.z, unit)
    }

    fn level(self, value: Vec3, unit: f32) -> Self {
        self.real(value.x, unit).real(value.z, unit)
    }

    /// A ball before and after something that happens to it in one place.
    fn change(self, before: &Ball, after: &Ball) -> Self {
        let row = self.vector(before.position, LENGTH);
        [before, after].into_iter().fold(row, |row, ball| {
            row.vector(ball.velocity, SPEED).vector(ball.spin, SPIN)
        })
    }

    fn finish<const N: usize>(self) -> [i32; N] {
        std::array::from_fn(|column| self.0.get(column).copied().unwrap_or(0))
    }
}

/// A row as it is read, in the order in which it was filled.
struct Cells<'a>(std::slice::Iter<'a, i32>);

impl Cells<'_> {
    fn whole(&mut self) -> i32 {
        self.0.next().copied().unwrap_or(0)
    }

    fn below(&mut self, limit: usize) -> Result<usize, Damage> {
        usize::try_from(self.whole())
            .ok()
            .filter(|index| *index < limit)
            .ok_or(OUT_OF_RANGE)
    }

    fn name<T: Coded>(&mut self) -> Result<T, Damage> {
        T::from_code(self.whole()).ok_or(OUT_OF_RANGE)
    }

    fn real(&mut self, unit: f32) -> f32 {
        self.whole() as f32 * unit
    }

    fn vector(&mut self, unit: f32) -> Vec3 {
        Vec3::new(self.real(unit), self.real(unit), self.real(unit))
    }

    fn level(&mut self, unit: f32) -> Vec3 {
        Vec3::new(self.real(unit), 0.0, self.real(unit))
    }

    fn change(&mut self) -> [Ball; 2] {
        let position = self.vector(LENGTH);
        [(); 2].map(|()| Ball {
            position,
            velocity: self.vector(SPEED),
            spin: self.vector(SPIN),
        })
    }
}

pub(super) fn pack(events: &[(u64, Event)], out: &mut Packer) {
    let (mut hits, mut contacts) = (Vec::new(), Vec::new());
    out.table::<EVENT_COLUMNS>(events.iter().map(|(tick, event)| {
        match event {
            Event::Hit(hit) => hits.push(hit_row(hit)),
            Event::Bounce { contact, .. } | Event::Net(contact) | Event::Obstacle(contact) => {
                contacts.push(contact_row(contact));
            }
            _ => {}
        }
        event_row(Row::default().whole(*tick as i32), event).finish()
    }));
    out.table(hits);
    out.table(contacts);
}

pub(super) fn unpack(
    players: usize,
    ticks: u64,
    input: &mut Unpacker,
) -> Result<Vec<(u64, Event)>, Damage> {
    let rows = input.table::<EVENT_COLUMNS>()?;
    let mut details = Details {
        hits: input.table()?.into_iter(),
        contacts: input.table()?.into_iter(),
        players,
    };
    if !rows.is_sorted_by_key(|row| row[0]) {
        return Err(Damage("its events are out of order"));
    }
    let events = rows.iter().map(|row| {
        let mut cells = Cells(row.iter());
        let tick = cells.below(ticks as usize + 1)? as u64;
        Ok((tick, details.event(tick, cells)?))
    });
    events.collect()
}

fn event_row(row: Row, event: &Event) -> Row {
    match *event {
        Event::Toss { player } => row.whole(0).index(player),
        Event::TossCaught { player } => row.whole(1).index(player),
        Event::Hit(_) => row.whole(2),
        Event::Miss {
            player,
            verdict,
            timing,
        } => row
            .whole(3)
            .index(player)
            .whole(verdict.code())
            .real(timing, TIME),
        Event::Bounce { mark, margin, .. } => row
            .whole(4)
            .real(mark.radius, FINE_LENGTH)
            .level(mark.skid, LENGTH)
            .whole(margin.is_some().into())
            // Rounded down, so that a ball that was out by a hair is still out.
            .whole((margin.unwrap_or(0.0) / FINE_LENGTH).floor() as i32),
        Event::Net(_) => row.whole(5),
        Event::Obstacle(_) => row.whole(6),
        Event::Call(Ruling { call, winner }) => row
            .whole(7)
            .whole(call.code())
            .index(winner.map_or(0, |team| team + 1)),
        Event::Point {
            winner,
            shots,
            outcome,
        } => row
            .whole(8)
            .index(winner)
            .index(shots as usize)
            .whole(outcome.won.code())
            .whole(outcome.change_ends.into())
            .index(outcome.rest_seconds as usize),
        Event::MatchOver { winner } => row.whole(9).index(winner),
    }
}

fn hit_row(hit: &Hit) -> [i32; HIT_COLUMNS] {
    Row::default()
        .index(hit.player)
        .level(hit.feet, LENGTH)
        .whole(hit.button.code())
        .whole(hit.stroke.code())
        .whole(hit.wing.code())
        .real(hit.power, SHARE)
        .level(hit.target, LENGTH)
        .real(hit.timing, TIME)
        .whole(hit.verdict.code())
        .real(hit.quality, SHARE)
        .real(hit.stamina, SHARE)
        .real(hit.racket_speed, SPEED)
        .real(hit.offset, LENGTH)
        .change(&hit.incoming, &hit.launch)
        .finish()
}

fn contact_row(contact: &Contact) -> [i32; CONTACT_COLUMNS] {
    Row::default()
        .whole(contact.touched.code())
        .vector(contact.normal, SHARE)
        .change(&contact.before, &contact.after)
        .finish()
}

/// The rows of hits and contacts that no event has taken yet.
struct Details {
    hits: std::vec::IntoIter<[i32; HIT_COLUMNS]>,
    contacts: std::vec::IntoIter<[i32; CONTACT_COLUMNS]>,
    players: usize,
}

impl Details {
    fn event(&mut self, tick: u64, mut cells: Cells) -> Result<Event, Damage> {
        Ok(match cells.whole() {
            0 => Event::Toss {
                player: cells.below(self.players)?,
            },
            1 => Event::TossCaught {
                player: cells.below(self.players)?,
            },
            2 => Event::Hit(self.hit(tick)?),
            3 => Event::Miss {
                player: cells.below(self.players)?,
                verdict: cells.name()?,
                timing: cells.real(TIME),
            },
            4 => {
                let contact = self.contact()?;
                let mark = Mark {
                    centre: flat(contact.before.position),
                    radius: cells.real(FINE_LENGTH),
                    skid: cells.level(LENGTH),
                };
                let margin = (cells.whole() != 0).then(|| cells.real(FINE_LENGTH));
                Event::Bounce {
                    contact,
                    mark,
                    margin,
                }
            }
            5 => Event::Net(self.contact()?),
            6 => Event::Obstacle(self.contact()?),
            7 => Event::Call(Ruling {
                call: cells.name()?,
                winner: cells.below(3)?.checked_sub(1),
            }),
            8 => Event::Point {
                winner: cells.below(2)?,
                shots: cells.below(usize::MAX)? as u32,
                outcome: Outcome {
                    won: cells.name()?,
                    change_ends: cells.whole() != 0,
                    rest_seconds: cells.below(usize::MAX)? as u32,
                },
            },
            9 => Event::MatchOver {
                winner: cells.below(2)?,
            },
            _ => return Err(OUT_OF_RANGE),
        })
    }

    fn hit(&mut self, tick: u64) -> Result<Hit, Damage> {
        let row = self.hits.next().ok_or(TOO_SHORT)?;
        let mut cells = Cells(row.iter());
        let mut hit = Hit {
            tick,
            player: cells.below(self.players)?,
            feet: cells.level(LENGTH),
            button: cells.name()?,
            stroke: cells.name()?,
            wing: cells.name()?,
            power: cells.real(SHARE),
            target: cells.level(LENGTH),
            timing: cells.real(TIME),
            verdict: cells.name()?,
            quality: cells.real(SHARE),
            stamina: cells.real(SHARE),
            racket_speed: cells.real(SPEED),
            offset: cells.real(LENGTH),
            incoming: Ball::default(),
            launch: Ball::default(),
            landing: None,
            opponent: None,
        };
        [hit.incoming, hit.launch] = cells.change();
        Ok(hit)
    }

    fn contact(&mut self) -> Result<Contact, Damage> {
        let row = self.contacts.next().ok_or(TOO_SHORT)?;
        let mut cells = Cells(row.iter());
        let (touched, normal) = (cells.name()?, cells.vector(SHARE).normalize_or(Vec3::Y));
        let [before, after] = cells.change();
        Ok(Contact {
            touched,
            normal,
            before,
            after,
        })
    }
}
