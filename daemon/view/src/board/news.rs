//! The one item that tells the GM what the players did while they were away.

use crate::downtime::plan::{step_name, was_skipped};
use crate::form::HasForm;
use crate::form::button::send;
use crate::history::names::action_name;
use heatsink_game::Table;
use heatsink_protocol::{Command, Entry, NewsDismiss, Waiting};
use heatsink_text::{list, paragraph, signed, text};
use indexmap::{IndexMap, IndexSet};

/// It names this many runners, and counts the rest.
const NAMED: usize = 8;

/// An action that a player took with no GM there.
#[derive(Clone)]
pub struct Unattended {
    pub command: Command,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
struct Doings {
    names: IndexSet<String>,
    heat: i64,
}

/// `actions` are oldest first.
pub fn waiting(table: &Table, actions: &[Unattended]) -> Option<Waiting> {
    let (skipped, played): (Vec<_>, Vec<_>) = actions
        .iter()
        .partition(|action| was_skipped(&action.entries));
    let mut by_runner = IndexMap::<_, Doings>::new();
    for Unattended { command, entries } in played {
        let runner = entries.iter().find_map(|entry| entry.runner.as_ref());
        let doings = by_runner.entry(runner).or_default();
        doings
            .names
            .insert(step_name(table, command).unwrap_or_else(|| action_name(command)));
        doings.heat += entries.iter().map(|entry| entry.heat).sum::<i64>();
    }
    let mut sentences = vec![text!("While you were away:")];
    for (runner, Doings { names, heat }) in by_runner.iter().take(NAMED) {
        let name = runner.map_or_else(
            || text!("The players"),
            |runner| table.name(runner).to_owned(),
        );
        let names = list(names);
        sentences.push(match heat {
            0 => text!("{name}: {names}."),
            heat => text!("{name}: {names} ({heat} Heat).", heat = signed(*heat)),
        });
    }
    let (others, skipped) = (by_runner.len().saturating_sub(NAMED), skipped.len());
    let questions = super::waiting::prompts(table).len();
    for (count, sentence) in [
        (
            others,
            text!("{others:# more runner is|# more runners are} in the History."),
        ),
        (
            skipped,
            text!("{skipped:# step of a plan was|# steps of plans were} skipped."),
        ),
        (
            questions,
            text!("{questions:# question waits|# questions wait} for your answer."),
        ),
    ] {
        sentences.extend((count > 0).then_some(sentence));
    }
    (!actions.is_empty()).then(|| Waiting::new(paragraph(sentences), [send(NewsDismiss {})]))
}

impl HasForm for NewsDismiss {}
