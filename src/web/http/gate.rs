//! With `--invite-code`, only players and those who gave the code get past the public routes.

use actix_web::HttpRequest;

use super::cookies::{self, Jar};
use super::problem::Problem;
use crate::app::{App, accounts};
use crate::model::{fields, secret};
use crate::store::{self, moderation};
use crate::text;

const PASS: &str = "invite";

/// `None` on a site that is open to all.
pub struct Gate(Option<Lock>);

struct Lock {
    /// In the form of `as_typed`.
    code: String,
    /// The cookie of those who gave the code. A new code ends the old ones.
    pass: String,
}

/// One form for all the ways in which phones and links spell a code.
fn as_typed(code: &str) -> String {
    let plain = |letter| match letter {
        '‘' | '’' | '`' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '。' => '.',
        '+' => ' ',
        letter => letter,
    };
    let mut letters: Vec<char> = text::key(code).trim().chars().map(plain).collect();
    letters.dedup_by(|one, other| one == other && " -".contains(*one));
    String::from_iter(letters)
}

/// The path that lets a stranger in. The code is not last, where a chat app might trim it.
pub fn invitation(code: &str) -> String {
    format!("/join?{}", fields::encode([("code", Some(code.into())), ("back", Some("/play".into()))]))
}

impl Gate {
    pub async fn new(app: &App, code: Option<&str>) -> store::Result<Self> {
        let Some(code) = code else { return Ok(Self(None)) };
        let salt = app.read(moderation::invite_salt).await?;
        let pass = secret::spell(secret::hash([&salt, text::key(code).trim().as_bytes()].concat()));
        Ok(Self(Some(Lock { code: as_typed(code), pass })))
    }

    pub async fn admits(&self, app: &App, request: &HttpRequest) -> Result<bool, Problem> {
        let Some(lock) = &self.0 else { return Ok(true) };
        let jar = Jar::of(request);
        // Hashes are compared, so that the time taken says nothing of the pass.
        if jar.get(PASS).map(secret::hash) == Some(secret::hash(&lock.pass)) {
            return Ok(true);
        }
        let Some(session) = jar.session(request).map(secret::hash) else { return Ok(false) };
        Ok(accounts::take_seat(app, session).await?.is_some())
    }

    /// Gives the browser its pass if the code is right, and says whether it was.
    pub fn try_code(&self, request: &HttpRequest, code: &str) -> bool {
        let Some(lock) = &self.0 else { return true };
        let typed = as_typed(code);
        let (start, rest) = typed.split_at_checked(lock.code.len()).unwrap_or_default();
        // A chat app may have run punctuation or words into the end of the link.
        let is_whole = !rest.starts_with(|letter: char| letter.is_ascii_alphanumeric());
        let is_right = secret::hash(start) == secret::hash(&lock.code) && is_whole;
        if is_right {
            cookies::set(request, PASS, Some(&lock.pass));
        }
        is_right
    }
}
