//! A duel: a match between two devices, with no fixed number of games.
//!
//! Each device stores every game of the duel, including the friend's. A game that the friend has yet to
//! play holds the secret that was sent. So the latest game alone shows whose turn it is.

use std::cmp::Ordering;

use mastermind_core::internal::{push_number, spell};
use mastermind_core::{Game, Match, Rules, Side};
use mastermind_text::words;
use serde::{Deserialize, Serialize};

use super::{Behavior, Breaker, Counted, Offer, Slot};

pub const NAME: &str = "duel";
/// The number of possible duel IDs. Each duel is identified by a random number below this limit.
pub(crate) const DUEL_ID_LIMIT: u64 = 1 << 30;

/// The points that each side has earned as the codemaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub own: u64,
    pub friends: u64,
}

/// The place of one game in its duel, as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub duel: u32,
    /// The number of games before this one.
    pub round: u32,
    /// The score before this game.
    pub points: Points,
    /// Whether this side is the codebreaker.
    pub is_own: bool,
    /// Whether the duel was ended while this game was its latest.
    pub is_last: bool,
}

/// The points that the codemaker of a finished game earns.
fn earned(game: &Game) -> u64 {
    let mut score = Match::new(2).expect("2 is even");
    score.record(game).map_or(0, |()| score.points(Side::First) as u64)
}

impl Leg {
    /// The duel's first game, in which this player sets the code.
    pub(crate) fn first(duel: u32) -> Self {
        Self { duel, round: 0, points: Points::default(), is_own: false, is_last: false }
    }

    /// This leg as the friend sees it.
    pub(crate) fn mirrored(self) -> Self {
        let points = Points { own: self.points.friends, friends: self.points.own };
        Self { points, is_own: !self.is_own, ..self }
    }

    /// The leg that follows this one, given the finished `game` of this leg.
    pub fn after(mut self, game: &Game) -> Self {
        let maker = if self.is_own { &mut self.points.friends } else { &mut self.points.own };
        *maker = maker.saturating_add(earned(game));
        Self { round: self.round.saturating_add(1), is_own: !self.is_own, is_last: false, ..self }
    }

    /// The leg before this one, given that leg's finished `game`. Returns `None` if this is the first
    /// leg, or if the score is too low to include `game`.
    pub(crate) fn before(mut self, game: &Game) -> Option<Self> {
        let maker = if self.is_own { &mut self.points.own } else { &mut self.points.friends };
        *maker = maker.checked_sub(earned(game))?;
        Some(Self { round: self.round.checked_sub(1)?, is_own: !self.is_own, ..self })
    }

    /// Whether the games before this leg can have produced its score under `rules`.
    pub(crate) fn is_possible(self, rules: Rules) -> bool {
        let Points { own, friends } = self.points;
        let (maker, breaker) = if self.is_own { (friends, own) } else { (own, friends) };
        let fits = |points, games: u32| {
            (games.into()..=u64::from(games) * (rules.guesses() as u64 + 1)).contains(&points)
        };
        fits(maker, self.round / 2) && fits(breaker, self.round.div_ceil(2))
    }

    /// Whether this side breaks the code of game `round` of the same duel.
    pub(crate) fn breaks_in(self, round: u32) -> bool {
        self.is_own == (self.round % 2 == round % 2)
    }

    /// Whether both legs are seen from the same side of their duel.
    pub(crate) fn has_same_side(self, other: Self) -> bool {
        self.breaks_in(other.round) == other.is_own
    }

    /// The duel's name, such as `Duel K7QF`, which is the same on both sides.
    pub fn duel_name(self) -> String {
        let mut symbols = Vec::new();
        push_number(&mut symbols, self.duel.into(), 4);
        format!("Duel {}", spell(&symbols))
    }

    pub fn score_line(self) -> String {
        format!("You: {} · Your friend: {}", self.points.own, self.points.friends)
    }

    /// The score before this game, as a sentence. It names a leader only when both sides have set the
    /// same number of codes.
    pub fn standing(self) -> Option<String> {
        let Points { own, friends } = self.points;
        let games = words::count(self.round, "game");
        if self.round == 0 {
            return None;
        }
        if self.round % 2 == 1 {
            return Some(format!(
                "Score after {games}: you {own}, your friend {friends}. The next game completes the pair."
            ));
        }
        Some(match own.cmp(&friends) {
            Ordering::Greater => format!("You lead, {own} to {friends}, after {games}."),
            Ordering::Less => format!("Your friend leads, {friends} to {own}, after {games}."),
            Ordering::Equal => format!("It stands {own} each after {games}."),
        })
    }

    /// The sentence that gives the result of a duel that ended before this game.
    pub fn final_score(self) -> String {
        let Points { own, friends } = self.points;
        let games = words::count(self.round, "game");
        match own.cmp(&friends) {
            _ if self.round == 0 => "No game was played.".into(),
            _ if self.round % 2 == 1 => format!(
                "Score after {games}: you {own}, your friend {friends}. One of you has set more codes, so nobody wins."
            ),
            Ordering::Greater => {
                format!("You have won the duel, {own} to {friends}, after {games}.")
            }
            Ordering::Less => {
                format!("Your friend has won the duel, {friends} to {own}, after {games}.")
            }
            Ordering::Equal => format!("The duel is a draw, {own} each after {games}."),
        }
    }

    pub(super) fn from_detail(detail: &str) -> Option<Self> {
        let [duel, round, breaker @ ("own" | "friend"), own, friends, ref last @ ..] =
            detail.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            duel: duel.parse().ok().filter(|&duel| u64::from(duel) < DUEL_ID_LIMIT)?,
            round: round.parse().ok()?,
            points: Points { own: own.parse().ok()?, friends: friends.parse().ok()? },
            is_own: breaker == "own",
            is_last: match last {
                [] => false,
                ["last"] => true,
                _ => return None,
            },
        })
    }
}

pub(crate) fn slot(duel: u32, round: u32) -> Slot {
    Slot(format!("duel {duel} {round}"))
}

impl Behavior for Leg {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        format!("{}: game {}", self.duel_name(), u64::from(self.round) + 1)
    }

    fn counted(&self) -> Counted {
        if self.is_own { Counted::Apart("In duels") } else { Counted::Never }
    }

    fn detail(&self) -> String {
        let Self { duel, round, points: Points { own, friends }, is_own, is_last } = *self;
        let (breaker, last) =
            (if is_own { "own" } else { "friend" }, if is_last { " last" } else { "" });
        format!("{duel} {round} {breaker} {own} {friends}{last}")
    }

    fn opening(&self) -> Option<&'static str> {
        Some("Your friend has set the code.")
    }

    fn breaker(&self) -> Breaker {
        if self.is_own { Breaker::Player } else { Breaker::Friend }
    }

    fn slot(&self, _: Rules) -> Option<Slot> {
        Some(slot(self.duel, self.round))
    }

    fn follows(&self) -> Option<Slot> {
        Some(slot(self.duel, self.round.checked_sub(1)?))
    }

    /// The player's game stays open even when it is over, because the code for the friend is still to be set.
    fn is_open(&self, _: &Game) -> bool {
        self.is_own && !self.is_last
    }

    fn offer(&self) -> Option<Offer> {
        Some(Offer::NextCode)
    }
}

pub const LINK_LOST: &str = "It is your friend's turn. Your last game is missing on this device, so \
    send the link from the one where you played it.";
pub const ENDED_BY_FRIEND: &str = "Your friend has ended the duel.";
