//! Which rules file is meant: `heatsink rules file`, `heatsink rules use-imported`, and the flags that name one.

use super::folder::Data;
use super::output::{Outcome, say, table};
use crate::engine::admin::{AdminRequest, FileInUse};
use anyhow::anyhow;
use heatsink_rules::Rulebook;
use heatsink_text::list;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct RulesChoice {
    /// The house rules to use [default: the built-in rules]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Use the rules in force in this world, by its title or id
    #[arg(long, value_name = "NAME", conflicts_with = "rules")]
    world: Option<String>,
    #[command(flatten)]
    data: Data,
}

impl RulesChoice {
    pub fn is_built_in(&self) -> bool {
        self.rules.is_none() && self.world.is_none()
    }

    pub fn load(&self) -> Outcome<Rulebook> {
        if let Some(world) = &self.world {
            let file = of_world(&self.data, world)?;
            return Rulebook::parse(&file.text)
                .map_err(|problem| anyhow!(heatsink_rules::describe(&file.path, &problem)));
        }
        match &self.rules {
            Some(file) => open(file),
            None => Ok(Rulebook::built_in()),
        }
    }
}

pub fn open(file: &Path) -> Outcome<Rulebook> {
    Rulebook::open(file).map_err(|problem| anyhow!(heatsink_rules::describe(file, &problem)))
}

/// The file that a world plays, or else every file that is in use.
pub fn in_use(data: &Data, world: Option<&str>) -> Outcome<Vec<FileInUse>> {
    data.folder()?.ask(AdminRequest::RulesFiles {
        world: world.map(str::to_owned),
        own: None,
    })
}

pub fn of_world(data: &Data, world: &str) -> Outcome<FileInUse> {
    let file = in_use(data, Some(world))?.pop();
    Ok(file.expect("every world plays a file"))
}

#[derive(clap::Args)]
pub struct File {
    /// Give the world a file of its own, which starts as a copy of the shared one
    #[arg(long, conflicts_with = "shared")]
    own: bool,
    /// Take the world back to the shared file. Its own is not deleted
    #[arg(long)]
    shared: bool,
    /// The world's title or id, where there are several
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    #[command(flatten)]
    data: Data,
}

impl File {
    pub fn run(&self) -> Outcome {
        let files: Vec<FileInUse> = self.data.folder()?.ask(AdminRequest::RulesFiles {
            world: self.world.clone(),
            own: (self.own || self.shared).then_some(self.own),
        })?;
        let rows = files.into_iter().map(|file| {
            let kind = if file.own { "own" } else { "shared" };
            let worlds = if file.worlds.is_empty() {
                "no world".to_owned()
            } else {
                list(&file.worlds)
            };
            [file.path.display().to_string(), kind.to_owned(), worlds]
        });
        say(table(["File", "Kind", "Played by"], rows))
    }
}

#[derive(clap::Args)]
pub struct UseImported {
    /// The world's title or id, where there are several
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    #[command(flatten)]
    data: Data,
}

impl UseImported {
    pub fn run(&self) -> Outcome {
        let request = AdminRequest::UseImportedRules {
            world: self.world.clone(),
        };
        say(self.data.folder()?.administer(request)?)
    }
}
