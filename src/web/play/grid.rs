//! A drawing as a square of cells to tap.

use std::fmt::{self, Write};

use crate::model::fields::Fields;
use crate::tiles::drawing::Drawing;

/// As many as fit a small phone.
pub const SIDE: usize = 9;
/// Each tap raises a cell, and one more than this empties it.
pub const TALLEST: u8 = 5;

#[derive(Clone, Copy, Default)]
pub struct Grid(pub [[u8; SIDE]; SIDE]);

impl Grid {
    /// The name of a cell's field.
    pub fn field(row: usize, column: usize) -> String {
        format!("c{row}{column}")
    }

    pub fn from_fields(fields: &Fields) -> Self {
        let height = |row, column| fields.text(&Self::field(row, column))?.parse().ok();
        Self::from_fn(|row, column| height(row, column).unwrap_or(0).min(TALLEST))
    }

    /// `None` if the text is no drawing, or does not fit. A grid's own text stays in place, and any other is centred.
    pub fn from_text(text: &str) -> Option<Self> {
        let lines = Vec::from_iter(text.lines().map(str::as_bytes));
        let in_place = Self::from_fn(|row, column| {
            let cell = lines.get(row).and_then(|line| line.get(column));
            cell.map_or(0, |cell| cell.saturating_sub(b'0').min(TALLEST))
        });
        if text.trim().is_empty() || in_place.to_string() == text {
            return Some(in_place);
        }
        let drawing = Drawing::read(text).ok()?;
        let rows = drawing.rows();
        let top = SIDE.checked_sub(rows.len())? / 2;
        let left = SIDE.checked_sub(rows[0].len())? / 2;
        let height = |row: usize, column: usize| rows.get(row.checked_sub(top)?)?.get(column.checked_sub(left)?);
        let fits = rows.iter().flatten().all(|&height| height <= TALLEST);
        fits.then(|| Self::from_fn(|row, column| height(row, column).copied().unwrap_or(0)))
    }

    /// Whatever is drawn on either side, on both.
    pub fn mirrored(self) -> Self {
        Self::from_fn(|row, column| self.0[row][column].max(self.0[row][SIDE - 1 - column]))
    }

    fn from_fn(height: impl Fn(usize, usize) -> u8) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| height(row, column))))
    }
}

/// As a drawing, with its margins.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cell = |height: u8| if height == 0 { '.' } else { char::from(b'0' + height) };
        self.0.iter().flat_map(|row| row.map(cell).into_iter().chain(['\n'])).try_for_each(|cell| out.write_char(cell))
    }
}
