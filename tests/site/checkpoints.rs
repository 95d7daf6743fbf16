use std::fs::{self, File};
use std::io::Read;

use crate::harness::Site;

#[test]
fn under_ceaseless_writing_the_log_reaches_the_database_and_starts_over() {
    let site = Site::start();
    site.db().execute_batch("CREATE TABLE ballast (weight BLOB)").unwrap();
    let restarts = || {
        let mut header = [0; 16];
        File::open(site.data().join("sheepstack.db-wal")).unwrap().read_exact(&mut header).unwrap();
        // SQLite counts here the times that the log started over.
        u32::from_be_bytes(header[12..].try_into().unwrap())
    };
    let before = restarts();
    let write = "INSERT INTO ballast VALUES (zeroblob(4000))";
    let mut rounds = 0..300;
    while restarts() < before + 2 {
        rounds.next().expect("the log only grows");
        site.run(async {
            for _ in 0..400 {
                sheepstack::testing::store_of(&site.app).write(move |db| Ok(db.execute(write, [])?)).await?;
            }
            sheepstack::testing::store_of(&site.app).check_health().await
        });
    }
    assert!(fs::metadata(site.data().join("sheepstack.db")).unwrap().len() > 4_000_000);
}
