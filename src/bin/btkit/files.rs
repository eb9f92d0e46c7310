//! Reading with a size limit, writing without overwriting, and folders that clean up.

use crate::cli::Args;
use crate::run::interrupt;
use crate::{terminal, text, Result};
use backtrack_kit::io::encoding;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

pub const MIB: u64 = 1 << 20;
pub const MAX_SOURCE_BYTES: u64 = 4 * MIB;

pub const FORCE_FLAG: (&str, &str) = ("--force", "replace OUT if it exists");

/// For `map_err`: says what could not be done to which file.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", text::path(path))
}

/// For `map_err`: puts the file's name before a message about its contents.
pub fn within(path: &Path) -> impl Fn(String) -> String + '_ {
    move |message| format!("{}: {message}", text::path(path))
}

pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let failed = cannot("read", path);
    let file = File::open(path).map_err(&failed)?;
    let size = file.metadata().map_err(&failed)?.len();
    let mut bytes = Vec::new();
    if size <= most {
        bytes.reserve(size as usize);
        file.take(most + 1).read_to_end(&mut bytes).map_err(&failed)?;
    }
    if size.max(bytes.len() as u64) > most {
        return Err(format!("{} is over the limit of {} MiB", text::path(path), most / MIB));
    }
    Ok(bytes)
}

/// Reads a file as if it had been saved without a byte-order mark or UTF-16.
pub fn read_clean(path: &Path, most: u64) -> Result<Vec<u8>> {
    let bytes = read(path, most)?;
    Ok(encoding::to_utf8(&bytes).map_err(within(path))?.into_owned())
}

pub fn read_text(path: &Path, most: u64) -> Result<String> {
    encoding::decode(&read(path, most)?).map_err(within(path))
}

/// The paths in a folder, sorted, without hidden files and macOS's litter.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = cannot("read the folder", folder);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(&failed)? {
        let name = entry.map_err(&failed)?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX" {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(contents);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Writes a file in one step, so that no reader sees half of it and a failure loses nothing.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".btkit-{}", std::process::id()));
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(draft);
    }
    written
}

/// Writes to the file that `flag` names, or else to standard output.
pub fn deliver(args: &Args, flag: &str, contents: &str) -> Result<()> {
    let Some(path) = args.path(flag) else {
        terminal::write_exact(contents);
        return Ok(());
    };
    match create(path, contents.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            if !path.is_file() || !args.has("--force") {
                let cure = if path.is_file() { "add --force to replace it" } else { "name a file" };
                return Err(format!("{} already exists; {cure}", text::path(path)));
            }
            fs::canonicalize(path).and_then(|real| replace(&real, contents.as_bytes()))
        }
        written => written,
    }
    .map_err(cannot("write", path))?;
    terminal::note(&format!("wrote {}", text::path(path)));
    Ok(())
}

/// A private folder that is deleted on drop. Ctrl-C waits for that.
pub struct Scratch {
    folder: PathBuf,
    _delay: interrupt::Delay,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let temporary = std::env::temp_dir();
        Scratch::inside(&std::path::absolute(&temporary).map_err(cannot("use", &temporary))?)
    }

    pub fn inside(parent: &Path) -> Result<Scratch> {
        let delay = interrupt::Delay::new();
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let mut number = 0;
        loop {
            let folder = parent.join(format!("btkit-{}-{number}", std::process::id()));
            match builder.create(&folder) {
                Ok(()) => return Ok(Scratch { folder, _delay: delay }),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(cannot("make a scratch folder in", parent)(error)),
            }
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let path = self.path(name);
        let folder = path.parent().unwrap_or(&self.folder);
        (fs::create_dir_all(folder).and_then(|()| fs::write(&path, contents)))
            .map_err(cannot("write", &path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
