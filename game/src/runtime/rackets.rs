//! Keeps each person's own racket strung as their profile says, without a frame waiting for it.

use sweetspot_lab::live::Stringer;
use sweetspot_sim::racket::{Racket, Stringing};

use super::Runtime;
use crate::language::{rackets, say};
use crate::ui::stepped;

#[derive(Default)]
pub(super) struct OwnRacket {
    stringer: Stringer,
    /// The last that was ready.
    racket: Option<Racket>,
    /// Why the profile's cannot be had.
    trouble: Option<String>,
}

impl Runtime {
    /// While the game loads, so that a match which starts at once has them.
    pub(crate) fn string_rackets_now(&mut self) {
        for profile in &self.settings.players {
            if let Some(stringing) = &profile.racket {
                // The fit is remembered, and any failure is told of below.
                let _ = sweetspot_lab::strung(stringing, &self.tuning);
            }
        }
        self.string_rackets();
    }

    /// Call every frame.
    pub(crate) fn string_rackets(&mut self) {
        for person in 0..self.rackets.len() {
            let (own, profile) = (&mut self.rackets[person], &self.settings.players[person]);
            let Some(stringing) = &profile.racket else {
                *own = OwnRacket::default();
                continue;
            };
            let Some(strung) = own.stringer.string(stringing, &self.tuning) else {
                continue;
            };
            own.racket = strung.clone().unwrap_or_default();
            let trouble = strung.as_ref().err();
            if own.trouble.as_ref() != trouble {
                own.trouble = trouble.cloned();
                if let Some(cause) = trouble {
                    let (profile, cause) = (profile.clone(), cause.clone());
                    self.announce(|| {
                        say!(
                            "bench-cannot-string",
                            name = profile.shown_name(person),
                            cause = &cause
                        )
                    });
                }
            }
        }
    }

    /// The racket of a person's own player. For a moment after a change it is still the one before.
    pub(crate) fn own_racket(&self, person: usize) -> Option<&Racket> {
        self.rackets[person % 4].racket.as_ref()
    }

    /// What a person's profile asks for, if these tables offer it, or else the standard stringing.
    pub(crate) fn own_stringing(&self, person: usize) -> Stringing {
        let asked = self.settings.players[person % 4].racket.clone();
        (asked.filter(|stringing| stringing.check(&self.tuning).is_ok()))
            .unwrap_or_else(|| Stringing::standard(&self.tuning))
    }

    /// Whether [`Runtime::own_racket`] is all that will come of [`Runtime::own_stringing`].
    pub(crate) fn is_strung(&self, person: usize) -> bool {
        let (own, wanted) = (&self.rackets[person % 4], self.own_stringing(person));
        match &own.racket {
            Some(racket) => *racket.stringing() == wanted,
            None => own.trouble.is_some() || wanted == Stringing::standard(&self.tuning),
        }
    }

    /// The name of a person's racket in `rackets.ron`, if it has one.
    pub(crate) fn own_racket_name(&self, person: usize) -> Option<&str> {
        let (own, mut named) = (
            self.own_stringing(person),
            self.tuning.rackets.rackets.iter(),
        );
        let found = named.find(|(_, racket)| Stringing::of(racket, &self.tuning) == own);
        found.map(|(name, _)| name)
    }

    pub(crate) fn own_racket_title(&self, person: usize) -> String {
        match self.own_racket_name(person) {
            Some(name) => rackets::racket(name, &self.tuning),
            None => say!("bench-own-racket"),
        }
    }

    /// Gives a person the next or the previous of the named rackets.
    pub(crate) fn step_named_racket(&mut self, person: usize, step: i32) {
        let (own, named) = (self.own_racket_name(person), &self.tuning.rackets.rackets);
        // Of several names for one stringing, only the first can be told from the profile.
        let stringing = |racket| Stringing::of(racket, &self.tuning);
        let first_name = |wanted| {
            let mut rackets = named.iter();
            rackets.find_map(|(name, racket)| (stringing(racket) == wanted).then_some(name))
        };
        let names = named.iter().filter_map(|(name, racket)| {
            first_name(stringing(racket)).filter(|first| *first == name)
        });
        let name = stepped(&Vec::from_iter(names), &own.unwrap_or(""), step);
        self.choose_stringing(
            person,
            Stringing::of(named.get_or_first(name), &self.tuning),
        );
    }

    pub(crate) fn choose_stringing(&mut self, person: usize, stringing: Stringing) {
        let is_own = stringing != Stringing::standard(&self.tuning);
        self.settings.players[person % 4].racket = is_own.then_some(stringing);
        self.rackets[person % 4].trouble = None;
        self.save_settings();
        self.string_rackets();
    }
}
