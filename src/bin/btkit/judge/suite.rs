//! `btkit test`, which `run_tests.sh` calls: judge each problem's binary and its submit file.

use super::cases::{self, Case};
use super::report;
use super::trial::Rules;
use crate::cli::{Args, Command, Status};
use crate::compile::{self, Build};
use crate::kit::Kit;
use crate::problem::Problem;
use crate::terminal::{self, Colour};
use crate::{text, Result};
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "test",
    summary: "Judge the built binaries and the submit files (./run_tests.sh builds them first)",
    usage: "[ID...]",
    operands: 0..=usize::MAX,
    flags: &[],
    example: "btkit test lc51 p1219",
    run,
};

fn run(args: &Args) -> Result<Status> {
    let kit = Kit::find()?;
    let ids = if args.words().is_empty() { kit.ids()? } else { args.words() };
    // A broken set-up is reported before anything runs.
    let plan =
        |id: &String| Ok((kit.problem(id)?, cases::find(&kit.case_folder(id))?, binary(id)?));
    let plans: Vec<(Problem, Vec<Case>, PathBuf)> = ids.iter().map(plan).collect::<Result<_>>()?;
    let width = ids.iter().map(String::len).max().ok_or("there are no problems to test")?;

    let (mut passed, mut failed) = (0, 0);
    for (problem, cases, binary) in &plans {
        let id = &problem.id;
        // A problem that was just added has no submit file yet, so bundle its solution afresh.
        let submit = Some(kit.problem_folder(id).join("submit.rs")).filter(|file| file.exists());
        let submit = kit.file_or_solution(submit.as_deref(), id);
        let by_binary = count_passes(&kit, problem, cases, binary, "binary")?;
        let by_submit = count_passes(&kit, problem, cases, &submit, "submit file")?;

        let (total, failures) = (cases.len(), 2 * cases.len() - by_binary - by_submit);
        let (colour, word) =
            if failures == 0 { (Colour::Green, "ok  ") } else { (Colour::Red, "FAIL") };
        let scores = format!("  binary {by_binary}/{total}, submit file {by_submit}/{total}");
        terminal::say_coloured(&format!("{id:width$}  "), colour, word, &scores);
        passed += by_binary + by_submit;
        failed += failures;
    }
    terminal::say(&format!("{passed} passed, {failed} failed"));
    Ok(Status::passed_if(failed == 0))
}

/// Cargo builds and installs the problem binaries beside `btkit`.
fn binary(id: &str) -> Result<PathBuf> {
    let btkit = std::env::current_exe().map_err(|error| format!("cannot find btkit: {error}"))?;
    let path = btkit.with_file_name(id.to_string() + std::env::consts::EXE_SUFFIX);
    match path.is_file() {
        true => Ok(path),
        false => Err(format!("{} is not built; run ./run_tests.sh", text::path(&path))),
    }
}

fn count_passes(
    kit: &Kit,
    problem: &Problem,
    cases: &[Case],
    file: &Path,
    what: &str,
) -> Result<usize> {
    let program = match compile::build(kit, file, problem.signature.as_ref(), problem.limits)? {
        Build::Ready(program) => program,
        Build::Failed(errors) => {
            report::compile_error(&errors, false);
            return Ok(0);
        }
    };
    let rules = Rules { problem: Some(problem), limits: problem.limits };
    let mut passes = 0;
    for case in cases {
        let trial = rules.judge(&program, case)?;
        if trial.passed() {
            passes += 1;
        } else {
            report::line(&format!("{}/{}", problem.id, case.name), &trial, &format!(" ({what})"));
            report::details(&trial);
        }
    }
    Ok(passes)
}
