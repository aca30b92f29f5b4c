// Tracks, conditions and the buttons of house rules, on the board and the Heat tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { homebrew } from "../stand-in/worlds.js";
import { runnerRow, unfold } from "../support/board.js";
import { until } from "../support/daemon.js";
import { click, needsNoScrolling, shows, Table } from "../support/table.js";
import { CREW, veteranCampaign, veteranRun } from "../support/veterans.js";

const RULES = `
[tracks.alert]
label = "City <b>alert</b>"
of = "crew"
size = 6

[tracks.mole]
label = "The mole's file"
of = "crew"
secret = true

[tracks.stress]
of = "runner"
size = 4

[conditions.frayed]
if = "stress >= 2"
text = "Fixers charge a tenth more."

[when.push]
label = "Push yourself"
on = "button"
each = "runner"
players = true
add = { stress = "2" }
say = "{runner} pushes on."

[when.report]
on = "track"
track = "stress"
add = { mole = "1" }

[when.sweep]
label = "Police sweep"
on = "button"
draw = "sweep"

[tables.sweep]
roll = "2d6"
results = [
  { up_to = 7, say = "The patrols go through the wrong district, and find nobody who knows the crew's faces." },
  { add = { alert = "1" } },
]
`;

const track = (scope, label) => scope.locator(".heatsink-track", { hasText: label });

function addRecipe(daemon, name) {
  const { status, stderr } = daemon.run("rules", "add", name);
  assert.equal(status, 0, stderr);
}

function listenForRules({ page }) {
  return page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("heatsink.ruleFired", ({ rule, runner }) => heard.push([rule, runner]));
  });
}

/** Waits until this user has heard of just these rules since the last call. */
async function hears({ page }, expected) {
  await until(async () => assert.deepEqual(await page.evaluate(() => heard), expected));
  await page.evaluate(() => heard.splice(0));
}

test("the veterans play with tracks, a condition and buttons of their own", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon } = table;
  const [player] = await table.players("p1");
  await veteranCampaign(gm);
  await veteranRun(gm);
  const board = await gm.board();
  const kestrel = runnerRow(board, "Kestrel");
  const tab = await player.tab("Kestrel");
  await daemon.changeRules(daemon.rules() + RULES);
  await click(board, "Dismiss");
  await listenForRules(gm);
  await listenForRules(player);

  await t.test("a player's button brings on a condition, while the GM is setting a track", async () => {
    await click(board, /^City <b>alert/);
    await gm.form.locator("[inputmode=decimal]").fill("8");
    await click(tab, "Push yourself");
    await player.submit();
    await shows(kestrel, "Stress 2/4 Frayed");
    await gm.submit();
    await shows(
      tab,
      "Frayed: Fixers charge a tenth more. Kestrel Stress 2/4 Push yourself The crew City <b>alert</b> 8/6",
    );
    assert.equal(await track(tab, "City").locator(".heatsink-cell-filled").count(), 6);
    assert.equal(await track(tab, "City").locator(".heatsink-cell-over").count(), 2);
    assert.equal(await tab.locator("button.heatsink-track").count(), 0);
    await player.inspect("tab-tracks", tab);
  });

  await t.test("the secret track and its rule reach the GM alone", async () => {
    await shows(track(board, "mole"), "The mole's file 1 GM only");
    await hears(gm, [
      ["push", CREW[0]],
      ["report", null],
    ]);
    await hears(player, [["push", CREW[0]]]);
    assert.doesNotMatch(table.foundry.received.p1.join(), /mole's|when\.report/);
  });

  await t.test("an undo lifts the condition and fires no hook, and a macro presses for two", async () => {
    await gm.send({ type: "undo" });
    await gm.send({ type: "undo" });
    await until(async () => (await tab.getByText("Frayed").count()) === 0);
    await gm.send({ type: "rule-press", rule: "push", runners: CREW.slice(0, 2) });
    await hears(player, [
      ["push", CREW[0]],
      ["push", CREW[1]],
    ]);
  });

  await t.test("a redo tells macros of the rules that it brings back", async () => {
    await gm.send({ type: "undo" });
    await gm.send({ type: "redo" });
    await hears(player, [
      ["push", CREW[0]],
      ["push", CREW[1]],
    ]);
  });

  await t.test("the board fits, with a condition on every row", async () => {
    for (const owner of CREW.slice(2)) await gm.send({ type: "track-set", track: "stress", owner, value: 3 });
    await gm.send({ type: "track-set", track: "alert", value: 4 });
    await shows(track(board, "City"), "4/6");
    assert.equal(await board.locator(".heatsink-condition").count(), 5);
    await gm.inspect("board-tracks", board);
    await needsNoScrolling(board);
    await click(kestrel, "Record Heat");
    await needsNoScrolling(board);
    await shows(await unfold(board, "Kestrel"), "Frayed: Fixers charge a tenth more.");
  });

  await t.test("a button's form has room for what its table may bring", async () => {
    await click(board, "Police sweep");
    await shows(gm.form.locator(".heatsink-chances"), /wrong district.*58%.*42%/);
    await needsNoScrolling(gm.form);
    await gm.inspect("form-rule-chances", gm.form);
    await click(gm.form, "Cancel");
  });

  await t.test("with the daemon stopped, the tracks can be read and nothing can be pressed", async () => {
    await daemon.kill();
    await gm.live(false);
    await player.live(false);
    await shows(tab, /Last known.*Frayed.*Stress 2\/4.*4\/6/);
    await shows(track(board, "City"), "4/6");
    for (const scope of [board, tab]) assert.equal(await scope.locator("[data-heatsink-action]").count(), 0);
  });

  await t.test("a view that was stored before there were tracks still draws", async () => {
    const { tracks, conditions, buttons, ...older } = await player.view("Kestrel");
    await gm.withActor(
      "Kestrel",
      (actor, view) => actor.update({ "flags.heatsink.view": view }),
      JSON.stringify(older),
    );
    await until(async () => (await tab.locator(".heatsink-track").count()) === 0);
    await shows(tab, /Pending Heat.*Ann Sato/);
  });
});

