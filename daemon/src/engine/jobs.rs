//! Slow work, such as reading a large file, which is done on another thread while play goes on.
//!
//! A job's work cannot reach the engine's state `S`. What it found comes back as an input, and is used in turn.

use super::panics::refuse_on_panic;
use heatsink_game::Ruling;
use heatsink_text::Language;

/// What is to be done with a result, once there is one.
pub type Then<S, T> = Box<dyn FnOnce(&mut S, Ruling<T>) + Send>;

pub struct Job<S> {
    work: Box<dyn FnOnce() -> JobResult<S> + Send>,
    /// Whether it must not wait for other jobs.
    pub is_urgent: bool,
}

pub struct JobResult<S>(Box<dyn FnOnce(&mut S) + Send>);

/// The jobs that nobody has set out on yet.
pub struct Jobs<S>(Vec<Job<S>>);

impl<S> Job<S> {
    fn new<T: Send + 'static>(
        work: impl FnOnce() -> Ruling<T> + Send + 'static,
        then: impl FnOnce(&mut S, Ruling<T>) + Send + 'static,
    ) -> Self {
        let language = Language::current();
        let work = move || {
            let result = language.speak(|| refuse_on_panic(work));
            JobResult(Box::new(move |state| {
                language.speak(|| then(state, result))
            }))
        };
        Self {
            work: Box::new(work),
            is_urgent: false,
        }
    }
    pub fn run(self) -> JobResult<S> {
        (self.work)()
    }
}

impl<S> JobResult<S> {
    pub fn hand_to(self, state: &mut S) {
        self.0(state);
    }
}

impl<S> Default for Jobs<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S> Jobs<S> {
    pub fn send<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Ruling<T> + Send + 'static,
        then: impl FnOnce(&mut S, Ruling<T>) + Send + 'static,
    ) {
        self.0.push(Job::new(work, then));
    }

    pub fn send_at_once<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Ruling<T> + Send + 'static,
        then: impl FnOnce(&mut S, Ruling<T>) + Send + 'static,
    ) {
        self.0.push_mut(Job::new(work, then)).is_urgent = true;
    }

    /// Goes on with `then` after the inputs that are waiting.
    pub fn give_way(&mut self, then: impl FnOnce(&mut S) + Send + 'static) {
        self.send(|| Ok(()), |state, _| then(state));
    }

    pub fn take(&mut self) -> Vec<Job<S>> {
        std::mem::take(&mut self.0)
    }
}
