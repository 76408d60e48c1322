//! The previews: each person's athlete, held in front of the camera so as to stand on their card.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Quat, Vec3};

use crate::athlete::{Act, Appearance, Athlete, Cue};
use crate::base::convert::{rotation, vector};
use crate::runtime::Runtime;
use crate::ui::Area;

/// Metres from the camera: nearer than any scenery, and past the near plane.
const DISTANCE: f32 = 2.0;
/// The height that a stand has room for.
const TALLEST: f32 = 2.0;

#[derive(Default)]
pub(super) struct Podium {
    /// By person, as shares of the window.
    pub stands: Vec<Area>,
    pub aspect: f32,
    /// Each under a pivot of its own.
    figures: [Option<(Handle<Node>, Athlete)>; 4],
}

impl Podium {
    pub fn update(&mut self, runtime: &mut Runtime, graph: &mut Graph) {
        let Some((camera, lens)) = runtime
            .views
            .all()
            .first()
            .map(|view| (view.camera(), view.lens))
        else {
            return;
        };
        for (person, slot) in self.figures.iter_mut().enumerate() {
            let profile = &runtime.settings.players[person];
            let (appearance, hand) = (Appearance::of(&profile.outfit), profile.hand);
            let stand = self
                .stands
                .get(person)
                .filter(|_| graph.is_valid_handle(camera));
            if let Some((pivot, _)) =
                slot.take_if(|(_, athlete)| stand.is_none() || !athlete.matches(&appearance, hand))
            {
                graph.remove_node(pivot);
            }
            let Some(stand) = stand else { continue };
            if slot.is_none() {
                let pivot = PivotBuilder::new(BaseBuilder::new().with_name("Preview"))
                    .build(graph)
                    .to_base();
                graph.link_nodes(pivot, camera);
                match Athlete::spawn(graph, pivot, &mut runtime.wardrobe, &appearance, hand) {
                    Ok(athlete) => *slot = Some((pivot, athlete)),
                    Err(problems) => {
                        graph.remove_node(pivot);
                        runtime.tell(problems);
                    }
                }
                for part in slot
                    .iter()
                    .flat_map(|(pivot, _)| graph.traverse_handle_iter(*pivot))
                    .collect::<Vec<_>>()
                {
                    graph[part].set_cast_shadows(false);
                }
            }
            let Some((pivot, athlete)) = slot else {
                continue;
            };
            // The camera looks along its +z, with its +x to the left.
            let span = 2.0 * DISTANCE * (lens.field_of_view / 2.0).tan();
            let feet = Vec3::new(
                (0.5 - stand.centre().x) * span * self.aspect,
                (0.5 - stand.end().y) * span,
                DISTANCE,
            );
            let sway = 0.45 * (runtime.clock.real_seconds as f32 * 0.7 + person as f32).sin();
            let transform = graph[*pivot].local_transform_mut();
            transform
                .set_position(vector(feet))
                .set_scale(Vector3::repeat(stand.size.y * span / TALLEST));
            transform.set_rotation(rotation(Quat::from_rotation_y(
                sway + (feet.x / DISTANCE).atan(),
            )));
            athlete.update(
                graph,
                &runtime.wardrobe,
                &Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::NEG_Z, Act::Rest),
                runtime.clock.real_dt,
            );
        }
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.figures
            .iter_mut()
            .filter_map(Option::take)
            .for_each(|(pivot, _)| graph.remove_node(pivot));
    }
}
