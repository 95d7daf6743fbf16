//! What people really type reads the same as the clean form.

use sheepstack::testing::Name;

use crate::harness::Site;
use crate::process::program::run_on;

#[test]
fn full_width_numbers_dates_and_keys_read_as_plain_ones() {
    let site = Site::start();
    let mut player = site.visitor();
    let [wide, plain] = [["１２", "\u{3000}７"], ["12", "7"]].map(|[kinds, seed]| {
        site.game(
            &player.post("/games", &[("mode", "custom"), ("layout", "scatter"), ("kinds", kinds), ("seed", seed)]),
        )
    });
    assert_eq!(wide.board(), plain.board());
    let query = |name, value| form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish();
    assert_eq!(
        player.get(&format!("/ranking?{}", query("day", "２０３０－０６－０１"))).text(".pager strong"),
        "2030-06-01"
    );
    let replay = player.win_small_game().replay_link();
    assert_eq!(player.get(&format!("{replay}?{}", query("step", "２"))).bar().len(), 2);
    let key = player.post("/me/key", &[]).attribute("#player-key", "value");
    let wide_key: String = key.chars().map(|letter| char::from_u32(u32::from(letter) + 0xFEE0).unwrap()).collect();
    assert_eq!(site.visitor().post("/me/sign-in", &[("key", &wide_key)]).status, 200);
}

#[test]
fn flocks_and_searches_ignore_case_and_normal_forms() {
    let site = Site::start();
    for flock in ["Équipe", "équipe", "E\u{301}QUIPE", "Ｅ\u{301}quipe", "Straße", "STRASSE"] {
        site.player("Ёжик").post("/me/flock", &[("flock", flock)]);
    }
    assert_eq!(site.rows("flocks"), 2);
    assert_eq!(run_on(site.data(), &["player", "list", "е\u{308}жик"]).output().lines().count(), 6);
}

#[test]
fn twin_flocks_of_an_earlier_release_keep_their_members() {
    let site = Site::start();
    let mut member = site.player("Member");
    let mut newcomer = site.player("New");
    let twins =
        "INSERT INTO flocks (id, name) VALUES (1, 'Équipe'), (2, 'équipe'); UPDATE players SET flock = 2 WHERE id = 1";
    site.db().execute_batch(twins).unwrap();
    let flocks = [&mut member, &mut newcomer].map(|player| player.post("/me/flock", &[("flock", "ÉQUIPE")]).text("h1"));
    assert_eq!((flocks, site.rows("flocks")), (["équipe".into(), "Équipe".into()], 2));
}

#[test]
fn a_name_must_show_and_cannot_tower() {
    for invisible in ["\u{34F}", "\u{E0020}", "\u{180E}", "\u{301}", "\u{3164}\u{1D173}"] {
        assert!(invisible.parse::<Name>().is_err(), "{invisible:?}");
    }
    let tower = format!("x{}", "\u{301}\u{34F}".repeat(8)).parse::<Name>().unwrap();
    assert_eq!(tower.as_str().matches('\u{301}').count(), 4);
    for name in ["Nguyễn", "བསྒྲུབས", "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}"] {
        assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
    }
}

#[test]
fn what_a_file_holds_is_quoted_harmlessly() {
    let file = r#"{"slots":7,"match":3,"tile_size":8,"tiles":[{"x":"\u202e\u009b","y":0,"kind":0}]}"#;
    let message = sheepstack::tiles::level::read(file.as_bytes()).err().unwrap().to_string();
    assert!(message.contains('\u{FFFD}'), "{message:?}");
    assert!(!message.contains(['\u{202E}', '\u{9B}']), "{message:?}");
}

