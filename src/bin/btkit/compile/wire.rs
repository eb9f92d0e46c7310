//! How the judge and a driver talk.
//!
//! The arguments go in as plain numbers, so that no driver needs a JSON parser: a list is its
//! length and then its items, a string is the list of its UTF-8 bytes, a character is its code.
//! `["ab"]` is `1 2 97 98`. The answer comes back as a line of JSON after [`MARKER`], which
//! sets it apart from whatever the solution printed.

use crate::problem::signature::{Signature, Type};
use backtrack_kit::io::json::Value;

/// It holds a tab, which no string inside the JSON can.
pub const MARKER: &str = "btkit-answer:\t";

pub fn encode(signature: &Signature, arguments: &[Value]) -> Vec<u8> {
    let mut numbers = Vec::new();
    for ((_, kind), value) in signature.parameters.iter().zip(arguments) {
        flatten(value, kind.core(), &mut numbers);
    }
    numbers.iter().flat_map(|number| format!("{number} ").into_bytes()).collect()
}

fn flatten(value: &Value, core: &Type, numbers: &mut Vec<i64>) {
    match value {
        Value::Bool(flag) => numbers.push(i64::from(*flag)),
        Value::Int(number) => numbers.push(*number),
        Value::Text(text) if *core == Type::Char => numbers.extend(text.chars().map(|c| c as i64)),
        Value::Text(text) | Value::Word(text) => {
            numbers.push(text.len() as i64);
            numbers.extend(text.bytes().map(i64::from));
        }
        Value::List(items) => {
            numbers.push(items.len() as i64);
            items.iter().for_each(|item| flatten(item, core, numbers));
        }
    }
}

/// What the solution printed, and its answer if it returned one.
pub fn split(output: &[u8]) -> (&[u8], Option<&[u8]>) {
    match output.windows(MARKER.len()).rposition(|window| window == MARKER.as_bytes()) {
        Some(at) => (&output[..at], output[at + MARKER.len()..].split(|&b| b == b'\n').next()),
        None => (output, None),
    }
}
