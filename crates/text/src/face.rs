//! How a peg looks and which key places it, under any symbols.

use mastermind_core::{Color, Notation, Rules};
use strum::EnumString;

/// A color that a peg can be drawn in. It is read from the words that name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Paint {
    #[strum(serialize = "blue", serialize = "b", serialize = "🔵", serialize = "🟦")]
    Blue,
    #[strum(serialize = "green", serialize = "g", serialize = "🟢", serialize = "🟩")]
    Green,
    #[strum(serialize = "orange", serialize = "o", serialize = "🟠", serialize = "🟧")]
    Orange,
    #[strum(serialize = "purple", serialize = "violet", serialize = "p", serialize = "v")]
    #[strum(serialize = "🟣", serialize = "🟪")]
    Purple,
    #[strum(serialize = "red", serialize = "r", serialize = "🔴", serialize = "🟥")]
    Red,
    #[strum(serialize = "yellow", serialize = "y", serialize = "🟡", serialize = "🟨")]
    Yellow,
    #[strum(serialize = "cyan", serialize = "aqua", serialize = "turquoise", serialize = "c")]
    Cyan,
    #[strum(serialize = "tan", serialize = "beige", serialize = "t")]
    Tan,
    #[strum(serialize = "lime", serialize = "l")]
    Lime,
    #[strum(serialize = "silver", serialize = "s")]
    Silver,
    #[strum(serialize = "white", serialize = "w", serialize = "⚪", serialize = "⬜")]
    White,
    #[strum(serialize = "black", serialize = "k", serialize = "⚫", serialize = "⬛")]
    Black,
    #[strum(serialize = "brown", serialize = "n", serialize = "🟤", serialize = "🟫")]
    Brown,
    Pink,
    #[strum(serialize = "gray", serialize = "grey")]
    Gray,
    #[strum(serialize = "magenta", serialize = "fuchsia", serialize = "m")]
    Magenta,
    Gold,
    #[strum(serialize = "navy", serialize = "indigo")]
    Navy,
    Teal,
    Maroon,
    Olive,
}

impl Paint {
    /// The paints of the ten colors when the rules have no symbols.
    const OWN: [Self; 10] = {
        use Paint::*;
        [Blue, Green, Orange, Purple, Red, Yellow, Cyan, Tan, Lime, Silver]
    };

    pub fn of(color: Color) -> Self {
        Self::OWN[color.index()]
    }

