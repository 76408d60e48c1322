//! Each setting: its row, what there is to say of it, and what a step does to it.

use super::names;
use crate::base::{Quality, QualityChoice, Replays};
use crate::language::{self, SpeedUnit, percent, say, translated};
use crate::runtime::Runtime;
use crate::settings::AimMarker;
use crate::ui::{Row, stepped};

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Language,
    SpeedUnit,
    Camera,
    View,
    Replays,
    Ceremonies,
    Quality,
    RenderScale,
    Time,
    Window,
    Master,
    Effects,
    Crowd,
    Umpire,
    Ambience,
    Music,
    GameSpeed,
    AimMarker,
    Captions,
    Scale,
    ColourBlind,
    ReducedMotion,
    DeadZone,
    Rumble,
}

/// Each is `shared_view` and `own_views`.
const VIEWS: [(bool, bool); 3] = [(false, false), (false, true), (true, false)];

fn view(runtime: &Runtime) -> (bool, bool) {
    let choices = &runtime.settings.lobby;
    (
        choices.shared_view,
        choices.own_views && !choices.shared_view,
    )
}

fn replays(runtime: &Runtime) -> Replays {
    runtime.launch.replays.unwrap_or(runtime.settings.replays())
}

fn ceremonies(runtime: &Runtime) -> bool {
    (runtime.launch.ceremonies).unwrap_or(runtime.settings.ceremonies)
}

fn quality_name(quality: Quality) -> String {
    match quality {
        Quality::Low => say!("settings-low"),
        Quality::Medium => say!("settings-medium"),
        Quality::High => say!("settings-high"),
    }
}

pub fn row<T>(id: T, setting: Setting, runtime: &Runtime) -> Row<T> {
    let (settings, volumes) = (&runtime.settings, runtime.settings.volumes);
    let switch = |on| if on { say!("on") } else { say!("off") };
    let (label, value) = match setting {
        Setting::Language => (
            say!("settings-language"),
            match runtime.follows_system_language() {
                true => say!("settings-language-system", language = say!("language-name")),
                false => say!("language-name"),
            },
        ),
        Setting::SpeedUnit => (say!("settings-speed-unit"), language::speed_unit()),
        Setting::Camera => {
            let (choices, chosen) = (runtime.tuning.camera.choices(), runtime.frame().camera());
            let found = choices.iter().find(|(name, _)| *name == chosen);
            (
                say!("settings-camera"),
                found.map_or(String::new(), |(name, title)| {
                    translated("camera", name, title)
                }),
            )
        }
        Setting::View => (
            say!("settings-view"),
            match view(runtime) {
                (true, _) => say!("settings-view-shared"),
                (_, true) => say!("settings-view-person"),
                _ => say!("settings-view-side"),
            },
        ),
        Setting::Replays => (
            say!("settings-replays"),
            match replays(runtime) {
                Replays::All => say!("settings-replays-all"),
                Replays::Best => say!("settings-replays-best"),
                Replays::Off => say!("off"),
            },
        ),
        Setting::Ceremonies => (say!("settings-ceremonies"), switch(ceremonies(runtime))),
        Setting::Quality => (
            say!("settings-quality"),
            match runtime.quality_choice().fixed() {
                None => say!("settings-auto", quality = quality_name(runtime.quality())),
                Some(quality) => quality_name(quality),
            },
        ),
        Setting::RenderScale => (
            say!("settings-render-scale"),
            percent(runtime.render_scale()),
        ),
        Setting::Time => (say!("setup-time"), names::time(runtime.time_of_day())),
        Setting::Window if settings.full_screen => {
            (say!("settings-window"), say!("settings-full-screen"))
        }
        Setting::Window => (say!("settings-window"), say!("settings-windowed")),
        Setting::Master => (say!("settings-volume"), percent(volumes.master)),
        Setting::Effects => (say!("settings-effects"), percent(volumes.effects)),
        Setting::Crowd => (say!("settings-crowd"), percent(volumes.crowd)),
        Setting::Umpire => (say!("settings-umpire"), percent(volumes.umpire)),
        Setting::Ambience => (say!("settings-ambience"), percent(volumes.ambience)),
        Setting::Music => (say!("settings-music"), percent(volumes.music)),
        Setting::GameSpeed => (say!("settings-game-speed"), percent(settings.game_speed)),
        Setting::AimMarker => (
            say!("settings-aim-marker"),
            match settings.aim_marker {
                AimMarker::Never => say!("settings-aim-never"),
                AimMarker::Serves => say!("settings-aim-serves"),
                AimMarker::Always => say!("settings-aim-always"),
            },
        ),
        Setting::Captions => (say!("settings-captions"), switch(settings.captions)),
        Setting::Scale => (say!("settings-scale"), percent(settings.ui_scale)),
        Setting::ColourBlind => (say!("settings-colour-blind"), switch(settings.colour_blind)),
        Setting::ReducedMotion => (
            say!("settings-reduced-motion"),
            switch(settings.reduced_motion),
        ),
        Setting::DeadZone => (say!("settings-dead-zone"), percent(settings.dead_zone)),
        Setting::Rumble => (say!("settings-rumble"), switch(settings.rumble)),
    };
    Row {
        steps: setting != Setting::Time || runtime.times_to_choose().len() > 1,
        ..Row::choice(id, label, value)
    }
}

