//! Risk rolls, for sinks that go on working past their capacity.

use super::heat::record_mut;
use super::sink::{Sink, record};
use crate::core::{DaysOff, Needs, Play, Ruling, Table, Turn, ask_gm, refuse};
use crate::getaway::sink::recorded;
use crate::state::{Betrayal, Prompt, PromptKind};
use heatsink_protocol::{Audience, EntryKind, RuleSet, RunnerId, SinkRisk};
use heatsink_rules::dice::{self, MAX_POOL};
use heatsink_rules::{Overflow, RiskDice};
use heatsink_text::text;

/// The most rolls that one sink makes in one downtime.
const MAX_ROLLS: u32 = 60;

/// Past this many rolls for one sink, chat gets their sum and the history the dice.
const ROLLS_IN_CHAT: u32 = 4;

/// The size of a sink's risk roll, or `None` when no roll is due.
pub fn risk_dice(table: &Table, sink: &Sink) -> Ruling<Option<u32>> {
    let kind = sink
        .kind
        .filter(|kind| kind.overflow != Overflow::Compromise);
    let Some(formula) = kind.and_then(|kind| kind.risk_dice.as_ref()) else {
        return Ok(None);
    };
    if sink.missing || !sink.is_over(table)? {
        return Ok(None);
    }
    let Some(capacity) = sink.capacity(table)? else {
        return Ok(None);
    };
    let heat = sink.heat(table);
    let dice = sink
        .stats(table)
        .work_out(formula, &RiskDice { heat, capacity })?;
    Ok((dice > 0).then_some(dice.min(MAX_POOL)))
}

/// Whether its runner is away, and its risk is rolled only at home.
pub fn is_spared(table: &Table, sink: &Sink) -> bool {
    sink.kind.is_some_and(|kind| kind.at_home) && table.time(sink.runner()).away
}

/// Whether being away would spare this runner a roll. It goes by the gauges, which players see too.
pub fn has_risk_at_home(table: &Table, runner: &RunnerId) -> bool {
    let is_at_risk = |sink: Sink| {
        sink.kind
            .is_some_and(|kind| kind.at_home && kind.risk_dice.is_some())
            && sink.is_over(table) == Ok(true)
    };
    recorded(table, runner)
        .iter()
        .flat_map(|sink| Sink::usable(table, sink))
        .any(is_at_risk)
}

/// The sinks that are rolled for when the downtime closes for these runners, each with its dice.
pub fn due<'a>(table: &Table<'a>, runners: &[RunnerId]) -> Ruling<Vec<(Sink<'a>, u32)>> {
    let mut due = Vec::new();
    for id in table.state.sinks.keys_where(|record| record.heat > 0) {
        // A joined sink is rolled for once, for the runner who risks the most.
        let mut worst: Option<(Sink, u32)> = None;
        for sink in Sink::find(table, &id)?.on_each_sheet(table) {
            if runners.contains(sink.runner())
                && table.allowance(sink.runner()).days > 0
                && !is_spared(table, &sink)
                && let Some(dice) = risk_dice(table, &sink)?
                && worst.as_ref().is_none_or(|(_, most)| dice > *most)
            {
                worst = Some((sink, dice));
            }
        }
        due.extend(worst);
    }
    Ok(due)
}

impl Play for SinkRisk {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let sink = Sink::usable(&turn.table, &self.sink)?;
        let Some(dice) = risk_dice(&turn.table, &sink)? else {
            refuse!(
                "{sink} is within its capacity, so there is nothing to roll.",
                sink = sink.title()
            )
        };
        roll(turn, &sink, dice, 1, Cause::Anger)
    }
}

/// Whether the size of its risk roll would tell of a secret.
pub fn has_secret_risk(sink: &Sink) -> bool {
    let formula = sink.kind.and_then(|kind| kind.risk_dice.as_ref());
    formula.is_some_and(|formula| formula.reads_a_secret())
}

