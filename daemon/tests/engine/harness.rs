//! A table for tests: the engine, and a bridge that keeps sheets and chat as Foundry would.

use heatsink::engine::admin::AdminRequest;
use heatsink::engine::{Engine, ExportOrder, ImportOffer, Input, Moment, handover_file};
pub use heatsink_protocol::*;
use heatsink_rules::Rulebook;
pub use heatsink_rules::budget::Budget;
use heatsink_rules::dice::Dice;
use heatsink_store::{Store, World};
use rand::{SeedableRng, rngs::StdRng};
pub use serde_json::{Value, json};
use std::{
    collections::{BTreeMap, VecDeque},
    ops::ControlFlow,
    sync::{Arc, Mutex},
};
use tokio::sync::mpsc;

pub const CREW: [&str; 3] = ["Ada", "Bo", "Cy"];
pub const SIN: &str = "Ada/sin/sin";
pub const CONTACT: &str = "Ada/contact/contact";
pub const HOME: &str = "Ada/lifestyle/lifestyle";
pub const PERSONAL: &str = "Ada/personal";

/// A loaded face that panics when it is rolled.
pub const BROKEN_DIE: u8 = 0;

/// Shows the loaded faces first, and then falls at random.
struct Loaded(Arc<Mutex<VecDeque<u8>>>, StdRng, StdRng);

impl Dice for Loaded {
    fn roll(&mut self, sides: u8) -> u8 {
        let face = self.0.lock().unwrap().pop_front();
        assert_ne!(face, Some(BROKEN_DIE));
        face.unwrap_or_else(|| self.1.roll(sides))
    }

    fn id(&mut self) -> String {
        self.2.id()
    }
}

pub struct Link {
    pub id: u64,
    pub inbox: mpsc::Receiver<String>,
}

impl Link {
    /// What has been sent here since it was last read, less the beats.
    pub fn heard(&mut self) -> Vec<ServerMessage> {
        std::iter::from_fn(|| self.inbox.try_recv().ok())
            .map(|text| serde_json::from_str(&text).unwrap())
            .filter(|message| !matches!(message, ServerMessage::Beat))
            .collect()
    }
    fn closed() -> Self {
        Self {
            id: 0,
            inbox: mpsc::channel(1).1,
        }
    }

    /// The writes and cards that have been sent here since it was last read.
    pub fn effects(&mut self) -> usize {
        let mut effects = 0;
        while let Ok(text) = self.inbox.try_recv() {
            if let ServerMessage::Update(update) = serde_json::from_str(&text).unwrap()
                && let Some(duties) = update.duties
            {
                effects += duties.writes.len() + duties.cards.len();
            }
        }
        effects
    }
}

pub struct FoundryBackup {
    sheets: BTreeMap<String, Sheet>,
    stamp: Option<String>,
}

pub struct Game {
    pub folder: tempfile::TempDir,
    engine: Option<Engine>,
    faces: Arc<Mutex<VecDeque<u8>>>,
    pub now: i64,
    /// How far the computer's clock has been set forward from `now`.
    pub clock_error: i64,
    counter: u64,
    pub info: WorldInfo,
    /// Foundry's address.
    pub origin: String,
    /// What the world and the GM's browser remember. The first release's module had none.
    pub memory: Option<Memory>,
    /// What the GM was asked in place of the latest welcome.
    pub question: Option<Question>,
    pub token: Option<String>,
    pub link: Link,
    /// Foundry's side.
    pub sheets: BTreeMap<String, Sheet>,
    pub chat: Vec<Card>,
    /// The GM's views, and what players can read, as the updates so far have left them.
    pub views: BTreeMap<String, RunnerView>,
    pub mirrors: BTreeMap<String, RunnerView>,
    pub players_getaway: Option<GetawayView>,
    /// By run.
    pub getaways: BTreeMap<String, GetawayView>,
    pub players_getaways: BTreeMap<String, GetawayView>,
    pub table: Option<TableView>,
    pub rules_view: Option<RulesView>,
    pub broadcast: Vec<Entry>,
    /// While false, the bridge writes to Foundry but tells the daemon nothing.
    pub acknowledges: bool,
    /// While false, the engine's slow work waits for the test to do it.
    pub runs_jobs: bool,
    /// While false, the bridge stores a write's receipt alone, as the first release's did.
    pub stores_tallies: bool,
}

pub fn gm() -> Sender {
    Sender {
        id: "gm".into(),
        name: "GM".into(),
        gm: true,
        owns: vec![],
    }
}

