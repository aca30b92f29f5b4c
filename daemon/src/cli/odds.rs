//! `heatsink odds`.

use super::output::{Outcome, json, say, table};
use super::rules_file::RulesChoice;
use anyhow::anyhow;
use heatsink_game::getaway::odds::plain_final_roll;
use heatsink_game::hunted::contest::Contest;
use heatsink_protocol::Trait;
use heatsink_rules::dice::MAX_POOL;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The hits of a Getaway's final roll, with no limit and no Edge
    Getaway {
        /// The lead's dice, before help
        #[arg(long, value_name = "POOL", value_parser = pool())]
        lead: u32,
        /// The lead's skill rating, which caps the help
        #[arg(long, value_name = "N", value_parser = pool())]
        skill: u32,
        /// One helper's dice. Can be repeated
        #[arg(long, value_name = "POOL", value_parser = pool())]
        helper: Vec<u32>,
        #[command(flatten)]
        common: Common,
    },
    /// The outcomes of a Wild Card's downtime roll against a pursuer
    Downtime {
        /// The runner's die, such as d8
        #[arg(long = "trait", value_name = "DIE", value_parser = die)]
        die: u8,
        /// Saved to the runner's roll
        #[arg(
            long,
            value_name = "N",
            default_value_t = 0,
            allow_negative_numbers = true
        )]
        modifier: i32,
        /// The pursuer's die
        #[arg(long, value_name = "DIE", value_parser = die)]
        against: u8,
        /// The pursuer hunts, and so has a Wild Die
        #[arg(long)]
        hunted: bool,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
pub struct Common {
    #[command(flatten)]
    rules: RulesChoice,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

fn pool() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(..=i64::from(MAX_POOL))
}

fn die(text: &str) -> Result<u8, &'static str> {
    let sides = text.trim().trim_start_matches(['d', 'D']).parse().ok();
    sides
        .filter(|sides| (2..=100).contains(sides))
        .ok_or("write a die of 2 to 100 sides, such as d8")
}

fn percent(chance: f64) -> String {
    format!("{:6.2}%", chance.max(0.0) * 100.0)
}

impl Command {
    pub fn run(&self) -> Outcome {
        let (Self::Getaway { common, .. } | Self::Downtime { common, .. }) = self;
        let rules = common.rules.load()?;
        let source = if common.rules.is_built_in() {
            "\nThese are the built-in rules. For your own, add --rules FILE, or --world NAME."
        } else {
            ""
        };
        match *self {
            Self::Getaway {
                lead,
                skill,
                ref helper,
                ..
            } => {
                let odds = plain_final_roll(&rules, lead, skill, helper)
                    .map_err(|refusal| anyhow!(refusal.message))?;
                if common.json {
                    return json(&serde_json::json!({ "mean": odds.mean(), "hits": odds.0 }));
                }
                let rows = odds.results().map(|(hits, chance)| {
                    [
                        hits.to_string(),
                        percent(chance),
                        percent(odds.0[hits..].iter().sum()),
                        "#".repeat((chance * 100.0).round() as usize / 2),
                    ]
                });
                say(format!(
                    "{}\nMean: {:.2} hits{source}",
                    table(["Hits", " Chance", "At least", ""], rows),
                    odds.mean()
                ))
            }
            Self::Downtime {
                die,
                modifier,
                against,
                hunted,
                ..
            } => {
                let runner = Trait {
                    die,
                    modifier,
                    wild_die: rules.hunted.runner_wild_die,
                    ..Trait::default()
                };
                let odds = Contest {
                    rules: &rules.hunted,
                    runner,
                    pursuer: Some((against, hunted)),
                }
                .chances();
                if common.json {
                    return json(&odds);
                }
                let rows = [
                    ("Success", odds.success),
                    ("Failure", odds.failure),
                    ("Beaten", odds.beaten),
                    ("Critical failure", odds.critical),
                ];
                say(table(
                    ["Outcome", " Chance"],
                    rows.map(|(outcome, chance)| [outcome.to_owned(), percent(chance)]),
                ) + source)
            }
        }
    }
}
