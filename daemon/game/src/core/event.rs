//! What happened, in the game's own terms. Whoever causes an event announces it, and each rule set answers as it likes.

use crate::state::TrackOwner;
use crate::state::{Prompt, Run};
use heatsink_protocol::{Answer, EnemyId, RunnerId, SinkId};
use heatsink_rules::ActionOutcome;
use heatsink_rules::formula::Number;
use indexmap::IndexMap;
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    RuleSetsChosen,
    /// The calendar moved from the first day to the second.
    DaysPassed {
        from: u32,
        to: u32,
    },

    /// A command put someone on the team, or took someone off it.
    TeamChanged,

    RunStarted,
    CrewChanged {
        /// Those who are no longer in it.
        left: Vec<RunnerId>,
    },
    /// The GM is ending the run with no closing scene. [`Event::RunEnded`] follows.
    RunCutShort,
    RunEnded(Run),

    DowntimeOpened(DaysOff),
    /// The GM gave a runner more or fewer actions.
    ActionsChanged {
        runner: RunnerId,
    },
    /// The GM named the pursuer who opposes a runner's rolls.
    OpponentChosen {
        runner: RunnerId,
        pursuer: String,
    },
    /// It is still open while this is answered, so that what its runners did with it can be read.
    DowntimeClosed {
        time: DaysOff,
        /// It stays open for others.
        goes_on: bool,
    },

    /// A new sheet takes over from an old one. `sinks` maps the old sheet's sinks to the new sheet's.
    RunnerRelinked {
        old: RunnerId,
        new: RunnerId,
        sinks: BTreeMap<SinkId, Option<SinkId>>,
    },
    /// The runner's record is still there while this is answered.
    RunnerRetired {
        runner: RunnerId,
    },
    PromptAnswered {
        prompt: Prompt,
        answer: Answer,
        note: String,
    },

    /// A pursuer was added, changed or removed.
    PursuersChanged,
    TriggerRecorded {
        runner: RunnerId,
        trigger: String,
        /// The id of its pending Heat.
        entry: String,
        heat: u32,
        /// Who saw it.
        enemy: Option<EnemyId>,
        /// The entries that its inputs named, by their list.
        entries: BTreeMap<String, String>,
    },
    /// The Heat is being applied, so nothing can change the final roll any more.
    FinalRollStands {
        run: Run,
        lead: RunnerId,
        hits: u32,
        glitch: bool,
    },
    /// A risk roll has hit, other than for a betrayal.
    Trouble {
        sink: SinkId,
    },
    /// A sink's Heat rose or fell in play. The GM's corrections are not announced.
    HeatChanged {
        sink: SinkId,
        amount: i64,
    },
    SinkCompromised {
        sink: SinkId,
    },
    EnemyLearned {
        sink: SinkId,
        enemy: EnemyId,
    },
    RemedyFinished {
        sink: SinkId,
        remedy: String,
        removed: u32,
        spent: u32,
    },
    ActionResolved {
        runner: RunnerId,
        action: String,
        outcome: ActionOutcome,
        raises: u32,
        /// The enemy whose pursuer opposed it.
        enemy: Option<EnemyId>,
    },

    TrackChanged {
        track: String,
        owner: TrackOwner,
        amount: i64,
    },
    ButtonPressed(Press),
}

/// What was given for the inputs of a trigger or a button.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answers {
    /// By input.
    pub numbers: BTreeMap<String, Number>,
    /// What was typed or picked, by input.
    pub words: BTreeMap<String, String>,
    /// The entry that was picked, by its list.
    pub entries: BTreeMap<String, String>,
    /// What was picked or switched on, for the history.
    pub details: Vec<String>,
}

/// The runners for whom a downtime opens or closes, each with their days.
#[derive(Debug, Clone, PartialEq)]
pub struct DaysOff {
    pub runners: IndexMap<RunnerId, u32>,
    /// Its length as a whole.
    pub days: u32,
}

/// A when rule's button, with what its form was told.
#[derive(Debug, Clone, PartialEq)]
pub struct Press {
    pub rule: String,
    pub answers: Answers,
    /// The one runner that it is pressed for, where it asks for something on a sheet.
    pub runner: Option<RunnerId>,
    pub sink: Option<SinkId>,
    /// The enemy that one of its inputs names.
    pub enemy: Option<EnemyId>,
    /// Those that it is repeated for, where it is not for all.
    pub runners: Option<Vec<RunnerId>>,
    pub enemies: Option<Vec<EnemyId>>,
}
