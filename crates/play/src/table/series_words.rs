//! A match in words: whose turn it is, the score, and where its points came from.

use mastermind_core::{Outcome, Rules, Side};
use mastermind_text::words;

use super::Series;

pub const SIDES: [Side; 2] = [Side::First, Side::Second];

fn codemaker(round: usize) -> Side {
    SIDES[round % 2]
}

impl Series {
    /// The name of `side` as the subject of a sentence. Against the computer, the player is "You".
    fn subject(&self, side: Side) -> &'static str {
        match (self.computer(), side) {
            (Some(_), Side::First) => "The computer",
            (Some(_), Side::Second) => "You",
            (None, _) => self.name(side),
        }
    }

    /// The subject with `verb` in the matching form, such as `You score` or `Player 1 scores`.
    fn does(&self, side: Side, verb: &str) -> String {
        let is_you = self.computer().is_some() && side == Side::Second;
        format!("{} {verb}{}", self.subject(side), if is_you { "" } else { "s" })
    }

    pub fn label(&self, side: Side) -> String {
        match self.computer() {
            Some(skill) if side == Side::First => format!("Computer ({})", skill.name()),
            _ => self.subject(side).into(),
        }
    }

    /// The score in one line, such as `Player 1: 2 · Player 2: 0`.
    pub fn score_line(&self) -> String {
        SIDES.map(|side| format!("{}: {}", self.label(side), self.score().points(side))).join(" · ")
    }

    pub fn who_sets(&self) -> String {
        let maker = codemaker(self.round());
        match self.computer() {
            Some(_) => {
                "Set a code for the computer to break. You score a point for each of its guesses."
                    .into()
            }
            None => format!(
                "{}: set the code while {} looks away.",
                self.subject(maker),
                self.subject(maker.other())
            ),
        }
    }

    pub fn who_breaks(&self) -> String {
        let maker = codemaker(self.round());
        let task = match self.computer() {
            Some(_) => "Break the computer's code.".into(),
            None => format!("{}: break the code.", self.subject(maker.other())),
        };
        format!("{task} {} a point for each guess.", self.does(maker, "score"))
    }

    pub fn cost_of_giving_up(&self, rules: Rules) -> String {
        let scores = self.does(codemaker(self.round()), "score");
        format!(" {scores} {} points, the most that a game can give.", rules.guesses() + 1)
    }

    /// The sentence that says who leads or has won.
    pub fn standing(&self) -> String {
        let score = self.score();
        let games = format!("{} of {} games", self.round(), score.games());
        let Some(leader) = score.leader() else {
            let each = score.points(Side::First);
            return if self.is_over() {
                format!("The match is a draw, {each} each.")
            } else {
                format!("It stands {each} each after {games}.")
            };
        };
        let points = format!("{} to {}", score.points(leader), score.points(leader.other()));
        if self.is_over() {
            format!("{} the match, {points}.", self.does(leader, "win"))
        } else {
            format!("{}, {points}, after {games}.", self.does(leader, "lead"))
        }
    }

    /// The sentence that says what the codemaker earned in the finished game `round`, and why.
    pub fn earned(&self, round: usize) -> Option<String> {
        let (maker, points) = self.score().results().nth(round)?;
        let game = self.finished().get(round)?;
        let rows = words::count(game.rules().guesses(), "row");
        let why = match game.outcome()? {
            Outcome::Won => "one for each guess".into(),
            Outcome::Lost => {
                format!("one for each of the {rows}, and one more as the code was not broken")
            }
            Outcome::GaveUp => {
                format!(
                    "giving up counts as all {rows}, and a code that is not broken earns one more"
                )
            }
        };
        Some(format!(
            "{} {} in this game: {why}.",
            self.does(maker, "score"),
            words::count(points, "point")
        ))
    }
}
