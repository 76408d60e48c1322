//! Routers, second addresses and the LAN list, on made-up networks that nothing else can reach.
//! Each computer is a network namespace of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use sweetspot_tests::{Process, Ran, Sandbox, program, wait_for};

use crate::online::Running;

/// miniupnpd forwards nothing from an address that is set aside for examples.
const PUBLIC: &str = "11.22.33.1";
const NEEDS: &str = "these tests need user and network namespaces (`unshare --user --net`), and the iproute2, nftables and miniupnpd-nftables that scripts/test installs";
/// A home router lets in only what it has been asked to forward.
const FIREWALL: &str = "table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop;
        ct state established accept
        iifname lan accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade; }
}
";

struct Computer<'a> {
    sandbox: &'a Sandbox,
    /// Keeps the namespace alive.
    holder: Process,
}

impl<'a> Computer<'a> {
    fn first(sandbox: &'a Sandbox) -> Self {
        Self::held_by(
            sandbox,
            sandbox.tool("unshare", "--user --map-root-user --net"),
        )
    }

    fn another(&self) -> Self {
        Self::held_by(self.sandbox, self.command("unshare --net"))
    }

    fn held_by(sandbox: &'a Sandbox, mut unshare: Command) -> Self {
        unshare.args(["sh", "-c", "echo made && exec cat"]);
        let spawned = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let (mut holder, mut said) = (Process(spawned.expect(NEEDS)), String::new());
        let output = holder.0.stdout.take().unwrap();
        BufReader::new(output).read_line(&mut said).unwrap();
        assert_eq!(said, "made\n", "{NEEDS}");
        let computer = Self { sandbox, holder };
        computer.run("ip link set lo up");
        computer
    }

    fn command(&self, line: &str) -> Command {
        let holder = self.holder.0.id();
        let enter = format!("--target {holder} --user --net --preserve-credentials {line}");
        let mut command = self.sandbox.tool("nsenter", &enter);
        command.env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin");
        command
    }

    fn run(&self, line: &str) -> String {
        let ran = Ran::of(&mut self.command(line));
        assert_eq!(ran.status, Some(0), "{line}: {}\n{NEEDS}", ran.err);
        ran.out
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = self.command("");
        command.arg(program("sweetspot"));
        command.args(arguments.split_whitespace());
        command
    }

    fn start(&self, name: &str, arguments: &str) -> Running {
        Running::of(self.sandbox, name, &mut self.game(arguments))
    }

    /// Each end has a name and its addresses.
    fn wire(&self, own: (&str, &[&str]), other: &Self, theirs: (&str, &[&str])) {
        let (name, peer, there) = (own.0, theirs.0, other.holder.0.id());
        self.run(&format!(
            "ip link add {name} type veth peer name {peer} netns {there}"
        ));
        for (computer, (name, addresses)) in [(self, own), (other, theirs)] {
            for address in addresses {
                let at_once = if address.contains(':') { "nodad" } else { "" };
                computer.run(&format!("ip address add {address} dev {name} {at_once}"));
            }
            computer.run(&format!("ip link set {name} up"));
        }
        for (computer, name) in [(self, name), (other, peer)] {
            let is_up = || {
                computer
                    .run(&format!("ip link show {name}"))
                    .contains("state UP")
            };
            wait_for("the wire", || is_up().then_some(()));
        }
    }

    /// A wrong password is found out only at the end of the whole handshake.
    fn assert_reaches(&self, host: &str) {
        let join = format!("join {host} --headless --fps 30 --password wrong");
        Ran::of(&mut self.game(&join)).failed(1, &["wrong password"]);
    }
}

/// A host behind a router, and a friend on the other side of it.
struct Home<'a> {
    host: Computer<'a>,
    router: Computer<'a>,
    friend: Computer<'a>,
}

impl<'a> Home<'a> {
    fn new(sandbox: &'a Sandbox) -> Self {
        let router = Computer::first(sandbox);
        let (host, friend) = (router.another(), router.another());
        router.wire(
            ("lan", &["192.168.1.1/24"]),
            &host,
            ("home", &["192.168.1.20/24"]),
        );
        router.wire(
            ("wan", &[&format!("{PUBLIC}/24")]),
            &friend,
            ("away", &["11.22.33.2/24"]),
        );
        host.run("ip route add default via 192.168.1.1");
        sandbox.write("firewall", FIREWALL);
        sandbox.write("forward", "echo 1 > /proc/sys/net/ipv4/ip_forward");
        router.run("nft --file firewall");
        router.run("sh forward");
        Self {
            host,
            router,
            friend,
        }
    }

