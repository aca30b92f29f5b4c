//! What the GM is told before a world changes campaigns: in a form, or on the command line.

use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{Entry, EntryKind, WorldInfo};
use heatsink_store::{Length, Role, Spare, World};
use heatsink_text::text;
use std::ops::ControlFlow;

pub fn sheets_stay() -> String {
    text!(
        "Foundry's sheets stay as they are. The Heat board lists any whose nuyen, Edge or Notoriety then differs from the record."
    )
}

/// How many of the actions played since an import are quoted.
const QUOTED: usize = 8;

#[derive(Default)]
pub struct Question {
    pub notes: Vec<String>,
    /// What would happen. A form whose preview changes holds its button for a moment.
    pub preview: Vec<Entry>,
}

impl Question {
    pub fn lines(&self) -> Vec<String> {
        let preview = self.preview.iter().map(|entry| &entry.text);
        self.notes.iter().chain(preview).cloned().collect()
    }

    fn tell(&mut self, kind: EntryKind, text: String) {
        self.preview.push(Entry {
            kind,
            text,
            ..Entry::default()
        });
    }
}

/// For a spare that is on offer or was taken back, in a world that Heatsink knows.
pub fn of_import(worlds: &Worlds, spare: &Spare) -> Ruling<Question> {
    let session = worlds.session(&spare.world);
    let here = &session.world.info;
    let length = worlds
        .storage
        .with(|store| store.campaigns().length(&session.world))?;
    let notes = vec![
        locate(spare, &spare.origin),
        text!(
            "In this world now: {campaign}.",
            campaign = describe(here, length)
        ),
    ];
    let mut question = Question {
        notes,
        ..Question::default()
    };
    if spare.origin.system != here.system {
        let warning = text!(
            "The file is from a {system} world, and this is a {other_system} world. Its runners' sheets will not fit here.",
            system = spare.origin.system,
            other_system = here.system
        );
        question.tell(EntryKind::Warning, warning);
    }
    if spare.origin.id == here.id && spare.length.last_played < length.last_played {
        let warning = text!("This world has been played since, so this turns it back in time.");
        question.tell(EntryKind::Warning, warning.to_owned());
    }
    let is_pushed_out = |other: &&Spare| other.role != Role::Offered && other.id != spare.id;
    if let Some(other) = session.spares.iter().find(is_pushed_out) {
        let warning = text!(
            "The campaign that is set aside from the last import ({actions:# action|# actions}) will then be in a backup only.",
            actions = other.length.actions
        );
        question.tell(EntryKind::Warning, warning);
    }
    let outcome = text!(
        "This world's Heat and history ({actions:# action|# actions}) are replaced and set aside. The Heat board can take the import back.",
        actions = length.actions
    );
    question.tell(EntryKind::Note, outcome);
    question.tell(EntryKind::Note, sheets_stay());
    Ok(question)
}

/// `imported` is how many actions the campaign in play had when it was imported.
pub fn of_taking_back(worlds: &Worlds, spare: &Spare, imported: u32) -> Ruling<Question> {
    let world = &worlds.session(&spare.world).world;
    let mut question = Question::default();
    question.notes.push(text!(
        "This world goes back to what it had before the import: {campaign}.",
        campaign = describe(&world.info, spare.length)
    ));
    if spare.rules.as_ref() != Some(&worlds.rules_of(&spare.world).book.digest) {
        question.notes.push(
            text!("The house rules have changed since, and stay as they are. The earlier ones are under House rules › Versions."),
        );
    }
    let since = world.seq.saturating_sub(imported) as usize;
    if since == 0 {
        let note = text!("Nothing has been played since the import.");
        question.tell(EntryKind::Note, note.to_owned());
    } else {
        let warning = text!(
            "What was played since the import ({actions:# action|# actions}) leaves this world with it. Newest first:",
            actions = since
        );
        question.tell(EntryKind::Warning, warning);
        for action in latest_actions(worlds, world, since.min(QUOTED))? {
            question.tell(EntryKind::Note, format!("• {action}"));
        }
        if since > QUOTED {
            let more = since - QUOTED;
            question.tell(
                EntryKind::Note,
                text!("• And {more:# earlier action|# earlier actions}, in the History."),
            );
        }
    }
    let outcome =
        text!("The imported campaign is set aside whole, and the Heat board can bring it back.");
    question.tell(EntryKind::Note, outcome.to_owned());
    question.tell(EntryKind::Note, sheets_stay());
    Ok(question)
}

pub fn of_discarding(worlds: &Worlds, spare: &Spare) -> Question {
    let (info, outcome) = match spare.role {
        Role::Offered => (&spare.origin, text!("The file is not imported.")),
        Role::Replaced { .. } => (
            &worlds.session(&spare.world).world.info,
            text!("The import can no longer be taken back."),
        ),
        Role::TakenBack => (
            &spare.origin,
            text!("The imported campaign can no longer be brought back."),
        ),
    };
    let mut question = Question::default();
    question.notes.push(locate(spare, info));
    question.tell(EntryKind::Warning, outcome.to_owned());
    if spare.role != Role::Offered && spare.length.actions > 0 {
        let note = text!(
            "What was set aside goes into a backup in Heatsink's data folder, and is then deleted."
        );
        question.tell(EntryKind::Note, note.to_owned());
    }
    question
}

fn locate(spare: &Spare, info: &WorldInfo) -> String {
    let campaign = describe(info, spare.length);
    match spare.role {
        Role::Offered => text!("In the file: {campaign}."),
        Role::Replaced { .. } | Role::TakenBack => text!("Set aside: {campaign}."),
    }
}

/// “Seattle” (shadowrun5e), 12 actions up to day 30, last played on 14 March 2026 at 21:05 UTC
fn describe(info: &WorldInfo, length: Length) -> String {
    let name = text!(
        "“{title}” ({system})",
        title = info.title,
        system = info.system
    );
    if length.actions == 0 {
        return text!("{name}, with nothing played");
    }
    let Length { actions, day, .. } = length;
    let Some(Ok(at)) = length.last_played.map(jiff::Timestamp::from_millisecond) else {
        return text!("{name}, {actions:# action|# actions} up to day {day}");
    };
    let date = heatsink_text::date(jiff::tz::Offset::UTC.to_datetime(at).date());
    text!(
        "{name}, {actions:# action|# actions} up to day {day}, last played on {date} at {time} UTC",
        time = at.strftime("%H:%M")
    )
}

/// One line for each, newest first.
fn latest_actions(worlds: &Worlds, world: &World, wanted: usize) -> Ruling<Vec<String>> {
    let mut lines = Vec::new();
    worlds.storage.with(|store| {
        store.journal(world).backwards(|record, _| {
            lines.push(match record.entries.into_iter().next() {
                Some(entry) => entry.text,
                None => text!("A step by {who}.", who = record.who),
            });
            if lines.len() == wanted {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })
    })?;
    Ok(lines)
}
