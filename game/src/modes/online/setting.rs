//! Puts every screen in the host's venue, at the host's time of day.

use sweetspot_net::Setting;

use super::trouble::Trouble;
use crate::base::CLUB;
use crate::language::say;
use crate::runtime::Runtime;
use crate::venues;

/// What a host tells its guests.
pub(super) fn offered(runtime: &Runtime) -> Setting {
    let (place, mut setting) = (&runtime.stage.place, Setting::default());
    (setting.venue, setting.title) = (place.name.clone(), place.title.clone());
    setting.from_mod = place.from_mod.clone().unwrap_or_default();
    setting.checksum = venues::checksum(&place.file);
    setting.time_of_day = runtime.time_of_day().name();
    setting
}

pub(super) fn take_time(setting: &Setting, runtime: &mut Runtime) {
    runtime.stage.hosts_time = setting.time_of_day.parse().ok();
    if runtime
        .launch
        .time
        .is_some_and(|own| runtime.time_of_day() != own)
    {
        let time = &setting.time_of_day;
        runtime.announce(|| say!("online-hosts-time", time = &**time));
    }
}

/// Has the next mode start in the host's venue, or says why it cannot.
pub(super) fn take_venue(setting: &Setting, runtime: &mut Runtime) -> Result<(), Trouble> {
    let Setting { venue, title, .. } = setting;
    if venue.is_empty() {
        runtime.stage.wanted = CLUB.into();
        if !title.is_empty() {
            runtime.announce(|| say!("online-hosts-own-scene", title = &**title));
        }
        return Ok(());
    }
    let file = venues::scene_of(&runtime.files, venue).map(|path| runtime.files.resolve(path));
    if file.as_deref().map(venues::checksum) == Some(setting.checksum) {
        runtime.stage.wanted.clone_from(venue);
        return Ok(());
    }
    Err(Trouble::Venue {
        setting: setting.clone(),
        has_another: file.is_some(),
    })
}
