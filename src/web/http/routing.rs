//! A route, what it declares about itself, and what is done for it before its handler runs.

use actix_web::body::BoxBody;
use actix_web::dev::{HttpServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::{Next, from_fn};
use actix_web::web::{self, resource};
use actix_web::{Error, FromRequest, Handler, HttpMessage, HttpRequest, HttpResponse, Resource, Responder, guard};

use super::input::{Body, BodyLimit};
use super::once;
use super::problem::Problem;
use super::reply::{Reply, redirect};
use super::state::AppState;
use super::visit::Visit;
use crate::model::fields;
use crate::web::view::Section;

pub const A_DAY: &str = "public, max-age=86400";
pub const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub struct Route {
    resource: Resource,
    class: Class,
}

/// Unless it says otherwise, a route is closed on a site by invitation, its posts happen once, and nothing is cached.
#[derive(Clone, Copy, Default)]
struct Class {
    is_public: bool,
    is_repeatable: bool,
    caching: Option<&'static str>,
}

/// A route to read. Chat apps ask with HEAD before they fetch a link.
pub fn page<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Route {
    let reading = guard::fn_guard(|request| matches!(request.head().method, Method::GET | Method::HEAD));
    Route::at(path).with(|resource| resource.route(web::route().guard(reading).to(handler)))
}

/// A route to post to.
pub fn action<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Route {
    Route::at(path).post(handler)
}

/// Gives routes their part of the navigation.
pub fn in_section(section: Section, routes: impl IntoIterator<Item = Route>) -> Vec<Route> {
    routes.into_iter().map(|route| route.with(|resource| resource.app_data(section))).collect()
}

impl Route {
    fn at(path: &str) -> Self {
        Self { resource: resource(path).default_service(web::to(wrong_method)), class: Class::default() }
    }

    fn with(self, change: impl FnOnce(Resource) -> Resource) -> Self {
        Self { resource: change(self.resource), ..self }
    }

    pub fn post<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(self, handler: F) -> Self {
        self.with(|resource| resource.route(web::post().to(handler)))
    }

    /// Open to strangers on a site by invitation.
    pub fn public(mut self) -> Self {
        self.class.is_public = true;
        self
    }

    /// Its posts do no harm when they are sent twice, so its forms need no field `once`.
    pub fn repeatable(mut self) -> Self {
        self.class.is_repeatable = true;
        self
    }

    /// What it sends is the same for everyone, and may be kept for this long.
    pub fn cached(mut self, caching: &'static str) -> Self {
        self.class.caching = Some(caching);
        self
    }

    /// It takes more than an ordinary form.
    pub fn upload(self, limit: BodyLimit) -> Self {
        self.with(|resource| resource.app_data(limit))
    }

    pub fn into_service(self) -> impl HttpServiceFactory {
        let class = self.class;
        self.resource.wrap(from_fn(move |request, next| serve(class, request, next)))
    }
}

async fn serve(class: Class, mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    if !class.is_repeatable && request.method() == Method::POST {
        let (http, payload) = request.parts_mut();
        let body = Body::read(http, payload.take()).await;
        let fingerprint = body.as_ref().ok().and_then(|body| once::fingerprint(http, &body.bytes));
        http.extensions_mut().insert(body);
        if let Some(fingerprint) = fingerprint {
            let app = AppState::of(http).clone();
            let handle = async move |request| admit(class, request, next).await;
            return Box::pin(once::carry_out(&app.posts, fingerprint, request, handle)).await;
        }
    }
    admit(class, request, next).await
}

async fn admit(class: Class, request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let app = AppState::of(request.request()).clone();
    let admitted = if class.is_public { Ok(true) } else { app.gate.admits(&app, request.request()).await };
    let refusal = match admitted {
        Ok(true) => {
            let mut response = app.limits.account(request, next).await?;
            if let Some(caching) = class.caching.filter(|_| response.status().is_success()) {
                response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
            }
            return Ok(response);
        }
        Ok(false) => turn_away(request.request()),
        Err(problem) => Err(problem),
    };
    Ok(ServiceResponse::new(request.into_parts().0, refusal.unwrap_or_else(HttpResponse::from_error)))
}

fn turn_away(request: &HttpRequest) -> Reply {
    if !request.method().is_safe() {
        return Err(Problem::new(StatusCode::FORBIDDEN, "problem-not-invited"));
    }
    let v = Visit::as_guest(request).context;
    redirect(&v, format_args!("/join?{}", fields::encode([("back", Some(v.here()))])))
}

pub async fn not_found() -> Reply {
    Err(Problem::not_found("problem-no-page"))
}

async fn wrong_method() -> Reply {
    Err(Problem::new(StatusCode::METHOD_NOT_ALLOWED, "problem-method"))
}

/// A link's last part, without the punctuation or words that a chat app ran into it.
pub fn trim_link(segment: &str) -> &str {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter);
    segment.split(is_foreign).next().unwrap_or_default().trim_end_matches(['-', '_', '.'])
}
