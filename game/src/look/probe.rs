//! The probe of `look.ron`: what the shaders are given.

use fyrox::core::algebra::{Vector3, Vector4};
use sweetspot_sim::Files;
use sweetspot_sim::math::Checksum;

use super::TimeOfDay;
use super::court::CourtLook;
use super::item::Role;
use super::light::Light;
use super::style::Style;
use crate::base::trace::{Seen, Trace};

pub fn load(files: &Files) -> Option<Style> {
    Style::load(files).ok()
}

/// At each time of day, and for a surface with paint of its own and one without.
pub fn uniforms(style: &Style, trace: &mut Trace) -> Seen {
    for time in [TimeOfDay::Day, TimeOfDay::Evening, TimeOfDay::Night] {
        let light = Light::new(
            style.lighting(time),
            &Default::default(),
            &Default::default(),
            false,
        );
        trace.see(light.uniforms(Vector3::zeros(), Vector4::zeros(), 0.0))?;
        trace.see(light.glow(Role::NightGlow))?;
    }
    for surface in ["hard", "carpet"] {
        let court = CourtLook::new(surface, false, style.finish(surface));
        let mut grain = Checksum::default();
        grain.add_bytes(court.finish.grain.data_ref().data());
        trace.see((court.uniforms(), grain))?;
    }
    Ok(())
}
