import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertFails, Daemon, heatsink, ROOT, scratch } from "../support/daemon.js";

const NAMES = readdirSync(join(ROOT, "daemon/rules/recipes")).map((file) => file.replace(".toml", ""));

test("rules recipes lists every recipe, as the manual does, and prints one in full", () => {
  const { stdout } = heatsink(["rules", "recipes"]);
  const manual = readFileSync(join(ROOT, "docs/house-rules.md"), "utf8");
  for (const name of NAMES) {
    assert.match(stdout, new RegExp(`^${name}: .+\n  .+\n  Fits: .+ Credit: .+`, "m"));
    assert.ok(manual.includes(`| \`${name}\` |`), name);
  }
  assert.match(heatsink(["rules", "recipes", "heat-fades"]).stdout, /every = 30/);
});

test("rules add works before the first start, and only once", async (t) => {
  const daemon = new Daemon(t);
  assertFails(daemon.run("rules", "add", "blades-in-the-drak"), /Did you mean blades-in-the-dark\?/);
  assert.ok(!existsSync(daemon.data));
  assert.match(daemon.run("rules", "add", "blades-in-the-dark").stdout, /is now in .*rule set "house"/s);
  const added = daemon.rules();
  assert.match(added, /# Heatsink house rules.*John Harper.*\[tracks\.crew_heat\]/s);
  assert.match(daemon.run("rules", "add", "blades-in-the-dark").stdout, /already has/);
  await daemon.start();
  assert.equal(daemon.rules(), added);
  assert.deepEqual((await daemon.health()).rules, { revision: 1, ok: true });
});

test("rules add changes the file that the running daemon plays, and is live at once", async (t) => {
  const file = join(scratch(), "elsewhere.toml");
  const daemon = await new Daemon(t, { args: ["--rules", file] }).start();
  assert.ok(daemon.run("rules", "add", "heat-fades").stdout.includes(file));
  assert.match(readFileSync(file, "utf8"), /\[when\.heat-fades\]/);
  assert.deepEqual((await daemon.health()).rules, { revision: 2, ok: true });
});

test("rules add names a value of the GM's own, and leaves a broken file alone", () => {
  const file = join(scratch(), "rules.toml");
  const add = (...flags) => heatsink(["rules", "add", "monthly-risk", "--rules", file, ...flags]);
  writeFileSync(file, "format = 1\n[calendar\n");
  assertFails(add(), /mistake in line 2.*Fix that in your editor/);
  writeFileSync(file, "format = 1\n[calendar]\nrisk_every_days = 14\n");
  assertFails(add(), /calendar\.risk_every_days from 14 to 30.*--replace/);
  assert.match(add("--replace").stdout, /It changed your calendar\.risk_every_days from 14 to 30/);
  assert.match(readFileSync(file, "utf8"), /risk_every_days = 30/);
});
