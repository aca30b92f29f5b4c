//! The conditions that hold for a runner.

use super::refusal::Ruling;
use super::stats::RunnerStats;
use super::table::Table;
use heatsink_protocol::RunnerId;
use heatsink_rules::{Condition, ConditionTest};

pub fn holds(table: &Table, runner: &RunnerId, condition: &Condition) -> Ruling<bool> {
    Ok(RunnerStats::of(table, runner).work_out(&condition.r#if, &ConditionTest)? > 0)
}

/// Each with its key. One that cannot be worked out does not hold, and the board says why.
pub fn holding<'a>(table: &Table<'a>, runner: &RunnerId) -> Vec<(&'a String, &'a Condition)> {
    let conditions = table.rules.conditions.iter();
    conditions
        .filter(|(_, condition)| holds(table, runner, condition) == Ok(true))
        .collect()
}
