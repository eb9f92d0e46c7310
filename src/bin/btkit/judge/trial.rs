//! One program on one input: run it, then compare.

use super::cases::{Case, MAX_FILE_BYTES};
use super::verdict::{self, Verdict};
use super::{answers, lines};
use crate::compile::{wire, Program};
use crate::files::{self, Scratch};
use crate::problem::{Compare, Problem};
use crate::run::{self, Limits};
use crate::{text, Result};
use backtrack_kit::io::encoding;
use std::time::Duration;

/// The rules of a trial. Without a problem, a program's text is compared by Luogu's rule.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub problem: Option<&'a Problem>,
    pub limits: Limits,
}

pub struct Trial {
    pub verdict: Verdict,
    pub time: Duration,
    pub peak_kib: Option<u64>,
    /// Why it failed. The first line stands alone as a summary.
    pub message: String,
    /// The start of the input, and of what a LeetCode method printed.
    pub input: String,
    pub printed: String,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Rules<'_> {
    pub fn judge(mut self, program: &Program, case: &Case) -> Result<Trial> {
        let answer_bytes = case.answer.metadata().map_or(0, |answer| answer.len());
        self.limits.output_bytes =
            self.limits.output_bytes.max(2 * answer_bytes.min(MAX_FILE_BYTES));
        let input = files::read_clean(&case.input, MAX_FILE_BYTES)?;
        let feed = self.feed(program, &input).map_err(files::within(&case.input))?;
        let (mut trial, output) = self.execute(program, input, feed)?;
        if trial.passed() {
            let expected = files::read_clean(&case.answer, MAX_FILE_BYTES)?;
            self.compare(&mut trial, &expected, &output).map_err(files::within(&case.answer))?;
        }
        Ok(trial)
    }

    /// Runs a program. The trial has passed so far if the program gave an answer, which follows.
    pub fn answer(self, program: &Program, input: &str) -> Result<(Trial, Vec<u8>)> {
        self.execute(program, input.into(), self.feed(program, input.as_bytes())?)
    }

    /// Turns a trial that has passed so far into a wrong answer, if it is one.
    pub fn compare(self, trial: &mut Trial, expected: &[u8], output: &[u8]) -> Result<()> {
        let difference = match self.problem.map_or(Compare::Lines, |problem| problem.compare) {
            Compare::Lines => lines::difference(expected, output),
            rule => answers::difference(rule, expected, output)?,
        };
        if let Some(message) = difference {
            (trial.verdict, trial.message) = (Verdict::WrongAnswer, message);
        }
        Ok(())
    }

    /// What a driver gets in place of the input. A broken LeetCode case is our error whether or
    /// not there is a driver.
    fn feed(self, program: &Program, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let Some((problem, signature)) =
            self.problem.and_then(|p| Some((p, p.signature.as_ref()?)))
        else {
            return Ok(None);
        };
        let arguments = problem.parse_case(&encoding::decode(input)?)?;
        Ok(program.is_driven.then(|| wire::encode(signature, &arguments)))
    }

    fn execute(
        self,
        program: &Program,
        input: Vec<u8>,
        feed: Option<Vec<u8>>,
    ) -> Result<(Trial, Vec<u8>)> {
        let shown_input = text::head(&input, 6);
        let run = run::run(program.command(), feed.unwrap_or(input), Scratch::new()?, self.limits)?;
        let mut trial = Trial {
            verdict: Verdict::Accepted,
            time: run.time,
            peak_kib: run.peak_kib,
            message: String::new(),
            input: shown_input,
            printed: String::new(),
        };
        if let Some(fault) = verdict::fault(&run, self.limits) {
            (trial.verdict, trial.message) = fault;
            if trial.verdict == Verdict::RuntimeError {
                let stderr = program.explain(&run.stderr_end());
                if !stderr.is_empty() {
                    trial.message += &format!("\n{}", text::labelled("standard error", &stderr));
                }
            }
            return Ok((trial, Vec::new()));
        }
        let output = run.stdout()?;
        if !program.is_driven {
            return Ok((trial, output));
        }
        let (printed, answer) = wire::split(&output);
        trial.printed = text::head(printed, 6);
        if answer.is_none() {
            trial.verdict = Verdict::RuntimeError;
            trial.message = "the program exited before the method returned".into();
        }
        Ok((trial, answer.unwrap_or_default().to_vec()))
    }
}
