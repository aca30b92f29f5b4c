// Which campaign is this? Worlds and daemons that were copied, moved, restored or mixed up.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { StandIn } from "../stand-in/server.js";
import { Daemon, freePort, heatsink, ROOT, scratch, until } from "../support/daemon.js";
import { bridgeIsIdle, mirroredHeat } from "../support/mirrors.js";
import { click, needsNoScrolling, shows, Table } from "../support/table.js";

const STAMP = "heatsink.stamp";

const nuyen = (foundry) => foundry.actor("Kestrel").system.nuyen;
const heat = async (gm) => (await gm.sink("Kestrel", "Ann Sato")).heat;
const campaigns = (daemon) => JSON.parse(daemon.run("status", "--json").stdout);
const address = (daemon) => `127.0.0.1:${daemon.port}`;

/** Waits until the world shows this Heat, and the daemon has heard that it keeps its stamp. */
async function settled(gm, foundry, expected) {
  await until(async () => (await mirroredHeat(gm, "Kestrel", "Ann Sato")) === expected);
  await until(() => Boolean(foundry.world.settings[STAMP]));
  await gm.page.evaluate(() => Actor.implementation.updateDocuments([]).then(() => {}));
  await gm.api("history", `Actor.${foundry.actor("Kestrel")._id}`);
}

/** A paired table, at which Kestrel's SIN has 3 Heat. */
async function played(t) {
  const table = await Table.open(t);
  const first = await until(() => table.foundry.world.settings[STAMP] ?? false);
  await table.gm.setHeat("Kestrel", "Ann Sato", 3);
  await until(() => table.foundry.world.settings[STAMP] !== first);
  await settled(table.gm, table.foundry, 3);
  return table;
}

/** Pays 50¥ for two points of Heat. */
async function bribe(gm, foundry) {
  const [before, stamp, hot] = [nuyen(foundry), foundry.world.settings[STAMP], await heat(gm)];
  const sink = await gm.sinkId("Kestrel", "Ann Sato");
  await gm.send({ type: "remedy-finish", sink, remedy: "sin-bribe", spent: 50 });
  await until(() => nuyen(foundry) === before - 50 && foundry.world.settings[STAMP] !== stamp);
  await settled(gm, foundry, hot - 2);
}

/** The same world files, served by another Foundry. */
async function secondFoundry(t, table) {
  const { world } = table.foundry;
  const foundry = await new StandIn({ world, generation: 13 }).listen();
  t.after(() => foundry.close());
  return { foundry, origin: `http://localhost:${foundry.port}` };
}

/** The question stays open while the module asks again, and in that time nothing is written on either side. */
async function asks(gm, foundry, daemon, wording) {
  const [writes, before] = [foundry.writes.length, campaigns(daemon).map(({ world }) => world)];
  await shows(gm.window("question"), wording);
  for (const _ of [1, 2]) await gm.page.waitForEvent("websocket");
  assert.deepEqual(foundry.writes.slice(writes), []);
  assert.deepEqual(
    campaigns(daemon).map(({ world }) => world),
    before,
  );
}

test("D1 a copy on a second Foundry, under the same name, is asked, and its bribe leaves the real world alone", async (t) => {
  const table = await played(t);
  const { daemon, foundry: real } = table;
  const { foundry, origin } = await secondFoundry(t, table);
  const before = nuyen(real);
  const copy = await table.join("gm", { origin });
  await copy.tryPairing(address(daemon), daemon.newCode());
  await asks(copy, foundry, daemon, "Moved, copied, or the same world at another address?");
  await shows(
    copy.window("question"),
    new RegExp(`This world.*${origin}.*3 Heat.*${table.origin}.*1 action and 3 Heat`),
  );
  assert.deepEqual([foundry.writes, campaigns(daemon).length], [[], 1]);
  await copy.inspect("question-copy", copy.window("question"));
  await needsNoScrolling(copy.window("question"));

  await copy.answer("It is a copy");
  await until(async () => (await heat(copy)) === 3);
  await bribe(copy, foundry);
  assert.deepEqual([nuyen(real), await heat(table.gm), nuyen(foundry)], [before, 3, before - 50]);
});

