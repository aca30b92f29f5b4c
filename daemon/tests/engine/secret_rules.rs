//! Of a secret rule, players get its sentence and its changes to open numbers, and nothing else.

use crate::harness::*;
use crate::when_rules::{advance, playing, press, tally};

const DOOM: &str = "tracks.doom.secret = true\ntriggers.shot.heat = 3\n";

pub fn set_doom(game: &mut Game, value: u32) {
    game.gm(json!({ "type": "track-set", "track": "doom", "value": value }));
}

fn shoot(game: &mut Game) -> Vec<Entry> {
    game.gm(json!({ "type": "trigger-record", "trigger": "shot", "runners": ["Ada"] }))
}

pub fn players_rules(game: &mut Game) -> Value {
    json!(game.ask(&player("Ada"), json!({ "type": "rules" })))
}

/// Flags, chat, hooks, history and the rules list.
fn all_that_players_get(game: &mut Game) -> String {
    let history = game.history(&player("Ada"), json!({ "runner": "Ada" }));
    let rules = players_rules(game);
    json!([game.mirrors, game.chat, game.broadcast, history, rules]).to_string()
}

#[track_caller]
fn never_named(game: &mut Game) {
    let public = all_that_players_get(game);
    for name in ["the-mole", "The mole"] {
        assert!(!public.contains(name), "{public}");
    }
}

#[test]
fn s1_a_secret_rules_sentence_stands_alone() {
    for secret in ["if = 'doom >= 3'", "secret = true"] {
        let mut game = playing(&format!(
            "{DOOM}when.the-mole = {{ on = 'trigger', {secret}, say = 'Sirens.' }}"
        ));
        set_doom(&mut game, 3);
        let for_the_gm = shoot(&mut game);
        assert_eq!(
            for_the_gm.last().unwrap().rule.as_deref(),
            Some("when.the-mole")
        );
        assert!(game.last_card().contains("Sirens."));
        never_named(&mut game);
        for turn in ["undo", "redo"] {
            game.gm(json!({ "type": turn }));
            never_named(&mut game);
        }
    }
}

#[test]
fn s2_its_changes_have_no_name() {
    let mut game = playing(&format!(
        "{DOOM}when.the-mole = {{ on = 'trigger', if = 'doom >= 0', add = {{ pending = '1', tally = '1d6', notoriety = '1' }} }}"
    ));
    let for_the_gm = shoot(&mut game);
    assert!(
        for_the_gm
            .iter()
            .any(|entry| entry.aside.contains("The mole"))
    );
    assert_eq!(game.mirrors["Ada"].causes[0].figures, "3, +1");
    assert!(game.last_card().contains("Ada's pending Heat rises. 3 → 4"));
    assert!(game.chat[0].lines.iter().all(|line| line.dice.is_empty()));
    never_named(&mut game);
}

#[test]
fn s2_pending_heat_of_its_own_has_no_name_up_to_the_getaways_end() {
    let mut game = playing(
        "when.the-mole = { on = 'run-start', each = 'runner', secret = true, add = { pending = '9' } }",
    );
    game.start_run();
    game.gm(json!({ "type": "getaway-start" }));
    game.gm(json!({ "type": "getaway-lead", "runner": "Ada" }));
    game.pool("Ada", json!({ "hits": 0 }));
    game.final_roll();
    game.gm(json!({ "type": "getaway-step", "step": "apply" }));
    never_named(&mut game);
    game.apply();
    assert_eq!(game.heat(PERSONAL), 9);
    never_named(&mut game);
}

#[test]
fn s3_a_secret_condition_is_unknown_until_it_holds() {
    for secret in ["if = 'doom >= 100'", "if = 'day > 0', secret = true"] {
        let mut game = playing(&format!(
            "{DOOM}conditions.the-mole = {{ {secret}, text = 'Sold out.', dice = -2 }}"
        ));
        game.gm(json!({ "type": "rules-announce" }));
        never_named(&mut game);

        set_doom(&mut game, 100);
        game.gm(advance(1));
        assert_eq!(game.mirrors["Ada"].conditions[0].text, "Sold out.");
        assert!(!players_rules(&mut game).to_string().contains("Sold out"));
    }
}

