//! Starting and stopping the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::middleware::{NormalizePath, from_fn};
use actix_web::web::Data;
use actix_web::{HttpServer, rt, web};

use super::http::{AppState, connection, metrics, middleware};
use super::routes;
use super::view::site::Site;
use super::view::tile_sets::TileSets;
use crate::app::hosting::Hosting;
use crate::app::{App, Settings, duels};
use crate::clock::{Clock, DAY};
use crate::config::{Config, PathConflict, Switch};
use crate::store::file::OpenError;
use crate::store::{Store, StoreError};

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
    Store(#[from] StoreError),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// The running site.
pub struct Server {
    site: Data<Site>,
    app: Data<AppState>,
    address: SocketAddr,
    handles: Vec<ServerHandle>,
}

impl Server {
    /// Serves on the current runtime until `stop`. The caller runs the chores.
    pub async fn start(config: Config, clock: Clock) -> Result<Self, StartError> {
        let base_path = config.base_path()?;
        let tile_sets = TileSets::load(&config).map_err(io::Error::other)?;
        let listener = listen(config.listen, "--listen")?;
        let metrics_listener = config.metrics_listen.map(|address| listen(address, "--metrics-listen")).transpose()?;
        let settings = Settings {
            game_memory: usize::from(config.game_memory) << 20,
            keep_games: i64::from(config.keep_games) * DAY,
            bot_scripts: config.bot_scripts == Switch::On,
        };
        let mut app = App::new(Store::open(&config.data.folder(), config.durability)?, clock.clone(), settings)?;
        app.hosting = Hosting::new(config.data.folder().0, config.keep_backups, u64::from(config.disk_reserve) << 20);
        let app = Data::new(AppState::new(app, &config).await?);
        if let Err(error) = duels::restart_clocks(&app).await {
            tracing::warn!(%error, "duel clocks stay stopped until the database can be written");
        }
        let site = Data::new(Site { config, base_path, clock, tile_sets });
        let address = listener.local_addr()?;
        let mut server = Self { site, app, address, handles: Vec::new() };
        server.serve_site(listener)?;
        metrics_listener.map(|listener| server.serve_metrics(listener)).transpose()?;
        Ok(server)
    }

    /// The address that it listens on, with any base path.
    pub fn url(&self) -> String {
        format!("http://{}{}", self.address, self.site.base_path)
    }

    /// The games behind the site. Its `do_chores()` must be kept running.
    pub fn live(&self) -> Arc<App> {
        self.app.app.clone()
    }

    /// Finishes the requests in flight.
    pub async fn stop(self) {
        let stopping: Vec<_> = self.handles.iter().map(|handle| handle.stop(true)).collect();
        self.app.release_waiters();
        for stopped in stopping {
            stopped.await;
        }
        if let Err(error) = self.site.config.data.folder().settle() {
            tracing::warn!(%error, "the latest moves stay in the -wal file until the next start");
        }
    }

    fn serve_site(&mut self, listener: TcpListener) -> io::Result<()> {
        let site = self.site.clone();
        let app = self.app.clone();
        let most_held = app.holds.most;
        let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let app = move || {
            actix_web::App::new()
                .app_data(app.clone())
                .app_data(site.clone())
                .configure(|routes| routes::add(routes, &site.base_path))
                .wrap(from_fn(middleware::around))
                .wrap(NormalizePath::trim())
        };
        let server = HttpServer::new(app)
            .workers(workers)
            .max_connections((connection::MOST_ORDINARY + most_held) / workers)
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
        let app = self.app.clone();
        let app = move || {
            actix_web::App::new()
                .app_data(app.clone())
                .route("/metrics", web::get().to(async |app: Data<AppState>| metrics::show(&app.metrics, &app)))
        };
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
