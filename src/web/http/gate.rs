//! With `--invite-code`, only players and those who gave the code get past the public routes.

use actix_web::HttpRequest;

use super::cookies::{self, Jar};
use super::problem::Problem;
use crate::app::{App, accounts};
use crate::model::secret;
use crate::store::{self, moderation};
use crate::text;

const PASS: &str = "invite";

/// `None` on a site that is open to all.
pub struct Gate(Option<Lock>);

struct Lock {
    salt: Vec<u8>,
    /// The cookie of those who gave the code. A new code ends the old ones.
    pass: String,
}

fn pass_for(salt: &[u8], code: &str) -> String {
    secret::spell(secret::hash([salt, text::key(code).trim().as_bytes()].concat()))
}

impl Gate {
    pub async fn new(app: &App, code: Option<&str>) -> store::Result<Self> {
        let Some(code) = code else { return Ok(Self(None)) };
        let salt = app.read(moderation::invite_salt).await?;
        Ok(Self(Some(Lock { pass: pass_for(&salt, code), salt })))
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
        let is_right = pass_for(&lock.salt, code) == lock.pass;
        if is_right {
            cookies::set(request, PASS, Some(&lock.pass));
        }
        is_right
    }
}
