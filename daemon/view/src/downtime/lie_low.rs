//! What the GM is asked while runners wait to lie low.

use crate::form::button::{Labelled, open, send};
use heatsink_game::Table;
use heatsink_game::campaign::actions_left;
use heatsink_game::hunted::lie_low::{ready, yet_to_agree};
use heatsink_protocol::{DowntimeAdjust, LieLow, LieLowAgree, RuleSet, Stance, Waiting};
use heatsink_text::text;

pub fn waiting(table: &Table) -> Vec<Waiting> {
    let ready = ready(table);
    if ready.is_empty() || !table.plays(RuleSet::Hunted) {
        return Vec::new();
    }
    let mut missing = yet_to_agree(table, &ready);
    // A command would have let them lie low at once, so the last one awaited has left by a change to the sheets.
    if missing.is_empty() {
        return vec![Waiting {
            text: text!(
                "Nobody else is awaited, so {ready} can lie low now.",
                ready = table.names(&ready)
            ),
            urgent: false,
            reminder: false,
            actions: vec![open!(LieLow { runners: ready })],
        }];
    }
    missing.retain(|runner| actions_left(table, runner) == 0);
    let questions = missing.into_iter().map(|runner| {
        let text = text!("Lie Low waits for {runner}, who has no action left. Excuse them, or give them an action.", runner = table.name(&runner));
        let excuse = LieLowAgree {
            runner: runner.clone(),
            stance: Stance::Excused,
        };
        Waiting {
            text,
            urgent: true,
            reminder: false,
            actions: vec![
                send(excuse).labelled("excuse"),
                open!(DowntimeAdjust { runner }),
            ],
        }
    });
    questions.collect()
}
