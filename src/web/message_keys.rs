//! Checks that every message that the code can name exists, those whose keys are computed too.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use strum::{VariantArray, VariantNames};

use super::http::Limit;
use super::i18n::Notice;
use super::lists::ranking::ChartTab;
use super::play::starters::Starter;
use super::view::Section;
use super::view::art::TileSet;
use super::view::preferences::{Sound, Theme};
use crate::app::daily::Stage;
use crate::duel::arena::Size;
use crate::duel::game::{Cause, Direction, Side};
use crate::duel::house::HouseBot;
use crate::duel::script::FaultKind;
use crate::model::charts::ChartName;
use crate::model::contest::Outcome;
use crate::model::mode::ModeName;
use crate::model::results::{Finish, Try, Unranked};
use crate::tiles::difficulty::Difficulty;
use crate::tiles::level::Finding;
use crate::tiles::moves::Prop;
use crate::tiles::recipe::{Number, Shape};
use crate::tiles::solve::Verdict;

fn names<T: Copy + VariantArray + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().copied().map(T::into).collect()
}

/// The names that `named(group, …)` is called with.
fn names_in(group: &str) -> Vec<&'static str> {
    match group {
        "about" => names::<Shape>(),
        "arena" => names::<Size>(),
        "cause" => names::<Cause>(),
        "chart" | "chart-about" => names::<ChartName>(),
        "chart-tab" => names::<ChartTab>(),
        "daily-button" => Stage::VARIANTS.iter().copied().filter(|&stage| stage != "resume").collect(),
        "daily-stage" | "lobby-daily" => Stage::VARIANTS.into(),
        "difficulty" => names::<Difficulty>(),
        "direction" => names::<Direction>(),
        "duel-you" => names::<Finish>(),
        "fault" => names::<FaultKind>(),
        "finding" => names::<Finding>(),
        "house" | "house-about" => names::<HouseBot>(),
        "how" | "prop" | "remedy" => names::<Prop>(),
        "inbox" => names::<Outcome>(),
        "limit" => names::<Limit>(),
        "mode" => [names::<ModeName>(), names::<Shape>()].concat(),
        "notice" => names::<Notice>(),
        "number" => names::<Number>(),
        "result" => [names::<Finish>(), names::<Try>()].concat(),
        "section" => Section::in_bar().into(),
        "set" => names::<TileSet>(),
        "snake" => names::<Side>(),
        "sound" => names::<Sound>(),
        "speed" => vec!["pause", "slow", "normal", "fast"],
        "starter" => names::<Starter>(),
        "theme" => names::<Theme>(),
        "contest-unranked" | "unranked" => names::<Unranked>(),
        "verdict" | "verdict-about" => Verdict::VARIANTS.into(),
        "weekday" => vec!["1", "2", "3", "4", "5", "6", "7"],
        _ => panic!("list here the names of the group {group}"),
    }
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("locales") && !path.ends_with(file!())).map(|path| read(&path)).collect()
}

#[test]
fn every_key_that_is_spelt_out_or_computed_has_a_message() {
    let keys = BTreeSet::from_iter(super::i18n::Language::English.keys());
    let rust = sources("src/web".as_ref());
    let templates = sources("templates".as_ref());
    let code = rust.clone() + templates.as_str();
    let groups: BTreeSet<&str> = code.split("named(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let computed =
        groups.iter().flat_map(|group| names_in(group).into_iter().map(move |name| format!("{group}-{name}")));
    // A key may be passed around before it is looked up, so any text that begins as some key does is taken for one.
    let is_key_like = |text: &&str| {
        let family = text.split_inclusive('-').next().filter(|first| first.ends_with('-') && first.len() > 1);
        text.chars().all(|letter| letter.is_ascii_lowercase() || "-_".contains(letter))
            && !groups.contains(text)
            && family.is_some_and(|family| keys.iter().any(|key| key.starts_with(family)))
    };
    let wanted: Vec<String> = computed.chain(rust.split('"').filter(is_key_like).map(Into::into)).collect();
    let missing: Vec<_> = wanted.iter().filter(|key| !keys.contains(key.as_str())).collect();
    assert!(wanted.len() > 250, "{missing:?} of {}", wanted.len());
    assert!(missing.is_empty(), "{missing:?} of {}", wanted.len());
}
