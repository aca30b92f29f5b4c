import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, playing, SIN } from "../support/client.js";
import { BINARY, Daemon, scratch, until } from "../support/daemon.js";

const KILLS = Number(process.env.KILLS ?? 20);

test(`every answered command survives SIGKILL under load, ${KILLS} times`, async (t) => {
  const daemon = new Daemon(t);
  const command = (id) => ({ type: "heat-set", sink: SIN, heat: id % 7, reason: String(id) });
  let [sent, seed, unanswered, interrupted] = [0, 1, [], 0];
  for (let kill = 0; kill <= KILLS; kill++) {
    const client = await Client.join(await daemon.start());
    // Only what had no answer is sent again, so a lost answered command leaves a gap, and a doubled one a repeat.
    for (const id of unanswered) assert.equal((await client.try(command(id), { id: String(id) })).type, "done");
    if (kill === KILLS) break;
    const sender = async () => {
      for (;;) {
        const id = sent++;
        const result = await client.try(command(id), { id: String(id) });
        if (!result) return id;
        assert.equal(result.type, "done");
      }
    };
    const busyAt = sent + 12;
    const senders = Promise.all([sender(), sender(), sender(), sender()]);
    await until(() => sent > busyAt);
    seed = (seed * 48271) % 2147483647;
    await sleep(seed % 150);
    await daemon.kill();
    unanswered = await senders;
    interrupted += unanswered.length;
  }
  const logged = JSON.parse(daemon.run("log", "--json").stdout).map((deed) => Number(deed.entries[0].aside));
  assert.deepEqual(
    logged.sort((a, b) => a - b),
    Array.from({ length: sent }, (_, id) => id),
  );
  assert.ok(sent > 2 * interrupted);
  t.diagnostic(`${sent} commands, of which ${interrupted} were cut off and sent again`);
});

test("a full disk refuses the command with a clear message, and play resumes once there is room", async (t) => {
  // The daemon gets a small disk of its own, which this process reaches through /proc.
  const disk = scratch();
  const command = ["unshare", "-rm", "sh", "-c", `mount -t tmpfs -o size=4m tmpfs ${disk} && exec "$@"`, "sh", BINARY];
  const { daemon, client } = await playing(t, { data: join(disk, "data"), command });
  await client.setHeat(1);
  const filler = `/proc/${daemon.process.pid}/root${disk}/filler`;
  assert.throws(() => writeFileSync(filler, Buffer.alloc(5 * 2 ** 20)), /ENOSPC/);

  const refusal = await client.try({ type: "heat-set", sink: SIN, heat: 2 });
  assert.match(refusal.message, /cannot save in .*disk is full.*nothing was changed\. Free some disk space/);
  const from = { id: "p", name: "Player", gm: false, owns: ["Ada"] };
  assert.doesNotMatch((await client.try({ type: "sink-play", sink: SIN, play: true }, { from })).message, /\//);
  assert.equal(client.heat(), 1);

  rmSync(filler);
  await client.setHeat(3);
  assert.equal((await client.ask({ type: "history" })).deeds.length, 2);
});

test("a disk that takes no writes refuses commands and new rules, and both go through once it does", async (t) => {
  const command = ["sh", "-c", `trap '' XFSZ; exec "$@"`, "sh", BINARY];
  const { daemon, client } = await playing(t, { command });
  const allow = (size) => execFileSync("prlimit", [`--pid=${daemon.process.pid}`, `--fsize=${size}:`]);
  allow(0);
  assert.match((await client.try({ type: "heat-set", sink: SIN, heat: 2 })).message, /make that folder writable/);
  daemon.save("format = 1\nzones.AAA = 9");
  await until(() => /cannot save/.test(client.rules.problem?.cause));
  allow("unlimited");
  await client.setHeat(3);
  await until(() => client.rules.revision === 2 && !client.rules.problem);
});

test("a read-only folder is named at start-up", async (t) => {
  const data = scratch();
  const command = ["unshare", "-rm", "sh", "-c", `mount -t tmpfs -o ro tmpfs ${data} && exec "$@"`, "sh", BINARY];
  await assert.rejects(new Daemon(t, { data, command }).start(), /Read-only file system.*Make that folder writable/);
});

test("commands that are sent behind a slow one, by a client that then hangs up, are all played in order", async (t) => {
  const daemon = await new Daemon(t).start();
  const client = await Client.join(daemon);
  await client.setHeat(1);
  client.try({ type: "undo" });
  client.try({ type: "heat-set", sink: SIN, heat: 3 });
  client.socket.close();
  await until(() => /Heat 0 → 3/.test(daemon.run("log").stdout));
});
