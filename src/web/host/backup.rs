//! `/host/backup`: the whole site as a download.

use std::io::{self, Read};

use actix_web::HttpResponse;
use actix_web::body::SizedStream;
use actix_web::http::{StatusCode, header};
use actix_web::web::{self, Bytes, Data};
use futures_util::stream;

use super::page::{self, Part};
use super::session::{AtDoor, Form, Host, KeyForm};
use crate::app::hosting::backups::{self, BackupError};
use crate::web::http::{AppState, Problem, Reply};
use crate::web::i18n::Phrase;

const PIECE_BYTES: u64 = 64 << 10;

/// It holds every player's data, so a phone that was left signed in is not enough: the key is asked for again.
pub async fn download(Host(host): Host, app: Data<AppState>, form: Form<KeyForm>) -> Reply {
    match send(&host, app.clone(), form).await {
        Err(problem) => page::refuse(&host.visit, &app, Part::Backup, &problem, None).await,
        sent => sent,
    }
}

async fn send(host: &AtDoor, app: Data<AppState>, form: Form<KeyForm>) -> Reply {
    host.check_key(&*form?)?;
    let file = backups::take_away(&app.app).await.map_err(|error| match error {
        BackupError::Busy => unavailable("host-backup-busy".into()),
        BackupError::NoRoom => unavailable("host-backup-no-room".into()),
        error => failed(&error),
    })?;
    let length = file.metadata().map_err(|error| failed(&error))?.len();
    let disposition = format!("attachment; filename=\"sheepstack-{}.db\"", app.clock.today());
    let pieces = stream::try_unfold((file, app), async |(file, app)| {
        let read = move || {
            let mut piece = Vec::new();
            if (&file).take(PIECE_BYTES).read_to_end(&mut piece)? == 0 {
                app.hosting.backups.note_taken_away();
                return Ok(None);
            }
            Ok(Some((Bytes::from(piece), (file, app))))
        };
        web::block(read).await.map_err(io::Error::other).and_then(|read| read)
    });
    Ok(HttpResponse::Ok()
        .content_type("application/vnd.sqlite3")
        .insert_header((header::CONTENT_DISPOSITION, disposition))
        .insert_header(("x-accel-buffering", "no"))
        .body(SizedStream::new(length, pieces)))
}

fn failed(cause: &impl ToString) -> Problem {
    unavailable(Phrase::new("host-backup-failed").with("cause", cause.to_string()))
}

fn unavailable(phrase: Phrase) -> Problem {
    Problem::new(StatusCode::SERVICE_UNAVAILABLE, phrase)
}
