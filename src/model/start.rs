//! A tile game to start, and the fields of `POST /games` that describe it.

use std::str::FromStr;

use jiff::civil::Date;
use serde::Deserialize;

use super::daily::DailyKind;
use super::faces::{Faces, FacesError};
use super::fields::{self, Day, FieldError, Fields};
use super::{DealSlug, ReplaySlug};
use crate::text;
use crate::tiles::board::Rules;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::Outline;
use crate::tiles::drawing::{Drawing, DrawingError};
use crate::tiles::puzzle::Grade;
use crate::tiles::recipe::{Number, Recipe, RecipeError, Shape};

/// Every way to start a tile game.
#[derive(Clone, Debug)]
pub enum Start {
    /// The difficulty applies to `classic` alone.
    Standard {
        shape: Shape,
        difficulty: Difficulty,
        seed: Option<u64>,
    },
    Custom {
        recipe: Recipe,
        seed: Option<u64>,
        faces: Option<Faces>,
    },
    Drawn {
        drawing: Drawing,
        difficulty: Difficulty,
        seed: Option<u64>,
        faces: Option<Faces>,
    },
    /// Today's next stage, or practice on an earlier day.
    Daily {
        kind: DailyKind,
        day: Option<Date>,
    },
    /// With `resume`, a half-played game of the level goes on.
    Campaign {
        level: usize,
        resume: bool,
    },
    /// With `resume`, a half-played puzzle goes on. Without, it is lost.
    Puzzle {
        grade: Option<Grade>,
        seed: Option<u64>,
        resume: bool,
    },
    /// The deal of a challenge link.
    SharedDeal {
        slug: DealSlug,
    },
    /// The board of a portable link with any faces, or of a level file that was just judged. With `resume`, a
    /// half-played game on it goes on.
    SharedCode {
        code: String,
        is_upload: bool,
        resume: bool,
    },
    /// A try at a record's deal, against that game.
    Rival {
        replay: ReplaySlug,
    },
    /// A new deal like a record's, for that record's player to answer.
    ReturnMatch {
        replay: ReplaySlug,
    },
    /// A record, taken up after `step` of its moves.
    Retry {
        replay: ReplaySlug,
        step: usize,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum BadStart {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(transparent)]
    Drawing(#[from] DrawingError),
    #[error(transparent)]
    Faces(#[from] FacesError),
}

/// The field `mode`, which says what other fields there are.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartMode {
    Scatter,
    Meadow,
    Pyramid,
    Classic,
    Custom,
    Daily,
    #[serde(rename = "daily-puzzle")]
    DailyPuzzle,
    Campaign,
    Puzzle,
    Shared,
    Retry,
}

#[derive(Deserialize)]
pub struct ModeField {
    pub mode: StartMode,
}

#[derive(Deserialize)]
struct StandardFields {
    mode: Shape,
    difficulty: Option<Difficulty>,
    seed: Option<u64>,
}

/// The shape of a custom game, whose numbers are named by `Number`.
#[derive(Deserialize)]
pub struct LayoutField {
    pub layout: Option<Shape>,
}

#[derive(Deserialize)]
struct CustomFields {
    seed: Option<u64>,
    difficulty: Option<Difficulty>,
    faces: Option<String>,
}

#[derive(Deserialize)]
struct DailyFields {
    mode: DailyKind,
    day: Option<Day>,
}

#[derive(Deserialize)]
struct CampaignFields {
    level: usize,
    #[serde(default)]
    resume: bool,
}

#[derive(Deserialize)]
struct PuzzleFields {
    grade: Option<GradeField>,
    #[serde(default)]
    resume: bool,
    seed: Option<u64>,
}

/// A choice and not a number, so that its error lists the grades.
#[derive(Deserialize)]
enum GradeField {
    #[serde(rename = "1")]
    First,
    #[serde(rename = "2")]
    Second,
    #[serde(rename = "3")]
    Third,
    #[serde(rename = "4")]
    Fourth,
    #[serde(rename = "5")]
    Fifth,
}

#[derive(Deserialize)]
struct SharedFields {
    code: Option<String>,
    deal: Option<DealSlug>,
    rival: Option<ReplaySlug>,
    return_to: Option<ReplaySlug>,
    #[serde(default)]
    upload: bool,
    #[serde(default)]
    resume: bool,
}

#[derive(Deserialize)]
struct RetryFields {
    replay: ReplaySlug,
    step: usize,
}

impl Start {
    /// A puzzle of the player's own grade. Every puzzle's deal keeps this as the way to another.
    pub const NEXT_PUZZLE: Self = Self::Puzzle { grade: None, seed: None, resume: true };

    pub fn decode(fields: &Fields) -> Result<Self, BadStart> {
        Ok(match fields.read::<ModeField>()?.mode {
            StartMode::Scatter | StartMode::Meadow | StartMode::Pyramid | StartMode::Classic => {
                let StandardFields { mode, difficulty, seed } = fields.read()?;
                Self::Standard { shape: mode, difficulty: difficulty.unwrap_or(Difficulty::Normal), seed }
            }
            StartMode::Custom => Self::custom(fields)?,
            StartMode::Daily | StartMode::DailyPuzzle => fields
                .read()
                .map(|DailyFields { mode, day }| Self::Daily { kind: mode, day: day.map(|Day(day)| day) })?,
            StartMode::Campaign => {
                fields.read().map(|CampaignFields { level, resume }| Self::Campaign { level, resume })?
            }
            StartMode::Puzzle => {
                let PuzzleFields { grade, seed, resume } = fields.read()?;
                Self::Puzzle { grade: grade.map(|grade| Grade::ALL[grade as usize]), seed, resume }
            }
            StartMode::Shared => match fields.read()? {
                SharedFields { rival: Some(replay), .. } => Self::Rival { replay },
                SharedFields { return_to: Some(replay), .. } => Self::ReturnMatch { replay },
                SharedFields { code: Some(code), upload, resume, .. } => {
                    Self::SharedCode { code, is_upload: upload, resume }
                }
                SharedFields { deal, .. } => Self::SharedDeal { slug: deal.ok_or(FieldError::missing("deal"))? },
            },
            StartMode::Retry => fields.read().map(|RetryFields { replay, step }| Self::Retry { replay, step })?,
        })
    }

    fn custom(fields: &Fields) -> Result<Self, BadStart> {
        let CustomFields { seed, difficulty, faces } = fields.read()?;
        let faces = faces.as_deref().map(str::parse::<Faces>).transpose()?;
        if is_drawn(fields) {
            let drawing = Drawing::read(fields.verbatim("drawing").unwrap_or_default())?;
            return Self::drawn(drawing, difficulty.unwrap_or(Difficulty::Normal), seed, faces);
        }
        let recipe = recipe(fields)?;
        faces.iter().try_for_each(|faces| faces.check_count(recipe.get(Number::Kinds)))?;
        Ok(Self::Custom { recipe, seed, faces })
    }

    pub fn drawn(
        drawing: Drawing,
        difficulty: Difficulty,
        seed: Option<u64>,
        faces: Option<Faces>,
    ) -> Result<Self, BadStart> {
        let fewest = *Outline::new(&drawing.layout(), Rules::STANDARD).kinds().start();
        faces.iter().try_for_each(|faces| faces.check_count(fewest))?;
        Ok(Self::Drawn { drawing, difficulty, seed, faces })
    }

    /// The fields of a form that starts such a game. A seed is left out, so the deal is a new one.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let (mode, mut others) = match self {
            Self::Standard { shape: Shape::Classic, difficulty, .. } => {
                ("classic", vec![("difficulty", difficulty.name().into())])
            }
            Self::Standard { shape, .. } => (shape.name(), Vec::new()),
            Self::Custom { recipe, .. } => {
                let numbers = recipe.shape.numbers().iter().map(|&each| (each.name(), recipe.get(each).to_string()));
                ("custom", [("layout", recipe.shape.name().into())].into_iter().chain(numbers).collect())
            }
            Self::Drawn { drawing, difficulty, .. } => {
                ("custom", vec![("drawing", drawing.to_string()), ("difficulty", difficulty.name().into())])
            }
            Self::Daily { kind, day } => (kind.name(), Vec::from_iter(day.map(|day| ("day", day.to_string())))),
            Self::Campaign { level, .. } => ("campaign", vec![("level", level.to_string())]),
            Self::Puzzle { grade, .. } => {
                ("puzzle", Vec::from_iter(grade.map(|grade| ("grade", grade.number().to_string()))))
            }
            Self::SharedDeal { slug } => ("shared", vec![("deal", slug.to_string())]),
            Self::SharedCode { code, resume, .. } => {
                ("shared", vec![("code", code.clone()), ("resume", u8::from(*resume).to_string())])
            }
            Self::Rival { replay } => ("shared", vec![("rival", replay.to_string())]),
            Self::ReturnMatch { replay } => ("shared", vec![("return_to", replay.to_string())]),
            Self::Retry { replay, step } => ("retry", vec![("replay", replay.to_string()), ("step", step.to_string())]),
        };
        others.insert(0, ("mode", mode.into()));
        if let Self::Puzzle { resume: true, .. } | Self::Campaign { resume: true, .. } = self {
            others.push(("resume", "1".into()));
        }
        if let Self::Custom { faces: Some(faces), .. } | Self::Drawn { faces: Some(faces), .. } = self {
            others.push(("faces", faces.to_string()));
        }
        others
    }

