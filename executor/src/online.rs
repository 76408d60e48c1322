//! `host`, `join` and `serve`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;

use sweetspot_game::base::TimeOfDay;
use sweetspot_game::center::holds_gates;
use sweetspot_game::modes::online::{
    Connecting, HostOptions, OnlineOptions, Route, dedicated_offer,
};
use sweetspot_game::venues;
use sweetspot_net::limits::{DEFAULT_PORT, MOST_SCREENS};
use sweetspot_net::{Note, Server, udp};
use sweetspot_sim::Tuning;
use sweetspot_sim::console::Outbox;
use sweetspot_sim::log::EventLog;

use crate::flags::{
    RecordFlag, Shared, WindowFlags, catch_interrupts, require_offered, run_mode, within,
};
use crate::output::Error;
use crate::play::MatchFlags;
use crate::players::PlayerFlag;

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    hosting: HostFlags,
    #[command(flatten)]
    online: OnlineFlags,
    #[command(flatten)]
    player: PlayerFlag,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

#[derive(Args)]
pub struct Join {
    /// The host's address or name, with its port if that is not the usual one
    #[arg(value_name = "ADDR:PORT")]
    address: String,
    #[command(flatten)]
    online: OnlineFlags,
    #[command(flatten)]
    player: PlayerFlag,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

#[derive(Args)]
#[command(
    mut_arg("humans", |arg| arg.hide(true)),
    mut_arg("crowd", |arg| arg.hide(true)),
    mut_arg("shared_view", |arg| arg.hide(true)),
    mut_arg("timing", |arg| arg.hide(true))
)]
pub struct Serve {
    #[command(flatten)]
    hosting: HostFlags,
    #[command(flatten)]
    online: OnlineFlags,
    /// Play in this scene
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// Play at this venue; `sweetspot list venues` names them [default: club]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["scene", "center"])]
    venue: Option<String>,
    /// Every screen's time of day: day, evening or night [default: the venue's usual one]
    #[arg(long)]
    time: Option<TimeOfDay>,
    /// Stop after this long, instead of at Ctrl-C
    #[arg(long, value_name = "SECONDS", value_parser = within(0.0..=1e7))]
    quit_after: Option<f32>,
}

#[derive(Args)]
struct HostFlags {
    /// Where to listen; port 0 takes any free one [default: 0.0.0.0:47820]
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    bind: Option<SocketAddr>,
    /// Host the whole sport center instead of one court
    #[arg(long)]
    center: bool,
    /// No CPU players take the sport center's courts
    #[arg(long, requires = "center")]
    empty: bool,
    /// Start the match when this many people have joined [default: 1 to host, 2 to serve]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=MOST_SCREENS as i64))]
    wait: Option<u8>,
    /// Turn away any screens past this many
    #[arg(long, value_name = "N", default_value_t = MOST_SCREENS as u8, value_parser = clap::value_parser!(u8).range(1..=MOST_SCREENS as i64))]
    max_screens: u8,
}

#[derive(Args)]
struct OnlineFlags {
    /// Your name, which is also a hosted game's in the LAN list
    #[arg(long)]
    name: Option<String>,
    /// The game's password
    #[arg(long, value_name = "P")]
    password: Option<String>,
    /// In a sport center, people who stroll and watch on this screen [default: 40]
    #[arg(long, value_name = "N", value_parser = crate::center::crowd_size())]
    crowd: Option<usize>,
    #[command(flatten)]
    game: MatchFlags,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    udp::parse_address(text).ok_or(format!(
        "it must be a numeric address, such as 0.0.0.0:{DEFAULT_PORT}"
    ))
}

impl HostFlags {
    fn options(&self, usual_wait: u8) -> HostOptions {
        let mut options = HostOptions::default();
        options.bind = self.bind.unwrap_or(options.bind);
        options.wait = Some(self.wait.unwrap_or(usual_wait).into());
        options.most_screens = self.max_screens.into();
        (options.center, options.cpus_take_courts) = (self.center, !self.empty);
        options
    }
}

