//! A review, in a sentence.

use crate::tiles::review::Review;
use crate::web::i18n::Phrase;

/// What a review lets a page claim.
pub struct Conclusion {
    pub sentence: Phrase,
    /// The number of the losing move, where it is proven.
    pub fatal_move: Option<usize>,
}

impl Conclusion {
    pub fn new(review: &Review) -> Self {
        let (sentence, fatal_move) = match *review {
            Review::Won => (Phrase::new("review-won"), None),
            Review::NeverWinnable => (Phrase::new("review-never"), None),
            Review::Undecided => (Phrase::new("review-undecided"), None),
            Review::Resigned { .. } => (Phrase::new("review-resigned"), None),
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } if lost_at == winnable_at + 1 => {
                (Phrase::new("review-exact").with("move", lost_at), Some(lost_at))
            }
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } => {
                (Phrase::new("review-between").with("move", winnable_at).with("lost", lost_at), None)
            }
            Review::Mistake { winnable_at, lost_at: None, .. } => {
                (Phrase::new("review-open").with("move", winnable_at), None)
            }
        };
        Self { sentence, fatal_move }
    }
}
