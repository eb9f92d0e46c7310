//! Tests that use the kit as a person does: through its binaries and its public API.

mod binaries;
mod bundle;
#[cfg(unix)]
mod checkout;
mod commands;
mod docs;
mod json;
#[cfg(unix)]
mod judge_cases;
mod judge_languages;
#[cfg(target_os = "linux")]
mod judge_limits;
mod page;
mod stored;
mod stress;
mod submissions;
mod support;
mod template;
mod trace;
