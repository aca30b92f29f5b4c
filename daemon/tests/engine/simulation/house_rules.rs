//! The house rules that campaigns are played under: each as the engine reads it, and as the model does.

use heatsink_rules::edit::Edit;
use heatsink_rules::recipes;

#[derive(Clone, Copy)]
pub struct HouseRules {
    pub file: &'static str,
    pub limits: bool,
    pub personal_always_shares: bool,
    pub heat_per_notoriety: u32,
    pub steps: &'static [u8],
}

const BUILT_IN: HouseRules = HouseRules {
    file: "",
    limits: false,
    personal_always_shares: false,
    heat_per_notoriety: 4,
    steps: &[4, 6, 8, 10, 12],
};

pub const VARIANTS: [HouseRules; 7] = [
    BUILT_IN,
    HouseRules {
        file: "dice.limits = true\ndice.players_enter_hits = true",
        limits: true,
        ..BUILT_IN
    },
    HouseRules {
        file: "visibility.numbers = false\ncalendar.risk_every_days = 30",
        ..BUILT_IN
    },
    HouseRules {
        file: "sinks.lifestyle.enabled = false\nhunted.steps = [6, 12]",
        steps: &[6, 12],
        ..BUILT_IN
    },
    HouseRules {
        file: "getaway.fallback_always_shares = true\n\
               notoriety.heat_per_point = 2\n\
               remedies.sin-bribe.wait_days = 0",
        personal_always_shares: true,
        heat_per_notoriety: 2,
        ..BUILT_IN
    },
    HouseRules {
        file: "[sinks.van]\nstats = { body = \"Body\" }\ncapacity = \"6 / body\"\n\
               [remedies.respray]\nsink = \"van\"\nprice = 100",
        ..BUILT_IN
    },
    HouseRules {
        file: "tracks.luck.of = 'runner'\n\
               when.pray = { on = 'button', each = 'runner', players = true, add = { luck = '1d6 - 2' } }",
        ..BUILT_IN
    },
];

/// The recipes that have tracks, rules or conditions, or that the worked cases need.
const RECIPES: [&str; 11] = [
    "blades-in-the-dark",
    "burned-sin-awareness",
    "distinctive-style",
    "enemy-clocks",
    "fallout",
    "heat-fades",
    "karma-for-contacts",
    "mass-casualties",
    "shadowrun-6-heat",
    "sprawlrunners-downtime",
    "under-watch",
];

/// `file` with all of those added, as `heatsink rules add` would. The model knows none of them.
pub fn with_the_recipes(file: &str) -> String {
    const FORMAT: &str = "format = 1\n";
    let mut text = format!("{FORMAT}{file}\n");
    for name in RECIPES {
        let recipe = recipes::named(name).unwrap();
        let edit = Edit::Add {
            recipe,
            replace: false,
        };
        text = edit.apply(text.as_bytes()).unwrap().text;
    }
    text.replacen(FORMAT, "", 1)
}

impl Default for HouseRules {
    fn default() -> Self {
        BUILT_IN
    }
}
