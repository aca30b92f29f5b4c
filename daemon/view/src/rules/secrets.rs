//! Tells the GM what players will read under new rules.

use heatsink_game::Table;
use heatsink_rules::{Effects, Rules, Secret, TrackOf, Wanted, WhenRule};
use heatsink_text::{from_key, list};

/// One sentence for each when rule, table and condition that is new or changed.
pub fn what_players_read(old: &Rules, new: &Rules) -> Vec<String> {
    let mut sentences = Vec::new();
    for (key, rule) in &new.when {
        if old.when.get(key) != Some(rule) {
            sentences.push(of_rule(new, rule));
        }
    }
    let open_tables = new.open_tables();
    for (key, table) in new
        .tables
        .iter()
        .filter(|(key, table)| old.tables.get(*key) != Some(table))
    {
        let label = &table.label;
        sentences.push(if open_tables.contains(key) {
            format!("Players can read the table “{label}” and its dice, but not what it tells you.")
        } else {
            format!("Players cannot read the table “{label}”. They get only what a row that is drawn says in chat, and its changes to open numbers.")
        });
    }
    for (key, condition) in &new.conditions {
        let label = &condition.label;
        if old.conditions.get(key) != Some(condition) {
            sentences.push(if condition.is_open() {
                format!("Players can read the condition “{label}” in the rules.")
            } else {
                format!("Players learn of “{label}” only when it holds, and never of its test.")
            });
        }
    }
    sentences
}

fn of_rule(rules: &Rules, rule: &WhenRule) -> String {
    let label = &rule.label;
    let Some(secret) = &rule.bound.secret else {
        return format!(
            "Players can read “{label}” in the rules, and see its name, its dice and its changes."
        );
    };
    let why = match secret {
        Secret::Marked => format!("“{label}” is secret."),
        Secret::Track(key) => format!(
            "“{label}” is secret, since it uses {}.",
            rules.tracks[key].label
        ),
        Secret::Capacity => format!("“{label}” is secret, since it uses a secret capacity."),
        Secret::Enemies => format!("“{label}” is secret, since it is about enemies."),
        Secret::Table(key) => format!(
            "“{label}” is secret, since it draws on “{}”.",
            rules.tables[key].label
        ),
        Secret::OnlyTellsTheGm => format!("“{label}” is secret, since it only tells you."),
    };
    let rows = rule
        .bound
        .tables
        .iter()
        .flat_map(|key| &rules.tables[key].results);
    let effects = rows.map(|row| row.effects()).chain([rule.effects()]);
    let mut read: Vec<_> = effects
        .filter_map(|Effects { say, .. }| Some(format!("“{}”", say?)))
        .collect();
    let changed = rule
        .bound
        .changes
        .iter()
        .filter_map(|wanted| open_name(rules, wanted));
    read.extend(changed.map(|name| format!("the change to {name}")));
    if rule.players {
        read.insert(0, "its button".to_owned());
    }
    if read.is_empty() {
        return format!("{why} Players will read nothing of it.");
    }
    format!("{why} Players will read only {}.", list(read))
}

fn open_name(rules: &Rules, changed: &Wanted) -> Option<String> {
    Some(match changed {
        Wanted::Track(key) if rules.tracks[key].is_secret() => return None,
        Wanted::Track(key) | Wanted::RunnerStat(key) => rules
            .label_of(key)
            .map_or_else(|| from_key(key), str::to_owned),
        Wanted::Pending => "pending Heat".to_owned(),
        _ => "Heat".to_owned(),
    })
}

/// What players cannot see under the old rules, and would under the new. Both tables hold the same state.
pub fn revealed(old: &Table, new: &Table) -> Option<String> {
    let (before, after) = (old.rules, new.rules);
    let mut revealed = Vec::new();
    if !before.visibility.numbers && after.visibility.numbers {
        revealed.push("the amounts of Heat".to_owned());
    }
    let state = new.state.before;
    for (key, track) in after.tracks.iter().filter(|(_, track)| !track.is_secret()) {
        let of_crew = state
            .crew_tracks
            .get(key)
            .filter(|_| track.of == TrackOf::Crew);
        let has_values = of_crew.is_some()
            || state
                .runners
                .values()
                .any(|runner| runner.tracks.contains_key(key));
        if before
            .tracks
            .get(key)
            .map_or(has_values, |old| old.is_secret())
        {
            let value = of_crew.map(|value| format!(", which is at {value}"));
            revealed.push(format!(
                "the track “{}”{}",
                track.label,
                value.unwrap_or_default()
            ));
        }
    }
    for (key, rule) in after.when.iter().filter(|(_, rule)| rule.is_open()) {
        if before.when.get(key).is_some_and(|old| !old.is_open()) {
            revealed.push(format!("the rule “{}”", rule.label));
        }
    }
    let was_open = before.open_tables();
    for key in after.open_tables() {
        if before.tables.contains_key(key) && !was_open.contains(key) {
            revealed.push(format!("the table “{}”", after.tables[key].label));
        }
    }
    for (key, condition) in after
        .conditions
        .iter()
        .filter(|(_, condition)| condition.is_open())
    {
        if before.conditions.get(key).is_some_and(|old| !old.is_open()) {
            revealed.push(format!("the condition “{}”", condition.label));
        }
    }
    (!revealed.is_empty())
        .then(|| format!("This shows players what was secret: {}.", list(revealed)))
}
