use crate::harness::*;

fn pursued(die: u8, hunted: bool, runners: &[&str]) -> Game {
    let mut game = Game::on("swade");
    game.gm(json!({ "type": "downtime-open", "actions": 9 }));
    add(&mut game, die, hunted, runners);
    game
}

fn add(game: &mut Game, die: u8, hunted: bool, runners: &[&str]) {
    game.gm(json!({ "type": "pursuer-add", "name": "Ares", "die": die, "hunted": hunted, "runners": runners, "skip_foreshadowing": true }));
}

/// Ada rolls a d8 and a Wild Die, and then the pursuer rolls.
fn act(game: &mut Game, faces: &[u8], modifier: i32) -> Entry {
    game.load(faces.iter().copied());
    game.ada(json!({ "type": "downtime-act", "runner": "Ada", "action": "other-roll", "roll": { "trait": "vigor", "modifier": modifier } })).remove(0)
}

fn dice(game: &Game, runner: &str) -> Vec<(bool, u8)> {
    game.mirrors[runner]
        .pursuers
        .iter()
        .map(|pursuer| (pursuer.hunted, pursuer.die.unwrap()))
        .collect()
}

fn after_lying_low(die: u8, hunted: bool) -> Option<u8> {
    let mut game = pursued(die, hunted, &[]);
    game.gm(json!({ "type": "lie-low", "runners": CREW }));
    dice(&game, "Ada").first().map(|(_, die)| *die)
}

fn answer(game: &mut Game, answer: &str) {
    let offered = game.waiting()[0]
        .actions
        .iter()
        .find(|action| action.command["answer"] == answer)
        .unwrap();
    game.gm(offered.command.clone());
}

#[test]
fn h1_totals_against_heat() {
    let mut game = pursued(12, false, &[]);
    for (faces, outcome) in [
        (&[6, 2, 7][..], "6 to 7. Beaten"),
        (&[6, 2, 6], "6 to 6. Success."),
        (&[3, 2, 2], "3 to 2. Failure"),
        (&[2, 2, 3], "2 to 3. Beaten"),
        (&[8, 1, 2, 7], "9 to 7. Success with 1 raise"),
    ] {
        let entry = act(&mut game, faces, 0);
        assert!(entry.text.contains(outcome), "{}", entry.text);
    }
    assert!(game.waiting().is_empty());
    game.rules("hunted.heat.ties = \"pursuer\"");
    assert!(act(&mut game, &[6, 2, 6], 0).text.contains("Beaten"));
}

#[test]
fn h2_the_pursuers_die_aces() {
    let entry = act(&mut pursued(4, false, &[]), &[5, 2, 4, 4, 2], 0);
    assert_eq!(
        (&entry.dice[2].faces[..], entry.dice[2].total),
        (&[4, 4, 2][..], 10)
    );
}

#[test]
fn h3_a_hunter_has_a_wild_die() {
    let mut game = pursued(8, true, &[]);
    assert!(
        act(&mut game, &[4, 2, 3, 5], 0)
            .text
            .contains("4 to 5. Beaten")
    );
    answer(&mut game, "found");
    assert!(game.last_card().contains("Ares has found Ada"));
}

#[test]
fn h4_two_ones_are_critical_whatever_the_modifier() {
    assert!(
        act(&mut pursued(4, false, &[]), &[1, 1, 2], 4)
            .text
            .contains("Critical failure")
    );
}

#[test]
fn h5_lying_low_under_heat() {
    assert_eq!(
        [12, 10, 8].map(|die| after_lying_low(die, false)),
        [Some(6), Some(4), None]
    );
}

#[test]
fn h6_lying_low_when_hunted() {
    assert_eq!(
        [12, 4].map(|die| after_lying_low(die, true)),
        [Some(10), None]
    );
}

