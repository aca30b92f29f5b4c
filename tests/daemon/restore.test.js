import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, playing, SIN, sheet, WORLD } from "../support/client.js";
import { assertFails, BINARY, Daemon, filesIn, ROOT, scratch, until } from "../support/daemon.js";

const FORMAT_1 = join(ROOT, "tests/fixtures/format-1");

const database = (daemon) => join(daemon.data, "heatsink.db");
const backups = (daemon) =>
  readdirSync(join(daemon.data, "backups"))
    .filter((name) => name.endsWith(".db"))
    .sort()
    .map((name) => join(daemon.data, "backups", name));
const heatAfterStart = async (daemon) => (await Client.join(await daemon.start())).heat();

/** Runs the restore that a message names, and returns what it printed. */
function follow(daemon, message) {
  const [, backup, data] = /`heatsink restore (\S+) --data "(.+?)"`/.exec(message);
  assert.equal(data, daemon.data);
  const { status, stdout, stderr } = daemon.run("restore", backup);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** A running daemon whose backups, 1 and 2, have 3 Heat. `before` plays first. */
async function backedUp(t, before = () => {}) {
  const { daemon, client } = await playing(t);
  await before(client);
  await client.setHeat(3);
  await daemon.kill("SIGTERM");
  await daemon.start();
  await until(() => backups(daemon).length === 2, 60_000);
  return { daemon, client: await Client.join(daemon) };
}

/** Flips a bit near the start of the first record's row, however the record is encoded. */
function damageFirstRecord(path) {
  const bytes = readFileSync(path);
  const request = "1:2:gmfirst";
  for (let at = bytes.indexOf(request); at >= 0; at = bytes.indexOf(request, at + 1)) {
    bytes[at + request.length + 20] ^= 1;
  }
  assert.notDeepEqual(bytes, readFileSync(path));
  writeFileSync(path, bytes);
  return bytes;
}

const playFirst = (client) => client.try({ type: "heat-set", sink: SIN, heat: 1 }, { id: "first" });

test("restore lists what each backup holds, puts one back, and can itself be taken back", async (t) => {
  const { daemon, client } = await backedUp(t);
  await client.setHeat(4);
  const listing = daemon.run("restore").stdout;
  assert.match(
    listing,
    /^Backup +Taken +Whole +World +Actions +Last played \(UTC\)\n2 +daily +yes +Seattle +1 +20\d\d-/,
  );
  assertFails(daemon.run("restore", "1"), /is running.*nothing was restored\. Stop it/);
  await client.setHeat(2);
  await daemon.kill();

  assertFails(daemon.run("restore", "9"), /no backup called 9/);
  const report = follow(daemon, listing);
  assert.match(report, /Restored backup 2, which holds “Seattle” \(1 action, last played/);
  assert.match(
    daemon.run("restore").stdout,
    /\n4 +after a restore +yes +Seattle +1 .*\n3 +before a restore +yes +Seattle +3 /,
  );
  assert.equal(await heatAfterStart(daemon), 3);
  await daemon.kill();

  follow(daemon, report);
  assert.equal(await heatAfterStart(daemon), 2);
});

test("a damaged database is never written to, and the restore that is named keeps it", async (t) => {
  const { daemon } = await backedUp(t);
  await daemon.kill("SIGTERM");
  const good = readFileSync(database(daemon));
  const ruins = [
    Buffer.from(good).fill(0xff, 4096, 20_000),
    good.subarray(0, 9000),
    Buffer.from("oops"),
    Buffer.alloc(0),
  ];
  for (const bytes of ruins) {
    writeFileSync(database(daemon), bytes);
    const before = filesIn(join(daemon.data, "backups"));
    const start = daemon.run("--port", "0");
    assertFails(start, /is damaged.*To restore/);
    assertFails(daemon.run("status"), /is damaged.*To restore/);
    assert.deepEqual([readFileSync(database(daemon)), filesIn(join(daemon.data, "backups"))], [bytes, before]);

    const [, place] = /kept as they were, in (.+)\./.exec(follow(daemon, start.stderr));
    assert.deepEqual(readFileSync(join(place, "heatsink.db")), bytes);
  }
  rmSync(database(daemon));
  assertFails(daemon.run("--port", "0"), /it is missing or empty/);
  follow(daemon, daemon.run("status").stderr);
  assert.equal(await heatAfterStart(daemon), 3);
});

const REMOVALS = {
  "is deleted": (daemon) => {
    for (const ending of ["", "-wal", "-shm"]) rmSync(database(daemon) + ending);
  },
  "loses its log": (daemon) => rmSync(`${database(daemon)}-wal`),
  "is replaced": (daemon) => {
    copyFileSync(join(FORMAT_1, "heatsink.db"), join(daemon.data, "other"));
    renameSync(join(daemon.data, "other"), database(daemon));
  },
  "goes with its whole folder": (daemon) => rmSync(daemon.data, { recursive: true }),
};

for (const [fate, remove] of Object.entries(REMOVALS)) {
  test(`D9: when the database ${fate} during play, commands are refused and the confirmed ones kept`, async (t) => {
    const { daemon, client } = await playing(t);
    await client.setHeat(3);
    remove(daemon);
    let refusal;
    for (let command = 0; command < 20; command++) {
      refusal = await client.try({ type: "heat-set", sink: SIN, heat: 1 });
      assert.match(refusal.message, /was deleted, moved or replaced while Heatsink was running/);
    }
    await until(() => daemon.output.includes(refusal.message));
    await daemon.kill("SIGTERM");
    follow(daemon, refusal.message);
    assert.equal(await heatAfterStart(daemon), 3);
  });
}

test("D9: a deleted database is noticed and kept with no command sent, and on stopping", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(3);
  REMOVALS["is deleted"](daemon);
  const told = await until(() => client.frames.find((frame) => frame.type === "error") ?? false);
  await daemon.kill();
  follow(daemon, told.message);

  await (await Client.join(await daemon.start())).setHeat(2);
  REMOVALS["is deleted"](daemon);
  await daemon.kill("SIGTERM");
  follow(daemon, daemon.run("status").stderr);
  assert.equal(await heatAfterStart(daemon), 2);
});

test("D10, D18: an early record's damage in a large database stops play, and is not copied or written to", async (t) => {
  const { daemon } = await backedUp(t, async (client) => {
    await playFirst(client);
    // Past the first snapshot, and too large to be checked before play begins.
    const noise = () =>
      String.fromCodePoint(...crypto.getRandomValues(new Uint16Array(2000)).map((n) => 0x4e00 + (n % 20_000)));
    for (let round = 0; round < 1000; round++) await client.setHeat(round % 2, noise());
  });
  await daemon.kill("SIGTERM");
  damageFirstRecord(backups(daemon)[1]);
  const bytes = damageFirstRecord(database(daemon));
  damageFirstRecord(join(daemon.data, "standby.db"));
  const before = filesIn(join(daemon.data, "backups"));

  for (const command of ["status", "export", "pair"])
    assertFails(daemon.run(command), /is damaged.*`heatsink restore 1 /);
  assert.ok(readFileSync(database(daemon)).equals(bytes));
  await daemon.start();
  await until(() => /is damaged.*`heatsink restore 1 /.test(daemon.output));
  assertFails(daemon.run("pair"), /is damaged/);
  await daemon.kill("SIGTERM");
  assert.ok(readFileSync(database(daemon)).equals(bytes));
  assert.deepEqual(Object.keys(filesIn(join(daemon.data, "backups"))), Object.keys(before));

  assert.match(daemon.run("restore").stdout, /\n2 +daily +no, damaged\n1 +when Heatsink stopped +yes +Seattle +1002 /);
  assertFails(daemon.run("restore", "2"), /not whole.*nothing was restored.*`heatsink restore 1 /);
  follow(daemon, daemon.output);
  assert.equal(await heatAfterStart(daemon), 3);
});

test("with no whole backup, the message says how to start from an export", async (t) => {
  const { daemon } = await backedUp(t, playFirst);
  await daemon.kill("SIGTERM");
  for (const path of [database(daemon), join(daemon.data, "standby.db"), ...backups(daemon)]) damageFirstRecord(path);
  assertFails(daemon.run("status"), /is damaged.*no whole backup.*heatsink import/);
});

test("D18: a revoked pairing and a used code stay so after a restore, also one made by hand", async (t) => {
  const { daemon } = await backedUp(t);
  const { code } = daemon;
  const { token } = await (await Client.dial(daemon)).hello({ code });
  assert.ok(token);
  assert.equal(daemon.run("pair", "--revoke", "1").status, 0);
  await daemon.kill("SIGTERM");
  writeFileSync(database(daemon), "oops");

  assert.equal(daemon.run("restore", "1").status, 0);
  await assert.rejects(Client.join(await daemon.start()), /not paired/);
  assert.equal((await (await Client.dial(daemon)).hello({ code })).code, "bad-code");
  await daemon.kill("SIGTERM");

  copyFileSync(backups(daemon)[0], database(daemon));
  await assert.rejects(Client.join(await daemon.start()), /not paired/);
});

function withOldBackups(t, names) {
  const daemon = new Daemon(t, { data: scratch() });
  daemon.token = JSON.parse(readFileSync(join(FORMAT_1, "expected.json"))).token;
  mkdirSync(join(daemon.data, "backups"));
  for (const name of names) copyFileSync(join(FORMAT_1, "heatsink.db"), join(daemon.data, "backups", name));
  return daemon;
}

test("D11: the first release's backups are listed and restored, and one dated ahead is not the newest", async (t) => {
  const [ahead, real] = ["2999-01-01-120000.000-hourly.db", "2025-03-18-213000.250-daily.db"];
  const daemon = withOldBackups(t, [ahead, real]);
  const listing = daemon.run("restore").stdout;
  assert.match(listing, new RegExp(`\n${real} +daily +yes +Seattle +\\d+ .*\n${ahead} +hourly +yes`));
  follow(daemon, listing);
  assert.match(daemon.run("restore").stdout, /\n2 +after a restore +yes/);
  const welcome = await (await Client.dial(await daemon.start())).hello({ world: WORLD, token: daemon.token });
  assert.equal(welcome.type, "welcome");
});

test("D18: a pairing that was revoked before there was a list of them stays revoked too", async (t) => {
  const name = "2025-03-18-213000.250-daily.db";
  const daemon = withOldBackups(t, [name]);
  copyFileSync(join(FORMAT_1, "heatsink.db"), database(daemon));
  assert.equal(daemon.run("pair", "--revoke", "1").status, 0);
  rmSync(join(daemon.data, "revoked-pairings.txt"));
  assert.equal(daemon.run("restore", name).status, 0);
  await assert.rejects(Client.join(await daemon.start()), /not paired/);
});

test("another folder's database is restored with its pairing, and an export is sent to import", async (t) => {
  const { daemon } = await backedUp(t);
  const other = await playing(t);
  await other.client.setHeat(1);
  const exported = join(scratch(), "campaign.json");
  other.daemon.run("export", exported);
  await Promise.all([daemon.kill("SIGTERM"), other.daemon.kill("SIGTERM")]);

  assertFails(daemon.run("restore", exported), /is an export.*`heatsink import`/);
  assert.equal(daemon.run("restore", database(other.daemon)).status, 0);
  daemon.token = other.daemon.token;
  assert.equal(await heatAfterStart(daemon), 1);
});

test("D9: an export names the removed database as its cause", async (t) => {
  const { daemon } = await backedUp(t);
  rmSync(database(daemon));
  assertFails(daemon.run("export"), /was deleted, moved or replaced.*`heatsink restore /);
});

const actions = (daemon, ...args) => JSON.parse(daemon.run("log", "--json", ...args).stdout).length;

async function setHeatOften(client, times) {
  for (let time = 0; time < times; time += 1) await client.setHeat((time % 3) + 1);
}

test("K1: an older file that is copied over the database in play loses no confirmed action", async (t) => {
  const { daemon, client } = await playing(t);
  await client.setHeat(1);
  const older = /kept as (.+)\./.exec(daemon.run("backup").stdout)[1];
  await setHeatOften(client, 319);
  writeFileSync(join(daemon.data, "heatsink.db"), readFileSync(older));
  let confirmed = 319;
  let result;
  do {
    confirmed += 1;
    result = await client.try({ type: "calendar-advance", days: 1 });
  } while (result.type === "done" && confirmed < 800);
  await daemon.kill("SIGTERM");
  const [, number] = /heatsink restore (\d+)/.exec(result.message);
  assert.equal(daemon.run("restore", number).status, 0);
  assert.equal(actions(daemon), confirmed);
});

test("K2: a log that ends before the last confirmed action is noticed, said and set aside", async (t) => {
  const { daemon, client } = await playing(t);
  await setHeatOften(client, 40);
  await daemon.kill();
  const path = join(daemon.data, "heatsink.db-wal");
  const log = readFileSync(path);
  log[Math.floor(log.length * 0.7)] ^= 1;
  writeFileSync(path, log);
  await daemon.start();
  assert.match(daemon.output, /log was damaged, and lacked the last \d+ actions.*set-aside-1/);
  assert.equal(actions(daemon), 40);
});

test("K2 and K3: a hang-up is a clean stop, which takes a backup, unless it is ignored", async (t) => {
  const { daemon, client } = await playing(t);
  assert.match(daemon.run("restore").stdout, /no backups yet/);
  await setHeatOften(client, 39);
  await daemon.kill("SIGHUP");
  assert.equal(daemon.process.exitCode, 0);
  assert.match(daemon.run("restore").stdout, /when Heatsink stopped +yes +Seattle +39/);

  const ignoring = await playing(t, { command: ["nohup", BINARY] });
  ignoring.daemon.process.kill("SIGHUP");
  await setHeatOften(ignoring.client, 20);
});

test("W2: one world is restored alone, and a whole restore names what each would lose", async (t) => {
  const { daemon, client } = await playing(t);
  const berlin = await Client.dial(daemon);
  await berlin.hello({ code: daemon.newCode(), world: { ...WORLD, id: "b", foundry_id: "berlin", title: "Berlin" } });
  berlin.say({ type: "sheets", sheets: [sheet("Ada")], present: ["Ada"] });
  for (const table of [client, berlin]) await table.setHeat(1);
  const [, number] = /Backup (\d+)/.exec(daemon.run("backup").stdout);
  await berlin.send({ type: "rules-edit", key: "zones.AAA", value: 5 });
  for (const table of [client, berlin]) await table.setHeat(2);

  assert.equal(daemon.run("restore", number, "--world", "Seattle").status, 0);
  await until(() => client.heat() === 1);
  assert.equal(berlin.heat(), 2);

  await daemon.kill("SIGTERM");
  assertFails(daemon.run("restore", number), /“Berlin” would go from 2 actions back to 1.*--world NAME/s);
  assert.equal(daemon.run("restore", number, "--all").status, 0);
  assert.equal(actions(daemon, "--world", "Berlin"), 1);
  assert.match(daemon.run("rules", "file").stdout, /own +Berlin/);
});

test("W3: with the daemon stopped, the commands mean the file that it played", async (t) => {
  const mine = join(scratch(), "mine.toml");
  const daemon = await new Daemon(t, { args: ["--rules", mine] }).start();
  await daemon.kill("SIGTERM");
  assert.match(daemon.run("rules", "add", "gunfire").stdout, /mine\.toml/);
  assert.match(daemon.run("rules", "check").stdout, /mine\.toml is fine/);
  assert.match(readFileSync(mine, "utf8"), /triggers\.gunfire/);
});
