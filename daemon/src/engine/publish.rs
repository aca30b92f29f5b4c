//! Draws the views that some news touches, and sends them.

use super::{
    audience::{Sight, is_worth_showing},
    clients::{ClientId, Seat},
    context::Context,
    news::News,
    panics::{self, Panicked},
    receipt,
    room::Bridge,
    tally,
    undo::REACH,
};
use crate::{
    game::Table,
    store::World,
    view::{self, Viewer, visible},
};
use heatsink_protocol::{Code, Duties, Reading, Refusal, RunnerId, ServerMessage, Update, Write};
use std::collections::{BTreeMap, BTreeSet};

/// Sends to all of the world's clients.
pub fn publish(context: &mut Context, news: News) {
    publish_drawn(context, news, draw);
}

pub fn publish_to(context: &mut Context, client: ClientId, news: News) {
    send(context, &[client], news, draw);
}

type Draw = fn(&Context, &[ClientId], News) -> Update;

fn publish_drawn(context: &mut Context, mut news: News, draw: Draw) {
    if std::mem::take(&mut context.room.views_are_behind) {
        news = News {
            entries: news.entries,
            ..News::everything()
        };
    }
    let clients = context.clients.of_world(context.room.id());
    send(context, &clients, news, draw);
}

fn send(context: &mut Context, clients: &[ClientId], mut news: News, draw: Draw) {
    news.runners.extend(receipt::forward_writes(context));
    let is_audience = |id: &ClientId| context.clients.seat(*id) == Some(Seat::Audience);
    let (audience, clients): (Vec<_>, Vec<_>) = clients.iter().copied().partition(is_audience);
    let clients = &clients[..];
    show_audience(context, &audience, &news);
    if clients.is_empty() {
        return;
    }
    // Reminders come on every tick, and the GM need not hear of the same trouble each time.
    let is_reminder = !news.table && !news.rules;
    match panics::catch(|| draw(context, clients, news)) {
        Ok(update) => deliver(context, clients, update),
        Err(Panicked) if is_reminder && context.room.views_are_behind => {}
        Err(Panicked) => report_undrawn(context, clients),
    }
}

fn show_audience(context: &mut Context, audience: &[ClientId], news: &News) {
    if audience.is_empty() {
        return;
    }
    let Ok(sight) = panics::catch(|| Sight::of(&context.table(), news)) else {
        context.room.views_are_behind = true;
        return;
    };
    for id in audience {
        let client = context.clients.get_mut(*id);
        if let Some(update) = client.and_then(|client| sight.update(&mut client.shown)) {
            context
                .clients
                .send(*id, &ServerMessage::Update(Box::new(update)));
        }
    }
}

/// The duties go to the bridge alone.
fn deliver(context: &mut Context, clients: &[ClientId], mut update: Update) {
    let duties = update.duties.take();
    let mut message = ServerMessage::Update(Box::new(update));
    for client in clients {
        if !context.room.is_bridge(*client) {
            context.clients.send(*client, &message);
        }
    }
    if let Some(duties) = duties
        && let Some(bridge) = &mut context.room.bridge
        && let ServerMessage::Update(update) = &mut message
    {
        if !duties.entries.is_empty() {
            context.room.stamping.note_open_play();
        }
        let writes = duties.writes.iter().map(|write| &write.id);
        let cards = duties.cards.iter().map(|card| &card.id);
        bridge.in_flight.extend(writes.chain(cards).cloned());
        update.duties = Some(duties);
        context.clients.send(bridge.client, &message);
    }
}

/// Whatever made the news is saved by now, and its effects on Foundry wait in the outbox.
fn report_undrawn(context: &mut Context, clients: &[ClientId]) {
    tracing::error!(world = context.room.id(), "the views could not be drawn");
    context.room.views_are_behind = true;
    let message = ServerMessage::Error(Refusal::new(
        Code::Internal,
        "Heatsink ran into a mistake of its own, so the screens, sheets and chat are behind. Everything is saved, so \
         do not repeat it. If they do not catch up with the next action, undo the latest ones. Please report it, \
         with heatsink.log from Heatsink's data folder.",
    ));
    for client in clients {
        context.clients.send(*client, &message);
    }
}

