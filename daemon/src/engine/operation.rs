//! What the engine needs of any command: its form, its preview, and the doing of it.

use super::connection::clients::ClientId;
use super::worlds::Worlds;
use heatsink_game::{Rehearsal, Ruling};
use heatsink_protocol::{Code, Entry, Form, Outcome, Refusal, Sender};
use heatsink_store::RequestKey;
use heatsink_text::text;
use serde_json::Value;
use std::sync::Arc;

pub trait Operation {
    /// Whether its form and its preview can take long, and so are worked out aside.
    fn is_slow(&self) -> bool {
        false
    }
    /// Changes or replaces the form that the views have laid out, where that takes more than the world's own table.
    fn complete(&self, _worlds: &Worlds, _world: &str, form: Form) -> Ruling<Form> {
        Ok(form)
    }

    /// It changes nothing.
    fn preview(&self, _worlds: &mut Worlds, _asker: &Asker) -> Ruling<Preview> {
        Ok(Preview::default())
    }

    /// `raw` is the command as it was sent.
    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, raw: &Value) -> Reply;
}

/// A request, and the connection that it came on.
#[derive(Clone)]
pub struct Asker {
    pub client: ClientId,
    pub key: RequestKey,
    pub sender: Sender,
    /// As it was sent. A step of a plan has none.
    pub ask: Arc<Value>,
}

impl Asker {
    pub fn world(&self) -> &str {
        &self.key.world
    }
}

/// What a command would do.
#[derive(Default)]
pub struct Preview {
    pub notes: Vec<String>,
    pub rehearsal: Rehearsal,
    /// What it is about, where two previews could read the same.
    pub subject: String,
}

impl Preview {
    pub fn of_entries(entries: Vec<Entry>) -> Self {
        let rehearsal = Rehearsal {
            certain: entries.len(),
            entries,
            ..Rehearsal::default()
        };
        Self {
            rehearsal,
            ..Self::default()
        }
    }

    pub fn of_notes(notes: Vec<String>) -> Self {
        Self {
            notes,
            ..Self::default()
        }
    }
}

/// The answer, or `None` if it is sent when the work is done.
pub type Reply = Ruling<Option<Outcome>>;

pub fn done() -> Outcome {
    Outcome::Done {
        entries: Vec::new(),
    }
}

pub fn stale() -> Refusal {
    Refusal::new(
        Code::Stale,
        text!(
            "Something changed while you were looking, so nothing was done. Check it again, then confirm."
        ),
    )
}
