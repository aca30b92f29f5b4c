// What the bridge stores for players, and what storing it costs the table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bystanders, shadowrun5e, uuidOf } from "../stand-in/worlds.js";
import { ROOT, until } from "../support/daemon.js";
import { bridgeIsIdle, bytesOf, storedView } from "../support/mirrors.js";
import { shows, Table } from "../support/table.js";
import { veteranCampaign, veteranGetaway, veteranRun } from "../support/veterans.js";

/** Plays one click, and returns what it wrote to Foundry, chat aside. */
async function writesOf(table, click) {
  await bridgeIsIdle(table);
  table.foundry.writes.length = 0;
  await click();
  await bridgeIsIdle(table);
  const writes = table.foundry.writes.filter((write) => write.type !== "ChatMessage");
  const actors = writes.filter((write) => write.type === "Actor").flatMap((write) => write.data);
  return { actors: new Set(actors.map((update) => update._id)).size, bytes: bytesOf(writes) };
}

test("an answer in the Getaway writes at most one actor", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  await veteranCampaign(gm);
  await veteranRun(gm);
  const [player] = await table.players("p1");
  const runner = uuidOf("Kestrel");
  const answer = async (command) => {
    const written = await writesOf(table, () => player.send(command));
    t.diagnostic(`${command.type}: ${written.actors} actors, ${written.bytes} bytes`);
    assert.ok(written.actors <= 1, `${command.type} wrote ${written.actors} actors`);
    assert.ok(written.bytes > 1000 && written.bytes < 64 * 1024, `${command.type} wrote ${written.bytes} bytes`);
  };

  await gm.send({ type: "getaway-start" });
  await answer({ type: "getaway-narrate", runner, text: "Over the roofs" });
  await gm.send({ type: "getaway-lead", runner: uuidOf("Static") });
  await answer({ type: "getaway-pool", runner, roll: { skill: "sneaking" } });
  await answer({ type: "getaway-sit-out", runner });
  await gm.send({ type: "getaway-cancel" });
  await veteranGetaway(gm);
  await answer({ type: "getaway-split", runner, sinks: [await gm.sinkId("Kestrel", "Ann Sato")] });
  await answer({ type: "sink-play", sink: await gm.sinkId("Kestrel", "Wrench"), play: true });
  await answer({ type: "notoriety-take", runner, left: 1, from: { [await gm.sinkId("Kestrel", "Mama Grid")]: 3 } });
});

test("a change to one sink rewrites a small part of the view, and parts that fall away are emptied", async (t) => {
  const table = await Table.open(t);
  const { gm, foundry } = table;
  await veteranCampaign(gm);
  const [player] = await table.players("p1");
  const written = await writesOf(table, () => gm.setHeat("Kestrel", "Mama Grid", 3));
  assert.ok(written.bytes < storedView(foundry.actor("Kestrel")).length / 5, `${written.bytes} bytes were written`);
  assert.equal((await player.sink("Kestrel", "Mama Grid")).heat, 3);

  await writesOf(table, () => gm.setHeat("Kestrel", "Ann Sato", 0));
  assert.doesNotMatch(storedView(foundry.actor("Kestrel")), /sin-bribe/);
});

for (const generation of [13, 14]) {
  test(`a change to our flags redraws no sheet, and a payment redraws the payer's, on v${generation}`, async (t) => {
    const table = await Table.open(t, { generation });
    const { gm } = table;
    const [player] = await table.players("p1");
    await player.sheet("Static");
    const tab = await player.tab("Kestrel");
    await player.page.evaluate(() => {
      globalThis.redrawn = [];
      Hooks.on("renderDocumentSheetV2", (sheet) => redrawn.push(sheet.document.name));
    });
    const redrawn = () => player.page.evaluate(() => [...new Set(redrawn)]);
    const sink = await gm.sinkId("Kestrel", "Ann Sato");
    const badge = player.page.locator(`[data-item-id="${sink.split("/").at(-1)}"] .heatsink-badge`);

    await gm.setHeat("Static", "Joe Marsh", 1);
    await gm.setHeat("Kestrel", "Ann Sato", 3);
    await shows(tab, /Ann Sato.*3 \/ 4/);
    assert.match(await badge.textContent(), /3\s*\/\s*4/);
    assert.deepEqual(await redrawn(), []);

    await gm.send({ type: "remedy-finish", sink, remedy: "sin-bribe", spent: 50 });
    await until(async () => assert.deepEqual(await redrawn(), ["Kestrel"]));
  });
}

test("with the daemon and the GM away, a player who reloads still reads the Getaway, in released flags too", async (t) => {
  const table = await Table.open(t, { world: shadowrun5e({ extras: bystanders() }) });
  const { gm, foundry, daemon } = table;
  await gm.reachSplit("Kestrel", 3);
  await bridgeIsIdle(table);
  assert.ok(!foundry.actor("Mr Johnson").flags.heatsink?.view);
  await gm.page.close();
  await daemon.kill();

  const read = async () => {
    const player = await table.join("p1");
    const view = await player.view("Kestrel");
    assert.deepEqual([view.pending, view.getaway.step], [3, "apply"]);
    assert.equal((await player.view("Static")).getaway, null);
    await player.page.close();
    return view;
  };
  const view = await read();

  foundry.actor("Kestrel").flags.heatsink = { view: JSON.stringify(view) };
  delete foundry.world.settings["heatsink.mirror"];
  assert.deepEqual(await read(), view);

  await daemon.start();
  await table.join("gm");
  await until(() => !("getaway" in JSON.parse(foundry.actor("Kestrel").flags.heatsink.view)));
  assert.deepEqual(await read(), view);
  const [player, outsider] = await table.players("p1", "p2");
  await player.window("getaway").waitFor();
  assert.equal(await outsider.window("getaway").count(), 0);
});

for (const format of [2, 3]) {
  test(`the flags and the setting of format ${format} read whole, with no daemon and no GM`, async (t) => {
    const fixture = join(ROOT, `tests/fixtures/format-${format}/foundry.json`);
    const { flags, mirror, view } = JSON.parse(readFileSync(fixture));
    const table = await Table.open(t, { pair: false });
    table.foundry.actor("Kestrel").flags.heatsink = flags;
    table.foundry.world.settings["heatsink.mirror"] = mirror;
    const player = await table.join("p1");
    assert.deepEqual(await player.view("Kestrel"), view);
    await shows(await player.tab("Kestrel"), "Pending Heat 3");
  });
}
