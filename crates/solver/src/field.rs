//! A list of secrets, and the guesses worth trying against any subset of it.

use std::sync::OnceLock;

use crate::kernel::{Matrix, Pool, Scan, Secrets};
use crate::measure::Measure;
use crate::shortlist::shortlist;
use crate::symmetry::Symmetry;
use crate::word::{Board, Colors, MAX_ANSWERS, Word};

/// From this many secrets on, sorting out symmetric guesses costs less than scoring them.
const LEAST_SECRETS_FOR_SYMMETRY: usize = 200;

/// A subset is a rising list of places in `words`.
pub(crate) struct Field {
    pub board: Board,
    pub words: Vec<Word>,
    /// Every code over the first `i` colors, made on first use.
    pools: [OnceLock<Pool>; 11],
    /// The answers of `words` to the guesses over these colors.
    stored: Option<(Palette, Matrix)>,
}

/// The colors that guesses need: the live ones, and as few dead ones as stand for all. They are
/// renumbered from 0 in order, so that one pool serves every palette of its size.
#[derive(Clone, Copy)]
struct Palette {
    size: usize,
    colors: [u8; 10],
    places: [u8; 10],
}

impl Palette {
    fn new(board: &Board, live: Colors) -> Self {
        let mut palette = Self { size: 0, colors: [0; 10], places: [0; 10] };
        let mut blanks = if board.rules.repeats() { 1 } else { board.pegs };
        for color in 0..board.rules.colors() {
            if live.has(color) || blanks > 0 {
                blanks -= usize::from(!live.has(color));
                palette.colors[palette.size] = color as u8;
                palette.places[color] = palette.size as u8;
                palette.size += 1;
            }
        }
        palette
    }

    /// Whether renumbering changes nothing.
    fn is_prefix(&self) -> bool {
        usize::from(self.colors[self.size - 1]) == self.size - 1
    }

    #[inline]
    fn renumber(&self, table: &[u8; 10], word: Word, pegs: usize) -> Word {
        if self.is_prefix() {
            return word;
        }
        Word::from_colors(word.colors(pegs).map(|color| table[color].into()))
    }

    fn narrow(&self, word: Word, pegs: usize) -> Word {
        self.renumber(&self.places, word, pegs)
    }

    fn widen(&self, word: Word, pegs: usize) -> Word {
        self.renumber(&self.colors, word, pegs)
    }
}

/// One subset against its guesses.
pub(crate) struct Matchup<'a> {
    pub scan: Scan<'a>,
    palette: Option<Palette>,
}

impl Matchup<'_> {
    /// The guess at `index` of the scan's pool.
    #[inline]
    pub fn guess(&self, index: usize) -> Word {
        let word = self.scan.pool.words[index];
        self.palette.map_or(word, |palette| palette.widen(word, self.scan.board.pegs))
    }

    /// The cost of a scan for the spread, in units of one stored block read for four pegs.
    pub fn work(&self) -> u64 {
        let Scan { board, pool, secrets } = self.scan;
        let scoring = if matches!(secrets, Secrets::Words(_)) { board.pegs } else { 0 };
        let (secrets, pages) = (self.scan.secret_count(), board.answers().div_ceil(14));
        let scan = (secrets + 4) * pool.blocks() * (pages + scoring);
        // Under hard rules the guesses are laid out anew for each set.
        let set_up = 100 + secrets * scoring * if board.rules.hard() { 12 } else { 2 };
        (scan + set_up) as u64
    }

    pub fn shortlist(&self, measure: Measure, keep: usize) -> Vec<Word> {
        shortlist(self.scan, measure, keep).iter().map(|pick| self.guess(pick.index)).collect()
    }
}

impl Field {
    pub fn new(board: Board, words: Vec<Word>) -> Self {
        Self { board, words, pools: Default::default(), stored: None }
    }

    /// The number of guesses that secrets over the colors `live` are scored against, before
    /// symmetry. Hard rules play no part.
    pub fn guess_count(board: &Board, live: Colors) -> u64 {
        let colors = Palette::new(board, live).size as u64;
        let taken = |peg: u64| if board.rules.repeats() { 0 } else { peg };
        (0..board.pegs as u64).map(|peg| colors - taken(peg)).product()
    }

    /// Scores every secret against every guess now, if that takes at most `bytes`.
    pub fn store_answers(&mut self, bytes: u64) {
        let live = Colors::used_by(self.words.iter().copied());
        let size = self.words.len() as u64 * Self::guess_count(&self.board, live);
        if size <= bytes && !self.board.rules.hard() {
            let palette = Palette::new(&self.board, live);
            let secrets: Vec<_> =
                self.words.iter().map(|&word| palette.narrow(word, self.board.pegs)).collect();
            self.stored = Some((palette, Matrix::new(&self.board, &secrets, self.pool(palette))));
        }
    }

    /// Whether scanning all guesses costs about as much as scoring a small set against itself.
    pub fn has_quick_scans(&self) -> bool {
        self.stored.as_ref().is_some_and(|(palette, _)| self.pool(*palette).blocks() <= 64)
    }

    pub fn everything(&self) -> Vec<u32> {
        (0..self.words.len() as u32).collect()
    }

    #[inline]
    pub fn members<'a>(&'a self, set: &'a [u32]) -> impl Iterator<Item = Word> + Clone + 'a {
        set.iter().map(|&member| self.words[member as usize])
    }

    pub fn symmetry(&self, set: &[u32], history: &[Word]) -> Symmetry {
        Symmetry::of(&self.board, history, Colors::used_by(self.members(set)))
    }

