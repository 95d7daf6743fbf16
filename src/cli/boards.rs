//! `deal` and `solve`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::Serialize;
use strum::VariantArray;

use super::{CliResult, print};
use crate::app::games::dealer::DealSpec;
use crate::app::puzzles;
use crate::app::work::pool::time_budget;
use crate::tiles::board_file::BoardFile;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::layout::TileId;
use crate::tiles::level;
use crate::tiles::position::Position;
use crate::tiles::puzzle::Grade;
use crate::tiles::recipe::{Number, Recipe, Shape};
use crate::tiles::solve::{self, Verdict};
use crate::variants::by_name;

/// Dealing a level's untyped tiles is not part of the search's budget.
const LEVEL_DEAL_BUDGET: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct DealArgs {
    #[arg(long, value_parser = PossibleValuesParser::new(Shape::ALL.map(Shape::name).into_iter().chain(["custom", "puzzle"])))]
    mode: String,
    /// The same seed gives the same deal, within one release [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// For classic
    #[arg(long, default_value = "normal", value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
    /// For puzzle: from 1 to 5 [default: 3]
    #[arg(long, value_parser = grade)]
    grade: Option<Grade>,
    /// For custom
    #[arg(long, default_value = "meadow", value_parser = one_of::<Shape>())]
    layout: Shape,
    /// For custom: numbers named as in the form, such as kinds=8 per_layer=30
    #[arg(value_name = "NAME=NUMBER", value_parser = setting)]
    numbers: Vec<(Number, usize)>,
}

#[derive(Args)]
pub struct SolveArgs {
    /// A board file, or a level in the original game's format
    file: PathBuf,
    /// Answer "unknown" after this long
    #[arg(long, default_value_t = 2000)]
    budget_ms: u64,
    /// Decides how a level's untyped tiles are dealt
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn one_of<T: Copy + Send + Sync + VariantArray + Into<&'static str>>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().copied().map(T::into))
        .try_map(|name| by_name(&name).ok_or("unknown name"))
}

fn grade(text: &str) -> Result<Grade, &'static str> {
    text.parse().ok().and_then(Grade::new).ok_or("give a grade from 1 to 5")
}

fn setting(text: &str) -> Result<(Number, usize), String> {
    let text = crate::text::plain(text);
    let parsed = text.split_once('=').and_then(|(name, value)| by_name(name).zip(value.parse().ok()));
    parsed.ok_or_else(|| format!("give a whole number for one of {}", Number::ALL.map(Number::name).join(", ")))
}

pub fn deal(args: &DealArgs) -> CliResult {
    #[derive(Serialize)]
    struct Dealt {
        #[serde(flatten)]
        board: BoardFile,
        solution: Vec<TileId>,
    }

    if !args.numbers.is_empty() && args.mode != "custom" {
        return Err("numbers apply to --mode custom only".into());
    }
    if args.grade.is_some() && args.mode != "puzzle" {
        return Err("--grade applies to --mode puzzle only".into());
    }
    let seed = args.seed.unwrap_or_else(rand::random);
    let deal = match by_name(&args.mode) {
        Some(shape) => DealSpec::Standard(shape, args.difficulty).seeded(seed),
        None if args.mode == "puzzle" => puzzles::seeded(args.grade.unwrap_or(puzzles::GRADE_OF_A_SEED), seed),
        None => {
            let set = |recipe: Recipe, &(number, value)| recipe.with(number, value);
            DealSpec::Custom(args.numbers.iter().fold(Recipe::standard(args.layout), set).check()?).seeded(seed)
        }
    };
    print(serde_json::to_string(&Dealt { board: (&deal.board).into(), solution: deal.solution })?)
}

pub fn solve(args: &SolveArgs) -> CliResult {
    #[derive(Serialize)]
    struct Solved {
        verdict: &'static str,
        picks: Vec<TileId>,
        /// The picks mean nothing without the kinds that were dealt.
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<BoardFile>,
    }

    let in_file = |cause: &dyn std::fmt::Display| format!("{}: {cause}", args.file.display());
    let mut bytes = Vec::new();
    let read = File::open(&args.file).and_then(|file| file.take(level::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| in_file(&error))?;
    let level = level::examine(&bytes).map_err(|error| in_file(&error))?;
    if level.has_special_tiles() {
        let warning = "the rules of goldBlockData and metaType are not played, so special tiles count as ordinary ones";
        eprintln!("warning: {}", in_file(&warning));
    }
    let dealt = level.deal(&mut ChaCha8Rng::seed_from_u64(args.seed), &mut time_budget(LEVEL_DEAL_BUDGET));
    let board = dealt.map_err(|error| in_file(&error))?;
    let verdict =
        solve::solve(&board, &Position::start(&board), &mut time_budget(Duration::from_millis(args.budget_ms)));
    let name = verdict.name();
    let picks = if let Verdict::Winnable(picks) = verdict { picks } else { Vec::new() };
    let board = level.typed_board().is_none().then(|| (&board).into());
    print(serde_json::to_string(&Solved { verdict: name, picks, board })?)
}
