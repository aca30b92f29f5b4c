//! Downtime actions, rolled against whoever is after the runner.

use super::contest::{Contest, Verdict};
use super::lie_low::spend_action;
use super::modifier::downtime_modifier;
use super::pursuer::{opponent, pursuit};
use crate::campaign::enemies;
use crate::core::{
    Event, Needs, Play, Ruling, RunnerStats, Table, Turn, ask_gm, conditions, gm_only, refuse,
};
use crate::state::{Prompt, PromptKind};
use heatsink_protocol::{
    DowntimeAct, EntryKind, LieLow, RuleSet, RunnerId, Sheet, Trait, TraitPlan,
};
use heatsink_rules::{ActionOutcome, DowntimeAction, HuntedRules, Reward, RewardAmount, Rules};
use heatsink_text::{did_you_mean, die_name, from_key, labelled, signed, text};

const MAX_MODIFIER: i64 = 100;

pub fn find<'a>(rules: &'a Rules, key: &str) -> Ruling<&'a DowntimeAction> {
    let actions = &rules.hunted.actions;
    let Some(action) = actions.get(key) else {
        let hint = did_you_mean(key, actions.keys());
        refuse!("The house rules have no action called {key}. {hint}")
    };
    Ok(action)
}

/// The one trait that an action is rolled with, if it does not take any.
pub fn fixed_trait(action: &DowntimeAction) -> Option<&str> {
    action.r#trait.as_deref().filter(|key| *key != "any")
}

/// By its key, or else by its name in any language that the rules list.
pub fn sheet_trait<'a>(table: &Table, sheet: &'a Sheet, key: &str) -> Option<&'a Trait> {
    let in_other_languages = table
        .system()
        .and_then(|system| system.traits.get(&key.to_lowercase()));
    let names = || {
        in_other_languages
            .into_iter()
            .flatten()
            .map(String::as_str)
            .chain([key])
    };
    let is_called_so =
        |known: &&Trait| names().any(|name| heatsink_text::same_name(name, &known.label));
    sheet
        .traits
        .iter()
        .find(|known| known.key == key)
        .or_else(|| sheet.traits.iter().find(is_called_so))
}

/// What is rolled for a trait that the sheet lacks: the die that was given, or else an unskilled attempt.
fn stand_in(rules: &HuntedRules, sheet: &Sheet, key: &str, die: Option<u8>) -> Option<Trait> {
    let label = if key.is_empty() {
        text!("Trait")
    } else {
        from_key(key)
    };
    match (die, sheet.unskilled.clone()) {
        // Its own penalty goes, and Wounds and Fatigue stay.
        (Some(die), Some(unskilled)) => Some(Trait {
            label,
            die,
            modifier: 0,
            ..unskilled
        }),
        (Some(die), None) => Some(Trait {
            label,
            die,
            wild_die: rules.runner_wild_die,
            ..Trait::default()
        }),
        (None, Some(unskilled)) if !key.is_empty() => Some(Trait {
            label: text!("{label} (unskilled)"),
            ..unskilled
        }),
        (None, _) => None,
    }
}

pub fn contest<'a>(
    table: &Table<'a>,
    runner: &RunnerId,
    action: &DowntimeAction,
    plan: &TraitPlan,
) -> Ruling<Contest<'a>> {
    let rules = &table.rules.hunted;
    let sheet = table.sheet(runner)?;
    let key = fixed_trait(action).unwrap_or(plan.r#trait.trim());
    let chosen = sheet_trait(table, sheet, key)
        .cloned()
        .or_else(|| stand_in(rules, sheet, key, plan.die));
    let Some(mut chosen) = chosen.filter(|chosen| chosen.die > 0 && chosen.wild_die != 1) else {
        refuse!(
            "Choose a skill or attribute from {runner}'s sheet, or give its die.",
            runner = table.name(runner)
        )
    };
    let modifier = downtime_modifier(&chosen)
        + from_conditions(table, runner)
        + i64::from(action.modifier)
        + i64::from(plan.modifier.unwrap_or(0));
    if modifier.abs() > MAX_MODIFIER {
        refuse!("A modifier can be at most {MAX_MODIFIER} either way. Check the numbers.");
    }
    chosen.modifier = modifier as i32;
    chosen.modifiers.clear();
    let pursuer = opponent(table, runner).map(|opponent| opponent.pursuer);
    Ok(Contest {
        rules,
        runner: chosen,
        pursuer: pursuer.map(|pursuer| (pursuer.die, pursuer.hunted)),
    })
}

