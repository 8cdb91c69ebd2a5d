//! How near the estimated losses on 5x8 come to those of long searches.

use mastermind_core::{Clue, Dice, Preset};

use super::*;
use crate::work::cost::UNBUDGETED_MATRIX_BYTES;

const POSITIONS: usize = 100;
const LONG_WIDTH: usize = 8;

/// The games open at random, and go on with codes that fit. The test measures every move after the
/// first whose loss is an estimate.
#[test]
#[ignore = "slow"]
fn estimated_losses_on_5x8_are_near_those_of_long_searches() {
    let (rules, dice, monitor) =
        (Preset::Super.rules(), &mut Dice::from_seed(1), Monitor::default());
    let (mut errors, mut secret, mut rows) = (Vec::new(), rules.draw(dice), Vec::<Clue>::new());
    while errors.len() < POSITIONS {
        let position = Position::new(rules, &rows).unwrap();
        let played = position.draw(dice).unwrap();
        let guess = PackedCode::of(played);
        let estimate = position.study(&monitor, |study| study.loss(guess)).unwrap();
        // An exact loss after the opening means that few codes are left, so a new game begins.
        if estimate.exact && !rows.is_empty() {
            (secret, rows) = (rules.draw(dice), Vec::new());
            continue;
        }
        if !rows.is_empty() {
            let mut list = position.secret_list().unwrap();
            list.store_answers(UNBUDGETED_MATRIX_BYTES);
            let (set, history) = (list.everything(), position.history());
            let mut search = Search::new(&list, Some(LONG_WIDTH), None, &monitor);
            let best = search.total(&set, &history, Depth::UNLIMITED).unwrap();
            let total = search.total_after(&set, &history, guess, IMPOSSIBLE).unwrap();
            let loss = f64::from(total.saturating_sub(best)) / set.len() as f64;
            println!("{} codes: {:.4} for {loss:.4}", set.len(), estimate.average);
            errors.push((estimate.average - loss).abs());
        }
        rows.push(Clue::scored(secret, played));
    }
    errors.sort_by(f64::total_cmp);
    let near = errors.iter().filter(|&&error| error <= 0.02).count();
    println!(
        "{near} of {POSITIONS} within 0.02; median {:.4}, worst {:.4}",
        errors[POSITIONS / 2],
        errors[POSITIONS - 1]
    );
    assert!(near >= 95);
}
