//! `btkit judge`: build a solution, run it on each case, and give the verdicts.

mod answers;
pub mod cases;
mod lines;
pub mod report;
pub mod suite;
pub mod trial;
pub mod verdict;

use crate::cli::{Args, Command, Status};
use crate::compile::{self, Build, Program};
use crate::kit::Kit;
use crate::problem::Problem;
use crate::run::{self, Limits};
use crate::{terminal, text, Result};
use cases::Case;
use std::path::{Path, PathBuf};
use std::time::Duration;
use trial::Rules;
use verdict::Verdict;

/// For a problem that the kit does not know.
const DEFAULT_LIMITS: Limits = Limits::new(Duration::from_secs(2), 256);
/// Later failures get one line each.
const FAILURES_IN_FULL: usize = 2;

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "Judge the kit's solution, or your FILE: Rust, C++, Python or an executable",
    usage: "ID [FILE]",
    operands: 1..=2,
    flags: &[
        ("--cases DIR", "use the cases in DIR; then ID may be left out, for any stdin/stdout task"),
        ("--case NAME", "run just this case"),
        ("--time MS", "the time limit for each case"),
        ("--memory MIB", "the memory limit"),
        ("--json", "print one JSON object"),
    ],
    example: "btkit judge lc51 mine.cpp\n  btkit judge --cases samples a.py",
    run,
};

fn run(args: &Args) -> Result<Status> {
    let kit = Kit::find()?;
    let (problem, file) = subject(&kit, args)?;
    let limits = limits(args, problem.as_ref())?;
    let folder =
        args.path("--cases").map_or_else(|| kit.case_folder(&args.words()[0]), PathBuf::from);
    let cases = selected(cases::find(&folder)?, args.text("--case"))?;

    let signature = problem.as_ref().and_then(|problem| problem.signature.as_ref());
    match compile::build(&kit, &file, signature, limits)? {
        Build::Ready(program) => {
            let rules = Rules { problem: problem.as_ref(), limits };
            judge_all(rules, &program, &cases, args.has("--json"))
        }
        Build::Failed(errors) => {
            report::compile_error(&errors, args.has("--json"));
            Ok(Status::Failed)
        }
    }
}

/// With `--cases`, a lone argument is a file, unless it is a problem's id.
fn subject(kit: &Kit, args: &Args) -> Result<(Option<Problem>, PathBuf)> {
    let first = &args.words()[0];
    let lone_file = args.operand_path(0).filter(|_| args.operand_path(1).is_none());
    let is_file = |path: &&Path| path.is_file() || path.extension().is_some();
    match lone_file.filter(is_file) {
        Some(file) if !kit.ids()?.contains(first) => match args.has("--cases") {
            true => Ok((None, file.into())),
            false => {
                Err(format!("put a problem's id before {}, or add --cases DIR", text::path(file)))
            }
        },
        _ => Ok((Some(kit.problem(first)?), kit.file_or_solution(args.operand_path(1), first))),
    }
}

fn limits(args: &Args, problem: Option<&Problem>) -> Result<Limits> {
    let usual = problem.map_or(DEFAULT_LIMITS, |problem| problem.limits);
    let time = args.number("--time", 1..=Limits::MAX_TIME_MS)?.map(Duration::from_millis);
    let memory = args.number("--memory", 1..=Limits::MAX_MEMORY_MIB)?;
    if memory.is_some() && !run::MEASURES_MEMORY {
        terminal::note(
            "memory is not measured on this system, so --memory sets only the stack size",
        );
    }
    Ok(Limits::new(time.unwrap_or(usual.time), memory.unwrap_or(usual.memory_mib)))
}

fn selected(mut cases: Vec<Case>, name: Option<String>) -> Result<Vec<Case>> {
    let Some(name) = name else { return Ok(cases) };
    let position = |name: &str| cases.iter().position(|case| case.name == name);
    match position(&name).or_else(|| position(name.strip_suffix(".in")?)) {
        Some(index) => Ok(vec![cases.swap_remove(index)]),
        None => Err(text::unknown("case", &name, cases.iter().map(|case| &case.name))),
    }
}

fn judge_all(rules: Rules, program: &Program, cases: &[Case], as_json: bool) -> Result<Status> {
    let (mut verdict, mut failed, mut objects) = (Verdict::Accepted, 0, Vec::new());
    for case in cases {
        let trial = rules.judge(program, case)?;
        if failed == 0 {
            verdict = trial.verdict;
        }
        failed += usize::from(!trial.passed());
        if as_json {
            objects.push(report::case_json(&case.name, &trial));
        } else if trial.passed() {
            report::line(&case.name, &trial, "");
        } else if failed <= FAILURES_IN_FULL {
            report::line(&case.name, &trial, "");
            report::details(&trial);
        } else {
            let summary = trial.message.lines().next().unwrap_or_default();
            report::line(&case.name, &trial, &format!(": {summary}"));
        }
    }
    if as_json {
        report::print_json(verdict, &objects, "");
    } else {
        let totals = format!(": {} passed, {failed} failed", cases.len() - failed);
        terminal::say_coloured("", verdict.colour(), verdict.code(), &totals);
    }
    Ok(Status::passed_if(failed == 0))
}
