//! The requests that carry an export out or in, a part at a time.

use super::export::Export;
use super::import;
use super::reader::{check_beginning, disk_failure};
use super::upload::Upload;
use crate::engine::connection::clients::ClientId;
use crate::engine::operation::{Asker, Reply, done};
use crate::engine::panics::refuse_on_panic;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::{Code, Outcome, Refusal};
use heatsink_store::Spare;
use heatsink_text::text;
use heatsink_view::board::import::apply_button;
use std::fs::File;

/// One part of an export, on its way in.
pub struct Part {
    pub number: usize,
    pub text: String,
    pub last: bool,
}

pub fn export_part(worlds: &mut Worlds, asker: &Asker, part: usize) -> Reply {
    let context = worlds.context(&asker.key.world);
    let Some(client) = context.clients.get_mut(asker.client) else {
        return Ok(None);
    };
    let mut export = match client.download.take() {
        _ if part == 0 => Export::of(&context.session.world, &context.book.text),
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

/// After the last part, the campaign waits for `import-apply`.
pub fn offer_part(worlds: &mut Worlds, asker: &Asker, part: Part) -> Reply {
    if worlds.transfers.follow_repeat(asker) {
        return Ok(None);
    }
    let Some(file) = receive(worlds, asker.client, part)? else {
        return Ok(Some(done()));
    };
    let confirm = |spare: Spare| Outcome::Confirm {
        action: apply_button(&spare.id),
    };
    let reply = worlds.transfers.reply_later(asker, confirm)?;
    import::start(worlds, Some(asker.world().to_owned()), file, reply);
    Ok(None)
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
                text!(
                    "The upload was interrupted, and nothing was imported. Import the file again."
                ),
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
