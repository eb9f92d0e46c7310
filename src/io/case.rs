//! Splits a case, however it was typed, into its arguments.

use super::json::{self, Value};

/// Why a text is not a case.
#[derive(Debug)]
pub struct Error {
    /// One line for the user.
    pub message: String,
    /// More lines could still complete the case.
    pub incomplete: bool,
}

/// The values of the arguments called `names`, in that order.
pub fn parse(text: &str, names: &[&str]) -> Result<Vec<Value>, Error> {
    let fail = |cause: String, incomplete: bool| Error {
        message: format!("{cause}; expected {}", describe(names)),
        incomplete,
    };
    let text = plain_punctuation(text);
    let mut rest = without_heading(&text);
    let mut values: Vec<Option<Value>> = vec![None; names.len()];
    loop {
        rest = rest.trim_start_matches([' ', ',']);
        if rest.is_empty() {
            break;
        }
        let (name, after_name) = split_name(rest);
        let (value, after_value) = split_value(after_name).map_err(|error| {
            let at_end = error.offset == after_name.len();
            let place = match at_end {
                true => "at the end".into(),
                false => format!("at {}", Value::Word(after_name[error.offset..].into()).brief()),
            };
            Error {
                message: format!("cannot read the input {place}; expected {}", error.expected),
                incomplete: at_end,
            }
        })?;
        let slot = match name {
            Some(name) => names.iter().position(|known| *known == name).ok_or_else(|| {
                fail(format!("no argument is called {}", Value::Word(name.into()).brief()), false)
            })?,
            None => values.iter().position(Option::is_none).ok_or_else(|| {
                fail(format!("there is an extra argument, {}", value.brief()), false)
            })?,
        };
        // Say so now: a stray word is rarely the start of a longer case.
        if matches!(value, Value::Word(_)) && values.iter().filter(|v| v.is_none()).count() > 1 {
            let cause = format!("{} cannot be {}", names[slot], value.brief());
            return Err(fail(format!("{cause}, which is no whole number, list or string"), false));
        }
        if values[slot].replace(value).is_some() {
            return Err(fail(format!("{} is given twice", names[slot]), false));
        }
        rest = after_value;
    }
    match values.iter().position(Option::is_none) {
        None => Ok(values.into_iter().flatten().collect()),
        Some(_) if values.iter().all(Option::is_none) => {
            Err(fail("the input is empty".into(), true))
        }
        Some(slot) => Err(fail(format!("{} is missing", names[slot]), true)),
    }
}

fn describe(names: &[&str]) -> String {
    match names {
        [name] => format!("one argument, {name}"),
        _ => format!("{} arguments: {}", names.len(), names.join(", ")),
    }
}

/// Turns what a Chinese input method or a web page gives into ASCII. Strings keep their text.
pub fn plain_punctuation(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '"' | '＂' => copy_string(&mut chars, c, &mut plain),
            '“' => copy_string(&mut chars, '”', &mut plain),
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            '、' => plain.push(','),
            '−' => plain.push('-'),
            '\u{200B}' | '\u{FEFF}' => {}
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

fn copy_string(chars: &mut std::str::Chars, closing: char, out: &mut String) {
    out.push('"');
    while let Some(c) = chars.next() {
        if c == closing {
            return out.push('"');
        }
        out.push(c);
        if c == '\\' {
            out.extend(chars.next());
        }
    }
}

fn without_heading(text: &str) -> &str {
    match text.split_once(':') {
        Some((heading, rest)) if matches!(heading.trim(), "Input" | "input" | "输入") => rest,
        _ => text,
    }
}

/// Takes `name =` off the front, if it is there.
fn split_name(text: &str) -> (Option<&str>, &str) {
    let after = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match after.trim_start().strip_prefix('=') {
        Some(value) => (Some(&text[..text.len() - after.len()]), value.trim_start()),
        None => (None, text),
    }
}

fn split_value(text: &str) -> Result<(Value, &str), json::Error> {
    if text.is_empty() || text.starts_with(['[', '"', ',']) {
        return json::parse_prefix(text);
    }
    let (word, rest) = text.split_at(text.find([' ', ',']).unwrap_or(text.len()));
    let value = word.parse().map(Value::Int).or(word.parse().map(Value::Bool));
    Ok((value.unwrap_or_else(|_| Value::Word(word.into())), rest))
}
