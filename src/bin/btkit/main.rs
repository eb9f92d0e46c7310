//! `btkit`: judge, bundle and trace solutions. Each command lives in the module of its name.

mod bundle;
mod cache;
mod cli;
mod compile;
mod count;
mod files;
mod json;
mod judge;
mod kit;
mod ladder;
mod list;
mod new;
mod problem;
mod random;
mod run;
mod start;
mod stress;
mod terminal;
mod text;
mod trace;

use cli::{Command, Status};
use std::process::ExitCode;

/// An error is a message for the user: it names the cause and, where it can, the cure.
type Result<T> = std::result::Result<T, String>;

const COMMANDS: &[Command] = &[
    list::COMMAND,
    start::COMMAND,
    judge::COMMAND,
    stress::COMMAND,
    bundle::COMMAND,
    trace::COMMAND,
    ladder::COMMAND,
    count::COMMAND,
    new::COMMAND,
    judge::suite::COMMAND,
];

fn main() -> ExitCode {
    let outcome = cli::dispatch(COMMANDS, std::env::args_os().skip(1).collect());
    match outcome.and_then(|status| terminal::check_output().map(|()| status)) {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(message) => {
            terminal::error(&message);
            ExitCode::from(2)
        }
    }
}
