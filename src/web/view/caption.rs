//! The few large words of a card, which an animation also ends on.

use super::context::duration;
use super::emblem::Emblem;
use super::lettering::Lettering;
use crate::duel::game::{Duel, Side};
use crate::model::contest::Score;
use crate::web::i18n::{Language, Phrase};

pub struct Caption {
    pub emblem: Emblem,
    /// What happened, in at most two short lines.
    pub result: Vec<Lettering>,
    pub dare: Lettering,
}

/// A message as outlines.
pub fn letter(message: impl Into<Phrase>, language: Language) -> Lettering {
    Lettering::of(message.into().spoken_in(language))
}

impl Caption {
    pub fn new(emblem: Emblem, dare: impl Into<Phrase>, language: Language) -> Self {
        Self { emblem, result: Vec::new(), dare: letter(dare, language) }
    }

    /// A portable link's game may not be over.
    pub fn of_game(score: Score, total: usize, is_over: bool, language: Language) -> Self {
        let time = score.millis.map(duration);
        let dare = match &time {
            Some(time) if score.is_won => Phrase::new("card-beat-time").with("time", time),
            _ if score.is_won || score.cleared == 0 => Phrase::new("card-your-turn"),
            _ => Phrase::new("card-beat-tiles").with("cleared", score.cleared),
        };
        let (emblem, word, figure) = match (score.is_won, is_over) {
            (true, _) => (Emblem::Won, "card-won", time),
            (false, true) => (Emblem::Lost, "card-lost", Some(format!("{}%", score.cleared * 100 / total))),
            (false, false) => return Self::new(Emblem::Challenge, dare, language),
        };
        let result = [letter(word, language)].into_iter().chain(figure.map(Lettering::of)).collect();
        Self { result, ..Self::new(emblem, dare, language) }
    }

    pub fn of_duel(duel: &Duel, dare: &'static str, language: Language) -> Self {
        let (emblem, words): (_, &[&'static str]) = match duel.outcome().map(|outcome| outcome.winner()) {
            Some(Some(Side::A)) => (Emblem::WonByA, &["card-blue", "card-wins"]),
            Some(Some(Side::B)) => (Emblem::WonByB, &["card-red", "card-wins"]),
            Some(None) => (Emblem::Duel, &["card-draw"]),
            None => (Emblem::Duel, &[]),
        };
        Self { result: words.iter().map(|&word| letter(word, language)).collect(), ..Self::new(emblem, dare, language) }
    }
}
