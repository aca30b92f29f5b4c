//! What the history, chat and the GM are told of a command's firings. Repeats are summed up, so that a year of weekly
//! rules reads as a few lines.

use super::occasion::Subject;
use super::plan::Target;
use crate::campaign::enemies;
use crate::core::{Log, Ruling, Table, Turn, ask_gm};
use crate::state::{Prompt, PromptKind};
use heatsink_protocol::{Amount, Audience, Entry, EntryKind, RunnerId, Throw};
use heatsink_text::{capitalised, text};
use indexmap::IndexSet;
use std::collections::{BTreeMap, BTreeSet};

/// Past this many lines from house rules, the rest of a chat card is left to the history.
const CHAT_LINES: usize = 30;
/// The same for "Waiting for you".
const QUESTIONS: usize = 30;

/// The rule that is firing.
pub struct Source<'a> {
    /// Its place in the rules file, with dots.
    pub key: String,
    pub label: &'a str,
    pub secret: bool,
}

impl Source<'_> {
    /// Its name, if players may read it.
    pub fn open_label(&self) -> Option<&str> {
        (!self.secret).then_some(self.label)
    }
}

/// One change to one value.
pub struct ValueChange<'a> {
    pub target: &'a Target,
    pub title: String,
    pub before: Amount,
    pub after: Amount,
}

/// What one rule has done to one value so far.
struct Tally {
    /// Where its entry is in the log.
    entry: usize,
    first: Amount,
    net: Amount,
    times: u32,
}

#[derive(Default)]
pub struct Report {
    /// How many lines house rules have had for chat.
    chat_lines: usize,
    /// The titles of the tracks, stats and sinks that have changed.
    changed: IndexSet<String>,
    tallies: BTreeMap<(String, Target), Tally>,
    /// Each sentence's entry, and how often it has been said.
    said: BTreeMap<(String, String), (usize, u32)>,
    told: BTreeSet<String>,
}

impl Report {
    /// The titles of what has changed since this was last asked, apart from pending Heat.
    pub fn take_changed(&mut self) -> Vec<String> {
        self.changed.drain(..).collect()
    }

    /// `about` says whom the entry is about, and who may read it. Returns whether the rule had yet to change this value.
    pub fn change(
        &mut self,
        log: &mut Log,
        source: &Source,
        step: ValueChange,
        about: Entry,
    ) -> bool {
        let tally = self
            .tallies
            .entry((source.key.clone(), step.target.clone()))
            .or_insert_with(|| {
                let entry = log.entries_mut().len();
                log.note("");
                log.entries_mut()[entry] = Entry {
                    rule: Some(source.key.clone()),
                    ..about
                };
                Tally {
                    entry,
                    first: step.before,
                    net: Amount::ZERO,
                    times: 0,
                }
            });
        if !matches!(step.target, Target::Pending(_)) && !self.changed.contains(&step.title) {
            self.changed.insert(step.title.clone());
        }
        tally.net += step.after - step.before;
        tally.times += 1;
        let entry = &mut log.entries_mut()[tally.entry];
        let (rule, value) = (source.label, &step.title);
        let movement = if tally.net < Amount::ZERO {
            text!("{value} falls.")
        } else {
            text!("{value} rises.")
        };
        let is_nameless = source.secret && entry.audience != Audience::Secret;
        entry.text = if is_nameless {
            entry.aside = text!("By the secret rule “{rule}”.");
            capitalised(&movement)
        } else if step.title == source.label {
            movement
        } else {
            text!("{rule}: {movement}")
        };
        entry.figures = format!("{} → {}", tally.first, step.after);
        // Under a secret rule, the count could tell how many enemies there are.
        if tally.times > 1 && !source.secret {
            entry.figures = text!(
                "{change}, in {steps:# step|# steps}",
                change = entry.figures,
                steps = tally.times
            );
        }
        if matches!(step.target, Target::Heat(_) | Target::Pending(_)) {
            entry.heat = tally.net.whole();
            entry.kind = if tally.net < Amount::ZERO {
                EntryKind::Removed
            } else {
                EntryKind::Gained
            };
        }
        tally.times == 1
    }

