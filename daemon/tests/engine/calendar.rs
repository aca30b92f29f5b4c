//! Dates, and the chart over campaign time.

use crate::harness::*;

fn date(date: &str) -> Value {
    json!({ "type": "calendar-date", "date": date })
}

fn today(game: &Game) -> Option<&str> {
    game.table.as_ref().unwrap().date.as_deref()
}

fn chart(game: &mut Game) -> Chart {
    match game.ask(&gm(), json!({ "type": "chart" })) {
        Outcome::Chart(chart) => chart,
        other => panic!("{other:?}"),
    }
}

fn lines(game: &mut Game) -> Vec<(String, Vec<i64>)> {
    let line = |series: Series| {
        (
            series.name,
            series.points.iter().map(|(_, heat)| *heat).collect(),
        )
    };
    chart(game).series.into_iter().map(line).collect()
}

#[test]
fn day_0_can_be_given_a_date_and_lose_it_again() {
    let mut game = Game::new();
    game.land(SIN, 5);
    game.gm(date("28 February 2076"));
    let entries = game.gm(json!({ "type": "calendar-advance", "days": 15 }));
    assert!(mentions(&entries, "to 14 March 2076."));
    game.restart();
    assert_eq!(today(&game), Some("14 March 2076"));
    assert_eq!(
        game.sink(SIN).compromises[0].date.as_deref(),
        Some("28 February 2076")
    );
    assert_eq!(
        game.history(&gm(), json!({}))[2].date.as_deref(),
        Some("28 February 2076")
    );
    game.gm(date(" "));
    assert_eq!(today(&game), None);
    let entries = game.gm(json!({ "type": "calendar-advance", "days": 1 }));
    assert!(mentions(&entries, "to day 16."));
}

#[test]
fn a_date_is_read_in_the_usual_ways_and_a_bad_one_changes_nothing() {
    let mut game = Game::new();
    for written in ["4 March 2076", "04 mar 2076", "March 4, 2076", "2076-03-04"] {
        game.gm(date(written));
        assert_eq!(today(&game), Some("4 March 2076"), "{written}");
    }
    for written in [
        "29 February 2075",
        "3/4/2076",
        "4 March 76",
        "4 March",
        "soon",
        "4 March 20760",
    ] {
        game.refuses(date(written), "such as 14 March 2076");
    }
    assert_eq!(today(&game), Some("4 March 2076"));
    game.gm(date("31 December 9999"));
    game.gm(json!({ "type": "calendar-advance", "days": 1 }));
    assert_eq!(today(&game), None);
}

#[test]
fn the_chart_gives_each_step_its_day() {
    let mut game = Game::new();
    game.gm(date("1 January 2076"));
    game.set_heat(SIN, 1);
    game.gm(json!({ "type": "calendar-advance", "days": 30 }));
    game.start_run();
    game.set_heat(SIN, 2);
    game.gm(json!({ "type": "calendar-advance", "days": 60 }));
    let chart = chart(&mut game);
    assert_eq!((chart.days, chart.run_days), (vec![0, 0, 30], vec![30]));
    let axis: Vec<_> = chart.axis.into_iter().filter_map(|day| day.date).collect();
    assert_eq!(
        axis,
        ["1 January 2076", "15 February 2076", "31 March 2076"]
    );
}

#[test]
fn u5_a_relinked_runner_is_one_line() {
    let mut game = Game::new();
    game.set_heat(PERSONAL, 3);
    game.edit("Ada2", |slot| *slot = sheet("Ada2"));
    game.gm(json!({ "type": "runner-relink", "runner": "Ada", "to": "Ada2" }));
    game.set_heat("Ada2/personal", 5);
    assert_eq!(lines(&mut game), [("Ada2".into(), vec![0, 3, 3, 5])]);
}

#[test]
fn u8_a_joined_sink_counts_in_the_chart_for_each_runner_who_has_it() {
    const BOS: &str = "Bo/contact/contact";
    let mut game = Game::new();
    game.set_heat(CONTACT, 2);
    game.gm(json!({ "type": "sink-join", "sink": BOS, "to": CONTACT }));
    game.set_heat(BOS, 3);
    let now = |game: &mut Game| -> Vec<_> {
        let lines = lines(game).into_iter();
        lines.map(|(_, heat)| *heat.last().unwrap()).collect()
    };
    assert_eq!(now(&mut game), [3, 3]);
    game.gm(json!({ "type": "sink-join", "sink": BOS }));
    assert_eq!(now(&mut game), [3, 0]);
}

#[test]
fn the_chart_is_the_same_whether_or_not_one_was_drawn_before() {
    let mut game = Game::new();
    let as_after_a_restart = |game: &mut Game| {
        let kept = chart(game);
        game.restart();
        assert_eq!(kept, chart(game));
        kept
    };
    for heat in 1..=30 {
        game.set_heat(SIN, heat);
        chart(&mut game);
    }
    assert_eq!(as_after_a_restart(&mut game).highest, 30);
    for _ in 0..25 {
        game.gm(json!({ "type": "undo" }));
        chart(&mut game);
    }
    assert_eq!(as_after_a_restart(&mut game).highest, 5);
    game.gm(json!({ "type": "redo" }));
    assert_eq!(as_after_a_restart(&mut game).highest, 6);
}

#[test]
fn a_long_chart_has_fewer_steps_and_keeps_its_peak_and_its_end() {
    let mut game = Game::new();
    for step in 1..=520 {
        game.set_heat(SIN, if step == 301 { 90 } else { 1 + step % 2 });
    }
    game.gm(json!({ "type": "calendar-advance", "days": 3 }));
    game.set_heat(SIN, 7);
    let chart = chart(&mut game);
    assert_eq!(
        (chart.steps, chart.days.len(), chart.days[261]),
        (261, 262, 3)
    );
    let points = &chart.series[0].points;
    assert!(points.contains(&(151, 90)));
    assert_eq!(points.last(), Some(&(261, 7)));
}
