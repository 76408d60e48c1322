//! Mixes sounds with fyrox-sound, and keeps the sum from clipping.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox_sound::buffer::SoundBufferResource;
use fyrox_sound::context::{SAMPLE_RATE, SoundContext};
use fyrox_sound::effects::Effect;
use fyrox_sound::effects::reverb::Reverb;
use fyrox_sound::engine::SoundEngine;
use fyrox_sound::source::{SoundSource, Status};

/// Frames mixed at a time: 11.6 ms. The engine's 47 would be too coarse for a hit to sound when it is seen.
pub const BLOCK: usize = 512;
/// With no device nothing ever finishes playing, so this is also what bounds the memory used.
pub const MOST_VOICES: usize = 32;
const CEILING: f32 = 0.95;
/// The share of its lost gain that the limiter takes back each frame.
const RELEASE: f32 = 1.0 / (0.12 * SAMPLE_RATE as f32);
/// Sounds are at full strength within this many metres, and fall off gently beyond.
const NEAR: f32 = 9.0;
const ROLL_OFF: f32 = 0.55;
/// Walls soak up what is above this many hertz.
const ECHO_BRIGHTNESS: f32 = 6000.0;

/// Adds live sound to a block. The engine's own streams are read a second ahead, too far for speech.
pub type Stream = Box<dyn FnMut(&mut [(f32, f32)]) + Send>;

/// How to play a sound.
#[derive(Clone, Copy, Debug)]
pub struct Voicing {
    pub gain: f32,
    pub pitch: f32,
    /// In the world; with none, the sound is all around.
    pub place: Option<Vector3<f32>>,
}

impl Voicing {
    pub fn all_around(gain: f32) -> Self {
        Self {
            gain,
            pitch: 1.0,
            place: None,
        }
    }
}

pub struct Mixer {
    engine: SoundEngine,
    context: SoundContext,
    /// For the menus. It is never paused, and has no echo.
    menus: SoundContext,
    /// Oldest first.
    voices: VecDeque<Handle<SoundSource>>,
    repeating: Option<Handle<SoundSource>>,
    live: Arc<Mutex<Live>>,
}

/// What is added to the mixer's own sounds.
#[derive(Default)]
struct Live {
    stream: Option<Stream>,
    scene_gain: f32,
    /// The engine lets a scene's sources go on at each update, so they are held by not being asked.
    is_paused: bool,
}

impl Mixer {
    pub fn new() -> Self {
        let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
        let menus = SoundContext::new();
        engine.state().add_context(context.clone());
        engine.state().add_context(menus.clone());
        Self {
            menus,
            engine,
            context,
            voices: VecDeque::new(),
            repeating: None,
            live: Arc::default(),
        }
    }

    pub fn set_stream(&mut self, stream: Option<Stream>) {
        if let Ok(mut live) = self.live.lock() {
            live.stream = stream;
        }
    }

    /// Sets how loud the sound sources of the engine's scenes are.
    pub fn set_scene_gain(&mut self, gain: f32) {
        if let Ok(mut live) = self.live.lock() {
            live.scene_gain = gain;
        }
    }

    pub fn output(&self) -> Output {
        Output {
            engine: self.engine.clone(),
            context: self.context.clone(),
            live: self.live.clone(),
            block: [(0.0, 0.0); BLOCK],
            used: BLOCK,
            gain: 1.0,
        }
    }

    pub fn listen_from(&mut self, position: Vector3<f32>, forward: Vector3<f32>, up: Vector3<f32>) {
        let mut state = self.context.state();
        state.listener_mut().set_position(position);
        // In spite of its name, this is the one that puts a right-handed world's right on the right.
        state.listener_mut().set_orientation_lh(forward, up);
    }

    pub fn play(&mut self, sound: &SoundBufferResource, voicing: Voicing) -> Handle<SoundSource> {
        let source = source(sound, voicing);
        let mut state = self.context.state();
        if self.voices.len() == MOST_VOICES {
            let finished = |voice: &Handle<_>| state.source(*voice).status() == Status::Stopped;
            let oldest_unless_finished = self.voices.iter().position(finished).unwrap_or(0);
            if let Some(voice) = self.voices.remove(oldest_unless_finished) {
                state.remove_source(voice);
            }
        }
        let voice = state.add_source(source);
        self.voices.push_back(voice);
        voice
    }

    /// In place of any but the last few so played.
    pub fn play_over_pause(&mut self, sound: &SoundBufferResource, gain: f32) {
        const MOST: u32 = 4;
        let mut state = self.menus.state();
        let sources = state.sources_mut();
        let is_full = sources.alive_count() >= MOST;
        sources.retain(|source| source.status() == Status::Playing && !is_full);
        state.add_source(source(sound, Voicing::all_around(gain)));
    }

