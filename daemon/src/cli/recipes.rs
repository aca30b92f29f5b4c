//! `heatsink rules recipes` and `heatsink rules add`.

use super::folder::Data;
use super::output::{Outcome, say};
use super::rules_file;
use crate::engine::Saved;
use crate::engine::admin::AdminRequest;
use anyhow::anyhow;
use heatsink_rules::DEFAULTS;
use heatsink_rules::edit::{Draft, Edit, Override};
use heatsink_rules::recipes::{self, Recipe};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Add {
    /// A name from `heatsink rules recipes`
    name: String,
    /// Take the recipe's values where you have set others yourself
    #[arg(long)]
    replace: bool,
    /// [default: the shared file that Heatsink plays]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Add it for this world alone, by the world's title or id
    #[arg(long, value_name = "NAME", conflicts_with = "rules")]
    world: Option<String>,
    #[command(flatten)]
    data: Data,
}

pub fn list() -> Outcome {
    for recipe in recipes::all() {
        say(format!(
            "{}: {}\n  {}\n  Fits: {}. Credit: {}\n",
            recipe.name,
            recipe.title,
            recipe.does,
            recipe.fits.join(", "),
            recipe.credit
        ))?;
    }
    say("Read one with `heatsink rules recipes NAME`, and add it with `heatsink rules add NAME`.")
}

pub fn show(name: &str) -> Outcome {
    let recipe = recipes::named(name).map_err(|problem| anyhow!(problem))?;
    say(format!("{}{}", recipe.header, recipe.body.trim_end()))
}

impl Add {
    pub fn run(&self) -> Outcome {
        let recipe = recipes::named(&self.name).map_err(|problem| anyhow!(problem))?;
        let added = match &self.rules {
            Some(file) => self.add_to(file, recipe)?,
            None => self.data.folder()?.ask(AdminRequest::AddRecipe {
                world: self.world.clone(),
                recipe: recipe.name.to_owned(),
                replace: self.replace,
            })?,
        };
        report(recipe, &added)?;
        if self.rules.is_none() && self.world.is_none() {
            self.name_the_worlds_left_out()?;
        }
        Ok(())
    }

    fn name_the_worlds_left_out(&self) -> Outcome {
        let files = rules_file::in_use(&self.data, None)?;
        let own = files.into_iter().filter(|file| file.own);
        for title in own.flat_map(|file| file.worlds) {
            say(format!(
                "“{title}” has a rules file of its own, which is unchanged. To add the recipe there, name that world with --world."
            ))?;
        }
        Ok(())
    }

    fn add_to(&self, file: &Path, recipe: &Recipe) -> Outcome<Saved> {
        let file = std::path::absolute(file).map_err(|error| anyhow!("Check --rules: {error}."))?;
        let edit = Edit::Add {
            recipe,
            replace: self.replace,
        };
        let in_file = |error| anyhow!("{}: {error}", file.display());
        let draft = Draft::new(&file, DEFAULTS, &edit).map_err(in_file)?;
        let was_there = !draft.changes_the_file();
        let edited = draft.save().map_err(in_file)?;
        Ok(Saved {
            file,
            was_there,
            overrides: edited.overrides.iter().map(Override::to_string).collect(),
        })
    }
}

fn report(recipe: &Recipe, added: &Saved) -> Outcome {
    let file = added.file.display();
    if added.was_there {
        return say(format!(
            "{file} already has “{}”, so nothing was changed.",
            recipe.title
        ));
    }
    say(format!("“{}” is now in {file}.", recipe.title))?;
    for change in &added.overrides {
        say(format!("It changed your {change}."))?;
    }
    say(&recipe.does)
}