    fn start_daemon(&self, settings: &str) -> Running {
        let (sandbox, own) = (
            self.router.sandbox,
            "ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes",
        );
        let uuid = "uuid=00000000-0000-4000-8000-000000000001";
        sandbox.write("miniupnpd.conf", format!("{own}\n{uuid}\n{settings}\n"));
        let mut daemon = self
            .router
            .command("miniupnpd -d -f miniupnpd.conf -P miniupnpd.pid");
        let daemon = Running::of(sandbox, "daemon", &mut daemon);
        let listens = || {
            ["1900", "5351"]
                .iter()
                .any(|port| self.router.run("ss -uln").contains(port))
        };
        wait_for("miniupnpd", || {
            assert!(!daemon.said().contains("nsenter:"), "{NEEDS}");
            listens().then_some(())
        });
        daemon
    }

    fn forwards(&self) -> bool {
        self.router.run("nft list ruleset").contains("192.168.1.20")
    }
}

fn joins_by_the_code_alone(settings: &str, hosting: &str) {
    let sandbox = Sandbox::default();
    let home = Home::new(&sandbox);
    let _daemon = home.start_daemon(settings);
    let mut host = home.host.start("host", &format!("{hosting} --open-port"));
    let said = host.says("the router opened the port; code for the internet: ");
    let (code, address) = said.split_once(' ').unwrap();
    assert_eq!((code.len(), address), (9, &*format!("({PUBLIC}:47820)")));

    let mut guest = (home.friend).start(
        "guest",
        &format!("join {code} --name Bea --headless --fps 20"),
    );
    assert!(host.says("Bea joined from ").starts_with("11.22.33.2:"));
    host.says("court 1: ");
    assert!(home.forwards());
    host.interrupt();
    host.ends_with(0);
    guest.says("The host closed the game");
    assert!(!home.forwards());
}

#[test]
fn upnp_opens_the_port_for_a_guest_outside_and_ctrl_c_closes_it() {
    joins_by_the_code_alone(
        "enable_upnp=yes\nenable_natpmp=no",
        "host --headless --fps 20",
    );
}

#[test]
fn nat_pmp_does_the_same_for_a_server() {
    joins_by_the_code_alone("enable_upnp=no\nenable_natpmp=yes", "serve --wait 1");
}

#[test]
fn a_router_is_not_asked_unbidden_and_one_that_is_silent_or_refuses_is_told_of() {
    let sandbox = Sandbox::default();
    let home = Home::new(&sandbox);
    // The server has stopped by the third second.
    let silent = Ran::of(&mut home.host.game("serve --open-port --quit-after 3")).succeeded();
    for words in [
        "no router answered",
        "forward UDP port 47820",
        "code for this network: R2M0-256T",
    ] {
        assert!(silent.err.contains(words), "{silent:?}");
    }

    let daemon = home.start_daemon("enable_natpmp=yes\ndeny 0-65535 0.0.0.0/0 0-65535");
    let before = daemon.said();
    Ran::of(&mut home.host.game("serve --quit-after 1")).succeeded();
    assert!(!daemon.said()[before.len()..].contains("192.168.1.20"));
    let mut refused = home.host.start("host", "serve --open-port");
    refused.says("the router would not open the port");
    assert!(daemon.said().contains("192.168.1.20") && !home.forwards());
}

#[test]
fn a_host_is_reached_at_each_of_its_addresses_and_listed_from_a_second_interface() {
    let sandbox = Sandbox::default();
    let guest = Computer::first(&sandbox);
    let (host, vpn) = (guest.another(), guest.another());
    let own = [
        "192.168.1.20/24",
        "192.168.1.21/24",
        "fd00::20/64",
        "fd00::21/64",
    ];
    guest.wire(
        ("lan", &["192.168.1.30/24", "fd00::30/64"]),
        &host,
        ("home", &own),
    );
    guest.wire(("vpn", &["10.8.0.2/24"]), &vpn, ("far", &["10.8.0.1/24"]));
    guest.run("ip route add default via 10.8.0.1");
    let mut server = host.start("host", "serve --name Ann --password right");
    server.says("listening on ");
    for address in own.map(|it| it.split('/').next().unwrap()) {
        guest.assert_reaches(address);
    }
    host.assert_reaches("127.0.0.2");

    let games = Ran::of(&mut guest.game("games --json")).succeeded().json();
    let [game] = &games.as_array().unwrap()[..] else {
        panic!("{games}");
    };
    assert!(game["name"] == "Ann" && game["password"] == true, "{game}");
    let code = game["code"].as_str().unwrap();
    let _guest = guest.start(
        "guest",
        &format!("join {code} --password right --headless --fps 10"),
    );
    server.says("joined from 192.168.1.30");
}
