//! The recipes, each with the button that adds it or takes it out.

use crate::form::button::{open, send};
use crate::form::{Builder, HasForm};
use crate::viewer::Viewer;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{RecipeView, RulesAdd, RulesRemove};
use heatsink_rules::edit::{Override, Standing, clashes, standing};
use heatsink_rules::recipes::{self, Recipe};
use heatsink_text::{labelled, list, text, translated};

/// `text` is that of the rules in force.
pub fn views(table: &Table, text: &str, is_shared: bool) -> Vec<RecipeView> {
    let file = text.parse().expect("the rules in force are TOML");
    let all = recipes::all().iter();
    let mut views: Vec<_> = all
        .map(|recipe| view(table, recipe, text, &file, is_shared))
        .collect();
    views.sort_by_key(|view| (!view.fits, view.title.clone()));
    views
}

/// Adding takes one click, unless it would change something of the GM's own or the file is shared.
fn view(
    table: &Table,
    recipe: &Recipe,
    text: &str,
    file: &toml::Table,
    is_shared: bool,
) -> RecipeView {
    let standing = standing(recipe, text, file);
    let name = recipe.name.to_owned();
    let mut warning = String::new();
    let button = match &standing {
        Standing::In => open!(RulesRemove { recipe: name }),
        Standing::Changed(keys) => {
            warning = text!(
                "You have changed {keys} since it was added.",
                keys = list(keys)
            );
            open!(RulesRemove { recipe: name })
        }
        Standing::Out => match clashes(text, file, recipe).as_slice() {
            [] if is_shared => open!(RulesAdd { recipe: name }),
            [] => send(RulesAdd {
                recipe: name,
                ..RulesAdd::default()
            }),
            own => {
                warning = text!(
                    "It would change your {values}.",
                    values = list(own.iter().map(Override::to_string))
                );
                open!(RulesAdd {
                    recipe: name,
                    replace: true
                })
            }
        },
    };
    RecipeView {
        name: recipe.name.to_owned(),
        title: translated(&recipe.title),
        does: translated(&recipe.does),
        credit: translated(&recipe.credit),
        fits: fits(table, recipe),
        added: standing != Standing::Out,
        warning,
        actions: vec![button],
    }
}

/// The titles of those that fit, until something has been played.
pub fn on_offer(table: &Table) -> Vec<String> {
    if !table.state.before.is_unplayed() {
        return Vec::new();
    }
    let fitting = recipes::all().iter().filter(|recipe| fits(table, recipe));
    fitting.map(|recipe| translated(&recipe.title)).collect()
}

fn fits(table: &Table, recipe: &Recipe) -> bool {
    let sets = table.rule_sets();
    sets.is_some_and(|sets| recipe.fits(&table.facts.system, sets))
}

impl HasForm for RulesAdd {
    fn lay_out(&self, _: Viewer, form: &mut Builder) -> Ruling {
        if let Ok(recipe) = recipes::named(&self.recipe) {
            form.note(labelled(
                translated(&recipe.title),
                translated(&recipe.does),
            ));
        }
        Ok(())
    }
}

impl HasForm for RulesRemove {
    fn lay_out(&self, _: Viewer, form: &mut Builder) -> Ruling {
        form.note(text!("What it replaced comes back. Anything that you have changed in its entries goes with it, and you can get that back under Versions."));
        Ok(())
    }
}
