use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::sight::{Face, Seen, visible};

use crate::harness::{Page, Site};
use crate::steps::{SEVEN_KINDS, row};

#[test]
fn one_click_deals_a_board_and_pressing_its_buttons_wins_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let lobby = player.get("/");
    let mut game = player.press(&lobby, "form:has([value=scatter]) button");
    for tile in site.solution(&game) {
        assert_eq!(game.game_status(), "playing");
        game = player.press(&game, &format!("button[name=tile][value='{tile}'][data-kind]"));
    }
    assert_eq!(game.game_status(), "won");
    assert!(game.has("a#replay-link"));
    assert!(game.has("a#portable-link"));
    assert!(!game.has("button[name=tile]"));
}

#[test]
fn a_seed_gives_the_dealers_board_in_every_mode() {
    let site = Site::start();
    for shape in Shape::ALL {
        let (page, deal) = site.visitor().start_seeded(shape, 7);
        assert_eq!(site.game(&page).board(), &deal.board);
    }
}

#[test]
fn only_free_tiles_are_buttons_and_hidden_kinds_never_reach_the_browser() {
    let site = Site::start();
    for (shape, query) in [(Shape::Meadow, ""), (Shape::Pyramid, ""), (Shape::Pyramid, "?view=text")] {
        let mut player = site.visitor();
        let (page, _) = player.start_seeded(shape, 1);
        let game = site.game(&page);
        let page = player.get(&format!("{}{query}", page.path));
        let seen = visible(game.board(), game.position());
        let sorted = |mut texts: Vec<String>| {
            texts.sort();
            texts
        };
        let free = seen.iter().filter(|seen| matches!(seen.face, Face::Free(_))).map(|seen| seen.tile.to_string());
        assert_eq!(sorted(page.attributes("button[name=tile]", "value")), sorted(free.collect()));
        let kind = |seen: &Seen| match seen.face {
            Face::Free(kind) => Some(kind.to_string()),
            Face::Covered(kind) => query.is_empty().then(|| kind.to_string()),
            Face::Down => None,
        };
        let shown = sorted(seen.iter().filter_map(kind).collect());
        assert_eq!(sorted(page.attributes("[data-kind]", "data-kind")), shown);
        assert!(shown.len() < game.board().kinds().len() * 3 / 4);
    }
}

#[test]
fn piles_show_how_many_are_left() {
    let site = Site::start();
    let mut player = site.visitor();
    let (page, _) = player.start_seeded(Shape::Pyramid, 1);
    assert_eq!(page.attributes("button[data-pile]", "data-pile"), ["47", "46"]);
    assert_eq!(player.press(&page, "button[data-pile]").attributes("button[data-pile]", "data-pile"), ["46", "46"]);
}

#[test]
fn a_double_post_a_covered_tile_and_a_tile_that_does_not_exist_change_nothing() {
    let site = Site::start();
    let mut player = site.visitor();
    let (page, deal) = player.start_seeded(Shape::Pyramid, 1);
    let bar = player.pick(&page, [deal.solution[0]]).bar();
    for (tile, notice) in [
        (deal.solution[0].to_string(), "no longer there"),
        ("12".into(), "covered"),
        ("99999".into(), "no longer there"),
    ] {
        let after = player.post(&format!("{}/moves", page.path), &[("tile", &tile)]);
        assert!(after.text("#notice").contains(notice), "tile {tile}");
        assert_eq!((after.status, after.bar()), (200, bar.clone()));
    }
    player.post(&format!("{}/moves", page.path), &[("tile", "x")]).assert_refused(400, "tile");
    assert_eq!(site.game(&page).log().count(), 1);
}

#[test]
fn a_finished_game_takes_no_more_picks_and_keeps_its_link() {
    let site = Site::start();
    let mut player = site.visitor();
    let start = player.start_on(row(&SEVEN_KINDS));
    let lost = player.pick(&start, 0..7);
    let after = player.press(&start, "button[name=tile][value='10']");
    assert_eq!((after.text("#notice").as_str(), after.replay_link()), ("This game is over.", lost.replay_link()));
}

#[test]
fn htmx_gets_the_table_alone_and_taps_with_old_hidden_fields_still_count() {
    let site = Site::start();
    let mut player = site.visitor();
    let start = player.start_on(row(&SEVEN_KINDS));
    let mut scripted = player.with("hx-request", "true");
    scripted.press(&start, "button[name=tile][value='0']");
    let table = scripted.press(&start, "button[name=tile][value='1']");
    assert_eq!((table.status, table.bar()), (200, vec![0, 1]));
    assert!(!table.body().contains("<html"));
}

#[test]
fn another_players_game_can_be_neither_read_nor_moved() {
    let site = Site::start();
    let game = site.visitor().start_on(row(&SEVEN_KINDS));
    let mut other = site.player("Other");
    other.get(&game.path).assert_refused(404, "no game");
    other.press(&game, "button[name=tile]").assert_refused(404, "no game");
    assert_eq!(site.game(&game).log().count(), 0);
}

