//! The team: the runners that the campaign is about.

use crate::core::{Event, Needs, Play, Ruling, Table, Turn, refuse};
use heatsink_protocol::{RunnerId, TeamSet};
use heatsink_text::text;

/// By name.
pub fn team(table: &Table) -> Vec<RunnerId> {
    let mut team = table.present();
    team.retain(|runner| in_team(table, runner));
    team
}

pub fn in_team(table: &Table, runner: &RunnerId) -> bool {
    !table.is_gone(runner) && has_a_place(table, runner)
}

/// Whether the runner is in the team, or was when their actor was deleted.
pub(super) fn has_a_place(table: &Table, runner: &RunnerId) -> bool {
    let campaign = &table.state.campaign;
    let group = campaign.group.as_ref();
    if let Some(members) = group.and_then(|group| members_of(table, group)) {
        return members.iter().any(|member| table.heir(member) == runner);
    }
    if !campaign.team.is_empty() {
        return campaign.team.contains(runner);
    }
    if campaign.added.contains(runner) {
        return true;
    }
    joins_by_itself(table, runner) && !campaign.taken_off.contains(runner)
}

fn joins_by_itself(table: &Table, runner: &RunnerId) -> bool {
    table.is_played(runner) && table.runner(runner).moved_to.is_none()
}

/// `None` for an actor that is no group.
fn members_of<'a>(table: &Table<'a>, group: &RunnerId) -> Option<&'a [RunnerId]> {
    table.facts.sheets.get(group)?.members.as_deref()
}

/// Gives a new sheet the place that its old one had, whoever owns it.
pub(super) fn keep_place(table: &mut Table, runner: &RunnerId) {
    let is_played = table.is_played(runner);
    let campaign = table.state.campaign.to_mut();
    campaign.taken_off.retain(|other| other != runner);
    if !is_played && !campaign.added.contains(runner) {
        campaign.added.push(runner.clone());
    }
}

/// Follows a command that may have changed the team from what it was `before`.
pub(super) fn announce_change(turn: &mut Turn, before: &[RunnerId]) -> Ruling {
    if team(&turn.table) == before {
        return Ok(());
    }
    turn.announce(Event::TeamChanged)
}

impl Play for TeamSet {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let table = &mut turn.table;
        if let Some(group) = &self.group
            && members_of(table, group).is_none()
        {
            refuse!("That actor is not a group. Choose a group, or tick the runners.");
        }
        let before = team(table);
        let ticked = table.chosen(&self.runners)?;
        let campaign = table.state.campaign.to_mut();
        campaign.group = self.group.clone();
        campaign.team.clear();
        campaign.added.clear();
        campaign.taken_off.clear();
        if !ticked.is_empty() {
            choose(table, ticked);
        }
        let team = team(table);
        if team.is_empty() {
            refuse!("That leaves nobody in the team. Add runners to the group, or tick some.");
        }
        turn.log
            .note(text!("The team is {team}.", team = table.names(&team)));
        announce_change(turn, &before)
    }
}

/// Remembers how the GM's choice differs from the actors that players own, so that a new player's actor still joins.
fn choose(table: &mut Table, ticked: Vec<RunnerId>) {
    // A sheet that was relinked away is a runner again once it is ticked.
    for runner in &ticked {
        let heir = table.heir(runner).clone();
        if heir != *runner && !table.is_gone(runner) {
            table.state.runners.edit(runner).moved_to = None;
            let formerly = &mut table.state.runners.edit(&heir).formerly;
            formerly.retain(|former| former != runner);
        }
    }
    let mut taken_off = table.present();
    taken_off.retain(|runner| joins_by_itself(table, runner) && !ticked.contains(runner));
    let mut added = ticked;
    added.retain(|runner| !table.is_played(runner));
    let campaign = table.state.campaign.to_mut();
    campaign.added = added;
    campaign.taken_off = taken_off;
}
