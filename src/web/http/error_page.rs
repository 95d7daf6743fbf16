//! The page that explains a `Problem`.

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use askama::Template;

use super::problem::Problem;
use super::reply::html;
use super::visit::Visit;
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "pages/problem.html")]
struct ErrorPage<'a> {
    v: &'a Context,
    problem: &'a Problem,
    /// A page that waits for a rival must go on asking, or its player would time out.
    refresh_seconds: Option<u64>,
}

impl ErrorPage<'_> {
    fn leads_to_host(&self) -> bool {
        self.v.section() == "host" && self.problem.status != StatusCode::NOT_FOUND
    }

    /// After a refused move, the game that it was meant for.
    fn way_back(&self) -> Option<&str> {
        let is_game = |path: &&str| path.starts_with("/games/") || path.starts_with("/duels/");
        self.v.path().strip_suffix("/moves").filter(is_game).filter(|_| self.problem.status != StatusCode::NOT_FOUND)
    }

    fn heading(&self) -> &'static str {
        match self.problem.status {
            StatusCode::NOT_FOUND => "problem-heading-missing",
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => "problem-heading-later",
            _ => "problem-heading-refused",
        }
    }
}

/// A whole page, or for htmx just the sentence, which the script shows over the board.
pub(super) async fn explain(problem: &Problem, request: &HttpRequest) -> HttpResponse {
    let guest = Visit::as_guest(request);
    let sentence = guest.context.say(&problem.phrase).to_string();
    let sentence = HttpResponse::Ok().content_type(ContentType::plaintext()).body(sentence);
    if guest.context.is_htmx() {
        return problem.mark(sentence);
    }
    // The page is worth showing without the player's name, if the database is the problem.
    let v = &Visit::extract(request).await.unwrap_or(guest).context;
    let refresh_seconds =
        problem.retry_seconds.filter(|_| request.method().is_safe() && v.path().starts_with("/duels/"));
    problem.mark(html(&ErrorPage { v, problem, refresh_seconds }).unwrap_or(sentence))
}
