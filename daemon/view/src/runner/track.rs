//! Tracks and conditions, on the board, the sheets and the dossiers.

use crate::form::button::open;
use crate::form::{Builder, HasForm, field, verbatim};
use crate::viewer::Viewer;
use heatsink_game::campaign::in_team;
use heatsink_game::core::conditions;
use heatsink_game::house::track;
use heatsink_game::state::TrackOwner;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{ConditionView, RunnerId, TrackSet, TrackView, Waiting};
use heatsink_rules::TrackOf;
use heatsink_text::text;

/// The tracks of one owner that this viewer may see.
pub fn views(viewer: Viewer, owner: &TrackOwner) -> Vec<TrackView> {
    let table = viewer.table;
    let (of, id) = match owner {
        TrackOwner::Entry { list, name } => (TrackOf::List(list.clone()), Some(name.clone())),
        TrackOwner::Crew => (TrackOf::Crew, None),
        TrackOwner::Runner(runner) => (TrackOf::Runner, Some(runner.to_string())),
        TrackOwner::Enemy(enemy) => (TrackOf::Enemy, Some(enemy.to_string())),
    };
    let tracks = table.rules.tracks.iter();
    let shown = tracks.filter(|(_, track)| {
        track.of == of && (viewer.gm || !track::is_secret(table, track, owner))
    });
    let views = shown.map(|(key, track)| TrackView {
        key: key.clone(),
        label: track.label.clone(),
        value: table.track(key, owner),
        stage: track.stage(table.track(key, owner)).cloned(),
        owner: of
            .list()
            .and(id.as_deref())
            .map(heatsink_rules::keys::shipped::translate),
        list: of.list().map(|list| heatsink_rules::name_of(list)),
        size: track.size.map(u32::from),
        crew: of == TrackOf::Crew,
        secret: track::is_secret(table, track, owner),
        set: viewer.gm.then(|| {
            open!(TrackSet {
                track: key.clone(),
                owner: id.clone()
            })
        }),
    });
    views.collect()
}

/// The crew's, and then those of each list's entries.
pub fn of_table(viewer: Viewer) -> Vec<TrackView> {
    [views(viewer, &TrackOwner::Crew), of_entries(viewer)].concat()
}

fn of_entries(viewer: Viewer) -> Vec<TrackView> {
    let rules = viewer.table.rules;
    let has_tracks = |list: &String| {
        rules
            .tracks
            .values()
            .any(|track| track.of.list() == Some(list))
    };
    let lists = rules.choices.iter().filter(|(list, _)| has_tracks(list));
    let entries = lists.flat_map(|(list, entries)| {
        entries.keys().map(|name| TrackOwner::Entry {
            list: list.clone(),
            name: name.clone(),
        })
    });
    entries.flat_map(|owner| views(viewer, &owner)).collect()
}

pub fn of_known_enemies(viewer: Viewer) -> Vec<TrackView> {
    let mut known = viewer.table.state.enemies.all();
    known.retain(|(_, enemy)| enemy.is_watched());
    let tracks = known.into_iter().flat_map(|(id, enemy)| {
        let tracks = views(viewer, &TrackOwner::Enemy(id.clone()));
        tracks.into_iter().map(|track| TrackView {
            owner: Some(enemy.name.clone()),
            ..track
        })
    });
    tracks.collect()
}

/// A runner's own, the crew's, and then those of others that the players watch.
pub fn of_runner(viewer: Viewer, runner: &RunnerId) -> Vec<TrackView> {
    let players = Viewer {
        gm: false,
        ..viewer
    };
    [
        views(viewer, &TrackOwner::Runner(runner.clone())),
        views(viewer, &TrackOwner::Crew),
        of_known_enemies(players),
        of_entries(players),
    ]
    .concat()
}

pub fn conditions(viewer: Viewer, runner: &RunnerId) -> Vec<ConditionView> {
    let views = conditions::holding(viewer.table, runner)
        .into_iter()
        .map(|(key, condition)| ConditionView {
            // The key of a secret one is the GM's own name for it.
            key: if viewer.gm || condition.is_open() {
                key.clone()
            } else {
                condition.label.clone()
            },
            label: condition.label.clone(),
            text: condition.text.clone(),
        });
    views.collect()
}

/// The first condition that cannot be worked out for a runner on the team, with the way to mend that.
pub fn unworkable_condition(table: &Table, runner: &RunnerId) -> Option<Waiting> {
    let mut conditions = table
        .rules
        .conditions
        .values()
        .filter(|_| in_team(table, runner));
    conditions.find_map(|condition| {
        let refusal = conditions::holds(table, runner, condition).err()?;
        Some(Waiting {
            text: text!(
                "The condition “{condition}” is left out. {message}",
                condition = condition.label,
                message = refusal.message
            ),
            urgent: false,
            reminder: false,
            actions: refusal.fix.into_iter().map(|fix| *fix).collect(),
        })
    })
}

impl HasForm for TrackSet {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let owner = track::owner_of(
            table,
            track::find(table.rules, &self.track)?,
            self.owner.as_deref(),
        )?;
        let title = track::title(table, &self.track, &owner)?;
        form.number(
            field!(self.value),
            verbatim(title),
            table.track(&self.track, &owner),
        );
        Ok(())
    }
}
