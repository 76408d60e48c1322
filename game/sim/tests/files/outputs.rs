use std::path::Path;

use sweetspot_sim::outputs::{Guard, Kind, Refusal};

use crate::Folder;

const LOG: &[u8] = b"{\"court\":0,\"event\":\"toss\",\"t\":1.5}\n{\"cut";
const MATCH: &[u8] = b"sweetspot match 1\n\x1f\x8b";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

fn check(inputs: &[&Path], output: &Path, kind: Kind) -> Result<(), Refusal> {
    let mut guard = Guard::default();
    for input in inputs {
        guard.reads(input);
    }
    guard.writes("--flag", output, kind).check()
}

#[track_caller]
fn assert_clash(checked: Result<(), Refusal>, words: &str) {
    let holds = matches!(&checked, Err(Refusal::Clash(said)) if said.contains(words));
    assert!(holds, "{checked:?}");
}

#[test]
#[cfg(unix)]
fn an_input_is_not_replaced_by_any_spelling_or_link() {
    let folder = Folder::new();
    let input = folder.write("saved/final.match", MATCH);
    std::fs::hard_link(&input, folder.path("hard.match")).unwrap();
    folder.link("soft.match", "saved/final.match");
    folder.link("shelf", "saved");
    for name in [
        "saved/final.match",
        "./saved/../saved//final.match",
        "new/../soft.match",
        "hard.match",
        "soft.match",
        "shelf/final.match",
    ] {
        let output = folder.path(name);
        assert_clash(check(&[&input], &output, Kind::Match), "this command reads");
        assert_eq!(check(&[], &output, Kind::Match), Ok(()));
    }
    let copy = folder.write("copy.match", MATCH);
    assert_eq!(check(&[&input], &copy, Kind::Match), Ok(()));
}

#[test]
fn the_pictures_of_a_mod_or_a_model_are_inputs_but_an_old_screenshot_beside_them_is_not() {
    let folder = Folder::new();
    let images = r#"{"images": [{"bufferView": 0}, {"uri": "my%20skin.png"}]}"#;
    folder.write("mod/roof/sky.png.meta", "()");
    folder.write("mod/props/fan.gltf", images);
    let glb = [b"glTF", &[0; 16][..], images.as_bytes(), b"\0BIN"].concat();
    let inputs = [folder.path("mod"), folder.write("hero.glb", glb)];
    let replacing = |name| {
        let picture = folder.write(name, PNG);
        check(&[&inputs[0], &inputs[1]], &picture, Kind::Picture)
    };
    for name in [
        "mod/textures/clay.png",
        "mod/roof/sky.png",
        "mod/props/my skin.png",
        "my skin.png",
    ] {
        assert_clash(replacing(name), "this command reads");
    }
    for name in ["mod/shot.png", "mod/plots/arc.png", "hero.png"] {
        assert_eq!(replacing(name), Ok(()));
    }
}

#[test]
fn a_file_is_replaced_only_by_one_of_its_kind() {
    use Kind::*;
    let all = [Log, Match, Picture, Plot, Page, Mesh];
    let files: [(&str, &[u8], &[Kind]); 12] = [
        ("ball.ron", b"(mass: 0.06)", &[]),
        ("package.json", b"{\"name\":\"x\"}", &[]),
        ("empty", b"", &all),
        ("events", LOG, &[Log]),
        ("notes.LOG", b"anything", &[Log]),
        ("final", MATCH, &[Match]),
        ("final.log", MATCH, &[Match]),
        ("damaged.match", b"\0\0", &[Match]),
        ("shot", PNG, &[Picture, Plot]),
        ("arc.svg", b"<svg width", &[Plot]),
        ("report.html", b"<!DOCTYPE html>", &[Page]),
        ("mesh.json", b"{\"cor\":0.5,\"inflated\":[[0.0,", &[Mesh]),
    ];
    let folder = Folder::new();
    for (name, contents, kinds) in files {
        let path = folder.write(name, contents);
        for kind in all {
            match check(&[], &path, kind) {
                checked if kinds.contains(&kind) => assert_eq!(checked, Ok(()), "{name}"),
                checked => {
                    assert_clash(checked, &format!("{name} would replace a file that is not"))
                }
            }
        }
        assert_eq!(std::fs::read(&path).unwrap(), contents);
    }
    assert_eq!(folder.names().len(), files.len());
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lend_its_name_to_the_file_behind_it() {
    let folder = Folder::new();
    folder.write("ball.ron", "(mass: 0.06)");
    let link = folder.link("events.log", "ball.ron");
    assert_clash(check(&[], &link, Kind::Log), "not a log");
}

#[test]
#[cfg(unix)]
fn two_outputs_may_share_a_device_but_not_a_file() {
    let both = |log: &Path, record: &Path| {
        let mut guard = Guard::default();
        guard.writes("--log", log, Kind::Log);
        guard.writes("--record", record, Kind::Match).check()
    };
    let folder = Folder::new();
    let link = folder.link("link", "new");
    assert_clash(both(&folder.path("new"), &link), "what --log writes");
    assert_eq!(both("/dev/null".as_ref(), "/dev/null".as_ref()), Ok(()));
}

#[test]
fn a_film_replaces_only_the_frames_of_another() {
    let folder = Folder::new();
    folder.write("film/notes.txt", "kept");
    let frame = folder.write("film/00002.png", PNG);
    let film = folder.path("film");
    assert_eq!(check(&[], &film, Kind::Film), Ok(()));
    assert_clash(check(&[&frame], &film, Kind::Film), "this command reads");
    folder.write("film/00003.png", MATCH);
    assert_clash(check(&[], &film, Kind::Film), "00003.png");
}

#[test]
fn what_cannot_be_written_is_refused_before_anything_is() {
    let folder = Folder::new();
    folder.write("file", "kept");
    for (name, kind) in [
        ("file/shot.png", Kind::Picture),
        ("file", Kind::Film),
        ("", Kind::Match),
        ("nowhere/events.log", Kind::Log),
    ] {
        let checked = check(&[], &folder.path(name), kind);
        assert!(matches!(checked, Err(Refusal::Unwritable(_))), "{name}");
    }
    assert_eq!(check(&[], &folder.path("new/a.match"), Kind::Match), Ok(()));
    assert_eq!(folder.names(), ["file"]);
}
