use fearless_simd::Level;
use mastermind_core::{Dice, Rules};

use super::*;
use crate::codes::colors::Colors;
use crate::codes::secret_list::{Scratch, SecretList};
use crate::one_step::measure::Measure;
use crate::{Method, Monitor, Strategy};

/// The scalar fallback, and then every vector width that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    if cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) {
        assert!(!best.is_fallback(), "these machines always have vector instructions");
    }
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn scorer(pegs: usize, colors: usize, level: Level) -> Scorer {
    Scorer { level, ..Scorer::new(Rules::default().edit().board(pegs, colors).build().unwrap()) }
}

#[derive(Default)]
struct Recorder(Vec<Vec<u32>>);

impl Visitor for Recorder {
    fn least_spread(&self) -> usize {
        0
    }

    fn visit<S: Simd, T: Size>(&mut self, _: S, first: usize, sizes: &[[T; LANES]]) {
        assert_eq!(first, self.0.len());
        self.0.extend((0..LANES).map(|lane| sizes.iter().map(|part| part[lane].into()).collect()));
    }
}

#[test]
fn every_level_counts_what_the_rules_score() {
    let dice = &mut Dice::from_seed(1);
    for level in levels() {
        for (pegs, colors, secret_count) in
            (2..=10).flat_map(|pegs| [(pegs, 2, 9), (pegs, 4, 300), (pegs, 10, 40)])
        {
            let scorer = scorer(pegs, colors, level);
            let mut draw = |count| {
                (0..count).map(|_| PackedCode::of(scorer.rules.draw(dice))).collect::<Vec<_>>()
            };
            let secrets = draw(secret_count);
            let pool = Pool::new(&scorer, [draw(1100), secrets[..5].to_vec()].concat());
            let unpacked: Vec<_> = secrets.iter().map(|&secret| scorer.unpack(secret)).collect();
            let feedbacks: Vec<_> =
                (0..scorer.answers()).map(|answer| scorer.feedback(answer)).collect();
            let by_the_rules = |&guess: &PackedCode| {
                let (mut sizes, unpacked_guess) = (vec![0; scorer.answers()], scorer.unpack(guess));
                for (&secret, unpacked) in secrets.iter().zip(&unpacked) {
                    let answer = scorer.answer(secret, guess);
                    assert_eq!(feedbacks[answer], unpacked.score(unpacked_guess));
                    sizes[answer] += 1;
                }
                sizes
            };
            let expected: Vec<Vec<u32>> = pool.codes.iter().map(by_the_rules).collect();
            let spread = |sizes: &Vec<u32>| {
                sizes.iter().filter(|&&size| size > 0).count() + usize::from(sizes[scorer.win] > 0)
            };

            let (matrix, rows) =
                (Matrix::new(&scorer, &secrets, &pool), Vec::from_iter(0..secret_count as u32));
            for secrets in [Secrets::Codes(&secrets), Secrets::Rows(&matrix, &rows)] {
                let (scan, mut seen) =
                    (Scan { scorer: &scorer, pool: &pool, secrets }, Recorder::default());
                scan.visit(0..pool.blocks(), &mut seen, &Monitor::default()).unwrap();
                assert_eq!(seen.0[..expected.len()], expected, "{level:?} {pegs}x{colors}");
                if secret_count <= CHUNK {
                    assert_eq!(
                        Some(scan.best_spread(usize::MAX)),
                        expected.iter().map(spread).max()
                    );
                }
            }
        }
    }
}

fn spread(scorer: &Scorer, secrets: &[PackedCode], guess: PackedCode) -> usize {
    let sizes = scorer.part_sizes(secrets, guess);
    sizes.iter().filter(|&&size| size > 0).count() + usize::from(sizes[scorer.win] > 0)
}

/// The sets of a seeded game of random guesses, each with the guesses before it.
fn game(list: &SecretList, dice: &mut Dice) -> Vec<(Vec<u32>, Vec<PackedCode>)> {
    let mut draw = || PackedCode::of(list.scorer.rules.draw(dice));
    let (secret, mut set, mut history, mut sets) = (draw(), list.everything(), vec![], vec![]);
    while set.len() > 2 && history.len() < 9 {
        sets.push((set.clone(), history.clone()));
        let guess = draw();
        let answer = |code| list.scorer.answer(code, guess);
        set.retain(|&member| answer(list.codes[member as usize]) == answer(secret));
        history.push(guess);
    }
    sets
}

