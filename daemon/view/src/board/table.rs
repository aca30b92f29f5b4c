//! The Heat board's view of the whole campaign. Its cost does not grow with the number of runners.

use super::enemy::enemy_field;
use super::{dossier, waiting};
use crate::downtime::pursuer;
use crate::form::button::{Labelled, open, send};
use crate::form::choices::{crew_field, zone_field};
use crate::form::{Builder, HasForm, Path, choice, field, translated};
use crate::getaway::dialog;
use crate::rules::recipes;
use crate::runner::{press, track};
use crate::viewer::Viewer;
use heatsink_game::campaign::{enemies, team};
use heatsink_game::core::TrackOwner;
use heatsink_game::getaway::card;
use heatsink_game::getaway::steps::under_way;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Action, CalendarAdvance, CalendarDate, DowntimeClose, DowntimeOpen, EnemyAdd, GetawayStart,
    MoveIn, PursuerAdd, RuleSet, RuleSets, RuleSetsChoose, RulesAnnounce, RulesDismiss, RunEdit,
    RunEnd, RunStart, RunView, TableView, TeamSet, TriggerRecord, Undo, Waiting,
};
use heatsink_rules::zone;
use heatsink_text::text;

pub fn view(viewer: Viewer) -> TableView {
    let table = viewer.table;
    let mut waiting = waiting::prompts(table);
    waiting.extend(crate::downtime::lie_low::waiting(table));
    waiting.extend(super::exposure::waiting(table));
    if table.rule_sets().is_none() {
        let question = Waiting {
            text: text!("Which Heat rules does this world play?"),
            urgent: true,
            reminder: false,
            actions: vec![open!(RuleSetsChoose {})],
        };
        waiting.insert(0, question);
    }
    TableView {
        enemies: dossier::views(viewer),
        buttons: press::on_the_board(table),
        waiting,
        offers: if table.plays(RuleSet::Getaway) {
            card::offers(table.rules)
        } else {
            Vec::new()
        },
        actions: main_buttons(table),
        more: menu_buttons(table),
        recipes_on_offer: recipes::on_offer(table),
        ..state_of_play(viewer)
    }
}

pub fn for_players(table: &Table) -> TableView {
    state_of_play(Viewer { table, gm: false })
}

fn state_of_play(viewer: Viewer) -> TableView {
    let table = viewer.table;
    let run = table.run().ok().map(|run| RunView {
        name: run.name.clone(),
        zone: run.zone.clone(),
        security_zone: run.zone.clone().filter(|name| zone::is_a_zone(name)),
    });
    TableView {
        sets: table.rule_sets().cloned(),
        day: table.day(),
        date: table.calendar_date(table.day()),
        run,
        getaway: dialog::view(viewer),
        downtime: table.state.downtime.is_some(),
        pursuers: pursuer::views(viewer, None),
        tracks: track::views(viewer, &TrackOwner::Crew),
        ..TableView::default()
    }
}

fn main_buttons(table: &Table) -> Vec<Action> {
    let plays_getaway = table.plays(RuleSet::Getaway);
    let on_a_run = table.state.run.is_some();
    let mut buttons = Vec::new();
    if on_a_run && plays_getaway {
        buttons.push(open!(TriggerRecord {}));
    }
    if table.state.downtime.is_some() {
        buttons.push(open!(DowntimeClose {}));
    } else if !on_a_run && table.rule_sets().is_some() {
        buttons.push(open!(RunStart {}));
        buttons.push(open!(DowntimeOpen {}));
    }
    if table.plays(RuleSet::Hunted) {
        buttons.push(open!(PursuerAdd {}));
    }
    if on_a_run && !plays_getaway {
        buttons.push(open!(RunEnd {}));
    }
    if getaway_can_start(table) {
        buttons.push(send(GetawayStart {}));
    }
    buttons.push(open!(Undo {}));
    buttons
}

fn menu_buttons(table: &Table) -> Vec<Action> {
    let mut buttons = Vec::new();
    if table.state.run.is_some() {
        buttons.push(open!(RunEdit {}));
    }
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
    if getaway_can_start(table) {
        buttons.push(open!(RunEnd {}).labelled("run-end-quietly"));
    }
    buttons
}

fn getaway_can_start(table: &Table) -> bool {
    table.plays(RuleSet::Getaway) && table.state.run.is_some() && under_way(table).is_err()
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

impl HasForm for RunStart {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        form.text(field!(self.name), translated("run-name"), "");
        crew_field(table, form, field!(self.crew), &team(table));
        if table.plays(RuleSet::Getaway) {
            zone_field(table, form, field!(self.zone));
        }
        opposition_field(table, form, field!(self.opposition));
        Ok(())
    }
}

impl HasForm for RunEdit {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        crew_field(table, form, field!(self.crew), table.crew());
        if table.plays(RuleSet::Getaway) {
            zone_field(table, form, field!(self.zone));
        }
        opposition_field(table, form, field!(self.opposition));
        Ok(())
    }
}

fn opposition_field(table: &Table, form: &mut Builder, path: Path) {
    let current = enemies::opposition(table);
    enemy_field(table, form, path, translated("opposition"), current);
}

impl HasForm for RunEnd {}
impl HasForm for RulesAnnounce {}
impl HasForm for RulesDismiss {}
