//! The thread on which a running daemon does the engine's jobs.

use crate::engine::{Engine, Input, Job};
use std::sync::mpsc;
use std::thread;
use tokio::sync::mpsc::WeakSender;

/// One job is done at a time, so that several at once need no more memory than one.
pub struct Runner(mpsc::Sender<Job>);

impl Runner {
    pub fn start(engine: WeakSender<Input>) -> Self {
        let (runner, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || {
            for job in jobs {
                let result = Input::Found(job.run());
                // If the engine has stopped, nothing waits for this any more.
                let _ = engine.upgrade().map(|engine| engine.blocking_send(result));
            }
        });
        Self(runner)
    }

    pub fn take_from(&self, engine: &mut Engine) {
        for job in engine.jobs() {
            let sent = self.0.send(job);
            assert!(sent.is_ok(), "the thread lasts as long as its runner");
        }
    }
}