#[test]
fn mixes_find_what_trying_every_guess_finds() {
    use Measure::*;
    let (dice, scratch, monitor) =
        (&mut Dice::from_seed(2), &mut Scratch::default(), &Monitor::default());
    let boards =
        [(5, 2, true), (5, 7, true), (5, 8, false), (6, 5, true), (7, 3, true), (7, 7, false)];
    let mut checked = 0;
    for (level, (pegs, colors, repeats)) in
        levels().into_iter().flat_map(|level| boards.map(|board| (level, board)))
    {
        let rules = Rules::default().edit().board(pegs, colors).repeats(repeats).build().unwrap();
        let mut list = SecretList::whole_board(rules).unwrap();
        list.scorer.level = level;
        for (set, history) in [game(&list, dice), game(&list, dice)].concat() {
            if history.len() < 2 || list.separating_member(&set, 0).is_some() {
                continue;
            }
            for (measure, keep) in
                [(Largest, 1), (Parts, 1), (Squares, 1), (Entropy, 1), (EntropyWithBonus, 7)]
            {
                let plain =
                    list.against(&set, &history, |scan| scan.shortlist(measure, keep, monitor));
                let by_mix = list.shortlist(measure, keep, &set, &history, scratch, monitor);
                assert_eq!(by_mix.unwrap().0, plain.unwrap(), "{rules} {measure:?} {history:?}");
            }
            if set.len() <= CHUNK {
                let scan = list.by_mix(&set, &mut scratch.subset);
                let of = |guess: &PackedCode| spread(scan.scorer, scan.secrets, *guess);
                let spreads: Vec<_> = list.codes.iter().map(of).collect();
                let best = *spreads.iter().max().unwrap();
                assert_eq!(scan.best_spread(usize::MAX, &mut scratch.spreads).0, best);
                let is_wanted =
                    |guess: &PackedCode| guess.colors(pegs).all(|color| !scan.unwanted.has(color));
                let near: Vec<_> = list
                    .codes
                    .iter()
                    .zip(spreads)
                    .filter(|&(guess, spread)| is_wanted(guess) && spread >= best - 1)
                    .map(|(&guess, _)| guess)
                    .collect();
                assert_eq!(scan.reaching(best - 1, near.len() - 1, &mut scratch.spreads).0, None);
                assert_eq!(scan.reaching(best - 1, near.len(), &mut scratch.spreads).0, Some(near));
                checked += 1;
            }
        }
    }
    assert!(checked > 30, "{checked}");
}

/// What `guess` saves on `secrets` if each part saves what `part_saving` gives.
fn saving(
    scorer: &Scorer,
    secrets: &[PackedCode],
    guess: PackedCode,
    part_saving: impl Fn(&[PackedCode]) -> usize,
) -> i16 {
    let saving = |answer| {
        let part = secrets.iter().copied().filter(|&code| scorer.answer(code, guess) == answer);
        match Vec::from_iter(part) {
            part if part.is_empty() => 0,
            _ if answer == scorer.win => 3,
            part => part_saving(&part),
        }
    };
    (0..scorer.answers()).map(saving).sum::<usize>() as i16
}

