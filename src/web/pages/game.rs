//! `/games/{id}`: the owner's board, and their moves.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::live_board;
use super::review::Finding;
use crate::live::play::{Refusal, SeenUses, Wish};
use crate::live::seats::Seat;
use crate::store::games::{OpenGame, Saved};
use crate::store::mode::Mode;
use crate::store::players::PlayerId;
use crate::store::records::{self, Replay};
use crate::store::{deals, games};
use crate::tiles::campaign;
use crate::tiles::game::{Allowance, Illegal};
use crate::tiles::layout::TileId;
use crate::tiles::moves::Prop;
use crate::web::Reply;
use crate::web::fields::{self, Fields, missing};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::share::Share;
use crate::web::view::table::{Focus, Table};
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
    focus: Focus,
    offers_live_board: bool,
    ending: Option<Ending>,
    put_aside: Option<OpenGame>,
}

/// What a finished game's dialog shows.
pub(super) struct Ending {
    pub replay: Replay,
    pub share: Share,
    pub deal: String,
    /// The fields of the form that deals another game like this one.
    another: Fields,
}

impl Ending {
    /// `None` while the game is on.
    pub async fn load(visit: &Visit, table: &Table) -> Result<Option<Self>, Problem> {
        let Some(slug) = table.record.clone() else { return Ok(None) };
        Ok(visit.live().store.read(move |db| records::replay(db, &slug)).await?.map(|replay| Self {
            share: Share::of_tiles(visit, &replay),
            deal: deals::slug_of(replay.game.board()),
            another: Fields::parse(replay.another.as_deref().unwrap_or_default().as_bytes()),
            replay,
        }))
    }

    fn mode(&self) -> Mode {
        self.replay.record.summary.mode
    }

    pub fn stars(&self) -> Option<u8> {
        let is_level_won = matches!(self.mode(), Mode::Campaign(_)) && self.replay.game.position().is_won();
        is_level_won.then(|| campaign::stars(self.replay.record.summary.props))
    }

    pub fn finding(&self) -> Option<Phrase> {
        self.replay.review.as_ref().map(|review| Finding::new(review).sentence)
    }

    pub fn again_label(&self) -> &'static str {
        if self.mode().allowance() == Allowance::Ranked { "result-again-unranked" } else { "result-again" }
    }

    /// The one button that leads on from a finished game: its label, and its form's fields.
    pub fn onward(&self) -> Option<(&'static str, Vec<(String, String)>)> {
        let won = self.replay.game.position().is_won();
        let (label, query) = match self.mode() {
            Mode::WarmUp(_) if won => ("result-to-daily", "mode=daily".into()),
            Mode::WarmUp(_) => ("result-again", "mode=daily".into()),
            Mode::Campaign(level) if !won => ("result-level-again", format!("mode=campaign&level={level}")),
            Mode::Campaign(level) if level < campaign::LEVELS => {
                ("result-next-level", format!("mode=campaign&level={}", level + 1))
            }
            _ => return Some(("result-new", self.another.pairs().to_vec())).filter(|(_, fields)| !fields.is_empty()),
        };
        Some((label, Fields::parse(query.as_bytes()).pairs().to_vec()))
    }
}

pub async fn show(request: HttpRequest, slug: Path<String>) -> Reply {
    let mut visit = Visit::without_player(&request);
    let seat = visit.seat_and_player().await?;
    let query = visit.query();
    let is_asked_live = query.text("view") == Some("live");
    let wants_live = (is_asked_live || visit.preferences.board == "live" && query.text("view").is_none())
        && live_board::suits(&visit);
    // It listens from before it looks, so that no move falls between the two.
    let line = wants_live.then(|| live_board::Line::open(&visit, seat.player, &slug)).flatten();
    let table = visit.live().look(&seat, &slug, Table::new).await?.ok_or_else(no_game)?;
    let rounded = query
        .number::<u16>("asked")?
        .map(|asked| visit.t("notice-rounded").with("asked", asked).with("tiles", table.total));
    let mut notice = visit.notice(&NOTICES).or(rounded);
    match line {
        _ if table.abandoned || table.is_final() => {}
        Some(line) => {
            let put_aside = put_aside(&visit, seat.player, &table).await?;
            return live_board::show(visit, line, table, notice, put_aside).await;
        }
        None if wants_live && is_asked_live => notice = Some(visit.t("notice-live-full")),
        None => {}
    }
    answer(&visit, seat.player, &table, notice, is_text_view(&query)).await
}

