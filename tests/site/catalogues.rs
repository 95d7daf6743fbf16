use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use crate::harness::Site;

/// Each message's name, and the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = sources(format!("src/web/locales/{language}").as_ref());
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap();
    let describe = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let variables = tree.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
        Some((message.id.name.to_owned(), variables.collect()))
    };
    resource.body.into_iter().filter_map(describe).collect()
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("locales")).map(|path| read(&path)).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages("en");
    for file in fs::read_dir("src/web/locales").unwrap().map(|entry| entry.unwrap().path()) {
        let other = messages(file.file_stem().unwrap().to_str().unwrap());
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|&key| english.get(key) != other.get(key)).collect();
        assert!(differing.is_empty(), "{file:?}: {differing:?}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = messages("en");
    let code = sources("src/web".as_ref()) + sources("templates".as_ref()).as_str();
    let openers = [".t(\"", "Phrase::new(\"", "say(\"", "::bad(\"", "::not_found(\""];
    let named: Vec<_> = openers
        .iter()
        .flat_map(|opener| code.split(opener).skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(named.len() > 300);
    let missing: Vec<_> = named.into_iter().filter(|&key| !english.contains_key(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_kind_of_every_tile_set_has_a_name() {
    let english = messages("en");
    let sets = Site::start().visitor().get("/me/settings").attributes("input[name=tiles]", "value");
    assert!(sets.len() >= 3);
    for set in sets {
        assert!((0..24).all(|kind| english.contains_key(&format!("{set}-{kind}"))), "{set}");
    }
}
