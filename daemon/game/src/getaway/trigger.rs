//! Triggers: the ways to gain Heat.

use super::compromise::put_to_use;
use super::heat::{checked_heat, record_mut};
use super::sink::Sink;
use super::{pending, taken_card, witness};
use crate::campaign::enemies;
use crate::campaign::inputs::{Asked, enemy_input};
use crate::core::{
    Answers, Event, Needs, Play, Ruling, RunnerStats, Table, Turn, refusal, refuse, unworkable,
};
use crate::state::{BroadcastChange, Pending, TrackOwner};
use heatsink_protocol::{
    EnemyId, EntryKind, Inputs, Refusal, RuleSet, RunnerId, Scalar, SinkId, TriggerRecord,
};
use heatsink_rules::budget::Work;
use heatsink_rules::dice::term::Roller;
use heatsink_rules::formula::{self, Number};
use heatsink_rules::{
    InputKind, InputValues, Rules, RunnerValues, SinkValues, Trigger, TriggerHeat, Wanted, zone,
};
use heatsink_text::{did_you_mean, labelled, text};
use std::collections::BTreeMap;

/// The trigger that needs no rule: the GM names an amount, and says why.
pub const BECAUSE: &str = "because";
/// Its one input.
pub const AMOUNT: &str = "heat";

/// A house rule of the same name comes first.
pub fn is_gms_call(rules: &Rules, key: &str) -> bool {
    key == BECAUSE && !rules.triggers.contains_key(key)
}

pub fn find<'a>(rules: &'a Rules, key: &str) -> Ruling<&'a Trigger> {
    let Some(trigger) = rules.triggers.get(key) else {
        let hint = did_you_mean(key, rules.triggers.keys());
        refuse!("The house rules have no trigger called {key}. {hint}")
    };
    Ok(trigger)
}

/// The sink that a trigger means when none is named: the one being broadcast, or the only one.
pub fn usual_sink<'a>(table: &Table<'a>, runner: &RunnerId, kind: &str) -> Option<Sink<'a>> {
    let mut sinks = Sink::of_kind(table, runner, kind);
    if sinks.len() > 1 {
        sinks.retain(|sink| sink.is_broadcast(table));
    }
    sinks.pop()
}

impl Play for TriggerRecord {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
            .about_all(&self.runners)
            .on_run(&self.run)
            .playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        if !is_gms_call(turn.table.rules, &self.trigger) {
            find(turn.table.rules, &self.trigger)?;
        }
        if self.runners.is_empty() {
            refuse!("Choose at least one runner.");
        }
        if let Some(card) = &self.card {
            taken_card::take(&mut turn.table, card, &self.trigger)?;
        }
        let rule = turn.table.rules.triggers.get(&self.trigger);
        let named = rule.and_then(|rule| enemy_input(&rule.inputs, &self.inputs));
        let enemy = witness::who_saw(turn, named.or(self.seen_by.as_deref()))?;
        for runner in turn.table.chosen(&self.runners)? {
            if let (Some(rule), Some(preview)) = (rule, &turn.preview)
                && rule
                    .heat
                    .reads()
                    .any(|wanted| preview.unsure.covers(wanted))
            {
                turn.end_preview();
            }
            let gain = roll_gain(turn, self, &runner)?;
            if let Some(shown) = self.shown.filter(|shown| *shown != gain.heat) {
                refuse!(
                    "That now comes to {heat} Heat, not {shown}, so nothing was recorded. Look at it again.",
                    heat = gain.heat
                );
            }
            record(turn, self, &runner, &gain, enemy.clone())?;
            turn.fire_rules()?;
        }
        Ok(())
    }
}

