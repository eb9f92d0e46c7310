//! Builds a Rust bundle with bare `rustc`, as the sites do.

use super::tool::{self, Tool};
use super::{wire, Build, Origin};
use crate::bundle::{self, Listing};
use crate::problem::signature::Signature;
use crate::run::Limits;
use crate::Result;

// Never called from here; compiled so that rustfmt and clippy see it.
#[allow(dead_code)]
#[path = "drivers/driver.rs"]
mod driver;

const SOURCE: &str = "btkit_main.rs";
const FLAGS: &str = "-Copt-level=2 -Cstrip=debuginfo -Awarnings --color=never";
const FIRST_WITH_EDITION_2024: u32 = 85;

pub fn build(bundle: &Listing, signature: Option<&Signature>, limits: Limits) -> Result<Build> {
    let rustc = Tool::find("Rust", "RUSTC", &["rustc"], &["-vV"])?;
    let minor = rustc.identity.split('.').nth(1).and_then(|minor| minor.parse().ok());
    let edition = if minor >= Some(FIRST_WITH_EDITION_2024) { 2024 } else { 2021 };
    let flags = format!("{SOURCE} --edition={edition} {FLAGS} -o {}", tool::PROGRAM);
    let mut arguments: Vec<String> = flags.split(' ').map(String::from).collect();
    let stack = tool::windows_stack_flag(rustc.identity.contains("msvc"), limits);
    arguments.extend(stack.map(|flag| format!("-Clink-arg={flag}")));

    let source = bundle.text().to_string() + &signature.map(driver).unwrap_or_default();
    let origin = Origin::Rust(bundle.clone());
    rustc.compile(&arguments, &[(SOURCE, source.as_bytes())], origin, signature.is_some())
}

fn driver(signature: &Signature) -> String {
    let mut main = String::from("    let mut input = btkit_driver::numbers();\n");
    for (index, (_, kind)) in signature.parameters.iter().enumerate() {
        main += &format!("    let mut a{index}: {kind} = btkit_driver::Wire::read(&mut input);\n");
    }
    let arguments = signature.join(|index, _, _| format!("{}a{index}", signature.borrow(index)));
    let (returned, answer) = match signature.in_place {
        Some(index) => ("()".into(), format!("a{index}")),
        None => (signature.answer.to_string(), "returned".into()),
    };
    main += &format!("    let returned: {returned} = Solution::{}({arguments});\n", signature.name);
    main += &format!("    btkit_driver::finish({:?}, &{answer});\n", wire::MARKER);
    let support = include_str!("drivers/driver.rs");
    format!("\nstruct Solution;\nfn main() {{\n{main}}}\nmod btkit_driver {{\n{support}}}\n")
}

/// Turns the bundle's line numbers, in locations and in the margin of quoted code, into those of
/// the files that the lines came from.
pub(super) fn relabel(message: &str, bundle: &Listing) -> String {
    let leading_line = |text: &str| {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let origin = text[..digits].parse().ok().and_then(|line| bundle.origin(line));
        (digits, origin)
    };
    let mut relabelled = String::new();
    // The judge turns backtraces off, so the advice to turn them on would not work.
    for line in message.split_inclusive('\n').filter(|line| !line.contains("`RUST_BACKTRACE=1`")) {
        let code = line.trim_start_matches(' ');
        relabelled += &match (line.split_once(&format!("{SOURCE}:")), leading_line(code)) {
            (Some((before, after)), _) => match leading_line(after) {
                (digits, Some(bundle::Origin { file, line })) => {
                    // Bundling may have moved the column, so leave it out.
                    let is_column = |c: char| c == ':' || c.is_ascii_digit();
                    format!(
                        "{before}{file}:{line}{}",
                        after[digits..].trim_start_matches(is_column)
                    )
                }
                _ => format!("{before}(code added by btkit):{after}"),
            },
            (None, (digits, Some(origin))) if is_margin(&code[digits..]) => {
                let width = line.len() - code.len() + digits;
                format!("{:width$}{}", origin.line, &code[digits..])
            }
            _ => line.into(),
        };
    }
    relabelled
}

fn is_margin(after_number: &str) -> bool {
    let mark = after_number.trim_start_matches(' ');
    after_number.starts_with(' ')
        && ["| ", "|\n", "+ ", "- ", "~ "].iter().any(|m| mark.starts_with(m))
}