/// What the house rules' conditions add to a runner's rolls.
pub fn from_conditions(table: &Table, runner: &RunnerId) -> i64 {
    let holding = conditions::holding(table, runner).into_iter();
    holding
        .map(|(_, condition)| i64::from(condition.dice))
        .sum()
}

/// "Vigor d6−1 against Heat d8".
pub fn describe_contest(table: &Table, runner: &RunnerId, contest: &Contest) -> String {
    let Trait {
        label,
        die,
        modifier,
        ..
    } = &contest.runner;
    let modifier = match modifier {
        0 => String::new(),
        _ => signed(*modifier),
    };
    let roll = format!("{label} {}{modifier}", die_name(die));
    match opponent(table, runner) {
        Some(opponent) => text!(
            "{roll} against {pursuit}",
            pursuit = pursuit(table.rules, opponent.pursuer)
        ),
        None => text!("{roll}, unopposed"),
    }
}

impl Play for DowntimeAct {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner).playing(RuleSet::Hunted)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let runner = &self.runner;
        let action = find(turn.table.rules, &self.action)?;
        if action.lie_low {
            let runners = vec![runner.clone()];
            return LieLow { runners }.play(turn);
        }
        spend_action(turn, runner)?;
        let name = turn.table.name(runner);
        let heading = match self.note.trim() {
            "" => labelled(name, &action.label) + ".",
            note => text!("{name}: {action} (“{note}”).", action = action.label),
        };
        check_rewards(&turn.table, runner, action)?;
        let (outcome, raises) = if action.r#trait.is_some() {
            roll(turn, self, action, &heading)?
        } else {
            let rule = ["hunted", "actions", &self.action];
            turn.log.note(heading).runner(runner).rule(&rule).chat();
            (ActionOutcome::Done, 0)
        };
        if let Some(reward) = action
            .reward(outcome)
            .filter(|reward| !reward.text.is_empty() || reward.amount.is_some())
        {
            if reward
                .amount
                .iter()
                .any(|amount| turn.table.rules.hides(amount))
            {
                turn.end_players_preview();
            }
            let entry = match describe_reward(&turn.table, runner, reward, raises) {
                Ok(text) => turn.log.note(text),
                Err(refusal) => turn.log.warn(text!(
                    "The roll stands, and the GM decides the amount. {text}. {message}",
                    text = reward.text,
                    message = refusal.message
                )),
            };
            entry
                .runner(runner)
                .rule(&["hunted", "actions", &self.action, outcome.key()])
                .chat();
        }
        ask_what_happens(turn, runner, action, outcome)?;
        let pursuer = opponent(&turn.table, runner).filter(|_| outcome != ActionOutcome::Done);
        let enemy = pursuer.and_then(|opponent| enemies::behind(&turn.table, opponent.pursuer));
        turn.announce(Event::ActionResolved {
            runner: runner.clone(),
            action: self.action.clone(),
            outcome,
            raises,
            enemy,
        })
    }
}

