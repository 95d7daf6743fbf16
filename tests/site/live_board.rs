use std::io::Read;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use sheepstack::testing::MINUTE;
use sheepstack::tiles::recipe::Shape;

use crate::harness::{Browser, OpenPage, Page, Site};
use crate::steps::{SEVEN_KINDS, row, towers};

fn open_live(player: &Browser, game: &Page) -> (OpenPage, Page) {
    let mut live = player.open_frame(game.address());
    let shown = live.until_it_has(".cover");
    (live, shown)
}

fn tile(id: u16) -> String {
    format!("button[name=tile][value='{id}'][data-kind]")
}

/// Every free and partly covered tile, slot, pin and prop that shows, in no order.
fn picture(page: &Page) -> Vec<String> {
    let describe = |element: &scraper::ElementRef| {
        let attributes = ["value", "data-kind", "data-depth", "data-pile", "data-mark"].map(|name| element.attr(name));
        format!("{} {attributes:?}", String::from_iter(element.text()))
    };
    let mut parts = Vec::from_iter(page.all("#game :is(li, .pin, [name=tile], .props button)").iter().map(describe));
    parts.extend(page.attributes("i[data-kind]", "data-kind"));
    parts.sort();
    parts
}

#[test]
fn after_any_moves_and_props_it_shows_just_what_the_complete_page_does() {
    let site = Site::start();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for shape in [Shape::Scatter, Shape::Pyramid] {
        let mut player = site.visitor();
        let (game, _) = player.start_seeded(shape, 1);
        let (mut live, mut shown) = open_live(&player, &game);
        let props = ["hint", "shelve", "undo", "undo", "shuffle", "shelve"];
        for prop in props {
            for pick in 0..3 {
                let free = shown.attributes("[name=tile]", "value");
                let chosen = format!("[name=tile][value='{}']", free.choose(&mut rng).unwrap());
                let is_prop = pick == 2 || shown.bar().len() > 4;
                let button = if is_prop { format!(".props [value={prop}]") } else { chosen };
                if shown.has(&button) {
                    assert_eq!(player.press(&shown, &button).status, 204);
                }
                let complete = picture(&player.get(&game.path));
                shown = live.until(|page| picture(page) == complete);
            }
        }
        assert!(site.game(&game).log().count() > 12);
    }
}

#[test]
fn a_game_is_won_on_it_and_the_response_then_ends_for_good() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(towers(&[&[0, 0, 0], &[1, 1, 1]]));
    let (mut live, _) = open_live(&player, &game);
    for id in (0..6).rev() {
        player.press(&live.until_it_has(&tile(id)), &tile(id));
    }
    let won = live.until_it_ends();
    assert!(won.has(".dialog.won #replay-link"));
    assert!(!won.has(".cover, [name=tile]"));
    assert_eq!(ask_again(&player, &live).status, 204);
    assert!(!player.navigating().get(&game.path).has("#live"));
}

/// What the stream's `Refresh` header makes a browser ask.
fn ask_again(player: &Browser, live: &OpenPage) -> Page {
    player.navigating().send("GET", &format!("{}?again", live.path.split('?').next().unwrap()), b"")
}

#[test]
fn a_pick_sends_no_button_that_was_already_there_and_no_hidden_kind() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(towers(&[&[7, 8, 1], &[7, 8, 1], &[7, 8, 1]]));
    let (mut live, shown) = open_live(&player, &game);
    let count = |live: &OpenPage, text| String::from_utf8_lossy(&live.received).matches(text).count();
    assert_eq!(shown.attributes("[name=tile]", "data-depth"), ["3"; 3]);
    assert_eq!(["name=tile", "data-kind=8", "data-kind=7"].map(|text| count(&live, text)), [3, 0, 0]);
    player.press(&shown, &tile(2));
    assert_eq!(live.until_it_has("#bar li").attribute(&tile(1), "data-depth"), "2");
    assert_eq!(["name=tile", "data-kind=7"].map(|text| count(&live, text)), [4, 0]);
}

#[test]
fn a_loss_is_undone_from_its_dialog() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.lose_small_game();
    let (mut live, lost) = open_live(&player, &game);
    player.press(&lost, ".dialog [value=undo]");
    assert_eq!(live.until(|page| !page.has(".dialog")).bar().len(), 6);
}