pub fn about(setting: Setting, runtime: &Runtime) -> String {
    match setting {
        Setting::Language => say!("language-credit"),
        Setting::View => say!("settings-view-about"),
        Setting::Quality => say!("settings-quality-about"),
        Setting::RenderScale => say!("settings-render-scale-about"),
        Setting::Time if runtime.stage.hosts_time.is_some() => say!("settings-time-hosts"),
        Setting::Time if *runtime.stage.place.script.indoors => say!("settings-time-indoors"),
        Setting::Time if runtime.times_to_choose().len() == 1 => say!("settings-time-only"),
        Setting::GameSpeed => say!("settings-game-speed-about"),
        Setting::AimMarker if runtime.settings.aim_marker == AimMarker::Serves => {
            say!("settings-aim-serves-about")
        }
        Setting::AimMarker => say!("settings-aim-about"),
        Setting::Scale => say!("settings-scale-about"),
        Setting::Replays => say!("settings-replays-about"),
        Setting::Ceremonies => say!("settings-ceremonies-about"),
        Setting::Ambience => say!("settings-ambience-about"),
        _ => String::new(),
    }
}

/// A choice made in a menu outranks the flag that the game was started with.
pub fn step(setting: Setting, step: i32, runtime: &mut Runtime) {
    // In whole percents, so that steps never leave a value just outside its range.
    let nudge = |value: &mut f32, by: i32, low: i32, high: i32| {
        *value = ((*value * 100.0).round() as i32 + by * step).clamp(low, high) as f32 / 100.0
    };
    let settings = &mut runtime.settings;
    match setting {
        Setting::Language => {
            // The system's has no tag.
            let tags = language::list(&runtime.files).into_iter().map(|it| it.name);
            let tags = Vec::from_iter([String::new()].into_iter().chain(tags));
            // From the one that was chosen, or one whose files are broken could not be passed.
            let chosen = (runtime.launch.language.as_ref()).unwrap_or(&runtime.settings.language);
            let next = stepped(&tags, &stepped(&tags, chosen, 0), step);
            (runtime.settings.language, runtime.launch.language) = (next, None);
        }
        Setting::SpeedUnit => {
            settings.speed_unit = stepped(
                &[SpeedUnit::Kmh, SpeedUnit::Mph],
                &settings.speed_unit,
                step,
            )
        }
        Setting::Camera => {
            let names = runtime.tuning.camera.choices().into_iter().map(|it| it.0);
            let next = stepped(&Vec::from_iter(names), &runtime.frame().camera(), step).to_owned();
            (runtime.settings.camera, runtime.launch.camera) = (next, None);
        }
        Setting::View => {
            let next = stepped(&VIEWS, &view(runtime), step);
            (
                runtime.settings.lobby.shared_view,
                runtime.settings.lobby.own_views,
            ) = next;
            runtime.share_view(next.0);
        }
        Setting::Replays => {
            let next = stepped(
                &[Replays::All, Replays::Best, Replays::Off],
                &replays(runtime),
                step,
            );
            runtime.settings.choose_replays(next);
            runtime.launch.replays = None;
        }
        Setting::Ceremonies => {
            (runtime.settings.ceremonies, runtime.launch.ceremonies) = (!ceremonies(runtime), None)
        }
        Setting::Quality => {
            use QualityChoice::{Auto, High, Low, Medium};
            let next = stepped(&[Auto, Low, Medium, High], &runtime.quality_choice(), step);
            (runtime.launch.quality, runtime.launch.auto_quality) = (None, false);
            runtime.settings.choose_quality(next);
            runtime.auto_quality.start_again();
        }
        Setting::RenderScale => {
            let scale = runtime.render_scale();
            (runtime.launch.render_scale, runtime.settings.render_scale) = (None, scale);
            let by = if scale + 0.001 * step as f32 > 1.0 {
                25
            } else {
                5
            };
            nudge(&mut runtime.settings.render_scale, by, 25, 200);
        }
        Setting::Time => runtime.choose_time(stepped(
            &runtime.times_to_choose(),
            &runtime.time_of_day(),
            step,
        )),
        Setting::Window => settings.full_screen ^= true,
        Setting::Master => nudge(&mut settings.volumes.master, 10, 0, 100),
        Setting::Effects => nudge(&mut settings.volumes.effects, 10, 0, 100),
        Setting::Crowd => nudge(&mut settings.volumes.crowd, 10, 0, 100),
        Setting::Umpire => nudge(&mut settings.volumes.umpire, 10, 0, 100),
        Setting::Ambience => nudge(&mut settings.volumes.ambience, 10, 0, 100),
        Setting::Music => nudge(&mut settings.volumes.music, 10, 0, 100),
        Setting::GameSpeed => nudge(&mut settings.game_speed, 10, 50, 100),
        Setting::AimMarker => {
            use AimMarker::{Always, Never, Serves};
            settings.aim_marker = stepped(&[Never, Serves, Always], &settings.aim_marker, step);
        }
        Setting::Captions => settings.captions ^= true,
        Setting::Scale => nudge(&mut settings.ui_scale, 10, 70, 130),
        Setting::ColourBlind => settings.colour_blind ^= true,
        Setting::ReducedMotion => settings.reduced_motion ^= true,
        Setting::DeadZone => nudge(&mut settings.dead_zone, 5, 5, 60),
        Setting::Rumble => settings.rumble ^= true,
    }
}
