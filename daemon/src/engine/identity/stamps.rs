//! Gives a world new stamps as its campaign goes on. Each is on disk here before the world hears of it.

use crate::engine::{
    context::Context,
    stamp::{bookmark, new_stamp},
};
use heatsink_protocol::ServerMessage;

/// Makes a stamp if one is due, and tells the bridge what it has not heard yet.
pub fn settle(context: &mut Context) {
    let room = &mut *context.room;
    let actions = room.world.seq;
    room.stamping.follow(actions, room.world.facts.writes.len());
    let bridge = room.bridge_client();
    let Some(bridge) = bridge.filter(|bridge| context.clients.remembers(*bridge)) else {
        return;
    };
    if room.stamping.is_due() {
        let stamp = new_stamp(context.now);
        let saved = context
            .storage
            .with(|store| store.sightings(room.id()).add_stamp(&stamp));
        match saved {
            Ok(place) => room.stamping.give(stamp, place),
            Err(_) => room.stamping.try_later(),
        }
    }
    let Some(latest) = &room.stamping.latest else {
        return;
    };
    let bookmark = bookmark(&latest.stamp, actions);
    let told = Some((bridge, bookmark.clone()));
    if room.stamping.told != told {
        let stamp = latest.stamp.clone();
        room.stamping.told = told;
        context
            .clients
            .send(bridge, &ServerMessage::Stamp { stamp, bookmark });
    }
}

/// The world has stored this stamp, so an earlier one means from now on that it has gone back in time.
pub fn note_kept(context: &mut Context, stamp: &str) {
    let room = &mut *context.room;
    if let Some(latest) = &mut room.stamping.latest
        && latest.stamp == stamp
        && !latest.kept
    {
        let world = &room.world.info.id;
        let saved = context
            .storage
            .with(|store| store.sightings(world).note_kept(latest.place));
        latest.kept = saved.is_ok();
    }
}
