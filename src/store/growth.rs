//! Measuring how much a task's writes add to the database, so that no feature has to estimate what it stores.

use std::sync::Arc;

use super::query::{Query, required};
use super::{Db, Result, StoreError};

/// Is told of each committed change in size, in bytes. Deleting makes it negative.
pub type Gauge = Arc<dyn Fn(i64) + Send + Sync>;

tokio::task_local!(static GAUGE: Gauge);

/// Runs `task`, and tells `gauge` of its writes, even of one that is committed after the task was dropped.
pub async fn watch<T>(gauge: Gauge, task: impl Future<Output = T>) -> T {
    GAUGE.scope(gauge, task).await
}

pub(super) fn gauge_of_this_task() -> Option<Gauge> {
    GAUGE.try_with(Gauge::clone).ok()
}

/// Does `work`, and also returns how many bytes it added. Pages fill and split whole, so that is true over many writes.
pub(super) fn measure<T, E: From<StoreError>>(db: &Db, work: impl FnOnce(&Db) -> Result<T, E>) -> Result<(T, i64), E> {
    let number = |pragma| required(db.value::<i64>(pragma, [])?);
    let pages_in_use = || Result::<_>::Ok(number("PRAGMA page_count")? - number("PRAGMA freelist_count")?);
    let before = pages_in_use()?;
    let value = work(db)?;
    let added = pages_in_use()? - before;
    Ok((value, if added == 0 { 0 } else { added * number("PRAGMA page_size")? }))
}
