//! The threads on which a running daemon does the engine's jobs.

use crate::engine::{Engine, Input, Job};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use tokio::sync::mpsc::WeakSender;

/// An urgent job gets a thread of its own. The others take turns on one, so that several imports need no more memory than one.
pub struct Runner {
    queue: mpsc::Sender<Job>,
    engine: WeakSender<Input>,
    urgent: Vec<JoinHandle<()>>,
}

impl Runner {
    pub fn start(engine: WeakSender<Input>) -> Self {
        let (queue, jobs) = mpsc::channel();
        let inputs = engine.clone();
        thread::spawn(move || jobs.into_iter().for_each(|job| run(job, &inputs)));
        Self {
            queue,
            engine,
            urgent: Vec::new(),
        }
    }

    pub fn take_from(&mut self, engine: &mut Engine) {
        self.urgent.retain(|thread| !thread.is_finished());
        for job in engine.jobs() {
            if job.is_urgent {
                let inputs = self.engine.clone();
                self.urgent.push(thread::spawn(move || run(job, &inputs)));
            } else {
                let sent = self.queue.send(job);
                assert!(sent.is_ok(), "the thread lasts as long as its runner");
            }
        }
    }

    /// The database is left in one file only if no job is still reading it.
    pub fn finish(self) {
        for thread in self.urgent {
            // The panic hook has logged a failure.
            let _ = thread.join();
        }
    }
}

fn run(job: Job, engine: &WeakSender<Input>) {
    let result = Input::Found(job.run());
    // If the engine has stopped, nothing waits for this any more.
    let _ = engine.upgrade().map(|engine| engine.blocking_send(result));
}