impl OnlineFlags {
    fn online(&self, tuning: &Tuning) -> Result<OnlineOptions, Error> {
        let mut online = OnlineOptions::new(self.game.plan(tuning)?);
        online.name = self.name.clone();
        online.password = self.password.clone().unwrap_or_default();
        online.crowd = self.crowd.unwrap_or(online.crowd);
        Ok(online)
    }

    fn go(
        &self,
        route: Route,
        player: &PlayerFlag,
        record: RecordFlag,
        window: &WindowFlags,
        shared: &Shared,
    ) -> Result<(), Error> {
        if window.speed.is_some() {
            return Err(Error::Usage("--speed is for offline play only".into()));
        }
        let hosts_court = matches!(&route, Route::Host(options) if !options.center);
        match &route {
            Route::Join(_) => window.refuse_venue("the host chooses it")?,
            _ if !hosts_court => window.refuse_venue("the sport center is a place of its own")?,
            _ => {}
        }
        let tuning = shared.played_tuning()?;
        let mut online = self.online(&tuning)?;
        let (mut launch, files) = (window.launch(shared, true)?, shared.played_files()?);
        if hosts_court {
            require_offered(&launch, online.plan.surface.as_deref(), &files)?;
        }
        launch.players = player.names(online.plan.people, &tuning)?;
        launch.record = record.record;
        let scene = launch.scene.as_ref();
        online.expects_center = scene.is_some_and(|scene| holds_gates(&files, scene));
        run_mode(launch, Connecting::new(route, online), shared)
    }
}

impl Host {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        self.online.go(
            Route::Host(self.hosting.options(1)),
            &self.player,
            self.record,
            &self.window,
            shared,
        )
    }
}

impl Join {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        self.online.go(
            Route::Join(self.address),
            &self.player,
            self.record,
            &self.window,
            shared,
        )
    }
}

impl Serve {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let interrupted = Arc::new(AtomicBool::new(false));
        catch_interrupts(&interrupted)?;
        let tuning = shared.tuning()?;
        let (options, mut online) = (self.hosting.options(2), self.online.online(&tuning)?);
        online.plan.people = 0;
        let window = WindowFlags {
            scene: self.scene,
            time: self.time,
            ..WindowFlags::default()
        };
        let mut launch = window.launch(shared, true)?;
        if let Some(name) = &self.venue {
            launch.venue = Some(venues::find(&launch.files, name)?.name);
        }
        if !options.center {
            require_offered(&launch, online.plan.surface.as_deref(), &launch.files)?;
        }
        let offer = dedicated_offer(launch, &online, &options)?;
        let (server, address) = Server::bind(options.bind, offer, tuning)?;
        let mut events = shared.log.as_deref().map(EventLog::create).transpose()?;
        let outbox = Outbox::open()
            .map_err(|error| Error::Data(format!("a thread cannot be started: {error}")))?;
        events.as_mut().map(EventLog::begin).transpose()?;

        let start = Instant::now();
        let say = |what: &dyn std::fmt::Display| {
            let seconds = start.elapsed().as_secs();
            outbox.post(format_args!(
                "[{:02}:{:02}:{:02}] {what}",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            ));
        };
        say(&format_args!("listening on {address}"));
        let limit = self
            .quit_after
            .map_or(Duration::MAX, Duration::from_secs_f32);
        let (mut screens, mut matches) = (0, 0);
        server.run(
            |elapsed| elapsed >= limit || interrupted.load(Ordering::Relaxed),
            &mut |court, game, happened| {
                if let Some(Err(trouble)) =
                    events.as_mut().map(|log| log.write(court, game, happened))
                {
                    say(&trouble);
                    events = None;
                }
            },
            |note| {
                screens += u32::from(matches!(note, Note::Joined { .. }));
                matches += u32::from(matches!(note, Note::Finished { .. }));
                say(&note);
            },
        );
        say(&"stopped");
        drop(outbox);
        shared.print(&json!({ "screens": screens, "matches": matches }))
    }
}
