//! Timing, and printing a figure beside its target.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub const BTKIT: &str = env!("CARGO_BIN_EXE_btkit");

/// The median seconds of each contestant. They take turns, so noise falls on all alike.
pub fn race<const N: usize>(rounds: usize, contestants: [&dyn Fn(); N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for round in 0..rounds {
        // In a regular order, processes can land on the same cores every time, and cores differ.
        for index in (0..N).map(|turn| (turn + round.count_ones() as usize) % N) {
            let start = Instant::now();
            contestants[index]();
            times[index].push(start.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

pub fn ratio(what: &str, top: f64, bottom: f64, target: &str) {
    let (ratio, top, bottom) = (top / bottom, top * 1e3, bottom * 1e3);
    println!("  {what:46} {ratio:6.2}x  {target:14} ({top:.1} ms / {bottom:.1} ms)");
}

/// The peak memory in the JSON of `btkit judge`.
pub fn memory(what: &str, judge: &mut Command, target: &str) {
    let json = output(judge.arg("--json"), "");
    let kib = json.split("\"memory_kib\":").nth(1).and_then(|rest| rest.split(',').next());
    match kib.and_then(|kib| kib.parse::<f64>().ok()) {
        Some(kib) => println!("  {what:46} {:4.1} MiB {target}", kib / 1024.0),
        None => println!("  {what:46} not measured"),
    }
}

pub fn btkit(line: &str) -> Command {
    let mut command = Command::new(BTKIT);
    command.args(line.split(' '));
    command
}

/// Runs a program that must succeed.
pub fn output(command: &mut Command, input: &str) -> String {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
    child.stdin.take().expect("it is piped").write_all(input.as_bytes()).expect("it reads");
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).expect("it prints text")
}

/// A fresh folder of `count` equal cases.
#[cfg_attr(not(unix), allow(dead_code))]
pub fn case_folder(name: &str, count: usize, input: &str, answer: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("the folder is made");
    for index in 0..count {
        for (extension, text) in [("in", input), ("out", answer)] {
            fs::write(folder.join(format!("{index}.{extension}")), text)
                .expect("the case is written");
        }
    }
    folder
}

#[cfg(unix)]
pub fn script(folder: &Path, body: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let path = folder.join("program");
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).expect("the script is written");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).expect("it is ours");
    path
}
