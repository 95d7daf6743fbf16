//! A board drawn as lines of text: a digit is the height of a stack, and a dot, a space or 0 is empty.

use std::fmt::{self, Write};

use super::layout::{Layout, MAX_TILES, Spot};
use crate::text;

/// Columns, and rows. A phone shows a wider board's tiles too small to tap.
pub const MAX_SIDE: usize = 20;
const TILE_SIZE: i16 = 8;
/// With the full stop and the middle dots that a Chinese keyboard types.
const DOTS: &str = ".。·・";

/// Lines and columns are those of the text as it was typed, and count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawingError {
    #[error("the drawing has no digit from 1 to 9")]
    Empty,
    #[error("line {line}, column {column} is {found:?}, and must be a digit, a dot or a space")]
    Character { line: usize, column: usize, found: char },
    #[error("the drawing is wider than {MAX_SIDE} stacks at line {line}, column {column}")]
    TooWide { line: usize, column: usize },
    #[error("the drawing is taller than {MAX_SIDE} stacks at line {line}")]
    TooTall { line: usize },
    #[error("the drawing passes {MAX_TILES} tiles at line {line}, column {column}")]
    TooManyTiles { line: usize, column: usize },
}

/// Rows of heights, all as long, with no empty margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    rows: Vec<Vec<u8>>,
}

struct DrawnStack {
    line: usize,
    column: usize,
    height: u8,
}

impl Drawing {
    pub fn read(typed: &str) -> Result<Self, DrawingError> {
        let stacks = stacks(typed)?;
        let top = stacks.first().ok_or(DrawingError::Empty)?.line;
        let left = stacks.iter().map(|stack| stack.column).min().unwrap_or_default();
        let mut width = 0;
        let mut depth = 0;
        for &DrawnStack { line, column, .. } in &stacks {
            (width, depth) = (width.max(column - left + 1), line - top + 1);
            if width > MAX_SIDE {
                return Err(DrawingError::TooWide { line, column });
            } else if depth > MAX_SIDE {
                return Err(DrawingError::TooTall { line });
            }
        }
        let mut rows = vec![vec![0; width]; depth];
        stacks.iter().for_each(|stack| rows[stack.line - top][stack.column - left] = stack.height);
        Ok(Self { rows })
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        &self.rows
    }

    /// Every second layer lies half a tile to the right and down, so that a tile covers its neighbours' too.
    pub fn layout(&self) -> Layout {
        let mut spots = Vec::new();
        for layer in 0..self.rows.iter().flatten().copied().max().unwrap_or(0) {
            let place = |cell: i16| cell * TILE_SIZE + i16::from(layer % 2) * TILE_SIZE / 2;
            for (heights, row) in self.rows.iter().zip(0..) {
                let reaching = heights.iter().zip(0..).filter(|&(&height, _)| height > layer);
                spots.extend(reaching.map(|(_, column)| Spot { x: place(column), y: place(row), pile: false }));
            }
        }
        Layout::new(TILE_SIZE, spots).expect("reading checked the size")
    }
}

/// In reading order.
fn stacks(typed: &str) -> Result<Vec<DrawnStack>, DrawingError> {
    let mut stacks = Vec::new();
    let mut tiles = 0;
    for (row, line) in typed.lines().flat_map(|row| row.split('\r')).zip(1..) {
        for (found, column) in row.trim_end().chars().filter(|&letter| !text::is_ignorable(letter)).zip(1..) {
            let height = height(found).ok_or(DrawingError::Character { line, column, found })?;
            tiles += usize::from(height);
            if tiles > MAX_TILES {
                return Err(DrawingError::TooManyTiles { line, column });
            }
            stacks.extend((height > 0).then_some(DrawnStack { line, column, height }));
        }
    }
    Ok(stacks)
}

fn height(cell: char) -> Option<u8> {
    let plain: char = text::plain(cell.encode_utf8(&mut [0; 4])).parse().ok()?;
    if plain == ' ' || DOTS.contains(plain) { Some(0) } else { plain.to_digit(10).map(|digit| digit as u8) }
}

/// The plainest text that reads as this drawing.
impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cell = |&height: &u8| if height == 0 { '.' } else { char::from(b'0' + height) };
        self.rows
            .iter()
            .try_for_each(|row| row.iter().map(cell).chain(['\n']).try_for_each(|cell| out.write_char(cell)))
    }
}