#[test]
fn h7_the_whole_team_must_lie_low() {
    let mut game = pursued(12, false, &[]);
    game.edit("Di", |_| {});
    game.refuses(
        json!({ "type": "lie-low", "runners": CREW }),
        "Still missing: Di.",
    );
    let stance =
        |runner, stance| json!({ "type": "lie-low-agree", "runner": runner, "stance": stance });
    game.ada(stance("Ada", "agreed"));
    assert_eq!(
        game.mirrors["Cy"].planner.as_ref().unwrap().yet_to_agree,
        ["Bo", "Cy", "Di"]
    );
    assert!(
        game.try_as(
            &player("Ada"),
            json!({ "type": "lie-low", "runners": ["Ada", "Bo", "Cy", "Di"] })
        )
        .unwrap_err()
        .message
        .contains("Bo has not agreed")
    );
    assert!(game.try_as(&player("Di"), stance("Di", "excused")).is_err());
    game.gm(stance("Bo", "agreed"));
    game.gm(stance("Cy", "agreed"));
    game.gm(stance("Di", "excused"));
    assert_eq!(dice(&game, "Di"), [(false, 6)]);
    assert_eq!(
        ["Ada", "Di"].map(|runner| game.views[runner].planner.as_ref().unwrap().actions_left),
        [Some(8), Some(9)]
    );
}

#[test]
fn h8_another_runners_hunter_does_not_oppose() {
    let entry = act(&mut pursued(12, true, &["Bo"]), &[4, 2], 0);
    assert!(entry.text.contains("unopposed: 4. Success") && entry.dice.len() == 2);
}

#[test]
fn h9_a_foreshadowed_pursuer_opposes_nothing() {
    let mut game = Game::on("swade");
    game.gm(json!({ "type": "downtime-open" }));
    game.gm(json!({ "type": "pursuer-add", "name": "Ares", "die": 12 }));
    assert_eq!(
        (
            act(&mut game, &[4, 2], 0).dice.len(),
            game.mirrors["Ada"].pursuers[0].die
        ),
        (2, None)
    );
}

#[test]
fn h10_an_ordinary_failure_when_hunted_asks_the_gm() {
    let mut game = pursued(8, true, &[]);
    assert!(
        act(&mut game, &[3, 2, 2, 1], 0)
            .text
            .contains("3 to 2. Failure")
    );
    assert!(game.waits_for("probably found"));
    let cards = game.chat.len();
    answer(&mut game, "not-found");
    assert_eq!((game.waiting().len(), game.chat.len()), (0, cards));
}

#[test]
fn h11_lying_low_alone_drops_only_ones_own_hunter() {
    let mut game = pursued(12, false, &[]);
    add(&mut game, 8, true, &["Ada"]);
    game.ada(json!({ "type": "lie-low", "runners": ["Ada"] }));
    assert_eq!(dice(&game, "Ada"), [(true, 6), (false, 12)]);
}

#[test]
fn a_critical_failure_under_heat_makes_the_runner_or_the_team_hunted() {
    for (choice, ada, bo) in [
        ("hunt-runner", vec![(true, 8), (false, 8)], (false, 8)),
        ("hunt-team", vec![(true, 8)], (true, 8)),
    ] {
        let mut game = pursued(8, false, &[]);
        act(&mut game, &[1, 1, 2], 0);
        answer(&mut game, choice);
        assert_eq!((dice(&game, "Ada"), dice(&game, "Bo")), (ada, vec![bo]));
    }
}

#[test]
fn a_deferred_consequence_comes_back_when_the_next_run_starts() {
    let mut game = pursued(8, false, &[]);
    act(&mut game, &[1, 1, 2], 0);
    answer(&mut game, "consequence");
    game.close_downtime();
    assert!(game.waiting().is_empty());
    game.start_run();
    assert!(game.waits_for("has its consequence on this run"));
    game.refuses(
        json!({ "type": "getaway-start" }),
        "does not play Heat & Getaway",
    );
    game.gm(json!({ "type": "run-end" }));
}

