//! Sound: the ball, the players, the crowd, the umpire and the music. It only ever reads a match.

mod bank;
mod calls;
mod chimes;
mod crowd;
mod cues;
mod mixer;
mod music;
mod names;
#[cfg(test)]
pub(crate) mod probe;
mod speakers;
mod surroundings;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use bank::sound_files;
pub(crate) use calls::Caption;
pub(crate) use chimes::Chime;
pub(crate) use crowd::{Attention, Reception};
pub(crate) use music::Tune;
pub(crate) use names::playable as playable_sounds;
pub(crate) use voice::Voice;

use std::collections::HashMap;

use fyrox::core::algebra::{Matrix4, Point3, Vector3};
use fyrox::core::math::Matrix4Ext;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyrox_sound::source::SoundSource;
use sweetspot_sim::arena::Contact;
use sweetspot_sim::table::{Problem, Problems};
use sweetspot_sim::{Event, Files, Match, table};

use crate::base::TimeOfDay;
use crate::settings::{Settings, Volumes};
use bank::Bank;
use crowd::Crowd;
use cues::{Cue, Movement};
use mixer::{Mixer, Voicing};
use music::{Music, MusicTable};
use speakers::Speakers;
use surroundings::Surroundings;

/// The ears are this far ahead of the camera, in metres, which spreads the court between them.
const EARS_AHEAD: f32 = 5.0;
/// A court fades out between these distances from the ears, in metres, so that its neighbours
/// neither drown the one being watched nor take its voices.
const EARSHOT: [f32; 2] = [23.0, 44.0];
/// The umpire has a microphone. This makes up for the way from the chair to the usual camera.
const LOUDSPEAKER: f32 = 1.5;
/// For a program that has sound and no picture.
const USUAL_GREAT_RALLY: u32 = 14;