test("one Foundry at two addresses is asked once, and then neither reloads, tabs nor restarts ask", async (t) => {
  const table = await played(t);
  const { daemon, foundry } = table;
  const origin = `http://127.0.0.1:${foundry.port}`;
  const away = await table.join("gm", { origin });
  await away.tryPairing(address(daemon), daemon.newCode());
  await away.answer("It is the same world");
  await bribe(away, foundry);

  await daemon.kill();
  await away.live(false);
  await daemon.start();
  await Promise.all([away.live(), table.gm.live()]);
  await Promise.all([away.page.close(), table.gm.page.close()]);
  for (const at of [origin, table.origin, table.origin]) {
    const gm = await table.join("gm", { origin: at });
    await until(async () => (await gm.api("isLive")) && (await heat(gm)) === 1);
    assert.equal(await gm.window("question").count(), 0);
  }
  assert.equal(campaigns(daemon).length, 1);
});

test("a second GM who calls the same world a copy ends the first GM's hold on it", async (t) => {
  const table = await played(t);
  const { daemon, foundry } = table;
  const away = await table.join("gm", { origin: `http://127.0.0.1:${foundry.port}` });
  await away.tryPairing(address(daemon), daemon.newCode());
  await away.answer("It is a copy");
  await until(() => campaigns(daemon).filter(({ connected }) => connected).length === 1);
  await until(async () => (await heat(away)) === 3);
  await away.setHeat("Kestrel", "Ann Sato", 1);
  await settled(away, foundry, 1);
  await until(async () => (await heat(table.gm)) === 1);
});

test("D2 a world that is restored to before its first pairing is offered its old campaign", async (t) => {
  const table = await Table.open(t, { pair: false });
  const { daemon, foundry } = table;
  const backup = structuredClone(foundry.world);
  const first = await (await table.join("gm")).pair();
  await first.setHeat("Kestrel", "Ann Sato", 3);
  // A write that was still on its way would land in the restored world.
  await settled(first, foundry, 3);
  await bridgeIsIdle({ gm: first, foundry });
  await first.page.close();

  foundry.world = backup;
  const gm = await table.join("gm");
  await gm.tryPairing(address(daemon), daemon.newCode());
  await asks(gm, foundry, daemon, /Not played with Heatsink.*The earlier campaign.*1 action and 3 Heat/);
  assert.deepEqual(foundry.world.settings, {});
  await gm.inspect("question-earlier", gm.window("question"));
  await gm.answer("Use the earlier campaign");
  await settled(gm, foundry, 3);
  assert.equal(campaigns(daemon).length, 1);
});

test("D3 a world that is restored to before a bribe is noticed, and the question waits on the board", async (t) => {
  const table = await played(t);
  const { daemon, foundry } = table;
  const backup = structuredClone(foundry.world);
  await bribe(table.gm, foundry);
  await table.gm.page.close();

  foundry.world = structuredClone(backup);
  const [gm, otherTab] = [await table.join("gm"), await table.join("gm")];
  await asks(gm, foundry, daemon, /Was this world restored from a backup\?.*Shows 3 Heat.*2 actions and 1 Heat/);
  assert.deepEqual(foundry.world, backup);
  await gm.inspect("question-restored", gm.window("question"));
  await gm.page.evaluate(() =>
    foundry.applications.instances
      .get("heatsink-question")
      .close()
      .then(() => {}),
  );
  await click(gm.page.locator("#controls"), "Heat board");
  await click(gm.window("board"), /^Answer/);
  await gm.answer("Yes, play on");
  await otherTab.window("question").waitFor({ state: "detached" });
  await settled(gm, foundry, 1);
});

