//! A file that a command writes its result to.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;
use tempfile::NamedTempFile;

/// The most symbolic links that are followed, which is as many as the operating system follows.
const MOST_LINKS: usize = 40;

pub struct OutFile<'a> {
    name: &'a Path,
    target: Target,
    is_private: bool,
}

enum Target {
    Stdout,
    /// A pipe, a device, or a file that the shell has opened, which must not be replaced.
    Stream,
    /// An ordinary file. The content is written beside it and then renamed, so a half-written file
    /// never exists.
    File(PathBuf, Option<Permissions>),
}

impl<'a> OutFile<'a> {
    /// Checks that `name` can be written, so that a bad path is reported before the work and not after it.
    pub fn check(name: &'a Path) -> Result<Self> {
        let target = target(name).with_context(|| cannot_write(name))?;
        Ok(Self { name, target, is_private: false })
    }

    /// Makes the file readable only by its owner on Unix, whatever the permissions of the file that it
    /// replaces.
    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    /// Whether the file was named `-`, in which case nothing else may be printed to stdout.
    pub fn is_dash(&self) -> bool {
        self.name == Path::new("-")
    }

    /// The file's canonical path, if it is an ordinary file. All names of one file give the same path.
    pub fn path(&self) -> Option<PathBuf> {
        let Target::File(path, _) = &self.target else { return None };
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    }

    pub fn write(
        &self,
        stdout: &mut dyn Write,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let write_to = |file: &mut dyn Write| {
            let mut file = BufWriter::new(file);
            content(&mut file)?;
            file.flush()
        };
        let write = || match &self.target {
            Target::Stdout => write_to(stdout),
            Target::Stream => write_to(&mut File::options().append(true).open(self.name)?),
            Target::File(path, permissions) => {
                let mut temporary = temporary_beside(path, self.is_private)?;
                if let Some(permissions) = permissions.as_ref().filter(|_| !self.is_private) {
                    temporary.as_file().set_permissions(permissions.clone())?;
                }
                write_to(&mut temporary)?;
                temporary.as_file().sync_all()?;
                temporary.persist(path).map(drop).map_err(io::Error::from)
            }
        };
        write().with_context(|| cannot_write(self.name))
    }
}

fn cannot_write(name: &Path) -> String {
    format!("cannot write {}", name.display())
}

fn target(name: &Path) -> io::Result<Target> {
    if name == Path::new("-") {
        return Ok(Target::Stdout);
    }
    let permissions = match name.metadata() {
        Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() => return Ok(Target::Stream),
        Ok(existing) => Some(existing.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if let Some(permissions) = &permissions {
        if permissions.readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let file = Handle::from_file(File::options().append(true).open(name)?)?;
        if Handle::stdout().is_ok_and(|stdout| stdout == file) {
            return Ok(Target::Stdout);
        }
    }
    let mut path = std::path::absolute(name)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")) {
            return Ok(Target::Stream);
        }
        let Ok(link) = path.read_link() else { break };
        path = folder.join(link);
    }
    if crate::store::is_database(&path) {
        return Err(io::Error::other("your games are stored in that file; name another one"));
    }
    temporary_beside(&path, true)?;
    Ok(Target::File(path, permissions))
}

fn temporary_beside(path: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |path| options.open(path))
}
