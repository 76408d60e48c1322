//! A scene's debug lines, which the engine has drawn under the game's picture.

use fyrox::graphics::buffer::BufferUsage;
use fyrox::graphics::geometry_buffer::{
    AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBufferDescriptor,
    VertexBufferData, VertexBufferDescriptor,
};
use fyrox::graphics::{DrawParameters, ElementRange};

use super::gpu::{Canvas, Drawn};
use super::shader::Shader;

pub fn draw(canvas: &mut Canvas) -> Drawn {
    let lines = &canvas.engine.scene.drawing_context.lines;
    if lines.is_empty() {
        return Ok(());
    }
    let ends = lines.iter().flat_map(|line| {
        [line.begin, line.end].map(|end| [end, line.color.as_frgb()].map(<[f32; 3]>::from))
    });
    let (ends, pairs): (Vec<_>, Vec<_>) = (
        ends.collect(),
        (0..lines.len() as u32)
            .map(|line| [2 * line, 2 * line + 1])
            .collect(),
    );
    // The colour goes where a normal would.
    let attributes = [0, 2].map(|location| AttributeDefinition {
        location,
        kind: AttributeKind::Float,
        component_count: 3,
        normalized: false,
        divisor: 0,
    });
    let geometry = canvas
        .engine
        .server
        .create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Lines",
            elements: ElementsDescriptor::Lines(&pairs),
            buffers: &[VertexBufferDescriptor {
                usage: BufferUsage::StreamDraw,
                attributes: &attributes,
                data: VertexBufferData::new(Some(&ends)),
            }],
            usage: BufferUsage::StreamDraw,
        })?;
    let how = DrawParameters {
        cull_face: None,
        depth_write: false,
        ..Default::default()
    };
    canvas.draw(Shader::Lines.into(), &geometry, ElementRange::Full, 1, &how)
}
