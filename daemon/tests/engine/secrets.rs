use crate::harness::*;

/// Everything that reaches a player: flags, chat, broadcast entries, and the answers to what they can ask.
fn all_that_players_get(game: &mut Game) -> String {
    let history = [json!({ "runner": "Ada" }), json!({ "sink": CONTACT })]
        .map(|topic| game.history(&player("Ada"), topic));
    let form = game.form(
        &player("Ada"),
        json!({ "type": "sink-play", "sink": CONTACT, "play": true }),
    );
    json!([
        game.mirrors,
        game.players_getaway,
        game.chat,
        game.broadcast,
        history,
        form
    ])
    .to_string()
}

fn after_a_secret_roll(face: u8) -> Game {
    let mut game = Game::new();
    game.set_heat(CONTACT, 5);
    game.open_downtime(7);
    game.load([face; 3]);
    game.close_downtime();
    game
}

#[test]
fn f10_players_get_the_same_whether_a_secret_roll_hit_or_missed() {
    let [hit, missed] = [5, 2].map(|face| {
        let mut game = after_a_secret_roll(face);
        assert_eq!(game.waits_for("secretly compromised"), face == 5);
        let before = all_that_players_get(&mut game);
        let reply = game.ada(json!({ "type": "sink-play", "sink": CONTACT, "play": true }));
        game.land(CONTACT, 1);
        (before, reply, all_that_players_get(&mut game))
    });
    assert_eq!(hit, missed);
}

#[test]
fn the_gms_words_stay_with_the_gm_even_when_undone() {
    let mut game = Game::new();
    game.gm(json!({ "type": "rule-sets-choose", "sets": "both" }));
    game.gm(json!({ "type": "heat-set", "sink": SIN, "heat": 5, "reason": "SECRET" }));
    game.gm(json!({ "type": "sink-compromise", "sink": SIN, "enemy": "SECRET" }));
    game.gm(json!({ "type": "pursuer-add", "name": "SECRET", "why": "SECRET", "die": 8, "hide_name": true, "skip_foreshadowing": true }));
    assert!(!all_that_players_get(&mut game).contains("SECRET"));
    let edit = json!({ "type": "pursuer-edit", "id": game.mirrors["Ada"].pursuers[0].id, "runner": "Ada" });
    for ask in [
        json!({ "type": "form", "command": edit }),
        json!({ "type": "history" }),
        json!({ "type": "history", "sink": "Bo/personal", "runner": "Ada" }),
        json!({ "type": "export-part", "part": 0 }),
        json!({ "type": "chart" }),
    ] {
        assert!(matches!(
            game.ask(&player("Ada"), ask),
            Outcome::Refused(Refusal {
                code: Code::Forbidden,
                ..
            })
        ));
    }
    (0..3).for_each(|_| drop(game.gm(json!({ "type": "undo" }))));
    assert!(!all_that_players_get(&mut game).contains("SECRET"));
    assert!(
        json!(game.history(&gm(), json!({})))
            .to_string()
            .contains("SECRET")
    );
}

#[test]
fn with_numbers_hidden_players_get_the_same_for_different_amounts() {
    let [low, high] = [(5, 6), (8, 11)].map(|(contact, pending)| {
        let mut game = Game::new();
        game.rules("visibility.numbers = false");
        game.set_heat(CONTACT, contact);
        game.gm(json!({ "type": "trigger-record", "trigger": "failed-test", "runners": ["Bo"], "inputs": { "net_hits": pending } }));
        game.reach_split([pending, pending, 0], 1);
        let probe = json!({ "type": "notoriety-take", "runner": "Ada", "from": { CONTACT: 8 } });
        assert_eq!(game.try_as(&player("Ada"), probe).unwrap_err().code, Code::Forbidden);
        let during = all_that_players_get(&mut game);
        game.apply();
        game.open_downtime(7);
        game.ada(json!({ "type": "remedy-work", "sink": CONTACT, "remedy": "contact-aid", "days": 7 }));
        game.load([2; 30]);
        game.close_downtime();
        assert_eq!((game.mirrors["Ada"].sinks[2].heat, game.mirrors["Ada"].sinks[2].level), (None, Level::Over));
        (during, all_that_players_get(&mut game))
    });
    assert_eq!(low, high);
}

#[test]
fn a_deleted_contact_looks_the_same_whether_its_secret_roll_hit_or_missed() {
    let [hit, missed] = [5, 2].map(|face| {
        let mut game = after_a_secret_roll(face);
        game.set_heat(CONTACT, 0);
        game.edit("Ada", |sheet| drop(sheet.items.remove(1)));
        all_that_players_get(&mut game)
    });
    assert_eq!(hit, missed);
}

#[test]
fn with_numbers_hidden_a_preview_does_not_count_the_heat() {
    let [low, high] = [4, 6].map(|heat| {
        let mut game = Game::new();
        game.rules("visibility.numbers = false");
        game.set_heat(CONTACT, heat);
        game.open_downtime(60);
        game.form(
            &player("Ada"),
            json!({ "type": "remedy-work", "sink": CONTACT, "remedy": "contact-aid", "days": 60 }),
        )
    });
    assert_eq!(low, high);
}
