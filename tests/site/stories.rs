//! What a replay link tells before and after it is opened: cards, animations, the first screen, embeds and pasting.

use resvg::tiny_skia::Pixmap;
use sheepstack::portable;
use sheepstack::testing::{DAY, DealSpec, MINUTE};
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Shape;

use crate::harness::{Browser, Page, Site};

fn preview(page: &Page, property: &str) -> String {
    page.attribute(&format!("[property='og:{property}']"), "content")
}

/// The image that a chat app would show for a link.
fn card(site: &Site, link: &str) -> Vec<u8> {
    let image = preview(&site.visitor().get(link), "image");
    let png = site.visitor().get(image.strip_prefix(&site.url).unwrap());
    let pixmap = Pixmap::decode_png(&png.bytes).unwrap();
    assert_eq!((pixmap.width(), pixmap.height()), (1200, 630), "{link}");
    png.bytes
}

/// Whether a card has the cream of a free tile that is face up, in the middle where its board lies.
fn shows_a_face(png: &[u8]) -> bool {
    let card = Pixmap::decode_png(png).unwrap();
    let mut middle = (300..900).flat_map(|x| (0..490).map(move |y| (x, y))).filter_map(|(x, y)| card.pixel(x, y));
    middle.any(|pixel| [pixel.red(), pixel.green(), pixel.blue()] == [0xff, 0xfb, 0xe8])
}

/// How long each frame shows, in hundredths of a second.
fn delays(page: &Page) -> Vec<u16> {
    let mut gif = gif::Decoder::new(page.bytes.as_slice()).unwrap();
    std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay)).collect()
}

/// Each frame's pixels, laid over those before it.
fn frames(page: &Page) -> Vec<Vec<u8>> {
    assert_eq!((page.status, page.header("content-type")), (200, Some("image/gif")));
    let mut gif = gif::Decoder::new(page.bytes.as_slice()).unwrap();
    let width = usize::from(gif.width());
    let mut canvas = vec![0; width * usize::from(gif.height())];
    let mut frames = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.iter().enumerate().filter(|(_, pixel)| Some(**pixel) != frame.transparent) {
            let y = index / usize::from(frame.width);
            let x = index % usize::from(frame.width);
            canvas[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] = *pixel;
        }
        frames.push(canvas.clone());
    }
    frames
}

#[test]
fn an_animation_lies_on_the_lawns_own_green() {
    let site = Site::start();
    let mut player = site.visitor();
    let link = player.win_small_game().replay_link();
    let page = player.get(&format!("{link}.gif"));
    let gif = gif::Decoder::new(page.bytes.as_slice()).unwrap();
    let corner = usize::from(frames(&page)[0][0]);
    assert_eq!(gif.global_palette().unwrap()[corner * 3..][..3], [0xb9, 0xe2, 0x78]);
}

fn finished_duel(player: &mut Browser) -> Page {
    let mut duel = player.post("/duels", &[("rival", "counting")]);
    while duel.has("#steer") && !duel.has("#share") {
        duel = player.press(&duel, "#steer [value=up]");
    }
    duel
}

fn last_step(replay: &Page) -> usize {
    replay.attribute("#step", "max").parse().unwrap()
}

#[test]
fn a_card_tells_a_win_from_a_loss_and_a_link_to_a_step_shows_that_step() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let [won, lost] = [player.win_small_game(), player.lose_small_game()].map(|game| game.replay_link());
    let duel = finished_duel(&mut player).replay_link();
    let links = [won.clone(), lost, format!("{won}?step=1"), format!("{won}?step=3"), format!("{duel}?step=0"), duel];
    let cards = links.each_ref().map(|link| card(&site, link));
    for (index, link) in links.iter().enumerate() {
        assert!(!cards[..index].contains(&cards[index]), "{link} has another link's card");
    }
    assert_eq!(preview(&player.get(&links[2]), "url"), format!("{}{}", site.url, links[2]));
}

