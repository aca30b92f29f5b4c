//! Who gets in: pairing codes, tokens and invitations.

use super::clients::{Admission, ClientId, Seat};
use super::publish::publish_to;
use super::redraw::Redraw;
use crate::engine::identity::{self, Entrance, Visitor};
use crate::engine::limits::{self, Time};
use crate::engine::transfer::copy::{self, Duplicate};
use crate::engine::undo::RedoOffer;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{
    ClientMessage, Code, Hello, LinkHello, PROTOCOL, Refusal, Sender, ServerMessage, WorldInfo,
};
use heatsink_store::{Store, Stored};
use heatsink_text::{Language, text};
use rand::seq::IndexedRandom;

use heatsink_store::Pairing;

pub const CODE_MINUTES: Time = 15;

/// No letter or digit here can be mistaken for another.
const CODE_ALPHABET: &[u8] = b"ACDEFHJKMNPRTUVWXY34679";

/// Why a first message is no good. A hello of another protocol version may have another shape altogether.
fn unreadable(text: &str) -> Refusal {
    let protocol = serde_json::from_str::<serde_json::Value>(text)
        .ok()
        .and_then(|hello| hello["protocol"].as_u64());
    match protocol.filter(|protocol| *protocol != u64::from(PROTOCOL)) {
        Some(protocol) => other_protocol(protocol),
        None => Refusal::new(
            Code::Unpaired,
            text!("The first message must be a hello, with a token or a pairing code."),
        ),
    }
}

fn other_protocol(theirs: u64) -> Refusal {
    let advice = if theirs > PROTOCOL.into() {
        text!("Update the Heatsink daemon.")
    } else {
        text!(
            "Update the module from Heatsink's page, or run “heatsink install”. Then reload Foundry."
        )
    };
    Refusal::new(
        Code::Protocol,
        text!("The module speaks protocol {theirs}, and the daemon protocol {PROTOCOL}. {advice}"),
    )
}

/// Makes a single-use code, as it is shown: "ACD-EFH".
pub fn new_code(store: &Store, now: Time) -> Stored<String> {
    let code: String = (0..6)
        .filter_map(|_| CODE_ALPHABET.choose(&mut rand::rng()))
        .map(|letter| char::from(*letter))
        .collect();
    store
        .pairings()
        .add_code(&code, now, now + CODE_MINUTES * 60_000)?;
    Ok(format!("{}-{}", &code[..3], &code[3..]))
}

/// The wrong tries of late.
#[derive(Default)]
pub struct Guesses {
    codes: limits::Bucket,
    /// Counted apart, so that nobody can keep the GM from pairing with them.
    invitations: limits::Bucket,
}

/// An admission, with its token if that is new.
type Admitted = (Admission, Option<String>);

/// Answers a client's first message. A `duplicate` is the campaign that an earlier hearing of it had copied.
pub fn greet(worlds: &mut Worlds, client: ClientId, text: String, duplicate: Option<Duplicate>) {
    let Some(origin) = worlds
        .clients
        .get(client)
        .map(|client| client.origin.clone())
    else {
        return;
    };
    let entrance = match serde_json::from_str(&text) {
        _ if let Ok(hello) = serde_json::from_str(&text) => {
            admit_link(worlds, &hello).map(|admission| Entrance::Open((admission, None)))
        }
        Ok(ClientMessage::Hello(hello)) => {
            let language = Language::find(&hello.world.language, worlds.storage.store().folder());
            language.speak(|| admit(worlds, &hello, &origin, duplicate))
        }
        _ => Err(unreadable(&text)),
    };
    match entrance {
        Ok(Entrance::Open((admission, token))) => welcome(worlds, client, admission, token),
        Ok(Entrance::AfterCopying(original)) => {
            greet_after_copying(worlds, client, text, &original)
        }
        Err(refusal) => worlds.clients.deny(client, refusal),
    }
}

fn greet_after_copying(worlds: &mut Worlds, client: ClientId, hello: String, original: &str) {
    worlds.clients.pause(client, true);
    worlds.language(original).speak(|| {
        copy::start(worlds, original, move |worlds, duplicate| {
            worlds.clients.pause(client, false);
            match duplicate {
                Ok(duplicate) => greet(worlds, client, hello, Some(duplicate)),
                Err(refusal) => worlds.clients.deny(client, refusal),
            }
        });
    });
}

fn admit(
    worlds: &mut Worlds,
    hello: &Hello,
    origin: &str,
    duplicate: Option<Duplicate>,
) -> Ruling<Entrance<Admitted>> {
    if hello.protocol != PROTOCOL {
        return Err(other_protocol(hello.protocol.into()));
    }
    let visitor = visitor(hello, origin)?;
    let code = hello.code.as_deref().map(plain_code);
    let mut known_pairing = None;
    match &code {
        Some(code) => check_code(worlds, code)?,
        None => known_pairing = Some(check_token(worlds, hello, origin)?),
    }
    let world = match identity::enter(worlds, &visitor, hello, duplicate)? {
        Entrance::Open(world) => world,
        Entrance::AfterCopying(original) => return Ok(Entrance::AfterCopying(original)),
    };
    let admission = |pairing| Admission {
        world: world.clone(),
        pairing,
        remembers: hello.memory.is_some(),
        seat: match (hello.observer, hello.secrets) {
            (Some(true), Some(true)) => Seat::BehindTheScreen,
            (Some(true), _) => Seat::Audience,
            _ => Seat::Table,
        },
    };
    // A world that is given another id needs another token.
    if let Some(pairing) = known_pairing
        && world == hello.world.id
    {
        return Ok(Entrance::Open((admission(pairing), None)));
    }
    let token = hex::encode(rand::random::<[u8; 32]>());
    let pairing = worlds.storage.with(|store| {
        store
            .pairings()
            .add(&token, &world, origin, code.as_deref(), worlds.now)
    })?;
    Ok(Entrance::Open((admission(pairing), Some(token))))
}

