//! What the page can ask for. Each request waits for the engine as a command would, on a thread of its own.

use super::at_login;
use crate::cli::folder::Folder;
use crate::cli::output::Outcome;
use crate::cli::{install, restore};
use crate::engine::admin::{AdminRequest, Overview};
use anyhow::{anyhow, bail};
use heatsink_store::{backup, backups};
use heatsink_text::{Language, text};
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use tokio::sync::Notify;

pub struct Home {
    pub folder: Folder,
    pub address: SocketAddr,
    /// Those that start this Heatsink again, from any folder.
    pub arguments: Vec<String>,
    pub stop: Arc<Notify>,
}

#[derive(Deserialize)]
struct Asked {
    language: String,
    #[serde(flatten)]
    request: Request,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Request {
    State,
    Code,
    Install { folder: String },
    Backup,
    Backups,
    Restore { backup: String, world: String },
    Revoke { id: i64 },
    AtLogin { on: bool },
    Stop,
}

impl Home {
    /// The answer has what has changed on the page, with the `news` of it or else a `problem`.
    pub fn answer(&self, request: &[u8]) -> Value {
        let Ok(Asked { language, request }) = serde_json::from_slice(request) else {
            return json!({ "problem": text!("This page is from another version of Heatsink. Reload it.") });
        };
        let answer = Language::find(&language, &self.folder.0).speak(|| self.carry_out(request));
        answer.unwrap_or_else(|problem| json!({ "problem": problem.to_string() }))
    }

    fn carry_out(&self, request: Request) -> Outcome<Value> {
        let folder = &self.folder;
        let news = match request {
            Request::State => return self.state(),
            Request::Code => return Ok(json!({ "code": folder.administer(AdminRequest::Code)? })),
            Request::Backups => return Ok(json!({ "backups": self.backups() })),
            Request::Install { folder: typed } => {
                // Windows copies a path with quotes around it.
                let Some(data) =
                    install::data_folder_near(Path::new(typed.trim().trim_matches('"')))
                else {
                    bail!(text!(
                        "That is not Foundry's folder. Copy the User Data Path from Foundry's Configuration screen."
                    ))
                };
                install::install_and_remember(folder, &data).map_err(|cause| {
                    anyhow!(text!("The module could not be installed there. Make that folder writable, or download the zip. The cause: {cause}"))
                })?;
                text!("The module is installed. If Foundry is running, restart it.")
            }
            Request::Backup => {
                let taken = backup::by_hand(&folder.0)
                    .map_err(|error| anyhow!(error.explain(&folder.0)))?;
                let news = text!(
                    "The backup is whole, and is kept as {file}.",
                    file = taken.path.display()
                );
                return Ok(json!({ "news": news, "backups": self.backups() }));
            }
            Request::Restore { backup, world } => {
                if backups(&folder.0)
                    .iter()
                    .all(|known| known.name() != backup)
                {
                    bail!(text!("That backup is gone. List the backups again."));
                }
                restore::put_back_one(folder, &backup, world).map_err(|cause| {
                    anyhow!(text!("The world could not be restored. Try again, or choose another backup. The cause: {cause}"))
                })?;
                text!(
                    "The world is restored, and no other has changed. Its Heat board lists any sheet that differs now."
                )
            }
            Request::Revoke { id } => {
                folder.administer(AdminRequest::Revoke(id)).map_err(|cause| {
                    anyhow!(text!("It could not be revoked. Reload this page, and see whether it is still listed. The cause: {cause}"))
                })?;
                text!("It is revoked, and can no longer connect.")
            }
            Request::AtLogin { on: true } => {
                at_login::switch(&self.arguments, true)?;
                text!(
                    "Heatsink now starts when you log in. If you move the program, turn this off and on again."
                )
            }
            Request::AtLogin { on: false } => {
                at_login::switch(&self.arguments, false)?;
                text!("Heatsink no longer starts when you log in.")
            }
            Request::Stop => {
                self.stop.notify_one();
                return Ok(json!({}));
            }
        };
        Ok(json!({ "news": news }))
    }

    fn state(&self) -> Outcome<Value> {
        let overview: Overview = self.folder.ask(AdminRequest::Overview)?;
        Ok(json!({
            "version": env!("CARGO_PKG_VERSION"),
            "address": self.address,
            "worlds": overview.worlds,
            "pairings": overview.pairings,
            "rulesFiles": overview.rules_files,
            "module": install::installed(&self.folder),
            "atLogin": at_login::is_on(&self.arguments),
        }))
    }

    /// One for each world of each whole backup, newest first.
    fn backups(&self) -> Vec<Value> {
        let mut rows = Vec::new();
        for backup in backups(&self.folder.0).into_iter().rev() {
            for held in backup::inspect(&self.folder.0, &backup.path).unwrap_or_default() {
                rows.push(json!({ "backup": backup.name(), "world": held.world, "title": held.title, "actions": held.actions, "played": held.last_played }));
            }
        }
        rows
    }
}
