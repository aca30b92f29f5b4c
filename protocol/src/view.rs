//! What people see. A player's view is the same type as the GM's, with the secrets never put in.

use crate::{Action, EnemyId, Entry, RuleSets, RunId, RunnerId, SinkId, Step, Throw};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One runner's Heat. Amounts are `null` where the house rules hide them from players.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RunnerView {
    pub uuid: RunnerId,
    pub name: String,
    /// The actor is no longer in the world.
    pub gone: bool,
    pub in_crew: bool,
    /// The run that they are on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<RunId>,
    #[serde(default)]
    pub in_team: bool,
    pub sets: Option<RuleSets>,
    pub pending: Option<u32>,
    /// While they are on a run that ends in a Getaway.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stakes: Option<StakesView>,
    pub causes: Vec<CauseView>,
    pub sinks: Vec<SinkView>,
    pub pursuers: Vec<PursuerView>,
    /// The runner's own, and then the crew's.
    #[serde(default)]
    pub tracks: Vec<TrackView>,
    #[serde(default)]
    pub conditions: Vec<ConditionView>,
    /// The buttons of house rules.
    #[serde(default)]
    pub buttons: Vec<Action>,
    pub planner: Option<PlannerView>,
    /// The stats that Heatsink keeps in place of the sheet's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub stats: Vec<StatView>,
    /// For the GM alone, while the runner is on a run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub triggers: Vec<TriggerView>,
    pub waiting: Vec<Waiting>,
    pub actions: Vec<Action>,
    pub more: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StatView {
    pub label: String,
    pub value: f64,
}

/// What a runner stands to lose on this run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StakesView {
    pub line: String,
    /// Something of theirs can burn.
    pub danger: bool,
    /// The run and its zone, in words.
    pub run: String,
    pub sins: Vec<SinChoice>,
}

/// A SIN that a runner can broadcast, or none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SinChoice {
    /// What it would cost if it were read.
    pub heat: Option<u32>,
    pub label: crate::Label,
    /// `null` for the one that holds now.
    pub choose: Option<Action>,
}

/// The open threads of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ThreadKind {
    pub title: String,
    pub threads: Vec<ThreadView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ThreadView {
    pub id: String,
    pub text: String,
    /// Its date and its run, as far as they are on record.
    pub origin: String,
    pub note: String,
    pub actions: Vec<Action>,
}

/// One way for a runner to gain Heat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TriggerView {
    /// Opens its form. The label is the trigger's.
    pub open: Action,
    pub hint: String,
    /// Empty where only the form can ask for all that it needs.
    pub amounts: Vec<AmountView>,
}

/// A trigger with its inputs filled in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AmountView {
    pub heat: u32,
    /// It has been recorded on this run already.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub again: bool,
    /// The label names the input, such as a SIN, and may be empty.
    pub record: Action,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CauseView {
    pub id: String,
    pub label: String,
    pub heat: Option<u32>,
    pub figures: String,
    /// It came after the final roll, and waits for the next Getaway.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub late: bool,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SinkView {
    pub id: SinkId,
    /// The sink that holds its Heat, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub joined_to: Option<SinkId>,
    pub kind: String,
    pub kind_label: String,
    /// The id of the Foundry item behind it.
    pub item: Option<String>,
    pub name: String,
    pub heat: Option<u32>,
    pub capacity: Option<u32>,
    pub level: Level,
    #[serde(default)]
    pub attention: Attention,
    pub marks: Vec<Mark>,
    pub risk: Option<RiskView>,
    pub compromises: Vec<CompromiseView>,
    /// Marks the sink as in play, or takes that back.
    pub play: Option<Action>,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Cold,
    Warm,
    Full,
    Over,
    Unknown,
}