pub fn frame(client: u64, text: String) -> Input {
    Input::Frame(heatsink::engine::Frame {
        client,
        text,
        place: None,
    })
}

/// A request of the GM's.
pub fn request(id: &str, ask: Value) -> Value {
    json!({ "type": "request", "id": id, "from": gm(), "ask": ask })
}

pub fn player(runner: &str) -> Sender {
    Sender {
        id: format!("player-{runner}"),
        name: format!("{runner}'s player"),
        gm: false,
        owns: vec![runner.into()],
    }
}

pub fn sheet(name: &str) -> Sheet {
    let attributes = [
        ("charisma", 4),
        ("reaction", 5),
        ("logic", 3),
        ("intuition", 3),
    ]
    .map(|(key, rating)| json!({ "key": key, "label": key, "rating": rating, "limit": 3 }));
    let skills = [("pilot", 5, "reaction"), ("sneaking", 0, "reaction"), ("hacking", 4, "logic"), ("procedures", 2, "logic"), ("palming", 0, "logic")].map(
        |(key, rating, attribute)| json!({ "key": key, "label": key, "rating": rating, "attribute": attribute, "can_default": key != "palming", "knowledge": key == "procedures" }),
    );
    serde_json::from_value(json!({
        "uuid": name, "name": name, "attributes": attributes, "skills": skills,
        "values": {
            "system.street_cred": 2, "system.notoriety": 0, "system.public_awareness": 0, "system.nuyen": 50_000,
            "system.attributes.charisma.value": 4, "system.attributes.edge.value": 2, "system.attributes.edge.uses": 0,
        },
        "items": [
            { "id": "sin", "type": "sin", "name": "Ann", "values": { "system.technology.rating": 4 } },
            { "id": "contact", "type": "contact", "name": "Fixer", "values": { "system.loyalty": 3, "system.connection": 2 } },
            { "id": "lifestyle", "type": "lifestyle", "name": "Garage", "values": { "system.security": 2 } },
        ],
        "traits": [{ "key": "vigor", "label": "Vigor", "die": 8, "wild_die": 6 }],
    }))
    .unwrap()
}

impl Game {
    pub fn new() -> Self {
        Self::on("shadowrun5e")
    }

    pub fn on(system: &str) -> Self {
        let mut game = Self {
            folder: tempfile::tempdir().unwrap(),
            engine: None,
            faces: Arc::default(),
            now: 1_800_000_000_000,
            clock_error: 0,
            counter: 0,
            info: WorldInfo {
                id: "world".into(),
                foundry_id: "seattle".into(),
                title: "Seattle".into(),
                system: system.into(),
                language: String::new(),
            },
            origin: "https://foundry.test".into(),
            memory: None,
            question: None,
            token: None,
            link: Link::closed(),
            sheets: CREW.map(|name| (name.to_owned(), sheet(name))).into(),
            chat: vec![],
            views: BTreeMap::new(),
            mirrors: BTreeMap::new(),
            players_getaway: None,
            getaways: BTreeMap::new(),
            players_getaways: BTreeMap::new(),
            table: None,
            rules_view: None,
            broadcast: vec![],
            acknowledges: true,
            runs_jobs: true,
            stores_tallies: true,
        };
        game.restart();
        game.rules("");
        game
    }

    /// With a module that keeps stamps, and so can be asked which campaign it plays.
    pub fn remembering() -> Self {
        let mut game = Self::new();
        game.memory = Some(Memory::default());
        game.reconnect();
        game
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.as_mut().unwrap()
    }

    pub fn new_code(&mut self) -> String {
        self.code_made_at(self.now)
    }

    /// The pairing code that `heatsink pair` prints.
    pub fn code_made_at(&mut self, now: i64) -> String {
        let printed = self.engine().administer(AdminRequest::Pair, now).unwrap();
        printed.split(' ').nth(2).unwrap().to_owned()
    }

    pub fn store(&self) -> &Store {
        self.engine.as_ref().unwrap().store()
    }

    pub fn world(&self) -> &World {
        self.engine.as_ref().unwrap().world(&self.info.id).unwrap()
    }

    pub fn input(&mut self, input: Input) {
        let moment = Moment {
            wall: self.now + self.clock_error,
            steady: self.now,
        };
        self.engine().handle(input, moment);
        if self.runs_jobs {
            self.engine().run_jobs();
        }
    }