/// Works the trigger out, with real dice if it has any.
fn roll_gain<'a>(
    turn: &mut Turn<'a>,
    command: &TriggerRecord,
    runner: &RunnerId,
) -> Ruling<Gain<'a>> {
    let rule = turn.table.rules.triggers.get(&command.trigger);
    let is_secret = rule.is_some_and(|rule| rule.heat.reads_a_secret());
    if rule.is_some_and(|rule| rule.heat.has_dice()) && command.runners.first() == Some(runner) {
        turn.foresee(is_secret, |table, roller, budget| {
            match Gain::of(table, command, runner, roller) {
                Ok(gain) if budget.spend(gain.work()).is_ok() => {
                    text!(
                        "{runner} gains {heat} Heat",
                        runner = table.name(runner),
                        heat = gain.heat
                    )
                }
                _ => text!("It is refused"),
            }
        });
    }
    let (gain, dice) = turn.with_dice(|table, roller| Gain::of(table, command, runner, roller));
    if let Some(rule) = rule.filter(|_| !dice.is_empty()) {
        let audience = turn.table.audience_of_roll(is_secret);
        let text = text!(
            "{rule}: a roll for {runner}.",
            rule = rule.label,
            runner = turn.table.name(runner)
        );
        turn.log
            .add(EntryKind::Roll, text)
            .runner(runner)
            .dice(dice)
            .rule(&["triggers", &command.trigger])
            .audience(audience);
    }
    gain
}

/// What a trigger comes to for one runner.
#[derive(Default)]
pub struct Gain<'a> {
    pub heat: u32,
    /// `None` for the GM's own call.
    rule: Option<&'a Trigger>,
    label: String,
    working: String,
    /// "zone", where the Heat is no more than that one value.
    only_source: Option<String>,
    sinks: Vec<Sink<'a>>,
    zone: Option<&'a str>,
    /// The entries that its inputs name, by their list.
    entries: BTreeMap<String, String>,
}

impl<'a> Gain<'a> {
    pub fn of(
        table: &Table<'a>,
        command: &TriggerRecord,
        runner: &RunnerId,
        roller: Roller,
    ) -> Ruling<Self> {
        let mut gain = if is_gms_call(table.rules, &command.trigger) {
            Self::by_gms_call(command, runner)?
        } else {
            Self::by_rule(table, command, runner, roller)?
        };
        let note = command.note.as_deref().unwrap_or("").trim();
        if !note.is_empty() {
            gain.label = match gain.rule {
                Some(_) => labelled(&gain.label, note),
                None => note.to_owned(),
            };
        }
        Ok(gain)
    }

    fn by_rule(
        table: &Table<'a>,
        command: &TriggerRecord,
        runner: &RunnerId,
        roller: Roller,
    ) -> Ruling<Self> {
        let trigger = find(table.rules, &command.trigger)?;
        let given = Given::look_up(table, command, trigger, runner)?;
        let circumstances = Circumstances {
            table,
            runner,
            given: &given,
        };
        let (heat, working, only_source) = circumstances.heat_of(trigger, roller)?;
        Ok(Self {
            heat,
            rule: Some(trigger),
            label: given.label(trigger),
            working,
            only_source,
            zone: given.zone,
            entries: given.answers.entries,
            sinks: given.sinks.into_values().collect(),
        })
    }

    fn by_gms_call(command: &TriggerRecord, runner: &RunnerId) -> Ruling<Self> {
        let mut names = sources(command, runner).flat_map(|inputs| inputs.keys());
        if let Some(name) = names.find(|name| *name != AMOUNT) {
            refuse!("This trigger has no input called {name}. Its one input is {AMOUNT}.");
        }
        let heat = match sources(command, runner).find_map(|inputs| inputs.get(AMOUNT)?.as_ref()) {
            Some(Scalar::Number(heat)) if *heat >= 1.0 && heat.fract() == 0.0 => *heat as u32,
            _ => refuse!("Enter the Heat as a whole number, 1 or more."),
        };
        Ok(Self {
            heat: checked_heat(heat)?,
            label: text!("The GM's call"),
            ..Self::default()
        })
    }

    /// Whether the runner has the same rule's trigger, with the same sinks, from this run.
    pub fn repeats(&self, table: &Table, key: &str, runner: &RunnerId) -> bool {
        !self.earlier_amounts(table, key, runner).is_empty()
    }

