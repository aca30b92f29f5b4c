//! Draws the views that a change touches, and sends them.

use super::audience::{is_worth_showing, show_players};
use super::clients::{ClientId, Seat};
use super::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::ledger;
use crate::engine::panics::{self, Panicked};
use crate::engine::session::Bridge;
use heatsink_game::Table;
use heatsink_protocol::{
    Code, Duties, Reading, Refusal, RunId, RunnerId, ServerMessage, TableView, Update,
};
use heatsink_store::World;
use heatsink_text::text;
use heatsink_view::{Viewer, visible};
use std::collections::{BTreeMap, BTreeSet};

use heatsink_view::getaway;

/// Sends to all of the world's clients.
pub fn publish(context: &mut Context, redraw: Redraw) {
    publish_drawn(context, redraw, draw);
}

pub fn publish_to(context: &mut Context, client: ClientId, redraw: Redraw) {
    send(context, &[client], redraw, draw);
}

type Draw = fn(&Context, &[ClientId], Redraw) -> Update;

fn publish_drawn(context: &mut Context, mut redraw: Redraw, draw: Draw) {
    if std::mem::take(&mut context.session.views_are_behind) {
        redraw = Redraw {
            entries: redraw.entries,
            ..Redraw::everything()
        };
    }
    let clients = context.clients.of_world(context.session.id());
    send(context, &clients, redraw, draw);
}

/// The change may have come from another world, or from the command line.
fn send(context: &mut Context, clients: &[ClientId], redraw: Redraw, draw: Draw) {
    let language = context.session.language;
    language.speak(|| draw_and_deliver(context, clients, redraw, draw));
}

fn draw_and_deliver(context: &mut Context, clients: &[ClientId], mut redraw: Redraw, draw: Draw) {
    redraw.runners.extend(ledger::forward_writes(context));
    show_players(context, clients, &redraw);
    let is_gms = |id: &ClientId| context.clients.seat(*id).is_some_and(Seat::is_gms);
    let clients = &clients.iter().copied().filter(is_gms).collect::<Vec<_>>();
    if clients.is_empty() {
        return;
    }
    // Reminders come on every tick, and the GM need not hear of the same trouble each time.
    let is_reminder = !redraw.table && !redraw.rules;
    match panics::catch(|| draw(context, clients, redraw)) {
        Ok(update) => deliver(context, clients, update),
        Err(Panicked) if is_reminder && context.session.views_are_behind => {}
        Err(Panicked) => report_undrawn(context, clients),
    }
}

/// The duties go to the bridge alone.
fn deliver(context: &mut Context, clients: &[ClientId], mut update: Update) {
    let duties = update.duties.take();
    let mut message = ServerMessage::Update(Box::new(update));
    for client in clients {
        if !context.session.is_bridge(*client) {
            context.clients.send(*client, &message);
        }
    }
    if let Some(duties) = duties
        && let Some(bridge) = &mut context.session.bridge
        && let ServerMessage::Update(update) = &mut message
    {
        if !duties.entries.is_empty() {
            context.session.stamping.note_open_play();
        }
        let writes = duties.writes.iter().map(|write| &write.id);
        let cards = duties.cards.iter().map(|card| &card.id);
        bridge.in_flight.extend(writes.chain(cards).cloned());
        update.duties = Some(duties);
        context.clients.send(bridge.client, &message);
    }
}

/// Whatever made the change is saved by now, and its effects on Foundry wait in the outbox.
fn report_undrawn(context: &mut Context, clients: &[ClientId]) {
    tracing::error!(world = context.session.id(), "the views could not be drawn");
    context.session.views_are_behind = true;
    let message = ServerMessage::Error(Refusal::new(
        Code::Internal,
        text!(
            "Heatsink ran into a mistake of its own, so the screens, sheets and chat are behind. Everything is saved, so \
         do not repeat it. If they do not catch up with the next action, undo the latest ones. Please report it, \
         with heatsink.log from Heatsink's data folder."
        ),
    ));
    for client in clients {
        context.clients.send(*client, &message);
    }
}

