//! Gives a copied world a campaign of its own. The history is copied onto a spare, a batch at a time between other inputs.

use super::import::sweep;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::operation::stale;
use crate::engine::rules_files::own;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::WorldInfo;
use heatsink_store::World;

/// A campaign as it was when the copying began, under its spare's number. No world plays it yet.
pub struct Duplicate(World);

/// The spare is kept until `then` returns.
pub fn start(
    worlds: &mut Worlds,
    original: &str,
    then: impl FnOnce(&mut Worlds, Ruling<Duplicate>) + Send + 'static,
) {
    let original = worlds.session(original).world.clone();
    let number = match worlds.storage.with(|store| store.spares().reserve()) {
        Ok(number) => number,
        Err(refusal) => return then(worlds, Err(refusal)),
    };
    worlds.transfers.spares_being_filled.insert(number);
    carry_on(worlds, original, number, 0, then);
}

/// `copied` is the seq of the last record that the spare has.
fn carry_on(
    worlds: &mut Worlds,
    original: World,
    number: i64,
    copied: u32,
    then: impl FnOnce(&mut Worlds, Ruling<Duplicate>) + Send + 'static,
) {
    worlds.jobs.give_way(move |worlds| {
        let is_in_play = worlds.session(&original.info.id).world.number == original.number;
        let copied = if is_in_play {
            let storage = &worlds.storage;
            storage.with(|store| store.spares().fill_from(&original, copied, number))
        } else {
            Err(stale())
        };
        let duplicate = match copied {
            Ok(copied) if copied < original.seq => {
                return carry_on(worlds, original, number, copied, then);
            }
            done => done.map(|_| Duplicate(World { number, ..original })),
        };
        then(worlds, duplicate);
        worlds.transfers.spares_being_filled.remove(&number);
        sweep(worlds);
    });
}

/// Has the world `info` play the duplicate, under a new id. Returns that id.
pub fn put_in_play(
    worlds: &mut Worlds,
    Duplicate(campaign): Duplicate,
    info: &WorldInfo,
) -> Ruling<String> {
    let info = WorldInfo {
        id: worlds.dice.id(),
        ..info.clone()
    };
    own::copy(worlds, &campaign.info.id, &info)?;
    let id = info.id.clone();
    let campaign = World { info, ..campaign };
    let world = worlds.storage.with(|store| {
        store.campaigns().save_snapshot(&campaign)?;
        store.spares().swap(&campaign, None, None)?;
        store.campaigns().get(&id)
    })?;
    tracing::info!(world = id, records = world.seq, "campaign copied");
    worlds.put(world);
    publish(&mut worlds.context(&id), Redraw::everything());
    Ok(id)
}