#[test]
fn the_lobby_the_daily_and_an_invitation_each_have_a_card() {
    let site = Site::start();
    let invitation = site.player("Host").post("/duels", &[("rival", "friend")]).path;
    let [lobby, daily, duel] = ["/play", "/play/daily", &invitation].map(|link| card(&site, link));
    assert!(lobby != daily);
    assert!(daily != duel);
    assert!(duel != lobby);
    assert_eq!(site.visitor().get("/cards/other.png").status, 404);
}

#[test]
fn nothing_of_a_daily_shows_to_those_who_have_yet_to_play_it() {
    let site = Site::start();
    let mut player = site.player("Early");
    let game = player.start_ranked_daily(&site);
    let game = player.pick(&game, site.solution(&game).into_iter().take(4));
    let over = player.resign(&game);
    assert!(over.has("#share > .copyable #share-text"));
    assert!(over.has("#share-more #share-replay"));
    assert!(!over.has("#share-gif, #share-embed"));
    assert!(!shows_a_face(&card(&site, &over.attribute("#share a[href^='/c/']", "href"))));
    for link in [over.replay_link(), over.portable_link()] {
        assert!(!shows_a_face(&player.get(&format!("{link}.png?step=3")).bytes));
        let own = player.get(&format!("{link}.gif"));
        assert!(own.status == 200);
        assert!(own.header("cache-control").unwrap().starts_with("private"));
        site.visitor().get(&format!("{link}.gif")).assert_refused(403, "give the deal away");
        let embedded = player.get(&format!("{link}?embed=1"));
        assert!(embedded.has("#way-out"));
        assert!(embedded.text("main").contains("once the day is over"));
        assert!(!embedded.has("[data-kind], form"));
    }
}

#[test]
fn a_preview_is_in_the_senders_language_and_the_page_in_the_readers() {
    let site = Site::start();
    let won = site.player("多莉").with("accept-language", "zh-CN").win_small_game();
    let link = won.attribute("#share-replay", "value");
    let in_chinese = site.visitor().with("accept-language", "zh").get(&won.replay_link());
    for opened in [link.clone(), format!("{link}，快来看")] {
        let opened = opened.strip_prefix(&site.url).unwrap().replace("，快来看", "%EF%BC%8C%E5%BF%AB");
        let page = site.visitor().get(&opened);
        assert_eq!((page.attribute("html", "lang").as_str(), preview(&page, "url")), ("en", link.clone()));
        for property in ["title", "description", "site_name"] {
            assert_eq!(preview(&page, property), preview(&in_chinese, property));
            assert_ne!(preview(&page, property), preview(&site.visitor().get(&won.replay_link()), property));
        }
    }
}

#[test]
fn the_viewer_says_who_played_and_offers_to_watch_the_tense_part_and_the_deal() {
    let site = Site::start();
    let mut player = site.player("<b>Dolly");
    let mut friend = site.visitor();
    let game = player.post("/games", &[("mode", "classic")]);
    let game = player.pick(&game, site.solution(&game).into_iter().take(30));
    let link = player.resign(&game).replay_link();
    let replay = friend.get(&format!("{link}?step=0"));
    assert_eq!(replay.text("#story strong"), "<b>Dolly");
    assert!(replay.text("#story h1").ends_with("Lost"));
    for (offer, step) in [("#watch", "0"), ("#tense", "23")] {
        let film = friend.get(&format!("{link}{}", replay.attribute(offer, "href")));
        assert!(film.has(".film"), "{offer}");
        assert!(film.attribute("#step", "value") == step, "{offer}");
    }
    assert_eq!(replay.text("#story button"), "Beat this");
    assert_eq!(site.game(&friend.press(&replay, "#story button")).board(), site.game(&game).board());
}

