//! What a command adds to the history.

use heatsink_protocol::{Amount, Audience, Entry, EntryKind, RunnerId, SinkId, Throw};

#[derive(Default)]
pub struct Log {
    entries: Vec<Entry>,
    movements: Vec<Movement>,
}

/// A number before and after, which an entry tells in its words.
pub type Movement = [Amount; 2];

impl Log {
    /// Players can read `text`, so amounts of Heat and secrets go in the entry's other parts.
    pub fn add(&mut self, kind: EntryKind, text: impl Into<String>) -> Logged<'_> {
        Logged(self.entries.push_mut(Entry {
            kind,
            text: text.into(),
            ..Entry::default()
        }))
    }

    pub fn note(&mut self, text: impl Into<String>) -> Logged<'_> {
        self.add(EntryKind::Note, text)
    }

    pub fn warn(&mut self, text: impl Into<String>) -> Logged<'_> {
        self.add(EntryKind::Warning, text)
    }

    /// An undo compares these, to see whether an action that it plays again would still be told truly.
    pub fn moved(&mut self, before: impl Into<Amount>, after: impl Into<Amount>) {
        self.movements.push([before.into(), after.into()]);
    }

    pub fn take_movements(&mut self) -> Vec<Movement> {
        std::mem::take(&mut self.movements)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many entries come before the first roll, counting from `start`.
    pub fn first_roll(&self, start: usize) -> Option<usize> {
        let is_rolled = |entry: &Entry| entry.kind == EntryKind::Roll && !entry.dice.is_empty();
        Some(start + self.entries[start..].iter().position(is_rolled)?)
    }

    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }
}

/// An entry that is being filled in.
pub struct Logged<'a>(&'a mut Entry);

impl Logged<'_> {
    pub fn runner(self, runner: &RunnerId) -> Self {
        self.0.runner = Some(runner.clone());
        self
    }

    pub fn sink(self, sink: &SinkId) -> Self {
        self.0.sink = Some(sink.clone());
        self.runner(sink.runner())
    }

    pub fn heat(self, change: impl Into<i64>) -> Self {
        self.0.heat = change.into();
        self
    }

    pub fn less_heat(self, amount: u32) -> Self {
        self.heat(-i64::from(amount))
    }

    pub fn figures(self, figures: impl Into<String>) -> Self {
        self.0.figures = figures.into();
        self
    }

    pub fn aside(self, aside: impl Into<String>) -> Self {
        self.0.aside = aside.into();
        self
    }

    pub fn rule(self, key: &[&str]) -> Self {
        self.0.rule = Some(key.join("."));
        self
    }

    pub fn dice(self, dice: Vec<Throw>) -> Self {
        self.0.dice = dice;
        self
    }

    pub fn audience(self, audience: Audience) -> Self {
        self.0.audience = audience;
        self
    }

    pub fn chat(self) -> Self {
        self.audience(Audience::Chat)
    }

    pub fn secret(self) -> Self {
        self.audience(Audience::Secret)
    }
}
