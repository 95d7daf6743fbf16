//! The blocked words, as hosts write and save them.

use std::fs;

use tempfile::TempDir;

use super::server::Server;

fn blocking(list: impl AsRef<[u8]>) -> (TempDir, Server) {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("blocked-words.txt"), list).unwrap();
    let server = Server::start(data.path());
    (data, server)
}

fn refused<'a>(server: &Server, names: &[&'a str]) -> Vec<&'a str> {
    let is_refused = |name: &&str| server.visitor().post_only("/me", &[("name", name)]).status == 400;
    names.iter().copied().filter(is_refused).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_written() {
    let words = ["wolf", "fox", "jackal", "大灰狼", "坏蛋"];
    for list in [
        "wolf,\nfox, jackal\n大灰狼，坏蛋\n".into(),
        "wolf;fox\tjackal\r大灰狼、坏蛋。".into(),
        "\u{FEFF}# lamb, ewe\n\"wolf\",\"fox\"|*jackal* # lamb\n大灰狼\n坏蛋".into(),
        Vec::from_iter(format!("\u{FEFF}{}", words.join("\r\n")).encode_utf16().flat_map(u16::to_le_bytes)),
    ] {
        let (_data, server) = blocking(list);
        assert_eq!(refused(&server, &[&words[..], &["lamb", "ewe"]].concat()), words);
    }
}

#[test]
fn a_word_with_symbols_is_not_shortened_into_a_common_fragment() {
    let (_data, server) = blocking("s&m\na$$\n$hite\nf***\nx y\n\"b,c\"\nbad-wolf");
    assert_eq!(refused(&server, &["Jasmine", "Ada", "White", "Fay", "Max Yu", "Cab"]), [""; 0]);
    let holders = ["S & M", "Big A$$", "$hite", "f***er", "X Y", "BadWolf"];
    assert_eq!(refused(&server, &holders), holders);
}

#[test]
fn letters_of_another_script_do_not_hide_a_word() {
    let (_data, server) = blocking("wolf\nporn");
    assert_eq!(refused(&server, &["w\u{43E}lf", "Pomelo"]), ["w\u{43E}lf"]);
}

#[test]
fn a_list_that_is_not_utf8_is_named_and_the_last_good_one_stays_even_after_a_restart() {
    let (data, mut server) = blocking("wolf");
    fs::write(data.path().join("blocked-words.txt"), b"\xb4\xf3\xbb\xd2\xc0\xc7\r\n").unwrap();
    assert_eq!(refused(&server, &["wolf"]), ["wolf"]);
    server.kill();
    let server = Server::start(data.path());
    assert!(server.log().contains("blocked-words.txt is not UTF-8"), "{}", server.log());
    assert_eq!(refused(&server, &["wolf"]), ["wolf"]);
    fs::remove_file(data.path().join("blocked-words.txt")).unwrap();
    assert_eq!(refused(&server, &["wolf"]), [""; 0]);
}

#[test]
fn a_generated_name_never_holds_a_blocked_word() {
    // Nearly every English name holds an a or an e, and every Chinese one holds 的.
    let (_data, server) = blocking("a, e, 的");
    for language in ["en", "zh"].repeat(5) {
        server.visitor().with("accept-language", language).post_only("/games", &[("mode", "scatter")]);
    }
    let sql = "SELECT count(*), sum(name LIKE '%a%' OR name LIKE '%e%' OR name LIKE '%的%') FROM players";
    assert_eq!(server.db().query_row(sql, [], |row| row.try_into()), Ok((10, 0)));
}
