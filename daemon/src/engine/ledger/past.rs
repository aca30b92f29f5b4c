//! Remembers a sheet's earlier readings, which name its deleted items and put namesakes in order.

use heatsink_game::Table;
use heatsink_game::getaway::sink::recorded;
use heatsink_protocol::{Item, Sheet, SheetPast};
use std::collections::BTreeSet;

/// How many deleted items a sheet remembers, besides those whose sinks have a record.
const DELETED_ITEMS: usize = 100;

/// The past of a sheet that has just been read.
pub fn carry_on(table: &Table, sheet: &Sheet) -> SheetPast {
    let mut past = SheetPast {
        arrival: table.facts.sheets.len(),
        ..SheetPast::default()
    };
    if let Some(last) = table.facts.sheets.get(&sheet.uuid) {
        past = last.past.clone();
        note_arrivals(&mut past, &last.items);
        past.deleted.extend(last.items.iter().cloned());
    }
    let present: BTreeSet<_> = sheet.items.iter().map(identity).collect();
    past.deleted
        .retain(|item| !present.contains(&identity(item)));
    note_arrivals(&mut past, &sheet.items);
    if past.deleted.len() > DELETED_ITEMS {
        forget_the_oldest(table, sheet, &mut past);
    }
    past
}

fn identity(item: &Item) -> (&str, &str) {
    (&item.item_type, &item.id)
}

fn note_arrivals(past: &mut SheetPast, items: &[Item]) {
    let known: BTreeSet<_> = past.items.iter().flatten().collect();
    let ids = items.iter().map(|item| &item.id);
    let new: Vec<_> = ids.filter(|id| !known.contains(id)).cloned().collect();
    if !new.is_empty() {
        past.items.push(new);
    }
}

fn forget_the_oldest(table: &Table, sheet: &Sheet, past: &mut SheetPast) {
    let sinks = recorded(table, &sheet.uuid);
    let on_record: BTreeSet<_> = sinks.iter().filter_map(|sink| sink.item()).collect();
    let newest = past.deleted.split_off(past.deleted.len() - DELETED_ITEMS);
    past.deleted
        .retain(|item| on_record.contains(item.id.as_str()));
    past.deleted.extend(newest);

    let items = sheet.items.iter().chain(&past.deleted);
    let remembered: BTreeSet<_> = items.map(|item| &item.id).collect();
    for ids in &mut past.items {
        ids.retain(|id| remembered.contains(id));
    }
    past.items.retain(|ids| !ids.is_empty());
}
