//! Puts every screen in the host's venue, at the host's time of day.

use sweetspot_net::Setting;

use crate::base::{CLUB, Failure};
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
        runtime.tell(format!("The host has set the time of day to {time}."));
    }
}

/// Has the next mode start in the host's venue, or says why it cannot.
pub(super) fn take_venue(setting: &Setting, runtime: &mut Runtime) -> Result<(), Failure> {
    let Setting {
        venue,
        title,
        from_mod,
        ..
    } = setting;
    if venue.is_empty() {
        runtime.stage.wanted = CLUB.into();
        if !title.is_empty() {
            runtime.tell(format!(
                "The host plays in a scene of its own, \"{title}\", so the club stands in. --scene FILE shows a copy of it."
            ));
        }
        return Ok(());
    }
    let file = venues::scene_of(&runtime.files, venue).map(|path| runtime.files.resolve(path));
    if file.as_deref().map(venues::checksum) == Some(setting.checksum) {
        runtime.stage.wanted.clone_from(venue);
        return Ok(());
    }
    let lack = match file {
        Some(_) => format!("and your venue \"{venue}\" is another"),
        None => format!("and you have no venue \"{venue}\""),
    };
    let cure = match from_mod.as_str() {
        "" => "both need the same release, with no mod over that venue".into(),
        name => format!("switch on the host's mod \"{name}\" under Mods, or pass it with --data"),
    };
    Err(format!("the host plays at \"{title}\", {lack}; {cure}").into())
}
