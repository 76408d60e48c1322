//! A stick aims where it points. Keys and a D-pad sweep the aim instead, so that they too can
//! reach any target.

use sweetspot_sim::{Intent, KeyAim, Match, Tuning};

use super::{Action, Control, Input, PadPart};

const STEERING: [Action; 4] = [Action::Left, Action::Right, Action::Down, Action::Up];

#[derive(Default)]
pub(super) struct Aiming {
    /// Whether the person last steered with a stick.
    by_stick: bool,
    keys: KeyAim,
}

impl Input {
    /// A person's `intent` for the next tick of a match in which they play `seat`. Call it once
    /// for each tick.
    pub fn aimed(
        &mut self,
        person: usize,
        intent: Intent,
        game: &Match,
        seat: usize,
        tuning: &Tuning,
    ) -> Intent {
        let intent = match self.two_presses.get_mut(person) {
            Some(presses) if self.settings.players[person].press_twice => {
                presses.intent(intent, game, seat)
            }
            _ => intent,
        };
        match self.aiming.get_mut(person) {
            Some(aiming) if !aiming.by_stick => Intent {
                stick: aiming.keys.stick(intent.stick, game, seat, tuning),
                ..intent
            },
            _ => intent,
        }
    }

    pub(super) fn note_steering(&mut self, person: usize) {
        let pushed = self.devices_of(person).flat_map(|device| {
            let (input, bindings) = (&*self, self.bindings(person, device));
            let controls = STEERING.into_iter().flat_map(|action| bindings.of(action));
            controls.filter(move |control| {
                let value = input.devices.switches(device).value(**control);
                input.is_on(device, **control) && value > input.settings.dead_zone
            })
        });
        let by_stick = pushed.map(|control| is_stick(*control)).max();
        if let Some(by_stick) = by_stick.filter(|now| *now != self.aiming[person].by_stick) {
            self.aiming[person] = Aiming {
                by_stick,
                ..Aiming::default()
            };
        }
    }
}

fn is_stick(control: Control) -> bool {
    use PadPart::*;
    matches!(
        control,
        Control::Pad(
            LeftStickUp
                | LeftStickDown
                | LeftStickLeft
                | LeftStickRight
                | RightStickUp
                | RightStickDown
                | RightStickLeft
                | RightStickRight
        )
    )
}
