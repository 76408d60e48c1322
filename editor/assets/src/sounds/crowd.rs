//! The spectators and the park, as sums of many single hands, voices and birds.

use super::synth::{BandPass, Sound};
use crate::noise::smoothstep;
use std::f32::consts::{PI, TAU};

const RATE: u32 = 22_050;
/// The first two formants of "ah" and of "oh".
const OPEN: [f32; 2] = [760.0, 1350.0];
const ROUND: [f32; 2] = [430.0, 820.0];

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("applause", applause(55, 0.3)),
        ("applause-big", applause(900, 3.0)),
        ("cheer", voices(2.4, 70, OPEN, [1.35, 1.9, 1.5], 1)),
        ("cheer-big", voices(3.6, 600, OPEN, [1.3, 1.75, 1.5], 3)),
        ("groan", voices(1.6, 70, ROUND, [1.35, 1.3, 0.8], 2)),
        ("gasp", voices(0.9, 120, ROUND, [1.2, 1.8, 1.7], 4)),
        ("swell", swell()),
        ("ambience-day", park()),
        ("ambience-night", crickets()),
    ]
}

/// Single claps that pass `knee` are rounded off.
fn applause(people: u32, knee: f32) -> Sound {
    let mut sound = Sound::silence(3.8, RATE, 20);
    for _ in 0..people {
        let dice = &mut sound.dice;
        let (mut time, stop) = (dice.between(0.0, 0.5), dice.between(1.5, 3.5));
        let (pace, hertz) = (dice.between(0.19, 0.3), dice.between(700.0, 2600.0));
        let nearness = dice.between(0.4, 1.0).powi(3);
        while time < stop {
            let fading = 0.3 + 0.7 * smoothstep(stop, stop - 1.2, time);
            let gain = nearness * fading * sound.dice.between(0.6, 1.0);
            let band = (hertz * sound.dice.between(0.9, 1.1), 2.0);
            sound.hiss(time, band, [0.0005, 0.006], gain);
            time += pace * sound.dice.between(0.9, 1.12);
        }
    }
    sound.outdoors(0.25).saturated(knee).faded(0.3)
}

/// Many people on one vowel; `tune` is their pitch at the start, middle and end, against speech.
fn voices(seconds: f32, people: u32, formants: [f32; 2], tune: [f32; 3], seed: u32) -> Sound {
    let mut sound = Sound::silence(seconds, RATE, seed);
    for _ in 0..people {
        let dice = &mut sound.dice;
        let (start, length) = (dice.between(0.0, 0.3), seconds * dice.between(0.45, 0.8));
        voice(&mut sound, start, length, formants, tune);
    }
    sound.outdoors(0.3).faded(0.2)
}

/// People who hold their breath aloud, without end.
fn swell() -> Sound {
    let mut sound = Sound::silence(8.0, RATE / 2, 5);
    for _ in 0..700 {
        let (start, length) = (sound.dice.between(0.0, 8.0), sound.dice.between(0.6, 1.5));
        voice(&mut sound, start, length, ROUND, [1.1, 1.25, 1.35]);
    }
    sound.outdoors(0.4).after(1.5).looped(1.0)
}

fn voice(sound: &mut Sound, start: f32, length: f32, formants: [f32; 2], tune: [f32; 3]) {
    let (dice, rate) = (&mut sound.dice, sound.rate);
    let speech = dice.pick(&[115.0, 130.0, 205.0]) * dice.between(0.8, 1.25);
    let (tract, gain) = (dice.between(0.88, 1.18), dice.between(0.4, 1.0));
    let mut throat = [formants[0], formants[1], 2600.0].map(|hertz| {
        let mut filter = BandPass::default();
        filter.tune(hertz * tract / rate, 5.0);
        filter
    });
    let (mut phase, mut waver) = (0.0f32, 0.0);
    sound.mix(start, length, |time, noise| {
        let share = time / length;
        let rise = tune[0] + (tune[1] - tune[0]) * smoothstep(0.0, 0.3, share);
        let pitch = rise + (tune[2] - tune[1]) * smoothstep(0.3, 1.0, share);
        waver += 0.003 * noise - 0.002 * waver;
        phase = (phase + speech * pitch * (1.0 + waver) / rate).fract();
        let breath = phase * 2.0 - 1.0 + 0.9 * noise;
        let [low, middle, high] = throat.each_mut().map(|filter| filter.pass(breath));
        let swell = smoothstep(0.0, 0.15, share) * smoothstep(1.0, 0.4, share);
        gain * swell * (low + 0.7 * middle + 0.15 * high)
    });
}

fn breeze(sound: &mut Sound, gain: f32) {
    let [mut first, mut second] = [(); 2].map(|()| BandPass::default());
    first.tune(300.0 / RATE as f32, 0.5);
    second.tune(420.0 / RATE as f32, 0.5);
    sound.mix(0.0, f32::MAX, |time, noise| {
        gain * second.pass(first.pass(noise))
            * (1.0 + 0.3 * (time * 0.9).sin() + 0.2 * (time * 2.3).sin())
    });
}

fn park() -> Sound {
    let mut sound = Sound::silence(12.0, RATE, 30);
    breeze(&mut sound, 0.5);
    for start in [0.9, 3.6, 4.9, 8.3] {
        let dice = &mut sound.dice;
        let (hertz, sweep) = (dice.between(2600.0, 4200.0), 1400.0 * dice.signed());
        let (length, gain) = (dice.between(0.05, 0.11), dice.between(0.15, 0.4));
        for note in 0..dice.between(3.0, 7.0) as u32 {
            let (hertz, mut phase) = (hertz * sound.dice.between(0.92, 1.1), 0.0f32);
            sound.mix(start + note as f32 * length * 1.7, length, |time, _| {
                let share = time / length;
                phase += TAU * (hertz + sweep * share * share) / RATE as f32;
                gain * (share * PI).sin().powi(2) * phase.sin()
            });
        }
    }
    sound.outdoors(0.2).looped(1.0)
}

fn crickets() -> Sound {
    let mut sound = Sound::silence(6.0, RATE, 31);
    breeze(&mut sound, 0.35);
    for (hertz, pace, gain) in [
        (4300.0, 0.5, 0.1),
        (4750.0, 0.625, 0.06),
        (3900.0, 1.0, 0.04),
    ] {
        for chirp in 0..(6.0 / pace) as u32 {
            sound.mix((chirp as f32 + 0.3) * pace, 0.12, |time, _| {
                gain * (time * PI / 0.03).sin().powi(2) * (TAU * hertz * time).sin()
            });
        }
    }
    sound.outdoors(0.2).looped(1.0)
}
