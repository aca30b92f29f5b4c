// The two ways that a GM gets Heatsink, each from an empty home folder and with no Node on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { uuidOf } from "../stand-in/worlds.js";
import { Daemon, ROOT, scratch } from "../support/daemon.js";
import { shows, Table } from "../support/table.js";

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Starts the binary as a GM would, and plays with the module that it installed. */
async function playWith(t, binary) {
  const home = scratch();
  const modules = join(home, ".local/share/FoundryVTT/Data/modules");
  mkdirSync(modules, { recursive: true });
  const daemon = await new Daemon(t, { command: [binary], env: { HOME: home, PATH: "" } }).start(["--port", "0"]);
  assert.match(daemon.output, /Module: installed in/);

  const table = await Table.open(t, { running: daemon, moduleFolder: join(modules, "heatsink") });
  await table.gm.api("record", "records-on-file", uuidOf("Kestrel"));
  await shows(await table.gm.tab("Kestrel"), "Pending Heat 1");
  assert.ok(existsSync(join(home, ".local/share/heatsink/house-rules.toml")));
}

test("cargo install --git gives one binary that does the whole job", async (t) => {
  // A repository of the working tree, so that uncommitted work is tested too. It is gone before the binary runs.
  const [source, root] = [scratch(), scratch()];
  const files = run(ROOT, "git", "ls-files", "-coz", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test");
  // The target folder is shared to reuse the dependencies. Cargo would take our own crates there for fresh, whichever
  // checkout they were built from.
  const target = ["--target-dir", join(ROOT, "target")];
  const forgetOurCrates = () => run(ROOT, "cargo", "clean", "--release", "--workspace");
  forgetOurCrates();
  t.after(forgetOurCrates);

  run(root, "cargo", "install", "--locked", "--git", pathToFileURL(source).href, "--root", root, ...target, "heatsink");
  rmSync(source, { recursive: true });
  await playWith(t, join(root, "bin/heatsink"));
});

test("a release archive holds one binary that does the whole job", async (t) => {
  const [output, unpacked] = [scratch(), scratch()];
  run(ROOT, "bash", ".ci/package", output);
  const archive = readdirSync(output).find((name) => name.endsWith(".tar.gz"));
  run(unpacked, "tar", "-xf", join(output, archive), "--strip-components=1");
  assert.deepEqual(readdirSync(unpacked).sort(), ["LICENSE", "README.md", "docs", "heatsink"]);
  await playWith(t, join(unpacked, "heatsink"));
});
