//! What Heat & Getaway does when something happens.

use super::{in_play, pending, relink, remedy_play, risk, steps};
use crate::core::{Event, Ruling, Turn};
use heatsink_protocol::RuleSet;

pub fn answer(turn: &mut Turn, event: &Event) -> Ruling {
    match event {
        Event::RuleSetsChosen => steps::none_under_way(&turn.table)?,
        Event::RunStarted => {
            remedy_play::close_open_rolls(turn)?;
            in_play::use_all(turn);
        }
        Event::DowntimeOpened { .. } => remedy_play::close_open_rolls(turn)?,
        Event::CrewChanged => steps::follow_the_crew(turn)?,
        Event::RunCutShort => {
            steps::none_under_way(&turn.table)?;
            pending::warn_that_it_waits(turn);
        }
        Event::RunEnded(_) => in_play::take_all_out(turn),
        Event::DowntimeClosed { days } => {
            remedy_play::close_open_rolls(turn)?;
            if *days > 0 && turn.table.plays(RuleSet::Getaway) {
                risk::roll_for_downtime(turn, *days)?;
            }
        }
        Event::SinkCompromised { sink } => remedy_play::end_unfinished(turn, sink),
        Event::RunnerRelinked { old, new, sinks } => {
            // The new sheet has already taken the old one's place in the crew.
            steps::not_taking_part(&turn.table, new)?;
            relink::hand_over(turn, old, new, sinks)?;
        }
        Event::RunnerRetired { runner } => {
            steps::not_taking_part(&turn.table, runner)?;
            relink::retire_all(turn, runner)?;
        }
        _ => {}
    }
    Ok(())
}
