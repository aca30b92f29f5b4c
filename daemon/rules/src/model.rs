//! The keys of the rules file. Those of tracks, when rules, tables and conditions are in `house`.

use crate::formula::{Number, whole};
use crate::house::{ActionOutcome, Condition, Reward, RollTable, Track, WhenRule};
use crate::in_words;
use crate::input::{Input, InputKind};
use crate::keys::UsedBy::{EveryWorld, Playing, Technicians};
use crate::keys::{Kind, Naming, Section, record, words};
use crate::kinds::{
    Capacity, GetawayRemoves, Glitch, Help, RemedyPrice, RemedyRemoves, RiskDice, SPENT,
    TriggerHeat,
};
use crate::typed::RuleFormula;
use heatsink_protocol::RuleSet::{Getaway, Hunted};
use heatsink_protocol::RuleSets;
use heatsink_text::text;
use indexmap::IndexMap;

record! {
    /// In the order of the House rules window.
    pub struct Rules {
        /// The version of this file's layout. Always 1.
        format: u32 = "Format".no_hint();
        /// The Heat that each security zone adds.
        /// Case does not matter in a zone's name.
        zones: IndexMap<String, i32> = "Zones".subject("Security zones", Playing(Getaway))
            .collection("zone", Naming::Id).each_called("Heat");
        /// The ways to gain pending Heat.
        triggers: IndexMap<String, Trigger> = "Triggers".subject("Triggers", Playing(Getaway))
            .collection("trigger", Naming::Id);
        /// The Getaway.
        getaway: GetawayRules = "Getaway".subject("The Getaway", Playing(Getaway));
        /// The kinds of sink that hold Heat.
        sinks: IndexMap<String, SinkKind> = "Sinks".subject("Sinks", Playing(Getaway))
            .collection("kind of sink", Naming::IdInFormulas);
        /// The ways to take Heat off a sink.
        remedies: IndexMap<String, RemedyRules> = "Remedies".subject("Remedies", Playing(Getaway))
            .collection("remedy", Naming::Id);
        /// Turning Heat into Notoriety.
        notoriety: NotorietyRules = "Notoriety".subject("Notoriety", Playing(Getaway));
        /// How Shadowrun dice are read.
        dice: DiceRules = "Dice".subject("Dice", Playing(Getaway));
        /// The campaign calendar.
        calendar: Calendar = "Calendar".subject("Calendar", Playing(Getaway));
        /// Heat & Hunted.
        hunted: HuntedRules = "Hunted".subject("Heat & Hunted", Playing(Hunted));
        /// Numbers that Heatsink keeps and shows as gauges.
        /// A track's key is its name in formulas.
        tracks: IndexMap<String, Track> = "Tracks".has_default().subject("Tracks", EveryWorld)
            .collection("track", Naming::InFormulas).told_whole("track", in_words::tracks);
        /// Rules that say: when this happens, do that.
        /// They fire in the file's order.
        when: IndexMap<String, WhenRule> = "When".has_default().subject("When rules", EveryWorld)
            .collection("when rule", Naming::Id).told_whole("rule", in_words::when_rules);
        /// What shows on a runner's tab and row while it holds.
        conditions: IndexMap<String, Condition> = "Conditions".has_default().subject("Conditions", EveryWorld)
            .collection("condition", Naming::Id).told_whole("condition", in_words::conditions);
        /// Tables for rules to draw on.
        tables: IndexMap<String, RollTable> = "Tables".has_default().subject("Tables", EveryWorld)
            .collection("table", Naming::Id).told_whole("table", in_words::tables);
        /// Lists for inputs to offer, each entry with its number.
        choices: IndexMap<String, IndexMap<String, i32>> = "Choices".has_default().subject("Lists of choices", EveryWorld)
            .collection("list", Naming::Id).each("Entries", |list| list.each_called("Number"));
        /// What players may see.
        visibility: Visibility = "Visibility".subject("Visibility", EveryWorld);
        /// A runner's stats, each as its label or as a table.
        /// Every formula about a runner can use them.
        stats: IndexMap<String, Stat> = "Stats".subject("Stats", Technicians)
            .collection("stat", Naming::InFormulas).each_called("Label");
        /// The range of each stat that Heatsink writes to sheets.
        /// A when rule, an undo or a redo never takes a sheet out of it.
        ranges: IndexMap<String, Range> = "Ranges".subject("Ranges", Technicians)
            .noun("range").named(Naming::Of(Section::Stats));
        /// What a world plays until its GM chooses, by game system.
        /// It is `getaway`, `hunted`, `house`, or a list of them. `both` stands for the first two.
        rule_sets: IndexMap<String, RuleSets> = "Rule sets".subject("Rule sets", Technicians)
            .collection("game system's rule sets", Naming::Free).each_called("Plays");
        /// Where the numbers are on each game system's sheets.
        systems: IndexMap<String, System> = "Systems".subject("Game systems", Technicians)
            .collection("game system", Naming::Free); }
    found reads_team_heat: bool;
}

