//! A board drawn as lines of text: a digit is the height of a stack, and a dot, a space or 0 is empty.
//! Rows from a spreadsheet read the same, with a stack in each cell.

use std::fmt::{self, Write};

use super::layout::{Layout, MAX_TILES, Spot};
use crate::text;

/// Columns, and rows. A phone shows a wider board's tiles too small to tap.
pub const MAX_SIDE: usize = 20;
const TILE_SIZE: i16 = 8;
/// With the full stop and the middle dots that a Chinese keyboard types.
const DOTS: &str = ".。·・";
/// Between the cells of a spreadsheet, copied or saved.
const CELL_ENDS: [char; 4] = ['\t', ',', ';', '，'];

/// Lines and columns are those of the text as it was typed, and count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawingError {
    #[error("the drawing has no digit from 1 to 9")]
    Empty,
    #[error("line {line}, column {column} is {found:?}, and must be a digit, a dot or a space")]
    Character { line: usize, column: usize, found: char },
    #[error("in line {line}, cell {column} holds more than one character")]
    Cell { line: usize, column: usize },
    #[error("the drawing is wider than {MAX_SIDE} stacks at line {line}, column {column}")]
    TooWide { line: usize, column: usize },
    #[error("the drawing is taller than {MAX_SIDE} stacks at line {line}")]
    TooTall { line: usize },
    #[error("the drawing passes {MAX_TILES} tiles at line {line}, column {column}")]
    TooManyTiles { line: usize, column: usize },
}

/// Rows of heights, all as long, with no empty margin.
///
/// ```
/// use sheepstack::tiles::drawing::Drawing;
///
/// let drawing = Drawing::read(".2.\n232")?;
/// assert_eq!(drawing.layout().tile_count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    rows: Vec<Vec<u8>>,
}

struct DrawnStack {
    line: usize,
    column: usize,
    /// Stacks to its left. An ellipsis is one column, but three of these.
    x: usize,
    height: u8,
}

impl Drawing {
    pub fn read(typed: &str) -> Result<Self, DrawingError> {
        let stacks = stacks(typed)?;
        let top = stacks.first().ok_or(DrawingError::Empty)?.line;
        let left = stacks.iter().map(|stack| stack.x).min().unwrap_or_default();
        let mut width = 0;
        let mut depth = 0;
        for &DrawnStack { line, column, x, .. } in &stacks {
            width = width.max(x - left + 1);
            depth = line - top + 1;
            if width > MAX_SIDE {
                return Err(DrawingError::TooWide { line, column });
            } else if depth > MAX_SIDE {
                return Err(DrawingError::TooTall { line });
            }
        }
        let mut rows = vec![vec![0; width]; depth];
        stacks.iter().for_each(|stack| rows[stack.line - top][stack.x - left] = stack.height);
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
    for (row, line) in typed.lines().flat_map(|row| row.split(['\r', '\u{2028}'])).zip(1..) {
        let row = row.replace(text::is_ignorable, "");
        // A chat app's code block has such lines around it.
        if row.trim_start().starts_with("```") {
            continue;
        }
        let mut x = 0;
        for (found, column) in marks(&row, line)?.into_iter().zip(1..) {
            let (height, width) = height_and_width(found).ok_or(DrawingError::Character { line, column, found })?;
            tiles += usize::from(height);
            if tiles > MAX_TILES {
                return Err(DrawingError::TooManyTiles { line, column });
            }
            stacks.extend((height > 0).then_some(DrawnStack { line, column, x, height }));
            x += width;
        }
    }
    Ok(stacks)
}

/// A row's characters, or one for each of its cells. Tabs before a row of characters only indent it.
fn marks(row: &str, line: usize) -> Result<Vec<char>, DrawingError> {
    let row = row.trim_end();
    let is_indented = !row.trim_start().contains(CELL_ENDS) && row.trim_start().chars().count() > 1;
    if is_indented || !row.contains(CELL_ENDS) {
        return Ok(row.replace('\t', " ").chars().collect());
    }
    let mark = |(cell, column): (&str, usize)| match cell.trim().trim_matches('"') {
        "" => Ok(' '),
        cell => cell.strip_suffix(".0").unwrap_or(cell).parse().map_err(|_| DrawingError::Cell { line, column }),
    };
    row.split(CELL_ENDS).zip(1..).map(mark).collect()
}

/// Phones turn three dots into an ellipsis as they are typed.
fn height_and_width(mark: char) -> Option<(u8, usize)> {
    let mark = if mark == '⋯' { '…' } else { mark }.to_string();
    let plain = text::plain(&mark);
    if plain.chars().all(|letter| letter == ' ' || DOTS.contains(letter)) {
        return Some((0, plain.chars().count()));
    }
    Some((plain.parse::<char>().ok()?.to_digit(10)? as u8, 1))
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
