//! `heatsink serve`: starts the engine, the server, the watchers and the backups, and says what to do next.

use super::folder::{Control, Data, Folder, now};
use super::home::{self, Home};
use super::install;
use super::jobs::Runner;
use super::output::Outcome;
use crate::engine::admin::AdminRequest;
use crate::engine::{Engine, Input, Moment, Reach, TICK, limits};
use crate::logging::{self, CONSOLE};
use crate::server::Page;
use crate::server::{Hosts, Server};
use crate::watch;
use anyhow::anyhow;
use heatsink_store::{Store, backup};
use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Instant;
use std::{fs, thread};
use tokio::sync::{Notify, mpsc};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    data: Data,
    /// The house-rules file [default: house-rules.toml in the data folder]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The address to listen on [default: 127.0.0.1 and ::1, this computer only]
    #[arg(long, value_name = "ADDR")]
    bind: Option<IpAddr>,
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = Reach::USUAL_PORT)]
    port: u16,
    /// Also answer to this name or address, as behind a reverse proxy or in a container. Can be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Leave Foundry's modules folder alone
    #[arg(long)]
    no_install: bool,
    /// How much goes into heatsink.log in the data folder
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: logging::Level,
}

impl Options {
    /// The arguments that would start the same daemon from any folder.
    fn to_start_again(&self, folder: &Folder, rules_file: &Path) -> Vec<String> {
        let mut arguments = vec![
            format!("--data={}", folder.0.display()),
            format!("--port={}", self.port),
        ];
        arguments.extend(
            self.rules
                .as_ref()
                .map(|_| format!("--rules={}", rules_file.display())),
        );
        arguments.extend(self.bind.map(|address| format!("--bind={address}")));
        arguments.extend(
            self.allow_host
                .iter()
                .map(|host| format!("--allow-host={host}")),
        );
        arguments.extend(self.no_install.then(|| "--no-install".to_owned()));
        arguments
    }
}

pub fn run(options: &Options) -> Outcome {
    let folder = options.data.folder()?;
    if home::is_wanted()
        && folder.0.exists()
        && folder.lock()?.is_none()
        && let Some(page) = home::open(&folder)
    {
        return super::output::say(format!("Heatsink is already running. Its page is {page}"));
    }
    let running = || {
        let folder = folder.0.display();
        anyhow!(
            "Heatsink is already running with the data in {folder}. Use that one, or close it first. For a new code, run `heatsink pair`."
        )
    };
    // A start that fails touches nothing, so a new folder is made only once the port is ours.
    let take_lock = || folder.lock()?.ok_or_else(running);
    let early_lock = if folder.0.exists() {
        Some(take_lock()?)
    } else {
        None
    };
    let listeners = listen(options)?;
    let _lock = match early_lock {
        Some(lock) => lock,
        None => take_lock()?,
    };
    let _console = logging::start(&folder.0, options.log_level);
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        system = std::env::consts::OS,
        "starting"
    );

    let rules_file = options
        .rules
        .as_deref()
        .map_or(Ok(folder.rules_file()), std::path::absolute)
        .map_err(|error| anyhow!("Check --rules: {error}."))?;
    let mut engine = folder.open_engine(Store::open, rules_file.clone())?;
    read_rules(&mut engine)?;
    folder.note_played_rules(&rules_file)?;

    let address = listeners[0].local_addr()?;
    let hosts = Hosts::new(&options.allow_host);
    engine.set_reach(Reach {
        listens_on: address,
        hosts: hosts.allowed.clone(),
    });
    let control = Control {
        address: reachable(address.ip()),
        port: address.port(),
        token: hex::encode(rand::random::<[u8; 32]>()),
        page_key: hex::encode(rand::random::<[u8; 16]>()),
    };
    folder.write_control(&control)?;
    tracing::info!(%address, "listening");
    let (inputs, queue) = mpsc::channel(limits::QUEUE);
    let mut watchers = Watchers {
        watched: BTreeSet::new(),
        inputs: inputs.downgrade(),
    };
    watchers.watch_new_files(&engine);
    greet(
        options,
        &folder,
        &control,
        address,
        &rules_file,
        &mut engine,
    );

    let (health, health_receiver) = tokio::sync::watch::channel(engine.health());
    start_backups(&folder, inputs.downgrade());
    let stop = Arc::new(Notify::new());
    let home = Home {
        folder: Folder(folder.0.clone()),
        address,
        arguments: options.to_start_again(&folder, &rules_file),
        stop: stop.clone(),
    };
    let page = Page {
        key: control.page_key,
        answer: Box::new(move |request| home.answer(request)),
    };
    let server = Server::new(inputs, health_receiver, hosts, control.token, page);
    let network = thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(serve(server, listeners, &stop))
    });
    play(&mut engine, queue, &health, watchers);

    tracing::info!("stopping");
    let _ = fs::remove_file(folder.control_file());
    let backed_up = engine.store().back_up_new_play();
    engine
        .close()
        .map_err(|error| anyhow!(error.explain(&folder.0)))?;
    if let Err(error) = backed_up {
        tracing::warn!(target: CONSOLE, "No backup was taken ({error}). Run `heatsink backup` to try again.");
    }
    match network.join() {
        Ok(Ok(())) => Ok(()),
        failure => Err(anyhow!(
            "Heatsink's network side stopped ({failure:?}). Nothing is lost: start it again."
        )),
    }
}

