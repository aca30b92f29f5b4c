//! Sheets that differ from the record, because Foundry or Heatsink went back in time.

use crate::harness::*;

const START: i64 = 50_000;

/// Each test is played with sheets that have tallies, and with sheets as the first release left them.
const BOTH_MODULES: [bool; 2] = [true, false];

fn table(stores_tallies: bool) -> Game {
    let mut game = Game::new();
    game.stores_tallies = stores_tallies;
    game.rules("remedies.sin-bribe.wait_days = 0");
    game.set_heat(SIN, 100);
    game
}

fn bribe(game: &mut Game, spent: u32) {
    game.ada(
        json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": spent }),
    );
}

fn spent(game: &Game) -> i64 {
    START - game.stat("Ada", "nuyen")
}

fn answer(put_right: bool) -> Value {
    json!({ "type": "sheet-settle", "runner": "Ada", "put_right": put_right })
}

fn undo(game: &mut Game) -> Vec<Entry> {
    game.gm(json!({ "type": "undo" }))
}

fn redo(game: &mut Game) -> Vec<Entry> {
    game.gm(json!({ "type": "redo" }))
}

fn notices(game: &Game) -> Vec<&str> {
    let is_about_a_sheet = |waiting: &&Waiting| {
        let mut buttons = waiting.actions.iter();
        buttons.any(|button| button.command["type"] == "sheet-settle")
    };
    let waiting = game.waiting().into_iter().filter(is_about_a_sheet);
    waiting.map(|waiting| waiting.text.as_str()).collect()
}

#[track_caller]
fn assert_told(game: &Game, words: &str) {
    let notices = notices(game);
    assert!(
        matches!(notices[..], [notice] if notice.contains(words)),
        "{notices:?}"
    );
}

#[test]
fn d3_a_sheet_that_went_back_is_shown_with_what_it_lacks_and_can_be_put_right() {
    for tallies in BOTH_MODULES {
        let mut game = table(tallies);
        bribe(&mut game, 100);
        let earlier = game.back_up_foundry();
        bribe(&mut game, 1000);
        game.acknowledges = false;
        bribe(&mut game, 200);
        game.restore_foundry(&earlier);
        game.restart();
        assert_told(&game, "is off by Nuyen +1200");
        assert_told(&game, "(Nuyen -1000)");
        assert_told(&game, "(Nuyen -200)");
        assert!(game.mirrors["Ada"].waiting.is_empty());

        bribe(&mut game, 50);
        assert_eq!(spent(&game), 100, "the new write is held");
        let form = game.form(&gm(), answer(true));
        assert!(mentions(&form.preview, "Nuyen -1200"), "{form:?}");
        assert!(game.try_as(&player("Ada"), answer(false)).is_err());
        game.gm(answer(true));
        assert_eq!((spent(&game), notices(&game).len()), (1350, 0));
        game.refuses(answer(true), "nothing to choose");

        game.restart();
        for left in [1300, 1100, 100, 0] {
            undo(&mut game);
            assert_eq!((spent(&game), notices(&game).len()), (left, 0));
        }
    }
}

#[test]
fn an_undo_across_a_kept_sheet_leaves_it_alone_and_a_later_one_refunds_in_full() {
    for tallies in BOTH_MODULES {
        let mut game = table(tallies);
        bribe(&mut game, 100);
        let earlier = game.back_up_foundry();
        bribe(&mut game, 1000);
        game.restore_foundry(&earlier);
        game.refuses(json!({ "type": "undo" }), "might be paid twice");
        game.gm(answer(false));
        bribe(&mut game, 50);
        assert_eq!((spent(&game), notices(&game).len()), (150, 0));

        game.restart();
        undo(&mut game);
        assert_eq!(spent(&game), 100);
        for turn in [undo, redo, undo] {
            assert!(mentions(&turn(&mut game), "add it by hand"));
            assert_eq!(spent(&game), 100);
        }
    }
}

