//! The Heat board's view of the whole campaign. Its cost does not grow with the number of runners.

use super::{dossier, waiting};
use crate::downtime::pursuer;
use crate::form::button::open;
use crate::form::{Builder, HasForm, choice, field, translated};
use crate::rules::recipes;
use crate::runner::{press, track};
use crate::viewer::Viewer;
use heatsink_game::campaign::in_team;
use heatsink_game::getaway::card;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Action, CalendarAdvance, CalendarDate, DowntimeClose, DowntimeOpen, EnemyAdd, MoveIn,
    PursuerAdd, RuleSet, RuleSets, RuleSetsChoose, RulesAnnounce, RulesDismiss, RunId, RunStart,
    RunnerId, TableView, TeamSet, Undo, Waiting,
};
use heatsink_text::text;

pub fn view(viewer: Viewer) -> TableView {
    let table = viewer.table;
    let mut waiting = waiting::prompts(table);
    waiting.extend(crate::downtime::lie_low::waiting(table));
    waiting.extend(super::exposure::waiting(table));
    if table.rule_sets().is_none() {
        let question = Waiting::new(
            text!("Which Heat rules does this world play?"),
            [open!(RuleSetsChoose {})],
        )
        .urgent();
        waiting.insert(0, question);
    }
    let state_of_play = state_of_play(viewer);
    let between_runs = between_runs(table);
    let (actions, mut more) = match &state_of_play.run {
        Some(only) => (only.actions.clone(), only.more.clone()),
        None => (between_runs.clone(), Vec::new()),
    };
    more.extend(menu_buttons(table));
    TableView {
        buttons: press::on_the_board(table),
        waiting,
        offers: if table.plays(RuleSet::Getaway) {
            card::offers(table.rules)
        } else {
            Vec::new()
        },
        actions,
        more,
        between_runs,
        recipes_on_offer: recipes::on_offer(table),
        ..state_of_play
    }
}

pub fn for_players(table: &Table) -> TableView {
    state_of_play(Viewer { table, gm: false })
}

fn state_of_play(viewer: Viewer) -> TableView {
    let table = viewer.table;
    let runs: Vec<_> = table
        .runs()
        .into_iter()
        .map(|run| super::run::view(viewer, run))
        .collect();
    TableView {
        sets: table.rule_sets().cloned(),
        day: table.day(),
        date: table.calendar_date(table.day()),
        run: table.only_run().map(|_| runs[0].clone()),
        runs,
        downtime: !table.downtimes().is_empty(),
        pursuers: pursuer::views(viewer, None),
        tracks: track::of_table(viewer),
        enemies: dossier::views(viewer),
        ..TableView::default()
    }
}

/// The main buttons for the runners who are on no run.
fn between_runs(table: &Table) -> Vec<Action> {
    let (has_runs, has_downtimes) = (!table.runs().is_empty(), !table.downtimes().is_empty());
    let any_of_the_team = |fits: &dyn Fn(&RunnerId) -> bool| {
        let mut runners = table.facts.sheets.keys();
        runners.any(|runner| in_team(table, runner) && fits(runner))
    };
    let mut buttons = Vec::new();
    if has_downtimes {
        buttons.push(open!(DowntimeClose {}));
    }
    if table.rule_sets().is_some() {
        if !has_runs || any_of_the_team(&|runner| !table.is_on_a_run(runner)) {
            buttons.push(open!(RunStart {}));
        }
        if !(has_runs || has_downtimes) || any_of_the_team(&|runner| table.is_free(runner)) {
            buttons.push(open!(DowntimeOpen {}));
        }
    }
    if table.plays(RuleSet::Hunted) {
        buttons.push(open!(PursuerAdd {}));
    }
    buttons.push(if has_runs {
        open!(Undo {
            run: Some(RunId::default())
        })
    } else {
        open!(Undo {})
    });
    buttons
}

fn menu_buttons(table: &Table) -> Vec<Action> {
    let mut buttons = Vec::new();
    if table.plays_any(RuleSet::spends_days) {
        buttons.push(open!(CalendarAdvance {}));
        buttons.push(open!(CalendarDate {}));
    }
    buttons.push(open!(TeamSet {}));
    buttons.push(open!(EnemyAdd {}));
    if table.plays(RuleSet::Getaway) {
        buttons.push(open!(MoveIn {}));
    }
    buttons.push(open!(RuleSetsChoose {}));
    buttons
}

impl HasForm for RuleSetsChoose {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let options = vec![
            choice(
                RuleSets::of(&[RuleSet::Getaway]),
                translated("sets-getaway"),
            ),
            choice(RuleSets::of(&[RuleSet::Hunted]), translated("sets-hunted")),
            choice(
                RuleSets::of(&[RuleSet::Getaway, RuleSet::Hunted]),
                translated("sets-both"),
            ),
            choice(RuleSets::of(&[RuleSet::House]), translated("sets-house")),
        ];
        let current = viewer.table.rule_sets().cloned();
        form.radio(field!(self.sets), translated("sets"), options, current);
        Ok(())
    }
}

impl HasForm for RulesAnnounce {}
impl HasForm for RulesDismiss {}
