//! The file in which `strategy --checkpoint` keeps a proof. `docs/data.md` has its format.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mastermind_solver::internal::Checkpoint;

use super::in_file;
use super::out_file::OutFile;
use crate::failure::Usage;
use crate::stderr::{note, warn};

const TITLE: &str = "mastermind checkpoint ";
const FORMAT: &str = "1";
const MOST_BYTES: u64 = 20_000_000;
/// The wait between two writes is a twentieth of the time spent so far, kept between these two limits.
const SHORTEST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct CheckpointFile<'a> {
    file: OutFile<'a>,
    /// The flags that say what is proved.
    subject: String,
    checkpoint: Checkpoint,
    last_write_failed: AtomicBool,
}

impl<'a> CheckpointFile<'a> {
    /// Opens the checkpoint file. If the file is missing or empty, the proof starts from the beginning.
    pub fn open(name: &'a Path, subject: String) -> Result<Self> {
        let file = OutFile::check(name)?;
        ensure!(file.path().is_some(), Usage::of("--checkpoint needs an ordinary file"));
        let checkpoint = read(name, &subject).with_context(|| {
            format!("cannot go on from {}, which is left as it is", name.display())
        })?;
        if checkpoint.is_some() {
            note(format_args!("Going on from {}.", name.display()));
        }
        let checkpoint = checkpoint.unwrap_or_default();
        Ok(Self { file, subject, checkpoint, last_write_failed: AtomicBool::new(false) })
    }

    pub fn is_up_to_date(&self) -> bool {
        !self.last_write_failed.load(Relaxed)
    }

    pub fn is_also(&self, other: &OutFile<'_>) -> bool {
        self.file.path() == other.path()
    }

    /// Runs `work`, and writes what it has learned from time to time and at its end.
    pub fn keep<T>(&self, work: impl FnOnce(&Checkpoint) -> T) -> Result<T> {
        self.write()?;
        let (working, done) = channel::<()>();
        std::thread::scope(|scope| {
            let writer = move || {
                let (start, mut is_working) = (Instant::now(), true);
                while is_working {
                    let wait = (start.elapsed() / 20).clamp(SHORTEST_WAIT, LONGEST_WAIT);
                    is_working = done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                    // A full disk is no reason to give up hours of work.
                    let failure = self.write().err();
                    if let Some(error) = failure.as_ref().filter(|_| self.is_up_to_date()) {
                        warn(format_args!("{error:#}. Until it can be written, no work is kept."));
                    }
                    self.last_write_failed.store(failure.is_some(), Relaxed);
                }
            };
            std::thread::Builder::new().spawn_scoped(scope, writer)?;
            let _working = working;
            Ok(work(&self.checkpoint))
        })
    }

    fn write(&self) -> Result<()> {
        let (search, subject) = (Checkpoint::SEARCH_VERSION, &self.subject);
        let mut bytes = format!("{TITLE}{FORMAT}\nsearch {search}\n{subject}\n").into_bytes();
        bytes.extend(self.checkpoint.to_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        self.file.write(&mut io::sink(), |file| file.write_all(&bytes))
    }
}

fn read(name: &Path, subject: &str) -> Result<Option<Checkpoint>> {
    if name.metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(None);
    }
    let bytes = in_file::bytes(name, MOST_BYTES)?;
    if bytes.is_empty() { Ok(None) } else { parse(&bytes, subject).map(Some) }
}

fn parse(bytes: &[u8], subject: &str) -> Result<Checkpoint> {
    const DAMAGED: &str = "it is damaged or cut short";
    ensure!(bytes.starts_with(TITLE.as_bytes()), "it is not a checkpoint");
    let (content, checksum) = bytes.split_last_chunk().context(DAMAGED)?;
    ensure!(crc32fast::hash(content) == u32::from_le_bytes(*checksum), DAMAGED);
    let pieces: Vec<_> = content.splitn(4, |&byte| byte == b'\n').collect();
    let [title, search, theirs, bounds] = pieces[..] else { bail!(DAMAGED) };
    let [title, search, theirs] = [title, search, theirs].map(String::from_utf8_lossy);
    ensure!(title == format!("{TITLE}{FORMAT}"), "a later version of this program wrote it");
    ensure!(
        search == format!("search {}", Checkpoint::SEARCH_VERSION),
        "it is from a version of this program whose search counts differently"
    );
    ensure!(theirs == subject, "it is for other rules or another search: {theirs}, not {subject}");
    Checkpoint::from_bytes(bounds).context(DAMAGED)
}
