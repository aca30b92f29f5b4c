import assert from "node:assert/strict";
import { test } from "node:test";
import { shadowrun5e, uuidOf } from "../stand-in/worlds.js";
import { unfold } from "../support/board.js";
import { until } from "../support/daemon.js";
import { storedView } from "../support/mirrors.js";
import { shows, sinkRow, Table } from "../support/table.js";

const [KESTREL, STATIC] = ["Kestrel", "Static"].map(uuidOf);
const bribe = async (user) =>
  user.send({ type: "remedy-finish", sink: await user.sinkId("Kestrel", "Ann Sato"), remedy: "sin-bribe", spent: 50 });

/** Waits until everything that earlier commands set off has reached Foundry. */
async function settle(table, gm = table.gm) {
  const markers = () => table.cards().filter((card) => card.includes("street name")).length;
  const before = markers();
  await gm.api("record", "runner-name", uuidOf("Velvet"));
  await until(() => markers() > before);
}

for (const generation of [13, 14]) {
  test(`F9, F12: with two tabs of one GM, a player's command gives one change and one card, on v${generation}`, async (t) => {
    const table = await Table.open(t, { generation });
    const second = await table.join("gm");
    await second.live();
    const [player] = await table.players("p1", "p2");
    await table.gm.setHeat("Kestrel", "Ann Sato", 4);
    await bribe(player);
    await settle(table);
    assert.equal(table.stored("Kestrel").nuyen, 5950);
    assert.equal(table.cards().filter((card) => card.includes("Bribe")).length, 1);
    assert.deepEqual([...new Set(table.foundry.writes.map((write) => write.user))], ["gm"]);

    await table.gm.page.close();
    await second.setHeat("Kestrel", "Ann Sato", 1);
    await shows(sinkRow(await player.tab("Kestrel"), "Ann Sato"), "1 / 4");
  });
}

test("F8: a command whose reply is lost, on either socket, is applied once", async (t) => {
  const table = await Table.open(t, { pair: false });
  let losses = 1;
  const prepare = (page) =>
    page.routeWebSocket(new RegExp(`:${table.daemon.port}`), (route) => {
      const daemon = route.connectToServer();
      let cut = false;
      daemon.onMessage((text) => {
        if (!cut && text.includes("Dangerous driving (") && losses-- > 0) {
          cut = true;
          route.close();
          daemon.close();
        }
        if (!cut) route.send(text);
      });
    });
  const gm = await (await table.join("gm", { prepare })).pair();
  const [player] = await table.players("p1");
  await gm.api("record", "dangerous-driving", KESTREL, { zone: "AAA" });
  assert.ok(losses < 1);
  await until(async () => (await player.view("Kestrel")).pending === 2);

  await gm.setHeat("Kestrel", "Ann Sato", 4);
  let replies = 0;
  table.foundry.loses = (frame) => frame.kind === "reply" && replies++ === 0;
  await bribe(player);
  await settle(table, gm);
  assert.deepEqual([replies, table.stored("Kestrel").nuyen, (await gm.view("Kestrel")).pending], [2, 5950, 2]);
  assert.equal(table.cards().filter((card) => /Bribe|driving/.test(card)).length, 2);
});

test("a write that Foundry never answers is tried again, and charged once", async (t) => {
  const table = await Table.open(t, { generation: 13 });
  const { gm, foundry } = table;
  await gm.setHeat("Kestrel", "Ann Sato", 4);
  let charges = 0;
  foundry.losesAnswer = (write) => JSON.stringify(write.data).includes("system.nuyen") && charges++ === 0;
  await bribe(gm);
  await until(() => charges === 2, 40_000);
  await settle(table);
  assert.equal(table.stored("Kestrel").nuyen, 5950);
  assert.match(table.errors.splice(0).join(), /^gm: Heatsink \| Error: No answer came/);
});

