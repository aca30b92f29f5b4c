//! `heatsink export`. It reads the database itself, so a running daemon has nothing to do for it.

use super::campaign::WorldChoice;
use super::folder::Folder;
use super::output::{Outcome, say, unless_unwritten};
use crate::engine::ExportOrder;
use crate::engine::admin::AdminRequest;
use anyhow::anyhow;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The file to create [default: standard output]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: WorldChoice,
}

impl Options {
    pub fn run(self) -> Outcome {
        let folder = self.choice.data.folder()?;
        let world = self.choice.world;
        let order: ExportOrder = folder.ask(AdminRequest::ExportOrder { world })?;
        let Some(path) = self.file else {
            // What has been printed cannot be taken back, so a trial finds any damage first.
            unless_unwritten(write(&order, &folder, io::sink())?)?;
            return unless_unwritten(write(&order, &folder, io::stdout().lock())?);
        };
        save(&order, &folder, &path)?;
        say(format!(
            "Wrote {}. It holds the GM's secrets, so keep it from the players.",
            path.display()
        ))
    }
}

/// The file gets its name only when it is whole.
pub fn save(order: &ExportOrder, folder: &Folder, path: &Path) -> Outcome {
    let uncreated = |error: io::Error| {
        let cause = match error.kind() {
            ErrorKind::AlreadyExists => "it is there already".to_owned(),
            _ => error.to_string(),
        };
        anyhow!(
            "{} cannot be created: {cause}. Choose another name or place.",
            path.display()
        )
    };
    if path.symlink_metadata().is_ok() {
        return Err(uncreated(ErrorKind::AlreadyExists.into()));
    }
    let whole_path = std::path::absolute(path).map_err(uncreated)?;
    let partial = tempfile::Builder::new()
        .prefix("heatsink-export-")
        .suffix(".partial")
        .make_in(whole_path.parent().unwrap_or(&whole_path), |path| {
            File::create_new(path)
        })
        .map_err(uncreated)?;
    write(order, folder, partial.as_file())?
        .and_then(|()| partial.as_file().sync_all())
        .and_then(|()| Ok(partial.persist_noclobber(path).map(drop)?))
        .map_err(uncreated)
}

/// The outer failure is the database's, and the inner one is the destination's.
fn write(
    order: &ExportOrder,
    folder: &Folder,
    mut destination: impl Write,
) -> Outcome<io::Result<()>> {
    let mut written = Ok(());
    let read = order.carry_out(&folder.0, |part| {
        written = destination.write_all(part.as_bytes());
        match written {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    read.map_err(|error| anyhow!("Nothing was exported. {}", error.explain(&folder.0)))?;
    Ok(written.and_then(|()| destination.flush()))
}
