//! Runs one program under time, memory and output limits, and leaves no process behind.
//!
//! Its three streams are files in a scratch folder, not pipes. So nothing can block on a full
//! pipe, and a flood of output never passes through the judge's memory.

pub mod interrupt;

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod meter;
#[cfg(not(target_os = "linux"))]
#[path = "unmetered.rs"]
mod meter;

pub use meter::MEASURES_MEMORY;
pub use platform::describe_status;

use crate::files::{self, Scratch, MIB};
use crate::{text, Result};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_millis(2);
const STDIN: &str = ".stdin";
const STDOUT: &str = ".stdout";
const STDERR: &str = ".stderr";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
    /// For each of standard output and standard error.
    pub output_bytes: u64,
}

impl Limits {
    pub const MAX_TIME_MS: u64 = 3_600_000;
    pub const MAX_MEMORY_MIB: u64 = 65_536;

    pub const fn new(time: Duration, memory_mib: u64) -> Limits {
        Limits { time, memory_mib, output_bytes: 64 * MIB }
    }
}

/// A look at a running program. All zero where the platform cannot tell.
#[derive(Clone, Copy, Default)]
struct Sample {
    /// Resident memory outside the main stack, in the largest process.
    heap_kib: u64,
    stack_kib: u64,
    /// Time spent ready to run while other programs had every processor.
    queued: Duration,
}

/// A finished run. Its files last as long as it does.
pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_kib: Option<u64>,
    pub stack_kib: u64,
    pub over_time: bool,
    pub over_memory: bool,
    pub over_output: bool,
    pub scratch: Scratch,
}

/// Runs `command` in `scratch`. The input is taken by value so that it is freed before the start.
pub fn run(mut command: Command, input: Vec<u8>, scratch: Scratch, limits: Limits) -> Result<Run> {
    scratch.write(STDIN, &input)?;
    drop(input);
    let outcome = supervise(&mut command, scratch, limits);
    if interrupt::requested() {
        return Err("interrupted".into());
    }
    outcome.map_err(|error| {
        format!("cannot run {}: {error}", text::path(Path::new(command.get_program())))
    })
}

fn supervise(command: &mut Command, scratch: Scratch, limits: Limits) -> io::Result<Run> {
    let outputs = [File::create(scratch.path(STDOUT))?, File::create(scratch.path(STDERR))?];
    let over_output = || {
        let too_big = |file: &File| file.metadata().is_ok_and(|m| m.len() > limits.output_bytes);
        outputs.iter().any(too_big)
    };
    command.current_dir(scratch.folder()).stdin(File::open(scratch.path(STDIN))?);
    command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);

    let meter = meter::Meter::prepare(command);
    let start = Instant::now();
    let (child, family) = platform::spawn(command, limits)?;
    let leader = child.id();
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send((meter.wait(child), start.elapsed())));

    let memory_kib = limits.memory_mib * 1024;
    let (mut worst, mut stopped_for_time) = (Sample::default(), false);
    let (exit, elapsed) = loop {
        if let Ok(ending) = ended.recv_timeout(CHECK_EVERY) {
            break ending;
        }
        let sample = meter::sample(leader);
        worst.heap_kib = worst.heap_kib.max(sample.heap_kib);
        worst.stack_kib = worst.stack_kib.max(sample.stack_kib);
        worst.queued = worst.queued.max(sample.queued);
        stopped_for_time |= start.elapsed().saturating_sub(worst.queued) > limits.time;
        // The stack has a limit of its own: endless recursion should end as a stack overflow.
        let over_memory = worst.heap_kib > memory_kib;
        if stopped_for_time || over_memory || over_output() || interrupt::requested() {
            family.kill();
        }
    };
    family.kill();
    meter::end_orphans();

    let (status, peak_kib) = exit?;
    let sampled_kib = Some(worst.heap_kib).filter(|&kib| kib > memory_kib);
    let peak_kib = peak_kib.max(sampled_kib);
    let time = elapsed.saturating_sub(worst.queued);
    Ok(Run {
        status,
        time,
        peak_kib,
        stack_kib: worst.stack_kib,
        over_time: stopped_for_time || time > limits.time,
        over_memory: peak_kib > Some(memory_kib),
        over_output: over_output(),
        scratch,
    })
}

impl Run {
    pub fn stdout(&self) -> Result<Vec<u8>> {
        let path = self.scratch.path(STDOUT);
        std::fs::read(&path).map_err(files::cannot("read", &path))
    }

    pub fn stderr_start(&self) -> Vec<u8> {
        self.stderr_part(|_| 0)
    }

    pub fn stderr_end(&self) -> Vec<u8> {
        self.stderr_part(|size| size.saturating_sub(Run::STDERR_PART))
    }

    const STDERR_PART: u64 = 64 * 1024;

    fn stderr_part(&self, offset: fn(u64) -> u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = File::open(self.scratch.path(STDERR)).and_then(|mut file| {
            file.seek(SeekFrom::Start(offset(file.metadata()?.len())))?;
            file.take(Run::STDERR_PART).read_to_end(&mut bytes)
        });
        bytes
    }
}
