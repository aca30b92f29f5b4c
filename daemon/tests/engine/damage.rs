//! A played database is damaged in many ways. Each time it is whole, or refused with a named backup that is whole.

use crate::harness::*;
use heatsink_store::{Backup, FILE, Mention, Record, Store, StoreError, backup, restore};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rusqlite::{Connection, types::Value as Cell};
use std::{collections::BTreeMap, fs, ops::ControlFlow, path::Path};

const PAGE: usize = 4096;
const HEADER: usize = 100;

/// Has a snapshot, undos and a redo, two versions of the rules, two worlds, and effects that wait in the outbox.
fn played() -> Game {
    let mut game = Game::new();
    game.land(SIN, 3);
    game.store()
        .campaigns()
        .save_snapshot(game.world())
        .unwrap();
    game.rules("zones.AAA = 9");
    game.set_heat(CONTACT, 2);
    game.gm(json!({ "type": "undo" }));
    game.gm(json!({ "type": "redo" }));
    game.set_heat(HOME, 1);
    game.gm(json!({ "type": "undo" }));
    game.set_heat(PERSONAL, 4);
    game.acknowledges = false;
    game.gm(json!({ "type": "notoriety-take", "runner": "Ada", "from": { PERSONAL: 4 } }));
    assert!(!game.world().facts.writes.is_empty() && !game.world().cards.is_empty());

    let [code, _unused] = [(); 2].map(|()| game.new_code());
    let berlin =
        json!({ "id": "berlin", "foundry_id": "berlin", "title": "Berlin", "system": "swade" });
    game.open(
        "https://foundry.test",
        json!({ "code": code, "world": berlin }),
    );
    game
}

/// The database as a daemon leaves it when it stops.
fn file_of(game: &Game) -> Vec<u8> {
    let path = game.folder.path().join(FILE);
    let connection = Connection::open(&path).unwrap();
    connection.execute_batch("PRAGMA wal_checkpoint").unwrap();
    fs::read(path).unwrap()
}

fn put_database(folder: &Path, bytes: &[u8]) {
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        // The standby goes too, so that the backups are all there is.
        if file.path().is_file() {
            fs::remove_file(file.path()).unwrap();
        }
    }
    fs::write(folder.join(FILE), bytes).unwrap();
}

/// Each campaign as it loads and as each index finds it, and every row of every table. Snapshots are only a shortcut.
fn everything_in(store: &Store) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for world in store.campaigns().all().unwrap() {
        let journal = store.journal(&world);
        for subject in [
            None,
            Some(Mention::Runner("Ada".into())),
            Some(Mention::Runner(Entry::everyone())),
            Some(Mention::Sink(SIN.into())),
            Some(Mention::Sheet("Ada".into())),
        ] {
            let mut history = Vec::new();
            let visit = |record: Record, undone| {
                let answer = journal.answered(&record.sender, &record.request).unwrap();
                assert_eq!(answer.as_ref(), Some(&record));
                history.push((record.seq, undone));
                ControlFlow::Continue(())
            };
            match subject.as_slice() {
                [] => journal.backwards(visit).unwrap(),
                subject => journal.backwards_about(subject, visit).unwrap(),
            }
            let topic = format!("{} {subject:?}", world.number);
            found.insert(topic, format!("{history:?}"));
        }
        let loaded = (&world.info, &world.state, world.seq, world.effects());
        let sheets = (&world.facts.sheets, &world.facts.gone);
        found.insert(world.number.to_string(), format!("{loaded:?} {sheets:?}"));
    }
    let connection = Connection::open(store.folder().join(FILE)).unwrap();
    let tables = "SELECT name FROM sqlite_schema
                  WHERE type = 'table' AND name NOT IN ('snapshots', 'sqlite_sequence')";
    for name in rows(&connection, tables) {
        let Cell::Text(name) = &name[0] else { panic!() };
        let table = rows(&connection, &format!("SELECT * FROM {name}"));
        found.insert(name.clone(), format!("{table:?}"));
    }
    found
}

fn rows(connection: &Connection, sql: &str) -> Vec<Vec<Cell>> {
    let mut select = connection.prepare(sql).unwrap();
    let columns = select.column_count();
    let rows = select.query_map([], |row| {
        (0..columns).map(|column| row.get(column)).collect()
    });
    rows.unwrap().map(Result::unwrap).collect()
}

