//! Which sinks are in play on a run, and which SIN each runner broadcasts.

use super::compromise::put_to_use;
use super::heat::record_mut;
use super::sink::Sink;
use super::witness::warn_if_known;
use crate::core::{Needs, Play, Ruling, Turn, gm_only, refuse};
use crate::state::InPlay;
use heatsink_protocol::{RuleSet, SinkBroadcast, SinkPlay};

impl Play for SinkPlay {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(self.sink.runner()).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let sink = Sink::usable(&turn.table, &self.sink)?;
        let title = sink.title();
        if self.shared {
            gm_only(turn.sender, "open a sink to the crew")?;
        }
        let was_in_play = sink.in_play(&turn.table);
        if was_in_play {
            gm_only(turn.sender, "change a sink that is already in play")?;
        }
        if !self.play && sink.is_named_by_pending(&turn.table) {
            refuse!(
                "{title} is named in pending Heat, which keeps it in play. Void that entry to take it out."
            );
        }
        let (play, words) = if !self.play {
            (InPlay::No, "is not in play")
        } else if !turn.sender.gm {
            (InPlay::Proposed, "came into play, if the GM agrees")
        } else if self.shared {
            (InPlay::Yes, "is in play, and open to the crew")
        } else {
            (InPlay::Yes, "is in play")
        };
        let record = record_mut(&mut turn.table, &sink.id);
        record.play = play;
        record.shared = self.play && self.shared;
        turn.log.note(format!("{title} {words}.")).sink(&sink.id);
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
            refuse!("{} cannot be broadcast. Choose a SIN.", sink.title());
        }
        let broadcasts = &mut turn.table.run_mut()?.broadcasts;
        broadcasts.insert(sink.runner().clone(), sink.id.clone());
        let text = format!("{} broadcasts {}.", sink.runner_name, sink.short_title());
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
