//! The commands about the campaign as a whole.

use crate::core::{Event, Needs, Play, Ruling, Turn, refuse};
use heatsink_protocol::RuleSetsChoose;
use heatsink_text::text;

impl Play for RuleSetsChoose {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let titles: Vec<_> = self.sets.iter().map(|set| set.title()).collect();
        let text = match titles.as_slice() {
            [] => refuse!("Choose at least one rule set."),
            [one, other] => text!("This world plays both {one} and {other}."),
            _ => text!(
                "This world plays {titles}.",
                titles = heatsink_text::list(&titles)
            ),
        };
        turn.table.state.campaign.to_mut().sets = Some(self.sets.clone());
        turn.log.note(text);
        turn.announce(Event::RuleSetsChosen)
    }
}