#[test]
fn each_stage_of_the_sieve_allows_what_trying_every_guess_on_every_part_saves() {
    let (dice, mut sieve, mut scratch) =
        (&mut Dice::from_seed(4), Sieve::default(), SieveScratch::default());
    let (mut gained_by_sizes, mut gained_by_mixes) = (0, 0);
    for level in levels() {
        for (pegs, colors) in [(5, 5), (5, 6), (6, 4), (7, 3)] {
            let list =
                SecretList::new(scorer(pegs, colors, level), PackedCode::all(pegs, colors, true));
            let (scorer, subset) = (&list.scorer, &mut Default::default());
            let best_spread = |secrets: &[PackedCode]| {
                list.codes.iter().map(|&guess| spread(scorer, secrets, guess)).max().unwrap()
            };
            let sets = [game(&list, dice), game(&list, dice)].concat();
            for (set, _) in sets.iter().filter(|(set, _)| set.len() <= 900) {
                let scan @ MixScan { mixes, secrets, .. } = list.by_mix(set, subset);
                let spread = best_spread(secrets);
                sieve.load(scan, spread as u8, &mut scratch);
                sieve.load_pegs(scan, &mut scratch);
                for guess in [secrets[0], PackedCode::of(scorer.rules.draw(dice))] {
                    let place = mixes.place_of(guess) as usize;
                    let lane_in = |block| {
                        Some((block, mixes.guesses(block).iter().position(|&code| code == guess)?))
                    };
                    let (block, lane) =
                        mixes.guess_blocks(place, Colors(0)).find_map(lane_in).unwrap();
                    let by_heaps = sieve.sift_mixes(scorer, mixes, place / LANES)[place % LANES];
                    let [by_sizes, by_mixes] = [Mesh::Sizes, Mesh::SizesAndMixes].map(|mesh| {
                        sieve.sift_guesses(scorer, mixes, block, mesh, &mut scratch)[lane]
                    });
                    let stages = [
                        saving(scorer, secrets, guess, best_spread),
                        by_mixes,
                        by_sizes,
                        saving(scorer, secrets, guess, |part| spread.min(part.len() + 1))
                            .min(by_heaps),
                    ];
                    assert!(stages.is_sorted(), "{stages:?} {level:?} {secrets:?} {guess:?}");
                    gained_by_sizes += by_heaps - by_sizes;
                    gained_by_mixes += by_sizes - by_mixes;
                }
            }
        }
    }
    assert!(gained_by_sizes > 100 && gained_by_mixes > 100, "{gained_by_sizes} {gained_by_mixes}");
}

#[test]
fn looking_ahead_gives_the_best_spread_of_each_part() {
    let (dice, mut members) = (&mut Dice::from_seed(3), Members::default());
    for level in levels() {
        for (pegs, colors, count) in [(2, 3, 5), (4, 6, 300), (5, 8, 64), (6, 3, 33), (10, 3, 100)]
        {
            let scorer = &scorer(pegs, colors, level);
            let codes = (0..count).map(|_| PackedCode::of(scorer.rules.draw(dice)));
            let codes = Vec::from_iter(std::collections::BTreeSet::from_iter(codes));
            members.load(scorer, codes.iter().copied(), true);
            for &guess in codes.iter().step_by(7) {
                let best = |answer| {
                    let part =
                        codes.iter().copied().filter(|&code| scorer.answer(code, guess) == answer);
                    let part = Vec::from_iter(part);
                    part.iter().map(|&next| spread(scorer, &part, next) as u8).max().unwrap_or(0)
                };
                assert_eq!(members.part_spreads(scorer, guess), Some(std::array::from_fn(best)));
            }
        }
    }
}

/// Cancels at the first block that it sees.
#[derive(Default)]
struct Canceller {
    blocks_seen: usize,
    monitor: std::rc::Rc<Monitor>,
}

impl Visitor for Canceller {
    fn least_spread(&self) -> usize {
        0
    }

    fn visit<S: Simd, T: Size>(&mut self, _: S, _: usize, _: &[[T; LANES]]) {
        self.blocks_seen += 1;
        self.monitor.cancel();
    }
}

#[test]
fn a_long_scan_that_is_cancelled_midway_starts_no_further_tile() {
    let scorer = scorer(5, 6, Level::new());
    let codes = PackedCode::all(5, 6, true);
    let pool = Pool::new(&scorer, codes.clone());
    let scan = Scan { scorer: &scorer, pool: &pool, secrets: Secrets::Codes(&codes) };
    let mut canceller = Canceller::default();
    let monitor = canceller.monitor.clone();
    assert_eq!(scan.visit(0..pool.blocks(), &mut canceller, &monitor), Err(Cancelled));
    assert_eq!(canceller.blocks_seen, TILE);
}

#[test]
fn every_level_and_thread_count_builds_the_same_trees() {
    for (pegs, colors) in [(4, 6), (5, 4)] {
        for &method in Method::ALL {
            let build = |level, threads| {
                let secret_list = SecretList::new(
                    scorer(pegs, colors, level),
                    PackedCode::all(pegs, colors, true),
                );
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                pool.install(|| {
                    Strategy::for_secrets(
                        secret_list,
                        &[],
                        None,
                        method.into(),
                        &Monitor::default(),
                    )
                    .unwrap()
                })
            };
            let scalar = build(Level::fallback(), 1);
            let settings = levels().into_iter().flat_map(|level| [(level, 1), (level, 3)]);
            // The first setting is the one that `scalar` was built with.
            for (level, threads) in settings.skip(1) {
                assert!(build(level, threads) == scalar, "{method:?} {level:?} {threads}");
            }
        }
    }
}
