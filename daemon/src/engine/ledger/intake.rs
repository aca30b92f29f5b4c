//! Reads the sheets that the bridge reports, and leaves out each that cannot be followed.

use super::past;
use crate::engine::context::Context;
use crate::engine::limits;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal, RunnerId, Sheet};
use heatsink_text::text;
use serde_json::Value;
use std::collections::BTreeMap;

pub struct Intake {
    pub sheets: Vec<Sheet>,
    /// What to tell the GM, if any was left out.
    pub left_out: Option<Refusal>,
}

impl Intake {
    pub fn of(context: &Context, reported: Vec<Value>) -> Ruling<Self> {
        let mut load = Load::of(context)?;
        let mut sheets = Vec::new();
        let mut left_out = None;
        let mut others = 0;
        for json in reported {
            let taken = read(&json).and_then(|mut sheet| {
                sheet.past = past::carry_on(&context.table(), &sheet);
                load.make_room(sheet)
            });
            match taken {
                Ok(sheet) => sheets.push(sheet),
                Err(_) if left_out.is_some() => others += 1,
                Err(why) => left_out = Some((name(&json), why)),
            }
        }
        let left_out = left_out.map(|(name, why)| {
            let cause = why.message;
            let message = match others {
                0 => text!("Heatsink left out the sheet of {name}. {cause}"),
                others => text!(
                    "Heatsink left out the sheet of {name} and {others:# other|# others}. {cause}"
                ),
            };
            Refusal::new(why.code, message)
        });
        Ok(Self { sheets, left_out })
    }
}

fn name(sheet: &Value) -> String {
    sheet["name"]
        .as_str()
        .map_or_else(|| text!("an actor"), limits::shorten)
}

fn read(json: &Value) -> Ruling<Sheet> {
    let sheet: Sheet = serde_path_to_error::deserialize(json).map_err(|error| {
        let place = limits::shorten(&error.path().to_string());
        let message = text!("Its “{place}” cannot be read. Check that on the sheet.");
        Refusal::new(Code::Malformed, message)
    })?;
    if sheet.uuid.as_str().len() > limits::ID_BYTES || !sheet.uuid.can_own_sinks() {
        return Err(limits::exceeded(text!(
            "An actor's id can have {id_bytes} bytes, and no slash. Make a new actor.",
            id_bytes = limits::ID_BYTES
        )));
    }
    let lists = [
        sheet.items.len(),
        sheet.skills.len(),
        sheet.traits.len(),
        sheet.attributes.len(),
    ];
    if lists.iter().any(|length| *length > limits::ITEMS) || bytes(&sheet) > limits::SHEET_BYTES {
        return Err(limits::exceeded(text!(
            "It follows up to {items} items and skills on a sheet, and {sheet_bytes} KiB in all. Remove some.",
            items = limits::ITEMS,
            sheet_bytes = limits::SHEET_BYTES >> 10
        )));
    }
    let mut items = sheet.items.iter();
    if limits::is_too_long(&sheet.name) || items.any(|item| limits::is_too_long(&item.name)) {
        return Err(limits::exceeded(text!(
            "A name can be at most {text_characters} characters long. Shorten it.",
            text_characters = limits::TEXT_CHARACTERS
        )));
    }
    Ok(sheet)
}

fn bytes(sheet: &Sheet) -> usize {
    serde_json::to_vec(sheet).expect("a sheet is JSON").len()
}

/// What a world's sheets come to.
struct Load {
    by_actor: BTreeMap<RunnerId, Size>,
    total: Size,
}

#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    items: usize,
}

impl Load {
    fn of(context: &Context) -> Ruling<Self> {
        let world = &context.session.world;
        let stored = context
            .storage
            .with(|store| store.campaigns().sheet_bytes(world))?;
        let mut load = Self {
            by_actor: BTreeMap::new(),
            total: Size::default(),
        };
        for (actor, bytes) in stored {
            let items = world
                .facts
                .sheets
                .get(&actor)
                .map_or(0, |sheet| sheet.items.len());
            load.total.bytes += bytes;
            load.total.items += items;
            load.by_actor.insert(actor, Size { bytes, items });
        }
        Ok(load)
    }

    /// A world that is past a limit already can still shrink.
    fn make_room(&mut self, sheet: Sheet) -> Ruling<Sheet> {
        let known = self.by_actor.get(&sheet.uuid).copied();
        let old = known.unwrap_or_default();
        let new = Size {
            bytes: bytes(&sheet),
            items: sheet.items.len(),
        };
        let total = Size {
            bytes: self.total.bytes - old.bytes + new.bytes,
            items: self.total.items - old.items + new.items,
        };
        if known.is_none() && self.by_actor.len() >= limits::ACTORS
            || new.items > old.items && total.items > limits::WORLD_ITEMS
            || new.bytes > old.bytes && total.bytes > limits::WORLD_SHEET_BYTES
        {
            return Err(limits::exceeded(text!(
                "It follows up to {actors} actors in a world, with {world_items} items and {world_sheet_bytes} MiB between them. Remove some.",
                actors = limits::ACTORS,
                world_items = limits::WORLD_ITEMS,
                world_sheet_bytes = limits::WORLD_SHEET_BYTES >> 20
            )));
        }
        self.total = total;
        self.by_actor.insert(sheet.uuid.clone(), new);
        Ok(sheet)
    }
}
