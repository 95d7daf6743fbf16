//! `serve`: the log, the chores and a graceful stop around the web server.

use std::io;

use actix_web::rt;
use listenfd::ListenFd;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::variables::Variables;
use super::{CliResult, print};
use crate::app::hosting::Finding;
use crate::clock::Clock;
use crate::config::{Config, LogFormat};
use crate::web::server::Server;

pub fn run(config: Config, variables: &Variables) -> CliResult {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let filter = Targets::new().with_default(Level::WARN).with_target("sheepstack", Level::INFO);
    match config.log_format {
        LogFormat::Text => log.finish().with(filter).init(),
        LogFormat::Json => log.json().flatten_event(true).finish().with(filter).init(),
    }
    let findings = variables.unknown().into_iter().map(Finding::UnknownSetting).collect();
    // It changes the environment, so it comes before any thread.
    let held_socket = ListenFd::from_env().take_tcp_listener(0)?;
    rt::System::new().block_on(async {
        let stop_signal = stop_signal()?;
        let clock = Clock::system(config.time_zone.clone());
        let server = Server::start_on(held_socket, config, clock, findings).await?;
        rt::spawn(server.live().do_chores());
        tracing::info!(version = env!("CARGO_PKG_VERSION"), url = server.url(), "serving");
        // Standard output may be a file on a full disk, which is no reason to stop.
        let _ = print(format_args!("Sheepstack is ready at {}", server.url()));
        stop_signal.await;
        tracing::info!("finishing the requests in flight");
        server.stop().await;
        Ok(())
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
