// What the module reads from untidy worlds, and says of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { item } from "../stand-in/worlds/parts.js";
import { bystanders, homebrew, shadowrun5e, shadowrun6, swade, uuidOf } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { click, shows, Table } from "../support/table.js";

/** The sheet of this actor, as the daemon has it. */
async function reported(gm, name) {
  const text = await gm.page.evaluate(async () => {
    const { request } = await import("/modules/heatsink/src/link/requests.js");
    return (await request({ type: "export-part", part: 0 })).text;
  });
  return JSON.parse(text).campaign.sheets.find((sheet) => sheet.name === name);
}

async function runCheck(gm) {
  await click(gm.page.locator("#settings"), "Check this setup");
  await click(gm.window("check"), "Run the check");
  await shows(gm.window("check"), "Copy the report");
  return gm.window("check");
}

test("U1: a sheet says whether a player owns it, and again when ownership or the users change", async (t) => {
  const { gm } = await Table.open(t, { world: shadowrun5e({ extras: bystanders() }) });
  const isOwned = (name, owned) => until(async () => assert.equal((await reported(gm, name)).player_owned, owned));
  await isOwned("Kestrel", true);
  await isOwned("Mr Johnson", false);
  await gm.withActor("Mr Johnson", (actor) => actor.update({ "ownership.p1": 3 }));
  await isOwned("Mr Johnson", true);
  await gm.page.evaluate(() => game.users.get("p1").update({ role: 3 }));
  await isOwned("Kestrel", false);
  await gm.page.evaluate(() => game.users.get("p2").delete());
  await isOwned("Static", false);
});

test("U2: an unlinked token's sheet shows the world actor's Heat, and says which sheet pays", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  await gm.setHeat("Kestrel", "Ann Sato", 3);
  const [player] = await table.players("p1");
  await player.withActor("Kestrel", async (actor) => {
    globalThis.token = placeToken(actor);
    await token.actor.update({ name: "The driver", "system.nuyen": 5 });
    token.actor.sheet.render(true);
  });
  const sheet = player.page.locator(".sheet");
  await sheet.locator('a[data-tab="heatsink"]').click();
  const tab = sheet.locator(".heatsink-pane");
  await shows(tab, /Kestrel in the Actors list, and that sheet pays.*Ann Sato.*3 \/ 4/);
  assert.ok((await sheet.locator(".heatsink-badge").count()) > 0);
  await player.inspect("token-sheet", tab);

  const { nuyen } = table.stored("Kestrel");
  const sink = await gm.sinkId("Kestrel", "Ann Sato");
  await player.send({ type: "remedy-finish", sink, remedy: "sin-bribe", spent: 50 });
  await shows(tab, /Ann Sato.*1 \/ 4/);
  await until(() => table.stored("Kestrel").nuyen === nuyen - 50);
  assert.equal(await player.page.evaluate(() => token.actor.system.nuyen), 5);

  await click(tab, "Open that sheet");
  await player.page.getByRole("heading", { name: "Kestrel", exact: true }).first().waitFor();
  await player.withActor("Gate guard", async (actor) => placeToken(actor).actor.sheet.render(true));
  await until(async () => (await sheet.count()) === 3);
  assert.equal(await player.page.locator('a[data-tab="heatsink"]').count(), 2);
  assert.equal(await player.page.getByText("token's copy").count(), 1);
});

test("U9: a Shadowrun 6 sheet's knowledge items are read, and its languages are not", async (t) => {
  const world = shadowrun6();
  world.actors[0].items.push(
    item("skill", "Seattle streets", { genesisID: "knowledge", points: 0 }),
    item("skill", "Sperethiel", { genesisID: "language", points: 2 }),
  );
  const { gm } = await Table.open(t, { world });
  const { skills } = await reported(gm, "Ember");
  const found = skills.filter((skill) => ["Seattle streets", "Sperethiel"].includes(skill.label));
  assert.deepEqual(
    found.map(({ label, knowledge, can_default }) => [label, knowledge, can_default]),
    [["Seattle streets", true, true]],
  );
  assert.equal(skills.find((skill) => skill.key === "con").attribute, "charisma");
});

