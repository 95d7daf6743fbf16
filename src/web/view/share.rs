//! A finished game's links, as text to copy and as a QR code.

use qrcode::{Color, EcLevel, QrCode};

use crate::portable;
use crate::store::deals;
use crate::store::duels::Fixture;
use crate::store::records::Replay;
use crate::web::visit::Visit;

const PROGRESS_SQUARES: usize = 10;

/// Paths are within the site.
pub struct Share {
    pub replay: String,
    pub portable: String,
    pub challenge: Option<String>,
    pub qr: Option<Qr>,
    /// Lines to paste into a chat, which give nothing away.
    pub boast: Option<String>,
}

pub struct Qr {
    pub width: usize,
    /// Each run of dark modules: its x, y and length.
    pub runs: Vec<(usize, usize, usize)>,
}

impl Qr {
    /// `None` if the text is too long for a QR code.
    pub fn new(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let mut runs = Vec::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(Color::eq) {
                if run[0] == Color::Dark {
                    runs.push((x, y, run.len()));
                }
                x += run.len();
            }
        }
        Some(Self { width: code.width(), runs })
    }
}

impl Share {
    fn new(visit: &Visit, slug: &str, code: &str) -> Self {
        let replay = format!("/r/{slug}");
        let portable = format!("/p/{code}");
        Self { qr: Qr::new(&visit.absolute(&replay)), replay, portable, challenge: None, boast: None }
    }

    pub fn of_duel(visit: &Visit, fixture: &Fixture) -> Self {
        Self::new(visit, &fixture.slug, &portable::of_duel(&fixture.duel))
    }

    pub fn of_tiles(visit: &Visit, Replay { record, game, .. }: &Replay) -> Self {
        let summary = &record.summary;
        let challenge = format!("/c/{}", deals::slug_of(game.board()));
        let total = game.board().layout().tile_count();
        let filled = summary.cleared * PROGRESS_SQUARES / total;
        let boast = visit
            .t("share-boast")
            .with("mode", visit.mode(&summary.mode))
            .with("squares", ["🟩".repeat(filled), "⬜".repeat(PROGRESS_SQUARES - filled)].concat())
            .with("percent", summary.cleared * 100 / total)
            .with("result", visit.named("result", summary.finish.name()))
            .with("count", summary.props)
            .with("time", visit.duration(&summary.millis))
            .with("link", visit.absolute(&challenge));
        Self {
            challenge: Some(challenge),
            boast: Some(boast.to_string()),
            ..Self::new(visit, &summary.slug, &portable::of_game(game))
        }
    }
}