record! {
    pub struct Visibility {
        /// Whether players see amounts of Heat.
        /// If not, they see cold, warm, full or over capacity.
        numbers: bool = "Players see numbers";
    }
}

record! {
    pub struct Trigger {
        /// Its name on screen. Made from its key if left out.
        label: String = "Name".its_label();
        /// When it applies, as a reminder in the form.
        hint: String = "Reminder".has_default().holds(Kind::Words);
        /// What the GM is asked for. Each is a kind of input, or a table that has one.
        inputs: IndexMap<String, Input> = "Asks for".inputs();
        /// The Heat gained.
        heat: RuleFormula<TriggerHeat> = "Heat gained".no_hint();
        /// A sentence added to its chat card.
        note: String = "Note in chat".has_default().holds(Kind::Words);
        /// Whether the run remembers the sink named here as the one that the runner broadcasts.
        broadcast: bool = "Remember the sink as broadcast".has_default();
        /// A quality; the form points out who has it.
        quality: Option<String> = "Quality";
        /// Whether that quality names an enemy who holds the runner's records. You are warned if another enemy saw it.
        needs_records: bool = "The quality names an enemy".has_default().hint("You are warned if another enemy saw it.");
        /// The skills whose chat cards offer this trigger, or `matrix-perception`.
        cards: Vec<String> = "Offered on chat cards of".has_default().each_called("Skill");
        /// Whether a card offers it only against a runner with an Overwatch Score.
        needs_overwatch: bool = "Only with an Overwatch Score".has_default();
    }
}

record! {
    pub struct DiceRules {
        /// The lowest face that is a hit, from 2 to 6.
        hit_on: u8 = "Lowest hit";
        /// When a roll glitches.
        glitch: RuleFormula<Glitch> = "Glitches when";
        /// Whether limits cap hits.
        limits: bool = "Limits cap hits";
        /// The dice added for using a skill at rating 0.
        defaulting: i8 = "Defaulting";
        /// The Edge points that Push the Limit and Second Chance each cost.
        edge_cost: u8 = "Edge cost";
        /// Whether players may enter hits that they rolled at the table.
        /// The GM always may.
        players_enter_hits: bool = "Players enter hits";
        /// The dice that a specialisation adds.
        specialisation: i8 = "Specialisation";
    }
}

record! {
    pub struct GetawayRules {
        /// The lead's extra dice.
        help: RuleFormula<Help> = "Dice from helpers";
        /// With limits on, what each helper with a hit and no glitch adds to the lead's limit.
        help_limit: u8 = "Limit from each helper";
        /// The pending Heat that the final roll takes off each runner.
        removes: RuleFormula<GetawayRemoves> = "Heat removed";
        /// The innate sink that takes Heat when no other is in play.
        fallback: String = "Fallback sink".names(Section::InnateSinks);
        /// Whether that sink takes a share even when others are in play.
        fallback_always_shares: bool = "It always takes a share";
    }
}

record! {
    pub struct NotorietyRules {
        /// The Heat that becomes one point of Notoriety.
        heat_per_point: u16 = "Heat for each point";
    }
}

record! {
    pub struct Calendar {
        /// 0 for one risk roll a downtime; otherwise one for each so many days of it, or part of them.
        risk_every_days: u16 = "Days for each risk roll";
    }
}

record! {
    pub struct SinkKind {
        /// Its name on screen. Made from its key if left out.
        label: String = "Name".its_label();
        /// Whether every runner has exactly one, with no item behind it.
        innate: bool = "Every runner has one".has_default().no_hint();
        /// Its own stats, each with its label.
        stats: IndexMap<String, String> = "Stats".has_default().hint("Numbers that each has, such as a rating.")
            .collection("stat", Naming::InFormulas).each("Label", |stat| stat.holds(Kind::Words));
        /// The Heat that it holds safely.
        capacity: RuleFormula<Capacity> = "Capacity";
        /// What happens past capacity.
        overflow: Overflow = "Past capacity".has_default();
        /// The dice of its risk roll, for `betrayal` and `trouble`.
        risk_dice: Option<RuleFormula<RiskDice>> = "Risk dice";
        /// Whether its downtime roll is left out for a runner who is away from home.
        at_home: bool = "Rolled only at home".has_default();
    }
}