/// Runs until the server has stopped and the queue is empty.
fn play(
    engine: &mut Engine,
    mut queue: mpsc::Receiver<Input>,
    health: &tokio::sync::watch::Sender<crate::engine::Health>,
    mut watchers: Watchers,
) {
    let mut runner = Runner::start(watchers.inputs.clone());
    while let Some(input) = queue.blocking_recv() {
        engine.handle(input, moment());
        runner.take_from(engine);
        health.send_replace(engine.health());
        watchers.watch_new_files(engine);
    }
    runner.finish();
}

fn moment() -> Moment {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Moment {
        wall: now(),
        steady: START.elapsed().as_millis() as i64,
    }
}

async fn serve(server: Server, listeners: Vec<TcpListener>, stop: &Notify) -> io::Result<()> {
    let server = Arc::new(server);
    for listener in listeners {
        listener.set_nonblocking(true)?;
        tokio::spawn(
            server
                .clone()
                .accept(tokio::net::TcpListener::from_std(listener)?),
        );
    }
    let ticks = async {
        while server.engine.send(Input::Tick).await.is_ok() {
            tokio::time::sleep(TICK).await;
        }
    };
    tokio::select! {
        stopped = tokio::signal::ctrl_c() => stopped,
        stopped = closed() => stopped,
        () = stop.notified() => Ok(()),
        () = ticks => Ok(()),
    }
}

/// Waits until the system ends this program, or its window is closed.
#[cfg(unix)]
async fn closed() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let window = if ignores_hang_ups() {
        SignalKind::terminate()
    } else {
        SignalKind::hangup()
    };
    let mut system = signal(SignalKind::terminate())?;
    let mut window = signal(window)?;
    tokio::select! { _ = system.recv() => Ok(()), _ = window.recv() => Ok(()) }
}

/// As under `nohup`. Asking the system takes unsafe code, but a shell inherits the answer and can try it on itself.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let shell = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    shell.is_ok_and(|status| status.success())
}

#[cfg(windows)]
async fn closed() -> io::Result<()> {
    let mut system = tokio::signal::windows::ctrl_shutdown()?;
    let mut window = tokio::signal::windows::ctrl_close()?;
    tokio::select! { _ = system.recv() => Ok(()), _ = window.recv() => Ok(()) }
}

fn listen(options: &Options) -> Outcome<Vec<TcpListener>> {
    let refused = |address: SocketAddr, error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Another program, perhaps another Heatsink, is using port {}. Close it, or choose another with --port.",
            address.port()
        ),
        ErrorKind::AddrNotAvailable => {
            anyhow!(
                "{} is not an address of this computer. Check --bind, or leave it out.",
                address.ip()
            )
        }
        _ => anyhow!(
            "The system will not let Heatsink listen on {address}: {error}. Choose another port with --port."
        ),
    };
    let address = SocketAddr::new(
        options.bind.unwrap_or(Ipv4Addr::LOCALHOST.into()),
        options.port,
    );
    let first = TcpListener::bind(address).map_err(|error| refused(address, error))?;
    let twin = SocketAddr::new(
        Ipv6Addr::LOCALHOST.into(),
        first
            .local_addr()
            .map_or(options.port, |bound| bound.port()),
    );
    match options.bind.is_none().then(|| TcpListener::bind(twin)) {
        Some(Ok(second)) => Ok(vec![first, second]),
        // A browser that takes localhost for ::1 would reach that other program.
        Some(Err(error)) if error.kind() == ErrorKind::AddrInUse && options.port != 0 => {
            Err(refused(twin, error))
        }
        // Not every computer has IPv6.
        _ => Ok(vec![first]),
    }
}

