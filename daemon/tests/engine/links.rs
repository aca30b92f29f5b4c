//! A player's own link.

use crate::harness::*;
use heatsink::engine::Input;
use heatsink::engine::admin::AdminRequest;

/// A downtime of 14 days, with Heat on Ada's contact and SIN, her link open, and the GM gone.
fn midweek() -> (Game, String, Link) {
    let mut game = Game::new();
    game.set_heat(CONTACT, 3);
    game.set_heat(SIN, 3);
    game.set_heat("Bo/contact/contact", 3);
    game.open_downtime(14);
    let invitation = game.invite("Ada");
    game.input(Input::Closed {
        client: game.link.id,
    });
    let link = game.follow(&invitation);
    (game, invitation, link)
}

/// Returns the result, and the updates that came before it.
fn ask(
    game: &mut Game,
    link: &mut Link,
    from: Option<Sender>,
    ask: Value,
) -> (Outcome, Vec<Update>) {
    game.now += 100;
    let request =
        json!({ "type": "request", "id": format!("link {}", game.now), "from": from, "ask": ask });
    game.input(frame(link.id, request.to_string()));
    let mut updates = Vec::new();
    for message in link.heard() {
        match message {
            ServerMessage::Update(update) => updates.push(*update),
            ServerMessage::Reply { result, .. } => return (result, updates),
            _ => {}
        }
    }
    panic!("no reply")
}

#[track_caller]
fn send(game: &mut Game, link: &mut Link, command: Value) -> Update {
    let (result, mut updates) = ask(
        game,
        link,
        None,
        json!({ "type": "command", "command": command }),
    );
    assert!(matches!(result, Outcome::Done { .. }), "{result:?}");
    updates.pop().unwrap()
}

fn heat_in(update: &Update, sink: &str) -> Option<u32> {
    let sinks = &update.runners[&RunnerId::from("Ada")].as_ref()?.sinks;
    sinks.iter().find(|view| view.id == sink.into())?.heat
}

fn help(sink: &str) -> Value {
    json!({ "type": "remedy-work", "sink": sink, "remedy": "contact-aid", "days": 7 })
}

fn bribe(spent: u32) -> Value {
    json!({ "type": "remedy-finish", "sink": SIN, "remedy": "sin-bribe", "spent": spent })
}

#[test]
fn n5_play_with_no_bridge_counts_at_once_and_reaches_foundry_once() {
    let (mut game, _, mut link) = midweek();
    let cards = game.chat.len();
    let helped = send(&mut game, &mut link, help(CONTACT));
    assert_eq!(heat_in(&helped, CONTACT), Some(2));
    assert!(helped.sheets_read.is_some() && helped.duties.is_none() && helped.table.is_none());
    assert_eq!(
        heat_in(&send(&mut game, &mut link, bribe(100)), SIN),
        Some(0)
    );
    assert_eq!(game.stat("Ada", "nuyen"), 50_000);

    for _ in 0..2 {
        game.restart();
        assert_eq!(game.stat("Ada", "nuyen"), 49_900);
        assert_eq!(game.chat.len(), cards + 2);
        assert!(
            game.waits_for("While you were away: Ada: Help them out and Bribe a clerk (−4 Heat)."),
            "{:?}",
            game.waiting()
        );
    }
    game.gm(json!({ "type": "news-dismiss" }));
    game.restart();
    assert!(!game.waits_for("While you were away"));
}

#[test]
fn n6_a_link_has_its_players_rights_whatever_it_claims() {
    let (mut game, _, mut link) = midweek();
    let seq = game.world().seq;
    let commands = [
        json!({ "type": "heat-set", "sink": SIN, "heat": 0 }),
        help("Bo/contact/contact"),
        json!({ "type": "invite", "runner": "Bo" }),
        json!({ "type": "downtime-adjust", "runner": "Ada", "days": 99 }),
    ];
    let asks = commands.map(|command| json!({ "type": "command", "command": command }));
    let reads = [
        json!({ "type": "history", "runner": "Bo" }),
        json!({ "type": "history" }),
        json!({ "type": "chart" }),
        json!({ "type": "export-part", "part": 0 }),
        json!({ "type": "lease" }),
    ];
    for request in asks.iter().chain(&reads) {
        for from in [None, Some(gm()), Some(player("Bo"))] {
            let (result, _) = ask(&mut game, &mut link, from, request.clone());
            assert!(
                matches!(result, Outcome::Refused(_)),
                "{request}: {result:?}"
            );
        }
    }
    let forged = json!({ "type": "sheets", "sheets": [], "present": [] });
    game.input(frame(link.id, forged.to_string()));
    assert_eq!(
        (game.world().seq, game.world().facts.sheets.len()),
        (seq, 3)
    );
}