    /// The paint as `0xRRGGBB`. Black and white are not pure, so that they show on black and white
    /// backgrounds.
    pub const fn rgb(self) -> u32 {
        match self {
            Self::Blue => 0x2f6fe4,
            Self::Green => 0x1f8f45,
            Self::Orange => 0xf58a1f,
            Self::Purple => 0x9b4fd6,
            Self::Red => 0xdc2f35,
            Self::Yellow => 0xf7d838,
            Self::Cyan => 0x3fd0e0,
            Self::Tan => 0xd2b48c,
            Self::Lime => 0xa6e835,
            Self::Silver => 0xc4c8ce,
            Self::White => 0xe9e9e6,
            Self::Black => 0x303030,
            Self::Brown => 0x8a5527,
            Self::Pink => 0xf79ac4,
            Self::Gray => 0x70757d,
            Self::Magenta => 0xc92bb0,
            Self::Gold => 0xd4a52a,
            Self::Navy => 0x22348f,
            Self::Teal => 0x12807f,
            Self::Maroon => 0x861b2d,
            Self::Olive => 0x74751c,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub color: Color,
    pub paint: Paint,
    /// The one character on the peg.
    pub label: String,
    /// The emoji that replaces the label on screens that can show it.
    pub picture: Option<&'static str>,
    /// The keys that place the peg, in lower case. The label's own key comes first, if it has one.
    pub keys: Vec<char>,
}

/// The faces of the colors in play, in order.
pub fn faces(rules: Rules) -> Vec<Face> {
    let Some(symbols) = rules.symbols() else {
        return rules.palette().map(|color| own_face(rules, color)).collect();
    };
    let names: Vec<_> = rules.palette().map(|color| rules.name(color)).collect();
    let labels = if symbols.are_words() {
        initials(&names)
    } else {
        names.iter().map(|name| name.to_string()).collect()
    };
    // If no label is a digit, the digit keys also place the colors in order, as some labels are hard to type.
    let are_digits_free = !labels.concat().contains(|letter: char| letter.is_ascii_digit());
    let are_all_pictured = names.iter().all(|name| picture_of(name).is_some());
    let face = |((color, label), paint): ((Color, String), Paint)| {
        let typed = label
            .to_lowercase()
            .parse::<char>()
            .ok()
            .filter(|key| key.is_ascii() || key.is_alphanumeric());
        let keys = typed.into_iter().chain(are_digits_free.then(|| color.digit())).collect();
        Face {
            color,
            paint,
            label,
            picture: picture_of(rules.name(color)).filter(|_| are_all_pictured),
            keys,
        }
    };
    rules.palette().zip(labels).zip(paints(&names, symbols.are_words())).map(face).collect()
}

fn picture_of(word: &str) -> Option<&'static str> {
    const ANIMALS: [(&str, &str); 5] =
        [("dog", "🐶"), ("frog", "🐸"), ("cat", "🐱"), ("pig", "🐷"), ("bee", "🐝")];
    ANIMALS.iter().find(|(name, _)| *name == word).map(|(_, picture)| *picture)
}

fn own_face(rules: Rules, color: Color) -> Face {
    let (digit, initial) = (color.digit(), color.initial());
    let keys =
        if rules.notation() == Notation::Names { [initial, digit] } else { [digit, initial] };
    let label = keys[0].to_string();
    Face {
        color,
        paint: Paint::of(color),
        label,
        picture: None,
        keys: keys.map(|key| key.to_ascii_lowercase()).into(),
    }
}

/// The color that `key` places.
pub fn color_of_key(rules: Rules, key: char) -> Option<Color> {
    faces(rules).into_iter().find(|face| face.keys.contains(&key)).map(|face| face.color)
}

/// A different capital for each word: its first letter where that is free, or else a later one.
fn initials(words: &[&str]) -> Vec<String> {
    let mut labels = vec![String::new(); words.len()];
    for letters_to_try in [1, usize::MAX] {
        for (place, word) in words.iter().enumerate() {
            let letters = word.chars().chain('a'..='z').take(letters_to_try);
            let mut capitals =
                letters.filter_map(|letter| letter.to_uppercase().next()).map(String::from);
            if labels[place].is_empty() {
                labels[place] = capitals.find(|label| !labels.contains(label)).unwrap_or_default();
            }
        }
    }
    labels
}

/// A paint for each name. A word that names a paint gets that paint. Letters get theirs only if every
/// letter names one, because the B of ABC does not mean blue.
fn paints(names: &[&str], are_words: bool) -> Vec<Paint> {
    let read = |name: &&str| name.trim_end_matches('\u{fe0f}').parse().ok();
    let mut named: Vec<Option<Paint>> = names.iter().map(read).collect();
    if !are_words && named.contains(&None) {
        named.fill(None);
    }
    let mut spare = Paint::OWN.into_iter().filter(|paint| !named.contains(&Some(*paint)));
    let paint = |(place, paint): (usize, &Option<Paint>)| {
        let first = paint.filter(|_| !named[..place].contains(paint));
        first.or_else(|| spare.next()).unwrap_or(Paint::Gray)
    };
    named.iter().enumerate().map(paint).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faces_of(list: &str) -> Vec<Face> {
        faces(Rules::default().edit().symbols(Some(list.parse().unwrap())).build().unwrap())
    }

    #[test]
    fn words_get_their_own_paints_and_different_letters() {
        let faces = faces_of("black,blue,Brown,red,cat,grey,gray");
        let labels: String = faces.iter().map(|face| &*face.label).collect();
        let paints: Vec<_> = faces.iter().map(|face| face.paint).collect();
        use Paint::*;
        assert_eq!(
            (&*labels, &*paints),
            ("BLORCGA", &[Black, Blue, Brown, Red, Green, Gray, Orange][..])
        );
        assert_eq!(faces[1].keys, ['l', '2']);
    }

    #[test]
    fn letters_are_paints_only_if_all_are_and_digits_are_only_themselves() {
        assert_eq!(faces_of("RGBYWK")[5].paint, Paint::Black);
        assert_eq!(faces_of("ABC")[1].paint, Paint::Green);
        assert_eq!(
            (&faces_of("012345")[1].keys, &faces_of("🔴⚫")[1].keys),
            (&vec!['1'], &vec!['2'])
        );
    }
}
