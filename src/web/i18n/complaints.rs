//! The errors of what visitors send and hosts set up, in words.

use super::phrase::Phrase;
use crate::app::hosting::{Finding, Skip};
use crate::duel::script::Fault;
use crate::model::faces::FacesError;
use crate::model::fields::{FieldError, Flaw};
use crate::model::start::BadStart;
use crate::name::{self, MAX_CHARS, NameError};
use crate::portable::{self, CodeError};
use crate::text;
use crate::tiles::board::MAX_KINDS;
use crate::tiles::codec::DecodeError;
use crate::tiles::drawing::{DrawingError, MAX_SIDE};
use crate::tiles::layout::{MAX_SPAN, MAX_TILES};
use crate::tiles::level::{self, LevelError, Place, Unreadable};
use crate::tiles::recipe::RecipeError;

pub fn of_field(FieldError { field, value, flaw }: FieldError) -> Phrase {
    let phrase = match flaw {
        Flaw::Missing => Phrase::new("field-missing"),
        Flaw::NotNumber if field == "seed" => {
            let phrase = Phrase::new("recipe-range").with("number", Phrase::new("custom-seed"));
            phrase.with("low", 0).with("high", u64::MAX.to_string())
        }
        Flaw::NotNumber => Phrase::new("field-not-number"),
        Flaw::NotDay => Phrase::new("field-not-day"),
        Flaw::NotOneOf(options) => Phrase::new("field-not-choice").with("options", options.join(", ")),
        Flaw::Malformed => Phrase::new("field-malformed"),
    };
    phrase.with("field", field).with("value", value)
}

pub fn of_start(error: BadStart) -> Phrase {
    match error {
        BadStart::Field(error) => of_field(error),
        BadStart::Recipe(error) => of_recipe(error),
        BadStart::Drawing(error) => of_drawing(error),
        BadStart::Faces(error) => of_faces(error),
    }
}

fn of_drawing(error: DrawingError) -> Phrase {
    let at = |key, line: usize, column: usize| Phrase::new(key).with("line", line).with("column", column);
    match error {
        DrawingError::Empty => Phrase::new("draw-empty"),
        DrawingError::Character { line, column, found } => {
            let is_unseen = text::steers(found) || name::is_invisible(found);
            let found = if is_unseen { format!("U+{:04X}", u32::from(found)) } else { found.into() };
            at("draw-character", line, column).with("found", found)
        }
        DrawingError::Cell { line, column } => at("draw-bad-cell", line, column),
        DrawingError::TooWide { line, column } => at("draw-too-wide", line, column).with("most", MAX_SIDE),
        DrawingError::TooTall { line } => Phrase::new("draw-too-tall").with("line", line).with("most", MAX_SIDE),
        DrawingError::TooManyTiles { line, column } => at("draw-too-many", line, column).with("most", MAX_TILES),
    }
}

fn of_faces(error: FacesError) -> Phrase {
    match error {
        FacesError::TooFew { given, needed } => {
            Phrase::new("faces-too-few").with("given", given).with("needed", needed)
        }
        FacesError::Twins { face, first, second } => {
            Phrase::new("faces-twins").with("face", face).with("first", first).with("second", second)
        }
        FacesError::Empty => Phrase::new("faces-empty"),
        FacesError::Word { word } => Phrase::new("faces-word").with("word", word),
        FacesError::Unfit { place } => Phrase::new("faces-unfit").with("place", place),
    }
}

pub fn of_name(error: NameError) -> Phrase {
    match error {
        NameError::Blank => Phrase::new("name-blank"),
        NameError::TooLong(length) => Phrase::new("name-too-long").with("most", MAX_CHARS).with("length", length),
        NameError::TooManyBytes => Phrase::new("name-too-many-bytes"),
        NameError::Label => Phrase::new("name-label"),
        NameError::Forbidden(letter) => {
            Phrase::new("name-forbidden").with("code", format!("U+{:04X}", u32::from(letter)))
        }
    }
}

pub fn of_code(error: CodeError) -> Phrase {
    match error {
        CodeError::TooLong => Phrase::new("code-too-long").with("most", portable::MAX_CHARS),
        CodeError::Newer(version) => Phrase::new("code-newer").with("version", version),
        CodeError::Altered => Phrase::new("code-altered"),
        CodeError::Tiles(DecodeError::Illegal(illegal)) => Phrase::new("code-illegal").with("number", illegal.number),
        CodeError::Tiles(DecodeError::UnknownMove(number)) => Phrase::new("code-illegal").with("number", number),
        CodeError::Tiles(_) | CodeError::Duel(_) => Phrase::new("code-impossible"),
    }
}

pub fn of_recipe(error: RecipeError) -> Phrase {
    match error {
        RecipeError::OutOfRange { number, low, high } => Phrase::new("recipe-range")
            .with("number", Phrase::named("number", number.name()))
            .with("low", low)
            .with("high", high),
        RecipeError::BarTooShort { slots, match_size } => {
            Phrase::new("recipe-bar").with("slots", slots).with("match", match_size)
        }
        RecipeError::TooManyTiles { tiles } => {
            Phrase::new("recipe-many-tiles").with("tiles", tiles).with("most", MAX_TILES)
        }
        RecipeError::TooManyKinds { kinds, needed } => {
            Phrase::new("recipe-many-kinds").with("kinds", kinds).with("needed", needed)
        }
        RecipeError::TooFewTiles { needed } if needed > MAX_TILES => {
            Phrase::new("recipe-no-room").with("most", MAX_TILES)
        }
        RecipeError::TooFewTiles { needed } => Phrase::new("recipe-few-tiles").with("needed", needed),
        RecipeError::NoPile { spare } => Phrase::new("recipe-no-pile").with("spare", spare),
        RecipeError::CrowdedLayer { layer, room, .. } => {
            Phrase::new("recipe-crowded").with("layer", layer).with("room", room)
        }
    }
}

