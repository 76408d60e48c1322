//! The ball on strings, ground, net and fence; shoes and swings.

use super::synth::Sound;
use std::f32::consts::{PI, TAU};

const RATE: u32 = 44_100;
/// Keeps the very start of a burst from being a bare click, in seconds.
const SNAP: f32 = 0.0004;

pub fn all() -> Vec<(&'static str, Sound)> {
    let sounds = [
        ("hit-soft", hit(0.0)),
        ("hit-hard", hit(1.0)),
        ("hit-power", power()),
        ("hit-frame", frame()),
        ("hit-brush", brush()),
        ("swing", swing()),
        ("bounce-hard", bounce(1.0, 0.0)),
        ("bounce-clay", bounce(0.45, 1.0)),
        ("bounce-grass", bounce(0.12, 0.25)),
        ("net", net()),
        ("net-cord", cord()),
        ("fence", fence()),
        ("step-hard", step(1100.0, 0.008)),
        ("step-clay", step(2800.0, 0.028)),
        ("step-grass", step(700.0, 0.02)),
        ("skid-hard", squeak()),
        ("skid-clay", slide(2600.0, 0.11)),
        ("skid-grass", slide(1100.0, 0.05)),
    ];
    sounds.map(|(name, sound)| (name, sound.faded(0.03))).into()
}

/// The ball's hollow pop over the string bed's note; `force` from 0 to 1 adds the crack.
fn hit(force: f32) -> Sound {
    let mut sound = Sound::silence(0.36, RATE, 1);
    sound.ring(0.0, 150.0, 0.018, 0.3 + 0.25 * force);
    sound.ring(0.0, 330.0 + 60.0 * force, 0.009, 0.9);
    sound.ring(0.0, 560.0, 0.021, 0.6);
    sound.ring(0.0, 890.0, 0.011, 0.25 + 0.3 * force);
    sound.ring(0.0, 1270.0, 0.014, 0.1 + 0.2 * force);
    sound.hiss(0.0, (1000.0, 1.2), [SNAP, 0.008], 1.5 + 2.5 * force);
    sound.hiss(0.0, (3200.0, 0.8), [SNAP, 0.004], 0.2 + 1.8 * force);
    sound
        .saturated(1.8 - 0.4 * force)
        .outdoors(0.07 + 0.06 * force)
}

/// Lies over a power shot: a deep thump, a whip's crack, and the ball tearing away.
fn power() -> Sound {
    let mut sound = Sound::silence(0.6, RATE, 9);
    sound.ring(0.0, 68.0, 0.075, 1.0);
    sound.ring(0.0, 112.0, 0.045, 0.7);
    sound.ring(0.0, 1680.0, 0.05, 0.12);
    sound.hiss(0.0, (5200.0, 0.7), [SNAP, 0.006], 2.4);
    for (start, hertz) in [(0.02, 2100.0), (0.06, 1400.0), (0.11, 900.0)] {
        sound.hiss(start, (hertz, 4.0), [0.02, 0.05], 0.9);
    }
    sound.saturated(1.3).outdoors(0.2)
}

fn frame() -> Sound {
    let mut sound = Sound::silence(0.3, RATE, 2);
    for (hertz, decay, gain) in [(165.0, 0.04, 0.5), (455.0, 0.018, 0.5), (1480.0, 0.01, 0.7)] {
        sound.ring(0.0, hertz, decay, gain);
    }
    sound.ring(0.0, 2350.0, 0.007, 0.5);
    sound.hiss(0.0, (2000.0, 2.0), [SNAP, 0.005], 2.5);
    sound.hiss(0.011, (1500.0, 2.0), [SNAP, 0.004], 1.2);
    sound.outdoors(0.07)
}

/// Felt dragged across the strings.
fn brush() -> Sound {
    let mut sound = Sound::silence(0.16, RATE, 3);
    sound.hiss(0.0, (4200.0, 1.4), [0.003, 0.018], 1.0);
    for string in 0..5 {
        sound.hiss(0.004 * string as f32, (2600.0, 4.0), [SNAP, 0.002], 1.2);
    }
    sound
}