words! {
    pub enum Overflow {
        Compromise = "compromise", "It is compromised";
        Betrayal = "betrayal", "A secret roll for betrayal";
        Trouble = "trouble", "An open roll for trouble";
    }
}

record! {
    pub struct RemedyRules {
        /// Its name on screen. Made from its key if left out.
        label: String = "Name".its_label();
        /// The kind of sink that it works on.
        sink: String = "Kind of sink".no_hint().names(Section::Sinks);
        /// The downtime days that it takes.
        days: u16 = "Downtime days".has_default().no_hint();
        /// The least number of calendar days from its start to its end.
        calendar_days: u16 = "Calendar days".has_default();
        /// The Heat removed, or the most that can be bought at a `price`.
        removes: Option<RuleFormula<RemedyRemoves>> = "Heat removed";
        /// What is paid for each point of Heat removed.
        price: Option<RuleFormula<RemedyPrice>> = "Price of each point";
        /// The stat that it is paid in. Nuyen if left out.
        pays: Option<String> = "Paid in".no_hint().or("The usual (Nuyen)").names(Section::Stats);
        /// The least that can be spent on it.
        min_spend: u32 = "Least spent".has_default().no_hint();
        /// The calendar days before it can be used again.
        wait_days: u16 = "Days to wait".has_default();
        /// Whether that wait is for the runner or for each sink.
        wait_per: WaitPer = "The wait is for".has_default();
        /// Whether it ends unfinished when the sink is compromised.
        ends_on_compromise: bool = "Ends on a compromise".has_default();
        /// The rolls to choose from. With none, there is no roll.
        rolls: Vec<RemedyRoll> = "Rolls".has_default().noun("roll");
    }
}

record! {
    pub struct RemedyRoll {
        /// The attribute's key on the sheet.
        attribute: String = "Attribute";
        /// The skill's key on the sheet, or `knowledge` for any knowledge skill.
        skill: String = "Skill";
        /// Its name on screen. Made from the keys if left out.
        label: String = "Name".its_label();
    }
}

words! {
    pub enum WaitPer {
        Runner = "runner", "The runner";
        Sink = "sink", "Each sink";
    }
}

record! {
    pub struct HuntedRules {
        /// The dice that a pursuer can have, smallest first.
        /// Below the first, the pursuer is gone.
        steps: Vec<u8> = "Pursuers' dice".each_called("Sides");
        /// The total that succeeds.
        target: u8 = "Target number";
        /// How much more makes a raise.
        raise: u8 = "Raise";
        /// The Wild Die for a trait entered by hand, or 0 for none.
        runner_wild_die: u8 = "Runner's Wild Die";
        /// The actions for each runner that a new downtime proposes.
        actions_per_downtime: u8 = "Actions in a downtime";
        /// The downtime actions.
        actions: IndexMap<String, DowntimeAction> = "Actions".subject("Downtime actions", Playing(Hunted))
            .collection("downtime action", Naming::Id);
        /// A pursuer who gives Heat.
        heat: Pursuit = "Heat";
        /// A pursuer who hunts.
        hunted: Pursuit = "Hunted";
        /// What kind of organisation each die stands for, by keys such as `d8`.
        tiers: IndexMap<String, String> = "Tiers".subject("Pursuers' dice", Playing(Hunted))
            .collection("tier", Naming::Free).each("Kind of organisation", |tier| tier.holds(Kind::Words));
    }
}

record! {
    pub struct Pursuit {
        /// Its name on screen.
        label: String = "Name".holds(Kind::Words).no_hint();
        /// What it means, as players read it on their sheet.
        meaning: String = "Meaning".holds(Kind::Words);
        /// The pursuer's Wild Die, or 0 for none.
        wild_die: u8 = "Wild Die";
        /// Who wins a tie.
        ties: Ties = "A tie goes to";
        /// The steps that one Lie Low takes off the die.
        lie_low_steps: u8 = "Steps off for Lie Low";
    }
}

words! {
    pub enum Ties {
        Runner = "runner", "Runner";
        Pursuer = "pursuer", "Pursuer";
    }
}

