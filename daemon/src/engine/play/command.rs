//! A command's way through: checked, decided, saved, applied, published, and only then answered.

use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::ledger::answer;
use crate::engine::panics::refuse_on_panic;
use crate::engine::rules_files::{edit, edit_form, reload};
use crate::engine::{limits, undo};
use heatsink_game::{Rehearsal, Ruling};
use heatsink_protocol::{Code, Command, Draft, Entry, EntryKind, Form, Refusal, Sender};
use heatsink_rules::budget::Budget;
use heatsink_rules::dice::tape::Recorder;
use heatsink_store::{Circumstances, Effect, Record, chapter_of};
use heatsink_view::history::card::card;
use heatsink_view::{Viewer, visible};
use serde_json::{Value, json};

/// Start-up replays at most this many records.
const SNAPSHOT_EVERY: u32 = 500;

/// Past this many cards that no bridge has posted, a command gets none. The history still has its entries.
const WAITING_CARDS: usize = 1000;

/// A command that has been decided, and not yet saved.
struct Prepared {
    record: Record,
    effects: Vec<Effect>,
    redraw: Redraw,
    /// The entries that the sender may see.
    answer: Vec<Entry>,
}

/// What a command would do, and the `expect` that stands for it.
struct Preview {
    rehearsal: Rehearsal,
    expect: String,
}

/// The answer that this request got, if it was accepted before.
pub fn earlier_answer(context: &Context, id: &str, sender: &Sender) -> Ruling<Option<Vec<Entry>>> {
    let world = &context.session.world;
    let record = context
        .storage
        .with(|store| store.journal(world).answered(&sender.id, id))?;
    Ok(record.map(|record| visible(&context.rules.book, sender.gm, &record.entries)))
}

/// Returns the entries that the sender may see.
pub fn play(
    context: &mut Context,
    id: &str,
    sender: &Sender,
    raw: Value,
    expect: Option<&str>,
) -> Ruling<Vec<Entry>> {
    if let Some(answer) = earlier_answer(context, id, sender)? {
        return Ok(answer);
    }
    let command = refuse_on_panic(|| check(context, sender, &raw, expect))?;
    match command {
        Command::RulesAnnounce(_) => reload::announce(context)?,
        Command::RulesDismiss(_) => reload::dismiss(context)?,
        _ => {
            let prepared = refuse_on_panic(|| prepare(context, id, sender, &command, raw))?;
            commit(context, &prepared.record, prepared.effects)?;
            publish(context, prepared.redraw);
            snapshot_if_due(context);
            return Ok(prepared.answer);
        }
    }
    Ok(Vec::new())
}

pub fn check(
    context: &Context,
    sender: &Sender,
    raw: &Value,
    expect: Option<&str>,
) -> Ruling<Command> {
    vet(context, sender, raw)?;
    let command = heatsink_game::read_command(raw)?;
    if let Some(expected) = expect
        && preview(context, sender, &command)?.expect != expected
    {
        return Err(stale());
    }
    Ok(command)
}

/// Refuses a command whose unedited fields have fallen behind the state, since it would put their old values back.
pub fn check_draft(context: &Context, sender: &Sender, draft: &Draft, raw: &Value) -> Ruling {
    let form = lay_out(context, sender, draft)?;
    if !heatsink_view::form::is_same(&form.command, raw) {
        return Err(stale());
    }
    form.refusal.map_or(Ok(()), Err)
}

/// Whether the rules file is as this edit would leave it, as when the edit is sent again after a restart.
pub fn is_saved_already(context: &Context, sender: &Sender, raw: &Value) -> bool {
    let draft = refuse_on_panic(|| {
        let command = check(context, sender, raw, None)?;
        edit::draft(context.rules, &command)
    });
    draft.is_ok_and(|draft| {
        !draft.changes_the_file() && draft.book().digest == context.rules.book.digest
    })
}

pub fn stale() -> Refusal {
    Refusal::new(
        Code::Stale,
        "Something changed while you were looking, so nothing was done. Check it again, then confirm.",
    )
}

/// Returns as much of the command as can be read.
fn vet(context: &Context, sender: &Sender, raw: &Value) -> Ruling<Command> {
    limits::check_command(raw)?;
    let draft = heatsink_game::read_draft(raw)?;
    heatsink_game::check_sender(&context.rules.book, sender, &draft)?;
    Ok(draft)
}

/// `None` for a command that the game plays. The others need the journal.
fn plan(context: &Context, command: &Command) -> Ruling<Option<undo::Plan>> {
    let Command::SheetSettle(answer) = command else {
        return undo::plan(context, command);
    };
    Ok(Some(undo::Plan {
        record: answer::plan(context, answer)?,
        subject: answer.runner.to_string(),
    }))
}

