//! The shape of the rules file. The doc comments become the JSON Schema's descriptions and `docs/rules-keys.md`.
//! The names that a formula can use are added to its description from its kind.

use crate::formula::{Number, whole};
use crate::house::{ActionOutcome, Condition, Reward, RollTable, Track, WhenRule};
use crate::input::InputKind;
use crate::kinds::{
    Capacity, GetawayRemoves, Glitch, Help, RemedyPrice, RemedyRemoves, RiskDice, SPENT,
    TriggerHeat,
};
use crate::stat::Stat;
use crate::typed::RuleFormula;
use heatsink_protocol::RuleSets;
use heatsink_text::from_key;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Heatsink house rules.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The version of this file's layout. Always 1.
    pub format: u32,
    /// What a world plays until its GM chooses, by game system: `getaway`, `hunted`, `house`, or a list of them. `both` stands for the first two.
    #[schemars(with = "IndexMap<String, WordOrList>")]
    pub rule_sets: IndexMap<String, RuleSets>,
    /// What players may see.
    pub visibility: Visibility,
    /// The Heat that each security zone adds. Case does not matter in a zone's name.
    pub zones: IndexMap<String, i32>,
    /// The ways to gain pending Heat.
    pub triggers: IndexMap<String, Trigger>,
    /// How Shadowrun dice are read.
    pub dice: DiceRules,
    /// The Getaway.
    pub getaway: GetawayRules,
    /// Turning Heat into Notoriety.
    pub notoriety: NotorietyRules,
    /// The campaign calendar.
    pub calendar: Calendar,
    /// The kinds of sink that hold Heat.
    pub sinks: IndexMap<String, SinkKind>,
    /// The ways to take Heat off a sink.
    pub remedies: IndexMap<String, RemedyRules>,
    /// Heat & Hunted.
    pub hunted: HuntedRules,
    /// Numbers that Heatsink keeps and shows as gauges. A track's key is its name in formulas.
    #[serde(default)]
    pub tracks: IndexMap<String, Track>,
    /// Rules that say: when this happens, do that. They fire in the file's order.
    #[serde(default)]
    pub when: IndexMap<String, WhenRule>,
    /// Tables for rules to draw on.
    #[serde(default)]
    pub tables: IndexMap<String, RollTable>,
    /// What shows on a runner's tab and row while it holds.
    #[serde(default)]
    pub conditions: IndexMap<String, Condition>,
    /// Lists for inputs to offer, each entry with its number.
    #[serde(default)]
    pub choices: IndexMap<String, IndexMap<String, i32>>,
    /// A runner's stats, each as its label or as a table. Every formula about a runner can use them.
    pub stats: IndexMap<String, Stat>,
    /// Where the numbers are on each game system's sheets.
    pub systems: IndexMap<String, System>,
    /// The range of each stat that Heatsink writes to sheets. A when rule, an undo or a redo never takes a sheet out of it.
    pub ranges: IndexMap<String, Range>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Visibility {
    /// Whether players see amounts of Heat. If not, they see cold, warm, full or over capacity.
    pub numbers: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// When it applies, as a reminder in the form.
    #[serde(default)]
    pub hint: String,
    /// What the GM is asked for. Each is a kind of sink, `number`, `switch`, `zone`, `enemy` or one of the lists under `choices`.
    #[serde(default)]
    #[schemars(with = "IndexMap<String, String>")]
    pub inputs: IndexMap<String, InputKind>,
    /// The Heat gained.
    pub heat: RuleFormula<TriggerHeat>,
    /// A sentence added to its chat card.
    #[serde(default)]
    pub note: String,
    /// Whether the run remembers the sink named here as the one that the runner broadcasts.
    #[serde(default)]
    pub broadcast: bool,
    /// A quality; the form points out who has it.
    pub quality: Option<String>,
    /// Whether that quality names an enemy who holds the runner's records. You are warned if another enemy saw it.
    #[serde(default)]
    pub needs_records: bool,
    /// The skills whose chat cards offer this trigger, or `matrix-perception`.
    #[serde(default)]
    pub cards: Vec<String>,
    /// Whether a card offers it only against a runner with an Overwatch Score.
    #[serde(default)]
    pub needs_overwatch: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DiceRules {
    /// The lowest face that is a hit, from 2 to 6.
    pub hit_on: u8,
    /// When a roll glitches.
    pub glitch: RuleFormula<Glitch>,
    /// Whether limits cap hits.
    pub limits: bool,
    /// The dice that a specialisation adds.
    pub specialisation: i8,
    /// The dice added for using a skill at rating 0.
    pub defaulting: i8,
    /// The Edge points that Push the Limit and Second Chance each cost.
    pub edge_cost: u8,
    /// Whether players may enter hits that they rolled at the table. The GM always may.
    pub players_enter_hits: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetawayRules {
    /// The lead's extra dice.
    pub help: RuleFormula<Help>,
    /// With limits on, what each helper with a hit and no glitch adds to the lead's limit.
    pub help_limit: u8,
    /// The pending Heat that the final roll takes off each runner.
    pub removes: RuleFormula<GetawayRemoves>,
    /// The innate sink that takes Heat when no other is in play.
    pub fallback: String,
    /// Whether that sink takes a share even when others are in play.
    pub fallback_always_shares: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NotorietyRules {
    /// The Heat that becomes one point of Notoriety.
    pub heat_per_point: u16,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    /// 0 for one risk roll a downtime; otherwise one for each so many days of it, or part of them.
    pub risk_every_days: u16,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SinkKind {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// Whether every runner has exactly one, with no item behind it.
    #[serde(default)]
    pub innate: bool,
    /// Its own stats, each with its label.
    #[serde(default)]
    pub stats: IndexMap<String, String>,
    /// The Heat that it holds safely.
    pub capacity: RuleFormula<Capacity>,
    /// What happens past capacity: `compromise` (the default), `betrayal` or `trouble`.
    #[serde(default)]
    pub overflow: Overflow,
    /// The dice of its risk roll, for `betrayal` and `trouble`.
    pub risk_dice: Option<RuleFormula<RiskDice>>,
    /// Whether its downtime roll is left out for a runner who is away from home.
    #[serde(default)]
    pub at_home: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Overflow {
    #[default]
    Compromise,
    Betrayal,
    Trouble,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemedyRules {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// The kind of sink that it works on.
    pub sink: String,
    /// The downtime days that it takes.
    #[serde(default)]
    pub days: u16,
    /// The least number of calendar days from its start to its end.
    #[serde(default)]
    pub calendar_days: u16,
    /// The rolls to choose from. With none, there is no roll.
    #[serde(default)]
    pub rolls: Vec<RemedyRoll>,
    /// What is paid for each point of Heat removed.
    pub price: Option<RuleFormula<RemedyPrice>>,
    /// The Heat removed, or the most that can be bought at a `price`.
    pub removes: Option<RuleFormula<RemedyRemoves>>,
    /// The stat that it is paid in. Nuyen if left out.
    pub pays: Option<String>,
    /// The least that can be spent on it.
    #[serde(default)]
    pub min_spend: u32,
    /// The calendar days before it can be used again.
    #[serde(default)]
    pub wait_days: u16,
    /// Whether that wait is for the `runner` (the default) or for each `sink`.
    #[serde(default)]
    pub wait_per: WaitPer,
    /// Whether it ends unfinished when the sink is compromised.
    #[serde(default)]
    pub ends_on_compromise: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemedyRoll {
    /// The attribute's key on the sheet.
    pub attribute: String,
    /// The skill's key on the sheet, or `knowledge` for any knowledge skill.
    pub skill: String,
    /// Its name on screen. Made from the keys if left out.
    #[serde(default)]
    pub label: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum WaitPer {
    #[default]
    Runner,
    Sink,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntedRules {
    /// The dice that a pursuer can have, smallest first. Below the first, the pursuer is gone.
    pub steps: Vec<u8>,
    /// The total that succeeds.
    pub target: u8,
    /// How much more makes a raise.
    pub raise: u8,
    /// The Wild Die for a trait entered by hand, or 0 for none.
    pub runner_wild_die: u8,
    /// The actions for each runner that a new downtime proposes.
    pub actions_per_downtime: u8,
    /// What kind of organisation each die stands for, by keys such as `d8`.
    pub tiers: IndexMap<String, String>,
    /// A pursuer who gives Heat.
    pub heat: Pursuit,
    /// A pursuer who hunts.
    pub hunted: Pursuit,
    /// The downtime actions.
    pub actions: IndexMap<String, DowntimeAction>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pursuit {
    /// Its name on screen.
    pub label: String,
    /// What it means, as players read it on their sheet.
    pub meaning: String,
    /// The pursuer's Wild Die, or 0 for none.
    pub wild_die: u8,
    /// Who wins a tie: `runner` or `pursuer`.
    pub ties: Ties,
    /// The steps that one Lie Low takes off the die.
    pub lie_low_steps: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    Runner,
    Pursuer,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DowntimeAction {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// Whether this action is Lie Low.
    #[serde(default)]
    pub lie_low: bool,
    /// The skill or attribute rolled, or `any`. Leave it out for no roll.
    #[serde(rename = "trait")]
    pub trait_key: Option<String>,
    /// Added to the roll.
    #[serde(default)]
    pub modifier: i8,
    /// What a success gives.
    pub success: Option<Reward>,
    /// What an ordinary failure gives.
    pub failure: Option<Reward>,
    /// What being beaten by the pursuer gives.
    pub beaten: Option<Reward>,
    /// What a critical failure gives.
    pub critical: Option<Reward>,
    /// What an action with no roll gives.
    pub done: Option<Reward>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct System {
    /// The path on the actor of each of the runner's stats.
    #[serde(default)]
    pub stats: IndexMap<String, String>,
    /// The items that supply each kind of sink.
    #[serde(default)]
    pub sinks: IndexMap<String, SinkSource>,
    /// The numbers behind values that the sheet holds as words.
    #[serde(default)]
    pub words: IndexMap<String, i32>,
    /// This system's counterpart of each skill that a remedy's `rolls` name.
    #[serde(default)]
    pub skills: IndexMap<String, String>,
    /// In place of `dice.edge_cost`, for this system.
    pub edge_cost: Option<u8>,
    /// This system's own range for a stat, in place of the one under [ranges].
    #[serde(default)]
    pub ranges: IndexMap<String, Range>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Range {
    /// The least that the stat can be.
    pub min: Option<i32>,
    /// The most that the stat can be.
    pub max: Option<i32>,
    /// Another of the runner's stats, which this one cannot pass.
    pub max_stat: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SinkSource {
    /// The item type.
    pub item: String,
    /// The path on the item of each of the sink's stats.
    #[serde(default)]
    pub stats: IndexMap<String, String>,
}

/// The stats that play itself reads or writes.
pub const NOTORIETY: &str = "notoriety";
pub const NUYEN: &str = "nuyen";
pub const EDGE: &str = "edge";
pub const EDGE_POINTS: &str = "edge_points";

impl Rules {
    /// A zone's name as the file spells it, and its Heat.
    pub fn zone(&self, name: &str) -> Option<(&str, i32)> {
        self.zones
            .iter()
            .find(|(zone, _)| zone.eq_ignore_ascii_case(name.trim()))
            .map(|(zone, heat)| (zone.as_str(), *heat))
    }

    /// "600¥", or "2 Karma".
    pub fn money(&self, stat: &str, amount: impl std::fmt::Display) -> String {
        match stat {
            NUYEN => format!("{amount}¥"),
            _ => format!("{amount} {}", self.label_of(stat).unwrap_or(stat)),
        }
    }

    /// The words for a stat or a track in a formula's working.
    pub fn label_of(&self, name: &str) -> Option<&str> {
        let stat = self.stats.get(name).map(|stat| stat.label.as_str());
        stat.or_else(|| Some(&self.tracks.get(name)?.label))
    }

    /// Whether some trigger remembers sinks of this kind as broadcast.
    pub fn broadcasts(&self, kind: &str) -> bool {
        self.triggers
            .values()
            .filter(|trigger| trigger.broadcast)
            .flat_map(|trigger| trigger.inputs.values())
            .any(|input| input.sink_kind() == Some(kind))
    }
}

impl Trigger {
    /// The input that a chat card fills with its net hits.
    pub fn net_hits_input(&self) -> Option<&str> {
        let (name, _) = self
            .inputs
            .iter()
            .find(|(_, kind)| **kind == InputKind::Number)?;
        (!self.cards.is_empty() || name == NET_HITS).then_some(name)
    }

    /// Any number will do, except that net hits are counted.
    pub fn check_number(&self, input: &str, number: Number) -> Result<(), String> {
        let is_a_count = number.is_integer() && number >= whole(0);
        if self.net_hits_input() == Some(input) && !is_a_count {
            return Err(format!(
                "Enter {} as a whole number, 0 or more.",
                from_key(input)
            ));
        }
        Ok(())
    }
}

const NET_HITS: &str = "net_hits";

impl RemedyRules {
    pub fn paid_in(&self) -> &str {
        self.pays.as_deref().unwrap_or(NUYEN)
    }

    pub fn is_paid_for(&self) -> bool {
        self.price.is_some()
            || self.min_spend > 0
            || self
                .removes
                .as_ref()
                .is_some_and(|removes| removes.uses(SPENT))
    }
}

impl DowntimeAction {
    pub fn reward(&self, outcome: ActionOutcome) -> Option<&Reward> {
        match outcome {
            ActionOutcome::Success => self.success.as_ref(),
            ActionOutcome::Failure => self.failure.as_ref(),
            ActionOutcome::Beaten => self.beaten.as_ref(),
            ActionOutcome::Critical => self.critical.as_ref(),
            ActionOutcome::Done => self.done.as_ref(),
        }
    }

    /// Its rewards, each with the key of its outcome.
    pub fn rewards(&self) -> impl Iterator<Item = (&'static str, &Reward)> {
        use ActionOutcome::{Beaten, Critical, Done, Failure, Success};
        let outcomes = [Success, Failure, Beaten, Critical, Done].into_iter();
        outcomes.filter_map(|outcome| Some((outcome.key(), self.reward(outcome)?)))
    }
    pub(super) fn rewards_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Reward)> {
        let rewards = [
            ("success", &mut self.success),
            ("failure", &mut self.failure),
            ("beaten", &mut self.beaten),
            ("critical", &mut self.critical),
            ("done", &mut self.done),
        ];
        rewards
            .into_iter()
            .filter_map(|(outcome, reward)| Some((outcome, reward.as_mut()?)))
    }
}

impl HuntedRules {
    pub fn pursuit(&self, hunted: bool) -> &Pursuit {
        if hunted { &self.hunted } else { &self.heat }
    }

    pub fn lie_low(&self) -> Option<&DowntimeAction> {
        self.actions.values().find(|action| action.lie_low)
    }
}

/// How the schema describes a [`RuleSets`].
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum WordOrList {
    Word(String),
    List(Vec<String>),
}
