//! The commands: everything that can change a campaign.
//!
//! Each is a struct, and a line in the list below. An `Option`, or a field with a default, may be left out. A misspelt
//! field is refused. A `run` that is left out is that of the runner who is named, or else the only one.

use crate::RunId;
use crate::id::{EnemyId, RunnerId, SinkId};
use crate::plan::{Answer, Inputs, RollPart, RollPlan, Stance, Stats, Step, TraitPlan};
use crate::rule_set::RuleSets;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// Gathers the structs into [`Command`], and defines [`with_command`]. `$d` is a dollar sign, for that inner macro.
macro_rules! commands {
    ($d:tt play { $($play:ident = $play_name:literal,)* } operations { $($operation:ident = $name:literal,)* }) => {
        commands! { $d $($play = $play_name,)* $($operation = $name,)* }

        /// Like [`with_command`], with one body for the commands that the game plays and another for the rest.
        #[macro_export]
        macro_rules! by_kind {
            ($d command:expr, |$d played:pat_param| $d play:expr, |$d other:pat_param| $d operate:expr) => {
                match $d command {
                    $($d crate::Command::$play($d played) => $d play,)*
                    $($d crate::Command::$operation($d other) => $d operate,)*
                }
            };
        }
    };
    ($d:tt $($command:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
        #[serde(tag = "type")]
        pub enum Command {
            $(#[serde(rename = $name)] $command($command),)*
        }

        impl Command {
            /// The `type` of every command.
            pub const NAMES: &[&str] = &[$($name),*];

            /// Its `type` on the wire.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$command(_) => $name,)*
                }
            }

            /// The command of this `type`, with nothing filled in.
            pub fn blank(name: &str) -> Option<Self> {
                match name {
                    $($name => Some($command::default().into()),)*
                    _ => None,
                }
            }
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$command(command)
            }
        })*

        /// Runs `body` on the struct inside a [`Command`], whichever it is. A struct that lacks a trait which the body
        /// uses is a compile error, so no place that must know of every command can be forgotten.
        #[macro_export]
        macro_rules! with_command {
            ($d command:expr, |$d inner:ident| $d body:expr) => {
                match $d command {
                    $($d crate::Command::$command($d inner) => $d body,)*
                }
            };
        }
    };
}

commands! { $
    play {
        RuleSetsChoose = "rule-sets-choose",
        CalendarAdvance = "calendar-advance",
        CalendarDate = "calendar-date",
        RunStart = "run-start",
        RunEdit = "run-edit",
        RunEnd = "run-end",
        DowntimeOpen = "downtime-open",
        DowntimeAdjust = "downtime-adjust",
        DowntimeSpend = "downtime-spend",
        DowntimeClose = "downtime-close",
        TeamSet = "team-set",
        StatsSet = "stats-set",
        RunnerRelink = "runner-relink",
        RunnerRetire = "runner-retire",
        PromptAnswer = "prompt-answer",
        RulePress = "rule-press",
        TrackSet = "track-set",
        EnemyAdd = "enemy-add",
        EnemyEdit = "enemy-edit",
        EnemyMerge = "enemy-merge",
        EnemyArchive = "enemy-archive",
        TriggerRecord = "trigger-record",
        PendingVoid = "pending-void",
        PendingSet = "pending-set",
        NotorietyTake = "notoriety-take",
        HeatSet = "heat-set",
        SinkPlay = "sink-play",
        SinkBroadcast = "sink-broadcast",
        SinkCompromise = "sink-compromise",
        CompromiseName = "compromise-name",
        CompromisesName = "compromises-name",
        SinkRisk = "sink-risk",
        SinkReveal = "sink-reveal",
        SinkUnmark = "sink-unmark",
        SinkStatsSet = "sink-stats-set",
        SinkAdd = "sink-add",
        SinkRetire = "sink-retire",
        SinkRelink = "sink-relink",
        SinkJoin = "sink-join",
        MoveIn = "move-in",
        GetawayStart = "getaway-start",
        GetawayCancel = "getaway-cancel",
        GetawayStep = "getaway-step",
        GetawayNarrate = "getaway-narrate",
        GetawayLead = "getaway-lead",
        GetawayPool = "getaway-pool",
        GetawaySitOut = "getaway-sit-out",
        GetawayRoll = "getaway-roll",
        GetawaySecondChance = "getaway-second-chance",
        GetawaySplit = "getaway-split",
        GetawayApply = "getaway-apply",
        RemedyWork = "remedy-work",
        RemedyRoll = "remedy-roll",
        RemedySecondChance = "remedy-second-chance",
        RemedyFinish = "remedy-finish",
        RemedyUse = "remedy-use",
        EnemyKnows = "enemy-knows",
        ThreadNote = "thread-note",
        PursuerAdd = "pursuer-add",
        PursuerEdit = "pursuer-edit",
        PursuerLand = "pursuer-land",
        PursuerRemove = "pursuer-remove",
        DowntimeAct = "downtime-act",
        LieLowAgree = "lie-low-agree",
        LieLow = "lie-low",
    }
    // These are about the journal, the rules file or the whole campaign. They are the GM's, but for a player's undo of their own choice.
    operations {
        Undo = "undo",
        Redo = "redo",
        ImportApply = "import-apply",
        ImportTakeBack = "import-take-back",
        ImportDiscard = "import-discard",
        RulesAnnounce = "rules-announce",
        RulesDismiss = "rules-dismiss",
        RulesRevert = "rules-revert",
        RulesFile = "rules-file",
        RulesImported = "rules-imported",
        RulesEdit = "rules-edit",
        RulesEntry = "rules-entry",
        RulesAdd = "rules-add",
        RulesRemove = "rules-remove",
        SheetSettle = "sheet-settle",
        Invite = "invite",
        NewsDismiss = "news-dismiss",
    }
}

