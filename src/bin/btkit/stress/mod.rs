//! `btkit stress`: finds the smallest input on which a solution disagrees with the kit's.

mod generate;
mod shrink;
mod space;

use crate::cli::{Args, Command, Status};
use crate::compile::{self, Build, Program};
use crate::judge::report;
use crate::judge::trial::{Rules, Trial};
use crate::kit::Kit;
use crate::problem::Problem;
use crate::random::Random;
use crate::terminal::{self, Progress};
use crate::{files, text, Result};
use backtrack_kit::io::json::{self, Value};
use space::Space;
use std::path::Path;
use std::time::{Duration, Instant};

/// Shrinking a timeout costs a whole time limit for each step, so it cannot go on for ever.
const SHRINK_FOR: Duration = Duration::from_secs(30);

pub const COMMAND: Command = Command {
    name: "stress",
    summary: "Search for the smallest input on which your FILE is wrong",
    usage: "ID FILE",
    operands: 2..=2,
    flags: &[
        ("--seed S", "the seed for random inputs (default 1)"),
        ("--save DIR", "keep a failing input, with its answer, as a case in DIR"),
    ],
    example: "btkit stress lc77 mine.py --save cases",
    run,
};

struct Failure {
    arguments: Vec<Value>,
    expected: Vec<u8>,
    trial: Trial,
}

enum Outcome {
    Passed,
    Failed(Failure),
    NotLegal,
}

fn run(args: &Args) -> Result<Status> {
    let kit = Kit::find()?;
    let problem = kit.problem(&args.words()[0])?;
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or(1);
    let build =
        |file: &Path| compile::build(&kit, file, problem.signature.as_ref(), problem.limits);
    let attempt = match build(&kit.file_or_solution(args.operand_path(1), &problem.id))? {
        Build::Ready(program) => program,
        Build::Failed(errors) => {
            report::compile_error(&errors, false);
            return Ok(Status::Failed);
        }
    };
    let reference = match build(&kit.solution(&problem.id))? {
        Build::Ready(program) => program,
        Build::Failed(errors) => {
            return Err(format!("the kit's solution does not compile:\n{errors}"))
        }
    };
    let space = Space::of(&problem, &kit.case_folder(&problem.id))?;
    if space.is_guessed {
        terminal::note("problem.toml does not describe every input, so legal inputs are guessed");
    }

    let duel = Duel { problem: &problem, space, attempt, reference };
    let Some(mut failure) = duel.search(seed)? else {
        return Ok(Status::Success);
    };
    // The input is the result here, so it is shown whole unless it is huge.
    let input = problem.write_case(&failure.arguments);
    failure.trial.input = text::cut(input.trim_end(), 2000);
    report::line("smallest failing input found", &failure.trial, "");
    report::details(&failure.trial);
    if let Some(folder) = args.path("--save") {
        save(folder, &input, &failure.expected)?;
    }
    Ok(Status::Failed)
}

struct Duel<'a> {
    problem: &'a Problem,
    space: Space,
    attempt: Program,
    reference: Program,
}

impl Duel<'_> {
    fn search(&self, seed: u64) -> Result<Option<Failure>> {
        let every = generate::every(&self.space);
        let is_complete = every.is_some();
        let inputs = every.unwrap_or_else(|| generate::sample(&self.space, &mut Random::new(seed)));
        let mut progress = Progress::after(Duration::ZERO);
        let mut passed = 0;
        for (index, arguments) in inputs.iter().enumerate() {
            progress.show(&format!("input {} of {}", index + 1, inputs.len()));
            match self.fight(arguments)? {
                Outcome::Passed => passed += 1,
                Outcome::NotLegal => {}
                Outcome::Failed(failure) if is_complete => return Ok(Some(failure)),
                Outcome::Failed(failure) => return self.shrink(failure, &mut progress).map(Some),
            }
        }
        drop(progress);
        terminal::say(&match text::counted(passed, "input") {
            _ if passed == 0 => {
                return Err("no input was legal; check problem.toml and the kit's solution".into())
            }
            inputs if is_complete && !self.space.is_guessed => {
                format!("No failure on all {inputs}.")
            }
            inputs => format!("No failure on {inputs} (seed {seed})."),
        });
        Ok(None)
    }

    fn shrink(&self, mut failure: Failure, progress: &mut Progress) -> Result<Failure> {
        let start = Instant::now();
        let mut candidates = shrink::smaller(&self.space, &failure.arguments).into_iter();
        while let Some(arguments) = candidates.next() {
            if start.elapsed() > SHRINK_FOR {
                terminal::note("shrinking stopped after 30 s, so a smaller input may fail too");
                break;
            }
            progress
                .show(&format!("found a failure; shrinking it, {} tries left", candidates.len()));
            if let Outcome::Failed(smaller) = self.fight(&arguments)? {
                failure = smaller;
                candidates = shrink::smaller(&self.space, &failure.arguments).into_iter();
            }
        }
        Ok(failure)
    }

    fn fight(&self, arguments: &[Value]) -> Result<Outcome> {
        let input = self.problem.write_case(arguments);
        let rules = Rules { problem: Some(self.problem), limits: self.problem.limits };
        let (model, expected) = rules.answer(&self.reference, &input)?;
        if !model.passed() {
            let (input, why) = (text::labelled("input", &model.input), model.message);
            return match self.space.is_guessed {
                true => Ok(Outcome::NotLegal),
                false => Err(format!("the kit's solution fails on a legal input\n{input}\n{why}")),
            };
        }
        if let Some(most) = self.problem.max_answer_items {
            let mut items = 0;
            let parsed = json::parse_items(&String::from_utf8_lossy(&expected), |_| items += 1);
            if parsed.is_ok() && items > most {
                return Ok(Outcome::NotLegal);
            }
        }
        let (mut trial, output) = rules.answer(&self.attempt, &input)?;
        if trial.passed() {
            rules.compare(&mut trial, &expected, &output)?;
        }
        Ok(match trial.passed() {
            true => Outcome::Passed,
            false => Outcome::Failed(Failure { arguments: arguments.to_vec(), expected, trial }),
        })
    }
}

/// Saves under the first name that is free.
fn save(folder: &Path, input: &str, expected: &[u8]) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(files::cannot("create", folder))?;
    let path = |number: u64, extension: &str| folder.join(format!("stress-{number}.{extension}"));
    let is_free = |&number: &u64| ["in", "out", "ans"].iter().all(|e| !path(number, e).exists());
    let number = (1..).find(is_free).unwrap_or_default();
    let answer = [expected.strip_suffix(b"\n").unwrap_or(expected), b"\n"].concat();
    for (path, contents) in
        [(path(number, "out"), &answer[..]), (path(number, "in"), input.as_bytes())]
    {
        files::create(&path, contents).map_err(files::cannot("write", &path))?;
    }
    terminal::note(&format!("saved as {}", text::path(&path(number, "in"))));
    Ok(())
}
