//! The player key, and signing in, out and away for good.

use actix_web::http::StatusCode;
use askama::Template;

use crate::store::{players, secret};
use crate::web::Reply;
use crate::web::fields::{Fields, missing};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

const KEY_GROUP: usize = 5;

#[derive(Template)]
#[template(path = "pages/key.html")]
struct KeyPage<'a> {
    v: &'a Visit,
    key: String,
}

#[derive(Template)]
#[template(path = "pages/sign-in.html")]
struct SignInPage<'a> {
    v: &'a Visit,
    complaint: Option<Phrase>,
}

/// Asks before something that cannot be undone.
#[derive(Template)]
#[template(path = "pages/confirm.html")]
struct ConfirmPage<'a> {
    v: &'a Visit,
    /// "sign-out" or "delete".
    action: &'static str,
    text: &'static str,
}

/// The key is shown in this one answer, and never again. Reloading that answer must not end the key.
pub async fn replace_key(visit: Visit, fields: Fields) -> Reply {
    let current = visit.known_player()?.key_mark.as_deref().unwrap_or("none");
    if fields.text("replaces").is_some_and(|seen| seen != current) {
        return visit.redirect("/me/settings?notice=key-made");
    }
    let (player, session) = (visit.known_player()?.id, visit.session.unwrap_or_default());
    visit.within(Limit::Edits)?;
    let key = secret::new_secret();
    let hash = secret::hash(&key);
    for ended in visit.live().store.write(move |db| players::replace_key(db, player, hash, session)).await? {
        visit.live().seats.forget(&ended);
    }
    let groups: Vec<_> = key.as_bytes().chunks(KEY_GROUP).map(String::from_utf8_lossy).collect();
    visit.html(&KeyPage { v: &visit, key: groups.join("-") })
}

pub async fn ask_key(visit: Visit) -> Reply {
    visit.html(&SignInPage { v: &visit, complaint: None })
}

pub async fn sign_in(mut visit: Visit, fields: Fields) -> Reply {
    let signed_in = async {
        let typed = fields.text("key").ok_or(missing("key"))?;
        visit.within(Limit::Edits)?;
        let key: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
        let cookie = secret::new_secret();
        let (key, session, old) = (secret::hash(key.to_lowercase()), secret::hash(&cookie), visit.session);
        let is_known = visit.live().store.write(move |db| {
            let is_known = players::sign_in(db, key, session)?;
            old.filter(|_| is_known).map(|old| players::sign_out(db, old)).transpose()?;
            Ok(is_known)
        });
        if !is_known.await? {
            return Err(Problem::new(StatusCode::FORBIDDEN, "sign-in-unknown"));
        }
        visit.switch_session(Some(&cookie));
        visit.redirect("/me?notice=signed-in")
    };
    let signed_in = signed_in.await;
    visit.or_form(signed_in, |complaint| visit.html(&SignInPage { v: &visit, complaint: Some(complaint) }))
}

pub async fn confirm_sign_out(visit: Visit) -> Reply {
    let text = if visit.known_player()?.has_key() { "sign-out-text" } else { "sign-out-warning" };
    visit.html(&ConfirmPage { v: &visit, action: "sign-out", text })
}

pub async fn sign_out(mut visit: Visit, fields: Fields) -> Reply {
    if !visit.known_player()?.has_key() && fields.text("confirm").is_none() {
        return visit.redirect("/me/sign-out");
    }
    let session = visit.session.unwrap_or_default();
    visit.live().store.write(move |db| players::sign_out(db, session)).await?;
    visit.switch_session(None);
    visit.redirect("/play")
}

pub async fn confirm_delete(visit: Visit) -> Reply {
    visit.known_player()?;
    visit.html(&ConfirmPage { v: &visit, action: "delete", text: "delete-warning" })
}

pub async fn delete(mut visit: Visit, fields: Fields) -> Reply {
    let player = visit.known_player()?.id;
    if fields.text("confirm").is_none() {
        return visit.redirect("/me/delete");
    }
    visit.live().remove_player(player).await?;
    visit.switch_session(None);
    visit.redirect("/me/settings?notice=deleted")
}
