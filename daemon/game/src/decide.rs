//! Plays a command. Every rule set hears of what it does.

use crate::core::{Decision, Listener, Needs, Play, Preview, Ruling, Table, Turn, Unsure, refuse};
use crate::house::{self, Chain};
use crate::{getaway, hunted};
use heatsink_protocol::{Chance, Command, Entry, Sender, Step, Undo, by_kind};
use heatsink_rules::Rules;
use heatsink_rules::budget::Budget;
use heatsink_rules::dice::{Blanks, Dice};

use crate::campaign::place;

/// Each rule set's answer to events, in the order that they hear them.
const RULE_SETS: &[Listener] = &[getaway::answer, hunted::answer, house::answer];

/// Whether this sender may send the command, or see its form.
pub fn check_sender(rules: &Rules, sender: &Sender, command: &Command) -> Ruling {
    needs(command).check_sender(rules, sender)
}

/// The table, seen from the run that the command is about.
pub fn seat<'a>(table: &Table<'a>, command: &Command) -> Ruling<Table<'a>> {
    needs(command).seat(table)
}

fn needs(command: &Command) -> Needs<'_> {
    match command {
        Command::Undo(Undo {
            runner: Some(runner),
            ..
        }) => Needs::owner_of(runner),
        _ => as_play(command).map_or(Needs::gm(), Play::needs),
    }
}

pub fn decide(
    table: &Table,
    sender: &Sender,
    command: &Command,
    dice: &mut dyn Dice,
    budget: &Budget,
) -> Ruling<Decision> {
    let table = seat(table, command)?;
    let mut chain = Chain::default();
    let mut turn = Turn::new(table.afresh(), sender, dice, budget, RULE_SETS, &mut chain);
    play(&mut turn, command)?;
    let mut decision = turn.finish();
    decision.entries.extend(chain.last_word());
    decision.place = place::of(&table, needs(command).is_of_a_run(), &decision);
    Ok(decision)
}

/// What a command would do, as far as that can be told without rolling.
#[derive(Default)]
pub struct Rehearsal {
    /// Everything, with blank dice. It changes when any pool or amount does.
    pub entries: Vec<Entry>,
    /// How many of the entries come before the first roll, and so are certain.
    pub certain: usize,
    /// What may come of the dice that house rules roll.
    pub chances: Vec<Chance>,
    pub unsure: Unsure,
    /// The Getaway that it is played in, and that one's step.
    pub step: Option<(String, Step)>,
}

/// Unless it is `for_gm`, it leaves out the house rules that touch a secret.
pub fn rehearse(
    table: &Table,
    sender: &Sender,
    command: &Command,
    for_gm: bool,
    budget: &Budget,
) -> Ruling<Rehearsal> {
    let table = seat(table, command)?;
    let getaway = table.current_run().and_then(|run| run.getaway.as_ref());
    let mut blanks = Blanks::default();
    let mut chain = Chain::default();
    let mut turn = Turn::new(
        table.afresh(),
        sender,
        &mut blanks,
        budget,
        RULE_SETS,
        &mut chain,
    );
    turn.preview = Some(Preview::new(for_gm));
    let played = play(&mut turn, command);
    let preview = turn.preview.take().expect("it was put there above");
    let first_roll = turn.log.first_roll(0);
    let mut entries = turn.log.into_entries();
    match preview.ends_at {
        Some(end) => entries.truncate(end),
        None => played?,
    }
    entries.extend(chain.last_word());
    Ok(Rehearsal {
        certain: first_roll.unwrap_or(usize::MAX).min(entries.len()),
        entries,
        chances: preview.chances,
        unsure: preview.unsure,
        step: getaway.map(|getaway| (getaway.id.clone(), getaway.step)),
    })
}

/// House rules fire after the command's own work.
fn play(turn: &mut Turn, command: &Command) -> Ruling {
    let Some(command) = as_play(command) else {
        refuse!("That is no action of the game. Send it to the daemon as it is.")
    };
    command
        .needs()
        .check_sender(turn.table.rules, turn.sender)?;
    command.needs().check_world(&turn.table)?;
    command.play(turn)?;
    turn.fire_rules()
}

fn as_play(command: &Command) -> Option<&dyn Play> {
    by_kind!(command, |played| Some(played), |_| None)
}
