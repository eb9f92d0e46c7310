//! Trials as text and as JSON.

use super::trial::Trial;
use super::verdict::Verdict;
use crate::{terminal, text};
use backtrack_kit::io::json::quote;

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
        return json(verdict, &[], messages);
    }
    terminal::say(messages);
    terminal::say_coloured("", verdict.colour(), verdict.code(), ": the solution does not compile");
}

pub fn case_json(name: &str, trial: &Trial) -> String {
    format!(
        r#"{{"name":{},"verdict":"{}","time_ms":{:.1},"memory_kib":{},"message":{}}}"#,
        quote(name),
        trial.verdict.code(),
        trial.time.as_secs_f64() * 1e3,
        trial.peak_kib.map_or("null".into(), |kib| kib.to_string()),
        quote(&trial.message),
    )
}

/// `message` holds the compiler's errors, if any.
pub fn json(verdict: Verdict, cases: &[String], message: &str) {
    let (verdict, cases, message) = (verdict.code(), cases.join(","), quote(message));
    let object = format!(r#"{{"verdict":"{verdict}","cases":[{cases}],"message":{message}}}"#);
    terminal::write_exact(&(object + "\n"));
}
