//! The folder where builds are kept between runs. Deleting it loses nothing.

use crate::{cli, files, text, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const KEEP_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// One part of the cache, created if need be.
pub fn folder(part: &str) -> Result<PathBuf> {
    let setting = |name: &str| cli::setting(name).map(PathBuf::from);
    let in_home = |place: &str| setting("HOME").map(|home| home.join(place));
    let usual = match std::env::consts::OS {
        "windows" => setting("LOCALAPPDATA"),
        "macos" => in_home("Library/Caches"),
        _ => setting("XDG_CACHE_HOME").or_else(|| in_home(".cache")),
    };
    let root = (setting("BTKIT_CACHE").or(usual.map(|usual| usual.join("btkit"))))
        .ok_or("there is no home folder to keep builds in; set BTKIT_CACHE to a folder")?;
    let folder = root.join(part);
    fs::create_dir_all(&folder).and_then(|()| std::path::absolute(&folder)).map_err(|error| {
        format!("cannot use {}: {error}; set BTKIT_CACHE to another folder", text::path(&folder))
    })
}

/// A name for an entry: 128 bits of hash of all that went into it.
pub fn key(ingredients: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    ingredients.hash(&mut hasher);
    let first = hasher.finish();
    first.hash(&mut hasher);
    format!("{first:016x}{:016x}", hasher.finish())
}

/// Deletes the entries made over 30 days ago. Anything not named like a key is left alone.
pub fn prune(folder: &Path) {
    let is_key = |name: &[u8]| name.len() == 32 && name.iter().all(u8::is_ascii_hexdigit);
    for entry in files::entries(folder).unwrap_or_default() {
        let made = entry.metadata().and_then(|metadata| metadata.modified());
        let is_old = made.is_ok_and(|made| made + KEEP_FOR < SystemTime::now());
        if is_old && entry.file_name().is_some_and(|name| is_key(name.as_encoded_bytes())) {
            let _ = fs::remove_dir_all(entry);
        }
    }
}