#[test]
fn a_replaced_games_dialog_no_longer_offers_to_play_on() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.lose_small_game();
    let (mut live, _) = open_live(&player, &game);
    player.start_on(row(&[0, 0, 0]));
    let replaced = live.until_it_ends();
    assert!(replaced.has(".dialog"));
    assert!(!replaced.has(".dialog [name=prop]"));
}

/// Sends a pick, and returns before it is answered.
fn send_ahead(player: &Browser, live: &OpenPage, id: u16) -> std::thread::JoinHandle<u16> {
    let mut player = player.clone();
    let path = live.path.clone();
    std::thread::spawn(move || player.post_only(&path, &[("tile", &id.to_string())]).status)
}

/// Sends two picks in the wrong order, with a whole other request between them.
fn overtake(player: &mut Browser, game: &Page, [first, second]: [u16; 2]) {
    let (live, _) = open_live(player, game);
    let ahead = send_ahead(player, &live, second);
    player.get(&game.path);
    player.post_only(&live.path, &[("tile", &first.to_string())]);
    assert_eq!(ahead.join().unwrap(), 204);
}

#[test]
fn a_pick_that_overtakes_its_cover_waits_for_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(towers(&[&[0, 0, 1], &[0, 1, 1]]));
    overtake(&mut player, &game, [2, 1]);
    assert_eq!(player.get(&game.path).bar(), [1, 0]);
}

#[test]
fn a_pick_that_overtakes_a_match_does_not_fill_the_bar() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    player.pick(&game, [0, 7, 1, 2, 3, 4]);
    overtake(&mut player, &game, [14, 5]);
    assert_eq!(player.get(&game.path).bar(), [1, 2, 3, 4, 5]);
}

#[test]
fn a_browser_gets_the_frame_unless_it_asks_for_another_view() {
    let site = Site::start();
    let mut browser = site.visitor().navigating();
    let game = browser.start_on(row(&SEVEN_KINDS));
    assert!(game.has("#live"));
    assert!(game.has("#table button[name=tile]"));
    for (view, has_frame) in [("live", true), ("page", false), ("text", false)] {
        assert_eq!(browser.get(&format!("{}?view={view}", game.path)).has("#live"), has_frame, "{view}");
    }
    let plain = browser.get(&format!("{}?view=page", game.path));
    assert!(!browser.press(&plain, &tile(0)).has("#live"));
    assert!(browser.get(&game.path).has("#live"));
    assert!(!browser.post("/preferences", &[("board", "page"), ("back", &game.path)]).has("#live"));
    assert!(browser.get(&format!("{}?view=live", game.path)).has("#live"));
}

#[test]
fn a_program_or_a_text_browser_gets_no_frame() {
    let site = Site::start();
    let mut lynx = site.visitor().with("user-agent", "Lynx/2.9.0 libwww-FM/2.14");
    let game = lynx.start("scatter");
    assert!(!game.body().contains("view=live"));
    assert!(!lynx.get(&format!("{}?view=live", game.path)).has("#live"));
}

#[test]
fn a_notice_reaches_the_frame() {
    let site = Site::start();
    let mut player = site.visitor();
    let old = player.start("scatter");
    player.start("scatter");
    assert!(player.open_frame(&old.path).until_it_has("#notice").text("#notice").contains("newer game"));
}

#[test]
fn a_post_from_a_page_that_was_closed_or_by_another_player_changes_nothing() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let (live, shown) = open_live(&player, &game);
    site.player("Other").press(&shown, &tile(0));
    drop(live);
    player.press(&shown, &tile(1));
    let restarted = site.restarted(0);
    player.at(&restarted.url).press(&shown, &tile(2));
    assert_eq!([&site, &restarted].map(|site| site.game(&game).log().count()), [0, 0]);
}

#[test]
fn another_players_stream_shows_nothing_of_the_game() {
    let site = Site::start();
    let mut player = site.visitor().navigating();
    let stream = player.start("scatter").stream_address();
    for stranger in [site.visitor(), site.player("Other")] {
        assert!(!stranger.navigating().get(&stream).body().contains("data-kind"));
    }
}

