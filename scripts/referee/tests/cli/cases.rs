//! `cases`, end to end.

use crate::Desk;

#[test]
fn cases_are_pairs_that_depend_on_the_seed_alone() {
    let desk = Desk::new("cases");
    for (folder, seed) in [("a/b", 5), ("same", 5), ("other", 6)] {
        desk.run(&format!("cases p1290 {folder} --seed {seed}")).ends(0, &["wrote ", " pairs"]);
    }
    assert!(desk.files("a/b") == desk.files("same") && desk.files("same") != desk.files("other"));
    assert_eq!(desk.read("same/trap_doubling_overflows.in"), "1\n2000000000 1500000000\n");
    assert_eq!(desk.read("same/trap_doubling_overflows.out"), "Ollie wins\n");
    for name in ["small_01", "small_10", "random_01", "random_05"] {
        desk.run(&format!("solve p1290 same/{name}.in"))
            .ends(0, &[&desk.read(&format!("same/{name}.out"))]);
    }
}

#[test]
fn cases_overwrites_nothing_unless_forced() {
    let desk = Desk::new("overwrite");
    desk.write("random_02.out", "mine").run("cases p6487 .").ends(2, &["random_02.out exists"]);
    assert_eq!(desk.files("."), [("random_02.out".into(), "mine".into())]);
    desk.run("cases p6487 . --force").ends(0, &["wrote"]);
    assert_ne!(desk.read("random_02.out"), "mine");
}

#[test]
fn an_empty_folder_name_is_refused() {
    let desk = Desk::new("empty_name");
    desk.run_with(&["cases", "p1290", ""], "").ends(2, &["a folder, found an empty argument"]);
    assert_eq!(desk.files("."), []);
}

#[test]
fn numbered_cases_are_the_same_pairs_from_small_to_large_with_a_list() {
    let desk = Desk::new("numbered");
    desk.run("cases p1290 named").ends(0, &["wrote"]);
    let ran = desk.run("cases p1290 upload --numbered");
    ran.ends(0, &["01  ", "trap_doubling_overflows: ", "wrote"]);
    let config = desk.read("upload/config.yml");
    let list = Vec::from_iter(config.strip_suffix("{}\n").unwrap().lines());
    assert_eq!(2 * list.len(), desk.files("named").len());
    assert_eq!(2 * list.len() + 1, desk.files("upload").len());
    let mut sizes = Vec::new();
    for (number, line) in (1..).zip(list) {
        let name =
            line.strip_prefix(&format!("# {number:02}  ")).unwrap().split(':').next().unwrap();
        for end in ["in", "out"] {
            let numbered = desk.read(&format!("upload/{number:02}.{end}"));
            assert_eq!(numbered, desk.read(&format!("named/{name}.{end}")));
        }
        sizes.push(desk.read(&format!("upload/{number:02}.in")).len());
    }
    assert!(sizes.is_sorted(), "{sizes:?}");
}

#[test]
fn the_list_replaces_no_settings_unless_forced() {
    let desk = Desk::new("settings");
    desk.write("config.yml", "mine")
        .run("cases p1290 . --numbered")
        .ends(2, &["config.yml exists"]);
    assert_eq!(desk.files("."), [("config.yml".into(), "mine".into())]);
    desk.run("cases p1290 .").ends(0, &["wrote"]);
    assert_eq!(desk.read("config.yml"), "mine");
    desk.run("cases p1290 . --numbered --force").ends(0, &["wrote"]);
    assert!(desk.read("config.yml").starts_with("# 01  "));
}
