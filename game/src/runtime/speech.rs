//! Keeps the chosen language in force.

use std::rc::Rc;

use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;

use super::Runtime;
use crate::base::Launch;
use crate::language::{self, Language};
use crate::settings::Settings;

pub(super) struct Speech {
    /// Empty for the system's.
    wish: String,
    language: Rc<Language>,
}

fn wish<'a>(launch: &'a Launch, settings: &'a Settings) -> &'a str {
    launch.language.as_ref().unwrap_or(&settings.language)
}

impl Speech {
    /// A remembered language may have come from a mod that is no longer in use.
    pub fn load(files: &Files, launch: &Launch, settings: &Settings) -> Result<Self, Problems> {
        let wish = wish(launch, settings);
        let tag = language::find(files, wish).unwrap_or_else(|_| language::of_system(files));
        Ok(Self {
            language: Rc::new(Language::load(files, &tag)?),
            wish: wish.into(),
        })
    }
}

impl Runtime {
    /// The tag of the language in force.
    pub(crate) fn language(&self) -> &str {
        &self.speech.language.tag
    }

    pub(crate) fn follows_system_language(&self) -> bool {
        wish(&self.launch, &self.settings).is_empty()
    }

    /// At the start of every frame, as another game may share the thread.
    pub(crate) fn keep_language(&mut self) {
        let wish = wish(&self.launch, &self.settings);
        if wish != self.speech.wish {
            self.speech.wish = wish.into();
            match Speech::load(&self.files, &self.launch, &self.settings) {
                Ok(speech) => self.speech = speech,
                Err(problems) => self.tell(problems),
            }
        }
        language::put_in_force(&self.speech.language, self.settings.speed_unit);
    }
}
