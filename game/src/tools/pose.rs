//! `pose`: one athlete close up, playing one stroke over and over, held still, or as a strip;
//! or the whole roster side by side.

use std::path::PathBuf;

use fyrox::core::algebra::Matrix4;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::node::Node;
use glam::{Quat, Vec3};
use image::RgbImage;
use sweetspot_body::lab::Rehearsal;
use sweetspot_sim::table::Problem;
use sweetspot_sim::{Backhand, Hand, Seat, Stroke, TICK, Wing};

use crate::athlete::{Act, Appearance, Athlete, Body, Outfit};
use crate::base::{Failure, Lens, save_png};
use crate::court::{Camera, Programme};
use crate::input::Nav;
use crate::modes::{Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, theme};

/// The phases that a sheet shows. The backswing ends at 0.25 and the ball is met at 0.5.
const SHEET: [f32; 8] = [0.0, 0.1, 0.25, 0.39, 0.5, 0.6, 0.72, 0.92];
/// Seconds of standing ready after a stroke, before it is played again.
const BREATHER: f32 = 0.8;
/// Seconds for which a player of the roster waits before a toss.
const RITUAL: f32 = 1.4;
const STRINGING_PATIENCE: f64 = 5.0;
/// Frames in each row of a sheet.
const ABREAST: usize = 8;
const TRAIL_TICKS: usize = 16;
const CAMERA_DISTANCE: f32 = 6.0;

/// What `pose` was asked for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PoseOptions {
    pub stroke: Stroke,
    pub wing: Wing,
    pub hand: Hand,
    /// One of the wardrobe's names. A launch's own model comes before it.
    pub body: Option<String>,
    /// Holds the stroke still: 0 is its start, 0.5 the contact and 1 its end.
    pub phase: Option<f32>,
    pub sheet: Option<PathBuf>,
    /// One of the roster, in place of the body, the hand and the backhand.
    pub player: Option<String>,
    pub backhand: Backhand,
    /// The sheet has each of the roster at `phase`, or standing if the stroke is `Ready`.
    pub everyone: bool,
}

pub struct PoseStudio {
    options: PoseOptions,
    take: Option<Take>,
    /// The frames of the sheet so far.
    frames: Vec<RgbImage>,
    /// How many it will have.
    wanted: usize,
    /// How far the viewer has walked round the athlete, in radians.
    orbit: f32,
    time: f32,
    /// Strings come from another thread, a moment after the racket.
    strung: bool,
    /// The real time at which the athlete came on.
    cast_at: f64,
    lens: Lens,
}

/// The athlete on the court, and how far through the stroke they are.
struct Take {
    athlete: Athlete,
    ball: Handle<Node>,
    rehearsal: Rehearsal,
    place: Vec3,
    /// The strings in each tick so far.
    trail: Vec<Vec3>,
    hand: Hand,
    /// In a sheet of everyone: their place in it, and their name and height.
    caption: Option<(usize, String)>,
    /// Seconds that a server waits, for their ritual.
    wait: f32,
}

impl PoseStudio {
    /// The size of each frame of a sheet, unless `--size` gives another.
    pub const FRAME_SIZE: (u32, u32) = (400, 420);
    /// The same for a sheet of everyone.
    pub const PLAYER_SIZE: (u32, u32) = (240, 420);

    pub fn new(options: PoseOptions) -> Self {
        Self {
            options,
            take: None,
            frames: Vec::new(),
            wanted: SHEET.len(),
            orbit: 0.0,
            time: 0.0,
            strung: false,
            cast_at: 0.0,
            lens: Lens::default(),
        }
    }

    fn body(&self, runtime: &Runtime) -> Result<Body, Failure> {
        let names = runtime.wardrobe.names();
        match (&runtime.launch.model, &self.options.body) {
            (Some(model), _) => Ok(Body::File(model.clone())),
            (None, None) => Ok(Body::Numbered(0)),
            (None, Some(name)) => {
                let number = names.iter().position(|other| other == name);
                Ok(Body::Numbered(number.ok_or(format!(
                    "there is no body \"{name}\"; choose from {}",
                    names.join(", ")
                ))?))
            }
        }
    }

