use crate::harness::Site;
use crate::steps::{SEVEN_KINDS, row};

#[test]
fn a_replay_has_a_preview_and_its_absolute_links_follow_the_public_url() {
    let site = Site::with(&["--public-url", "https://sheep.example/"]);
    let mut player = site.visitor();
    assert!(player.post_only("/me", &[("name", "Dolly")]).header("set-cookie").unwrap().contains("Secure"));
    let won = player.win_small_game();
    assert_eq!(won.attribute("#share-replay", "value"), format!("https://sheep.example{}", won.replay_link()));
    for link in [won.replay_link(), won.portable_link()] {
        let image = site.visitor().get(&link).attribute("[property='og:image']", "content");
        let png = site.visitor().get(image.strip_prefix("https://sheep.example").unwrap());
        let pixmap = resvg::tiny_skia::Pixmap::decode_png(&png.bytes).unwrap();
        assert_eq!((png.header("content-type"), pixmap.width(), pixmap.height()), (Some("image/png"), 1200, 630));
        assert_ne!(pixmap.pixel(600, 315), pixmap.pixel(5, 5));
    }
}

#[test]
fn a_challenge_hides_the_moves_until_it_is_played_and_then_compares_results() {
    let site = Site::start();
    let mut sender = site.player("Sender");
    let mut friend = site.player("Friend");
    let lost = sender.lose_small_game();
    let link = lost.attribute("a[href^='/c/']", "href");
    let challenge = friend.get(&format!("{link})."));
    assert!(!challenge.has("[data-kind]"));
    assert!(!challenge.has("a[href^='/r/']"));
    let game = friend.press(&challenge, "main button");
    assert_eq!(site.game(&game).board(), site.game(&lost).board());
    friend.win(&site, &game);
    friend.lose_small_game();
    assert_eq!(friend.get(&link).texts("tbody a[href^='/r/']"), ["Friend", "Sender"]);
}

#[test]
fn a_qr_code_spells_the_absolute_link_and_only_links_to_replays_and_duels_have_one() {
    let site = Site::with(&["--public-url", "https://sheep.example/"]);
    let won = site.player("Dolly").win_small_game();
    let png = site.visitor().get(&won.attribute("img.qr", "src"));
    let pixmap = resvg::tiny_skia::Pixmap::decode_png(&png.bytes).unwrap();
    let link = won.attribute("#share-replay", "value");
    let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).unwrap();
    // Eight pixels a module, inside a margin of four modules.
    let is_dark = |x: usize, y: usize| pixmap.pixel(x as u32 * 8 + 36, y as u32 * 8 + 36).unwrap().red() == 0;
    let drawn: Vec<_> = (0..code.width()).flat_map(|y| (0..code.width()).map(move |x| is_dark(x, y))).collect();
    assert_eq!(drawn, Vec::from_iter(code.to_colors().into_iter().map(|module| module == qrcode::Color::Dark)));
    for path in ["/qr/me/key.png".into(), format!("/qr/r/{}.png", "a".repeat(400))] {
        assert_eq!(site.visitor().get(&path).status, 404);
    }
}

#[test]
fn the_text_to_share_tells_how_the_game_went_and_not_what_was_picked() {
    let site = Site::start();
    let by_kind = |kinds: std::ops::Range<u16>| kinds.flat_map(|kind| [kind, kind + 7, kind + 14]);
    let calm: Vec<u16> = by_kind(0..7).collect();
    let tight = [0, 1, 2, 3, 4, 7, 14, 8, 15, 9, 16, 10, 17, 11, 18].into_iter().chain(by_kind(5..7)).collect();
    let lost = by_kind(0..2).chain([2, 3, 4, 5, 6, 9, 10]).collect();
    for (picks, story) in [
        (calm, "🟩🟩🟩🟩🟩🟩🟩 Won · 0:00 · no props"),
        (tight, "🟧🟥🟧🟨🟩🟩🟩 Won · 0:00 · no props"),
        (lost, "🟩🟩💥⬜⬜⬜⬜ 6/21 tiles · 0:00 · no props"),
    ] {
        let mut player = site.visitor();
        let game = player.start_on(row(&SEVEN_KINDS));
        let over = player.pick(&game, picks);
        assert_eq!(
            over.text("#share-text"),
            format!("Sheepstack · Shared board {story} {}{}", site.url, over.replay_link())
        );
    }
}
