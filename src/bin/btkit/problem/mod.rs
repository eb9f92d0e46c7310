//! What the tool knows of a problem: the contents of its `problem.toml`.

pub mod input;
pub mod signature;
mod toml;

use crate::run::Limits;
use crate::{files, text, Result};
use backtrack_kit::io::{case, json::Value};
use input::Input;
use signature::{Signature, Type};
use std::path::Path;
use std::time::Duration;
use toml::Table;

/// How an output is compared with the stored answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compare {
    /// Text, by Luogu's rule.
    Lines,
    /// One JSON value.
    Exact,
    /// A JSON list whose items may come in any order.
    AnyOrder,
    /// The same, and so may the members of each item.
    AnyOrderNested,
}

const COMPARE_NAMES: [(&str, Compare); 4] = [
    ("lines", Compare::Lines),
    ("exact", Compare::Exact),
    ("any-order", Compare::AnyOrder),
    ("any-order-nested", Compare::AnyOrderNested),
];

pub struct Problem {
    pub id: String,
    pub title: String,
    pub limits: Limits,
    /// LeetCode calls a function. Luogu runs a whole program, and has none.
    pub signature: Option<Signature>,
    pub compare: Compare,
    /// The arguments in order. Empty for a Luogu problem that does not describe its input.
    pub inputs: Vec<Input>,
    /// An input whose answer has more items than this is not legal.
    pub max_answer_items: Option<usize>,
}

impl Problem {
    pub fn load(id: &str, path: &Path) -> Result<Problem> {
        Problem::parse(id, &files::read_text(path, files::MIB)?).map_err(files::within(path))
    }

    pub fn parse(id: &str, source: &str) -> Result<Problem> {
        let (top, tables) = toml::parse(source)?;
        top.allow_only(&[
            "title",
            "site",
            "time_ms",
            "memory_mib",
            "signature",
            "compare",
            "max_answer_items",
        ])?;
        let text = |value: &Value| value.as_text().map(String::from);
        let site = top.require("site", "a string", text)?;
        let signature = match site.as_str() {
            "leetcode" => Some(Signature::parse(&top.require("signature", "a string", text)?)?),
            "luogu" if top.get("signature", "a string", text)?.is_none() => None,
            "luogu" => return Err("only a LeetCode problem has a `signature`".into()),
            _ => return Err(text::unknown("site", &site, ["leetcode", "luogu"])),
        };
        let up_to = |most: u64| {
            move |value: &Value| value.as_int().map(|n| n as u64).filter(|n| (1..=most).contains(n))
        };
        let time_ms = top.require("time_ms", "from 1 to 3600000", up_to(Limits::MAX_TIME_MS))?;
        let memory = top.require("memory_mib", "from 1 to 65536", up_to(Limits::MAX_MEMORY_MIB))?;
        let most_items = top.get("max_answer_items", "1 or more", up_to(u32::MAX.into()))?;
        Ok(Problem {
            id: id.into(),
            title: text::escape(top.require("title", "a string", text)?.as_bytes()),
            limits: Limits::new(Duration::from_millis(time_ms), memory),
            compare: compare_rule(&top.require("compare", "a string", text)?, signature.as_ref())?,
            inputs: inputs(tables, signature.as_ref())?,
            max_answer_items: most_items.map(|most| most as usize),
            signature,
        })
    }

    pub fn site(&self) -> &'static str {
        match self.signature {
            Some(_) => "LeetCode",
            None => "Luogu",
        }
    }

    /// The arguments in a case, however it was typed, checked against their types.
    pub fn parse_case(&self, text: &str) -> Result<Vec<Value>> {
        let names: Vec<&str> = self.inputs.iter().map(|input| input.name.as_str()).collect();
        let values = case::parse(text, &names).map_err(|error| error.message)?;
        for (Input { name, kind, .. }, value) in self.inputs.iter().zip(&values) {
            if !kind.admits(value) {
                return Err(format!("{name} must be of type {kind}, not {}", value.brief()));
            }
        }
        Ok(values)
    }

    /// The text of a case. LeetCode has one argument a line. Luogu has numbers side by side,
    /// and each list on a line of its own.
    pub fn write_case(&self, values: &[Value]) -> String {
        fn words(value: &Value) -> String {
            match value {
                Value::List(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
                Value::Text(text) => text.clone(),
                _ => value.to_string(),
            }
        }
        let mut text = String::new();
        for (index, value) in values.iter().enumerate() {
            let both_numbers = matches!(values[index..], [Value::Int(_), Value::Int(_), ..]);
            text += &match self.signature {
                Some(_) => format!("{value}\n"),
                None => words(value) + if both_numbers { " " } else { "\n" },
            };
        }
        text
    }
}

fn compare_rule(name: &str, signature: Option<&Signature>) -> Result<Compare> {
    let rule = text::look_up("compare rule", name, &COMPARE_NAMES)?;
    match (rule, signature.map(|signature| &signature.answer)) {
        (Compare::Lines, None) | (Compare::Exact, Some(_)) => Ok(rule),
        (_, None) => Err("a Luogu problem needs compare = \"lines\"".into()),
        (Compare::AnyOrder | Compare::AnyOrderNested, Some(Type::List(_))) => Ok(rule),
        (_, Some(answer)) => Err(format!("compare = \"{name}\" does not suit the answer {answer}")),
    }
}

/// LeetCode's arguments come from the signature, and a table may narrow each. Luogu's come from
/// the tables alone.
fn inputs(tables: Vec<Table>, signature: Option<&Signature>) -> Result<Vec<Input>> {
    let mut inputs: Vec<Input> = Vec::new();
    for (name, kind) in signature.iter().flat_map(|signature| &signature.parameters) {
        inputs.push(Input::undescribed(name, kind.clone()));
    }
    for table in tables {
        let header = &table.name;
        let Some(name) = header.strip_prefix("input.") else {
            return Err(format!("unknown table [{header}]; expected [input.NAME]"));
        };
        if signature.is_none() {
            let list = Type::List(Box::new(Type::I64));
            inputs
                .push(Input::undescribed(name, if table.has("length") { list } else { Type::I64 }));
        }
        let index = inputs.iter().position(|input| input.name == name).ok_or_else(|| {
            text::unknown("argument", name, inputs.iter().map(|input| &input.name))
        })?;
        let (earlier, rest) = inputs.split_at_mut(index);
        rest[0].describe(&table, earlier).map_err(|error| format!("[{header}]: {error}"))?;
    }
    Ok(inputs)
}
