//! The `SHEEPSTACK_*` variables, from the environment and from a settings file, as people really write them.

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue};

use crate::config::Config;
use crate::text;

const PREFIX: &str = "SHEEPSTACK_";
/// Names a file of `NAME=value` lines, which win over the environment.
const FILE: &str = "SHEEPSTACK_SETTINGS";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Values by name, trimmed and without their quotes.
#[derive(Default)]
pub(super) struct Variables(BTreeMap<String, String>);

impl Variables {
    /// Nothing is passed over, since a line that is lost could be the one that closes the site.
    pub fn read() -> Result<Self, String> {
        let mut variables = Self::default();
        for (name, value) in env::vars_os() {
            let name = name.to_string_lossy();
            if clean_name(&name).starts_with(PREFIX) {
                variables.set(&name, value.to_str().ok_or_else(|| format!("{name} is not UTF-8 text"))?);
            }
        }
        if let Some(file) = variables.0.remove(FILE).filter(|file| !file.is_empty()) {
            variables.add_file(&file).map_err(|cause| format!("cannot read the settings in {file}: {cause}"))?;
        }
        Ok(variables)
    }

    fn add_file(&mut self, file: &str) -> Result<(), Box<dyn Error>> {
        let bytes = fs::read(file)?;
        let contents = text::decode(&bytes)?.replace("\r\n", "\n");
        let mut lines = contents.split(['\n', '\r']).zip(1..);
        while let Some((line, number)) = lines.next() {
            let mut line = text::trim(line).to_owned();
            if line.is_empty() || line.starts_with(['#', '＃', ';']) {
                continue;
            }
            while line.ends_with('\\') {
                line.pop();
                line += lines.next().map_or("", |(next, _)| next);
            }
            let assignment = line.strip_prefix("export ").unwrap_or(&line).split_once(['=', '＝']);
            let is_name =
                |name: &str| clean_name(name).chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
            let (name, value) = assignment
                .filter(|(name, _)| is_name(name))
                .ok_or_else(|| format!("line {number} is neither NAME=value nor a comment, which begins with #"))?;
            self.set(name, value);
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) {
        self.0.insert(clean_name(name), unquoted(text::trim(value)));
    }

    /// Makes each variable its flag's default. An empty one counts as unset, since Compose passes those.
    pub fn apply(&self, command: clap::Command) -> clap::Command {
        let apply = |setting: clap::Arg| {
            let Some(name) = setting.get_env().and_then(|name| name.to_str()) else { return setting };
            match self.0.get(name).cloned() {
                None => setting,
                Some(value) if value.is_empty() => setting.env(None),
                // Help would show it, and it may be the invite code.
                Some(value) => setting.env(None).default_value(&*value.leak()).hide_default_value(true),
            }
        };
        command.mut_args(apply).mut_subcommands(|subcommand| self.apply(subcommand))
    }

    /// Clap names the flag, even when the bad value came from its variable.
    pub fn blame(&self, mut error: clap::Error) -> clap::Error {
        let text = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let argument = text(ContextKind::InvalidArg);
        let value = text(ContextKind::InvalidValue);
        let is_source = |(flag, variable): &(String, String)| {
            argument.split(' ').next() == Some(flag) && self.0.get(variable).is_some_and(|given| given.contains(&value))
        };
        if let Some((_, variable)) = settings().into_iter().find(is_source) {
            error.insert(ContextKind::InvalidArg, ContextValue::String(variable));
        }
        error
    }

    /// Those that are no setting, and probably misspelt.
    pub fn unknown(&self) -> Vec<String> {
        let settings = settings();
        let is_known = |name: &String| settings.iter().any(|(_, known)| known == name);
        self.0.keys().filter(|name| !is_known(name)).map(|name| text::harmless(name)).collect()
    }
}

/// Each setting's flag and variable.
fn settings() -> Vec<(String, String)> {
    let names = |setting: &clap::Arg| Some((format!("--{}", setting.get_long()?), setting.get_env()?.to_str()?.into()));
    Config::command().get_arguments().filter_map(names).collect()
}

/// A container's `--env-file` leaves a BOM on its first name.
fn clean_name(name: &str) -> String {
    text::plain(text::trim(name)).to_uppercase()
}

/// A container's `--env-file` leaves quotes on too. A comment may follow them.
/// Within double quotes, `\"` is a quote and `\\` a backslash.
fn unquoted(value: &str) -> String {
    let inside = |&(open, close): &(char, char)| {
        let rest = value.strip_prefix(open)?;
        let (end, _) =
            rest.replace("\\\\", "..").replace("\\\"", "..").char_indices().find(|&(_, letter)| letter == close)?;
        let after = rest[end + close.len_utf8()..].trim_start();
        (after.is_empty() || after.starts_with('#')).then_some(&rest[..end])
    };
    match QUOTES.iter().find_map(inside) {
        Some(inner) if value.starts_with('"') => {
            Vec::from_iter(inner.trim().split("\\\\").map(|part| part.replace("\\\"", "\""))).join("\\")
        }
        Some(inner) => inner.trim().into(),
        None => value.into(),
    }
}
