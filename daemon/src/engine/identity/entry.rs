//! Leads a world to its campaign, as its GM chooses if there is any doubt.

use super::doubt::{Choice, Doubt, Visitor, addresses};
use super::question::{answer_id, question};
use super::stamp::Stamping;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::transfer::copy::{self, Duplicate};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Hello, Memory, Refusal, WorldInfo};
use heatsink_text::text;

pub enum Entrance<T> {
    Open(T),
    /// The campaign of the world with this id must be copied first. Then the same hello is heard again.
    AfterCopying(String),
}

/// Makes sure that the world has a session. Returns its id, which an answer can change.
pub fn enter(
    worlds: &mut Worlds,
    visitor: &Visitor,
    hello: &Hello,
    duplicate: Option<Duplicate>,
) -> Ruling<Entrance<String>> {
    let Some(doubt) = Doubt::find(worlds, visitor)? else {
        let world = open(worlds, visitor.info.clone())?;
        note_first_address(worlds, &world, visitor)?;
        return Ok(Entrance::Open(world));
    };
    let Some(choice) = chosen(worlds, &doubt, hello) else {
        return Err(denial(worlds, visitor, &doubt)?);
    };
    if let Some(other) = choice.other_world() {
        check_pairing_with(worlds, other, visitor, hello)?;
    }
    let world = match carry_out(worlds, visitor, &choice, duplicate)? {
        Entrance::Open(world) => world,
        later => return Ok(later),
    };
    tracing::info!(world, ?choice, "the GM said which campaign this is");
    if choice == Choice::Moved && doubt.change.is_some_and(|change| change.new_address) {
        worlds
            .storage
            .with(|store| store.sightings(&world).forget_addresses())?;
    }
    if let Some(memory) = visitor.memory {
        let Visitor { origin, .. } = visitor;
        worlds
            .storage
            .with(|store| store.sightings(&world).accept(origin, &memory.stamp))?;
    }
    worlds.context(&world).session.stamping = Stamping::default();
    if choice != Choice::AnotherAddress {
        send_the_others_away(worlds, &world);
    }
    Ok(Entrance::Open(world))
}

fn chosen(worlds: &Worlds, doubt: &Doubt, hello: &Hello) -> Option<Choice> {
    let answer = hello.answer.as_ref()?;
    let mut choices = doubt.choices().into_iter();
    choices.find(|choice| answer_id(worlds, doubt, choice) == answer.id)
}

fn denial(worlds: &Worlds, visitor: &Visitor, doubt: &Doubt) -> Ruling<Refusal> {
    let blank = Memory::default();
    let memory = visitor.memory.unwrap_or(&blank);
    let message = text!(
        "Heatsink must ask which campaign this world plays. Nothing is changed until you answer."
    );
    Ok(Refusal {
        question: Some(Box::new(question(worlds, visitor, memory, doubt)?)),
        ..Refusal::new(Code::WhichCampaign, message)
    })
}

/// One world's token does not open another's campaign. A code, which has been checked by now, opens any.
fn check_pairing_with(worlds: &Worlds, other: &str, visitor: &Visitor, hello: &Hello) -> Ruling {
    let token = hello.answer.as_ref().and_then(|own| own.token.as_deref());
    let pairing = worlds.storage.with(|store| {
        let token = token.unwrap_or_default();
        store.pairings().find(token, other, visitor.origin)
    })?;
    if hello.code.is_none() && pairing.is_none() {
        let message = text!(
            "This browser is not paired with that campaign. Get a code on Heatsink's page or from “heatsink pair”, enter it under Pair in the module's settings, and answer again."
        );
        return Err(Refusal::new(Code::Unpaired, message));
    }
    Ok(())
}

/// Returns the world's id.
fn carry_out(
    worlds: &mut Worlds,
    visitor: &Visitor,
    choice: &Choice,
    duplicate: Option<Duplicate>,
) -> Ruling<Entrance<String>> {
    let info = &visitor.info;
    let known_as = |id: &str| WorldInfo {
        id: id.to_owned(),
        ..info.clone()
    };
    let world = match choice {
        Choice::Copied | Choice::CopyNamesake(_) => {
            let Some(duplicate) = duplicate else {
                let original = choice.other_world().unwrap_or(&info.id);
                return Ok(Entrance::AfterCopying(original.to_owned()));
            };
            copy::put_in_play(worlds, duplicate, info)
        }
        Choice::TakeNamesake(id) => open(worlds, known_as(id)),
        // Under its old id, another GM's Heatsink would take this world for its own.
        Choice::StartAfresh
            if worlds.get(&info.id).is_some()
                || visitor
                    .memory
                    .is_some_and(|memory| !memory.keeper.is_empty()) =>
        {
            let id = worlds.dice.id();
            open(worlds, known_as(&id))
        }
        Choice::StartAfresh | Choice::Moved | Choice::AnotherAddress | Choice::CarryOn => {
            open(worlds, info.clone())
        }
    };
    world.map(Entrance::Open)
}

/// Adds the world, or updates what is known of it. Returns its id.
fn open(worlds: &mut Worlds, mut info: WorldInfo) -> Ruling<String> {
    // A second GM does not change the language under the one who is playing.
    let known = worlds.find(&info.id);
    if let Some(known) = known.filter(|known| info.language.is_empty() || known.bridge.is_some()) {
        info.language.clone_from(&known.world.info.language);
    }
    if worlds.get(&info.id).is_none_or(|known| known.info != info) {
        let world = worlds.storage.with(|store| store.campaigns().open(&info))?;
        worlds.put(world);
        publish(&mut worlds.context(&info.id), Redraw::everything());
    }
    Ok(info.id)
}

fn note_first_address(worlds: &Worlds, world: &str, visitor: &Visitor) -> Ruling {
    if visitor.memory.is_some() && addresses(worlds, &worlds.session(world).world)?.is_empty() {
        worlds
            .storage
            .with(|store| store.sightings(world).add_address(visitor.origin))?;
    }
    Ok(())
}

/// They may belong to the world that has just lost this campaign. Each says hello again, and is asked if it does.
fn send_the_others_away(worlds: &mut Worlds, world: &str) {
    for client in worlds.clients.of_world(world) {
        if worlds.clients.remembers(client) {
            worlds.clients.close(client);
        }
    }
}
