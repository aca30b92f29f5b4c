//! What the bridge reports: sheets, receipts and posted cards.

use super::{
    clients::ClientId, context::Context, limits, news::News, publish::publish, receipt::settle,
    sheet_past,
};
use crate::{
    game::{Ruling, Table},
    store::SheetChange,
};
use heatsink_protocol::{Refusal, RunnerId, ServerMessage, Sheet};
use std::collections::BTreeSet;

/// Only the bridge is believed: another tab may be behind.
pub fn take(
    context: &mut Context,
    client: ClientId,
    sheets: Vec<Sheet>,
    present: Option<Vec<RunnerId>>,
) {
    if context.room.is_bridge(client)
        && let Err(refusal) = try_take(context, sheets, present.as_deref())
    {
        tracing::warn!(world = context.room.id(), code = ?refusal.code, "sheets refused");
        context.clients.send(client, &ServerMessage::Error(refusal));
    }
}

fn try_take(context: &mut Context, sheets: Vec<Sheet>, present: Option<&[RunnerId]>) -> Ruling {
    let table = context.room.table(&context.rules.book);
    let (mut sheets, left_out) = within_limits(&table, sheets);
    let mut arrived = Vec::new();
    for sheet in &mut sheets {
        sheet.past = sheet_past::carry_on(&table, sheet);
        arrived.extend(settle(context, sheet)?);
    }
    let changes = changes(&table, sheets, present);
    let is_first_reading = present.is_some() && !context.room.bridge_has_read();
    let mut news =
        if is_first_reading || changes.iter().any(|change| shows_elsewhere(&table, change)) {
            News::everything()
        } else {
            News::of_table()
        };
    for change in &changes {
        news.add_runner(&change.sheet.uuid);
    }

    let room = &mut *context.room;
    let has_news = !changes.is_empty() || !arrived.is_empty();
    let saved = if has_news {
        context.storage.with(|store| {
            store
                .campaigns()
                .save_sheets(&room.world, &changes, &arrived)
        })
    } else {
        Ok(())
    };
    if let Some(bridge) = &mut room.bridge {
        // What could not be saved is read again on a later tick.
        bridge.has_read = saved.is_ok() && (bridge.has_read || is_first_reading);
        bridge.in_flight.retain(|id| !arrived.contains(id));
    }
    saved?;

    let world = &mut room.world;
    world
        .facts
        .writes
        .retain(|write| !arrived.contains(&write.id));
    for change in changes {
        world.put_sheet(change.sheet, change.gone);
    }
    if (is_first_reading || has_news) && room.bridge_has_read() {
        publish(context, news);
    }
    match left_out.first() {
        Some(sheet) => Err(left_out_message(sheet)),
        None => Ok(()),
    }
}

/// Returns the sheets that can be followed, and those that cannot.
fn within_limits(table: &Table, sheets: Vec<Sheet>) -> (Vec<Sheet>, Vec<Sheet>) {
    let mut actors = table.facts.sheets.len();
    sheets.into_iter().partition(|sheet| {
        if !is_sound(sheet) {
            return false;
        }
        if table.facts.sheets.contains_key(&sheet.uuid) {
            return true;
        }
        actors += 1;
        actors <= limits::ACTORS
    })
}

fn is_sound(sheet: &Sheet) -> bool {
    let lists = [
        sheet.items.len(),
        sheet.skills.len(),
        sheet.traits.len(),
        sheet.attributes.len(),
    ];
    sheet.uuid.as_str().len() <= limits::ID_BYTES
        && sheet.uuid.can_own_sinks()
        && lists.iter().all(|length| *length <= limits::ITEMS)
}

fn left_out_message(sheet: &Sheet) -> Refusal {
    limits::exceeded(format!(
        "Heatsink left out the sheet of {}. It follows {} actors, each with up to {} items and skills. Remove some.",
        limits::shorten(&sheet.name),
        limits::ACTORS,
        limits::ITEMS
    ))
}

/// The sheets that differ from what is known, and then those that have left Foundry.
fn changes(table: &Table, sheets: Vec<Sheet>, present: Option<&[RunnerId]>) -> Vec<SheetChange> {
    let known = &table.facts.sheets;
    let mut changes = Vec::new();
    for sheet in sheets {
        if known.get(&sheet.uuid) != Some(&sheet) || table.is_gone(&sheet.uuid) {
            changes.push(SheetChange { sheet, gone: false });
        }
    }
    if let Some(present) = present.map(BTreeSet::from_iter) {
        for sheet in known.values() {
            if !present.contains(&sheet.uuid) && !table.is_gone(&sheet.uuid) {
                let sheet = sheet.clone();
                changes.push(SheetChange { sheet, gone: true });
            }
        }
    }
    changes
}

/// Who exists, their names, their owners and their groups' members show up in other runners' views.
fn shows_elsewhere(table: &Table, change: &SheetChange) -> bool {
    let new = &change.sheet;
    let Some(old) = table.facts.sheets.get(&new.uuid) else {
        return true;
    };
    change.gone
        || table.is_gone(&new.uuid)
        || old.name != new.name
        || old.members != new.members
        || old.player_owned != new.player_owned
}

pub fn card_posted(context: &mut Context, id: &str) {
    let world = &mut context.room.world;
    if !world.cards.iter().any(|card| card.id == id) {
        return;
    }
    let saved = context
        .storage
        .with(|store| store.campaigns().card_posted(world, id));
    if saved.is_err() {
        return;
    }
    world.cards.retain(|card| card.id != id);
    if let Some(bridge) = &mut context.room.bridge {
        bridge.in_flight.remove(id);
    }
}
