//! What the Heat board, the Heat tab and Record Heat are told to show.

use crate::harness::*;

const SPARE_SIN: &str = "Ada/sin/spare";

fn give_ada_a_spare_sin(game: &mut Game) {
    game.edit("Ada", |sheet| {
        sheet.items.push(Item {
            id: "spare".into(),
            name: "Bea".into(),
            values: [("system.technology.rating".into(), Scalar::Number(6.0))].into(),
            ..sheet.items[0].clone()
        })
    });
}

fn run_in(zone: &str) -> Game {
    let mut game = Game::new();
    give_ada_a_spare_sin(&mut game);
    game.gm(json!({ "type": "run-start", "crew": ["Ada", "Bo"], "zone": zone }));
    game
}

fn buttons(game: &Game, trigger: &str) -> Vec<AmountView> {
    let mut triggers = game.views["Ada"].triggers.iter();
    let view = triggers.find(|view| view.open.command["trigger"] == trigger);
    view.unwrap().amounts.clone()
}

fn amounts(game: &Game, trigger: &str) -> Vec<u32> {
    let buttons = buttons(game, trigger);
    buttons.iter().map(|button| button.heat).collect()
}

fn record(trigger: &str, inputs: Value) -> Value {
    json!({ "type": "trigger-record", "trigger": trigger, "runners": ["Ada"], "inputs": inputs })
}

#[test]
fn every_button_on_a_row_records_the_heat_that_it_shows() {
    let mut game = run_in("AA");
    assert_eq!(amounts(&game, "sin-broadcast"), [4, 2]);
    assert_eq!(amounts(&game, "failed-test"), [1, 2, 3]);
    let triggers = game.views["Ada"].triggers.clone();
    for button in triggers.into_iter().flat_map(|view| view.amounts) {
        let before = game.pending("Ada");
        game.gm(button.record.command);
        assert_eq!(game.pending("Ada") - before, button.heat);
    }
    assert!(buttons(&game, "records-on-file")[0].again);
    assert!(!buttons(&game, "because")[0].again);
}

#[test]
fn the_buttons_are_for_the_gm_and_the_crew_alone_and_are_small() {
    let game = run_in("AA");
    assert!(game.mirrors["Ada"].triggers.is_empty());
    assert!(game.views["Cy"].triggers.is_empty());
    let size = json!(game.views["Ada"].triggers).to_string().len();
    assert!(size < 5000, "{size} bytes");
}

#[test]
fn the_buttons_follow_the_zone_and_one_that_is_out_of_date_is_refused() {
    let mut game = run_in("B");
    let stale = buttons(&game, "sin-broadcast").remove(0);
    game.gm(json!({ "type": "run-edit", "zone": "AAA" }));
    assert_eq!(amounts(&game, "sin-broadcast"), [5, 3]);
    game.refuses(stale.record.command, "now comes to 5 Heat, not 3");
}

#[test]
fn a_trigger_with_two_choices_has_only_its_form() {
    let mut game = run_in("B");
    game.rules("[triggers.tail]\ninputs = { sin = \"sin\", hours = \"number\" }\nheat = \"hours\"");
    assert!(buttons(&game, "tail").is_empty());
}

#[test]
fn the_gm_can_name_any_amount_and_say_why() {
    let mut game = run_in("B");
    let mut command = record("because", json!({ "heat": 2 }));
    command["note"] = "Shot out the lobby!".into();
    game.gm(command);
    assert_eq!(game.last_card(), "Ada: Shot out the lobby! +2 Heat");
    assert_eq!(game.mirrors["Ada"].causes[0].label, "Shot out the lobby!");
    for heat in [json!(0), json!(-3), json!(2.5), json!("two"), Value::Null] {
        game.refuses(record("because", json!({ "heat": heat })), "whole number");
    }
    game.refuses(record("because", json!({ "heat": 1_000_000 })), "more than");
}

