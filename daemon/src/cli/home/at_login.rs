//! Starting Heatsink when the GM logs in.

use crate::cli::output::Outcome;
use anyhow::anyhow;
use auto_launch::{AutoLaunch, AutoLaunchBuilder};
use heatsink_text::text;

/// It is started as it was this time, with these `arguments`.
pub fn switch(arguments: &[String], on: bool) -> Outcome {
    let switched =
        entry(arguments).and_then(|entry| Ok(if on { entry.enable() } else { entry.disable() }?));
    switched.map_err(|cause| {
        anyhow!(text!("Your system did not allow that. Change it in your system's own list of programs that start at login. The cause: {cause}"))
    })
}

pub fn is_on(arguments: &[String]) -> bool {
    entry(arguments).is_ok_and(|entry| entry.is_enabled().unwrap_or(false))
}

fn entry(arguments: &[String]) -> Outcome<AutoLaunch> {
    let program = std::env::current_exe()?;
    let entry = AutoLaunchBuilder::new()
        .set_app_name("Heatsink")
        .set_app_path(&quoted(&program.to_string_lossy()))
        .set_args(&Vec::from_iter(
            arguments.iter().map(|argument| quoted(argument)),
        ))
        .build()?;
    Ok(entry)
}

/// macOS takes a list of words, and the other systems one line.
fn quoted(word: &str) -> String {
    if cfg!(target_os = "macos") || !word.contains(' ') {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}
