//! The Getaway's choices when two people act at once, and the ways around a compromise.
//!
//! Each runner's SIN holds 4 Heat, their contact 3, and their lifestyle and Personal Heat 2 each.

use crate::harness::*;

/// The last step, with this much left on Ada and these sinks in play.
fn splitting(heat: u32, sinks: &[&str]) -> Game {
    let mut game = Game::new();
    game.reach_split([heat, 0, 0], 0);
    for sink in sinks {
        game.play(sink);
    }
    game
}

fn split(mut choices: Value) -> Value {
    choices["type"] = "getaway-split".into();
    choices["runner"] = "Ada".into();
    choices
}

/// Ada's shares, as "3 Ann, 3 Fixer".
fn shares(game: &Game) -> String {
    let views = game.getaway().crew[0].shares.iter();
    let shares = views.filter_map(|view| Some(format!("{} {}", view.share?, view.sink_name)));
    shares.collect::<Vec<_>>().join(", ")
}

fn notices(game: &Game) -> Vec<&str> {
    let notices = game.getaway().crew.iter().flat_map(|row| &row.notices);
    notices.map(|notice| notice.text.as_str()).collect()
}

/// The buttons beside the compromises of one sink.
fn ways_around(view: &GetawayView, sink: &str) -> Vec<Action> {
    let notices = view.crew.iter().flat_map(|row| &row.notices);
    let about_it = notices.filter(|notice| notice.compromises == Some(sink.into()));
    about_it.flat_map(|notice| notice.actions.clone()).collect()
}

fn labels(buttons: &[Action]) -> Vec<&str> {
    let texts = buttons.iter().map(|button| match &button.label {
        Label::Text(text) | Label::Key(text) => text.as_str(),
    });
    texts.collect()
}

fn press(game: &mut Game, sender: &Sender, button: &Action) -> Outcome {
    let ask = json!({ "type": "command", "command": button.command, "expect": button.expect });
    game.ask(sender, ask)
}

/// The sinks that applying would compromise.
fn compromised(game: &Game) -> Vec<SinkId> {
    let entries = game.getaway().outcome.iter();
    let entries = entries.filter(|entry| entry.kind == EntryKind::Compromised);
    entries.filter_map(|entry| entry.sink.clone()).collect()
}

fn share_button(game: &Game, sink: &str, label: &str) -> Action {
    let mut views = game.getaway().crew[0].shares.iter();
    let view = views.find(|view| view.sink == sink.into()).unwrap();
    let place = labels(&view.actions).iter().position(|key| *key == label);
    view.actions[place.unwrap()].clone()
}

#[test]
fn p2_a_sink_that_comes_into_play_under_an_open_form_takes_its_share() {
    for asks_again in [false, true] {
        let mut game = splitting(6, &[SIN]);
        let mut form = game.form(&player("Ada"), split(json!({})));
        assert!(mentions(&form.preview, "SIN “Ann” would be compromised"));
        game.play(CONTACT);
        if asks_again {
            form = game.form(&player("Ada"), form.command);
            assert!(!mentions(&form.preview, "compromised"));
        }
        game.ada(form.command);
        assert_eq!(shares(&game), "3 Ann, 3 Fixer");
    }
}

#[test]
fn p2_personal_heat_that_was_the_only_choice_gives_way_and_a_dropped_sink_stays_out() {
    for asks_again in [false, true] {
        let mut game = splitting(3, &[]);
        let mut form = game.form(&player("Ada"), split(json!({})));
        game.play(CONTACT);
        if asks_again {
            form = game.form(&player("Ada"), form.command);
        }
        game.ada(form.command);
        assert_eq!(shares(&game), "3 Fixer");
    }
    let mut game = splitting(4, &[SIN, HOME]);
    let form = game.form(&player("Ada"), split(json!({ "sinks": [SIN] })));
    game.play(CONTACT);
    game.ada(form.command);
    assert_eq!(shares(&game), "2 Ann, 2 Fixer");
}

#[test]
fn p4_hits_from_the_table_stand_whatever_the_player_saves() {
    let mut game = Game::new();
    game.start_getaway([9, 0, 0]);
    game.pool("Ada", json!({ "hits": 7 }));
    game.pool("Bo", json!({ "hits": 1 }));
    let choose = json!({ "type": "getaway-pool", "runner": "Ada" });
    let form = game.form(&player("Ada"), choose);
    let said = game.ada(form.command);
    assert_eq!(said[0].text, "Ada has 7 hits, rolled at the table.");
    assert_eq!(game.getaway().crew[0].result, "7 hits, rolled at the table");

    let sit_out = json!({ "type": "getaway-sit-out", "runner": "Bo" });
    let refusal = game.try_as(&player("Bo"), sit_out).unwrap_err();
    assert!(refusal.message.contains("those hits stand"));
    game.final_roll();
    assert_eq!(game.getaway().hits, Some(7));
}

