//! `template`: a rule file to start from.

use super::arguments::Arguments;
use super::{print, Fallible, Subcommand, Verdict};
use crate::text::quote;

pub(super) static TEMPLATE: Subcommand = Subcommand {
    name: "template",
    usage: "template [py | cpp | rs]",
    help: "Prints a commented rule file to start from, in Python unless you choose.
It plays a small game as it stands: save it, change the header to your statement's, and list your
own moves.",
    options: (&[], &[]),
    run: template,
};

/// What each template says of the format, without its marks of a comment.
const GUIDE: &str = include_str!("../../templates/guide.txt");

fn template(mut arguments: Arguments) -> Fallible<Verdict> {
    let language = arguments.path("").unwrap_or("py".into());
    arguments.finish()?;
    let (mark, program) = match language.to_string_lossy().to_lowercase().trim_start_matches('.') {
        "py" | "python" => ("#", include_str!("../../templates/starter.py")),
        "cpp" | "c++" => ("//", include_str!("../../templates/starter.cpp")),
        "rs" | "rust" => ("//", include_str!("../../templates/starter.rs")),
        other => return Err(arguments.misuse(&format!("there is no template in {}", quote(other)))),
    };
    GUIDE.lines().for_each(|line| say!("{}", format!("{mark} {line}").trim_end()));
    print(program);
    Ok(Verdict::Passed)
}
