//! Every command's way in: it is read, shown as a form, checked against what the sender was shown, and done once.

use super::operation::{Asker, Operation, Preview, Reply, done, stale};
use super::panics::refuse_on_panic;
use super::play::journal::Played;
use super::worlds::Worlds;
use super::{aside, limits};
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Command, Draft, Entry, EntryKind, Form, Outcome, by_kind};
use heatsink_store::Progress;
use heatsink_view::{Viewer, form, visible};
use serde_json::{Value, json};

/// A command with what its sender was shown: a form's `expect`, and the `draft` that the form was made from.
pub struct Sent {
    pub raw: Value,
    pub expect: Option<String>,
    pub draft: Option<Draft>,
}

pub fn carry_out(worlds: &mut Worlds, asker: &Asker, sent: Sent) -> Reply {
    if let Some(answer) = earlier_answer(worlds, asker)? {
        return Ok(Some(answer));
    }
    if worlds.transfers.follow_repeat(asker) {
        return Ok(None);
    }
    let (is_slow, raw) = (is_slow(&sent.raw), sent.raw.clone());
    let check = move |worlds: &mut Worlds, asker: &Asker| check(worlds, asker, &sent);
    let finish = move |worlds: &mut Worlds, asker: &Asker, command: Command| {
        with_operation(&command, |operation| {
            operation.carry_out(worlds, asker, &raw)
        })
    };
    if is_slow {
        return aside::prepare(worlds, asker, check, finish);
    }
    let command = refuse_on_panic(|| check(worlds, asker))?;
    finish(worlds, asker, command)
}

pub fn show_form(worlds: &mut Worlds, asker: &Asker, draft: Draft) -> Reply {
    let is_slow = is_slow(&draft.command);
    let show = move |worlds: &mut Worlds, asker: &Asker| {
        Ok(Outcome::Form(Box::new(form(worlds, asker, &draft)?)))
    };
    if is_slow {
        return aside::answer(worlds, asker, show);
    }
    refuse_on_panic(|| show(worlds, asker)).map(Some)
}

/// It goes by the command's name alone, since the rest has yet to be checked.
fn is_slow(raw: &Value) -> bool {
    let blank = heatsink_game::read_draft(&json!({ "type": raw["type"] }));
    blank.is_ok_and(|command| with_operation(&command, |operation| operation.is_slow()))
}

/// The answer that this request got, if it was accepted before.
pub fn earlier_answer(worlds: &mut Worlds, asker: &Asker) -> Ruling<Option<Outcome>> {
    let context = worlds.context(asker.world());
    let Asker { key, sender, .. } = asker;
    context.storage.with(|store| {
        let journal = store.journal(&context.session.world);
        if let Some(record) = journal.answered(&key.sender, &key.request)? {
            let entries = visible(&context.book, sender.gm, &record.entries);
            return Ok(Some(Outcome::Done { entries }));
        }
        Ok((store.answers().progress(key)? == Some(Progress::Done)).then(done))
    })
}

fn form(worlds: &mut Worlds, asker: &Asker, draft: &Draft) -> Ruling<Form> {
    let mut form = lay_out(worlds, asker, draft)?;
    if form.refusal.is_some() {
        return Ok(form);
    }
    let command = read(worlds, asker, &form.command);
    match command.and_then(|command| preview(worlds, asker, &command)) {
        Ok((
            Preview {
                notes, rehearsal, ..
            },
            expect,
        )) => {
            let certain = &rehearsal.entries[..rehearsal.certain];
            let told = certain.iter().filter(|entry| !only_balances_a_move(entry));
            form.preview = visible(&worlds.rules_of(asker.world()).book, asker.sender.gm, told);
            // A long preview scrolls, and a warning must not be out of sight.
            form.preview
                .sort_by_key(|entry| entry.kind != EntryKind::Warning);
            form.notes.extend(notes);
            form.chances.extend(rehearsal.chances);
            form.expect = Some(expect);
        }
        Err(refusal) if refusal.code == Code::Storage => return Err(refusal),
        Err(refusal) => form.refusal = Some(refusal),
    }
    Ok(form)
}

fn with_operation<T>(command: &Command, work: impl FnOnce(&dyn Operation) -> T) -> T {
    by_kind!(command, |_| work(&Played(command)), |operation| work(
        operation
    ))
}

fn check(worlds: &mut Worlds, asker: &Asker, sent: &Sent) -> Ruling<Command> {
    // A command whose unedited fields have fallen behind the state would put their old values back.
    if let Some(draft) = &sent.draft {
        let form = lay_out(worlds, asker, draft)?;
        if !form::is_same(&form.command, &sent.raw) {
            return Err(stale());
        }
        form.refusal.map_or(Ok(()), Err)?;
    }
    let command = read(worlds, asker, &sent.raw)?;
    match &sent.expect {
        Some(expected) if preview(worlds, asker, &command)?.1 != *expected => Err(stale()),
        _ => Ok(command),
    }
}

fn read(worlds: &Worlds, asker: &Asker, raw: &Value) -> Ruling<Command> {
    read_draft(worlds, asker, raw)?;
    heatsink_game::read_command(raw)
}

/// As much of the command as can be read, if the sender may send it.
fn read_draft(worlds: &Worlds, asker: &Asker, raw: &Value) -> Ruling<Command> {
    limits::check_command(raw)?;
    let draft = heatsink_game::read_draft(raw)?;
    heatsink_game::check_sender(&worlds.rules_of(asker.world()).book, &asker.sender, &draft)?;
    Ok(draft)
}

fn lay_out(worlds: &mut Worlds, asker: &Asker, draft: &Draft) -> Ruling<Form> {
    let command = read_draft(worlds, asker, &draft.command)?;
    limits::check_command(&json!(draft.ticks))?;
    let context = worlds.context(asker.world());
    let viewer = Viewer {
        table: &context.table(),
        gm: asker.sender.gm,
    };
    let form = form::open(viewer, &command, draft);
    let mut form = with_operation(&command, |operation| {
        operation.complete(worlds, asker.world(), form)
    })?;
    form.refusal = form::mistyped_number(&form).or(form.refusal);
    Ok(form)
}

/// Also returns the `expect` that stands for it.
fn preview(worlds: &mut Worlds, asker: &Asker, command: &Command) -> Ruling<(Preview, String)> {
    let preview = with_operation(command, |operation| operation.preview(worlds, asker))?;
    let context = worlds.context(asker.world());
    let viewer = Viewer {
        table: &context.table(),
        gm: asker.sender.gm,
    };
    let expect = viewer.expectation(&preview.rehearsal) + &preview.subject;
    Ok((preview, expect))
}

/// The history books a move where the Heat leaves and where it arrives. A preview needs only the arrival.
fn only_balances_a_move(entry: &Entry) -> bool {
    entry.kind == EntryKind::Moved && entry.heat < 0 && entry.figures.is_empty()
}
