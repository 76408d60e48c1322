//! Does what the directors ask: of their courts, of the cameras and of the clock.

use fyrox::scene::graph::Graph;
use glam::Vec2;

use super::Runtime;
use crate::court::{
    Camera, CourtState, Director, Exit, Frame, Play, Programme, Request, Subject, saved_matches,
};
use crate::language::translated;
use crate::ui::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PauseMenu {
    Closed,
    /// The game goes on behind it, as it must online.
    Open,
    Pausing,
}

/// The views that are of no court, as those of people on foot are.
#[derive(Default)]
pub(crate) struct Roaming {
    pub views: Vec<(Subject, Vec<usize>)>,
    /// For a window, or a quarter of one, that nobody needs while no court is watched.
    pub spare: Option<Subject>,
    /// Whether the mouse turns one of them.
    pub takes_mouse: bool,
}

impl Runtime {
    /// Leaves the courts empty and unwatched, for a new mode.
    pub(crate) fn reset(&mut self, speed: f64) {
        self.directors.clear();
        self.is_behind_menu = false;
        self.clear_courts();
        self.records = Default::default();
        (self.roaming, self.pause_menu, self.shows_pointer) =
            (Roaming::default(), PauseMenu::Closed, false);
        (self.clock.paused, self.clock.speed, self.was_slowed) = (false, speed, false);
        self.input.swallow();
    }

    /// Gives the whole window to one court.
    pub(crate) fn watch(&mut self, court: usize, camera: Camera, programme: Programme) {
        let mut director = Director::new(court, camera, programme);
        let (name, title) = (
            self.stage.place.name.clone(),
            self.stage.place.title.clone(),
        );
        director.occasion.title = std::rc::Rc::new(move || translated("venue", &name, &title));
        (self.directors, self.is_behind_menu) = (vec![director], false);
    }

    /// Has the people of a match on one court share one picture from now on, or not.
    pub(crate) fn share_view(&mut self, is_shared: bool) {
        for director in self
            .directors
            .iter_mut()
            .filter(|_| self.roaming.spare.is_none())
        {
            if let Camera::People { shared } = &mut director.camera {
                *shared = is_shared;
            }
        }
    }

    /// Closes any results too.
    pub(crate) fn stop_watching(&mut self) {
        self.directors.clear();
    }

    /// Shows the main court behind a menu.
    pub(crate) fn watch_behind_menu(&mut self) {
        self.watch(
            self.main_court().unwrap_or_default(),
            Camera::Television,
            Programme::default(),
        );
        self.is_behind_menu = true;
    }

    /// Watches each court on which this screen's people play, and no other. Call it every frame.
    pub(crate) fn watch_people(&mut self, programme: Programme) {
        let plays_on = |court: &usize| {
            let mut people = self.courts[*court]
                .play
                .iter()
                .flat_map(|play| play.people());
            people.any(|person| !self.is_reading(person))
        };
        let mut unwatched: Vec<_> = (0..self.courts.len()).filter(plays_on).collect();
        self.directors.retain(|director| {
            director.has_menu()
                || unwatched
                    .extract_if(.., |court| *court == director.court)
                    .count()
                    > 0
        });
        let direct = |court| Director::new(court, Camera::People { shared: false }, programme);
        self.directors.extend(unwatched.into_iter().map(direct));
    }

    pub(crate) fn director(&mut self, court: usize) -> Option<&mut Director> {
        self.directors
            .iter_mut()
            .find(|director| director.court == court)
    }

    pub(crate) fn is_reading(&self, person: usize) -> bool {
        self.directors
            .iter()
            .any(|director| director.is_read_by(person))
    }

    /// Whether results, or the question after a second try, are on screen.
    pub(crate) fn director_has_menu(&self) -> bool {
        self.directors.iter().any(Director::has_menu)
    }

    /// Whether a match is over, and all that follows its last point has been shown.
    pub(crate) fn is_done(&self, play: &Play) -> bool {
        play.is_over()
            && play.game.seconds_in_phase() > Director::AFTERMATH
            && !self.is_presenting()
    }

    /// Whether a replay or a ceremony is on screen.
    pub(crate) fn is_presenting(&self) -> bool {
        self.directors.iter().any(Director::is_presenting)
    }

    /// The court of the first view.
    pub(crate) fn first_court_shown(&self) -> Option<usize> {
        let presented = self.directors.iter().find(|it| it.is_presenting());
        (self.views.all().first()?.subject.court()).or(presented.map(|it| it.court))
    }

    pub(crate) fn is_in_menu(&self) -> bool {
        self.shows_pointer || self.director_has_menu()
    }

    /// Whether the pointer must stay in the window, as it turns a camera.
    pub(crate) fn holds_pointer(&self) -> bool {
        self.roaming.takes_mouse && !self.is_in_menu()
    }

    /// Takes the offer of another match out of any results that are open.
    pub(crate) fn withdraw_again(&mut self) {
        self.directors.iter_mut().for_each(Director::withdraw_again);
    }

    /// Spares someone who walks out of a match its results.
    pub(crate) fn excuse(&mut self, person: usize) {
        for director in &mut self.directors {
            if let Some(play) = &self.courts[director.court].play {
                director.excuse(person, play);
            }
        }
    }

    pub(super) fn with_directors(&mut self, mut work: impl FnMut(&mut Director, Frame)) {
        let mut directors = std::mem::take(&mut self.directors);
        directors
            .iter_mut()
            .for_each(|director| work(director, self.frame()));
        self.directors = directors;
    }

