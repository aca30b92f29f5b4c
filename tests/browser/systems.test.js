import assert from "node:assert/strict";
import { test } from "node:test";
import { homebrew, shadowrun6, uuidOf } from "../stand-in/worlds.js";
import { until } from "../support/daemon.js";
import { click, shows, sinkRow, Table } from "../support/table.js";

test("shadowrun6-eden gets a tab labelled apart from its own Heat, which is left alone", async (t) => {
  const table = await Table.open(t, { world: shadowrun6(), generation: 13 });
  const { gm } = table;
  const [player] = await table.players("p1");
  const tab = await player.tab("Ember");
  await shows(player.page.locator('a[data-tab="heatsink"]'), "Heatsink");
  await shows(tab, /left alone.*Rosa Quill.*0 \/ 4.*Tapper.*0 \/ 3/);

  await gm.send({ type: "run-start", crew: [uuidOf("Ember")], zone: "A" });
  await gm.api("record", "sin-broadcast", uuidOf("Ember"));
  await shows(tab, "Pending Heat 4");
  await gm.send({ type: "getaway-start" });
  await gm.send({ type: "getaway-lead", runner: uuidOf("Ember") });
  await gm.send({ type: "getaway-step", step: "pools" });
  await click(player.window("getaway"), "Choose dice");
  await shows(player.form, "Charisma 4 + Con 5 = 9 dice");
  await player.submit();
  await gm.send({ type: "getaway-cancel" });

  await gm.setHeat("Ember", "Rosa Quill", 3);
  await gm.send({
    type: "remedy-finish",
    sink: await gm.sinkId("Ember", "Rosa Quill"),
    remedy: "sin-bribe",
    spent: 50,
  });
  await shows(sinkRow(tab, "Rosa Quill"), "1 / 4");
  await player.inspect("shadowrun6", tab);
  assert.deepEqual([table.stored("Ember").nuyen, table.stored("Ember").heat], [850, 7]);
  assert.equal(await player.page.locator(".heatsink-badge").count(), 3);
});

for (const generation of [13, 14]) {
  test(`an unknown system plays both rule sets on V1, V2 and tabless sheets, on v${generation}`, async (t) => {
    const table = await Table.open(t, { world: homebrew(), generation });
    const { gm } = table;
    await click(gm.window("board"), "Choose the rule set");
    await gm.submit({ Both: true });
    await gm.send({ type: "pursuer-add", name: "Knight Errant", die: 6, skip_foreshadowing: true });

    const panels = {};
    for (const name of ["Oldstyle", "Newstyle"]) panels[name] = await gm.tab(name);
    const tabless = await gm.sheet("Tabless");
    assert.equal(await tabless.locator("[data-tab]").count(), 0);
    await tabless.locator(".header-control", { hasText: "Heat" }).click();
    panels.Tabless = gm.window(`runner-${uuidOf("Tabless").replace(".", "-")}`);
    for (const [name, panel] of Object.entries(panels)) {
      await click(panel, "Add a sink");
      await gm.submit({ Name: `${name}'s SIN`, Rating: 3 });
      await click(panel, "Record Heat");
      await gm.submit();
      await shows(panel, /d6 Knight Errant.*Pending Heat 4.*'s SIN in play/);
    }
    if (generation === 14) await gm.inspect("own-window", panels.Tabless);

    await click(panels.Tabless, "Stats");
    await gm.submit({ "Street Cred": 5 });
    await shows(sinkRow(panels.Tabless, "Personal Heat"), "0 / 5");
    await gm.send({ type: "downtime-open", days: 7, actions: 1 });
    await click(panels.Tabless, "Something else, with a roll");
    await gm.submit({ "Skill or attribute": "Research", "Trait die": "d10" });
    await until(() => table.cards().at(-1).includes("Research d10 against Heat d6"));
    await gm.send({ type: "downtime-close" });

    await gm.send({ type: "run-start", crew: [uuidOf("Tabless")] });
    await gm.send({ type: "getaway-start" });
    await gm.send({ type: "getaway-lead", runner: uuidOf("Tabless") });
    await gm.send({ type: "getaway-step", step: "pools" });
    await click(gm.window("getaway"), "Choose dice");
    await gm.submit({ Skill: "Driving", "Skill rating": 4, Attribute: "Nerve", "Attribute rating": 3 });
    await shows(gm.window("getaway"), "Nerve 3 + Driving 4 = 7 dice");
  });
}
