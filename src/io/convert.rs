//! Between JSON and the types of a LeetCode signature.

use super::json::{self, Value};
use std::io::{Result, Write};

/// A type that an argument can have: `i32`, `i64`, `bool`, `char`, `String`, or a `Vec` of one.
///
/// Only the kit implements it.
pub trait FromJson: Sized {
    #[doc(hidden)]
    fn from_json(value: &Value) -> Option<Self>;
    #[doc(hidden)]
    fn expected() -> String;
}

/// A type that an answer can have: the same ones as for [`FromJson`].
///
/// Only the kit implements it.
pub trait ToJson {
    #[doc(hidden)]
    fn write_json(&self, out: &mut impl Write) -> Result<()>;
}

macro_rules! scalar {
    ($type:ty, $expected:literal, $pattern:pat => $read:expr, $show:expr) => {
        impl FromJson for $type {
            fn from_json(value: &Value) -> Option<Self> {
                match value {
                    $pattern => $read,
                    _ => None,
                }
            }
            fn expected() -> String {
                $expected.into()
            }
        }
        impl ToJson for $type {
            fn write_json(&self, out: &mut impl Write) -> Result<()> {
                write!(out, "{}", $show(self))
            }
        }
    };
}

scalar!(i32, "a whole number that fits in 32 bits", Value::Int(n) => (*n).try_into().ok(), i32::clone);
scalar!(i64, "a whole number that fits in 64 bits", Value::Int(n) => Some(*n), i64::clone);
scalar!(bool, "true or false", Value::Bool(b) => Some(*b), bool::clone);
scalar!(char, "one character in double quotes", Value::Text(t) => t.parse().ok(), quote_char);
scalar!(String, "a string in double quotes", Value::Text(t) => Some(t.clone()), json::quote);

fn quote_char(c: &char) -> String {
    json::quote(&c.to_string())
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(value: &Value) -> Option<Self> {
        value.as_list()?.iter().map(T::from_json).collect()
    }
    fn expected() -> String {
        format!("a list in which each item is {}", T::expected())
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write_json(&self, out: &mut impl Write) -> Result<()> {
        out.write_all(b"[")?;
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.write_all(b",")?;
            }
            item.write_json(out)?;
        }
        out.write_all(b"]")
    }
}
