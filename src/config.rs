//! The server's settings. Each is a flag and a `SHEEPSTACK_*` variable.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};
use ipnet::IpNet;
use jiff::tz::TimeZone;

use crate::model::footer::Footer;
use crate::model::language::Language;
use crate::store::file::{DataDir, Durability};
use crate::text;

pub(crate) const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);

#[derive(Clone, Debug, Args)]
pub struct DataSetting {
    /// Folder for the database
    #[arg(long, env = "SHEEPSTACK_DATA", value_name = "DIR", default_value = "sheepstack-data")]
    data: PathBuf,
}

impl DataSetting {
    pub fn folder(&self) -> DataDir {
        DataDir(self.data.clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Debug, Parser)]
pub struct Config {
    /// Address and port to serve on
    #[arg(long, env = "SHEEPSTACK_LISTEN", value_name = "ADDRESS", default_value_t = DEFAULT_LISTEN, value_parser = socket)]
    pub listen: SocketAddr,

    #[command(flatten)]
    pub data: DataSetting,

    /// Path under which the site is served, such as /sheep [default: the path of --public-url]
    #[arg(long, env = "SHEEPSTACK_BASE_PATH", value_name = "PATH", value_parser = base_path)]
    base_path: Option<String>,

    /// Address that visitors use, for shared links; https makes cookies Secure
    #[arg(long, env = "SHEEPSTACK_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<PublicUrl>,

    /// Addresses or networks whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "SHEEPSTACK_TRUSTED_PROXY", value_name = "NETWORK", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// The site's name, in titles, previews and text to paste [default: Sheepstack, in the visitor's language]
    #[arg(long, env = "SHEEPSTACK_SITE_NAME", value_name = "NAME", value_parser = short_line)]
    pub(crate) site_name: Option<String>,

    /// A line at the foot of each page. Addresses, and links written as in Markdown, become links
    #[arg(long, env = "SHEEPSTACK_FOOTER", value_name = "TEXT")]
    pub(crate) footer: Option<Footer>,

    /// Language for visitors whose browser asks for none that the site speaks
    #[arg(long, env = "SHEEPSTACK_LANGUAGE", default_value = "en", value_parser = language)]
    pub(crate) language: Language,

    /// Only those who give this code may play or see the lists
    #[arg(long, env = "SHEEPSTACK_INVITE_CODE", hide_env_values = true, value_name = "CODE", value_parser = short_line)]
    pub(crate) invite_code: Option<String>,

    /// Daily backups to keep in the data folder; 0 makes none
    #[arg(long, env = "SHEEPSTACK_KEEP_BACKUPS", value_name = "COUNT", default_value_t = 7)]
    pub(crate) keep_backups: u16,

    /// Megabytes of disk kept for open games: with less, new ones are refused. Warnings begin at twice this
    #[arg(long, env = "SHEEPSTACK_DISK_RESERVE", value_name = "MB", default_value_t = 100)]
    pub(crate) disk_reserve: u32,

    /// Limits on how fast one address or player may act
    #[arg(long, env = "SHEEPSTACK_RATE_LIMIT", default_value = "on")]
    pub rate_limit: Switch,

    /// Time zone at whose midnight the daily changes, such as Asia/Shanghai
    #[arg(long, env = "SHEEPSTACK_TIME_ZONE", value_name = "ZONE", default_value = "UTC", value_parser = time_zone)]
    pub time_zone: TimeZone,

    /// What a power cut may lose
    #[arg(long, env = "SHEEPSTACK_DURABILITY", default_value = "full")]
    pub durability: Durability,

    /// Whether players' duel scripts run
    #[arg(long, env = "SHEEPSTACK_BOT_SCRIPTS", default_value = "on")]
    pub bot_scripts: Switch,

    /// Megabytes of open games kept in memory; the rest are read back when needed
    #[arg(long, env = "SHEEPSTACK_GAME_MEMORY", value_name = "MB", default_value_t = 32)]
    pub game_memory: u16,

