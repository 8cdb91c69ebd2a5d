//! A duel: a match without an end, between two devices.
//!
//! Each device stores every game of it, the friend's too. One that the friend has yet to play holds
//! the secret that was sent. So whose turn it is follows from the latest game alone.

use std::cmp::Ordering;

use mastermind_core::internal::{push_number, spell};
use mastermind_core::{Game, Match, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{Mode, Query, Storage, StorageError, Stored, words};

/// A duel is told from others by a random number below this.
pub(crate) const DUELS: u64 = 1 << 30;

/// What each side has earned as the codemaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub own: u64,
    pub friends: u64,
}

/// The place of one game in its duel, as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub duel: u32,
    /// The number of games before it.
    pub round: u32,
    /// After those games.
    pub points: Points,
    /// Whether this side is the codebreaker.
    pub is_own: bool,
}

/// What the codemaker of a finished game earns.
fn earned(game: &Game) -> u64 {
    let mut score = Match::new(2).expect("2 is even");
    score.record(game).map_or(0, |()| score.points(Side::First) as u64)
}

impl Leg {
    /// That of the first code, which this side sets.
    pub(crate) fn first(duel: u32) -> Self {
        Self { duel, round: 0, points: Points::default(), is_own: false }
    }

    /// The same, as the friend sees it.
    pub(crate) fn mirrored(self) -> Self {
        let points = Points { own: self.points.friends, friends: self.points.own };
        Self { points, is_own: !self.is_own, ..self }
    }

    /// The next, once this has ended as `game`.
    pub fn after(mut self, game: &Game) -> Self {
        let maker = if self.is_own { &mut self.points.friends } else { &mut self.points.own };
        *maker = maker.saturating_add(earned(game));
        Self { round: self.round.saturating_add(1), is_own: !self.is_own, ..self }
    }

    /// The one before, which ended as `game`.
    pub(crate) fn before(mut self, game: &Game) -> Option<Self> {
        let maker = if self.is_own { &mut self.points.own } else { &mut self.points.friends };
        *maker = maker.checked_sub(earned(game))?;
        Some(Self { round: self.round.checked_sub(1)?, is_own: !self.is_own, ..self })
    }

    /// Whether so many games can have given these points.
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

    /// `Duel K7QF`, the same on both sides.
    pub fn name(self) -> String {
        let mut symbols = Vec::new();
        push_number(&mut symbols, self.duel.into(), 4);
        format!("Duel {}", spell(&symbols))
    }

    pub(crate) fn score_line(self) -> String {
        format!("You: {} · Your friend: {}", self.points.own, self.points.friends)
    }

    /// The score before this game. Someone leads only once both have set as many codes.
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

    /// As it is stored.
    pub(crate) fn detail(self) -> String {
        let Self { duel, round, points: Points { own, friends }, is_own } = self;
        format!("{duel} {round} {} {own} {friends}", if is_own { "own" } else { "friend" })
    }

    pub(crate) fn from_detail(detail: &str) -> Option<Self> {
        let [duel, round, breaker @ ("own" | "friend"), own, friends] =
            detail.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            duel: duel.parse().ok().filter(|&duel| u64::from(duel) < DUELS)?,
            round: round.parse().ok()?,
            points: Points { own: own.parse().ok()?, friends: friends.parse().ok()? },
            is_own: breaker == "own",
        })
    }
}

/// The latest game of each duel, that of the one played last first.
pub(crate) fn latest_games(storage: &mut dyn Storage) -> Result<Vec<(Leg, Stored)>, StorageError> {
    let mut latest: Vec<(Leg, Stored)> = Vec::new();
    storage.scan(Query::Duels, &mut |stored| {
        if let Mode::Duel(leg) = stored.record.mode {
            match latest.iter_mut().find(|(known, _)| known.duel == leg.duel) {
                Some(known) if known.0.round < leg.round => *known = (leg, stored),
                Some(_) => {}
                None => latest.push((leg, stored)),
            }
        }
        true
    })?;
    Ok(latest)
}

pub fn latest_game(
    duel: u32,
    storage: &mut dyn Storage,
) -> Result<Option<(Leg, Stored)>, StorageError> {
    Ok(latest_games(storage)?.into_iter().find(|(leg, _)| leg.duel == duel))
}
