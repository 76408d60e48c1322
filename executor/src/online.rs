//! `host`, `join`, `serve` and `games`.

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
use sweetspot_net::lan::{Browser, Listing};
use sweetspot_net::limits::{DEFAULT_PORT, DRAW_SIZES, MOST_SCREENS};
use sweetspot_net::{Invitation, Note, PortMapping, Server, code, udp};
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
    /// The host's code; or its address or name, with its port if that is not the usual one
    #[arg(value_name = "CODE|ADDR:PORT")]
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
    #[arg(long, value_name = "NAME", conflicts_with_all = ["scene", "center", "tournament"])]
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
    /// Where to listen; 0.0.0.0 is every address, IPv6 too, and port 0 any free one [default: 0.0.0.0:47820]
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    bind: Option<SocketAddr>,
    /// Host the whole sport center instead of one court
    #[arg(long)]
    center: bool,
    /// No CPU players take the sport center's courts
    #[arg(long, requires = "center")]
    empty: bool,
    /// Host knockout tournaments for up to 16 people, on the sport center's courts
    #[arg(long, conflicts_with_all = ["center", "doubles", "together", "surface"])]
    tournament: bool,
    /// The smallest draw: 4, 8 or 16. CPU players fill it [default: 4]
    #[arg(long, value_name = "N", requires = "tournament", value_parser = draw_size)]
    entries: Option<u8>,
    /// Ask the router to open the port, by UPnP or NAT-PMP, and close it afterwards
    #[arg(long)]
    open_port: bool,
    /// Start when this many people have joined [default: 1 to host, 2 to serve; a tournament starts when all are ready]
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

fn draw_size(text: &str) -> Result<u8, String> {
    let size = text.parse().ok().filter(|it| DRAW_SIZES.contains(it));
    size.ok_or("a draw has 4, 8 or 16 entries".into())
}

impl HostFlags {
    fn options(&self, usual_wait: u8) -> HostOptions {
        let mut options = HostOptions::default();
        options.bind = self.bind.unwrap_or(options.bind);
        options.wait = (self.wait.or((!self.tournament).then_some(usual_wait))).map(Into::into);
        options.most_screens = self.max_screens.into();
        (options.center, options.cpus_take_courts) = (self.center || self.tournament, !self.empty);
        options.tournament = (self.tournament).then(|| self.entries.unwrap_or(DRAW_SIZES[0]));
        options.open_port = self.open_port;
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
        // `run_mode` does this for a window or a recording.
        if launch.headless && launch.record.is_none() {
            catch_interrupts(&launch.interrupted)?;
        }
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
        Invitation::all(address).iter().for_each(|it| say(it));
        let mapping = options.open_port.then(|| PortMapping::open(address));
        let limit = self
            .quit_after
            .map_or(Duration::MAX, Duration::from_secs_f32);
        let (mut screens, mut matches) = (0, 0);
        let mut champions = Vec::new();
        server.run(
            |elapsed| {
                (mapping.iter().filter(|it| it.has_news())).for_each(|it| say(it));
                elapsed >= limit || interrupted.load(Ordering::Relaxed)
            },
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
                if let Note::Champion { name } = note {
                    champions.push(name);
                }
            },
        );
        drop(mapping);
        say(&"stopped");
        drop(outbox);
        shared.print(&json!({ "screens": screens, "matches": matches, "champions": champions }))
    }
}

/// Lists the games that answer on this computer's networks.
pub fn games(shared: &Shared) -> Result<(), Error> {
    /// Long enough to ask twice.
    const LISTENING: Duration = Duration::from_millis(1500);
    let (mut browser, start) = (Browser::broadcasting()?, Instant::now());
    while start.elapsed() < LISTENING {
        browser.update(start.elapsed());
        std::thread::sleep(Duration::from_millis(20));
    }
    let kind = |game: &Listing| match (game.tournament, game.center) {
        (true, _) => "tournament",
        (_, true) => "center",
        _ => "match",
    };
    let games = browser.games().map(|(address, game)| {
        json!({
            "name": game.map(|it| &it.name),
            "code": code::of(address),
            "address": address,
            "kind": game.map_or("another version", kind),
            "people": game.map(|it| it.people),
            "password": game.map(|it| it.needs_password),
        })
    });
    shared.print(&Vec::from_iter(games))
}
