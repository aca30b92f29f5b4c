//! Puts a whole campaign in a world: from an export, or from the world that it was copied from.

use super::{
    export::{self, Campaign, UNTOUCHED},
    imported_rules,
    news::News,
    own_rules,
    publish::publish,
    receipt::settle,
    worlds::Worlds,
};
use crate::{
    dice::Dice,
    game::{Ruling, Table, refuse},
    rules::Rules,
    store::World,
    words::count,
};
use heatsink_protocol::WorldInfo;
use std::mem::take;

/// Imports into `target`, or else into the world that the file came from. Returns what to tell the GM.
pub fn import(worlds: &mut Worlds, target: Option<&str>, text: &str) -> Ruling<String> {
    let mut campaign = export::read(text)?;
    let room = worlds.rooms.get(target.unwrap_or(&campaign.world.id));
    let old = room.map(|room| &room.world);
    if let Some(old) = old {
        campaign.world = old.info.clone();
    }
    let mut world = replay(&campaign)?;
    if let Some(old) = old {
        let rules = worlds.rules_of(&old.info.id).book.clone();
        keep_foundrys_side(&mut world, old, &rules, &mut *worlds.dice);
    }
    let mut report = format!(
        "Imported {} into “{}”.",
        count(world.seq, "action"),
        world.info.title
    );
    if old.is_some_and(|old| old.seq > 0) {
        let backup = worlds.storage.with(|store| store.back_up("import"))?;
        report += &format!(
            " The campaign that it replaced is kept in {}. Nuyen, Edge and Notoriety on Foundry's sheets are as they were, so check them.",
            backup.display()
        );
    }
    install(worlds, world, &campaign)?;
    report += &imported_rules::offer(worlds, &campaign.world.id, campaign.rules.first());
    Ok(report)
}

/// Gives a copied world an id and a campaign of its own. Returns the id.
pub fn copy_world(worlds: &mut Worlds, info: &WorldInfo) -> Ruling<String> {
    let mut campaign = export::gather(&worlds.context(&info.id))?;
    campaign.world = WorldInfo {
        id: worlds.dice.id(),
        ..info.clone()
    };
    own_rules::copy(worlds, &info.id, &campaign.world)?;
    install(worlds, replay(&campaign)?, &campaign)?;
    Ok(campaign.world.id)
}

fn install(worlds: &mut Worlds, world: World, campaign: &Campaign) -> Ruling {
    let world = worlds.storage.with(|store| {
        store
            .campaigns()
            .replace(world, &campaign.journal, &campaign.rules)
    })?;
    tracing::info!(
        world = world.info.id,
        records = world.seq,
        "campaign imported"
    );
    worlds.put(world);
    let context = &mut worlds.context(&campaign.world.id);
    context.room.ask_for_every_sheet();
    publish(context, News::everything());
    Ok(())
}

/// The sheets that this world has are newer than the file's, and decide which of the file's writes are still due.
fn keep_foundrys_side(imported: &mut World, old: &World, rules: &Rules, dice: &mut dyn Dice) {
    let table = Table::new(&imported.state, &imported.facts, rules);
    let mut settled = Vec::new();
    let mut doubts = Vec::new();
    for sheet in old.facts.sheets.values() {
        let settlement = settle(&table, sheet, || dice.id());
        settled.extend(settlement.writes);
        doubts.extend(settlement.doubt);
    }
    let files_writes = take(&mut imported.facts.writes);
    let files_cards = take(&mut imported.cards);
    for effect in old.effects() {
        imported.enqueue(effect);
    }
    for write in files_writes {
        let is_waiting = old.facts.writes.iter().any(|old| old.id == write.id);
        if !is_waiting && !settled.contains(&write.id) {
            imported.facts.writes.push(write);
        }
    }
    for card in files_cards {
        if !old.cards.contains(&card) {
            imported.cards.push(card);
        }
    }
    imported.cards.extend(doubts);
    for sheet in old.facts.sheets.values() {
        imported.put_sheet(sheet.clone(), old.facts.gone.contains(&sheet.uuid));
    }
}

fn replay(campaign: &Campaign) -> Ruling<World> {
    let mut world = World::new(campaign.world.clone());
    for record in &campaign.journal {
        if !world.apply(record) {
            refuse!("The history in this export does not add up. {UNTOUCHED} Export it again.");
        }
    }
    for sheet in &campaign.sheets {
        world.put_sheet(sheet.clone(), campaign.gone.contains(&sheet.uuid));
    }
    for effect in &campaign.outbox {
        world.enqueue(effect.clone());
    }
    Ok(world)
}