#[test]
fn hunted_opposes_before_heat_unless_the_gm_picks() {
    let mut game = pursued(12, false, &[]);
    add(&mut game, 4, true, &[]);
    assert!(act(&mut game, &[], 0).text.contains("against Hunted d4"));
    game.gm(json!({ "type": "downtime-adjust", "runner": "Ada", "opposed_by": game.views["Ada"].pursuers[1].id }));
    assert!(act(&mut game, &[], 0).text.contains("against Heat d12"));
}

#[test]
fn actions_come_from_the_rules_file_and_run_out() {
    let mut game = Game::on("swade");
    game.gm(json!({ "type": "downtime-open", "actions": 3 }));
    let action = |key| json!({ "type": "downtime-act", "runner": "Ada", "action": key, "roll": { "trait": "vigor" } });
    game.load([8, 4, 2, 5, 2]);
    assert!(mentions(
        &game.ada(action("recovery")),
        "Wounds to take off your sheet: 3."
    ));
    assert!(mentions(
        &game.ada(action("favour")),
        "Logistic Points to note down: 2."
    ));
    assert!(game.ada(action("other"))[0].dice.is_empty());
    game.refuses(action("other"), "no actions left");
}

#[test]
fn a_group_supplies_the_team_and_steps_are_house_rules() {
    let mut game = pursued(10, true, &[]);
    game.edit("Group", |sheet| sheet.members = Some(vec!["Ada".into()]));
    game.gm(json!({ "type": "team-set", "group": "Group" }));
    assert!(dice(&game, "Bo").is_empty() && !game.views.contains_key("Group"));
    game.rules("hunted.steps = [4, 8, 12]");
    game.ada(json!({ "type": "lie-low", "runners": ["Ada"] }));
    assert_eq!(dice(&game, "Ada"), [(true, 8)]);
}

#[test]
fn an_unknown_system_asks_the_gm_once() {
    let mut game = Game::on("homebrew");
    assert!(game.waits_for("Which Heat rules"));
    game.refuses(
        json!({ "type": "run-start", "crew": CREW }),
        "no rule set yet",
    );
    game.gm(json!({ "type": "rule-sets-choose", "sets": "both" }));
    assert!(game.waiting().is_empty());
}

#[test]
fn a_d2_can_be_previewed_and_rolled() {
    let mut game = Game::on("swade");
    game.rules("hunted.steps = [2, 4]\nhunted.hunted.wild_die = 2");
    game.gm(json!({ "type": "downtime-open" }));
    add(&mut game, 2, true, &[]);
    let form = game.form(
        &player("Ada"),
        json!({ "type": "downtime-act", "runner": "Ada", "action": "recovery" }),
    );
    assert!(mentions(&game.ada(form.command), "against Hunted d2"));
}

#[test]
fn an_agreement_to_lie_low_lapses_with_the_last_action() {
    let mut game = pursued(8, false, &[]);
    let agree = |runner: &str, stance: &str| json!({ "type": "lie-low-agree", "runner": runner, "stance": stance });
    game.gm(json!({ "type": "downtime-adjust", "runner": "Ada", "actions": 1 }));
    game.ada(agree("Ada", "agreed"));
    let entries = game.ada(json!({ "type": "downtime-act", "runner": "Ada", "action": "other" }));
    let lapses = "no action left to lie low with, so their agreement ends";
    assert!(mentions(&entries, lapses));
    game.gm(agree("Bo", "agreed"));
    game.gm(agree("Cy", "agreed"));
    assert_eq!(
        game.mirrors["Bo"].planner.as_ref().unwrap().yet_to_agree,
        ["Ada"]
    );
    game.gm(agree("Ada", "excused"));
    assert_eq!(dice(&game, "Bo"), []);
}

#[test]
fn a_runner_whose_pursuers_do_not_drop_keeps_their_action() {
    let mut game = pursued(8, false, &[]);
    add(&mut game, 6, true, &["Ada"]);
    game.gm(json!({ "type": "lie-low-agree", "runner": "Bo", "stance": "agreed" }));
    game.ada(json!({ "type": "lie-low", "runners": ["Ada", "Bo"] }));
    let left =
        ["Ada", "Bo"].map(|runner| game.views[runner].planner.as_ref().unwrap().actions_left);
    assert_eq!(left, [Some(8), Some(9)]);
}

