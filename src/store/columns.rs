//! Records to columns and back; `docs/data.md` describes the format.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use mastermind_core::{Color, Game, Keys, Match, Notation, Rules};
use rusqlite::Row;

use super::record::{Draft, Mode, Pairing, Record, Skill, Stored, Ticket, outcome_name};

/// The columns that `read` expects, in its order.
pub const STORED: &str = "number, revision, mode, detail, pegs, colors, guesses, repeats, hard, keys, \
                          names, secret, moves, outcome, assisted, started, elapsed_ms, draft";

fn text<'a>(row: &'a Row<'_>, column: usize) -> Result<&'a str> {
    Ok(row.get_ref(column)?.as_str()?)
}

/// Reads a game by playing its moves again, so that nothing the rules forbid gets through.
pub fn read(row: &Row<'_>) -> Result<Stored> {
    let count = |column| row.get::<_, u8>(column).map(usize::from);
    let rules = Rules::default()
        .edit()
        .board(count(4)?, count(5)?)
        .guesses(count(6)?)
        .repeats(row.get(7)?)
        .hard(row.get(8)?)
        .keys(read_keys(text(row, 9)?)?)
        .notation(if row.get(10)? { Notation::Names } else { Notation::Digits })
        .build()?;
    let mut game = Game::new(
        rules,
        rules.parse_code(text(row, 11)?).ok().context("its secret is not legal")?,
    )?;
    for guess in text(row, 12)?.split_whitespace() {
        game.play(rules.parse_code(guess)?)?;
    }
    let outcome = text(row, 13)?;
    if outcome == "gave-up" {
        game.give_up()?;
    }
    ensure!(outcome == outcome_name(game.outcome()), "its moves do not lead to its outcome");

    let record = Record {
        mode: read_mode(text(row, 2)?, text(row, 3)?)?,
        assisted: row.get(14)?,
        started: Timestamp::from_second(row.get(15)?)?,
        elapsed: Duration::from_millis(row.get::<_, i64>(16)?.try_into()?),
        draft: read_draft(text(row, 17)?, rules),
        game,
    };
    Ok(Stored { ticket: Ticket { number: row.get(0)?, revision: row.get(1)? }, record })
}

fn read_keys(name: &str) -> Result<Keys> {
    Keys::ALL.iter().copied().find(|keys| keys.name() == name).context("its key pegs are unknown")
}

pub fn moves(game: &Game) -> String {
    game.rows().iter().map(|row| row.guess().to_string()).collect::<Vec<_>>().join(" ")
}

pub fn detail(mode: Mode) -> String {
    match mode {
        Mode::Daily(date) => date.to_string(),
        Mode::Match(Pairing { token, games, computer, seed }, round) => {
            format!("{token} {round} {games} {} {seed}", computer.map_or("human", Skill::name))
        }
        _ => String::new(),
    }
}

pub fn read_mode(name: &str, detail: &str) -> Result<Mode> {
    Ok(match name {
        "computer" => Mode::Computer,
        "friend" => Mode::Friend,
        "challenge" => Mode::Challenge,
        "daily" => Mode::Daily(detail.parse()?),
        "adversary" => Mode::Adversary,
        "puzzle" => Mode::Puzzle,
        "match" => {
            let [token, round, games, opponent, seed] = detail.split(' ').collect::<Vec<_>>()[..]
            else {
                bail!("its match is not described");
            };
            let computer = Skill::ALL.into_iter().find(|skill| skill.name() == opponent);
            let (round, games) = (round.parse()?, Match::new(games.parse()?)?.games());
            ensure!(
                round < games && (computer.is_some() || opponent == "human"),
                "its match is not legal"
            );
            Mode::Match(
                Pairing { token: token.parse()?, games, computer, seed: seed.parse()? },
                round,
            )
        }
        _ => bail!("its mode is unknown"),
    })
}

/// Three words of ten marks: the pegs, the holds and the crossed-out colors.
pub fn draft(draft: &Draft) -> String {
    if *draft == Draft::default() {
        return String::new();
    }
    let marks =
        |flags: &[bool]| flags.iter().map(|&set| if set { 'x' } else { '.' }).collect::<String>();
    let pegs: String = draft.pegs.iter().map(|peg| peg.map_or('.', Color::digit)).collect();
    format!("{pegs} {} {}", marks(&draft.held), marks(&draft.crossed))
}

fn read_draft(text: &str, rules: Rules) -> Draft {
    let mut draft = Draft::default();
    let mut words = text.split(' ');
    for (peg, mark) in
        draft.pegs[..rules.pegs()].iter_mut().zip(words.next().unwrap_or_default().chars())
    {
        *peg = rules.palette().find(|color| color.digit() == mark);
    }
    for (flags, word) in [&mut draft.held, &mut draft.crossed].into_iter().zip(words) {
        flags.iter_mut().zip(word.chars()).for_each(|(flag, mark)| *flag = mark == 'x');
    }
    draft
}

/// The rules as `pegs colors guesses repeats hard keys names`.
pub fn rules_setting(rules: Rules) -> String {
    let names = rules.notation() == Notation::Names;
    let (pegs, colors, guesses) = (rules.pegs(), rules.colors(), rules.guesses());
    format!(
        "{pegs} {colors} {guesses} {} {} {} {names}",
        rules.repeats(),
        rules.hard(),
        rules.keys().name()
    )
}

pub fn read_rules_setting(text: &str) -> Option<Rules> {
    let [pegs, colors, guesses, repeats, hard, keys, names] =
        text.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let rules = Rules::default()
        .edit()
        .board(pegs.parse().ok()?, colors.parse().ok()?)
        .guesses(guesses.parse().ok()?)
        .repeats(repeats.parse().ok()?)
        .hard(hard.parse().ok()?)
        .keys(read_keys(keys).ok()?)
        .notation(if names.parse().ok()? { Notation::Names } else { Notation::Digits });
    rules.build().ok()
}
