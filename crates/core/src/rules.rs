//! The rules of a game, their presets, and the codes that they allow.

use std::fmt;

use crate::code::MAX_PEGS;
use crate::{Code, Color, Dice, Keys, Symbols};

/// How codes are shown. Without [`Symbols`], every notation can always be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Notation {
    /// Codes are shown as digits, such as `1123`.
    Digits,
    /// Codes are shown as color names, such as `Blue Blue Green Orange`.
    Names,
}

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 4 pegs, 6 colors, 10 guesses.
    Classic,
    /// The Odin Project's rules: 12 guesses, colors by name, red and white key pegs.
    Odin,
    /// 5 pegs, 8 colors, 12 guesses.
    Super,
    /// Bulls and Cows: 4 of 10 digits, none twice.
    Bulls,
    /// 3 pegs and 5 animals, for children.
    Kids,
    /// A combination lock: 3 digits from 0 to 9.
    Lock,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Odin, Self::Super, Self::Bulls, Self::Kids, Self::Lock];

    /// The preset's name in lower case, such as `classic`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Odin => "odin",
            Self::Super => "super",
            Self::Bulls => "bulls",
            Self::Kids => "kids",
            Self::Lock => "lock",
        }
    }

    /// The rules of this preset.
    pub fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            Self::Odin => {
                Rules { guesses: 12, keys: Keys::RedWhite, notation: Notation::Names, ..classic }
            }
            Self::Super => Rules { pegs: 5, colors: 8, guesses: 12, ..classic },
            Self::Bulls => Rules { colors: 10, repeats: false, keys: Keys::BullsCows, ..classic },
            Self::Kids => Rules {
                pegs: 3,
                colors: 5,
                symbols: "dog,frog,cat,pig,bee".parse().ok(),
                ..classic
            },
            // In this order each digit names its own color, so a game ID keeps its digits.
            Self::Lock => {
                Rules { pegs: 3, colors: 10, symbols: "1234567890".parse().ok(), ..classic }
            }
        }
    }
}

/// A playable set of rules. The default is the classic game.
///
/// ```
/// use mastermind_core::Rules;
///
/// let rules = Rules::default().edit().board(5, 8).repeats(false).build()?;
/// assert_eq!(rules.code_count(), 6720);
/// assert!(rules.edit().board(5, 4).build().is_err());
/// # Ok::<(), mastermind_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
    keys: Keys,
    notation: Notation,
    symbols: Option<Symbols>,
}

/// Every rule as a plain field. Code that writes rules down destructures this without `..`, so that a
/// new rule does not compile until each such place handles it.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct RuleValues {
    pub pegs: usize,
    pub colors: usize,
    pub guesses: usize,
    pub repeats: bool,
    pub hard: bool,
    pub keys: Keys,
    pub notation: Notation,
    pub symbols: Option<Symbols>,
}

impl From<Rules> for RuleValues {
    fn from(rules: Rules) -> Self {
        let Rules { pegs, colors, guesses, repeats, hard, keys, notation, symbols } = rules;
        Self { pegs, colors, guesses, repeats, hard, keys, notation, symbols }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pegs: 4,
            colors: 6,
            guesses: 10,
            repeats: true,
            hard: false,
            keys: Keys::BlackWhite,
            notation: Notation::Digits,
            symbols: None,
        }
    }
}

impl Rules {
    /// Starts a variation of these rules.
    pub fn edit(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// The length of a code, 2 to 10.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// The number of colors, 2 to 10.
    pub fn colors(self) -> usize {
        self.colors
    }

    /// The number of rows on the board, 1 to 99.
    pub fn guesses(self) -> usize {
        self.guesses
    }

    /// Whether a code may hold a color twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether every guess must be a code that could still be the secret.
    pub fn hard(self) -> bool {
        self.hard
    }

    /// The names of the key pegs.
    pub fn keys(self) -> Keys {
        self.keys
    }

    /// How codes are shown.
    pub fn notation(self) -> Notation {
        self.notation
    }

    /// The players' own names for the colors, which take the place of every notation.
    pub fn symbols(self) -> Option<Symbols> {
        self.symbols
    }

    /// The colors in play, in order.
    pub fn palette(self) -> impl Iterator<Item = Color> + Clone {
        Color::all().take(self.colors)
    }

    /// The number of legal codes.
    pub fn code_count(self) -> u64 {
        (0..self.pegs).map(|peg| self.choices_at(peg)).product()
    }

    /// Every legal code, lowest first.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.code_count()).map(move |rank| self.code_at(rank))
    }

