//! What every solution has in common, and the lists that must name the same problems.

mod common;

use std::fs;

use common::{names_in, root, solution_ids};
use referee::games;

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn sources() -> impl Iterator<Item = (String, String)> {
    solution_ids().into_iter().map(|id| (read(&format!("src/bin/{id}.rs")), id))
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

#[test]
fn every_header_has_its_sections() {
    for (source, id) in sources() {
        let header: Vec<&str> = source.lines().map_while(|line| line.strip_prefix("//!")).collect();
        let sections: Vec<&str> =
            header.iter().filter_map(|line| line.strip_prefix(" ## ")).collect();
        assert_eq!(sections, ["Input", "Output", "Idea", "Complexity"], "{id}");
        assert!(header[0].starts_with(" # "), "{id} has no title");
        assert!(
            header[2].starts_with(" <https://") || header[2].starts_with(" No judge"),
            "{id} names no judge"
        );
    }
}

#[test]
fn binaries_samples_games_and_readme_rows_are_the_same_set() {
    let in_learning_order: Vec<String> = games::all().map(|problem| problem.id.into()).collect();
    let (readme, manifest) = (read("README.md"), read("Cargo.toml"));
    let rows =
        readme.lines().filter_map(|line| line.strip_prefix("| [`")?.split_once("`](src/bin/"));
    assert_eq!(rows.map(|(id, _)| id).collect::<Vec<_>>(), in_learning_order, "the README's table");
    assert_eq!(sorted(in_learning_order), solution_ids(), "the referee's games");
    assert_eq!(names_in(&root().join("tests/samples")), solution_ids(), "the sample folders");
    for id in solution_ids() {
        assert!(
            manifest.contains(&format!("{{ name = \"{id}\", test = false }}")),
            "Cargo.toml lacks {id}"
        );
    }
}

#[test]
fn every_problem_has_five_samples_with_different_verdicts() {
    for id in solution_ids() {
        let names = names_in(&root().join("tests/samples").join(&id))
            .into_iter()
            .filter(|name| name.ends_with(".out"));
        let answers: Vec<String> =
            names.map(|name| read(&format!("tests/samples/{id}/{name}"))).collect();
        assert!(answers.len() >= 5, "{id} has {} samples", answers.len());
        assert!(
            answers.iter().any(|answer| answer.lines().next() != answers[0].lines().next()),
            "{id} has one verdict"
        );
    }
}

#[test]
fn the_manual_gives_each_bound_and_its_number_of_positions() {
    let page = read("docs/checking.md");
    let rows = games::all().map(|problem| {
        format!("| `{}` | {} | {} |\n", problem.id, problem.bound, (problem.small)().len())
    });
    let missing: String = rows.filter(|row| !page.contains(row)).collect();
    assert!(missing.is_empty(), "docs/checking.md lacks these rows:\n{missing}");
}

#[test]
fn the_manual_links_only_to_files_that_exist() {
    let docs = names_in(&root().join("docs")).into_iter().map(|name| format!("docs/{name}"));
    for page in docs.chain(["README.md".into()]) {
        for target in
            read(&page).split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
        {
            let exists = root().join(&page).with_file_name(target).exists();
            assert!(target.starts_with("https://") || exists, "{page} links to {target}");
        }
    }
}
