//! The recap, which is safe to post to the players.

use crate::harness::*;

fn recap(game: &mut Game, of: Option<&str>) -> String {
    match game.ask(&gm(), json!({ "type": "recap", "of": of })) {
        Outcome::Text { text } => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_tells_what_happened_what_burned_and_where_everyone_stands_and_no_secret() {
    let mut game = Game::new();
    game.gm(
        json!({ "type": "run-start", "crew": CREW, "name": "The docks", "opposition": "Ares" }),
    );
    game.gm(json!({ "type": "trigger-record", "trigger": "failed-test", "runners": ["Ada"], "inputs": { "net_hits": 9 } }));
    game.play(SIN);
    game.gm(json!({ "type": "getaway-start" }));
    game.gm(json!({ "type": "getaway-lead", "runner": "Ada" }));
    game.pool("Ada", json!({ "hits": 0 }));
    game.final_roll();
    game.gm(json!({ "type": "getaway-step", "step": "apply" }));
    game.apply();
    let text = recap(&mut game, None);
    let (_, burned) = text.split_once("**What burned**").unwrap();
    assert!(
        text.starts_with("## The docks")
            && burned.contains("Ann")
            && burned.contains("Bo: no Heat"),
        "{text}"
    );
    assert!(!text.contains("Ares"), "{text}");

    let run = game.history(&gm(), json!({}))[0].episode.clone().unwrap();
    game.open_downtime(7);
    assert!(recap(&mut game, None).starts_with("## Downtime"));
    assert!(recap(&mut game, Some(&run.id)).contains("What burned"));
}

#[test]
fn no_name_becomes_a_mention_or_markup() {
    let mut game = Game::new();
    let name = "@everyone <@1> **b** [x](https://e.example) `c` ||s|| :fire: #here\n# h";
    game.edit("Ada", |sheet| sheet.name = name.to_owned());
    game.gm(json!({ "type": "run-start", "crew": CREW, "name": name }));
    let text = recap(&mut game, None);
    assert!(text.contains("everyone"));
    for live in [
        "@e", "<@", "**b", "[x]", "https:/", " `c", "||", ":fire:", "#here", "\n# h",
    ] {
        assert!(!text.contains(live), "{live} in {text}");
    }
}

#[test]
fn the_track_of_a_place_or_a_known_enemy_is_told_once() {
    let mut game = Game::new();
    game.rules("[choices.district]\nDocks = 1\n[tracks.attention]\nof = 'district'\n[tracks.clock]\nof = 'enemy'\nsecret = false");
    game.gm(json!({ "type": "enemy-add", "name": "Ares" }));
    let ares = game.table.as_ref().unwrap().enemies[0].id.clone();
    game.gm(json!({ "type": "enemy-edit", "id": ares, "known": true }));
    game.gm(json!({ "type": "track-set", "track": "clock", "owner": ares, "value": 2 }));
    game.gm(json!({ "type": "track-set", "track": "attention", "owner": "Docks", "value": 3 }));
    let Outcome::Text { text } = game.ask(&player("Ada"), json!({ "type": "recap" })) else {
        panic!("no recap")
    };
    for track in ["Clock (Ares) 2", "Attention (Docks) 3"] {
        assert_eq!(text.matches(track).count(), 1, "{text}");
    }
}
