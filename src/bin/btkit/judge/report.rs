//! Trials as text and as JSON.

use super::trial::Trial;
use super::verdict::Verdict;
use crate::json::{self, quote};
use crate::{terminal, text};

/// One line: the case, its verdict, time and memory, and `remark`.
pub fn line(name: &str, trial: &Trial, remark: &str) {
    let time = trial.time.as_secs_f64() * 1e3;
    let memory = match trial.peak_kib {
        Some(kib) => format!("{:7.1} MiB", kib as f64 / 1024.0),
        None => " memory not measured".into(),
    };
    let figures = format!(" {time:7.1} ms {memory}  {name}{remark}");
    let code = format!("{:3}", trial.verdict.code());
    terminal::say_coloured("", trial.verdict.colour(), &code, &figures);
}

/// A failure in full: the input, then the reason.
pub fn details(trial: &Trial) {
    let input = if trial.input.is_empty() { "(empty)" } else { &trial.input };
    let mut parts = vec![text::labelled("input", input), trial.message.clone()];
    if !trial.printed.is_empty() {
        parts.push(text::labelled("printed", &trial.printed));
    }
    terminal::say(&text::indent(&parts.join("\n"), "    "));
}

pub fn compile_error(messages: &str, as_json: bool) {
    let verdict = Verdict::CompileError;
    if as_json {
        return print_json(verdict, &[], messages);
    }
    terminal::say(messages);
    terminal::say_coloured("", verdict.colour(), verdict.code(), ": the solution does not compile");
}

pub fn case_json(name: &str, trial: &Trial) -> String {
    json::object(&[
        ("name", &quote(name)),
        ("verdict", &quote(trial.verdict.code())),
        ("time_ms", &format!("{:.1}", trial.time.as_secs_f64() * 1e3)),
        ("memory_kib", &trial.peak_kib.map_or("null".into(), |kib| kib.to_string())),
        ("message", &quote(&trial.message)),
    ])
}

/// `message` holds the compiler's errors, if any.
pub fn print_json(verdict: Verdict, cases: &[String], message: &str) {
    json::print(json::object(&[
        ("verdict", &quote(verdict.code())),
        ("cases", &json::list(cases)),
        ("message", &quote(message)),
    ]));
}
