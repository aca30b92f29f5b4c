//! Answers requests, and decides who may ask for what.

use super::clients::{Admission, ClientId, Seat};
use crate::engine::context::Context;
use crate::engine::limits;
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::{command, history};
use crate::engine::rules_files::{choice, edit, page};
use crate::engine::transfer::requests::{self, Asker, Part, Reply, done};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_game::core::gm_only;
use heatsink_protocol::{Ask, Code, Command, Draft, Outcome, Refusal, Sender, ServerMessage};
use heatsink_store::RequestKey;
use heatsink_text::digest;
use heatsink_view::history::chart::Joined;
use heatsink_view::runner::offer::card_offers;
use serde::Deserialize;
use serde_json::Value;

pub struct Request<'a> {
    pub client: ClientId,
    pub world: &'a str,
    pub id: &'a str,
    pub sender: &'a Sender,
    pub ask: &'a Value,
}

impl Request<'_> {
    fn asker(&self) -> Asker {
        let key = RequestKey {
            world: self.world.to_owned(),
            sender: self.sender.id.clone(),
            request: self.id.to_owned(),
        };
        Asker {
            client: self.client,
            key,
        }
    }
}

/// There is no outcome if the request gets its reply from the work that it has started.
pub fn answer(worlds: &mut Worlds, request: &Request) -> Option<Outcome> {
    let result = try_answer(worlds, request).transpose()?;
    if result.is_err() || tracing::enabled!(tracing::Level::DEBUG) {
        log(request, &result);
    }
    let outcome = result.unwrap_or_else(|mut refusal| {
        if refusal.code == Code::Storage && !request.sender.gm {
            // The full message names folders on the GM's computer.
            let for_the_gm = ServerMessage::Error(refusal.clone());
            let is_gm = |admission: &Admission| admission.world == request.world && admission.seat != Seat::Audience;
            for client in worlds.clients.admitted(is_gm) {
                worlds.clients.send(client, &for_the_gm);
            }
            refusal.message =
                "Heatsink cannot save just now, so nothing was changed. The GM has been told; try again later."
                    .to_owned();
        }
        Outcome::Refused(refusal)
    });
    Some(outcome)
}

/// The log gets only Heatsink's own names for things. A refusal's message may hold a secret, as may all that was sent.
fn log(request: &Request, result: &Ruling<Outcome>) {
    let world = request.world;
    let gm = request.sender.gm;
    let ask = Ask::deserialize(request.ask).map_or("unreadable", |ask| name_of(&ask));
    let mut names = Command::NAMES.iter().copied();
    let command = names.find(|name| request.ask["command"]["type"] == *name);
    match result {
        Ok(_) => tracing::debug!(world, gm, ask, command, "answered"),
        Err(Refusal {
            code: code @ (Code::Internal | Code::Storage),
            ..
        }) => {
            tracing::error!(world, gm, ask, command, ?code, "refused");
        }
        Err(Refusal { code, .. }) => tracing::info!(world, gm, ask, command, ?code, "refused"),
    }
}

fn name_of(ask: &Ask) -> &'static str {
    match ask {
        Ask::Command { .. } => "command",
        Ask::Form(_) => "form",
        Ask::History { .. } => "history",
        Ask::Chart { .. } => "chart",
        Ask::Offers { .. } => "offers",
        Ask::Rules { .. } => "rules",
        Ask::Lease => "lease",
        Ask::Export => "export",
        Ask::ExportPart { .. } => "export-part",
        Ask::Import { .. } => "import",
        Ask::ImportOffer { .. } => "import-offer",
    }
}

