//! Changing a sink's record, and its Heat.

use super::sink::Sink;
use crate::core::{Event, Logged, Ruling, Table, Turn, refuse};
use crate::state::SinkRecord;
use heatsink_protocol::{EntryKind, SinkId};
use heatsink_text::text;

/// The most Heat that one trigger gives, or that the GM can type in.
pub const MAX_HEAT: u32 = 9999;

pub fn checked_heat(heat: u32) -> Ruling<u32> {
    if heat > MAX_HEAT {
        refuse!("That is more than {MAX_HEAT} Heat at once. Check the numbers.");
    }
    Ok(heat)
}

/// A sink's record, which also remembers its name in case the item is deleted.
pub fn record_mut<'a>(table: &'a mut Table, id: &SinkId) -> &'a mut SinkRecord {
    let sink = Sink::find(table, id);
    let record = table.state.sinks.edit(id);
    if let Ok(sink) = sink {
        record.name = sink.plain_name;
    }
    record
}

/// Moves a sink's Heat to a new value, and notes when it last rose.
pub fn put_heat(table: &mut Table, sink: &Sink, heat: u32) {
    let now = table.origin(sink.runner());
    let record = record_mut(table, &sink.holder);
    if heat > record.heat || heat == 0 {
        record.heated = (heat > 0).then_some(now);
    }
    record.heat = heat;
}

/// The same, and logs the change with the figures "3 → 5" and any `detail`.
pub fn set_heat<'a>(
    turn: &'a mut Turn,
    sink: &Sink,
    heat: u32,
    kind: EntryKind,
    text: String,
    detail: &str,
) -> Logged<'a> {
    let before = sink.heat(&turn.table);
    put_heat(&mut turn.table, sink, heat);
    turn.log.moved(before, heat);
    let mut figures = text!("Heat {before} → {heat}");
    // Each runner who has a joined sink reads this entry, and the capacity may be another's stat.
    if !sink.is_joined(&turn.table)
        && !sink.has_secret_capacity()
        && let Ok(Some(capacity)) = sink.capacity(&turn.table)
    {
        figures = text!("Heat {before} → {heat}, capacity {capacity}");
    }
    if !detail.is_empty() {
        figures += &format!(" ({detail})");
    }
    turn.log
        .add(kind, text)
        .sink(&sink.holder)
        .heat(i64::from(heat) - i64::from(before))
        .figures(figures)
}

/// Follows [`set_heat`] wherever the change comes from play, and not from the GM's bookkeeping.
pub fn announce_heat(turn: &mut Turn, sink: &Sink, amount: i64) -> Ruling {
    if amount == 0 {
        return Ok(());
    }
    let sink = sink.id.clone();
    turn.announce(Event::HeatChanged { sink, amount })
}
