//! `import-apply`, `import-take-back` and `import-discard`.

use super::swap;
use super::wording::{self, Question};
use crate::engine::operation::{Asker, Operation, Preview, Reply, done};
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_game::core::refusal;
use heatsink_protocol::{ImportApply, ImportDiscard, ImportTakeBack, Refusal};
use heatsink_store::{Role, Spare};
use heatsink_text::{digest, text};
use serde_json::Value;

impl Operation for ImportApply {
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        Ok(wording::of_import(worlds, &to_apply(worlds, asker, &self.id)?)?.into())
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        put_in_play(worlds, asker, to_apply(worlds, asker, &self.id)?)
    }
}

impl Operation for ImportTakeBack {
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        let (spare, imported) = to_take_back(worlds, asker, &self.id)?;
        Ok(wording::of_taking_back(worlds, &spare, imported)?.into())
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        put_in_play(worlds, asker, to_take_back(worlds, asker, &self.id)?.0)
    }
}

impl Operation for ImportDiscard {
    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        Ok(wording::of_discarding(worlds, &swap::find(worlds, asker.world(), &self.id)?).into())
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, _: &Value) -> Reply {
        let spare = swap::find(worlds, asker.world(), &self.id)?;
        let reply = worlds.transfers.reply_later(asker, |_| done())?;
        swap::discard(worlds, spare, Some(asker.key.clone()), reply);
        Ok(None)
    }
}

impl From<Question> for Preview {
    fn from(question: Question) -> Self {
        Self {
            subject: digest(question.notes.concat()),
            notes: question.notes,
            ..Self::of_entries(question.preview)
        }
    }
}

fn put_in_play(worlds: &mut Worlds, asker: &Asker, spare: Spare) -> Reply {
    let reply = worlds.transfers.reply_later(asker, |_| done())?;
    swap::put_in_play(worlds, spare, Some(asker.key.clone()), reply);
    Ok(None)
}

fn to_apply(worlds: &Worlds, asker: &Asker, id: &str) -> Ruling<Spare> {
    let spare = swap::find(worlds, asker.world(), id)?;
    match spare.role {
        Role::Offered | Role::TakenBack => Ok(spare),
        Role::Replaced { .. } => Err(wrong_button()),
    }
}

/// Also returns how many actions the campaign in play had when it was imported.
fn to_take_back(worlds: &Worlds, asker: &Asker, id: &str) -> Ruling<(Spare, u32)> {
    let spare = swap::find(worlds, asker.world(), id)?;
    match spare.role {
        Role::Replaced { imported } => Ok((spare, imported)),
        Role::Offered | Role::TakenBack => Err(wrong_button()),
    }
}

fn wrong_button() -> Refusal {
    refusal(text!(
        "That cannot be done with this campaign. Use its buttons on the Heat board."
    ))
}