/// An invitation is too long to guess, so a right one gets in however many wrong ones are being tried.
fn admit_link(worlds: &mut Worlds, hello: &LinkHello) -> Ruling<Admission> {
    if hello.protocol != PROTOCOL {
        return Err(other_protocol(hello.protocol.into()));
    }
    let found = worlds
        .storage
        .store()
        .pairings()
        .find_link(&hello.invitation)
        .map_err(|error| {
            // The full message names folders on the GM's computer.
            worlds.storage.report(&error);
            Refusal::new(
                Code::Storage,
                text!("Heatsink cannot read its data just now. Tell your GM."),
            )
        })?;
    let Some(Pairing {
        id,
        world,
        runner: Some(runner),
        ..
    }) = found
    else {
        if !worlds
            .guesses
            .invitations
            .has_room(limits::GUESS_RATE, worlds.steady)
        {
            return Err(limits::exceeded(text!(
                "Too many wrong links were tried. Wait a minute, and check that you have the whole link."
            )));
        }
        worlds.guesses.invitations.spend(limits::GUESS_RATE);
        return Err(Refusal::new(
            Code::Unpaired,
            text!("This link is wrong, or has been revoked. Ask your GM for a new one."),
        ));
    };
    let (player, too_many) = worlds.language(&world).speak(|| {
            let context = worlds.context(&world);
            let table = context.table();
            let player = Sender {
                id: format!("link {id}"),
                name: text!("{name}'s link", name = table.name(table.heir(&runner))),
                gm: false,
                owns: vec![table.heir(&runner).clone()],
            };
            (player, text!("This link has been opened in too many other places. Reload the page to use it here."))
        });
    let others = worlds.clients.admitted(|admission| admission.pairing == id);
    for oldest in others.iter().rev().skip(limits::PAGES_OF_A_LINK - 1) {
        worlds.clients.deny(*oldest, limits::exceeded(&too_many));
    }
    Ok(Admission {
        world,
        pairing: id,
        remembers: false,
        seat: Seat::Link(player),
    })
}

fn check_code(worlds: &mut Worlds, code: &str) -> Ruling {
    if !worlds
        .guesses
        .codes
        .has_room(limits::GUESS_RATE, worlds.steady)
    {
        return Err(limits::exceeded(text!(
            "Too many wrong codes were tried. Wait a minute, then enter it again."
        )));
    }
    if worlds
        .storage
        .with(|store| store.pairings().has_code(code, worlds.now))?
    {
        return Ok(());
    }
    worlds.guesses.codes.spend(limits::GUESS_RATE);
    let message = text!(
        "That code is wrong, used or too old. Check it, or get a new one on Heatsink's page, or run “heatsink pair”."
    );
    Err(Refusal::new(Code::BadCode, message))
}

fn welcome(worlds: &mut Worlds, id: ClientId, admission: Admission, token: Option<String>) {
    let Some(client) = worlds.clients.get_mut(id) else {
        return;
    };
    let world = admission.world.clone();
    let origin = limits::shorten(&client.origin);
    tracing::info!(
        client = id,
        world,
        origin,
        pairing = admission.pairing,
        "admitted"
    );
    client.admission = Some(admission);
    let welcome = ServerMessage::Welcome {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        protocol: PROTOCOL,
        world: world.clone(),
        token,
        language: worlds
            .get(&world)
            .map(|world| world.info.language.clone())
            .unwrap_or_default(),
    };
    worlds.clients.send(id, &welcome);
    let context = &mut worlds.context(&world);
    context.session.redo = RedoOffer::read(context);
    publish_to(context, id, Redraw::everything());
}

fn visitor<'a>(hello: &'a Hello, origin: &'a str) -> Ruling<Visitor<'a>> {
    let info = &hello.world;
    let memory = hello.memory.as_ref();
    let stamp = memory.map(|memory| &memory.stamp);
    let ids = [&info.id, &info.foundry_id, &info.system, &info.language];
    if info.id.is_empty()
        || ids
            .into_iter()
            .chain(stamp)
            .any(|id| id.len() > limits::ID_BYTES)
    {
        return Err(Refusal::new(
            Code::Malformed,
            text!("The hello does not name a world. Reload Foundry."),
        ));
    }
    let mut info = WorldInfo {
        title: limits::shorten(&info.title),
        ..info.clone()
    };
    if hello.observer == Some(true) {
        info.language.clear();
    }
    Ok(Visitor {
        info,
        origin,
        memory,
    })
}

/// A code as it is stored, however it was typed.
fn plain_code(typed: &str) -> String {
    typed
        .to_uppercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// Returns the pairing's id.
fn check_token(worlds: &Worlds, hello: &Hello, origin: &str) -> Ruling<i64> {
    let pairing = match &hello.token {
        Some(token) => worlds
            .storage
            .with(|store| store.pairings().find(token, &hello.world.id, origin))?,
        None => None,
    };
    let message = match hello.token {
        Some(_) => {
            text!(
                "This browser is not paired with the Heatsink that is running. If that was started on another data folder, start it on your usual one. Otherwise enter a code from Heatsink's page, or from “heatsink pair”."
            )
        }
        None => {
            text!(
                "This browser is not paired with Heatsink. Enter a code from Heatsink's page, or from “heatsink pair”."
            )
        }
    };
    pairing.ok_or_else(|| Refusal::new(Code::Unpaired, message))
}
