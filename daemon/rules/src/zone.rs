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

/// The path of a key as this file spells it. Case does not matter in a zone's name, and the last line for a zone counts.
pub fn as_spelt_in(file: &toml::Table, path: &[String]) -> Vec<String> {
    let mut path = path.to_vec();
    if let [section, zone] = &mut path[..]
        && section == "zones"
        && let Some(zones) = file.get(section).and_then(toml::Value::as_table)
        && let Some(written) = zones
            .keys()
            .rfind(|written| written.eq_ignore_ascii_case(zone))
    {
        zone.clone_from(written);
    }
    path
}
