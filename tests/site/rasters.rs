use resvg::tiny_skia::Pixmap;

use crate::harness::Site;

#[test]
fn every_picture_in_the_stylesheet_also_comes_as_a_png_with_nothing_left_blank() {
    let site = Site::start();
    let mut visitor = site.visitor();
    let address = visitor.get("/play").attribute("link[rel=stylesheet]", "href");
    let styles = visitor.get(&address);
    let named = |extension| styles.body().split('"').filter(move |name| name.ends_with(extension));
    assert_eq!((named(".png").count(), named(".svg").count()), (5, 5));
    for name in named(".png") {
        let strip = Pixmap::decode_png(&visitor.get(&format!("/static/{name}")).bytes).unwrap();
        let side = strip.height();
        for left in (0..strip.width()).step_by(side as usize) {
            let mut pixels = (0..side).flat_map(|y| (left..left + side).map(move |x| (x, y)));
            assert!(pixels.any(|(x, y)| strip.pixel(x, y).unwrap().is_opaque()), "{name} at {left}");
        }
    }
}
