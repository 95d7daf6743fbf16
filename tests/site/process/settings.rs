//! Settings as editors, phones and containers hand them over.

use std::fs;

use tempfile::TempDir;

use super::program::{finish, sheepstack};
use super::server::Server;

const CLEAN: &str =
    "SHEEPSTACK_INVITE_CODE=baa\n# 羊\nSHEEPSTACK_SITE_NAME=\"Our Meadow\"\nSHEEPSTACK_TIME_ZONE=Asia/Shanghai\n";

#[track_caller]
fn assert_named_and_closed(server: &Server) {
    let page = server.visitor().get("/play");
    assert!(page.path.starts_with("/join"), "{}", page.path);
    assert!(page.text("title").ends_with(" Our Meadow"), "{}", page.text("title"));
    assert_eq!(server.visitor().get("/join?code=baa").address(), "/play");
    assert!(!server.log().contains("no setting"), "{}", server.log());
}

#[test]
fn a_settings_file_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    for saved in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        CLEAN
            .replace("\"Our Meadow\"", "“Our Meadow” ")
            .replace('=', " = ")
            .replace("SHEEP", "export sheep")
            .into_bytes(),
        CLEAN.replace("Meadow\"", "Meadow\" # a \"note\"").into_bytes(),
        CLEAN.replace("Our ", "Our \\\n").into_bytes(),
    ] {
        let data = TempDir::new().unwrap();
        let file = data.path().join("settings");
        fs::write(&file, saved).unwrap();
        let variables = format!("export SHEEPSTACK_SETTINGS={} SHEEPSTACK_SITE_NAME=Overruled;", file.display());
        assert_named_and_closed(&Server::after(&variables, data.path(), &[]));
    }
}

#[test]
fn a_settings_file_that_cannot_be_read_whole_never_opens_the_site() {
    let data = TempDir::new().unwrap();
    let file = data.path().join("settings");
    let assert_refused = |cause| {
        let mut command = sheepstack(&["--listen", "127.0.0.1:0"]);
        let refusal = finish(command.env("SHEEPSTACK_DATA", data.path()).env("SHEEPSTACK_SETTINGS", &file));
        refusal.assert_refused(&[file.to_str().unwrap(), cause]);
        assert_eq!(refusal.code(), Some(2));
    };
    assert_refused("No such file");
    for (saved, cause) in [
        (b"\nSHEEPSTACK_INVITE_CODE=\xd1\xf2".to_vec(), "line 2 is not UTF-8"),
        (CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect(), "line 1 is not UTF-8"),
        ("SHEEPSTACK_INVITE_CODE: baa".into(), "line 1 is neither NAME=value"),
    ] {
        fs::write(&file, saved).unwrap();
        assert_refused(cause);
    }
}

#[test]
fn quotes_and_line_ends_from_a_containers_env_file_are_no_part_of_a_value() {
    let data = TempDir::new().unwrap();
    let variables =
        "export SHEEPSTACK_SITE_NAME='\"Our Meadow\"' SHEEPSTACK_INVITE_CODE=\"'baa'\" SHEEPSTACK_TIME_ZONE='UTC\r';";
    assert_named_and_closed(&Server::after(variables, data.path(), &[]));
}

#[test]
fn help_does_not_show_the_invite_code() {
    let help = finish(sheepstack(&["--help"]).env("SHEEPSTACK_INVITE_CODE", "sesame")).output();
    assert!(!help.contains("sesame"), "{help}");
}
