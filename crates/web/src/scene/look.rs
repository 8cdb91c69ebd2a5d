//! How the pegs of some rules look, and the rules with one worked example.

use mastermind_core::{Clue, Rules};
use mastermind_play::face::faces;
use mastermind_play::words;

use super::Row;

shared! {
    pub struct Look {
        pub pegs: usize,
        faces: Vec<Face>,
        /// For the right place, and for a wrong one.
        keys: [KeyPeg; 2],
    }

    pub struct Face {
        name: String,
        label: String,
        /// As `0xRRGGBB`.
        paint: u32,
        keys: Vec<char>,
    }

    pub struct KeyPeg {
        name: String,
        meaning: String,
        key: char,
    }

    pub struct Lesson {
        look: Look,
        rules: Vec<String>,
        /// Each after the words that lead to it.
        secret: (String, super::Pegs),
        example: (String, Row),
        /// What the example's key pegs are for.
        remarks: Vec<String>,
    }
}

impl Look {
    pub fn new(rules: Rules) -> Self {
        let face = |face: mastermind_play::face::Face| Face {
            name: rules.name(face.color).into(),
            label: face.label,
            paint: face.paint.rgb(),
            keys: face.keys,
        };
        let (names, keys, [right, wrong]) =
            (rules.keys().labels(), rules.keys().letters(), words::key_meanings(rules));
        let keys = [(names.0, right, keys.0), (names.1, wrong, keys.1)]
            .map(|(name, meaning, key)| KeyPeg { name: name.into(), meaning, key });
        Self { pegs: rules.pegs(), faces: faces(rules).into_iter().map(face).collect(), keys }
    }
}

impl Lesson {
    /// The example is on the classic board, which has room to show both key pegs.
    pub fn new(rules: Rules) -> Self {
        let classic = Rules::default().edit().keys(rules.keys()).build().unwrap_or_default();
        let code = |text| classic.parse_code(text).expect("it is a classic code");
        let (secret, guess) = (code("5213"), code("5146"));
        let (name, [right, wrong]) =
            (|place: usize| classic.name(guess.pegs()[place]), words::key_meanings(classic));
        Self {
            look: Look::new(classic),
            rules: words::rules(rules),
            secret: ("If the code is".into(), super::Pegs::new(classic, secret)),
            example: ("and you guess".into(), Row::of(classic, Clue::scored(secret, guess))),
            remarks: vec![
                format!("{right}. Here that is {}.", name(0)),
                format!("{wrong}. Here that is {}.", name(1)),
                "The key pegs do not say which pegs they are for.".into(),
            ],
        }
    }
}
