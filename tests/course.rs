//! The Chinese course teaches every problem, in the learning order.

use std::fs;
use std::path::Path;

use referee::games::BY_TECHNIQUE;

fn read(page: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/zh").join(page);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The pages in the numbered list of the course's contents.
fn chapters() -> Vec<String> {
    let contents = read("README.md");
    let entries = contents.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    entries.filter_map(|line| Some(line.split_once("](")?.1.strip_suffix(')')?.into())).collect()
}

#[test]
fn each_technique_has_a_chapter_with_its_problems_and_a_command_to_try() {
    let chapters = chapters();
    assert_eq!(chapters.len(), BY_TECHNIQUE.len(), "docs/zh/README.md lists a chapter a technique");
    for (page, (technique, problems)) in chapters.iter().zip(BY_TECHNIQUE) {
        let text = read(page);
        assert!(text.contains("```console\n$ "), "docs/zh/{page} needs a command to try");
        let mut taught = Vec::new();
        for section in text.split("\n## ").skip(1) {
            let heading = section.lines().next().unwrap_or_default();
            if let Some((_, file)) = heading.split_once("../../src/bin/") {
                let id = file.trim_end_matches(".rs)");
                for part in ["规则", "结论", "关键一步"] {
                    let given = section.contains(&format!("- **{part}**"));
                    assert!(given, "in docs/zh/{page}, the section on {id} lacks its {part}");
                }
                taught.push(id);
            }
        }
        let listed: Vec<&str> = problems.iter().map(|problem| problem.id).collect();
        assert_eq!(
            taught, listed,
            "docs/zh/{page} needs a section for each problem of {technique:?}"
        );
    }
}
