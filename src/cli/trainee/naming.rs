//! `--domain`, which says by which names to give tasks.

use std::path::PathBuf;

use drillsmith::api::trainees::follow_renames;
use drillsmith::store::Store;

use super::store_file::StoreFile;
use crate::cli::{Stop, input};

#[derive(clap::Args)]
pub struct Naming {
    /// Follow this domain's renames of tasks, which the store then remembers
    #[arg(long, value_name = "DOMAIN")]
    domain: Option<PathBuf>,
}

impl Naming {
    pub fn open(&self, file: &StoreFile) -> Result<Store, Stop> {
        let store = file.open()?;
        if let Some(path) = &self.domain {
            follow_renames(&input::domain(path)?, &store)?;
        }
        Ok(store)
    }
}
