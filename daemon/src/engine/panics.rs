//! Keeps a mistake in the rules' code, a view or a form from stopping every world.

use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal};
use heatsink_text::text;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The panic hook has logged where.
pub struct Panicked;

/// `work` must change nothing, since it may stop half way. A panic in code that does change state is left to stop the
/// daemon, since what is on disk is whole.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

/// Like [`catch`], for work that comes before anything is saved.
pub fn refuse_on_panic<T>(work: impl FnOnce() -> Ruling<T>) -> Ruling<T> {
    catch(work).unwrap_or_else(|Panicked| {
        Err(Refusal::new(
            Code::Internal,
            text!("Heatsink ran into a mistake of its own, so nothing was done. Try it another way, or play on. \
             The GM can report it, with heatsink.log from Heatsink's data folder."),
        ))
    })
}
