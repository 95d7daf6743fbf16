//! `/play/custom`: a layout with the player's own numbers, or a level file.

use askama::Template;

use crate::model::fields::Fields;
use crate::model::start::LayoutField;
use crate::tiles::recipe::{Number, Recipe, Shape};
use crate::web::http::{Input, Reply, Visit, html};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "pages/custom.html")]
pub(super) struct CustomPage<'a> {
    pub v: &'a Context,
    pub shape: Shape,
    /// What the player typed, right or wrong.
    pub fields: &'a Fields,
    pub complaint: Option<Phrase>,
    /// The pasted level, kept along with what is wrong with it.
    pub pasted: &'a str,
    pub level_complaint: Option<Phrase>,
}

impl<'a> CustomPage<'a> {
    pub fn new(v: &'a Context, fields: &'a Fields) -> Self {
        let shape = fields.read().ok().and_then(|LayoutField { layout }| layout).unwrap_or(Shape::Meadow);
        Self { v, shape, fields, complaint: None, pasted: "", level_complaint: None }
    }

    /// Whether the visitor has chosen a layout, or had their numbers refused.
    fn is_about_numbers(&self) -> bool {
        self.fields.text("layout").is_some() || self.complaint.is_some()
    }

    /// What the player typed, or else the standard number.
    fn value(&self, number: &Number) -> String {
        let standard = || Recipe::standard(self.shape).get(*number).to_string();
        self.fields.text(number.name()).map_or_else(standard, str::to_owned)
    }
}

pub async fn show(visit: Visit, fields: Input<Fields>) -> Reply {
    html(&CustomPage::new(&visit.context, &fields))
}
