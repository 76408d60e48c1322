//! What a player asks of a stringer.

use crate::Tuning;
use crate::contact::RacketLaw;
use crate::tuning::{FrameTable, NamedRacket, RacketTable, StringTable, racket_limits};

crate::table! {
    /// A frame and a string of `rackets.ron`, by name, and the tension in newtons.
    pub struct Stringing {
        pub frame: String,
        pub string: String,
        pub tension: f32 = racket_limits::TENSION,
    }
}

impl Stringing {
    pub fn new(frame: &str, string: &str, tension: f32) -> Self {
        Self {
            frame: frame.into(),
            string: string.into(),
            tension,
        }
    }

    /// That of a racket in `rackets.ron`.
    pub fn named(name: &str, tuning: &Tuning) -> Result<Self, String> {
        Ok(Self::of(
            tuning.rackets.rackets.find("racket", name)?,
            tuning,
        ))
    }

    /// That of the racket in `racket.ron`.
    pub fn standard(tuning: &Tuning) -> Self {
        Self::of(tuning.rackets.rackets.first().1, tuning)
    }

    pub fn of(racket: &NamedRacket, tuning: &Tuning) -> Self {
        let tension = racket.tension.unwrap_or(tuning.racket.tension);
        Self::new(&racket.frame, &racket.string, tension)
    }

    #[must_use]
    pub fn with_tension(self, tension: f32) -> Self {
        Self { tension, ..self }
    }

    /// Whether these tables offer it.
    pub fn check(&self, tuning: &Tuning) -> Result<(), String> {
        self.table(tuning).map(drop)
    }

    /// As in "Needle 93, gut at 190 N".
    pub fn title(&self, tuning: &Tuning) -> String {
        let (frames, strings) = (&tuning.rackets.frames, &tuning.rackets.strings);
        let frame = frames.get(&self.frame).map_or(&self.frame, |it| &it.title);
        let string = strings
            .get(&self.string)
            .map_or(&self.string, |it| &it.title);
        format!(
            "{frame}, {} at {:.0} N",
            string.to_lowercase(),
            self.tension
        )
    }

    /// What `racket.ron` would have to say to describe it.
    pub fn table(&self, tuning: &Tuning) -> Result<RacketTable, String> {
        let (offered, mut table) = (&tuning.rackets, tuning.racket.clone());
        let [loosest, tightest] = offered.tensions;
        if !(loosest..=tightest).contains(&self.tension) && self.tension != table.tension {
            return Err(format!(
                "a tension of {} N is not offered; choose from {loosest} to {tightest}",
                self.tension
            ));
        }
        table.tension = self.tension;
        if let Some(build) = &offered.frames.find("frame", &self.frame)?.build {
            table.frame = FrameTable {
                head: build.head,
                mass: build.mass,
                balance_to_strings: build.balance_to_strings,
                swing_inertia: build.swing_inertia,
                twist_inertia: build.twist_inertia,
            };
            table.strings = StringTable {
                mains: build.mains,
                crosses: build.crosses,
                spacing: build.spacing,
                ..table.strings
            };
        }
        if let Some(build) = &offered.strings.find("string", &self.string)?.build {
            table.strings = StringTable {
                stretch_stiffness: build.stretch_stiffness,
                density: build.density,
                damping: build.damping,
                friction: build.friction,
                crossing_friction: build.crossing_friction,
                ..table.strings
            };
        }
        Ok(table)
    }

    /// The law in `contact.ron` that was fitted to just this racket and ball, under whatever name.
    /// Under `plain` constants no law is needed, and any will do.
    pub fn stored_law<'a>(&self, tuning: &'a Tuning) -> Option<&'a RacketLaw> {
        if tuning.racket.plain.is_some() || *self == Self::standard(tuning) {
            return Some(&tuning.contact.racket);
        }
        let fingerprint = tuning.fingerprint_of(&self.table(tuning).ok()?);
        (tuning.racket_laws()).find(|law| law.fingerprint == fingerprint)
    }
}