#[test]
fn marks_that_come_along_with_pasted_text_change_nothing() {
    let site = Site::start();
    for pasted in ["\u{FEFF}Dolly", "Dol\u{200E}ly", "\u{202A}Dolly\u{202C}", "Dolly\t\r\n", "Dolly\u{2800}"] {
        assert_eq!(site.visitor().post("/me", &[("name", pasted)]).attribute("[name=name]", "value"), "Dolly");
    }
    let deal = |kinds, seed, faces| {
        let fields = [("mode", "custom"), ("layout", "scatter"), ("kinds", kinds), ("seed", seed), ("faces", faces)];
        site.visitor().post("/games", &fields)
    };
    let clean = deal("3", "7", "狗猫鸡");
    let pasted = deal("\u{202D}3\u{202C}", "\u{200E}7", "\u{FEFF}狗\u{200E}猫鸡 \u{200E}");
    assert_eq!(site.game(&pasted).board(), site.game(&clean).board());
    assert_eq!(pasted.attribute("html", "style"), clean.attribute("html", "style"));
    assert_eq!(deal("3", "\u{200E}", "\u{FEFF}").status, 200);
}

#[test]
fn a_names_length_is_what_people_see_within_a_bound_on_bytes() {
    let site = Site::start();
    let rename = |name: &str| site.visitor().post("/me", &[("name", name)]);
    assert_eq!(rename(&"👨‍👩‍👧‍👦".repeat(8)).status, 200);
    rename(&"👨‍👩‍👧‍👦".repeat(24)).assert_refused(400, "too many joined emoji");
    rename(&"🇨🇳".repeat(25)).assert_refused(400, "has 25");
}

#[test]
fn the_label_of_a_deleted_player_is_nobodys_name_in_any_language() {
    let site = Site::start();
    for catalogue in [
        include_str!("../../src/web/locales/en/players.ftl"),
        include_str!("../../src/web/locales/zh-Hans/players.ftl"),
    ] {
        let label = catalogue.lines().find_map(|line| line.strip_prefix("player-deleted = ")).unwrap();
        for name in [label.into(), label.to_uppercase(), label.replace('o', "\u{43E}")] {
            site.visitor().post("/me", &[("name", &name)]).assert_refused(400, "uses that name itself");
        }
    }
}

#[test]
fn names_that_look_alike_count_as_the_same_in_a_race_and_for_a_flock() {
    let site = Site::start();
    let mut organiser = site.visitor();
    let join = format!("{}/join", organiser.post("/races", &[]).address());
    organiser.post(&join, &[("name", "Alice B")]);
    for twin in ["Alice B\u{2800}", "Alice\u{3164}B", "\u{410}lice \u{412}", "AIice B", "A1ice b", "ALICE B"] {
        site.visitor().post(&join, &[("name", twin)]).assert_refused(400, "already");
    }
    assert_eq!(site.visitor().post(&join, &[("name", "Alicé B")]).status, 200);
    for flock in ["Rex", "R\u{435}\u{445}", "REX\u{2800}"] {
        site.player("Dolly").post("/me/flock", &[("flock", flock)]);
    }
    assert_eq!(site.rows("flocks"), 1);
}

#[test]
fn impossible_numbers_and_faces_are_refused_in_true_words() {
    let site = Site::start();
    for (fields, cause) in [
        (&[("layout", "classic"), ("piles", "4"), ("pile_size", "150")][..], "more than the 600 tiles"),
        (&[("layout", "meadow"), ("shrink", "10")], "room for 24 tiles. These numbers put more on it"),
        (&[("layout", "scatter"), ("faces", "，")], "no face in what you typed"),
        (&[("layout", "scatter"), ("kinds", "3"), ("faces", "猫咪 小狗 兔子")], "“猫咪” is a word"),
        (&[("layout", "scatter"), ("kinds", "3"), ("faces", "cat, cow, dog")], "“cat” is a word"),
    ] {
        site.visitor().post("/games", &[&[("mode", "custom")], fields].concat()).assert_refused(400, cause);
    }
    let grouped = [("mode", "custom"), ("layout", "scatter"), ("kinds", "5"), ("faces", "🐶🐱 1️⃣2️⃣, 羊")];
    assert_eq!(site.visitor().post("/games", &grouped).status, 200);
}

#[test]
fn a_script_with_a_decimal_point_is_told_so() {
    let fault = sheepstack::duel::script::check("let half = 0.5; half").unwrap_err();
    assert!(fault.detail.contains("decimal point"), "{fault}");
}
