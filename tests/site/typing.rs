//! What people really type reads the same as the clean form.

use sheepstack::testing::{self, Name};

use crate::harness::Site;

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
    assert_eq!(testing::search_players(&site.db(), "е\u{308}жик").unwrap().len(), 6);
}

#[test]
fn twin_flocks_of_an_earlier_release_keep_their_members() {
    let site = Site::start();
    let mut member = site.player("Member");
    let mut newcomer = site.player("New");
    let twins =
        "INSERT INTO flocks (id, name) VALUES (1, 'Équipe'), (2, 'équipe'); UPDATE players SET flock = 2 WHERE id = 1";
    site.db().execute_batch(twins).unwrap();
    let flocks = [&mut member, &mut newcomer]
        .map(|player| player.post("/me/flock", &[("flock", "ÉQUIPE")]).attribute("[name=flock]", "value"));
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
