//! The values of tracks. A track that leaves the rules file keeps them, and they return with it.

use crate::campaign::enemies;
use crate::core::{Event, Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::TrackOwner;
use heatsink_protocol::TrackSet;
use heatsink_rules::{Rules, Track, TrackOf};
use heatsink_text::{did_you_mean, text};
use std::collections::BTreeMap;

pub fn find<'a>(rules: &'a Rules, key: &str) -> Ruling<&'a Track> {
    let Some(track) = rules.tracks.get(key) else {
        refuse!(
            "The house rules have no track called {key}. {hint}",
            hint = did_you_mean(key, rules.tracks.keys())
        )
    };
    Ok(track)
}

/// "Crew Heat", or "Ada's Stash".
pub fn title(table: &Table, key: &str, owner: &TrackOwner) -> Ruling<String> {
    let label = &table.rules.tracks[key].label;
    Ok(match owner {
        TrackOwner::Crew => label.clone(),
        TrackOwner::Entry { name, .. } => format!(
            "{label} ({})",
            heatsink_rules::keys::shipped::translate(name)
        ),
        TrackOwner::Runner(runner) => text!(
            "{owner}'s {thing}",
            owner = table.name(runner),
            thing = label
        ),
        TrackOwner::Enemy(enemy) => text!(
            "{owner}'s {thing}",
            owner = enemies::name(table, enemy)?,
            thing = label
        ),
    })
}

pub fn is_secret(table: &Table, track: &Track, owner: &TrackOwner) -> bool {
    match owner {
        TrackOwner::Enemy(enemy) => {
            !(track.is_watched()
                && enemies::record(table, enemy).is_some_and(crate::state::Enemy::is_watched))
        }
        _ => track.is_secret(),
    }
}

/// The owner that a command names.
pub fn owner_of(table: &Table, track: &Track, named: Option<&str>) -> Ruling<TrackOwner> {
    let label = &track.label;
    match (&track.of, named) {
        (TrackOf::List(list), named) => {
            let (name, _) = crate::campaign::inputs::entry_of(
                &table.rules.choices[list],
                &heatsink_rules::name_of(list),
                named.unwrap_or("").trim(),
            )?;
            Ok(TrackOwner::Entry {
                list: list.clone(),
                name: name.clone(),
            })
        }
        (TrackOf::Crew, None) => Ok(TrackOwner::Crew),
        (TrackOf::Crew, Some(_)) => refuse!("{label} is the whole crew's. Leave its owner out."),
        (TrackOf::Runner, None) => {
            refuse!("Each runner has their own {label}. Say whose is meant.")
        }
        (TrackOf::Enemy, None) => refuse!("Each enemy has their own {label}. Say whose is meant."),
        (TrackOf::Runner, Some(runner)) => Ok(TrackOwner::Runner(
            table.sheet(&runner.into())?.uuid.clone(),
        )),
        (TrackOf::Enemy, Some(enemy)) => {
            let enemy = enemies::find(table, enemy).unwrap_or_else(|| enemy.into());
            enemies::name(table, &enemy)?;
            Ok(TrackOwner::Enemy(enemy))
        }
    }
}

pub fn change(turn: &mut Turn, key: &str, owner: &TrackOwner, to: i32) -> Ruling {
    let table = &mut turn.table;
    let amount = i64::from(to) - i64::from(table.track(key, owner));
    if amount == 0 {
        return Ok(());
    }
    if let TrackOwner::Enemy(enemy) = owner {
        // An enemy that was no more than a name gets its record, which keeps its id.
        enemies::record_mut(table, enemy)?;
    }
    table.state.tracks.insert(owner.track(key), to);
    turn.announce(Event::TrackChanged {
        track: key.to_owned(),
        owner: owner.clone(),
        amount,
    })
}

impl Play for TrackSet {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let table = &turn.table;
        let track = find(table.rules, &self.track)?;
        let owner = owner_of(table, track, self.owner.as_deref())?;
        if self.value > track.most() {
            refuse!(
                "{track} goes no higher than {most}. Enter that or less.",
                track = track.label,
                most = track.most()
            );
        }
        if self.value < track.min {
            refuse!(
                "{track} goes no lower than {least}. Enter that or more.",
                track = track.label,
                least = track.min
            );
        }
        let text = text!(
            "The GM sets {owner}.",
            owner = title(table, &self.track, &owner)?
        );
        let before = table.track(&self.track, &owner);
        let figures = format!("{before} → {}", self.value);
        turn.log.moved(i64::from(before), i64::from(self.value));
        let is_secret = is_secret(table, track, &owner);
        let entry = turn
            .log
            .note(text)
            .figures(figures)
            .rule(&["tracks", &self.track]);
        let entry = if is_secret { entry.secret() } else { entry };
        if let TrackOwner::Runner(runner) = &owner {
            entry.runner(runner);
        }
        change(turn, &self.track, &owner, self.value)
    }
}

/// Leaves `into` with the higher of the two values on each track, and `from` with none. Returns whether either had any.
pub fn keep_the_higher(table: &mut Table, from: &TrackOwner, into: &TrackOwner) -> bool {
    let both = [from, into].map(|owner| BTreeMap::from_iter(take_all(table, owner)));
    for key in both.iter().flat_map(BTreeMap::keys) {
        let [one, other] = both
            .each_ref()
            .map(|values| values.get(key).copied().unwrap_or(0));
        *table.state.tracks.edit(&into.track(key)) = one.max(other);
    }
    both.iter().any(|values| !values.is_empty())
}

/// Removes an owner's values, and returns them by their track's key.
fn take_all(table: &mut Table, owner: &TrackOwner) -> Vec<(String, i32)> {
    let tracks = &mut table.state.tracks;
    let own = tracks.stretch(&owner.track(""), |id| id.owner() == *owner);
    let own: Vec<_> = own
        .into_iter()
        .map(|(id, value)| (id.key().to_owned(), *value))
        .collect();
    for (key, _) in &own {
        tracks.remove(&owner.track(key));
    }
    own
}

/// A runner's tracks go with them, to their new sheet or into retirement.
pub fn answer(turn: &mut Turn, event: &Event) -> Ruling {
    let table = &mut turn.table;
    match event {
        Event::RunnerRelinked { old, new, .. } => {
            for (key, value) in take_all(table, &TrackOwner::Runner(old.clone())) {
                let held = table
                    .state
                    .tracks
                    .edit(&TrackOwner::Runner(new.clone()).track(&key));
                *held = held.saturating_add(value);
            }
        }
        Event::RunnerRetired { runner } => {
            drop(take_all(table, &TrackOwner::Runner(runner.clone())))
        }
        _ => {}
    }
    Ok(())
}
