//! How a traced program and `btkit` talk: settings in the environment, and records in a file.
//! A record is a kind and its fields. Standard output stays the solution's own.

use std::io::Write;
use std::sync::OnceLock;

pub const FILE: &str = ".trace";
/// `steps`, `stats`, `estimate` or `check`.
pub const MODE: &str = "BTKIT_TRACE_MODE";
/// The most steps, or the seed of an estimate.
pub const NUMBER: &str = "BTKIT_TRACE_NUMBER";

const FIELD_END: char = '\x1f';
const RECORD_END: char = '\x1e';
const LONGEST_FIELD: usize = 200_000;

/// Unbuffered, so that a crash loses nothing.
pub fn write(fields: &[&str]) {
    static OUT: OnceLock<std::fs::File> = OnceLock::new();
    let mut record = String::new();
    for field in fields {
        let harmless = |c: char| if c == FIELD_END || c == RECORD_END { '\u{FFFD}' } else { c };
        record.extend(field.chars().take(LONGEST_FIELD).map(harmless).chain([FIELD_END]));
    }
    record.push(RECORD_END);
    let mut out = OUT.get_or_init(|| std::fs::File::create(FILE).expect("the trace file opens"));
    out.write_all(record.as_bytes()).expect("the trace is written");
}

/// Writes a last record, and ends the program.
pub fn finish(fields: &[&str]) -> ! {
    write(fields);
    std::process::exit(0)
}

/// The complete records in the text of a file.
pub fn read(text: &str) -> Vec<Vec<&str>> {
    let complete = text.split_inclusive(RECORD_END).filter_map(|r| r.strip_suffix(RECORD_END));
    complete.map(|record| record.split_terminator(FIELD_END).collect()).collect()
}