#[test]
fn a_short_animation_has_a_frame_for_each_step_of_either_game_and_one_for_the_result() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    for over in [player.win_small_game(), finished_duel(&mut player)] {
        let shown = frames(&site.visitor().get(&over.attribute("#share-gif", "href")));
        assert_eq!(shown.len(), last_step(&player.get(&over.replay_link())) + 2);
        assert!(shown.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_long_game_takes_at_most_twelve_seconds_and_slows_down_for_its_end() {
    let site = Site::start();
    let deal = DealSpec::Standard(Shape::Meadow, Difficulty::Normal).seeded(1);
    let moves = deal.solution.into_iter().take(300).map(Move::Pick).chain([Move::Resign]);
    let game = Game::replay(deal.board, Allowance::Casual, moves).unwrap();
    let gif = site.visitor().get(&format!("/p/{}.gif", portable::of_game(&game)));
    assert!(gif.bytes.len() < 500_000);
    let delays = delays(&gif);
    assert!((800..=1200).contains(&delays.iter().sum::<u16>()));
    let tense = &delays[delays.len() - 10..delays.len() - 2];
    assert!(tense.iter().all(|&delay| delay > 3 * delays[1]), "{delays:?}");
}

#[test]
fn the_card_of_a_win_and_of_a_puzzles_challenge_shows_the_opening_face_up() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("puzzle");
    let won = player.win(&site, &game);
    for link in [won.replay_link(), won.attribute("#share a[href^='/c/']", "href")] {
        assert!(shows_a_face(&card(&site, &link)), "{link}");
    }
}

#[test]
fn the_card_of_a_step_shows_the_shelf() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(crate::steps::row(&[0, 0, 0]));
    let picked = player.pick(&game, [0]);
    let shelved = player.use_prop(&picked, "shelve");
    let picked = player.pick(&shelved, [1, 2]);
    let shelved = player.use_prop(&picked, "shelve");
    let link = player.resign(&shelved).replay_link();
    assert!(shows_a_face(&card(&site, &format!("{link}?step=5"))));
}

#[test]
fn a_card_and_an_animation_are_in_the_links_language_whoever_asks() {
    let site = Site::start();
    let mut sender = site.visitor().with("accept-language", "zh");
    let won = sender.win_small_game();
    let link = won.replay_link();
    assert!(card(&site, &format!("{link}?lang=zh")) != card(&site, &link));
    assert!(sender.get(&format!("{link}.png")).bytes == card(&site, &link));
    assert!(sender.get(&won.attribute("#share-gif", "href")).bytes != sender.get(&format!("{link}.gif")).bytes);
}

#[test]
fn each_days_daily_has_a_card_of_its_own() {
    let site = Site::start();
    let first = preview(&site.visitor().get("/play/daily"), "image");
    let drawn = card(&site, "/play/daily");
    site.advance(DAY);
    assert_ne!(preview(&site.visitor().get("/play/daily"), "image"), first);
    assert!(card(&site, "/play/daily") != drawn);
    assert_eq!(site.visitor().get("/cards/daily-never.png").status, 404);
}

#[test]
fn a_shielded_card_is_cached_until_midnight_and_face_up_after_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("daily-puzzle");
    let over = player.resign(&game);
    let cards = [over.replay_link(), over.attribute("#share a[href^='/c/']", "href")].map(|link| link + ".png");
    // The site's clock starts at noon.
    site.advance(DAY / 2 - MINUTE);
    for card in &cards {
        assert_eq!(player.get(card).header("cache-control"), Some("public, max-age=60"));
    }
    site.advance(MINUTE);
    for card in &cards {
        assert!(shows_a_face(&player.get(card).bytes));
    }
}

#[test]
fn a_game_whose_every_step_redraws_the_board_is_sampled_to_half_a_megabyte() {
    let site = Site::start();
    let mut player = site.visitor();
    let board = site.game(&player.start_seeded(Shape::Meadow, 1).0).board().clone();
    let mut kinds = board.kinds().to_vec();
    let mut game = Game::new(board, Allowance::Casual);
    for _ in 0..100 {
        kinds.rotate_left(1);
        game.play(&Move::Shuffle(kinds.clone())).unwrap();
    }
    let gif = player.get(&format!("/p/{}.gif", portable::of_game(&game)));
    assert!((200_000..500_000).contains(&gif.bytes.len()));
    assert!(frames(&gif).len() < 100);
}