    /// Puts the athlete for the next frame on court.
    fn cast(&mut self, runtime: &mut Runtime, graph: &mut Graph) -> Result<(), Failure> {
        self.clear(graph);
        let (options, number) = (&self.options, self.frames.len());
        let name = match options.everyone {
            true => runtime.tuning.roster.players.names().nth(number),
            false => options.player.as_deref(),
        };
        let pro = name.map(|name| Seat::person("").as_pro(name, &runtime.tuning));
        let pro = pro.transpose().map_err(|error| error.0)?;
        let (appearance, hand) = match &pro {
            Some(pro) => (Appearance::of_seat(pro), pro.hand),
            None => {
                let mut appearance = Appearance::new(self.body(runtime)?, Outfit::default());
                appearance.backhand = options.backhand;
                (appearance, options.hand)
            }
        };
        let court = runtime.courts[runtime.main_court()?].node;
        let mut athlete = Athlete::spawn(graph, court, &mut runtime.wardrobe, &appearance, hand)?;
        let has_ritual = options.stroke == Stroke::Toss && !appearance.ritual.is_empty();
        let caption = |pro: Seat| (number, format!("{}, {:.2} m", pro.name, pro.talent.height));
        self.take = Some(Take {
            rehearsal: athlete.rehearse(
                &runtime.wardrobe,
                options.stroke,
                options.wing,
                &runtime.tuning,
            ),
            athlete,
            ball: add_ball(graph, court, runtime.tuning.ball.diameter / 2.0),
            place: Vec3::new(0.7, 0.0, -self.staging().0),
            trail: Vec::new(),
            hand,
            caption: pro.filter(|_| options.everyone).map(caption),
            wait: if has_ritual { RITUAL } else { 0.0 },
        });
        self.cast_at = runtime.clock.real_seconds;
        Ok(())
    }

    fn clear(&mut self, graph: &mut Graph) {
        if let Some(take) = self.take.take() {
            take.athlete.remove(graph);
            graph.remove_node(take.ball);
        }
    }

    /// How far from the net the stroke is played, and the camera's angle round to the racket's side.
    fn staging(&self) -> (f32, f32) {
        let (from_net, degrees): (f32, f32) = match self.options.stroke {
            Stroke::Volley => (1.9, 28.0),
            Stroke::Smash => (5.5, 48.0),
            Stroke::Stretch => (11.0, 12.0),
            stroke if stroke.is_serve() || stroke == Stroke::Toss => (12.2, 58.0),
            _ => (11.4, 36.0),
        };
        (from_net, degrees.to_radians())
    }

    fn aim(&self, take: &Take) -> Lens {
        if take.stands_easy() {
            let target = take.place + Vec3::Y * 1.04;
            return Lens {
                eye: target + Quat::from_rotation_y(0.3) * Vec3::new(0.0, 0.5, CAMERA_DISTANCE),
                target,
                field_of_view: 2.0 * (1.24 / CAMERA_DISTANCE).atan(),
            };
        }
        let contact = take.rehearsal.contact;
        let overhead = contact.y > 2.0;
        let side = if overhead {
            -take.hand.sign()
        } else {
            contact.x.signum()
        };
        let span = if overhead { contact.y + 0.85 } else { 2.7 };
        let target = take.place
            + Vec3::new(
                if overhead { 0.0 } else { contact.x * 0.2 },
                span * 0.41,
                0.08,
            );
        let round = Quat::from_rotation_y(self.staging().1 * side + self.orbit);
        // From higher up, the camera sees over the net, and has the court behind a raised racket.
        let rise = if overhead || self.options.stroke == Stroke::Volley {
            1.8
        } else {
            0.8
        };
        Lens {
            eye: target + round * Vec3::new(0.0, rise, CAMERA_DISTANCE),
            target,
            field_of_view: 2.0 * (span / 2.0 / CAMERA_DISTANCE).atan(),
        }
    }