    /// The Heat of each record that this one [`repeats`](Self::repeats).
    pub fn earlier_amounts(&self, table: &Table, key: &str, runner: &RunnerId) -> Vec<u32> {
        let (Some(run), Some(_)) = (table.current_run(), self.rule) else {
            return Vec::new();
        };
        let sinks = self.sink_ids();
        let is_the_same = |earlier: &&Pending| {
            earlier.run.as_ref() == Some(&run.id)
                && earlier.trigger.as_deref() == Some(key)
                && earlier.sinks == sinks
        };
        let earlier = table.runner(runner).pending.iter().filter(is_the_same);
        earlier.map(|earlier| earlier.heat).collect()
    }

    /// What it took to work out.
    pub fn work(&self) -> Work {
        self.rule.map_or(Work::Formula(0), |rule| rule.heat.work())
    }

    fn sink_ids(&self) -> Vec<SinkId> {
        self.sinks.iter().map(|sink| sink.id.clone()).collect()
    }

    /// "+4 Heat: 7 − SIN rating 4 + zone 1".
    fn figures(&self) -> String {
        let amount = match self.heat {
            0 => text!("No Heat"),
            heat => text!("+{heat} Heat"),
        };
        if let Some(source) = &self.only_source {
            return text!("{amount} from the {source}");
        }
        match self.working.as_str() {
            "" => amount,
            working => labelled(amount, working),
        }
    }
}

fn record(
    turn: &mut Turn,
    command: &TriggerRecord,
    runner: &RunnerId,
    gain: &Gain,
    enemy: Option<EnemyId>,
) -> Ruling {
    let key = command.trigger.as_str();
    let name = turn.table.name(runner);
    if gain.repeats(&turn.table, key, runner) {
        let text = text!(
            "This was already recorded for {name} on this run. Record it again only for a new scene."
        );
        turn.log.warn(text).runner(runner).secret();
    }
    let remark = gain.rule.map_or("", |trigger| &trigger.note);
    let text = format!("{} {remark}", labelled(name, sentence(&gain.label)));
    let logged = turn
        .log
        .add(EntryKind::Gained, text.trim_end())
        .runner(runner)
        .heat(gain.heat)
        .figures(gain.figures())
        .chat();
    if gain.rule.is_some() {
        logged.rule(&["triggers", key]);
    }
    pending::say_if_it_waits(turn, runner);
    remember_zone(turn, gain);
    let broadcast = remember_broadcast(turn, gain);
    for sink in &gain.sinks {
        record_mut(&mut turn.table, &sink.id).kept = true;
        put_to_use(turn, sink);
    }
    let entry = Pending {
        id: turn.dice.id(),
        trigger: Some(key.to_owned()),
        label: gain.label.clone(),
        heat: gain.heat,
        working: gain.working.clone(),
        sinks: gain.sink_ids(),
        run: turn.table.current_run().map(|run| run.id.clone()),
        card: command.card.clone(),
        broadcast,
        aftermath: Vec::new(),
    };
    let id = entry.id.clone();
    witness::see(turn, enemy.as_ref(), runner, &entry)?;
    pending::add(&mut turn.table, runner, entry)?;
    turn.announce(Event::TriggerRecorded {
        runner: runner.clone(),
        trigger: key.to_owned(),
        entry: id,
        heat: gain.heat,
        enemy,
        entries: gain.entries.clone(),
    })
}

/// With a full stop, unless it ends in one or the like.
fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?', '…']) {
        return text.to_owned();
    }
    format!("{text}.")
}

/// The zone of one trigger is the run's from then on.
fn remember_zone(turn: &mut Turn, gain: &Gain) {
    let Some(zone) = gain.zone else { return };
    let Ok(run) = turn.table.run_mut() else {
        return;
    };
    let now = zone::in_words(zone);
    let text = match run.zone.replace(zone.to_owned()) {
        Some(before) if before == zone => return,
        Some(before) => text!(
            "The run moves from {zone} to {now}.",
            zone = zone::in_words(&before)
        ),
        None => text!("The run is now in {now}."),
    };
    turn.log.warn(text).chat();
}

