//! Seeded mutation fuzzing. `FUZZ_SECONDS` in the environment runs each target for that long in place of its quick count.

use crate::{
    harness::*,
    simulation::{Campaign, setting},
};
use heatsink::engine::Input;
use heatsink_rules::formula::{Formula, Number, number};
use heatsink_rules::{DEFAULTS, Rulebook, recipes};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use std::time::Instant;

/// The built-in rules have no logic, qualities or dice.
const SEED_FORMULAS: [&str; 6] = [
    "4d6kh3 + 2D20KL - d%",
    "(heat)d6cs>=5 * 1d(heat + 1)x",
    "heat > 2 and not (day == 0 or has('Distinctive Style'))",
    "2d6 + has(\"Wanted\") - d20",
    "roll(heat, 6) * best(2d4, 10)",
    "if(hits(heat + 3) >= 2, -1, personal.heat)",
];

const PIECES: [&str; 47] = [
    "kh",
    "kl2",
    "x",
    "cs>=",
    "d%",
    ")d(",
    " and ",
    " or ",
    "not ",
    "has(",
    "d",
    "100d100",
    "roll(",
    "best(",
    "hits(",
    "(",
    ")",
    ",",
    "-",
    "−",
    "*",
    "/",
    " ",
    "0",
    "1",
    "999999999",
    "0.000001",
    ".",
    "<=",
    "==",
    "if(",
    "ceil(",
    "floor(",
    "abs(",
    "digits(",
    "max(",
    "heat",
    "é",
    "\u{0}",
    "\u{1f525}",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "\n",
    "=",
];

fn fuzz(quick: u64, mut target: impl FnMut(&mut StdRng)) {
    let (mut rng, seconds, start) = (
        StdRng::seed_from_u64(setting("SEED", 0)),
        setting("FUZZ_SECONDS", 0),
        Instant::now(),
    );
    let inputs = (0..)
        .take_while(|count| *count < quick || start.elapsed().as_secs() < seconds)
        .map(|_| target(&mut rng))
        .count();
    println!("{inputs} inputs");
}

fn mutate(text: &str, rng: &mut StdRng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..4) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + rng.random_range(0..4));
        let piece = if rng.random_bool(0.2) {
            text[..start]
                .chars()
                .rev()
                .take(60)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect()
        } else {
            (*PIECES.choose(rng).unwrap()).to_owned()
        };
        text.replace_range(start..end, &piece);
    }
    text
}

#[test]
fn the_formula_parser_takes_anything() {
    let mut corpus: Vec<String> = Rulebook::built_in()
        .formulas()
        .iter()
        .map(|listed| listed.formula.source().to_owned())
        .chain(SEED_FORMULAS.repeat(8).into_iter().map(str::to_owned))
        .collect();
    let mut rolled = 0;
    fuzz(50_000, |rng| {
        let text = mutate(corpus.choose(rng).unwrap(), rng);
        match text.parse::<Formula>() {
            Err(error) => assert!(
                text.is_char_boundary(error.offset) && !error.cause.is_empty(),
                "{text:?}"
            ),
            Ok(formula) => {
                let value = number(*[0.0, 3.0, -1e9, 1e9, 1e-6, -2.5].choose(rng).unwrap());
                // The same formula in brackets is the same number.
                let bracketed = format!("({text})")
                    .parse::<Formula>()
                    .map(|formula| formula.eval(&|_| value));
                assert!(
                    bracketed.is_err() || bracketed == Ok(formula.eval(&|_| value)),
                    "{text:?}"
                );
                assert!(
                    !formula.working(&str::to_owned, &|_| value).is_empty(),
                    "{text:?}"
                );
                rolled += usize::from(rolls_within_the_limits(&formula, value, rng));
                let slot = rng.random_range(0..corpus.len());
                if corpus.len() < 2000 {
                    corpus.push(text)
                } else {
                    corpus[slot] = text
                }
            }
        }
    });
    assert!(rolled > 100, "only {rolled} formulas rolled dice");
}

