//! The requests that export and import. Those that take long are answered later, and others are answered meanwhile.

use super::export::{Export, ExportOrder};
use super::reader::{check_beginning, disk_failure};
use super::upload::Upload;
use super::wording::{self, Question};
use super::{import, swap};
use crate::engine::connection::clients::ClientId;
use crate::engine::jobs::Then;
use crate::engine::limits;
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::command;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::{
    Code, Command, Form, ImportApply, ImportDiscard, ImportTakeBack, Outcome, Refusal, Sender,
    ServerMessage,
};
use heatsink_store::{RequestKey, Role, Spare};
use serde::Deserialize;
use serde_json::Value;
use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;

/// A request, and the connection that it came on.
pub struct Asker {
    pub client: ClientId,
    pub key: RequestKey,
}

/// One part of an export, on its way in.
pub struct Part {
    pub number: usize,
    pub text: String,
    pub last: bool,
}

/// The answer, or `None` if it is sent when the work is done.
pub type Reply = Ruling<Option<Outcome>>;

pub fn export_part(worlds: &mut Worlds, asker: &Asker, part: usize) -> Reply {
    let context = worlds.context(&asker.key.world);
    let Some(client) = context.clients.get_mut(asker.client) else {
        return Ok(None);
    };
    let mut export = match client.download.take() {
        _ if part == 0 => Export::of(&context.session.world, &context.rules.book.text),
        Some((next, export)) if next == part => export,
        _ => refuse!("The export was interrupted, and no file was made. Export it again."),
    };
    let written = refuse_on_panic(|| context.storage.with(|store| export.next_part(store)))?;
    if !written.last {
        client.download = Some((part + 1, export));
    }
    Ok(Some(Outcome::Part {
        text: written.text,
        last: written.last,
    }))
}

pub fn export_whole(worlds: &mut Worlds, asker: Asker) -> Reply {
    if is_under_way(worlds, &asker)? {
        return Ok(None);
    }
    let world = asker.key.world.clone();
    let reply = reply_later(worlds, asker, |text| Outcome::Text { text });
    write_whole(worlds, &world, reply);
    Ok(None)
}

pub fn order(worlds: &Worlds, world: &str) -> ExportOrder {
    ExportOrder {
        world: world.to_owned(),
        rules: worlds.rules_of(world).book.text.clone(),
    }
}

/// For those who take an export in one message. It alone needs memory for all of the text.
pub fn write_whole(worlds: &mut Worlds, world: &str, then: Then<Worlds, String>) {
    let order = order(worlds, world);
    let folder = worlds.storage.store().folder().to_owned();
    let write = move || {
        let mut text = String::new();
        let written = order.carry_out(&folder, |part| {
            text += part;
            ControlFlow::Continue(())
        });
        Ok(written.map(|()| text))
    };
    worlds.jobs.send(write, |worlds, written| {
        let text = written.and_then(|text| text.map_err(|error| worlds.storage.report(&error)));
        then(worlds, text);
    });
}

/// After the last part, the campaign waits for `import-apply`.
pub fn offer_part(worlds: &mut Worlds, asker: Asker, part: Part) -> Reply {
    if is_under_way(worlds, &asker)? {
        return Ok(None);
    }
    let Some(file) = receive(worlds, asker.client, part)? else {
        return Ok(Some(done()));
    };
    let world = asker.key.world.clone();
    let reply = reply_later(worlds, asker, |spare: Spare| Outcome::Confirm {
        action: heatsink_view::board::import::apply_button(&spare.id),
    });
    offer(worlds, Some(world), file, reply);
    Ok(None)
}

pub fn offer(worlds: &mut Worlds, world: Option<String>, file: File, then: Then<Worlds, Spare>) {
    let show = |worlds: &mut Worlds, spare: Ruling<Spare>| {
        if let Ok(spare) = &spare {
            swap::show_spares(worlds, &spare.world);
        }
        then(worlds, spare);
    };
    import::store_as_spare(worlds, world, file, Box::new(show));
}

/// After the last part, the campaign is imported with no question asked.
pub fn import_part(worlds: &mut Worlds, asker: Asker, part: Part) -> Reply {
    if let Some(text) = earlier_answer(worlds, &asker)? {
        return Ok(Some(Outcome::Text { text }));
    }
    if is_under_way(worlds, &asker)? {
        return Ok(None);
    }
    let Some(file) = receive(worlds, asker.client, part)? else {
        return Ok(Some(done()));
    };
    let key = asker.key.clone();
    let reply = reply_later(worlds, asker, |text| Outcome::Text { text });
    import_unasked(worlds, Some(key.world.clone()), file, Some(key), reply);
    Ok(None)
}

pub fn import_unasked(
    worlds: &mut Worlds,
    world: Option<String>,
    export: impl Read + Send + 'static,
    request: Option<RequestKey>,
    then: Then<Worlds, String>,
) {
    let apply = |worlds: &mut Worlds, spare| match spare {
        Ok(spare) => swap::put_in_play(worlds, spare, request, then),
        Err(refusal) => then(worlds, Err(refusal)),
    };
    import::store_as_spare(worlds, world, export, Box::new(apply));
}

