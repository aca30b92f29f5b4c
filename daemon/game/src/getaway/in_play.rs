//! Which sinks are in play on a run, and which SIN each runner broadcasts.

use super::compromise::put_to_use;
use super::heat::record_mut;
use super::sink::Sink;
use super::witness::warn_if_known;
use crate::core::{Needs, Play, Ruling, Turn, gm_only, refuse};
use crate::state::InPlay;
use heatsink_protocol::{RuleSet, SinkBroadcast, SinkPlay};
use heatsink_text::text;

impl Play for SinkPlay {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let sink = Sink::usable(&turn.table, &self.sink)?;
        let title = sink.title();
        if self.shared {
            gm_only(
                turn.sender,
                text!("Only the GM can open a sink to the crew. Ask them."),
            )?;
        }
        let was_in_play = sink.in_play(&turn.table);
        if was_in_play {
            gm_only(
                turn.sender,
                text!("Only the GM can change a sink that is already in play. Ask them."),
            )?;
        }
        if !self.play && sink.is_named_by_pending(&turn.table) {
            refuse!(
                "{title} is named in pending Heat, which keeps it in play. Void that entry to take it out."
            );
        }
        let (play, text) = if !self.play {
            (InPlay::No, text!("{title} is not in play."))
        } else if !turn.sender.gm {
            (
                InPlay::Proposed,
                text!("{title} came into play, if the GM agrees."),
            )
        } else if self.shared {
            (
                InPlay::Yes,
                text!("{title} is in play, and open to the crew."),
            )
        } else {
            (InPlay::Yes, text!("{title} is in play."))
        };
        let record = record_mut(&mut turn.table, &sink.id);
        record.play = play;
        record.shared = self.play && self.shared;
        turn.log.note(text).sink(&sink.id);
        // A player's word is no use of it until the GM agrees.
        if play == InPlay::Yes && !was_in_play {
            put_to_use(turn, &sink);
            warn_if_known(turn, &sink);
        }
        Ok(())
    }
}

impl Play for SinkBroadcast {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let sink = Sink::usable(&turn.table, &self.sink)?;
        if !turn.table.rules.broadcasts(sink.id.kind()) {
            refuse!(
                "{sink} cannot be broadcast. Choose a SIN.",
                sink = sink.title()
            );
        }
        let broadcasts = &mut turn.table.run_mut()?.broadcasts;
        broadcasts.insert(sink.runner().clone(), sink.id.clone());
        let text = text!(
            "{runner} broadcasts {sink}.",
            runner = sink.runner_name,
            sink = sink.short_title()
        );
        turn.log.note(text).sink(&sink.id);
        warn_if_known(turn, &sink);
        Ok(())
    }
}

/// A sink that was marked between runs is used by the run that starts.
pub fn use_all(turn: &mut Turn) {
    for id in turn
        .table
        .state
        .sinks
        .keys_where(|record| record.play == InPlay::Yes)
    {
        if let Ok(sink) = Sink::usable(&turn.table, &id) {
            put_to_use(turn, &sink);
            warn_if_known(turn, &sink);
        }
    }
}

pub fn take_all_out(turn: &mut Turn) {
    let sinks = &mut turn.table.state.sinks;
    for id in sinks.keys_where(|record| record.play != InPlay::No) {
        let record = sinks.edit(&id);
        record.play = InPlay::No;
        record.shared = false;
    }
}