/// Who sees a sink's risk roll.
pub fn audience(table: &Table, sink: &Sink) -> Audience {
    table.audience_of_roll(has_secret_risk(sink) || sink.overflow() == Some(Overflow::Betrayal))
}

pub fn roll_for_downtime(turn: &mut Turn, time: &DaysOff) -> Ruling {
    let every = turn.table.rules.calendar.risk_every_days;
    let rolls_for = |sink: &Sink| match every {
        0 => 1,
        every => time.runners[sink.runner()].div_ceil(every.into()),
    };
    let due = due(&turn.table, &Vec::from_iter(time.runners.keys().cloned()))?;
    let rolls = due
        .iter()
        .map(|(sink, _)| rolls_for(sink))
        .max()
        .unwrap_or(0);
    if rolls > MAX_ROLLS {
        let text = text!(
            "Each sink makes {MAX_ROLLS} risk rolls, the most in one downtime, and not {rolls}."
        );
        turn.log.warn(text).secret();
    }
    for (sink, dice) in due {
        roll(
            turn,
            &sink,
            dice,
            rolls_for(&sink).min(MAX_ROLLS),
            Cause::Downtime,
        )?;
    }
    Ok(())
}

/// Why a risk is rolled.
enum Cause {
    Anger,
    Downtime,
}

/// However many of the rolls hit, the GM is asked once.
fn roll(turn: &mut Turn, sink: &Sink, size: u32, times: u32, cause: Cause) -> Ruling {
    let title = sink.title();
    let betrays = sink.overflow() == Some(Overflow::Betrayal);
    let audience = audience(&turn.table, sink);
    let is_summed_up = audience == Audience::Chat && times > ROLLS_IN_CHAT;
    let has_turned = record(&turn.table, &sink.holder).betrayal != Betrayal::None;
    let mut bad_rolls = 0;
    for _ in 0..times {
        let throw = dice::pool(
            turn.dice,
            &text!("Risk"),
            size,
            turn.table.rules.dice.hit_on,
            false,
        );
        bad_rolls += u32::from(throw.total > 0);
        let text = match throw.total {
            0 if betrays && (has_turned || bad_rolls > 0) => {
                text!("Risk roll for {title}: nothing new, but still secretly compromised.")
            }
            0 => text!("Risk roll for {title}: all stays quiet."),
            _ if betrays => text!("Risk roll for {title}: compromised when next used."),
            _ => text!("Risk roll for {title}: trouble."),
        };
        turn.log
            .add(EntryKind::Roll, text)
            .sink(&sink.holder)
            .figures(text!(
                "{hits:# hit|# hits} on {dice:# die|# dice}",
                hits = throw.total,
                dice = size
            ))
            .dice(vec![throw])
            .rule(&["sinks", sink.id.kind(), "risk_dice"])
            .audience(if is_summed_up {
                Audience::Open
            } else {
                audience
            });
    }
    if is_summed_up {
        let text = text!("Risk rolls for {title}: trouble on {bad_rolls} of {times}.");
        turn.log.note(text).sink(&sink.holder).chat();
    }
    if betrays {
        let now = turn.table.origin(sink.runner());
        let record = record_mut(&mut turn.table, &sink.holder);
        record.kept = true;
        if bad_rolls > 0 {
            record.betrayal = record.betrayal.max(Betrayal::Waiting);
            record.turned.get_or_insert(now);
        }
    } else if bad_rolls > 0 {
        let text = match (cause, bad_rolls) {
            (Cause::Anger, _) => {
                text!("{title} angers someone who knows them. Narrate what happens.")
            }
            (Cause::Downtime, 1) => {
                text!("{title} brings trouble during the downtime. Narrate what happens.")
            }
            (Cause::Downtime, _) => text!(
                "{title} brings trouble during the downtime, {bad_rolls} times. Narrate what happens."
            ),
        };
        ask_gm(turn, Prompt::new(PromptKind::Trouble, sink.runner(), text))?;
        for _ in 0..bad_rolls {
            turn.announce(crate::core::Event::Trouble {
                sink: sink.id.clone(),
            })?;
        }
    }
    Ok(())
}
