//! The GM's open threads, and the history that their notes stay in.

use crate::harness::*;

fn page(game: &mut Game) -> (Vec<ThreadKind>, String) {
    match game.ask(&gm(), json!({ "type": "threads" })) {
        Outcome::Threads { kinds, text } => (kinds, text),
        other => panic!("{other:?}"),
    }
}

fn after_an_evening() -> Game {
    let mut game = Game::new();
    game.gm(json!({ "type": "run-start", "crew": CREW, "name": "The docks" }));
    game.set_heat(SIN, 9);
    game.gm(json!({ "type": "sink-compromise", "sink": SIN, "enemy": "Ares" }));
    for (sink, heat) in [(HOME, 2), (CONTACT, 4), (PERSONAL, 3)] {
        game.set_heat(sink, heat);
    }
    game.gm(json!({ "type": "run-end" }));
    game.open_downtime(14);
    game.load([5, 5]);
    game.close_downtime();
    game
}

#[test]
fn each_has_its_date_and_its_run_and_all_are_the_gms_alone() {
    let mut game = after_an_evening();
    assert_eq!(
        page(&mut game).1,
        "Who knows what\n- Ada's SIN “Ann” is known to Ares. (The docks, day 0)\n\n\
         Contacts who have turned\n- Ada's Contact “Fixer” has turned, and the players do not know. (Downtime, day 14)\n\n\
         Trouble that has not been told\n\
         - Ada's Personal Heat brings trouble during the downtime. Narrate what happens. (Downtime, day 14)\n\n\
         Close to burning\n- Ada's Lifestyle “Garage” holds 2 of 2. (The docks, day 0)\n"
    );
    assert!(matches!(
        game.ask(&player("Ada"), json!({ "type": "threads" })),
        Outcome::Refused(_)
    ));
}

#[test]
fn a_note_stays_in_the_history_once_its_thread_is_used() {
    let mut game = after_an_evening();
    let (mirrors, cards) = (game.mirrors.clone(), game.chat.len());
    for thread in page(&mut game).0.into_iter().flat_map(|kind| kind.threads) {
        game.gm(
            json!({ "type": "thread-note", "id": thread.id, "note": "For the heist in Tacoma" }),
        );
        assert!(page(&mut game).1.contains("\n  For the heist in Tacoma"));
        game.gm(thread.actions[1].command.clone());
    }
    assert!(page(&mut game).0.is_empty() && !game.waits_for("brings trouble"));
    assert_eq!((&game.mirrors, game.chat.len()), (&mirrors, cards));
    let search = json!({ "runner": "Ada", "search": "TACOMA used" });
    assert_eq!(
        (
            game.history(&gm(), search.clone()).len(),
            game.history(&player("Ada"), search).len()
        ),
        (4, 0)
    );
    game.gm(json!({ "type": "undo" }));
    assert_eq!(page(&mut game).0.len(), 1);
}

#[test]
fn a_consequence_that_was_put_off_is_a_thread() {
    let mut game = Game::on("swade");
    game.gm(
        json!({ "type": "pursuer-add", "name": "The Don", "die": 8, "skip_foreshadowing": true }),
    );
    game.gm(json!({ "type": "downtime-open", "actions": 1 }));
    game.load([1, 1, 2]);
    game.ada(json!({ "type": "downtime-act", "runner": "Ada", "action": "recovery" }));
    let later = game.waiting()[0].actions[2].command.clone();
    game.gm(later);
    assert!(
        page(&mut game).1.starts_with(
            "Consequences that were put off\n- Ada's critical failure against The Don"
        )
    );
}

#[test]
fn notes_and_dates_follow_a_runner_to_a_new_sheet() {
    let mut game = after_an_evening();
    let threads = Vec::from_iter(page(&mut game).0.into_iter().flat_map(|kind| kind.threads));
    for (number, thread) in threads.iter().enumerate() {
        game.gm(
            json!({ "type": "thread-note", "id": thread.id, "note": format!("Idea {number}") }),
        );
    }
    game.delete("Ada");
    game.edit("New", |sheet| sheet.name = "Ada".into());
    let form = game.form(&gm(), json!({ "type": "runner-relink", "runner": "Ada" }));
    game.gm(form.command);
    let text = page(&mut game).1;
    assert_eq!(
        (threads.len(), text.matches("Idea").count()),
        (4, 4),
        "{text}"
    );
    assert!(
        text.contains("the players do not know. (Downtime, day 14)"),
        "{text}"
    );
}

#[test]
fn heat_that_a_house_rule_adds_has_its_date_too() {
    let mut game = Game::new();
    game.rules("[when.raid]\non = 'days'\nevery = 3\neach = 'sink'\nadd.heat = '1'");
    game.gm(json!({ "type": "calendar-advance", "days": 3 }));
    let text = page(&mut game).1;
    assert!(
        text.contains("Ada's Lifestyle “Garage” holds 1 of 2. (day 3)"),
        "{text}"
    );
}
