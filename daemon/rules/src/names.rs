//! The names that a formula has from what it is about.

use crate::house::TrackOf;
use crate::input::InputKind;
use crate::kinds::HEAT;
use crate::model::Rules;
use crate::subject::Wanted;
use heatsink_text::text;
use indexmap::IndexMap;

pub const DAY: &str = "day";
pub const PENDING: &str = "pending";
pub const TOTAL_HEAT: &str = "total_heat";
pub const AMOUNT: &str = "amount";
pub const DAYS: &str = "days";

/// A name that a formula can use.
#[derive(Debug, Clone, PartialEq)]
pub struct Name {
    pub name: String,
    pub meaning: String,
    /// What the subject is asked for. `None` for one of the kind's own names.
    pub(super) wanted: Option<Wanted>,
}

impl Name {
    pub fn wanted(&self) -> Option<&Wanted> {
        self.wanted.as_ref()
    }

    pub(super) fn new(name: &str, meaning: &str, wanted: Wanted) -> Self {
        Self {
            name: name.to_owned(),
            meaning: meaning.to_owned(),
            wanted: Some(wanted),
        }
    }
}

/// A name that the file already uses for something of its own keeps that meaning.
pub fn add_unless_taken(names: &mut Vec<Name>, name: Name) {
    if names.iter().all(|taken| taken.name != name.name) {
        names.push(name);
    }
}

pub fn add_campaigns(rules: &Rules, names: &mut Vec<Name>) {
    add_tracks(rules, TrackOf::Crew, names);
    add_unless_taken(
        names,
        Name::new(DAY, &text!("the campaign's day"), Wanted::Day),
    );
}

pub fn add_runners(rules: &Rules, names: &mut Vec<Name>) {
    for (key, stat) in &rules.stats {
        names.push(Name::new(key, &stat.label, Wanted::RunnerStat(key.clone())));
    }
    add_tracks(rules, TrackOf::Runner, names);
    add_unless_taken(
        names,
        Name::new(
            PENDING,
            &text!("the runner's pending Heat"),
            Wanted::Pending,
        ),
    );
    add_unless_taken(
        names,
        Name::new(
            TOTAL_HEAT,
            &text!("the Heat on all of the runner's sinks"),
            Wanted::TotalHeat,
        ),
    );
    for (key, kind) in rules.sinks.iter().filter(|(_, kind)| kind.innate) {
        add_unless_taken(
            names,
            Name::new(
                &format!("{key}.{HEAT}"),
                &kind.label,
                Wanted::InnateHeat(key.clone()),
            ),
        );
    }
}

pub fn add_tracks(rules: &Rules, of: TrackOf, names: &mut Vec<Name>) {
    for (key, track) in rules.tracks.iter().filter(|(_, track)| track.of == of) {
        add_unless_taken(
            names,
            Name::new(key, &track.label, Wanted::Track(key.clone())),
        );
    }
}

pub fn of_sink(rules: &Rules, kind: &str) -> impl Iterator<Item = Name> {
    let stats = rules.sinks[kind].stats.iter();
    stats.map(|(stat, label)| Name::new(stat, label, Wanted::SinkStat(stat.clone())))
}

pub fn of_inputs(rules: &Rules, inputs: &IndexMap<String, InputKind>) -> Vec<Name> {
    let mut names = Vec::new();
    for (input, kind) in inputs {
        let part = |stat: &str, label: &str| {
            let wanted = Wanted::InputStat {
                input: input.clone(),
                stat: stat.to_owned(),
            };
            Name::new(&format!("{input}.{stat}"), label, wanted)
        };
        match kind {
            InputKind::Sink(kind) => {
                names.extend(
                    rules.sinks[kind]
                        .stats
                        .iter()
                        .map(|(stat, label)| part(stat, label)),
                );
                names.push(Name::new(
                    &format!("{input}.{HEAT}"),
                    &text!("Heat"),
                    Wanted::InputHeat(input.clone()),
                ));
            }
            InputKind::Enemy => {
                let tracks = rules
                    .tracks
                    .iter()
                    .filter(|(_, track)| track.of == TrackOf::Enemy);
                names.extend(tracks.map(|(key, track)| {
                    let wanted = Wanted::InputTrack {
                        input: input.clone(),
                        track: key.clone(),
                    };
                    Name::new(&format!("{input}.{key}"), &track.label, wanted)
                }));
            }
            _ => names.push(Name::new(
                input,
                &crate::name_of(input),
                Wanted::Input(input.clone()),
            )),
        }
    }
    names
}
