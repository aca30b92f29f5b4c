//! Who is in the team, and whom the forms offer.

use crate::harness::*;

/// Players own Ada, Bo and Cy, and nobody owns the loot pile.
fn untidy(system: &str) -> Game {
    let mut game = Game::on(system);
    for runner in CREW {
        own(&mut game, runner, true);
    }
    own(&mut game, "A loot pile", false);
    game
}

fn own(game: &mut Game, actor: &str, by_a_player: bool) {
    game.edit(actor, |sheet| sheet.player_owned = by_a_player);
}

fn team(game: &Game) -> Vec<&str> {
    let members = game.views.values().filter(|view| view.in_team);
    members.map(|view| view.uuid.as_str()).collect()
}

#[test]
fn u1_an_actor_that_no_player_owns_is_no_runner() {
    let mut game = untidy("shadowrun5e");
    assert_eq!(team(&game), CREW);
    let form = game.form(&gm(), json!({ "type": "run-start" }));
    assert_eq!(option_words(field_at(&form, &["crew"])), CREW);
    assert_eq!(form.command["crew"], json!(CREW));
    let form = game.form(&gm(), json!({ "type": "team-set" }));
    let offered = option_words(field_at(&form, &["runners"]));
    assert_eq!(offered, ["Ada", "Bo", "Cy", "A loot pile"]);
}

#[test]
fn u1_lie_low_does_not_wait_for_a_loot_pile() {
    let mut game = untidy("swade");
    game.gm(json!({ "type": "pursuer-add", "name": "Cops", "die": 6, "skip_foreshadowing": true }));
    game.open_downtime(7);
    for runner in CREW {
        assert_eq!(game.views["Ada"].pursuers.len(), 1);
        game.gm(json!({ "type": "lie-low-agree", "runner": runner, "stance": "agreed" }));
    }
    assert!(game.views["Ada"].pursuers.is_empty());
}

#[test]
fn u1_the_gm_adds_and_takes_off_and_a_new_players_actor_still_joins() {
    for system in ["shadowrun5e", "swade"] {
        let mut game = untidy(system);
        own(&mut game, "Guest", false);
        game.gm(json!({ "type": "team-set", "runners": ["Bo", "Cy", "Guest"] }));
        own(&mut game, "Di", true);
        own(&mut game, "Guard", false);
        own(&mut game, "Cy", false);
        game.restart();
        assert_eq!(team(&game), ["Bo", "Di", "Guest"]);

        game.gm(json!({ "type": "run-start", "crew": ["Guest"] }));
        let form = game.form(&gm(), json!({ "type": "run-edit" }));
        let offered = option_words(field_at(&form, &["crew"]));
        assert_eq!(offered, ["Guest", "Bo", "Di", "Ada"]);
    }
}

#[test]
fn u1_a_sheet_that_says_nothing_of_its_owner_is_a_players() {
    let mut game = Game::on("swade");
    assert_eq!(team(&game), CREW);
    game.gm(json!({ "type": "team-set", "runners": ["Ada", "Bo"] }));
    game.edit("Di", |_| {});
    assert_eq!(team(&game), ["Ada", "Bo", "Di"]);
}

#[test]
fn u5_a_new_sheet_takes_the_old_ones_place_in_the_team_or_the_group() {
    for by_group in [false, true] {
        let mut game = untidy("swade");
        if by_group {
            game.edit("Group", |sheet| {
                sheet.members = Some(CREW.map(RunnerId::from).into());
            });
            game.gm(json!({ "type": "team-set", "group": "Group" }));
        }
        own(&mut game, "New", false);
        game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "New" }));
        assert_eq!(team(&game), ["Bo", "Cy", "New"]);
        game.gm(json!({ "type": "undo" }));
        assert_eq!(team(&game), CREW);
    }
}