#[test]
fn a_refund_that_waits_for_a_payment_which_the_sheet_has_lost_is_not_sent() {
    let mut game = table(true);
    let earlier = game.back_up_foundry();
    bribe(&mut game, 1000);
    game.acknowledges = false;
    undo(&mut game);
    game.restore_foundry(&earlier);
    assert_eq!((spent(&game), notices(&game).len()), (0, 0));
    assert_eq!(game.world().facts.writes, []);
}

#[test]
fn a_refund_that_a_restored_heatsink_has_forgotten_is_not_made_again_after_either_choice() {
    for put_right in [true, false] {
        let mut game = table(true);
        bribe(&mut game, 1000);
        let backup = game.back_up();
        undo(&mut game);
        game.restart_on(backup);
        assert_told(
            &game,
            "Ada got 1,000¥ from something that this campaign does not know. Take it back: 50,000 → 49,000.",
        );
        game.gm(answer(put_right));
        assert_eq!(spent(&game), if put_right { 1000 } else { 0 });
        undo(&mut game);
        assert_eq!(spent(&game), 0);
        redo(&mut game);
        assert_eq!(spent(&game), if put_right { 1000 } else { 0 });
    }
}

#[test]
fn a_charge_that_a_restored_heatsink_has_forgotten_is_not_made_again_by_a_redo() {
    let mut game = table(true);
    bribe(&mut game, 1000);
    undo(&mut game);
    let backup = game.back_up();
    redo(&mut game);
    game.restart_on(backup);
    game.gm(answer(false));
    redo(&mut game);
    assert_eq!(spent(&game), 1000);
}

#[test]
fn a_write_that_waited_in_the_backup_and_has_arrived_since_is_not_made_again() {
    let mut game = table(true);
    game.acknowledges = false;
    bribe(&mut game, 1000);
    let backup = game.back_up();
    game.acknowledges = true;
    game.reconnect();
    bribe(&mut game, 300);
    game.restart_on(backup);
    assert_told(&game, "Ada paid 300¥");
    game.gm(answer(true));
    assert_eq!(spent(&game), 1000);
}

#[test]
fn restoring_both_sides_one_after_the_other_leaves_nothing_to_choose() {
    for tallies in BOTH_MODULES {
        let mut game = table(tallies);
        bribe(&mut game, 100);
        let (backup, earlier) = (game.back_up(), game.back_up_foundry());
        bribe(&mut game, 1000);
        game.restart_on(backup);
        bribe(&mut game, 50);
        assert_eq!((spent(&game), notices(&game).len()), (1100, 1));
        game.restore_foundry(&earlier);
        assert_eq!((spent(&game), notices(&game).len()), (150, 0));
    }
}

#[test]
fn an_older_export_shows_what_the_sheet_has_extra_and_the_newer_one_takes_that_away_again() {
    for tallies in BOTH_MODULES {
        let mut game = table(tallies);
        bribe(&mut game, 100);
        let older = game.export();
        bribe(&mut game, 1000);
        let newer = game.export();
        game.import(&older).unwrap();
        assert_told(
            &game,
            "Ada paid 1,000¥ for something that this campaign does not know. Give it back: 48,900 → 49,900.",
        );
        assert_told(
            &game,
            "The campaign that was set aside has “Ada finishes “Bribe",
        );
        game.import(&newer).unwrap();
        assert_eq!((spent(&game), notices(&game).len()), (1100, 0));

        game.import(&older).unwrap();
        game.gm(answer(true));
        assert_eq!(spent(&game), 100);
        game.import(&newer).unwrap();
        assert_told(&game, "Ada got 1,000¥");
        game.gm(answer(false));
        undo(&mut game);
        assert_eq!(spent(&game), 100);
    }
}

