//! `heatsink backup`.

use super::folder::Data;
use super::output::{Outcome, say};
use crate::engine::admin::AdminRequest;
use anyhow::anyhow;
use heatsink_store::advice::restore_command;
use heatsink_store::backup;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    data: Data,
}

impl Options {
    pub fn run(self) -> Outcome {
        let folder = self.data.folder()?;
        // Asking anything has the database checked, and repaired after a crash.
        folder.administer(AdminRequest::Pairings)?;
        let taken =
            backup::by_hand(&folder.0).map_err(|error| anyhow!(error.explain(&folder.0)))?;
        say(format!(
            "Backup {} is whole, and is kept as {}.\nTo go back to it, run {}.",
            taken.name(),
            taken.path.display(),
            restore_command(&folder.0, &taken)
        ))
    }
}
