//! The umpire's recorded calls, spoken into one screen and heard at another.

use crate::Who;
use crate::voice::{Ear, Listener, Talker};
use glam::Vec3;
use sweetspot_sim::{Files, TICK_RATE};

use super::*;

/// The nearest to a sound card's 44,100 that is a whole number of samples a tick.
const SAMPLE_RATE: u32 = 44_160;
const BLOCK: usize = (SAMPLE_RATE / TICK_RATE) as usize;
const SPEAKER: Who = Who {
    screen: 1,
    index: 0,
};

fn recording() -> (Vec<f32>, u32) {
    let (mut samples, mut rate) = (Vec::new(), 0);
    for call in [
        "advantage-receiver",
        "double-fault",
        "deciding-point",
        "deuce",
    ] {
        let path = Files::checkout().resolve(format!("data/sounds/umpire/{call}.ogg"));
        let mut file =
            lewton::inside_ogg::OggStreamReader::new(std::fs::File::open(path).unwrap()).unwrap();
        rate = file.ident_hdr.audio_sample_rate;
        while let Some(packet) = file.read_dec_packet().unwrap() {
            samples.extend(packet[0].iter().map(|sample| f32::from(*sample) / 32768.0));
        }
    }
    (samples, rate)
}

/// What the second screen hears from `distance` to the speaker's left, and how many frames came.
fn speak(rig: &mut Rig, distance: f32, mute_at: usize) -> (Vec<(f32, f32)>, usize) {
    let (samples, rate) = recording();
    let (mut talker, mut listener) = (Talker::new().unwrap(), Listener::default());
    let (mut heard, mut frames) = (Vec::new(), 0);
    let mut ear = Ear {
        position: Vec3::ZERO,
        right: Vec3::X,
    };
    let spoken_by = |step: usize| (step * rate as usize / TICK_RATE as usize).min(samples.len());
    for step in 0..samples.len() * TICK_RATE as usize / rate as usize + 90 {
        // A block of sound is played after the block that the microphone took at the same time.
        let mut block = [(0.0, 0.0); BLOCK];
        listener.mix(&[ear], SAMPLE_RATE, &mut block);
        heard.extend(block);
        for frame in talker.hear(&samples[spoken_by(step)..spoken_by(step + 1)], rate) {
            rig.bots[0].connection.client.say(0, frame);
        }
        rig.step();
        listener.set_muted(SPEAKER, heard.len() >= mute_at);
        for speech in rig.bots[1].connection.client.take_speech() {
            (ear.position, frames) = (speech.from - Vec3::X * distance, frames + 1);
            listener.hear(speech);
        }
    }
    (heard, frames)
}

/// Two screens that wait for a match, 50 ms apart, with 5% loss between them.
fn lobby() -> Rig {
    let mut rig = Rig::new(offer("set", 4), 1, &tuning()).unwrap();
    rig.join(rig.visitor(1), Line::default());
    rig.run(0.5);
    rig.join(rig.visitor(1), bad_line(0.1));
    rig.run(3.0);
    rig
}

/// For each of twelve bands across speech, its strength in every 10 ms.
fn spectrogram(samples: &[f32], rate: u32) -> Vec<Vec<f32>> {
    let band = |band: i32| {
        let turn = std::f32::consts::TAU * 250.0 * 1.28_f32.powi(band) / rate as f32;
        let (pole, mut past) = (1.0 - turn / 8.0, [0.0; 2]);
        let mut strengths = vec![0.0; samples.len() * 100 / rate as usize + 1];
        for (at, sample) in samples.iter().enumerate() {
            past = [
                sample + 2.0 * pole * turn.cos() * past[0] - pole * pole * past[1],
                past[0],
            ];
            strengths[at * 100 / rate as usize] += past[0] * past[0];
        }
        strengths.into_iter().map(f32::sqrt).collect()
    };
    (0..12).map(band).collect()
}

