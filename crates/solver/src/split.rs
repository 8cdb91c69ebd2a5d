use crate::scorer::{MAX_ANSWERS, Scorer};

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
    /// A counting sort of `set` by the answer of each member.
    #[inline]
    pub fn sort(&mut self, scorer: &Scorer, set: &[u32], answer_of: impl Fn(u32) -> u8) {
        let answers = scorer.answers();
        self.answers.clear();
        self.answers.extend(set.iter().map(|&member| answer_of(member)));
        self.starts[..=answers].fill(0);
        for &answer in &self.answers {
            self.starts[usize::from(answer)] += 1;
        }
        for answer in 1..=answers {
            self.starts[answer] += self.starts[answer - 1];
        }
        // Filling each part from its end leaves `starts` at the starts, and the members rising.
        self.members.resize(set.len(), 0);
        for (&member, &answer) in set.iter().zip(&self.answers).rev() {
            let start = &mut self.starts[usize::from(answer)];
            *start -= 1;
            self.members[*start as usize] = member;
        }
        self.win = scorer.win;
    }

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
