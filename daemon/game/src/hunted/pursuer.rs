//! Pursuers, and whom they are after.

use crate::campaign::{enemies, in_team, replace_in_list, team};
use crate::core::{Event, Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::Pursuer;
use heatsink_protocol::{
    EntryKind, PursuerAdd, PursuerEdit, PursuerLand, PursuerRemove, RuleSet, RunnerId,
};
use heatsink_rules::Rules;
use heatsink_text::{die_name, list, text};
use std::cmp::Reverse;

const MAX_PURSUERS: usize = 50;

/// A pursuer who has landed on a runner.
#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    pub id: &'a str,
    pub pursuer: &'a Pursuer,
}

pub fn find<'a>(table: &'a Table, id: &str) -> Ruling<&'a Pursuer> {
    match table.state.pursuers.get(id) {
        Some(pursuer) => Ok(pursuer),
        None => refuse!("That pursuer is gone. Look at the Heat board again."),
    }
}

pub fn pursues(table: &Table, pursuer: &Pursuer, runner: &RunnerId) -> bool {
    if pursuer.runners.is_empty() {
        in_team(table, runner)
    } else {
        pursuer.runners.contains(runner)
    }
}

pub fn targets(table: &Table, pursuer: &Pursuer) -> Vec<RunnerId> {
    if pursuer.runners.is_empty() {
        return team(table);
    }
    let mut targets = pursuer.runners.clone();
    targets.retain(|runner| !table.is_gone(runner));
    targets
}

/// Hunted comes before Heat, and then the larger die.
pub fn opponents<'a>(table: &'a Table, runner: &RunnerId) -> Vec<Opponent<'a>> {
    let mut landed = table.state.pursuers.all();
    landed.retain(|(_, pursuer)| !pursuer.foreshadowed && pursues(table, pursuer, runner));
    landed.sort_by_key(|(_, pursuer)| Reverse((pursuer.hunted, pursuer.die)));
    let opponents = landed.into_iter();
    opponents
        .map(|(id, pursuer)| Opponent { id, pursuer })
        .collect()
}

/// The one who opposes the runner's rolls: the GM's choice, or else the first.
pub fn opponent<'a>(table: &'a Table, runner: &RunnerId) -> Option<Opponent<'a>> {
    let opponents = opponents(table, runner);
    let choice = table.time(runner).opposed_by.as_deref();
    let chosen = opponents
        .iter()
        .find(|opponent| Some(opponent.id) == choice);
    chosen.or(opponents.first()).copied()
}

/// "Heat d8".
pub fn pursuit(rules: &Rules, pursuer: &Pursuer) -> String {
    let label = &rules.hunted.pursuit(pursuer.hunted).label;
    format!("{label} {}", die_name(pursuer.die))
}

impl Play for PursuerAdd {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Hunted)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let mut pursuer = Pursuer {
            name: self.name.clone(),
            why: self.why.clone(),
            die: self.die,
            hunted: self.hunted,
            runners: self.runners.clone(),
            foreshadowed: !self.skip_foreshadowing,
            hide_name: self.hide_name,
            ..Pursuer::default()
        };
        link_to_enemy(turn, &mut pursuer)?;
        add(turn, pursuer)?;
        turn.announce(Event::PursuersChanged)
    }
}

impl Play for PursuerEdit {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Hunted)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let old = find(&turn.table, &self.id)?.clone();
        let edit = self.clone();
        let mut names = edit.name.iter();
        let is_renamed = names.any(|name| !enemies::is_same_name(name, &old.name));
        let mut edited = Pursuer {
            name: edit.name.unwrap_or(old.name),
            why: edit.why.unwrap_or(old.why),
            die: edit.die.unwrap_or(old.die),
            hunted: edit.hunted.unwrap_or(old.hunted),
            runners: edit.runners.unwrap_or(old.runners),
            hide_name: edit.hide_name.unwrap_or(old.hide_name),
            quiet: edit.quiet.unwrap_or(old.quiet),
            ..old
        };
        if is_renamed {
            link_to_enemy(turn, &mut edited)?;
        }
        put(turn, &self.id, edited)?;
        turn.announce(Event::PursuersChanged)
    }
}

impl Play for PursuerLand {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Hunted)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let mut pursuer = find(&turn.table, &self.id)?.clone();
        if !pursuer.foreshadowed {
            refuse!(
                "{pursuer} has already landed. Use Edit to change their die.",
                pursuer = pursuer.name
            );
        }
        pursuer.foreshadowed = false;
        put(turn, &self.id, pursuer)?;
        turn.announce(Event::PursuersChanged)
    }
}

impl Play for PursuerRemove {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Hunted)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        remove(turn, &self.id)?;
        turn.announce(Event::PursuersChanged)
    }
}

/// A pursuer is the enemy of its name. An enemy's id stands for its name.
fn link_to_enemy(turn: &mut Turn, pursuer: &mut Pursuer) -> Ruling {
    if let Ok(name) = enemies::name(&turn.table, &pursuer.name.as_str().into()) {
        pursuer.name = name;
    }
    pursuer.enemy = enemies::named_if_any(turn, &pursuer.name)?;
    Ok(())
}

