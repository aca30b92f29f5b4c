//! Everything that crosses the WebSocket, and nothing else.
//!
//! `foundry-module/types/protocol.d.ts` is generated from these types. Released names never change:
//! a later version may only add to them.

mod command;
mod form;
mod history;
mod message;
mod sheet;
mod view;

pub use command::*;
pub use form::*;
pub use history::*;
pub use message::*;
pub use sheet::*;
pub use view::*;

/// The version of the wire format.
pub const PROTOCOL: u32 = 1;

/// The uuid of a Foundry actor.
pub type RunnerId = String;

/// `runner/kind` for a sink that every runner has, and `runner/kind/item` for any other.
pub type SinkId = String;
