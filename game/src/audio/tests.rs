//! Renders matches to a buffer, as a device would draw them, and measures what is in it.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::pivot::PivotBuilder;
use fyrox_sound::context::SAMPLE_RATE;
use glam::Vec3;
use sweetspot_sim::score::{Score, Won};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Hit, Phase, Seat, Setup, TICK, Tuning};

use super::mixer::{BLOCK, MOST_VOICES, Output};
use super::*;
use voice::APPLAUSE_FIRST;

const RATE: f32 = SAMPLE_RATE as f32;
const CHAIR: Vector3<f32> = Vector3::new(-7.7, 0.0, 0.0);

pub(super) fn audio() -> Audio {
    Audio::new(&Files::checkout(), TimeOfDay::Day).unwrap()
}

pub(super) fn experts(surface: &str, tuning: &Tuning) -> Match {
    let seats = vec![Seat::cpu("expert", "allcourt"); 2];
    Match::new(
        Setup::new(seats, "quick", surface, 4, tuning).unwrap(),
        tuning,
    )
    .unwrap()
}

/// The player's camera behind the end at the sign of z.
pub(super) fn camera(end: f32) -> Matrix4<f32> {
    let eye = Vector3::new(0.0, 5.6, 20.9 * end);
    let turn = UnitQuaternion::face_towards(&-eye, &Vector3::y());
    turn.to_homogeneous().append_translation(&eye)
}

pub(super) fn draw(output: &mut Output, frames: usize) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * frames];
    output.fill(&mut samples);
    samples
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The loudness of the left and the right channel.
pub(super) fn levels(samples: &[f32]) -> [f32; 2] {
    [0, 1].map(|side| {
        let squares = samples
            .iter()
            .skip(side)
            .step_by(2)
            .map(|sample| sample * sample);
        (squares.sum::<f32>() * 2.0 / samples.len() as f32).sqrt()
    })
}

/// A tenth of a second of a real hit, changed by `change`, heard from `camera` on `court`.
fn hit_sound(court: Matrix4<f32>, camera: Matrix4<f32>, change: impl Fn(&mut Hit)) -> Vec<f32> {
    let tuning = Tuning::shipped().unwrap();
    let mut game = experts("hard", &tuning);
    let mut events = (0..10_000).flat_map(|_| game.step(&[], &tuning));
    let Some(Event::Hit(mut hit)) = events.find(|event| matches!(event, Event::Hit(_))) else {
        panic!("nobody served");
    };
    (hit.quality, hit.launch.spin) = (1.0, Vec3::ZERO);
    change(&mut hit);
    let mut audio = audio();
    audio.update(0.0, &camera);
    audio.hear(&court, &game, &Event::Hit(hit));
    draw(&mut audio.mixer.output(), SAMPLE_RATE as usize / 10)
}

