//! A visitor with a cookie jar.

use std::collections::BTreeMap;
use std::io::Read;
use std::time::Duration;

use ureq::http::Request;

use super::Page;

#[derive(Clone)]
pub struct Browser {
    /// The site's address, with any base path.
    pub url: String,
    pub cookies: BTreeMap<String, String>,
    pub(super) headers: Vec<(String, String)>,
    agent: ureq::Agent,
}

impl Browser {
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        // Without kept connections a server can stop at once.
        let config = config.max_idle_connections(0).timeout_global(Some(Duration::from_secs(60)));
        Self { url: url.into(), cookies: BTreeMap::new(), headers: Vec::new(), agent: config.build().into() }
    }

    /// The same visitor, sending one more header.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((name.into(), value.into()));
        browser
    }

    /// The same visitor, as a browser that loads a page, to which a response may be held open.
    pub fn navigating(&self) -> Self {
        self.with("sec-fetch-mode", "navigate")
    }

    /// The same visitor, at another server.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.into(), ..self.clone() }
    }

    pub(super) fn cookie_header(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
    }

    /// One request, with no redirect followed. `path` is from the root of the host.
    pub fn try_send(&mut self, method: &str, path: &str, body: &[u8]) -> Result<Page, ureq::Error> {
        let origin: Vec<&str> = self.url.splitn(4, '/').take(3).collect();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", origin.join("/")));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        if !self.cookies.is_empty() {
            request = request.header("cookie", self.cookie_header());
        }
        let response =
            if method == "POST" { self.agent.run(request.body(body)?) } else { self.agent.run(request.body(())?) };
        let (head, body) = response?.into_parts();
        for value in head.headers.get_all("set-cookie") {
            let cookie = cookie::Cookie::parse(value.to_str().unwrap()).unwrap();
            match cookie.value() {
                "" => self.cookies.remove(cookie.name()),
                value => self.cookies.insert(cookie.name().into(), value.into()),
            };
        }
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes)?;
        Ok(Page::new(path, head, bytes))
    }

    pub fn send(&mut self, method: &str, path: &str, body: &[u8]) -> Page {
        self.try_send(method, path, body).unwrap()
    }

    pub fn follow(&mut self, page: Page) -> Page {
        match page.header("location") {
            Some(location) => self.get(location),
            None => page,
        }
    }

    pub fn get(&mut self, path: &str) -> Page {
        let page = self.send("GET", path, b"");
        self.follow(page)
    }

    pub fn post_only(&mut self, path: &str, fields: &[(&str, &str)]) -> Page {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send("POST", path, body.as_bytes())
    }

    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Page {
        let page = self.post_only(path, fields);
        self.follow(page)
    }

    /// Presses a button of the page, sending its form's hidden fields too.
    pub fn press(&mut self, page: &Page, button: &str) -> Page {
        let (action, fields) = page.submission(button);
        let fields: Vec<(&str, &str)> = fields.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        self.post(&action, &fields)
    }
}
