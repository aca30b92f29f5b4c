//! What happens when a rules file changes.

use super::live::LiveRules;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::limits::Time;
use crate::engine::operation::{Asker, Reply, done, stale};
use crate::engine::storage::Storage;
use crate::engine::worlds::Worlds;
use crate::logging::CONSOLE;
use heatsink_game::Ruling;
use heatsink_protocol::RulesProblem;
use heatsink_rules::Rulebook;
use heatsink_rules::compare::differences;
use heatsink_store::Progress;
use heatsink_text::digest;
use std::path::Path;
use std::sync::Arc;

pub fn reload(worlds: &mut Worlds, owner: Option<&str>, read: Result<Rulebook, RulesProblem>) {
    change(worlds, owner, |live, storage, now| {
        // A file that Heatsink meets for the first time may have been played elsewhere.
        let is_known = live.revision > 0;
        let read = read.and_then(
            |book| match book.new_slip(&live.book).filter(|_| is_known) {
                Some(problem) => Err(problem),
                None => Ok(book),
            },
        );
        live.take(storage, now, read, "");
    });
}

/// Takes in what a watcher has read, unless the file has changed again since or no world plays it any more.
pub fn file_saved(worlds: &mut Worlds, file: &Path, bytes: Result<Vec<u8>, RulesProblem>) {
    let found = worlds.rules_files.all().find(|live| live.file == file);
    let is_news = |live: &&LiveRules| !bytes.as_ref().is_ok_and(|bytes| live.is_in_force(bytes));
    let Some(owner) = found.filter(is_news).map(|live| live.owner.clone()) else {
        return;
    };
    if heatsink_rules::read(file) == bytes {
        let read = bytes.and_then(|bytes| Rulebook::decode(&bytes));
        reload(worlds, owner.as_deref(), read);
    }
}

/// Adopts a good save that the watcher has yet to report, so that it is a version of its own.
pub fn catch_up(worlds: &mut Worlds, owner: Option<&str>) {
    let live = worlds.rules_files.of(owner);
    if let Ok(bytes) = heatsink_rules::read(&live.file)
        && !live.is_in_force(&bytes)
        && let Ok(book) = Rulebook::decode(&bytes)
    {
        reload(worlds, owner, Ok(book));
    }
}

/// Has `work` change one file's live rules, and tells the console and the worlds that play them.
pub fn change<T>(
    worlds: &mut Worlds,
    owner: Option<&str>,
    work: impl FnOnce(&mut LiveRules, &Storage, Time) -> T,
) -> T {
    let live = worlds.rules_files.of_mut(owner);
    let old_book = live.book.clone();
    let old_revision = live.revision;
    let old_problem = live.problem.clone();
    let result = work(live, &worlds.storage, worlds.now);

    let plays_differently = live.revision != old_revision;
    if plays_differently || live.problem != old_problem {
        tell_console(live, plays_differently);
    } else if Arc::ptr_eq(&live.book, &old_book) {
        return result;
    }
    let played_before = (old_revision > 0).then_some(&old_book);
    for world in worlds.playing(owner) {
        let context = &mut worlds.context(&world);
        if plays_differently {
            play_new_rules(context, played_before);
        } else {
            publish(context, Redraw::of_rules());
        }
    }
    result
}

fn tell_console(live: &LiveRules, plays_differently: bool) {
    if let Some(problem) = &live.problem {
        tracing::warn!(line = problem.line, "the rules file was not adopted");
        tracing::warn!(
            target: CONSOLE,
            "{}\nThe last good rules stay in force. Fix the file and save it.",
            heatsink_rules::describe(&live.file, problem)
        );
    } else if !plays_differently {
        tracing::info!("the rules file is fine again");
        tracing::info!(target: CONSOLE, "The rules file is fine again.");
    }
}

/// Redraws a world under its new rules, with the notice of how they differ from those that it played before.
pub fn play_new_rules(context: &mut Context, played_before: Option<&Arc<Rulebook>>) {
    let live = &context.book;
    if let Some(old_book) = played_before
        && context.session.noted_rules.is_none()
        && old_book.digest != live.digest
    {
        context.session.noted_rules = Some(old_book.clone());
        let texts = context.storage.store().rules_texts();
        // The notice still shows until the next restart.
        if let Err(error) = texts.note(context.session.id(), &old_book.digest) {
            context.storage.report(&error);
        }
    }
    let offered = context.session.offered_rules.as_ref();
    if offered.is_some_and(|offered| differences(live, offered).is_empty()) {
        // The failure has been reported, and the GM can still decline the offer.
        let _ = withdraw_offer(context);
    }
    // The new rules may read other parts of the sheets.
    context.session.ask_for_every_sheet();
    publish(context, Redraw::everything());
}

/// Ends the offer of an imported campaign's rules.
pub fn withdraw_offer(context: &mut Context) -> Ruling {
    context
        .storage
        .with(|store| store.rules_texts().clear_offer(context.session.id()))?;
    context.session.offered_rules = None;
    Ok(())
}

/// Tries again to store rules that the disk would not take.
pub fn retry(worlds: &mut Worlds) {
    let unsaved: Vec<_> = worlds
        .rules_files
        .all()
        .filter_map(|live| Some((live.owner.clone(), live.unsaved.clone()?)))
        .collect();
    for (owner, book) in unsaved {
        reload(worlds, owner.as_deref(), Ok(book));
    }
}

/// Has `work` change a world's rules files, and remembers that the request has done so. A request that is sent again after
/// a crash in between is carried out only if the file is still as it found it.
pub fn once(worlds: &mut Worlds, asker: &Asker, work: impl FnOnce(&mut Worlds) -> Ruling) -> Reply {
    let begun = Progress::Begun(digest(worlds.rules_of(asker.world()).text_on_disk()));
    let earlier = worlds
        .storage
        .with(|store| store.answers().progress(&asker.key))?;
    if earlier.is_some_and(|earlier| earlier != begun) {
        return Err(stale());
    }
    worlds
        .storage
        .with(|store| store.answers().remember(&asker.key, &begun))?;
    work(worlds)?;
    // If this fails, a repeat finds the file changed, and so changes nothing either.
    let _ = worlds
        .storage
        .with(|store| store.answers().remember(&asker.key, &Progress::Done));
    Ok(Some(done()))
}