fn reachable(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        address => address,
    }
}

/// Puts what each rules file holds in force. A file that is missing is first written with its last good rules.
fn read_rules(engine: &mut Engine) -> Outcome {
    let mut saves = Vec::new();
    for (file, last_good) in engine.rules_files() {
        provide_rules(file, last_good)?;
        saves.push(Input::RulesSaved {
            file: file.to_owned(),
            bytes: heatsink_rules::read(file),
        });
    }
    for save in saves {
        engine.handle(save, moment());
    }
    Ok(())
}

fn provide_rules(path: &Path, text: &str) -> Outcome {
    match fs::File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(anyhow!(
            "Heatsink cannot create {}: {error}. Check that its folder exists and is writable.",
            path.display()
        )),
        _ => Ok(()),
    }
}

/// Writes the schema beside a rules file.
fn provide_schema(path: &Path) {
    let schema_file = path.with_file_name("house-rules.schema.json");
    let schema = format!("{:#}\n", heatsink_rules::schema::schema());
    if fs::read_to_string(&schema_file).ok().as_ref() != Some(&schema)
        && let Err(error) = fs::write(&schema_file, schema)
    {
        tracing::warn!(target: CONSOLE,
            "Editors will offer no completion, as {} cannot be written: {error}. Play is not affected.",
            schema_file.display()
        );
    }
}

fn greet(
    options: &Options,
    folder: &Folder,
    control: &Control,
    address: SocketAddr,
    rules_file: &Path,
    engine: &mut Engine,
) {
    let module = if options.no_install {
        String::new()
    } else {
        format!("  Module: {}\n", install::at_start_up(folder))
    };
    let code = engine
        .administer(AdminRequest::Pair, now())
        .unwrap_or_else(|problem| problem);
    let pairings = engine.store().pairings().all();
    let is_first_start = pairings.is_ok_and(|pairings| pairings.is_empty());
    if is_first_start && home::is_wanted() {
        home::open(folder);
    }
    let page = home::address(control);
    let next = if is_first_start {
        "open your world in Foundry as the GM, tick Heatsink under Manage Modules, and enter the code"
    } else {
        "open your world in Foundry. A browser that is already paired needs no code"
    };
    tracing::info!(target: CONSOLE,
        "Heatsink {} is running.\n  Address: {address}\n  {code}\n  House rules: {}\n  Page: {page}\n{module}Next: {next}.\nKeep this window open while you play. Ctrl+C stops Heatsink.",
        env!("CARGO_PKG_VERSION"),
        rules_file.display(),
    );
}

/// One thread for each rules file that has been in use.
struct Watchers {
    watched: BTreeSet<PathBuf>,
    inputs: mpsc::WeakSender<Input>,
}

impl Watchers {
    fn watch_new_files(&mut self, engine: &Engine) {
        for (file, _) in engine.rules_files() {
            if self.watched.contains(file) {
                continue;
            }
            provide_schema(file);
            let file = file.to_owned();
            self.watched.insert(file.clone());
            let inputs = self.inputs.clone();
            thread::spawn(move || {
                watch::watch(&file, |bytes| {
                    let file = file.clone();
                    tell(&inputs, Input::RulesSaved { file, bytes })
                });
            });
        }
    }
}

fn start_backups(folder: &Folder, engine: mpsc::WeakSender<Input>) {
    let folder = folder.0.clone();
    thread::spawn(move || {
        loop {
            if let Err(error) = backup::routine(&folder)
                && !tell(&engine, Input::CheckFailed(error))
            {
                return;
            }
            thread::sleep(backup::HOUR);
        }
    });
}

/// Returns whether the engine is still there.
fn tell(engine: &mpsc::WeakSender<Input>, input: Input) -> bool {
    engine
        .upgrade()
        .is_some_and(|engine| engine.blocking_send(input).is_ok())
}
