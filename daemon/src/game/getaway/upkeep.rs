//! Day-to-day changes to a sink: its Heat, its stats, whether it is in play, and trading Heat for Notoriety.

use super::{Place, checked_heat};
use crate::{
    game::{
        Ruling, Turn, permission, refuse,
        roster::enter_stats,
        state::{Play, Sink},
        turn::Logged,
    },
    rules::NOTORIETY,
    words::did_you_mean,
};
use heatsink_protocol::{EntryKind, SinkId, Stats, Step};
use std::collections::BTreeMap;

const MAX_SINKS_BY_HAND: usize = 200;

impl Turn<'_> {
    /// A sink's record, which also remembers its name in case the item is deleted.
    pub(super) fn record_mut(&mut self, sink: &str) -> &mut Sink {
        let name = self.place(sink).map(|place| place.name);
        let record = self.sinks.edit(sink);
        if let Ok(name) = name {
            record.name = name;
        }
        record
    }

    /// Moves a sink's Heat to a new value, and logs the change with the figures "3 → 5".
    pub(super) fn change_heat(
        &mut self,
        place: &Place,
        heat: u32,
        kind: EntryKind,
        text: String,
        detail: &str,
    ) -> Logged<'_> {
        let before = std::mem::replace(&mut self.record_mut(&place.holder).heat, heat);
        let capacity =
            self.capacity(place).ok().flatten().map(|capacity| format!(", capacity {capacity}")).unwrap_or_default();
        let figures = format!("Heat {before} → {heat}{capacity}{}{detail}", if detail.is_empty() { "" } else { ". " });
        self.log(kind, text).sink(&place.holder).heat(i64::from(heat) - i64::from(before)).figures(figures)
    }

    /// Setting Heat is bookkeeping, so it compromises nothing.
    pub fn set_heat(&mut self, sink: &str, heat: u32, reason: &str) -> Ruling {
        let place = self.place(sink)?;
        let kind = if checked_heat(heat)? > self.heat(&place) { EntryKind::Gained } else { EntryKind::Removed };
        let text = format!("The GM sets {}.", self.title(&place));
        self.change_heat(&place, heat, kind, text, "").aside(reason);
        Ok(())
    }

    pub fn set_play(&mut self, sink: &str, play: bool, shared: bool) -> Ruling {
        let place = self.usable(sink)?;
        let title = self.title(&place);
        if shared {
            permission::gm(self.sender, "open a sink to the crew")?;
        }
        if self.in_play(&place) {
            permission::gm(self.sender, "change a sink that is already in play")?;
        }
        if !play && self.named_by_pending(&place) {
            refuse!("{title} is named in pending Heat, which keeps it in play. Void that entry to take it out.");
        }
        let (state, text) = match (play, self.sender.gm) {
            (false, _) => (Play::No, format!("{title} is not in play.")),
            (true, false) => (Play::Proposed, format!("{title} came into play, if the GM agrees.")),
            (true, true) => {
                (Play::Yes, format!("{title} is in play{}.", if shared { ", and open to the crew" } else { "" }))
            }
        };
        let record = self.record_mut(sink);
        (record.play, record.shared) = (state, play && shared);
        self.note(text).sink(sink);
        if play {
            self.put_to_use(&place);
        }
        Ok(())
    }

    pub fn take_out_of_play(&mut self, runner: &str) {
        for id in self.recorded_sinks(runner) {
            let record = self.sinks.edit(&id);
            (record.play, record.shared) = (Play::No, false);
        }
    }

    pub fn broadcast(&mut self, sink: &str) -> Ruling {
        let place = self.usable(sink)?;
        if !self.rules.broadcasts(place.kind_key()) {
            refuse!("{} cannot be broadcast. Choose a SIN.", self.title(&place));
        }
        self.run_mut()?.broadcasts.insert(place.runner().to_owned(), sink.to_owned());
        let text = format!("{} broadcasts {}.", self.name(place.runner()), place.title());
        self.note(text).sink(sink);
        Ok(())
    }

    pub fn set_sink_stats(&mut self, sink: &str, stats: &Stats) -> Ruling {
        let place = self.place(sink)?;
        let Some(kind) = place.kind else { return self.usable(sink).map(drop) };
        let changed = enter_stats(&mut self.record_mut(&place.holder).stats, &kind.stats, stats)?;
        let text = format!("The GM sets the stats of {}.", self.title(&place));
        self.note(text).sink(&place.holder).figures(changed);
        Ok(())
    }

    pub fn add_sink(&mut self, runner: &str, kind: &str, name: &str, stats: &Stats) -> Ruling {
        let who = &self.sheet(runner)?.name;
        let Some(rules) = self.rules.sinks.get(kind).filter(|rules| !rules.innate) else {
            let kinds = self.rules.sinks.iter().filter(|(_, rules)| !rules.innate).map(|(key, _)| key);
            refuse!("No sink of the kind {kind} can be added. {}", did_you_mean(kind, kinds))
        };
        if name.trim().is_empty() {
            refuse!("Give the {} a name.", rules.label);
        }
        if self.recorded_sinks(runner).len() >= MAX_SINKS_BY_HAND {
            refuse!("{who} has {MAX_SINKS_BY_HAND} sinks on record. Retire some first.");
        }
        let id = format!("{runner}/{kind}/{}", self.dice.id());
        let record = self.sinks.edit(&id);
        (record.name, record.by_hand) = (name.trim().to_owned(), true);
        let entered = enter_stats(&mut record.stats, &rules.stats, stats)?;
        let figures = if record.stats.is_empty() { String::new() } else { entered };
        self.note(format!("{who} now has the {} “{}”.", rules.label, name.trim())).sink(&id).figures(figures);
        Ok(())
    }

    /// `left` is Heat that is left after a Getaway's final roll.
    pub fn take_notoriety(&mut self, runner: &str, from: &BTreeMap<SinkId, Option<u32>>, left: u32) -> Ruling {
        let name = &self.sheet(runner)?.name;
        let mut total = u64::from(left);
        if left > 0 {
            if !self.getaway().is_ok_and(|getaway| getaway.step == Step::Apply) || left > self.left(runner) {
                refuse!("{name} does not have that much Heat left from a final roll. Take less of it.");
            }
            let covered = self.member(runner).covered.clone();
            self.trim_pending(runner, left, |entry| covered.contains(&entry.id));
            self.log(EntryKind::Converted, format!("{name}'s leftover Heat goes into their reputation."))
                .runner(runner)
                .less_heat(left);
        }
        for (sink, amount) in
            from.iter().filter_map(|(sink, amount)| Some((sink, amount.filter(|amount| *amount > 0)?)))
        {
            let place = self.place(sink)?;
            let title = self.title(&place);
            if place.runner() != runner {
                refuse!("Only {name}'s own sinks can feed their Notoriety. Leave the others out.");
            }
            let Some(rest) = self.heat(&place).checked_sub(amount) else {
                refuse!("{title} does not have {amount} Heat. Take less from it.")
            };
            self.change_heat(&place, rest, EntryKind::Converted, format!("{title} cools."), "");
            total += u64::from(amount);
        }
        let rate = u64::from(self.rules.notoriety.heat_per_point);
        if total == 0 || total % rate != 0 {
            refuse!(
                "Each point of Notoriety takes exactly {rate} Heat, and {total} is chosen. Choose {rate}, {} and so on.",
                2 * rate
            );
        }
        self.gain_notoriety(runner, (total / rate) as u32, 0);
        Ok(())
    }

    /// `pending` is how much of its cost leaves the runner's pending Heat with this entry.
    pub(super) fn gain_notoriety(&mut self, runner: &str, points: u32, pending: u32) {
        self.add_to_stat(runner, NOTORIETY, points.into());
        let text = format!("{} takes {points} Notoriety.", self.name(runner));
        let figures = format!("for {} Heat", u64::from(points) * u64::from(self.rules.notoriety.heat_per_point));
        self.log(EntryKind::Converted, text)
            .runner(runner)
            .less_heat(pending)
            .figures(figures)
            .rule(&["notoriety"])
            .chat();
    }
}