fn remember_broadcast(turn: &mut Turn, gain: &Gain) -> Option<BroadcastChange> {
    let is_broadcast = gain.rule.is_some_and(|trigger| trigger.broadcast);
    let sink = gain.sinks.first().filter(|_| is_broadcast)?;
    let broadcasts = &mut turn.table.run_mut().ok()?.broadcasts;
    let from = broadcasts.insert(sink.runner().clone(), sink.id.clone());
    if from.as_ref() == Some(&sink.id) {
        return None;
    }
    if from.is_some() {
        let text = text!(
            "{runner} now broadcasts {sink}.",
            runner = sink.runner_name,
            sink = sink.short_title()
        );
        turn.log.warn(text).sink(&sink.id).chat();
    }
    Some(BroadcastChange { from })
}

/// What is given for this runner comes before what is given for all.
fn sources<'c>(
    command: &'c TriggerRecord,
    runner: &RunnerId,
) -> impl Iterator<Item = &'c Inputs> + use<'c> {
    let own = command.each.get(runner);
    own.into_iter().chain([&command.inputs])
}

/// A trigger's inputs, looked up for one runner.
#[derive(Default)]
struct Given<'a> {
    answers: Answers,
    sinks: BTreeMap<&'a str, Sink<'a>>,
    zone: Option<&'a str>,
    enemy: Option<EnemyId>,
    /// That enemy, or else whoever saw it.
    at_hand: Option<EnemyId>,
}

impl<'a> Given<'a> {
    fn look_up(
        table: &Table<'a>,
        command: &TriggerRecord,
        trigger: &'a Trigger,
        runner: &RunnerId,
    ) -> Ruling<Self> {
        let mut names = sources(command, runner).flat_map(|inputs| inputs.keys());
        if let Some(name) = names.find(|name| !trigger.inputs.contains_key(*name)) {
            let hint = did_you_mean(name, trigger.inputs.keys());
            refuse!("This trigger has no input called {name}. {hint}");
        }
        let mut given = Self::default();
        for (name, input) in &trigger.inputs {
            let value = sources(command, runner).find_map(|inputs| inputs.get(name)?.as_ref());
            given.answers.read(
                table,
                Some(runner),
                Asked {
                    name,
                    input,
                    given: value,
                },
            )?;
            match &input.kind {
                InputKind::Sink(kind) => {
                    given.sinks.insert(
                        name,
                        named_sink(table, runner, kind, value.and_then(Scalar::text))?,
                    );
                }
                InputKind::Number => trigger
                    .check_number(name, given.answers.numbers[name])
                    .map_err(refusal)?,
                InputKind::Zone => given.zone = Some(table.zone(&given.answers.words[name])?.0),
                _ => {}
            }
        }
        let named = enemy_input(&trigger.inputs, &command.inputs);
        given.enemy = named.and_then(|enemy| enemies::find(table, enemy));
        given.at_hand = match named.or(command.seen_by.as_deref()) {
            _ if !trigger.heat.reads_a_secret() => None,
            Some(named) => enemies::find(table, named),
            None => enemies::opposition(table),
        };
        Ok(given)
    }

    /// "SIN read by security (Ann Smith, zone AA)".
    fn label(&self, trigger: &Trigger) -> String {
        let mut details: Vec<_> = self.sinks.values().map(|sink| sink.name.clone()).collect();
        details.extend(self.answers.details.clone());
        if details.is_empty() {
            return trigger.label.clone();
        }
        format!("{} ({})", trigger.label, details.join(", "))
    }
}

