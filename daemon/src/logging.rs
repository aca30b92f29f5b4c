//! The console's messages, and the log file.
//!
//! An event goes to one or the other: to the console if its target is [`CONSOLE`], and else to the file. A GM may pass
//! the file to a stranger, so it gets no code or token, and nothing that was typed or played at the table.

use heatsink_text::printable;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt};

/// The target of what the GM reads in Heatsink's window.
pub const CONSOLE: &str = "console";

/// A log file that has reached this size is set aside.
const FILE_BYTES: u64 = 1 << 20;

/// How many are kept besides the one in use.
const OLDER_FILES: u32 = 4;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Level {
    Off,
    Error,
    Warn,
    Info,
    Debug,
}

impl From<Level> for LevelFilter {
    fn from(level: Level) -> Self {
        match level {
            Level::Off => Self::OFF,
            Level::Error => Self::ERROR,
            Level::Warn => Self::WARN,
            Level::Info => Self::INFO,
            Level::Debug => Self::DEBUG,
        }
    }
}

/// The console is written to until the guard is dropped.
pub fn start(folder: &Path, level: Level) -> WorkerGuard {
    // Lines are dropped rather than waited for, since a click in a Windows console stops all output.
    let (stdout, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(256)
        .finish(io::stdout());
    let plain = fmt::format::debug_fn(|writer, _, message| {
        write!(writer, "{}", printable(&format!("{message:?}")))
    });
    let console = fmt::layer()
        .with_writer(stdout)
        .fmt_fields(plain)
        .without_time()
        .with_level(false)
        .with_target(false)
        .with_filter(Targets::new().with_target(CONSOLE, LevelFilter::INFO));
    let folder = folder.to_owned();
    // A line that the disk will not take is lost, and play goes on.
    let file = fmt::layer()
        .with_writer(Mutex::new(RotatingFile { folder }))
        .log_internal_errors(false)
        .with_target(false)
        .with_filter(Targets::new().with_target("heatsink", level));
    tracing_subscriber::registry()
        .with(console)
        .with(file)
        .init();
    log_panics();
    guard
}

fn log_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let at = panic.location().map(ToString::to_string);
        // A message that was formatted may quote the campaign, so only a constant one is logged.
        let cause = panic.payload().downcast_ref::<&'static str>();
        tracing::error!(at, cause, "panic");
        print(panic);
    }));
}

/// `heatsink.log`, and before it `heatsink.1.log`, `heatsink.2.log` and so on. It rotates by size, so that a flood of
/// refusals cannot fill the database's disk. It is opened for each line, so it can be deleted at any time.
struct RotatingFile {
    folder: PathBuf,
}

impl RotatingFile {
    fn path(&self, age: u32) -> PathBuf {
        match age {
            0 => self.folder.join("heatsink.log"),
            _ => self.folder.join(format!("heatsink.{age}.log")),
        }
    }

    fn rotate(&self) -> io::Result<()> {
        for age in (0..OLDER_FILES).rev() {
            if self.path(age).exists() {
                fs::rename(self.path(age), self.path(age + 1))?;
            }
        }
        Ok(())
    }
}

impl Write for RotatingFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let path = self.path(0);
        if path.metadata().is_ok_and(|file| file.len() >= FILE_BYTES) {
            self.rotate()?;
        }
        File::options()
            .append(true)
            .create(true)
            .open(path)?
            .write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
