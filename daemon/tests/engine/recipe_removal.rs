//! A recipe that is taken out leaves the file as it was.

use crate::harness::*;
use heatsink_rules::compare::differences;
use heatsink_rules::edit::{Edit, EditError, Standing, standing};
use heatsink_rules::recipes::{self, Recipe};
use heatsink_rules::{DEFAULTS, Rulebook};

fn add(file: &str, recipe: &Recipe) -> String {
    let edit = Edit::Add {
        recipe,
        replace: false,
    };
    edit.apply(file.as_bytes()).unwrap().text
}

fn remove(file: &str, recipe: &Recipe) -> Result<String, EditError> {
    Ok(Edit::Remove { recipe }.apply(file.as_bytes())?.text)
}

fn standing_in(file: &str, recipe: &Recipe) -> Standing {
    standing(recipe, file, &file.parse().unwrap())
}

#[test]
fn adding_a_recipe_and_taking_it_out_gives_the_same_bytes() {
    let windows = DEFAULTS.replace('\n', "\r\n");
    for file in [DEFAULTS, &windows, "# Ours\nformat = 1\n"] {
        for recipe in recipes::all() {
            assert_eq!(standing_in(file, recipe), Standing::Out, "{}", recipe.name);
            let with = add(file, recipe);
            assert_eq!(standing_in(&with, recipe), Standing::In, "{}", recipe.name);
            let without = remove(&with, recipe).unwrap();
            let lines = without.lines().zip(file.lines());
            let first_difference = lines.skip_while(|(now, was)| now == was).take(3);
            assert!(
                without == file,
                "{}: {:?}, ending {:?}",
                recipe.name,
                first_difference.collect::<Vec<_>>(),
                without.lines().rev().take(4).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn taking_one_recipe_out_leaves_the_others_in() {
    let all = recipes::all();
    let mut file = all
        .iter()
        .fold(DEFAULTS.to_owned(), |file, recipe| add(&file, recipe));
    for (place, recipe) in all.iter().enumerate() {
        file = remove(&file, recipe).unwrap();
        assert_eq!(standing_in(&file, recipe), Standing::Out);
        for other in &all[place + 1..] {
            assert_eq!(standing_in(&file, other), Standing::In, "{}", other.name);
        }
    }
    let left = Rulebook::parse(&file).unwrap();
    assert_eq!(differences(&Rulebook::built_in(), &left), [""; 0]);
    assert!(!file.contains("# Recipe:"));
}

#[test]
fn a_changed_recipe_says_so_and_goes_whole_but_for_the_comments_of_the_gm() {
    let recipe = recipes::named("heat-fades").unwrap();
    let file = add("format = 1\n", recipe).replace("every = 30", "# Sam's idea\nevery = 20");
    let changed = Standing::Changed(vec!["when.heat-fades".to_owned()]);
    assert_eq!(standing_in(&file, recipe), changed);
    assert_eq!(remove(&file, recipe).unwrap(), "format = 1\n# Sam's idea\n");
}

#[test]
fn a_built_in_key_that_the_gm_has_changed_since_stays() {
    let recipe = recipes::named("stubborn-pursuers").unwrap();
    let file = add(DEFAULTS, recipe).replace("lie_low_steps = 2", "lie_low_steps = 5");
    let left = Rulebook::parse(&remove(&file, recipe).unwrap()).unwrap();
    assert_eq!(left.hunted.heat.lie_low_steps, 5);
    assert_eq!(left.hunted.heat.ties, Rulebook::built_in().hunted.heat.ties);
}

#[test]
fn a_recipe_that_another_rule_needs_is_not_taken_out() {
    let recipe = recipes::named("gunfire").unwrap();
    let rule = "\n[when.loud]\non = \"trigger\"\ntrigger = \"gunfire\"\nsay = \"Bang.\"\n";
    let file = add("format = 1\n", recipe) + rule;
    let refusal = remove(&file, recipe).unwrap_err().to_string();
    assert!(refusal.contains("gunfire"), "{refusal}");
}

#[test]
fn only_the_gm_takes_a_recipe_out_and_a_repeat_does_no_harm() {
    let mut game = Game::new();
    let take_out = json!({ "type": "rules-remove", "recipe": "gunfire" });
    game.gm(json!({ "type": "rules-add", "recipe": "gunfire" }));
    assert!(game.try_as(&player("ada"), take_out.clone()).is_err());
    assert!(game.engine().rules().triggers.contains_key("gunfire"));
    game.gm(take_out.clone());
    game.gm(take_out);
    assert!(!game.engine().rules().triggers.contains_key("gunfire"));
}

#[test]
fn a_new_world_is_offered_the_recipes_that_fit_it_until_play_begins() {
    let offered = |game: &Game| game.table.as_ref().unwrap().recipes_on_offer.join("; ");
    let mut shadowrun = Game::new();
    assert!(offered(&shadowrun).contains("Limits on"));
    assert!(offered(&shadowrun).contains("Gunfire"));
    assert!(!offered(&shadowrun).contains("Networking"));
    assert!(!offered(&shadowrun).contains("Shadowrun 6"));
    let savage = Game::on("swade");
    assert!(offered(&savage).contains("Networking"));
    assert!(!offered(&savage).contains("Gunfire"));
    shadowrun.start_run();
    assert_eq!(offered(&shadowrun), "");
}

#[test]
fn k5_a_recipe_asks_before_it_replaces_the_gms_own_and_gives_it_back() {
    for (name, own) in [
        (
            "fallout",
            "[when.fallout]\non = \"run-end\"\ntell_gm = \"Mine.\"\n",
        ),
        (
            "gunfire",
            "[triggers.gunfire]\nnote = \"Mine.\"\nheat = 9\n",
        ),
        ("monthly-risk", "[calendar]\nrisk_every_days = 14\n"),
    ] {
        let (file, recipe) = (format!("format = 1\n{own}"), recipes::named(name).unwrap());
        assert_eq!(remove(&file, recipe).unwrap(), file);
        let adding = |replace| Edit::Add { recipe, replace }.apply(file.as_bytes());
        assert!(matches!(adding(false), Err(EditError::Overrides(_))));

        let with = adding(true).unwrap();
        let alone = Rulebook::parse(&add("format = 1\n", recipe)).unwrap();
        assert_eq!(differences(&alone, &with.book), [""; 0]);
        let without = remove(&with.text, recipe).unwrap();
        assert_eq!(without.parse::<toml::Table>(), file.parse());
    }
}

#[test]
fn a_rule_that_the_gm_had_switched_off_is_off_again_once_the_recipe_is_out() {
    let recipe = recipes::named("burned-sins-cost-more").unwrap();
    let file = "format = 1\n[triggers.sin-broadcast]\nenabled = false\n";
    let with = Edit::Add {
        recipe,
        replace: true,
    }
    .apply(file.as_bytes())
    .unwrap();
    assert!(with.book.triggers.contains_key("sin-broadcast"));
    let [before, after] =
        [file, &remove(&with.text, recipe).unwrap()].map(|text| Rulebook::parse(text).unwrap());
    assert_eq!(differences(&before, &after), [""; 0]);
}
