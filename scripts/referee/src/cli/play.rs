//! `play`: a person against perfect play.

use std::io::BufRead;
use std::path::Path;

use crate::case::AnyCase;
use crate::problem::{Format, Problem};
use crate::search::{Choice, Goal, Outcome, Search};
use crate::text::{join, quote, Tokens};

use super::arguments::Arguments;
use super::check::read_cases;
use super::{Fallible, Subcommand, Verdict};

pub(crate) static PLAY: Subcommand = Subcommand {
    name: "play",
    usage: "play ID (FILE | POSITION...) [--second]",
    help: "Lets you play a position against perfect play.
POSITION is one case as the judge writes it, such as `3 4 10 14` for three piles of p2197. FILE is
a judge's input, whose first case is played.
At each turn, type a move's number or its name, `moves` to list them all, `hint`, or `quit`.

  --second  let the referee move first",
    options: (&[], &["--second"]),
    run: play,
};

/// More moves than this are listed only when the player asks.
const MOST_UNASKED: usize = 12;

fn best(choices: &[Choice], goal: Goal) -> &Choice {
    choices.iter().rev().max_by_key(|choice| choice.value.merit(goal)).expect("there is a move")
}

fn hint(choices: &[Choice], goal: Goal) -> String {
    let Choice { name, value, .. } = best(choices, goal);
    match value.outcome {
        _ if goal == Goal::Lead => format!(
            "{name} is best: from here on you lead by {}",
            value.own_points - value.other_points
        ),
        Outcome::Won => format!("{name} wins"),
        Outcome::Drawn => format!("no move wins, but {name} holds the draw"),
        Outcome::Lost => format!("every move loses against perfect play; {name} is as good as any"),
    }
}

fn list(choices: &[Choice]) {
    let line = |(number, choice): (usize, &Choice)| format!("{number:4}. {}\n", choice.name);
    super::print(&String::from_iter((1..).zip(choices).map(line)));
}

/// The move that the person picks, or `None` if they quit.
fn ask(choices: &[Choice], goal: Goal) -> Option<&Choice> {
    if choices.len() <= MOST_UNASKED {
        list(choices);
    } else {
        list(&choices[..MOST_UNASKED / 2]);
        let more = choices.len() - MOST_UNASKED / 2;
        say!("      ... and {more} more: type one by name, or `moves` to list them all");
    }
    loop {
        super::print("Your move (a number, hint or quit): ");
        let line = std::io::stdin().lock().split(b'\n').next()?.ok()?;
        let reply = String::from_utf8_lossy(&line);
        let reply = reply.trim().trim_start_matches('\u{feff}');
        let numbered =
            reply.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?));
        match (
            numbered.or_else(|| choices.iter().find(|choice| choice.name == reply)),
            &*reply.to_lowercase(),
        ) {
            (Some(choice), _) => return Some(choice),
            (_, "quit" | "q") => return None,
            (_, "hint" | "h" | "?") => say!("Hint: {}.", hint(choices, goal)),
            (_, "moves" | "m" | "list") => list(choices),
            _ => say!("{} is no move here; choose from 1 to {}.", quote(reply), choices.len()),
        }
    }
}

/// The case that is typed on the command line: alone, or else as a whole input with its count.
fn typed_case(problem: &Problem, text: &str) -> Fallible<AnyCase> {
    let read = |tokens: &mut Tokens| {
        let case = (problem.read)(tokens)?;
        tokens.require(tokens.at_end(), "nothing after the position").map(|()| case)
    };
    let whole_input =
        text.strip_prefix("1 ").filter(|_| matches!(problem.format, Format::Counted(_)));
    read(&mut Tokens::new(text))
        .or_else(|reason| {
            whole_input.and_then(|rest| read(&mut Tokens::new(rest)).ok()).ok_or(reason)
        })
        .map_err(|reason| {
            let reason = reason.trim_start_matches("line 1: ");
            format!("{} is no file, and no position for {}: {reason}", quote(text), problem.id)
        })
}

/// The cases of the file that the arguments name, or else the one that they spell out.
fn chosen_cases(problem: &Problem, mut arguments: Arguments) -> Fallible<Vec<AnyCase>> {
    let mut words = vec![arguments.path("a position, or a file with one")?];
    words.extend(std::iter::from_fn(|| arguments.path("").ok()));
    arguments.finish()?;
    let is_file_name = |word: &Path| word.exists() || word.parent() != Some(Path::new(""));
    match &words[..] {
        [file] if is_file_name(file) => match read_cases(problem, file)? {
            cases if cases.is_empty() => Err(format!("{} holds no case", file.display())),
            cases => Ok(cases),
        },
        _ => Ok(vec![typed_case(problem, &join(words.iter().map(|word| word.display())))?]),
    }
}

fn play(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, moves_first) = (arguments.problem()?, arguments.raw("--second").is_none());
    let cases = chosen_cases(problem, arguments)?;
    let game = &*cases[0];
    let (mut search, mut position, goal) = (Search::default(), game.start(), game.goal());
    let too_large = |_| "this position is too large to search; try a smaller one".to_string();
    search.value(game, &position).map_err(too_large)?;
    say!("{}{}", problem.title, if cases.len() > 1 { ", from the file's first case" } else { "" });
    let (mut your_turn, mut yours, mut referees) = (moves_first, 0, 0);
    loop {
        let choices = search.choices(game, &position).map_err(too_large)?;
        say!("\n{}", game.show(&position));
        if choices.is_empty() {
            break;
        }
        let Some(choice) =
            (if your_turn { ask(&choices, goal) } else { Some(best(&choices, goal)) })
        else {
            say!("\nThe game is left unfinished.");
            return Ok(Verdict::Passed);
        };
        let (player, points) =
            if your_turn { ("You play", &mut yours) } else { ("The referee plays", &mut referees) };
        *points += choice.points;
        say!(
            "{player}: {}{}",
            choice.name,
            if choice.points > 0 { format!(" (+{})", choice.points) } else { String::new() }
        );
        (position, your_turn) = (choice.next.clone(), !your_turn);
    }
    if goal == Goal::Lead || yours + referees > 0 {
        say!("Points: you {yours}, the referee {referees}.");
    }
    let you_win =
        if goal == Goal::Lead { yours > referees } else { your_turn == (goal == Goal::Misere) };
    say!(
        "{}",
        if goal == Goal::Lead && yours == referees {
            "A tie."
        } else if you_win {
            "You win."
        } else {
            "The referee wins."
        }
    );
    Ok(Verdict::Passed)
}