#[test]
fn every_hit_sounds_within_60_ms_and_nothing_clips() {
    const TICKS_A_FRAME: usize = 2;
    /// A block is mixed while the one before it is still to be played.
    const IN_THE_DEVICE: f32 = 2.0 * BLOCK as f32 / RATE;
    let tuning = Tuning::shipped().unwrap();
    let (mut game, court) = (experts("hard", &tuning), Matrix4::identity());
    // One hears everything; the other only hits, so that no other sound is taken for one.
    let (mut whole, mut hits) = (audio(), audio());
    let (mut whole_output, mut hits_output) = (whole.mixer.output(), hits.mixer.output());
    let mut voice = Voice::default();
    let node = PivotBuilder::new(BaseBuilder::new()).build_node();
    let (mut contacts, mut track, mut loudest) = (Vec::new(), Vec::new(), 0.0f32);
    while game.phase() != Phase::MatchOver && game.seconds() < 120.0 {
        let mut events = Vec::new();
        for _ in 0..TICKS_A_FRAME {
            let began = game.seconds() as f32;
            for event in game.step(&[], &tuning) {
                contacts.extend(matches!(event, Event::Hit(_)).then_some(began));
                events.push(event);
            }
        }
        // The device has drawn on through the frame, and only now is the frame heard.
        while (track.len() / 2) as f64 <= game.seconds() * f64::from(RATE) {
            track.extend(draw(&mut hits_output, BLOCK));
            loudest = loudest.max(peak(&draw(&mut whole_output, BLOCK)));
        }
        for event in &events {
            whole.hear(&court, &game, event);
            voice.answer(event, &game, &mut whole);
            if matches!(event, Event::Hit(_)) {
                hits.hear(&court, &game, event);
            }
        }
        let dt = TICK * TICKS_A_FRAME as f32;
        whole.follow(&node, &game, dt);
        voice.update(dt, CHAIR, &mut whole);
        whole.update(dt, &camera(1.0));
        hits.update(dt, &camera(1.0));
    }
    track.extend(draw(&mut hits_output, SAMPLE_RATE as usize));

    let delay = |contact: &f32| {
        let after = &track[2 * (contact * RATE) as usize..];
        let onset = after
            .iter()
            .position(|sample| sample.abs() > 0.07)
            .expect("a hit is silent");
        onset as f32 / 2.0 / RATE + IN_THE_DEVICE
    };
    let latest = contacts.iter().map(delay).fold(0.0, f32::max);
    println!(
        "{} hits, latest {:.1} ms, peak {loudest:.2}",
        contacts.len(),
        latest * 1e3
    );
    assert!(contacts.len() >= 20 && latest < 0.06);
    assert!((0.3..1.0).contains(&loudest));
}

/// The loudness of the ambience, a hit, the crowd and the umpire, each by itself.
fn loudness_with(change: impl Fn(&mut Settings)) -> [f32; 4] {
    loudness_at(&Default::default(), change)
}

fn loudness_at(venue: &crate::base::Venue, change: impl Fn(&mut Settings)) -> [f32; 4] {
    let (mut settings, mut audio) = (Settings::default(), audio());
    change(&mut settings);
    assert_eq!(
        audio.enter(&mut fyrox::scene::graph::Graph::new(), venue),
        None
    );
    audio.set_volumes(settings.volumes);
    audio.set_time(settings.time_of_day);
    let mut output = audio.mixer.output();
    // Long enough for each sound to end before the next.
    let mut loudness = || levels(&draw(&mut output, 1000 * BLOCK))[0];
    let ambience = loudness();
    audio.table.ambience = 0.0;
    audio.start_ambience();
    let [hit, crowd] = [Some(Vec3::Y), None].map(|place| {
        let cue = Cue {
            sound: "hit-hard".into(),
            gain: 0.2,
            pitch: 1.0,
            place,
            delay: 0.0,
        };
        audio.start(cue, &Matrix4::identity());
        loudness()
    });
    say_play(&mut audio, CHAIR);
    [ambience, hit, crowd, loudness()]
}

fn say_play(audio: &mut Audio, place: Vector3<f32>) {
    let mut voice = Voice::default();
    voice.open_match();
    audio.update(0.0, &camera(1.0));
    voice.update(APPLAUSE_FIRST, place, audio);
}

#[test]
fn the_umpire_is_heard_from_where_they_are() {
    let heard_from = |place| {
        let mut audio = audio();
        audio.table.ambience = 0.0;
        audio.start_ambience();
        say_play(&mut audio, place);
        levels(&draw(&mut audio.mixer.output(), SAMPLE_RATE as usize))
    };
    let [left, right, far] = [CHAIR, -CHAIR, CHAIR * 10.0].map(heard_from);
    assert!(
        left[0] > 1.5 * left[1] && right[1] > 1.5 * right[0],
        "{left:?} {right:?}"
    );
    assert!(far[0] + far[1] < 0.5 * (left[0] + left[1]), "{far:?}");
}

