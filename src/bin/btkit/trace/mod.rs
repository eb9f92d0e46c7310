//! `btkit trace`: builds a solution with the [`probe`] inside, runs it, and shows what it did.

mod figures;
mod page;
pub mod probe;
mod steps;
mod tree;

use crate::bundle::Bundle;
use crate::cli::{Args, Command, Status};
use crate::compile::{self, wire, Build, Program};
use crate::files::{self, Scratch};
use crate::judge::report;
use crate::judge::verdict::{self, Verdict};
use crate::kit::Kit;
use crate::problem::input::{self, Input};
use crate::problem::Problem;
use crate::run::{self, Limits};
use crate::{terminal, text, Result};
use backtrack_kit::io::encoding;
use probe::{observe::MAX_DEPTH, record};
use std::io::{IsTerminal, Read};
use std::time::Duration;
use steps::Story;

const MEMORY_MIB: u64 = 1024;
const MODE_FLAGS: [&str; 4] = ["--stats", "--estimate", "--check", "--html"];

pub const COMMAND: Command = Command {
    name: "trace",
    summary: "Show a search step by step, or measure it. ARG... is the case",
    usage: "ID ARG...",
    operands: 1..=usize::MAX,
    flags: &[
        ("--solution FILE", "trace your own Rust file, written on the template"),
        ("--stats", "count the nodes at each level"),
        ("--estimate", "estimate the tree's size and time, without doing the search"),
        ("--check", "find the first undo that does not restore the state"),
        ("--html OUT", "write a page that plays the search"),
        ("--json", "print one JSON object"),
        ("--steps N", "stop after N steps (default 1,000; 50,000 for --html)"),
        ("--time MS", "give up after this long (default 10,000 with --solution, else 300,000)"),
        ("--seed S", "the seed for --estimate (default 1)"),
        files::FORCE_FLAG,
    ],
    example: "btkit trace lc77 4 2\n  btkit trace lc51 8 --solution mine.rs --check",
    run,
};

/// What the probe wrote, and why the program failed if it did.
struct Recording {
    text: String,
    fault: Option<String>,
}

fn run(args: &Args) -> Result<Status> {
    let kit = Kit::find()?;
    let problem = kit.problem(&args.words()[0])?;
    let (mode, number) = mode(args)?;
    let usual_ms = if args.has("--solution") { 10_000 } else { 300_000 };
    let time_ms = args.number("--time", 1..=Limits::MAX_TIME_MS)?.unwrap_or(usual_ms);
    let limits = Limits::new(Duration::from_millis(time_ms), MEMORY_MIB);
    let (case, input) = case(args, &problem)?;

    let file = kit.file_or_solution(args.path("--solution"), &problem.id);
    let bundle = (files::extension(&file) == "rs")
        .then(|| Bundle::traced(&kit, &file, problem.signature.as_ref(), probe::SOURCES))
        .transpose()?
        .filter(|bundle| bundle.uses_kit)
        .ok_or_else(|| {
            let file = text::path(&file);
            format!(
                "{file} is not a Rust file on the template; `btkit start {}` makes one",
                problem.id
            )
        })?;
    let program = match compile::rust::build(&bundle.listing, problem.signature.as_ref(), limits)? {
        Build::Ready(program) => program,
        Build::Failed(errors) => {
            report::compile_error(&errors, args.has("--json"));
            return Ok(Status::Failed);
        }
    };

    let Recording { text, fault } = record(&program, input, mode, number, limits)?;
    let records = record::read(&text);
    let last = records.last().map_or("", |record| record[0]);
    let fault = match last {
        "" if fault.is_none() => {
            return Err("the solution started no search; is the case legal?".into())
        }
        "endless" => Some(format!(
            "the search seems never to end: it went {} levels deep, or its choices did not run out",
            text::grouped(MAX_DEPTH as u64)
        )),
        // Solutions were held back from the program, so what it did afterwards means nothing.
        "finished" if mode != "steps" => fault.filter(|fault| fault.starts_with(GAVE_UP)),
        _ => fault,
    };

    let case = if case.len() <= 60 { format!(": {case}") } else { String::new() };
    let title = format!("{} {}{case}", problem.id, problem.title);
    let mut status = Status::Success;
    if mode == "steps" {
        tell(args, &title, &Story::of(&records, number))?;
    } else if fault.is_none() {
        status = figures::show(mode, &records, &title, &problem, args.has("--json"));
    }
    Ok(fault.map_or(status, |fault| {
        terminal::error(&fault);
        Status::Failed
    }))
}

