//! What the writer and the reader of an export agree on.
//!
//! An export is one JSON object, with a `kind`, a `format`, the `campaign` and that campaign's `checksum`.

use serde_json::Value;
use sha2::{Digest, Sha256};

pub const KIND: &str = "heatsink-campaign";

/// The file's `format`. The records in it have a version of their own.
pub const LAYOUT: u64 = 1;

/// The campaign's key for the version of all its records. A file without it is in version 1.
pub const RECORD_VERSION: &str = "record_version";

/// The campaign's key for its records, which are the part of it that grows.
pub const JOURNAL: &str = "journal";

/// Covers the campaign in its [`canonical`] form, so laying the file out anew does no harm.
#[derive(Default)]
pub struct Checksum(Sha256);

impl Checksum {
    pub fn add(&mut self, text: impl AsRef<[u8]>) {
        self.0.update(text);
    }

    pub fn finish(self) -> String {
        hex::encode(&self.0.finalize()[..16])
    }
}

/// The compact form, with sorted keys and 2 for 2.0.
pub fn canonical(part: &mut Value) -> String {
    let mut unseen = vec![&mut *part];
    while let Some(value) = unseen.pop() {
        match value {
            Value::Array(parts) => unseen.extend(parts),
            Value::Object(parts) => unseen.extend(parts.values_mut()),
            Value::Number(number) if number.is_f64() => {
                if let Some(whole) = number.as_f64().and_then(as_whole) {
                    *number = whole.into();
                }
            }
            _ => {}
        }
    }
    part.to_string()
}

fn as_whole(float: f64) -> Option<i64> {
    let whole = float as i64;
    (whole as f64 == float).then_some(whole)
}