#[test]
fn editing_the_pursuer_of_a_deleted_runner_does_not_turn_it_on_the_team() {
    let mut game = pursued(8, false, &["Cy"]);
    let id = game.table.as_ref().unwrap().pursuers[0].id.clone();
    game.delete("Cy");
    assert_eq!(
        game.form(&gm(), json!({ "type": "pursuer-edit", "id": id }))
            .command["runners"],
        json!(["Cy"])
    );
}

#[test]
fn one_answer_settles_the_same_question_and_nobody_is_hunted_twice_by_one_pursuer() {
    let mut game = pursued(8, false, &[]);
    (0..2).for_each(|_| drop(act(&mut game, &[1, 1, 2], 0)));
    game.load([1, 1, 2]);
    game.gm(json!({ "type": "downtime-act", "runner": "Bo", "action": "recovery" }));
    answer(&mut game, "hunt-runner");
    assert!(game.waiting().len() == 1 && game.waits_for("Bo failed “Recover” critically"));
    answer(&mut game, "hunt-team");
    assert_eq!(dice(&game, "Ada"), [(true, 8)]);

    act(&mut game, &[1, 1, 2, 2], 0);
    (0..2).for_each(|_| drop(act(&mut game, &[2, 2, 5, 5], 0)));
    answer(&mut game, "ambush");
    assert!(game.waiting().len() == 1 && game.waits_for("Ares ambushes Ada."));
}

#[test]
fn a_name_that_slipped_out_is_warned_of_and_not_repeated_by_undo() {
    let mut game = pursued(8, false, &[]);
    let id = game.views["Ada"].pursuers[0].id.clone();
    let form = game.form(
        &gm(),
        json!({ "type": "pursuer-edit", "id": id, "hide_name": true }),
    );
    assert!(mentions(&form.preview, "already named this pursuer"));
    game.gm(json!({ "type": "undo" }));
    assert_eq!(
        game.last_card(),
        "Taken back: the latest change to the pursuers. "
    );
}

#[test]
fn a_player_hears_of_the_team_and_of_a_trait_that_their_sheet_lacks() {
    let mut game = pursued(8, false, &[]);
    assert!(mentions(
        &game.history(&player("Ada"), json!({ "runner": "Ada" }))[0].entries,
        "after the team"
    ));
    game.ada(json!({ "type": "lie-low-agree", "runner": "Ada", "stance": "agreed" }));
    assert!(game.last_card().contains("waits for Bo and Cy"));
    game.rules("hunted.actions.recovery.trait = 'vigour'");
    let form = game.form(
        &player("Ada"),
        json!({ "type": "downtime-act", "runner": "Ada", "action": "recovery" }),
    );
    assert!(form.notes[0].contains("no trait called vigour"));
}

#[test]
fn an_actions_form_says_what_it_costs_and_brings_and_keeps_a_secret_amount() {
    let mut game = pursued(8, false, &[]);
    let favour = json!({ "type": "downtime-act", "runner": "Ada", "action": "favour", "roll": { "trait": "vigor" } });
    let notes = game.form(&player("Ada"), favour.clone()).notes;
    assert!(notes[0].ends_with("That includes −2 for this action."));
    assert!(notes[2].starts_with("On a success: Logistic") && notes[2].ends_with("(5 + raises)."));
    assert_eq!(notes[4], "On a critical failure: The favour earns nothing.");

    game.rules("tracks.mole.secret = true\nhunted.actions.favour.failure.amount = 'mole'");
    let on_a_failure = "On a failure: Logistic Points to note down";
    let notes = game.form(&player("Ada"), favour.clone()).notes;
    assert_eq!(notes[3], format!("{on_a_failure}."));
    let notes = game.form(&gm(), favour).notes;
    assert_eq!(notes[3], format!("{on_a_failure} (mole)."));
}

