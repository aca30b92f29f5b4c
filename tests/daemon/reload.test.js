import assert from "node:assert/strict";
import { appendFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, playing } from "../support/client.js";
import { Daemon, scratch, until } from "../support/daemon.js";

const rules = (heat) => `format = 1\n[triggers.records-on-file]\nlabel = "Caméra"\nheat = "${heat}"\n`;

/** Longer than the watcher's poll and its grace together, so that anything it was going to do is done. */
const QUIET = 1800;

async function liveHeat(client) {
  const command = { type: "trigger-record", trigger: "records-on-file", runners: ["Ada"] };
  return (await client.ask({ type: "form", command })).preview[0].heat;
}

const becomes = (client, heat) => until(async () => (await liveHeat(client)) === heat);
const problems = (client) => client.frames.filter((frame) => frame.rules?.problem);

test("F15, F17: each save by rename is one reload, and reading is none", async (t) => {
  const { daemon, client } = await playing(t);
  for (const heat of [2, 3, 4]) {
    daemon.save(rules(heat));
    await becomes(client, heat);
  }
  const seen = client.frames.filter((frame) => frame.rules).length;
  for (let reads = 0; reads < 20; reads++) readFileSync(daemon.rulesFile);
  await sleep(QUIET);
  assert.deepEqual((await daemon.health()).rules, { revision: 4, ok: true });
  assert.equal(client.frames.filter((frame) => frame.rules).length, seen);
});

test("F16: an emptied or half-written file never goes live, and shows no error", async (t) => {
  const { daemon, client } = await playing(t);
  await daemon.changeRules(rules(2));
  // The pauses block this process, so that nothing else in it can stretch them.
  const pause = (time) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);
  writeFileSync(daemon.rulesFile, "");
  pause(120);
  writeFileSync(daemon.rulesFile, rules(3));
  await becomes(client, 3);
  writeFileSync(daemon.rulesFile, "format = 1\n");
  pause(10);
  appendFileSync(daemon.rulesFile, rules(4).replace("format = 1\n", ""));
  await becomes(client, 4);
  await sleep(QUIET);
  assert.deepEqual([(await daemon.health()).rules.revision, problems(client)], [4, []]);
});

test("F18: a broken or missing file leaves the last good rules live, across a restart too", async (t) => {
  const { daemon, client } = await playing(t);
  await daemon.changeRules(rules(2));
  daemon.save(rules("notorety"));
  await until(() => problems(client).length > 0);
  const { line, column, cause } = client.rules.problem;
  assert.deepEqual([line, column, await liveHeat(client)], [4, 9, 2]);
  assert.match(cause, /Did you mean notoriety\?/);

  await daemon.kill();
  const again = await Client.join(await daemon.start());
  assert.match(daemon.output, /house-rules\.toml:4:9: .*last good rules stay in force/s);
  assert.deepEqual([(await daemon.health()).rules, await liveHeat(again)], [{ revision: 2, ok: false }, 2]);
  daemon.save(rules(3));
  await until(() => again.rules.problem === null);
  assert.equal(await liveHeat(again), 3);

  rmSync(daemon.rulesFile);
  await until(async () => !(await daemon.health()).rules.ok);
  assert.equal(await liveHeat(again), 3);
});

test("F19: files from PowerShell and Notepad give the same rules, and a legacy encoding is named", async (t) => {
  const { daemon, client } = await playing(t);
  const windows = (heat) => `\ufeff${rules(heat).replaceAll("\n", "\r\n")}`;
  for (const [heat, bytes] of [
    [2, Buffer.from(windows(2), "utf16le")],
    [3, Buffer.from(windows(3))],
  ]) {
    daemon.save(bytes);
    await becomes(client, heat);
    const [entry] = await client.send({ type: "trigger-record", trigger: "records-on-file", runners: ["Ada"] });
    assert.equal(entry.text, "Ada: Caméra.");
  }
  daemon.save(Buffer.from(rules(4), "latin1"));
  await until(() => /UTF-8/.test(client.rules.problem?.cause));
});

test("--rules follows a symbolic link to a file elsewhere", async (t) => {
  const [target, link] = [join(scratch(), "shared.toml"), join(scratch(), "link.toml")];
  writeFileSync(target, rules(2));
  symlinkSync(target, link);
  const client = await Client.join(await new Daemon(t, { args: ["--rules", link] }).start());
  assert.equal(await liveHeat(client), 2);
  writeFileSync(target, rules(3));
  await becomes(client, 3);
});
