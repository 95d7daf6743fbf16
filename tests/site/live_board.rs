use sheepstack::testing::MINUTE;
use sheepstack::tiles::recipe::Shape;

use crate::harness::{Browser, OpenPage, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

fn open_live(player: &Browser, game: &Page) -> (OpenPage, Page) {
    let mut live = player.open(&format!("{}?view=live", game.address()));
    let shown = live.until_it_has(".cover");
    (live, shown)
}

fn tile(id: u16) -> String {
    format!("button[name=tile][value='{id}'][data-kind]")
}

/// Every tile, slot and prop that shows, in no order.
fn picture(page: &Page) -> Vec<String> {
    let describe = |element: &scraper::ElementRef| {
        let attributes =
            ["value", "data-kind", "data-pile", "data-mark", "style", "disabled"].map(|name| element.attr(name));
        format!("{} {attributes:?}", element.value().name())
    };
    let mut parts: Vec<_> =
        page.all("#game :is(i, b, li, .pin, [name=tile], .props button)").iter().map(describe).collect();
    parts.sort();
    parts
}

#[test]
fn after_every_move_and_prop_it_shows_just_what_the_ordinary_page_does() {
    let site = Site::start();
    let mut player = site.visitor();
    let (game, _) = player.start_seeded(Shape::Pyramid, 1);
    let mut other_device = player.clone();
    let (mut live, mut shown) = open_live(&player, &game);
    let props = ["hint", "shelve", "undo", "shuffle", "shelve"].map(|prop| format!("[name=prop][value={prop}]"));
    let buttons = props.iter().flat_map(|prop| ["[name=tile]", "[name=tile][data-pile]", prop]);
    for (button, moves) in buttons.chain([".shelved [name=tile]"]).zip(1..) {
        assert_eq!(player.press(&shown, button).status, 204);
        assert_eq!(site.game(&game).log().count(), moves, "{button}");
        let ordinary = picture(&other_device.get(&game.path));
        shown = live.until(|page| picture(page) == ordinary);
    }
}

#[test]
fn a_game_is_won_on_it_and_the_page_then_ends_with_its_links() {
    let site = Site::start();
    let mut player = site.visitor();
    let (game, deal) = player.start_seeded(Shape::Scatter, 1);
    let (mut live, _) = open_live(&player, &game);
    for id in deal.solution {
        player.press(&live.until_it_has(&tile(id)), &tile(id));
    }
    let won = live.until_it_ends();
    assert!(won.has(".dialog.won #replay-link"));
    assert!(won.has("#portable-link"));
    assert!(!won.has(".cover, [name=tile]"));
}

#[test]
fn a_pick_sends_no_button_that_was_already_there_and_no_hidden_kind() {
    let site = Site::start();
    let mut player = site.visitor();
    let (game, _) = player.start_seeded(Shape::Pyramid, 1);
    let (mut live, shown) = open_live(&player, &game);
    let count = |bytes: &[u8], text| String::from_utf8_lossy(bytes).matches(text).count();
    let opening = live.received.len();
    assert_eq!(count(&live.received, "data-kind"), game.all("[data-kind]").len());
    player.press(&shown, "[name=tile][data-pile]");
    let after = live.until_it_has("#bar li");
    assert_eq!(after.attributes(".turned", "data-pile"), ["46"]);
    assert_eq!(["name=\"tile\"", "data-kind"].map(|text| count(&live.received[opening..], text)), [1, 2]);
}

#[test]
fn a_loss_is_undone_from_its_dialog() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let (mut live, shown) = open_live(&player, &game);
    (0..7).for_each(|id| drop(player.press(&shown, &tile(id))));
    let lost = live.until_it_has(".dialog.lost #replay-link");
    assert!(!lost.has("[name=tile]"));
    player.press(&lost, ".dialog [value=undo]");
    assert_eq!(live.until(|page| !page.has(".dialog")).bar().len(), 6);
}

#[test]
fn it_is_offered_then_remembered_once_a_move_has_worked_and_left_with_one_press() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    assert!(player.navigating().get(&game.path).body().contains("?view=live"));
    let (_live, shown) = open_live(&player, &game);
    assert!(player.navigating().get(&game.path).has("#moves"));
    player.press(&shown, &tile(0));
    let remembered = player.open(&game.path).until_it_has(".cover");
    assert!(player.get(&format!("{}?view=text", game.path)).has(".as-text"));
    assert!(player.with("hx-request", "true").get(&game.path).has("#moves"));
    assert!(player.press(&remembered, "[name=board]").has("#moves"));
}

#[test]
fn a_text_browser_is_neither_offered_it_nor_given_it() {
    let site = Site::start();
    let mut lynx = site.visitor().with("user-agent", "Lynx/2.9.0 libwww-FM/2.14");
    let game = lynx.start("scatter");
    assert!(!game.body().contains("view=live"));
    assert!(lynx.get(&format!("{}?view=live", game.path)).has("#moves"));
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
    assert!(!player.cookies.contains_key("board"));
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
fn it_covers_itself_when_it_is_idle_replaced_or_one_too_many() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("scatter");
    let [mut oldest, mut second, _third, _fourth] = [(); 4].map(|()| open_live(&player, &game).0);
    assert!(oldest.until_it_ends().has(".cover.now"));
    let newer = player.start("scatter");
    assert!(second.until_it_ends().has(".cover.now"));
    let (mut idle, _) = open_live(&player, &newer);
    site.advance(10 * MINUTE);
    assert!(idle.until_it_ends().has("a.cover.now[href$='?view=live']"));
}

#[test]
fn past_the_hosts_limit_players_get_the_ordinary_page() {
    let site = Site::with(&["--live-boards", "1"]);
    let mut first = site.visitor();
    let mut second = site.visitor();
    let games = [first.start("scatter"), second.start("scatter")];
    let _taken = open_live(&first, &games[0]);
    let page = second.navigating().get(&format!("{}?view=live", games[1].path));
    assert!(page.has("#moves"));
    assert!(page.text("#notice").contains("full"));
}

#[test]
fn a_page_without_scripts_rests_the_focus_before_a_tile_and_htmx_puts_it_on_one() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let page = player.press(&game, &tile(0));
    assert!(page.has(".rest[autofocus] + button[name=tile]"));
    assert!(!page.has("button[autofocus]"));
    assert!(player.with("hx-request", "true").press(&game, &tile(1)).has("button[name=tile][autofocus]"));
}

#[test]
fn a_board_shows_its_players_new_name() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("scatter");
    player.post("/me", &[("name", "Dolly")]);
    assert_eq!(player.get(&game.path).text(".top summary"), "Dolly");
}
