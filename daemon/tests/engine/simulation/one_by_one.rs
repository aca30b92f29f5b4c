//! Without dice, one action for several runners or days ends as the single actions do, and a preview is what then happens.

use super::{random_rules::RandomRules, setting};
use crate::harness::*;

const SEEDS: u64 = 25;

/// Every number that a rule can change.
fn numbers(game: &Game) -> Value {
    let runners = game.views.values().map(|view| {
        let sinks = view.sinks.iter().map(|sink| (sink.heat, &sink.compromises));
        json!([view.pending, view.tracks, sinks.collect::<Vec<_>>()])
    });
    let sheets = game.sheets.values().map(|sheet| &sheet.values);
    json!([runners.collect::<Vec<_>>(), sheets.collect::<Vec<_>>()])
}

fn play_as_previewed(game: &mut Game, command: Value, seed: u64) {
    let form = game.form(&gm(), command);
    let mut entries = game.gm(form.command);
    entries.sort_by_key(|entry| entry.kind != EntryKind::Warning);
    assert_eq!(form.preview, entries, "SEED={seed}");
}

#[test]
fn one_action_ends_as_its_parts_do_and_as_its_preview_says() {
    let shot = |runners: &[&str]| json!({ "type": "trigger-record", "trigger": "shot", "runners": runners });
    let advance = |days: u32| json!({ "type": "calendar-advance", "days": days });
    let mut changed_by_rules = 0;
    for seed in (setting("SEED", 0)..).take(SEEDS as usize) {
        let rules = format!(
            "triggers.shot.heat = '1 + min(alert, 2)'\n{}",
            RandomRules::new(seed).open("")
        );
        let [mut at_once, mut one_by_one] = [(); 2].map(|()| {
            let mut game = Game::new();
            game.rules(&rules);
            game.start_run();
            game
        });
        for _ in 0..2 {
            play_as_previewed(&mut at_once, shot(&CREW), seed);
            for runner in CREW {
                play_as_previewed(&mut one_by_one, shot(&[runner]), seed);
            }
            assert_eq!(numbers(&at_once), numbers(&one_by_one), "SEED={seed}");

            play_as_previewed(&mut at_once, advance(35), seed);
            for days in [7, 7, 1, 13, 7] {
                play_as_previewed(&mut one_by_one, advance(days), seed);
            }
            assert_eq!(numbers(&at_once), numbers(&one_by_one), "SEED={seed}");
        }
        changed_by_rules += u64::from(at_once.pending("Ada") != 2);
    }
    assert!(changed_by_rules > SEEDS / 4, "the rules did too little");
}