test("F11: Foundry's stamp decides who is asking, and only a GM is believed", async (t) => {
  const table = await Table.open(t);
  const { gm } = table;
  const [player, other] = await table.players("p1", "p2");
  await gm.send({ type: "run-start", crew: [KESTREL, STATIC] });
  await gm.send({ type: "getaway-start" });
  const pool = (runner) => ({ type: "getaway-pool", runner, roll: { skill: "con" } });
  await player.send(pool(KESTREL));
  await assert.rejects(player.send(pool(STATIC)), /not your runner/);
  await assert.rejects(player.send({ type: "getaway-cancel" }), /Only the GM/);

  await player.page.evaluate(() => {
    const claim = { id: "gm", name: "Gamemaster", gm: true };
    const ask = { type: "command", command: { type: "getaway-cancel" } };
    game.socket.emit("module.heatsink", { kind: "ask", id: "forged", from: claim, ask });
    game.socket.emit("module.heatsink", { kind: "status", bridge: null });
    game.socket.emit("module.heatsink", { kind: "hello" });
    game.socket.emit("module.heatsink", { kind: "ask", id: "garbled", ask: { "\ud800": 1 } });
  });
  await until(() => table.foundry.received.p1.some((frame) => /"forged".*forbidden/.test(frame)));
  await until(() => table.foundry.received.p1.some((frame) => /"garbled".*refused/.test(frame)));
  assert.equal(await other.api("isLive"), true);
  assert.ok(!table.foundry.received.p1.some((frame) => frame.includes('"views"')));
});

test("F10: a secretly compromised contact leaves no trace for players, and springs for the GM", async (t) => {
  const table = await Table.open(t);
  const { gm, daemon, foundry } = table;
  await table.players("p1");
  await gm.setHeat("Kestrel", "Mama Grid", 5);
  const heard = [];
  for (const dice of ["0 * heat", "100"]) {
    await daemon.changeRules(
      daemon.rules().replace(/risk_dice = ".*"(?=\n\n\[sinks.lifestyle)/, `risk_dice = "${dice}"`),
    );
    await gm.send({ type: "downtime-open", days: 1 });
    await until(() => storedView(foundry.actor("Kestrel")).includes('"days_left":1'));
    await gm.send({ type: "downtime-close" });
    await until(() => !storedView(foundry.actor("Kestrel")).includes('"days_left":1'));
    heard.push((await gm.view("Kestrel")).sinks.some((sink) => sink.marks.includes("secret")));
  }
  assert.deepEqual(heard, [false, true]);
  await gm.play("Kestrel", "Mama Grid");
  await shows(gm.window("board"), "is secretly compromised, and is being used now");
  await gm.inspect("board-secret", gm.window("board"));
  await settle(table);
  assert.doesNotMatch(foundry.received.p1.join() + JSON.stringify(foundry.world), /secret|compromised|"faces"|token/i);
});

test("a GM on another computer sees the board through the bridge, with no pairing", async (t) => {
  const table = await Table.open(t);
  const [assistant] = await table.players("assistant", "p1");
  const board = await assistant.board();
  await assistant.send({
    type: "heat-set",
    sink: await assistant.sinkId("Velvet", "Iris Vane"),
    heat: 2,
    reason: "A mole",
  });
  await shows(sinkRow(await unfold(board, "Velvet"), "Iris Vane"), "2 / 5");
  assert.doesNotMatch(table.foundry.received.p1.join(), /mole/);
});

test("a command makes one batched update of the changed actors, or none; an edited flag is repaired", async (t) => {
  const table = await Table.open(t, { generation: 13 });
  const { gm, foundry } = table;
  const updates = async (work) => {
    await settle(table);
    const before = foundry.writes.length;
    await work();
    await settle(table);
    const found = foundry.writes.slice(before).filter((write) => write.type === "Actor");
    return found
      .map((write) => write.data.map((update) => update._id.replace(/0+$/, "")))
      .filter((ids) => ids.join() !== "Velvet");
  };
  const record = async () => {
    await gm.api("record", "records-on-file", [KESTREL, STATIC]);
    await until(() => table.cards().at(-1).includes("Records on File"));
  };
  assert.deepEqual(await updates(record), [["Kestrel", "Static"]]);
  assert.deepEqual(await updates(() => gm.setHeat("Kestrel", "Ann Sato", 0)), []);

  const [player] = await table.players("p1");
  const honest = storedView(foundry.actor("Kestrel"));
  await player.withActor("Kestrel", (actor) => actor.update({ "flags.heatsink.view": "{}" }));
  await until(() => storedView(foundry.actor("Kestrel")) === honest);
});

for (const [moduleVersion, advice] of [
  ["0.0.1", "Install it again"],
  ["99.0.0", "Download the new daemon"],
]) {
  test(`a module of version ${moduleVersion} says which side to update`, async (t) => {
    const { gm } = await Table.open(t, { world: shadowrun5e({ moduleVersion }) });
    assert.ok((await gm.notices()).some((text) => text.includes(advice)));
  });
}
