//! Changes which campaign a world plays.

use super::import::{read_spares, show_spares, sweep};
use super::wording;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::jobs::Then;
use crate::engine::ledger;
use crate::engine::rules_files::imported;
use crate::engine::undo::RedoOffer;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_store::{RequestKey, Role, Spare, Store, World};
use heatsink_text::text;
use std::path::{Path, PathBuf};

/// Has the spare's world play its campaign, and sets aside the one that it played. `then` gets what to tell the GM.
pub fn put_in_play(
    worlds: &mut Worlds,
    spare: Spare,
    request: Option<RequestKey>,
    then: Then<Worlds, String>,
) {
    let replaces_play = worlds.find(&spare.world).is_some_and(|session| {
        let has_play = |other: &Spare| other.role != Role::Offered && other.length.actions > 0;
        session.world.seq > 0 || session.spares.iter().any(has_play)
    });
    let needs_backup = spare.role == Role::Offered && replaces_play;
    back_up_if(worlds, needs_backup, move |worlds, backup| {
        let report = backup.and_then(|backup| swap(worlds, &spare, request, backup.as_deref()));
        then(worlds, report);
    });
}

/// Lets a spare campaign go. One that was played here goes into a backup first.
pub fn discard(
    worlds: &mut Worlds,
    spare: Spare,
    request: Option<RequestKey>,
    then: Then<Worlds, String>,
) {
    let needs_backup = spare.role != Role::Offered && spare.length.actions > 0;
    back_up_if(worlds, needs_backup, move |worlds, backup| {
        let discarded = backup.and_then(|_| {
            find(worlds, &spare.world, &spare.id)?;
            let storage = &worlds.storage;
            storage.with(|store| store.spares().discard(&spare, request.as_ref()))
        });
        show_spares(worlds, &spare.world);
        then(worlds, discarded.map(|()| String::new()));
        sweep(worlds);
    });
}

pub fn find(worlds: &Worlds, world: &str, id: &str) -> Ruling<Spare> {
    let spares = worlds.storage.with(|store| store.spares().of(world))?;
    let Some(spare) = spares.into_iter().find(|spare| spare.id == id) else {
        refuse!(
            "This import has been answered already, or another has taken its place. See the Heat board."
        );
    };
    Ok(spare)
}

fn back_up_if(
    worlds: &mut Worlds,
    is_needed: bool,
    then: impl FnOnce(&mut Worlds, Ruling<Option<PathBuf>>) + Send + 'static,
) {
    if !is_needed {
        return then(worlds, Ok(None));
    }
    let folder = worlds.storage.store().folder().to_owned();
    worlds.jobs.send(
        move || Ok(Store::open_to_read(&folder).and_then(|store| store.back_up("import"))),
        |worlds, taken| {
            let path = taken.and_then(|path| path.map_err(|error| worlds.storage.report(&error)));
            then(worlds, path.map(Some));
        },
    );
}

fn swap(
    worlds: &mut Worlds,
    spare: &Spare,
    request: Option<RequestKey>,
    backup: Option<&Path>,
) -> Ruling<String> {
    // It may have been answered by someone else while the backup was made.
    find(worlds, &spare.world, &spare.id)?;
    let id = spare.world.as_str();
    let info = worlds.get(id).map_or(&spare.origin, |old| &old.info);
    let mut world = worlds
        .storage
        .with(|store| store.spares().load(spare, info.clone()))?;
    let mut set_aside = None;
    if worlds.find(id).is_some() {
        keep_foundrys_side(&mut world, &worlds.context(id))?;
        set_aside = Some(spare_for_the_old(worlds, spare)?);
    }
    let mut report = vec![report(&world, backup)];
    if set_aside.is_none() && worlds.sessions().len() > 0 {
        report.push(text!("It came from none of the worlds here, so it was added as a new one. To put it into a world that you have, import it again with --world."));
    }
    worlds.storage.with(|store| {
        store
            .spares()
            .swap(&world, set_aside.as_ref(), request.as_ref())
    })?;
    tracing::info!(world = id, records = world.seq, spare = ?spare.role, "campaign imported");

    play(worlds, world);
    report.push(offer_its_rules(worlds, spare));
    sweep(worlds);
    Ok(heatsink_text::paragraph(report))
}

fn report(world: &World, backup: Option<&Path>) -> String {
    let (actions, title) = (world.seq, &world.info.title);
    let mut report = vec![text!(
        "Imported {actions:# action|# actions} into “{title}”."
    )];
    if let Some(backup) = backup.map(Path::display) {
        report.push(text!("The campaign that it replaced is kept in {backup}, and the Heat board can take the import back."));
        report.push(wording::sheets_stay());
    }
    heatsink_text::paragraph(report)
}

/// Where the campaign in play goes when `incoming` takes its place.
fn spare_for_the_old(worlds: &mut Worlds, incoming: &Spare) -> Ruling<Spare> {
    let context = worlds.context(&incoming.world);
    let session = &*context.session;
    let (role, rules) = match incoming.role {
        Role::Replaced { .. } => {
            let rules = session.offered_rules.as_ref();
            (Role::TakenBack, rules.unwrap_or(&context.book))
        }
        Role::Offered | Role::TakenBack => {
            let imported = incoming.length.actions;
            (Role::Replaced { imported }, &context.book)
        }
    };
    Ok(Spare {
        number: session.world.number,
        id: context.dice.id(),
        role,
        length: context
            .storage
            .with(|store| store.campaigns().length(&session.world))?,
        rules: Some(rules.digest.clone()),
        ..incoming.clone()
    })
}

fn play(worlds: &mut Worlds, world: World) {
    let id = world.info.id.clone();
    worlds.put(world);
    read_spares(worlds, &id);
    for client in worlds.clients.of_world(&id) {
        if let Some(client) = worlds.clients.get_mut(client) {
            client.download = None;
        }
    }
    let context = &mut worlds.context(&id);
    context.session.redo = RedoOffer::read(context);
    context.session.ask_for_every_sheet();
    publish(context, Redraw::everything());
}

/// Taking an import back ends the offer of its rules. Returns what to add to the report.
fn offer_its_rules(worlds: &mut Worlds, spare: &Spare) -> String {
    let text = match (spare.role, &spare.rules) {
        (Role::Replaced { .. }, _) | (_, None) => Ok(None),
        (_, Some(digest)) => worlds
            .storage
            .with(|store| store.rules_texts().find(digest)),
    };
    match text {
        Ok(text) => imported::offer(worlds, &spare.world, text.as_ref()),
        Err(refusal) => text!(
            "Its house rules cannot be offered. {message}",
            message = refusal.message
        ),
    }
}

/// Foundry's sheets and chat stay as they are. The writes that waited belong to the campaign that is set aside.
fn keep_foundrys_side(new: &mut World, context: &Context) -> Ruling {
    let old = &context.session.world;
    new.cards.retain(|card| !old.cards.contains(card));
    new.cards.splice(..0, old.cards.iter().cloned());
    ledger::keep_sheets(new, context)
}