/// Returns the whole file once its last part is there.
fn receive(worlds: &mut Worlds, client: ClientId, part: Part) -> Ruling<Option<File>> {
    let folder = worlds.storage.store().folder();
    let unsaved = |error| disk_failure(error, folder);
    let Some(client) = worlds.clients.get_mut(client) else {
        return Ok(None);
    };
    let mut upload = match client.upload.take() {
        _ if part.number == 0 => {
            check_beginning(part.text.as_bytes())?;
            Upload::new(folder).map_err(unsaved)?
        }
        Some(upload) if part.number <= upload.parts() => upload,
        _ => {
            return Err(Refusal::new(
                Code::Malformed,
                "The upload was interrupted, and nothing was imported. Import the file again.",
            ));
        }
    };
    upload.put(part.number, &part.text).map_err(unsaved)?;
    if part.last {
        return upload.into_file().map(Some).map_err(unsaved);
    }
    client.upload = Some(upload);
    Ok(None)
}

pub fn is_about_a_shelf(command: &Value) -> bool {
    let name = command["type"].as_str();
    matches!(
        name,
        Some("import-apply" | "import-take-back" | "import-discard")
    )
}

pub fn play(
    worlds: &mut Worlds,
    asker: Asker,
    sender: &Sender,
    raw: &Value,
    expect: Option<&str>,
) -> Reply {
    let world = asker.key.world.as_str();
    let command = command::check(&worlds.context(world), sender, raw, None)?;
    if earlier_answer(worlds, &asker)?.is_some() {
        return Ok(Some(done()));
    }
    if is_under_way(worlds, &asker)? {
        return Ok(None);
    }
    let (spare, question) = refuse_on_panic(|| question(worlds, world, &command))?;
    if expect.is_some_and(|expect| expect != question.expect()) {
        return Err(command::stale());
    }
    let key = Some(asker.key.clone());
    let reply = reply_later(worlds, asker, |_report| done());
    match command {
        Command::ImportDiscard(_) => swap::discard(worlds, spare, key, reply),
        _ => swap::put_in_play(worlds, spare, key, reply),
    }
    Ok(None)
}

/// Adds to the form of such a command what it would do.
pub fn explain(worlds: &Worlds, world: &str, form: &mut Form) {
    if form.refusal.is_some() || !is_about_a_shelf(&form.command) {
        return;
    }
    let Ok(command) = Command::deserialize(&form.command) else {
        return;
    };
    match question(worlds, world, &command) {
        Ok((_, question)) => {
            form.expect = Some(question.expect());
            form.notes = question.notes;
            form.preview = question.preview;
        }
        Err(refusal) => {
            form.refusal = Some(refusal);
            form.expect = None;
        }
    }
}

fn question(worlds: &Worlds, world: &str, command: &Command) -> Ruling<(Spare, Question)> {
    let (Command::ImportApply(ImportApply { id })
    | Command::ImportTakeBack(ImportTakeBack { id })
    | Command::ImportDiscard(ImportDiscard { id })) = command
    else {
        unreachable!("no other command is about a spare")
    };
    let spare = swap::find(worlds, world, id)?;
    let question = match (command, spare.role) {
        (Command::ImportDiscard(_), _) => wording::of_discarding(worlds, &spare),
        (Command::ImportTakeBack(_), Role::Replaced { imported }) => {
            wording::of_taking_back(worlds, &spare, imported)?
        }
        (Command::ImportApply(_), Role::Offered | Role::TakenBack) => {
            wording::of_import(worlds, &spare)?
        }
        _ => refuse!("That cannot be done with this campaign. Use its buttons on the Heat board."),
    };
    Ok((spare, question))
}

pub fn done() -> Outcome {
    Outcome::Done {
        entries: Vec::new(),
    }
}

fn earlier_answer(worlds: &Worlds, asker: &Asker) -> Ruling<Option<String>> {
    let storage = &worlds.storage;
    storage.with(|store| store.spares().answered(&asker.key))
}

/// A request that is sent again while its work goes on is answered once, where it was last sent from.
fn is_under_way(worlds: &mut Worlds, asker: &Asker) -> Ruling<bool> {
    if let Some(client) = worlds.replies_owed.get_mut(&asker.key) {
        *client = asker.client;
        return Ok(true);
    }
    if worlds.replies_owed.len() >= limits::TRANSFERS {
        return Err(limits::exceeded(
            "Heatsink is busy with other exports and imports. Wait for them, then try again.",
        ));
    }
    Ok(false)
}

fn reply_later<T: 'static>(
    worlds: &mut Worlds,
    Asker { client, key }: Asker,
    outcome: fn(T) -> Outcome,
) -> Then<Worlds, T> {
    worlds.replies_owed.insert(key.clone(), client);
    Box::new(move |worlds, result| {
        if let Err(Refusal { code, .. }) = &result {
            tracing::info!(world = key.world, ?code, "an export or import was refused");
        }
        let client = worlds.replies_owed.remove(&key).unwrap_or(client);
        let reply = ServerMessage::Reply {
            id: key.request,
            to: key.sender,
            result: result.map_or_else(Outcome::Refused, outcome),
        };
        worlds.clients.send(client, &reply);
    })
}
