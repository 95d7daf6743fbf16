//! Rounds SVG paths to a tenth of a unit, which no tile is large enough to show. It halves a sprite's download.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

/// A point, in tenths of a unit.
type Tenths = [i32; 2];

/// The same SVG elements, with every `d` attribute rounded.
pub fn round_all(drawing: &str) -> String {
    const OPENING: &str = " d=\"";
    let mut parts = drawing.split(OPENING);
    let start = parts.next().unwrap_or_default().to_owned();
    parts
        .filter_map(|part| part.split_once('"'))
        .fold(start, |done, (path, rest)| [&done, OPENING, &round(path), "\"", rest].concat())
}

/// Points are rounded where they lie and only then made relative, so errors do not add up.
fn round(path: &str) -> String {
    let tenths = |x: f64, y: f64| [x, y].map(|value| (value * 10.0).round() as i32);
    let mut rounded = String::new();
    let mut pen = Tenths::default();
    let mut start = Tenths::default();
    for segment in SimplifyingPathParser::from(path).flatten() {
        let (command, points) = match segment {
            SimplePathSegment::MoveTo { x, y } => ('m', vec![tenths(x, y)]),
            SimplePathSegment::LineTo { x, y } => ('l', vec![tenths(x, y)]),
            SimplePathSegment::Quadratic { x1, y1, x, y } => ('q', vec![tenths(x1, y1), tenths(x, y)]),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                ('c', vec![tenths(x1, y1), tenths(x2, y2), tenths(x, y)])
            }
            SimplePathSegment::ClosePath => ('z', Vec::new()),
        };
        rounded.push(command);
        for [x, y] in &points {
            push_number(&mut rounded, x - pen[0]);
            push_number(&mut rounded, y - pen[1]);
        }
        pen = points.last().copied().unwrap_or(start);
        if command == 'm' {
            start = pen;
        }
    }
    rounded
}

fn push_number(path: &mut String, tenths: i32) {
    let separator = if tenths >= 0 && path.ends_with(|last: char| last.is_ascii_digit()) { " " } else { "" };
    path.extend([separator, &(f64::from(tenths) / 10.0).to_string().replace("-0.", "-.")]);
}
