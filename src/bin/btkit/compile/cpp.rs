//! Builds a C++ solution with GCC or Clang.

use super::tool::{self, Tool};
use super::{wire, Build, Origin};
use crate::problem::signature::{Signature, Type};
use crate::run::Limits;
use crate::Result;

const SOURCE: &str = "btkit_solution.cpp";
/// `c++2a` is C++20 under the name that older compilers know too.
const FLAGS: &str = "-O2 -std=c++2a -DONLINE_JUDGE -w -idirafter fallback -o";

pub fn type_name(kind: &Type) -> String {
    match kind {
        Type::I32 => "int".into(),
        Type::I64 => "long long".into(),
        Type::String => "string".into(),
        Type::Bool | Type::Char => kind.to_string(),
        Type::List(item) => format!("vector<{}>", type_name(item)),
    }
}

pub fn build(
    file: String,
    mut source: Vec<u8>,
    signature: Option<&Signature>,
    limits: Limits,
) -> Result<Build> {
    let compiler = Tool::find("C++", "CXX", &["g++", "clang++"], &["--version"])?;
    defuse_gbk_backslashes(&mut source);
    if signature.is_some() && has_main(&source) {
        super::warn_of_site(&["`main`"], "remove it before you submit");
    }
    let main = signature.map(driver).unwrap_or_default();
    let sources: [(&str, &[u8]); 4] = [
        (SOURCE, &source),
        ("btkit_main.cpp", main.as_bytes()),
        ("btkit_driver.h", include_bytes!("drivers/driver.h")),
        ("fallback/bits/stdc++.h", include_bytes!("drivers/standard.h")),
    ];
    let first = if signature.is_some() { "btkit_main.cpp" } else { SOURCE };
    let words = FLAGS.split(' ').chain([tool::PROGRAM, first]);
    let mut arguments: Vec<String> = words.map(String::from).collect();
    arguments.extend(tool::windows_stack_flag(false, limits));

    let origin = Origin::Copied { copy: SOURCE.into(), file };
    compiler.compile(&arguments, &sources, origin, signature.is_some())
}

/// The second byte of a GBK character can be `\`. At the end of a `//` comment it would swallow
/// the next line, which does not happen when the text is pasted into the site.
fn defuse_gbk_backslashes(source: &mut [u8]) {
    if std::str::from_utf8(source).is_ok() {
        return;
    }
    let mut at = 0;
    while at + 2 < source.len() {
        let is_pair = source[at] >= 0x81;
        if is_pair && source[at + 1] == b'\\' && source[at + 2].is_ascii_whitespace() {
            source[at + 1] = b'@';
        }
        at += if is_pair { 2 } else { 1 };
    }
}

fn has_main(source: &[u8]) -> bool {
    String::from_utf8_lossy(source).lines().any(|line| {
        let code: String = line.split("//").take(1).flat_map(str::split_whitespace).collect();
        code.contains("intmain(") || code.contains("signedmain(")
    })
}

fn driver(signature: &Signature) -> String {
    let mut body = String::new();
    for (index, (_, kind)) in signature.parameters.iter().enumerate() {
        body += &format!("    {} a{index}{{}};\n    btkit::read(a{index});\n", type_name(kind));
    }
    let arguments = signature.join(|index, _, _| format!("a{index}"));
    let call = format!("(new Solution())->{}({arguments})", signature.camel_name());
    let (statement, answer) = match signature.in_place {
        Some(index) => (format!("    {call};\n"), format!("a{index}")),
        None => (String::new(), call),
    };
    let (kind, marker) = (type_name(&signature.answer), wire::MARKER);
    format!(
        "#include \"btkit_driver.h\"\n\
         using namespace std;\n\
         #define main solution_main\n\
         #include \"{SOURCE}\"\n\
         #undef main\n\
         #undef int\n\
         int main() {{\n{body}{statement}    btkit::finish<{kind}>({marker:?}, {answer});\n}}\n"
    )
}
