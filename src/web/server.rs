//! Starting and stopping the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, rt, web};

use super::limits::Limits;
use super::pages::live_board::OpenBoards;
use super::{Site, connection, metrics, middleware, routes};
use crate::clock::{Clock, DAY};
use crate::config::{Config, PathConflict, Switch};
use crate::live::{Live, LiveError, Policy};
use crate::store::Store;
use crate::store::file::OpenError;

/// Every write goes through one thread, so more workers would only add memory.
const MOST_WORKERS: usize = 4;
const SHUTDOWN_SECONDS: u64 = 20;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Setting(#[from] PathConflict),
    #[error("cannot listen on {address}: {cause}. Stop whatever uses that port, or choose another with {flag}")]
    Listen { address: SocketAddr, cause: io::Error, flag: &'static str },
    #[error(transparent)]
    Data(#[from] OpenError),
    #[error("{0}. Check that the disk has room and that no other program holds the database")]
    Live(#[from] LiveError),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

pub struct Server {
    site: web::Data<Site>,
    address: SocketAddr,
    handles: Vec<ServerHandle>,
}

impl Server {
    /// Serves on the current runtime until `stop`. The caller runs the chores.
    pub async fn start(config: Config, clock: Clock) -> Result<Self, StartError> {
        let base_path = config.base_path()?;
        let listener = listen(config.listen, "--listen")?;
        let metrics_listener = config.metrics_listen.map(|address| listen(address, "--metrics-listen")).transpose()?;
        let policy = Policy {
            game_memory: usize::from(config.game_memory) << 20,
            keep_games: i64::from(config.keep_games) * DAY,
            bot_scripts: config.bot_scripts == Switch::On,
        };
        let live = Arc::new(Live::new(Store::open(&config.data.folder(), config.durability)?, clock, policy)?);
        live.restart_clocks().await?;
        let limits = Limits::new(config.rate_limit == Switch::On);
        let live_boards = OpenBoards::new(connection::room_for_live_boards(config.live_boards.into()));
        let (metrics, previews) = Default::default();
        let site = Site { config, base_path, live, limits, metrics, live_boards, previews };
        let mut server = Self { site: web::Data::new(site), address: listener.local_addr()?, handles: Vec::new() };
        server.serve_site(listener)?;
        metrics_listener.map(|listener| server.serve_metrics(listener)).transpose()?;
        Ok(server)
    }

    pub fn url(&self) -> String {
        format!("http://{}{}", self.address, self.site.base_path)
    }

    pub fn live(&self) -> Arc<Live> {
        self.site.live.clone()
    }

    /// Finishes the requests in flight.
    pub async fn stop(self) {
        let stopping: Vec<_> = self.handles.iter().map(|handle| handle.stop(true)).collect();
        self.site.live.release_waiters();
        for stopped in stopping {
            stopped.await;
        }
        if let Err(error) = self.site.config.data.folder().settle() {
            tracing::warn!(%error, "the latest moves stay in the -wal file until the next start");
        }
    }

    fn serve_site(&mut self, listener: TcpListener) -> io::Result<()> {
        let site = self.site.clone();
        let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let app = move || {
            let routes = |routes: &mut web::ServiceConfig| routes::add(routes, &site.base_path);
            App::new().app_data(site.clone()).configure(routes).wrap(from_fn(middleware::around))
        };
        let server = HttpServer::new(app)
            .workers(workers)
            .max_connections((connection::MOST_ORDINARY + self.site.live_boards.most) / workers)
            .on_connect(connection::remember)
            .h1_write_buffer_size(connection::WRITE_BYTES)
            .tcp_nodelay(true)
            .keep_alive(Duration::from_secs(5))
            .shutdown_timeout(SHUTDOWN_SECONDS)
            .disable_signals();
        self.run(server.listen(listener)?.run());
        Ok(())
    }

    fn serve_metrics(&mut self, listener: TcpListener) -> io::Result<()> {
        let site = self.site.clone();
        let app = move || App::new().app_data(site.clone()).route("/metrics", web::get().to(metrics::show));
        self.run(HttpServer::new(app).workers(1).shutdown_timeout(1).disable_signals().listen(listener)?.run());
        Ok(())
    }

    fn run(&mut self, server: actix_web::dev::Server) {
        self.handles.push(server.handle());
        rt::spawn(server);
    }
}

fn listen(address: SocketAddr, flag: &'static str) -> Result<TcpListener, StartError> {
    let bind = || {
        let socket = if address.is_ipv4() { tokio::net::TcpSocket::new_v4() } else { tokio::net::TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        connection::drop_when_unread(&socket)?;
        socket.bind(address)?;
        socket.listen(2048)?.into_std()
    };
    bind().map_err(|cause| StartError::Listen { address, cause, flag })
}
