//! Takes each input in turn, and hands it to the part whose job it is.

use super::admin::{AdminRequest, later};
use super::connection::clients::ClientId;
use super::connection::inbox::{Frame, Inbox};
use super::connection::{admission, lease, request};
use super::identity::stamps;
use super::jobs::{self, JobResult};
use super::ledger;
use super::limits::Time;
use super::operation::Asker;
use super::rules_files::files::RulesFiles;
use super::rules_files::live::Health;
use super::rules_files::reload;
use super::session::Session;
use super::storage::Storage;
use super::transfer::import;
use super::worlds::Worlds;
use crate::engine::midweek::invite::Reach;
use heatsink_protocol::{ClientMessage, Code, Refusal, RulesProblem, ServerMessage};
use heatsink_rules::Rulebook;
use heatsink_rules::dice::Dice;
use heatsink_store::{RequestKey, Store, StoreError, Stored, World};
use heatsink_text::text;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};

use super::midweek::plans;

/// How often the engine wants an [`Input::Tick`].
pub const TICK: Duration = Duration::from_secs(5);

/// When an input arrived.
#[derive(Clone, Copy)]
pub struct Moment {
    /// By the computer's clock, which can be set back or forward at any time. It is for dates.
    pub wall: Time,
    /// By a clock that only runs on, from any start. It is for timeouts and rates.
    pub steady: Time,
}

pub type Job = jobs::Job<Worlds>;

pub enum Input {
    /// Dropping `outbox` closes the connection.
    Opened {
        client: ClientId,
        origin: String,
        outbox: mpsc::Sender<String>,
    },
    Frame(Frame),
    Closed {
        client: ClientId,
    },
    /// Rules in place of the shared file's, so that a test or a simulation needs no file.
    Rules(Box<Result<Rulebook, RulesProblem>>),
    /// One of [`Engine::rules_files`] has been saved, and held these bytes when it was read.
    RulesSaved {
        file: PathBuf,
        bytes: Result<Vec<u8>, RulesProblem>,
    },
    Admin(AdminRequest, oneshot::Sender<Result<String, String>>),
    /// The background check or backup of the database failed.
    CheckFailed(StoreError),
    /// What came of one of [`Engine::jobs`].
    Found(JobResult<Worlds>),
    Tick,
}

pub struct Engine {
    worlds: Worlds,
    inbox: Inbox,
}

impl Engine {
    /// Starts on the last good rules. `rules_file` is the shared one. What the files hold arrives as inputs.
    pub fn new(store: Store, rules_file: PathBuf, dice: Box<dyn Dice + Send>) -> Stored<Self> {
        let mut sessions = BTreeMap::new();
        for world in store.campaigns().all()? {
            let mut session = Session::new(world, store.folder());
            // Rules that this version cannot read cannot be compared with, either.
            let parse = |text: String| Rulebook::parse(&text).ok().map(Arc::new);
            session.noted_rules = store.rules_texts().noted(session.id())?.and_then(parse);
            session.offered_rules = store.rules_texts().offered(session.id())?.and_then(parse);
            session.spares = store.spares().of(session.id())?;
            session.visit = store.sightings(session.id()).visit()?;
            sessions.insert(session.id().to_owned(), session);
        }
        let rules_files =
            RulesFiles::load(&store, rules_file, |world| sessions.contains_key(world))?;
        Ok(Self {
            worlds: Worlds::new(sessions, rules_files, Storage::new(store), dice),
            inbox: Inbox::default(),
        })
    }

    pub fn set_reach(&mut self, reach: Reach) {
        self.worlds.reach = reach;
    }

    pub fn store(&self) -> &Store {
        self.worlds.storage.store()
    }

    pub fn world(&self, id: &str) -> Option<&World> {
        self.worlds.get(id)
    }

    /// The shared rules.
    pub fn rules(&self) -> &Rulebook {
        &self.worlds.rules_files.shared().book
    }

    /// Each rules file that is in use, with its last good text. The shared one comes first.
    pub fn rules_files(&self) -> impl Iterator<Item = (&Path, &str)> {
        let all = self.worlds.rules_files.all();
        all.map(|live| (live.file.as_path(), live.last_good_text()))
    }

    pub fn health(&self) -> Health {
        self.worlds.rules_files.shared().health()
    }

    pub fn close(self) -> Stored {
        self.worlds.storage.close()
    }

    /// The slow work that the inputs so far have asked for. Run each, on any thread, and hand back [`Input::Found`].
    pub fn jobs(&mut self) -> Vec<Job> {
        self.worlds.jobs.take()
    }

    /// Does the jobs on this thread, and those that they lead to.
    pub fn run_jobs(&mut self) {
        let moment = Moment {
            wall: self.worlds.now,
            steady: self.worlds.steady,
        };
        while let jobs = self.jobs()
            && !jobs.is_empty()
        {
            for job in jobs {
                self.handle(Input::Found(job.run()), moment);
            }
        }
    }

