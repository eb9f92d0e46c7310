//! `btkit start`: a file to begin an attempt from. It compiles, and does nothing yet.

use crate::cli::{Args, Command, Status};
use crate::compile::{cpp, python, Language};
use crate::kit::Kit;
use crate::problem::signature::{Signature, Type};
use crate::problem::Problem;
use crate::{files, text, Result};

pub const COMMAND: Command = Command {
    name: "start",
    summary: "Write a starter file for your own attempt",
    usage: "ID",
    operands: 1..=1,
    flags: &[
        ("--lang LANGUAGE", "rust, cpp or python; the default follows OUT's name, or else is rust"),
        ("-o OUT", "write to OUT, not to standard output"),
        files::FORCE_FLAG,
    ],
    example: "btkit start lc77 -o mine.rs",
    run,
};

const LANGUAGES: [(&str, Language); 3] =
    [("rust", Language::Rust), ("cpp", Language::Cpp), ("python", Language::Python)];

/// Names that Rust allows for a parameter, but C++ or Python does not.
const RESERVED: &str = "and assert auto bool case catch char class def default del delete double \
    elif except float from global goto import int is lambda long new not operator or pass private \
    public raise register short signed switch template this throw union unsigned void with xor";

const RUST_MODEL: &str = r#"
/// The answer so far. `btkit trace` needs the `Debug`.
#[derive(Debug)]
struct State {
    path: Vec<i32>,
}

impl Backtrack for State {
    type Choice = i32;
    type Choices = Range<i32>;

    fn is_solution(&self) -> bool {
        todo!("is the answer complete?")
    }

    fn choices(&self) -> Range<i32> {
        todo!("which moves come next?")
    }

    fn is_valid(&self, choice: i32) -> bool {
        todo!("may {choice} be chosen now?")
    }

    fn choose(&mut self, choice: i32) {
        self.path.push(choice);
    }

    fn undo(&mut self, _choice: i32) {
        self.path.pop();
    }
}
"#;

fn run(args: &Args) -> Result<Status> {
    let problem = Kit::find()?.problem(&args.words()[0])?;
    let language = match args.text("--lang") {
        Some(name) => text::look_up("language", &name, &LANGUAGES)?,
        None => args.path("-o").and_then(Language::of).unwrap_or(Language::Rust),
    };
    let Problem { id, title, signature, .. } = &problem;
    let (comment, code) = match language {
        Language::Rust => ("//", rust(signature.as_ref(), "")),
        Language::Cpp => ("//", cpp(signature.as_ref())),
        Language::Python => ("#", python(signature.as_ref())),
    };
    let header = format!("{comment} {title}. To try it: btkit judge {id} FILE\n\n");
    files::deliver(args, "-o", &(header + &code))?;
    Ok(Status::Success)
}

/// `declarations` go between the imports and the solution.
pub fn rust(signature: Option<&Signature>, declarations: &str) -> String {
    let imports = "use backtrack_kit::backtrack::{self, Backtrack};\nuse std::ops::Range;\n";
    let search = "let mut state = State { path: Vec::new() };\n\
        backtrack::for_each(&mut state, |solution| todo!(\"record {solution:?}\"));";
    let solution = match signature {
        Some(signature) => {
            let names = signature.join(|_, name, _| format!("{{{name}:?}}"));
            let body =
                text::indent(&format!("{search}\ntodo!(\"the answer for {names}\")"), "        ");
            format!("impl Solution {{\n    pub {signature} {{\n{body}\n    }}\n}}\n")
        }
        None => {
            let read =
                "let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();\n\
                let numbers: Vec<i32> = input.split_whitespace().flat_map(str::parse).collect();";
            let print = "todo!(\"print the answer for {numbers:?}\")";
            format!(
                "fn main() {{\n{}\n}}\n",
                text::indent(&[read, search, print].join("\n"), "    ")
            )
        }
    };
    format!("{imports}\n{declarations}{solution}{RUST_MODEL}")
}

fn cpp(signature: Option<&Signature>) -> String {
    let Some(signature) = signature else {
        return "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \
            // Read with cin, and print with cout.\n}\n"
            .into();
    };
    let parameters = signature.join(|_, name, kind| {
        let reference = if matches!(kind, Type::List(_)) { "&" } else { "" };
        format!("{}{reference} {}", cpp::type_name(kind), unreserved(name))
    });
    let (answer, body) = match signature.in_place {
        Some(_) => ("void".into(), "// Change the argument in place."),
        None => (cpp::type_name(&signature.answer), "return {};"),
    };
    let name = signature.camel_name();
    format!(
        "class Solution {{\npublic:\n    \
         {answer} {name}({parameters}) {{\n        {body}\n    }}\n}};\n"
    )
}

fn python(signature: Option<&Signature>) -> String {
    let Some(signature) = signature else {
        return "import sys\n\nnumbers = [int(word) for word in sys.stdin.read().split()]\n".into();
    };
    let parameters = signature
        .join(|_, name, kind| format!("{}: {}", unreserved(name), python::type_name(kind)));
    let answer = signature.in_place.map_or(python::type_name(&signature.answer), |_| "None".into());
    let name = signature.camel_name();
    format!(
        "class Solution:\n    def {name}(self, {parameters}) -> {answer}:\n        \
         raise NotImplementedError\n"
    )
}

fn unreserved(name: &str) -> String {
    let is_reserved = RESERVED.split(' ').any(|word| word == name);
    format!("{name}{}", if is_reserved { "_" } else { "" })
}
