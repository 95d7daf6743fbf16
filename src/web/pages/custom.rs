//! `/play/custom`: a layout with the player's own numbers.

use askama::Template;

use super::start;
use crate::live::dealer::Order;
use crate::tiles::layout::MAX_TILES;
use crate::tiles::recipe::{Number, Recipe, RecipeError, Shape};
use crate::web::Reply;
use crate::web::fields::{self, Fields};
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/custom.html")]
pub(super) struct Page<'a> {
    v: &'a Visit,
    shape: Shape,
    fields: &'a Fields,
    complaint: Option<Phrase>,
    /// The pasted level, kept along with what is wrong with it.
    pub pasted: &'a str,
    pub level_complaint: Option<Phrase>,
}

impl<'a> Page<'a> {
    pub fn new(v: &'a Visit, fields: &'a Fields) -> Self {
        let shape = layout(fields).unwrap_or(Shape::Meadow);
        Self { v, shape, fields, complaint: None, pasted: "", level_complaint: None }
    }

    /// What the player typed, or else the standard number.
    fn value(&self, number: &Number) -> String {
        self.fields
            .text(number.name())
            .map_or_else(|| Recipe::standard(self.shape).get(*number).to_string(), str::to_owned)
    }
}

fn layout(fields: &Fields) -> Result<Shape, Problem> {
    Ok(fields.choice("layout", &Shape::ALL, Shape::name)?.unwrap_or(Shape::Meadow))
}

pub async fn show(visit: Visit) -> Reply {
    visit.html(&Page::new(&visit, &visit.query()))
}

pub(super) async fn start(mut visit: Visit, fields: &Fields) -> Reply {
    let started = deal(&mut visit, fields).await;
    visit.or_form(started, |complaint| visit.html(&Page { complaint: Some(complaint), ..Page::new(&visit, fields) }))
}

async fn deal(visit: &mut Visit, fields: &Fields) -> Reply {
    let mut recipe = Recipe::standard(layout(fields)?);
    for number in Number::ALL {
        let Some(text) = fields.text(number.name()) else { continue };
        let range = number.range(recipe.shape);
        // A number that the layout ignores is still checked, so that nonsense never passes in silence.
        let is_idle_zero = |value| value == 0 && !recipe.shape.numbers().contains(&number);
        let value = text.parse().ok().filter(|&value| range.contains(&value) || is_idle_zero(value));
        recipe = recipe
            .with(number, value.ok_or(RecipeError::OutOfRange { number, low: *range.start(), high: *range.end() })?);
    }
    let plan = recipe.check()?;
    let numbers = recipe.shape.numbers().iter().map(|&number| (number.name(), Some(recipe.get(number).to_string())));
    let mode = [("mode", Some("custom".into())), ("layout", Some(recipe.shape.name().into()))];
    let another = fields::encode(mode.into_iter().chain(numbers));
    let new = start::dealt(visit, Order::Custom(plan), fields.number("seed")?, Some(another)).await?;
    let query = if plan.asked == plan.tiles { String::new() } else { format!("?asked={}", plan.asked) };
    start::begin(visit, new, &query).await
}

impl From<RecipeError> for Problem {
    fn from(error: RecipeError) -> Self {
        Self::bad(match error {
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
            RecipeError::TooFewTiles { needed } => Phrase::new("recipe-few-tiles").with("needed", needed),
            RecipeError::NoPile { spare } => Phrase::new("recipe-no-pile").with("spare", spare),
            RecipeError::CrowdedLayer { layer, room, wanted } => {
                Phrase::new("recipe-crowded").with("layer", layer).with("room", room).with("wanted", wanted)
            }
        })
    }
}
