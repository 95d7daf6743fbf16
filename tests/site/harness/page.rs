//! A response, read as a document.

use std::cell::OnceCell;

use scraper::{ElementRef, Html, Selector};
use ureq::http::response::Parts;

pub struct Page {
    /// What was asked for.
    pub path: String,
    pub status: u16,
    pub bytes: Vec<u8>,
    head: Parts,
    document: OnceCell<Html>,
}

impl Page {
    pub(super) fn new(path: &str, head: Parts, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), status: head.status.as_u16(), bytes, head, document: OnceCell::new() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn body(&self) -> &str {
        std::str::from_utf8(&self.bytes).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.document
            .get_or_init(|| Html::parse_document(self.body()))
            .select(&Selector::parse(selector).unwrap())
            .collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    #[track_caller]
    fn one(&self, selector: &str) -> ElementRef<'_> {
        let found = self.all(selector).into_iter().next();
        found.unwrap_or_else(|| {
            panic!("{} ({}) has no {selector}; it says {:?}", self.path, self.status, self.texts("h1, [role=alert]"))
        })
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> String {
        self.one(selector).attr(name).unwrap().into()
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.attr(name).unwrap().into()).collect()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        words(&self.one(selector))
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(words).collect()
    }

    /// Where the page's live frame goes.
    #[track_caller]
    pub fn stream_address(&self) -> String {
        let wait = Html::parse_document(&self.attribute("#live", "srcdoc"));
        let refresh = wait.select(&Selector::parse("[http-equiv=refresh]").unwrap()).next().unwrap();
        refresh.attr("content").unwrap().strip_prefix("0; url=").unwrap().into()
    }

    /// The path without its query.
    pub fn address(&self) -> &str {
        self.path.split('?').next().unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, cause: &str) {
        let alert = self.text("[role=alert]");
        assert!(self.status == status, "{}: {} {alert:?}", self.path, self.status);
        assert!(alert.contains(cause), "{}: {} {alert:?}", self.path, self.status);
    }

    /// Where a button posts, and what.
    #[track_caller]
    pub fn submission(&self, button: &str) -> (String, Vec<(String, String)>) {
        let button = self.one(button);
        assert!(button.attr("disabled").is_none());
        let around =
            || button.ancestors().filter_map(ElementRef::wrap).find(|parent| parent.value().name() == "form").unwrap();
        let form = button.attr("form").map_or_else(around, |id| self.one(&format!("#{id}")));
        let hidden = Selector::parse("input[type=hidden]").unwrap();
        let field = |element: ElementRef| Some((element.attr("name")?.into(), element.attr("value")?.into()));
        (
            form.attr("action").unwrap_or(&self.path).into(),
            form.select(&hidden).chain([button]).filter_map(field).collect(),
        )
    }
}

fn words(element: &ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