record! {
    pub struct DowntimeAction {
        /// Its name on screen. Made from its key if left out.
        label: String = "Name".its_label();
        /// Whether this action is Lie Low.
        lie_low: bool = "This is Lie Low".has_default();
        /// The skill or attribute rolled, or `any`. Leave it out for no roll.
        r#trait: Option<String> = "Trait";
        /// Added to the roll.
        modifier: i8 = "Modifier".has_default();
        /// What a success gives.
        success: Option<Reward> = "On a success";
        /// What an ordinary failure gives.
        failure: Option<Reward> = "On a failure";
        /// What being beaten by the pursuer gives.
        beaten: Option<Reward> = "When beaten";
        /// What a critical failure gives.
        critical: Option<Reward> = "On a critical failure";
        /// What an action with no roll gives.
        done: Option<Reward> = "With no roll";
    }
}

record! {
    pub struct Stat {
        /// Its name on screen. Made from its key if left out.
        label: String = "Name".its_label();
        /// Its value for a runner whose sheet lacks it.
        default: Option<i32> = "Default";
    }
    or_just "label";
}

record! {
    pub struct System {
        /// The path on the actor of each of the runner's stats.
        stats: IndexMap<String, String> = "Stats".has_default()
            .collection("stat", Naming::Of(Section::Stats)).each_called("Path on the actor");
        /// In place of `dice.edge_cost`, for this system.
        edge_cost: Option<u8> = "Edge cost";
        /// This system's own range for a stat, in place of the one under [ranges].
        ranges: IndexMap<String, Range> = "Ranges".has_default().noun("range").named(Naming::Of(Section::Stats));
        /// The items that supply each kind of sink.
        sinks: IndexMap<String, SinkSource> = "Sinks".has_default().collection("kind of sink", Naming::Of(Section::Sinks));
        /// This system's counterpart of each skill that a remedy's `rolls` name.
        skills: IndexMap<String, String> = "Skills".has_default().each_called("Skill in this system");
        /// The names that a trait has on sheets in other languages.
        traits: IndexMap<String, Vec<String>> = "Traits in other languages".has_default()
            .each("Names", |names| names.each_called("Name"));
        /// The numbers behind values that the sheet holds as words.
        words: IndexMap<String, i32> = "Words".has_default().each_called("Number");
    }
}

record! {
    pub struct Range {
        /// The least that the stat can be.
        min: Option<i32> = "Least";
        /// The most that the stat can be.
        max: Option<i32> = "Most";
        /// Another of the runner's stats, which this one cannot pass.
        max_stat: Option<String> = "Never above".names(Section::Stats);
    }
}

record! {
    pub struct SinkSource {
        /// The item type.
        item: String = "Item type";
        /// The path on the item of each of the sink's stats.
        stats: IndexMap<String, String> = "Stats".has_default().hint("Where each stat is on the item.")
            .collection("stat", Naming::Free).each_called("Path on the item");
    }
}

impl AsRef<str> for Stat {
    fn as_ref(&self) -> &str {
        &self.label
    }
}

/// The stats that play itself reads or writes.
pub const NOTORIETY: &str = "notoriety";
pub const NUYEN: &str = "nuyen";
pub const EDGE: &str = "edge";
pub const EDGE_POINTS: &str = "edge_points";

impl Rules {
    /// Whether a stat or a track of the file's is called this, in any case.
    pub fn has_own_name(&self, name: &str) -> bool {
        let mut own = self.stats.keys().chain(self.tracks.keys());
        own.any(|key| key.eq_ignore_ascii_case(name))
    }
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
            .any(|input| input.kind.sink_kind() == Some(kind))
    }
}

impl Trigger {
    /// The input that a chat card fills with its net hits.
    pub fn net_hits_input(&self) -> Option<&str> {
        let (name, _) = self
            .inputs
            .iter()
            .find(|(_, input)| input.kind == InputKind::Number)?;
        (!self.cards.is_empty() || name == NET_HITS).then_some(name)
    }

    /// Any number will do, except that net hits are counted.
    pub fn check_number(&self, input: &str, number: Number) -> Result<(), String> {
        let is_a_count = number.is_integer() && number >= whole(0);
        if self.net_hits_input() == Some(input) && !is_a_count {
            let input = crate::name_of(input);
            return Err(text!("Enter {input} as a whole number, 0 or more."));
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
        let outcomes = ActionOutcome::ALL.iter().copied();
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
