//! Answers requests, and decides who may ask for what.

use super::clients::{Admission, ClientId};
use crate::engine::command::{self, Sent};
use crate::engine::context::Context;
use crate::engine::operation::{Asker, Reply, done};
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::history;
use crate::engine::rules_files::page;
use crate::engine::transfer::requests::{self, Part};
use crate::engine::worlds::Worlds;
use crate::engine::{aside, limits};
use heatsink_game::Ruling;
use heatsink_game::core::gm_only;
use heatsink_protocol::{Ask, Code, Command, Outcome, Refusal, ServerMessage};
use heatsink_text::text;
use heatsink_view::runner::offer::card_offers;
use serde::Deserialize;

use crate::engine::play::episode;

pub fn answer(worlds: &mut Worlds, asker: &Asker) {
    let answer = try_answer(worlds, asker);
    reply(worlds, asker, answer);
}

/// Sends nothing if the request gets its reply from the work that it has started.
pub fn reply(worlds: &mut Worlds, asker: &Asker, answer: Reply) {
    let Some(result) = answer.transpose() else {
        return;
    };
    if result.is_err() || tracing::enabled!(tracing::Level::DEBUG) {
        log(asker, &result);
    }
    let result = result.unwrap_or_else(|mut refusal| {
        if refusal.code == Code::Storage && !asker.sender.gm {
            // The full message names folders on the GM's computer.
            let for_the_gm = ServerMessage::Error(refusal.clone());
            let is_gm = |admission: &Admission| admission.world == asker.world() && admission.seat.is_gms();
            for client in worlds.clients.admitted(is_gm) {
                worlds.clients.send(client, &for_the_gm);
            }
            refusal.message =
                text!("Heatsink cannot save just now, so nothing was changed. The GM has been told; try again later.");
        }
        Outcome::Refused(refusal)
    });
    let (id, to) = (asker.key.request.clone(), asker.sender.id.clone());
    worlds
        .clients
        .send(asker.client, &ServerMessage::Reply { id, to, result });
}

/// The log gets only Heatsink's own names for things. A refusal's message may hold a secret, as may all that was sent.
fn log(asker: &Asker, result: &Ruling<Outcome>) {
    let ask = &*asker.ask;
    let world = asker.world();
    let gm = asker.sender.gm;
    let mut names = Command::NAMES.iter().copied();
    let command = names.find(|name| ask["command"]["type"] == *name);
    let ask = Ask::deserialize(ask).map_or(Some("unreadable"), |_| ask["type"].as_str());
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

fn try_answer(worlds: &mut Worlds, asker: &Asker) -> Reply {
    let (id, sender) = (&asker.key.request, &asker.sender);
    if id.is_empty() || id.len() > limits::ID_BYTES || sender.id.len() > limits::ID_BYTES {
        return Err(limits::exceeded(text!(
            "A request needs an id of 1 to {id_bytes} bytes. Give it one.",
            id_bytes = limits::ID_BYTES
        )));
    }
    let steady = worlds.steady;
    let context = &mut worlds.context(asker.world());
    if !sender.gm && !context.session.count_request(&sender.id, steady) {
        // A command that went through must not be reported as refused when it is retried.
        return match command::earlier_answer(worlds, asker)? {
            Some(answer) => Ok(Some(answer)),
            None => Err(limits::too_fast()),
        };
    }
    let Ok(ask) = Ask::deserialize(&*asker.ask) else {
        return Err(Refusal::new(
            Code::Malformed,
            text!("This request cannot be read. Check it against Heatsink's protocol page."),
        ));
    };
    let outcome = match ask {
        Ask::Command {
            command,
            expect,
            draft,
        } => {
            return command::carry_out(
                worlds,
                asker,
                Sent {
                    raw: command,
                    expect,
                    draft,
                },
            );
        }
        Ask::Form(draft) => return command::show_form(worlds, asker, draft),
        Ask::History {
            runner,
            sink,
            skip,
            search,
        } => {
            let filter = history::Filter {
                runner,
                sink,
                search: search.unwrap_or_default(),
            };
            return aside::answer(worlds, asker, move |worlds, asker| {
                history::page(
                    &worlds.context(asker.world()),
                    &asker.sender,
                    &filter,
                    skip.unwrap_or(0),
                )
            });
        }
        Ask::Threads => {
            gm_only(
                sender,
                text!("Only the GM can see the open threads. Ask them."),
            )?;
            refuse_on_panic(|| Ok(heatsink_view::board::threads::page(&context.table())))
        }
        Ask::Chart => return history::chart(worlds, asker),
        Ask::Recap { of } => {
            return aside::answer(worlds, asker, move |worlds, asker| {
                let text =
                    episode::recap(&worlds.context(asker.world()), &asker.sender, of.as_deref())?;
                Ok(Outcome::Text { text })
            });
        }
        Ask::Offers { cards } => {
            gm_only(
                sender,
                text!("Only the GM can take a test as Heat. Ask them."),
            )?;
            let offers = refuse_on_panic(|| Ok(card_offers(&context.table(), &cards)))?;
            Ok(Outcome::Offers { offers })
        }
        Ask::Rules { before } => {
            return aside::answer(worlds, asker, move |worlds, asker| {
                let page = page::page(worlds, asker.world(), &asker.sender, before)?;
                Ok(Outcome::Rules(Box::new(page)))
            });
        }
        Ask::Lease => confirm_lease(context, asker.client),
        Ask::ExportPart { part } => {
            gm_only(
                sender,
                text!("Only the GM can export the campaign. Ask them."),
            )?;
            return requests::export_part(worlds, asker, part);
        }
        Ask::ImportOffer { part, text, last } => {
            gm_only(
                sender,
                text!("Only the GM can import a campaign. Ask them."),
            )?;
            let part = Part {
                number: part,
                text,
                last,
            };
            return requests::offer_part(worlds, asker, part);
        }
    };
    outcome.map(Some)
}

fn confirm_lease(context: &Context, client: ClientId) -> Ruling<Outcome> {
    if !context.session.is_bridge(client) {
        return Err(Refusal::new(
            Code::NotBridge,
            text!("Another tab is the bridge now. Leave the writing to it."),
        ));
    }
    Ok(done())
}
