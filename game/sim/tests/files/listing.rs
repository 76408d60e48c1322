#![cfg(unix)]

use sweetspot_sim::listing::Listing;

use crate::Folder;

#[test]
fn every_file_is_listed_and_each_bad_link_is_named() {
    let folder = Folder::new();
    for name in [
        "tuning/ball.ron",
        "tuning-old/x",
        "art/deep/a.png",
        ".git/HEAD",
    ] {
        folder.write(name, "");
    }
    folder.link("textures", "art");
    folder.link("tuning/a", "..");
    folder.link("tuning/b", "..");
    folder.link("tuning/broken", "nowhere");
    folder.link("tuning/self", "self");
    folder.link("tuning/.#ball.ron", "an editor's lock");

    let listing = Listing::of(folder.0.path());
    let files = [
        "art/deep/a.png",
        "textures/deep/a.png",
        "tuning/ball.ron",
        "tuning-old/x",
    ];
    assert_eq!(listing.files, files.map(|name| folder.path(name)));
    let causes = [
        "tuning/a:1: is a link to a folder that it is in",
        "tuning/b:1: is a link to a folder that it is in",
        "tuning/broken:1: is a link that cannot be followed",
        "tuning/self:1: is a link that cannot be followed",
    ];
    let said = listing.problems.to_string();
    assert!(causes.iter().all(|cause| said.contains(cause)), "{said}");
    assert_eq!(said.lines().count(), causes.len(), "{said}");
    let holds = |name| listing.holds(&folder.path(name));
    assert!(holds("tuning") && holds("textures/deep") && holds("tuning/ball.ron"));
    assert!(!holds("tuning/a") && !holds("tun"));
}

#[test]
fn links_that_multiply_without_a_loop_are_stopped_by_the_limit() {
    let folder = Folder::new();
    for depth in 0..12 {
        folder.write(&format!("{depth}/file"), "");
        for name in 0..8 {
            folder.link(&format!("{depth}/{name}"), &format!("../{}", depth + 1));
        }
    }
    folder.write("12/file", "");
    let said = Listing::of(&folder.path("0")).problems.to_string();
    assert!(said.contains("more than the limit of 20000"), "{said}");
}
