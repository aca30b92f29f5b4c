//! Downtime: the days and actions that each runner has between runs.

use super::calendar::advance;
use super::run::between_runs;
use crate::core::{Event, Needs, Play, Ruling, Table, Turn, gm_only, refuse};
use crate::state::Downtime;
use heatsink_protocol::{DowntimeAdjust, DowntimeClose, DowntimeOpen, RuleSet, RunnerId};
use heatsink_rules::Rules;
use heatsink_text::{list, text};

const MAX_ACTIONS: u32 = 1000;

/// The calendar moves to the downtime's last day at once, so that whatever fits in it can be finished in it.
impl Play for DowntimeOpen {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        between_runs(&turn.table)?;
        let began = turn.table.day();
        let days = self.days.unwrap_or(0);
        let usual_actions = turn.table.rules.hunted.actions_per_downtime.into();
        let actions = checked_actions(self.actions.unwrap_or(usual_actions))?;
        let spends_actions = turn.table.plays_any(RuleSet::spends_actions);
        let mut lengths = Vec::new();
        if days > 0 || !spends_actions {
            advance(turn, days)?;
            lengths.push(text!("{days:# day|# days}"));
        }
        if spends_actions {
            lengths.push(text!("{actions:# action|# actions}"));
        }
        let text = text!(
            "Downtime begins: {lengths} each. Plan it in your Heat tab.",
            lengths = list(lengths)
        );
        turn.log.note(text).chat();
        *turn.table.state.downtime.to_mut() = Some(Downtime {
            id: turn.dice.id(),
            began,
            days,
            actions,
            plans: [].into(),
        });
        turn.announce(Event::DowntimeOpened { days })
    }
}

/// "away from home, with no risk roll for Personal Heat".
pub fn away_from_home(rules: &Rules) -> String {
    let spared = rules.sinks.values().filter(|kind| kind.at_home);
    match list(spared.map(|kind| &kind.label)).as_str() {
        "" => text!("away from home"),
        spared => text!("away from home, with no risk roll for {spared}"),
    }
}

impl Play for DowntimeAdjust {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let runner = &self.runner;
        turn.table.plan_mut(runner)?;
        let name = turn.table.name(runner);
        if let Some(away) = self.away {
            turn.table.plan_mut(runner)?.away = away;
            let text = if away {
                text!(
                    "{name} spends this downtime {place}.",
                    place = away_from_home(turn.table.rules)
                )
            } else {
                text!("{name} spends this downtime at home.")
            };
            turn.log.note(text).runner(runner).chat();
        }
        if let Some(actions) = self.actions {
            gm_only(
                turn.sender,
                text!("Only the GM can change the number of actions. Ask them."),
            )?;
            turn.table.plan_mut(runner)?.actions = Some(checked_actions(actions)?);
            let text = text!("{name} has {actions:# action|# actions} in this downtime.");
            turn.log.note(text).runner(runner);
            turn.announce(Event::ActionsChanged {
                runner: runner.clone(),
            })?;
        }
        if let Some(pursuer) = &self.opposed_by {
            gm_only(
                turn.sender,
                text!("Only the GM can choose who opposes. Ask them."),
            )?;
            turn.announce(Event::OpponentChosen {
                runner: runner.clone(),
                pursuer: pursuer.clone(),
            })?;
        }
        Ok(())
    }
}

impl Play for DowntimeClose {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let days = turn.table.downtime()?.days;
        turn.log.note(text!("The downtime ends.")).chat();
        turn.announce(Event::DowntimeClosed { days })?;
        *turn.table.state.downtime.to_mut() = None;
        Ok(())
    }
}

/// 0 while no downtime is open.
pub fn days_left(table: &Table, runner: &RunnerId) -> u32 {
    let days = table.downtime().map_or(0, |downtime| downtime.days);
    days.saturating_sub(table.plan(runner).days_spent)
}

/// 0 while no downtime is open.
pub fn actions_left(table: &Table, runner: &RunnerId) -> u32 {
    let usual = table.downtime().map_or(0, |downtime| downtime.actions);
    let plan = table.plan(runner);
    plan.actions
        .unwrap_or(usual)
        .saturating_sub(plan.actions_spent)
}

fn checked_actions(actions: u32) -> Ruling<u32> {
    if actions > MAX_ACTIONS {
        refuse!("Enter no more than {MAX_ACTIONS} actions.");
    }
    Ok(actions)
}
