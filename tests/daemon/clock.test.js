// The real binary, with libfaketime setting its clock.

import assert from "node:assert/strict";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, playing } from "../support/client.js";
import { bareEnvironment, scratch, until } from "../support/daemon.js";

/** An environment whose clock is `set` off by so much, as in "+365d". Its steady clock is left alone. */
function wrongClock() {
  const file = join(scratch(), "offset");
  const set = (offset) => writeFileSync(file, offset);
  set("+0");
  const env = {
    ...bareEnvironment(),
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
    NO_FAKE_STAT: "1",
  };
  return { env, set };
}

test("D11: a backup that was taken with the clock a year ahead does not stay the newest", async (t) => {
  const { env, set } = wrongClock();
  const { daemon, client } = await playing(t, { env });
  const folder = join(daemon.data, "backups");
  const backups = () => readdirSync(folder).filter((name) => name.endsWith(".db"));
  await client.setHeat(1);
  await daemon.kill("SIGTERM");

  set("+366d");
  await daemon.start();
  await until(() => backups().length === 2);
  await (await Client.join(daemon)).setHeat(2);
  await daemon.kill("SIGTERM");
  const ahead = new Date(Date.now() + 366 * 86_400_000);
  for (const name of backups().slice(1)) {
    assert.ok(name.includes(`-${ahead.getUTCFullYear()}-`), name);
    utimesSync(join(folder, name), ahead, ahead);
  }

  set("+0");
  await daemon.start();
  await until(() => backups().length === 4);
  assert.match(daemon.run("restore").stdout, /\(UTC\)\n4 +daily +yes +Seattle +2 .*`heatsink restore 4 /s);
});

test("D11: a tab takes over from a frozen bridge, though the clock was set back an hour", async (t) => {
  const { env, set } = wrongClock();
  const { daemon, client: frozen } = await playing(t, { env });
  const standby = await Client.join(daemon, null);
  frozen.socket.pause();
  set("-1h");
  await standby.setHeat(1);
  const [{ at }] = (await standby.ask({ type: "history" })).deeds;
  assert.ok(Date.now() - at > 3_000_000);
  await until(async () => (await standby.ask({ type: "lease" })).type === "done", 60_000);
});