#[test]
fn each_volume_setting_halves_its_own_sounds_and_night_has_its_own_ambience() {
    let usual = loudness_with(|_| {});
    let assert_shares = |change: fn(&mut Volumes), shares: [f32; 4]| {
        let heard = loudness_with(|settings| change(&mut settings.volumes));
        let is_right = |sound: usize| (heard[sound] / usual[sound] - shares[sound]).abs() < 0.02;
        assert!((0..4).all(is_right), "{heard:?} of {usual:?}");
    };
    assert_shares(|volumes| volumes.master = 0.5, [0.5; 4]);
    assert_shares(|volumes| volumes.effects = 0.5, [1.0, 0.5, 1.0, 1.0]);
    assert_shares(|volumes| volumes.crowd = 0.5, [1.0, 1.0, 0.5, 1.0]);
    assert_shares(|volumes| volumes.umpire = 0.5, [1.0, 1.0, 1.0, 0.5]);
    assert_shares(|volumes| volumes.ambience = 0.5, [0.5, 1.0, 1.0, 1.0]);
    let night = loudness_with(|settings| settings.time_of_day = TimeOfDay::Night);
    assert_ne!(night[0], usual[0]);
}

#[test]
fn a_venue_sets_the_ambience_and_how_loud_the_crowd_is() {
    let (mut venue, usual) = (crate::base::Venue::default(), loudness_with(|_| {}));
    *venue.crowd = 2.0;
    let big = loudness_at(&venue, |_| {});
    assert!((big[2] / usual[2] - 2.0).abs() < 0.04 && (big[1] / usual[1] - 1.0).abs() < 0.02);
    *venue.indoors = true;
    assert_eq!(loudness_at(&venue, |_| {})[0], 0.0);
    *venue.indoors = false;

    *venue.ambience = "ambience-night".into();
    let night = loudness_with(|settings| settings.time_of_day = TimeOfDay::Night);
    assert_eq!(loudness_at(&venue, |_| {})[0], night[0]);
    *venue.ambience = "surf".into();
    let complaint = audio().enter(&mut fyrox::scene::graph::Graph::new(), &venue);
    assert!(complaint.unwrap().contains("sounds/surf.wav"));
}

#[test]
fn a_hit_rings_on_in_a_hall_and_not_outdoors() {
    let [outdoors, hall] = [false, true].map(|indoors| {
        let (mut venue, mut audio) = (crate::base::Venue::default(), audio());
        (*venue.indoors, audio.table.ambience) = (indoors, 0.0);
        audio.enter(&mut fyrox::scene::graph::Graph::new(), &venue);
        audio.play_after(0.0, "hit-hard".into(), Voicing::all_around(0.5));
        let mut output = audio.mixer.output();
        [(); 6].map(|()| levels(&draw(&mut output, SAMPLE_RATE as usize * 2 / 5))[0])
    });
    let down = hall.map(|level| 20.0 * (hall[0] / level).log10());
    println!("{down:.1?} dB");
    assert_eq!(outdoors[1], 0.0);
    assert!((15.0..40.0).contains(&down[1]) && down[5] > 60.0);
    assert!((0.9..1.5).contains(&(hall[0] / outdoors[0])));
}

#[test]
fn a_harder_hit_is_louder() {
    let level = |speed: f32| {
        let sound = hit_sound(Matrix4::identity(), camera(1.0), |hit| {
            (hit.launch.position, hit.launch.velocity) =
                (Vec3::new(0.0, 1.0, 11.0), Vec3::NEG_Z * speed);
        });
        20.0 * levels(&sound)[0].log10()
    };
    let decibels = [10.0, 20.0, 30.0, 40.0, 55.0].map(level);
    println!("{decibels:.1?} dB");
    assert!(decibels.windows(2).all(|pair| pair[1] > pair[0] + 0.5));
}

