//! A client that only watches has the players' views and rights, unless it asks for the GM's.

use crate::harness::*;
use crate::secret_rules::set_doom;
use crate::when_rules::playing;

fn watch(game: &mut Game, secrets: bool) -> Link {
    game.open(
        &game.origin.clone(),
        json!({ "observer": true, "secrets": secrets }),
    )
}

fn heard(link: &mut Link) -> String {
    std::iter::from_fn(|| link.inbox.try_recv().ok()).collect()
}

#[test]
fn s10_an_observer_gets_no_secret_and_no_sign_of_one() {
    for secrets in [false, true] {
        let mut game = playing("tracks.doom.secret = true");
        game.gm(json!({ "type": "run-start", "crew": CREW, "opposition": "Ares" }));
        let mut overlay = watch(&mut game, secrets);
        let first = heard(&mut overlay);
        assert!(first.contains("Ada") && first.contains("Tally"));
        assert_eq!(first.contains("Ares") || first.contains("Doom"), secrets);

        set_doom(&mut game, 3);
        assert_eq!(heard(&mut overlay).is_empty(), !secrets);
        game.set_heat(SIN, 2);
        assert!(heard(&mut overlay).contains(r#""heat":2"#));

        let request =
            json!({ "type": "request", "id": "1", "from": gm(), "ask": { "type": "history" } });
        game.input(frame(overlay.id, request.to_string()));
        assert_eq!(heard(&mut overlay).contains("forbidden"), !secrets);
    }
}