    fn save_sheet(&self) -> Result<(), Problem> {
        let (Some(path), Some(first)) = (&self.options.sheet, self.frames.first()) else {
            return Ok(());
        };
        let ((width, height), count) = (first.dimensions(), self.frames.len() as u32);
        let columns = count.min(ABREAST as u32);
        let mut sheet = RgbImage::new(width * columns, height * count.div_ceil(columns));
        for (index, frame) in (0..).zip(&self.frames) {
            let (x, y) = (index % columns * width, index / columns * height);
            image::imageops::replace(&mut sheet, frame, x.into(), y.into());
        }
        let saved = save_png(&sheet, path);
        saved.map_err(|error| Problem::with_file(path, format!("the sheet was not saved: {error}")))
    }
}

impl Take {
    fn stands_easy(&self) -> bool {
        self.caption.is_some() && self.rehearsal.stroke == Stroke::Ready
    }

    fn time_of(&self, phase: f32) -> f32 {
        // It is mostly the ritual that is shown.
        if self.wait > 0.0 {
            return phase * (self.wait + self.rehearsal.backswing);
        }
        let stroke = &self.rehearsal;
        let marks = [
            Rehearsal::WAIT - TICK,
            stroke.hit() - stroke.forward,
            stroke.hit(),
            stroke.hit() + stroke.follow / 2.0,
            stroke.end(),
        ];
        let quarter = ((phase * 4.0) as usize).min(3);
        marks[quarter] + (marks[quarter + 1] - marks[quarter]) * (phase * 4.0 - quarter as f32)
    }

    /// Plays on to a time in whole ticks, or again from the start if that time has passed.
    fn play_to(&mut self, time: f32, runtime: &Runtime, graph: &mut Graph) {
        let ticks = (time / TICK).round() as usize + 1;
        if ticks < self.trail.len() || self.trail.is_empty() {
            self.trail.clear();
            self.athlete.restart();
            self.rehearsal = self.athlete.rehearse(
                &runtime.wardrobe,
                self.rehearsal.stroke,
                self.rehearsal.wing,
                &runtime.tuning,
            );
        }
        for tick in self.trail.len()..ticks {
            let mut cue = self
                .rehearsal
                .cue(tick as f32 * TICK - self.wait)
                .moved(self.place);
            if self.stands_easy() {
                (cue.act, cue.shots_faced) = (Act::Rest, 0);
            }
            self.athlete.update(graph, &runtime.wardrobe, &cue, TICK);
            self.trail
                .push(self.athlete.racket_placement().translation.into());
        }
        let time = (ticks - 1) as f32 * TICK - self.wait;
        let ball = if self.rehearsal.holds_ball(time) {
            self.athlete.free_hand()
        } else {
            self.place + self.rehearsal.ball(time)
        };
        if let Ok(node) = graph.try_get_node_mut(self.ball) {
            node.set_position(crate::base::convert::vector(ball));
            node.set_visibility(self.rehearsal.stroke != Stroke::Ready);
        }
    }
}

fn add_ball(graph: &mut Graph, court: Handle<Node>, radius: f32) -> Handle<Node> {
    let mut felt = Material::standard();
    felt.set_property("diffuseColor", theme::ACCENT);
    let sphere = SurfaceData::make_sphere(16, 12, radius, &Matrix4::identity());
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(sphere))
        .with_material(MaterialResource::new_embedded(felt));
    let ball =
        MeshBuilder::new(BaseBuilder::new().with_name("Ball")).with_surfaces(vec![surface.build()]);
    let ball = graph.add_node(ball.build_node());
    graph.link_nodes(ball, court);
    ball
}