table! {
    pub struct SoundTable {
        pub master: f32 = 0.0..=2.0,
        pub effects: f32 = 0.0..=2.0,
        pub crowd: f32 = 0.0..=2.0,
        pub umpire: f32 = 0.0..=2.0,
        pub ambience: f32 = 0.0..=2.0,
        pub music: f32 = 0.0..=2.0,
        pub murmur: f32 = 0.0..=1.0,
        pub hush: f32 = 0.0..=1.0,
        pub swell: f32 = 0.0..=1.0,
        pub echo: f32 = 0.0..=4.0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
}

/// Plays the sound sources of the engine's scenes, and nothing else, for as long as it lives.
pub struct SceneSound {
    _speakers: Speakers,
}

impl SceneSound {
    /// With no device it waits for one.
    pub fn open() -> Self {
        let mut mixer = Mixer::new();
        mixer.set_scene_gain(1.0);
        Self {
            _speakers: Speakers::open(mixer.output()).0,
        }
    }
}

pub struct Audio {
    table: SoundTable,
    /// The user's shares of the table's volumes.
    volumes: Volumes,
    bank: Bank,
    time: TimeOfDay,
    surroundings: Surroundings,
    crowd: Crowd,
    /// As `look.ron` has it for the spectators who are seen.
    great_rally: u32,
    music: Music,
    mixer: Mixer,
    speakers: Option<Speakers>,
    ears: Vector3<f32>,
    /// Each with the seconds until it is due.
    waiting: Vec<(f32, String, Voicing)>,
    /// By court and seat.
    movements: HashMap<(Handle<Node>, usize), Movement>,
}

impl Audio {
    /// Reads `sound.ron`, `music.ron` and every sound. It is silent until [`Audio::open_device`] succeeds.
    pub fn new(files: &Files, time: TimeOfDay) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let tables = read_tables(files, &mut problems);
        let bank = Bank::load(files, &mut problems);
        let (table, music) = problems.or(tables)?;
        let mut audio = Self {
            table,
            music: Music::new(music),
            crowd: Crowd::default(),
            great_rally: USUAL_GREAT_RALLY,
            volumes: Settings::default().volumes,
            bank,
            time,
            surroundings: Surroundings::default(),
            mixer: Mixer::new(),
            speakers: None,
            ears: Vector3::zeros(),
            waiting: Vec::new(),
            movements: HashMap::new(),
        };
        audio.start_ambience();
        Ok(audio)
    }

    /// The sounds that the game will ask for in vain.
    pub fn missing_sounds(&self, files: &Files) -> Problems {
        let mut problems = Problems::default();
        for (name, purpose) in names::needed().filter(|(name, _)| self.bank.get(name).is_none()) {
            let extension = if name.starts_with("umpire/") {
                "ogg"
            } else {
                "wav"
            };
            let file = files.root().join(format!("data/sounds/{name}.{extension}"));
            problems.push(Problem::with_file(
                &file,
                format!("is missing, so the game plays {purpose} without it"),
            ));
        }
        problems
    }

    /// Reads its tables again. If one is broken, all stays as it is.
    pub fn reload(&mut self, files: &Files) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let tables = read_tables(files, &mut problems);
        let (table, music) = problems.or(tables)?;
        self.table = table;
        self.music.set_table(music);
        self.start_ambience();
        Ok(())
    }

    /// Takes the sounds of other files, without letting go of the device.
    pub(crate) fn take_sounds_of(&mut self, other: Self) {
        (self.table, self.bank) = (other.table, other.bank);
        self.music.set_table(other.music.table);
        self.crowd.forget_sounds(&mut self.mixer);
        self.start_ambience();
    }

    pub fn set_time(&mut self, time: TimeOfDay) {
        if std::mem::replace(&mut self.time, time) != time {
            self.start_ambience();
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let before = std::mem::replace(&mut self.volumes, volumes);
        if (before.master, before.ambience) != (volumes.master, volumes.ambience) {
            self.start_ambience();
        }
    }

    /// Starts playing through the default device, or the first that is plugged in later. Without one,
    /// all else works as before.
    pub fn open_device(&mut self) -> Result<(), String> {
        let (speakers, opened) = Speakers::open(self.mixer.output());
        self.speakers = Some(speakers);
        opened.map_err(|cause| format!("no audio device ({cause}); playing without sound"))
    }

    pub(crate) fn has_device(&self) -> bool {
        self.speakers.as_ref().is_some_and(Speakers::is_playing)
    }

    /// True once, when the device is lost.
    pub(crate) fn has_lost_device(&self) -> bool {
        self.speakers
            .as_ref()
            .is_some_and(Speakers::has_fallen_silent)
    }

    /// Mixes live sound, such as other players' voices, into everything else.
    pub(crate) fn set_stream(&mut self, stream: Option<mixer::Stream>) {
        self.mixer.set_stream(stream);
    }

    /// Sounds an event of the match on the court whose world transform is `court`.
    pub fn hear(&mut self, court: &Matrix4<f32>, game: &Match, event: &Event) {
        for cue in cues::of_event(event, game, &self.bank, self.great_rally) {
            self.start(cue, court);
        }
    }

    /// The same for a ball that is no longer the match's.
    pub(crate) fn hear_loose_ball(&mut self, court: &Matrix4<f32>, surface: &str, hit: &Contact) {
        self.start(cues::of_contact(hit, surface, &self.bank), court);
    }

    pub(crate) fn set_great_rally(&mut self, shots: u32) {
        self.great_rally = shots;
    }

    /// Has the crowd at that court greet a ceremony, with a `thrill` from 0 to 1.
    pub(crate) fn applaud(&mut self, court: &Matrix4<f32>, game: &Match, thrill: f32) {
        for cue in cues::ovation(game, thrill) {
            self.start(cue, court);
        }
    }

    /// Once a frame, with the music that is wanted. `dt` is in real seconds.
    pub(crate) fn play_music(&mut self, tune: Option<Tune>, dt: f32) {
        let gain = self.master() * self.table.music * self.volumes.music;
        self.music.update(tune, dt, gain, &mut self.mixer);
    }

    /// It is heard in a pause too.
    pub(crate) fn play_in_menu(&mut self, sound: MenuSound) {
        let (name, gain) = match sound {
            MenuSound::Move => ("menu-move", 0.12),
            MenuSound::Choose => ("menu-choose", 0.2),
            MenuSound::Back => ("menu-back", 0.16),
        };
        let gain = gain * self.master() * self.table.effects * self.volumes.effects;
        if let Some(sound) = self.bank.get(name) {
            self.mixer.play_over_pause(sound, gain);
        }
    }

    /// Sounds the players' shoes and swings over the last `dt` seconds of a court's match.
    pub fn follow(&mut self, court: &Node, game: &Match, dt: f32) {
        for (index, player) in game.players().iter().enumerate() {
            let movement = self.movements.entry((court.handle(), index)).or_default();
            for cue in movement.follow(player, &game.setup().surface, dt, &self.bank) {
                self.start(cue, &court.global_transform());
            }
        }
    }

    /// Moves on by `dt` seconds, listening from the camera whose world transform is `camera`.
    pub fn update(&mut self, dt: f32, camera: &Matrix4<f32>) {
        self.ears = camera.position() + camera.look() * EARS_AHEAD;
        self.mixer
            .listen_from(self.ears, camera.look(), camera.up());
        for (wait, sound, voicing) in std::mem::take(&mut self.waiting) {
            self.play_after(wait - dt, sound, voicing);
        }
    }

    /// Starts one of the umpire's phrases, at a place in the world.
    fn speak(&mut self, phrase: &str, place: Vector3<f32>) -> Option<Handle<SoundSource>> {
        let gain = LOUDSPEAKER * self.master() * self.table.umpire * self.volumes.umpire;
        Some(self.mixer.play(
            self.bank.get(phrase)?,
            Voicing {
                gain,
                pitch: 1.0,
                place: Some(place),
            },
        ))
    }

    /// The next second of what a device would play.
    #[cfg(test)]
    pub(crate) fn listen(&self) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * fyrox_sound::context::SAMPLE_RATE as usize];
        self.mixer.output().fill(&mut samples);
        samples
    }

    #[cfg(test)]
    pub(crate) fn choices(&self) -> (Volumes, TimeOfDay) {
        (self.volumes, self.time)
    }

    /// Holds every sound where it is, or lets them go on.
    pub fn pause(&mut self, paused: bool) {
        self.mixer.pause(paused);
    }

    fn master(&self) -> f32 {
        self.table.master * self.volumes.master
    }

    fn start(&mut self, cue: Cue, court: &Matrix4<f32>) {
        let [near, far] = EARSHOT;
        let nearness = ((far - (court.position() - self.ears).norm()) / (far - near)).min(1.0);
        if nearness <= 0.0 {
            return;
        }
        let mut voicing = Voicing {
            pitch: cue.pitch,
            ..Voicing::all_around(cue.gain * nearness.powi(2))
        };
        if let Some(at) = cue.place {
            voicing.gain *= self.master() * self.table.effects * self.volumes.effects;
            voicing.place = Some(court.transform_point(&Point3::from(at.to_array())).coords);
            return self.play_after(cue.delay, cue.sound, voicing);
        }
        // A big crowd is a small one nearby, and a great many behind them.
        let (big, mut behind) = (format!("{}-big", cue.sound), voicing);
        let share = self.bigness() * f32::from(self.bank.get(&big).is_some());
        voicing.gain *= self.crowd_volume() * (1.0 - 0.6 * share);
        behind.gain *= self.crowd_volume() * 0.7 * share;
        self.play_after(cue.delay, cue.sound, voicing);
        if share > 0.0 {
            self.play_after(cue.delay, big, behind);
        }
    }

    fn play_after(&mut self, wait: f32, sound: String, voicing: Voicing) {
        if wait > 0.0 {
            self.waiting.push((wait, sound, voicing));
        } else if let Some(sound) = self.bank.get(&sound) {
            let voice = self.mixer.play(sound, voicing);
            if voicing.place.is_none() {
                self.crowd.adopt(voice, voicing.gain, &self.mixer);
            }
        }
    }
}

fn read_tables(files: &Files, problems: &mut Problems) -> Option<(SoundTable, MusicTable)> {
    let sound = files.table("sound", problems);
    sound.zip(files.table("music", problems))
}
