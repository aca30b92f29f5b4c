//! The rules file, and the notice of a change to it, say what is true.

use crate::harness::*;
use heatsink_rules::{DEFAULTS, Rulebook};

const VAN: &str = "[sinks.van]\nstats = { body = \"Body\" }\ncapacity = \"body\"\n";

fn parse(text: &str) -> Rulebook {
    Rulebook::parse(&format!("format = 1\n{text}")).unwrap()
}

pub fn effects(game: &Game) -> String {
    game.rules_view
        .clone()
        .unwrap()
        .change
        .unwrap()
        .effects
        .join("\n")
}

#[test]
fn p26_whatever_a_change_does_to_a_view_is_listed_and_outlasts_a_restart() {
    for (rules, expected) in [
        (
            VAN.replace("body", "size"),
            "1 sink has no known capacity any more: Ada's Van “Bulldog”",
        ),
        (format!("{VAN}enabled = false"), "1 sink goes dormant"),
        (String::new(), "1 sink goes dormant"),
        (
            format!("stats.luck = \"Luck\"\n{VAN}"),
            "no value of Luck for Ada, Bo and Cy",
        ),
        (
            VAN.replace("= \"body", "= \"2 + body"),
            "1 sink has a different capacity",
        ),
        (
            format!("visibility.numbers = false\n{VAN}"),
            "The Heat tab changes for Ada, Bo and Cy",
        ),
    ] {
        let mut game = Game::new();
        game.rules(VAN);
        game.gm(json!({ "type": "rules-dismiss" }));
        let added = game.gm(json!({ "type": "sink-add", "runner": "Ada", "kind": "van", "name": "Bulldog", "stats": { "body": 5 } }));
        game.set_heat(&added[0].sink.as_ref().unwrap().to_string(), 4);
        game.rules(&rules);
        game.restart();
        assert!(
            effects(&game).contains(expected),
            "{rules}: {}",
            effects(&game)
        );
        game.gm(json!({ "type": "rules-dismiss" }));
        game.restart();
        assert_eq!(game.rules_view.unwrap().change, None);
    }
}

#[test]
fn p27_the_files_comments_agree_with_its_checks() {
    let claims = DEFAULTS
        .lines()
        .filter_map(|line| line.strip_prefix("# ")?.split_once(" can also use "));
    let mut checked = 0;
    for (key, names) in claims {
        let entry = if key == "risk_dice" {
            "sinks.contact"
        } else {
            "remedies.lifestyle-cleanup"
        };
        for name in ["heat", "capacity", "hits", "spent"] {
            let loads = Rulebook::parse(&format!("format = 1\n{entry}.{key} = \"{name}\"")).is_ok();
            assert_eq!(
                loads,
                names.contains(&format!("`{name}`")),
                "{name} in {key}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 12);
    assert!(DEFAULTS.contains("AAA.enabled = false"));
    assert_eq!(parse("[zones]\nAAA.enabled = false").zone("AAA"), None);
}

#[test]
fn p28_case_does_not_matter_where_only_one_name_fits() {
    for typed in [
        "rule_sets.shadowrun5e = \"Hunted\"",
        "rule_sets.shadowrun5e = [\"Getaway\", \"HUNTED\"]",
        "triggers.x.heat = \"Notoriety + 1\"",
        "[triggers.x]\ninputs = { sin = \"SIN\", zone = \"Zone\" }\nheat = \"SIN.Rating + Zone\"",
        "sinks.contact.overflow = \"Trouble\"",
        "[remedies.x]\nsink = \"Contact\"\nremoves = \"Heat\"",
    ] {
        assert_eq!(*parse(typed), *parse(&typed.to_lowercase()), "{typed}");
    }
    let two_fit = "format = 1\nstats = { luck = \"A\", LUCK = \"B\" }\ntriggers.x.heat = \"Luck\"";
    assert!(
        Rulebook::parse(two_fit)
            .unwrap_err()
            .cause
            .contains("no value called Luck")
    );
}
