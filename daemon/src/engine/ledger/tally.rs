//! The tally that each write leaves on its actor: all that Heatsink has added to the sheet so far.
//!
//! It goes back and forth in time with the sheet, so it shows how the sheet differs from the record whichever of them
//! was restored. Everyone can read it. It holds only sums of changes that the sheet has shown, and no count of them.

use heatsink_protocol::{Amount, Amounts, RunnerId, Sheet, Totals, Write};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Serialize, Deserialize)]
struct Tally {
    actor: RunnerId,
    receipt: String,
    #[serde(flatten)]
    totals: Totals,
}

/// The write as the bridge gets it, with the tally that the sheet has once the write is made.
pub fn with_tally(write: &Write, sheet: &Sheet) -> Write {
    let tally = sheet.past.totals.clone().map(|mut totals| {
        add(&mut totals.amounts, &write.add);
        let tally = Tally {
            actor: write.actor.clone(),
            receipt: write.id.clone(),
            totals,
        };
        json!(tally).to_string()
    });
    Write {
        tally,
        ..write.clone()
    }
}

/// Takes the tally off a sheet that has just been read. `None` unless it can be read and belongs to the receipt.
pub fn take(sheet: &mut Sheet) -> Option<Totals> {
    let mut tally: Tally = serde_json::from_str(&sheet.tally.take()?).ok()?;
    tally
        .totals
        .amounts
        .retain(|_, amount| *amount != Amount::ZERO);
    if Some(tally.receipt) != sheet.receipt {
        return None;
    }
    // A duplicated actor comes with the original's tally, and has had no write of its own.
    if tally.actor != sheet.uuid {
        return Some(Totals::default());
    }
    Some(tally.totals)
}

/// Totals for a sheet whose writes up to this receipt are not known.
pub fn begun_after(receipt: &Option<String>) -> Totals {
    Totals {
        since: receipt.clone(),
        amounts: Amounts::new(),
    }
}

pub fn add(totals: &mut Amounts, amounts: &Amounts) {
    for (path, amount) in amounts {
        *totals.entry(path.clone()).or_default() += *amount;
    }
    totals.retain(|_, total| *total != Amount::ZERO);
}

pub fn subtract(totals: &mut Amounts, amounts: &Amounts) {
    add(totals, &opposite(amounts));
}

pub fn opposite(amounts: &Amounts) -> Amounts {
    let each = amounts.iter();
    each.map(|(path, amount)| (path.clone(), -*amount))
        .collect()
}