impl Mode for PoseStudio {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        if self.options.everyone {
            self.wanted = runtime.tuning.roster.players.names().count();
        }
        self.cast(runtime, &mut context.scene.graph)?;
        runtime.input.expect_people(1);
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if runtime.input.navigated(Nav::Back) || self.frames.len() == self.wanted {
            return Ok(Next::Quit);
        }
        let caption = self.take.as_ref().and_then(|take| take.caption.as_ref());
        if caption.is_some_and(|(number, _)| *number != self.frames.len()) {
            self.cast(runtime, &mut context.scene.graph)?;
        }
        let Some(take) = &mut self.take else {
            return Ok(Next::Quit);
        };
        self.orbit += 2.0 * runtime.input.stick(0).x * runtime.clock.real_dt;
        let held = if self.options.everyone {
            Some(self.options.phase.unwrap_or(0.5))
        } else if self.options.sheet.is_some() {
            Some(SHEET[self.frames.len()])
        } else {
            self.options.phase
        };
        self.time = match held {
            Some(phase) => take.time_of(phase),
            None => (self.time + runtime.clock.dt) % (take.wait + take.rehearsal.end() + BREATHER),
        };
        let strings = context
            .scene
            .graph
            .find_by_name(take.athlete.racket(), "Strings");
        self.strung =
            strings.is_some() || runtime.clock.real_seconds > self.cast_at + STRINGING_PATIENCE;
        if !take.athlete.is_current(&runtime.wardrobe) {
            take.trail.clear();
        }
        take.play_to(self.time, runtime, &mut context.scene.graph);
        self.lens = self.take.as_ref().map_or(self.lens, |take| self.aim(take));
        let court = runtime.main_court()?;
        runtime.watch(
            court,
            Camera::Placed(self.lens.moved(runtime.courts[court].placement)),
            Programme::default(),
        );
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Runtime) {
        let Some(take) = &self.take else { return };
        let size = canvas.area().size;
        let recent = &take.trail[take.trail.len().saturating_sub(TRAIL_TICKS)..];
        let trail = recent.iter().enumerate().filter_map(|(index, strings)| {
            let fresh = index as f32 / TRAIL_TICKS as f32;
            Some((
                self.lens.project(*strings, size)?,
                size.y * 0.012 * fresh,
                theme::faded(theme::WHITE, 0.75 * fresh),
            ))
        });
        if recent
            .first()
            .zip(recent.last())
            .is_some_and(|(from, to)| from.distance(*to) > 0.2)
        {
            canvas.ribbon(&trail.collect::<Vec<_>>());
        }
        let since = (take.trail.len() - 1) as f32 * TICK - take.rehearsal.hit();
        let label = if let Some((_, caption)) = &take.caption {
            caption.clone()
        } else if since.abs() < TICK / 2.0 {
            "Contact".to_owned()
        } else {
            format!("{since:+.2} s")
        };
        if take.rehearsal.stroke.hits_the_ball() || take.caption.is_some() {
            let strip = Area::new(0.0, size.y * 0.945, size.x, size.y * 0.055);
            canvas.rectangle(strip, theme::PANEL);
            canvas.text(
                strip,
                &label,
                Type::bold(size.y * 0.034, theme::WHITE).centred(),
            );
        }
        if self.options.sheet.is_some() {
            canvas.rectangle(Area::new(0.0, 0.0, size.x * 0.006, size.y), theme::INK);
        }
    }

    fn wants_picture(&self) -> bool {
        self.options.sheet.is_some() && self.strung && self.frames.len() < self.wanted
    }

    fn take_picture(&mut self, picture: RgbImage) -> Result<(), Failure> {
        self.frames.push(picture);
        if self.frames.len() == self.wanted {
            self.save_sheet()?;
        }
        Ok(())
    }

    fn stop(&mut self, context: &mut Context) {
        self.clear(&mut context.scene.graph);
    }
}