#[test]
fn a_sheet_with_an_unknown_receipt_and_no_tally_gets_no_guess() {
    for send in [true, false] {
        let mut game = table(false);
        game.acknowledges = false;
        bribe(&mut game, 1000);
        let backup = game.back_up();
        game.acknowledges = true;
        game.reconnect();
        undo(&mut game);
        game.restart_on(backup);
        assert_told(&game, "does not say how large");
        assert!(mentions(&game.gm(answer(send)), "Nuyen -1000"));
        let before = if send { 1000 } else { 0 };
        assert_eq!(spent(&game), before);
        assert!(mentions(&undo(&mut game), "add it by hand"));
        bribe(&mut game, 50);
        assert_eq!((spent(&game), notices(&game).len()), (before + 50, 0));
    }
}

#[test]
fn putting_a_sheet_right_keeps_it_in_range_and_an_undo_then_names_the_amount() {
    let mut game = table(true);
    let earlier = game.back_up_foundry();
    bribe(&mut game, 1000);
    game.restore_foundry(&earlier);
    game.set("nuyen", 400);
    assert!(mentions(&game.gm(answer(true)), "no room"));
    assert_eq!(game.stat("Ada", "nuyen"), 0);
    assert!(mentions(&undo(&mut game), "Nuyen +1000"));
    assert_eq!(game.stat("Ada", "nuyen"), 0);
}

#[test]
fn a_bribe_for_a_joined_sink_is_named_on_the_sheet_that_paid() {
    let mut game = table(false);
    game.gm(json!({ "type": "sink-join", "sink": SIN, "to": "Bo/sin/sin" }));
    let earlier = game.back_up_foundry();
    bribe(&mut game, 1000);
    game.restore_foundry(&earlier);
    assert_told(&game, "(Nuyen -1000)");
}

#[test]
fn a_duplicated_actor_starts_afresh() {
    for tallies in BOTH_MODULES {
        let mut game = table(tallies);
        bribe(&mut game, 1000);
        let double = Sheet {
            uuid: "Di".into(),
            ..game.sheets["Ada"].clone()
        };
        game.edit("Di", |sheet| *sheet = double);
        game.set_heat("Di/personal", 4);
        game.gm(json!({ "type": "notoriety-take", "runner": "Di", "from": { "Di/personal": 4 } }));
        game.restart();
        assert_eq!((game.stat("Di", "notoriety"), notices(&game).len()), (1, 0));
    }
}

#[test]
fn an_edited_tally_cannot_have_anything_written_that_the_rules_do_not_read() {
    let mut game = table(true);
    bribe(&mut game, 1000);
    game.edit("Ada", |sheet| {
        let mut tally: Value = serde_json::from_str(sheet.tally.as_ref().unwrap()).unwrap();
        tally["amounts"]["ownership.default"] = (-3).into();
        sheet.tally = Some(tally.to_string());
    });
    assert!(mentions(&game.gm(answer(true)), "left out"));
    assert_eq!(game.world().facts.writes, []);
    bribe(&mut game, 50);
    game.edit("Ada", |sheet| sheet.tally = Some("not a tally".into()));
    assert_eq!((spent(&game), notices(&game).len()), (1050, 0));
}

#[test]
fn a_tally_holds_sums_and_no_trace_of_what_cancelled_out() {
    let mut game = table(true);
    bribe(&mut game, 1000);
    undo(&mut game);
    let sheet = &game.sheets["Ada"];
    assert_eq!(
        serde_json::from_str::<Value>(sheet.tally.as_ref().unwrap()).unwrap(),
        json!({ "actor": "Ada", "receipt": sheet.receipt, "amounts": {} })
    );
}

#[test]
fn m1_an_undo_and_a_redo_make_no_money() {
    let mut game = table(true);
    bribe(&mut game, 1000);
    let backup = game.back_up();
    bribe(&mut game, 3000);
    game.restart_on(backup);
    game.gm(answer(false));
    assert!(mentions(&undo(&mut game), "Nuyen +1000"));
    assert!(mentions(&redo(&mut game), "Nuyen -1000"));
    assert_eq!(spent(&game), 4000);
}
