//! The thread on which a running daemon does the engine's errands.

use crate::engine::{Engine, Errand, Input};
use std::{sync::mpsc, thread};
use tokio::sync::mpsc::WeakSender;

/// One errand is done at a time, so that several at once need no more memory than one.
pub struct Runner(mpsc::Sender<Errand>);

impl Runner {
    pub fn start(engine: WeakSender<Input>) -> Self {
        let (runner, errands) = mpsc::channel::<Errand>();
        thread::spawn(move || {
            for errand in errands {
                let finding = Input::Found(errand.run());
                // If the engine has stopped, nothing waits for this any more.
                let _ = engine.upgrade().map(|engine| engine.blocking_send(finding));
            }
        });
        Self(runner)
    }

    pub fn take_from(&self, engine: &mut Engine) {
        for errand in engine.errands() {
            let sent = self.0.send(errand);
            assert!(sent.is_ok(), "the thread lasts as long as its runner");
        }
    }
}