#[test]
fn n7_a_revoked_link_is_told_and_gets_nothing_more() {
    let (mut game, invitation, mut link) = midweek();
    link.heard();
    game.administer(AdminRequest::Revoke(2)).unwrap();
    game.reconnect();
    game.set_heat(SIN, 1);
    for heard in [link.heard(), game.follow(&invitation).heard()] {
        assert!(
            matches!(&heard[..], [ServerMessage::Denied(refusal)] if refusal.message.contains("revoked")),
            "{heard:?}"
        );
    }
}

#[test]
fn a_link_sees_its_own_runner_alone_and_is_never_the_bridge() {
    let (mut game, _, mut link) = midweek();
    game.reconnect();
    game.set_heat("Bo/sin/sin", 2);
    let heard = json!(link.heard()).to_string();
    assert!(heard.contains("Ada/sin/sin"));
    assert!(
        !heard.contains("Bo/") && !heard.contains("lease"),
        "{heard}"
    );
}

#[test]
fn a_sheet_that_can_no_longer_pay_stays_as_it_is_and_the_gm_is_asked() {
    let (mut game, _, mut link) = midweek();
    send(&mut game, &mut link, bribe(100));
    let nuyen = game
        .sheets
        .get_mut("Ada")
        .unwrap()
        .values
        .get_mut("system.nuyen")
        .unwrap();
    *nuyen = Scalar::Number(30.0);
    game.reconnect();
    assert_eq!(game.stat("Ada", "nuyen"), 30);
    let waiting = game.views["Ada"].waiting[0].clone();
    assert!(waiting.text.contains("100"), "{waiting:?}");
    game.gm(waiting.actions[0].command.clone());
    assert!(game.stat("Ada", "nuyen") >= 0 && game.views["Ada"].waiting.is_empty());
}

#[test]
fn wrong_invitations_are_slowed_and_keep_nobody_out() {
    let (mut game, invitation, _) = midweek();
    let codes: Vec<_> = (0..7)
        .map(|guess| match &game.follow(&guess.to_string()).heard()[0] {
            ServerMessage::Denied(refusal) => refusal.code,
            other => panic!("{other:?}"),
        })
        .collect();
    assert_eq!(codes[4..], [Code::Unpaired, Code::Limit, Code::Limit]);
    assert!(matches!(
        game.follow(&invitation).heard()[0],
        ServerMessage::Welcome { .. }
    ));
    game.token = None;
    game.reconnect();
    game.set_heat(SIN, 1);
}

#[test]
fn the_form_says_where_a_link_would_not_work() {
    let mut game = Game::new();
    for (address, caution) in [
        ("127.0.0.1:30475", "on this computer alone"),
        ("192.168.1.50:30475", "--bind 0.0.0.0"),
        ("game.example/heatsink/", "--allow-host game.example"),
    ] {
        let form = game.form(
            &gm(),
            json!({ "type": "invite", "runner": "Ada", "address": address }),
        );
        assert!(form.notes[1].contains(caution), "{:?}", form.notes);
    }
    game.refuses(
        json!({ "type": "invite", "runner": "Ada", "address": "ftp://x" }),
        "not a web address",
    );
}

#[test]
fn a_link_has_a_players_rate() {
    let (mut game, _, mut link) = midweek();
    let mut is_too_fast = |number: u32| {
        let ask = json!({ "type": "history", "runner": "Ada" });
        let text = json!({ "type": "request", "id": number.to_string(), "ask": ask }).to_string();
        game.input(frame(link.id, text));
        matches!(
            link.heard().pop(),
            Some(ServerMessage::Reply {
                result: Outcome::Refused(Refusal {
                    code: Code::Limit,
                    ..
                }),
                ..
            })
        )
    };
    assert_eq!((0..100).find(|number| is_too_fast(*number)), Some(60));
}
