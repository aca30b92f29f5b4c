//! How a security zone is spoken of.

use heatsink_text::text;
/// The name under which `[zones]` gives the Heat of being in no zone at all.
const NO_ZONE: &str = "none";

pub fn is_a_zone(name: &str) -> bool {
    !name.eq_ignore_ascii_case(NO_ZONE)
}

/// "zone AA", or "no zone".
pub fn in_words(name: &str) -> String {
    if is_a_zone(name) {
        text!("zone {name}")
    } else {
        text!("no zone")
    }
}
