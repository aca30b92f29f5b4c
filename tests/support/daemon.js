// Runs the real binary on a temporary folder and a free loopback port.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = join(import.meta.dirname, "../..");
export const BINARY = process.env.HEATSINK ?? join(ROOT, "target/checked/heatsink");

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "heatsink-")));
  return folders.at(-1);
}

/** An environment with an empty home folder, so that no test can reach a real Foundry or campaign. */
export const bareEnvironment = (home = scratch()) => ({ PATH: process.env.PATH, HOME: home });

export function heatsink(args, options = {}) {
  return spawnSync(options.binary ?? BINARY, args, {
    encoding: "utf8",
    env: bareEnvironment(),
    timeout: 60_000,
    maxBuffer: 1 << 28,
    ...options,
  });
}

/** Polls until `check` gives something truthy without throwing, and returns that. */
export async function until(check, patience = 20_000) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      const result = await check();
      if (result || result === undefined) return result;
      if (Date.now() > deadline) throw new Error(`Never came true: ${check}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(20);
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Daemon {
  port = 0;

  constructor(t, { data = join(scratch(), "data"), args = [], command = [BINARY], env = bareEnvironment() } = {}) {
    Object.assign(this, { data, args, command, env, rulesFile: join(data, "house-rules.toml") });
    t.after(() => this.kill());
  }

  async start(args = ["--data", this.data, "--port", this.port, "--no-install", ...this.args]) {
    this.output = "";
    this.process = spawn(this.command[0], [...this.command.slice(1), ...args], { env: this.env });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.on("data", (text) => {
        this.output += text;
      });
    }
    await until(() => this.output.includes("Ctrl+C") || this.process.exitCode !== null);
    if (this.process.exitCode !== null) throw new Error(this.output);
    this.port = Number(/Address: \S+:(\d+)/.exec(this.output)[1]);
    this.code = /Pairing code: (\S+)/.exec(this.output)?.[1];
    return this;
  }

  async kill(signal = "SIGKILL") {
    if (this.process?.exitCode === null && this.process.signalCode === null)
      await Promise.all([once(this.process, "exit"), this.process.kill(signal)]);
  }

  health = async () => (await fetch(`http://127.0.0.1:${this.port}/health`)).json();
  run = (...args) => heatsink([...args, "--data", this.data]);
  newCode = () => /code: (\S+)/.exec(this.run("pair").stdout)[1];
  rules = () => readFileSync(this.rulesFile, "utf8");

  /** Saves as careful editors do, by writing a new file and renaming it. */
  save(text) {
    writeFileSync(`${this.rulesFile}.new`, text);
    renameSync(`${this.rulesFile}.new`, this.rulesFile);
  }

  async changeRules(text) {
    const { revision } = (await this.health()).rules;
    this.save(text);
    await until(async () => (await this.health()).rules.revision > revision);
  }
}

/** Checks that a command failed with this status, and said this on standard error alone. */
export function assertFails(result, message, status = 1) {
  assert.match(result.stderr, message);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

/** The bytes of every file under a folder, by relative path. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
}
