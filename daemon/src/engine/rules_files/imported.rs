//! The rules that an imported campaign was played under: the offer of them, and `rules-imported`.

use super::overwrite::overwrite;
use super::{own, reload};
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_rules::Rulebook;
use heatsink_rules::compare::differences;
use heatsink_text::text;
use std::fs;
use std::sync::Arc;

/// Offers the rules of the campaign that a world has just been given, if they differ from its own. Returns what to
/// add to the import's report.
pub fn offer(worlds: &mut Worlds, world: &str, text: Option<&String>) -> String {
    let report = try_offer(worlds, world, text).unwrap_or_else(|refusal| {
        text!(
            "Its house rules cannot be offered, so this world keeps its own. {message}",
            message = refusal.message
        )
    });
    publish(&mut worlds.context(world), Redraw::of_table());
    report
}

fn try_offer(worlds: &mut Worlds, world: &str, text: Option<&String>) -> Ruling<String> {
    let name = match worlds.sessions().len() {
        1 => "imported-house-rules.toml".to_owned(),
        _ => format!(
            "imported-{}",
            own::file_name(worlds, &worlds.session(world).world.info)?
        ),
    };
    let context = &mut worlds.context(world);
    reload::withdraw_offer(context)?;
    let Some(text) = text else {
        return Ok(String::new());
    };
    let theirs = match Rulebook::parse(text) {
        Ok(theirs) => theirs,
        Err(problem) => refuse!(
            "Update Heatsink, then import it again. {cause}",
            cause = problem.cause
        ),
    };
    if differences(&context.book, &theirs).is_empty() {
        return Ok(String::new());
    }
    let path = context.storage.with(|store| {
        let path = store.folder().join(name);
        fs::write(&path, text)?;
        store.rules_texts().offer(world, &theirs.digest)?;
        Ok(path)
    })?;
    context.session.offered_rules = Some(Arc::new(theirs));
    Ok(text!(
        "It was played under other house rules, which you can read in {path}. To use them in this world alone, take the offer on the Heat board, or run `heatsink rules use-imported --world {world}`.",
        path = path.display()
    ))
}

pub fn offered(worlds: &Worlds, world: &str) -> Ruling<Arc<Rulebook>> {
    let Some(book) = &worlds.session(world).offered_rules else {
        refuse!(
            "No imported house rules are on offer in this world. Import the campaign to get them."
        );
    };
    Ok(book.clone())
}

/// A world that shares its file gets one of its own, so that no other world's rules change.
pub fn take(worlds: &mut Worlds, world: &str) -> Ruling {
    let text = &offered(worlds, world)?.text;
    let owner = own::file_to_change(worlds, world, false)?;
    reload::change(worlds, owner, |live, storage, now| {
        overwrite(
            live,
            storage,
            now,
            text,
            &text!("The rules of an imported campaign."),
        )
    })
}

pub fn decline(worlds: &mut Worlds, world: &str) -> Ruling {
    let context = &mut worlds.context(world);
    reload::withdraw_offer(context)?;
    publish(context, Redraw::of_table());
    Ok(())
}
