//! An action's way into the journal: decided, saved, applied, published, and only then answered.

use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::limits;
use crate::engine::operation::{Asker, Operation, Preview, Reply};
use crate::engine::panics::refuse_on_panic;
use crate::engine::undo::RedoOffer;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{Command, Outcome, Sender};
use heatsink_rules::budget::Budget;
use heatsink_rules::dice::tape::Recorder;
use heatsink_store::{Circumstances, Effect, Record, chapter_of};
use heatsink_view::history::card::card;
use heatsink_view::{Viewer, visible};
use serde_json::Value;

/// Start-up replays at most this many records.
const SNAPSHOT_EVERY: u32 = 500;

/// Past this many cards that no bridge has posted, a command gets none. The history still has its entries.
const WAITING_CARDS: usize = 1000;

/// A command that the game plays.
pub struct Played<'a>(pub &'a Command);

impl Operation for Played<'_> {
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let context = worlds.context(asker.world());
        let viewer = Viewer {
            table: &context.table(),
            gm: asker.sender.gm,
        };
        let rehearsal = viewer.foresee(&asker.sender, self.0)?;
        Ok(Preview {
            rehearsal,
            ..Preview::default()
        })
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, raw: &Value) -> Reply {
        let context = &mut worlds.context(asker.world());
        let outcome = Record {
            unattended: !asker.sender.gm && context.session.bridge.is_none(),
            ..refuse_on_panic(|| decide(context, &asker.sender, self.0))?
        };
        append(context, asker, raw, outcome, save)
    }
}

/// Changes nothing but the dice.
pub fn decide(context: &mut Context, sender: &Sender, command: &Command) -> Ruling<Record> {
    let table = context.session.table(&context.book);
    let mut dice = Recorder::new(context.dice);
    let decision =
        heatsink_game::decide(&table, sender, command, &mut dice, &Budget::for_a_request())?;
    Ok(Record {
        chapter: chapter_of(table.state.before, &decision.changes, &decision.place),
        run_title: super::episode::run_title(&table, &decision.place, &decision.changes),
        place: Some(decision.place),
        entries: decision.entries,
        changes: decision.changes,
        writes: decision.writes,
        circumstances: Some(Circumstances {
            gm: sender.gm,
            owns: if sender.gm {
                Vec::new()
            } else {
                sender.owns.clone()
            },
            dice: dice.tape,
        }),
        ..Record::default()
    })
}

/// Stores a record with its effects on Foundry. Returns those, to which it may add.
pub type Save = fn(&mut Context, &Record, Vec<Effect>) -> Ruling<Vec<Effect>>;

pub fn save(context: &mut Context, record: &Record, effects: Vec<Effect>) -> Ruling<Vec<Effect>> {
    let world = &context.session.world;
    context
        .storage
        .with(|store| store.campaigns().commit(world, record, &effects))?;
    Ok(effects)
}

/// Makes the `outcome` of a command the campaign's next record, and answers with the entries that the sender may see.
pub fn append(
    context: &mut Context,
    asker: &Asker,
    raw: &Value,
    outcome: Record,
    save: Save,
) -> Reply {
    let (record, effects) = refuse_on_panic(|| Ok(complete(context, asker, raw, outcome)))?;
    let effects = save(context, &record, effects)?;
    let world = &mut context.session.world;
    let follows_on = world.apply(&record);
    assert!(
        follows_on,
        "a decision is made on the state that it changes"
    );
    for effect in effects {
        world.enqueue(effect);
    }
    if record.is_play() {
        context.session.redo.is_on_the_board = false;
    } else {
        context.session.redo = RedoOffer::read(context);
    }
    // The notice of new rules says whom they affect, which play can change.
    let rules = context.session.noted_rules.is_some();
    publish(
        context,
        Redraw {
            rules,
            ..Redraw::of(&record)
        },
    );
    snapshot_if_due(context);
    let entries = visible(&context.book, asker.sender.gm, &record.entries);
    Ok(Some(Outcome::Done { entries }))
}

fn complete(
    context: &mut Context,
    asker: &Asker,
    raw: &Value,
    mut outcome: Record,
) -> (Record, Vec<Effect>) {
    for write in outcome
        .writes
        .iter_mut()
        .filter(|write| write.id.is_empty())
    {
        write.id = context.dice.id();
    }
    let world = &context.session.world;
    let record = Record {
        seq: world.seq + 1,
        at: context.now,
        day: world.state.campaign.day,
        sender: asker.key.sender.clone(),
        request: asker.key.request.clone(),
        who: limits::shorten(&asker.sender.name),
        rules: context.book.digest.clone(),
        command: raw.clone(),
        ..outcome
    };
    let mut effects: Vec<_> = record.writes.iter().cloned().map(Effect::Write).collect();
    let table = context.session.table(&context.book);
    if let Some(card) = card(&table, &record.entries, || context.dice.id())
        && world.cards.len() < WAITING_CARDS
    {
        effects.push(Effect::Card(card));
    }
    (record, effects)
}

fn snapshot_if_due(context: &Context) {
    let world = &context.session.world;
    if world.seq.is_multiple_of(SNAPSHOT_EVERY)
        && let Err(error) = context.storage.store().campaigns().save_snapshot(world)
    {
        // The command is safe in the journal; the next start merely replays more.
        context.storage.report(&error);
    }
}
