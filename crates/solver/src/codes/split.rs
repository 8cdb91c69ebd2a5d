use crate::codes::scorer::{MAX_ANSWERS, Scorer};
use crate::kernel::Block;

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
        self.answers.clear();
        self.answers.extend(set.iter().map(|&member| answer_of(member)));
        self.sort_by_answers(scorer, set);
    }

    /// As `sort`, where `blocks` already hold the answers, in the order of `set`.
    pub fn sort_blocks(&mut self, scorer: &Scorer, set: &[u32], blocks: &[Block]) {
        self.answers.clear();
        for block in blocks {
            self.answers.extend_from_slice(&block.0);
        }
        self.answers.truncate(set.len());
        self.sort_by_answers(scorer, set);
    }

    #[inline]
    fn sort_by_answers(&mut self, scorer: &Scorer, set: &[u32]) {
        // The loops use slices, as a store through `self` would make each step read the vectors'
        // fields again.
        self.members.resize(set.len(), 0);
        let (starts, members) = (&mut self.starts[..=scorer.answers()], &mut self.members[..]);
        starts.fill(0);
        for &answer in &self.answers {
            starts[usize::from(answer)] += 1;
        }
        for answer in 1..starts.len() {
            starts[answer] += starts[answer - 1];
        }
        // Filling each part from its end leaves `starts` at the start of each part, and keeps the
        // members in ascending order.
        for (&member, &answer) in set.iter().zip(&self.answers).rev() {
            let start = &mut starts[usize::from(answer)];
            *start -= 1;
            members[*start as usize] = member;
        }
        self.win = scorer.win;
    }

    #[inline]
    pub fn part(&self, answer: usize) -> &[u32] {
        &self.members[self.starts[answer] as usize..self.starts[answer + 1] as usize]
    }

    /// Each answer except the win that some secret gives, with those secrets.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = (usize, &[u32])> {
        (0..self.win).map(|answer| (answer, self.part(answer))).filter(|(_, part)| !part.is_empty())
    }

    pub fn can_win(&self) -> bool {
        !self.part(self.win).is_empty()
    }
}