/// The update has duties if the bridge is among `clients`.
fn draw(context: &Context, clients: &[ClientId], redraw: Redraw) -> Update {
    let session = &*context.session;
    let table = context.table();
    let gm = Viewer {
        table: &table,
        gm: true,
    };
    let runners = redraw.reach(&table);
    let runs = redraw.getaways(&table, &runners);
    let getaways = getaway::views(gm, &runs);
    let bridge = session.bridge.as_ref();
    let bridge = bridge.filter(|bridge| clients.contains(&bridge.client));
    let duties = bridge.map(|bridge| Duties {
        entries: visible(table.rules, false, &redraw.entries),
        ..duties(&table, &session.world, &runners, &runs, bridge)
    });
    Update {
        full: redraw.everyone,
        table: redraw.table.then(|| TableView {
            getaway: getaway::of_the_only_run(&table, &getaways),
            ..session.board(gm, &context.book)
        }),
        getaways,
        rules: redraw.rules.then(|| context.rules.view(session)),
        runners: runners
            .iter()
            .map(|runner| (runner.clone(), heatsink_view::runner::view(gm, runner)))
            .collect(),
        entries: redraw.entries,
        duties,
        can_redo: redraw
            .table
            .then(|| session.redo.is_in_the_history(session.world.seq)),
        sheets_read: None,
    }
}

fn duties(
    table: &Table,
    world: &World,
    runners: &BTreeSet<RunnerId>,
    runs: &BTreeSet<RunId>,
    bridge: &Bridge,
) -> Duties {
    if !bridge.has_read {
        return Duties {
            reading: Some(reading(table)),
            ..Duties::default()
        };
    }
    let players = Viewer { table, gm: false };
    let present = runners.iter().filter(|runner| !table.is_gone(runner));
    let (mirrors, unmirrored): (BTreeMap<_, _>, BTreeMap<_, _>) = present
        .filter_map(|runner| {
            Some((
                runner.clone(),
                heatsink_view::runner::view(players, runner)?,
            ))
        })
        .partition(|(_, view)| is_worth_showing(table, view));
    let cards = world.cards.iter();
    let cards = cards.filter(|card| !bridge.in_flight.contains(&card.id));
    let getaways = getaway::views(players, runs);
    Duties {
        mirrors,
        unmirrored: unmirrored.into_keys().collect(),
        getaway: getaway::of_the_only_run(table, &getaways),
        getaways,
        writes: ledger::next_writes(table, &bridge.in_flight),
        cards: cards.cloned().collect(),
        ..Duties::default()
    }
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
    use crate::engine::connection::clients::{Admission, Clients};
    use crate::engine::rules_files::live::LiveRules;
    use crate::engine::session::Session;
    use crate::engine::storage::Storage;
    use heatsink_store::Store;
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
            session: &mut Session::new(World::default(), folder.path()),
            rules: &LiveRules::load(&store, "house-rules.toml".into()).unwrap(),
            storage: &Storage::new(store),
            clients: &mut clients,
            dice: &mut heatsink_rules::dice::Blanks::default(),
            now: 0,
            steady: 0,
            book: heatsink_rules::Rulebook::built_in().into(),
        };
        let mut next = || serde_json::from_str(&inbox.try_recv().unwrap()).unwrap();

        publish_drawn(&mut context, Redraw::of_table(), |_, _, _| panic!("a view"));
        let ServerMessage::Error(refusal) = next() else {
            panic!("the GM was not told")
        };
        assert!(refusal.message.contains("Everything is saved"));

        for is_full in [true, false] {
            publish(&mut context, Redraw::of_table());
            assert!(matches!(next(), ServerMessage::Update(update) if update.full == is_full));
        }
    }
}
