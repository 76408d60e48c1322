//! A person who tries every button, aim and timing, and sometimes just mashes.

use glam::Vec2;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Button, Control, Intent, Match, Phase, Seat, SwingPhase, Timing, Tuning};

pub struct Dabbler {
    seat: usize,
    dice: Dice,
    whim: Whim,
}

struct Whim {
    button: Button,
    aim: Vec2,
    /// Seconds for which the button is down, and by which it comes up late.
    held: f32,
    late: f32,
    mashes: bool,
}

impl Whim {
    fn new(dice: &mut Dice) -> Self {
        Self {
            button: Button::ALL[dice.seed() as usize % 4],
            aim: Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)),
            held: dice.between(0.02, 0.45),
            late: 0.05 * dice.normal(),
            mashes: dice.chance(0.15),
        }
    }
}

impl Dabbler {
    pub fn new(seat: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed, 300 + seat as u64);
        let whim = Whim::new(&mut dice);
        Self { seat, dice, whim }
    }

    /// The helping hand does the running.
    pub fn seat(timing: Timing) -> Seat {
        let mut seat = Seat::person("Dabbler");
        seat.control = Control::Person {
            timing,
            helping_hand: true,
        };
        seat
    }

    pub fn intent(&mut self, game: &Match, tuning: &Tuning) -> Intent {
        let swinging = game.players()[self.seat].swing.phase != SwingPhase::Ready;
        if self.dice.chance(if swinging { 0.002 } else { 0.01 }) {
            self.whim = Whim::new(&mut self.dice);
        }
        let whim = &self.whim;
        let holds = match game.phase() {
            Phase::WaitingToServe => game.seconds_in_phase() > 0.2,
            Phase::Rally if whim.mashes => game.tick() % 25 < 4,
            Phase::Rally | Phase::Toss => {
                let due = game.release_in(self.seat, whim.button, tuning);
                let longest = if swinging { f32::MAX } else { whim.held };
                due.is_some_and(|due| (0.0..longest).contains(&(due + whim.late)))
            }
            _ => false,
        };
        Intent {
            stick: whim.aim * f32::from(swinging || whim.mashes),
            hold: holds.then_some(whim.button),
            ..Intent::default()
        }
    }
}
