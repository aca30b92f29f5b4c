//! Changes a list row by row, so that each comment stays with its row.

use super::value::write_value;
use toml::Value;
use toml_edit::{Array, RawString};

/// For each new row, the old one that it is, or is a change of.
pub fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let mut next = 0;
    let find_unchanged = |row| {
        let place = next + old[next..].iter().position(|old| old == row)?;
        next = place + 1;
        Some(place)
    };
    let mut origins: Vec<_> = new.iter().map(find_unchanged).collect();
    let mut next = 0;
    for index in 0..new.len() {
        if origins[index].is_none() && next < old.len() && !origins.contains(&Some(next)) {
            origins[index] = Some(next);
        }
        next = origins[index].map_or(next, |place| place + 1);
    }
    origins
}

/// The list that is `written` in square brackets, with these rows. `None` unless it has comments to keep.
pub fn rewrite(written: &str, new: &[Value]) -> Option<String> {
    let old: Value = written.parse().ok()?;
    let list: toml_edit::Value = written.parse().ok()?;
    let list = list.as_array()?;
    let gaps = gaps(list);
    if !gaps.concat().contains('#') {
        return None;
    }
    // What a gap has before its first line break is about the row before it, and the rest about the next.
    let halves: Vec<_> = gaps
        .iter()
        .map(|gap| gap.split_once('\n').unwrap_or((gap, "  ")))
        .collect();
    let mut text = format!("[{}\n", halves[0].0.trim_end());
    let old = old.as_array()?;
    for (row, origin) in new.iter().zip(origins(old, new)) {
        let (above, beside) =
            origin.map_or(("  ", ""), |place| (halves[place].1, halves[place + 1].0));
        let row = match origin
            .filter(|place| old[*place] == *row)
            .and_then(|place| list.get(place))
        {
            Some(unchanged) => unchanged.clone().decorated("", "").to_string(),
            None => write_value(row),
        };
        text += &format!("{above}{row},{}\n", beside.trim_end());
    }
    Some(format!("{text}{}]", halves[list.len()].1))
}

/// The spaces and comments before the first row, between the rows, and after the last.
fn gaps(list: &Array) -> Vec<String> {
    let text = |raw: Option<&RawString>| {
        raw.and_then(RawString::as_str)
            .unwrap_or_default()
            .to_owned()
    };
    let mut gaps = vec![String::new()];
    for row in list {
        let before = gaps.pop().unwrap_or_default() + &text(row.decor().prefix());
        gaps.extend([before, text(row.decor().suffix())]);
    }
    let last = gaps.pop().unwrap_or_default() + &text(Some(list.trailing()));
    gaps.push(last);
    gaps
}
