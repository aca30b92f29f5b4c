//! Watches a rules file, however the editor saves it.

use crate::logging::CONSOLE;
use heatsink_protocol::RulesProblem;
use heatsink_rules::Rulebook;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A file counts as saved when two reads this far apart agree.
const SETTLE: Duration = Duration::from_millis(40);

/// A bad file is reported only once it has lasted this long, since many editors pass through one.
const GRACE: Duration = Duration::from_millis(500);

/// Some mounts send no events, so the file is also read this often.
const POLL: Duration = Duration::from_secs(1);

pub type Bytes = Result<Vec<u8>, RulesProblem>;

/// What a file holds, and when it was written. The date tells a save of the same bytes from no save at all: Heatsink
/// may have put others in force in between.
#[derive(Clone, PartialEq)]
struct Save {
    written: Option<Written>,
    bytes: Bytes,
}

#[cfg(unix)]
type Written = (i64, i64);

#[cfg(not(unix))]
type Written = std::time::SystemTime;

impl Save {
    fn of(path: &Path) -> Self {
        Self {
            written: path.metadata().ok().and_then(|file| written(&file)),
            bytes: heatsink_rules::read(path),
        }
    }
}

/// Unlike the date of modification, this one cannot be put back along with the bytes.
#[cfg(unix)]
fn written(file: &Metadata) -> Option<Written> {
    use std::os::unix::fs::MetadataExt;
    Some((file.ctime(), file.ctime_nsec()))
}

#[cfg(not(unix))]
fn written(file: &Metadata) -> Option<Written> {
    file.modified().ok()
}

/// Calls `report` with what the file holds, and again whenever a save has settled, until it returns false.
pub fn watch(path: &Path, mut report: impl FnMut(Bytes) -> bool) {
    let (nudge, nudges) = mpsc::sync_channel(1);
    let _watcher = start(path, nudge.clone()).inspect_err(|error| {
        tracing::warn!(%error, "the rules file is polled, as it cannot be watched");
        tracing::warn!(target: CONSOLE,
            "Saves to the rules file will take up to a second to be noticed ({error}). Nothing needs doing."
        );
    });
    let mut known: Option<Save> = None;
    // A reading that does not load, and when it was first seen.
    let mut doubtful: Option<(Save, Instant)> = None;
    loop {
        let mut reading = Save::of(path);
        while Some(&reading) != known.as_ref() {
            sleep(SETTLE);
            let again = Save::of(path);
            if again == reading {
                break;
            }
            reading = again;
        }
        let since = doubtful
            .take()
            .filter(|(last, _)| last.bytes == reading.bytes)
            .map_or_else(Instant::now, |(_, since)| since);
        if Some(&reading) != known.as_ref() {
            let bytes = reading.bytes.as_ref();
            let loads = bytes.is_ok_and(|bytes| Rulebook::decode(bytes).is_ok());
            if !loads && since.elapsed() < GRACE {
                doubtful = Some((reading, since));
            } else if report(reading.bytes.clone()) {
                known = Some(reading);
            } else {
                return;
            }
        }
        let _ = nudges.recv_timeout(if doubtful.is_some() { SETTLE } else { POLL });
    }
}

/// Watches folders, so that a file replaced by a rename is noticed; for a symbolic link, its target's folder too.
fn start(path: &Path, nudge: mpsc::SyncSender<()>) -> notify::Result<RecommendedWatcher> {
    let paths: Vec<PathBuf> = [Ok(path.to_owned()), path.canonicalize()]
        .into_iter()
        .flatten()
        .collect();
    let names: Vec<_> = paths
        .iter()
        .filter_map(|path| Some(path.file_name()?.to_owned()))
        .collect();
    let notice = move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if event
            .paths
            .iter()
            .any(|path| names.iter().any(|name| path.file_name() == Some(name)))
        {
            // One waiting nudge is enough.
            let _ = nudge.try_send(());
        }
    };
    // Linux tells when a written file is closed, which spares us every write to the database beside it.
    let written = if cfg!(target_os = "linux") {
        EventKindMask::ACCESS_CLOSE
    } else {
        EventKindMask::ALL_MODIFY
    };
    let kinds =
        EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME | written;
    let mut watcher = RecommendedWatcher::new(notice, Config::default().with_event_kinds(kinds))?;
    for folder in paths.iter().filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
