//! `play`: a person against perfect play.

use std::io::BufRead;

use referee::search::{Choice, Goal, Outcome, Search};
use referee::text::quote;

use crate::arguments::Arguments;
use crate::check::read_cases;
use crate::{Fallible, Subcommand, Verdict};

pub static PLAY: Subcommand = Subcommand {
    name: "play",
    usage: "play ID FILE [--second]",
    help: "Lets you play the first position in FILE against perfect play.
At each turn, type a move's number or its name, `hint`, or `quit`.

  --second  let the referee move first",
    options: (&[], &["--second"]),
    run: play,
};

const MOST_LISTED: usize = 200;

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

/// The move that the person picks, or `None` if they quit.
fn ask(choices: &[Choice], goal: Goal) -> Option<&Choice> {
    (1..=MOST_LISTED).zip(choices).for_each(|(number, choice)| say!("{number:4}. {}", choice.name));
    if choices.len() > MOST_LISTED {
        say!("      ... and {} more, which you can type by name", choices.len() - MOST_LISTED);
    }
    loop {
        crate::print("Your move (a number, hint or quit): ");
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
            _ => say!("{} is no move here; choose from 1 to {}.", quote(reply), choices.len()),
        }
    }
}

fn play(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, file) = (arguments.problem()?, arguments.path("a file with a position")?);
    arguments.finish()?;
    let cases = read_cases(problem, &file)?;
    let game = &**cases.first().ok_or_else(|| format!("{} holds no case", file.display()))?;
    let (mut search, mut position, goal) = (Search::default(), game.start(), game.goal());
    let too_large = |_| "this position is too large to search; try a smaller one".to_string();
    search.value(game, &position).map_err(too_large)?;
    say!("{}{}", problem.title, if cases.len() > 1 { ", from the file's first case" } else { "" });
    let (mut your_turn, mut yours, mut referees) = (arguments.raw("--second").is_none(), 0, 0);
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