#[test]
fn a_hit_is_panned_to_its_side_from_either_end_of_a_court_that_stands_anywhere() {
    let elsewhere = Matrix4::new_rotation(Vector3::y() * 37f32.to_radians())
        .append_translation(&Vector3::new(60.0, 0.0, -25.0));
    for (court, end) in [(Matrix4::identity(), 1.0), (elsewhere, -1.0)] {
        for (right, near, least) in [(1.0, 1.0, 5.0), (-1.0, 1.0, 5.0), (1.0, -1.0, 2.0)] {
            let place = Vec3::new(4.0 * right * end, 1.0, 11.0 * near * end);
            let sound = hit_sound(court, court * camera(end), |hit| {
                hit.launch.position = place
            });
            let [in_left, in_right] = levels(&sound);
            let towards_its_side = 20.0 * (in_right / in_left).log10() * right;
            println!("{place}: {towards_its_side:.1} dB");
            assert!(towards_its_side > least);
        }
    }
}

#[test]
fn a_neighbouring_court_is_faint_and_a_distant_one_unheard() {
    let peak_at = |x: f32| {
        let court = Matrix4::new_translation(&Vector3::new(x, 0.0, 0.0));
        peak(&hit_sound(court, camera(1.0), |_| {}))
    };
    let (here, neighbour, distant) = (peak_at(0.0), peak_at(25.0), peak_at(80.0));
    assert!(
        neighbour < 0.5 * here && distant < 0.2 * neighbour,
        "{here} {neighbour} {distant}"
    );
}

#[test]
fn the_loudest_din_does_not_clip_and_takes_no_more_voices_without_a_device() {
    let mut audio = audio();
    let hit = audio.bank.get("hit-hard").unwrap();
    for _ in 0..1000 {
        audio.mixer.play(
            hit,
            Voicing {
                gain: 4.0,
                pitch: 1.0,
                place: None,
            },
        );
    }
    assert_eq!(
        audio.mixer.sources(),
        MOST_VOICES + 1,
        "the voices and the ambience"
    );
    assert!((0.9..1.0).contains(&peak(&draw(&mut audio.mixer.output(), 8 * BLOCK))));
}

#[test]
fn the_umpire_has_words_for_every_score_and_call() {
    let (bank, tuning) = (audio().bank, Tuning::shipped().unwrap());
    let mut sentences = calls::opening();
    for call in [
        Call::Fault,
        Call::DoubleFault,
        Call::Let,
        Call::Out,
        Call::NotUp,
    ] {
        sentences.extend(
            [false, true]
                .iter()
                .flat_map(|second| calls::of_call(call, *second)),
        );
    }
    let mut luck = 1u32;
    for no_ad in [false, true].repeat(10) {
        let mut format = experts("hard", &tuning).setup().format.clone();
        (format.sets, format.no_ad) = (3, no_ad);
        let mut score = Score::new(format, false, 0);
        while score.winner().is_none() {
            luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let won = score.award((luck >> 31) as usize).won;
            sentences.extend(calls::of_point(&score, won));
        }
    }
    for sound in sentences.iter().flat_map(|sentence| &sentence.sounds) {
        assert!(
            bank.seconds(sound).is_some_and(|length| length > 0.2),
            "{sound}"
        );
    }
    for calls::Sentence { caption, sounds } in &sentences {
        let read = written(*caption).to_lowercase().replace(',', "");
        let heard = sounds.join("-").replace("umpire/", "").replace('-', " ");
        assert_eq!(read, heard);
    }
    for caption in [
        "Tiebreak",
        "Deciding point",
        "One zero",
        "Game, set and match",
    ] {
        assert!(
            sentences
                .iter()
                .any(|said| written(said.caption) == caption),
            "{caption}"
        );
    }
}

fn written(caption: Caption) -> String {
    caption.text(&["server", "receiver"].map(String::from))
}

#[test]
fn the_score_is_called_from_the_servers_side() {
    let format = experts("hard", &Tuning::shipped().unwrap())
        .setup()
        .format
        .clone();
    let mut score = Score::new(format, false, 1);
    let called = [0, 1, 1, 1, 0, 0, 0, 1, 1, 1].map(|team| {
        let won = score.award(team).won;
        written(calls::of_point(&score, won)[0].caption)
    });
    let expected = "Love fifteen|Fifteen all|Thirty fifteen|Forty fifteen|Forty thirty|Deuce|\
        Advantage, receiver|Deuce|Advantage, server|Game";
    assert_eq!(called.join("|"), expected);
    assert_eq!(
        written(calls::of_point(&score, Won::Game)[1].caption),
        "One love"
    );
}

