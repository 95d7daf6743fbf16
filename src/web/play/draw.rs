//! `/play/draw`: drawing a board, as text or on a grid. The work is in the address, so Back and reloading keep it.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use super::grid::{self, Grid};
use super::launch::launch;
use super::starters::Starter;
use crate::app::start;
use crate::model::faces::Faces;
use crate::model::fields::{self, Fields};
use crate::model::start::{BadStart, Start};
use crate::tiles::board::{Board, Rules};
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::Outline;
use crate::tiles::drawing::{Drawing, DrawingError};
use crate::variants::by_name;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::scene::Scene;

const PATH: &str = "/play/draw";

/// All that the page's form holds, right or wrong.
#[derive(Clone)]
pub(super) struct Sketch {
    text: String,
    /// The same, if it is shown as cells.
    grid: Option<Grid>,
    is_mirrored: bool,
    difficulty: Difficulty,
    faces: Option<String>,
}

impl Sketch {
    pub fn read(fields: &Fields) -> Self {
        let typed = fields.verbatim("drawing");
        let grid = match typed {
            _ if !fields.is_on("grid") => None,
            Some(text) => Grid::from_text(text),
            None => Some(Grid::from_fields(fields)),
        };
        Self {
            text: grid.map_or_else(|| typed.unwrap_or_default().into(), |grid| grid.to_string()),
            grid,
            is_mirrored: grid.is_some() && fields.is_on("mirror"),
            difficulty: fields.text("difficulty").and_then(by_name).unwrap_or(Difficulty::Normal),
            faces: fields.text("faces").map(Into::into),
        }
    }

    fn drawing(&self) -> Result<Drawing, DrawingError> {
        match self.grid {
            Some(grid) if self.is_mirrored => Drawing::read(&grid.mirrored().to_string()),
            _ => Drawing::read(&self.text),
        }
    }

    fn start(&self) -> Result<Start, BadStart> {
        let faces = self.faces.as_deref().map(str::parse::<Faces>).transpose()?;
        Start::drawn(self.drawing()?, self.difficulty, None, faces)
    }

    fn address(&self) -> String {
        let query = fields::encode([
            ("drawing", Some(self.text.clone())),
            ("grid", self.grid.map(|_| "1".into())),
            ("mirror", self.is_mirrored.then(|| "1".into())),
            ("difficulty", Some(self.difficulty.name().into())),
            ("faces", self.faces.clone()),
        ]);
        format!("{PATH}?{query}")
    }
}

/// The board as it will lie, face down.
struct Preview {
    scene: Scene,
    asked: usize,
    tiles: usize,
}

impl Preview {
    fn of(drawing: &Drawing) -> Self {
        let outline = Outline::new(&drawing.layout(), Rules::STANDARD);
        let tiles = outline.layout().tile_count();
        let blank = Board::blank(Rules::STANDARD, outline.layout().clone());
        Self { scene: Scene::start(&blank, true), asked: outline.asked, tiles }
    }
}

#[derive(Template)]
#[template(path = "pages/draw.html")]
struct DrawPage<'a> {
    v: &'a Context,
    sketch: &'a Sketch,
    preview: Option<Preview>,
    complaint: Option<Phrase>,
}

impl<'a> DrawPage<'a> {
    fn new(v: &'a Context, sketch: &'a Sketch) -> Self {
        Self { v, sketch, preview: sketch.drawing().ok().as_ref().map(Preview::of), complaint: None }
    }
}

pub async fn show(visit: Visit, fields: Input<Fields>) -> Reply {
    html(&DrawPage::new(&visit.context, &Sketch::read(&fields)))
}

/// The page with the work as it was sent, and what is wrong with it.
pub(super) fn refuse(v: &Context, sketch: &Sketch, problem: &Problem) -> Reply {
    show_again(&DrawPage { complaint: Some(v.say(&problem.phrase)), ..DrawPage::new(v, sketch) }, problem)
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DrawButton {
    #[default]
    Preview,
    Grid,
    Text,
    Deal,
    Share,
}

#[derive(Deserialize)]
struct ButtonField {
    #[serde(default)]
    then: DrawButton,
    starter: Option<String>,
}

pub async fn submit(mut visit: Visit, app: Data<AppState>, fields: Input<Fields>) -> Reply {
    let mut sketch = Sketch::read(&fields);
    let ButtonField { then, starter } = fields.read()?;
    if let Some(starter) = starter.as_deref().and_then(by_name::<Starter>) {
        sketch.text = starter.drawing().into();
        sketch.grid = sketch.grid.and(Grid::from_text(&sketch.text));
    }
    let answered = async {
        if !matches!(then, DrawButton::Deal | DrawButton::Share) {
            return redirect(&visit.context, redrawn(&sketch, then)?.address());
        }
        let wanted = sketch.start()?;
        visit.spend(Limit::NewGames)?;
        let prepared = start::prepare(&app, visit.caller(), visit.context.player_id(), &wanted).await?;
        launch(&mut visit, &app, prepared, if then == DrawButton::Share { "/share" } else { "" }, None).await
    };
    answered.await.or_else(|problem| refuse(&visit.context, &sketch, &problem))
}

/// The work in the form that the button asks for. It is made plain, so that it fits in an address.
fn redrawn(sketch: &Sketch, button: DrawButton) -> Result<Sketch, Problem> {
    let text = match sketch.start() {
        Err(BadStart::Drawing(DrawingError::Empty)) if button != DrawButton::Preview => String::new(),
        Err(error) => return Err(error.into()),
        Ok(_) => sketch.drawing().map_err(BadStart::from)?.to_string(),
    };
    let faces = sketch.faces.as_deref().and_then(|typed| typed.parse().ok()).as_ref().map(Faces::to_string);
    let too_large = || Phrase::new("draw-not-on-grid").with("side", grid::SIDE).with("tallest", grid::TALLEST);
    let grid = match button {
        DrawButton::Grid => Some(Grid::from_text(&text).ok_or_else(|| Problem::bad(too_large()))?),
        DrawButton::Text => None,
        _ => sketch.grid,
    };
    Ok(Sketch { text: grid.map_or(text, |grid| grid.to_string()), grid, faces, ..sketch.clone() })
}
