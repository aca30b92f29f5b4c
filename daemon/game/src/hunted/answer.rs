//! What Heat & Hunted does when something happens.

use super::{lie_low, prompt, pursuer};
use crate::core::{Event, Ruling, Turn};

pub fn answer(turn: &mut Turn, event: &Event) -> Ruling {
    match event {
        Event::RunStarted => prompt::call_in_consequences(turn),
        Event::ActionsChanged { runner } => lie_low::lapse_agreement(turn, runner)?,
        Event::OpponentChosen { runner, pursuer } => {
            pursuer::choose_opponent(turn, runner, pursuer)?
        }
        Event::RunnerRelinked { old, new, .. } => pursuer::retarget(turn, old, Some(new)),
        Event::RunnerRetired { runner } => pursuer::retarget(turn, runner, None),
        Event::PromptAnswered {
            prompt,
            answer,
            note,
        } => prompt::follow_up(turn, prompt, *answer, note)?,
        Event::PursuersChanged | Event::TeamChanged => {}
        _ => return Ok(()),
    }
    // Each of these can end a pursuit, or change who is awaited for Lie Low.
    pursuer::drop_their_questions(turn);
    lie_low::review(turn)
}
