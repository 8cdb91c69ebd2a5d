//! Reads and checks the recorded proof of the least total of 5x8, in `proofs/5x8.tsv`.

use std::collections::{BTreeMap, BTreeSet};

use mastermind_core::{Clue, Code, Preset};

use crate::Strategy;
use crate::prover::{Proven, Prover};

pub(super) const BEST_OPENING: &str = "11234";

/// What was proven about the codes that fit one row.
pub(super) struct Claim {
    pub row: Clue,
    codes: usize,
    pub proven: Proven,
}

pub(super) fn claims() -> Vec<Claim> {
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
    include_str!("../../proofs/5x8.tsv").lines().skip(1).map(claim).collect()
}

fn claims_by_opening() -> BTreeMap<Code, Vec<Claim>> {
    let mut openings = BTreeMap::<_, Vec<_>>::new();
    for claim in claims() {
        openings.entry(claim.row.guess()).or_default().push(claim);
    }
    openings
}

/// How often `code` has each of its colors. Openings with the same shape are equally good.
fn shape(code: Code) -> Vec<usize> {
    let mut pegs = code.pegs().to_vec();
    pegs.sort();
    let mut counts: Vec<_> = pegs.chunk_by(PartialEq::eq).map(<[_]>::len).collect();
    counts.sort();
    counts
}

#[test]
fn the_claims_cover_every_answer_to_every_opening() {
    let (rules, openings) = (Preset::Super.rules(), claims_by_opening());
    let shapes: BTreeSet<_> = openings.keys().copied().map(shape).collect();
    assert_eq!(shapes, rules.codes().map(shape).collect());
    for (opening, claims) in openings {
        let mut parts = BTreeMap::new();
        for secret in rules.codes().filter(|&secret| secret != opening) {
            *parts.entry(secret.score(opening)).or_insert(0) += 1;
        }
        let mut claimed: Vec<_> =
            claims.iter().map(|claim| (claim.row.feedback(), claim.codes)).collect();
        claimed.sort();
        assert_eq!(claimed, Vec::from_iter(parts), "{opening}");
    }
}

#[test]
fn the_best_opening_has_the_least_total_and_the_others_are_ruled_out() {
    let rules = Preset::Super.rules();
    let least_total = Strategy::least_total(rules).unwrap();
    for (opening, claims) in claims_by_opening() {
        let totals = claims.iter().map(|claim| match claim.proven {
            Proven::Least { total, .. } | Proven::AtLeast(total) => u64::from(total),
        });
        let total = rules.code_count() + totals.sum::<u64>();
        if opening.to_string() == BEST_OPENING {
            assert_eq!(total, least_total);
            assert!(claims.iter().all(|claim| matches!(claim.proven, Proven::Least { .. })));
        } else {
            assert!(total > least_total, "{opening}: {total}");
        }
    }
}

fn prove_again(prover: Prover, most_codes: usize) {
    for claim in claims().iter().filter(|claim| claim.codes <= most_codes) {
        assert_eq!(prover.prove(&[claim.row], None), Ok(claim.proven), "{:?}", claim.row);
    }
}

/// The larger sets take minutes, and `docs/solver.md` has the command that checks any of them.
#[test]
fn the_claims_about_small_sets_are_proven_again_with_and_without_the_sieve() {
    let prover = || Prover::new(Preset::Super.rules(), 1 << 26);
    prove_again(prover(), 300);
    prove_again(prover().without_sieve(), 120);
}
