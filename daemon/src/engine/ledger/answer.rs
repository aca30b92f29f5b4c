//! `sheet-settle`: the GM's answer about a sheet that differs from the record. It is in the history, and has no undo.

use super::outbox::room_for;
use super::tally;
use crate::engine::context::Context;
use crate::engine::operation::{Asker, Operation, Preview, Reply};
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::journal;
use crate::engine::worlds::Worlds;
use heatsink_game::core::describe_writes;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{
    Amount, Amounts, Audience, Difference, Entry, EntryKind, RunnerId, Sheet, SheetSettle, Write,
};
use heatsink_store::{Effect, Kept, Record};
use heatsink_text::text;
use serde_json::Value;

impl Operation for SheetSettle {
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        Ok(Preview::of_entries(
            plan(&worlds.context(asker.world()), self)?.entries,
        ))
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, raw: &Value) -> Reply {
        let context = &mut worlds.context(asker.world());
        let outcome = refuse_on_panic(|| plan(context, self))?;
        journal::append(context, asker, raw, outcome, save)
    }
}

/// What the answer does, and nothing of who sent it. Its write has no id yet.
fn plan(context: &Context, command: &SheetSettle) -> Ruling<Record> {
    let table = context.table();
    let runner = &command.runner;
    let name = table.known_name(runner)?;
    let Some(difference) = table.difference(runner) else {
        refuse!("{name}'s sheet agrees with Heatsink's record now, so there is nothing to choose.")
    };
    let mut record = Record {
        settles: Some(runner.clone()),
        ..Record::default()
    };
    let mut say = |kind, audience, text: String, amounts: &Amounts| {
        record.entries.push(Entry {
            kind,
            audience,
            text,
            runner: Some(runner.clone()),
            figures: describe_writes(&table, amounts),
            ..Entry::default()
        });
    };
    let mut kept = Kept {
        actor: runner.clone(),
        ..Kept::default()
    };
    let mut add = Amounts::new();
    let mut stays = difference.surplus.clone().unwrap_or_default();
    if difference.surplus.is_none() {
        kept.unsure_until = context.session.world.seq;
        for write in table.writes_for(runner) {
            if difference.covers.contains(&write.id) {
                tally::add(&mut add, &write.add);
            }
        }
    } else {
        add = as_far_as_it_fits(context, runner, difference, &tally::opposite(&stays));
    }

    if command.put_right {
        if !add.is_empty() {
            let text = text!("{name}'s sheet is brought in line with Heatsink's record.");
            say(EntryKind::Note, Audience::Chat, text, &add);
        }
        if difference.surplus.is_some() {
            tally::add(&mut stays, &add);
        }
        if !stays.is_empty() {
            let text =
                text!("{name}'s sheet has no room for this, so it is left out. Check the sheet.");
            let left_out = tally::opposite(&stays);
            say(EntryKind::Warning, Audience::Open, text, &left_out);
        } else if add.is_empty() {
            refuse!(
                "Heatsink cannot tell what {name}'s sheet lacks. Correct it by hand, and keep it as it is."
            );
        }
    } else {
        let text =
            text!("{name}'s sheet is kept as it is, although it differs from Heatsink's record.");
        say(EntryKind::Note, Audience::Open, text, &stays);
        if difference.surplus.is_none() && !add.is_empty() {
            let text = text!(
                "This was waiting for {name}'s sheet, and is not sent. Check that the sheet has it."
            );
            say(EntryKind::Warning, Audience::Open, text, &add);
        }
        add.clear();
    }

    kept.surplus = stays;
    record.kept.push(kept);
    if !add.is_empty() {
        record.writes.push(Write {
            id: String::new(),
            actor: runner.clone(),
            add,
            tally: None,
        });
    }
    Ok(record)
}

/// The answer takes the place of the writes that the difference covers, so those take up no room.
fn as_far_as_it_fits(
    context: &Context,
    runner: &RunnerId,
    difference: &Difference,
    wanted: &Amounts,
) -> Amounts {
    let world = &context.session.world;
    let mut facts = world.facts.clone();
    facts
        .writes
        .retain(|write| !difference.covers.contains(&write.id));
    let table = Table::new(&world.state, &facts, &context.book);
    // A player can edit their actor's tally, so it never names a number that the rules do not read.
    let sheet = &facts.sheets[runner];
    let on_the_sheet = wanted
        .iter()
        .filter(|(path, _)| sheet.value_at(path).is_some());
    on_the_sheet
        .map(|(path, amount)| (path.clone(), room_for(&table, runner, path, *amount)))
        .filter(|(_, amount)| *amount != Amount::ZERO)
        .collect()
}

/// Saves the answer. The sheet counts from where it is, and the writes that were held follow the answer's own.
fn save(context: &mut Context, record: &Record, mut effects: Vec<Effect>) -> Ruling<Vec<Effect>> {
    let runner = record.settles.as_ref().expect("an answer names its sheet");
    let world = &mut context.session.world;
    let mut sheet = Sheet::clone(&world.facts.sheets[runner]);
    sheet.past.recorded = None;
    sheet.past.set_aside.clear();
    let covered = sheet.past.difference.take().unwrap_or_default().covers;
    sheet
        .past
        .totals
        .get_or_insert_with(|| tally::begun_after(&sheet.receipt));
    let writes = world.facts.writes.iter();
    let held = writes.filter(|write| write.actor == *runner && !covered.contains(&write.id));
    effects.extend(held.cloned().map(Effect::Write));
    context.storage.with(|store| {
        store
            .campaigns()
            .commit_answer(world, record, &sheet, &effects)
    })?;
    world.facts.writes.retain(|write| write.actor != *runner);
    world.put_sheet(sheet, false);
    Ok(effects)
}
