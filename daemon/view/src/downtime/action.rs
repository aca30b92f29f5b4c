//! The downtime actions of Heat & Hunted, in the planner.

use crate::form::button::{Labelled, open, send};
use crate::form::choices::runner_choices;
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::getaway::roll::seen_by_all;
use crate::viewer::Viewer;
use heatsink_game::Ruling;
use heatsink_game::hunted::action::{self, describe_contest, fixed_trait, sheet_trait};
use heatsink_game::hunted::lie_low::{agreed, lowered, stance};
use heatsink_game::hunted::pursuer::{opponents, pursuit};
use heatsink_protocol::{
    Action, DowntimeAct, Label, LieLow, LieLowAgree, RunnerId, Sheet, Stance, TraitPlan,
};
use heatsink_rules::{ActionOutcome, DowntimeAction, Reward};
use heatsink_text::{die_name, labelled, list, signed, text};

/// The dice on offer for a trait that is not on the sheet.
const TRAIT_DICE: [u8; 5] = [4, 6, 8, 10, 12];

pub fn buttons(viewer: Viewer, runner: &RunnerId) -> Vec<Action> {
    let table = viewer.table;
    let opponents = opponents(table, runner);
    let stance = stance(table, runner);
    let take = |stance| {
        send(LieLowAgree {
            runner: runner.clone(),
            stance,
        })
    };
    let mut buttons = Vec::new();
    if table.unspent(runner).actions > 0 {
        for (key, action) in &table.rules.hunted.actions {
            let button = if !action.lie_low {
                open!(DowntimeAct {
                    runner: runner.clone(),
                    action: key.clone()
                })
            } else if !opponents.is_empty() && stance != Stance::Agreed {
                open!(LieLowAgree {
                    runner: runner.clone(),
                    stance: Stance::Agreed
                })
            } else {
                continue;
            };
            let label = verbatim(&action.label);
            buttons.push(Action { label, ..button });
        }
    }
    if stance == Stance::Agreed {
        buttons.push(take(Stance::Undecided).labelled("withdraw"));
        if opponents
            .iter()
            .any(|opponent| !opponent.pursuer.runners.is_empty())
        {
            buttons.push(open!(LieLow {
                runners: vec![runner.clone()]
            }));
        }
    }
    if viewer.gm {
        let is_awaited = !opponents.is_empty() && !agreed(table).is_empty();
        match stance {
            Stance::Excused => buttons.push(take(Stance::Undecided).labelled("unexcuse")),
            Stance::Undecided if is_awaited => {
                buttons.push(take(Stance::Excused).labelled("excuse"))
            }
            Stance::Undecided | Stance::Agreed => {}
        }
    }
    buttons
}

impl HasForm for DowntimeAct {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let table = viewer.table;
        let action = action::find(table.rules, &self.action)?;
        form.clear(field!(self.roll));
        let plan = match action.r#trait {
            Some(_) => Some(trait_fields(
                table,
                self,
                form,
                table.sheet(&self.runner)?,
                action,
            )),
            None => None,
        };
        form.text(field!(self.note), translated("note"), "");
        let Some(plan) = plan else { return Ok(()) };

        let contest = action::contest(table, &self.runner, action, &plan)?;
        let for_the_action = i64::from(action.modifier);
        let for_conditions = action::from_conditions(table, &self.runner);
        let entered = i64::from(plan.modifier.unwrap_or(0));
        let from_the_sheet =
            i64::from(contest.runner.modifier) - for_the_action - for_conditions - entered;
        let roll = describe_contest(table, &self.runner, &contest);
        form.note(with_its_modifiers(
            &roll,
            for_the_action,
            from_the_sheet,
            for_conditions,
        ));
        if let Some((_, hunted)) = contest.pursuer {
            form.note(&table.rules.hunted.pursuit(hunted).meaning);
        }
        note_rewards(viewer, form, action);
        form.note(seen_by_all());
        let chances = contest.chances();
        for (outcome, chance) in [
            ("success", chances.success),
            ("failure", chances.failure),
            ("beaten", chances.beaten),
            ("critical", chances.critical),
        ] {
            form.chance(Label::Key(format!("outcome.{outcome}")), chance);
        }
        Ok(())
    }
}

