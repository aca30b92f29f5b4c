import assert from "node:assert/strict";
import { test } from "node:test";
import { likelyCause, parseAddress } from "../../foundry-module/src/link/address.js";
import { uuidOf } from "../stand-in/worlds.js";
import { showColdSinks } from "../support/board.js";
import { launch } from "../support/browser.js";
import { until } from "../support/daemon.js";
import { startProxy } from "../support/proxy.js";
import { click, shows, Table } from "../support/table.js";

const parse = (typed, page) => {
  const parsed = parseAddress(typed, new URL(page));
  return parsed.url?.href ?? parsed.mistake;
};

test("F2: loopback stays on ws:// from an https page", () => {
  for (const host of ["localhost", "127.0.0.1", "[::1]"]) {
    for (const typed of [`${host}:30475`, `https://${host}:30475/`, host])
      assert.equal(parse(typed, "https://game.example/game"), `ws://${host}:30475/`);
  }
});

test("F4: an address is normalised, or its mistake is named", () => {
  const cases = {
    "http://localhost:4000/": "ws://localhost:4000/",
    "  127.0.0.1 : 4000 ": "ws://127.0.0.1:4000/",
    4000: "ws://127.0.0.1:4000/",
    "": "ws://127.0.0.1:30475/",
    "192.168.1.20": "ws://192.168.1.20:30475/",
    "https://game.example/heatsink": "wss://game.example/heatsink",
    "localhost:30000": "foundry",
    "http://127.0.0.1:30000/game": "foundry",
    "ftp://localhost": "unreadable",
    "localhost:port": "unreadable",
  };
  for (const [typed, expected] of Object.entries(cases))
    assert.equal(parse(typed, "http://localhost:30000/game"), expected, typed);
});

test("F3: a failure is explained by the kind of page and address", () => {
  const cases = [
    ["http://localhost:30000", "ws://127.0.0.1:30475", "stopped"],
    ["http://192.168.1.9:30000", "ws://127.0.0.1:30475", "stopped"],
    ["https://game.example", "ws://127.0.0.1:30475", "permission"],
    ["http://203.0.113.9:30000", "ws://127.0.0.1:30475", "public-http"],
    ["https://game.example", "ws://192.168.1.20:30475", "mixed"],
    ["http://192.168.1.9:30000", "ws://192.168.1.20:30475", "lan"],
    ["https://game.example", "wss://game.example/heatsink", "proxy"],
  ];
  for (const [page, url, cause] of cases)
    assert.equal(likelyCause(new URL(url), new URL(page), { threw: false, status: 0 }), cause);
});

/** Every `.example` name stays on loopback. */
const ON_LOOPBACK = "--host-resolver-rules=MAP *.example 127.0.0.1";

test("F3: when Chromium blocks loopback from a public http page, the GM is told the ways out", async (t) => {
  const asPublic = (port) => launch({ args: [ON_LOOPBACK, `--ip-address-space-overrides=127.0.0.1:${port}=public`] });
  const table = await Table.open(t, { pair: false, browser: asPublic });
  const gm = await table.join("gm", { origin: `http://game.example:${table.foundry.port}` });
  await shows(
    await gm.tryPairing(`127.0.0.1:${table.daemon.port}`, table.daemon.code),
    /plain http at a public address.*use Firefox/,
  );
  await gm.inspect("pairing-blocked", gm.window("pairing"));
  assert.ok(table.errors.splice(0).every((error) => /blocked|loopback|local/i.test(error)));
});

test("D19: a daemon that turns the address away is told from one that is not running", async (t) => {
  const table = await Table.open(t, {
    pair: false,
    browser: () => launch({ args: ["--host-resolver-rules=MAP nas.lan 127.0.0.1"] }),
  });
  const gm = await table.join("gm");
  const address = `nas.lan:${table.daemon.port}`;
  await shows(
    await gm.tryPairing(address, table.daemon.code),
    `turns away the address ${address}. Start it with --allow-host nas.lan`,
  );
  await gm.inspect("pairing-host", gm.window("pairing"));
  assert.ok(table.errors.splice(0).every((error) => /403/.test(error)));
});

