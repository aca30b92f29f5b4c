//! The command line's slow requests, which are answered when their work is done.

use super::answers::{self, AdminRequest, json, one_world};
use crate::engine::aside;
use crate::engine::jobs::Then;
use crate::engine::transfer::reader::disk_failure;
use crate::engine::transfer::{import, swap, wording};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_store::{Role, Spare};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tokio::sync::oneshot;

/// An export that has been read, and waits for [`AdminRequest::ImportAnswer`].
#[derive(Serialize, Deserialize)]
pub struct ImportOffer {
    /// The id of the world that it is for.
    pub world: String,
    pub id: String,
    /// What to show before asking. There is nothing to ask if the world has nothing to lose.
    pub question: Vec<String>,
}

/// Where the command line leaves an export for the engine, which may not be allowed to read the GM's own file.
pub fn handover_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("import-{number}.partial"))
}

/// Answers any request of the command line, now or when its work is done.
pub fn hear(
    worlds: &mut Worlds,
    request: AdminRequest,
    asker: oneshot::Sender<Result<String, String>>,
) {
    let reply: Then<Worlds, String> = Box::new(|_, answer| {
        // The command line may have given up waiting.
        let _ = asker.send(answer.map_err(|refusal| refusal.message));
    });
    match request {
        AdminRequest::ImportOffer { world, handover } => {
            match target(worlds, world).and_then(|world| Ok((world, take_over(worlds, handover)?)))
            {
                Ok((world, file)) => import::start(worlds, world, file, ask_about_it(reply)),
                Err(refusal) => reply(worlds, Err(refusal)),
            }
        }
        AdminRequest::ImportAnswer { world, id, yes } => match swap::find(worlds, &world, &id) {
            Ok(spare) if yes => swap::put_in_play(worlds, spare, None, reply),
            Ok(spare) => swap::discard(worlds, spare, None, reply),
            Err(refusal) => reply(worlds, Err(refusal)),
        },
        AdminRequest::Log { .. }
        | AdminRequest::Recap { .. }
        | AdminRequest::Status { .. }
        | AdminRequest::Compare { .. } => {
            aside::work_out(
                worlds,
                move |worlds| answers::answer(worlds, request.clone()),
                reply,
            );
        }
        request => {
            let answer = answers::answer(worlds, request);
            reply(worlds, answer);
        }
    }
}

/// With no name, an export goes to the world that it came from.
fn target(worlds: &Worlds, name: Option<String>) -> Ruling<Option<String>> {
    name.map(|name| one_world(worlds, Some(&name))).transpose()
}

/// The file loses its name at once, so that it is gone however the import ends.
fn take_over(worlds: &Worlds, number: u32) -> Ruling<File> {
    let folder = worlds.storage.store().folder();
    let path = handover_file(folder, number);
    let file = File::open(&path).and_then(|file| fs::remove_file(&path).map(|()| file));
    file.map_err(|error| disk_failure(error, folder))
}

fn ask_about_it(reply: Then<Worlds, String>) -> Then<Worlds, Spare> {
    Box::new(|worlds, spare| {
        let offer = spare.and_then(|spare| describe(worlds, spare));
        reply(worlds, offer.map(|offer| json(&offer)));
    })
}

fn describe(worlds: &Worlds, spare: Spare) -> Ruling<ImportOffer> {
    let is_set_aside = |other: &Spare| other.role != Role::Offered;
    let question = match worlds.find(&spare.world) {
        Some(session)
            if session.world.seq > 0
                || session.world.info.system != spare.origin.system
                || session.spares.iter().any(is_set_aside) =>
        {
            wording::of_import(worlds, &spare)?.lines()
        }
        _ => Vec::new(),
    };
    Ok(ImportOffer {
        world: spare.world,
        id: spare.id,
        question,
    })
}