/// "Persuasion d8−3, unopposed. That includes −2 for this action and −1 from the sheet."
fn with_its_modifiers(roll: &str, action: i64, sheet: i64, conditions: i64) -> String {
    let counted = |amount: i64| (amount != 0).then(|| signed(amount));
    let parts = [
        counted(action).map(|amount| text!("{amount} for this action")),
        counted(sheet).map(|amount| text!("{amount} from the sheet")),
        counted(conditions).map(|amount| text!("{amount} for conditions")),
    ];
    let named = list(parts.into_iter().flatten());
    if named.is_empty() {
        return format!("{roll}.");
    }
    text!("{roll}. That includes {named}.")
}

/// What each outcome of the roll would bring.
fn note_rewards(viewer: Viewer, form: &mut Builder, action: &DowntimeAction) {
    for (outcome, when) in [
        (ActionOutcome::Success, text!("On a success")),
        (ActionOutcome::Failure, text!("On a failure")),
        (ActionOutcome::Beaten, text!("When beaten")),
        (ActionOutcome::Critical, text!("On a critical failure")),
    ] {
        let reward = action.reward(outcome);
        let Some(Reward { text, amount, .. }) = reward.filter(|reward| !reward.text.is_empty())
        else {
            continue;
        };
        let reward = labelled(when, text);
        form.note(match amount {
            Some(amount) if viewer.may_work_out(amount) => {
                format!(
                    "{reward} ({}).",
                    amount.source().replace("raises", &text!("raises"))
                )
            }
            _ => format!("{reward}."),
        });
    }
}

/// Returns the roll as these fields have it.
fn trait_fields(
    table: &heatsink_game::core::Table,
    act: &DowntimeAct,
    form: &mut Builder,
    sheet: &Sheet,
    action: &DowntimeAction,
) -> TraitPlan {
    let mut plan = TraitPlan::default();
    let mut by_hand = false;
    match fixed_trait(action) {
        Some(key) if sheet_trait(table, sheet, key).is_some() => {}
        Some(key) if sheet.unskilled.is_some() => {
            form.note(text!(
                "The sheet has no trait called {key}, so the roll is unskilled."
            ));
        }
        Some(key) => {
            by_hand = true;
            form.note(text!("The sheet has no trait called {key}. Choose its die, and enter any penalty, Wounds included."));
        }
        None if sheet.traits.is_empty() => {
            by_hand = true;
            plan.r#trait = form.text(field!(act.roll.r#trait), translated("trait"), "");
        }
        None => {
            let options = sheet.traits.iter().map(|known| {
                choice(
                    &known.key,
                    verbatim(format!("{} {}", known.label, die_name(known.die))),
                )
            });
            if let Some(key) = form.ask_select(
                field!(act.roll.r#trait),
                translated("trait"),
                options.collect(),
                None,
            ) {
                plan.r#trait = key;
            }
        }
    }
    if by_hand {
        let dice = TRAIT_DICE.map(|die| choice(die, verbatim(die_name(die))));
        plan.die = form.select(field!(act.roll.die), translated("die"), dice.into(), None);
    }
    let modifier = form.number(field!(act.roll.modifier), translated("trait-modifier"), 0);
    plan.modifier = modifier.map(|modifier| modifier as i32);
    plan
}

impl HasForm for LieLow {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let mut asking = self.runners.clone();
        asking.retain(|runner| table.sheet(runner).is_ok());
        let mut candidates = asking.clone();
        candidates.extend(
            agreed(table)
                .into_iter()
                .filter(|runner| !asking.contains(runner)),
        );
        form.ticks(
            field!(self.runners),
            translated("lying-low"),
            runner_choices(table, &candidates),
            &asking,
        );
        Ok(())
    }
}

/// Says what there is to gain.
impl HasForm for LieLowAgree {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        if self.stance != Stance::Agreed {
            return Ok(());
        }
        for opponent in opponents(table, &self.runner) {
            let pursuer = opponent.pursuer;
            let (who, pursuit) = (pursuer.public_name(), pursuit(table.rules, pursuer));
            form.note(match lowered(table.rules, pursuer) {
                Some(die) => text!("{who}: {pursuit} falls to d{die} if everyone whom they are after spends an action on this."),
                None => text!("{who}: {pursuit} ends if everyone whom they are after spends an action on this."),
            });
        }
        Ok(())
    }
}
