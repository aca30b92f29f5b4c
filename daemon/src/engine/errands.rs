//! Slow work, such as reading a large file, which is done on another thread while play goes on.
//!
//! An errand's work sees nothing of the engine's state `S`. What it found comes back as an input, and is used in turn.

use super::panics::refuse_on_panic;
use crate::game::Ruling;

/// What is to be done with a result, once there is one.
pub type Then<S, T> = Box<dyn FnOnce(&mut S, Ruling<T>) + Send>;

pub struct Errand<S>(Box<dyn FnOnce() -> Finding<S> + Send>);

pub struct Finding<S>(Box<dyn FnOnce(&mut S) + Send>);

/// The errands that nobody has set out on yet.
pub struct Errands<S>(Vec<Errand<S>>);

impl<S> Errand<S> {
    pub fn run(self) -> Finding<S> {
        self.0()
    }
}

impl<S> Finding<S> {
    pub fn hand_to(self, state: &mut S) {
        self.0(state);
    }
}

impl<S> Default for Errands<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S> Errands<S> {
    pub fn send<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Ruling<T> + Send + 'static,
        then: impl FnOnce(&mut S, Ruling<T>) + Send + 'static,
    ) {
        self.0.push(Errand(Box::new(|| {
            let result = refuse_on_panic(work);
            Finding(Box::new(|state| then(state, result)))
        })));
    }

    /// Goes on with `then` after the inputs that are waiting.
    pub fn give_way(&mut self, then: impl FnOnce(&mut S) + Send + 'static) {
        self.0.push(Errand(Box::new(|| Finding(Box::new(then)))));
    }

    pub fn take(&mut self) -> Vec<Errand<S>> {
        std::mem::take(&mut self.0)
    }
}
