//! Writing to a terminal or a pipe.

use anyhow::anyhow;
use heatsink_text::{ascii_json, printable};
use std::io::{ErrorKind, Write};
/// Its error says what went wrong, and what to do next.
pub type Outcome<T = ()> = anyhow::Result<T>;

/// Writes data as it is.
pub fn raw(data: impl AsRef<[u8]>) -> Outcome {
    let mut output = std::io::stdout();
    unless_unwritten(
        output
            .write_all(data.as_ref())
            .and_then(|()| output.flush()),
    )
}

/// A reader that has had enough, such as `head`, is no failure.
pub fn unless_unwritten(written: std::io::Result<()>) -> Outcome {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(anyhow!(
            "The output cannot be written: {error}. Check where it goes."
        )),
        _ => Ok(()),
    }
}

/// Writes lines for a person to read.
pub fn say(text: impl AsRef<str>) -> Outcome {
    raw(printable(text.as_ref()) + "\n")
}

pub fn json(value: &impl serde::Serialize) -> Outcome {
    let text = serde_json::to_string_pretty(value)?;
    raw(ascii_json(&text) + "\n")
}

/// Lines up columns.
pub fn table<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut table = comfy_table::Table::new();
    table
        .load_style(comfy_table::presets::NOTHING)
        .set_header(heading);
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| one_line(&cell))));
    table
        .column_iter_mut()
        .for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

pub fn time(at: i64) -> String {
    match jiff::Timestamp::from_millisecond(at) {
        Ok(at) => at.strftime("%Y-%m-%d %H:%M:%S").to_string(),
        Err(_) => format!("{at} ms after 1970"),
    }
}

/// For what is no part of a command's report, which has standard output to itself.
pub fn tell(text: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = std::io::stderr().write_all(text.as_bytes());
}
