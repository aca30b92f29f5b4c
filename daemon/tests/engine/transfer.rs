//! Export and import, as a client sees them.

use crate::harness::*;
use heatsink::engine::Input;

/// A campaign whose export has several parts.
fn long_campaign() -> Game {
    let mut game = Game::new();
    for heat in (0..80).map(|action| 2 + action % 2) {
        let reason = "é".repeat(1000);
        game.gm(json!({ "type": "heat-set", "sink": PERSONAL, "heat": heat, "reason": reason }));
    }
    game
}

fn offer(text: &str) -> Value {
    json!({ "type": "import-offer", "part": 0, "last": true, "text": text })
}

fn confirmation(action: &Action) -> Value {
    request(
        "apply",
        json!({ "type": "command", "command": action.command }),
    )
}

/// Returns the command that imports it.
fn put_on_offer(game: &mut Game, text: &str) -> Value {
    match game.ask(&gm(), offer(text)) {
        Outcome::Confirm { action } => action.command,
        other => panic!("{other:?}"),
    }
}

fn import(game: &mut Game, text: &str) {
    let command = put_on_offer(game, text);
    game.gm(command);
}

/// The command of the board's button with this label.
fn button(game: &Game, label: &str) -> Option<Value> {
    let waiting = &game.table.as_ref().unwrap().waiting;
    let mut actions = waiting.iter().flat_map(|waiting| &waiting.actions);
    let label = Label::Key(format!("action.{label}"));
    Some(
        actions
            .find(|action| action.label == label)?
            .command
            .clone(),
    )
}

fn press(game: &mut Game, label: &str) {
    let command = button(game, label).unwrap();
    game.gm(command);
}

/// What the form says, and its `expect`.
fn read_form(game: &mut Game, command: &Value) -> (String, String) {
    let Outcome::Form(form) = game.ask(&gm(), json!({ "type": "form", "command": command })) else {
        panic!("no form")
    };
    let preview = form.preview.iter().map(|entry| entry.text.clone());
    let lines: Vec<_> = form.notes.iter().cloned().chain(preview).collect();
    (lines.join("\n"), form.expect.unwrap())
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "“{part}” is not in:\n{text}");
    }
}

fn stored_records(game: &Game) -> u32 {
    let db = rusqlite::Connection::open(game.folder.path().join("heatsink.db")).unwrap();
    db.query_row("SELECT count(*) FROM journal", [], |row| row.get(0))
        .unwrap()
}

#[test]
fn d6_an_import_shows_both_sides_and_waits_for_the_gm() {
    let mut other = Game::on("swade");
    other.info.title = "Deadlands".into();
    other.reconnect();
    other.gm(json!({ "type": "calendar-advance", "days": 12 }));
    let mut game = Game::new();
    game.set_heat(SIN, 1);
    game.set_heat(SIN, 2);
    let before = game.export();

    let command = put_on_offer(&mut game, &other.export());
    let (text, _) = read_form(&mut game, &command);
    assert_says(
        &text,
        &[
            "In the file: “Deadlands” (swade), 1 action up to day 12, last played on 15 January 2027",
            "In this world now: “Seattle” (shadowrun5e), 2 actions up to day 0",
            "from a swade world, and this is a shadowrun5e world",
        ],
    );
    game.restart();
    assert_eq!(button(&game, "import-apply"), Some(command.clone()));
    let refusal = game.try_as(&player("Ada"), command).unwrap_err();
    assert_eq!(refusal.code, Code::Forbidden);

    press(&mut game, "import-discard");
    assert_eq!(button(&game, "import-apply"), None);
    assert_eq!((game.export(), stored_records(&game)), (before, 2));
}

#[test]
fn d6_taking_an_import_back_names_what_was_played_since_and_loses_none_of_it() {
    let mut other = Game::new();
    other.set_heat(SIN, 3);
    let mut game = Game::new();
    game.set_heat(SIN, 1);
    let before = game.export();
    import(&mut game, &other.export());
    assert_eq!(game.heat(SIN), 3);
    game.restart();

    let take_back = button(&game, "import-take-back").unwrap();
    let (text, expect) = read_form(&mut game, &take_back);
    assert_says(&text, &["Nothing has been played since"]);
    game.set_heat(HOME, 2);
    let unseen = json!({ "type": "command", "command": take_back, "expect": expect });
    let outcome = game.ask(&gm(), unseen);
    assert!(matches!(outcome, Outcome::Refused(refusal) if refusal.code == Code::Stale));
    let (text, expect) = read_form(&mut game, &take_back);
    assert_says(&text, &["since the import (1 action)", "Garage"]);

    let played_on = game.export();
    let seen = json!({ "type": "command", "command": take_back, "expect": expect });
    game.request("back", &gm(), seen.clone());
    assert_eq!(game.export(), before);
    game.restart();
    let again = game.request("back", &gm(), seen);
    assert!(matches!(again, Outcome::Done { .. }));
    assert_eq!(game.export(), before);

    press(&mut game, "import-again");
    assert_eq!(game.export(), played_on);
    press(&mut game, "import-keep");
    assert_eq!(button(&game, "import-take-back"), None);
    assert_eq!((game.export(), stored_records(&game)), (played_on, 2));
}

#[test]
fn a_second_import_says_what_it_pushes_out() {
    let mut game = Game::new();
    let empty = game.export();
    game.set_heat(SIN, 1);
    import(&mut game, &empty);
    let command = put_on_offer(&mut game, &empty);
    let (text, _) = read_form(&mut game, &command);
    assert_says(&text, &["last import (1 action) will then be in a backup"]);
}

