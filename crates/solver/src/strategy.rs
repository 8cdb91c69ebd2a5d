//! Whole strategies: a guess for every position that can arise.

use mastermind_core::{Code, Feedback, Rules};

use crate::book::Book;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;
use crate::codes::secret_list::{Scratch, SecretList};
use crate::codes::split::Split;
use crate::one_step::measure::Measure;
use crate::one_step::quick_tree;
use crate::search::{ALWAYS_EXACT, Checkpoint, Depth, Search};
use crate::work::cost::UNBUDGETED_MATRIX_BYTES;
use crate::work::parallel;
use crate::{Error, Method, Monitor, Plan};

/// Above this many secrets, a proof starts from the strategies of some narrow searches: they give
/// it a tight limit, and give an impatient user a result.
const WARM_UP_ABOVE: usize = 1500;
/// Above this many secrets, even a narrow search takes seconds to its first result.
const QUICK_TREE_ABOVE: usize = 50_000;
/// The branches of a set this large are built on all threads.
const PARALLEL_FROM: usize = 200;

/// A guess, and what to play after each answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    guess: Code,
    can_win: bool,
    next: Box<[(Feedback, Node)]>,
}

impl Node {
    pub(crate) fn new(
        scorer: &Scorer,
        guess: PackedCode,
        can_win: bool,
        next: Vec<(usize, Node)>,
    ) -> Self {
        let mut next: Box<[_]> =
            next.into_iter().map(|(answer, node)| (scorer.feedback(answer), node)).collect();
        next.sort_by_key(|(feedback, _)| *feedback);
        Self { guess: scorer.unpack(guess), can_win, next }
    }

    /// The code to play.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Each answer that can occur, except the win, with the node that follows it.
    pub fn branches(&self) -> impl Iterator<Item = (Feedback, &Node)> {
        self.next.iter().map(|(feedback, node)| (*feedback, node))
    }

    fn count_wins(&self, depth: usize, wins: &mut Vec<u64>) {
        if wins.len() <= depth {
            wins.push(0);
        }
        wins[depth] += u64::from(self.can_win);
        for (_, node) in &self.next {
            node.count_wins(depth + 1, wins);
        }
    }
}

/// A way to break every code of a board.
///
/// ```
/// use mastermind_core::Rules;
/// use mastermind_solver::{Method, Monitor, Strategy};
///
/// let knuth = Strategy::build(Rules::default(), Method::Minimax.into(), &Monitor::default())?;
/// assert_eq!(knuth.root().guess().to_string(), "1122");
/// assert_eq!(knuth.distribution(), [1, 6, 62, 533, 694]);
/// # Ok::<(), mastermind_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    root: Node,
    distribution: Vec<u64>,
    proven: bool,
}

impl Strategy {
    /// Computes the strategy of `plan` from the empty board.
    ///
    /// A search that is cancelled returns the best strategy that it has found, as unproven, if it
    /// has found one.
    pub fn build(rules: Rules, plan: Plan, monitor: &Monitor) -> Result<Self, Error> {
        Self::for_secrets(SecretList::whole_board(rules)?, &[], None, plan, monitor)
    }

    /// As [`build`](Self::build), with `first` as the first guess. A proof then covers only the
    /// strategies that open with `first`.
    pub fn build_from(
        rules: Rules,
        first: Code,
        plan: Plan,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        let first = PackedCode::of(rules.code(first.pegs())?);
        Self::for_secrets(SecretList::whole_board(rules)?, &[], Some(first), plan, monitor)
    }

    /// The strategy for the secrets of `secret_list`, which are those left after `history`.
    pub(crate) fn for_secrets(
        secret_list: SecretList,
        history: &[PackedCode],
        first: Option<PackedCode>,
        plan: Plan,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        let (root, proven) = match plan.method.measure() {
            Some(measure) => {
                let builder = OneStep { secret_list: &secret_list, measure, monitor };
                let set = secret_list.everything();
                let root = parallel::enter(|| match first {
                    Some(guess) => {
                        builder.tree_after(&set, history, guess, &mut Scratch::default())
                    }
                    None => builder.tree(&set, history, &mut Scratch::default()),
                });
                (root?, false)
            }
            None => parallel::enter(|| search(secret_list, history, first, plan, None, monitor))?,
        };
        Ok(Self::of(root, proven))
    }

    fn of(root: Node, proven: bool) -> Self {
        let mut distribution = Vec::new();
        root.count_wins(0, &mut distribution);
        Self { root, distribution, proven }
    }

    /// The first guess and everything after it.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// How many secrets are broken with guess 1, guess 2, and so on up to the worst case.
    pub fn distribution(&self) -> &[u64] {
        &self.distribution
    }

