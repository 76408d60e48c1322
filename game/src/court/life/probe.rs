//! What tests see of a court's life, and the probe of `life` in `look.ron`.

use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Affine3A, Vec3};
use sweetspot_sim::{Match, Seat, Setup, Tuning};

use super::kid::{Errand, Kid};
use super::{Life, Post};
use crate::athlete::Bearing;
use crate::base::Clock;
use crate::base::trace::{Seen, Trace};
use crate::court::{CourtState, Entrant, Play, Source};
use crate::look::{LifeTable, Mood};
use crate::settings::Outfit;

/// What is drawn of a court's life in one frame.
pub struct Glimpse {
    pub mood: Mood,
    pub umpire: Option<Bearing>,
    pub kids: Vec<Bearing>,
    pub loose_balls: Vec<Vec3>,
    /// How many kids are bending for a ball.
    pub stooping: usize,
    pub players: Vec<Vec3>,
    pub is_cut: bool,
}

impl Life {
    pub fn glimpse(&self) -> Glimpse {
        let kids = || self.kids.kids.iter();
        let stoops = |kid: &&Kid| matches!(kid.errand, Errand::PickUp(..));
        Glimpse {
            mood: self.crowd.mood(),
            umpire: self.umpire.as_ref().map(|umpire| umpire.bearing()),
            kids: kids().map(Kid::bearing).collect(),
            loose_balls: self.kids.loose().map(|ball| ball.centre).collect(),
            stooping: kids().filter(stoops).count(),
            players: self.players.iter().map(|(place, _)| *place).collect(),
            is_cut: self.is_cut,
        }
    }
}

/// How everyone looks, and what they do in a few games.
pub fn people(table: &LifeTable, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut graph = Graph::new();
    let node = graph.add_node(PivotBuilder::new(BaseBuilder::new()).build_node());
    let mut court = CourtState::new(&graph, node, Default::default());
    let seat = Seat::cpu("expert", "allcourt");
    let setup = Setup::new(vec![seat.clone(); 2], "set", "hard", 1, tuning).unwrap();
    let entrant = Entrant {
        seat,
        outfit: Outfit::for_person(0),
        person: None,
    };
    let game = Match::new(setup, tuning).unwrap();
    court.play = Some(Play::new(game, vec![entrant; 2], Source::Local));
    let posts = [1.0, -1.0].map(|end| Post::new(Vec3::new(7.0, 0.0, 14.0 * end), Vec3::X, false));
    let mut life = Life::new(Some(Affine3A::IDENTITY), &posts);
    trace.see(Vec::from_iter(life.people(table)))?;
    let mut clock = Clock::new(1.0, None);
    for frame in 1..=1200 {
        clock.advance_to(f64::from(frame) * 0.1);
        let play = court.play.as_mut().unwrap();
        (0..clock.ticks).for_each(|_| drop(play.step(Default::default(), tuning)));
        play.journal.publish(&play.game);
        court.drawn_ball.centre = play.game.ball().position;
        life.update(&mut court, &clock, table, tuning);
        trace.see((life.mood(&court, table, false), life.kids.kids[0].place))?;
    }
    Ok(())
}
