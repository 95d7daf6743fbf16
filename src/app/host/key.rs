//! The key to the host's page, and the sessions that it opens.

use crate::app::{App, Result};
use crate::clock::{MINUTE, Millis};
use crate::model::secret::{self, Hash};
use crate::store::{self, Db, host_key};

pub const SESSION_LIFE: Millis = 12 * 60 * MINUTE;

/// Makes a key and returns it. Any older one stops working, and so do its sessions.
pub fn replace(db: &mut Db) -> store::Result<String> {
    let key = secret::new_secret();
    let db = db.transaction()?;
    host_key::replace(&db, secret::hash(&key))?;
    db.commit()?;
    Ok(key)
}

/// Returns the cookie of a new session. The caller has checked `key`.
pub async fn sign_in(app: &App, key: Hash) -> Result<String> {
    let cookie = secret::new_secret();
    let session = secret::hash(&cookie);
    let expires_at = app.clock.now() + SESSION_LIFE;
    app.store.write(move |db| host_key::begin_session(db, key, session, expires_at)).await?;
    Ok(cookie)
}

pub async fn sign_out(app: &App, session: Hash) -> Result<()> {
    Ok(app.store.write(move |db| host_key::end_session(db, session)).await?)
}
