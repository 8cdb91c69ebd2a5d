//! The recorded proof of the least total of 5x8, in `proofs/5x8.tsv`.

mod common;

use common::*;
use mastermind_core::{Clue, Preset};
use mastermind_solver::Position;
use mastermind_solver::internal::{Proven, Prover};

/// A line of the file.
struct Claim {
    row: Clue,
    codes: usize,
    proven: Proven,
}

fn claims() -> Vec<Claim> {
    let rules = Preset::Super.rules();
    let claim = |line: &str| {
        let [row, codes, kind, total, guess] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let total = total.parse().unwrap();
        let proven = match kind {
            "exactly" => Proven::Least { guess: rules.parse_code(guess).unwrap(), total },
            "at least" => Proven::AtLeast(total),
            _ => panic!("{line}"),
        };
        Claim { row: rules.parse_clue(row).unwrap(), codes: codes.parse().unwrap(), proven }
    };
    include_str!("../proofs/5x8.tsv").lines().skip(1).map(claim).collect()
}

/// The larger sets take minutes, and the manual has the command that checks any of them.
#[test]
fn the_small_sets_are_proven_again_with_and_without_the_sieve() {
    let prover = || Prover::with_memory(1 << 26);
    for (prover, most_codes) in [(prover(), 300), (prover().without_sieve(), 120)] {
        for claim in claims().iter().filter(|claim| claim.codes <= most_codes) {
            let position = Position::new(Preset::Super.rules(), &[claim.row]).unwrap();
            assert_eq!(fitting(Preset::Super.rules(), &[claim.row]).len(), claim.codes);
            assert_eq!(prover.prove(&position, None), Ok(claim.proven), "{:?}", claim.row);
        }
    }
}
