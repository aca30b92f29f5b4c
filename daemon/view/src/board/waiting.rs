//! What waits for the GM on the Heat board. Each item has a button that answers it, unless it is a reminder.

use crate::form::button::{Labelled, open, send};
use crate::form::{Builder, HasForm, field, translated};
use crate::runner::sink::mark_in_play;
use crate::viewer::Viewer;
use heatsink_game::core::describe_writes;
use heatsink_game::getaway::compromise::sprung;
use heatsink_game::getaway::risk::is_spared;
use heatsink_game::getaway::sink::{Sink, record};
use heatsink_game::state::{Betrayal, PromptKind};
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Action, Answer, CompromiseName, PromptAnswer, RunnerId, RunnerRelink, RunnerRetire,
    SinkCompromise, SinkRelink, SinkRetire, SinkReveal, SinkRisk, SinkStatsSet, SinkUnmark,
    StatsSet, Waiting,
};
use heatsink_rules::Overflow;
use heatsink_text::{labelled, text};

pub fn prompts(table: &Table) -> Vec<Waiting> {
    let mut prompts = table.state.prompts.all();
    prompts.retain(|(_, prompt)| prompt.kind != PromptKind::Deferred);
    prompts.sort_by_key(|(_, prompt)| prompt.order);
    let views = prompts.into_iter().map(|(id, prompt)| {
        let answers = prompt.kind.answers().iter();
        Waiting {
            text: match &prompt.origin {
                Some(origin) if prompt.kind == PromptKind::Trouble => {
                    format!(
                        "{} ({})",
                        prompt.text,
                        super::threads::in_words(table, origin)
                    )
                }
                _ => prompt.text.clone(),
            },
            urgent: true,
            reminder: false,
            actions: answers.map(|answer| answer_button(id, *answer)).collect(),
        }
    });
    views.collect()
}

fn answer_button(id: &str, answer: Answer) -> Action {
    let id = id.to_owned();
    let label = match answer {
        Answer::Consequence => return open!(PromptAnswer { id, answer }).labelled("consequence"),
        Answer::Found => "found",
        Answer::NotFound => "not-found",
        Answer::Ambush => "ambush",
        Answer::HuntRunner => "hunt-runner",
        Answer::HuntTeam => "hunt-team",
        Answer::Done => "done",
    };
    let note = String::new();
    send(PromptAnswer { id, answer, note }).labelled(label)
}

/// What a deleted actor's sheet was still owed.
pub fn undelivered(table: &Table, runner: &RunnerId) -> Option<String> {
    let owed = describe_writes(table, table.writes_for(runner).flat_map(|write| &write.add));
    (!owed.is_empty() && !table.runner(runner).retired).then_some(owed)
}

pub fn on_runner(table: &Table, runner: &RunnerId, sinks: &[Sink]) -> Vec<Waiting> {
    if !table.is_gone(runner) {
        let each = sinks.iter().flat_map(|sink| on_sink(table, sink));
        return each.chain(on_missing(sinks)).collect();
    }
    let mut text = text!(
        "{runner} is no longer in this world, and their Heat is kept.",
        runner = table.name(runner)
    );
    if let Some(owed) = undelivered(table, runner) {
        text = heatsink_text::paragraph([text, text!("Their sheet is still owed {owed}.")]);
    }
    let answers = vec![
        open!(RunnerRelink {
            runner: runner.clone()
        }),
        open!(RunnerRetire {
            runner: runner.clone()
        }),
    ];
    vec![Waiting::new(text, answers)]
}

/// One form relinks all that a sheet has lost.
fn on_missing(sinks: &[Sink]) -> Option<Waiting> {
    let missing: Vec<_> = sinks.iter().filter(|sink| sink.missing).collect();
    let first = missing.first()?;
    let id = || first.id.clone();
    let relink = open!(SinkRelink { sink: id() });
    if missing.len() == 1 {
        let title = first.title();
        let text = text!("{title} is no longer on the sheet, and its Heat is kept.");
        return Some(Waiting::new(
            text,
            vec![relink, open!(SinkRetire { sink: id() })],
        ));
    }
    let text = text!(
        "{missing} of {runner}'s sinks are no longer on the sheet, and their Heat is kept.",
        missing = missing.len(),
        runner = first.runner_name
    );
    Some(Waiting::new(text, vec![relink]))
}

