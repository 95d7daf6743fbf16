//! How a careful player chooses: it weighs lines of several matches, all in sight. Deals and reviews both ask it.

use rand::{Rng, RngExt};

use super::outlook::{Foreseen, Outlook, Picks};

/// How many matches ahead it looks.
const HORIZON: usize = 5;
/// Each match counts this much of the one before, since what picks uncover may change the plan.
const DISCOUNT: f32 = 0.9;

/// What one careful player cares about. A deal is rated by many, so that it suits no one's quirks.
pub(super) struct Habits {
    /// How many lines it keeps in mind.
    lines: usize,
    /// The worth of each level of depth under a match.
    digging: f32,
    /// The cost of each tile that a match leaves in the bar.
    thrift: f32,
    /// At 0, it minds the bar after every match. At 1, only at the end of the line.
    patience: f32,
    /// At 0, a match is as deep as its average pick. At 1, every further pick adds to it.
    zeal: f32,
    /// Chance settles choices this close.
    whim: f32,
}

/// Matches in a row.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The picks of the first match.
    pub first: Picks,
    pub matches: usize,
    worth: f32,
    end: Foreseen,
}

impl Habits {
    /// For a review, which must not overlook a line that a player had in mind.
    pub const THOROUGH: Self = Self { lines: 48, digging: 0.2, thrift: 1.0, patience: 0.0, zeal: 0.0, whim: 0.0 };

    pub fn random(rng: &mut impl Rng) -> Self {
        Self {
            lines: 4,
            // Most dig only a little, as people do who have yet to learn how much it matters.
            digging: 0.03 + 0.5 * rng.random::<f32>().powi(2),
            thrift: rng.random_range(0.5..1.0),
            patience: rng.random(),
            zeal: rng.random(),
            whim: rng.random_range(0.3..1.0),
        }
    }

    /// The first match of the best line. It stops thinking once all the lines in mind begin alike.
    pub fn next_match(&self, outlook: &Outlook, rng: &mut impl Rng) -> Option<Picks> {
        let mut lines = self.first_matches(outlook, outlook.now());
        lines.iter_mut().for_each(|line| line.worth += self.whim * rng.random::<f32>());
        let agree = |lines: &[Line]| lines.iter().all(|line| line.first == lines[0].first);
        self.extend(outlook, lines, agree).first().map(|line| line.first)
    }

    /// The longest lines that it finds, best first.
    pub fn best_lines(&self, outlook: &Outlook, from: Foreseen) -> Vec<Line> {
        self.extend(outlook, self.first_matches(outlook, from), |_| false)
    }

    fn first_matches(&self, outlook: &Outlook, from: Foreseen) -> Vec<Line> {
        let mut lines = Vec::new();
        outlook.matches(from, |first, end| {
            lines.push(Line { first, matches: 1, worth: self.worth(outlook, from, end), end });
        });
        lines
    }

    /// Adds a match to the best lines, again and again, while any can take one.
    fn extend(&self, outlook: &Outlook, mut lines: Vec<Line>, is_enough: impl Fn(&[Line]) -> bool) -> Vec<Line> {
        let mut weight = 1.0;
        for matches in 2..=HORIZON {
            lines = self.best_few(lines);
            if is_enough(&lines) {
                return lines;
            }
            weight *= DISCOUNT;
            let mut longer = Vec::with_capacity(8 * self.lines);
            for line in &lines {
                outlook.matches(line.end, |_, end| {
                    let worth = line.worth + weight * self.worth(outlook, line.end, end);
                    longer.push(Line { first: line.first, matches, worth, end });
                });
            }
            if longer.is_empty() {
                return lines;
            }
            lines = longer;
        }
        self.best_few(lines)
    }

    fn worth(&self, outlook: &Outlook, from: Foreseen, end: Foreseen) -> f32 {
        let picks = end.taken ^ from.taken;
        let crowding = f32::from(end.bar.filled()) - self.patience * f32::from(from.bar.filled());
        let depths: u16 = outlook.each(picks).map(|sighting| sighting.depth).sum();
        let divisor = self.zeal * 3.0 + (1.0 - self.zeal) * picks.count_ones() as f32;
        self.digging * f32::from(depths) / divisor - self.thrift * crowding
    }

    /// Best first. Of lines that take the same tiles in another order, only the best stays.
    fn best_few(&self, mut lines: Vec<Line>) -> Vec<Line> {
        let take_best = || {
            let best = *lines.iter().max_by(|a, b| a.worth.total_cmp(&b.worth))?;
            lines.retain(|line| line.end.taken != best.end.taken);
            Some(best)
        };
        std::iter::from_fn(take_best).take(self.lines).collect()
    }
}
