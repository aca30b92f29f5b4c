//! What a sheet's receipt and its tally say of the writes that have reached it.

use super::tally;
use super::trail::Trail;
use crate::engine::context::Context;
use heatsink_game::core::RunnerStats;
use heatsink_game::core::number_in;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Amount, Amounts, Difference, RunnerId, Sheet, SheetStanding, Totals, Write,
};
use heatsink_store::World;

/// Compares a sheet that has just been read with the record, and notes the result in its `past`.
/// Returns the ids of the writes that need not be sent any more.
pub fn settle(context: &Context, sheet: &mut Sheet) -> Ruling<Vec<String>> {
    let table = context.table();
    let last = table.facts.sheets.get(&sheet.uuid);
    let tallied = tally::take(sheet);
    let SheetStanding {
        mut receipt,
        totals,
    } = match last {
        Some(last) => recorded(last),
        None if tallied.is_some() => SheetStanding::default(),
        // A duplicated actor comes with the original's receipt.
        None => SheetStanding {
            receipt: sheet.receipt.clone(),
            totals: Some(tally::begun_after(&sheet.receipt)),
        },
    };
    let mut totals = match totals {
        Some(totals) => totals,
        None => totals_at(context, &sheet.uuid, &receipt)?
            .unwrap_or_else(|| tally::begun_after(&receipt)),
    };

    // Writes arrive in order, so a receipt settles its own and those before it.
    let writes: Vec<_> = table.writes_for(&sheet.uuid).collect();
    let is_the_receipt = |write: &&Write| Some(&write.id) == sheet.receipt.as_ref();
    let reached = writes.iter().position(is_the_receipt);
    let (arrived, waiting) = writes.split_at(reached.map_or(0, |index| index + 1));
    for write in arrived {
        tally::add(&mut totals.amounts, &write.add);
        receipt = Some(write.id.clone());
    }

    let has_the_receipt = sheet.receipt == receipt;
    let unmoved = last.filter(|last| last.receipt == sheet.receipt);
    sheet.past.totals = match (tallied, unmoved) {
        (Some(tallied), _) => Some(tallied),
        (None, _) if has_the_receipt => Some(totals.clone()),
        (None, Some(last)) if last.past.totals.is_some() => last.past.totals.clone(),
        (None, _) => totals_at(context, &sheet.uuid, &sheet.receipt)?,
    };
    let surplus = surplus(sheet.past.totals.as_ref(), &totals);
    let is_in_step = has_the_receipt && surplus.as_ref().is_none_or(Amounts::is_empty);
    if is_in_step && can_pay(&table, sheet, waiting) {
        sheet.past.recorded = None;
        sheet.past.difference = None;
        sheet.past.set_aside.clear();
        return Ok(ids(arrived));
    }
    let is_known = unmoved.is_some_and(|last| last.past.totals == sheet.past.totals);
    if is_known && sheet.past.difference.is_some() {
        return Ok(ids(arrived));
    }

    let surplus = if is_in_step {
        Some(Amounts::new())
    } else {
        surplus
    };
    let found = difference(context, sheet, surplus, waiting)?;
    sheet.past.difference = found.map(|found| Difference {
        cannot_pay: is_in_step,
        ..found
    });
    if sheet.past.difference.is_none() {
        sheet.past.recorded = None;
        return Ok(ids(&writes));
    }
    let totals = Some(totals);
    sheet.past.recorded = Some(SheetStanding { receipt, totals });
    Ok(ids(arrived))
}

/// Whether the sheet has all that these writes take. Its player may have spent it while they waited.
fn can_pay(table: &Table, sheet: &Sheet, waiting: &[&Write]) -> bool {
    let mut owed = Amounts::new();
    waiting
        .iter()
        .for_each(|write| tally::add(&mut owed, &write.add));
    let has_room = |path: &String, amount: Amount| {
        let value = number_in(table, sheet.stored.get(path).or(sheet.values.get(path))?)?;
        let stats = RunnerStats::of(table, &sheet.uuid);
        Some(stats.keep_in_range(table.stat_at(path)?, Amount::nearest(value), amount) == amount)
    };
    owed.iter()
        .all(|(path, amount)| *amount > Amount::ZERO || has_room(path, *amount) != Some(false))
}

fn ids(writes: &[&Write]) -> Vec<String> {
    writes.iter().map(|write| write.id.clone()).collect()
}

fn own_standing(sheet: &Sheet) -> SheetStanding {
    SheetStanding {
        receipt: sheet.receipt.clone(),
        totals: sheet.past.totals.clone(),
    }
}

/// Where the record has a stored sheet.
fn recorded(sheet: &Sheet) -> SheetStanding {
    let recorded = sheet.past.recorded.clone();
    recorded.unwrap_or_else(|| own_standing(sheet))
}

/// For a sheet that has a receipt and no tally, as version 0.1.0 left them.
fn totals_at(
    context: &Context,
    actor: &RunnerId,
    receipt: &Option<String>,
) -> Ruling<Option<Totals>> {
    match receipt {
        Some(receipt) => Ok(Trail::read(context, actor)?.totals_at(receipt)),
        None => Ok(Some(Totals::default())),
    }
}

/// Totals that were counted from different points cannot be compared.
fn surplus(on_sheet: Option<&Totals>, recorded: &Totals) -> Option<Amounts> {
    let on_sheet = on_sheet.filter(|totals| totals.since == recorded.since)?;
    let mut surplus = on_sheet.amounts.clone();
    tally::subtract(&mut surplus, &recorded.amounts);
    Some(surplus)
}

/// The `waiting` writes may have arrived before a restore, so they count as made. `None` if the sheet then adds up.
fn difference(
    context: &Context,
    sheet: &Sheet,
    surplus: Option<Amounts>,
    waiting: &[&Write],
) -> Ruling<Option<Difference>> {
    let mut difference = Difference {
        covers: ids(waiting),
        ..Difference::default()
    };
    if let Some(mut surplus) = surplus {
        for write in waiting {
            tally::subtract(&mut surplus, &write.add);
        }
        if surplus.is_empty() {
            return Ok(None);
        }
        let trail = Trail::read(context, &sheet.uuid)?;
        for step in trail.explain(sheet.receipt.as_deref(), &surplus) {
            difference.lacks.push(step.words.clone());
        }
        difference.surplus = Some(surplus);
    }
    Ok(Some(difference))
}

/// Gives an imported campaign the sheets that its world has, each with where that campaign has it. The next reading
/// compares the two.
pub fn keep_sheets(imported: &mut World, context: &Context) -> Ruling {
    let old = &context.session.world;
    for sheet in old.facts.sheets.values() {
        let own = own_standing(sheet);
        let has_had_writes = own.totals.iter().any(|totals| !totals.amounts.is_empty());
        let in_the_file = match imported.facts.sheets.get(&sheet.uuid) {
            Some(known) => Some(recorded(known)),
            None => has_had_writes.then(SheetStanding::default),
        };
        let mut sheet = Sheet::clone(sheet);
        sheet.past.recorded = in_the_file.filter(|standing| *standing != own);
        sheet.past.difference = None;
        sheet.past.set_aside.clear();
        if let Some(standing) = &sheet.past.recorded {
            let trail = Trail::read(context, &sheet.uuid)?;
            let unknown = trail.after(standing.receipt.as_deref()).iter();
            sheet
                .past
                .set_aside
                .extend(unknown.map(|step| step.words.clone()));
        }
        let gone = old.facts.gone.contains(&sheet.uuid);
        imported.put_sheet(sheet, gone);
    }
    Ok(())
}
