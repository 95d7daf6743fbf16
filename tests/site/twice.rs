//! An action that is sent twice happens once.

use std::collections::BTreeMap;
use std::fs;

use sheepstack::testing::MINUTE;

use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

/// Two presses at once, neither of which has the other's cookies. The visitor goes on with the second one's answer.
fn double_tap(visitor: &mut Browser, page: &Page, button: &str, typed: &[(&str, &str)]) -> Page {
    let (action, fields) = page.submission(button);
    let fields: Vec<_> =
        fields.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(typed.iter().copied()).collect();
    let mut first = visitor.clone();
    let second = std::thread::scope(|scope| {
        scope.spawn(|| first.post_only(&action, &fields).status);
        visitor.post_only(&action, &fields)
    });
    visitor.follow(second)
}

#[test]
fn a_newcomer_who_double_taps_becomes_one_player_with_one_of_whatever_they_asked_for() {
    let bot = [("name", "Twin"), ("source", "\"up\"")];
    for (path, button, typed, table) in [
        ("/play", "form:has([value=scatter]) button", &[][..], "games"),
        ("/duel", "[value=lobby]", &[], "duels"),
        ("/me", "form[action='/me'] button", &[("name", "Dolly")], "players"),
        ("/bots/new", "form[action='/bots'] button", &bot, "bots"),
    ] {
        let site = Site::start();
        let mut visitor = site.visitor();
        let page = visitor.get(path);
        assert_eq!(double_tap(&mut visitor, &page, button, typed).status, 200, "{path}");
        assert_eq!([site.rows("players"), site.rows(table)], [1, 1], "{path}");
    }
}

#[test]
fn a_newcomer_who_double_taps_accept_is_in_the_duel() {
    let site = Site::start();
    let duel = site.player("Host").post("/duels", &[("rival", "friend")]);
    let mut guest = site.visitor();
    let invitation = guest.get(duel.address());
    assert!(double_tap(&mut guest, &invitation, "form[action$=accept] button", &[]).has("#duel"));
    assert_eq!(site.rows("players"), 2);
}

/// Where an upload leads, and the cookies that it leaves.
fn upload(site: &Site, once: &str, boundary: &str, level: &str) -> (String, BTreeMap<String, String>) {
    let part =
        |name, value| format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n");
    let body = format!("{}{}--{boundary}--", part("once", once), part("text", level));
    let mut visitor = site.visitor().with("content-type", &format!("multipart/form-data; boundary={boundary}"));
    (visitor.send("POST", "/levels", body.as_bytes()).header("location").unwrap().to_owned(), visitor.cookies)
}

#[test]
fn a_double_tapped_upload_starts_one_game_and_another_file_of_its_length_starts_its_own() {
    let site = Site::start();
    let once = site.visitor().get("/play/custom").attribute("form[action='/levels'] [name=once]", "value");
    let level = fs::read_to_string("tests/levels/fixtures/level.json").unwrap();
    let first = upload(&site, &once, "aaaa", &format!("{level} "));
    assert_eq!(upload(&site, &once, "bbbb", &format!("{level} ")), first);
    assert_eq!(site.rows("players"), 1);
    assert_ne!(upload(&site, &once, "cccc", &format!(" {level}")).0, first.0);
}

#[test]
fn each_press_of_undo_counts_but_not_a_second_one_in_a_loss_dialog() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let [_, reopened] = [(); 2].map(|()| player.press(&lost, ".dialog [value=undo]"));
    assert_eq!(reopened.bar().len(), 6);
    let [.., last] = [(); 3].map(|()| player.press(&reopened, "[value=undo]"));
    assert_eq!(last.bar().len(), 3);
}

#[test]
fn every_form_that_posts_happens_once_unless_its_route_is_repeatable() {
    let repeatable = ["/moves\"", "/back\"", "/preferences\"", "/reports\""];
    for folder in ["templates", "templates/pages", "templates/parts", "templates/host"] {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
            let template = fs::read_to_string(&path).unwrap();
            for form in template.split("<form").skip(1).map(|rest| rest.split("</form>").next().unwrap()) {
                let tag = form.split('>').next().unwrap();
                if tag.contains("method=\"post\"") && !repeatable.iter().any(|route| tag.contains(route)) {
                    assert!(form.contains("parts/once.html"), "{}: {tag}", path.display());
                }
            }
        }
    }
}

