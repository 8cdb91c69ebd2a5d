//! Proves lines of `proofs/5x8.tsv` again, and prints them.
//!
//! The argument `11234=1,2` asks for the least total after that row, and `12345=0,2:32875` for a
//! proof that it is at least 32875. `--no-sieve` as the first argument leaves out the sieve.

use std::time::Instant;

use mastermind_core::Preset;
use mastermind_solver::Position;
use mastermind_solver::internal::{Proven, Prover};

/// The most memory that the bounds may take. The hardest sets need a few gigabytes.
const MEMORY: u64 = 6 << 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Preset::Super.rules();
    let mut arguments = std::env::args().skip(1).peekable();
    let mut prover = Prover::new(rules, MEMORY.try_into()?);
    if arguments.next_if_eq("--no-sieve").is_some() {
        prover = prover.without_sieve();
    }
    for argument in arguments {
        let (row, goal) = match argument.split_once(':') {
            Some((row, goal)) => (row, Some(goal.parse()?)),
            None => (argument.as_str(), None),
        };
        let (rows, start) = ([rules.parse_clue(row)?], Instant::now());
        let codes = Position::new(rules, &rows)?.count();
        match prover.prove(&rows, goal)? {
            Proven::Least { guess, total } => println!("{row}\t{codes}\texactly\t{total}\t{guess}"),
            Proven::AtLeast(total) => println!("{row}\t{codes}\tat least\t{total}\t-"),
        }
        eprintln!("{row} took {:.1?}", start.elapsed());
    }
    Ok(())
}