/// The update has duties if the bridge is among `clients`.
fn draw(context: &Context, clients: &[ClientId], news: News) -> Update {
    let room = &*context.room;
    let table = context.table();
    let gm = Viewer {
        table: &table,
        gm: true,
    };
    let runners = news.reach(&table);
    let bridge = room.bridge.as_ref();
    let bridge = bridge.filter(|bridge| clients.contains(&bridge.client));
    let duties = bridge.map(|bridge| Duties {
        entries: visible(table.rules, false, &news.entries),
        ..duties(&table, &room.world, &runners, bridge)
    });
    Update {
        full: news.everyone,
        table: news.table.then(|| room.board(gm, &context.rules.book)),
        rules: news.rules.then(|| context.rules.view(room)),
        runners: runners
            .iter()
            .map(|runner| (runner.clone(), view::runner::view(gm, runner)))
            .collect(),
        entries: news.entries,
        duties,
        can_redo: news.table.then(|| can_redo(context)),
    }
}

/// If the journal cannot be read, the button stays, and its form says what is wrong.
fn can_redo(context: &Context) -> bool {
    let world = &context.room.world;
    // An undo within reach can have taken back an action that was then at the end of its own reach.
    let oldest = world.seq.saturating_sub(2 * REACH);
    let storage = &context.storage;
    let found = storage.with(|store| store.journal(world).has_undone_after(oldest));
    found.unwrap_or(true)
}

fn duties(table: &Table, world: &World, runners: &BTreeSet<RunnerId>, bridge: &Bridge) -> Duties {
    if !bridge.has_read {
        return Duties {
            reading: Some(reading(table)),
            ..Duties::default()
        };
    }
    let players = Viewer { table, gm: false };
    let present = runners.iter().filter(|runner| !table.is_gone(runner));
    let (mirrors, unmirrored): (BTreeMap<_, _>, BTreeMap<_, _>) = present
        .filter_map(|runner| Some((runner.clone(), view::runner::view(players, runner)?)))
        .partition(|(_, view)| is_worth_showing(table, view));
    let cards = world.cards.iter();
    let cards = cards.filter(|card| !bridge.in_flight.contains(&card.id));
    Duties {
        mirrors,
        unmirrored: unmirrored.into_keys().collect(),
        getaway: view::getaway::view(players),
        writes: next_writes(table, bridge),
        cards: cards.cloned().collect(),
        ..Duties::default()
    }
}

/// An actor keeps only its last receipt, so it is given one write at a time. One that differs from the record gets none.
fn next_writes(table: &Table, bridge: &Bridge) -> Vec<Write> {
    let mut actors = BTreeSet::new();
    let mut writes = Vec::new();
    for write in &table.facts.writes {
        let is_actors_first = actors.insert(&write.actor);
        if is_actors_first
            && !table.is_gone(&write.actor)
            && !bridge.in_flight.contains(&write.id)
            && let Some(sheet) = table.facts.sheets.get(&write.actor)
            && sheet.past.recorded.is_none()
        {
            writes.push(tally::stamp(write, sheet));
        }
    }
    writes
}

/// The paths that the live rules read in this world's game system.
fn reading(table: &Table) -> Reading {
    let mut reading = Reading::default();
    if let Some(system) = table.system() {
        reading.actor.extend(system.stats.values().cloned());
        for source in system.sinks.values() {
            let paths = reading.items.entry(source.item.clone()).or_default();
            paths.extend(source.stats.values().cloned());
        }
    }
    reading
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{
            clients::{Admission, Clients},
            live_rules::LiveRules,
            room::Room,
            storage::Storage,
        },
        store::Store,
    };
    use tokio::sync::mpsc;

    #[test]
    fn a_view_that_panics_is_reported_as_saved_and_the_next_news_brings_every_view() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let (outbox, mut inbox) = mpsc::channel(8);
        let mut clients = Clients::default();
        clients.open(1, String::new(), outbox, 0);
        clients.get_mut(1).unwrap().admission = Some(Admission {
            world: String::new(),
            pairing: 1,
            remembers: false,
            seat: Seat::Table,
        });
        let mut context = Context {
            room: &mut Room::new(World::default()),
            rules: &LiveRules::load(&store, "house-rules.toml".into()).unwrap(),
            storage: &Storage::new(store),
            clients: &mut clients,
            dice: &mut crate::dice::Blanks::default(),
            now: 0,
            shares_rules: false,
        };
        let mut next = || serde_json::from_str(&inbox.try_recv().unwrap()).unwrap();

        publish_drawn(&mut context, News::of_table(), |_, _, _| panic!("a view"));
        let ServerMessage::Error(refusal) = next() else {
            panic!("the GM was not told")
        };
        assert!(refusal.message.contains("Everything is saved"));

        for is_full in [true, false] {
            publish(&mut context, News::of_table());
            assert!(matches!(next(), ServerMessage::Update(update) if update.full == is_full));
        }
    }
}
