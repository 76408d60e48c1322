use super::*;

/// A game with two scenes and a model, and the mod `mine` over it.
fn start() -> (TempDir, Mirror) {
    let top = TempDir::new().unwrap();
    for file in [
        "game/scenes/match.rgs",
        "game/scenes/court.rgs",
        "game/data/models/net.glb",
        "mine/logo.png",
    ] {
        write_atomically(&top.path().join(file), file.as_bytes()).unwrap();
    }
    let files = Files::at(top.path().join("game")).with_mod(&top.path().join("mine"));
    let mut mirror = Mirror::new(files.unwrap(), top.path()).unwrap();
    assert!(mirror.sync().saved.is_empty());
    (top, mirror)
}

fn read(folder: &Path, file: &str) -> Option<String> {
    fs::read_to_string(folder.join(file)).ok()
}

#[test]
fn what_is_saved_lands_in_the_mod_and_the_games_own_files_stay() {
    let (top, mut mirror) = start();
    let (top, shown) = (top.path(), mirror.directory().join("mine"));
    assert_eq!(
        read(&shown, "models/net.glb").unwrap(),
        "game/data/models/net.glb"
    );
    fs::write(shown.join("scenes/match.rgs"), "changed").unwrap();
    fs::write(shown.join("scenes/new.rgs"), "new").unwrap();
    assert_eq!(mirror.sync().saved.len(), 2);
    assert_eq!(read(top, "mine/scenes/match.rgs").unwrap(), "changed");
    assert_eq!(read(top, "mine/scenes/new.rgs").unwrap(), "new");
    assert_eq!(
        read(top, "game/scenes/match.rgs").unwrap(),
        "game/scenes/match.rgs"
    );
    let real = |scene| mirror.real(&mirror.path(scene));
    assert_eq!(real("scenes/match.rgs"), top.join("mine/scenes/match.rgs"));
    assert_eq!(real("scenes/court.rgs"), top.join("game/scenes/court.rgs"));
    let quiet = mirror.sync();
    assert!(quiet.saved.is_empty() && !quiet.has_news);
}

#[test]
fn a_prefab_saved_beside_the_mod_and_a_change_from_outside_are_both_kept() {
    let (top, mut mirror) = start();
    let (top, shown) = (top.path(), mirror.directory().join("mine"));
    fs::write(mirror.directory().join("court.rgs"), "prefab").unwrap();
    assert_eq!(mirror.sync().problems.0.len(), 1);
    assert_eq!(read(top, "mine/scenes/court 2.rgs").unwrap(), "prefab");
    for (pulled, kept) in [("pulled", "court 2.rgs"), ("pulled again", "court 2 2.rgs")] {
        fs::write(top.join("mine/scenes/court 2.rgs"), pulled).unwrap();
        mirror.sync();
        fs::write(shown.join("scenes/court 2.rgs"), "old").unwrap();
        assert_eq!(mirror.sync().problems.0.len(), 1);
        assert_eq!(
            read(&top.join("mine/.deleted/scenes"), kept).unwrap(),
            pulled
        );
    }
}

#[test]
fn deleting_the_scenes_folder_copies_nothing_into_the_mod() {
    let (_top, mut mirror) = start();
    let scenes = mirror.directory().join("mine/scenes");
    fs::remove_dir_all(&scenes).unwrap();
    assert!(mirror.sync().saved.is_empty() && scenes.join("court.rgs").exists());
}

#[test]
fn files_come_in_and_nothing_that_is_deleted_is_lost() {
    let (top, mut mirror) = start();
    let (top, shown) = (top.path(), mirror.directory().join("mine"));
    fs::write(top.join("mine/fan.glb"), "fan").unwrap();
    for file in ["logo.png", "scenes/court.rgs"] {
        fs::remove_file(shown.join(file)).unwrap();
    }
    assert!(mirror.sync().has_news);
    assert_eq!(read(&shown, "fan.glb").unwrap(), "fan");
    assert_eq!(
        read(&shown, "scenes/court.rgs"),
        read(top, "game/scenes/court.rgs")
    );
    assert_eq!(read(top, "mine/logo.png"), None);
    assert_eq!(
        read(top, "mine/.deleted/logo.png").unwrap(),
        "mine/logo.png"
    );

    fs::remove_dir_all(&shown).unwrap();
    mirror.sync();
    assert_eq!(
        [read(top, "mine/fan.glb"), read(&shown, "fan.glb")],
        [Some("fan".into()), Some("fan".into())]
    );
}

#[test]
fn a_scene_from_elsewhere_is_saved_where_it_was_and_a_failed_save_is_named() {
    let (top, mut mirror) = start();
    let loose = top.path().join("loose.rgs");
    fs::write(&loose, "old").unwrap();
    let path = mirror.open(&loose);
    mirror.sync();
    fs::write(mirror.directory().join(path), "newer").unwrap();
    // A file is in the way of the mod's folder of scenes.
    fs::write(top.path().join("mine/scenes"), "").unwrap();
    fs::write(mirror.directory().join("mine/scenes/match.rgs"), "work").unwrap();
    let said = mirror.sync().problems.0.remove(0).message;
    assert_eq!(fs::read_to_string(loose).unwrap(), "newer");
    let rescued = Path::new(said.split_once("your work is in ").unwrap().1);
    assert_eq!(fs::read_to_string(rescued).unwrap(), "work");
    fs::remove_dir_all(rescued.parent().unwrap()).unwrap();
}