#[test]
fn only_an_embedded_viewer_may_be_framed_and_it_has_no_form_and_no_cookie() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let may_be_framed = |page: &Page| !page.header("content-security-policy").unwrap().contains("frame-ancestors");
    for over in [player.win_small_game(), finished_duel(&mut player)] {
        let code = scraper::Html::parse_fragment(&over.attribute("#share-embed", "value"));
        let frame = code.select(&scraper::Selector::parse("iframe").unwrap()).next().unwrap();
        assert_eq!(frame.attr("src").unwrap(), format!("{}{}?embed=1", site.url, over.replay_link()));
        player.cookies.insert("language".into(), "zh".into());
        for link in [over.replay_link(), over.portable_link()] {
            let viewer = player.get(&format!("{link}?embed=1&play=1"));
            assert!(may_be_framed(&viewer));
            assert!(!may_be_framed(&player.get(&link)));
            assert!(!viewer.has("form, script, header, footer"));
            assert!(viewer.header("set-cookie").is_none());
            assert_eq!(viewer.body(), site.visitor().get(&viewer.path).body());
            let inner_links = viewer.attributes("a:not([target])", "href");
            assert!(inner_links.len() > 4);
            assert!(inner_links.iter().all(|link| link.contains("&embed=1")));
        }
        player.cookies.remove("language");
    }
    let missing = player.get("/r/nothing?embed=1");
    missing.assert_refused(404, "no replay");
    assert!(may_be_framed(&missing));
    let review = format!("{}/review", player.win_small_game().replay_link());
    for other in ["/play", "/me", &review] {
        assert!(!may_be_framed(&player.get(&format!("{other}?embed=1"))), "{other}");
    }
}

#[test]
fn a_portable_link_from_another_site_opens_however_it_was_pasted() {
    let theirs = Site::start();
    let ours = Site::start();
    let link = theirs.visitor().win_small_game().portable_link();
    let mut reader = ours.visitor();
    let whole = format!("https://elsewhere.example/p/games{link}");
    let (head, tail) = whole.split_at(whole.len() - 9);
    assert!(reader.get("/records").has("a[href='/paste']"));
    for text in [
        whole.clone(),
        format!("看这个：{whole}。"),
        format!("> {head}\r\n> {tail}\r\n"),
        format!("Hello\n\n{head}\n{tail}\nAnn\n-- \nSent from my phone"),
        format!("{whole}\nAnn"),
        format!(" {} ", &link[3..]),
    ] {
        assert_eq!(reader.post("/paste", &[("link", &text)]).path, link, "{text}");
    }
    assert_eq!(reader.post("/paste", &[("link", &format!("{whole}?step=2 look"))]).attribute("#step", "value"), "2");
    for (text, cause) in
        [("https://elsewhere.example/r/abc", "short link"), ("té-<b>", "no link to a whole game"), (head, "link")]
    {
        let refused = reader.post("/paste", &[("link", text)]);
        assert!(refused.status == 400, "{text}");
        assert!(refused.text(".note.bad").contains(cause), "{text}");
        assert_eq!(refused.text("textarea"), text);
    }
}

#[test]
fn a_link_keeps_its_faces_wherever_mail_wraps_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let game =
        player.post("/games", &[("mode", "custom"), ("layout", "scatter"), ("kinds", "5"), ("faces", "🐶🐱🐭🐹🐾")]);
    let link = player.resign(&game).portable_link();
    let whole = format!("https://elsewhere.example{link}");
    for width in 64..80 {
        let lines: Vec<&str> = whole.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        let mail = format!("Look:\n{}\n\nAnn", lines.join("\n"));
        assert_eq!(player.post_only("/paste", &[("link", &mail)]).header("location"), Some(link.as_str()), "{width}");
    }
}