    fn pool(&self, palette: Palette) -> &Pool {
        let (pegs, repeats) = (self.board.pegs, self.board.rules.repeats());
        self.pools[palette.size]
            .get_or_init(|| Pool::new(&self.board, Word::all(pegs, palette.size, repeats)))
    }

    /// Runs `job` on `set` against guesses that include the lowest code of every class.
    pub fn against<R>(
        &self,
        set: &[u32],
        history: &[Word],
        job: impl FnOnce(&Matchup<'_>) -> R,
    ) -> R {
        let board = &self.board;
        if let Some((palette, matrix)) = &self.stored {
            let scan =
                Scan { board, pool: self.pool(*palette), secrets: Secrets::Rows(matrix, set) };
            return job(&Matchup { scan, palette: Some(*palette) });
        }
        let mut secrets: Vec<Word> = self.members(set).collect();
        let live = Colors::used_by(secrets.iter().copied());
        let palette = Palette::new(board, live);
        let symmetry = (set.len() >= LEAST_SECRETS_FOR_SYMMETRY)
            .then(|| Symmetry::of(board, history, live))
            .filter(Symmetry::joins_live_guesses);
        let is_lowest =
            |guess: &Word| symmetry.as_ref().is_none_or(|known| known.is_lowest(*guess));

        let guesses = if board.rules.hard() {
            secrets.iter().copied().filter(is_lowest).collect()
        } else if symmetry.is_some() {
            let all = self.pool(palette).words.iter();
            all.map(|&word| palette.widen(word, board.pegs)).filter(is_lowest).collect()
        } else {
            secrets.iter_mut().for_each(|word| *word = palette.narrow(*word, board.pegs));
            let scan = Scan { board, pool: self.pool(palette), secrets: Secrets::Words(&secrets) };
            return job(&Matchup { scan, palette: Some(palette) });
        };
        let pool = Pool::new(board, guesses);
        job(&Matchup {
            scan: Scan { board, pool: &pool, secrets: Secrets::Words(&secrets) },
            palette: None,
        })
    }

    /// The lowest member of `set` with the most parts, if it has at least `set.len() - ties`.
    /// Returns it with the number of parts that it is short of a perfect split.
    pub fn separating_member(&self, set: &[u32], ties: usize) -> Option<(Word, usize)> {
        if set.len() > self.board.answers() + ties {
            return None;
        }
        let mut best = None;
        let mut allowed = ties;
        'guesses: for guess in self.members(set) {
            let (mut seen, mut collisions) = (0u128, 0);
            for secret in self.members(set) {
                let answer = 1 << self.board.answer(secret, guess);
                collisions += usize::from(seen & answer != 0);
                seen |= answer;
                if collisions > allowed {
                    continue 'guesses;
                }
            }
            best = Some((guess, collisions));
            let Some(fewer) = collisions.checked_sub(1) else { break };
            allowed = fewer;
        }
        best
    }

    /// The best guess for `set` by a one-step measure, unless that takes more than `budget`.
    pub fn best_by(
        &self,
        measure: Measure,
        set: &[u32],
        history: &[Word],
        budget: u64,
    ) -> Option<Word> {
        self.separating_member(set, 0).map(|(guess, _)| guess).or_else(|| {
            self.against(set, history, |matchup| {
                (matchup.work() <= budget).then(|| matchup.shortlist(measure, 1)[0])
            })
        })
    }

    fn stored_column(&self, guess: Word) -> Option<(&Matrix, usize)> {
        let (palette, matrix) = self.stored.as_ref()?;
        // A color outside the palette is dead, and is not renumbered.
        let narrow = palette.narrow(guess, self.board.pegs);
        let column =
            self.pool(*palette).words.binary_search_by_key(&narrow.pegs, |word| word.pegs).ok()?;
        (palette.widen(narrow, self.board.pegs) == guess).then_some((matrix, column))
    }

    /// Sorts `set` by the answer to `guess` into `split`.
    pub fn split(&self, set: &[u32], guess: Word, split: &mut Split) {
        let answers = self.board.answers();
        split.answers.clear();
        if let Some((matrix, column)) = self.stored_column(guess) {
            split.answers.extend(set.iter().map(|&member| matrix.answer(member, column)));
        } else {
            split
                .answers
                .extend(self.members(set).map(|secret| self.board.answer(secret, guess) as u8));
        }
        split.starts[..=answers].fill(0);
        for &answer in &split.answers {
            split.starts[usize::from(answer)] += 1;
        }
        for answer in 1..=answers {
            split.starts[answer] += split.starts[answer - 1];
        }
        // Filling each part from its end leaves `starts` at the starts, and the members rising.
        split.members.resize(set.len(), 0);
        for (&member, &answer) in set.iter().zip(&split.answers).rev() {
            let start = &mut split.starts[usize::from(answer)];
            *start -= 1;
            split.members[*start as usize] = member;
        }
        split.win = self.board.win;
    }
}

/// A set sorted into the parts that a guess makes.
pub(crate) struct Split {
    members: Vec<u32>,
    answers: Vec<u8>,
    starts: [u32; MAX_ANSWERS + 1],
    win: usize,
}

impl Default for Split {
    fn default() -> Self {
        Self { members: Vec::new(), answers: Vec::new(), starts: [0; MAX_ANSWERS + 1], win: 0 }
    }
}

impl Split {
    #[inline]
    pub fn part(&self, answer: usize) -> &[u32] {
        &self.members[self.starts[answer] as usize..self.starts[answer + 1] as usize]
    }

    /// Each answer but the win that some secret gives, with those secrets.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = (usize, &[u32])> {
        (0..self.win).map(|answer| (answer, self.part(answer))).filter(|(_, part)| !part.is_empty())
    }

    pub fn can_win(&self) -> bool {
        !self.part(self.win).is_empty()
    }
}