/// How much a sink asks to be looked at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Attention {
    /// In play or in danger.
    High,
    /// It holds Heat, or has something else to tell.
    #[default]
    Low,
    /// Cold, and it can be folded away.
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    InPlay,
    Proposed,
    Shared,
    Broadcast,
    Joined,
    Missing,
    Dormant,
    Secret,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RiskView {
    /// A hit turns a contact.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub betrayal: bool,
    pub dice: u32,
    pub chance: f64,
    /// Its runner is away, so this downtime brings no roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub spared: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CompromiseView {
    /// It happened before the campaign was moved in, and `day` is that of the move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub moved_in: bool,
    pub day: u32,
    /// That day as "14 March 2076", once the GM has given day 0 a date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
    /// Who learned of it. For the GM alone.
    pub enemy: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PursuerView {
    pub id: String,
    /// `null` where the GM hides it.
    pub name: Option<String>,
    pub hidden: bool,
    pub why: String,
    /// `null` for players while it is only foreshadowed.
    pub die: Option<u8>,
    pub hunted: bool,
    pub foreshadowed: bool,
    pub label: String,
    pub meaning: String,
    /// Names. Empty for the whole team.
    pub targets: Vec<String>,
    /// The names of the runners whom it has found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub found: Vec<String>,
    pub quiet: String,
    pub actions: Vec<Action>,
}

/// What a runner can do about their Heat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PlannerView {
    pub day: u32,
    /// That day as "14 March 2076", once the GM has given day 0 a date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
    pub open: bool,
    pub days_left: Option<u32>,
    pub actions_left: Option<u32>,
    /// What they have kept for their next downtime, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kept: Option<String>,
    pub away: bool,
    /// The runner has agreed to lie low, and waits for the others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub agreed: bool,
    pub remedies: Vec<RemedyView>,
    /// Who has yet to agree, once someone wants to lie low.
    pub yet_to_agree: Vec<String>,
    /// While they are in a downtime.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub plan: Option<crate::PlanView>,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RemedyView {
    pub remedy: String,
    pub sink: SinkId,
    pub label: String,
    pub sink_name: String,
    pub heat: Option<u32>,
    pub terms: String,
    /// Days put in, and days needed.
    pub progress: Option<(u32, u32)>,
    pub status: String,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct GetawayView {
    pub id: String,
    pub step: Step,
    pub crew: Vec<MemberView>,
    /// The chance of 0, 1, 2, … hits on the final roll.
    pub odds: Vec<f64>,
    pub mean: Option<f64>,
    /// The chance that nothing burns, for anyone in the crew.
    #[serde(default)]
    pub safe: Option<f64>,
    pub hits: Option<u32>,
    pub warnings: Vec<String>,
    /// What applying the Heat would do.
    pub outcome: Vec<Entry>,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct MemberView {
    pub runner: RunnerId,
    pub name: String,
    pub lead: bool,
    pub best_lead: bool,
    /// The final roll's mean hits if this runner leads.
    pub mean_as_lead: Option<f64>,
    /// Whether they have chosen their dice, or sit out.
    pub answered: bool,
    pub sits_out: bool,
    pub narration: String,
    pub pool: String,
    pub dice: Vec<Throw>,
    pub result: String,
    pub pending: Option<u32>,
    /// The chance of getting away with no Heat left.
    pub clean: Option<f64>,
    /// The chance that none of their Heat burns a sink.
    #[serde(default)]
    pub safe: Option<f64>,
    pub left: Option<u32>,
    pub notoriety: u32,
    /// The split is a player's proposal.
    pub proposed: bool,
    pub shares: Vec<ShareView>,
    #[serde(default)]
    pub notices: Vec<SplitNotice>,
    pub actions: Vec<Action>,
}

/// Something to know about one runner's split before it is applied.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SplitNotice {
    pub text: String,
    /// The sink that would be compromised. Each of the `actions` then avoids that.
    pub compromises: Option<SinkId>,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ShareView {
    pub sink: SinkId,
    pub name: String,
    pub in_play: bool,
    pub proposed: bool,
    pub heat: Option<u32>,
    pub capacity: Option<u32>,
    pub share: Option<u32>,
    /// Its Heat once the whole crew's shares have landed.
    pub after: Option<u32>,
    /// The two parts of `name`. The kind is empty for Personal Heat and its like.
    #[serde(default)]
    pub sink_name: String,
    #[serde(default)]
    pub kind_label: String,
    /// The runner who has it, where that is someone else.
    pub owner: Option<String>,
    /// Applying would compromise it.
    #[serde(default)]
    pub compromised: bool,
    /// It takes the Heat when no other sink does, and so needs no mark.
    #[serde(default)]
    pub fallback: bool,
    pub actions: Vec<Action>,
}

/// Something that only the GM can settle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Waiting {
    pub text: String,
    /// Worth interrupting the GM for.
    pub urgent: bool,
    /// It needs no answer, and the sink's own view shows it too. The module leaves it out of "Waiting for you".
    #[serde(default)]
    pub reminder: bool,
    pub actions: Vec<Action>,
}

impl Waiting {
    pub fn new(text: String, actions: impl Into<Vec<Action>>) -> Self {
        Self {
            text,
            urgent: false,
            reminder: false,
            actions: actions.into(),
        }
    }

    pub fn urgent(self) -> Self {
        Self {
            urgent: true,
            ..self
        }
    }
}

/// The campaign as a whole. An observer gets the players' view of it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct TableView {
    pub sets: Option<RuleSets>,
    pub day: u32,
    /// That day as "14 March 2076", once the GM has given day 0 a date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
    /// The run and its Getaway, while there is just one.
    pub run: Option<RunView>,
    pub getaway: Option<GetawayView>,
    /// Oldest first.
    #[serde(default)]
    pub runs: Vec<RunView>,
    /// Whether anyone is in one.
    pub downtime: bool,
    /// The buttons for the runners who are on no run.
    #[serde(default)]
    pub between_runs: Vec<Action>,
    pub pursuers: Vec<PursuerView>,
    /// Those that are archived are left out. Players get only those that they know of.
    #[serde(default)]
    pub enemies: Vec<EnemyView>,
    /// The crew's, and those of each list's entries.
    #[serde(default)]
    pub tracks: Vec<TrackView>,
    /// The buttons of house rules.
    #[serde(default)]
    pub buttons: Vec<Action>,
    pub waiting: Vec<Waiting>,
    pub offers: Vec<Offer>,
    pub actions: Vec<Action>,
    pub more: Vec<Action>,
    /// The titles of the recipes that fit a world in which nothing has been played yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub recipes_on_offer: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct RunView {
    pub id: RunId,
    pub name: String,
    pub crew: Vec<RunnerId>,
    /// The id of the user who started it. For the GM alone, as are the buttons.
    pub gm: String,
    pub opposition: Option<EnemyId>,
    pub actions: Vec<Action>,
    pub more: Vec<Action>,
    pub zone: Option<String>,
    /// The same, unless the GM has said that the run is in none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub security_zone: Option<String>,
}