/// Returns whether it rolled. Once rolled, a formula has one result.
fn rolls_within_the_limits(formula: &Formula, value: Option<Number>, rng: &mut StdRng) -> bool {
    let mut throws = 0;
    let rolled = formula.rolled(&|_| value, &mut |term| {
        assert!(
            term.count <= 100 && (1..=100).contains(&term.sides),
            "{}",
            formula.source()
        );
        throws += 1;
        rng.random_range(0..100)
    });
    assert!(
        throws == 0 || formula.dice_offset().is_some(),
        "{}",
        formula.source()
    );
    if let Ok(rolled) = rolled {
        let again = rolled.rolled(&|_| value, &mut |_| {
            panic!("{} rolled twice", formula.source())
        });
        assert_eq!(again.unwrap().signed(&|_| value), rolled.signed(&|_| value));
        assert!(!rolled.working(&str::to_owned, &|_| value).is_empty());
    }
    throws > 0
}

#[test]
fn the_rules_loader_takes_anything() {
    let bare: String = DEFAULTS
        .lines()
        .map(|line| line.split('#').next().unwrap().trim_end())
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect();
    fuzz(900, |rng| {
        let text = match recipes::all().choose(rng).filter(|_| rng.random_bool(0.4)) {
            Some(recipe) => mutate(&format!("format = 1\n{}", recipe.body), rng),
            None => mutate(&bare, rng),
        };
        if let Err(problem) = Rulebook::parse(&text) {
            assert!(
                problem.line <= text.lines().count() + 1 && !problem.cause.is_empty(),
                "{problem:?}"
            );
        }
    });
}

/// Swaps one part of a message for something of another type, size or meaning.
fn scramble(value: &mut Value, rng: &mut StdRng) {
    let mut parts: Vec<_> = match value {
        Value::Object(parts) => parts.values_mut().collect(),
        Value::Array(parts) => parts.iter_mut().collect(),
        _ => vec![],
    };
    if !parts.is_empty() && rng.random_bool(0.93) {
        let index = rng.random_range(0..parts.len());
        return scramble(parts[index], rng);
    }
    let odd = json!([
        null,
        true,
        0,
        1,
        -1,
        255,
        0.5,
        999_999_999,
        -999_999_999,
        2_147_483_647,
        -2_147_483_648,
        1e300,
        "",
        "/",
        "Ada",
        "Ada/",
        SIN,
        CONTACT,
        PERSONAL,
        "Bo/contact/contact",
        "Ada/personal/x",
        "é",
        [],
        ["Ada", "Ada"],
        {}
    ]);
    *value = odd.as_array().unwrap().choose(rng).unwrap().clone();
}

#[test]
fn the_protocol_decoder_and_the_engine_behind_it_take_anything() {
    let (mut campaign, mut count) = (Campaign::new(0), 0);
    fuzz(3000, |rng| {
        count += 1;
        if count % 1000 == 0 {
            campaign = Campaign::new(rng.random());
        }
        let Some((sender, command)) = campaign.choose() else {
            return;
        };
        let game = &mut campaign.game;
        let request =
            |ask| json!({ "type": "request", "id": count.to_string(), "from": sender, "ask": ask });
        let mut message = match rng.random_range(0..10) {
            0 => json!({ "type": "sheets", "sheets": [sheet("Di")] }),
            1 => request(json!({ "type": "history", "runner": "Ada", "sink": SIN, "skip": 1 })),
            2 => {
                json!({ "type": "hello", "protocol": 1, "world": game.info, "token": "wrong", "answer": { "id": "copied" } })
            }
            3 | 4 => request(json!({ "type": "form", "command": command })),
            _ => request(json!({ "type": "command", "command": command })),
        };
        if rng.random_bool(0.7) {
            let whole = message["ask"]["command"].is_null() || rng.random_bool(0.2);
            scramble(
                if whole {
                    &mut message
                } else {
                    &mut message["ask"]["command"]
                },
                rng,
            );
        }
        let text = if rng.random_bool(0.15) {
            mutate(&message.to_string(), rng)
        } else {
            message.to_string()
        };

        let (outbox, mut inbox) = tokio::sync::mpsc::channel(8);
        game.input(Input::Opened {
            client: u64::MAX,
            origin: String::new(),
            outbox,
        });
        game.input(frame(u64::MAX, text.clone()));
        assert!(
            inbox
                .try_recv()
                .unwrap()
                .starts_with("{\"type\":\"denied\"")
                && inbox.is_closed(),
            "{text}"
        );

        let is_request = matches!(
            serde_json::from_str(&text),
            Ok(ClientMessage::Request { from: Some(_), .. })
        );
        game.input(frame(game.link.id, text.clone()));
        assert_eq!(game.pump().is_some(), is_request, "{text}");
        assert!(!game.link.inbox.is_closed(), "{text}");
    });
}