// What every rule set shares.

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RuleSetsChoose {
    pub sets: RuleSets,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CalendarAdvance {
    pub days: u32,
}

/// Gives day 0 a date, written as "14 March 2076" or "2076-03-14". An empty one takes the date away.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CalendarDate {
    pub date: String,
}

/// Takes back the latest action, or the `action` with this id in the history. With `whole`, it takes back the latest
/// Getaway or downtime, and everything that its runners have done since.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub whole: bool,
    #[ts(optional = nullable)]
    pub action: Option<String>,
    /// Takes back this runner's player's latest choice in their downtime. That player may send it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub runner: Option<RunnerId>,
    /// Looks only at this run's actions. An empty id stands for those that are part of no run under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

/// Brings back what the latest undo took, or what the undo of this `action` took.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Redo {
    pub action: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesAnnounce {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesDismiss {}

/// Makes a player's own link. The result is its `text`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Invite {
    pub runner: RunnerId,
    /// Where the player's browser finds Heatsink. Left out, it is that of the latest link.
    #[ts(optional = nullable)]
    pub address: Option<String>,
}

/// Clears the item that tells the GM what the players did while they were away.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewsDismiss {}

/// Writes an earlier version of the world's rules file to that file, as a new version.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesRevert {
    pub version: u32,
    /// Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub all_worlds: bool,
}

/// Gives the world a rules file of its own, or takes it back to the shared one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    pub own: bool,
}

/// Replaces the world's campaign with one that `import-offer` has brought, or whose import was taken back.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ImportApply {
    pub id: String,
}

/// Brings back the campaign that an import replaced, and sets the imported one aside.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ImportTakeBack {
    pub id: String,
}

/// Lets go of a campaign that is on offer or set aside.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ImportDiscard {
    pub id: String,
}

/// Answers for a sheet that differs from the record: puts it right, or keeps it as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SheetSettle {
    pub runner: RunnerId,
    pub put_right: bool,
}

/// Takes or declines the rules that the world's imported campaign was played under.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesImported {
    pub take: bool,
}

/// Changes the rules file: one dotted `key`, which a `value` of null removes, or the whole `text`. `was` is the text
/// that `text` was made from, by default that of the rules in force.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RulesEdit {
    pub key: Option<String>,
    #[serde(default, deserialize_with = "even_null")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<serde_json::Value>,
    pub text: Option<String>,
    pub was: Option<String>,
    /// Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub all_worlds: bool,
}

/// Tells a null from a field that was left out.
fn even_null<'de, D: serde::Deserializer<'de>>(
    field: D,
) -> Result<Option<serde_json::Value>, D::Error> {
    serde_json::Value::deserialize(field).map(Some)
}

/// Takes a recipe out of the rules file, with whatever has been changed in the entries that it brought.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesRemove {
    pub recipe: String,
    /// Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub all_worlds: bool,
}

/// Changes the section, entry or value at the dotted `key`, or adds an entry if that is a collection. `fields` holds
/// what was typed into its form, and `was` what the form showed. With `replace`, it may override a change made since.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RulesEntry {
    pub key: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub fields: BTreeMap<String, serde_json::Value>,
    pub was: Option<String>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub replace: bool,
    /// Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub all_worlds: bool,
}

