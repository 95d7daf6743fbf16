//! The release binary on loopback, and a client light enough to leave it most of the machine.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use sheepstack::testing::{DataDir, Db};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// `SHEEPSTACK_BIN` names another build to compare.
pub fn command() -> Command {
    let mut command =
        Command::new(std::env::var_os("SHEEPSTACK_BIN").unwrap_or(env!("CARGO_BIN_EXE_sheepstack").into()));
    command.env_remove("SHEEPSTACK_BIN");
    command
}

pub struct Server {
    pub process: Child,
    address: String,
    pub data: TempDir,
}

impl Server {
    /// Settings other than these three come from the environment.
    pub fn start() -> Self {
        Self::with(&["--live-boards", "2000"])
    }

    pub fn with(flags: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = command();
        command.args(["--listen", "127.0.0.1:0", "--rate-limit", "off", "--data"]).arg(data.path()).args(flags);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let ready = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: ready.split_once("http://").unwrap().1.into(), data }
    }

    pub fn db(&self) -> Db {
        let db = DataDir(self.data.path().into()).connect().unwrap();
        db.busy_timeout(Duration::from_secs(10)).unwrap();
        db
    }

    pub async fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Client { stream, buffer: Vec::new(), cookie: String::new(), headers: "", location: String::new() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Client {
    stream: TcpStream,
    pub buffer: Vec<u8>,
    pub cookie: String,
    /// More header lines, each ending in CRLF.
    pub headers: &'static str,
    /// Where the last redirect pointed.
    pub location: String,
}

impl Client {
    /// A GET, or with a form a POST. Returns the status and the body as it was sent.
    pub async fn send(&mut self, path: &str, form: Option<&str>) -> (u16, &[u8]) {
        self.ask(path, form).await;
        self.read_answer().await
    }

    pub async fn ask(&mut self, path: &str, form: Option<&str>) {
        let (method, form) = form.map_or(("GET", ""), |form| ("POST", form));
        let Self { cookie, headers, .. } = &*self;
        let length = form.len();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: bench\r\nCookie: {cookie}\r\n{headers}Content-Length: {length}\r\n\r\n{form}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
    }

    async fn read_answer(&mut self) -> (u16, &[u8]) {
        self.buffer.clear();
        let (status, start, length) = loop {
            self.fill().await;
            let mut headers = [httparse::EMPTY_HEADER; 24];
            let mut response = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(start) = response.parse(&self.buffer).unwrap() else { continue };
            let mut length = 0;
            for header in &*response.headers {
                let value = || std::str::from_utf8(header.value).unwrap();
                match header.name {
                    "content-length" => length = value().parse().unwrap(),
                    "location" | "hx-redirect" => self.location = value().into(),
                    "set-cookie" if value().starts_with("sheepstack") => {
                        self.cookie = value().split(';').next().unwrap().into()
                    }
                    _ => {}
                }
            }
            break (response.code.unwrap(), start, length);
        };
        while self.buffer.len() < start + length {
            self.fill().await;
        }
        (status, &self.buffer[start..])
    }

    pub async fn fill(&mut self) {
        self.buffer.reserve(32 << 10);
        assert!(self.stream.read_buf(&mut self.buffer).await.unwrap() > 0, "the server closed the connection");
    }
}

pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    *times.select_nth_unstable(times.len() * percent / 100).1
}