test("the daemon plays behind nginx with wss, and F1: a WebSocket that throws is explained", async (t) => {
  const table = await Table.open(t, {
    pair: false,
    browser: () => launch({ args: [ON_LOOPBACK] }),
    daemon: { args: ["--allow-host", "game.example"] },
  });
  const origin = `https://game.example:${await startProxy(t, table)}`;
  const gm = await table.join("gm", { origin });
  const sockets = [];
  gm.page.on("websocket", (socket) => sockets.push(socket.url()));
  await gm.page.evaluate(() => {
    const Real = WebSocket;
    globalThis.WebSocket = function Refusing() {
      globalThis.WebSocket = Real;
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await shows(await gm.tryPairing(`${origin}/heatsink`, table.daemon.code), "The browser refused to open a connection");
  await shows(await gm.tab("Kestrel"), "No Heat is on record");

  await gm.pair(`${origin}/heatsink`);
  const player = await table.join("p1", { origin });
  await gm.api("record", "records-on-file", uuidOf("Kestrel"));
  await shows(await player.tab("Kestrel"), "Pending Heat 1");
  assert.deepEqual(sockets, [`${origin.replace("https", "wss")}/heatsink`]);
});

test("F7: a world opened 15 minutes before the daemon connects, after one notice", async (t) => {
  const table = await Table.open(t);
  await table.daemon.kill();
  await table.gm.page.close();
  let tries = 0;
  const gm = await table.join("gm", {
    prepare: async (page) => {
      await page.clock.install();
      page.on("requestfailed", () => tries++);
    },
  });
  const tab = await gm.tab("Kestrel");
  await showColdSinks(tab);
  await shows(tab, /Last known Heatsink does not answer.*Start it on this computer.*Ann Sato/);
  await gm.inspect("offline", tab);
  for (let minute = 0; minute < 15; minute++) {
    const before = tries;
    await gm.page.clock.fastForward(60_000);
    await until(() => tries > before);
  }
  assert.equal((await gm.notices()).length, 1);
  await table.daemon.start();
  await shows(tab, "Live");
});

test("a wrong code is explained, and a copied world gets Heat of its own", async (t) => {
  const table = await Table.open(t, { pair: false });
  const first = await table.join("gm");
  await shows(await first.tryPairing(`localhost:${table.daemon.port}`, "AAA-AAA"), "That code is wrong");
  await first.pair(`localhost:${table.daemon.port}`, table.daemon.code.toLowerCase());
  await first.setHeat("Kestrel", "Ann Sato", 3);
  await first.page.close();

  table.foundry.world.id = "the-copy";
  const copy = await table.join("gm");
  await copy.answer("It is a copy");
  await copy.setHeat("Kestrel", "Ann Sato", 1);
  const worlds = JSON.parse(table.daemon.run("status", "--json").stdout);
  const heats = worlds.map(({ world, runners }) => [
    world.foundry_id,
    runners.flatMap(({ sinks }) => sinks).find(({ name }) => name === "Ann Sato").heat,
  ]);
  assert.deepEqual(Object.fromEntries(heats), { "shadowrun5e-world": 3, "the-copy": 1 });
});

test("windows that are asked for before the templates have come open when they have", async (t) => {
  const table = await Table.open(t, { pair: false });
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const gm = await table.join("gm", {
    prepare: (page) => page.route("**/*.hbs", (route) => released.then(() => route.continue())),
  });
  await click(gm.page.locator("#controls"), "Heat board");
  await click(gm.page.locator("#settings"), "Pair");
  release();
  await gm.window("pairing").waitFor();
  await gm.pair();
  await shows(gm.window("board"), "Between runs");
});
