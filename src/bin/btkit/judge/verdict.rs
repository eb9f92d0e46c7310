//! The verdicts, and which one a run has earned before its output is looked at.

use crate::files::MIB;
use crate::run::{self, Limits, Run};
use crate::terminal::Colour;
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Verdict::Accepted => Colour::Green,
            Verdict::WrongAnswer | Verdict::RuntimeError => Colour::Red,
            _ => Colour::Yellow,
        }
    }
}

/// What Rust, C++ and Python say when the system refuses them memory.
const ALLOCATION_FAILURES: [&str; 3] = ["memory allocation of", "std::bad_alloc", "MemoryError"];
/// What Rust and Python say of a stack overflow. C++ says nothing.
const OVERFLOWS: [&str; 2] = ["has overflowed its stack", "RecursionError"];

/// How a run went wrong, if it did. A cause comes before its effects: a program killed for its
/// memory also has a bad exit status.
pub fn fault(run: &Run, limits: Limits) -> Option<(Verdict, String)> {
    let crashed = !run.status.success();
    let stderr = if crashed { text::tail(&run.stderr_end(), 4) } else { String::new() };
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    let (status, bad_access) = run::describe_status(run.status);
    let stack_was_full = run.stack_kib > limits.memory_mib * 1024 / 2 || run.over_memory;

    Some(if run.over_output {
        (Verdict::OutputLimit, format!("printed over {} MiB", limits.output_bytes / MIB))
    } else if says(&OVERFLOWS) || (bad_access && stack_was_full) {
        (Verdict::RuntimeError, format!("stack overflow: {status}"))
    } else if run.over_memory || says(&ALLOCATION_FAILURES) {
        (Verdict::MemoryLimit, format!("needed over {} MiB", limits.memory_mib))
    } else if run.over_time {
        (Verdict::TimeLimit, format!("took over {}", text::milliseconds(limits.time)))
    } else if crashed {
        (Verdict::RuntimeError, status)
    } else {
        return None;
    })
}
