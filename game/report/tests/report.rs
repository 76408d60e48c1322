//! The report measures what was played, and shows a designer's names as typed.

use sweetspot_report::{Figure, Report, Tables, Trial};
use sweetspot_sim::{Files, Tuning};

fn tables(overlays: &[(&str, &str)]) -> Tables {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    for (name, text) in overlays {
        std::fs::write(folder.path().join(format!("tuning/{name}.ron")), text).unwrap();
    }
    let files = Files::checkout().with_mod(folder.path()).unwrap();
    Tables {
        name: "</title><script>a & b".into(),
        tuning: Tuning::load(&files).unwrap(),
    }
}

fn report(overlays: &[(&str, &str)], change: impl FnOnce(&mut Trial)) -> Report {
    let mut trial = Trial::default();
    trial.points = 150;
    change(&mut trial);
    Report::play([tables(&[]), tables(overlays)], trial, &|_| {}).unwrap()
}

fn figure<'a>(figures: &'a [Figure], name: &str) -> &'a Figure {
    figures
        .iter()
        .find(|figure| figure.name == name)
        .unwrap_or_else(|| panic!("no {name} in {figures:#?}"))
}

#[test]
fn a_change_that_does_not_touch_play_moves_no_figure() {
    let report = report(&[("ball", "(shown: (stretch: 0.1))")], |_| {});
    let changes: Vec<_> = report
        .changes
        .iter()
        .map(|each| [&each.field, &each.before, &each.after])
        .collect();
    assert_eq!(changes, [["ball.shown.stretch", "0.04", "0.1"]]);
    for figure in report
        .win_rates
        .iter()
        .chain(&report.endings)
        .chain([&report.rally_mean])
    {
        assert!(
            figure.before == figure.after && !figure.is_clear(),
            "{figure:?}"
        );
    }
    let count = |name| figure(&report.win_rates, name).after.unwrap().count;
    assert_eq!(count("The server"), 150);
    assert_eq!(
        [
            "The server, on hard",
            "The server, on clay",
            "The server, on grass"
        ]
        .map(count),
        [50; 3]
    );
}

#[test]
fn wild_serves_show_as_faults_and_shorter_rallies() {
    let wild = "(serve_flat: (spread: 9), serve_slice: (spread: 9), serve_kick: (spread: 9))";
    let report = report(&[("strokes", wild)], |_| {});
    let faults = figure(&report.endings, "Double fault");
    assert!(
        faults.is_clear() && faults.change.unwrap().low > 0.2,
        "{faults:?}"
    );
    assert!(figure(&report.win_rates, "The server").change.unwrap().high < 0.0);
    assert!(report.rally_mean.change.unwrap().high < 0.0);
}

#[test]
fn the_better_level_wins_whichever_side_serves_first() {
    let report = report(&[], |trial| {
        (trial.sides, trial.doubles) = (["easy:allcourt".into(), "expert:allcourt".into()], true)
    });
    let [easy, expert] =
        ["Level easy", "Level expert"].map(|name| figure(&report.win_rates, name).after.unwrap());
    assert!(
        expert.low > 0.6 && (easy.value + expert.value - 1.0).abs() < 1e-9,
        "{expert:?}"
    );
}

#[test]
fn new_names_are_played_and_shown_as_text() {
    let overlays = [
        ("surfaces", r#"(surfaces: {"<b>x</b>": (like: "clay")})"#),
        ("cpu", r#"(styles: {"\"><i>y": (like: "volleyer")})"#),
    ];
    let report = report(&overlays, |_| {});
    for name in ["The server, on <b>x</b>", "Style \"><i>y"] {
        let figure = figure(&report.win_rates, name);
        assert!(
            figure.before.is_none() && figure.after.is_some(),
            "{figure:?}"
        );
    }
    assert_eq!(
        report.notes[0],
        "Before the change there is no surface \"<b>x</b>\", so \"hard\" stands in for it."
    );
    let page = report.html();
    assert!(page.contains("<h3>&lt;b&gt;x&lt;/b&gt;</h3>"));
    for foreign in [
        "<b>x", "<i>", "<script", "src=", "url(", "http", "NaN", "inf,",
    ] {
        assert!(!page.contains(foreign), "{foreign}");
    }
}

#[test]
fn a_single_point_makes_a_page_and_an_unknown_name_does_not() {
    let page = report(&[], |trial| trial.points = 1).html();
    assert!(page.contains("No field differs") && !page.contains("NaN"));
    let mut trial = Trial::default();
    trial.sides[1] = "normal:lazy".into();
    let refusal = Report::play([tables(&[]), tables(&[])], trial, &|_| {}).unwrap_err();
    assert!(
        refusal
            .0
            .starts_with("there is no style \"lazy\"; choose from allcourt")
    );
}

#[test]
fn the_page_does_not_depend_on_the_number_of_cores() {
    let page = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| report(&[("ball", "(air: (drag: 0.7))")], |trial| trial.points = 60).html())
    };
    assert!(page(1) == page(5));
}

#[test]
fn a_tuning_is_set_beside_real_tennis() {
    let slow = "(serve_flat: (racket_speed: (20, 25)), serve_slice: (racket_speed: (20, 25)))";
    let report = report(&[("strokes", slow)], |_| {});
    assert_eq!(report.real_tennis.len(), 71);
    let mut figures = report.real_tennis.iter();
    let speed = figures
        .find(|figure| figure.name == "first_serve_speed")
        .unwrap();
    assert!(
        speed.is_in_band(speed.before) && speed.after < Some(40.0),
        "{speed:?}"
    );
    assert!(report.html().contains("First serve: speed, m/s"));
}
