//! Which of a trait's modifiers count on a downtime roll.

use heatsink_protocol::{ModifierSource, Trait};

/// The types of item that are gear. Edges and Hindrances are items too, and they count.
const GEAR: [&str; 5] = ["gear", "weapon", "armor", "shield", "consumable"];

/// All that the sheet adds to a downtime roll of this trait.
pub fn downtime_modifier(rolled: &Trait) -> i64 {
    let mut total = i64::from(rolled.modifier);
    let mut penalties = 0;
    for modifier in &rolled.modifiers {
        let value = i64::from(modifier.value);
        match &modifier.source {
            ModifierSource::Item { item_type } if GEAR.contains(&item_type.as_str()) => {}
            ModifierSource::Item { .. } | ModifierSource::Effect => total += value,
            ModifierSource::Wounds | ModifierSource::Fatigue | ModifierSource::IgnoredPenalties => {
                penalties += value;
            }
        }
    }
    // Ignoring more Wounds and Fatigue than one has is no bonus.
    total + penalties.min(0)
}
