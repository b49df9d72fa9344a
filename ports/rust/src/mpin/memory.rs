//! A store in memory.

use core::convert::Infallible;
use core::fmt;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec::Vec;

use super::{Identity, NEW_RECORD, Record, Store};

/// A [`Store`] that threads may share. It forgets its locks and its proofs when the process ends.
#[derive(Default)]
pub struct MemoryStore(Mutex<HashMap<Vec<u8>, Record>>);

impl MemoryStore {
    /// A store in which nobody is enrolled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Enrols an identity. One that is enrolled already keeps its record.
    pub fn enrol(&self, identity: &Identity) {
        self.records().entry(identity.digest().to_vec()).or_insert(NEW_RECORD);
    }

    fn records(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Record>> {
        // No panic can leave a record half written.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    type Error = Infallible;

    fn load(&self, key: &[u8]) -> Result<Option<Record>, Infallible> {
        Ok(self.records().get(key).copied())
    }

    fn replace(&self, key: &[u8], expected: &Record, record: &Record) -> Result<bool, Infallible> {
        let mut records = self.records();
        let unchanged = records.get_mut(key).filter(|stored| *stored == expected);
        Ok(unchanged.map(|stored| *stored = *record).is_some())
    }
}

impl fmt::Debug for MemoryStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MemoryStore").finish_non_exhaustive()
    }
}
