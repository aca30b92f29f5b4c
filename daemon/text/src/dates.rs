//! Dates, as people read and type them.

use crate::{Language, alphabetical, text};
use jiff::civil::Date;

/// "14 March 2076".
pub fn date(date: Date) -> String {
    let (day, year) = (date.day(), date.year());
    let month = &months()[date.month() as usize - 1];
    text!("{day} {month} {year}")
}

/// "14 March 2076", "14. März 2076", "March 14th, 2076", "14.03.2076" or "2076-03-14". 3/4/2076 is two dates, so it is none.
pub fn read_date(written: &str) -> Option<Date> {
    let written = alphabetical(written);
    let runs = |is_part: fn(char) -> bool| {
        written
            .split(move |letter| !is_part(letter))
            .filter(|run| !run.is_empty())
    };
    let numbers: Vec<i16> = runs(|letter| letter.is_ascii_digit())
        .map(str::parse)
        .collect::<Result<_, _>>()
        .ok()?;
    let month = runs(|letter| letter.is_ascii_alphabetic()).find_map(month_named);
    let (year, month, day) = match (&numbers[..], month) {
        (&[day, year], Some(month)) => (year, month, day),
        (&[year, month, day], None) if year > 31 => (year, month, day),
        (&[day, month, year], None) if written.contains('.') => (year, month, day),
        _ => return None,
    };
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

/// By the start of its name, in the language that is spoken or in English.
fn month_named(word: &str) -> Option<i16> {
    [months(), Language::ENGLISH.speak(months)]
        .iter()
        .find_map(|names| {
            let mut fitting = names
                .iter()
                .zip(1..)
                .filter(|(name, _)| alphabetical(name).starts_with(word));
            let (_, month) = fitting.next()?;
            (word.len() >= 3 && fitting.next().is_none()).then_some(month)
        })
}

fn months() -> [String; 12] {
    [
        text!("January"),
        text!("February"),
        text!("March"),
        text!("April"),
        text!("May"),
        text!("June"),
        text!("July"),
        text!("August"),
        text!("September"),
        text!("October"),
        text!("November"),
        text!("December"),
    ]
}