/// The probe's two settings.
fn mode(args: &Args) -> Result<(&'static str, u64)> {
    let steps = args.number("--steps", 1..=1_000_000)?;
    let seed = args.number("--seed", 0..=u64::MAX)?;
    let given: Vec<&str> = MODE_FLAGS.into_iter().filter(|flag| args.has(flag)).collect();
    match given[..] {
        [] => Ok(("steps", steps.unwrap_or(1000))),
        ["--html"] => Ok(("steps", steps.unwrap_or(50_000))),
        [flag] => Ok((flag.trim_start_matches('-'), seed.unwrap_or(1))),
        _ => Err(format!("choose just one of {}", given.join(" and "))),
    }
}

/// The case in words, and as the program takes it. Without `ARG...` it is on standard input.
fn case(args: &Args, problem: &Problem) -> Result<(String, Vec<u8>)> {
    let mut typed = args.words()[1..].join(" ");
    if typed.is_empty() && !std::io::stdin().is_terminal() {
        let mut bytes = Vec::new();
        let read = std::io::stdin().take(files::MIB + 1).read_to_end(&mut bytes);
        if read.map_err(|error| format!("cannot read the case: {error}"))? as u64 > files::MIB {
            return Err("the case is over 1 MiB".into());
        }
        typed = encoding::decode(&bytes)?;
    }
    let is_plain_numbers =
        !problem.inputs.is_empty() && problem.inputs.iter().all(Input::is_number);
    if problem.signature.is_none() && !is_plain_numbers {
        return Ok((text::head(typed.as_bytes(), 1), (typed + "\n").into()));
    }
    let values = problem.parse_case(&typed)?;
    let widen = |input: &Input| Input { range: input.trace_range.or(input.range), ..input.clone() };
    input::check_all(&problem.inputs.iter().map(widen).collect::<Vec<_>>(), &values)?;

    let named =
        problem.inputs.iter().zip(&values).map(|(i, v)| format!("{} = {}", i.name, v.brief()));
    let input = match &problem.signature {
        Some(signature) => wire::encode(signature, &values),
        None => problem.write_case(&values).into(),
    };
    Ok((named.collect::<Vec<_>>().join(", "), input))
}

const GAVE_UP: &str = "gave up";

fn record(
    program: &Program,
    input: Vec<u8>,
    mode: &str,
    number: u64,
    limits: Limits,
) -> Result<Recording> {
    let mut command = program.command();
    command.env(record::MODE, mode).env(record::NUMBER, number.to_string());
    let run = run::run(command, input, Scratch::new()?, limits)?;
    let bytes = std::fs::read(run.scratch.path(record::FILE)).unwrap_or_default();
    let fault = verdict::fault(&run, limits).map(|(verdict, why)| match verdict {
        _ if bytes.len() as u64 > limits.output_bytes => "the trace is over 64 MiB; lower --steps".into(),
        Verdict::TimeLimit => format!(
            "{GAVE_UP}: the search {why}, and may never end; allow more with --time, or try --estimate"
        ),
        _ => format!("the solution failed: {why}\n{}", program.explain(&run.stderr_end())),
    });
    Ok(Recording { text: String::from_utf8_lossy(&bytes).into(), fault })
}

fn tell(args: &Args, title: &str, story: &Story) -> Result<()> {
    if args.has("--html") {
        files::deliver(args, "--html", &page::render(title, story))?;
        story.cut_short.iter().for_each(|notice| terminal::note(notice));
    } else if !args.has("--json") {
        tree::print(title, story);
    }
    if args.has("--json") {
        terminal::write_exact(&story.json());
    }
    Ok(())
}
