//! The pictures that `--plot` writes.

mod draw;
mod section;

use crate::store::write_file;
use crate::{Calibration, Error};
use plotters::prelude::*;
pub(crate) use section::Section;
use std::path::Path;
use sweetspot_fem::{Ball, Frame, Impact, Squeeze};

const SIZE: (u32, u32) = (1200, 640);
const SECTIONS: usize = 7;

#[derive(Clone, Debug)]
struct Series {
    /// For the legend.
    name: Option<String>,
    /// Drawn as a line, or else as dots.
    joined: bool,
    points: Vec<(f32, f32)>,
}

/// A chart, over a strip of cross-sections if there are any.
#[derive(Clone, Debug)]
pub struct Figure {
    title: String,
    axes: [&'static str; 2],
    series: Vec<Series>,
    /// Each with the point of the chart that it shows.
    sections: Vec<((f32, f32), Section)>,
}

impl Figure {
    /// Named lines on one pair of axes.
    pub fn of_lines(
        title: String,
        axes: [&'static str; 2],
        lines: Vec<(&str, Vec<(f32, f32)>)>,
    ) -> Self {
        let series = lines.into_iter().map(|(name, points)| Series {
            name: Some(name.into()),
            joined: true,
            points,
        });
        Self {
            title,
            axes,
            series: series.collect(),
            sections: Vec::new(),
        }
    }

    pub(crate) fn of_impact(
        title: String,
        impact: &Impact,
        cut: impl Fn(&Frame) -> Section,
    ) -> Self {
        let point = |frame: &Frame| (frame.time * 1e3, frame.force);
        let last = (impact.frames.iter().rposition(|frame| frame.force > 0.0)).unwrap_or(0);
        let shown = spread(&impact.frames[..=last]);
        Self {
            title,
            axes: ["Time, ms", "Force, N"],
            series: line(impact.frames.iter().map(point)),
            sections: shown.map(|frame| (point(frame), cut(frame))).collect(),
        }
    }

    pub(crate) fn of_squeeze(ball: &Ball, squeeze: &Squeeze) -> Self {
        let point = |(travel, frame): &(f32, Frame)| (travel * 1e3, frame.force);
        let section = |reading: &(f32, Frame)| Section {
            caption: format!("{:.1} mm, {:.0} N", reading.0 * 1e3, reading.1.force),
            ..Section::between_plates(ball, &reading.1)
        };
        let [forward, back] = [squeeze.forward, squeeze.back].map(|travel| travel * 100.0);
        Self {
            title: format!(
                "Under the test load it gives {forward:.2} cm, and {back:.2} cm on the way back"
            ),
            axes: ["Travel from the preload, mm", "Load, N"],
            series: line(squeeze.readings.iter().map(point)),
            sections: (spread(&squeeze.readings).map(|at| (point(at), section(at)))).collect(),
        }
    }

    /// Writes a PNG or an SVG, as the file's name says.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let failed = |cause: &dyn std::fmt::Display| Error::Plot {
            path: path.to_owned(),
            cause: cause.to_string(),
        };
        plotters::style::register_font(draw::FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| failed(&"the font is damaged"))?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let mut bytes = Vec::new();
        if extension == "svg" {
            let mut text = String::new();
            draw::figure(self, SVGBackend::with_string(&mut text, SIZE), 1)
                .map_err(|e| failed(&e))?;
            bytes = text.into_bytes();
        } else if extension == "png" {
            // The bitmap backend does not smooth its edges, so it draws large and is scaled down.
            let mut large = image::RgbImage::new(SIZE.0 * 2, SIZE.1 * 2);
            let size = large.dimensions();
            draw::figure(self, BitMapBackend::with_buffer(&mut large, size), 2)
                .map_err(|e| failed(&e))?;
            image::imageops::thumbnail(&large, SIZE.0, SIZE.1)
                .write_to(
                    &mut std::io::Cursor::new(&mut bytes),
                    image::ImageFormat::Png,
                )
                .map_err(|e| failed(&e))?;
        } else {
            return Err(failed(&"a plot's name must end in .png or .svg"));
        }
        write_file(path, &bytes)
    }
}

impl Calibration {
    /// Each law's error on the impacts that it was checked on.
    pub fn figure(&self) -> Figure {
        let series = self.laws.iter().map(|law| Series {
            name: Some(law.law.clone()),
            joined: false,
            points: (law
                .speeds
                .iter()
                .map(|&(model, law)| (model, 100.0 * (law / model - 1.0))))
            .collect(),
        });
        let worst = self.worst_error * 100.0;
        Figure {
            title: format!(
                "On impacts outside the fit, the laws are within {worst:.1}% of the model"
            ),
            axes: ["Outgoing speed by the model, m/s", "Error of the law, %"],
            series: series.collect(),
            sections: Vec::new(),
        }
    }
}

fn line(points: impl Iterator<Item = (f32, f32)>) -> Vec<Series> {
    vec![Series {
        name: None,
        joined: true,
        points: points.collect(),
    }]
}

fn spread<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let last = items.len().saturating_sub(1);
    (0..SECTIONS).filter_map(move |index| items.get(index * last / (SECTIONS - 1)))
}