#[test]
fn s4_what_only_tells_the_gm_gives_players_nothing() {
    let mut game = playing(
        "[when.the-mole]
         on = 'days'
         every = 7
         let = { effort = '2d6' }
         each = 'runner'
         if = 'effort > total_heat'
         tell_gm = 'The police come looking for {runner}.'
         [when.peek]
         on = 'button'
         if = '1d6 > 6'
         draw = 'whispers'
         [tables.whispers]
         roll = '1d6'
         results = [{ tell_gm = 'Psst.' }]",
    );
    game.gm(advance(7));
    assert!(game.waits_for("looking for Ada"));
    game.broadcast.clear();
    game.gm(press("peek"));
    assert_eq!((&game.chat, &game.broadcast), (&vec![], &vec![]));
    never_named(&mut game);
}

#[test]
fn a_rule_that_draws_on_a_secret_table_is_secret() {
    let mut game = playing(
        "when.the-mole = { on = 'button', draw = 'the-mole' }
         tables.the-mole = { secret = true, roll = '1d6', results = [{ say = 'Sirens.' }] }",
    );
    game.gm(press("the-mole"));
    assert_eq!(game.last_card(), "Sirens. ");
    never_named(&mut game);
}

#[test]
fn s8_a_secret_tracks_name_changes_nothing_that_players_read() {
    let with_track = |track: &str| {
        let mut game = playing(&format!(
            "{track}\ntriggers.shot = {{ inputs = {{ bursts = 'number' }}, heat = '1 + bursts' }}"
        ));
        let shot = json!({ "type": "trigger-record", "trigger": "shot", "runners": ["Ada"], "inputs": { "bursts": 2 } });
        game.gm(shot);
        game.gm(json!({ "type": "trigger-record", "trigger": "sin-name", "runners": ["Ada"], "inputs": { "zone": "A" } }));
        json!([players_rules(&mut game), game.chat, game.mirrors])
    };
    let without = with_track("");
    for key in ["contact", "Security", "rating", "bursts", "label"] {
        let track = format!("tracks.{key} = {{ label = 'The dragon', secret = true }}");
        assert_eq!(with_track(&track), without, "{key}");
    }
}

#[test]
fn s11_a_secret_track_sets_off_only_the_rules_that_name_it() {
    let mut game = playing(&format!(
        "{DOOM}when.any = {{ on = 'track', say = 'Something moved by {{amount}}.' }}
         when.named = {{ on = 'track', track = 'doom', if = 'doom > 5', add = {{ tally = '2' }} }}"
    ));
    set_doom(&mut game, 5);
    assert_eq!(game.chat, []);
    set_doom(&mut game, 6);
    assert_eq!(tally(&game), 2);
    assert!(game.last_card().contains("Something moved by 2."));
}

#[test]
fn s5_a_secret_capacity_is_a_word() {
    let told = |doom| {
        let mut game = playing(&format!("{DOOM}sinks.personal.capacity = 'doom'"));
        set_doom(&mut game, doom);
        game.set_heat(PERSONAL, 3);
        game.reach_split([2, 0, 0], 0);
        let dialog = json!(game.players_getaway).to_string();
        game.apply();
        let mut sinks = game.mirrors["Ada"].sinks.iter();
        let gauge = sinks.find(|sink| sink.id == PERSONAL.into()).unwrap();
        assert_eq!((gauge.capacity, gauge.level), (None, Level::Warm));
        (dialog, all_that_players_get(&mut game))
    };
    assert_eq!(told(17), told(23));
}