pub fn add(turn: &mut Turn, pursuer: Pursuer) -> Ruling {
    if turn.table.state.pursuers.all().len() >= MAX_PURSUERS {
        refuse!("There are already {MAX_PURSUERS} pursuers. Remove one first.");
    }
    let id = turn.dice.id();
    put(turn, &id, pursuer)
}

/// Checks a new or edited pursuer, and keeps it. Chat hears of it only when who is pursued, or how hard, has changed.
pub fn put(turn: &mut Turn, id: &str, mut pursuer: Pursuer) -> Ruling {
    let Turn { table, log, .. } = turn;
    let old = table.state.pursuers.get(id);
    pursuer.name = pursuer.name.trim().to_owned();
    pursuer.runners = table.chosen(&pursuer.runners)?;
    if pursuer.name.is_empty() {
        refuse!("Type who the pursuer is.");
    }
    let steps = &table.rules.hunted.steps;
    if !steps.contains(&pursuer.die) && old.is_none_or(|old| old.die != pursuer.die) {
        let choices = list(steps.iter().map(die_name));
        refuse!(
            "A pursuer cannot have a d{die}. The choices are {choices}.",
            die = pursuer.die
        );
    }
    if pursuer.hide_name && old.is_some_and(|old| !old.hide_name && old.name == pursuer.name) {
        let text = text!(
            "Chat and the history have already named this pursuer. The name is hidden only from now on."
        );
        log.warn(text).secret();
    }
    let who = pursuer.public_name();
    let whom = match pursuer.runners.as_slice() {
        [] => text!("the team"),
        runners => table.names(runners),
    };
    if old.is_some_and(|old| is_same_threat(old, &pursuer)) {
        log.note(text!(
            "The pursuer {pursuer} is edited.",
            pursuer = pursuer.name
        ))
        .secret();
    } else if pursuer.foreshadowed {
        let text = text!("{who} is taking an interest in {whom}.");
        log.warn(text).aside(pursuer.aside()).chat();
    } else {
        let text = text!(
            "{who} is after {whom}: {pursuer}.",
            pursuer = pursuit(table.rules, &pursuer)
        );
        log.add(EntryKind::Gained, text)
            .aside(pursuer.aside())
            .rule(&["hunted"])
            .chat();
    }
    table.state.pursuers.insert(id.to_owned(), pursuer);
    Ok(())
}

/// As far as the players can tell.
fn is_same_threat(old: &Pursuer, new: &Pursuer) -> bool {
    let same_force = old.die == new.die && old.hunted == new.hunted;
    old.runners == new.runners
        && old.foreshadowed == new.foreshadowed
        && (new.foreshadowed || same_force)
}

pub fn remove(turn: &mut Turn, id: &str) -> Ruling {
    let pursuer = find(&turn.table, id)?.clone();
    // An enemy that was only this pursuer's name gets a record, so that it stays on the board.
    if let Some(enemy) = enemies::behind(&turn.table, &pursuer) {
        enemies::record_mut(&mut turn.table, &enemy)?;
    }
    turn.table.state.pursuers.remove(id);
    let mut who = pursuer.public_name();
    if !pursuer.foreshadowed {
        who += &format!(" ({})", pursuit(turn.table.rules, &pursuer));
    }
    let text = text!("{who} has lost the trail.");
    turn.log
        .add(EntryKind::Removed, text)
        .aside(pursuer.aside())
        .chat();
    drop_their_questions(turn);
    Ok(())
}

/// A question about a pursuer goes with the pursuer.
pub fn drop_their_questions(turn: &mut Turn) {
    let state = &mut turn.table.state;
    let is_gone = |id: &String| state.pursuers.get(id).is_none();
    for id in state
        .prompts
        .keys_where(|prompt| prompt.pursuer.as_ref().is_some_and(is_gone))
    {
        if let Some(prompt) = state.prompts.remove(&id) {
            let text = text!(
                "This question goes with its pursuer: {text}",
                text = prompt.text
            );
            turn.log.note(text).runner(&prompt.runner).secret();
        }
    }
}

pub fn choose_opponent(turn: &mut Turn, runner: &RunnerId, id: &str) -> Ruling {
    let Turn { table, log, .. } = turn;
    if opponent(table, runner).is_some_and(|current| current.id == id) {
        return Ok(());
    }
    let text = text!(
        "{pursuer} opposes {runner}'s rolls.",
        pursuer = find(table, id)?.name,
        runner = table.name(runner)
    );
    log.note(text).runner(runner).secret();
    table.time_mut(runner)?.opposed_by = Some(id.to_owned());
    Ok(())
}

/// Whoever was after `old` is after `new` from now on, or gives them up.
pub fn retarget(turn: &mut Turn, old: &RunnerId, new: Option<&RunnerId>) {
    let pursuers = &mut turn.table.state.pursuers;
    for id in pursuers.keys_where(|pursuer| pursuer.found.contains(old)) {
        replace_in_list(&mut pursuers.edit(&id).found, old, new);
    }
    for id in pursuers.keys_where(|pursuer| pursuer.runners.contains(old)) {
        let runners = &mut pursuers.edit(&id).runners;
        replace_in_list(runners, old, new);
        // An empty list would put the pursuer on the whole team.
        if runners.is_empty() {
            pursuers.remove(&id);
        }
    }
}
