//! What a scene says of its sky, its sun and the light that is everywhere.

use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use fyrox::scene::graph::Graph;
use fyrox::scene::light::directional::DirectionalLight;
use fyrox::scene::skybox::{SkyBox, SkyBoxKind};
use fyrox::scene::{EnvironmentLightingSource, Scene};

use crate::base::Venue;

/// The engine's default ambient colour, which leaves the light as it is.
const USUAL_AMBIENT: f32 = 100.0 / 255.0;
/// The shipped scenes' sun, and anything whiter, leaves the time of day's colour as it is.
const USUAL_SUN: Color = Color::opaque(255, 244, 224);

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    /// A factor on the light from all around.
    pub ambient: Vector3<f32>,
    pub skybox: Option<Skybox>,
    /// Whether that light takes its colour from the skybox.
    pub is_lit_by_sky: bool,
    pub indoors: bool,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self {
            ambient: Vector3::repeat(1.0),
            skybox: None,
            is_lit_by_sky: true,
            indoors: false,
        }
    }
}

impl Surroundings {
    pub fn of(scene: &Scene) -> Self {
        let options = &scene.rendering_options;
        let ambient = options
            .ambient_lighting_color
            .as_frgb()
            .map(|channel| (channel / USUAL_AMBIENT).powi(2));
        Self {
            ambient: ambient * bounded(options.environment_lighting_brightness),
            skybox: scene.skybox_ref().and_then(Skybox::of),
            is_lit_by_sky: matches!(
                options.environment_lighting_source,
                EnvironmentLightingSource::SkyBox
            ),
            indoors: *Venue::of(&scene.graph).indoors,
        }
    }

    /// The light from all around in a scene with its own, before the factor `ambient`.
    pub fn own_ambient(&self) -> Vector3<f32> {
        let sky = self
            .skybox
            .as_ref()
            .filter(|_| self.is_lit_by_sky && !self.indoors);
        sky.map_or(Vector3::repeat(0.36), |sky| {
            ((sky.zenith + sky.horizon) / 2.0).map(|channel| channel * channel)
        })
    }

    /// Whether the time of day has no say in the light.
    pub fn have_own_light(&self) -> bool {
        self.indoors || self.skybox.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skybox {
    pub cube: TextureResource,
    /// Its mean colours, in sRGB.
    pub zenith: Vector3<f32>,
    pub horizon: Vector3<f32>,
}

impl Skybox {
    /// `None` for the engine's own, which every new scene has.
    fn of(skybox: &SkyBox) -> Option<Self> {
        let usual =
            SkyBoxKind::built_in_skybox_textures().map(|face| face.resource().resource_uuid());
        skybox
            .textures()
            .iter()
            .flatten()
            .find(|face| !usual.contains(&face.resource_uuid()))?;
        let cube = skybox.cubemap()?;
        let (zenith, horizon) =
            mean_colours(&cube).unwrap_or((Vector3::repeat(0.6), Vector3::repeat(0.6)));
        Some(Self {
            cube,
            zenith,
            horizon,
        })
    }
}

/// Of the top face, and of the rows just above the middle of the sides. `None` if it is compressed.
fn mean_colours(cube: &TextureResource) -> Option<(Vector3<f32>, Vector3<f32>)> {
    const TOP: usize = 2;
    const SIDES: [usize; 4] = [0, 1, 4, 5];
    const STEPS: usize = 16;
    let cube = cube.data_ref();
    let stride = match cube.pixel_kind() {
        TexturePixelKind::RGB8 => 3,
        TexturePixelKind::RGBA8 => 4,
        _ => return None,
    };
    let side = (cube.data().len() / 6 / stride).isqrt();
    let mean = |faces: &[usize], rows: std::ops::Range<usize>| {
        let mut sum = Vector3::zeros();
        for (face, row) in faces
            .iter()
            .flat_map(|face| rows.clone().map(move |row| (face, row)))
        {
            for column in 0..STEPS {
                let texel = (face * side + row * side / STEPS) * side + column * side / STEPS;
                sum += Vector3::from_column_slice(
                    cube.data().get(texel * stride..texel * stride + 3)?,
                )
                .cast::<f32>();
            }
        }
        Some(sum / (255 * faces.len() * rows.len() * STEPS) as f32)
    };
    mean(&[TOP], 0..STEPS).zip(mean(&SIDES, STEPS / 4..STEPS / 2))
}

/// A scene's first directional light.
#[derive(Clone, Debug, PartialEq)]
pub struct Sun {
    pub towards: Vector3<f32>,
    /// Its colour times its intensity; zero while it is off.
    pub light: Vector3<f32>,
    /// The same as a factor on the time of day's sun.
    pub tint: Vector3<f32>,
    pub casts_shadows: bool,
}

impl Default for Sun {
    fn default() -> Self {
        Self {
            towards: Vector3::new(0.55, 0.8, 0.25),
            light: Vector3::repeat(1.0),
            tint: Vector3::repeat(1.0),
            casts_shadows: true,
        }
    }
}

impl Sun {
    pub fn dark() -> Self {
        Self {
            light: Vector3::zeros(),
            tint: Vector3::zeros(),
            ..Self::default()
        }
    }

    pub fn of(graph: &Graph) -> Option<Self> {
        let sun = graph
            .linear_iter()
            .find_map(|node| node.cast::<DirectionalLight>())?;
        let (colour, is_on) = (
            sun.base_light_ref().color().as_frgb(),
            sun.global_visibility() && sun.is_globally_enabled(),
        );
        let strength = bounded(sun.base_light_ref().intensity()) * f32::from(is_on);
        Some(Self {
            towards: sun.up_vector(),
            light: colour.component_mul(&colour) * strength,
            tint: colour
                .component_div(&USUAL_SUN.as_frgb())
                .map(|share| share.min(1.0).powi(2))
                * strength,
            casts_shadows: sun.cast_shadows(),
        })
    }
}

/// A designer's factor on a light. One that is not a number would blacken the whole picture.
fn bounded(factor: f32) -> f32 {
    if factor.is_nan() {
        1.0
    } else {
        factor.clamp(0.0, 100.0)
    }
}
