//! Tells waiting pages that what they show has changed.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::watch;

use crate::model::{DuelSlug, PlayerId, RaceId};

/// What a page can wait on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Any of a player's tile games.
    Games(PlayerId),
    Duel(DuelSlug),
    /// Who is in a race, and its start and end. Moves are not announced.
    Race(RaceId),
}

/// Holds a topic only while someone listens to it.
#[derive(Clone, Default)]
pub struct Notifier(Arc<DashMap<Topic, watch::Sender<()>>>);

impl Notifier {
    pub fn listen(&self, topic: Topic) -> Listener {
        let changes = self.0.entry(topic.clone()).or_default().subscribe();
        Listener { notifier: self.clone(), topic, changes: Some(changes) }
    }

    pub fn announce(&self, topic: &Topic) {
        if let Some(listeners) = self.0.get(topic) {
            listeners.send_replace(());
        }
    }

    pub fn listeners(&self) -> usize {
        self.0.iter().map(|listeners| listeners.receiver_count()).sum()
    }

    pub fn announce_all(&self) {
        self.0.iter().for_each(|listeners| listeners.send_replace(()));
    }
}

/// One page's wait on a topic.
pub struct Listener {
    notifier: Notifier,
    topic: Topic,
    /// `None` only while it is dropped.
    changes: Option<watch::Receiver<()>>,
}

impl Listener {
    /// Returns once there has been an announcement since the last call. Several count as one.
    pub async fn changed(&mut self) {
        if let Some(changes) = &mut self.changes {
            // The sender stays for as long as it has a listener.
            let _ = changes.changed().await;
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.changes = None;
        self.notifier.0.remove_if(&self.topic, |_, listeners| listeners.is_closed());
    }
}
