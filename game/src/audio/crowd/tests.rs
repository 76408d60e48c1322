use fyrox::core::algebra::Matrix4;
use fyrox::scene::graph::Graph;
use fyrox_sound::context::SAMPLE_RATE;
use sweetspot_sim::{Event, TICK, Tuning};

use super::*;
use crate::audio::Tune;
use crate::audio::tests::{audio, camera, draw, experts, levels, peak};
use crate::base::Venue;

const TICKS_A_FRAME: u32 = 6;
const FRAME: f32 = TICKS_A_FRAME as f32 * TICK;
const SAMPLES_A_FRAME: usize = SAMPLE_RATE as usize / 20;

fn venue_of(size: f32) -> Audio {
    let (mut venue, mut audio) = (Venue::default(), audio());
    (*venue.crowd, audio.table.ambience) = (size, 0.0);
    audio.enter(&mut Graph::new(), &venue);
    audio.update(0.0, &camera(1.0));
    audio
}

fn decibels(samples: &[f32]) -> f32 {
    20.0 * levels(samples)[0].log10()
}

/// The last of so many seconds of one kind of attention.
fn after(seconds: usize, attention: Attention, audio: &mut Audio) -> Vec<f32> {
    let mut output = audio.mixer.output();
    let frames = (0..20 * seconds).flat_map(|_| {
        audio.stir_crowd(attention, FRAME);
        audio.update(FRAME, &camera(1.0));
        draw(&mut output, SAMPLES_A_FRAME)
    });
    Vec::from_iter(frames.skip(2 * (seconds - 1) * SAMPLE_RATE as usize))
}

#[test]
fn it_falls_by_ten_decibels_for_every_serve_of_a_match() {
    let tuning = Tuning::shipped().unwrap();
    for size in [1.0, 2.0] {
        let (mut audio, mut game) = (venue_of(size), experts("hard", &tuning));
        audio.table.effects = 0.0;
        let mut output = audio.mixer.output();
        let (mut between, mut toss, mut falls) = (Vec::new(), Vec::new(), Vec::new());
        while game.history().len() < 12 && game.phase() != Phase::MatchOver {
            for event in (0..TICKS_A_FRAME)
                .flat_map(|_| game.step(&[], &tuning))
                .collect::<Vec<_>>()
            {
                audio.hear(&Matrix4::identity(), &game, &event);
                if matches!(event, Event::Hit(hit) if hit.stroke.is_serve()) {
                    falls.extend(
                        (!between.is_empty()).then(|| decibels(&between) - decibels(&toss)),
                    );
                    (between, toss) = Default::default();
                }
            }
            audio.stir_crowd(Attention::to(&game), FRAME);
            audio.update(FRAME, &camera(1.0));
            let frame = draw(&mut output, SAMPLES_A_FRAME);
            match (Attention::to(&game), game.phase()) {
                (Attention::Talking, _) => between.extend(frame),
                (_, Phase::Toss) => toss.extend(frame),
                _ => {}
            }
        }
        println!("a crowd of {size} falls by {falls:.0?} dB");
        assert!(falls.len() >= 8 && falls.iter().all(|fall| *fall >= 10.0));
    }
}

#[test]
fn it_falls_as_far_from_mere_talk_and_swells_with_a_rally() {
    use Attention::{Hushed, Rally, Talking};
    let mut audio = venue_of(2.0);
    let [talk, hush, short, longer, long] = [Talking, Hushed, Rally(2), Rally(6), Rally(14)]
        .map(|attention| decibels(&after(3, attention, &mut audio)));
    println!("{:.1?} dB", [talk, hush, short, longer, long]);
    assert!(talk - hush >= 10.0 && short < hush + 3.0);
    assert!(longer > short + 6.0 && long > longer + 4.0);
}

#[test]
fn a_stadiums_is_louder_and_smoother_than_a_clubs_and_never_clips() {
    let tuning = Tuning::shipped().unwrap();
    let [none, club, stadium] = [0.0, 1.0, 2.0].map(|size| {
        let mut audio = venue_of(size);
        audio.applaud(&Matrix4::identity(), &experts("hard", &tuning), 0.3);
        after(2, Attention::Talking, &mut audio)
    });
    let roughness = |samples: &[f32]| peak(samples) / levels(samples)[0];
    assert_eq!(peak(&none), 0.0);
    assert!(decibels(&stadium) > decibels(&club) + 3.0);
    assert!(roughness(&stadium) < roughness(&club));

    let mut audio = venue_of(2.0);
    audio.applaud(&Matrix4::identity(), &experts("hard", &tuning), 1.0);
    audio.play_music(Some(Tune::Trophy), 0.0);
    assert!(peak(&after(2, Attention::Talking, &mut audio)) < 1.0);
}
