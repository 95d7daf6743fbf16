use sheepstack::tiles::board::Rules;
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::difficulty::drawn::{Outline, RatedDeal};
use sheepstack::tiles::difficulty::rating::win_rate;
use sheepstack::tiles::drawing::{Drawing, DrawingError};

use crate::boards::*;

const HEART: &str = ".44.44.\n4554554\n4555554\n.45554.\n..454..\n...4...\n";

fn outline(text: &str) -> Outline {
    Outline::new(&Drawing::read(text).unwrap().layout(), Rules::STANDARD)
}

#[test]
fn pasted_text_reads_the_same_however_it_was_typed() {
    let full_width = |cell: char| if cell == '\n' { cell } else { char::from_u32(cell as u32 + 0xfee0).unwrap() };
    let as_cells = |separator: &str, write: fn(&str) -> String| {
        let cells = |row: &str| Vec::from_iter(row.chars().map(|cell| write(&cell.to_string().replace('.', ""))));
        HEART.lines().map(|row| cells(row).join(separator) + "\r\n").collect()
    };
    for typed in [
        format!("\u{feff}\n \n{HEART}\n\t\n"),
        HEART.replace('\n', "\r\n"),
        HEART.replace('\n', "\r"),
        format!("```text\n{HEART}```"),
        HEART.lines().map(|row| format!("   {}\n", row.replace('.', " ").trim_end())).collect(),
        HEART.chars().map(full_width).collect(),
        HEART.replace('.', "0"),
        HEART.replace("...", "…"),
        HEART.lines().map(|row| format!("\t{row}\t\n")).collect(),
        as_cells("\t", str::to_owned),
        as_cells(", ", str::to_owned),
        as_cells(";", |cell| format!("\"{cell}\"")),
        HEART.replace('.', "。"),
        HEART.replace('.', "\u{3000}"),
    ] {
        assert_eq!(Drawing::read(&typed).unwrap().to_string(), HEART, "{typed}");
    }
    assert_eq!(Drawing::read("1\n\n.2").unwrap().rows(), [[1, 0], [0, 0], [0, 2]]);
}

#[test]
fn a_refusal_names_the_place() {
    let error = |text: &str| Drawing::read(text).unwrap_err();
    assert_eq!(error(" .0\n"), DrawingError::Empty);
    assert_eq!(error("\n１２\n1羊"), DrawingError::Character { line: 3, column: 2, found: '羊' });
    assert_eq!(error("1\t12"), DrawingError::Cell { line: 1, column: 2 });
    assert_eq!(error("…x"), DrawingError::Character { line: 1, column: 2, found: 'x' });
    assert_eq!(error(&format!("..1\n..{}", "1".repeat(30))), DrawingError::TooWide { line: 2, column: 23 });
    assert_eq!(error(&format!("\n{}", "1\n".repeat(21))), DrawingError::TooTall { line: 22 });
    assert_eq!(error(&"6666666666\n".repeat(11)), DrawingError::TooManyTiles { line: 11, column: 1 });
    assert_eq!(outline(&"6666666666\n".repeat(10)).layout().tile_count(), 600);
}

#[test]
fn layers_interlock_and_rounding_keeps_the_picture() {
    let drawn = Drawing::read("21\n11").unwrap().layout();
    assert_eq!(Vec::from_iter(drawn.below(4)), [0, 1, 2, 3]);
    let rounded = outline("21\n11");
    assert_eq!((rounded.asked, rounded.layout().tile_count()), (5, 6));
    assert!(rounded.layout().spots().iter().all(|spot| drawn.spots().contains(spot)));
}

#[test]
fn a_deal_can_be_won_and_lies_near_its_band() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().zip(1..) {
        let RatedDeal { deal, reached } = outline(HEART).deal(difficulty, &mut seeded(seed));
        assert_wins(&casual(deal.board.clone()), &deal.solution);
        let rate = win_rate(&deal.board, 200, &mut seeded(0));
        let band = difficulty.band();
        assert_eq!(reached, None, "{difficulty:?}");
        assert!((band.start() - 0.12..=band.end() + 0.12).contains(&rate), "{difficulty:?} is won {rate}");
    }
}

#[test]
fn a_flat_shape_says_that_it_stays_easy() {
    assert_eq!(outline("111111\n111111").deal(Difficulty::Brutal, &mut seeded(1)).reached, Some(1.0));
    assert_eq!(outline("1").deal(Difficulty::Easy, &mut seeded(1)).deal.board.kinds(), [0; 3]);
}

#[test]
fn a_deal_keeps_to_the_kinds_that_it_is_allowed() {
    let dealt = outline(HEART).with_most_kinds(7).deal(Difficulty::Brutal, &mut seeded(1));
    assert_eq!(dealt.deal.board.kinds().iter().max(), Some(&6));
}