pub async fn play(request: HttpRequest, slug: Path<String>, fields: Fields) -> Reply {
    let mut visit = Visit::without_player(&request);
    let seat = visit.seat().await?;
    let (is_htmx, as_text) = (visit.is_htmx(), is_text_view(&fields));
    let wish = (wish(&fields)?, seen_uses(&fields)?);
    let (table, refusal) = play_wish(&visit, &seat, &slug, wish, |saved| is_htmx.then(|| Table::new(saved))).await?;
    let notice = refusal.map(notice_name);
    match table {
        Some(table) => {
            answer(&visit, seat.player, &table, notice.map(|name| visit.named("notice", name)), as_text).await
        }
        None => visit.redirect(address(&slug, notice, as_text)),
    }
}

/// Plays within the rate limits, and shows the game to `show`.
pub(super) async fn play_wish<T>(
    visit: &Visit,
    seat: &Seat,
    slug: &str,
    (wish, seen): (Wish, Option<SeenUses>),
    show: impl FnOnce(&Saved) -> T,
) -> Result<(T, Option<Refusal>), Problem> {
    visit.within_move_limit(seat.player)?;
    if matches!(wish, Wish::Use(Prop::Hint | Prop::Shuffle)) {
        visit.within(Limit::Searches)?;
    }
    if matches!(wish, Wish::Use(Prop::Undo | Prop::Revive))
        && visit.live().look(seat, slug, |saved| saved.header.record.is_some()).await? == Some(true)
    {
        // Playing on after a loss leads to another record, as a new game does.
        visit.within(Limit::NewGames)?;
    }
    let played = visit.live().play(visit.caller(), seat, slug, (wish, seen), |saved, refusal| (show(saved), refusal));
    let (shown, refusal) = played.await?.ok_or_else(no_game)?;
    if refusal.is_none() {
        visit.site().metrics.moves.inc();
    }
    Ok((shown, refusal))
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
    let (ending, put_aside) = (Ending::load(visit, table).await?, put_aside(visit, player, table).await?);
    let is_hinted = table.hint_name() == Some("tile");
    let focus =
        table.focus.map_or(Focus::Unchanged, if visit.is_htmx() || is_hinted { Focus::On } else { Focus::Before });
    let offers_live_board =
        !as_text && !table.is_final() && visit.preferences.board != "live" && live_board::suits(visit);
    let page = Page { v: visit, table, notice, as_text, focus, offers_live_board, ending, put_aside };
    if visit.is_htmx() { visit.html(&page.as_table()) } else { visit.html(&page) }
}

/// The half-played game that this one replaced, while there is still a way back to it.
async fn put_aside(visit: &Visit, player: PlayerId, table: &Table) -> Result<Option<OpenGame>, Problem> {
    if !table.is_untouched {
        return Ok(None);
    }
    let slug = table.slug.clone();
    Ok(visit.live().store.read(move |db| games::put_aside_by(db, player, &slug)).await?)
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

pub(super) fn wish(fields: &Fields) -> Result<Wish, Problem> {
    if let Some(tile) = fields.number::<u64>("tile")? {
        return Ok(Wish::Pick(TileId::try_from(tile).unwrap_or(TileId::MAX)));
    }
    if fields.text("resign").is_some() {
        return Ok(Wish::Resign);
    }
    fields.choice("prop", &Prop::ALL, Prop::name)?.map(Wish::Use).ok_or(missing("tile"))
}

pub(super) fn seen_uses(fields: &Fields) -> Result<Option<SeenUses>, Problem> {
    fields.read("uses", "field-malformed", |text| {
        text.split('.').map(|count| count.parse().ok()).collect::<Option<Vec<u16>>>()?.try_into().ok()
    })
}

pub(super) fn notice_name(refusal: Refusal) -> &'static str {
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