#[test]
fn p4_hits_with_no_ratings_name_no_pool_and_are_not_replaced_without_a_word() {
    let mut game = Game::new();
    game.start_getaway([9, 0, 0]);
    game.pool("Ada", json!({ "hits": 7 }));
    assert_eq!(game.getaway().crew[0].pool, "");
    assert!(game.getaway().warnings.is_empty());
    let roll = json!({ "type": "getaway-pool", "runner": "Ada", "roll": { "hits": null } });
    let preview = game.form(&gm(), roll).preview;
    assert!(mentions(&preview, "replaces the 7 hits"));
    game.final_roll();
    assert_eq!(
        game.last_card().trim(),
        "Ada leads the Getaway: 7 hits, rolled at the table."
    );
}

#[test]
fn p7_ending_an_override_brings_back_the_even_split() {
    let mut game = splitting(8, &[SIN, CONTACT]);
    let uneven = json!({ SIN: 2, CONTACT: 6, PERSONAL: 0 });
    game.gm(split(json!({ "shares": uneven, "force": true })));
    assert_eq!(shares(&game), "2 Ann, 6 Fixer");
    let mut command = game.form(&gm(), split(json!({}))).command;
    command["force"] = false.into();
    let form = game.form(&gm(), command);
    assert!(mentions(&game.gm(form.command), "ends the override"));
    assert_eq!(shares(&game), "4 Ann, 4 Fixer");
}

#[test]
fn p7_an_override_that_no_longer_adds_up_is_said_to_have_ended() {
    let mut game = splitting(6, &[SIN, CONTACT]);
    let uneven = json!({ SIN: 1, CONTACT: 5 });
    game.gm(split(json!({ "shares": uneven, "force": true })));
    game.gm(json!({ "type": "pending-set", "runner": "Ada", "heat": 4 }));
    assert_eq!(shares(&game), "2 Ann, 2 Fixer");
    assert!(notices(&game)[0].contains("no longer adds up"));
}

#[test]
fn p8_a_relinked_sink_keeps_its_place_in_the_split() {
    let cases = [
        (
            json!({ "shares": { CONTACT: 5, SIN: 1 }, "force": true }),
            6,
            "1 Ann, 5 Fixer",
        ),
        (json!({ "sinks": [CONTACT] }), 3, "3 Fixer"),
        (json!({ "sinks": [SIN, CONTACT] }), 5, "3 Ann, 2 Fixer"),
    ];
    for (choices, heat, expected) in cases {
        let mut game = splitting(heat, &[SIN, CONTACT]);
        game.gm(split(choices));
        game.edit("Ada", |sheet| sheet.items[0].id = "new".into());
        game.gm(json!({ "type": "sink-relink", "sink": SIN, "to": "Ada/sin/new" }));
        assert_eq!(shares(&game), expected);
    }
}

#[test]
fn p9_a_proposal_stays_one_until_the_gm_settles_it() {
    let mut game = splitting(9, &[SIN, CONTACT]);
    game.set_heat(SIN, 2);
    game.ada(split(json!({ "notoriety": 1 })));
    let way_around = ways_around(game.getaway(), SIN).remove(0);
    game.gm(way_around.command);
    assert!(game.getaway().crew[0].proposed);
    game.gm(share_button(&game, SIN, "action.remainder").command);
    assert_eq!(shares(&game), "3 Ann, 2 Fixer");
    assert!(game.getaway().crew[0].proposed);

    let form = game.form(&gm(), split(json!({})));
    assert!(mentions(&form.preview, "settles the player's proposal"));
    game.gm(form.command);
    assert!(!game.getaway().crew[0].proposed);
}

#[test]
fn p10_a_sin_that_is_deleted_in_the_getaway_is_named_in_the_dialog_and_in_chat() {
    let mut game = splitting(2, &[SIN, CONTACT]);
    game.edit("Ada", |sheet| drop(sheet.items.remove(0)));
    let loss =
        "Ada's SIN “Ann” is no longer on the sheet, so its share of Ada's Heat goes elsewhere.";
    assert_eq!(shares(&game), "2 Fixer");
    assert_eq!(notices(&game), [loss]);
    let players = game.players_getaway.as_ref().unwrap();
    assert_eq!(players.crew[0].notices[0].text, loss);
    game.apply();
    assert!(game.last_card().contains(loss));
}

#[test]
fn p10_a_lost_hideout_and_heat_that_comes_too_late_are_named_too() {
    let mut game = splitting(2, &[]);
    let hideout = "Bo/lifestyle/lifestyle";
    game.gm(json!({ "type": "sink-play", "sink": hideout, "play": true, "shared": true }));
    game.edit("Bo", |sheet| drop(sheet.items.pop()));
    game.gm(json!({ "type": "pending-set", "runner": "Cy", "heat": 3 }));
    let notices = notices(&game);
    assert!(notices[0].starts_with("Bo's Lifestyle “Garage” is no longer on the sheet"));
    assert!(notices[1].starts_with("3 Heat came after the final roll"));
}

#[test]
fn a_mark_can_be_taken_back_in_the_last_step() {
    let mut game = splitting(4, &[SIN, CONTACT]);
    game.gm(share_button(&game, CONTACT, "action.unplay").command);
    assert_eq!(shares(&game), "4 Ann");
}

