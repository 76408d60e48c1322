//! What is heard behind the play at the stadium, the arena and the hall, and a crowd's talk.

use super::synth::{BandPass, Sound};
use std::f32::consts::{PI, TAU};

/// None of these has much above 4 kHz.
const RATE: u32 = 11_025;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("ambience-stadium", stadium()),
        ("ambience-mountains", mountains()),
        ("ambience-hall", hall()),
        ("murmur", murmur(420, 43)),
        ("murmur-big", murmur(9000, 44)),
    ]
}

/// Noise round a pitch that swells by `gusts` of its level.
fn rush(sound: &mut Sound, hertz: f32, gusts: f32, gain: f32) {
    let [mut first, mut second] = [(); 2].map(|()| BandPass::default());
    sound.mix(0.0, f32::MAX, |time, noise| {
        let swell = 1.0 + gusts * (0.6 * (time * 0.7).sin() + 0.4 * (time * 1.9).sin());
        for filter in [&mut first, &mut second] {
            filter.tune(hertz * (0.7 + 0.3 * swell) / RATE as f32, 0.7);
        }
        gain * swell * second.pass(first.pass(noise))
    });
}

/// Syllables from people too far away to be understood.
fn chatter(sound: &mut Sound, seconds: f32, syllables: u32, gain: f32) {
    for _ in 0..syllables {
        let dice = &mut sound.dice;
        let (start, length) = (
            dice.between(-0.2, seconds).max(0.0),
            dice.between(0.12, 0.3),
        );
        let pitch = dice.pick(&[115.0, 135.0, 210.0]) * dice.between(0.8, 1.25);
        let (glide, gain) = (0.2 * dice.signed(), gain * dice.between(0.4, 1.0).powi(2));
        let mut throat = [dice.between(350.0, 750.0), dice.between(900.0, 1900.0)].map(|hertz| {
            let mut filter = BandPass::default();
            filter.tune(hertz / RATE as f32, 5.0);
            filter
        });
        sound.mix(start, length, |time, noise| {
            let share = time / length;
            let breath = (time * pitch * (1.0 + glide * share)).fract() * 2.0 - 1.0 + 0.6 * noise;
            let [low, high] = throat.each_mut().map(|filter| filter.pass(breath));
            gain * (share * PI).sin().powi(2) * (low + 0.4 * high)
        });
    }
}

fn murmur(syllables: u32, seed: u32) -> Sound {
    let mut sound = Sound::silence(12.0, RATE, seed);
    chatter(&mut sound, 12.0, syllables, 1.0);
    sound.outdoors(0.5).after(0.6).looped(1.0)
}

/// The town beyond it. Its people are in `murmur`, so that they can fall silent.
fn stadium() -> Sound {
    let mut sound = Sound::silence(11.0, RATE, 40);
    rush(&mut sound, 260.0, 0.15, 1.0);
    sound.outdoors(0.5).looped(1.0)
}

/// Wind, and cowbells across the lake.
fn mountains() -> Sound {
    let mut sound = Sound::silence(13.0, RATE, 41);
    rush(&mut sound, 420.0, 0.6, 0.5);
    for _ in 0..14 {
        let dice = &mut sound.dice;
        let (start, hertz) = (dice.between(0.5, 11.0), dice.pick(&[520.0, 655.0, 790.0]));
        let gain = dice.between(0.03, 0.1);
        for (overtone, decay, share) in [(1.0, 0.22, 1.0), (1.51, 0.14, 0.6), (2.74, 0.07, 0.4)] {
            sound.ring(start, hertz * overtone, decay, gain * share);
        }
    }
    sound.outdoors(0.35).looped(1.0)
}

/// Fans, the hum of the lamps, and talk in the cafe.
fn hall() -> Sound {
    let mut sound = Sound::silence(9.0, RATE, 42);
    rush(&mut sound, 150.0, 0.08, 0.8);
    sound.mix(0.0, f32::MAX, |time, _| 0.012 * (TAU * 100.0 * time).sin());
    chatter(&mut sound, 9.0, 110, 0.12);
    sound.outdoors(0.7).looped(1.0)
}
