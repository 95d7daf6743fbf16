//! The shape that `docs/architecture.md` describes, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may import only those after it. The two games, at the end, may not import each other either.
const LAYERS: [&str; 8] = ["cli", "web", "config", "app", "store", "model", "tiles", "duel"];
const WEB_LAYERS: [&str; 3] = ["http", "view", "i18n"];

/// Each module's path, such as `web::play::game`, and its source without unit tests.
fn modules() -> BTreeMap<String, String> {
    fn walk(path: &Path, found: &mut BTreeMap<String, String>) {
        if path.is_dir() {
            fs::read_dir(path).unwrap().for_each(|entry| walk(&entry.unwrap().path(), found));
        } else if let Some(name) = path.to_str().unwrap().strip_suffix(".rs") {
            let source = fs::read_to_string(path).unwrap();
            let name = name.trim_start_matches("src/").trim_end_matches("/mod").replace('/', "::");
            found.insert(name, source.split("#[cfg(test)]\nmod tests").next().unwrap().into());
        }
    }
    let mut found = BTreeMap::new();
    walk("src".as_ref(), &mut found);
    found.retain(|name, _| name != "testing" && name != "web::message_keys");
    found
}

/// The paths that a module names after `crate::` or `super::`, with braces opened out.
fn imports(module: &str, source: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").map_or(String::new(), |(parent, _)| format!("{parent}::"));
    let mut paths = Vec::new();
    for (start, prefix) in [("crate::", ""), ("super::", &parent)] {
        for rest in source.split(start).skip(1) {
            let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap();
            let (path, after) = rest.split_at(end);
            let listed = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            paths.extend(listed.split(',').map(|name| format!("{prefix}{path}{}", name.trim())));
        }
    }
    paths
}

/// Each module, and a path that it imports.
fn edges() -> Vec<(String, String)> {
    let of =
        |(module, source): (String, String)| imports(&module, &source).into_iter().map(move |to| (module.clone(), to));
    modules().into_iter().flat_map(of).collect()
}

fn part(path: &str, depth: usize) -> &str {
    path.split("::").nth(depth).unwrap_or_default()
}

#[test]
fn layers_import_downwards_and_no_feature_of_the_web_imports_another() {
    let rank = |layers: &[&str], name: &str| layers.iter().position(|&layer| layer == name);
    let is_wrong = |(from, to): &(String, String)| match (part(from, 0), part(to, 0)) {
        ("tiles", "duel" | "clock") | ("duel", "clock") => true,
        ("web", "web") if !["", "server", "accept", "routes", part(to, 1)].contains(&part(from, 1)) => {
            rank(&WEB_LAYERS, part(to, 1)) <= rank(&WEB_LAYERS, part(from, 1))
        }
        (from, to) => rank(&LAYERS, from).zip(rank(&LAYERS, to)).is_some_and(|(from, to)| to < from),
    };
    let edges = edges();
    let wrong: Vec<_> = edges.iter().filter(|edge| is_wrong(edge)).collect();
    assert!(edges.len() > 1000, "{wrong:?}");
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn no_files_of_the_site_import_each_other_in_a_circle() {
    let modules = modules();
    let is_leaf = |name: &String| !modules.keys().any(|other| other.starts_with(&format!("{name}::")));
    let files: Vec<&String> =
        modules.keys().filter(|name| ["web", "app", "store"].contains(&part(name, 0)) && is_leaf(name)).collect();
    let mut links = BTreeSet::new();
    for (from, to) in edges() {
        let target = files.iter().find(|&&file| to == *file || to.starts_with(&format!("{file}::")));
        links.extend(target.filter(|&&file| *file != from).map(|&file| (from, file.clone())));
    }
    assert!(links.len() > 100);
    assert_no_circle(links);
}

#[test]
fn no_features_of_the_app_import_each_other_in_a_circle() {
    let within = edges().into_iter().filter(|(from, to)| part(from, 0) == "app" && part(to, 0) == "app");
    let mut links = BTreeSet::from_iter(within.map(|(from, to)| (part(&from, 1).to_owned(), part(&to, 1).to_owned())));
    links.retain(|(from, to)| from != to);
    assert!(links.contains(&("results".into(), "daily".into())));
    assert_no_circle(links);
}

/// What is left once every module that imports nothing has been taken away is on a circle, or leads to one.
fn assert_no_circle(mut links: BTreeSet<(String, String)>) {
    while let Some((_, leaf)) = links.iter().find(|(_, to)| links.iter().all(|(from, _)| from != to)).cloned() {
        links.retain(|(_, to)| *to != leaf);
    }
    assert!(links.is_empty(), "{links:?}");
}

#[test]
fn no_module_of_the_store_calls_the_writes_of_another() {
    let mut store = modules();
    store.retain(|name, _| name.starts_with("store::"));
    let mut writes = Vec::new();
    for (module, source) in &store {
        let is_write = |function: &&str| ["INSERT ", "UPDATE ", "DELETE "].iter().any(|verb| function.contains(verb));
        let names = source.split("fn ").skip(1).filter(is_write).map(|function| function.split('(').next().unwrap());
        writes.extend(names.map(|name| format!("{}::{name}(", part(module, 1))));
    }
    let called: Vec<_> = writes.iter().filter(|call| store.values().any(|source| source.contains(*call))).collect();
    assert!(writes.len() > 30, "{called:?}");
    assert!(called.is_empty(), "{called:?}");
}
