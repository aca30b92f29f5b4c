//! Reads the journal for the chart, and keeps what it has plotted so that the next chart reads only what is new.

use heatsink_game::Table;
use heatsink_protocol::Chart;
use heatsink_store::{Journal, Stored};
use heatsink_view::history::chart::Plotter;

/// The latest actions are the ones that get undone, so they are plotted afresh each time.
const UNSETTLED: u32 = 20;

/// A world's chart, up to one record.
#[derive(Clone)]
pub struct Plotted {
    plotter: Plotter,
    seq: u32,
}

/// `last` is the seq of the journal's last record. `kept` is what the previous call returned beside its chart.
pub fn plot(
    journal: &Journal,
    last: u32,
    table: &Table,
    kept: Option<&Plotted>,
) -> Stored<(Chart, Plotted)> {
    let mut plotted = match kept {
        Some(plotted) if plotted.plotter.suits(table) && still_stands(journal, plotted.seq)? => {
            plotted.clone()
        }
        _ => Plotted {
            plotter: Plotter::new(table),
            seq: 0,
        },
    };
    let mut unsettled = Vec::new();
    journal.forwards(plotted.seq, |record, undone| {
        if !record.is_play() || undone {
            return;
        }
        if last - record.seq < UNSETTLED {
            unsettled.push(record);
        } else {
            plotted.plotter.add(&record.entries, &record.changes);
        }
    })?;
    plotted.seq = last.saturating_sub(UNSETTLED);
    let mut plotter = plotted.plotter.clone();
    for record in unsettled {
        plotter.add(&record.entries, &record.changes);
    }
    Ok((plotter.finish(table), plotted))
}

/// Whether no later record undoes or redoes one up to `seq`.
fn still_stands(journal: &Journal, seq: u32) -> Stored<bool> {
    let mut stands = true;
    journal.forwards(seq, |record, _| {
        let mut turned = record.undoes.iter().chain(&record.redoes);
        stands &= turned.all(|turned| *turned > seq);
    })?;
    Ok(stands)
}
