//! Images of any format, each drawn once however many ask for it at a time.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use actix_web::web::Bytes;
use tokio::sync::OnceCell;

use super::limits::Limit;
use super::problem::Problem;
use super::state::AppState;
use super::visit::Visit;
use crate::web::view::site::shared;

const CACHE_BYTES: usize = 8 << 20;

/// One drawing, whose outcome all who wait for it share.
type PendingImage = OnceCell<Result<Bytes, Problem>>;

#[derive(Default)]
pub struct ImageCache(Mutex<Images>);

#[derive(Default)]
struct Images {
    /// A link is fetched in a burst just after it is shared, so first in, first out.
    latest: VecDeque<(String, Bytes)>,
    under_way: HashMap<String, Weak<PendingImage>>,
}

/// The image named `key`, which must tell apart all that differ, in format too. Only if nobody else is drawing it does
/// the visitor spend on it, and `prepare` make the job that draws it on the search pool.
pub async fn fetch<Job>(visit: &Visit, key: String, prepare: impl FnOnce() -> Job) -> Result<Bytes, Problem>
where
    Job: FnOnce() -> Option<Vec<u8>> + Send + 'static,
{
    let cache: &ImageCache = shared(&visit.request);
    let drawing = cache.lock().find_or_begin(&key, || visit.spend(Limit::Images))?;
    let draw = async || {
        let drawn = AppState::of(&visit.request).pools.search.run(visit.caller(), prepare()).await?;
        let image = Bytes::from(drawn.ok_or_else(Problem::internal)?.into_boxed_slice());
        cache.lock().keep(key, image.clone());
        Ok(image)
    };
    drawing.get_or_init(draw).await.clone()
}

impl ImageCache {
    fn lock(&self) -> MutexGuard<'_, Images> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Images {
    fn find_or_begin(
        &mut self,
        key: &str,
        pay: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<Arc<PendingImage>, Problem> {
        if let Some((_, image)) = self.latest.iter().find(|(known, _)| known == key) {
            return Ok(Arc::new(Ok(image.clone()).into()));
        }
        if let Some(drawing) = self.under_way.get(key).and_then(Weak::upgrade).filter(|drawing| !drawing.initialized())
        {
            return Ok(drawing);
        }
        pay()?;
        let drawing = Arc::default();
        self.under_way.retain(|_, drawing| drawing.strong_count() > 0);
        self.under_way.insert(key.into(), Arc::downgrade(&drawing));
        Ok(drawing)
    }

    fn keep(&mut self, key: String, image: Bytes) {
        self.latest.push_front((key, image));
        while self.latest.iter().map(|(key, image)| key.len() + image.len()).sum::<usize>() > CACHE_BYTES {
            self.latest.pop_back();
        }
    }
}
