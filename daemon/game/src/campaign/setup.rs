//! The commands about the campaign as a whole.

use crate::core::{Event, Needs, Play, Ruling, Turn, refuse};
use heatsink_protocol::{
    ImportApply, ImportDiscard, ImportTakeBack, Redo, RuleSetsChoose, RulesAdd, RulesAnnounce,
    RulesDismiss, RulesEdit, RulesEntry, RulesFile, RulesImported, RulesRemove, RulesRevert,
    SheetSettle, Undo,
};

impl Play for RuleSetsChoose {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let titles: Vec<_> = self.sets.iter().map(|set| set.title()).collect();
        let text = match titles.as_slice() {
            [] => refuse!("Choose at least one rule set."),
            [one, other] => format!("This world plays both {one} and {other}."),
            _ => format!("This world plays {}.", heatsink_text::list(&titles)),
        };
        turn.table.state.campaign.to_mut().sets = Some(self.sets.clone());
        turn.log.note(text);
        turn.announce(Event::RuleSetsChosen)
    }
}

/// These are about the journal or the rules file, which the game cannot see. It only says who may send them.
macro_rules! played_by_the_engine {
    ($($command:ty),*) => {$(
        impl Play for $command {
            fn needs(&self) -> Needs<'_> {
                Needs::gm()
            }

            fn play(&self, _: &mut Turn) -> Ruling {
                unreachable!("the engine answers this command itself")
            }
        }
    )*};
}

played_by_the_engine!(
    Undo,
    Redo,
    ImportApply,
    ImportTakeBack,
    ImportDiscard,
    SheetSettle,
    RulesAnnounce,
    RulesDismiss,
    RulesEdit,
    RulesEntry,
    RulesAdd,
    RulesRevert,
    RulesFile,
    RulesImported,
    RulesRemove
);
