//! A review, in a sentence.

use crate::tiles::blame::Blame;
use crate::tiles::review::Review;
use crate::web::i18n::Phrase;

/// What a review lets a page claim.
pub struct Conclusion {
    pub sentence: Phrase,
    /// The step from which no win is left, where that is proven.
    pub lost_at: Option<usize>,
    /// The number of the move that lost the game or began the trouble, where the loss is proven, and a word for it.
    pub fatal_move: Option<(usize, Phrase)>,
}

impl Conclusion {
    /// Only a mistake or a needless risk lays the loss at the player's door.
    pub fn new(review: &Review, blame: &Blame) -> Self {
        let unproven = |sentence, lost_at| Self { sentence, lost_at, fatal_move: None };
        match *review {
            Review::Won => unproven(Phrase::new("review-won"), None),
            Review::NeverWinnable => unproven(Phrase::new("review-never"), Some(0)),
            Review::Undecided => unproven(Phrase::new("review-undecided"), None),
            Review::Resigned { .. } => unproven(Phrase::new("review-resigned"), None),
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } if lost_at == winnable_at + 1 => {
                let (sentence, number, word) = match *blame {
                    Blame::Risk { step, .. } if step < winnable_at => {
                        ("review-earlier", step + 1, "review-mark-mistake")
                    }
                    Blame::Mistake { .. } | Blame::Risk { .. } => ("review-mistake", lost_at, "review-mark-mistake"),
                    Blame::Luck { .. } => ("review-luck", lost_at, "review-mark-luck"),
                    Blame::Unclear | Blame::None => ("review-exact", lost_at, "review-mark"),
                };
                let sentence = Phrase::new(sentence).with("move", number).with("lost", lost_at);
                Self { sentence, lost_at: Some(lost_at), fatal_move: Some((number, Phrase::new(word))) }
            }
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } => {
                unproven(Phrase::new("review-between").with("move", winnable_at).with("lost", lost_at), Some(lost_at))
            }
            Review::Mistake { winnable_at, lost_at: None, .. } => {
                unproven(Phrase::new("review-open").with("move", winnable_at), None)
            }
        }
    }

    pub fn fatal_step(&self) -> Option<usize> {
        self.fatal_move.as_ref().map(|&(number, _)| number)
    }
}