fn swing() -> Sound {
    let mut sound = Sound::silence(0.26, RATE, 4);
    for (start, hertz) in [(0.0, 450.0), (0.02, 800.0), (0.04, 1250.0)] {
        sound.hiss(start, (hertz, 3.0), [0.06, 0.03], 1.0);
    }
    sound
}

fn bounce(hardness: f32, grit: f32) -> Sound {
    let mut sound = Sound::silence(0.25, RATE, 5);
    sound.ring(0.0, 120.0 + 70.0 * hardness, 0.016, 0.8);
    sound.ring(0.0, 250.0 + 130.0 * hardness, 0.011, 0.8);
    sound.ring(0.0, 1050.0, 0.006, 0.35 * hardness);
    sound.hiss(0.0, (700.0, 1.0), [SNAP, 0.006], 0.6 + 1.6 * hardness);
    sound.hiss(0.002, (3800.0, 0.8), [0.003, 0.02], 0.3 * grit);
    sound.outdoors(0.02 + 0.05 * hardness)
}

fn net() -> Sound {
    let mut sound = Sound::silence(0.45, RATE, 6);
    sound.ring(0.0, 105.0, 0.035, 0.5);
    sound.hiss(0.0, (480.0, 1.0), [0.005, 0.035], 2.5);
    sound.hiss(0.01, (2400.0, 0.7), [0.015, 0.06], 0.35);
    sound.hiss(0.13, (900.0, 1.0), [0.02, 0.04], 0.4);
    sound
}

fn cord() -> Sound {
    let mut sound = Sound::silence(0.4, RATE, 7);
    sound.hiss(0.0, (1700.0, 1.0), [SNAP, 0.007], 3.0);
    for (hertz, decay, gain) in [(92.0, 0.07, 0.3), (187.0, 0.04, 0.3), (640.0, 0.008, 0.7)] {
        sound.ring(0.0, hertz, decay, gain);
    }
    sound.outdoors(0.07)
}

/// A thud, then links that rattle less and less.
fn fence() -> Sound {
    let mut sound = Sound::silence(0.7, RATE, 8);
    sound.ring(0.0, 115.0, 0.035, 1.0);
    sound.hiss(0.0, (500.0, 1.0), [0.002, 0.02], 2.0);
    for _ in 0..110 {
        let start = 0.5 * sound.dice.between(0.0, 1.0).powi(2);
        let hertz = sound.dice.between(1700.0, 6200.0);
        sound.ring(start, hertz, 0.012, 0.13 * (-start / 0.16).exp());
    }
    sound
}

fn step(hertz: f32, decay: f32) -> Sound {
    let mut sound = Sound::silence(0.16, RATE, 9);
    sound.ring(0.0, 110.0, 0.012, 0.4);
    sound.hiss(0.0, (hertz, 0.8), [0.003, decay], 1.0);
    sound.hiss(0.03, (hertz * 1.3, 0.8), [0.004, decay], 0.5);
    sound
}

/// Rubber that sticks and slips.
fn squeak() -> Sound {
    let mut sound = Sound::silence(0.3, RATE, 10);
    let (length, mut phase) = (0.13, 0.0f32);
    sound.mix(0.0, length, |time, noise| {
        let swell = (time / length * PI).sin();
        let hertz = 1900.0 + 3800.0 * time + 350.0 * swell + 90.0 * (time * 420.0).sin();
        phase += TAU * (hertz + 500.0 * noise) / RATE as f32;
        swell * (phase.sin() + 0.4 * (2.0 * phase).sin() + 0.15 * (3.0 * phase).sin())
    });
    sound.hiss(0.0, (1200.0, 0.8), [0.01, 0.03], 1.0);
    sound.outdoors(0.08)
}

fn slide(hertz: f32, decay: f32) -> Sound {
    let mut sound = Sound::silence(decay * 5.0, RATE, 11);
    sound.hiss(0.0, (hertz, 0.6), [0.04, decay], 1.0);
    sound.hiss(0.0, (hertz / 4.0, 1.0), [0.02, decay], 0.8);
    sound
}
