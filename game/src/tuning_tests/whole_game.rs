//! Probes that need the whole game, which is slow to start.

use sweetspot_sim::Files;

use crate::app::{App, Launch};
use crate::base::trace::{Seen, Trace};
use crate::input::{Input, PadPart, Raw};
use crate::modes::{
    Center, CenterOptions, Exercise, Mode, Party, Practice, StringingBench, Welcome,
};
use crate::ui::Written;

fn launch(files: &Files, activity: impl Mode + 'static) -> App {
    let mut launch = Launch::new(files.clone());
    launch.config = Some(files.mod_folder().unwrap().join("config"));
    App::new(launch, Box::new(activity)).unwrap()
}

/// Plugs in a pad, and holds these parts of it.
pub fn push(input: &mut Input, parts: &[PadPart]) {
    let (link, identity, value) = (0, Default::default(), 1.0);
    input.feed(Raw::PadConnected { link, identity }, 0.0);
    for &part in parts {
        input.feed(Raw::Pad { link, part, value }, 0.0);
    }
}

/// The camera behind someone who walks and turns in an empty center.
pub fn walking(files: &Files, trace: &mut Trace) -> Seen {
    let mut visit = CenterOptions::for_people(1);
    (visit.crowd, visit.cpus_take_courts) = (0, false);
    let mut app = launch(files, Center::new(visit));
    let sticks = [PadPart::LeftStickUp, PadPart::RightStickRight];
    push(&mut app.runtime().input, &sticks);
    for frame in 1..8 {
        app.frame(f64::from(frame) * 0.1).unwrap();
        trace.see(app.runtime().views.all()[0].lens)?;
    }
    Ok(())
}

/// The text on screen as the lesson opens.
pub fn lesson_panel(files: &Files, trace: &mut Trace) -> Seen {
    let mut app = launch(files, Practice::new(Some(Exercise::Lesson), None));
    app.frame(0.1).unwrap();
    (app.written().iter()).try_for_each(|written| trace.see(&written.text))
}

/// The text of a newcomer's first step, and whom they then play.
pub fn welcome(files: &Files, trace: &mut Trace) -> Seen {
    let mut launch = Launch::new(files.clone());
    launch.config = Some(files.mod_folder().unwrap().join("config"));
    (launch.autoplay, launch.speed) = (true, 20.0);
    let mut app = App::new(launch, Box::new(Welcome::default())).unwrap();
    app.frame(0.1).unwrap();
    (app.written().iter()).try_for_each(|written| trace.see(&written.text))?;
    let opponent = (2..1000).find_map(|frame| {
        app.frame(f64::from(frame) * 0.1).unwrap();
        let play = app.runtime().courts[0].play.as_ref()?;
        Some(play.entrants.get(1)?.seat.control.clone())
    });
    trace.see(opponent)
}

/// The text on the party games' cards.
pub fn party_cards(files: &Files, trace: &mut Trace) -> Seen {
    let mut app = launch(files, Party::new(1));
    app.frame(0.1).unwrap();
    (app.written().iter()).try_for_each(|written| trace.see(&written.text))
}

/// The text of the stringing bench's menu, with the focus on each of its first rows.
pub fn bench_menu(files: &Files, trace: &mut Trace) -> Seen {
    let mut app = launch(files, StringingBench::new(None));
    push(&mut app.runtime().input, &[]);
    for (frame, value) in (1..7).zip([0.0, 1.0].into_iter().cycle()) {
        let (link, part, now) = (0, PadPart::Down, f64::from(frame) * 0.1);
        (app.runtime().input).feed(Raw::Pad { link, part, value }, now - 0.05);
        app.frame(now).unwrap();
        // The readings to its right come from other threads, and so at no set time.
        let is_left = |written: &&Written| written.area.corner.x < written.bounds.size.x / 4.0;
        (app.written().iter().filter(is_left)).try_for_each(|written| trace.see(&written.text))?;
    }
    Ok(())
}