pub fn of_fault(fault: &Fault) -> Phrase {
    let phrase =
        fault.line.map_or(Phrase::new("fault-anywhere"), |line| Phrase::new("fault-on-line").with("line", line));
    phrase.with("fault", Phrase::named("fault", fault.kind.name())).with("detail", &fault.detail)
}

pub fn of_level(error: LevelError) -> Phrase {
    let say = Phrase::new;
    match error {
        LevelError::TooLarge => say("level-too-large"),
        LevelError::TooManyValues => say("level-values").with("values", level::MAX_VALUES).with("most", MAX_TILES),
        LevelError::Empty => say("level-empty"),
        LevelError::Encoding { line } => say("level-encoding").with("line", line),
        LevelError::Syntax { line, column } => say("level-syntax").with("line", line).with("column", column),
        LevelError::CutShort { line, column } => say("level-cut-short").with("line", line).with("column", column),
        LevelError::WrappedSyntax { line, column } => say("level-wrapped").with("line", line).with("column", column),
        LevelError::NotALevel => say("level-not-one"),
        LevelError::Missing { place: at, field } => say("level-missing").with("place", place(at)).with("field", field),
        LevelError::Number { place: at, field, found, low, high } => say("level-number")
            .with("place", place(at))
            .with("field", field)
            .with("found", found)
            .with("low", low)
            .with("high", high),
        LevelError::Shape { place: at, field, found, example } => say("level-shape")
            .with("place", place(at))
            .with("field", field)
            .with("found", found)
            .with("example", example),
        LevelError::Key { field, found, low, high } => {
            say("level-key").with("field", field).with("found", found).with("low", low).with("high", high)
        }
        LevelError::TileCount { tiles } => say("level-tile-count").with("tiles", tiles).with("most", MAX_TILES),
        LevelError::Span { span } => say("level-span").with("span", span).with("most", MAX_SPAN),
        LevelError::PoolSize { untyped, provided } => {
            say("level-pool").with("untyped", untyped).with("provided", provided)
        }
        LevelError::OddType { tile_type, tiles } => say("level-odd-type").with("type", tile_type).with("tiles", tiles),
        LevelError::NoDeal => say("level-no-deal"),
        LevelError::TypeCount { types } => say("level-type-count").with("types", types).with("most", MAX_KINDS),
    }
}

pub fn of_unreadable(Unreadable { error, finding }: Unreadable) -> Phrase {
    let Some((finding, found)) = finding else { return of_level(error) };
    let finding = Phrase::named("finding", finding.name()).with("found", found);
    Phrase::new("level-explained").with("error", of_level(error)).with("finding", finding)
}

fn place(place: Place) -> Phrase {
    match place {
        Place::File => Phrase::new("level-place-file"),
        Place::Tile { tile } => Phrase::new("level-place-tile").with("tile", tile),
        Place::LayerTile { layer, tile } => Phrase::new("level-place-layer").with("layer", layer).with("tile", tile),
    }
}

pub fn of_finding(finding: &Finding) -> Phrase {
    let say = Phrase::new;
    match finding {
        Finding::Skipped { path, reason } => say("amiss-skipped").with("path", path).with("reason", of_skip(reason)),
        Finding::More(count) => say("amiss-more").with("count", count),
        Finding::NoDefaultTiles(set) => say("amiss-default-tiles").with("set", set),
        Finding::WordsNotText { line } => say("amiss-words-encoding").with("line", line),
        Finding::WordsUnreadable(cause) => say("amiss-words").with("cause", cause),
        Finding::CannotListen { flag, address, cause } => {
            say("amiss-listen").with("flag", flag).with("address", address.to_string()).with("cause", cause)
        }
        Finding::UnknownSetting(name) => say("amiss-setting").with("name", name),
    }
}

fn of_skip(reason: &Skip) -> Phrase {
    let say = Phrase::new;
    match reason {
        Skip::Format => say("skipped-format"),
        Skip::Unreadable(cause) => say("skipped-unreadable").with("cause", cause),
        Skip::Bytes { most_mb } => say("skipped-bytes").with("most", most_mb),
        Skip::Pixels { width, height } => say("skipped-pixels").with("width", width).with("height", height),
        Skip::SetIsFull => say("skipped-set-full").with("most", MAX_KINDS),
        Skip::Twin(name) => say("skipped-twin").with("name", name),
        Skip::NoFile => say("skipped-no-file"),
        Skip::NoFolder => say("skipped-no-folder"),
        Skip::BuiltInName => say("skipped-built-in"),
        Skip::NoPictures => say("skipped-no-pictures"),
        Skip::TooManySets { most } => say("skipped-sets").with("most", most),
    }
}
