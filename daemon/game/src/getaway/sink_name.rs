//! A sink's name, told apart from its namesakes on the same sheet.

use crate::core::Table;
use heatsink_protocol::{Item, SinkId};
use heatsink_text::{numbered, same_name};
use std::collections::HashMap;

/// A sink's item as it was last seen, if it has been deleted.
pub fn deleted_item<'a>(table: &Table<'a>, sink: &SinkId) -> Option<&'a Item> {
    let item_type = item_type(table, sink)?;
    let mut deleted = table.facts.sheets.get(sink.runner())?.past.deleted.iter();
    deleted.find(|item| item.item_type == item_type && Some(item.id.as_str()) == sink.item())
}

fn item_type<'a>(table: &Table<'a>, sink: &SinkId) -> Option<&'a str> {
    Some(&table.system()?.sinks.get(sink.kind())?.item)
}

/// The first sink of a name goes by it alone, and so does the last one left. Each of the others keeps its number.
pub fn told_apart(table: &Table, sink: &SinkId, name: &str) -> String {
    let namesakes = namesakes(table, sink, name);
    let is_this = |namesake: &Namesake| Some(namesake.item) == sink.item();
    let has_a_rival = namesakes
        .iter()
        .any(|other| other.is_listed && !is_this(other));
    match namesakes.iter().position(is_this) {
        Some(index) if index > 0 && has_a_rival => numbered(name, index),
        _ => name.to_owned(),
    }
}

struct Namesake<'a> {
    item: &'a str,
    /// A deleted item with no record is listed nowhere, but still takes up its number.
    is_listed: bool,
}

/// The runner's sinks of this kind and name: the items in the order that they came, and then those added by hand.
fn namesakes<'a>(table: &'a Table, sink: &SinkId, name: &str) -> Vec<Namesake<'a>> {
    let runner = sink.runner();
    let Some(sheet) = table.facts.sheets.get(runner) else {
        return Vec::new();
    };
    // A name does not change in the middle of a command.
    let sinks = &table.state.before.sinks;
    let item_type = item_type(table, sink);
    let is_of_the_kind = |item: &&Item| Some(item.item_type.as_str()) == item_type;
    let present = || sheet.items.iter().filter(is_of_the_kind);
    let deleted = || sheet.past.deleted.iter().filter(is_of_the_kind);

    let mut found = Vec::new();
    for item in present().filter(|item| same_name(&item.name, name)) {
        found.push(Namesake {
            item: &item.id,
            is_listed: true,
        });
    }
    for item in deleted().filter(|item| same_name(&item.name, name)) {
        let id = SinkId::of_item(runner, sink.kind(), &item.id);
        found.push(Namesake {
            item: &item.id,
            is_listed: sinks.contains_key(&id),
        });
    }
    if found.len() > 1 {
        let arrivals = sheet.past.items.iter().flatten().map(String::as_str);
        let places: HashMap<_, _> = arrivals.zip(0_usize..).collect();
        found.sort_by_cached_key(|namesake| places.get(namesake.item));
    }

    let first = SinkId::innate(runner, sink.kind());
    let is_sibling = |id: &SinkId| id.runner() == runner && id.kind() == sink.kind();
    let siblings = sinks.range(first..).take_while(|(id, _)| is_sibling(id));
    let mut records: Vec<_> = siblings
        .filter(|(_, record)| same_name(&record.name, name))
        .collect();
    records.sort_by_key(|(_, record)| record.added);
    for item in records.iter().filter_map(|(id, _)| id.item()) {
        if present().chain(deleted()).all(|known| known.id != item) {
            found.push(Namesake {
                item,
                is_listed: true,
            });
        }
    }
    found
}
