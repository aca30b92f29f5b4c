//! `cargo bench`: the daemon's figures in `docs/performance.md`, each beside a baseline from the same run. It needs Linux.
//!
//! `cargo bench --bench speed -- forms` runs one of the [`PARTS`] alone.

mod client;
mod daemon;
mod echo;
mod figures;
mod links;
mod neighbour;
mod odds;
mod process;
mod rules;
mod table;
mod veteran;

use daemon::Daemon;
use echo::Echo;
use figures::{SAMPLES, compare, median, percentile};
use links::Links;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use std::thread::sleep;
use std::time::{Duration, Instant};
use table::Table;

/// The commands that a campaign has behind it. The long one has ten times as many.
const HISTORY: usize = 3000;
const ROUND_TRIPS: usize = 1000;
const IDLE: Duration = Duration::from_secs(30);

const PARTS: [(&str, fn()); 5] = [
    ("echo", against_the_echo),
    ("crowds", crowds),
    ("history", long_history),
    ("forms", rules::forms),
    ("odds", against_icepool),
];

fn main() {
    if let Some(folder) = std::env::var_os(echo::FOLDER) {
        return echo::serve(folder.as_ref());
    }
    let wanted = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    for (name, part) in PARTS {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}

/// A daemon, and the one world that it keeps.
struct Campaign {
    daemon: Daemon,
    table: Table,
}

impl Campaign {
    fn played(world: &str, runners: usize, runs: usize, commands: usize) -> Self {
        let daemon = Daemon::start();
        let mut table = Table::join(&daemon, world, runners);
        table.open_runs(runs);
        table.play(commands);
        Self { daemon, table }
    }

    fn usual() -> Self {
        Self::played("usual", 6, 1, HISTORY)
    }

    fn memory(&self) -> f64 {
        self.daemon.process.memory()
    }

    /// The time from starting the daemon to the first views.
    fn start_again(&mut self) -> Duration {
        self.daemon.process.kill();
        let start = Instant::now();
        self.daemon.start_again();
        self.table.client.reconnect(&self.daemon);
        start.elapsed()
    }
}

/// Taking turns, in a shuffled order, gives them all the same disk and the same noise.
fn take_turns<const N: usize>(
    count: usize,
    measures: [&mut dyn FnMut() -> Duration; N],
) -> [Vec<Duration>; N] {
    let mut times = [const { Vec::new() }; N];
    let mut order = Vec::from_iter(0..N);
    let mut rng = StdRng::seed_from_u64(0);
    for _ in 0..count {
        order.shuffle(&mut rng);
        for &turn in &order {
            times[turn].push(measures[turn]());
        }
    }
    times
}

fn against_the_echo() {
    let mut echo = Echo::start();
    let mut crew = Campaign::usual();
    let [ours, bare] = take_turns(
        ROUND_TRIPS,
        [&mut || crew.table.round_trip(), &mut || echo.round_trip()],
    );
    compare(
        "Round trip, against the echo",
        "ms",
        median(&ours),
        median(&bare),
    );
    compare(
        "The same, 99th percentile",
        "ms",
        percentile(99, &ours),
        percentile(99, &bare),
    );

    let before = crew.daemon.process.processor_time();
    sleep(IDLE);
    let busy = (crew.daemon.process.processor_time() - before).div_duration_f64(IDLE);
    println!("Idle processor use: {:.3}% of one core", busy * 100.0);
    compare(
        "Idle memory, against the echo",
        "MiB",
        crew.memory(),
        echo.process.memory(),
    );
    rules::saves(&crew.daemon, &mut crew.table);
}

fn crowds() {
    let mut crew = Campaign::usual();
    let mut crowd = Campaign::played("crowd", 60, 1, HISTORY);
    let mut community = Campaign::played("community", 60, 5, HISTORY);
    let mut linked = Campaign::played("linked", 60, 1, HISTORY);
    let mut links = Links::open(&linked.daemon, &mut linked.table, 50);
    println!("Memory for each open link: {:.0} KiB", links.memory_of_each);
    let mut with_links = || {
        let time = linked.table.round_trip();
        links.read();
        time
    };
    let times = take_turns(
        ROUND_TRIPS,
        [
            &mut || crew.table.round_trip(),
            &mut || crowd.table.round_trip(),
            &mut || community.table.round_trip(),
            &mut with_links,
        ],
    );
    let [crew, crowd, community, linked] = times.map(|times| median(&times));
    compare("Round trip with 60 runners, against 6", "ms", crowd, crew);
    compare("The same with five runs open", "ms", community, crew);
    compare(
        "Round trip with 50 links open, against none",
        "ms",
        linked,
        crowd,
    );
}

fn long_history() {
    let mut short = Campaign::usual();
    let mut long = Campaign::played("long", 6, 1, 10 * HISTORY);
    compare(
        "Memory with 10× the history",
        "MiB",
        long.memory(),
        short.memory(),
    );
    let mut measure = |name: &str, samples: usize, time: fn(&mut Campaign) -> Duration| {
        let [short, long] =
            take_turns(samples, [&mut || time(&mut short), &mut || time(&mut long)]);
        compare(
            &format!("{name} with 10× the history"),
            "ms",
            median(&long),
            median(&short),
        );
    };
    measure("Round trip", ROUND_TRIPS, |campaign| {
        campaign.table.round_trip()
    });
    measure("The first chart", 1, |campaign| campaign.table.chart());
    measure("The chart after a command", SAMPLES, |campaign| {
        campaign.table.round_trip();
        campaign.table.chart()
    });
    measure("A quiet sink's history", SAMPLES, |campaign| {
        campaign.table.quiet_history()
    });
    measure("Start-up", SAMPLES, |campaign| {
        let time = campaign.start_again();
        // A long campaign is checked in the background, which must not slow the other's start.
        campaign.daemon.process.kill();
        time
    });
    long.start_again();
    long.table.report_sheets();
    // That check, and the first backup, are over by then.
    sleep(IDLE);
    neighbour::waits(&long.daemon, &mut long.table);
}

fn against_icepool() {
    compare(
        "Odds by icepool, against ours",
        "ms",
        odds::icepool(),
        odds::ours(),
    );
}