    /// What deals another board like this one: the same, without a seed. `None` if it names a board and deals none.
    pub fn again(&self) -> Option<Self> {
        let mut again = self.clone();
        match &mut again {
            Self::Standard { seed, .. }
            | Self::Custom { seed, .. }
            | Self::Drawn { seed, .. }
            | Self::Puzzle { seed, .. } => *seed = None,
            _ => return None,
        }
        Some(again)
    }

    /// Its fields as one text, which is how the database keeps it.
    pub fn encode(&self) -> String {
        fields::encode(self.fields().into_iter().map(|(name, value)| (name, Some(value))))
    }
}

/// Reads what `encode` wrote.
impl FromStr for Start {
    type Err = BadStart;

    fn from_str(encoded: &str) -> Result<Self, BadStart> {
        Self::decode(&Fields::parse(encoded.as_bytes()))
    }
}

/// Whether a custom game's fields hold a drawing. A blank one counts, unless a layout is named in its place.
pub fn is_drawn(fields: &Fields) -> bool {
    fields.text("drawing").is_some() || fields.verbatim("drawing").is_some() && fields.text("layout").is_none()
}

fn recipe(fields: &Fields) -> Result<Recipe, BadStart> {
    let mut recipe = Recipe::standard(fields.read::<LayoutField>()?.layout.unwrap_or(Shape::Meadow));
    for number in Number::ALL {
        let Some(typed) = fields.text(number.name()) else { continue };
        let range = number.range(recipe.shape);
        // A number that the layout ignores is still checked, so that nonsense never passes in silence.
        let is_idle_zero = |value| value == 0 && !recipe.shape.numbers().contains(&number);
        let value = text::plain(typed).parse().ok().filter(|&value| range.contains(&value) || is_idle_zero(value));
        let out_of_range = RecipeError::OutOfRange { number, low: *range.start(), high: *range.end() };
        recipe = recipe.with(number, value.ok_or(out_of_range)?);
    }
    Ok(recipe)
}
