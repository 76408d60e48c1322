//! The Play button: the editor builds the game, and this runs it on the real scene, with the mods.
//!
//! The editor is not told that the game runs, or it would lock the scene. A saved scene is loaded into
//! the running game, so it is worth editing meanwhile.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::rc::Rc;
use std::thread::JoinHandle;

use fyrox::core::log::Log;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message, Mode};
use sweetspot_sim::Files;

use crate::dialog;
use crate::mirror::Mirror;

/// Of what a game that has failed said last.
const LINES_SHOWN: usize = 5;

pub struct Play {
    mirror: Rc<RefCell<Mirror>>,
    program: PathBuf,
    /// The editor's path of the scene that is played once the game is built.
    waiting: Option<PathBuf>,
    game: Option<Child>,
    /// Ends with the game, and gives what it has said.
    listener: Option<JoinHandle<Vec<String>>>,
}

impl Play {
    /// `program` is the editor's own.
    pub fn new(mirror: Rc<RefCell<Mirror>>, program: PathBuf) -> Self {
        Self {
            mirror,
            program,
            waiting: None,
            game: None,
            listener: None,
        }
    }

    fn stop(&mut self) {
        if let Some(mut game) = self.game.take() {
            Log::verify(game.kill().and_then(|()| game.wait()));
        }
    }

    fn start(&mut self, editor: &Editor, scene: PathBuf) -> io::Result<Child> {
        let (mirror, build) = (self.mirror.borrow(), &editor.settings.build);
        let profile = build.profiles.get(build.selected_profile);
        let run = &profile
            .ok_or(io::Error::other("no build profile is chosen"))?
            .run_command;
        let mut command = run.make_command();
        command.args((!run.skip_passthrough_marker).then_some("--"));
        for folder in mirror.files().mod_folders() {
            command.arg("--data").arg(folder);
        }
        command.arg("--override-scene").arg(mirror.real(&scene));
        command.current_dir(project(mirror.files()));
        command.env("SWEETSPOT_ROOT", mirror.files().root());
        Log::info(format!("Running {command:?}"));
        let mut game = command
            .env("CARGO_TERM_QUIET", "true")
            .stderr(Stdio::piped())
            .spawn()?;
        self.listener = game.stderr.take().map(|said| {
            let lines = BufReader::new(said).lines().map_while(Result::ok);
            std::thread::spawn(move || lines.inspect(|line| Log::warn(line)).collect())
        });
        Ok(game)
    }
}

/// The folder that has the game's code. Its files may be a copy elsewhere.
fn project(files: &Files) -> PathBuf {
    match files.root().join("Cargo.toml").exists() {
        true => files.root().into(),
        false => Files::checkout().root().into(),
    }
}

impl EditorPlugin for Play {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let is_play = matches!(
            message,
            Message::SwitchToBuildMode { .. } | Message::SwitchMode
        );
        if is_play && entry.path.is_none() && editor.scenes.has_active_scene() {
            let default_file_info = entry.default_file_info();
            editor
                .message_sender
                .send(Message::OpenSaveSceneDialog { default_file_info });
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.waiting = None;
        let Mode::Build {
            queue,
            play_after_build,
            ..
        } = &mut editor.mode
        else {
            return;
        };
        let manifest = project(self.mirror.borrow().files()).join("Cargo.toml");
        for step in queue.iter_mut().filter(|step| step.command == "cargo") {
            if !step.args.is_empty()
                && !step
                    .args
                    .iter()
                    .any(|word| word.starts_with("--manifest-path"))
            {
                step.args
                    .insert(1, format!("--manifest-path={}", manifest.display()));
            }
        }
        if !std::mem::take(play_after_build) {
            return;
        }
        self.stop();
        // The editor tells no plugin that a build has succeeded, but only then does it come to a last step.
        queue.push_back(Default::default());
        if let Some(last) = queue.back_mut() {
            (last.command, last.args) =
                (self.program.display().to_string(), vec!["--version".into()]);
        }
        self.waiting = editor.scenes.current_scene_entry_ref().path.clone();
        // A scene that is saved unchanged would become the mod's own. A changed prefab counts too.
        for entry in editor
            .scenes
            .iter()
            .filter(|entry| entry.has_unsaved_changes)
        {
            if let Some(path) = entry.path.clone() {
                editor
                    .message_sender
                    .send(Message::SaveScene { id: entry.id, path });
            }
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if matches!(&editor.mode, Mode::Build { queue, process: None, .. } if queue.len() == 1)
            && let Some(scene) = self.waiting.take()
        {
            match self.start(editor, scene) {
                Ok(game) => self.game = Some(game),
                Err(error) => {
                    dialog::show(editor, "The game cannot be started", &error.to_string())
                }
            }
        }
        let Some(Ok(Some(end))) = self.game.as_mut().map(Child::try_wait) else {
            return;
        };
        self.game = None;
        if let Some(Ok(lines)) = self.listener.take().map(JoinHandle::join)
            && !end.success()
            && !lines.is_empty()
        {
            let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
            dialog::show(editor, "The game has stopped", &last.join("\n"));
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.stop();
    }
}
