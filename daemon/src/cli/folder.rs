//! The data folder: finding it, owning it, and reaching the daemon that owns it.

use super::output::{Outcome, tell};
use crate::engine::admin::AdminRequest;
use crate::engine::{Engine, Time};
use crate::server::CONTROL_PATH;
use anyhow::anyhow;
use etcetera::BaseStrategy;
use heatsink_store::{Store, StoreError, Stored};
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message};

/// Holds the path that the daemon was last given with `--rules`.
const PLAYED_RULES: &str = "played-rules.txt";

pub struct Folder(pub PathBuf);

/// How to reach the running daemon. Only the folder's owner can read it.
#[derive(Serialize, Deserialize)]
pub struct Control {
    pub address: std::net::IpAddr,
    pub port: u16,
    pub token: String,
    /// It opens Heatsink's own page.
    pub page_key: String,
}

pub fn now() -> Time {
    jiff::Timestamp::now().as_millisecond()
}

/// `%LOCALAPPDATA%`, `~/Library/Application Support` or `~/.local/share`.
pub fn user_data() -> Option<PathBuf> {
    let system = etcetera::base_strategy::choose_native_strategy().ok()?;
    // On Windows, etcetera's data folder is the roaming one and its cache folder the local one.
    Some(if cfg!(windows) {
        system.cache_dir()
    } else {
        system.data_dir()
    })
}

#[derive(clap::Args)]
pub struct Data {
    /// The folder with Heatsink's database and rules [default: "heatsink" in your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    pub fn folder(&self) -> Outcome<Folder> {
        let path = self
            .data
            .clone()
            .or_else(|| Some(user_data()?.join("heatsink")));
        let path = path.and_then(|path| std::path::absolute(path).ok());
        path.map(Folder).ok_or_else(|| {
            anyhow!("Heatsink cannot tell where to keep its data. Name a folder with --data.")
        })
    }
}

impl Folder {
    pub fn rules_file(&self) -> PathBuf {
        self.0.join("house-rules.toml")
    }

    /// The shared file that the daemon last played.
    pub fn played_rules_file(&self) -> PathBuf {
        fs::read_to_string(self.0.join(PLAYED_RULES))
            .map_or_else(|_| self.rules_file(), PathBuf::from)
    }

    pub fn note_played_rules(&self, file: &Path) -> Outcome {
        let note = self.0.join(PLAYED_RULES);
        let noted = match (file == self.rules_file(), note.exists()) {
            (true, false) => Ok(()),
            (true, true) => fs::remove_file(note),
            (false, _) => fs::write(note, file.to_string_lossy().as_bytes()),
        };
        noted.map_err(|error| self.cannot_write(error))
    }

    pub fn control_file(&self) -> PathBuf {
        self.0.join("daemon.json")
    }

    pub fn control(&self) -> Outcome<Control> {
        Ok(serde_json::from_slice(&fs::read(self.control_file())?)?)
    }

    /// Backups count, so that a database that has gone missing is reported as that.
    pub fn has_database(&self) -> bool {
        self.0.join(heatsink_store::FILE).exists()
            || heatsink_store::newest_backup(&self.0).is_some()
    }

    pub fn cannot_write(&self, error: std::io::Error) -> anyhow::Error {
        anyhow!(
            "Heatsink cannot write in {}: {error}. Make that folder writable, or name another with --data.",
            self.0.display()
        )
    }

    /// Creates the folder and takes its lock, or returns `None` if another Heatsink holds it.
    /// The system lets go of the lock however the process ends.
    pub fn lock(&self) -> Outcome<Option<File>> {
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        // Windows cannot lock a file that is open only for appending.
        let file = folder.recursive(true).create(&self.0).and_then(|()| {
            File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(self.0.join("daemon.lock"))
        });
        let file = file.map_err(|error| self.cannot_write(error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(self.cannot_write(error)),
        }
    }

    /// The caller holds the lock.
    pub fn open_engine(
        &self,
        open: fn(&Path) -> Stored<Store>,
        rules_file: PathBuf,
    ) -> Outcome<Engine> {
        let dice = Box::new(rand::make_rng::<rand::rngs::StdRng>());
        open(&self.0)
            .inspect(|store| {
                store
                    .notice
                    .iter()
                    .for_each(|notice| tell(&format!("{notice}\n")))
            })
            .and_then(|store| Engine::new(store, rules_file, dice))
            .inspect_err(StoreError::log)
            .map_err(|error| anyhow!(error.explain(&self.0)))
    }

    /// On Windows, the user's own data folder is private already.
    pub fn write_control(&self, control: &Control) -> Outcome {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options
            .write(true)
            .create(true)
            .truncate(true)
            .open(self.control_file());
        file.and_then(|mut file| file.write_all(serde_json::json!(control).to_string().as_bytes()))
            .map_err(|error| self.cannot_write(error))
    }

    /// Asks the daemon if one is running here, and an engine in this process if not.
    pub fn administer(&self, request: AdminRequest) -> Outcome<String> {
        if !self.has_database()
            && !matches!(
                request,
                AdminRequest::Pair
                    | AdminRequest::ImportOffer { .. }
                    | AdminRequest::AddRecipe { .. }
            )
        {
            return Err(anyhow!(
                "There is no campaign in {}. Start Heatsink first, or name its folder with --data.",
                self.0.display()
            ));
        }
        let Some(_lock) = self.lock()? else {
            return call(self, &request).map_err(|error| {
                anyhow!("Another Heatsink is using {}, but does not answer ({error}). Try again in a moment, or restart it.", self.0.display())
            })?.map_err(|problem| anyhow!(problem));
        };
        let mut engine = self.open_engine(Store::open_checked, self.played_rules_file())?;
        let answer = engine.administer(request, now());
        engine
            .close()
            .map_err(|error| anyhow!(error.explain(&self.0)))?;
        answer.map_err(|problem| anyhow!(problem))
    }

    pub fn ask<T: serde::de::DeserializeOwned>(&self, request: AdminRequest) -> Outcome<T> {
        serde_json::from_str(&self.administer(request)?).map_err(|_| {
            anyhow!("The running Heatsink is another version. Restart it, then try again.")
        })
    }
}

fn call(folder: &Folder, request: &AdminRequest) -> Outcome<Result<String, String>> {
    let Control {
        address,
        port,
        token,
        ..
    } = folder.control()?;
    let address = SocketAddr::new(address, port);
    let handshake = ClientRequestBuilder::new(format!("ws://{address}{CONTROL_PATH}").parse()?)
        .with_header("authorization", token);
    let config = WebSocketConfig::default()
        .max_message_size(None)
        .max_frame_size(None);
    let (mut socket, _) = tungstenite::client::client_with_config(
        handshake,
        TcpStream::connect(address)?,
        Some(config),
    )?;
    socket.send(Message::text(serde_json::to_string(request)?))?;
    Ok(serde_json::from_slice(&socket.read()?.into_data())?)
}