#[test]
fn a_tier_that_the_rules_do_not_describe_is_placed_between_its_neighbours() {
    let form = Game::on("swade").form(&gm(), json!({ "type": "pursuer-add" }));
    let tier = form.fields.iter().find(|field| field.path == ["die"]);
    assert_eq!(tier.unwrap().options[3].hint, "Between d8 and d12");
}

#[test]
fn a_pursuer_remembers_whom_it_has_found_once_each() {
    let mut game = pursued(8, true, &[]);
    let found = |game: &Game| game.mirrors["Bo"].pursuers[0].found.clone();
    for _ in 0..2 {
        act(&mut game, &[2, 2, 5, 2], 0);
        answer(&mut game, "found");
        assert_eq!(found(&game), ["Ada"]);
    }
    game.edit("Ada", |sheet| sheet.name = "Adele".into());
    assert_eq!(found(&game), ["Adele"]);
    for _ in 0..3 {
        game.gm(json!({ "type": "undo" }));
    }
    assert!(found(&game).is_empty());
}

#[test]
fn having_been_found_follows_a_relink_and_ends_with_retirement() {
    let mut game = pursued(8, true, &[]);
    let found = |game: &Game| game.mirrors["Bo"].pursuers[0].found.clone();
    act(&mut game, &[2, 2, 5, 2], 0);
    answer(&mut game, "found");
    game.edit("New", |_| {});
    game.delete("Ada");
    assert_eq!(found(&game), ["Ada"]);
    game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "New" }));
    assert_eq!(found(&game), ["New"]);
    game.gm(json!({ "type": "undo" }));
    assert_eq!(found(&game), ["Ada"]);
    game.gm(json!({ "type": "runner-retire", "runner": "Ada" }));
    assert!(found(&game).is_empty());
}

#[test]
fn lie_low_says_what_it_gains_who_is_ready_and_that_closing_calls_it_off() {
    let mut game = pursued(8, true, &[]);
    game.gm(json!({ "type": "pursuer-add", "name": "Vitale", "hide_name": true, "die": 6, "skip_foreshadowing": true }));
    let agree = json!({ "type": "lie-low-agree", "runner": "Ada", "stance": "agreed" });
    let notes = game.form(&player("Ada"), agree.clone()).notes;
    assert!(
        notes[0].starts_with("Ares: Hunted d8 falls to d6 if"),
        "{notes:?}"
    );
    assert!(
        notes[1].starts_with("Someone unknown: Heat d6 ends if"),
        "{notes:?}"
    );

    game.ada(agree);
    let is_ready = |runner: &str| game.views[runner].planner.as_ref().unwrap().agreed;
    assert_eq!(CREW.map(is_ready), [true, false, false]);
    let notes = game.form(&gm(), json!({ "type": "downtime-close" })).notes;
    assert_eq!(notes[1], "Agreed to lie low, which closing calls off: Ada.");
}

#[test]
fn a_rolls_card_adds_up_its_modifier() {
    let mut game = pursued(10, false, &[]);
    let roll = act(&mut game, &[1, 6, 4, 9], -3);
    assert!(roll.text.contains("7 to 9"), "{}", roll.text);
    assert_eq!(roll.figures, "Rolled 10, and −3 makes 7");
    assert_eq!(act(&mut game, &[5, 2, 3], 0).figures, "");
}

#[test]
fn an_action_that_takes_any_trait_proposes_none() {
    let favour = json!({ "type": "downtime-act", "runner": "Ada", "action": "favour" });
    let form = pursued(8, false, &[]).form(&player("Ada"), favour);
    assert!(form.fields[0].unanswered && form.expect.is_none());
    assert!(form.refusal.unwrap().message.starts_with("Choose a skill"));
}

#[test]
fn undo_speaks_of_no_getaway() {
    let form = pursued(8, false, &[]).form(&gm(), json!({ "type": "undo" }));
    assert_eq!(
        form.fields[0].label,
        Label::Key("field.whole-downtime".into())
    );
}