    /// The guesses needed to break each secret once, added up.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.distribution).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// Whether no strategy within the plan's depth has a lower total.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// As [`Strategy::build`] or [`Strategy::build_from`] with [`Method::Optimal`], resuming from
/// `checkpoint`. The checkpoint must be new, or come from a proof under the same rules.
pub fn prove(
    rules: Rules,
    first: Option<Code>,
    max_depth: Option<usize>,
    checkpoint: &Checkpoint,
    monitor: &Monitor,
) -> Result<Strategy, Error> {
    let first = first.map(|first| rules.code(first.pegs())).transpose()?.map(PackedCode::of);
    let (secret_list, plan) =
        (SecretList::whole_board(rules)?, Plan { max_depth, ..Method::Optimal.into() });
    let (root, proven) =
        parallel::enter(|| search(secret_list, &[], first, plan, Some(checkpoint), monitor))?;
    Ok(Strategy::of(root, proven))
}

fn search(
    mut secret_list: SecretList,
    history: &[PackedCode],
    first: Option<PackedCode>,
    plan: Plan,
    checkpoint: Option<&Checkpoint>,
    monitor: &Monitor,
) -> Result<(Node, bool), Error> {
    // The monitor may hold the lower bound of an earlier search, which need not hold for this
    // depth.
    monitor.set_proof(None);
    secret_list.store_answers(UNBUDGETED_MATRIX_BYTES);
    let set = secret_list.everything();
    let depth = plan.depth_after(history.len());
    let widths = match plan.method {
        Method::Lookahead => vec![Some(plan.width.map_or(Plan::DEFAULT_WIDTH, usize::from))],
        _ if set.len() > WARM_UP_ABOVE => vec![Some(1), Some(4), None],
        _ => vec![None],
    };
    let mut passes: Vec<_> = widths.into_iter().map(|width| (width, None)).collect();
    // Few users will wait for the proof of 5x8, so the strategy that its book records comes before it.
    if let Some(book) = Book::of(secret_list.scorer.rules).filter(|book| !book.is_complete())
        && plan == Method::Optimal.into()
        && history.is_empty()
        && first.is_none()
    {
        passes.insert(passes.len() - 1, (None, Some(book)));
    }
    let is_exhaustive = plan.method == Method::Optimal || set.len() <= ALWAYS_EXACT;
    let quick = (set.len() > QUICK_TREE_ABOVE).then(|| match first {
        Some(guess) => quick_tree::tree_after(&secret_list, &set, guess, monitor),
        None => quick_tree::tree(&secret_list, &set, monitor),
    });
    let quick = quick.transpose()?.map(|root| Strategy::of(root, false));
    let quick = quick.filter(|quick| quick.distribution.len() <= depth.guesses() as usize);
    if let Some(quick) = &quick {
        monitor.set_best_total(quick.total() as u32);
    }
    let mut best = None;
    let mut finished = true;
    for (width, book) in passes {
        let mut search = Search::new(&secret_list, width, None, monitor).with_book(book);
        if let (None, None, Some(checkpoint)) = (width, book, checkpoint) {
            search = search.resuming_from(checkpoint);
        }
        if search.improve(&set, history, first, depth, &mut best).is_err() {
            finished = false;
            break;
        }
    }
    let max_depth = plan.max_depth.unwrap_or(usize::MAX);
    match best {
        Some((root, _)) => Ok((root, finished && is_exhaustive)),
        None if !finished => Ok((quick.ok_or(Error::Cancelled)?.root, false)),
        None if is_exhaustive => Err(Error::NoStrategy(max_depth)),
        None => Err(Error::NoStrategyFound(max_depth)),
    }
}

impl Plan {
    pub(crate) fn depth_after(self, played: usize) -> Depth {
        self.max_depth
            .map_or(Depth::UNLIMITED, |depth| Depth::at_most(depth.saturating_sub(played)))
    }
}

struct OneStep<'a> {
    secret_list: &'a SecretList,
    measure: Measure,
    monitor: &'a Monitor,
}

impl OneStep<'_> {
    fn tree(
        &self,
        set: &[u32],
        history: &[PackedCode],
        scratch: &mut Scratch,
    ) -> Result<Node, Error> {
        let secret_list = self.secret_list;
        if let [only] = set {
            return Ok(Node::new(
                &secret_list.scorer,
                secret_list.codes[*only as usize],
                true,
                Vec::new(),
            ));
        }
        self.monitor.check()?;
        let guess = match secret_list.separating_member(set, 0) {
            Some((member, _)) => member,
            None => {
                secret_list.shortlist(self.measure, 1, set, history, scratch, self.monitor)?.0[0]
            }
        };
        self.tree_after(set, history, guess, scratch)
    }

    fn tree_after(
        &self,
        set: &[u32],
        history: &[PackedCode],
        guess: PackedCode,
        scratch: &mut Scratch,
    ) -> Result<Node, Error> {
        let secret_list = self.secret_list;
        let mut split = Split::default();
        secret_list.split(set, guess, &mut split);
        let history = [history, &[guess]].concat();
        let branch = |(answer, part): (usize, &[u32]), scratch: &mut Scratch| {
            let node = self.tree(part, &history, scratch)?;
            if set.len() >= PARALLEL_FROM && part.len() < PARALLEL_FROM {
                self.monitor.add_progress(part.len() as f64 / secret_list.codes.len() as f64);
            }
            Ok((answer, node))
        };
        let next: Result<_, Error> = if set.len() >= PARALLEL_FROM {
            parallel::map(split.parts().collect(), |part| branch(part, &mut Scratch::default()))
                .into_iter()
                .collect()
        } else {
            split.parts().map(|part| branch(part, scratch)).collect()
        };
        Ok(Node::new(&secret_list.scorer, guess, split.can_win(), next?))
    }
}
