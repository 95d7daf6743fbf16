//! Whatever is typed, the reader refuses it or gives a drawing that lays out, rounds and reads back the same.

#![no_main]

use sheepstack::tiles::board::Rules;
use sheepstack::tiles::difficulty::drawn::Outline;
use sheepstack::tiles::drawing::Drawing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let typed = String::from_utf8_lossy(bytes);
    let Ok(drawing) = Drawing::read(&typed).map_err(|error| error.to_string()) else { return };

    let tiles: usize = drawing.rows().iter().flatten().copied().map(usize::from).sum();
    let outline = Outline::new(&drawing.layout(), Rules::STANDARD);
    assert_eq!((outline.asked, outline.layout().tile_count()), (tiles, tiles.next_multiple_of(3)));
    assert_eq!(Drawing::read(&format!("\n\n{typed}\n")).as_ref(), Ok(&drawing));
    assert_eq!(Drawing::read(&drawing.to_string()), Ok(drawing));
});
