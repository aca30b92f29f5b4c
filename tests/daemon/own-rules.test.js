// A world's own rules file, its versions, and the commands that name it.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, playing, sheet, WORLD } from "../support/client.js";
import { assertFails, Daemon, ROOT, scratch, until } from "../support/daemon.js";

const rules = (heat) => `format = 1\n[triggers.records-on-file]\nheat = "${heat}"\n`;
const fixture = (name) => join(ROOT, "tests/fixtures/format-1", name);
const read = (file) => readFileSync(file, "utf8");

async function liveHeat(client) {
  const command = { type: "trigger-record", trigger: "records-on-file", runners: ["Ada"] };
  return (await client.ask({ type: "form", command })).preview[0].heat;
}

const becomes = (client, heat) => until(async () => (await liveHeat(client)) === heat);

async function joinBerlin(daemon) {
  const client = await Client.dial(daemon);
  const world = { ...WORLD, id: "berlin", foundry_id: "berlin", title: "Berlin" };
  await client.hello({ world, code: daemon.newCode() });
  client.say({ type: "sheets", sheets: [sheet("Ada")], present: ["Ada"] });
  await client.ask({ type: "lease" });
  return client;
}

/** Seattle plays the shared file and Berlin a copy of it. In both, records on file are worth 2. */
async function twoWorlds(t) {
  const { daemon, client: seattle } = await playing(t);
  await daemon.changeRules(rules(2));
  const berlin = await joinBerlin(daemon);
  await berlin.send({ type: "rules-file", own: true });
  return { daemon, seattle, berlin, file: berlin.rules.file };
}

test("a world's own file reloads as the shared one does, across a restart too", async (t) => {
  const { daemon, seattle, berlin, file } = await twoWorlds(t);
  writeFileSync(file, rules(3));
  await becomes(berlin, 3);
  assert.match(berlin.rules.change.changes[0], /2.*3/);
  assert.equal(await liveHeat(seattle), 2);
  await daemon.changeRules(rules(9));
  assert.deepEqual([await liveHeat(seattle), await liveHeat(berlin)], [9, 3]);

  writeFileSync(file, rules("notorety"));
  await until(() => berlin.rules.problem !== null);
  assert.deepEqual([seattle.rules.problem, (await daemon.health()).rules], [null, { revision: 3, ok: true }]);

  await daemon.kill();
  const again = await joinBerlin(await daemon.start());
  assert.match(daemon.output, /house-rules-of-berlin\.toml:3:9: /);
  assert.deepEqual([again.rules.problem.line, await liveHeat(again)], [3, 3]);
  writeFileSync(file, rules(4));
  await becomes(again, 4);

  await daemon.kill();
  rmSync(file);
  assert.equal(await liveHeat(await joinBerlin(await daemon.start())), 4);
  assert.equal(read(file), rules(4));
});

test("an editor that puts the old file back right after an edit from Foundry is noticed", async (t) => {
  const { daemon, client } = await playing(t);
  await daemon.changeRules(rules(2));
  for (let round = 0; round < 3; round++) {
    writeFileSync(`${daemon.rulesFile}.old`, rules(2));
    await client.send({ type: "rules-edit", key: "triggers.records-on-file.heat", value: "5" });
    renameSync(`${daemon.rulesFile}.old`, daemon.rulesFile);
    await becomes(client, 2);
  }
});

test("the commands name a world's file with --world, whether or not the daemon runs", async (t) => {
  const { daemon, file } = await twoWorlds(t);
  const inBerlin = (...args) => daemon.run(...args, "--world", "berlin");
  await daemon.changeRules(rules(9));
  assert.match(daemon.run("rules", "file").stdout, /house-rules\.toml +shared +Seattle\n.*berlin\.toml +own +Berlin/);
  assert.equal(inBerlin("rules", "try", "triggers.records-on-file.heat").stdout, "2\n");
  assert.match(inBerlin("rules", "check").stdout, /berlin\.toml is fine.\nIt plays the same/);
  assert.match(daemon.run("rules", "check", file).stdout, /It plays the same/);
  assert.match(inBerlin("rules", "check", daemon.rulesFile).stdout, /Compared with/);
  assert.match(daemon.run("rules", "add", "limits").stdout, /“Berlin” has a rules file of its own, which is unchanged/);
  assert.equal(read(file), rules(2));

  await daemon.kill();
  assert.match(inBerlin("rules", "add", "gunfire").stdout, /is now in .*berlin\.toml/);
  assert.deepEqual([/gunfire/.test(read(file)), /gunfire/.test(daemon.rules())], [true, false]);
  assert.match(inBerlin("status").stdout, /house rules of its own: .*berlin\.toml/);
  assertFails(daemon.run("rules", "file", "--own"), /Choose one with --world/);
  assert.match(inBerlin("rules", "file", "--shared").stdout, /shared +Berlin and Seattle/);
  assert.equal(inBerlin("rules", "try", "triggers.records-on-file.heat").stdout, "9\n");
});

test("odds --world uses that world's rules", async (t) => {
  const { daemon, berlin } = await twoWorlds(t);
  await berlin.send({ type: "rules-edit", key: "dice.hit_on", value: 4 });
  const odds = ["odds", "getaway", "--lead", "6", "--skill", "0", "--json", "--world"];
  const mean = (world) => JSON.parse(daemon.run(...odds, world).stdout).mean.toFixed(2);
  assert.deepEqual([mean("Seattle"), mean("Berlin")], ["2.00", "3.00"]);
});

test("the rules in a format 1 export are offered on the command line, to its world alone", async (t) => {
  const { daemon, client: seattle } = await playing(t);
  await daemon.changeRules(rules(7));
  const berlin = await joinBerlin(daemon);
  const report = daemon.run("import", fixture("export.json"), "--world", "Berlin").stdout;
  const [, command] = /run `heatsink (.*)`/.exec(report);
  assert.match(daemon.run(...command.split(" ")).stdout, /“Berlin” now plays the imported rules/);
  await until(() => berlin.rules.file !== daemon.rulesFile);
  assert.equal(read(berlin.rules.file), JSON.parse(read(fixture("export.json"))).campaign.rules[0]);
  assert.equal(await liveHeat(seattle), 7);
});

test("the rules in a format 1 database are a version, with no date", async (t) => {
  const daemon = new Daemon(t, { data: scratch() });
  copyFileSync(fixture("heatsink.db"), join(daemon.data, "heatsink.db"));
  daemon.save(rules(7));
  const client = await Client.join(await daemon.start(), null);
  const [latest, old] = (await client.ask({ type: "rules" })).versions;
  assert.deepEqual([typeof latest.at, old.at, old.oldest], ["number", null, true]);
  await client.send(old.actions[0].command);
  assert.equal(daemon.rules(), read(fixture("house-rules.toml")));
});

test("rules check means the file that the daemon was started on, and refuses a world that it does not have", async (t) => {
  const mine = join(scratch(), "mine.toml");
  writeFileSync(mine, "format = 1\n");
  const { daemon } = await playing(t, { args: ["--rules", mine] });
  assert.match(daemon.run("rules", "check").stdout, /mine\.toml is fine/);
  assertFails(daemon.run("rules", "check", mine, "--world", "Berlin"), /no world called Berlin/);
});
