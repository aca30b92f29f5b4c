//! The commands that edit rules. They change one world, unless they are for all that share its file.

use super::live::{LiveRules, compare};
use super::overwrite::{self, overwrite, refusal};
use super::{own, reload};
use crate::engine::aside;
use crate::engine::operation::{Asker, Operation, Preview, Reply};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{
    Code, Entry, EntryKind, Form, Refusal, RulesAdd, RulesEdit, RulesEntry, RulesRemove,
};
use heatsink_rules::Rulebook;
use heatsink_rules::edit::{Draft, Edit, Override};
use heatsink_rules::recipes::{self, Recipe};
use heatsink_text::{list, text};
use heatsink_view::rules::form;
use heatsink_view::rules::impact::effects;
use heatsink_view::rules::secrets::what_players_read;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::PathBuf;

/// What the command line says of an edit that it has made.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub file: PathBuf,
    pub was_there: bool,
    pub overrides: Vec<String>,
}

pub trait Editor: Clone + Send + 'static {
    fn is_for_all_worlds(&self) -> bool;

    /// Whether its form has yet to be typed in, so that what it lacks is no mistake.
    fn is_blank(&self) -> bool {
        false
    }

    /// The file as the command would leave it.
    fn draft(&self, rules: &LiveRules) -> Ruling<Draft>;

    /// A form that shows the file, in place of the usual one.
    fn lay_out(&self, _worlds: &Worlds, _world: &str, usual: Form) -> Ruling<Form> {
        Ok(usual)
    }
}

impl Editor for RulesEntry {
    fn is_for_all_worlds(&self) -> bool {
        self.all_worlds
    }

    fn is_blank(&self) -> bool {
        self.fields.is_empty()
    }

    fn draft(&self, rules: &LiveRules) -> Ruling<Draft> {
        let filled_in = form::read(&rules.on_disk(), self, None)?;
        filled_in.form.refusal.map_or(Ok(()), Err)?;
        draft(rules, &Edit::Changes(&filled_in.changes))
    }

    fn lay_out(&self, worlds: &Worlds, world: &str, _: Form) -> Ruling<Form> {
        let (rules, session) = (worlds.rules_of(world), worlds.session(world));
        let played = rules.book.in_language(session.language);
        let mut form = form::read(&rules.on_disk(), self, Some(&session.table(&played)))?.form;
        form.refusal.take_if(|_| self.is_blank());
        Ok(form)
    }
}

impl Editor for RulesEdit {
    fn is_for_all_worlds(&self) -> bool {
        self.all_worlds
    }

    fn draft(&self, rules: &LiveRules) -> Ruling<Draft> {
        match (&self.key, &self.value, &self.text) {
            (Some(key), Some(value), None) if self.was.is_none() => {
                draft(rules, &Edit::Set { key, value }).map_err(|refusal| {
                    let path = heatsink_rules::edit::read_key(key)
                        .ok()
                        .filter(|_| value.is_null() || *value == false);
                    let needed = path
                        .and_then(|path| heatsink_rules::trial::needed_by(&rules.on_disk(), &path));
                    needed
                        .filter(|_| refusal.code == Code::Rules)
                        .map_or(refusal, |why| Refusal::new(Code::Rules, why))
                })
            }
            (None, None, Some(text)) => {
                let was = self.was.as_deref().unwrap_or(&rules.book.text);
                draft(rules, &Edit::Text { text, was })
            }
            _ => Err(Refusal::new(
                Code::Malformed,
                text!(
                    "Send either a key and its value, or the text of the whole file. A value of null removes the key."
                ),
            )),
        }
    }

    fn lay_out(&self, worlds: &Worlds, world: &str, _: Form) -> Ruling<Form> {
        Ok(form::edit_form(
            &worlds.rules_of(world).text_on_disk(),
            self,
        ))
    }
}

impl Editor for RulesAdd {
    fn is_for_all_worlds(&self) -> bool {
        self.all_worlds
    }

    fn draft(&self, rules: &LiveRules) -> Ruling<Draft> {
        let (recipe, replace) = (recipe_named(&self.recipe)?, self.replace);
        draft(rules, &Edit::Add { recipe, replace })
    }
}

impl Editor for RulesRemove {
    fn is_for_all_worlds(&self) -> bool {
        self.all_worlds
    }

