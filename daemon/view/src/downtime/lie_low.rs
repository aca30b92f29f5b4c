//! What the GM is asked while runners wait to lie low.

use crate::form::button::{Labelled, open, send};
use heatsink_game::Table;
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
        return vec![Waiting::new(
            text!(
                "Nobody else is awaited, so {ready} can lie low now.",
                ready = table.names(&ready)
            ),
            [open!(LieLow { runners: ready })],
        )];
    }
    missing.retain(|runner| table.unspent(runner).actions == 0);
    let questions = missing.into_iter().map(|runner| {
        let name = table.name(&runner);
        let is_resting = table.downtime_of(&runner).is_some();
        let text = if is_resting {
            text!("Lie Low waits for {name}, who has no action left. Excuse them, or give them an action.")
        } else if table.is_on_a_run(&runner) {
            text!("Lie Low waits for {name}, who is on a run. Excuse them, or let it wait.")
        } else {
            text!("Lie Low waits for {name}, who is in no downtime. Excuse them, or open one for them.")
        };
        let excuse = LieLowAgree { runner: runner.clone(), stance: Stance::Excused };
        let mut actions = vec![send(excuse).labelled("excuse")];
        actions.extend(is_resting.then(|| open!(DowntimeAdjust { runner })));
        Waiting { text, urgent: is_resting, reminder: false, actions }
    });
    questions.collect()
}