    /// A random code, each equally likely. The same dice give the same code in every release.
    ///
    /// ```
    /// use mastermind_core::{Dice, Rules};
    ///
    /// let draw = || Rules::default().draw(&mut Dice::from_seed(7));
    /// assert_eq!(draw(), draw());
    /// ```
    pub fn draw(self, dice: &mut Dice) -> Code {
        self.code_at(dice.below(self.code_count()))
    }

    fn choices_at(self, peg: usize) -> u64 {
        (if self.repeats { self.colors } else { self.colors - peg }) as u64
    }

    /// The code with the given `rank`, which is the number of codes that are lower.
    pub(crate) fn code_at(self, mut rank: u64) -> Code {
        let mut pegs = [Color(0); MAX_PEGS];
        for peg in (0..self.pegs).rev() {
            pegs[peg] = Color((rank % self.choices_at(peg)) as u8);
            rank /= self.choices_at(peg);
            if !self.repeats {
                // The later pegs were numbered among the colors that this peg left, so they now skip
                // its color.
                for later in peg + 1..self.pegs {
                    pegs[later].0 += u8::from(pegs[later] >= pegs[peg]);
                }
            }
        }
        Code::new(&pegs[..self.pegs])
    }

    /// The inverse of `code_at`.
    pub(crate) fn rank_of(self, code: Code) -> u64 {
        let pegs = code.pegs();
        pegs.iter().enumerate().fold(0, |rank, (peg, color)| {
            let taken = pegs[..peg].iter().filter(|earlier| !self.repeats && *earlier < color);
            rank * self.choices_at(peg) + (color.index() - taken.count()) as u64
        })
    }
}

/// A summary such as `4x6, 10 guesses, no repeats`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.guesses == 1 { "guess" } else { "guesses" };
        let repeats = if self.repeats { "" } else { ", no repeats" };
        let hard = if self.hard { ", hard" } else { "" };
        f.pad(&format!("{}x{}, {} {noun}{repeats}{hard}", self.pegs, self.colors, self.guesses))
    }
}

/// Rules that are not checked yet; see [`Rules::edit`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the length of a code and the number of colors.
    pub fn board(self, pegs: usize, colors: usize) -> Self {
        Self(Rules { pegs, colors, ..self.0 })
    }

    /// Sets the number of rows.
    pub fn guesses(self, guesses: usize) -> Self {
        Self(Rules { guesses, ..self.0 })
    }

    /// Allows or forbids a color twice in a code.
    pub fn repeats(self, repeats: bool) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// Sets whether each guess must fit the rows before it.
    pub fn hard(self, hard: bool) -> Self {
        Self(Rules { hard, ..self.0 })
    }

    /// Names the key pegs.
    pub fn keys(self, keys: Keys) -> Self {
        Self(Rules { keys, ..self.0 })
    }

    /// Sets how codes are shown.
    pub fn notation(self, notation: Notation) -> Self {
        Self(Rules { notation, ..self.0 })
    }

    /// Names the colors, which also sets their number. `None` gives the colors their usual names back.
    pub fn symbols(self, symbols: Option<Symbols>) -> Self {
        Self(Rules { symbols, colors: symbols.map_or(self.0.colors, Symbols::count), ..self.0 })
    }

    /// Checks that a game can be played by these rules.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, guesses, repeats, symbols, .. } = self.0;
        if !(2..=MAX_PEGS).contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !(2..=10).contains(&colors) {
            Err(RulesError::Colors(colors))
        } else if let Some(symbols) = symbols.map(Symbols::count).filter(|&count| count != colors) {
            Err(RulesError::Symbols { symbols, colors })
        } else if !(1..=99).contains(&guesses) {
            Err(RulesError::Guesses(guesses))
        } else if !repeats && colors < pegs {
            Err(RulesError::TooFewColors { pegs, colors })
        } else {
            Ok(self.0)
        }
    }
}

/// Why no game can be played by some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The number of pegs is out of range.
    #[error("a code has 2 to 10 pegs, not {0}")]
    Pegs(usize),
    /// The number of colors is out of range.
    #[error("a board has 2 to 10 colors, not {0}")]
    Colors(usize),
    /// The number of rows is out of range.
    #[error("a game has 1 to 99 guesses, not {0}")]
    Guesses(usize),
    /// Repeats are forbidden, and there are fewer colors than pegs, so no code exists.
    #[error("{pegs} pegs without repeats need at least {pegs} colors, not {colors}")]
    TooFewColors {
        /// The length of a code.
        pegs: usize,
        /// The number of colors.
        colors: usize,
    },
    /// The number of symbols differs from the number of colors.
    #[error("the board has {colors} colors, but there are {symbols} symbols")]
    #[non_exhaustive]
    Symbols {
        /// The number of symbols.
        symbols: usize,
        /// The number of colors.
        colors: usize,
    },
}
