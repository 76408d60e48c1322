//! Tells the sound what is on screen: where the ears are, what the crowd sees, and which music fits.

use fyrox::scene::graph::Graph;
use glam::Affine3A;
use sweetspot_sim::score::{Won, team_of};

use super::Runtime;
use crate::audio::{Attention, Tune};
use crate::base::convert::matrix;
use crate::court::{Beat, CourtState, Play};

impl Runtime {
    /// Once a frame, when the cameras have moved.
    pub(super) fn update_sound(&mut self, graph: &mut Graph) {
        let first = self.views.all().first();
        let lens = first.map(|view| view.lens).unwrap_or_default();
        let camera = Affine3A::from_rotation_translation(lens.rotation(), lens.eye);
        self.audio.pause(self.clock.paused);
        self.audio.update(self.clock.dt, &matrix(camera));
        self.audio.move_listener(graph, lens.rotation());
        self.audio.play_music(self.tune(), self.clock.real_dt);

        let court = self.first_court_shown().and_then(|it| self.courts.get(it));
        let beat = court.and_then(|court| Some(court.staging?.beat));
        let play = court.and_then(CourtState::shown);
        let watched = play.filter(|_| beat.is_none());
        let attention = watched.map(|play| Attention::to(&play.game));
        (self.audio).stir_crowd(attention.unwrap_or_default(), self.clock.real_dt);
        if std::mem::replace(&mut self.beat_heard, beat) != beat
            && let Some(((court, play), thrill)) = court.zip(play).zip(beat.and_then(thrill))
        {
            (self.audio).applaud(&matrix(court.placement), &play.game, thrill);
        }
    }

    pub(crate) fn tune(&self) -> Option<Tune> {
        // With several courts on screen, one's music would play over another's match.
        let [director] = &self.directors[..] else {
            return None;
        };
        if self.is_behind_menu || director.is_looking_back() {
            return Some(Tune::Theme);
        }
        let court = self.courts.get(director.court)?;
        let (play, outcome) = (
            court.play.as_ref()?,
            court.play.as_ref()?.journal.last_outcome,
        );
        match court.staging?.beat {
            Beat::WalkOn => Some(Tune::WalkOn),
            Beat::Bench => (outcome?.won == Won::Set).then_some(Tune::Set),
            Beat::Celebration | Beat::Handshake if is_lost(play) => Some(Tune::Loss),
            Beat::Celebration | Beat::Handshake => Some(Tune::Win),
            Beat::Trophy => (!is_lost(play)).then_some(Tune::Trophy),
        }
    }
}

/// Match point has its own applause, and a bench none.
fn thrill(beat: Beat) -> Option<f32> {
    match beat {
        Beat::WalkOn => Some(0.6),
        Beat::Handshake => Some(0.5),
        Beat::Trophy => Some(1.0),
        Beat::Bench | Beat::Celebration => None,
    }
}

/// Whether this screen has people in it, and none of them has won.
fn is_lost(play: &Play) -> bool {
    let teams = || play.people().filter_map(|it| play.seat_of(it)).map(team_of);
    teams().next().is_some() && teams().all(|team| play.game.score().winner() != Some(team))
}