#[test]
fn a_double_tap_shows_the_key_that_works_and_says_that_the_player_was_deleted() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let settings = player.get("/me/settings");
    let key =
        double_tap(&mut player, &settings, "form[action='/me/key'] button", &[]).attribute("#player-key", "value");
    assert_eq!(site.visitor().post("/me/sign-in", &[("key", &key)]).text("h1"), "Dolly");
    let question = player.get("/me/delete");
    assert!(double_tap(&mut player, &question, "[name=confirm]", &[]).text(".note").contains("deleted"));
    assert!(player.press(&question, "[name=confirm]").text(".note").contains("deleted"), "a tap after the cookie went");
}

#[test]
fn an_answer_is_repeated_only_to_its_own_player_and_only_for_a_while() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let mut other = site.player("Other");
    let lobby = player.get("/play");
    let button = "form:has([value=scatter]) button";
    let first = player.press(&lobby, button).path;
    assert_eq!(player.press(&lobby, button).path, first);
    site.advance(MINUTE);
    assert_ne!(player.press(&lobby, button).path, first);
    assert_eq!(other.press(&lobby, button).text(".top summary"), "Other");
}

#[test]
fn a_move_that_is_sent_twice_shows_the_first_ones_result() {
    let site = Site::start();
    for button in ["[value=shuffle]", "[value=shelve]", "[value=hint]", "[name=tile]", "[name=resign]"] {
        let mut player = site.visitor();
        let game = player.start_on(row(&SEVEN_KINDS));
        let page = player.pick(&game, 0..2);
        let [first, second] = [(); 2].map(|()| player.press(&page, button));
        assert_eq!((second.text("#notice"), second.bar()), (first.text("#notice"), first.bar()), "{button}");
        assert_eq!(site.game(&game).log().count(), 3);
    }
}

#[test]
fn every_form_that_posts_carries_the_field() {
    // A move says what its page had seen, and the other two can safely happen twice.
    let is_exempt = |form: &str| {
        ["/moves\"", "/back\"", "/preferences\"", "/reports\""]
            .iter()
            .any(|end| form.split('>').next().unwrap().contains(end))
    };
    let files = ["templates/pages", "templates/parts", "templates/parts/board", "templates/host"]
        .map(|folder| fs::read_dir(folder).unwrap());
    let files = files.into_iter().flatten().map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let source: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let forms = source.split("<form").skip(1).map(|rest| rest.split("</form>").next().unwrap());
    let posts: Vec<_> = forms.filter(|form| form.split('>').next().unwrap().contains("method=\"post\"")).collect();
    let bare: Vec<_> = posts.iter().filter(|form| !is_exempt(form) && !form.contains("parts/once.html")).collect();
    assert!(posts.len() > 20, "{bare:#?}");
    assert!(bare.is_empty(), "{bare:#?}");
}

#[test]
fn a_page_that_answers_a_post_may_be_kept_for_the_back_button_unless_it_shows_a_key() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let verdict = player.post("/levels", &[("text", &fs::read_to_string("tests/levels/fixtures/board.json").unwrap())]);
    let refused = player.post("/me", &[("name", " ")]);
    assert_eq!([&verdict, &refused].map(|page| page.header("cache-control")), [Some("private, no-cache"); 2]);
    let key = player.post("/me/key", &[]);
    assert!(key.header("cache-control") == Some("no-store"));
    assert!(key.header("content-security-policy").is_some());
    assert!(!key.has("[name=language]"), "switching would lose what they show");
    assert!(!refused.has("[name=language]"), "switching would lose what they show");
}

#[test]
fn a_base_path_that_looks_like_a_live_boards_address_changes_nothing() {
    let site = Site::with(&["--base-path", "/live"]);
    let mut player = site.visitor();
    let lobby = player.get("/live/play");
    let button = "form:has([value=scatter]) button";
    assert_eq!(player.press(&lobby, button).path, player.press(&lobby, button).path);
}
