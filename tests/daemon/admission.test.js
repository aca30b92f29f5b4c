import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import WebSocket from "ws";
import { Client, playing, SIN, WORLD } from "../support/client.js";
import { assertFails, Daemon, filesIn, until } from "../support/daemon.js";

test("with no token, a wrong one, a foreign Origin or another world's token, nothing is read or changed", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  const berlin = { ...WORLD, id: "berlin", foundry_id: "berlin" };
  const { token: berlins } = await (await Client.dial(daemon)).hello({ world: berlin, code: daemon.newCode() });
  const strangers = [
    [{}, {}],
    [{}, { token: "0".repeat(64) }],
    [{}, { token: berlins }],
    [{}, { code: daemon.code }],
    [{}, { type: "beat", token: daemon.token }],
    [{ origin: "https://other.example" }, { token: daemon.token }],
  ];
  for (const [options, hello] of strangers) {
    const stranger = await Client.dial(daemon, options);
    stranger.hello(hello);
    assert.equal(await stranger.try({ type: "heat-set", sink: SIN, heat: 0 }), null);
    assert.deepEqual(
      stranger.frames.map((frame) => frame.type),
      ["denied"],
    );
  }
  assert.equal((await client.ask({ type: "history" })).deeds.length, 1);
  assert.ok(Object.values(filesIn(daemon.data)).every((bytes) => !bytes.includes(daemon.token)));
});

test("a foreign Host, and the command line's socket without its token, are turned away", async (t) => {
  const { daemon } = await playing(t, { args: ["--allow-host", "https://game.example/"] });
  await assert.rejects(Client.dial(daemon, { headers: { host: "other.example" } }), /403/);
  await Client.dial(daemon, { headers: { host: "game.example:443" } });
  const control = new WebSocket(`ws://127.0.0.1:${daemon.port}/control`, { headers: { authorization: daemon.token } });
  await assert.rejects(once(control, "open"), /403/);
});

test("D19: an address that is turned away is named on the console, once, with the flag that lets it in", async (t) => {
  const { daemon } = await playing(t);
  const published = { headers: { host: "192.168.1.50:30475" } };
  for (const options of [published, published, { headers: { host: "last.example" } }]) {
    await assert.rejects(Client.dial(daemon, options), /403/);
  }
  await until(() => daemon.output.includes("last.example"));
  const told = [...daemon.output.matchAll(/asked for 192\.168\.1\.50:30475\..* (--allow-host \S+)\n/g)];
  assert.equal(told.length, 1);

  await daemon.kill();
  daemon.args = told[0][1].split(" ");
  await Client.dial(await daemon.start(), published);
});

test("an observer sees play and never becomes the bridge, though it came first", async (t) => {
  const daemon = await new Daemon(t).start();
  const observer = await Client.dial(daemon);
  daemon.token = (await observer.hello({ code: daemon.code, observer: true })).token;
  assert.equal((await observer.ask({ type: "lease" })).code, "not-bridge");
  await (await Client.join(daemon)).setHeat(3);
  await until(() => observer.heat() === 3);
  assert.ok(observer.frames.every((frame) => frame.type !== "lease" && !frame.duties));
});

test("guesses at a code are rate-limited, and a paired browser still gets in", async (t) => {
  const { daemon } = await playing(t);
  const codes = [];
  for (let guess = 0; guess < 8; guess++)
    codes.push((await (await Client.dial(daemon)).hello({ code: "000000" })).code);
  assert.deepEqual([codes[4], codes.slice(5).includes("limit")], ["bad-code", true]);
  await Client.join(daemon);
});

test("pair lists and revokes pairings, at once", async (t) => {
  const { daemon, client } = await playing(t);
  assert.match(daemon.run("pair", "--list").stdout, /\n1 +Seattle +http:\/\/localhost:30000 /);
  assertFails(daemon.run("pair", "--revoke", "7"), /no pairing 7/);
  assert.equal(daemon.run("pair", "--revoke", "1").status, 0);
  await until(() => /revoked/.test(client.frames.at(-1).message));
  await assert.rejects(Client.join(daemon), /not paired/);
});

test("a client of another protocol is told which side to update", async (t) => {
  const { daemon } = await playing(t);
  const advice = async (protocol) =>
    (await (await Client.dial(daemon)).hello({ protocol, token: daemon.token })).message;
  assert.match(await advice(2), /Update the Heatsink daemon/);
  assert.match(await advice(0), /Update the module/);
});