/// Changes nothing but the dice.
fn prepare(
    context: &mut Context,
    id: &str,
    sender: &Sender,
    command: &Command,
    raw: Value,
) -> Ruling<Prepared> {
    let rules = &context.rules.book;
    let mut outcome = match plan(context, command)? {
        Some(plan) => plan.record,
        None => {
            let table = context.session.table(rules);
            let mut dice = Recorder::new(context.dice);
            let decision = heatsink_game::decide(
                &table,
                sender,
                command,
                &mut dice,
                &Budget::for_a_request(),
            )?;
            let owns = if sender.gm {
                Vec::new()
            } else {
                sender.owns.clone()
            };
            Record {
                entries: decision.entries,
                changes: decision.changes,
                writes: decision.writes,
                circumstances: Some(Circumstances {
                    gm: sender.gm,
                    owns,
                    dice: dice.tape,
                }),
                ..Record::default()
            }
        }
    };
    for write in &mut outcome.writes {
        if write.id.is_empty() {
            write.id = context.dice.id();
        }
    }
    let world = &context.session.world;
    let record = Record {
        seq: world.seq + 1,
        at: context.now,
        day: world.state.campaign.day,
        sender: sender.id.clone(),
        request: id.to_owned(),
        who: limits::shorten(&sender.name),
        rules: rules.digest.clone(),
        command: raw,
        chapter: chapter_of(&world.state, &outcome.changes),
        ..outcome
    };
    let mut effects: Vec<_> = record.writes.iter().cloned().map(Effect::Write).collect();
    let table = context.session.table(rules);
    if let Some(card) = card(&table, &record.entries, || context.dice.id())
        && world.cards.len() < WAITING_CARDS
    {
        effects.push(Effect::Card(card));
    }
    Ok(Prepared {
        redraw: Redraw::of(&record),
        answer: visible(rules, sender.gm, &record.entries),
        record,
        effects,
    })
}

fn commit(context: &mut Context, record: &Record, mut effects: Vec<Effect>) -> Ruling {
    if let Some(runner) = &record.settles {
        answer::commit(context, record, runner, &mut effects)?;
    } else {
        let world = &context.session.world;
        context
            .storage
            .with(|store| store.campaigns().commit(world, record, &effects))?;
    }
    let world = &mut context.session.world;
    let follows_on = world.apply(record);
    assert!(
        follows_on,
        "a decision is made on the state that it changes"
    );
    for effect in effects {
        world.enqueue(effect);
    }
    Ok(())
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

fn lay_out(context: &Context, sender: &Sender, draft: &Draft) -> Ruling<Form> {
    let command = vet(context, sender, &draft.command)?;
    limits::check_command(&json!(draft.ticks))?;
    let viewer = Viewer {
        table: &context.table(),
        gm: sender.gm,
    };
    let of_the_rules = edit_form::lay_out(context, &command)?;
    let mut form =
        of_the_rules.unwrap_or_else(|| heatsink_view::form::open(viewer, &command, draft));
    form.refusal = heatsink_view::form::mistyped_number(&form).or(form.refusal);
    if let Some(all_worlds) = edit::is_for_all_worlds(&command).filter(|_| context.shares_rules) {
        heatsink_view::rules::file::offer_all_worlds(&mut form, all_worlds);
    }
    Ok(form)
}

pub fn form(context: &Context, sender: &Sender, draft: &Draft) -> Ruling<Form> {
    let mut form = lay_out(context, sender, draft)?;
    if form.refusal.is_some() {
        return Ok(form);
    }
    let command = check(context, sender, &form.command, None);
    match command.and_then(|command| preview(context, sender, &command)) {
        Ok(Preview { rehearsal, expect }) => {
            let certain = &rehearsal.entries[..rehearsal.certain];
            let told = certain.iter().filter(|entry| !only_balances_a_move(entry));
            form.preview = visible(&context.rules.book, sender.gm, told);
            // A long preview scrolls, and a warning must not be out of sight.
            form.preview
                .sort_by_key(|entry| entry.kind != EntryKind::Warning);
            form.chances.extend(rehearsal.chances);
            form.expect = Some(expect);
        }
        Err(refusal) if refusal.code == Code::Storage => return Err(refusal),
        Err(refusal) => form.refusal = Some(refusal),
    }
    Ok(form)
}

/// The history books a move where the Heat leaves and where it arrives. A preview needs only the arrival.
fn only_balances_a_move(entry: &Entry) -> bool {
    entry.kind == EntryKind::Moved && entry.heat < 0 && entry.figures.is_empty()
}

fn preview(context: &Context, sender: &Sender, command: &Command) -> Ruling<Preview> {
    let viewer = Viewer {
        table: &context.table(),
        gm: sender.gm,
    };
    if let Some(plan) = plan(context, command)? {
        let rehearsal = Rehearsal {
            certain: plan.record.entries.len(),
            entries: plan.record.entries,
            ..Rehearsal::default()
        };
        // Two actions can read the same, so an undo or a redo also names the one that it is about.
        let expect = format!("{}.{}", viewer.expectation(&rehearsal), plan.subject);
        return Ok(Preview { rehearsal, expect });
    }
    let rehearsal = match command {
        Command::RulesAnnounce(_) | Command::RulesDismiss(_) => Rehearsal::default(),
        Command::RulesRevert(_) | Command::RulesFile(_) | Command::RulesImported(_) => {
            Rehearsal::default()
        }
        Command::ImportApply(_) | Command::ImportTakeBack(_) | Command::ImportDiscard(_) => {
            Rehearsal::default()
        }
        Command::RulesEdit(_)
        | Command::RulesEntry(_)
        | Command::RulesAdd(_)
        | Command::RulesRemove(_) => {
            let entries = edit_form::preview(context, command)?;
            Rehearsal {
                certain: entries.len(),
                entries,
                ..Rehearsal::default()
            }
        }
        _ => viewer.foresee(sender, command)?,
    };
    let expect = viewer.expectation(&rehearsal);
    Ok(Preview { rehearsal, expect })
}
