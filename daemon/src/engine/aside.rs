//! Requests that can take long are worked out on another thread, on a copy of the worlds, while the other worlds play on.
//!
//! The world that asked is paused meanwhile, so that its requests are still answered in the order in which they came.

use super::connection::request;
use super::operation::{Asker, Reply};
use super::panics::refuse_on_panic;
use super::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::Outcome;
use std::path::PathBuf;

/// Hands `then` what `work` has found. Whatever `work` changes is lost with the copy.
pub fn work_out<T: Send + 'static>(
    worlds: &mut Worlds,
    work: impl Fn(&mut Worlds) -> Ruling<T> + Send + 'static,
    then: impl FnOnce(&mut Worlds, Ruling<T>) + Send + 'static,
) {
    let copy = worlds.copy_to_read();
    let on_the_copy = move || {
        let found = copy.and_then(|mut copy| {
            let found = refuse_on_panic(|| work(&mut copy));
            (!copy.storage.has_failed()).then_some(found)
        });
        Ok((found, work))
    };
    worlds.jobs.send_at_once(on_the_copy, |worlds, outcome| {
        // Only the engine's own storage can deal with a failure, so the work is done again there.
        let found = outcome
            .and_then(|(found, work)| found.unwrap_or_else(|| refuse_on_panic(|| work(worlds))));
        then(worlds, found);
    });
}

/// Answers a request that changes nothing.
pub fn answer(
    worlds: &mut Worlds,
    asker: &Asker,
    work: impl Fn(&mut Worlds, &Asker) -> Ruling<Outcome> + Send + 'static,
) -> Reply {
    prepare(worlds, asker, work, |_, _, outcome| Ok(Some(outcome)))
}

/// Answers a request with `finish`, which is done to the worlds themselves once `work` has found what it needs.
pub fn prepare<T: Send + 'static>(
    worlds: &mut Worlds,
    asker: &Asker,
    work: impl Fn(&mut Worlds, &Asker) -> Ruling<T> + Send + 'static,
    finish: impl FnOnce(&mut Worlds, &Asker, T) -> Reply + Send + 'static,
) -> Reply {
    worlds.context(asker.world()).session.is_paused = true;
    let before = Footing::of(worlds, asker);
    let (for_the_work, asker) = (asker.clone(), asker.clone());
    work_out(
        worlds,
        move |worlds| work(worlds, &for_the_work),
        move |worlds, found| {
            worlds.context(asker.world()).session.is_paused = false;
            if Footing::of(worlds, &asker) != before {
                return request::answer(worlds, &asker);
            }
            let reply = found.and_then(|found| finish(worlds, &asker, found));
            request::reply(worlds, &asker, reply);
        },
    );
    Ok(None)
}

/// What can change even in a paused world, by an import, an editor or another world. The request then starts afresh.
#[derive(PartialEq)]
struct Footing {
    campaign: i64,
    rules_file: PathBuf,
    rules_in_force: String,
    rules_on_disk: String,
}

impl Footing {
    fn of(worlds: &Worlds, asker: &Asker) -> Self {
        let rules = worlds.rules_of(asker.world());
        Self {
            campaign: worlds.session(asker.world()).world.number,
            rules_file: rules.file.clone(),
            rules_in_force: rules.book.digest.clone(),
            rules_on_disk: rules.text_on_disk(),
        }
    }
}
