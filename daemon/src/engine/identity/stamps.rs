//! Gives a world new stamps as its campaign goes on. Each is on disk here before the world hears of it.

use super::stamp::{bookmark, new_stamp};
use crate::engine::context::Context;
use heatsink_protocol::ServerMessage;

/// Makes a stamp if one is due, and tells the bridge what it has not heard yet.
pub fn settle(context: &mut Context) {
    let session = &mut *context.session;
    let actions = session.world.seq;
    session
        .stamping
        .follow(actions, session.world.facts.writes.len());
    let bridge = session.bridge_client();
    let Some(bridge) = bridge.filter(|bridge| context.clients.remembers(*bridge)) else {
        return;
    };
    if session.stamping.is_due() {
        let stamp = new_stamp(context.now);
        let saved = context
            .storage
            .with(|store| store.sightings(session.id()).add_stamp(&stamp));
        match saved {
            Ok(place) => session.stamping.give(stamp, place),
            Err(_) => session.stamping.try_later(),
        }
    }
    let Some(latest) = &session.stamping.latest else {
        return;
    };
    let bookmark = bookmark(&latest.stamp, actions);
    let told = Some((bridge, bookmark.clone()));
    if session.stamping.told != told {
        let stamp = latest.stamp.clone();
        session.stamping.told = told;
        context
            .clients
            .send(bridge, &ServerMessage::Stamp { stamp, bookmark });
    }
}

/// The world has stored this stamp, so an earlier one means from now on that it has gone back in time.
pub fn note_kept(context: &mut Context, stamp: &str) {
    let session = &mut *context.session;
    if let Some(latest) = &mut session.stamping.latest
        && latest.stamp == stamp
        && !latest.kept
    {
        let world = &session.world.info.id;
        let saved = context
            .storage
            .with(|store| store.sightings(world).note_kept(latest.place));
        latest.kept = saved.is_ok();
    }
}
