//! The scene's nodes for a court's umpire, its ball kids and its loose balls.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Quat, Vec3};
use sweetspot_lab::live::Picture;
use sweetspot_sim::Colour;
use sweetspot_sim::looks::{
    Build, Eyewear, Features, Figure, HAIR_COLOURS, Hair, Headwear, Legwear, Pattern, SKIN, Shirt,
};
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::table::Problems;

use super::kids::Shown;
use super::{Life, kid};
use crate::athlete::{Appearance, Bearing, Body, Official, Outfit, Wardrobe};
use crate::base::convert::vector;
use crate::court::{CourtState, Views};
use crate::look::{Kit, LifeTable};
use crate::softbody::{BallMesh, Felt};

/// A loose ball shrinks to at most this many times its real size, so that none is taken for the
/// ball in play.
const LARGEST_BALL: f32 = 1.4;

/// What it takes to draw them.
pub(crate) struct Stagehands<'a> {
    pub graph: &'a mut Graph,
    pub wardrobe: &'a mut Wardrobe,
    pub felt: &'a Felt,
    pub views: &'a Views,
    pub table: &'a LifeTable,
    pub ball_radius: f32,
    /// Whether the court is only passed by. Otherwise a cut could find someone out of sight.
    pub is_passed_by: bool,
    pub dt: f32,
}

#[derive(Default)]
pub(crate) struct Bodies {
    /// The umpire first, if there is one.
    people: Vec<Official>,
    kits: Option<[Kit; 2]>,
    balls: Vec<(Handle<Node>, BallMesh)>,
}

impl Life {
    /// Everyone as they look, and as they are now.
    pub fn people(&self, table: &LifeTable) -> impl Iterator<Item = (Appearance, Bearing)> {
        let kids = (0..self.kids.kids.len()).map(|number| ball_kid(table.ball_kids, number));
        let umpire = self.umpire.iter().map(|_| umpire(table.umpire));
        umpire.chain(kids).zip(self.bearings())
    }

    pub(super) fn bearings(&self) -> impl Iterator<Item = Bearing> {
        let umpire = self.umpire.iter().map(|umpire| umpire.bearing());
        umpire.chain(self.kids.kids.iter().map(|kid| kid.bearing()))
    }
}

impl Bodies {
    pub fn draw(
        &mut self,
        life: &Life,
        court: &CourtState,
        with: &mut Stagehands,
    ) -> Result<(), Problems> {
        let kits = Some([with.table.umpire, with.table.ball_kids]);
        if std::mem::replace(&mut self.kits, kits) != kits {
            self.people.drain(..).for_each(|it| it.remove(with.graph));
            for (appearance, _) in life.people(with.table) {
                let body = Official::spawn(with.graph, court.node, with.wardrobe, &appearance)?;
                self.people.push(body);
            }
        }
        let visible = with.views.visible();
        let kids = life.umpire.iter().map(|_| None);
        let kids = kids.chain(life.kids.kids.iter().map(Some));
        let mut balls = Vec::from_iter(life.kids.loose());
        for ((body, bearing), kid) in self.people.iter_mut().zip(life.bearings()).zip(kids) {
            let feet = (court.placement * bearing.placement).translation.into();
            let span = match with.is_passed_by {
                true => visible.span_of_person(feet),
                false => Some(0.0),
            };
            let hand = body.update(with.graph, with.wardrobe, &bearing, with.dt, span);
            let carried = kid
                .filter(|_| span.is_some())
                .and_then(|it| it.carried(hand));
            balls.extend(carried.map(|(centre, size)| Shown {
                centre,
                orientation: Quat::IDENTITY,
                size,
                age: f32::MAX,
            }));
        }
        self.draw_balls(&balls, court, with);
        Ok(())
    }

    fn draw_balls(&mut self, balls: &[Shown], court: &CourtState, with: &mut Stagehands) {
        let graph = &mut *with.graph;
        while self.balls.len() < balls.len() {
            let node = PivotBuilder::new(BaseBuilder::new().with_name("Loose ball")).build_node();
            let node = graph.add_node(node);
            graph.link_nodes(node, court.node);
            self.balls
                .push((node, BallMesh::add(graph, node, with.felt)));
            for felt in graph[node].children().to_vec() {
                graph[felt].set_cast_shadows(true);
            }
        }
        for (index, (node, mesh)) in self.balls.iter_mut().enumerate() {
            if graph[*node].visibility() != (index < balls.len()) {
                graph[*node].set_visibility(index < balls.len());
            }
            let Some(ball) = balls.get(index) else {
                continue;
            };
            let (first, last) = (court.ball_scale, court.ball_scale.min(LARGEST_BALL));
            let radius = with.ball_radius * ball.size * lerp(first, last, ramp(0.0, 1.0, ball.age));
            let centre: Vec3 = ball.centre.with_y(ball.centre.y.max(radius));
            graph[*node]
                .local_transform_mut()
                .set_position(vector(centre));
            let mut picture = Picture::default();
            picture.orientation = ball.orientation;
            let pixel = (with.views.eyes).pixel_at(court.placement.transform_point3(centre));
            mesh.draw(
                graph,
                with.felt,
                &picture,
                radius.max(1e-4),
                pixel.unwrap_or(f32::MAX),
            );
        }
    }
}

fn umpire(kit: Kit) -> Appearance {
    let mut features = Features::usual(Figure::Woman);
    (features.hair, features.hair_colour) = (Hair::Bun, HAIR_COLOURS[1]);
    (features.headwear, features.eyewear) = (Headwear::Bare, Eyewear::Glasses);
    (features.shirt, features.legwear) = (Shirt::LongSleeves, Legwear::Leggings);
    dressed(features, kit, SKIN[2], 1.76)
}

/// There are two bodies, since each takes time to make.
fn ball_kid(kit: Kit, number: usize) -> Appearance {
    let mut features = Features::usual([Figure::Woman, Figure::Man][number % 2]);
    (features.build, features.headwear) = (Build::Slight, Headwear::Cap);
    (features.shirt, features.legwear) = (Shirt::Polo, Legwear::Shorts);
    features.hair_colour = HAIR_COLOURS[[2, 0][number % 2]];
    (features.pattern, features.trim) = (Pattern::Plain, kit.top);
    dressed(
        features,
        kit,
        SKIN[[1, 4, 3, 0, 5][number % 5]],
        kid::HEIGHT,
    )
}

fn dressed(features: Features, kit: Kit, skin: Colour, height: f32) -> Appearance {
    let [top, shorts, shoes, skin] =
        [kit.top, kit.shorts, Features::WHITE, skin].map(|colour| Some(colour.0));
    let outfit = Outfit {
        top,
        shorts,
        shoes,
        skin,
    };
    let mut appearance = Appearance::new(Body::Numbered(0), outfit).at_height(height);
    appearance.features = Some(features);
    appearance
}
