//! Which campaign is this? A world or a daemon that is not the one last seen, or has gone back in time.

use crate::harness::*;
use heatsink::engine::Input;

const TRIAL: &str = "https://trial.test";

fn played() -> Game {
    let mut game = Game::remembering();
    game.rules("remedies.sin-bribe.wait_days = 0");
    game.set_heat(SIN, 100);
    bribe(&mut game);
    game
}

fn bribe(game: &mut Game) {
    game.ada(json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": 1000 }));
}

#[track_caller]
fn asked(game: &Game) -> &str {
    &game.question.as_ref().expect("the GM was not asked").title
}

#[test]
fn d1_a_copy_is_asked_and_what_it_spends_leaves_the_original_alone() {
    let mut game = played();
    let (id, actions) = (game.info.id.clone(), game.world().seq);
    let mut original = game.copy_foundry(TRIAL);
    assert!(asked(&game).starts_with("Moved, copied"));
    let sides = &game.question.as_ref().unwrap().sides;
    assert!(sides[0].lines.contains(&format!("At {TRIAL}")));
    assert!(sides[1].lines.contains(&"At https://foundry.test".into()));

    game.answer("It is a copy");
    bribe(&mut game);
    assert_eq!(game.stat("Ada", "nuyen"), 48_000);
    assert_eq!(game.engine().world(&id).unwrap().seq, actions);
    assert_eq!(original.effects(), 0);
}

#[test]
fn a_world_with_two_addresses_is_asked_once_and_one_that_moved_leaves_its_old_address() {
    for (answer, is_asked_at_the_old_address) in
        [("It is the same world", false), ("It was moved", true)]
    {
        let mut game = played();
        let (old_address, old_token) = (game.origin.clone(), game.token.clone());
        drop(game.copy_foundry(TRIAL));
        game.answer(answer);
        assert_eq!(game.info.id, "world");
        game.reconnect();
        assert_eq!(game.question, None);

        (game.origin, game.token) = (old_address, old_token);
        game.reconnect();
        assert_eq!(game.question.is_some(), is_asked_at_the_old_address);
    }
}

#[test]
fn nothing_reaches_a_restored_world_until_its_gm_has_answered() {
    let mut game = played();
    let backup = game.back_up_foundry();
    bribe(&mut game);
    game.restore_foundry(&backup);
    assert_eq!(asked(&game), "Was this world restored from a backup?");
    game.input(Input::Tick);
    assert!(game.link.inbox.is_closed() && game.link.inbox.is_empty());

    game.answer("Yes, play on");
    assert!(game.waits_for("is off by Nuyen +1000"));
    game.restart();
    assert_eq!(game.question, None);
}

#[test]
fn a_secret_action_leaves_no_stamp_and_a_daemon_that_lost_it_is_still_noticed() {
    let mut game = played();
    let stamp_after_two_minutes = |game: &mut Game| {
        for _ in 0..24 {
            game.input(Input::Tick);
            game.pump();
        }
        game.memory.clone().unwrap().stamp
    };
    let before = stamp_after_two_minutes(&mut game);
    let backup = game.back_up();
    game.gm(json!({ "type": "enemy-add", "name": "Lone Star" }));
    assert_eq!(stamp_after_two_minutes(&mut game), before);

    game.restart_on(backup);
    assert_eq!(asked(&game), "Was Heatsink restored from a backup?");
}

#[test]
fn a_crash_at_any_point_of_a_stamps_journey_raises_no_question() {
    let mut game = played();
    // It is stored in the world, and Heatsink never hears so.
    game.acknowledges = false;
    game.restart();
    game.restart();
    assert_eq!(game.question, None);

    // It is sent, and the world never gets it.
    game.acknowledges = true;
    game.reconnect();
    let memory = game.memory.clone();
    game.acknowledges = false;
    game.restart();
    game.memory = memory;
    game.restart();
    assert_eq!(game.question, None);
}

#[test]
fn d4_a_daemon_on_the_wrong_folder_asks_and_the_right_one_then_does_not() {
    let mut game = played();
    let usual_folder = game.back_up();
    let token = game.token.take();
    game.restart_on(tempfile::tempdir().unwrap());
    assert_eq!(asked(&game), "Where is this world's campaign?");
    assert!(game.engine().world("world").is_none());

    game.token = token;
    game.restart_on(usual_folder);
    assert_eq!(game.question, None);
}

#[test]
fn an_answer_settles_only_the_question_that_offered_it() {
    let mut game = played();
    let backup = game.back_up_foundry();
    bribe(&mut game);
    game.restore_foundry(&backup);
    let earlier = game.question.clone();
    drop(game.copy_foundry(TRIAL));
    game.question = earlier;
    game.answer("Yes, play on");
    assert!(asked(&game).starts_with("Moved, copied"));
}

#[test]
fn a_client_that_remembers_nothing_is_let_in_at_any_address() {
    let mut game = played();
    game.memory = None;
    drop(game.copy_foundry(TRIAL));
    assert_eq!((&game.question, game.info.id.as_str()), (&None, "world"));
    game.set_heat(SIN, 1);
}