pub fn named_sink<'a>(
    table: &Table<'a>,
    runner: &RunnerId,
    kind: &str,
    id: Option<&str>,
) -> Ruling<Sink<'a>> {
    let sink = match id {
        Some(id) => Some(Sink::usable(table, &id.into())?),
        None => usual_sink(table, runner, kind),
    };
    let Some(sink) = sink.filter(|sink| sink.runner() == runner && sink.id.kind() == kind) else {
        let who = table.name(runner);
        let label = &table.rules.sinks[kind].label;
        refuse!(
            "Choose which {label} of {who}'s is meant. If they have none, leave {who} out or add one."
        )
    };
    Ok(sink)
}

/// All that a trigger's formula can use.
struct Circumstances<'a> {
    table: &'a Table<'a>,
    runner: &'a RunnerId,
    given: &'a Given<'a>,
}

impl Circumstances<'_> {
    /// The Heat, its working where that says more than the number, and its only source.
    fn heat_of(&self, trigger: &Trigger, roller: Roller) -> Ruling<(u32, String, Option<String>)> {
        let refused = |problem| unworkable(problem, |wanted| self.explain_missing(&wanted));
        let formula = trigger
            .heat
            .rolled(&TriggerHeat, self, roller)
            .map_err(refused)?;
        let heat = formula.work_out(&TriggerHeat, self).map_err(refused)?;
        let mut working = formula.explain(&TriggerHeat, self, &|name| self.words_for(name));
        if working == heat.to_string() || formula.reads_a_secret() {
            working.clear();
        }
        let only_source = formula
            .only_name(&TriggerHeat, self)
            .filter(|_| !working.is_empty());
        Ok((
            checked_heat(heat)?,
            working,
            only_source.map(|name| self.words_for(name)),
        ))
    }

    fn explain_missing(&self, wanted: &Wanted) -> Refusal {
        match wanted {
            Wanted::InputStat { input, stat } => self.given.sinks[input.as_str()]
                .stats(self.table)
                .lacks(stat),
            Wanted::InputTrack { input, .. } => refusal(text!(
                "Choose an enemy for {input}, or type a new one.",
                input = heatsink_rules::name_of(input)
            )),
            _ => RunnerStats::of(self.table, self.runner).explain_missing(wanted),
        }
    }

    fn words_for(&self, name: &str) -> String {
        if let Some((input, stat)) = name.split_once('.')
            && let Some(sink) = self.given.sinks.get(input)
        {
            return format!(
                "{} {}",
                sink.kind_label(),
                heatsink_rules::name_within(stat)
            );
        }
        let is_an_input = self.given.answers.numbers.contains_key(name);
        let label = self.table.rules.label_of(name).filter(|_| !is_an_input);
        label.map_or_else(|| heatsink_rules::name_within(name), str::to_owned)
    }
}

impl RunnerValues for Circumstances<'_> {
    fn runner_value(&self, wanted: &Wanted) -> Option<Number> {
        RunnerStats::of(self.table, self.runner).runner_value(wanted)
    }
}

impl InputValues for Circumstances<'_> {
    fn input_value(&self, input: &str, wanted: &Wanted) -> Option<Number> {
        let Self { table, given, .. } = self;
        let sink = given.sinks.get(input);
        match wanted {
            Wanted::InputHeat(_) => Some(formula::whole(sink?.heat(table))),
            Wanted::InputStat { stat, .. } => sink?.stats(table).sink_stat(stat),
            Wanted::InputBurned(_) => Some(sink?.stats(table).burned()),
            Wanted::InputKnown(_) => Some(formula::whole(witness::is_known_to(
                table,
                given.at_hand.as_ref(),
                sink?,
            ))),
            Wanted::InputTrack { track, .. } => {
                let owner = match table.rules.tracks[track].of.list() {
                    Some(list) => TrackOwner::Entry {
                        list: list.clone(),
                        name: given.answers.words.get(input)?.clone(),
                    },
                    None => TrackOwner::Enemy(given.enemy.clone()?),
                };
                Some(formula::whole(table.track(track, &owner)))
            }
            _ => given.answers.numbers.get(input).copied(),
        }
    }
}
