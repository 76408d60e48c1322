//! The settings screen.

use glam::Vec2;

use super::show;
use crate::base::QualityChoice;
use crate::runtime::Runtime;
use crate::settings::AimMarker;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, stepped, theme};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Quality,
    RenderScale,
    Time,
    Window,
    Camera,
    Replays,
    Ceremonies,
    Master,
    Effects,
    Crowd,
    Umpire,
    Ambience,
    Music,
    Captions,
    AimMarker,
    DeadZone,
    Rumble,
    Scale,
    ColourBlind,
    ReducedMotion,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

/// The lobby has it too.
pub fn time_row<T>(id: T, runtime: &Runtime) -> Row<T> {
    Row {
        steps: runtime.times_to_choose().len() > 1,
        ..Row::choice(id, "Time of day", runtime.time_of_day().as_ref())
    }
}

pub fn step_time(step: i32, runtime: &mut Runtime) {
    let time = stepped(&runtime.times_to_choose(), &runtime.time_of_day(), step);
    runtime.choose_time(time);
}

fn rows(runtime: &Runtime) -> Vec<Row<Item>> {
    let settings = &runtime.settings;
    let percent =
        |item, label, share: f32| Row::choice(item, label, format!("{:.0}%", share * 100.0));
    let quality = match runtime.quality_choice() {
        QualityChoice::Auto => format!("Auto ({:?})", runtime.quality()),
        chosen => format!("{chosen:?}"),
    };
    vec![
        Row::choice(Item::Quality, "Quality", quality),
        percent(Item::RenderScale, "Render scale", runtime.render_scale()),
        time_row(Item::Time, runtime),
        Row::choice(
            Item::Window,
            "Window",
            if settings.full_screen {
                "Full screen"
            } else {
                "Windowed"
            },
        ),
        show::camera_row(Item::Camera, runtime),
        show::replays_row(Item::Replays, runtime),
        show::ceremonies_row(Item::Ceremonies, runtime),
        percent(Item::Master, "Volume", settings.volumes.master),
        percent(Item::Effects, "Ball and players", settings.volumes.effects),
        percent(Item::Crowd, "Crowd", settings.volumes.crowd),
        percent(Item::Umpire, "Umpire", settings.volumes.umpire),
        percent(Item::Ambience, "Ambience", settings.volumes.ambience),
        percent(Item::Music, "Music", settings.volumes.music),
        Row::switch(Item::Captions, "Captions", settings.captions),
        Row::choice(
            Item::AimMarker,
            "Aim marker",
            format!("{:?}", settings.aim_marker),
        ),
        percent(Item::DeadZone, "Stick dead zone", settings.dead_zone),
        Row::switch(Item::Rumble, "Rumble", settings.rumble),
        percent(Item::Scale, "Size of text and menus", settings.ui_scale),
        Row::switch(
            Item::ColourBlind,
            "Colour-blind-safe markers",
            settings.colour_blind,
        ),
        Row::switch(
            Item::ReducedMotion,
            "Reduced camera motion",
            settings.reduced_motion,
        ),
        Row::button(Item::Back, "Back"),
    ]
}

impl SettingsScreen {
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let (item, step) = match self.menu.read(&rows(runtime), &runtime.input) {
            None => return true,
            Some(Chosen::Back | Chosen::Row(Item::Back, _)) => return false,
            Some(Chosen::Row(item, step)) => (item, step),
        };
        let (quality, scale) = (runtime.quality_choice(), runtime.render_scale());
        let (settings, launch) = (&mut runtime.settings, &mut runtime.launch);
        // In whole percents, so that steps never leave a value just outside its range.
        let nudge = |value: &mut f32, by: i32, low: i32, high: i32| {
            *value = ((*value * 100.0).round() as i32 + by * step).clamp(low, high) as f32 / 100.0
        };
        match item {
            // A choice made here outranks the flag that the game was started with.
            Item::Quality => {
                use QualityChoice::{Auto, High, Low, Medium};
                (launch.quality, launch.auto_quality) = (None, false);
                settings.choose_quality(stepped(&[Auto, Low, Medium, High], &quality, step));
                runtime.auto_quality.start_again();
            }
            Item::RenderScale => {
                (launch.render_scale, settings.render_scale) = (None, scale);
                let by = if scale + 0.001 * step as f32 > 1.0 {
                    25
                } else {
                    5
                };
                nudge(&mut settings.render_scale, by, 25, 200);
            }
            Item::Time => step_time(step, runtime),
            Item::Camera => show::step_camera(step, runtime),
            Item::Replays => show::step_replays(step, runtime),
            Item::Ceremonies => show::switch_ceremonies(runtime),
            Item::Window => settings.full_screen ^= true,
            Item::Master => nudge(&mut settings.volumes.master, 10, 0, 100),
            Item::Effects => nudge(&mut settings.volumes.effects, 10, 0, 100),
            Item::Crowd => nudge(&mut settings.volumes.crowd, 10, 0, 100),
            Item::Umpire => nudge(&mut settings.volumes.umpire, 10, 0, 100),
            Item::Ambience => nudge(&mut settings.volumes.ambience, 10, 0, 100),
            Item::Music => nudge(&mut settings.volumes.music, 10, 0, 100),
            Item::Captions => settings.captions ^= true,
            Item::AimMarker => {
                use AimMarker::{Always, Never, Serves};
                settings.aim_marker = stepped(&[Never, Serves, Always], &settings.aim_marker, step);
            }
            Item::DeadZone => nudge(&mut settings.dead_zone, 5, 5, 60),
            Item::Rumble => settings.rumble ^= true,
            Item::Scale => nudge(&mut settings.ui_scale, 10, 70, 130),
            Item::ColourBlind => settings.colour_blind ^= true,
            Item::ReducedMotion => settings.reduced_motion ^= true,
            Item::Back => {}
        }
        runtime.save_settings();
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let rows = rows(runtime);
        let mut room = canvas.dialog("Settings", Vec2::new(560.0, 576.0));
        let note = room.cut_bottom(26.0);
        let text = match rows.get(self.menu.focus).map(|row| row.id) {
            Some(Item::Quality) => "Auto lowers the quality until the game runs smoothly.",
            Some(Item::RenderScale) => "Less is faster and softer. Text and menus stay sharp.",
            Some(Item::Time) if runtime.stage.hosts_time.is_some() => {
                "Online, the host has set it."
            }
            Some(Item::Time) if *runtime.stage.place.script.indoors => {
                "Indoors it changes nothing."
            }
            Some(Item::Time) if runtime.times_to_choose().len() == 1 => "This venue has no other.",
            Some(Item::AimMarker) if runtime.settings.aim_marker == AimMarker::Serves => {
                "Shows your serve's aim, unless your opponent is at this screen."
            }
            Some(Item::AimMarker) => "Shows where you aim, and how far the shot may stray.",
            Some(Item::Replays) => {
                "Best shows a few fine points. All shows every winner and close call."
            }
            Some(Item::Ceremonies) => "The walk-on, the benches, the handshake and the trophy.",
            Some(Item::Ambience) => "Birds, crickets, and whatever else sounds in a venue.",
            _ => "",
        };
        canvas.text(note, text, Type::plain(15.0, theme::MUTED).centred());
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
