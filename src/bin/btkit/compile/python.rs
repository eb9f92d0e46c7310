//! Checks a Python solution's syntax, and gives the command that runs it.

use super::tool::Tool;
use super::{wire, Build, Origin, Program};
use crate::problem::signature::{Signature, Type};
use crate::Result;

const SOURCE: &str = "btkit_solution.py";
const DRIVER: &str = "btkit_main.py";
/// A launcher such as pyenv's takes longer to start than Python, so find the real program.
const ASK: &str =
    "import sys; sys.stdout.buffer.write((sys.executable + '\\n' + sys.version).encode())";

pub fn type_name(kind: &Type) -> String {
    match kind {
        Type::I32 | Type::I64 => "int".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::String => "str".into(),
        Type::List(item) => format!("List[{}]", type_name(item)),
    }
}

pub fn build(file: String, source: Vec<u8>, signature: Option<&Signature>) -> Result<Build> {
    let mut python = Tool::find("Python", "PYTHON", &["python3", "python", "py"], &["-c", ASK])?;
    python.program = python.identity.lines().next().unwrap_or_default().into();
    let driver = signature.map(driver).unwrap_or_default();
    let check = ["-X", "utf8", "-m", "py_compile", SOURCE].map(String::from);
    let sources: [(&str, &[u8]); 2] = [(SOURCE, &source), (DRIVER, driver.as_bytes())];
    let origin = Origin::Copied { copy: SOURCE.into(), file: file.clone() };
    let built = python.build(&check, &sources, &[SOURCE, DRIVER], &origin)?;
    Ok(built.map_or_else(Build::Failed, |folder| {
        let script = folder.join(if signature.is_some() { DRIVER } else { SOURCE });
        // Python names a script by its whole path. The driver gives it just the name.
        let copy =
            if signature.is_some() { SOURCE.into() } else { script.to_string_lossy().into() };
        Build::Ready(Program {
            executable: python.program,
            arguments: vec!["-B".into(), "-Xutf8".into(), script.into()],
            is_driven: signature.is_some(),
            origin: Origin::Copied { copy, file },
        })
    }))
}

fn driver(signature: &Signature) -> String {
    let kinds = signature.join(|_, _, kind| format!("\"{kind}\""));
    let in_place = signature.in_place.map_or("None".into(), |index| index.to_string());
    let (method, marker) = (signature.camel_name(), wire::MARKER);
    let support = include_str!("drivers/driver.py");
    format!("{support}\n\nrun({method:?}, [{kinds}], {in_place}, {marker:?})\n")
}
