//! Proves the least total of each given position on the board of 5 pegs and 8 colors, and prints it as
//! a line of `proofs/5x8.tsv`.

use mastermind_core::Preset;
use mastermind_solver::{Method, Monitor, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Preset::Super.rules();
    for row in std::env::args().skip(1) {
        let (position, monitor) =
            (Position::new(rules, &[rules.parse_clue(&row)?])?, Monitor::default());
        let advice = position.advise(Some(Method::Optimal.into()), &monitor)?;
        let total =
            monitor.best_total().filter(|_| advice.is_exact()).ok_or("this set needs no search")?;
        println!("{row}\t{}\t{}\t{total}", position.count(), advice.guess());
    }
    Ok(())
}
