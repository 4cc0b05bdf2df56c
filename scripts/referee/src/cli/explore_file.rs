//! `explore` on a rule file: its cases with their answers, and its law.

use std::path::Path;

use super::arguments::Arguments;
use super::destination::Destination;
use super::explore::{picture_file, write_picture};
use super::subject::RuleSource;
use super::{print, progress, read_text, Fallible, Verdict};
use crate::explore::case_grids::{CaseGrid, MOST_AXES, SIDES_DRAWN, SIDES_SHOWN};
use crate::explore::case_lists::CaseLists;
use crate::explore::picture::{draw_with, Labels};
use crate::law::of_cases::Learnt;
use crate::rule_file::instance::Instance;
use crate::rule_file::sampler::Sampler;
use crate::rule_file::shape::Shape;
use crate::rule_file::solving::{Effort, Ruling};
use crate::rule_file::RuleFile;
use crate::text::{with_newlines, Tokens};

const MOST_CASES_IN_A_GRID: u64 = 301 * 301;
/// For each case of `--at`. One that is far too large should not take long to prove so.
const FOR_A_QUESTION: Effort = Effort {
    rounds: 200,
    run_time: std::time::Duration::from_secs(3),
    ..Effort::brief(20_000_000, 20_000_000)
};

/// The cases of a file, one after another, with no count before them.
fn read_questions(file: &Path, shape: &Shape) -> Fallible<Vec<Instance>> {
    let text = with_newlines(&read_text(file)?);
    let (mut tokens, mut cases) = (Tokens::new(&text), Vec::new());
    while !tokens.at_end() {
        cases.push(shape.read(&mut tokens).map_err(|reason| {
            format!("{}: {reason}\n--at takes cases, with no count before them", file.display())
        })?);
    }
    Ok(cases)
}

/// How many values each number takes in a grid that the user has sized, and the largest of them.
fn read_size(arguments: &Arguments, axes: Option<usize>) -> Fallible<Option<(u64, i64)>> {
    let size = arguments.value("--size", "a whole number", |text| text.parse::<i64>().ok())?;
    match (size, axes) {
        (None, _) => Ok(None),
        (Some(_), None) => {
            Err(format!("--size is for cases of at most {MOST_AXES} numbers, and no list"))
        }
        (Some(size), Some(axes)) => {
            let side = (size.unsigned_abs() + 1).saturating_mul(if size < 0 { 2 } else { 1 });
            let fits = side.saturating_pow(axes as u32) <= MOST_CASES_IN_A_GRID;
            fits.then_some(Some((side, size))).ok_or_else(|| {
                format!("a grid holds at most {MOST_CASES_IN_A_GRID} cases; give a smaller --size")
            })
        }
    }
}

/// Prints the small cases with their answers.
fn show_cases(file: &mut RuleFile, axes: Option<usize>, size: Option<(u64, i64)>) -> Fallible<()> {
    progress::show("searching the small cases");
    let text = if let Some(axes) = axes {
        let grid = CaseGrid::of(
            file,
            size.map_or(SIDES_SHOWN[axes - 1], |size| size.0),
            size.map(|size| size.1),
        )?;
        grid.has_an_answer()
            .then(|| grid.show(&file.header.shape, &file.header.answers, size.is_some()))
    } else {
        let lists = CaseLists::of(file)?;
        lists.has_an_answer().then(|| lists.show(&file.header))
    };
    if let Some(text) = text {
        print(&text);
        return Ok(());
    }
    let mut sampler = Sampler::new(file, 1);
    match sampler.gather(file, 5_000_000)?.len() {
        0 => return Err(sampler.why_none()),
        _ => say!("no table is shown: the smallest cases are illegal, too many or too large"),
    }
    Ok(())
}

fn picture(
    file: &mut RuleFile,
    axes: usize,
    size: Option<(u64, i64)>,
    title: &str,
) -> Fallible<String> {
    progress::show("searching the cases of the picture");
    let grid = CaseGrid::of(
        file,
        size.map_or(SIDES_DRAWN[axes - 1], |size| size.0),
        size.map(|size| size.1),
    )?;
    if !grid.has_an_answer() {
        return Err("there is nothing to draw: no small case could be solved".into());
    }
    let (table, starts, least) = grid.table(&file.header.answers);
    let least_score = file.header.answers.is_score().then_some(least);
    Ok(draw_with(
        &table,
        title,
        &Labels { names: grid.names(&file.header.shape), starts, least_score },
    ))
}

fn answer(file: &mut RuleFile, case: &Instance, learnt: &Learnt) -> Fallible<String> {
    let mut text = file.header.shape.state(case);
    if text.len() > 60 {
        text.replace_range(56.., " ...");
    }
    progress::show(&format!("searching {text}"));
    let conjectured = learnt.law().and_then(|law| law.answer(case, &file.header.answers));
    Ok(match file.solve(std::slice::from_ref(case), FOR_A_QUESTION)?[0] {
        Ruling::Solved(solved) => {
            format!(
                "at {text}: {} (from a search)",
                file.header.answers.say(solved.worth).unwrap_or_default()
            )
        }
        Ruling::Illegal => format!("at {text}: illegal (by the rules)"),
        Ruling::TooLarge => match conjectured {
            Some(answer) => format!("at {text}: {answer} (from the conjecture)"),
            None => format!("at {text}: unknown (too large to search, and no law covers it)"),
        },
    })
}

pub(super) fn explore_file(source: &RuleSource, arguments: &Arguments) -> Fallible<Verdict> {
    let shape = source.header()?.shape;
    let axes = Some(shape.items.len()).filter(|&count| shape.is_numbers() && count <= MOST_AXES);
    if arguments.raw("--from").is_some() {
        return Err(
            arguments.misuse("--from needs --numbers: a header gives each number its own least")
        );
    }
    let (size, picture_file) = (read_size(arguments, axes)?, picture_file(arguments)?);
    if picture_file.is_some() && axes.is_none() {
        return Err(format!("--picture is for cases of at most {MOST_AXES} numbers, and no list"));
    }
    let questions = arguments.raw("--at").map(|file| read_questions(Path::new(file), &shape));
    let questions = questions.transpose()?.unwrap_or_default();

    let destination = Destination::of(arguments, &source.origin)?;

    let mut file = source.build(arguments.raw("--misere").is_some())?;
    show_cases(&mut file, axes, size.filter(|_| picture_file.is_none()))?;
    if let Some((path, axes)) = picture_file.zip(axes) {
        write_picture(path, &picture(&mut file, axes, size, &source.name())?)?;
    }
    let learnt = Learnt::of(&mut file, &progress::show)?;
    print(&learnt.report(&shape));
    for case in &questions {
        say!("{}", answer(&mut file, case, &learnt)?);
    }
    destination.map_or(Ok(Verdict::Passed), |destination| destination.write(&learnt, &file.header))
}
