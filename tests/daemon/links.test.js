// The players' own links, on a daemon that is killed if it takes too much memory.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, playing, SIN } from "../support/client.js";
import { BINARY, until } from "../support/daemon.js";

const capped = (t) => playing(t, { command: ["prlimit", `--data=${128 * 2 ** 20}`, BINARY] });

async function invite(client) {
  const { text } = await client.try({ type: "invite", runner: "Ada" });
  return text.split("#")[1];
}

async function follow(daemon, invitation) {
  const link = await Client.dial(daemon);
  link.answer = await link.hello({ world: undefined, invitation });
  return link;
}

test("invite prints the link alone on its first line, keeps only its hash, and lists and revokes it", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(2);
  const printed = daemon.run("invite", "--runner", "ada", "--address", "https://game.example/heatsink/").stdout;
  const [, invitation] = /^https:\/\/game\.example\/heatsink\/play#(\w{32})\n/.exec(printed);
  const files = readdirSync(daemon.data).map((name) => join(daemon.data, name));
  for (const file of files.filter((file) => statSync(file).isFile()))
    assert.ok(!readFileSync(file).includes(invitation), file);

  const link = await follow(daemon, invitation);
  await until(() => link.heat() === 2);
  assert.match(daemon.run("invite", "--list").stdout, /2 .*Ada's link/);
  assert.match(daemon.run("recap").stdout, /Ada: Ann 2\/4/);
  daemon.run("invite", "--revoke", "2");
  await link.closed;
  assert.match(link.frames.at(-1).message, /revoked/);
});

test("the page comes with a strict policy, under any path, and serves the module's files alone", async (t) => {
  const { daemon } = await playing(t);
  const get = (path) => fetch(`http://127.0.0.1:${daemon.port}${path}`);
  for (const path of ["/play", "/heatsink/play", "/heatsink/play/src/ui/form.js"]) {
    const { status, headers } = await get(path);
    assert.equal(status, 200, path);
    assert.match(headers.get("content-security-policy"), /^default-src 'none'; script-src 'self'; style-src 'self';/);
  }
  for (const path of ["/play/heatsink.db", "/play/src/..%2F..%2FCargo.toml"])
    assert.equal((await get(path)).status, 404);
});

test("with every link's place taken, each sending its largest message, the GM gets in and plays", async (t) => {
  const { daemon, client } = await capped(t);
  const links = [];
  for (let count = 0; count < 64; count++) {
    const invitation = await invite(client);
    links.push(...(await Promise.all([1, 2, 3, 4].map(() => follow(daemon, invitation)))));
  }
  assert.deepEqual(new Set(links.map((link) => link.answer.type)), new Set(["welcome"]));
  assert.match((await follow(daemon, await invite(client))).answer.message, /too many connections/);

  const command = { type: "downtime-spend", runner: "Ada", days: 1, note: "x".repeat(16_000) };
  const results = await Promise.all(links.map((link) => link.try(command)));
  assert.deepEqual(new Set(results.map((result) => result.code)), new Set(["limit"]));
  client.socket.close();
  await (await Client.join(daemon)).setHeat(3);
  await until(() => links.every((link) => link.views.Ada?.sinks.find((sink) => sink.id === SIN).heat === 3));
});

test("one link is bounded in pages, in the size of a message and in its rate", async (t) => {
  const { daemon, client } = await capped(t);
  const invitation = await invite(client);
  const pages = [];
  for (let count = 0; count < 5; count++) pages.push(await follow(daemon, invitation));
  await pages[0].closed;
  assert.match(pages[0].frames.at(-1).message, /too many other places/);

  pages[1].socket.send("x".repeat(16 * 1024 + 1));
  assert.match((await pages[1].closed)[1], /at most 16 KiB/);

  await Promise.all(Array.from({ length: 2000 }, () => pages[2].ask({ type: "history" })));
  await pages[2].closed;
  await client.setHeat(1);
});
