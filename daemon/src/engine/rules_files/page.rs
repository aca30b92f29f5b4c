//! Gathers what the House rules window shows.

use super::{own, versions};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{RulesPage, Sender};
use heatsink_view::Viewer;
use heatsink_view::rules::{listing, recipes};

/// `before` asks for the versions before that one, in place of the latest.
pub fn page(
    worlds: &mut Worlds,
    world: &str,
    sender: &Sender,
    before: Option<u32>,
) -> Ruling<RulesPage> {
    let is_shared = !worlds.sharers(world).is_empty();
    let context = worlds.context(world);
    let table = context.table();
    let book = &context.book;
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
        recipes: recipes::views(&table, &book.text, is_shared),
        versions: versions::page(&context, before)?,
        file: Some(own::view(worlds, world)),
    })
}