#[test]
fn a_house_rule_called_because_plays_as_it_is_written() {
    let mut game = run_in("B");
    game.rules("[triggers.because]\nheat = \"5\"");
    assert_eq!(amounts(&game, "because"), [5]);
    game.gm(record("because", json!({})));
    assert_eq!(game.pending("Ada"), 5);
}

#[test]
fn a_sin_is_preselected_only_if_it_is_broadcast_or_the_only_one() {
    let mut game = run_in("B");
    let open = json!({ "type": "trigger-record" });
    let form = game.form(&gm(), open.clone());
    let unanswered = form.fields.iter().filter(|field| field.unanswered);
    let paths: Vec<_> = unanswered.map(|field| field.path.join(".")).collect();
    assert_eq!(paths, ["each.Ada.sin"]);
    assert_eq!(form.command["each"]["Bo"]["sin"], "Bo/sin/sin");
    assert!(form.refusal.is_some());
    game.refuses(form.command, "Choose which SIN");

    game.ada(json!({ "type": "sink-broadcast", "sink": SPARE_SIN }));
    let form = game.form(&gm(), open);
    assert_eq!(form.command["each"]["Ada"]["sin"], SPARE_SIN);
    assert_eq!(form.refusal, None);
}

#[test]
fn the_zone_none_reads_as_no_zone() {
    let mut game = run_in("B");
    let shown = |game: &Game| game.table.clone().unwrap().run.unwrap().security_zone;
    assert_eq!(shown(&game).as_deref(), Some("B"));
    game.gm(record("dangerous-driving", json!({ "zone": "None" })));
    let card = game.last_card();
    assert!(card.contains("from zone B to no zone."), "{card}");
    assert!(card.contains("Dangerous driving (no zone)"), "{card}");
    assert_eq!(shown(&game), None);
}

#[test]
fn p10_the_table_is_told_when_a_trigger_changes_the_zone_or_the_broadcast_sin() {
    let mut game = run_in("B");
    game.gm(record("sin-broadcast", json!({ "sin": SIN, "zone": "B" })));
    assert_eq!(game.chat.last().unwrap().lines.len(), 1);

    let command = json!({ "type": "trigger-record", "trigger": "dangerous-driving", "runners": ["Ada", "Bo"], "inputs": { "zone": "AAA" } });
    let moves = "The run moves from zone B to zone AAA.";
    assert_eq!(game.form(&gm(), command.clone()).preview[0].text, moves);
    game.gm(command);
    assert_eq!(game.last_card().matches(moves).count(), 1);

    game.gm(record("sin-broadcast", json!({ "sin": SPARE_SIN })));
    assert!(game.last_card().contains("Ada now broadcasts SIN “Bea”."));
}

#[test]
fn p10_the_table_is_told_that_heat_after_the_final_roll_waits() {
    let mut game = Game::new();
    game.reach_split([1, 1, 0], 0);
    game.gm(record("records-on-file", json!({})));
    assert!(game.last_card().contains("waits for Ada's next Getaway"));
    game.gm(json!({ "type": "pending-set", "runner": "Bo", "heat": 3 }));
    assert!(game.last_card().contains("waits for Bo's next Getaway"));
    let late = |game: &Game| -> Vec<bool> {
        let causes = game.mirrors["Ada"].causes.iter();
        causes.map(|cause| cause.late).collect()
    };
    assert_eq!(late(&game), [false, true]);
    game.apply();
    assert_eq!(late(&game), [false]);
}

#[test]
fn p10_the_table_is_told_that_heat_off_the_crew_waits() {
    let mut game = run_in("B");
    game.gm(json!({ "type": "trigger-record", "trigger": "records-on-file", "runners": ["Cy"] }));
    assert!(game.last_card().contains("Cy is not on this run"));
}

