//! The notice of changed rules on the Heat board: `rules-announce` and `rules-dismiss`. A repeat finds nothing to do.

use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::operation::{Asker, Operation, Reply, done};
use crate::engine::worlds::Worlds;
use heatsink_protocol::{Card, CardLine, RulesAnnounce, RulesDismiss};
use heatsink_rules::compare::differences_for_players;
use heatsink_store::Effect;
use heatsink_text::text;
use serde_json::Value;

/// Puts the changes that are no secret in chat, and clears the notice.
impl Operation for RulesAnnounce {
    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        let context = &mut worlds.context(asker.world());
        let changes = match &context.session.noted_rules {
            Some(noted) => {
                differences_for_players(&noted.in_language(context.session.language), &context.book)
            }
            None => Vec::new(),
        };
        if !changes.is_empty() {
            let mut lines = vec![CardLine::from(text!("The house rules have changed."))];
            lines.extend(changes.into_iter().map(CardLine::from));
            let id = context.dice.id();
            let card = Effect::Card(Card { id, lines });
            let world = &mut context.session.world;
            context
                .storage
                .with(|store| store.campaigns().enqueue(world, &card))?;
            world.enqueue(card);
        }
        dismiss(context)
    }
}

impl Operation for RulesDismiss {
    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        dismiss(&mut worlds.context(asker.world()))
    }
}

fn dismiss(context: &mut Context) -> Reply {
    context
        .storage
        .with(|store| store.rules_texts().clear_note(context.session.id()))?;
    context.session.noted_rules = None;
    publish(context, Redraw::of_rules());
    Ok(Some(done()))
}
