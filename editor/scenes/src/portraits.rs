//! The picture of each venue that the menus show, and the sheet of them in the docs.

use std::path::Path;
use std::process::Command;

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, replace, resize};
use sweetspot_sim::Files;

use crate::workshop::Outcome;
use crate::{arena, club, hall, lawn, orchard, stadium};

const SIZE: (u32, u32) = (640, 360);
const SHEET: &str = "docs/images/venues.jpg";

/// Each scene, and how `photo` takes it. All but the last are on the sheet.
const PORTRAITS: [(&str, &str); 6] = [
    (
        stadium::PATH,
        "--from 4,12,25 --at 0,7,-6 --fov 68 --time night",
    ),
    (
        arena::PATH,
        "--from 4,12,24 --at 0,5,-6 --fov 60 --surface clay",
    ),
    (club::PATH, "--from 5,10,29 --at 0,2,-3 --fov 42"),
    (
        lawn::PATH,
        "--from -12,8,20 --at 1,2,-4 --fov 50 --surface grass",
    ),
    (hall::PATH, "--from 4,5,20 --at 0,4,-6 --fov 62"),
    (
        orchard::PATH,
        "--from 7,11,26 --at 0,1,-3 --fov 44 --surface grass",
    ),
];

pub fn take_all(files: &Files) -> Outcome {
    // Two large pictures above three small ones.
    let cells = [
        (0, 0, 768),
        (768, 0, 768),
        (0, 432, 512),
        (512, 432, 512),
        (1024, 432, 512),
    ];
    let mut sheet = RgbImage::new(1536, 720);
    for (index, (scene, flags)) in PORTRAITS.into_iter().enumerate() {
        let picture = take(scene, flags)?;
        let small = resize(&picture, SIZE.0, SIZE.1, FilterType::Lanczos3);
        save(&small, &files.root().join(scene).with_extension("jpg"))?;
        if let Some(&(x, y, width)) = cells.get(index) {
            let cell = resize(&picture, width, width * 9 / 16, FilterType::Lanczos3);
            replace(&mut sheet, &cell, x, y);
        }
    }
    save(&sheet, &files.root().join(SHEET))
}

/// Runs `photo` as a program of its own, because a program can open only one event loop.
fn take(scene: &str, flags: &str) -> Outcome<RgbImage> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("portrait.png");
    let mut photo = Command::new(std::env::current_exe()?);
    photo
        .arg("photo")
        .arg(&file)
        .args(["--scene", scene, "--quality", "medium", "--height", "540"])
        .arg("--people")
        .args(flags.split(' '));
    if !photo.status()?.success() {
        return Err(format!("{scene} could not be photographed").into());
    }
    Ok(image::open(file)?.into_rgb8())
}

fn save(picture: &RgbImage, file: &Path) -> Outcome {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 86).encode_image(picture)?;
    std::fs::write(file, bytes).map_err(|error| format!("{}: {error}", file.display()))?;
    println!("wrote {}", file.display());
    Ok(())
}