    fn draft(&self, rules: &LiveRules) -> Ruling<Draft> {
        let recipe = recipe_named(&self.recipe)?;
        draft(rules, &Edit::Remove { recipe })
    }
}

impl<C: Editor> Operation for C {
    fn is_slow(&self) -> bool {
        true
    }
    fn complete(&self, worlds: &Worlds, world: &str, form: Form) -> Ruling<Form> {
        let form = self.lay_out(worlds, world, form)?;
        Ok(own::offer_all_worlds(
            worlds,
            world,
            self.is_for_all_worlds(),
            form,
        ))
    }

    /// What would change, and then whom that affects.
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let (rules, session) = (
            worlds.rules_of(asker.world()),
            worlds.session(asker.world()),
        );
        let draft = match self.draft(rules) {
            Err(_) if self.is_blank() => {
                return Ok(Preview::of_entries(Vec::new()));
            }
            draft => draft?,
        };
        let played = rules.book.in_language(session.language);
        let change = compare(session, &played, draft.book());
        let closing = match (change.changes.is_empty(), draft.changes_the_file()) {
            (true, false) => Some(text!("Nothing changes.")),
            (true, true) => Some(text!("The file changes, and the rules play as before.")),
            (false, _) if change.effects.is_empty() => {
                Some(text!("No runner's Heat tab changes today."))
            }
            (false, _) => None,
        };
        let entry = |kind| {
            move |text| Entry {
                kind,
                text,
                ..Entry::default()
            }
        };
        let told = change
            .changes
            .into_iter()
            .chain(what_players_read(&played, draft.book()));
        let warnings = change.effects.into_iter().map(entry(EntryKind::Warning));
        let entries = warnings.chain(told.chain(closing).map(entry(EntryKind::Note)));
        let mut preview = Preview::of_entries(entries.collect());
        if self.is_for_all_worlds() {
            preview
                .notes
                .extend(felt_elsewhere(worlds, asker.world(), draft.book()));
        }
        Ok(preview)
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        let (command, all_worlds) = (self.clone(), self.is_for_all_worlds());
        aside::prepare(
            worlds,
            asker,
            move |worlds, asker| command.draft(worlds.rules_of(asker.world())),
            move |worlds, asker, draft| {
                reload::once(worlds, asker, |worlds| {
                    save(worlds, Some(asker.world()), draft, all_worlds).map(drop)
                })
            },
        )
    }
}

fn draft(rules: &LiveRules, edit: &Edit) -> Ruling<Draft> {
    let draft = Draft::new(&rules.file, &rules.book.text, edit);
    let checked = draft.and_then(|draft| draft.without_new_slips(&rules.book));
    checked.map_err(|error| refusal(&rules.file, &error))
}

fn recipe_named(name: &str) -> Ruling<&'static Recipe> {
    recipes::named(name).map_err(|message| Refusal::new(Code::Rules, message))
}

/// Saves a draft of the file that the world plays. With no world, that is the shared file.
pub fn save(
    worlds: &mut Worlds,
    world: Option<&str>,
    draft: Draft,
    all_worlds: bool,
) -> Ruling<Saved> {
    let played = world.and_then(|world| worlds.rules_files.owner(world));
    let was_there = !draft.changes_the_file();
    let overrides = draft.overrides().iter().map(Override::to_string).collect();
    reload::catch_up(worlds, played);
    let owner = match world.filter(|_| !was_there) {
        Some(world) => own::file_to_change(worlds, world, all_worlds)?,
        None => played,
    };
    reload::change(worlds, owner, |live, storage, now| {
        if owner == played {
            overwrite::save(live, storage, now, draft, "")
        } else {
            overwrite(live, storage, now, &draft.book().text, "")
        }
    })?;
    let file = worlds.rules_files.of(owner).file.clone();
    Ok(Saved {
        file,
        was_there,
        overrides,
    })
}

/// The other worlds in which these rules would be felt at once. Their runners are for their own GM to know.
fn felt_elsewhere(worlds: &Worlds, world: &str, new: &Rulebook) -> Option<String> {
    let played = worlds
        .rules_of(world)
        .book
        .in_language(worlds.language(world));
    let mut others = worlds.sharers(world);
    others.retain(|other| {
        let session = worlds.session(other);
        !effects(&session.table(&played), &session.table(new)).is_empty()
    });
    let worlds = list(worlds.titles(&others));
    (!others.is_empty())
        .then(|| text!("It affects runners in {worlds} today. To spare them, take the tick away."))
}
