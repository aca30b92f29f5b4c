// Runs in a network namespace of its own, which is the server. It makes a second one, the laptop, and a cable between them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { uuidOf } from "../stand-in/worlds.js";
import { chromiumPath, launch } from "./browser.js";
import { scratch, until } from "./daemon.js";
import { shows, sinkRow, Table } from "./table.js";

const SERVER = "192.168.77.1";
const LAPTOP = "192.168.77.2";

const run = (script) => execFileSync("sh", ["-ec", script]);

/** Returns a program that starts Chromium on the laptop. */
async function connectLaptop(t) {
  const laptop = spawn("unshare", ["-n", "sh", "-c", "echo ready; exec cat"]);
  t.after(() => laptop.kill());
  await once(laptop.stdout, "data");
  const onLaptop = `nsenter --target ${laptop.pid} --net`;
  // The laptop makes itself no IPv6 address. That would come a moment later, and Chromium drops its requests when one does.
  run(`
    ip link set lo up
    ip link add server type veth peer name laptop netns ${laptop.pid}
    ip address add ${SERVER}/24 dev server
    ip link set server up
    ${onLaptop} ip link set lo up
    ${onLaptop} ip address add ${LAPTOP}/24 dev laptop
    ${onLaptop} ip link set laptop addrgenmode none
    ${onLaptop} ip link set laptop up`);
  const program = join(scratch(), "chromium");
  writeFileSync(program, `#!/bin/sh\nexec ${onLaptop} ${chromiumPath()} "$@"\n`, { mode: 0o755 });
  return program;
}

test("two hosts", async (t) => {
  const executablePath = await connectLaptop(t);
  const table = await Table.open(t, {
    pair: false,
    host: SERVER,
    browser: () => launch({ executablePath }),
    daemon: { args: ["--bind", "0.0.0.0"] },
  });
  const { daemon } = table;
  const gm = await table.join("gm");
  await shows(await gm.tryPairing(`127.0.0.1:${daemon.port}`, daemon.code), "Heatsink does not answer");
  await gm.pair(`${SERVER}:${daemon.port}`);

  const [player] = await table.players("p1");
  const tab = await player.tab("Kestrel");
  const sink = await gm.sinkId("Kestrel", "Ann Sato");
  await gm.reachSplit("Kestrel", 3);
  await gm.send({ type: "getaway-apply" });
  await gm.setHeat("Kestrel", "Ann Sato", 3);
  await player.send({ type: "remedy-finish", sink, remedy: "sin-bribe", spent: 50 });
  await shows(sinkRow(tab, "Ann Sato"), "1 / 4");

  await daemon.kill();
  await shows(tab, "Last known");
  await daemon.start();
  await gm.live();
  await gm.api("record", "records-on-file", uuidOf("Kestrel"));
  await shows(tab, "Pending Heat 1");
  await until(() => assert.equal(table.stored("Kestrel").nuyen, 5950));
});
