import assert from "node:assert/strict";
import { test } from "node:test";
import { swade, uuidOf } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { click, row, shows, Table } from "../support/table.js";

/** The daemon's dice cannot be loaded, so the GM takes back each roll until one comes out as the story needs. */
async function rollUntil(gm, outcome, act) {
  for (let tries = 0; tries < 1000; tries++) {
    await act();
    const [latest] = await gm.api("history", uuidOf("Jinx"));
    if (latest.entries.some((entry) => entry.rule?.endsWith(`.${outcome}`))) return;
    await gm.send({ type: "undo" });
  }
  assert.fail(`No roll was ${outcome}.`);
}

for (const [generation, sheets] of [
  [13, "v1"],
  [14, "v2"],
]) {
  test(`a swade table goes from a foreshadowed pursuer to clear, on a ${sheets} sheet`, async (t) => {
    const table = await Table.open(t, { world: swade({ sheets }), generation });
    const { gm, daemon } = table;
    const look = (user, name, part) => generation === 14 && user.inspect(name, part);
    const [jinx, brick] = await table.players("p1", "p2");
    const [tab, bricks, board] = [await jinx.tab("Jinx"), await brick.tab("Brick"), await gm.board()];
    await shows(tab, "Nobody is on this runner's trail");

    await click(board, "Choose the team");
    await gm.submit({ "Group actor": "The Night Shift" });
    await click(board, "Add a pursuer");
    await gm.fill({ Who: "Don Vitale", Why: "They robbed his nephew", "d8 A Mafia capo": true, "Hide the name": true });
    await look(gm, "pursuer-form", gm.form);
    await gm.submit();
    await shows(tab, /Someone unknown.*foreshadowed.*no effect yet/);
    await click(board, "Let it land");
    await shows(tab, /d8 Someone unknown Heat after the whole team This die opposes/);
    await click(board, "Open a downtime");
    await gm.submit({ "Actions for each runner": 9 });

    // Jinx's Wound and her Edge count; her suit does not.
    await click(tab, "Trade a favour");
    await jinx.fill({ "Skill or attribute": "Persuasion d8" });
    await shows(
      jinx.form,
      /Persuasion d8−1 against Heat d8\. That includes −2 for this action and \+1 from the sheet\. This die opposes .*\(5 \+ raises\).* Success \d+% Failure \d+% Beaten \d+% Critical failure 2%/,
    );
    await look(jinx, "hunted-roll", jinx.form);
    await click(jinx.form, "Cancel");
    const hopeless = async () => {
      await click(tab, "Recover");
      await jinx.submit({ "Further modifier": -90 });
    };
    await rollUntil(gm, "beaten", hopeless);
    await until(() => table.cards().at(-1).includes("Beaten: the action comes to nothing"));
    assert.equal(table.foundry.world.messages.at(-1).rolls.length, 3);

    const sneak = { type: "downtime-act", runner: uuidOf("Jinx"), action: "other-roll", roll: { trait: "stealth" } };
    await rollUntil(gm, "critical", () => gm.send(sneak));
    await look(gm, "board-hunted", board);
    await click(row(board, "critically, under Heat"), "The team is Hunted");
    await shows(bricks, /d8 Someone unknown Hunted/);

    await rollUntil(gm, "beaten", hopeless);
    await click(row(board, "is probably found by Don Vitale"), "Found");
    await until(() => table.cards().at(-1).includes("has found Jinx"));
    await shows(board, "Has found Jinx.");
    await look(jinx, "chat-hunted", jinx.page.locator("#chat"));

    await click(tab, "Lie Low");
    await jinx.submit();
    await shows(bricks, "Yet to agree to lie low: Brick");
    await shows(board, /Jinx Plan \d+ actions left ready to lie low/);
    await look(gm, "board-lying-low", board);
    await look(brick, "tab-hunted", bricks);
    await click(bricks, "Lie Low");
    await brick.submit();
    await shows(tab, /d6 Someone unknown Hunted/);

    await daemon.changeRules(daemon.rules().replace("lie_low_steps = 1", "lie_low_steps = 2"));
    for (const [player, own] of [
      [jinx, tab],
      [brick, bricks],
    ]) {
      await click(own, "Lie Low");
      await player.submit();
    }
    await shows(tab, "Nobody is on this runner's trail");
    assert.doesNotMatch(table.foundry.received.p1.join(), /Vitale|nephew/);
  });
}
