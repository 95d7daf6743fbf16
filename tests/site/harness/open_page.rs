//! A response that stays open, read as a browser would show it.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use scraper::{ElementRef, Html, Selector};

use super::{Browser, Page};

pub struct OpenPage {
    pub path: String,
    stream: BufReader<TcpStream>,
    /// All that has arrived, replaced pieces too.
    pub received: Vec<u8>,
    pub has_ended: bool,
}

impl Browser {
    /// Asks for a page, and reads nothing.
    pub fn ask(&self, path: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.url.split('/').nth(2).unwrap()).unwrap();
        let headers = String::from_iter(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        let request = format!("GET {path} HTTP/1.1\r\nHost: site\r\n{headers}Cookie: {}\r\n\r\n", self.cookie_header());
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// Opens the stream in a page's frame, as a browser without scripts does.
    pub fn open_frame(&self, path: &str) -> OpenPage {
        self.open(&self.navigating().get(path).stream_address())
    }

    /// Panics if the answer is an ordinary page.
    pub fn open(&self, path: &str) -> OpenPage {
        let stream = self.navigating().ask(path);
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut stream = BufReader::new(stream);
        let head: Vec<String> = (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        assert!(head.iter().any(|line| line == "transfer-encoding: chunked"), "{head:?}");
        assert!(head.iter().any(|line| line.contains("no-transform")), "{head:?}");
        OpenPage { path: path.into(), stream, received: Vec::new(), has_ended: false }
    }
}

impl OpenPage {
    /// Reads on until what shows passes the test.
    #[track_caller]
    pub fn until(&mut self, passes: impl Fn(&Page) -> bool) -> Page {
        for _ in 0..1000 {
            let page = self.shown();
            if self.stream.buffer().is_empty() && passes(&page) {
                return page;
            }
            assert!(!self.has_ended, "the response ended, showing {:?}", page.texts("[role=alert], .cover"));
            self.read_chunk();
        }
        panic!("it never showed");
    }

    #[track_caller]
    pub fn until_it_has(&mut self, selector: &str) -> Page {
        self.until(|page| page.has(selector))
    }

    pub fn until_it_ends(&mut self) -> Page {
        while !self.has_ended {
            self.read_chunk();
        }
        self.shown()
    }

    fn read_chunk(&mut self) {
        let mut size = String::new();
        self.stream.read_line(&mut size).unwrap();
        let size = usize::from_str_radix(size.trim(), 16).unwrap();
        let mut chunk = vec![0; size + 2];
        self.stream.read_exact(&mut chunk).unwrap();
        self.received.extend(&chunk[..size]);
        self.has_ended = size == 0;
    }

    /// Without what the stylesheet hides.
    fn shown(&self) -> Page {
        let mut document = Html::parse_document(&String::from_utf8_lossy(&self.received));
        let hidden = Vec::from_iter(hidden_in(&document).iter().map(|element| element.id()));
        hidden.into_iter().for_each(|element| document.tree.get_mut(element).unwrap().detach());
        Page::new(&self.path, ureq::http::Response::new(()).into_parts().0, document.html().into())
    }
}

/// Replaced pieces, retired tiles, and the parts of a tile that do not show while nothing has been pressed.
fn hidden_in(document: &Html) -> Vec<ElementRef<'_>> {
    let all = |selector| Vec::from_iter(document.select(&Selector::parse(selector).unwrap()));
    let mut hidden = all("form.pick > :is(b, s), .spare");
    let mut names = HashSet::new();
    for radio in all(".live > input:not([form])").into_iter().rev() {
        if !names.insert(radio.attr("name").unwrap()) {
            let next = radio.next_siblings().find_map(ElementRef::wrap);
            hidden.extend(next.filter(|piece| piece.value().name() != "input"));
        }
    }
    let retired: HashSet<_> = all("input[required]").iter().map(|radio| radio.attr("form")).collect();
    for tile in all("form.pick") {
        let is_covered =
            tile.child_elements().any(|part| part.attr("form").is_some() && !retired.contains(&part.attr("form")));
        let unseen = if is_covered { "button" } else { "i" };
        hidden.extend(tile.child_elements().filter(|part| part.value().name() == unseen));
        hidden.extend(retired.contains(&tile.attr("id")).then_some(tile));
    }
    hidden
}
