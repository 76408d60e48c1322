//! The flags that say who plays.

use clap::Args;
use sweetspot_game::ui::capitalised;
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::table::advice;
use sweetspot_sim::text::excerpt;
use sweetspot_sim::{Seat, Tuning};

use crate::output::Error;

/// The roster's name for whom a flag means.
pub fn roster_name(wanted: &str, tuning: &Tuning) -> Result<String, Error> {
    let (name, _) = tuning.roster.find(wanted).map_err(Error::Usage)?;
    Ok(name.into())
}

/// The same for a flag that may be given once for each of `seats`, which are called `whom`.
pub fn roster_names(
    flag: &str,
    wanted: &[String],
    (seats, whom): (usize, &str),
    tuning: &Tuning,
) -> Result<Vec<String>, Error> {
    if wanted.len() > seats {
        let given = wanted.len();
        return Err(Error::Usage(format!(
            "{flag} names {given}, but the number of {whom} is {seats}"
        )));
    }
    wanted
        .iter()
        .map(|name| roster_name(name, tuning))
        .collect()
}

#[derive(Args)]
pub struct PlayerFlag {
    /// Play as one of the roster, whom `sweetspot list players` names; once for each person
    /// [default: the main menu's choice]
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
}

impl PlayerFlag {
    pub fn names(&self, people: usize, tuning: &Tuning) -> Result<Vec<String>, Error> {
        roster_names("--player", &self.player, (people, "seats for them"), tuning)
    }
}

/// Who the two sides of a CPU match are, and what they play with.
#[derive(Args)]
pub struct SideFlags {
    /// Side A is this player of the roster, in their own style unless --a gives one
    #[arg(long, value_name = "NAME")]
    a_player: Option<String>,
    /// Side A's racket; `sweetspot list rackets` names them [default: the player's, or standard]
    #[arg(long, value_name = "NAME")]
    a_racket: Option<String>,
    /// The tension of side A's strings, in newtons [default: the racket's]
    #[arg(long, value_name = "N")]
    a_tension: Option<f32>,
    /// The same for side B
    #[arg(long, value_name = "NAME")]
    b_player: Option<String>,
    #[arg(long, value_name = "NAME")]
    b_racket: Option<String>,
    #[arg(long, value_name = "N")]
    b_tension: Option<f32>,
}

/// One side's player, racket and tension.
type Side<'a> = (Option<&'a str>, Option<&'a str>, Option<f32>);

impl SideFlags {
    fn sides(&self) -> [Side<'_>; 2] {
        [
            (
                self.a_player.as_deref(),
                self.a_racket.as_deref(),
                self.a_tension,
            ),
            (
                self.b_player.as_deref(),
                self.b_racket.as_deref(),
                self.b_tension,
            ),
        ]
    }

    pub fn is_any_given(&self) -> bool {
        self.sides() != [(None, None, None); 2]
    }

    /// `cpus` are each `LEVEL` or `LEVEL:STYLE`.
    pub fn seats(&self, cpus: [&str; 2], tuning: &Tuning) -> Result<[Seat; 2], Error> {
        let [a, b] = self.sides();
        Ok([seat(cpus[0], a, tuning)?, seat(cpus[1], b, tuning)?])
    }
}

fn seat(cpu: &str, (player, racket, tension): Side, tuning: &Tuning) -> Result<Seat, Error> {
    let mut seat = cpu_seat(cpu, tuning);
    if let Some(name) = player {
        let control = seat.control.clone();
        seat = (seat.as_pro(name, tuning)).map_err(|error| Error::Usage(error.0))?;
        if cpu.contains(':') {
            seat.control = control;
        }
    }
    if racket.is_some() || tension.is_some() {
        let mut stringing = match (racket, &seat.racket) {
            (Some(name), _) => racket_named(name, tuning).map_err(Error::Usage)?,
            (None, Some(own)) => own.stringing().clone(),
            (None, None) => Stringing::standard(tuning),
        };
        stringing.tension = tension.unwrap_or(stringing.tension);
        stringing.check(tuning).map_err(Error::Usage)?;
        seat.racket = sweetspot_lab::strung(&stringing, tuning)?;
    }
    Ok(seat)
}

fn racket_named(name: &str, tuning: &Tuning) -> Result<Stringing, String> {
    Stringing::named(name, tuning).map_err(|_| {
        let advice = advice(name, tuning.rackets.rackets.names());
        format!("there is no racket \"{}\"{advice}", excerpt(name))
    })
}

/// A CPU with even traits, from `LEVEL` or `LEVEL:STYLE`.
pub fn cpu_seat(side: &str, tuning: &Tuning) -> Seat {
    let usual = tuning.cpu.styles.names().next().unwrap_or_default();
    let (level, style) = side.split_once(':').unwrap_or((side, usual));
    let mut seat = Seat::cpu(level, style);
    seat.name = format!("{} CPU", capitalised(level));
    seat
}