#[test]
fn s6_a_hidden_price_has_no_figure() {
    for hidden in [
        "price = 'heat * 100'\n[visibility]\nnumbers = false",
        "price = '300 + doom'",
    ] {
        let mut game = playing(&format!(
            "{DOOM}[remedies.favour]\nsink = 'personal'\n{hidden}"
        ));
        game.set_heat(PERSONAL, 3);
        let offer = |spent: Value| json!({ "type": "remedy-finish", "sink": PERSONAL, "remedy": "favour", "spent": spent });
        let refusal = game.try_as(&player("Ada"), offer(json!(1))).unwrap_err();
        let forms =
            [json!(0), json!(1), json!(900)].map(|spent| game.form(&player("Ada"), offer(spent)));
        let told = json!([refusal, forms]).to_string();
        assert!(!told.contains("300"), "{told}");
        assert!(
            forms
                .iter()
                .all(|form| form.preview.is_empty() && form.refusal.is_none())
        );
    }
}

#[test]
fn s7_a_players_button_is_no_way_to_ask_for_a_hidden_value() {
    for (hides, value) in [
        ("visibility.numbers = false", "personal.heat"),
        ("", "doom"),
    ] {
        let mut game = playing(&format!(
            "{DOOM}{hides}
             when.ask = {{ on = 'button', each = 'runner', players = true, inputs = {{ n = 'number' }}, if = '{value} >= n', say = 'Yes.' }}"
        ));
        game.set_heat(PERSONAL, 3);
        set_doom(&mut game, 3);
        let ask = |n| json!({ "type": "rule-press", "rule": "ask", "runners": ["Ada"], "inputs": { "n": n } });
        for n in [3, 4] {
            let form = game.form(&player("Ada"), ask(n));
            assert_eq!((form.preview.len(), form.refusal), (1, None));
            game.ada(ask(n));
            assert!(game.last_card().contains(&format!("Ask, for Ada: n {n}")));
        }
    }
}

#[test]
fn a_rules_form_says_what_players_will_read() {
    let mut game = playing(DOOM);
    let rule = json!({ "on": "run-end", "if": "doom > 3", "say": "Sirens.", "add": { "tally": "1", "doom": "1" } });
    let form = game.form(
        &gm(),
        json!({ "type": "rules-edit", "key": "when.raid", "value": rule }),
    );
    let told = "“Raid” is secret, since it uses Doom. Players will read only “Sirens.” and the change to Tally.";
    assert!(mentions(&form.preview, told), "{:?}", form.preview);
}

#[test]
fn a_getaway_tells_players_nothing_of_a_secret_that_the_help_rests_on() {
    let shown = [0, 5].map(|doom| {
        let mut game = Game::new();
        game.rules(
            "[tracks.doom]\nsecret = true\n[getaway]\nhelp = 'if(doom > 2, 0, min(hits, skill))'",
        );
        set_doom(&mut game, doom);
        game.start_getaway([3, 3, 3]);
        game.edit("Bo", |sheet| {
            drop(
                sheet
                    .values
                    .insert("system.attributes.edge.uses".into(), Scalar::Number(2.0)),
            )
        });
        for runner in ["Ada", "Bo"] {
            game.pool(runner, json!({ "skill": "pilot" }));
        }
        game.load([2; 10]);
        game.gm(json!({ "type": "getaway-roll", "runner": "Bo" }));
        let view = game.players_getaway.clone().unwrap();
        let buttons = Vec::from_iter(
            view.crew[1]
                .actions
                .iter()
                .map(|action| action.label.clone()),
        );
        (view.warnings, buttons)
    });
    assert_eq!(shown[0], shown[1]);
    assert!(
        shown[0]
            .1
            .contains(&Label::Key("action.second-chance".into()))
    );
}

#[test]
fn a_track_called_glitch_leaves_the_getaway_its_chances() {
    let mut game = Game::new();
    game.rules("[tracks.glitch]\n[getaway]\nremoves = 'hits + glitch'");
    game.start_getaway([3, 3, 3]);
    game.pool("Ada", json!({ "skill": "pilot" }));
    assert!(game.getaway().safe.is_some());
}
