// The systemd unit of docs/hosting.md.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { BINARY, Daemon, ROOT, scratch } from "../support/daemon.js";

const [, unit] = /```ini\n([^`]+)```/.exec(readFileSync(join(ROOT, "docs/hosting.md"), "utf8"));
const [program, ...args] = /^ExecStart=(.*)$/m.exec(unit)[1].split(" ");

function verify(text) {
  const file = join(scratch(), "heatsink.service");
  writeFileSync(file, text.replace(program, BINARY));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
  // It only warns of a key that it does not know, and also of the system's own units.
  return { status, warnings: stderr.split("\n").filter((line) => line.includes("heatsink.service")) };
}

test("systemd finds nothing wrong with the unit, and would find a misspelt key", () => {
  assert.deepEqual(verify(unit), { status: 0, warnings: [] });
  assert.equal(verify(unit.replace("Restart=", "Restarts=")).warnings.length, 1);
});

test("the unit's command lets its host in, and stops cleanly on systemd's signal", async (t) => {
  const daemon = new Daemon(t);
  await daemon.start([...args.map((arg) => (arg === "/var/lib/heatsink" ? daemon.data : arg)), "--port", "0"]);
  const client = await Client.dial(daemon, { headers: { host: "your.name" } });
  assert.equal((await client.hello({ code: daemon.newCode() })).type, "welcome");
  await daemon.kill("SIGTERM");
  assert.equal(daemon.process.exitCode, 0);
});
