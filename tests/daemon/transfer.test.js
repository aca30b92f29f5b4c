import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, playing, WORLD } from "../support/client.js";
import { BINARY, bareEnvironment, Daemon, heatsink, scratch } from "../support/daemon.js";

const MIB = 2 ** 20;

function file(contents) {
  const path = join(scratch(), "campaign.json");
  writeFileSync(path, contents);
  return path;
}

/** The same export with its campaign changed, and a checksum to match. The keys are sorted already. */
function rewritten(text, change) {
  const { campaign, ...rest } = JSON.parse(text);
  change(campaign);
  const checksum = createHash("sha256").update(JSON.stringify(campaign)).digest("hex").slice(0, 32);
  return JSON.stringify({ ...rest, checksum, campaign });
}

/** Adds actions that change nothing, until the export has about this size. */
function lengthened(text, bytes) {
  return rewritten(text, ({ journal }) => {
    const [first] = journal;
    // Noise, which is as large in the database as in the file.
    const entries = [{ ...first.entries[0], aside: randomBytes(12_000).toString("base64") }];
    for (let seq = journal.length + 1; seq * 16_000 < bytes; seq++)
      journal.push({ ...first, seq, request: `${seq}`, changes: [], entries });
  });
}

async function upload(client, text) {
  const size = 500_000;
  for (let part = 0; ; part++) {
    const last = (part + 1) * size >= text.length;
    const ask = { type: "import-offer", part, last, text: text.slice(part * size, (part + 1) * size) };
    const result = await client.ask(ask);
    if (result.type !== "done") return result;
  }
}

async function download(client) {
  for (let [part, text] = [0, ""]; ; part++) {
    const result = await client.ask({ type: "export-part", part });
    if (result.type !== "part") return result;
    text += result.text;
    if (result.last) return { text };
  }
}

/** Runs a command that can allocate no more than `bytes`, while this process goes on. */
async function runCapped(bytes, args) {
  const options = { env: bareEnvironment(), stdio: ["ignore", "ignore", "inherit"] };
  const [status] = await once(spawn("prlimit", [`--data=${bytes}`, BINARY, ...args], options), "exit");
  assert.equal(status, 0, args.join(" "));
}

