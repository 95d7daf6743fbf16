//! `/games/{id}`: the owner's board, and their moves.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::review::Finding;
use crate::live::play::{Refusal, SeenUses, Wish};
use crate::store::games::OpenGame;
use crate::store::mode::Mode;
use crate::store::players::PlayerId;
use crate::store::records::{self, Replay};
use crate::store::{deals, games};
use crate::tiles::campaign;
use crate::tiles::game::{Illegal, Status};
use crate::tiles::layout::TileId;
use crate::tiles::moves::Prop;
use crate::web::Reply;
use crate::web::fields::{self, Fields, missing};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::share::Share;
use crate::web::view::table::Table;
use crate::web::visit::Visit;

const NOTICES: [&str; 9] =
    ["over", "bar-full", "covered", "gone", "spent", "pointless", "stale", "replaced", "earlier-daily"];

#[derive(Template)]
#[template(path = "pages/game.html", blocks = ["table"])]
struct Page<'a> {
    v: &'a Visit,
    table: &'a Table,
    notice: Option<Phrase>,
    as_text: bool,
    ending: Option<Ending>,
    put_aside: Option<OpenGame>,
}

struct Ending {
    replay: Replay,
    share: Share,
    deal: String,
    /// The fields of the form that deals another game like this one.
    another: Fields,
}

impl Page<'_> {
    fn stars(&self, ending: &Ending) -> Option<u8> {
        let is_level_won = matches!(self.table.mode, Mode::Campaign(_)) && self.table.status == Status::Won;
        is_level_won.then(|| campaign::stars(ending.replay.record.summary.props))
    }

    fn again_label(&self) -> &'static str {
        if self.table.is_ranked() { "result-again-unranked" } else { "result-again" }
    }

    /// The one button that leads on from a finished game: its label, and its form's fields.
    fn onward(&self, ending: &Ending) -> Option<(&'static str, Vec<(String, String)>)> {
        let won = self.table.status == Status::Won;
        let (label, query) = match self.table.mode {
            Mode::WarmUp(_) if won => ("result-to-daily", "mode=daily".into()),
            Mode::WarmUp(_) => ("result-again", "mode=daily".into()),
            Mode::Campaign(level) if !won => ("result-level-again", format!("mode=campaign&level={level}")),
            Mode::Campaign(level) if level < campaign::LEVELS => {
                ("result-next-level", format!("mode=campaign&level={}", level + 1))
            }
            _ => return Some(("result-new", ending.another.pairs().to_vec())).filter(|(_, fields)| !fields.is_empty()),
        };
        Some((label, Fields::parse(query.as_bytes()).pairs().to_vec()))
    }
}

pub async fn show(mut visit: Visit, slug: Path<String>) -> Reply {
    visit.known_player()?;
    let seat = visit.seat().await?;
    let table = visit.live().look(&seat, &slug, Table::new).await?.ok_or_else(no_game)?;
    let query = visit.query();
    let rounded = query
        .number::<u16>("asked")?
        .map(|asked| visit.t("notice-rounded").with("asked", asked).with("tiles", table.total));
    answer(&visit, seat.player, &table, visit.notice(&NOTICES).or(rounded), is_text_view(&query)).await
}

pub async fn play(request: HttpRequest, slug: Path<String>, fields: Fields) -> Reply {
    let mut visit = Visit::without_player(&request);
    let seat = visit.seat().await?;
    let wish = wish(&fields)?;
    visit.within_move_limit(seat.player)?;
    if matches!(wish, Wish::Use(Prop::Hint | Prop::Shuffle)) {
        visit.within(Limit::Searches)?;
    }
    if matches!(wish, Wish::Use(Prop::Undo | Prop::Revive))
        && visit.live().look(&seat, &slug, |saved| saved.header.record.is_some()).await? == Some(true)
    {
        // Playing on after a loss leads to another record, as a new game does.
        visit.within(Limit::NewGames)?;
    }
    let (is_htmx, as_text) = (visit.is_htmx(), is_text_view(&fields));
    let played = visit.live().play(visit.caller(), &seat, &slug, (wish, seen_uses(&fields)?), |saved, refusal| {
        (is_htmx.then(|| Table::new(saved)), refusal)
    });
    let (table, refusal) = played.await?.ok_or_else(no_game)?;
    if refusal.is_none() {
        visit.site().metrics.moves.inc();
    }
    let notice = refusal.map(notice_name);
    match table {
        Some(table) => {
            answer(&visit, seat.player, &table, notice.map(|name| visit.named("notice", name)), as_text).await
        }
        None => visit.redirect(address(&slug, notice, as_text)),
    }
}