test("U10: swade reports an unskilled roll with its Wounds, and prefers the sheet's own item for it", async (t) => {
  const world = swade();
  const attempt = { swid: "unskilled-attempt", die: { sides: 4, modifier: -1 }, "wild-die": { sides: 8 } };
  const brick = world.actors.find((actor) => actor.name === "Brick");
  brick.items.push(item("skill", "Ungeübt", attempt));
  brick.system.fatigue.value = 2;
  const { gm } = await Table.open(t, { world });
  const unskilled = async (name) => {
    const { die, wild_die, modifier, modifiers } = (await reported(gm, name)).unskilled;
    return [die, wild_die, modifier, modifiers];
  };
  assert.deepEqual(await unskilled("Jinx"), [4, 6, -2, [{ value: -1, source: { type: "wounds" } }]]);
  assert.deepEqual(await unskilled("Brick"), [4, 8, -1, [{ value: -2, source: { type: "fatigue" } }]]);
});

test("U11: with no adapter, the check says what is read: nothing, or only the rules file's paths", async (t) => {
  const { gm, daemon } = await Table.open(t, { world: homebrew() });
  const check = await runCheck(gm);
  await shows(check, "Not tried Reading the sheets Heatsink reads nothing from homebrew sheets");
  await daemon.changeRules(`${daemon.rules()}\n[systems.homebrew.stats]\nnuyen = "system.money"\n`);
  const again = (expected) =>
    until(async () => {
      await click(check, "Run the check");
      await shows(check, "Copy the report");
      assert.match((await check.innerText()).replace(/\s+/g, " "), expected);
    });
  await again(/FAILED Reading the sheets Not found: system\.money/);
  for (const name of ["Oldstyle", "Newstyle", "Tabless"]) {
    await gm.withActor(name, (actor) => actor.update({ "system.money": 10 }));
  }
  await again(/OK Reading the sheets Only the paths in the rules file are read/);
});

test("U12: a card with dice is posted in a system that has replaced Foundry's roll class", async (t) => {
  const table = await Table.open(t, { world: shadowrun6() });
  const { gm } = table;
  assert.ok(await gm.page.evaluate(() => !CONFIG.Dice.rolls.includes(Roll)));
  const runner = uuidOf("Ember");
  await gm.send({ type: "run-start", crew: [runner] });
  await gm.api("record", "failed-test", runner, { net_hits: 2 });
  await gm.send({ type: "getaway-start" });
  await gm.send({ type: "getaway-lead", runner });
  await gm.send({ type: "getaway-pool", runner, roll: { skill: "con" } });
  await gm.send({ type: "getaway-roll", part: "lead" });
  await until(() => table.cards().some((card) => /Con 5.*([1-6] ?){9}/.test(card)));
  await shows(await runCheck(gm), "OK A roll in chat This game system takes only its own rolls");
});

test("P25: heatGained fires for a runner's Heat, and not for a pursuer", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  const [player] = await table.players("p1");
  for (const { page } of [gm, player]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("heatsink.heatGained", ({ runner, heat, sink }) => heard.push([runner, heat, sink]));
    });
  }
  const runner = uuidOf("Kestrel");
  await gm.send({ type: "rule-sets-choose", sets: "both" });
  await gm.send({ type: "pursuer-add", name: "Ares", die: 6, skip_foreshadowing: true });
  await gm.send({ type: "pursuer-add", name: "Lone Star", die: 4, runners: [runner] });
  const { id } = (await gm.view("Kestrel")).pursuers.find((pursuer) => pursuer.name === "Lone Star");
  await gm.send({ type: "pursuer-land", id });
  await gm.send({ type: "pending-set", runner, heat: 2 });
  await gm.setHeat("Kestrel", "Ann Sato", 3);
  const expected = [
    [runner, 2, null],
    [runner, 3, await gm.sinkId("Kestrel", "Ann Sato")],
  ];
  for (const { page } of [gm, player])
    await until(async () => assert.deepEqual(await page.evaluate(() => heard), expected));
});