#[test]
fn the_odd_point_alone_is_offered_where_that_is_enough() {
    let mut game = splitting(5, &[HOME, CONTACT]);
    game.gm(split(json!({ "sinks": [HOME, CONTACT] })));
    let buttons = ways_around(game.getaway(), HOME);
    assert_eq!(labels(&buttons), ["Move the extra point to Fixer"]);
}

#[test]
fn otherwise_personal_heat_and_the_least_notoriety_are_offered() {
    let mut game = splitting(4, &[HOME]);
    assert_eq!(
        labels(&ways_around(game.getaway(), HOME)),
        ["Move 2 to Personal Heat", "Take 1 Notoriety"]
    );

    // The odd point would only burn the lifestyle in place of the SIN.
    game = splitting(9, &[SIN, HOME]);
    game.set("security", 4);
    assert_eq!(
        labels(&ways_around(game.getaway(), SIN)),
        [
            "Move 3 to Personal Heat (over capacity)",
            "Take 1 Notoriety"
        ]
    );
}

#[test]
fn every_way_around_spares_its_sink_and_compromises_no_other() {
    let mut game = Game::new();
    game.reach_split([14, 5, 3], 0);
    game.play(SIN);
    game.play("Bo/sin/sin");
    game.gm(json!({ "type": "sink-play", "sink": HOME, "play": true, "shared": true }));
    let mut pressed = 0;
    for heat in [14, 9, 4] {
        game.gm(json!({ "type": "pending-set", "runner": "Ada", "heat": heat }));
        for security in [1, 5, 9] {
            game.set("security", security);
            let before = compromised(&game);
            for sink in &before {
                let buttons = ways_around(game.getaway(), &sink.to_string());
                assert!(!buttons.is_empty(), "{sink} at {heat} and {security}");
                for button in buttons {
                    let outcome = press(&mut game, &gm(), &button);
                    assert!(matches!(outcome, Outcome::Done { .. }), "{outcome:?}");
                    let after = compromised(&game);
                    assert!(!after.contains(sink), "{button:?}");
                    assert!(after.iter().all(|other| before.contains(other)));
                    game.gm(json!({ "type": "undo" }));
                    pressed += 1;
                }
            }
        }
    }
    assert!(pressed > 15, "{pressed}");
}

#[test]
fn a_shared_hideout_that_nobody_can_spare_alone_is_spared_in_one_action() {
    let mut game = Game::new();
    game.reach_split([2, 2, 2], 0);
    game.gm(json!({ "type": "sink-play", "sink": HOME, "play": true, "shared": true }));
    let buttons = ways_around(game.getaway(), HOME);
    assert_eq!(labels(&buttons), ["Move 4 to Personal Heat for Bo and Cy"]);
    let by_player = game.try_as(&player("Cy"), buttons[0].command.clone());
    assert_eq!(by_player.unwrap_err().code, Code::Forbidden);
    press(&mut game, &gm(), &buttons[0]);
    game.apply();
    let heat = [HOME, "Bo/personal", "Cy/personal"].map(|sink| game.heat(sink));
    assert_eq!(heat, [2, 2, 2]);
}

#[test]
fn a_players_way_around_is_a_proposal_and_is_refused_once_it_is_out_of_date() {
    let mut game = splitting(6, &[SIN]);
    let buttons = ways_around(game.players_getaway.as_ref().unwrap(), SIN);
    game.set_heat(SIN, 2);
    let outcome = press(&mut game, &player("Ada"), &buttons[0]);
    assert!(matches!(outcome, Outcome::Refused(refusal) if refusal.code == Code::Stale));
    press(&mut game, &player("Ada"), &buttons[1]);
    let ada = &game.getaway().crew[0];
    assert!(ada.proposed);
    assert_eq!(ada.notoriety, 1);
}

#[test]
fn the_card_of_a_getaway_is_grouped_by_runner() {
    let mut game = Game::new();
    game.reach_split([2, 1, 0], 0);
    game.apply();
    let groups = game.chat.last().unwrap().lines.iter();
    let groups = groups.filter_map(|line| line.group.as_ref());
    let adas: Vec<_> = groups
        .filter(|group| group.name == "Ada")
        .map(|group| group.text.as_str())
        .collect();
    assert_eq!(
        adas,
        [
            "Ada does not get away clean.",
            "Ada's Personal Heat takes Heat."
        ]
    );
}

#[test]
fn b3_a_card_keeps_words_that_start_with_a_runners_name() {
    let mut game = Game::new();
    game.rules("[when.a]\non = 'trigger'\nsay = 'Ada protocol'");
    game.gm(
        json!({ "type": "trigger-record", "trigger": "records-on-file", "runners": ["Ada", "Bo"] }),
    );
    let groups = game
        .chat
        .last()
        .unwrap()
        .lines
        .iter()
        .flat_map(|line| &line.group);
    assert_eq!(
        groups.filter(|group| group.text == "Ada protocol").count(),
        1
    );
}
