// The best next guess after two rows of a classic game.

use mastermind_core::Rules;
use mastermind_solver::{Monitor, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let clues = [rules.parse_clue("1122=1,0")?, rules.parse_clue("1344=0,1")?];
    let position = Position::new(rules, &clues)?;
    let advice = position.advise(None, &Monitor::default())?;
    println!("{} codes remain; play {}", position.count(), advice.guess());
    Ok(())
}
