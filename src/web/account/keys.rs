//! The player key, and signing in, out and away for good.

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use super::settings;
use crate::app::accounts;
use crate::model::fields::FieldError;
use crate::web::http::{AppState, Input, Limit, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::{Notice, Phrase};
use crate::web::view::Context;

const KEY_GROUP: usize = 5;

#[derive(Template)]
#[template(path = "pages/key.html")]
struct KeyPage<'a> {
    v: &'a Context,
    key: String,
}

#[derive(Template)]
#[template(path = "pages/sign-in.html")]
struct SignInPage<'a> {
    v: &'a Context,
    complaint: Option<Phrase>,
}

/// Asks before something that cannot be undone, and posts the answer to its own address.
#[derive(Template)]
#[template(path = "pages/confirm.html")]
struct ConfirmPage<'a> {
    v: &'a Context,
    action: Phrase,
    warning: Phrase,
}

#[derive(Deserialize)]
pub struct KeyForm {
    /// The mark of the key that the page knew of, or "none".
    replaces: Option<String>,
}

/// The key is shown in this one answer, and never again. Reloading that answer must not end the key.
pub async fn replace_key(visit: Visit, app: Data<AppState>, form: Input<KeyForm>) -> Reply {
    let v = &visit.context;
    let player = visit.require_player()?;
    if form.replaces.as_ref().is_some_and(|seen| seen != player.key_mark.as_deref().unwrap_or("none")) {
        return redirect(v, Notice::KeyMade.at(settings::PATH));
    }
    visit.spend(Limit::Edits)?;
    let key = accounts::replace_key(&app, player.id, visit.session.unwrap_or_default()).await?;
    let groups: Vec<_> = key.as_bytes().chunks(KEY_GROUP).map(String::from_utf8_lossy).collect();
    let mut page = html(&KeyPage { v, key: groups.join("-") })?;
    page.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(page)
}

pub async fn ask_key(visit: Visit) -> Reply {
    html(&SignInPage { v: &visit.context, complaint: None })
}

#[derive(Deserialize)]
pub struct SignInForm {
    key: Option<String>,
}

pub async fn sign_in(mut visit: Visit, app: Data<AppState>, form: Input<SignInForm>) -> Reply {
    let signed_in = async {
        let key = form.key.as_ref().ok_or(FieldError::missing("key"))?;
        visit.spend(Limit::Edits)?;
        visit.switch_session(Some(&accounts::sign_in(&app, key, visit.session).await?));
        redirect(&visit.context, Notice::SignedIn.at("/me"))
    };
    signed_in.await.or_else(|problem| {
        show_again(&SignInPage { v: &visit.context, complaint: Some(visit.context.say(&problem.phrase)) }, &problem)
    })
}

#[derive(Deserialize)]
pub struct ConfirmForm {
    #[serde(default)]
    confirm: bool,
}

pub async fn confirm_sign_out(visit: Visit) -> Reply {
    let v = &visit.context;
    let warning = if visit.require_player()?.has_key() { v.t("sign-out-text") } else { v.t("sign-out-warning") };
    html(&ConfirmPage { v, action: v.t("sign-out"), warning })
}

pub async fn sign_out(mut visit: Visit, app: Data<AppState>, form: Input<ConfirmForm>) -> Reply {
    if !visit.require_player()?.has_key() && !form.confirm {
        return redirect(&visit.context, "/me/sign-out");
    }
    accounts::sign_out(&app, visit.session.unwrap_or_default()).await?;
    visit.switch_session(None);
    redirect(&visit.context, "/play")
}

pub async fn confirm_delete(visit: Visit) -> Reply {
    let v = &visit.context;
    visit.require_player()?;
    html(&ConfirmPage { v, action: v.t("delete"), warning: v.t("delete-warning") })
}

pub async fn delete(mut visit: Visit, app: Data<AppState>, form: Input<ConfirmForm>) -> Reply {
    let player = visit.require_player()?.id;
    if !form.confirm {
        return redirect(&visit.context, "/me/delete");
    }
    accounts::delete(&app, player).await?;
    visit.switch_session(None);
    redirect(&visit.context, Notice::Deleted.at(settings::PATH))
}