#[test]
fn sheets_are_read_again_after_an_import_and_after_its_taking_back() {
    let mut game = Game::new();
    let text = game.export();
    put_on_offer(&mut game, &text);
    for (label, name) in [("import-apply", "Adah"), ("import-take-back", "Adele")] {
        game.sheets.get_mut("Ada").unwrap().name = name.into();
        press(&mut game, label);
        assert_eq!(game.views["Ada"].name, name);
    }
}

#[test]
fn the_chart_after_an_import_is_of_the_imported_campaign() {
    let highest = |game: &mut Game| match game.ask(&gm(), json!({ "type": "chart" })) {
        Outcome::Chart(chart) => chart.highest,
        other => panic!("{other:?}"),
    };
    let text = long_campaign().export();
    let mut game = Game::new();
    for heat in 1..=30 {
        game.set_heat(PERSONAL, heat);
    }
    assert_eq!(highest(&mut game), 30);
    import(&mut game, &text);
    assert_eq!(highest(&mut game), 3);
}

#[test]
fn a_write_that_waited_during_an_import_reaches_its_sheet_once() {
    let mut game = Game::new();
    let text = game.export();
    game.set_heat(PERSONAL, 4);
    game.acknowledges = false;
    game.gm(json!({ "type": "notoriety-take", "runner": "Ada", "from": { PERSONAL: 4 } }));
    game.acknowledges = true;
    import(&mut game, &text);
    press(&mut game, "import-take-back");
    game.restart();
    assert_eq!(game.stat("Ada", "notoriety"), 1);
    assert_eq!(game.world().facts.writes, []);
}

#[test]
fn an_export_is_the_campaign_as_it_was_at_its_first_part() {
    let mut game = long_campaign();
    let whole = game.export();
    let mut parts = Vec::new();
    loop {
        let ask = json!({ "type": "export-part", "part": parts.len() });
        let Outcome::Part { text, last } = game.ask(&gm(), ask) else {
            panic!("no part")
        };
        parts.push(text);
        game.set_heat(SIN, 1 + parts.len() as u32 % 2);
        if last {
            break;
        }
    }
    assert!(parts.len() > 2);
    assert_eq!(parts.concat(), whole);

    game.ask(&gm(), json!({ "type": "export-part", "part": 0 }));
    import(&mut game, &whole);
    let outcome = game.ask(&gm(), json!({ "type": "export-part", "part": 1 }));
    assert!(
        matches!(outcome, Outcome::Refused(refusal) if refusal.message.contains("interrupted"))
    );
}

#[test]
fn d10_with_an_early_record_damaged_or_missing_no_export_succeeds() {
    let text = long_campaign().export();
    for damage in [
        "UPDATE journal SET checksum = checksum + 1",
        "DELETE FROM journal",
    ] {
        // An import ends with a snapshot, so loading the campaign reads none of its records.
        let mut game = Game::new();
        import(&mut game, &text);
        let data = game.folder.path().to_owned();
        let db = rusqlite::Connection::open(data.join("heatsink.db")).unwrap();
        let sql = format!("{damage} WHERE position & 0xffffffff = 40");
        assert_eq!(db.execute(&sql, []), Ok(1));

        let destination = tempfile::tempdir().unwrap();
        for file in [Some(destination.path().join("campaign.json")), None] {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_heatsink"));
            let command = command.arg("export").args(file).arg("--data").arg(&data);
            let output = command.output().unwrap();
            assert_says(&String::from_utf8_lossy(&output.stderr), &["is damaged"]);
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        }
        assert_eq!(destination.path().read_dir().unwrap().count(), 0);

        let parts = (0..).map(|part| json!({ "type": "export-part", "part": part }));
        let mut outcomes = parts.map(|ask| game.ask(&gm(), ask));
        let end = outcomes.find(|outcome| !matches!(outcome, Outcome::Part { last: false, .. }));
        assert!(matches!(end, Some(Outcome::Refused(refusal)) if refusal.code == Code::Storage));
    }
}

#[test]
fn a_crash_at_any_step_of_an_import_changes_nothing_or_everything() {
    let text = long_campaign().export();
    let mut game = Game::new();
    game.set_heat(SIN, 1);
    let before = game.export();
    for steps in 0.. {
        game.runs_jobs = false;
        game.say(request("offer", offer(&text)));
        let mut is_answered = false;
        for _ in 0..steps {
            game.step();
            match game.pump() {
                Some(Outcome::Confirm { action }) => game.say(confirmation(&action)),
                Some(_) => is_answered = true,
                None => {}
            }
        }
        game.runs_jobs = true;
        game.restart();
        game.input(Input::Tick);
        if is_answered {
            assert!(steps > 4);
            assert_eq!((game.world().seq, stored_records(&game)), (80, 81));
            return;
        }
        game.pump();
        if button(&game, "import-apply").is_some() {
            press(&mut game, "import-discard");
        }
        assert_eq!((&game.export(), stored_records(&game)), (&before, 1));
    }
}

#[test]
fn play_goes_on_during_an_import_which_is_applied_once_however_often_it_is_sent() {
    let mut message = request("offer", offer(&long_campaign().export()));
    let mut game = Game::new();
    game.runs_jobs = false;
    let mut played = 0;
    loop {
        played += 1;
        game.set_heat(SIN, played);
        game.reconnect();
        game.say(message.clone());
        assert!(game.step());
        match game.pump() {
            Some(Outcome::Confirm { action }) => message = confirmation(&action),
            Some(_) => break,
            None => {}
        }
    }
    while game.step() {}
    assert!(played > 4 && game.pump().is_none());
    assert_eq!((game.world().seq, game.heat(SIN)), (80, 0));
    let take_back = json!({ "type": "command", "command": button(&game, "import-take-back") });
    game.request("take-back", &gm(), take_back);
    assert_eq!(game.heat(SIN), played);
}
