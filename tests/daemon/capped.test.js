// Input at and past each limit on size, sent to a daemon that is killed if it takes too much memory or processor time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, playing, SIN, sheet } from "../support/client.js";
import { A_YEAR, COSTLY, fileOf, THIRTY } from "../support/costly-rules.js";
import { BINARY, until } from "../support/daemon.js";

const MIB = 2 ** 20;

const capped = (t, mebibytes) => playing(t, { command: ["prlimit", `--data=${mebibytes * MIB}`, "--cpu=120", BINARY] });

const errors = (client) => client.frames.filter((frame) => frame.type === "error").map((frame) => frame.message);

const sins = (length, name) => Array.from({ length }, (_, n) => ({ id: `sin${n}`, type: "sin", name: name ?? `${n}` }));

/** Reports more and more sheets until one is left out. Returns why. */
async function fill(client, perMessage, make) {
  let sent = 0;
  while (errors(client).length === 0) {
    client.say({ type: "sheets", sheets: Array.from({ length: perMessage }, () => make(`R${sent++}`)) });
    assert.equal((await client.ask({ type: "lease" }))?.type, "done", "the daemon is gone");
    client.frames = client.frames.filter((frame) => frame.type === "error");
  }
  await client.setHeat(1);
  return errors(client)[0];
}

test("one sheet is bounded in items, in bytes and in the length of its names", async (t) => {
  const { client } = await capped(t, 64);
  for (const excess of [{ items: sins(1001) }, { qualities: ["x".repeat(MIB)] }, { name: "x".repeat(2001) }])
    client.say({ type: "sheets", sheets: [{ ...sheet("Bo"), ...excess }] });
  await client.setHeat(1);
  assert.deepEqual(
    errors(client).map((message) => /1000 items|2000 characters/.exec(message)?.[0]),
    ["1000 items", "1000 items", "2000 characters"],
  );
  assert.equal(client.views.Bo, undefined);
});

test("a sheet's items can all have one name", async (t) => {
  const { client } = await capped(t, 64);
  client.say({ type: "sheets", sheets: [{ ...sheet("Bo"), items: sins(1000, "Ann") }] });
  await client.setHeat(1);
  assert.ok(client.views.Bo.sinks.some(({ name }) => name === "Ann #1000"));
});

for (const [what, perMessage, make] of [
  ["actors", 2600, (uuid) => ({ uuid })],
  ["items", 21, (uuid) => ({ ...sheet(uuid), items: sins(1000) })],
  ["bytes", 8, (uuid) => ({ ...sheet(uuid), qualities: ["x".repeat(500_000)] })],
]) {
  test(`a world's sheets are bounded in ${what}`, async (t) => {
    const { client } = await capped(t, 512);
    assert.match(await fill(client, perMessage, make), /up to 5000 actors in a world, with 20000 items and 32 MiB/);

    // Deleting actors makes room, as the message says.
    client.say({ type: "sheets", sheets: [], present: ["Ada"] });
    client.say({ type: "sheets", sheets: [make("Bo")] });
    await client.setHeat(2);
    assert.deepEqual([errors(client).length, client.views.Bo.uuid], [1, "Bo"]);
  });
}

test("every connection can send the largest message at once", async (t) => {
  const { daemon, client } = await capped(t, 768);
  const others = await Promise.all(Array.from({ length: 63 }, () => Client.join(daemon, null)));
  const command = { type: "heat-set", sink: SIN, heat: 1, reason: "x".repeat(4 * MIB - 1000) };
  const results = await Promise.all(others.map((other) => other.try(command)));
  assert.deepEqual(new Set(results.map((result) => result?.code)), new Set(["limit"]));
  await client.setHeat(1);
});

test("the largest message can be all lists, and a command all text", async (t) => {
  const { client } = await capped(t, 384);
  const crowd = await client.try({ type: "run-start", crew: Array(2 * MIB - 1000).fill(0) });
  assert.match(crowd.message, /too large/);
  client.say({ type: "sheets", sheets: Array(2 * MIB - 1000).fill(0) });
  const wordy = await client.try({ type: "run-start", crew: Array(990).fill("é".repeat(2000)) });
  assert.equal(wordy.type, "refused");
  assert.match(errors(client)[0], /left out the sheet of an actor and [\d,]+ others/);
  await client.setHeat(1);
});

test("a runner's pending entries can all have the longest note", async (t) => {
  const { client } = await capped(t, 64);
  await client.send({ type: "run-start", crew: ["Ada"] });
  const record = { type: "trigger-record", trigger: "because", runners: ["Ada"], inputs: { heat: 1 } };
  let result;
  do {
    result = await client.try({ ...record, note: "“".repeat(2000) });
    client.frames = [];
  } while (result?.type === "done");
  assert.match(result.message, /200/);
});

test("the largest rules file can be all keys, or all brackets", async (t) => {
  const { daemon, client } = await capped(t, 128);
  const keys = Array.from({ length: 17_000 }, (_, n) => `zones.z${n}=1`).join("\n");
  for (const [text, cause] of [
    [keys, /200/],
    [`a = ${"[".repeat(250_000)}`, /32 deep/],
  ]) {
    daemon.save(`format = 1\n${text}`);
    await until(() => cause.test(client.rules.problem?.cause));
  }
  await client.setHeat(1);
});

async function withThirty(t, rules) {
  const { daemon, client } = await capped(t, 100);
  client.say({ type: "sheets", sheets: THIRTY });
  await client.send({ type: "run-start", crew: THIRTY.map(({ uuid }) => uuid) });
  await client.send({ type: "run-end" });
  await daemon.changeRules(fileOf(rules));
  return client;
}

for (const [what, [rules, command]] of Object.entries(COSTLY)) {
  test(`house rules cannot outspend the budget on ${what}`, async (t) => {
    const client = await withThirty(t, rules);
    assert.equal((await client.ask({ type: "form", command }))?.type, "form", "the daemon is gone");
    const result = await client.try(command);
    if (result.type !== "done") assert.match(result.message, /too much at once|set each other off/);
    await client.setHeat(1);
  });
}

test("a year of weekly rules for thirty runners fits the budget", async (t) => {
  const [rules, command] = A_YEAR;
  const entries = await (await withThirty(t, rules)).send(command);
  assert.equal(entries.filter((entry) => entry.kind === "roll").length, 3 * 52 * 31);
});
