//! Starting and stopping the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::web::Data;
use actix_web::{HttpServer, rt, web};
use tokio::time::{sleep, timeout};

use super::http::{AppState, metrics};
use super::view::site::Site;
use super::view::tile_sets::{NoSuchSet, TileSets};
use super::{accept, listeners};
use crate::app::hosting::{Finding, Hosting};
use crate::app::{App, Settings, duels, races};
use crate::clock::{Clock, DAY};
use crate::config::{Config, PathConflict, Switch};
use crate::store::file::OpenError;
use crate::store::{Store, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Setting(#[from] PathConflict),
    #[error("cannot listen on {address}: {cause}. Stop whatever uses that port, or choose another with --listen")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error(transparent)]
    Tiles(#[from] NoSuchSet),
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
    /// Its socket outlives it, so requests that it does not accept wait for the next server.
    is_socket_held: bool,
}

impl Server {
    /// Serves on the current runtime until `stop`. The caller runs the chores.
    pub async fn start(config: Config, clock: Clock) -> Result<Self, StartError> {
        Self::start_on(None, config, clock, Vec::new()).await
    }

    /// With any socket that systemd holds, and what was found amiss so far.
    pub(crate) async fn start_on(
        held_socket: Option<TcpListener>,
        config: Config,
        clock: Clock,
        mut findings: Vec<Finding>,
    ) -> Result<Self, StartError> {
        let is_socket_held = held_socket.is_some();
        let base_path = config.base_path()?;
        let tile_sets = TileSets::load(&config, &mut findings)?;
        let listeners = listeners::for_site(&config, held_socket, &mut findings)
            .map_err(|cause| StartError::Listen { address: config.listen, cause })?;
        let metrics_listener =
            config.metrics_listen.and_then(|address| listeners::optional(address, "--metrics-listen", &mut findings));
        let settings = Settings {
            game_memory: usize::from(config.game_memory) << 20,
            keep_games: i64::from(config.keep_games) * DAY,
            bot_scripts: config.bot_scripts == Switch::On,
        };
        let store = Store::open(&config.data.folder(), config.durability)?;
        let hosting = Hosting::new(config.data.folder().0, config.keep_backups, u64::from(config.disk_reserve) << 20);
        findings.into_iter().for_each(|finding| hosting.note(finding));
        let app = App::new(store, clock.clone(), settings, hosting)?;
        let app = Data::new(AppState::new(app, &config).await?);
        if let Err(error) = duels::restart_clocks(&app).await {
            tracing::warn!(%error, "duel clocks stay stopped until the database can be written");
        }
        if let Err(error) = races::resume(&app).await {
            tracing::warn!(%error, "races could not be given back the time that the server was down");
        }
        let site = Data::new(Site { config, base_path, clock, tile_sets });
        let address = listeners[0].local_addr()?;
        let mut server = Self { site, app, address, handles: Vec::new(), is_socket_held };
        server.run(accept::serve(listeners, server.app.clone(), server.site.clone())?);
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
        if self.is_socket_held {
            self.let_connections_end().await;
        }
        let stopping: Vec<_> = self.handles.iter().map(|handle| handle.stop(true)).collect();
        self.app.release_waiters();
        for stopped in stopping {
            stopped.await;
        }
        if let Err(error) = self.site.config.data.folder().settle() {
            tracing::warn!(%error, "the latest moves stay in the -wal file until the next start");
        }
    }

    /// Closing an idle connection would lose a request that a proxy sends just then. So each is left to end: with its
    /// next response, or when the proxy has no more use for it.
    async fn let_connections_end(&self) {
        // Time for a connection that was just accepted to be counted.
        const LOOK: Duration = Duration::from_millis(100);
        for handle in &self.handles {
            handle.pause().await;
        }
        self.app.release_waiters();
        tracing::info!("waiting for open connections to end");
        let ended = async {
            sleep(LOOK).await;
            while self.app.connections.are_open() {
                sleep(LOOK).await;
            }
        };
        // Those that are left have requests in flight.
        let _ = timeout(accept::KEEP_ALIVE, ended).await;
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