fn correlation(a: &[f32], b: &[f32]) -> f32 {
    let length = a.len().min(b.len());
    let centred = |values: &[f32]| -> Vec<f32> {
        let mean = values[..length].iter().sum::<f32>() / length as f32;
        values[..length].iter().map(|value| value - mean).collect()
    };
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let (a, b) = (centred(a), centred(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// The delay in milliseconds at which `heard` is most like the recording, and how like it that is.
/// Intelligibility follows how well each band's rise and fall is kept.
fn likeness(heard: &[f32]) -> (usize, f32) {
    let (samples, rate) = recording();
    let (said, heard) = (spectrogram(&samples, rate), spectrogram(heard, SAMPLE_RATE));
    let at = |lag: usize| {
        said.iter()
            .zip(&heard)
            .map(|(a, b)| correlation(a, &b[lag..]))
            .sum::<f32>()
            / 12.0
    };
    (0..60)
        .map(|lag| (lag * 10, at(lag)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
}

fn level(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(|sample| sample * sample).sum::<f32>().sqrt()
}

#[test]
fn speech_arrives_soon_and_recognisable() {
    let (heard, _) = speak(&mut lobby(), 2.0, usize::MAX);
    let mut mono: Vec<_> = heard.iter().map(|(left, right)| left + right).collect();
    let (delay, alike) = likeness(&mono);
    println!("delay {delay} ms with a link of 50 ms, likeness {alike:.3}");
    // 100 ms of the 250 are left for the sound cards.
    assert!(delay <= 150 + 50 && alike > 0.85, "{delay} ms, {alike}");
    mono.reverse();
    assert!(likeness(&mono).1 < 0.5);
}

#[test]
fn a_voice_comes_from_its_side_and_fades_with_distance() {
    let [near, far, edge] =
        [4.0, 20.0, 30.0].map(|distance| speak(&mut lobby(), distance, usize::MAX).0);
    let right = |heard: &[(f32, f32)]| level(heard.iter().map(|pair| pair.1));
    assert!(right(&near) > 2.0 * level(near.iter().map(|pair| pair.0)));
    assert!((0.3..0.5).contains(&(right(&far) / right(&near))));
    assert!(right(&edge) < 1e-3 * right(&near));
}

#[test]
fn a_mute_silences_at_once() {
    let second = SAMPLE_RATE as usize;
    let (heard, _) = speak(&mut lobby(), 2.0, second);
    assert!(level(heard[..second].iter().map(|pair| pair.1)) > 1.0);
    assert!(heard[second..].iter().all(|pair| *pair == (0.0, 0.0)));
}

#[test]
fn nothing_is_sent_beyond_earshot() {
    let frames_at = |back: f32| {
        let mut tuning = tuning();
        let places = &mut tuning.players.places;
        (places.server[1], places.receiver[1]) = (back, back);
        // Neither stirs while the server thinks.
        tuning.cpu.serve_wait = serde_json::from_value(serde_json::json!([20.0, 20.0])).unwrap();
        let mut rig = Rig::new(offer("set", 2), 1, &tuning).unwrap();
        for _ in 0..2 {
            rig.join(rig.visitor(1), Line::default());
            rig.run(1.0);
        }
        speak(&mut rig, 2.0, usize::MAX).1
    };
    assert!(frames_at(14.5) > 100);
    assert_eq!(frames_at(15.1), 0);
}

#[test]
fn frames_that_come_in_bunches_are_all_played() {
    let (samples, rate) = recording();
    let mut frames = Talker::new().unwrap().hear(&samples, rate).into_iter();
    let mut rig = lobby();
    rig.bots[0].connection.client.say(0, (0, Vec::new()));
    rig.network.set_line(rig.bots[1].address, Line::default());
    rig.run(0.5);
    let mut speech = rig.bots[1].connection.client.take_speech().remove(0);
    let ear = Ear {
        position: speech.from,
        right: Vec3::X,
    };
    let (mut listener, mut heard) = (Listener::default(), Vec::new());
    // One frame, and then six at a time, as between two games that draw eight times a second.
    for bunch in 0..samples.len() * 50 / rate as usize / 6 + 3 {
        for frame in frames.by_ref().take(if bunch == 0 { 1 } else { 6 }) {
            (speech.number, speech.opus) = frame;
            listener.hear(speech.clone());
        }
        let mut block = vec![(0.0, 0.0); SAMPLE_RATE as usize * 6 / 50];
        listener.mix(&[ear], SAMPLE_RATE, &mut block);
        heard.extend(block.iter().map(|pair| pair.0));
    }
    let (delay, alike) = likeness(&heard);
    assert!(delay < 150 && alike > 0.95, "{delay} ms, {alike}");
}