/// A kind of test whose chat card can be taken as Heat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Offer {
    pub test: String,
    pub trigger: String,
    /// The input that takes the net hits.
    pub input: Option<String>,
    pub needs_overwatch: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesView {
    /// Stands for what players can read of the rules, and changes only with that.
    #[serde(default)]
    pub open_part: String,
    pub revision: u32,
    pub file: String,
    pub problem: Option<RulesProblem>,
    pub change: Option<RulesChange>,
}

/// Why the rules file on disk is not in force.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesProblem {
    pub line: usize,
    pub column: usize,
    pub cause: String,
    /// The lines at fault, with the place marked.
    pub excerpt: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesChange {
    pub changes: Vec<String>,
    pub effects: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TrackView {
    pub key: String,
    pub label: String,
    pub value: i32,
    pub size: Option<u32>,
    /// The word for its value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<String>,
    /// The entry of a list, or the known enemy, that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub owner: Option<String>,
    /// That list's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub list: Option<String>,
    pub crew: bool,
    pub secret: bool,
    pub set: Option<Action>,
}

/// An enemy's dossier. Players get only those whom they know, with the name and the open tracks alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct EnemyView {
    pub id: EnemyId,
    pub name: String,
    /// The players know of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub known: bool,
    pub tracks: Vec<TrackView>,
    pub knows: Vec<KnownView>,
    pub notes: String,
    /// It is the opposition of a run that is under way.
    pub opposition: bool,
    /// The names of the runners whose records it holds.
    pub records: Vec<String>,
    /// The latest triggers that it saw, newest first.
    pub seen: Vec<String>,
    pub pursuits: Vec<PursuerView>,
    pub actions: Vec<Action>,
}

/// A sink that an enemy has learned of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct KnownView {
    pub sink: SinkId,
    pub name: String,
    /// Whose it is, and since when it is known.
    pub detail: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ConditionView {
    pub key: String,
    pub label: String,
    pub text: String,
}