test("an enemy's clock fills on the board, and is set back from its dossier", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon } = table;
  const board = await gm.board();
  addRecipe(daemon, "enemy-clocks");
  await click(board, "Dismiss");
  await click(board, "Start a run");
  await gm.submit({ Opposition: "Ares Macrotechnology" });
  await gm.api("record", "failed-test", CREW[0], { net_hits: 6 });
  await shows(board.locator(".heatsink-enemy"), "6/6");
  await shows(board.locator(".heatsink-waiting"), "Ares Macrotechnology has seen enough");
  await click(board, /^Ares/);
  const dossier = gm.page.locator('.application[id^="heatsink-dossier-"]');
  await shows(track(dossier, "Clock"), "Clock 6/6");
  await gm.inspect("dossier-clock", dossier);
  await gm.inspect("board-clock", board);
  await click(dossier, /^Clock/);
  await gm.submit({ ".*Clock": 0 });
  await shows(board.locator(".heatsink-enemy"), "0/6");
});

test("two Blades in the Dark jobs are played from the recipe alone, in a system with no adapter", async (t) => {
  const table = await Table.open(t, { world: homebrew() });
  const { gm, daemon } = table;
  const [player] = await table.players("p1");
  const board = gm.window("board");
  addRecipe(daemon, "blades-in-the-dark");
  await click(board, "Dismiss");
  await click(board, "Choose the rule set");
  await gm.submit({ House: true });
  const tab = await player.tab("Oldstyle");

  async function playJob(name, answers) {
    await click(board, "Start a run");
    await gm.submit({ Name: name });
    await shows(board.locator("h2"), `On a run ${name}`);
    await click(board, "End the run");
    await gm.submit();
    await shows(board.locator("h2"), "Between runs");
    await click(board.locator(".heatsink-board-tracks"), /job/);
    await gm.fill(answers);
  }

  await playJob("The Lampblacks' ledger", { Exposure: "Wild (6)", Hostile: true });
  await gm.submit();
  await shows(tab, /Heat 7\/9 Wanted level 0\/4/);

  await playJob("The magistrate's vault", { Exposure: "Contained (2)", Killing: true });
  await shows(gm.form, /wanted level/i);
  await gm.inspect("form-blades", gm.form);
  await gm.submit();
  for (const scope of [board, tab]) await shows(scope, /Heat 2\/9 Wanted level 1\/4/);
  await until(() => /wanted level.* 1/i.test(table.cards().at(-1)));

  await click(board, "Open a downtime");
  await gm.submit();
  await shows(board.locator("h2"), "Downtime");
  for (const scope of [board, tab])
    assert.doesNotMatch(await scope.innerText(), /pending|\bsink|pursuer|getaway|lose Heat/i);
  await until(async () => (await player.view("Oldstyle")).planner?.open);
  assert.equal(await tab.locator(".heatsink-planner").count(), 0);
  await needsNoScrolling(board);
  await gm.inspect("board-blades", board);
  await player.inspect("tab-blades", tab);
});