#[test]
fn a_trigger_that_comes_to_nothing_says_no_heat() {
    let mut game = run_in("B");
    game.gm(record("dangerous-driving", json!({})));
    assert!(game.last_card().contains("No Heat"));
    assert!(!game.last_card().contains("+0"));
}

#[test]
fn a_sink_asks_for_attention_when_it_is_in_play_or_in_danger() {
    let mut game = Game::new();
    assert_eq!(game.sink(CONTACT).attention, Attention::None);
    for (heat, attention) in [
        (2, Attention::Low),
        (3, Attention::High),
        (4, Attention::High),
    ] {
        game.set_heat(CONTACT, heat);
        assert_eq!(game.sink(CONTACT).attention, attention);
    }
    game.land(SIN, 5);
    assert_eq!(game.heat(SIN), 0);
    assert_eq!(game.sink(SIN).attention, Attention::Low);
    game.play(HOME);
    assert_eq!(game.sink(HOME).attention, Attention::High);
}

#[test]
fn only_what_has_an_answer_waits_for_the_gm() {
    let mut game = Game::new();
    game.set_heat(CONTACT, 9);
    game.set_heat(PERSONAL, 9);
    assert!(game.waiting().is_empty());
    game.set_heat(SIN, 9);
    game.set_heat(HOME, 1);
    game.rules("[sinks.lifestyle]\ncapacity = \"security / notoriety\"");
    let waiting = game.waiting();
    assert_eq!(waiting.len(), 2);
    assert!(waiting.iter().all(|item| !item.actions.is_empty()));
}

#[test]
fn u11_the_tab_shows_the_stats_that_heatsink_keeps() {
    let mut game = Game::new();
    assert!(game.mirrors["Ada"].stats.is_empty());
    game.edit("Ada", |sheet| sheet.values.clear());
    game.gm(json!({ "type": "stats-set", "runner": "Ada", "stats": { "street_cred": 3 } }));
    game.set_heat(PERSONAL, 4);
    game.ada(json!({ "type": "notoriety-take", "runner": "Ada", "from": { PERSONAL: 4 } }));
    assert_eq!(
        json!(game.mirrors["Ada"].stats),
        json!([{ "label": "Street Cred", "value": 3.0 }, { "label": "Notoriety", "value": 1.0 }])
    );

    // Street Cred is a capacity.
    game.rules("[visibility]\nnumbers = false");
    assert!(game.mirrors["Ada"].stats.is_empty());
    assert_eq!(game.views["Ada"].stats.len(), 2);
}

#[test]
fn runners_are_offered_alphabetically_whatever_their_accents_and_capitals() {
    let mut game = Game::new();
    game.edit("Ada", |sheet| sheet.name = "Static".into());
    game.edit("Bo", |sheet| sheet.name = "Ōkami".into());
    game.edit("Cy", |sheet| sheet.name = "juniper".into());
    let form = game.form(&gm(), json!({ "type": "run-start" }));
    assert_eq!(form.command["crew"], json!(["Cy", "Bo", "Ada"]));
}

#[test]
fn of_a_triggers_numbers_only_the_recorded_one_is_ticked() {
    let mut game = run_in("AA");
    game.gm(record("failed-test", json!({ "net_hits": 2 })));
    let buttons = buttons(&game, "failed-test");
    let ticks: Vec<_> = buttons.iter().map(|button| button.again).collect();
    assert_eq!(ticks, [false, true, false]);
}

#[test]
fn heat_with_one_source_says_its_number_once() {
    let mut game = run_in("AA");
    let mut figures = |command| game.gm(command)[0].figures.clone();
    assert_eq!(
        figures(record("failed-test", json!({ "net_hits": 4 }))),
        "+4 Heat from the net hits"
    );
    assert_eq!(
        figures(record("dangerous-driving", json!({}))),
        "+1 Heat from the zone"
    );
    assert_eq!(
        figures(record("sin-name", json!({ "sin": SIN }))),
        "+4 Heat: 7 − SIN rating 4 + zone 1"
    );
}