/// Returns the outcome, and the raises of a success.
fn roll(
    turn: &mut Turn,
    act: &DowntimeAct,
    action: &DowntimeAction,
    heading: &str,
) -> Ruling<(ActionOutcome, u32)> {
    let sheet = turn.table.sheet(&act.runner)?;
    let key = fixed_trait(action).unwrap_or(act.roll.r#trait.trim());
    if act.roll.die.is_some()
        && sheet.unskilled.is_some()
        && sheet_trait(&turn.table, sheet, key).is_none()
    {
        gm_only(
            turn.sender,
            text!("Only the GM can choose the die of a trait that is not on the sheet. Ask them."),
        )?;
    }
    let contest = contest(&turn.table, &act.runner, action, &act.roll)?;
    let fought = contest.roll(turn.dice);
    let (outcome, raises, words) = match fought.verdict {
        Verdict::Success { raises: 0 } => (ActionOutcome::Success, 0, text!("Success")),
        Verdict::Success { raises } => (
            ActionOutcome::Success,
            raises,
            text!("Success with {raises:# raise|# raises}"),
        ),
        Verdict::Failure => (ActionOutcome::Failure, 0, text!("Failure")),
        Verdict::Beaten => (
            ActionOutcome::Beaten,
            0,
            text!("Beaten: the action comes to nothing"),
        ),
        Verdict::Critical => (ActionOutcome::Critical, 0, text!("Critical failure")),
    };
    turn.log.moved(fought.against.unwrap_or(0), fought.total);
    let score = match fought.against {
        Some(against) => text!("{total} to {against}", total = fought.total),
        None => fought.total.to_string(),
    };
    let working = match i64::from(contest.runner.modifier) {
        0 => String::new(),
        modifier => text!(
            "Rolled {rolled}, and {modifier} makes {total}",
            rolled = fought.total - modifier,
            modifier = signed(modifier),
            total = fought.total
        ),
    };
    let contest = describe_contest(&turn.table, &act.runner, &contest);
    turn.log
        .add(
            EntryKind::Roll,
            format!("{heading} {}. {words}.", labelled(contest, score)),
        )
        .runner(&act.runner)
        .figures(working)
        .dice(fought.throws)
        .rule(&["hunted", "actions", &act.action, outcome.key()])
        .chat();
    Ok((outcome, raises))
}

/// Finds a missing stat before the dice, so that no roll is thrown away for its outcome.
fn check_rewards(table: &Table, runner: &RunnerId, action: &DowntimeAction) -> Ruling {
    use ActionOutcome::{Beaten, Critical, Done, Failure, Success};
    let possible: &[_] = match action.r#trait {
        Some(_) => &[Success, Failure, Beaten, Critical],
        None => &[Done],
    };
    for reward in possible
        .iter()
        .filter_map(|outcome| action.reward(*outcome))
    {
        describe_reward(table, runner, reward, 0)?;
    }
    Ok(())
}

fn describe_reward(
    table: &Table,
    runner: &RunnerId,
    reward: &Reward,
    raises: u32,
) -> Ruling<String> {
    let Some(amount) = &reward.amount else {
        return Ok(format!("{}.", reward.text));
    };
    let amount = RunnerStats::of(table, runner).work_out(amount, &RewardAmount { raises })?;
    Ok(labelled(&reward.text, amount) + ".")
}

/// After a bad roll against a pursuer, the GM decides what comes of it.
fn ask_what_happens(
    turn: &mut Turn,
    runner: &RunnerId,
    action: &DowntimeAction,
    outcome: ActionOutcome,
) -> Ruling {
    use ActionOutcome::{Beaten, Critical, Failure};
    let Some(opponent) = opponent(&turn.table, runner) else {
        return Ok(());
    };
    let hunted = opponent.pursuer.hunted;
    let (name, action, pursuer) = (
        turn.table.name(runner),
        &action.label,
        &opponent.pursuer.name,
    );
    let (kind, text) = match outcome {
        Critical if hunted => (
            PromptKind::Ambush,
            text!(
                "{name} failed “{action}” critically, and is probably ambushed by {pursuer}. What happens?"
            ),
        ),
        Critical => (
            PromptKind::Critical,
            text!("{name} failed “{action}” critically, under Heat from {pursuer}. What happens?"),
        ),
        Failure | Beaten if hunted => (
            PromptKind::Found,
            text!("{name} failed “{action}” and is probably found by {pursuer}. What happens?"),
        ),
        _ => return Ok(()),
    };
    let prompt = Prompt {
        pursuer: Some(opponent.id.to_owned()),
        ..Prompt::new(kind, runner, text)
    };
    ask_gm(turn, prompt)
}