#[test]
fn a_pick_from_before_a_shuffle_is_refused_with_a_notice() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let (mut live, shown) = open_live(&player, &game);
    player.clone().use_prop(&game, "shuffle");
    player.press(&shown, &tile(0));
    assert!(live.until_it_has("#notice").text("#notice").contains("out of date"));
    assert_eq!(site.game(&game).log().count(), 1);
}

#[test]
fn it_covers_itself_and_stays_so_when_it_is_one_too_many_replaced_or_idle() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("scatter");
    let [mut oldest, mut second, _third, _fourth] = [(); 4].map(|()| open_live(&player, &game).0);
    assert!(oldest.until_it_ends().has(".cover.now"));
    let newer = player.start("scatter");
    assert!(second.until_it_ends().has(".cover.now"));
    let (mut idle, _) = open_live(&player, &newer);
    site.advance(5 * MINUTE);
    assert_eq!(idle.until_it_ends().attribute("a.cover.now", "href"), newer.path);
    assert_eq!([oldest, second, idle].map(|live| ask_again(&player, &live).status), [204; 3]);
}

#[test]
fn a_frame_that_was_cut_off_or_restored_is_led_to_a_new_stream() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("scatter");
    let (live, _) = open_live(&player, &game);
    assert!(player.navigating().get(&live.path).has("[http-equiv=refresh][content*='/live/']"));
    let restarted = site.restarted(0);
    let player = player.at(&restarted.url);
    let again = ask_again(&player, &live);
    player.open(again.header("location").unwrap()).until_it_has("[name=tile]");
}

#[test]
fn past_the_hosts_limit_players_get_the_plain_page() {
    let site = Site::with(&["--live-boards", "1"]);
    let mut first = site.visitor();
    let mut second = site.visitor().navigating();
    let games = [first.start("scatter"), second.start("scatter")];
    let _taken = open_live(&first, &games[0]);
    assert!(!second.get(&games[1].path).has("#live"));
    assert!(second.get(&games[1].stream_address()).has("a.cover.now[href*='view=page']"));
}

#[test]
fn a_gzipped_stream_unpacks_whole() {
    let site = Site::start();
    let mut player = site.visitor().navigating();
    let game = player.start_on(row(&[0, 0, 0]));
    let mut live = player.with("accept-encoding", "gzip").open(&game.stream_address());
    player.pick(&game, 0..3);
    live.until_it_ends();
    let mut html = String::new();
    flate2::read::GzDecoder::new(&live.received[..]).read_to_string(&mut html).unwrap();
    assert!(html.contains("replay-link"));
}

#[test]
fn a_plain_page_rests_the_focus_before_a_tile_and_htmx_puts_it_on_one() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    for button in [tile(0), "[value=hint]".into()] {
        let page = player.press(&game, &button);
        assert!(page.has(".rest[autofocus] + button[name=tile]"));
        assert!(!page.has("button[autofocus]"));
    }
    assert!(player.with("hx-request", "true").press(&game, &tile(1)).has("button[name=tile][autofocus]"));
}

#[test]
fn the_text_view_gives_each_tile_a_place_of_its_own_and_each_stack_its_depth() {
    let site = Site::start();
    let mut player = site.visitor();
    for grade in ["1", "2", "3"] {
        let game = player.post("/games", &[("mode", "puzzle"), ("grade", grade), ("seed", "4"), ("view", "text")]);
        let place = |line: &String| Vec::from_iter(line.split([',', '—']).skip(1).take(2).map(str::trim)).join(" ");
        let mut places = Vec::from_iter(game.texts(".as-text li").iter().map(place));
        let tiles = places.len();
        places.sort();
        places.dedup();
        assert_eq!(places.len(), tiles);
    }
    let game = player.start_on(towers(&[&[0, 0], &[0]]));
    let text = player.get(&format!("{}?view=text", game.path));
    assert_eq!(text.attributes("[name=tile]", "data-depth"), ["2", "1"]);
    assert!(text.text(&tile(1)).ends_with("row 1, column 1, 2 deep"));
}

#[test]
fn a_board_shows_its_players_new_name() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("scatter");
    player.post("/me", &[("name", "Dolly")]);
    assert_eq!(player.get(&game.path).text(".top summary"), "Dolly");
}