    /// Does the jobs that wait, but not those that they lead to. Returns whether there were any.
    pub fn step(&mut self) -> bool {
        let jobs = self.engine().jobs();
        let found_any = !jobs.is_empty();
        for job in jobs {
            self.input(Input::Found(job.run()));
        }
        found_any
    }

    pub fn administer(&mut self, request: AdminRequest) -> Result<String, String> {
        let now = self.now;
        self.engine().administer(request, now)
    }

    /// As `heatsink export` makes it.
    pub fn export(&mut self) -> String {
        let world = Some(self.info.id.clone());
        let order = self
            .administer(AdminRequest::ExportOrder { world })
            .unwrap();
        let order: ExportOrder = serde_json::from_str(&order).unwrap();
        let mut text = String::new();
        let written = order.carry_out(self.folder.path(), |part| {
            text.push_str(part);
            ControlFlow::Continue(())
        });
        written.unwrap();
        text
    }

    /// As `heatsink import --yes` does it. Returns the report.
    pub fn import(&mut self, text: &str) -> Result<String, String> {
        // The export's requests were numbered as ours are, and ours must not look like repeats of them.
        self.counter += 10_000;
        let (world, handover) = (Some(self.info.id.clone()), 1);
        std::fs::write(handover_file(self.folder.path(), handover), text).unwrap();
        let offer = self.administer(AdminRequest::ImportOffer { world, handover })?;
        let ImportOffer { world, id, .. } = serde_json::from_str(&offer).unwrap();
        let report = self.administer(AdminRequest::ImportAnswer {
            world,
            id,
            yes: true,
        });
        self.pump();
        report
    }

    /// Drops the engine as a crash would, and starts another on the same folder.
    pub fn restart(&mut self) {
        self.engine = None;
        self.counter += 1;
        let dice = Loaded(
            self.faces.clone(),
            StdRng::seed_from_u64(self.counter),
            StdRng::seed_from_u64(!self.counter),
        );
        let store = Store::open(self.folder.path()).unwrap();
        self.engine = Some(
            Engine::new(
                store,
                self.folder.path().join("house-rules.toml"),
                Box::new(dice),
            )
            .unwrap(),
        );
        self.reconnect();
    }

