//! The game with no checkout to read from.

use sweetspot_tests::{Ran, Sandbox};

fn run_with_root(sandbox: &Sandbox, root: &str, arguments: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("SWEETSPOT_ROOT", root))
}

#[test]
fn the_built_in_files_play_and_are_put_back_when_lost() {
    let sandbox = Sandbox::default();
    let play = || {
        let arguments = "play --humans 0 --headless --quit-after 5 --log log.jsonl --config home";
        run_with_root(&sandbox, "built-in", arguments).succeeded();
        assert!(!sandbox.events("log.jsonl", "hit").is_empty());
    };
    play();
    let unpacked = sandbox
        .path("home/cache")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    std::fs::remove_dir_all(unpacked.join("scenes")).unwrap();
    play();
    assert!(unpacked.join("scenes/match.rgs").is_file());
}

#[test]
fn a_wrong_root_or_a_cache_that_cannot_be_written_is_an_error() {
    let sandbox = Sandbox::default();
    run_with_root(&sandbox, "nowhere", "sim --points 1").failed(1, &["nowhere"]);
    sandbox.write("home/cache", "a file in the folder's place");
    run_with_root(&sandbox, "built-in", "sim --points 1 --config home")
        .failed(1, &["cannot be unpacked", "--config"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_needs_only_libraries_that_every_desktop_has() {
    let mut readelf = Sandbox::default().tool("readelf", "--dynamic");
    let listed = Ran::of(
        readelf
            .current_dir("/")
            .arg(sweetspot_tests::program("sweetspot")),
    )
    .succeeded()
    .out;
    let needed: Vec<_> = listed
        .lines()
        .filter_map(|line| Some(line.split_once("Shared library: [")?.1))
        .collect();
    let usual = [
        "libasound.",
        "libudev.",
        "libc.",
        "libm.",
        "libgcc_s.",
        "ld-linux",
    ];
    assert!(
        !needed.is_empty()
            && needed
                .iter()
                .all(|name| usual.iter().any(|start| name.starts_with(start))),
        "{needed:?}"
    );
}
