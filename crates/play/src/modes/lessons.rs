//! A tiny puzzle for each technique, with the words that teach it.

use mastermind_core::{Game, Rules};
use mastermind_text::words::Sentence;

use super::puzzle::{Grade, as_game};

#[derive(Debug)]
pub struct PuzzleLesson {
    colors: usize,
    solution: &'static str,
    guesses: &'static [&'static str],
    teaching: &'static str,
    /// The rows that the teaching speaks of, each with its places. Both count from 0.
    cited: &'static [(usize, &'static [usize])],
    /// The takeaway that is shown once the puzzle is solved.
    pub moral: &'static str,
}

/// The lessons of grades 1 to 4. The highest grade has no technique of its own, and so no lesson.
static LESSONS: [PuzzleLesson; 4] = [
    PuzzleLesson {
        colors: 3,
        solution: "32",
        guesses: &["11", "12", "13"],
        teaching: "A code of two pegs is hidden, and key pegs beside each row tell how near it is. \
            Black: a right color in the right place. White: a right color in the wrong place.\n\
            Row 1 has none, so its color is out. Then which peg earned the key peg in row 2, and \
            which in row 3? Enter the code.",
        cited: &[(0, &[0, 1])],
        moral: "Cross out what cannot score. The key pegs belong to what is left.",
    },
    PuzzleLesson {
        colors: 3,
        solution: "13",
        guesses: &["11", "12"],
        teaching: "Row 1 shows that its color is in the code once. So that color earns the only \
            key peg of row 2, and none is left for the other color there. Enter the code.",
        cited: &[(0, &[0, 1]), (1, &[0])],
        moral: "Give a row's key pegs to the colors that you know, and see how many are left.",
    },
    PuzzleLesson {
        colors: 4,
        solution: "443",
        guesses: &["223", "243", "413"],
        teaching: "Rows 1 and 2 differ in one peg, and row 2 has one more black. So that peg \
            earned it. Then which two pegs of row 3 are right? Enter the code.",
        cited: &[(0, &[1]), (1, &[1])],
        moral: "Where two rows are nearly alike, what differs explains their key pegs.",
    },
    PuzzleLesson {
        colors: 3,
        solution: "131",
        guesses: &["311", "112"],
        teaching: "Row 1 has three key pegs, so the code is made of its pegs, and one of them is \
            in place. Suppose that it is peg 2, and swap the other two. Would row 2 get its one \
            black? If not, suppose another peg. Enter the code.",
        cited: &[(0, &[1])],
        moral: "When nothing follows, suppose something. If a row objects, the opposite is true.",
    },
];

impl PuzzleLesson {
    pub fn of(grade: Grade) -> Option<&'static Self> {
        LESSONS.get(grade.index())
    }

    pub fn game(&self) -> Game {
        let rules = Rules::default().edit().board(self.solution.len(), self.colors).build();
        let rules = rules.expect("a lesson has a board");
        let code = |digits: &&str| rules.parse_code(digits).expect("a lesson has codes");
        as_game(rules, code(&self.solution), &Vec::from_iter(self.guesses.iter().map(code)))
    }

    pub fn teaching(&self) -> Sentence {
        let mut text = Sentence::from(self.teaching);
        for (row, places) in self.cited {
            text = text.citing(*row, places.to_vec());
        }
        text
    }
}
