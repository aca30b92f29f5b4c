//! The rules in force from one file.

use super::versions::KnownChanges;
use crate::engine::limits::Time;
use crate::engine::session::Session;
use crate::engine::storage::Storage;
use crate::logging::CONSOLE;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal, RulesChange, RulesProblem, RulesView};
use heatsink_rules::Rulebook;
use heatsink_rules::compare::{differences, differences_for_players};
use heatsink_store::{Store, Stored, Version};
use heatsink_text::{Language, digest, text};
use heatsink_view::rules::impact::effects;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

static BUILT_IN: LazyLock<Rulebook> = LazyLock::new(Rulebook::built_in);

#[derive(Clone)]
pub struct LiveRules {
    pub book: Arc<Rulebook>,
    /// 0 until some rules have been stored.
    pub revision: u32,
    pub file: PathBuf,
    /// The id of the world whose own file it is. The shared file has none.
    pub owner: Option<String>,
    pub problem: Option<RulesProblem>,
    /// Good rules that the disk would not take.
    pub unsaved: Option<Rulebook>,
    /// The last good rules, if this Heatsink cannot read them and the file has given no others yet.
    pub outdated: Option<String>,
    pub known_changes: KnownChanges,
}

/// What `/health` says of the rules.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Health {
    pub revision: u32,
    pub ok: bool,
}

impl LiveRules {
    pub fn load(store: &Store, file: PathBuf) -> Stored<Self> {
        Self::load_for(store, None, file)
    }

    /// `name` is that of a file in the data folder.
    pub fn load_own(store: &Store, world: &str, name: &str) -> Stored<Self> {
        Self::load_for(store, Some(world), store.folder().join(name))
    }

    fn load_for(store: &Store, owner: Option<&str>, file: PathBuf) -> Stored<Self> {
        let mut outdated = None;
        let (revision, book) = match store.rules_files().last_good(owner)? {
            Some(Version { revision, text, .. }) => {
                let book = Rulebook::parse(&text).or_else(|_| {
                    outdated = Some(text);
                    Rulebook::open(&file)
                });
                (revision, book.unwrap_or_else(|_| Rulebook::built_in()))
            }
            None => (0, Rulebook::built_in()),
        };
        Ok(Self {
            book: Arc::new(book),
            revision,
            file,
            owner: owner.map(str::to_owned),
            problem: None,
            unsaved: None,
            outdated,
            known_changes: KnownChanges::default(),
        })
    }

    /// Whether a file with these bytes is what is played, so that reading it would bring nothing new.
    pub fn is_in_force(&self, bytes: &[u8]) -> bool {
        let is_settled = self.revision > 0 && self.problem.is_none() && self.outdated.is_none();
        is_settled && bytes == self.book.text.as_bytes()
    }

    /// What a file that has gone missing is written with.
    pub fn last_good_text(&self) -> &str {
        self.outdated.as_deref().unwrap_or(&self.book.text)
    }

    /// The rules as the file has them, which may be ahead of those in force. A broken file gives the last good ones.
    pub fn on_disk(&self) -> Arc<Rulebook> {
        let text = self.text_on_disk();
        let saved = (text != self.book.text)
            .then(|| Rulebook::parse(&text).ok())
            .flatten();
        saved.map_or_else(|| self.book.in_language(Language::current()), Arc::new)
    }

    /// A file that cannot be read is taken to hold the rules in force.
    pub fn text_on_disk(&self) -> String {
        match heatsink_rules::read(&self.file) {
            Ok(bytes) => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
            Err(_) => self.book.text.clone(),
        }
    }

    pub fn health(&self) -> Health {
        Health {
            revision: self.revision.max(1),
            ok: self.problem.is_none(),
        }
    }

    /// Takes in what the file now holds. If that cannot be put in force, `problem` says why.
    pub fn take(
        &mut self,
        storage: &Storage,
        now: Time,
        read: Result<Rulebook, RulesProblem>,
        note: &str,
    ) {
        self.unsaved = None;
        self.problem = read.as_ref().err().cloned();
        let book = match read {
            Ok(book) => book,
            // The built-in rules are about to be played, so the history must be able to cite them.
            Err(_) if self.revision == 0 => Rulebook::built_in(),
            Err(problem) if self.outdated.is_some() => return self.stand_in(storage, problem),
            Err(_) => return,
        };
        if let Err(refusal) = self.adopt(storage, now, book.clone(), note) {
            self.unsaved = Some(book);
            self.problem = Some(RulesProblem {
                line: 1,
                column: 1,
                cause: refusal.message,
                excerpt: String::new(),
            });
        }
    }

    /// Neither the file nor the last good rules can be read, so the built-in rules are played without becoming a version.
    fn stand_in(&mut self, storage: &Storage, mut problem: RulesProblem) {
        let also = text!(
            "This Heatsink cannot read the rules that were played before either, so the built-in ones count as the last good rules."
        );
        problem.cause = heatsink_text::paragraph([&problem.cause, &also]);
        self.problem = Some(problem);
        // The history must be able to cite them.
        if let Err(error) = storage.store().rules_texts().save(&self.book.text) {
            storage.report(&error);
        }
    }

    /// After Heatsink has written the file: refuses if that text could not be put in force.
    pub fn confirm_saved(&self) -> Ruling {
        let Some(problem) = &self.problem else {
            return Ok(());
        };
        let message = text!(
            "The rules file is saved, but the change is not live until Heatsink can store it. {cause}",
            cause = problem.cause
        );
        Err(Refusal::new(Code::Storage, message))
    }

    /// Stores the rules as a version, and puts them in force. A text that plays the same is no new revision, and the
    /// same text is no new version unless it has a note.
    pub fn adopt(&mut self, storage: &Storage, now: Time, book: Rulebook, note: &str) -> Ruling {
        let is_first = self.revision == 0 || self.outdated.is_some();
        if !is_first && book.digest == self.book.digest && note.is_empty() {
            return Ok(());
        }
        let changes = if is_first {
            Vec::new()
        } else {
            differences(&self.book, &book)
        };
        let revision = if is_first || !changes.is_empty() {
            self.revision + 1
        } else {
            self.revision
        };
        let version = Version {
            text: book.text.clone(),
            revision,
            at: Some(now),
            note: note.to_owned(),
        };
        let owner = self.owner.as_deref();
        storage.with(|store| store.rules_files().add_version(owner, &version))?;
        self.book = Arc::new(book);
        self.revision = revision;
        self.outdated = None;
        tracing::info!(revision, world = owner, "rules adopted");
        if !changes.is_empty() {
            let whose = match owner {
                Some(_) => format!(" of {}", self.file.display()),
                None => String::new(),
            };
            tracing::info!(
                target: CONSOLE,
                "New house rules are live (revision {revision}{whose}):\n  {}",
                changes.join("\n  ")
            );
        }
        Ok(())
    }

    pub fn view(&self, session: &Session) -> RulesView {
        let noted = session.noted_rules.as_ref();
        let change = noted.map(|noted| compare(session, noted, &self.book));
        RulesView {
            open_part: digest(differences_for_players(&BUILT_IN, &self.book).join("\n")),
            revision: self.health().revision,
            file: self.file.display().to_string(),
            problem: self.problem.clone(),
            change: change.filter(|change| !change.changes.is_empty()),
        }
    }
}

pub fn compare(session: &Session, old: &Rulebook, new: &Rulebook) -> RulesChange {
    RulesChange {
        changes: differences(old, new),
        effects: effects(&session.table(old), &session.table(new)),
    }
}
