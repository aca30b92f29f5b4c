//! What a sheet's receipt says about the writes that wait for it.

use crate::game::Table;
use heatsink_protocol::{Card, CardLine, Sheet};

pub struct Settlement {
    /// The ids of the writes that must not be sent again.
    pub writes: Vec<String>,
    /// Tells the table of writes that may or may not have arrived.
    pub doubt: Option<Card>,
}

/// Writes arrive in order, so a receipt settles its own and those before it. One that is not known at all means that the
/// sheet is ahead of this campaign, as after a restore; its waiting writes could then be applied a second time.
pub fn settle(table: &Table, sheet: &Sheet, id: impl FnOnce() -> String) -> Settlement {
    let mut waiting: Vec<_> = table.writes_for(&sheet.uuid).collect();
    let arrived = waiting.iter().position(|write| Some(&write.id) == sheet.receipt.as_ref());
    let has_moved_on = table.facts.sheets.get(&sheet.uuid).is_some_and(|known| known.receipt != sheet.receipt);
    let doubtful = arrived.is_none() && has_moved_on && sheet.receipt.is_some() && !waiting.is_empty();
    if !doubtful {
        waiting.truncate(arrived.map_or(0, |index| index + 1));
    }
    let doubt = doubtful.then(|| {
        let text = format!(
            "{}'s sheet is newer than Heatsink's record, so this was not sent to it again: {}. Check that the sheet has it.",
            sheet.name,
            table.amounts(waiting.iter().flat_map(|write| &write.add))
        );
        Card { id: id(), lines: vec![CardLine { text, figures: String::new(), dice: Vec::new() }] }
    });
    Settlement { writes: waiting.iter().map(|write| write.id.clone()).collect(), doubt }
}
