//! `heatsink import`: hands an export to the engine, shows what it would replace, and asks.

use super::campaign::WorldChoice;
use super::folder::Folder;
use super::output::{Outcome, one_line, say, tell};
use crate::engine::admin::AdminRequest;
use crate::engine::{ImportOffer, check_beginning, handover_file};
use anyhow::anyhow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;
use tempfile::TempPath;

#[derive(clap::Args)]
pub struct Options {
    /// A file made by export [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: WorldChoice,
    /// Replace the world's campaign without asking
    #[arg(long)]
    yes: bool,
}

impl Options {
    pub fn run(self) -> Outcome {
        let folder = self.choice.data.folder()?;
        let source: Box<dyn Read> = match &self.file {
            Some(path) => Box::new(File::open(path).map_err(unreadable)?),
            None => Box::new(io::stdin()),
        };
        let offer = hand_over(source, &folder, self.choice.world)?;
        // A script has nobody to ask.
        let can_ask = !self.yes && self.file.is_some() && io::stdin().is_terminal();
        for line in &offer.question {
            tell(&format!("{}\n", one_line(line)));
        }
        let yes = offer.question.is_empty() || !can_ask || is_confirmed();
        let report = folder.administer(AdminRequest::ImportAnswer {
            world: offer.world,
            id: offer.id,
            yes,
        })?;
        if !yes {
            return Err(anyhow!("Nothing was imported."));
        }
        say(report)
    }
}

pub fn hand_over(
    source: impl Read,
    folder: &Folder,
    world: Option<String>,
) -> Outcome<ImportOffer> {
    let mut source = BufReader::new(source);
    check_beginning(source.fill_buf().map_err(unreadable)?)
        .map_err(|refusal| anyhow!(refusal.message))?;
    // This creates the folder, if it is new.
    drop(folder.lock()?);
    let handover = rand::random();
    let path = handover_file(&folder.0, handover);
    let mut copy = File::create_new(&path).map_err(|error| folder.cannot_write(error))?;
    let _removed_if_it_is_left = TempPath::try_from_path(path);
    io::copy(&mut source, &mut copy).map_err(|error| {
        anyhow!(
            "The export cannot be copied to {}: {error}. Nothing was imported. Free some disk space there, then try again.",
            folder.0.display()
        )
    })?;
    drop(copy);
    folder.ask(AdminRequest::ImportOffer { world, handover })
}

fn unreadable(error: io::Error) -> anyhow::Error {
    anyhow!("The export cannot be read: {error}. Check its name and folder.")
}

fn is_confirmed() -> bool {
    tell("Import it? Type yes or no: ");
    let answer = io::stdin().lines().next().and_then(Result::ok);
    answer.is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