#[test]
fn captions_come_in_turn_and_go_without_a_device() {
    let (mut audio, mut voice) = (audio(), Voice::default());
    voice.say(calls::of_call(Call::Let, true), 0.0);
    let mut shown = Vec::new();
    for _ in 0..300 {
        voice.update(1.0 / 60.0, CHAIR, &mut audio);
        shown.push(voice.caption().map(written).unwrap_or_default());
    }
    shown.dedup();
    assert_eq!(shown, ["Let", "Second service", ""]);
}

#[test]
fn a_mod_replaces_and_adds_sounds_in_either_format_and_a_damaged_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let sounds = folder.path().join("sounds");
    std::fs::create_dir(&sounds).unwrap();
    let read = |name: &str| {
        std::fs::read(Files::checkout().resolve(format!("data/sounds/{name}"))).unwrap()
    };
    let (wav, ogg) = (read("net.wav"), read("umpire/out.ogg"));
    let no_rate = [&wav[..24], &[0; 4], &wav[28..]].concat();
    let good = [("net.OGG", &ogg[..]), ("bounce-carpet.wav", &wav)];
    let damaged = [
        ("a.wav", &b""[..]),
        ("b.wav", &wav[..44]),
        ("c.ogg", &ogg[..99]),
        ("d.wav", &no_rate),
    ];
    for (name, bytes) in good.iter().chain(&damaged) {
        std::fs::write(sounds.join(name), bytes).unwrap();
    }
    let mut problems = Problems::default();
    let bank = Bank::load(
        &Files::checkout().with_mod(folder.path()).unwrap(),
        &mut problems,
    );

    assert_eq!(bank.seconds("net"), bank.seconds("umpire/out"));
    let bounces = ["carpet", "Red Clay", "ice"].map(|surface| bank.on_surface("bounce", surface));
    assert_eq!(bounces, ["bounce-carpet", "bounce-clay", "bounce-hard"]);
    let blamed: Vec<_> = problems
        .0
        .iter()
        .map(|problem| problem.file.clone())
        .collect();
    assert_eq!(
        blamed,
        damaged.map(|(name, _)| sounds.join(name).display().to_string())
    );
}

#[test]
fn the_sounds_that_are_asked_for_are_those_that_are_shipped() {
    let mut needed: Vec<_> = names::needed().map(|(name, _)| name).collect();
    needed.extend(["hall", "mountains", "stadium"].map(|venue| format!("ambience-{venue}")));
    needed.sort();
    assert_eq!(
        needed,
        Vec::from_iter(sound_files(&Files::checkout()).into_keys())
    );
}

#[test]
fn a_click_of_a_few_milliseconds_plays() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("sounds")).unwrap();
    let whole = std::fs::read(Files::checkout().resolve("data/sounds/hit-hard.wav")).unwrap();
    for frames in [100_u32, 1152, 1153] {
        let mut wav = whole[..44 + 2 * frames as usize].to_vec();
        wav[4..8].copy_from_slice(&(36 + 2 * frames).to_le_bytes());
        wav[40..44].copy_from_slice(&(2 * frames).to_le_bytes());
        std::fs::write(folder.path().join("sounds/net-cord.wav"), wav).unwrap();
        let mut audio = Audio::new(
            &Files::checkout().with_mod(folder.path()).unwrap(),
            TimeOfDay::Day,
        )
        .unwrap();
        audio.table.ambience = 0.0;
        audio.start_ambience();
        audio.play_after(
            0.0,
            "net-cord".into(),
            Voicing {
                gain: 1.0,
                pitch: 1.0,
                place: None,
            },
        );
        assert!(
            peak(&draw(&mut audio.mixer.output(), 4 * BLOCK)) > 0.05,
            "{frames} frames"
        );
    }
}