/// Returns what it did.
fn damage(bytes: &mut Vec<u8>, rng: &mut StdRng) -> String {
    let page = rng.random_range(0..bytes.len() / PAGE) * PAGE;
    let at = match rng.random_range(0..10) {
        0 => {
            bytes[page..page + PAGE].fill(0);
            return format!("the page at {page} is zeroed");
        }
        1 => {
            let within = *[0, rng.random_range(0..PAGE)].choose(rng).unwrap();
            bytes.truncate(page + within);
            return format!("the file is cut at {}", page + within);
        }
        2 => rng.random_range(0..HEADER),
        3 => page + rng.random_range(0..24),
        4 => rng.random_range(0..bytes.len()),
        // A page fills from its end, so this hits the small tables as often as the large.
        _ => page + PAGE - rng.random_range(1..200),
    };
    let bit = rng.random_range(0..8);
    bytes[at] ^= 1 << bit;
    format!("bit {bit} of byte {at} is flipped")
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[test]
fn a_damaged_database_is_whole_or_refused_with_a_backup_that_is_whole() {
    let game = played();
    let sound = file_of(&game);
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    put_database(folder, &sound);
    let store = Store::open(folder).unwrap();
    let expected = everything_in(&store);
    store.back_up("daily").unwrap();
    // The newest backup has gone bad since it was taken, and must never be named.
    let rotten = store.back_up("hourly").unwrap();
    fs::write(rotten, &sound[..sound.len() - PAGE]).unwrap();
    drop(store);

    let rng = &mut StdRng::seed_from_u64(setting("SEED", 1));
    let (mut harmless, mut refused) = (0, 0);
    for _ in 0..setting("DAMAGES", 200) {
        let mut bytes = sound.clone();
        let what = damage(&mut bytes, rng);
        put_database(folder, &bytes);
        match Store::open(folder) {
            Ok(store) => {
                assert!(everything_in(&store) == expected, "changed, when {what}");
                store
                    .pairings()
                    .add_code("it takes writes", 0, 1)
                    .expect(&what);
                harmless += 1;
            }
            Err(error) => {
                let advice = error.explain(folder);
                assert!(advice.contains("`heatsink restore 1 "), "{what}: {advice}");
                assert!(
                    fs::read(folder.join(FILE)).unwrap() == bytes,
                    "written to, when {what}"
                );
                refused += 1;
            }
        }
    }
    println!("{harmless} were harmless, and {refused} refused");
    assert!(harmless > 0 && refused > 0);

    put_database(folder, &sound[..PAGE]);
    restore::put_back(folder, &Backup::find(folder, "1").unwrap()).unwrap();
    assert!(everything_in(&Store::open(folder).unwrap()) == expected);
}

/// These leave SQLite's own structure sound, so only Heatsink's checks can see them.
#[test]
fn d10_a_change_to_any_part_of_the_campaign_is_noticed_and_not_backed_up() {
    let sound = file_of(&played());
    for sql in [
        "UPDATE journal SET checksum = checksum + 1 WHERE position = (1 << 32) + 1",
        "UPDATE journal SET undone = 0",
        "UPDATE journal SET undone = 1 WHERE position = (1 << 32) + 1",
        "UPDATE journal SET request = request || 'x' WHERE position = (1 << 32) + 1",
        "DELETE FROM journal WHERE position = (1 << 32) + 2",
        "DELETE FROM journal WHERE position = (SELECT max(position) FROM journal)",
        "DELETE FROM mentions WHERE subject = 'Bo'",
        "UPDATE mentions SET subject = 'Adb' WHERE subject = 'Ada'",
        "UPDATE snapshots SET world = 2",
        "UPDATE sheets SET gone = 1 WHERE uuid = 'Bo'",
        "UPDATE sheets SET sheet = replace(sheet, '50000', '50001')",
        "DELETE FROM outbox",
        "UPDATE worlds SET title = 'Seattlf' WHERE number = 1",
        "UPDATE rules SET text = text || ' '",
        "UPDATE rules_versions SET revision = revision + 1",
        "DELETE FROM noted_rules",
        "UPDATE pairings SET origin = 'https://foundry.tesu'",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = 1000",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        put_database(folder, &sound);
        Connection::open(folder.join(FILE))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
        for outcome in [Store::open(folder).map(drop), backup::routine(folder)] {
            assert!(
                matches!(outcome, Err(StoreError::Damaged(_))),
                "{sql}: {outcome:?}"
            );
        }
        assert_eq!(heatsink_store::backups(folder), [], "{sql}");
    }
}

#[test]
fn a_backup_that_has_gone_bad_is_taken_again_though_nothing_is_new() {
    let game = played();
    let folder = game.folder.path();
    let first = game.store().back_up("hourly").unwrap();
    let connection = Connection::open(&first).unwrap();
    connection.execute_batch("DELETE FROM outbox").unwrap();
    let file = fs::File::options().write(true).open(first).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();

    backup::routine(folder).unwrap();
    let taken = heatsink_store::backups(folder);
    let reasons: Vec<_> = taken.iter().map(Backup::reason).collect();
    assert_eq!(reasons, ["hourly", "hourly", "daily"]);
}

#[test]
fn k4_a_database_that_sqlite_has_analysed_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    fs::write(&path, file_of(&played())).unwrap();
    Connection::open(path)
        .unwrap()
        .execute_batch("ANALYZE; PRAGMA optimize")
        .unwrap();
    assert_eq!(
        Store::open(folder.path())
            .unwrap()
            .campaigns()
            .all()
            .unwrap()
            .len(),
        2
    );
}