pub async fn go_back(mut visit: Visit, slug: Path<String>) -> Reply {
    let seat = visit.seat().await?;
    visit.within_move_limit(seat.player)?;
    let earlier = visit.live().go_back(&seat, &slug).await?;
    let address = earlier.map_or_else(|| address(&slug, Some("stale"), false), |slug| address(&slug, None, false));
    visit.redirect(address)
}

async fn answer(visit: &Visit, player: PlayerId, table: &Table, notice: Option<Phrase>, as_text: bool) -> Reply {
    if table.abandoned {
        let mode = table.mode;
        let successor = visit.live().store.read(move |db| games::successor(db, player, mode)).await?;
        return visit.redirect(address(&successor.ok_or_else(no_game)?, Some("replaced"), as_text));
    }
    let mut ending = None;
    if let Some(slug) = table.record.clone() {
        ending = visit.live().store.read(move |db| records::replay(db, &slug)).await?.map(|replay| Ending {
            share: Share::of_tiles(visit, &replay),
            deal: deals::slug_of(replay.game.board()),
            another: Fields::parse(replay.another.as_deref().unwrap_or_default().as_bytes()),
            replay,
        });
    }
    let mut put_aside = None;
    if table.is_untouched {
        let slug = table.slug.clone();
        put_aside = visit.live().store.read(move |db| games::put_aside_by(db, player, &slug)).await?;
    }
    let page = Page { v: visit, table, notice, as_text, ending, put_aside };
    if visit.is_htmx() { visit.html(&page.as_table()) } else { visit.html(&page) }
}

fn address(slug: &str, notice: Option<&str>, as_text: bool) -> String {
    let query = fields::encode([("notice", notice.map(Into::into)), ("view", as_text.then(|| "text".into()))]);
    format!("/games/{slug}{}{query}", if query.is_empty() { "" } else { "?" })
}

fn is_text_view(fields: &Fields) -> bool {
    fields.text("view") == Some("text")
}

fn no_game() -> Problem {
    Problem::not_found("problem-no-game")
}

fn wish(fields: &Fields) -> Result<Wish, Problem> {
    if let Some(tile) = fields.number::<u64>("tile")? {
        return Ok(Wish::Pick(TileId::try_from(tile).unwrap_or(TileId::MAX)));
    }
    if fields.text("resign").is_some() {
        return Ok(Wish::Resign);
    }
    fields.choice("prop", &Prop::ALL, Prop::name)?.map(Wish::Use).ok_or(missing("tile"))
}

fn seen_uses(fields: &Fields) -> Result<Option<SeenUses>, Problem> {
    fields.read("uses", "field-malformed", |text| {
        text.split('.').map(|count| count.parse().ok()).collect::<Option<Vec<u16>>>()?.try_into().ok()
    })
}

fn notice_name(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Illegal(Illegal::Over) => "over",
        Refusal::Illegal(Illegal::BarFull) => "bar-full",
        Refusal::Illegal(Illegal::Covered) => "covered",
        Refusal::Illegal(Illegal::Gone) => "gone",
        Refusal::Illegal(Illegal::Spent) => "spent",
        Refusal::Illegal(Illegal::Pointless) => "pointless",
        Refusal::Illegal(Illegal::ForeignShuffle) | Refusal::Stale => "stale",
    }
}
