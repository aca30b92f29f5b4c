//! Brings a whole campaign from an export onto a spare.
//!
//! An export is read by jobs, and stored a batch at a time between other inputs. No world changes until `swap`
//! takes the campaign off its spare.

use super::reader::{self, Campaign, Records};
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::jobs::Then;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_store::{Length, Record, Role, Spare, World};
use heatsink_text::digest;
use std::fs::File;

/// A campaign on its way from an export to a spare.
struct Arrival {
    /// The id of the world that it is for.
    target: String,
    campaign: Campaign,
    records: Records,
    /// The campaign as far as the records so far lead, under its spare's number.
    replayed: World,
    last_played: Option<i64>,
}

/// Puts an export on offer to `target`, or else to the world that it came from.
pub fn start(worlds: &mut Worlds, target: Option<String>, export: File, then: Then<Worlds, Spare>) {
    let folder = worlds.storage.store().folder().to_owned();
    worlds.jobs.send(
        move || reader::read(export, &folder),
        |worlds, read| match read.and_then(|read| begin(worlds, target, read)) {
            Ok(arrival) => carry_on(worlds, arrival, then),
            Err(refusal) => then(worlds, Err(refusal)),
        },
    );
}

fn begin(
    worlds: &mut Worlds,
    target: Option<String>,
    (campaign, records): (Campaign, Records),
) -> Ruling<Arrival> {
    let mut replayed = World::new(campaign.world.clone());
    replayed.number = worlds.storage.with(|store| store.spares().reserve())?;
    worlds.transfers.spares_being_filled.insert(replayed.number);
    Ok(Arrival {
        target: target.unwrap_or_else(|| campaign.world.id.clone()),
        campaign,
        records,
        replayed,
        last_played: None,
    })
}

fn carry_on(worlds: &mut Worlds, mut arrival: Arrival, then: Then<Worlds, Spare>) {
    let number = arrival.replayed.number;
    worlds.jobs.send(
        move || Ok((arrival.replay_next_batch()?, arrival)),
        move |worlds, batch| {
            let result = match batch {
                Ok((batch, arrival)) if batch.is_empty() => offer(worlds, arrival),
                Ok((batch, arrival)) => {
                    let storage = &worlds.storage;
                    match storage.with(|store| store.spares().fill(number, &batch)) {
                        Ok(()) => return carry_on(worlds, arrival, then),
                        Err(refusal) => Err(refusal),
                    }
                }
                Err(refusal) => Err(refusal),
            };
            worlds.transfers.spares_being_filled.remove(&number);
            then(worlds, result);
            sweep(worlds);
        },
    );
}

impl Arrival {
    fn replay_next_batch(&mut self) -> Ruling<Vec<Record>> {
        let batch = self.records.next_batch()?;
        for record in &batch {
            if !self.replayed.apply(record) {
                refuse!(
                    "The history in this export does not add up. Nothing was imported. Export it again."
                );
            }
            self.last_played = Some(record.at);
        }
        Ok(batch)
    }
}

fn offer(worlds: &mut Worlds, arrival: Arrival) -> Ruling<Spare> {
    let campaign = arrival.campaign;
    let mut world = arrival.replayed;
    for sheet in campaign.sheets {
        let gone = campaign.gone.contains(&sheet.uuid);
        world.put_sheet(sheet, gone);
    }
    for effect in campaign.outbox {
        world.enqueue(effect);
    }
    let spare = Spare {
        number: world.number,
        id: worlds.dice.id(),
        world: arrival.target,
        role: Role::Offered,
        origin: campaign.world,
        length: Length {
            actions: world.seq,
            day: world.state.campaign.day,
            last_played: arrival.last_played,
        },
        rules: campaign.rules.first().map(digest),
    };
    worlds
        .storage
        .with(|store| store.spares().offer(&spare, &world, &campaign.rules))?;
    show_spares(worlds, &spare.world);
    Ok(spare)
}

/// Brings the board's notices up to date.
pub fn show_spares(worlds: &mut Worlds, world: &str) {
    if worlds.find(world).is_some() {
        read_spares(worlds, world);
        publish(&mut worlds.context(world), Redraw::of_table());
    }
}

pub fn read_spares(worlds: &mut Worlds, world: &str) {
    let context = worlds.context(world);
    // A failure has been reported, and a button that is out of date is refused.
    if let Ok(spares) = context.storage.with(|store| store.spares().of(world)) {
        context.session.spares = spares;
    }
}

/// Deletes, a little at a time, the campaigns that were let go and what is left of imports that broke off.
pub fn sweep(worlds: &mut Worlds) {
    let spares = worlds.storage.store().spares();
    // Nobody waits for this, and after a failure the next tick tries again.
    if let Ok(true) = spares.sweep(&worlds.transfers.spares_being_filled) {
        worlds.jobs.give_way(sweep);
    }
}