    /// A data folder with the database as it is now.
    pub fn back_up(&self) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        let backup = self.store().back_up("import").unwrap();
        std::fs::copy(backup, folder.path().join(heatsink_store::FILE)).unwrap();
        folder
    }

    pub fn restart_on(&mut self, folder: tempfile::TempDir) {
        let _in_use_until_the_restart = std::mem::replace(&mut self.folder, folder);
        self.restart();
    }

    /// What a backup of the Foundry world holds. The bookmark is not in it, since the browser keeps that.
    pub fn back_up_foundry(&self) -> FoundryBackup {
        FoundryBackup {
            sheets: self.sheets.clone(),
            stamp: self.memory.as_ref().map(|memory| memory.stamp.clone()),
        }
    }

    pub fn restore_foundry(&mut self, backup: &FoundryBackup) {
        self.sheets.clone_from(&backup.sheets);
        if let Some(memory) = &mut self.memory {
            memory.stamp = backup.stamp.clone().unwrap_or_default();
        }
        self.acknowledges = true;
        self.reconnect();
    }

    /// Goes on in a copy of the world, on another Foundry. Returns the original's connection, which stays open.
    pub fn copy_foundry(&mut self, origin: &str) -> Link {
        let original = std::mem::replace(&mut self.link, Link::closed());
        self.origin = origin.into();
        self.token = None;
        self.reconnect();
        original
    }

    #[track_caller]
    pub fn answer(&mut self, label: &str) {
        let question = self.question.take().expect("the GM was not asked");
        let answer = question.answers.iter().find(|answer| answer.label == label);
        let answer = answer.unwrap_or_else(|| panic!("{label} is not offered: {question:?}"));
        self.say_hello(json!({ "id": answer.id }));
    }

    /// What the GM would send to answer the question that this world is asked.
    pub fn answer_for(&mut self, world: &WorldInfo, label: &str) -> Value {
        let origin = self.origin.clone();
        let denial = self
            .open(&origin, json!({ "world": world }))
            .inbox
            .try_recv();
        let Ok(ServerMessage::Denied(refusal)) = serde_json::from_str(&denial.unwrap()) else {
            panic!("the GM was not asked")
        };
        assert_eq!(refusal.code, Code::WhichCampaign);
        let mut answers = refusal.question.unwrap().answers.into_iter();
        json!({ "id": answers.find(|answer| answer.label == label).unwrap().id })
    }

    pub fn reconnect(&mut self) {
        self.say_hello(Value::Null);
    }

    fn say_hello(&mut self, answer: Value) {
        self.input(Input::Closed {
            client: self.link.id,
        });
        self.question = None;
        let code = self.token.is_none().then(|| self.new_code());
        let origin = self.origin.clone();
        self.link = self.open(&origin, json!({ "code": code, "answer": answer }));
        self.pump();
    }

    /// Opens a connection and says hello, with `extra` laid over the usual one.
    pub fn open(&mut self, origin: &str, extra: Value) -> Link {
        self.counter += 1;
        let (outbox, inbox) = mpsc::channel(heatsink::engine::limits::BACKLOG);
        let id = self.counter;
        self.input(Input::Opened {
            client: id,
            origin: origin.into(),
            outbox,
        });
        let mut hello = json!({
            "type": "hello", "protocol": 1, "world": self.info, "token": self.token, "memory": self.memory,
        });
        hello
            .as_object_mut()
            .unwrap()
            .extend(extra.as_object().unwrap().clone());
        self.input(frame(id, hello.to_string()));
        Link { id, inbox }
    }

    /// The part of a player's own link after the #.
    pub fn invite(&mut self, runner: &str) -> String {
        let command = json!({ "type": "invite", "runner": runner });
        let Outcome::Text { text } =
            self.ask(&gm(), json!({ "type": "command", "command": command }))
        else {
            panic!("no link")
        };
        text.split_once("/play#").unwrap().1.to_owned()
    }

    pub fn follow(&mut self, invitation: &str) -> Link {
        self.open(
            "",
            json!({ "invitation": invitation, "world": null, "token": null }),
        )
    }

    pub fn say(&mut self, message: Value) {
        self.input(frame(self.link.id, message.to_string()));
    }

    /// Does the bridge's work until the daemon has nothing more to say. Returns the last reply.
    pub fn pump(&mut self) -> Option<Outcome> {
        let mut reply = None;
        while let Ok(text) = self.link.inbox.try_recv() {
            match serde_json::from_str(&text).unwrap() {
                ServerMessage::Welcome { token, world, .. } => {
                    self.token = token.or(self.token.take());
                    self.info.id = world;
                }
                ServerMessage::Stamp { stamp, bookmark } => self.keep(stamp, bookmark),
                ServerMessage::Reply { result, .. } => reply = Some(result),
                ServerMessage::Update(update) => self.absorb(*update),
                ServerMessage::Denied(Refusal {
                    question: Some(question),
                    ..
                }) => self.question = Some(*question),
                ServerMessage::Denied(refusal) => panic!("{refusal:?}"),
                _ => {}
            }
        }
        reply
    }

    fn keep(&mut self, stamp: String, bookmark: String) {
        if self.acknowledges {
            self.say(json!({ "type": "stamped", "stamp": stamp }));
        }
        let memory = self.memory.as_mut().expect("a stamp was not asked for");
        memory.stamp = stamp;
        memory.bookmark = bookmark;
    }

    fn absorb(&mut self, update: Update) {
        if update.full {
            self.views.clear();
            self.getaways.clear();
            self.players_getaways.clear();
        }
        take_in(&mut self.views, update.runners);
        take_in(&mut self.getaways, update.getaways);
        self.table = update.table.or(self.table.take());
        self.rules_view = update.rules.or(self.rules_view.take());
        let Some(duties) = update.duties else { return };
        for runner in &duties.unmirrored {
            self.mirrors.remove(runner.as_str());
        }
        for (runner, view) in duties.mirrors {
            self.mirrors.insert(runner.to_string(), view);
        }
        self.players_getaway = duties.getaway;
        take_in(&mut self.players_getaways, duties.getaways);
        self.broadcast.extend(duties.entries);
        for write in &duties.writes {
            let Some(sheet) = self
                .sheets
                .get_mut(write.actor.as_str())
                .filter(|sheet| sheet.receipt.as_ref() != Some(&write.id))
            else {
                continue;
            };
            sheet.receipt = Some(write.id.clone());
            if self.stores_tallies {
                sheet.tally.clone_from(&write.tally);
            }
            for (path, amount) in &write.add {
                let value = match Item::in_path(path) {
                    Some((id, path)) => sheet
                        .items
                        .iter_mut()
                        .find(|item| item.id == id)
                        .and_then(|item| item.values.get_mut(path)),
                    None => sheet.values.get_mut(path),
                };
                let Some(Scalar::Number(value)) = value else {
                    panic!("{path} is not on the sheet")
                };
                *value += amount.to_f64();
            }
        }
        for card in duties.cards {
            if self.acknowledges {
                self.say(json!({ "type": "posted", "card": card.id }));
            }
            if self.chat.iter().rev().all(|posted| posted.id != card.id) {
                self.chat.push(card);
            }
        }
        if duties.reading.is_some() || self.acknowledges && !duties.writes.is_empty() {
            self.report();
        }
    }

    pub fn report(&mut self) {
        self.say(json!({ "type": "sheets", "sheets": self.sheets.values().collect::<Vec<_>>(), "present": self.sheets.keys().collect::<Vec<_>>() }));
    }

    pub fn edit(&mut self, runner: &str, change: impl FnOnce(&mut Sheet)) {
        change(
            self.sheets
                .entry(runner.into())
                .or_insert_with(|| sheet(runner)),
        );
        self.report();
        self.pump();
    }

    pub fn delete(&mut self, runner: &str) {
        self.sheets.remove(runner);
        self.report();
        self.pump();
    }

    /// Sets a number on Ada's sheet or on one of her items, by the end of its path.
    pub fn set(&mut self, stat: &str, value: i32) {
        self.edit("Ada", |sheet| {
            let values = sheet
                .values
                .iter_mut()
                .chain(sheet.items.iter_mut().flat_map(|item| &mut item.values));
            *values
                .into_iter()
                .find(|(path, _)| path.ends_with(stat))
                .unwrap()
                .1 = Scalar::Number(value.into());
        });
    }

    pub fn stat(&self, runner: &str, stat: &str) -> i64 {
        let (_, Scalar::Number(value)) = self.sheets[runner]
            .values
            .iter()
            .find(|(path, _)| path.ends_with(stat))
            .unwrap()
        else {
            panic!()
        };
        *value as i64
    }

    pub fn rules(&mut self, text: &str) {
        self.input(Input::Rules(Box::new(Ok(Rulebook::parse(&format!(
            "format = 1\n{text}"
        ))
        .unwrap()))));
        self.pump();
    }

    pub fn load(&mut self, faces: impl IntoIterator<Item = u8>) {
        *self.faces.lock().unwrap() = faces.into_iter().collect();
    }

    pub fn request(&mut self, id: &str, from: &Sender, ask: Value) -> Outcome {
        self.say(json!({ "type": "request", "id": id, "from": from, "ask": ask }));
        self.pump().unwrap()
    }

    pub fn ask(&mut self, from: &Sender, ask: Value) -> Outcome {
        self.counter += 1;
        self.now += 100;
        self.request(&self.counter.to_string(), from, ask)
    }

    pub fn try_as(&mut self, from: &Sender, command: Value) -> Result<Vec<Entry>, Refusal> {
        match self.ask(from, json!({ "type": "command", "command": command })) {
            Outcome::Done { entries } => Ok(entries),
            Outcome::Refused(refusal) => Err(refusal),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn gm(&mut self, command: Value) -> Vec<Entry> {
        self.try_as(&gm(), command).unwrap()
    }

    #[track_caller]
    pub fn ada(&mut self, command: Value) -> Vec<Entry> {
        self.try_as(&player("Ada"), command).unwrap()
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Value, because: &str) {
        let seq = self.world().seq;
        let refusal = self.try_as(&gm(), command).unwrap_err();
        assert!(refusal.message.contains(because), "{refusal:?}");
        assert_eq!(self.world().seq, seq);
    }

    #[track_caller]
    pub fn form(&mut self, from: &Sender, command: Value) -> Form {
        match self.ask(from, json!({ "type": "form", "command": command })) {
            Outcome::Form(form) => *form,
            other => panic!("{other:?}"),
        }
    }

    pub fn history(&mut self, from: &Sender, mut topic: Value) -> Vec<PastAction> {
        topic["type"] = "history".into();
        let Outcome::History { deeds, .. } = self.ask(from, topic) else {
            panic!("no history")
        };
        deeds
    }

    pub fn sink(&self, id: &str) -> &SinkView {
        self.views
            .values()
            .flat_map(|view| &view.sinks)
            .find(|sink| sink.id == id.into())
            .unwrap()
    }

    pub fn heat(&self, id: &str) -> u32 {
        self.sink(id).heat.unwrap()
    }

    pub fn pending(&self, runner: &str) -> u32 {
        self.views[runner].pending.unwrap()
    }

    pub fn getaway(&self) -> &GetawayView {
        self.table.as_ref().unwrap().getaway.as_ref().unwrap()
    }

    /// What the module lists under "Waiting for you".
    pub fn waiting(&self) -> Vec<&Waiting> {
        self.table
            .iter()
            .flat_map(|table| &table.waiting)
            .chain(self.views.values().flat_map(|view| &view.waiting))
            .filter(|waiting| !waiting.reminder)
            .collect()
    }

    pub fn waits_for(&self, text: &str) -> bool {
        self.waiting()
            .iter()
            .any(|waiting| waiting.text.contains(text))
    }

    pub fn last_card(&self) -> String {
        self.chat
            .last()
            .unwrap()
            .lines
            .iter()
            .map(|line| format!("{} {}", line.text, line.figures))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn set_heat(&mut self, sink: &str, heat: u32) {
        self.gm(json!({ "type": "heat-set", "sink": sink, "heat": heat }));
    }

    pub fn play(&mut self, sink: &str) {
        self.gm(json!({ "type": "sink-play", "sink": sink, "play": true }));
    }

    pub fn start_run(&mut self) {
        self.gm(json!({ "type": "run-start", "crew": CREW }));
    }

    /// Starts a run and its Getaway, with this pending Heat and with Ada leading.
    pub fn start_getaway(&mut self, pending: [u32; 3]) {
        self.start_run();
        for (runner, heat) in CREW.into_iter().zip(pending) {
            self.gm(json!({ "type": "pending-set", "runner": runner, "heat": heat }));
        }
        self.gm(json!({ "type": "getaway-start" }));
        self.gm(json!({ "type": "getaway-lead", "runner": "Ada" }));
    }

    pub fn pool(&mut self, runner: &str, roll: Value) {
        self.gm(json!({ "type": "getaway-pool", "runner": runner, "roll": roll }));
    }

    pub fn final_roll(&mut self) -> Vec<Entry> {
        self.gm(json!({ "type": "getaway-roll", "part": "lead" }))
    }

    /// Plays a Getaway up to its last step.
    pub fn reach_split(&mut self, pending: [u32; 3], hits: u32) {
        self.start_getaway(pending);
        self.pool("Ada", json!({ "hits": hits }));
        self.final_roll();
        self.gm(json!({ "type": "getaway-step", "step": "apply" }));
    }

    pub fn apply(&mut self) -> Vec<Entry> {
        self.gm(json!({ "type": "getaway-apply" }))
    }

    /// Lands Heat on one of Ada's sinks through a whole Getaway.
    pub fn land(&mut self, sink: &str, heat: u32) -> Vec<Entry> {
        self.reach_split([heat, 0, 0], 0);
        self.play(sink);
        self.apply()
    }

    pub fn open_downtime(&mut self, days: u32) {
        self.gm(json!({ "type": "downtime-open", "days": days }));
    }

    /// Returns the size of each risk roll.
    pub fn close_downtime(&mut self) -> Vec<usize> {
        let entries = self.gm(json!({ "type": "downtime-close" }));
        entries
            .iter()
            .filter(|entry| entry.kind == EntryKind::Roll)
            .map(|entry| entry.dice[0].faces.len())
            .collect()
    }
}

fn take_in<View>(views: &mut BTreeMap<String, View>, news: BTreeMap<impl ToString, Option<View>>) {
    for (id, view) in news {
        match view {
            Some(view) => views.insert(id.to_string(), view),
            None => views.remove(&id.to_string()),
        };
    }
}

pub fn mentions(entries: &[Entry], text: &str) -> bool {
    entries
        .iter()
        .any(|entry| entry.text.contains(text) || entry.figures.contains(text))
}

/// The words of a field's options, in their order.
pub fn option_words(field: &Field) -> Vec<&str> {
    fn words(option: &Choice) -> &str {
        match &option.label {
            Label::Text(words) | Label::Key(words) => words,
        }
    }
    field.options.iter().map(words).collect()
}

#[track_caller]
pub fn field_at<'a>(form: &'a Form, path: &[&str]) -> &'a Field {
    let found = form.fields.iter().find(|field| field.path == path);
    found.unwrap_or_else(|| panic!("no field at {path:?} in {form:?}"))
}

pub fn sin_item(id: &str, name: &str, rating: u32) -> Item {
    let values = json!({ "system.technology.rating": rating });
    let item = json!({ "id": id, "type": "sin", "name": name, "values": values });
    serde_json::from_value(item).unwrap()
}
