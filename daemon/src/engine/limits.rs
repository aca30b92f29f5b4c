//! The stated limits on what comes in, all well above real use. `docs/reliability.md` lists them.

use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal};
use heatsink_rules::MAX_FILE_BYTES;
use heatsink_rules::formula::LARGEST;
use heatsink_text::text;
use serde_json::Value;

/// Milliseconds, or milliseconds since 1970.
pub type Time = i64;

pub const MESSAGE_BYTES: usize = 4 << 20;
/// The exports and imports that clients may be waiting for at once.
pub const TRANSFERS: usize = 8;
pub const CONNECTIONS: usize = 64;
/// The players' own links have room and limits apart from those.
pub const LINKS: usize = 256;
pub const PAGES_OF_A_LINK: usize = 4;
pub const INVITATIONS: usize = 500;
/// For a hello too, whoever sends it.
pub const LINK_MESSAGE_BYTES: usize = 16 << 10;
pub const LINK_BACKLOG_BYTES: usize = 256 << 10;
/// A link that sends more than this is closed. Its requests are refused long before.
pub const LINK_RATE: Rate = Rate {
    burst: 200,
    every: 25,
};
pub const PLAN_BYTES: usize = 20_000;
/// The inputs that may wait for the engine. A connection's next message waits until its last has been heard.
pub const QUEUE: usize = 8;
/// The messages that may wait for one client.
pub const BACKLOG: usize = 512;
/// What they may come to, not counting the largest.
pub const BACKLOG_BYTES: usize = 16 << 20;
/// The connections that have yet to finish a request or to say hello.
pub const STRANGERS: usize = 256;
pub const HELLO_WITHIN: Time = 5000;
pub const ACTORS: usize = 5000;
/// On one sheet, and on all of a world's. Only those that the rules read are sent.
pub const ITEMS: usize = 1000;
pub const WORLD_ITEMS: usize = 20_000;
/// As JSON.
pub const SHEET_BYTES: usize = 512 << 10;
pub const WORLD_SHEET_BYTES: usize = 32 << 20;
pub const ID_BYTES: usize = 128;
pub const TEXT_CHARACTERS: usize = 2000;
const COMMAND_PARTS: usize = 1000;
/// Moving in can fill every box for a hundred runners.
const MOVE_IN_PARTS: usize = 10_000;

pub const PLAYER_RATE: Rate = Rate {
    burst: 60,
    every: 50,
};
pub const GUESS_RATE: Rate = Rate {
    burst: 5,
    every: 12_000,
};

/// `burst` at once, and then one in `every` milliseconds.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: Time,
    every: Time,
}

#[derive(Clone, Default)]
pub struct Bucket {
    /// When it will be full again.
    full_at: Time,
}

impl Bucket {
    pub fn has_room(&mut self, rate: Rate, now: Time) -> bool {
        self.full_at = self.full_at.clamp(now, now + rate.burst * rate.every);
        self.full_at - now <= (rate.burst - 1) * rate.every
    }

    pub fn spend(&mut self, rate: Rate) {
        self.full_at += rate.every;
    }

    pub fn is_idle(&self, now: Time) -> bool {
        self.full_at <= now
    }
}

pub fn exceeded(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::Limit, message)
}

pub fn too_fast() -> Refusal {
    exceeded(text!(
        "That is too much at once. Wait a moment, then try again."
    ))
}

/// Cuts a name that came from outside to a length that is safe to keep and show.
pub fn shorten(name: &str) -> String {
    name.chars().take(ID_BYTES).collect()
}

pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(TEXT_CHARACTERS).is_some()
}

fn check_rules_size(text: &str) -> Ruling {
    if text.len() > MAX_FILE_BYTES {
        return Err(exceeded(text!(
            "The rules can be at most {max_file_bytes} KiB long. Shorten them.",
            max_file_bytes = MAX_FILE_BYTES / 1024
        )));
    }
    Ok(())
}

/// Bounds every text, number and list in a command, whatever its type.
pub fn check_command(command: &Value) -> Ruling {
    let most = if command["type"] == "move-in" {
        MOVE_IN_PARTS
    } else {
        COMMAND_PARTS
    };
    let mut unseen = vec![command];
    if let Value::Object(fields) = command
        && (command["type"] == "rules-edit" || command["type"] == "rules-entry")
    {
        unseen.clear();
        for (name, field) in fields.iter().take(most) {
            match field {
                Value::String(text) if name == "text" || name == "was" => check_rules_size(text)?,
                _ => unseen.push(field),
            }
        }
    }
    for _ in 0..most {
        match unseen.pop() {
            None => return Ok(()),
            Some(Value::String(text)) if is_too_long(text) => {
                return Err(exceeded(text!(
                    "A text can be at most {TEXT_CHARACTERS} characters long. Shorten it."
                )));
            }
            Some(Value::Number(number))
                if number
                    .as_f64()
                    .is_none_or(|number| number.abs() > LARGEST.into()) =>
            {
                return Err(exceeded(text!(
                    "A number can be at most {LARGEST}. Check what was typed."
                )));
            }
            Some(Value::Object(parts)) if parts.keys().any(|key| is_too_long(key)) => break,
            Some(Value::Object(parts)) => unseen.extend(parts.values().take(most)),
            Some(Value::Array(parts)) => unseen.extend(parts.iter().take(most)),
            Some(_) => {}
        }
    }
    Err(exceeded(text!(
        "This command is too large. Send it in smaller pieces."
    )))
}
