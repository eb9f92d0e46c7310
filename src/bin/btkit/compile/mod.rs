//! Turns a solution's file into a program that can be run.
//!
//! A LeetCode solution is only a method, so it is built together with a driver, generated from
//! the problem's signature, that calls it. See [`wire`] for how the two sides talk.

pub mod cpp;
pub mod python;
pub mod rust;
mod tool;
pub mod wire;

use crate::bundle::{Bundle, Listing};
use crate::kit::Kit;
use crate::problem::signature::Signature;
use crate::run::Limits;
use crate::{files, terminal, text, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

pub enum Build {
    Ready(Program),
    /// The compiler's messages.
    Failed(String),
}

pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// It is a LeetCode method inside a driver.
    pub is_driven: bool,
    origin: Origin,
}

/// What a program was built from, so that messages can point there and not at our copy.
enum Origin {
    Executable,
    Rust(Listing),
    Copied { copy: String, file: String },
}

impl Origin {
    fn relabel(&self, message: &[u8]) -> Vec<u8> {
        let text = String::from_utf8_lossy(message);
        match self {
            Origin::Executable => message.into(),
            Origin::Rust(listing) => rust::relabel(&text, listing).into(),
            Origin::Copied { copy, file } => text.replace(copy, file).into(),
        }
    }
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of the report.
        command.args(&self.arguments).env("RUST_BACKTRACE", "0");
        command
    }

    /// The last lines of a message from the program, pointing at the user's own file and lines.
    pub fn explain(&self, stderr: &[u8]) -> String {
        text::tail(&self.origin.relabel(stderr), 8)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        match files::extension(file).as_str() {
            "rs" => Some(Language::Rust),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            _ => None,
        }
    }
}

/// `Err` means that our set-up is broken; a solution that does not compile is `Build::Failed`.
pub fn build(
    kit: &Kit,
    file: &Path,
    signature: Option<&Signature>,
    limits: Limits,
) -> Result<Build> {
    let Some(language) = Language::of(file) else {
        return executable(file).map(Build::Ready);
    };
    // The bundler reads Rust for itself, but an unreadable file must be an error and not a CE.
    let source = files::read_clean(file, files::MAX_SOURCE_BYTES)?;
    match language {
        Language::Rust => match Bundle::submission(kit, file, signature) {
            Ok(bundle) => {
                if !file.starts_with(kit.source_folder()) {
                    warn_of_site(&bundle.not_for_the_site, "`btkit bundle` makes a file to submit");
                }
                rust::build(&bundle.listing, signature, limits)
            }
            Err(message) => Ok(Build::Failed(message)),
        },
        Language::Cpp => cpp::build(text::path(file), source, signature, limits),
        Language::Python => python::build(text::path(file), source, signature),
    }
}

fn warn_of_site(extras: &[&str], cure: &str) {
    if !extras.is_empty() {
        let extras = extras.join(" and ");
        terminal::note(&format!("the site would reject this file's own {extras}; {cure}"));
    }
}

fn executable(file: &Path) -> Result<Program> {
    let metadata = file.metadata().map_err(files::cannot("read", file))?;
    #[cfg(unix)]
    let is_runnable = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 != 0;
    #[cfg(windows)]
    let is_runnable = matches!(files::extension(file).as_str(), "exe" | "bat" | "cmd");
    if !(metadata.is_file() && is_runnable) {
        let file = text::path(file);
        return Err(format!("{file} is not an executable, nor a .rs, .cpp or .py file"));
    }
    Ok(Program {
        executable: std::path::absolute(file).map_err(files::cannot("find", file))?.into(),
        arguments: Vec::new(),
        is_driven: false,
        origin: Origin::Executable,
    })
}
