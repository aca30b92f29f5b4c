//! The same rules, as different people and editors save them.

use super::model::{Model, dotted, written};

pub const STYLES: [fn(&str) -> String; 7] = [
    str::to_owned,
    windows,
    no_last_ending,
    dotted_keys,
    braces,
    braces_over_lines,
    every_heading,
];

fn windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

fn no_last_ending(text: &str) -> String {
    text.trim_end().to_owned()
}

fn table_of(text: &str) -> toml::Table {
    text.parse().unwrap()
}

fn dotted_keys(text: &str) -> String {
    let mut file = String::new();
    for (number, line) in Model::of(text).text().lines().enumerate() {
        file += &format!("  {line}\t# Line {number}.\r\n");
    }
    no_last_ending(&file)
}

fn braces(text: &str) -> String {
    let line = |(key, value)| format!("# Above {key}.\n{key}={value} # Beside {key}.\n");
    table_of(text).into_iter().map(line).collect()
}

fn braces_over_lines(text: &str) -> String {
    let model = Model::of(text);
    let mut file = "format = 1\n".to_owned();
    for section in table_of(text).keys().filter(|key| *key != "format") {
        file += &format!("{section} = {{\n");
        for (number, (key, value)) in model.0.iter().enumerate() {
            if key[0] == *section {
                file += &format!(
                    "  {} = {}, # Value {number}.\n",
                    dotted(&key[1..]),
                    written(value)
                );
            }
        }
        file += "}\n";
    }
    file
}

/// A list of tables gets a `[[heading]]` for each.
fn every_heading(text: &str) -> String {
    toml::to_string(&table_of(text)).unwrap()
}
