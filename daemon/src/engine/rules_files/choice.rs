//! The commands about a world's rules file as a whole: which it plays, an earlier version, and an import's rules.

use super::live::compare;
use super::overwrite::overwrite;
use super::{imported, own, reload, versions};
use crate::engine::operation::{Asker, Operation, Preview, Reply};
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::{Form, RulesFile, RulesImported, RulesRevert};
use heatsink_rules::Rulebook;
use heatsink_text::{list, text};
use heatsink_view::rules::file::shorten;
use serde_json::Value;

impl Operation for RulesRevert {
    fn is_slow(&self) -> bool {
        true
    }

    fn complete(&self, worlds: &Worlds, world: &str, form: Form) -> Ruling<Form> {
        Ok(own::offer_all_worlds(worlds, world, self.all_worlds, form))
    }

    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let world = asker.world();
        let book = match Rulebook::parse(&versions::text(worlds, world, self.version)?) {
            Ok(book) => book,
            Err(problem) => refuse!(
                "This version no longer loads, so choose another. {cause}",
                cause = problem.cause
            ),
        };
        let mut notes = vec![text!(
            "This version is written to the rules file. The later ones stay in the list."
        )];
        if worlds.rules_of(world).problem.is_some() {
            notes.push(text!("If the file has a mistake in it, Heatsink first keeps a copy of it in its data folder."));
        }
        Ok(with_consequences(notes, worlds, world, &book))
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        reload::once(worlds, asker, |worlds| {
            let text = versions::text(worlds, asker.world(), self.version)?;
            let owner = own::file_to_change(worlds, asker.world(), self.all_worlds)?;
            let note = text!("Back to an earlier version.");
            reload::change(worlds, owner, |live, storage, now| {
                overwrite(live, storage, now, &text, &note)
            })
        })
    }
}

impl Operation for RulesFile {
    fn is_slow(&self) -> bool {
        true
    }

    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let world = asker.world();
        let live = worlds.rules_of(world);
        let file = live.file.display();
        if self.own == live.owner.is_some() {
            refuse!("This world already plays that file, {file}. Close this form.");
        }
        if !self.own {
            let shared = worlds.rules_files.shared();
            let note = text!(
                "This world will play the shared file, {shared}. Its own file, {file}, stays where it is.",
                shared = shared.file.display()
            );
            return Ok(with_consequences(
                vec![note],
                worlds,
                world,
                &shared.book.in_language(worlds.language(world)),
            ));
        }
        let mut notes = vec![
            text!(
                "This world gets a copy of the shared rules, in Heatsink's data folder, and plays as it does now."
            ),
            text!(
                "From then on, a change here affects no other world, and a change to the shared file does not reach this one."
            ),
        ];
        if live.problem.is_some() {
            notes.push(text!(
                "The shared file has a mistake, so the copy is of its last good rules."
            ));
        }
        let earlier = worlds
            .storage
            .with(|store| store.rules_files().last_good(Some(world)))?;
        if earlier.is_some() {
            notes.push(text!("This world had a file of its own before. Those rules will be among its versions, where you can go back to them."));
        }
        Ok(Preview::of_notes(notes))
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        reload::once(worlds, asker, |worlds| {
            own::choose(worlds, asker.world(), self.own)
        })
    }
}

impl Operation for RulesImported {
    fn is_slow(&self) -> bool {
        true
    }

    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let world = asker.world();
        if !self.take {
            return Ok(Preview::default());
        }
        let book = imported::offered(worlds, world)?.in_language(worlds.language(world));
        let sharers = list(worlds.titles(&worlds.sharers(world)));
        let place = if sharers.is_empty() {
            let file = worlds.rules_of(world).file.display();
            text!("They are written to {file}, which no other world plays.")
        } else {
            text!(
                "This world gets a rules file of its own for them, so nothing changes for {sharers}."
            )
        };
        let way_back =
            text!("Today's rules stay among the versions, where you can go back to them.");
        Ok(with_consequences(
            vec![place, way_back],
            worlds,
            world,
            &book,
        ))
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        let answer = if self.take {
            imported::take
        } else {
            imported::decline
        };
        reload::once(worlds, asker, |worlds| answer(worlds, asker.world()))
    }
}

/// Adds to the notes what would be different in this world under other rules.
fn with_consequences(
    mut notes: Vec<String>,
    worlds: &Worlds,
    world: &str,
    new: &Rulebook,
) -> Preview {
    let played = worlds
        .rules_of(world)
        .book
        .in_language(worlds.language(world));
    let change = compare(worlds.session(world), &played, new);
    if change.changes.is_empty() {
        notes.push(text!("It plays the same as the rules in force."));
    }
    Preview::of_notes([notes, shorten(change.changes), change.effects].concat())
}
