//! A match in words: whose turn it is, the score, and where its points came from.

use mastermind_core::{Outcome, Rules, Side};

use super::{Block, Figure, Presenter, Tone};
use crate::{Mode, Series, Table, words};

const SIDES: [Side; 2] = [Side::First, Side::Second];

/// Against the computer, the person is "you".
fn name(series: &Series, side: Side) -> &'static str {
    match (series.computer(), side) {
        (Some(_), Side::First) => "The computer",
        (Some(_), Side::Second) => "You",
        (None, _) => series.name(side),
    }
}

/// `You score`, `Player 1 scores`.
fn does(series: &Series, side: Side, verb: &str) -> String {
    let is_you = series.computer().is_some() && side == Side::Second;
    format!("{} {verb}{}", name(series, side), if is_you { "" } else { "s" })
}

fn codemaker(round: usize) -> Side {
    SIDES[round % 2]
}

/// The codebreaker of a game of a match between two people.
pub(super) fn breaker_among_people(mode: Mode) -> Option<&'static str> {
    let (pairing, round) = mode.round()?;
    pairing
        .computer
        .is_none()
        .then(|| if codemaker(round) == Side::First { "Player 2" } else { "Player 1" })
}

fn label(series: &Series, side: Side) -> String {
    match series.computer() {
        Some(skill) if side == Side::First => format!("Computer ({})", skill.name()),
        _ => name(series, side).into(),
    }
}

/// `Player 1: 2 · Player 2: 0`.
pub(super) fn score_line(series: &Series) -> String {
    SIDES
        .map(|side| format!("{}: {}", label(series, side), series.score().points(side)))
        .join(" · ")
}

pub(super) fn who_sets(series: &Series) -> String {
    let maker = codemaker(series.round());
    match series.computer() {
        Some(_) => {
            "Set a code for the computer to break. You score a point for each of its guesses."
                .into()
        }
        None => format!(
            "{}: set the code while {} looks away.",
            name(series, maker),
            name(series, maker.other())
        ),
    }
}

pub(super) fn who_breaks(series: &Series) -> String {
    let maker = codemaker(series.round());
    let task = match series.computer() {
        Some(_) => "Break the computer's code.".into(),
        None => format!("{}: break the code.", name(series, maker.other())),
    };
    format!("{task} {} a point for each guess.", does(series, maker, "score"))
}

pub(super) fn cost_of_giving_up(series: &Series, rules: Rules) -> String {
    let scores = does(series, codemaker(series.round()), "score");
    format!(" {scores} {} points, the most that a game can give.", rules.guesses() + 1)
}

/// Who leads or has won.
pub(super) fn standing(series: &Series) -> String {
    let score = series.score();
    let games = format!("{} of {} games", series.round(), score.games());
    let Some(leader) = score.leader() else {
        let each = score.points(Side::First);
        return if series.is_over() {
            format!("The match is a draw, {each} each.")
        } else {
            format!("It stands {each} each after {games}.")
        };
    };
    let points = format!("{} to {}", score.points(leader), score.points(leader.other()));
    if series.is_over() {
        format!("{} the match, {points}.", does(series, leader, "win"))
    } else {
        format!("{}, {points}, after {games}.", does(series, leader, "lead"))
    }
}

/// What the codemaker of a finished game has earned, and why.
fn earned(series: &Series, round: usize) -> Option<String> {
    let (maker, points) = series.score().results().nth(round)?;
    let game = series.finished().get(round)?;
    let rows = words::count(game.rules().guesses(), "row");
    let why = match game.outcome()? {
        Outcome::Won => "one for each guess".into(),
        Outcome::Lost => {
            format!("one for each of the {rows}, and one more as the code was not broken")
        }
        Outcome::GaveUp => {
            format!("giving up counts as all {rows}, and a code that is not broken earns one more")
        }
    };
    Some(format!(
        "{} {} in this game: {why}.",
        does(series, maker, "score"),
        words::count(points, "point")
    ))
}

impl Presenter<'_> {
    pub(super) fn scoreboard(&mut self, table: &Table, series: &Series) {
        let round = table.session().and_then(|session| session.mode().round());
        if let Some(earned) = round.and_then(|(_, round)| earned(series, round)) {
            self.say(Tone::Quiet, earned);
        }
        let score = series.score();
        let figure = |side| {
            let earned = score.results().filter(|(maker, _)| *maker == side);
            let sum: Vec<_> = earned.map(|(_, points)| points.to_string()).collect();
            let total = score.points(side);
            let value = if sum.len() > 1 {
                format!("{} = {total}", sum.join(" + "))
            } else {
                total.to_string()
            };
            Figure::new(&label(series, side), value)
        };
        self.card(
            "Points, game by game",
            vec![Block::Figures { figures: SIDES.map(figure).into() }],
        );
    }
}
