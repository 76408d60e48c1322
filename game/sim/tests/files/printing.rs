use serde_json::{Value, json};
use sweetspot_sim::results::table;
use sweetspot_sim::text::{clean_name, excerpt, shown};

#[test]
fn a_name_that_shows_nothing_is_empty_and_any_other_keeps_its_script() {
    for blank in [
        "\u{200b}\u{200b}",
        " \u{200d}\u{200c}\u{2060}\u{feff}\u{a0}",
        "\u{3164}\u{115f}\u{2800}\u{ad}\u{fe0f}\u{e0020}",
    ] {
        assert_eq!(clean_name(blank, 16), "", "{blank:?}");
    }
    for name in [
        "Zoe\u{308}",
        "प्रिया",
        "علی\u{200c}رضا",
        "👩\u{200d}🦰 ❤\u{fe0f}",
    ] {
        assert_eq!(clean_name(name, 16), name);
    }
    assert_eq!(clean_name("\u{200b} A\u{200b}n\u{1b}n Lee", 4), "Ann");
}

#[test]
fn hidden_characters_are_spelt_out_and_json_keeps_its_meaning() {
    let text = "é\u{1b}[2J\r\n\u{9b}\u{202e}\\";
    assert_eq!(shown(text), r"é\u001b[2J\u000d\u000a\u009b\u202e\");
    let printed = shown(&json!(text).to_string());
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), text);
    assert_eq!(excerpt(&"球".repeat(9999)), "球".repeat(80) + "…");
}

#[test]
fn a_list_of_groups_is_a_grid_under_the_single_values() {
    let result = json!({
        "matches": [
            { "court": 0, "finished": true, "points": 124, "name": "球場" },
            { "court": 1, "finished": false, "points": 9, "name": "\u{1b}" },
        ],
        "ping_ms": null,
        "tally": { "histogram": [1, 2], "serves_in": { "count": 3, "of": 5 } },
        "worst_error": 0.021_349,
    });
    let expected = r"
ping ms      -
worst error  0.02135

matches
  name    court  finished  points
  球場        0  yes          124
  \u001b      1  no             9

tally
  histogram  1, 2
  serves in  3 of 5";
    assert_eq!(table(&result), expected.trim_start());
}

#[test]
fn a_grid_that_is_too_wide_is_turned_on_its_side() {
    let (long, longer) = ("a".repeat(50), "b".repeat(50));
    let result = json!([{ &long: 1, &longer: { "c": 2 } }, { &long: 30 }]);
    let expected = format!("{:52}  1  2\n{long}    1  30\n{longer} c  2  -", "");
    assert_eq!(table(&result), expected);
}

#[cfg(target_os = "linux")]
mod streams {
    use std::fs::File;
    use std::process::{Command, Stdio};

    use sweetspot_sim::console::{self, Outbox};

    /// Runs the test `name` again in a process of its own, with this standard error. None if this is
    /// that process.
    fn again(name: &str, stderr: Stdio) -> Option<std::process::Output> {
        const MARK: &str = "SWEETSPOT_TEST_CHILD";
        if std::env::var_os(MARK).is_some() {
            return None;
        }
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([name, "--nocapture"]).env(MARK, "1");
        let output = command.stderr(stderr).output().unwrap();
        let out = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && out.contains("1 passed"), "{out}");
        Some(output)
    }

    #[test]
    fn a_full_disk_or_a_closed_pipe_stops_nothing() {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let (_, closed) = std::io::pipe().unwrap();
        for stderr in [full.into(), closed.into()] {
            if again("a_full_disk_or_a_closed_pipe", stderr).is_none() {
                console::say("a message");
                Outbox::open().unwrap().post("another");
            }
        }
    }

    #[test]
    fn a_pipe_that_nobody_reads_does_not_hold_up_an_outbox() {
        let (_unread, pipe) = std::io::pipe().unwrap();
        if again("a_pipe_that_nobody_reads", pipe.into()).is_none() {
            let outbox = Outbox::open().unwrap();
            (0..5000).for_each(|_| outbox.post("x".repeat(1000)));
        }
    }

    #[test]
    fn messages_arrive_with_escape_codes_as_text() {
        let Some(output) = again("messages_arrive", Stdio::piped()) else {
            console::say("one\u{1b}[2J\ntwo");
            return Outbox::open().unwrap().post("three\u{7}");
        };
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "sweetspot: one\\u001b[2J\nsweetspot: two\nthree\\u0007\n"
        );
    }
}
