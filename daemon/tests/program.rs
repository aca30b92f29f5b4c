//! The real program, in what differs between systems: folders, locks, watched files and being killed.
//!
//! It needs nothing but Rust, so that it also runs on Windows and macOS. `tests/daemon` has the rest.

use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Output, Stdio},
    time::{Duration, Instant},
};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PROGRAM: &str = env!("CARGO_BIN_EXE_heatsink");
const PERSONAL: &str = "Ada/personal";
const PATIENCE: Duration = Duration::from_secs(30);
const SERVE: [&str; 4] = ["serve", "--no-install", "--port", "0"];

fn program(data: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).arg("--data").arg(data);
    command
}

#[track_caller]
fn run(data: &Path, arguments: &[&str]) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = program(data, arguments).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// A folder with the kind of name that people have.
fn folder() -> tempfile::TempDir {
    tempfile::TempDir::with_prefix("Zoë's games ").unwrap()
}

/// A running daemon, with a bridge that has paired and reported Ada's sheet. Dropping it kills the daemon.
struct Table {
    daemon: Child,
    socket: WebSocket<TcpStream>,
    heat: Value,
}

impl Table {
    fn open(data: &Path) -> Self {
        let mut daemon = program(data, &SERVE)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let banner = BufReader::new(daemon.stdout.as_mut().unwrap()).lines();
        let banner: Vec<_> = banner
            .map(Result::unwrap)
            .take_while(|line| !line.contains("Ctrl+C"))
            .collect();
        let address = word_after("Address:", &banner.join("\n"));
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}"), stream).unwrap();
        let mut table = Self {
            daemon,
            socket,
            heat: Value::Null,
        };
        let code = word_after("code:", &run(data, &["pair"]));
        let world = json!({ "id": "world", "foundry_id": "seattle", "title": "Seattle", "system": "shadowrun5e" });
        table.say(json!({ "type": "hello", "protocol": 1, "world": world, "code": code }));
        let sheet = json!({ "uuid": "Ada", "name": "Ada", "values": { "system.street_cred": 2 } });
        table.say(json!({ "type": "sheets", "sheets": [sheet], "present": ["Ada"] }));
        table.ask(json!({ "type": "lease" }));
        table
    }

    fn say(&mut self, message: Value) {
        let text = Message::text(message.to_string());
        self.socket.send(text).unwrap();
    }

    fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "it never came");
            let text = self.socket.read().unwrap().into_text().unwrap();
            let frame: Value = serde_json::from_str(&text).unwrap();
            if let Some(heat) = frame.pointer("/runners/Ada/sinks/0/heat") {
                self.heat = heat.clone();
            }
            if is_it(&frame) {
                return frame;
            }
        }
    }

    fn ask(&mut self, ask: Value) {
        let id = format!("{:x}", rand::random::<u64>());
        let gm = json!({ "id": "gm", "name": "GM", "gm": true });
        self.say(json!({ "type": "request", "id": id, "from": gm, "ask": ask }));
        let reply = self.wait_for(|frame| frame["type"] == "reply");
        assert_eq!(reply["result"]["type"], "done", "{reply}");
    }

    fn send(&mut self, command: Value) {
        self.ask(json!({ "type": "command", "command": command }));
    }

    fn set_heat(&mut self, heat: u32) {
        self.send(json!({ "type": "heat-set", "sink": PERSONAL, "heat": heat }));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.daemon.kill().unwrap();
        self.daemon.wait().unwrap();
    }
}

fn word_after(label: &str, text: &str) -> String {
    let (_, rest) = text.split_once(label).expect(text);
    rest.split_whitespace().next().unwrap().to_owned()
}

#[test]
fn a_confirmed_action_outlasts_a_kill_and_a_second_start_is_refused() {
    let data = folder();
    Table::open(data.path()).set_heat(2);
    let table = Table::open(data.path());
    assert_eq!(table.heat, 2);

    let second = program(data.path(), &SERVE).output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("already running"));
}

#[test]
fn the_rules_file_is_read_when_it_is_saved_and_written_while_it_is_watched() {
    let data = folder();
    let file = data.path().join("house-rules.toml");
    let mut table = Table::open(data.path());
    fs::write(&file, "\u{feff}# Ours\r\nformat = 1\r\nzones.AAA = 7\r\n").unwrap();
    let update = table.wait_for(|frame| frame["rules"].is_object());
    assert_eq!(update["rules"]["problem"], Value::Null);

    table.send(json!({ "type": "rules-add", "recipe": "gunfire" }));
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        text.contains("# Ours") && text.contains("gunfire"),
        "{text}"
    );
}

#[test]
fn a_campaign_is_exported_and_imported_during_play_and_the_backup_is_restored() {
    let data = folder();
    let export = data.path().join("Séance.json");
    let export = export.to_str().unwrap();
    let mut table = Table::open(data.path());
    table.set_heat(2);
    run(data.path(), &["export", export]);
    table.set_heat(1);
    run(data.path(), &["import", "--yes", export]);
    table.ask(json!({ "type": "lease" }));
    assert_eq!(table.heat, 2);
    drop(table);

    let backups = fs::read_dir(data.path().join("backups")).unwrap();
    let mut backups = backups.map(|file| file.unwrap().file_name().into_string().unwrap());
    let before_the_import = backups.find(|name| name.ends_with("import.db")).unwrap();
    run(data.path(), &["restore", &before_the_import]);
    assert_eq!(Table::open(data.path()).heat, 1);
}

#[test]
fn the_module_is_installed_and_installed_over() {
    let foundry = folder();
    let modules = foundry.path().join("Data").join("modules");
    fs::create_dir_all(&modules).unwrap();
    let manifest = modules.join("heatsink").join("module.json");
    let install = || {
        let mut command = Command::new(PROGRAM);
        let install = command
            .args(["install", "--foundry-data"])
            .arg(foundry.path());
        assert!(install.status().unwrap().success());
    };
    install();
    let installed = fs::read_to_string(&manifest).unwrap();
    assert!(installed.contains(env!("CARGO_PKG_VERSION")));

    fs::write(
        &manifest,
        installed.replace(env!("CARGO_PKG_VERSION"), "0.0.1"),
    )
    .unwrap();
    install();
    assert_eq!(fs::read_to_string(&manifest).unwrap(), installed);
}
