//! Starting, changing and ending a run.

use super::enemies;
use crate::core::{Event, Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::Run;
use heatsink_protocol::{EntryKind, RunEdit, RunEnd, RunStart, RunnerId};
use heatsink_rules::zone;
use heatsink_text::text;

const MAX_CREW: usize = 30;

impl Play for RunStart {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        between_runs(&turn.table)?;
        let name = self.name.trim().to_owned();
        let crew = checked_crew(&turn.table, &self.crew)?;
        let zone = match &self.zone {
            Some(zone) => Some(turn.table.zone(zone)?.0.to_owned()),
            None => None,
        };
        let runners = turn.table.names(&crew);
        let text = match name.as_str() {
            "" => text!("A run begins, with {runners}."),
            name => text!("The run “{name}” begins, with {runners}."),
        };
        turn.log.add(EntryKind::RunStarted, text);
        *turn.table.state.run.to_mut() = Some(Run {
            id: turn.dice.id(),
            name,
            crew,
            zone,
            ..Run::default()
        });
        if let Some(opposition) = &self.opposition {
            name_opposition(turn, opposition)?;
        }
        turn.announce(Event::RunStarted)
    }
}

impl Play for RunEdit {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let before = &turn.table.run()?.crew;
        if let Some(crew) = &self.crew
            && (crew.len() != before.len() || crew.iter().any(|runner| !before.contains(runner)))
        {
            let crew = checked_crew(&turn.table, crew)?;
            turn.log.note(text!(
                "The crew is now {crew}.",
                crew = turn.table.names(&crew)
            ));
            turn.table.run_mut()?.crew = crew;
            turn.announce(Event::CrewChanged)?;
        }
        if let Some(zone) = &self.zone {
            let (zone, _) = turn.table.zone(zone)?;
            turn.table.run_mut()?.zone = Some(zone.to_owned());
            turn.log
                .note(text!("The run is in {zone}.", zone = zone::in_words(zone)));
        }
        if let Some(opposition) = &self.opposition {
            name_opposition(turn, opposition)?;
        }
        Ok(())
    }
}

impl Play for RunEnd {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        turn.table.run()?;
        turn.announce(Event::RunCutShort)?;
        turn.log.note(text!("The run ends."));
        end_run(turn)
    }
}

fn name_opposition(turn: &mut Turn, id_or_name: &str) -> Ruling {
    let enemy = enemies::named_if_any(turn, id_or_name)?;
    if enemy == enemies::opposition(&turn.table) {
        return Ok(());
    }
    let text = match &enemy {
        Some(enemy) => text!(
            "The opposition is {enemy}.",
            enemy = enemies::name(&turn.table, enemy)?
        ),
        None => text!("The run has no named opposition."),
    };
    turn.log.note(text).secret();
    turn.table.run_mut()?.opposition = enemy;
    Ok(())
}

pub fn end_run(turn: &mut Turn) -> Ruling {
    let run = turn.table.run()?.clone();
    *turn.table.state.run.to_mut() = None;
    turn.announce(Event::RunEnded(run))
}

/// Runs and downtimes take turns.
pub fn between_runs(table: &Table) -> Ruling {
    if table.rule_sets().is_none() {
        refuse!("This world has no rule set yet. Choose one on the Heat board.");
    }
    if table.state.run.is_some() {
        refuse!("A run is under way. End it on the Heat board first.");
    }
    if table.state.downtime.is_some() {
        refuse!("A downtime is open. Close it on the Heat board first.");
    }
    Ok(())
}

fn checked_crew(table: &Table, crew: &[RunnerId]) -> Ruling<Vec<RunnerId>> {
    let crew = table.chosen(crew)?;
    if !(1..=MAX_CREW).contains(&crew.len()) {
        refuse!("Choose from 1 to {MAX_CREW} runners for the crew.");
    }
    Ok(crew)
}