test("D4 a played world that is paired with a daemon on an empty folder is asked first", async (t) => {
  const table = await played(t);
  const { daemon, foundry, gm } = table;
  const tab = await gm.tab("Kestrel");
  await daemon.kill();
  const empty = Object.assign(new Daemon(t), { port: daemon.port });
  await empty.start();
  await shows(tab, "If that was started on another data folder");
  const before = structuredClone(foundry.world);
  await gm.tryPairing(address(empty), empty.code);
  await shows(gm.window("question"), /Where is this world's campaign\?.*Shows 3 Heat.*Holds no campaigns/);
  await shows(gm.window("question"), empty.data);
  await gm.inspect("question-empty", gm.window("question"));
  assert.match(empty.run("status").stderr, /no worlds yet/);
  assert.deepEqual([foundry.world, await gm.api("isLive")], [before, false]);

  await empty.kill();
  await daemon.start();
  await gm.window("question").waitFor({ state: "detached" });
  await gm.live();
  assert.equal(await heat(gm), 3);

  await daemon.kill();
  await empty.start();
  await gm.tryPairing(address(empty), empty.newCode());
  await gm.answer("Start a new campaign");
  await settled(gm, foundry, 0);
});

test("a daemon that is restored to one action ago is asked about before it turns the world back", async (t) => {
  const { daemon, foundry, gm } = await played(t);
  const backup = scratch();
  await daemon.kill();
  cpSync(daemon.data, backup, { recursive: true });
  await gm.live(false);
  await daemon.start();
  await gm.live();
  await gm.setHeat("Kestrel", "Ann Sato", 1);
  await settled(gm, foundry, 1);

  await daemon.kill();
  rmSync(daemon.data, { recursive: true });
  cpSync(backup, daemon.data, { recursive: true });
  await daemon.start();
  await asks(gm, foundry, daemon, /Was Heatsink restored from a backup\?.*Shows 1 Heat.*1 action and 3 Heat/);
  await gm.inspect("question-daemon", gm.window("question"));
  await gm.answer("Yes, play on");
  await settled(gm, foundry, 3);
});

test("a daemon that dies while the world's next stamp is on its way, and comes back older, is asked about", async (t) => {
  const table = await Table.open(t, { pair: false });
  const { daemon, foundry } = table;
  let isLastWord = () => false;
  let isSilent = false;
  const prepare = (page) =>
    page.routeWebSocket(new RegExp(`:${daemon.port}`), (route) => {
      route.connectToServer().onMessage((text) => {
        if (isSilent) return;
        route.send(text);
        isSilent = isLastWord(JSON.parse(text));
      });
    });
  const gm = await (await table.join("gm", { prepare })).pair();
  await gm.setHeat("Kestrel", "Ann Sato", 3);
  await settled(gm, foundry, 3);
  await bridgeIsIdle({ gm, foundry });
  const older = daemon.run("export").stdout;

  const stamp = foundry.world.settings[STAMP];
  isLastWord = (message) => message.type === "stamp" && message.stamp !== stamp;
  await gm.send({
    type: "remedy-finish",
    sink: await gm.sinkId("Kestrel", "Ann Sato"),
    remedy: "sin-bribe",
    spent: 50,
  });
  await until(() => isSilent);
  await daemon.kill();
  await gm.live(false);
  assert.equal(foundry.world.settings[STAMP], stamp);

  [isLastWord, isSilent] = [() => false, false];
  assert.equal(heatsink(["import", "--data", daemon.data], { input: older }).status, 0);
  await daemon.start();
  await shows(gm.window("question"), "Was Heatsink restored from a backup?");
});

test("D5 a mistyped port in Pair leaves the working address in place", async (t) => {
  const table = await played(t);
  const { gm } = table;
  const wrong = `127.0.0.1:${await freePort()}`;
  await shows(await gm.tryPairing(wrong, ""), `Heatsink does not answer at ${wrong}`);
  await gm.live();
  assert.equal(await gm.page.evaluate(() => game.settings.get("heatsink", "address")), address(table.daemon));

  const right = `localhost:${table.daemon.port}`;
  await gm.pair(right, "");
  assert.equal(await gm.page.evaluate(() => game.settings.get("heatsink", "address")), right);
});

test("D8 the manifest keeps the settings from being copied, and a world that gets another's keeps its own campaign", async (t) => {
  const manifest = JSON.parse(readFileSync(join(ROOT, "foundry-module/module.json"), "utf8"));
  assert.equal(manifest.flags.noCopyEnvironmentSettings, true);

  const table = await played(t);
  const { daemon, foundry } = table;
  await table.gm.page.close();
  const seattles = foundry.world.settings;
  for (const actor of foundry.world.actors) delete actor.flags.heatsink;
  Object.assign(foundry.world, { id: "berlin", title: "Berlin", settings: {} });
  const first = await (await table.join("gm")).pair(address(daemon), daemon.newCode());
  await first.setHeat("Kestrel", "Ann Sato", 1);
  await settled(first, foundry, 1);
  await first.page.close();

  foundry.world.settings = structuredClone(seattles);
  const gm = await table.join("gm");
  await asks(gm, foundry, daemon, /Heatsink's campaign.*3 Heat.*The earlier campaign “Berlin”.*1 Heat/);
  await gm.inspect("question-settings", gm.window("question"));
  await needsNoScrolling(gm.window("question"));
  await gm.answer("Use the earlier campaign");
  await until(async () => (await heat(gm)) === 1);
  assert.equal(campaigns(daemon).length, 2);
});
