//! The score of a match, after one of its games.

use mastermind_play::modes::Mode;
use mastermind_play::table::{SIDES, Series, Table};

use super::Presenter;
use crate::screen::{Block, Figure, Tone};

impl Presenter<'_> {
    pub(super) fn scoreboard(&mut self, table: &Table, series: &Series) {
        let round = table.mode().and_then(Mode::round);
        if let Some(earned) = round.and_then(|round| series.earned(round.index)) {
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
            Figure::new(&series.label(side), value)
        };
        self.card(
            "Points, game by game",
            vec![Block::Figures { figures: SIDES.map(figure).into() }],
        );
    }
}