fn try_answer(worlds: &mut Worlds, request: &Request) -> Reply {
    let Request { id, sender, .. } = *request;
    if id.is_empty() || id.len() > limits::ID_BYTES || sender.id.len() > limits::ID_BYTES {
        return Err(limits::exceeded(format!(
            "A request needs an id of 1 to {} bytes. Give it one.",
            limits::ID_BYTES
        )));
    }
    let steady = worlds.steady;
    let context = &mut worlds.context(request.world);
    if !sender.gm && !context.session.count_request(&sender.id, steady) {
        // A command that went through must not be reported as refused when it is retried.
        return match command::earlier_answer(context, id, sender)? {
            Some(entries) => Ok(Some(Outcome::Done { entries })),
            None => Err(limits::exceeded(
                "That is too much at once. Wait a moment, then try again.",
            )),
        };
    }
    let Ok(ask) = Ask::deserialize(request.ask) else {
        return Err(Refusal::new(
            Code::Malformed,
            "This request cannot be read. Check it against Heatsink's protocol page.",
        ));
    };
    let outcome = match ask {
        Ask::Command {
            command,
            expect,
            draft,
        } => {
            let expect = expect.as_deref();
            if requests::is_about_a_shelf(&command) {
                return requests::play(worlds, request.asker(), sender, &command, expect);
            }
            if edit::is_edit(&command) || choice::is_about_it(&command) {
                change_rules(worlds, request, &command, expect, draft.as_ref())?;
                return Ok(Some(done()));
            }
            if let Some(draft) = draft
                && command::earlier_answer(context, id, sender)?.is_none()
            {
                refuse_on_panic(|| command::check_draft(context, sender, &draft, &command))?;
            }
            let entries = command::play(context, id, sender, command, expect)?;
            Ok(Outcome::Done { entries })
        }
        Ask::Form(draft) => {
            let mut form = refuse_on_panic(|| command::form(context, sender, &draft))?;
            refuse_on_panic(|| {
                choice::explain(worlds, request.world, &mut form);
                requests::explain(worlds, request.world, &mut form);
                Ok(())
            })?;
            Ok(Outcome::Form(Box::new(form)))
        }
        Ask::History { runner, sink, skip } => refuse_on_panic(|| {
            history::page(
                context,
                sender,
                runner.as_ref(),
                sink.as_ref(),
                skip.unwrap_or(0),
            )
        }),
        Ask::Chart { joined } => {
            let joined = match joined {
                Some(true) => Joined::CountsForEach,
                _ => Joined::CountsForHolder,
            };
            refuse_on_panic(|| history::chart(context, sender, joined)).map(Outcome::Chart)
        }
        Ask::Offers { cards } => {
            gm_only(sender, "take a test as Heat")?;
            let offers = refuse_on_panic(|| Ok(card_offers(&context.table(), &cards)))?;
            Ok(Outcome::Offers { offers })
        }
        Ask::Rules { before } => {
            let page = refuse_on_panic(|| page::page(worlds, request.world, sender, before))?;
            Ok(Outcome::Rules(Box::new(page)))
        }
        Ask::Lease => confirm_lease(context, request.client),
        Ask::Export => {
            gm_only(sender, "export the campaign")?;
            return requests::export_whole(worlds, request.asker());
        }
        Ask::ExportPart { part } => {
            gm_only(sender, "export the campaign")?;
            return requests::export_part(worlds, &request.asker(), part);
        }
        Ask::Import { part, text, last } => {
            gm_only(sender, "import a campaign")?;
            let part = Part {
                number: part,
                text,
                last,
            };
            return requests::import_part(worlds, request.asker(), part);
        }
        Ask::ImportOffer { part, text, last } => {
            gm_only(sender, "import a campaign")?;
            let part = Part {
                number: part,
                text,
                last,
            };
            return requests::offer_part(worlds, request.asker(), part);
        }
    };
    outcome.map(Some)
}

/// The journal does not hold such a command, so it is remembered apart, in case it is sent again. From before the file
/// is written until after, it is remembered with the digest of the file that it found.
fn change_rules(
    worlds: &mut Worlds,
    request: &Request,
    raw: &Value,
    expect: Option<&str>,
    draft: Option<&Draft>,
) -> Ruling {
    const DONE: &str = "";
    let Request { sender, world, .. } = *request;
    let key = request.asker().key;
    let context = &worlds.context(world);
    let is_edit = edit::is_edit(raw);
    let earlier = context
        .storage
        .with(|store| store.spares().answered(&key))?;
    if earlier.as_deref() == Some(DONE) {
        return Ok(());
    }
    let found = digest(edit::text_on_disk(context.rules));
    if !(is_edit && command::is_saved_already(context, sender, raw)) {
        if let Some(draft) = draft {
            refuse_on_panic(|| command::check_draft(context, sender, draft, raw))?;
        }
        let command = refuse_on_panic(|| command::check(context, sender, raw, expect))?;
        if earlier.is_some_and(|found_before| found_before != found) {
            return Err(command::stale());
        }
        context
            .storage
            .with(|store| store.spares().remember(&key, &found))?;
        if is_edit {
            edit::play(worlds, world, &command)?;
        } else {
            choice::play(worlds, world, &command)?;
        }
    }
    // If this fails, a repeat finds the file changed, and so changes nothing either.
    let _ = worlds
        .storage
        .with(|store| store.spares().remember(&key, DONE));
    Ok(())
}

fn confirm_lease(context: &Context, client: ClientId) -> Ruling<Outcome> {
    if !context.session.is_bridge(client) {
        return Err(Refusal::new(
            Code::NotBridge,
            "Another tab is the bridge now. Leave the writing to it.",
        ));
    }
    Ok(done())
}