    /// Plays a sound over and over, in place of the last one so played.
    pub fn repeat(&mut self, sound: &SoundBufferResource, gain: f32) {
        self.stop_repeating();
        let voice = self.hold(sound, true);
        self.set_gain(voice, gain);
        self.repeating = Some(voice);
    }

    pub fn stop_repeating(&mut self) {
        (self.repeating.take().into_iter()).for_each(|old| self.release(old));
    }

    /// Starts a sound that is silent until it is given a gain, and keeps its voice until it is released.
    pub fn hold(&mut self, sound: &SoundBufferResource, repeats: bool) -> Handle<SoundSource> {
        let mut source = source(sound, Voicing::all_around(0.0));
        source.set_looping(repeats);
        self.context.state().add_source(source)
    }

    pub fn release(&mut self, held: Handle<SoundSource>) {
        self.context.state().remove_source(held);
    }

    pub fn set_gain(&mut self, voice: Handle<SoundSource>, gain: f32) {
        if let Ok(source) = self.context.state().try_get_source_mut(voice) {
            source.set_gain(gain);
        }
    }

    pub fn is_playing(&self, voice: Handle<SoundSource>) -> bool {
        let mut state = self.context.state();
        (state.try_get_source_mut(voice)).is_ok_and(|source| source.status() == Status::Playing)
    }

    /// Has its own sounds ring on for so many `seconds`.
    pub fn set_echo(&mut self, seconds: f32) {
        let mut state = self.context.state();
        let bus = state.bus_graph_mut().primary_bus_mut();
        if bus.effect(0).is_some() {
            bus.remove_effect(0);
        }
        if seconds > 0.0 {
            let mut reverb = Reverb::new();
            reverb.set_decay_time(seconds);
            reverb.set_fc(ECHO_BRIGHTNESS / SAMPLE_RATE as f32);
            bus.add_effect(Effect::Reverb(reverb));
        }
    }

    pub fn stop(&mut self, voice: Handle<SoundSource>) {
        if let Ok(source) = self.context.state().try_get_source_mut(voice) {
            // Only a stream can fail to stop.
            let _ = source.stop();
        }
    }

    pub fn pause(&mut self, paused: bool) {
        self.context.state().pause(paused);
        if let Ok(mut live) = self.live.lock() {
            live.is_paused = paused;
        }
    }

    #[cfg(test)]
    pub fn sources(&self) -> usize {
        self.context.state().sources().get_capacity() as usize
    }
}

fn source(sound: &SoundBufferResource, Voicing { gain, pitch, place }: Voicing) -> SoundSource {
    let mut source = SoundSource::default();
    source.set_bus(fyrox_sound::bus::AudioBusGraph::PRIMARY_BUS);
    source.set_spatial_blend(f32::from(place.is_some()));
    source
        .set_position(place.unwrap_or_default())
        .set_radius(NEAR)
        .set_rolloff_factor(ROLL_OFF);
    if source.set_buffer(Some(sound.clone())).is_ok() {
        source.set_gain(gain).set_pitch(pitch.into()).play();
    }
    source
}

/// The end of a mixer that a device, or a buffer, draws from.
pub struct Output {
    engine: SoundEngine,
    context: SoundContext,
    live: Arc<Mutex<Live>>,
    block: [(f32, f32); BLOCK],
    used: usize,
    gain: f32,
}

impl Output {
    /// Stops what was started while there was no device, which would all come at once.
    pub fn drop_unheard(&mut self) {
        let mut state = self.context.state();
        for source in state
            .sources_mut()
            .iter_mut()
            .filter(|source| !source.is_looping())
        {
            let _ = source.stop();
        }
    }

    fn mix(&mut self) {
        self.engine.state().render(&mut self.block);
        self.used = 0;
        let Ok(mut live) = self.live.lock() else {
            return;
        };
        let mut scenes = [0.0; 2 * BLOCK];
        if !live.is_paused {
            sweetspot_engine_sound::render(&mut scenes);
        }
        for ((left, right), scene) in self.block.iter_mut().zip(scenes.chunks_exact(2)) {
            *left += scene[0] * live.scene_gain;
            *right += scene[1] * live.scene_gain;
        }
        if let Some(stream) = &mut live.stream {
            stream(&mut self.block);
        }
    }

    /// Fills interleaved left and right samples.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for frame in samples.chunks_exact_mut(2) {
            if self.used == BLOCK {
                self.mix();
            }
            let (left, right) = self.block[self.used];
            self.used += 1;
            let most = CEILING / left.abs().max(right.abs()).max(CEILING);
            self.gain = most.min(self.gain + (1.0 - self.gain) * RELEASE);
            frame.copy_from_slice(&[left * self.gain, right * self.gain]);
        }
    }
}
