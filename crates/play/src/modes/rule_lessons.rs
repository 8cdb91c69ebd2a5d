//! Two short guided games, which teach the second and the third rule of the method.

use mastermind_coach::method::MethodRule;
use mastermind_core::{Game, Rules};
use mastermind_solver::Position;
use mastermind_text::sentence;
use mastermind_text::words::Sentence;

use super::{Answering, Behavior, Counted};

pub const NAME: &str = "lesson";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleLesson {
    /// Hard rules refuse a guess that does not fit, at no cost.
    Fit,
    /// Three codes and two rows are left, so only a guess that cannot win is sure to lead to a win.
    TellApart,
}

impl RuleLesson {
    pub const ALL: [Self; 2] = [Self::Fit, Self::TellApart];

    pub fn rule(self) -> MethodRule {
        match self {
            Self::Fit => MethodRule::Fit,
            Self::TellApart => MethodRule::TellApart,
        }
    }

    /// Reads the lesson from its stored detail, which is also its name in an address.
    pub fn from_detail(detail: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.detail() == detail)
    }

    fn given_guesses(self) -> &'static [&'static str] {
        match self {
            Self::Fit => &["112"],
            Self::TellApart => &["121", "122"],
        }
    }

    pub(crate) fn game(self) -> Game {
        let (rules, secret) = match self {
            Self::Fit => (Rules::default().edit().board(3, 4).guesses(8).hard(true), "134"),
            Self::TellApart => (Rules::default().edit().board(3, 5).guesses(4), "123"),
        };
        let rules = rules.build().expect("a lesson has a board");
        let code = |digits| rules.parse_code(digits).expect("a lesson has codes");
        let mut game = Game::new(rules, code(secret)).expect("the secret is a code");
        for guess in self.given_guesses() {
            game.play(code(guess)).expect("a given row is legal");
        }
        game
    }

    /// The codes that fit the given rows.
    fn codes(self) -> Vec<mastermind_core::Code> {
        let game = self.game();
        Position::new(game.rules(), game.rows()).expect("the rows are legal").codes().collect()
    }

    pub fn teaching(self) -> Sentence {
        match self {
            Self::Fit => "Pretend that your guess is the code. If row 1 would get the same key pegs, it fits. \
                Only a guess that fits every row can be the code. Lay one out, and submit it."
                .into(),
            Self::TellApart => sentence![
                "Only ",
                Sentence::list(&self.codes(), "and"),
                " are left, and you have two guesses. Lay out a guess that gets different key pegs from each."
            ],
        }
    }
}

impl Behavior for RuleLesson {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        let topic = match self {
            Self::Fit => "fit every row",
            Self::TellApart => "tell codes apart",
        };
        format!("Rule {}: {topic}", self.rule().number())
    }

    fn counted(&self) -> Counted {
        Counted::Never
    }

    fn detail(&self) -> String {
        format!("rule-{}", self.rule().number())
    }

    fn label(&self) -> String {
        format!("rule {}", self.rule().number())
    }

    /// The adversary leaves no room for a lucky guess, which would teach nothing.
    fn answering(&self) -> Answering {
        Answering::Adversary
    }

    fn given_rows(&self) -> usize {
        self.given_guesses().len()
    }

    fn is_guided(&self) -> bool {
        true
    }
}
