//! Finds a compiler and runs it, away from the user's folder, unless the cache has the result.

use super::{Build, Origin, Program};
use crate::files::{self, Scratch};
use crate::run::{self, Limits};
use crate::{cache, cli, text, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const COMPILE_LIMITS: Limits =
    Limits { output_bytes: 1024 * files::MIB, ..Limits::new(Duration::from_secs(120), 4096) };

pub struct Tool {
    pub program: OsString,
    /// What it printed when it was asked about itself.
    pub identity: String,
}

impl Tool {
    /// The program in the environment `variable`, or else the first of `names` that answers.
    pub fn find(language: &str, variable: &str, names: &[&str], ask: &[&str]) -> Result<Tool> {
        let candidates: Vec<OsString> = match cli::setting(variable) {
            Some(chosen) => vec![chosen],
            None => names.iter().map(OsString::from).collect(),
        };
        let answer = |program: &OsString| {
            // Builds run in another folder, so ask there too: rustup and pyenv choose by folder.
            let is_path = Path::new(program).components().count() > 1;
            let program =
                if is_path { std::path::absolute(program).ok()?.into() } else { program.clone() };
            let mut command = Command::new(&program);
            command.args(ask).current_dir(std::env::temp_dir()).stdin(Stdio::null());
            let output = command.output().ok().filter(|output| output.status.success())?;
            Some(Tool { program, identity: String::from_utf8_lossy(&output.stdout).into() })
        };
        // A missing temporary folder must not be reported as a missing compiler.
        drop(Scratch::new()?);
        candidates.iter().find_map(answer).ok_or_else(|| {
            let tried: Vec<String> = candidates.iter().map(|c| text::path(c.as_ref())).collect();
            let tried = tried.join(" or ");
            format!("{language} needs {tried}, which did not run; install it, or set {variable}")
        })
    }

    /// Runs the tool on `sources`, and keeps the files named in `products`. Returns the folder
    /// that holds them, or the tool's complaints.
    pub fn build(
        &self,
        arguments: &[String],
        sources: &[(&str, &[u8])],
        products: &[&str],
        origin: &Origin,
    ) -> Result<std::result::Result<PathBuf, String>> {
        let builds = cache::folder("builds")?;
        let entry = builds.join(cache::key((&self.program, &self.identity, arguments, sources)));
        let is_complete = || products.iter().all(|name| entry.join(name).is_file());
        if is_complete() {
            return Ok(Ok(entry));
        }
        cache::prune(&builds);

        let scratch = Scratch::inside(&builds)?;
        sources.iter().try_for_each(|(name, contents)| scratch.write(name, contents))?;
        let mut command = Command::new(&self.program);
        command.args(arguments).env("TMPDIR", scratch.folder());
        let run = run::run(command, Vec::new(), scratch, COMPILE_LIMITS)?;
        if run.over_time || run.over_memory {
            return Ok(Err("the compiler took over 120 s or 4 GiB".into()));
        }
        if !run.status.success() {
            let complaints = text::head(&origin.relabel(&run.stderr_start()), 40);
            if complaints.contains("error: linker `") {
                return Err(format!("the Rust compiler has no linker; install one:\n{complaints}"));
            }
            return Ok(Err(complaints));
        }

        // A rename is one step, so another judge building the same thing never sees half a file.
        std::fs::create_dir_all(&entry).map_err(files::cannot("create", &entry))?;
        for name in products {
            let moved = std::fs::rename(run.scratch.path(name), entry.join(name));
            if !entry.join(name).is_file() {
                moved.map_err(files::cannot("keep", &entry.join(name)))?;
            }
        }
        Ok(Ok(entry))
    }

    /// Builds with a compiler, whose `arguments` tell it to write [`PROGRAM`].
    pub fn compile(
        &self,
        arguments: &[String],
        sources: &[(&str, &[u8])],
        origin: Origin,
        is_driven: bool,
    ) -> Result<Build> {
        Ok(self.build(arguments, sources, &[PROGRAM], &origin)?.map_or_else(
            Build::Failed,
            |folder| {
                let executable = folder.join(PROGRAM).into();
                Build::Ready(Program { executable, arguments: Vec::new(), is_driven, origin })
            },
        ))
    }
}

/// What a compiler's output is called.
pub const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// The linker flag for a stack as large as the memory limit. Elsewhere it is set at run time.
pub fn windows_stack_flag(is_msvc: bool, limits: Limits) -> Option<String> {
    let bytes = limits.memory_mib.min(1024) * files::MIB;
    let flag = if is_msvc { format!("/STACK:{bytes}") } else { format!("-Wl,--stack,{bytes}") };
    cfg!(windows).then_some(flag)
}
