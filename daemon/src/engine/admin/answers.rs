//! The requests of the command line, and the answers to all but its imports.

use crate::engine::connection::admission;
use crate::engine::connection::clients::{Admission, Seat};
use crate::engine::context::Context;
use crate::engine::limits::Time;
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::history;
use crate::engine::rules_files::edit::Editor;
use crate::engine::rules_files::live::{LiveRules, compare};
use crate::engine::rules_files::{edit, imported, own};
use crate::engine::session::Session;
use crate::engine::transfer::export::ExportOrder;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{
    Code, Invite, PastAction, Refusal, RulesAdd, RulesChange, RunnerId, RunnerView, Sender,
    TableView, WorldInfo,
};
use heatsink_rules::Rulebook;
use heatsink_rules::compare::differences;
use heatsink_text::{alphabetical, did_you_mean, list, text};
use heatsink_view::Viewer;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::engine::midweek::invite::invite;
use crate::engine::play::episode;

/// A `world` is a title, a Foundry id or a Heatsink id. Each answer is plain text, or the JSON of the type named.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AdminRequest {
    Pair,
    /// A new pairing code, and no more.
    Code,
    /// → [`Overview`]
    Overview,
    /// → a list of [`Paired`]
    Pairings,
    Revoke(i64),
    /// → [`crate::engine::Invitation`]. The runner is a name or an id.
    Invite {
        world: Option<String>,
        runner: String,
        address: Option<String>,
    },
    Recap {
        world: Option<String>,
    },
    /// → a list of [`Status`]
    Status {
        world: Option<String>,
    },
    /// → [`Log`]
    Log {
        world: Option<String>,
        runner: Option<String>,
        search: String,
    },
    /// → [`ExportOrder`]
    ExportOrder {
        world: Option<String>,
    },
    /// → [`super::ImportOffer`], for the export in [`super::handover_file`]
    ImportOffer {
        world: Option<String>,
        handover: u32,
    },
    /// `world` and `id` are the offer's.
    ImportAnswer {
        world: String,
        id: String,
        yes: bool,
    },
    /// → [`RulesChange`], from the live rules to these. With no world, the live rules are those of `file` if it is
    /// a world's own, or else the shared ones.
    Compare {
        text: String,
        world: Option<String>,
        file: Option<PathBuf>,
    },
    /// → [`edit::Saved`]. With no world, it goes into the shared file.
    AddRecipe {
        world: Option<String>,
        recipe: String,
        replace: bool,
    },
    /// → a list of [`FileInUse`]: the world's, or else every one. `own` first changes which file the world plays.
    RulesFiles {
        world: Option<String>,
        own: Option<bool>,
    },
    UseImportedRules {
        world: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct FileInUse {
    pub path: PathBuf,
    pub own: bool,
    /// The titles of the worlds that play it.
    pub worlds: Vec<String>,
    /// Its last good rules.
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Paired {
    pub id: i64,
    pub world: String,
    pub origin: String,
    pub at: Time,
    /// For a player's link, the runner's name.
    #[serde(default)]
    pub runner: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Status {
    pub world: WorldInfo,
    pub connected: bool,
    /// The world's own rules file, if it does not play the shared one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_rules: Option<PathBuf>,
    pub table: TableView,
    pub runners: Vec<RunnerView>,
}

#[derive(Serialize, Deserialize)]
pub struct Log {
    pub names: BTreeMap<RunnerId, String>,
    #[serde(rename = "deeds")]
    pub actions: Vec<PastAction>,
}

/// What Heatsink's own page shows.
#[derive(Serialize, Deserialize)]
pub struct Overview {
    pub worlds: Vec<WorldAtAGlance>,
    pub pairings: Vec<Paired>,
    pub rules_files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct WorldAtAGlance {
    title: String,
    connected: bool,
}

fn overview(worlds: &Worlds) -> Ruling<Overview> {
    let at_a_glance = |session: &Session| WorldAtAGlance {
        title: session.world.info.title.clone(),
        connected: session.bridge.is_some(),
    };
    Ok(Overview {
        worlds: worlds.sessions().map(at_a_glance).collect(),
        pairings: pairings(worlds)?,
        rules_files: worlds
            .rules_files
            .all()
            .map(|live| live.file.clone())
            .collect(),
    })
}

pub(super) fn answer(worlds: &mut Worlds, request: AdminRequest) -> Ruling<String> {
    match request {
        AdminRequest::Pair => Ok(format!(
            "Pairing code: {} (good once, for {} minutes)",
            code(worlds)?,
            admission::CODE_MINUTES
        )),
        AdminRequest::Code => code(worlds),
        AdminRequest::Overview => Ok(json(&overview(worlds)?)),
        AdminRequest::Pairings => Ok(json(&pairings(worlds)?)),
        AdminRequest::Revoke(id) => revoke(worlds, id),
        AdminRequest::Invite {
            world,
            runner,
            address,
        } => {
            let world = one_world(worlds, world.as_deref())?;
            let runner = runner_named(&worlds.context(&world).table(), &runner)?;
            Ok(json(&invite(worlds, &world, &Invite { runner, address })?))
        }
        AdminRequest::Recap { world } => {
            let world = one_world(worlds, world.as_deref())?;
            let context = worlds.context(&world);
            let anyone = Sender {
                id: String::new(),
                name: String::new(),
                gm: false,
                owns: Vec::new(),
            };
            context
                .session
                .language
                .speak(|| episode::recap(&context, &anyone, None))
        }
        AdminRequest::Status { world } => {
            let sessions = sessions_named(worlds, world.as_deref())?.into_iter();
            let statuses: Vec<_> = sessions
                .map(|session| status(session, worlds.rules_of(session.id())))
                .collect();
            Ok(json(&statuses))
        }
        AdminRequest::Log {
            world,
            runner,
            search,
        } => {
            let world = one_world(worlds, world.as_deref())?;
            let context = &worlds.context(&world);
            let runner = runner
                .map(|name| runner_named(&context.table(), &name))
                .transpose()?;
            Ok(json(&log(
                context,
                &history::Filter {
                    runner,
                    sink: None,
                    search,
                },
            )?))
        }
        AdminRequest::ExportOrder { world } => {
            // The command line reads the database by its name.
            worlds.storage.with(|store| store.check_in_place())?;
            let world = one_world(worlds, world.as_deref())?;
            let rules = worlds.rules_of(&world).book.text.clone();
            Ok(json(&ExportOrder { world, rules }))
        }
        AdminRequest::ImportOffer { .. } | AdminRequest::ImportAnswer { .. } => {
            refuse!("An import takes a while. Run `heatsink import` for it.")
        }
        AdminRequest::AddRecipe {
            world,
            recipe,
            replace,
        } => {
            let world = world
                .map(|name| one_world(worlds, Some(&name)))
                .transpose()?;
            let command = RulesAdd {
                recipe,
                replace,
                all_worlds: false,
            };
            let draft = refuse_on_panic(|| command.draft(worlds.rules_files.of(world.as_deref())))?;
            Ok(json(&edit::save(worlds, world.as_deref(), draft, false)?))
        }
        AdminRequest::Compare { text, world, file } => {
            let owner = match (world, file) {
                (None, Some(file)) => owner_of_file(worlds, &file),
                (world, _) => owner_named(worlds, world.as_deref())?,
            };
            Ok(json(&compare_draft(worlds, owner.as_deref(), &text)?))
        }
        AdminRequest::RulesFiles {
            world: None,
            own: None,
        } => {
            let files = worlds
                .rules_files
                .all()
                .map(|live| file_in_use(worlds, live));
            Ok(json(&files.collect::<Vec<_>>()))
        }
        AdminRequest::RulesFiles { world, own } => {
            let world = one_world(worlds, world.as_deref())?;
            if let Some(own) = own {
                own::choose(worlds, &world, own)?;
            }
            Ok(json(&[file_in_use(worlds, worlds.rules_of(&world))]))
        }
        AdminRequest::UseImportedRules { world } => {
            let world = one_world(worlds, world.as_deref())?;
            imported::take(worlds, &world)?;
            Ok(format!(
                "“{}” now plays the imported rules, from {}. No other world's rules have changed.",
                worlds.session(&world).world.info.title,
                worlds.rules_of(&world).file.display()
            ))
        }
    }
}

pub(super) fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("an answer has string keys")
}

fn code(worlds: &Worlds) -> Ruling<String> {
    worlds
        .storage
        .with(|store| admission::new_code(store, worlds.now))
}

fn pairings(worlds: &Worlds) -> Ruling<Vec<Paired>> {
    let pairings = worlds.storage.with(|store| store.pairings().all())?;
    let with_titles = pairings.into_iter().map(|pairing| Paired {
        id: pairing.id,
        runner: pairing.runner.map(|runner| {
            let sheet = worlds
                .get(&pairing.world)
                .and_then(|world| world.facts.sheets.get(&runner));
            sheet.map_or(runner.to_string(), |sheet| sheet.name.clone())
        }),
        world: match worlds.get(&pairing.world) {
            Some(world) => world.info.title.clone(),
            None => pairing.world,
        },
        origin: pairing.origin,
        at: pairing.at,
    });
    Ok(with_titles.collect())
}

fn revoke(worlds: &mut Worlds, id: i64) -> Ruling<String> {
    if !worlds.storage.with(|store| store.pairings().revoke(id))? {
        refuse!("There is no pairing {id}. `heatsink pair --list` shows their numbers.");
    }
    tracing::info!(pairing = id, "revoked");
    for client in worlds.clients.admitted(|admission| admission.pairing == id) {
        let admission = worlds
            .clients
            .get(client)
            .and_then(|client| client.admission.as_ref());
        let Some(Admission { world, seat, .. }) = admission else {
            continue;
        };
        let message = worlds.language(world).speak(|| match seat {
            Seat::Link(_) => text!("This link has been revoked. Ask your GM for a new one."),
            _ => text!("This browser's pairing was revoked. To pair again, get a code on Heatsink's page, or run “heatsink pair”."),
        });
        worlds
            .clients
            .deny(client, Refusal::new(Code::Unpaired, message));
    }
    Ok(format!("Pairing {id} is revoked."))
}

/// By their id, or by the name that the board gives them.
pub(super) fn runner_named(table: &Table, name: &str) -> Ruling<RunnerId> {
    let runners = table.present();
    let is_meant = |runner: &&RunnerId| {
        runner.as_str() == name || alphabetical(table.name(runner)) == alphabetical(name.trim())
    };
    match runners.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [runner] => Ok(runner.clone()),
        [] => refuse!(
            "There is no runner called {name}. {hint}",
            hint = did_you_mean(name, runners.iter().map(|runner| table.name(runner)))
        ),
        ref several => refuse!(
            "Several runners are called {name}. Give one of their ids: {ids}.",
            ids = list(several.iter().map(|runner| runner.as_str()))
        ),
    }
}

fn status(session: &Session, rules: &LiveRules) -> Status {
    let gm = Viewer {
        table: &session.table(&rules.book),
        gm: true,
    };
    let actors = session.world.facts.sheets.keys();
    let mut runners: Vec<_> = actors
        .filter_map(|runner| heatsink_view::runner::view(gm, runner))
        .collect();
    runners.sort_by_cached_key(|runner| alphabetical(&runner.name));
    let only_run = gm.run().into_iter().collect();
    let getaway = heatsink_view::getaway::views(gm, &only_run)
        .into_values()
        .next()
        .flatten();
    Status {
        world: session.world.info.clone(),
        connected: session.bridge.is_some(),
        own_rules: rules.owner.is_some().then(|| rules.file.clone()),
        table: TableView {
            getaway,
            ..session.board(gm, &rules.book)
        },
        runners,
    }
}

fn log(context: &Context, filter: &history::Filter) -> Ruling<Log> {
    let world = &context.session.world;
    let mut actions = Vec::new();
    history::backwards(
        context,
        Viewer {
            table: &context.table(),
            gm: true,
        },
        filter,
        |action| {
            actions.push(PastAction {
                actions: Vec::new(),
                ..action
            });
            ControlFlow::Continue(())
        },
    )?;
    actions.reverse();
    let sheets = world.facts.sheets.values();
    let names = sheets.map(|sheet| (sheet.uuid.clone(), sheet.name.clone()));
    Ok(Log {
        names: names.collect(),
        actions,
    })
}

fn file_in_use(worlds: &Worlds, live: &LiveRules) -> FileInUse {
    FileInUse {
        path: live.file.clone(),
        own: live.owner.is_some(),
        worlds: worlds.titles(&worlds.playing(live.owner.as_deref())),
        text: live.book.text.clone(),
    }
}

/// The world's id if it has a file of its own. No name stands for the shared file.
fn owner_named(worlds: &Worlds, name: Option<&str>) -> Ruling<Option<String>> {
    if name.is_none() {
        return Ok(None);
    }
    let world = one_world(worlds, name)?;
    Ok(worlds.rules_of(&world).owner.clone())
}

fn owner_of_file(worlds: &Worlds, file: &Path) -> Option<String> {
    let file = file.canonicalize().ok()?;
    let is_it = |live: &&LiveRules| live.file.canonicalize().is_ok_and(|own| own == file);
    worlds.rules_files.all().find(is_it)?.owner.clone()
}

fn compare_draft(worlds: &Worlds, owner: Option<&str>, text: &str) -> Ruling<RulesChange> {
    let live = &worlds.rules_files.of(owner).book;
    let draft =
        Rulebook::parse(text).map_err(|problem| Refusal::new(Code::Rules, problem.cause))?;
    let ids = worlds.playing(owner);
    let sessions = ids.iter().map(|id| worlds.session(id));
    Ok(RulesChange {
        changes: differences(live, &draft),
        effects: sessions
            .flat_map(|session| compare(session, live, &draft).effects)
            .collect(),
    })
}

/// With no name, every session. There is at least one.
fn sessions_named<'a>(worlds: &'a Worlds, name: Option<&str>) -> Ruling<Vec<&'a Session>> {
    if worlds.sessions().len() == 0 {
        refuse!("Heatsink has no worlds yet. Start it, and pair it with a world in Foundry.");
    }
    let sessions = || worlds.sessions();
    let Some(name) = name else {
        return Ok(sessions().collect());
    };
    // An id is always one world's, even if another world has it as its name.
    if let Some(session) = worlds.find(name) {
        return Ok(vec![session]);
    }
    let found: Vec<_> = sessions()
        .filter(|session| is_called(&session.world.info, name))
        .collect();
    if found.is_empty() {
        let choices = choices(sessions());
        refuse!("There is no world called {name}. The choices are {choices}.");
    }
    Ok(found)
}

/// Two worlds can have one title, so each is given with its id.
fn choices<'a>(sessions: impl IntoIterator<Item = &'a Session>) -> String {
    let named = |session: &Session| format!("{} ({})", session.world.info.title, session.id());
    list(sessions.into_iter().map(named))
}

fn is_called(info: &WorldInfo, name: &str) -> bool {
    let names = [&info.title, &info.foundry_id];
    names
        .iter()
        .any(|known| known.to_lowercase() == name.to_lowercase())
}

/// Returns the world's id.
pub(super) fn one_world(worlds: &Worlds, name: Option<&str>) -> Ruling<String> {
    let found = sessions_named(worlds, name)?;
    if let [session] = found[..] {
        return Ok(session.id().to_owned());
    }
    refuse!(
        "There are several worlds: {choices}. Choose one with --world.",
        choices = choices(found)
    )
}
