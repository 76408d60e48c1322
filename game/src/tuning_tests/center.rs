//! Probes of the sport center's gates and crowd.

use glam::{Vec2, Vec3, vec2};
use sweetspot_sim::center::{Center, Command, Crowd, Layout, NavMesh, Place, Site};
use sweetspot_sim::{Event, Tuning};

use crate::base::trace::{Seen, Trace};

const STEP: f32 = 0.1;

/// Two people come to a court that CPUs have, and play on it. A third walks past the gate.
pub fn gates(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let table = &tuning.center.gates;
    let courts = vec![Site {
        gates: vec![Vec3::ZERO],
        ..Site::default()
    }];
    let mut center = Center::new(Layout { courts }, true);
    for person in 0..3 {
        center.add_person(person, "Person");
        center.place(person, Vec3::ZERO);
    }
    for step in 0..600 {
        match step {
            10 | 11 => center.command(step - 10, Command::Join, table),
            100..300 => {
                center.place(2, Vec3::X * (step as f32 * STEP - 20.0));
                center.command(2, Command::Join, table);
            }
            300 => center.hear(0, &Event::MatchOver { winner: 0 }, table),
            _ => {}
        }
        trace.see((center.step(STEP, table), center.status()))?;
    }
    Ok(())
}

/// People on open ground, with a bench at a match.
pub fn crowd(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let table = &tuning.center.crowd;
    let mesh = NavMesh::new([Vec2::splat(-15.0), Vec2::splat(15.0)], &[], Vec2::ZERO).unwrap();
    let bench = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|x| Place {
        court: 0,
        position: vec2(x, 0.0),
        facing: Vec2::Y,
        standing: false,
    });
    let mut crowd = Crowd::new(mesh, &bench, &[], 10, 1).unwrap();
    for step in 0..1500 {
        if step % 80 == 0 {
            crowd.react_to_point(0, table);
        }
        crowd.advance(STEP, &[true], &[], table);
        for visitor in crowd.visitors() {
            trace.see((visitor.position, visitor.mood))?;
        }
    }
    Ok(())
}
