//! The HTTP server. It is put together here as actix-web's `HttpServer` would, but reads through `Metered`, since that is
//! the only way to learn how much of a request's headers it holds.

use std::io::{self, IoSlice};
use std::net::TcpListener;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_http::{HttpService, Protocol};
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::dev::{AppConfig, Server};
use actix_web::middleware::{NormalizePath, from_fn};
use actix_web::web::Data;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::http::connection::{self, Connection};
use super::http::{AppState, household, middleware};
use super::routes;
use super::view::site::Site;
use crate::app::work::fair_queue::Caller;

/// Every write goes through one thread, so more workers would only add memory.
const MOST_WORKERS: usize = 4;
const SHUTDOWN_SECONDS: u64 = 20;
pub const KEEP_ALIVE: Duration = Duration::from_secs(5);

pub fn serve(listeners: Vec<TcpListener>, app: Data<AppState>, site: Data<Site>) -> io::Result<Server> {
    let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let server = Server::build()
        .workers(workers)
        .max_concurrent_connections((connection::MOST_ACCEPTED + app.holds.most) / workers)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .disable_signals();
    let stopping = server.graceful_shutdown_signal();
    let for_worker = move || {
        let pages = actix_web::App::new()
            .app_data(app.clone())
            .app_data(site.clone())
            .configure(|routes| routes::add(routes, &site.base_path))
            .wrap(from_fn(middleware::around))
            .wrap(NormalizePath::trim());
        let stopping = stopping.clone();
        let http = HttpService::build()
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .keep_alive(KEEP_ALIVE)
            .client_disconnect_timeout(Duration::from_secs(1))
            .h1_write_buffer_size(connection::WRITE_BYTES)
            .on_connect_ext(|metered: &Metered, data| drop(data.insert(metered.connection.clone())))
            .finish(map_config(pages.into_factory().map_err(|error| error.error_response()), |()| {
                AppConfig::default()
            }));
        let connections = app.connections.clone();
        let meter = move |stream: TcpStream| {
            let metered = stream.set_nodelay(true).and(stream.peer_addr()).and_then(|peer| {
                let connection = Connection::new(connections.clone(), &stream, Caller(Some(household(peer.ip()))))?;
                Ok((Metered { stream, connection }, Protocol::Http1, Some(peer)))
            });
            std::future::ready(metered.map_err(Into::into))
        };
        fn_service(meter).and_then(http)
    };
    let listen = |server: actix_server::ServerBuilder, listener| server.listen("site", listener, for_worker.clone());
    Ok(listeners.into_iter().try_fold(server, listen)?.run())
}

/// A socket that tells its connection how much is read from it.
struct Metered {
    stream: TcpStream,
    connection: Arc<Connection>,
}

impl AsyncRead for Metered {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(task, buffer))?;
        self.connection.note_buffered((buffer.filled().len() - before) as isize);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Metered {
    fn poll_write(mut self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(task, bytes)
    }

    fn poll_write_vectored(mut self: Pin<&mut Self>, task: &mut Context, parts: &[IoSlice]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write_vectored(task, parts)
    }

    /// Otherwise the server copies each body, and `unsent` cannot count the copy.
    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}
