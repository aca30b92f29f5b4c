//! The values of tracks. A track that leaves the rules file keeps them, and they return with it.

use crate::campaign::enemies;
use crate::core::{Event, Needs, Play, Ruling, Table, TrackOwner, Turn, refuse};
use heatsink_protocol::{Audience, TrackSet};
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

pub fn value(table: &Table, key: &str, owner: &TrackOwner) -> u32 {
    let stored = match owner {
        TrackOwner::Crew => table.state.crew_tracks.get(key),
        TrackOwner::Runner(runner) => table.runner(runner).tracks.get(key),
        TrackOwner::Enemy(enemy) => {
            enemies::record(table, enemy).and_then(|enemy| enemy.tracks.get(key))
        }
    };
    table.rules.tracks[key].held(stored)
}

/// "Crew Heat", or "Ada's Stash".
pub fn title(table: &Table, key: &str, owner: &TrackOwner) -> Ruling<String> {
    let label = &table.rules.tracks[key].label;
    Ok(match owner {
        TrackOwner::Crew => label.clone(),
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

pub fn audience(track: &Track) -> Audience {
    if track.is_secret() {
        return Audience::Secret;
    }
    Audience::Chat
}

/// The owner that a command names.
pub fn owner_of(table: &Table, track: &Track, named: Option<&str>) -> Ruling<TrackOwner> {
    let label = &track.label;
    match (track.of, named) {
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

pub fn change(turn: &mut Turn, key: &str, owner: &TrackOwner, to: u32) -> Ruling {
    let table = &mut turn.table;
    let amount = i64::from(to) - i64::from(value(table, key, owner));
    if amount == 0 {
        return Ok(());
    }
    let keep = |tracks: &mut BTreeMap<String, u32>| {
        tracks.insert(key.to_owned(), to);
        tracks.retain(|_, value| *value > 0);
    };
    match owner {
        TrackOwner::Crew => table.state.crew_tracks.insert(key.to_owned(), to),
        TrackOwner::Runner(runner) => keep(&mut table.state.runners.edit(runner).tracks),
        TrackOwner::Enemy(enemy) => keep(&mut enemies::record_mut(table, enemy)?.tracks),
    }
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
        let text = text!(
            "The GM sets {owner}.",
            owner = title(table, &self.track, &owner)?
        );
        let before = value(table, &self.track, &owner);
        let figures = format!("{before} → {}", self.value);
        turn.log.moved(before, self.value);
        let is_secret = audience(track) == Audience::Secret;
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

/// A runner's tracks go with them to their new sheet.
pub fn answer(turn: &mut Turn, event: &Event) -> Ruling {
    if let Event::RunnerRelinked { old, new, .. } = event {
        let runners = &mut turn.table.state.runners;
        for (key, value) in std::mem::take(&mut runners.edit(old).tracks) {
            let held = runners.edit(new).tracks.entry(key).or_default();
            *held = held.saturating_add(value);
        }
    }
    Ok(())
}