/// Puts a recipe into the rules file. With `replace`, it may override values that the GM has set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RulesAdd {
    pub recipe: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub replace: bool,
    /// Changes the file that the world shares with others. Otherwise the world gets a file of its own for the change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub all_worlds: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RunStart {
    pub crew: Vec<RunnerId>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub name: String,
    pub zone: Option<String>,
    /// An enemy's id or name.
    pub opposition: Option<String>,
    /// First closes the downtime of those in the crew who have one, with `keep` and `away` as in `downtime-close`.
    pub close_downtime: Option<bool>,
    pub keep: Option<bool>,
    pub away: Option<BTreeMap<RunnerId, bool>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RunEdit {
    pub crew: Option<Vec<RunnerId>>,
    pub zone: Option<String>,
    /// An enemy's id or name. An empty one takes the opposition away.
    pub opposition: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

/// Ends the run with no Getaway. Pending Heat waits for the next one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RunEnd {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct DowntimeOpen {
    pub days: Option<u32>,
    pub actions: Option<u32>,
    /// Left out, it is everyone on the team who is free.
    pub runners: Option<Vec<RunnerId>>,
    /// Days for some of them, in place of `days`.
    pub each: Option<BTreeMap<RunnerId, Option<u32>>>,
    pub each_actions: Option<BTreeMap<RunnerId, Option<u32>>>,
    /// Whether the calendar moves. Left out, it does if the downtime is for the whole team.
    pub advance: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct DowntimeAdjust {
    pub runner: RunnerId,
    pub away: Option<bool>,
    pub actions: Option<u32>,
    pub opposed_by: Option<String>,
    /// The days that they have left.
    pub days: Option<u32>,
}

/// Spends days on something that is not Heat, such as training.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct DowntimeSpend {
    pub runner: RunnerId,
    pub days: u32,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct DowntimeClose {
    /// Left out, it is everyone who is in a downtime.
    pub runners: Option<Vec<RunnerId>>,
    /// Adds what they have not spent to their next downtime.
    pub keep: Option<bool>,
    /// Overrules whether a runner was away from home.
    pub away: Option<BTreeMap<RunnerId, bool>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct TeamSet {
    pub group: Option<RunnerId>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub runners: Vec<RunnerId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct StatsSet {
    pub runner: RunnerId,
    pub stats: Stats,
}

/// `sinks` maps the old sheet's sinks to the new sheet's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RunnerRelink {
    pub runner: RunnerId,
    pub to: RunnerId,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub sinks: BTreeMap<SinkId, Option<SinkId>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RunnerRetire {
    pub runner: RunnerId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PromptAnswer {
    pub id: String,
    pub answer: Answer,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub note: String,
}

/// The name of an enemy that was archived brings it back.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EnemyAdd {
    pub name: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub notes: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct EnemyEdit {
    pub id: EnemyId,
    pub name: Option<String>,
    pub notes: Option<String>,
    /// Whether the players see its name, and its tracks that are no secret.
    pub known: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EnemyMerge {
    pub id: EnemyId,
    pub into: EnemyId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EnemyArchive {
    pub id: EnemyId,
}

/// Says which of the compromised sinks an enemy knows: these, and no others.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EnemyKnows {
    pub id: EnemyId,
    pub sinks: Vec<SinkId>,
}

/// Keeps the GM's note on an open thread, or marks the thread as used.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ThreadNote {
    pub id: String,
    #[ts(optional = nullable)]
    pub note: Option<String>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub used: bool,
}

// Heat & Getaway.

/// `inputs` go for every runner, and `each` for one. A chat `card` is taken once.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct TriggerRecord {
    pub trigger: String,
    pub runners: Vec<RunnerId>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub inputs: Inputs,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub each: BTreeMap<RunnerId, Inputs>,
    pub card: Option<String>,
    /// Why, in words that the players read.
    pub note: Option<String>,
    /// The Heat that a button showed. The command is refused if it now comes to another amount.
    pub shown: Option<u32>,
    /// An enemy's id or name. Left out, it is the run's opposition; empty, it is nobody.
    pub seen_by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PendingVoid {
    pub runner: RunnerId,
    pub id: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub reason: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PendingSet {
    pub runner: RunnerId,
    pub heat: u32,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub reason: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NotorietyTake {
    pub runner: RunnerId,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub from: BTreeMap<SinkId, Option<u32>>,
    pub left: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct HeatSet {
    pub sink: SinkId,
    pub heat: u32,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub reason: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkPlay {
    pub sink: SinkId,
    pub play: bool,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub shared: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkBroadcast {
    pub sink: SinkId,
    /// Its runner then broadcasts nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub stop: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkCompromise {
    pub sink: SinkId,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub enemy: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CompromiseName {
    pub sink: SinkId,
    pub index: usize,
    pub enemy: String,
}

/// Names `enemy` for every compromise that waits for a name. `each` names another, by sink and index, and an empty
/// name leaves that compromise waiting.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CompromisesName {
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub enemy: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub each: BTreeMap<SinkId, BTreeMap<String, String>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkRisk {
    pub sink: SinkId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkReveal {
    pub sink: SinkId,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub enemy: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkUnmark {
    pub sink: SinkId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkStatsSet {
    pub sink: SinkId,
    pub stats: Stats,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkAdd {
    pub runner: RunnerId,
    pub kind: String,
    pub name: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub stats: Stats,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkRetire {
    pub sink: SinkId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SinkRelink {
    pub sink: SinkId,
    /// The sink itself, to relink only the `others`.
    pub to: SinkId,
    /// More sinks to relink at once, each to its match.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub others: BTreeMap<SinkId, Option<SinkId>>,
}

/// With no `to`, parts the sink from the one that it was joined to.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct SinkJoin {
    pub sink: SinkId,
    pub to: Option<SinkId>,
}

/// Enters a campaign that was played before. Whatever it leaves out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct MoveIn {
    #[ts(optional, as = "Option<_>")]
    pub heat: BTreeMap<SinkId, u32>,
    /// How often each sink has been compromised, in all.
    #[ts(optional, as = "Option<_>")]
    pub compromises: BTreeMap<SinkId, u32>,
    /// Who learned of each sink's latest compromise.
    #[ts(optional, as = "Option<_>")]
    pub enemies: BTreeMap<SinkId, String>,
    #[ts(optional, as = "Option<_>")]
    pub stats: BTreeMap<RunnerId, Stats>,
    #[ts(optional, as = "Option<_>")]
    pub sink_stats: BTreeMap<SinkId, Stats>,
    /// For a sink, whether to join it to another.
    #[ts(optional, as = "Option<_>")]
    pub join: BTreeMap<SinkId, BTreeMap<SinkId, bool>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayStart {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayCancel {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayStep {
    pub step: Step,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayNarrate {
    pub runner: RunnerId,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayLead {
    pub runner: RunnerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayPool {
    pub runner: RunnerId,
    pub roll: RollPlan,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawaySitOut {
    pub runner: RunnerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayRoll {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub part: Option<RollPart>,
    /// Rolls this runner's dice alone. Their player may send that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub runner: Option<RunnerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawaySecondChance {
    pub runner: RunnerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

/// The remainder goes to the first of `sinks`. Uneven `shares` need `force`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct GetawaySplit {
    pub runner: RunnerId,
    pub sinks: Option<Vec<SinkId>>,
    pub notoriety: Option<u32>,
    pub shares: Option<BTreeMap<SinkId, Option<u32>>>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub force: bool,
    /// The sinks that the sender chose from. One that has come into play since then is not left out.
    pub offered: Option<Vec<SinkId>>,
    /// Leaves a player's proposal a proposal, when the GM sends this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub amend: bool,
    /// The `sinks` of other runners, whose splits change in the same action.
    pub others: Option<BTreeMap<RunnerId, Vec<SinkId>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GetawayApply {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub run: Option<RunId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RemedyWork {
    pub sink: SinkId,
    pub remedy: String,
    pub days: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RemedyRoll {
    pub sink: SinkId,
    pub remedy: String,
    pub roll: RollPlan,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RemedySecondChance {
    pub sink: SinkId,
    pub remedy: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RemedyFinish {
    pub sink: SinkId,
    pub remedy: String,
    #[ts(optional = nullable)]
    pub spent: Option<u32>,
}

/// Takes a remedy as far as it goes with these days, this roll and at most this much to spend.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RemedyUse {
    pub sink: SinkId,
    pub remedy: String,
    pub days: Option<u32>,
    pub roll: Option<RollPlan>,
    pub spent: Option<u32>,
}

// Heat & Hunted.

/// With no `runners`, the pursuer is after the whole team.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PursuerAdd {
    pub name: String,
    pub die: u8,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub why: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub hunted: bool,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub runners: Vec<RunnerId>,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub hide_name: bool,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub skip_foreshadowing: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct PursuerEdit {
    pub id: String,
    pub name: Option<String>,
    pub die: Option<u8>,
    pub why: Option<String>,
    pub hunted: Option<bool>,
    pub runners: Option<Vec<RunnerId>>,
    pub hide_name: Option<bool>,
    pub quiet: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PursuerLand {
    pub id: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PursuerRemove {
    pub id: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct DowntimeAct {
    pub runner: RunnerId,
    pub action: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub roll: TraitPlan,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct LieLowAgree {
    pub runner: RunnerId,
    pub stance: Stance,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct LieLow {
    pub runners: Vec<RunnerId>,
}

// House rules.

/// Presses a when rule's button. A rule with `each` and no list is for all of them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RulePress {
    pub rule: String,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub inputs: Inputs,
    pub runners: Option<Vec<RunnerId>>,
    pub enemies: Option<Vec<crate::id::EnemyId>>,
}

/// `owner` is the id of a runner or an enemy, or the name of a list's entry, as the track needs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct TrackSet {
    pub track: String,
    pub value: i32,
    pub owner: Option<String>,
}