    pub fn say(&mut self, log: &mut Log, source: &Source, runner: Option<&RunnerId>, text: String) {
        let next = log.entries_mut().len();
        let (entry, times) = self
            .said
            .entry((source.key.clone(), text.clone()))
            .or_insert((next, 0));
        *times += 1;
        if *times == 1 {
            log.note(text).chat();
            sign(log, source, runner);
        } else if !source.secret {
            // Under a secret rule, the count could tell how many enemies there are.
            log.entries_mut()[*entry].figures = text!("{times:# time|# times}");
        }
    }

    /// Puts a sentence under "Waiting for you", once.
    pub fn tell_gm(
        &mut self,
        turn: &mut Turn,
        source: &Source,
        runner: Option<&RunnerId>,
        text: String,
    ) -> Ruling {
        if !self.told.insert(text.clone()) {
            return Ok(());
        }
        turn.log.warn(&text).secret();
        sign(&mut turn.log, source, runner);
        let text = match self.told.len() {
            ..=QUESTIONS => text,
            _ => text!(
                "House rules had more to tell you than fits here. The rest is in the history."
            ),
        };
        if !turn
            .table
            .state
            .prompts
            .keys_where(|prompt| prompt.text == text)
            .is_empty()
        {
            return Ok(());
        }
        let runner = runner.cloned().unwrap_or_else(Entry::everyone);
        ask_gm(turn, Prompt::new(PromptKind::Trouble, &runner, text))
    }

    /// Leaves to the history whatever chat has no room for, of the entries from `start` on.
    pub fn keep_chat_short(&mut self, log: &mut Log, start: usize) {
        let entries = log.entries_mut()[start..].iter_mut();
        for entry in entries.filter(|entry| entry.audience == Audience::Chat) {
            self.chat_lines += 1;
            if self.chat_lines > CHAT_LINES {
                entry.audience = Audience::Open;
            }
        }
    }

    pub fn left_out(&self) -> Option<Entry> {
        let lines = self.chat_lines.saturating_sub(CHAT_LINES) as u32;
        (lines > 0).then(|| Entry {
            text: text!("The history has {lines:# more line|# more lines} from house rules."),
            audience: Audience::Chat,
            ..Entry::default()
        })
    }
}

/// Logs the dice of one firing, with their working.
pub fn roll(
    turn: &mut Turn,
    source: &Source,
    subject: &Subject,
    workings: &[String],
    dice: Vec<Throw>,
) {
    let text = match whom(&turn.table, source, subject) {
        Some(whom) => text!("{rule}: a roll for {whom}.", rule = source.label),
        None => text!("{rule}: a roll.", rule = source.label),
    };
    let audience = turn.table.audience_of_roll(source.secret);
    turn.log
        .add(EntryKind::Roll, text)
        .figures(workings.join("; "))
        .dice(dice)
        .audience(audience);
    sign(&mut turn.log, source, subject.runner.as_ref());
}

/// Only a secret rule names the enemy, since players read none of its rolls.
pub fn whom(table: &Table, source: &Source, subject: &Subject) -> Option<String> {
    let runner = subject.runner.as_ref().map(|runner| table.name(runner));
    let enemy = subject.enemy.as_ref().filter(|_| source.secret);
    let enemy = enemy.and_then(|enemy| enemies::name(table, enemy).ok());
    let names = heatsink_text::list(runner.into_iter().chain(enemy.as_deref()));
    (!names.is_empty()).then_some(names)
}

/// For a button whose `if` held for nobody, where the press stands all the same. It reads the same when the GM alone was told something.
pub fn nothing_happens(turn: &mut Turn, source: &Source) {
    let audience = if source.secret {
        Audience::Secret
    } else {
        Audience::Chat
    };
    turn.log
        .note(text!("{label}: nothing changes.", label = source.label))
        .audience(audience);
}

/// Marks the latest entry with its rule and its runner.
fn sign(log: &mut Log, source: &Source, runner: Option<&RunnerId>) {
    if let Some(entry) = log.entries_mut().last_mut() {
        entry.rule = Some(source.key.clone());
        entry.runner = runner.cloned();
    }
}
