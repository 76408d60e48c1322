use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;

use super::*;
use crate::audio::Audio;
use crate::audio::tests::{audio, draw, levels, peak};

const SECOND: usize = SAMPLE_RATE as usize;

fn without_ambience() -> Audio {
    let mut audio = audio();
    audio.table.ambience = 0.0;
    audio.start_ambience();
    audio
}

/// The shipped table, with a set's sting of one piano part.
fn with_set(notes: &str) -> Result<MusicTable, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    let part = format!("(instrument: piano, volume: 0.5, notes: [\n\"{notes}\"])");
    let text = format!("(set: (tempo: 60, parts: [{part}]))");
    std::fs::write(folder.path().join("tuning/music.ron"), text).unwrap();
    let files = Files::checkout().with_mod(folder.path()).unwrap();
    let mut problems = Problems::default();
    (files.table("music", &mut problems)).ok_or_else(|| problems.to_string())
}

fn left(stereo: &[f32]) -> Vec<f32> {
    stereo.iter().copied().step_by(2).collect()
}

fn largest_step(samples: &[f32]) -> f32 {
    peak(&Vec::from_iter(samples.windows(2).map(|it| it[1] - it[0])))
}

#[test]
fn the_theme_comes_round_with_no_click() {
    let mut audio = without_ambience();
    let length = Tune::Theme.samples(&audio.music.table).len();
    audio.play_music(Some(Tune::Theme), 0.0);
    let heard = left(&draw(&mut audio.mixer.output(), length + 2 * SECOND));
    let (seam, rest) = (&heard[length - 20..length + 20], &heard[..length - 20]);
    let steps = [seam, rest].map(largest_step);
    println!("steps of {steps:.4?}, peak {:.2}", peak(&heard));
    assert!(steps[0] < 0.25 * steps[1] && peak(&heard[length - 2000..length]) > 0.001);
    let mut again = heard[length..].iter().zip(&heard).skip(SECOND);
    assert!(again.all(|(second, first)| (second - first).abs() < 1e-3));
    assert!((0.1..0.9).contains(&peak(&heard)));
}

#[test]
fn no_shipped_tune_clips_and_a_sting_ends_in_silence() {
    let table = audio().music.table;
    for tune in Tune::ALL {
        let samples = tune.samples(&table);
        assert!((0.2..1.0).contains(&peak(&samples)), "{tune:?}");
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(tune == Tune::Theme || peak(&ends) < 1e-4, "{tune:?}");
    }
}

#[test]
fn a_sting_plays_once_has_its_own_volume_and_fades_when_it_is_skipped() {
    let seconds = |volume: f32, tunes: &[Option<Tune>]| {
        let mut audio = without_ambience();
        (audio.volumes.music, audio.volumes.effects) = (volume, 0.0);
        let mut output = audio.mixer.output();
        Vec::from_iter(tunes.iter().map(|tune| {
            let frames = (0..20).flat_map(|_| {
                audio.play_music(*tune, 0.05);
                draw(&mut output, SECOND / 20)
            });
            levels(&Vec::from_iter(frames))[0]
        }))
    };
    let whole = seconds(1.0, &[Some(Tune::Set); 5]);
    assert!(whole[1] > 0.01 && whole[4] == 0.0);
    assert!((seconds(0.5, &[Some(Tune::Set)])[0] / whole[0] - 0.5).abs() < 0.01);
    let skipped = seconds(1.0, &[Some(Tune::Win), None, None]);
    assert!(skipped[1] > 0.0 && skipped[1] < 0.5 * skipped[0] && skipped[2] == 0.0);
}

#[test]
fn notes_sound_at_their_pitch_and_time() {
    let samples = Tune::Set.samples(&with_set("A4 | -:0.5 - a3:1 Bb4").unwrap());
    let hertz = |second: usize| {
        let late = &samples[second * SECOND + SECOND / 2..(second + 1) * SECOND];
        2 * (late.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0)).count()
    };
    let heard = [0, 1, 2, 3].map(hertz);
    let mut pairs = heard.into_iter().zip([440, 0, 220, 466]);
    assert!(
        pairs.all(|(heard, meant)| heard.abs_diff(meant) <= 2),
        "{heard:?}"
    );
}

#[test]
fn a_wrong_note_is_named_with_its_line() {
    for (notes, cause) in [
        ("C4 H4", "\"H4\" is no note"),
        ("C9", "\"C9\" is no note"),
        ("C4+", "\"C4+\" is no note"),
        ("C♯4", "\"C♯4\" is no note"),
        ("C4:0", "\"C4:0\" must last"),
        ("C4:0,5", "\"C4:0,5\" must last"),
        ("C4:NaN", "\"C4:NaN\" must last"),
        ("C4+D4+E4+F4+G4", "more than 4 notes"),
    ] {
        let said = with_set(notes).unwrap_err();
        assert!(
            said.contains("music.ron:2") && said.contains(cause),
            "{said}"
        );
    }
    let said = with_set("C4:16 C4 C4 C4").unwrap_err();
    assert!(said.contains("60 seconds at this `tempo`"), "{said}");
    let said =
        with_set(r#"C4 C4:0.5"]), (instrument: bass, volume: 0.5, notes: ["C2"#).unwrap_err();
    assert!(said.contains("count their beats"), "{said}");
    assert!(Tune::Set.samples(&with_set("").unwrap()).is_empty());
}
