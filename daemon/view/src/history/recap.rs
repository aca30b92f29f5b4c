//! A run or a downtime as Markdown, to post where the group talks. It is built from what players may see.

use crate::runner::track;
use crate::{Viewer, visible};
use heatsink_game::Table;
use heatsink_game::campaign::team;
use heatsink_protocol::{Audience, Entry, EntryKind, Level, RunnerView, SinkView, TrackView};
use heatsink_text::{die_name, labelled, list, paragraph, printable, text};

/// The rest of what happened is left to the history.
const MOST_LINES: usize = 60;

/// `entries` are those of the episode's actions that stand, oldest first.
pub fn recap(table: &Table, title: Option<&str>, entries: &[Entry]) -> String {
    let told = entries
        .iter()
        .filter(|entry| entry.audience == Audience::Chat);
    let told = visible(table.rules, false, told);
    let (burned, mut happened): (Vec<_>, Vec<_>) = told
        .iter()
        .partition(|entry| entry.kind == EntryKind::Compromised);
    // Where the Heat landed is told last, and a pool's dice by what came of them.
    happened
        .retain(|entry| entry.kind != EntryKind::Moved && entry.rule.as_deref() != Some("dice"));
    let mut lines: Vec<_> = happened
        .iter()
        .take(MOST_LINES)
        .map(|entry| paragraph([&entry.text, &entry.figures]))
        .collect();
    if let more @ 1.. = happened.len() - lines.len() {
        lines.push(text!("The history has {more:# more line|# more lines}."));
    }

    let mut parts = Vec::from_iter(title.map(|title| format!("## {}", plain(title))));
    for (heading, lines) in [
        (text!("What happened"), lines),
        (
            text!("What burned"),
            burned.iter().map(|entry| entry.text.clone()).collect(),
        ),
        (
            text!(
                "Where everyone stands, on {date}",
                date = table.date(table.day())
            ),
            standings(table),
        ),
    ] {
        if !lines.is_empty() {
            let items = lines.iter().map(|line| format!("\n- {}", plain(line)));
            parts.push(format!(
                "**{}**{}",
                plain(&heading),
                items.collect::<String>()
            ));
        }
    }
    parts.join("\n\n") + "\n"
}

fn standings(table: &Table) -> Vec<String> {
    let players = Viewer { table, gm: false };
    let mut runners = table
        .runs()
        .into_iter()
        .flat_map(|run| run.crew.clone())
        .collect::<Vec<_>>();
    runners.retain(|runner| !heatsink_game::campaign::in_team(table, runner));
    let views = team(table)
        .into_iter()
        .chain(runners)
        .filter_map(|runner| crate::runner::view(players, &runner));
    let shared = track::of_table(players)
        .into_iter()
        .chain(track::of_known_enemies(players))
        .filter(|track| track.crew || track.value != 0)
        .map(|track| value_of(&track));
    views.map(|view| standing(&view)).chain(shared).collect()
}

/// "Ada: 2 pending, Ann Sato 3/4 and Heat d8 from Don Vitale".
fn standing(view: &RunnerView) -> String {
    let pending = view
        .pending
        .filter(|pending| *pending > 0)
        .map(|pending| text!("{pending} pending"));
    let pursuers = view.pursuers.iter().map(|pursuer| {
        let name = pursuer
            .name
            .clone()
            .unwrap_or_else(|| text!("Someone unknown"));
        match pursuer.die {
            Some(die) => format!("{name} ({} {})", pursuer.label, die_name(die)),
            None => text!("{name} (taking an interest)"),
        }
    });
    let tracks = view
        .tracks
        .iter()
        .filter(|track| !track.crew && track.owner.is_none() && track.value != 0)
        .map(value_of);
    let conditions = view
        .conditions
        .iter()
        .map(|condition| condition.label.clone());
    let parts = pending
        .into_iter()
        .chain(view.sinks.iter().filter_map(gauge))
        .chain(pursuers)
        .chain(tracks)
        .chain(conditions);
    match list(parts).as_str() {
        "" => text!("{name}: no Heat", name = view.name),
        parts => text!("{name}: {parts}", name = view.name),
    }
}

fn value_of(track: &TrackView) -> String {
    let TrackView { label, value, .. } = track;
    let place = track
        .owner
        .as_ref()
        .map_or(String::new(), |owner| format!(" ({owner})"));
    match (&track.stage, track.size) {
        (Some(stage), _) => labelled(format!("{label}{place}"), stage),
        (None, Some(size)) => format!("{label}{place} {value}/{size}"),
        (None, None) => format!("{label}{place} {value}"),
    }
}

/// `None` for a cold sink that has never burned.
fn gauge(sink: &SinkView) -> Option<String> {
    let name = if sink.compromises.is_empty() {
        sink.name.clone()
    } else {
        text!("{name} (burned)", name = sink.name)
    };
    match (sink.level, sink.heat.zip(sink.capacity)) {
        (Level::Cold, _) => (!sink.compromises.is_empty()).then_some(name),
        (_, Some((heat, capacity))) => Some(format!("{name} {heat}/{capacity}")),
        (Level::Over, None) => Some(text!("{name} (over capacity)")),
        (Level::Full, None) => Some(text!("{name} (full)")),
        (Level::Warm | Level::Unknown, None) => Some(text!("{name} (warm)")),
    }
}

/// Text that stays text. A backslash keeps markup off, and a zero-width space keeps mentions, links and emoji off.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    let text = printable(text).replace(['\n', '\u{2028}', '\u{2029}'], " ");
    let mut letters = text.trim().chars().peekable();
    while let Some(letter) = letters.next() {
        let starts_a_list =
            "-+.)".contains(letter) && plain.chars().all(|earlier| earlier.is_ascii_digit());
        if "\\`*_~|<>#[]&".contains(letter) || starts_a_list {
            plain.push('\\');
        }
        plain.push(letter);
        let is_harmless = |next: &char| next.is_whitespace() || letter == '.' && next.is_numeric();
        let runs_on = !letters.peek().is_none_or(is_harmless);
        if "@#:<.".contains(letter) && runs_on {
            plain.push('\u{200b}');
        }
    }
    plain
}