    /// Live boards that may be open at once; past that, players get the plain page
    #[arg(long, env = "SHEEPSTACK_LIVE_BOARDS", value_name = "COUNT", default_value_t = 1200)]
    pub(crate) live_boards: u16,

    /// Default tile set: animals, fruit, shapes, or a folder of pictures in the data folder's `tiles`
    #[arg(long, env = "SHEEPSTACK_TILES", value_name = "SET", default_value = "animals")]
    pub(crate) tiles: String,

    /// Days until an untouched game is deleted; replays are kept for good
    #[arg(long, env = "SHEEPSTACK_KEEP_GAMES", value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..))]
    pub keep_games: u16,

    /// Serve Prometheus metrics at /metrics on this second address
    #[arg(long, env = "SHEEPSTACK_METRICS_LISTEN", value_name = "ADDRESS", value_parser = socket)]
    pub metrics_listen: Option<SocketAddr>,

    /// Form of the log on standard error
    #[arg(long, env = "SHEEPSTACK_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// Scheme, host and port.
    pub origin: String,
    path: String,
}

#[derive(Debug, thiserror::Error)]
#[error("--public-url ends in {0}, but --base-path is {1}. Make them agree, or leave --base-path out")]
pub struct PathConflict(String, String);

impl Config {
    /// Empty, or a path with a slash before it and none after.
    pub fn base_path(&self) -> Result<String, PathConflict> {
        let public = self.public_url.as_ref().map(|url| url.path.clone()).filter(|path| !path.is_empty());
        match (public, self.base_path.clone().filter(|path| !path.is_empty())) {
            (Some(public), Some(base)) if public != base => Err(PathConflict(public, base)),
            (public, base) => Ok(base.or(public).unwrap_or_default()),
        }
    }

    /// How the settings contradict each other, if they do.
    pub(crate) fn conflict(&self) -> Option<String> {
        if self.metrics_listen == Some(self.listen) && self.listen.port() != 0 {
            return Some(format!("--listen and --metrics-listen are both {}. Give each its own port", self.listen));
        }
        self.base_path().err().map(|conflict| conflict.to_string())
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.origin.starts_with("https:"))
    }
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or("give an address and a port, such as 127.0.0.1:8080")
}

fn base_path(text: &str) -> Result<String, &'static str> {
    let is_plain = |part: &str| {
        !part.starts_with('.') && part.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.~".contains(letter))
    };
    let parts = text.split('/').filter(|part| !part.is_empty());
    let path: Option<String> = parts.map(|part| is_plain(part).then(|| format!("/{part}"))).collect();
    path.ok_or("give a path of letters, digits and dashes, such as /sheep")
}

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    const ADVICE: &str = "give a whole address without a query, such as https://example.org/sheep";
    let uri: actix_web::http::Uri = text.parse().map_err(|_| ADVICE)?;
    match (uri.scheme_str(), uri.authority(), uri.query()) {
        (Some(scheme @ ("http" | "https")), Some(host), None) => {
            Ok(PublicUrl { origin: format!("{scheme}://{host}").to_lowercase(), path: base_path(uri.path())? })
        }
        _ => Err(ADVICE),
    }
}

fn short_line(line: &str) -> Result<String, &'static str> {
    let line = line.replace(text::is_stray, "");
    let is_fit = line.chars().count() <= 64 && !line.contains(text::steers) && !text::key(&line).trim().is_empty();
    is_fit.then(|| line.trim().into()).ok_or("give one line of 1 to 64 characters")
}

fn language(tag: &str) -> Result<Language, String> {
    Language::negotiate(tag).ok_or_else(|| format!("give one of {}", Language::ALL.map(Language::name).join(", ")))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

pub(crate) fn time_zone(text: &str) -> Result<TimeZone, &'static str> {
    TimeZone::get(text).map_err(|_| "give a name from the tz database, such as Asia/Shanghai or UTC")
}
