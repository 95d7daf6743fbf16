//! What clap leaves unsaid about `SHEEPSTACK_*` variables.

use std::env;
use std::ffi::OsString;

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue};

use crate::config::Config;

/// Each setting's flag and variable.
fn settings() -> Vec<(String, String)> {
    let names = |setting: &clap::Arg| Some((format!("--{}", setting.get_long()?), setting.get_env()?.to_str()?.into()));
    Config::command().get_arguments().filter_map(names).collect()
}

/// Compose, and a unit's environment file, pass a variable that has no value as an empty one.
pub(super) fn ignore_empty(command: clap::Command) -> clap::Command {
    let is_empty = |variable| env::var(variable).is_ok_and(|value| value.trim().is_empty());
    command
        .mut_args(
            |setting| {
                if setting.get_env().map(OsString::from).is_some_and(is_empty) { setting.env(None) } else { setting }
            },
        )
        .mut_subcommands(ignore_empty)
}

/// Clap names the flag, even when the bad value came from its variable.
pub(super) fn blame(mut error: clap::Error) -> clap::Error {
    let text = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = text(ContextKind::InvalidArg);
    let value = text(ContextKind::InvalidValue);
    let is_source = |(flag, variable): &(String, String)| {
        argument.split(' ').next() == Some(flag) && env::var(variable).is_ok_and(|given| given.contains(&value))
    };
    if let Some((_, variable)) = settings().into_iter().find(is_source) {
        error.insert(ContextKind::InvalidArg, ContextValue::String(variable));
    }
    error
}

/// A misspelt variable would otherwise be ignored in silence.
pub(super) fn warn_of_unknown() {
    let settings = settings();
    for variable in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if variable.starts_with("SHEEPSTACK_") && !settings.iter().any(|(_, known)| *known == variable) {
            tracing::warn!(variable, "this is no setting, and is ignored; `sheepstack --help` lists them");
        }
    }
}