const peakMemory = ({ process }) =>
  1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${process.pid}/status`, "utf8"))[1];

test("D6: at a terminal, import shows both sides and asks; a script is shown them and not asked", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  const foreign = rewritten(daemon.run("export").stdout, ({ world }) => {
    Object.assign(world, { id: "other", title: "Deadlands", system: "swade" });
  });
  await client.setHeat(1);
  const args = ["import", file(foreign), "--world", WORLD.title];
  const heat = () => Number(/SIN: Ann +(\d)/.exec(daemon.run("status").stdout)[1]);
  const atTerminal = (input, ...more) => {
    const line = [BINARY, ...args, ...more, "--data", daemon.data].map((word) => `'${word}'`).join(" ");
    return heatsink(["-qec", line, "/dev/null"], { binary: "script", input });
  };
  const sides = /“Deadlands” \(swade\), 1 action up to day 0, last played on \d+ \w+ \d{4}.*“Seattle” \(shadowrun5e\)/s;

  const declined = atTerminal("no\n");
  assert.match(declined.stdout, sides);
  assert.match(declined.stdout, /Import it\?.*Nothing was imported/s);
  assert.deepEqual([declined.status, heat()], [1, 1]);

  for (const run of [() => atTerminal("Yes\n"), () => atTerminal("", "--yes"), () => daemon.run(...args)]) {
    const { status, stdout, stderr } = run();
    assert.match(stderr + stdout, sides);
    assert.deepEqual([status, heat()], [0, 3]);
    await client.ask({ type: "lease" });
    const { waiting } = client.frames.findLast((frame) => frame.table).table;
    await client.send(waiting.find(({ text }) => /“Deadlands” was imported/.test(text)).actions[0].command);
    assert.equal(heat(), 1);
  }
});

test("D7: an import that is sent again, after a kill and more play, is applied once", async (t) => {
  const daemon = new Daemon(t);
  let client = await Client.join(await daemon.start());
  await client.setHeat(3);
  const { action } = await upload(client, lengthened((await download(client)).text, MIB));
  const send = () => client.try(action.command, { id: "asked" });
  const first = await send();
  assert.deepEqual([first.type, client.heat()], ["done", 3]);
  await daemon.kill();
  client = await Client.join(await daemon.start());
  await client.setHeat(1);
  assert.deepEqual([await send(), client.heat()], [first, 1]);
});

test("D12: a campaign ten times as large moves in the same memory, while play goes on", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  const short = daemon.run("export").stdout;
  const peaks = [];
  for (const bytes of [2 * MIB, 20 * MIB]) {
    const text = lengthened(short, bytes);
    let isRead = false;
    let answered = 0;
    const reading = upload(client, text).finally(() => {
      isRead = true;
    });
    while (!isRead) await client.setHeat(1 + (answered++ % 2));
    assert.ok(answered > 2 * (bytes / 500_000), "commands were answered after the last part went up");
    await client.send((await reading).action.command);
    assert.deepEqual(JSON.parse((await download(client)).text).campaign.journal, JSON.parse(text).campaign.journal);
    peaks.push(peakMemory(daemon));
  }
  assert.ok(peaks[1] - peaks[0] < 8 * MIB, `the daemon's peak rose from ${peaks[0]} to ${peaks[1]} bytes`);

  // Neither command could hold the file once.
  const [path, stopped] = [join(scratch(), "campaign.json"), new Daemon(t)];
  await runCapped(16 * MIB, ["export", path, "--data", daemon.data]);
  await runCapped(16 * MIB, ["import", path, "--data", stopped.data]);
  assert.match(stopped.run("status").stdout, /SIN: Ann +3 /);
  t.diagnostic(`the daemon's peaks: ${peaks.map((peak) => (peak / MIB).toFixed(1)).join(" and ")} MiB`);
});

test("D13: an export to a full disk leaves nothing, and the next try works", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  const disk = scratch();
  const script = `mount -t tmpfs -o size=256k tmpfs ${disk} && cd ${disk} && head -c 252k /dev/zero > filler
    "$@"; ls -A; rm filler; "$@"; ls -A`;
  const args = ["-rm", "sh", "-c", script, "sh", BINARY, "export", "campaign.json", "--data", daemon.data];
  const { stdout, stderr } = heatsink(args, { binary: "unshare" });
  assert.match(stderr, /^campaign\.json cannot be created: No space left.*another name or place\.\n$/);
  assert.match(stdout, /^filler\nWrote campaign\.json\..*\ncampaign\.json\n$/);
});

test("an import that fills the disk changes nothing, and play goes on", async (t) => {
  const disk = scratch();
  const command = ["unshare", "-rm", "sh", "-c", `mount -t tmpfs -o size=4m tmpfs ${disk} && exec "$@"`, "sh", BINARY];
  const { client } = await playing(t, { data: join(disk, "data"), command });
  await client.setHeat(3);
  const { text } = await download(client);
  // The disk runs out while the file arrives, while it is read, and while it is stored.
  for (const [heat, bytes] of [5 * MIB, 2.5 * MIB, 1.8 * MIB].entries()) {
    await client.setHeat(heat);
    assert.match((await upload(client, lengthened(text, bytes))).message, /Free some disk space/);
    assert.equal(client.heat(), heat);
  }
  await client.setHeat(4);
});

test("an import that matches no world says that it has added one", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  const older = rewritten(daemon.run("export").stdout, ({ world }) => Object.assign(world, { id: "older" }));
  assert.match(daemon.run("import", file(older)).stdout, /added as a new one.*--world/);
  assert.match(daemon.run("log", "--world", "Seatle").stderr, /Seattle \(older\) and Seattle \(world\)/);
});