    /// Answers the command line, and returns only when that is done.
    pub fn administer(&mut self, request: AdminRequest, now: Time) -> Result<String, String> {
        self.worlds.now = now;
        let (reply, mut answer) = oneshot::channel();
        later::hear(&mut self.worlds, request, reply);
        self.run_jobs();
        let answer = answer.try_recv();
        answer.expect("a request is answered by the end of its jobs")
    }

    pub fn handle(&mut self, input: Input, moment: Moment) {
        let Moment { wall: now, steady } = moment;
        self.worlds.now = now;
        self.worlds.steady = steady;
        match input {
            Input::Opened {
                client,
                origin,
                outbox,
            } => self.worlds.clients.open(client, origin, outbox, steady),
            Input::Frame(frame) => self.inbox.put(frame),
            Input::Closed { client } => self.worlds.clients.close(client),
            Input::Rules(read) => reload::reload(&mut self.worlds, None, *read),
            Input::RulesSaved { file, bytes } => reload::file_saved(&mut self.worlds, &file, bytes),
            Input::Admin(request, reply) => later::hear(&mut self.worlds, request, reply),
            Input::CheckFailed(error) => take_check(&mut self.worlds, Err(error)),
            Input::Found(result) => result.hand_to(&mut self.worlds),
            Input::Tick => tick(&mut self.worlds),
        }
        while let Some(frame) = self.inbox.next(|client| self.worlds.is_paused(client)) {
            hear(&mut self.worlds, frame.client, frame.text);
            drop(frame.place);
            settle(&mut self.worlds);
        }
        settle(&mut self.worlds);
    }
}

fn settle(worlds: &mut Worlds) {
    worlds.for_each(|context| {
        lease::settle(context);
        stamps::settle(context);
    });
}

fn hear(worlds: &mut Worlds, id: ClientId, text: String) {
    let Some(client) = worlds.clients.get_mut(id) else {
        return;
    };
    client.heard = worlds.steady;
    let Some(admission) = &client.admission else {
        return admission::greet(worlds, id, text, None);
    };
    let world = admission.world.clone();
    match serde_json::from_str(&text) {
        Ok(message) => worlds
            .language(&world)
            .speak(|| hear_admitted(worlds, id, &world, message)),
        Err(error) => {
            tracing::warn!(client = id, "a message could not be read");
            worlds.clients.send(id, &unreadable(&error));
        }
    }
}

fn hear_admitted(worlds: &mut Worlds, client: ClientId, world: &str, message: ClientMessage) {
    let Some(seat) = worlds.clients.seat(client) else {
        return;
    };
    match message {
        ClientMessage::Request { id, from, ask } => {
            let Some(from) = seat.sender(from) else {
                return worlds.clients.send(
                    client,
                    &unreadable(&text!("it does not say whom it is from")),
                );
            };
            let key = RequestKey {
                world: world.to_owned(),
                sender: from.id.clone(),
                request: id,
            };
            let asker = Asker {
                client,
                key,
                sender: from,
                ask: Arc::new(ask),
            };
            request::answer(worlds, &asker);
        }
        _ if !seat.is_gms() => {}
        ClientMessage::Sheets { sheets, present } => {
            ledger::take_report(&mut worlds.context(world), client, sheets, present);
        }
        ClientMessage::Posted { card } => ledger::card_posted(&mut worlds.context(world), &card),
        ClientMessage::Stamped { stamp } => stamps::note_kept(&mut worlds.context(world), &stamp),
        ClientMessage::Beat | ClientMessage::Hello(_) => {}
    }
}

fn unreadable(error: &impl ToString) -> ServerMessage {
    let cause: String = error.to_string().chars().take(200).collect();
    let message = text!(
        "Heatsink could not read a message: {cause}. Check that the module and the daemon are the same version."
    );
    ServerMessage::Error(Refusal::new(Code::Malformed, message))
}

/// Every GM is told at once of a database that can no longer be played on.
fn take_check(worlds: &mut Worlds, checked: Stored) {
    if let Some(refusal) = worlds.storage.take_check(checked) {
        let message = ServerMessage::Error(refusal);
        for id in worlds.clients.admitted(|admission| admission.seat.is_gms()) {
            worlds.clients.send(id, &message);
        }
    }
}

/// Beats, and tries again whatever has not gone through.
fn tick(worlds: &mut Worlds) {
    let steady = worlds.steady;
    for id in worlds.clients.admitted(|_| true) {
        worlds.clients.send(id, &ServerMessage::Beat);
    }
    take_check(worlds, worlds.storage.store().check_in_place());
    reload::retry(worlds);
    import::sweep(worlds);
    worlds.for_each(|context| {
        context.session.forget_idle_senders(steady);
        context.session.stamping.tick();
        lease::remind_bridge(context);
        context.session.language.speak(|| plans::play_due(context));
    });
}
