//! Gathers what the House rules window shows.

use super::{own_rules, versions, worlds::Worlds};
use crate::{
    game::Ruling,
    view::{
        Viewer,
        rules::{listing, recipes},
    },
};
use heatsink_protocol::{RulesPage, Sender};

/// `before` asks for the versions before that one, in place of the latest.
pub fn page(
    worlds: &mut Worlds,
    world: &str,
    sender: &Sender,
    before: Option<u32>,
) -> Ruling<RulesPage> {
    let context = worlds.context(world);
    let table = context.table();
    let book = &context.rules.book;
    let viewer = Viewer {
        table: &table,
        gm: sender.gm,
    };
    let subjects = listing::subjects(viewer, book);
    if !sender.gm {
        return Ok(RulesPage {
            subjects,
            ..RulesPage::default()
        });
    }
    Ok(RulesPage {
        subjects,
        recipes: recipes::views(&table, &book.text, context.shares_rules),
        versions: versions::page(&context, before)?,
        file: Some(own_rules::view(worlds, world)),
    })
}
