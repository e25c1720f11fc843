//! The calls of the JSON API, which docs/api.md describes. None keeps anything between requests.

mod domain;
mod drills;
mod rooms;
mod wish;

use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

use drillsmith::Error;
use drillsmith::api::authoring::{Snapshot, Workspace};
use drillsmith::api::trainees::follow_renames;
use drillsmith::store::Store;
use hyper::StatusCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::refusal::Refusal;

type Answer = Result<Value, Refusal>;

/// What the calls work on.
pub struct Studio {
    /// A built-in domain is replaced by its copy, once one is made.
    workspace: RwLock<Arc<Workspace>>,
    store: PathBuf,
    /// Gives the seed for a wish that states none.
    random_seed: fn() -> u64,
}

/// What a call takes that is about one file, folder or trainee.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    name: String,
}

impl Studio {
    pub fn new(workspace: Workspace, store: PathBuf, random_seed: fn() -> u64) -> Studio {
        Studio { workspace: RwLock::new(Arc::new(workspace)), store, random_seed }
    }

    pub(super) fn answer(&self, call: &str, body: &[u8]) -> Answer {
        match call {
            "state" => self.state(),
            "entries" => self.entries(&read(body)?),
            "entry" => self.entry(&read(body)?),
            "file" => self.file(&read(body)?),
            "lint" => self.lint(&read(body)?),
            "save" => self.save(&read(body)?),
            "add" => self.add(&read(body)?),
            "copy" => self.copy(&read(body)?),
            "check" => self.check(),
            "diagnose" => self.diagnose(&read(body)?),
            "query" => self.query(&read(body)?),
            "generate" => self.generate(read(body)?),
            "play" => self.play(read(body)?),
            "enrol" => self.enrol(read(body)?),
            "progress" => self.progress(read(body)?),
            "variety" => self.variety(read(body)?),
            "stage" => self.stage(read(body)?),
            "world" => self.world(&read(body)?),
            "arrange" => self.arrange(&read(body)?),
            _ => Err(Refusal::new(StatusCode::NOT_FOUND, format!("the API has no call {call:?}"))),
        }
    }

    fn workspace(&self) -> Arc<Workspace> {
        Arc::clone(&self.workspace.read().unwrap_or_else(PoisonError::into_inner))
    }

    fn current(&self) -> Arc<Snapshot> {
        self.workspace().current()
    }

    /// Opens the store, in the domain's names. Where there is none yet, it makes no file.
    fn store(&self) -> Result<Store, Error> {
        let store = Store::open_existing(&self.store)?;
        if let Ok(domain) = self.current().domain() {
            follow_renames(domain, &store)?;
        }
        Ok(store)
    }
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let json = if body.is_empty() { b"{}" } else { body };
    serde_json::from_slice(json)
        .map_err(|error| Refusal::bad_request(format!("this is not what the call takes: {error}")))
}