    /// Gives the directors this frame's input, before the pause menu has it. Returns how anyone has
    /// left the results.
    pub(crate) fn update_directors(&mut self) -> Option<Exit> {
        if self.pause_menu != PauseMenu::Closed {
            return None;
        }
        let mut exit = None;
        for index in 0..self.directors.len() {
            let presses = self.input.presses.iter();
            let taken: Vec<_> = presses
                .filter(|press| self.directors[index].takes(press))
                .copied()
                .collect();
            exit = self.ask_director_at(index, Director::update).or(exit);
            self.input.presses.retain(|press| !taken.contains(press));
        }
        exit
    }

    /// Puts something to a court's director, and does what it requests.
    pub(crate) fn ask_director(
        &mut self,
        court: usize,
        ask: impl FnOnce(&mut Director, Frame) -> Option<Request>,
    ) {
        if let Some(index) = self
            .directors
            .iter()
            .position(|director| director.court == court)
        {
            self.ask_director_at(index, ask);
        }
    }

    fn ask_director_at(
        &mut self,
        index: usize,
        ask: impl FnOnce(&mut Director, Frame) -> Option<Request>,
    ) -> Option<Exit> {
        let mut director = self.directors.remove(index);
        let (court, request) = (director.court, ask(&mut director, self.frame()));
        self.directors.insert(index, director);
        match request? {
            Request::Replay(stand_in) => self.courts[court].stand_in = Some(*stand_in),
            Request::Retry(stand_in) => {
                self.courts[court].stand_in = Some(*stand_in);
                self.input.swallow();
            }
            Request::BackToMatch => {
                self.courts[court].stand_in = None;
                self.input.swallow();
            }
            Request::NextServe => {
                let court = &mut self.courts[court];
                court.stand_in = None;
                (court.play.iter_mut()).for_each(|play| play.hurry(&self.tuning));
                self.input.swallow();
            }
            Request::Save => self.save_results(index),
            Request::Exit(exit) => return Some(exit),
        }
        None
    }

    fn save_results(&mut self, index: usize) {
        let folder = self.data_folder().map(saved_matches::folder);
        let saved = self.directors[index].save_with(|recording| {
            let folder = folder.ok_or("there is no home folder to save in; pass --config")?;
            let path = saved_matches::add(&folder, recording)?;
            Ok(path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into())
        });
        saved.unwrap_or_else(|trouble| self.tell(trouble));
    }

    /// Shares the window out, in the order of its people.
    pub(crate) fn show_views(&mut self) {
        let directed = self
            .directors
            .iter()
            .flat_map(|director| director.views(self.frame()));
        let mut views: Vec<_> = directed.chain(self.roaming.views.iter().cloned()).collect();
        views.sort_by_key(|(_, people)| people.first().copied().unwrap_or(usize::MAX));
        if matches!(views.len(), 0 | 3) {
            let court = views.iter().find_map(|(subject, _)| subject.court());
            let spare = court
                .map(|court| Subject::Television { court })
                .or(self.roaming.spare);
            views.extend(spare.map(|subject| (subject, Vec::new())));
        }
        if !views.is_empty() {
            self.views.show(views);
        }
    }

    /// Once a frame, after the scripts: sets the next frame's pace, and moves the cameras and the
    /// ears, in a window of `size` pixels.
    pub(crate) fn direct(&mut self, graph: &mut Graph, size: Vec2) {
        (0..self.courts.len()).for_each(|court| self.record_court(court, false));
        self.watch_learning();
        self.with_directors(Director::follow);
        self.set_pace();
        self.show_views();
        let mut views = std::mem::take(&mut self.views);
        views.aim(self.frame(), graph, size);
        let is_replayed = self.directors.iter().any(Director::is_replaying);
        for (number, court) in self.courts.iter_mut().enumerate() {
            let ball =
                (court.shown()).map(|_| court.placement.transform_point3(court.drawn_ball.centre));
            match ball.and_then(|ball| views.ball_scale(number, ball, is_replayed, &self.tuning)) {
                Some(scale) => court.scale_ball(graph, scale),
                None => court.ball_scale = 1.0,
            }
        }
        self.views = views;
        self.update_sound(graph);
    }

    fn set_pace(&mut self) {
        let paces = || self.directors.iter().map(Director::pace);
        self.clock.paused =
            self.pause_menu == PauseMenu::Pausing || paces().any(|pace| pace.is_none());
        let share = paces().flatten().reduce(f64::min).unwrap_or(1.0) * self.chosen_pace();
        // Otherwise the speed is left alone, since a program may have set its own.
        if std::mem::replace(&mut self.was_slowed, share != 1.0) || share != 1.0 {
            self.clock.speed = self.launch.speed * share;
        }
    }

    /// The slower game is for play alone, and never for a match that other machines share.
    fn chosen_pace(&self) -> f64 {
        let mut plays = self.courts.iter().filter_map(CourtState::shown);
        let is_played_here = |play: &Play| {
            play.is_decided_here() && !play.is_over() && play.people().next().is_some()
        };
        match plays.any(is_played_here) && !self.is_presenting() {
            true => self.settings.game_speed.into(),
            false => 1.0,
        }
    }

    pub(crate) fn draw_directors(&mut self, canvas: &mut Canvas) {
        if self.pause_menu == PauseMenu::Closed {
            self.with_directors(|director, frame| director.draw(canvas, frame));
        }
    }
}