#[test]
fn with_cookies_refused_a_page_says_so() {
    let site = Site::start();
    let dealt = site.visitor().post_only("/games", &[("mode", "scatter")]);
    let cookie = dealt.header("set-cookie").unwrap();
    assert!(["HttpOnly", "SameSite=Lax", "Max-Age="].iter().all(|part| cookie.contains(part)));
    assert!(!cookie.contains("Secure"));
    site.visitor().follow(dealt).assert_refused(403, "cookie");
}

#[test]
fn a_player_has_one_open_game_in_each_mode_and_a_stale_tab_leads_to_the_newer_one() {
    let site = Site::start();
    let mut player = site.visitor();
    let old = player.start("scatter");
    let pyramid = player.start("pyramid");
    let new = player.start("scatter");
    assert!(!player.get("/play").has("a[href^='/games/']"));
    for game in [&pyramid, &new] {
        player.use_prop(game, "shuffle");
    }
    assert_eq!(
        player.get("/play").attributes("a[href^='/games/']", "href"),
        [new.path.as_str(), pyramid.path.as_str()]
    );
    let after = player.press(&old, "button[name=tile]");
    assert_eq!((after.address(), after.bar()), (new.address(), vec![]));
    assert!(after.text("#notice").contains("replaced"));
}

#[test]
fn a_new_deal_offers_the_way_back_to_a_half_played_game_until_its_first_move() {
    let site = Site::start();
    for fields in [&[("mode", "scatter")][..], &[("mode", "campaign"), ("level", "1")], &[("mode", "daily")]] {
        let mut player = site.visitor();
        let first = player.post("/games", fields);
        let old = player.pick(&first, site.solution(&first).into_iter().take(2));
        let [_, clicked_twice] = [0, 1].map(|_| player.post("/games", fields));
        assert_eq!(clicked_twice.text("#back button"), "Back to your game of 2 moves");
        site.player("Other").press(&clicked_twice, "#back button").assert_refused(404, "no game");
        for back in [0, 1].map(|_| player.press(&clicked_twice, "#back button")) {
            assert_eq!((back.address(), back.bar()), (old.address(), old.bar()));
        }
        player.pick(&old, [site.solution(&old)[0]]);

        let new = player.post("/games", fields);
        let moved = player.pick(&new, [site.solution(&new)[0]]);
        assert!(!moved.has("#back button"));
        assert!(player.press(&new, "#back button").address() == new.address());
        player.resign(&moved);
        assert!(!player.post("/games", fields).has("#back button"));
    }
}

#[test]
fn the_loss_screen_deals_the_same_board_again_or_a_new_one_like_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.post("/games", &[("mode", "classic"), ("difficulty", "easy")]);
    let over = player.resign(&game);
    let same = player.press(&over, "form:has([name=deal]) button");
    let new = player.press(&over, "form:has([value=classic]) button");
    assert_eq!(site.game(&same).board(), site.game(&game).board());
    assert_ne!(site.game(&new).board(), site.game(&game).board());
    assert_eq!(new.text("h1"), "Classic · Easy");
}

#[test]
fn racing_posts_to_one_game_leave_one_legal_history() {
    let site = Site::start();
    let mut player = site.visitor();
    let (page, deal) = player.start_seeded(Shape::Scatter, 3);
    let moves = format!("{}/moves", page.path);
    let race = |mut racer: crate::harness::Browser| {
        let is_taken = |tile: &&u16| {
            !racer.post_only(&moves, &[("tile", &tile.to_string())]).header("location").unwrap().contains("notice")
        };
        deal.solution.iter().filter(is_taken).count()
    };
    let taken: usize = std::thread::scope(|scope| {
        let racers: Vec<_> = (0..8).map(|_| player.clone()).map(|racer| scope.spawn(move || race(racer))).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).sum()
    });
    assert_eq!((taken, site.game(&page).log().count(), site.rows("records")), (60, 60, 1));
    assert_eq!(player.get(&page.path).game_status(), "won");
}

#[test]
fn the_text_view_names_what_is_free_and_what_lies_under_it_and_stays_on_after_a_move() {
    let site = Site::start();
    let mut player = site.visitor();
    let (page, _) = player.start_seeded(Shape::Pyramid, 1);
    let text = player.get(&format!("{}?view=text", page.path));
    assert!(text.text("button[name=tile]").contains(", row 5, column 1, "));
    assert!(text.texts(".as-text li").iter().any(|line| line.contains("— under")));
    let after = player.press(&text, "button[name=tile]");
    assert!(after.has(".as-text"));
    assert!(after.text("#news").starts_with("Bar, 1 of 7"));
}

#[test]
fn a_games_end_has_one_main_action_and_few_others() {
    let site = Site::start();
    let mut player = site.visitor();
    let actions = |end: &Page| (end.texts(".dialog .button:not(.quiet)"), end.all(".dialog :is(a, button)").len());
    assert_eq!(actions(&player.lose_small_game()), (vec!["Revive".into()], 5));
    let game = player.start("scatter");
    assert_eq!(actions(&player.win(&site, &game)), (vec!["New deal".into()], 4));
}
