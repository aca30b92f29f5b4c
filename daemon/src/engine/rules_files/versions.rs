//! The earlier versions of a world's rules file.

use crate::engine::context::Context;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::RulesVersion;
use heatsink_rules::Rulebook;
use heatsink_rules::compare::differences;
use heatsink_store::Version;
use heatsink_text::{Language, text};
use heatsink_view::rules::file::{revert_button, shorten};

use std::sync::{Arc, Mutex, PoisonError};

/// How many versions are listed at a time.
const PAGE: usize = 10;

/// What each version that has been listed changed, so that it is worked out once for each language. Copies share it.
#[derive(Clone, Default)]
pub struct KnownChanges(Arc<Mutex<Vec<Known>>>);

struct Known {
    version: u32,
    language: Language,
    changes: Vec<String>,
}

impl KnownChanges {
    fn of(&self, version: u32, work_out: impl FnOnce() -> Vec<String>) -> Vec<String> {
        let language = Language::current();
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_meant = |known: &&Known| known.version == version && known.language == language;
        if let Some(known) = all.iter().find(is_meant) {
            return known.changes.clone();
        }
        let changes = work_out();
        all.push_mut(Known {
            version,
            language,
            changes,
        })
        .changes
        .clone()
    }
}

/// The versions that came before the one with this id, or else the latest. Newest first.
pub fn page(context: &Context, before: Option<u32>) -> Ruling<Vec<RulesVersion>> {
    let live = context.rules;
    let newest = before.map_or(u32::MAX, |id| id.saturating_sub(1));
    // The last of a page is compared with one more.
    let found = context.storage.with(|store| {
        let files = store.rules_files();
        files.versions(live.owner.as_deref(), newest, PAGE as u32 + 1)
    })?;
    let mut listed = Vec::new();
    for (place, (id, version)) in found.iter().enumerate().take(PAGE) {
        let earlier = found.get(place + 1).map(|(_, earlier)| earlier);
        let changes = live.known_changes.of(*id, || changes(earlier, version));
        let is_in_force = before.is_none() && place == 0;
        let is_broken = live.problem.is_some();
        let mut actions = Vec::new();
        if is_broken || !is_in_force {
            actions.push(revert_button(*id));
        }
        listed.push(RulesVersion {
            version: *id,
            at: version.at.and_then(|at| at.try_into().ok()),
            changes,
            oldest: earlier.is_none(),
            actions,
        });
    }
    Ok(listed)
}

/// The first version is compared with the built-in rules.
fn changes(earlier: Option<&Version>, version: &Version) -> Vec<String> {
    let old = match earlier {
        Some(earlier) => Rulebook::parse(&earlier.text),
        None => Ok(Rulebook::built_in()),
    };
    let mut lines = match (old, Rulebook::parse(&version.text)) {
        (Ok(old), Ok(new)) => shorten(differences(&old, &new)),
        _ => vec![text!("This Heatsink cannot work out what changed.")],
    };
    if !version.note.is_empty() {
        lines.insert(0, version.note.clone());
    }
    if lines.is_empty() {
        let words = match earlier {
            Some(_) => text!("Only comments or layout changed."),
            None => text!("The built-in rules."),
        };
        lines.push(words);
    }
    lines
}

/// The text of one version of this world's file.
pub fn text(worlds: &Worlds, world: &str, id: u32) -> Ruling<String> {
    let owner = worlds.rules_files.owner(world);
    let found = worlds
        .storage
        .with(|store| store.rules_files().version(owner, id))?;
    let Some(version) = found else {
        refuse!("This world's rules file has no such version. Choose one from its list.");
    };
    Ok(version.text)
}
