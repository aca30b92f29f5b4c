//! What the bridge reports: sheets, receipts and posted cards.

use super::intake::Intake;
use super::receipt::settle;
use crate::engine::connection::clients::ClientId;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{RunnerId, ServerMessage, Sheet};
use heatsink_store::SheetChange;
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::midweek::{news, plans};

/// Only the bridge is believed: another tab may be behind.
pub fn take_report(
    context: &mut Context,
    client: ClientId,
    sheets: Vec<Value>,
    present: Option<Vec<RunnerId>>,
) {
    if context.session.is_bridge(client)
        && let Err(refusal) = try_take(context, sheets, present.as_deref())
    {
        tracing::warn!(world = context.session.id(), code = ?refusal.code, "sheets refused");
        context.clients.send(client, &ServerMessage::Error(refusal));
    }
}

fn try_take(context: &mut Context, sheets: Vec<Value>, present: Option<&[RunnerId]>) -> Ruling {
    let table = context.session.table(&context.book);
    let Intake {
        mut sheets,
        left_out,
    } = Intake::of(context, sheets)?;
    let mut arrived = Vec::new();
    let mut planned = Vec::new();
    for sheet in &mut sheets {
        planned.push((sheet.uuid.clone(), sheet.plan.take()));
        arrived.extend(settle(context, sheet)?);
    }
    let changes = changes(&table, sheets, present);
    let is_first_reading = present.is_some() && !context.session.bridge_has_read();
    let mut redraw =
        if is_first_reading || changes.iter().any(|change| shows_elsewhere(&table, change)) {
            Redraw::everything()
        } else {
            Redraw::of_table()
        };
    for change in &changes {
        redraw.add_runner(&change.sheet.uuid);
    }

    let session = &mut *context.session;
    let has_changes = !changes.is_empty() || !arrived.is_empty();
    let saved = if has_changes {
        context.storage.with(|store| {
            store
                .campaigns()
                .save_sheets(&session.world, &changes, &arrived)
        })
    } else {
        Ok(())
    };
    if let Some(bridge) = &mut session.bridge {
        // What could not be saved is read again on a later tick.
        bridge.has_read = saved.is_ok() && (bridge.has_read || is_first_reading);
        bridge.in_flight.retain(|id| !arrived.contains(id));
    }
    saved?;

    let world = &mut session.world;
    world
        .facts
        .writes
        .retain(|write| !arrived.contains(&write.id));
    for change in changes {
        world.put_sheet(change.sheet, change.gone);
    }
    let mut has_new_plans = false;
    for (runner, text) in planned {
        if plans::note(&mut world.facts, &runner, text) {
            redraw.add_runner(&runner);
            has_new_plans = true;
        }
    }
    if is_first_reading {
        news::note_sheets_read(context);
        news::gather(context);
    }
    if (is_first_reading || has_changes || has_new_plans) && context.session.bridge_has_read() {
        publish(context, redraw);
        plans::play_due(context);
    }
    left_out.map_or(Ok(()), Err)
}

/// The sheets that differ from what is known, and then those that have left Foundry.
fn changes(table: &Table, sheets: Vec<Sheet>, present: Option<&[RunnerId]>) -> Vec<SheetChange> {
    let known = &table.facts.sheets;
    let mut changes = Vec::new();
    for sheet in sheets {
        if known.get(&sheet.uuid).map(Arc::as_ref) != Some(&sheet) || table.is_gone(&sheet.uuid) {
            changes.push(SheetChange { sheet, gone: false });
        }
    }
    if let Some(present) = present.map(BTreeSet::from_iter) {
        for sheet in known.values() {
            if !present.contains(&sheet.uuid) && !table.is_gone(&sheet.uuid) {
                let sheet = Sheet::clone(sheet);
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
    let world = &mut context.session.world;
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
    if let Some(bridge) = &mut context.session.bridge {
        bridge.in_flight.remove(id);
    }
}