fn on_sink(table: &Table, sink: &Sink) -> Vec<Waiting> {
    let mut found = Vec::new();
    if table.state.sinks.get(&sink.id).is_none() && !sink.in_play(table) {
        return found;
    }
    let record = record(table, &sink.id);
    let title = sink.title();
    let id = || sink.id.clone();
    if record.betrayal != Betrayal::None {
        let user = sprung(table, sink);
        let urgent = user.is_some();
        let user = user.as_ref().unwrap_or(sink);
        let (title, id) = (user.title(), || user.id.clone());
        let text = if urgent {
            text!("{title} is secretly compromised, and is being used now.")
        } else {
            text!("{title} is secretly compromised, and you are alerted when they are next used.")
        };
        found.push(Waiting {
            text,
            urgent,
            reminder: false,
            actions: vec![
                open!(SinkReveal { sink: id() }),
                open!(SinkUnmark { sink: id() }),
            ],
        });
    }
    for (index, compromise) in record.compromises.iter().enumerate() {
        if compromise.awaits_a_name() {
            let text = text!(
                "{title} was compromised on {date}. Who learned of it?",
                date = table.date(compromise.day)
            );
            found.push(Waiting::new(
                text,
                vec![open!(CompromiseName { sink: id(), index })],
            ));
        }
    }
    if !sink.is_usable() {
        return found;
    }
    if sink.is_proposed(table) {
        found.push(Waiting::new(
            text!("{title} came into play, says the player."),
            vec![
                mark_in_play(table, sink, true),
                mark_in_play(table, sink, false),
            ],
        ));
    }
    if (record.heat > 0 || sink.in_play(table))
        && let Some(warning) = sink.zero_warning(table)
    {
        found.push(Waiting::new(
            warning,
            vec![open!(SinkStatsSet { sink: id() })],
        ));
    }
    // Joined sinks that share their stats are asked about once.
    let heat = sink.heat(table);
    if heat > 0 && *sink.rated_by() == sink.id {
        found.extend(on_capacity(table, sink, heat));
    }
    found
}

fn on_capacity(table: &Table, sink: &Sink, heat: u32) -> Option<Waiting> {
    let title = sink.title();
    let capacity = match sink.capacity(table) {
        Ok(Some(capacity)) => capacity,
        Ok(None) => {
            let text = text!("{title} holds Heat, but its capacity is not known.");
            return Some(Waiting::new(text, vec![stats_button(sink)]));
        }
        Err(refusal) => {
            let text = labelled(&title, &refusal.message);
            return Some(Waiting::new(text, vec![stats_button(sink)]));
        }
    };
    if heat <= capacity {
        return None;
    }
    let text = text!("{title} is over capacity, at {heat} of {capacity}.");
    if sink.overflow() != Some(Overflow::Compromise) {
        return Some(risk_reminder(table, sink, &text));
    }
    let compromise = open!(SinkCompromise {
        sink: sink.id.clone()
    });
    Some(Waiting::new(text, vec![compromise]))
}

/// A sink that only risks a roll asks nothing of the GM.
fn risk_reminder(table: &Table, sink: &Sink, over_capacity: &str) -> Waiting {
    let roll = if is_spared(table, sink) {
        text!("They are away, so this downtime brings no roll.")
    } else {
        text!("Its risk is rolled when a downtime closes.")
    };
    let mut actions = Vec::new();
    if sink.overflow() == Some(Overflow::Trouble) {
        actions.push(
            open!(SinkRisk {
                sink: sink.id.clone()
            })
            .labelled("meet"),
        );
    }
    Waiting {
        text: format!("{over_capacity} {roll}"),
        urgent: false,
        reminder: true,
        actions,
    }
}

fn stats_button(sink: &Sink) -> Action {
    if sink.is_innate() {
        open!(StatsSet {
            runner: sink.runner().clone()
        })
    } else {
        open!(SinkStatsSet {
            sink: sink.id.clone()
        })
    }
}

impl HasForm for PromptAnswer {
    fn lay_out(&self, _: Viewer, form: &mut Builder) -> Ruling {
        form.text(field!(self.note), translated("note"), "");
        Ok(())
    }
}

impl HasForm for SinkUnmark {}
