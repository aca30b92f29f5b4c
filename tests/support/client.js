// A bridge with no Foundry behind it, written from docs/protocol.md.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { Daemon, until } from "./daemon.js";

export const GM = { id: "gm", name: "GM", gm: true };
export const WORLD = { id: "world", foundry_id: "seattle", title: "Seattle", system: "shadowrun5e" };
export const SIN = "Ada/sin/sin";

export const sheet = (uuid, name = uuid) => ({
  uuid,
  name,
  values: { "system.street_cred": 2, "system.notoriety": 0, "system.nuyen": 5000 },
  items: [{ id: "sin", type: "sin", name: "Ann", values: { "system.technology.rating": 4 } }],
});

export class Client {
  frames = [];
  views = {};
  #waiting = new Map();

  static async dial(daemon, { host = "127.0.0.1", origin = "http://localhost:30000", headers } = {}) {
    const client = new Client();
    client.socket = new WebSocket(`ws://${host}:${daemon.port}`, { origin, headers });
    client.socket.on("message", (text) => client.#hear(JSON.parse(text)));
    client.closed = new Promise((resolve) => client.socket.on("close", (code, reason) => resolve([code, `${reason}`])));
    await once(client.socket, "open");
    client.socket.on("error", () => client.socket.terminate());
    return client;
  }

  /** Resolves to the welcome or the denial. */
  hello(extra) {
    this.say({ type: "hello", protocol: 1, world: WORLD, ...extra });
    return until(() => this.frames[0] ?? false);
  }

  /** Pairs the first time, and uses that token afterwards. Without `sheets` it only watches. */
  static async join(daemon, sheets = [sheet("Ada")]) {
    const client = await Client.dial(daemon);
    const welcome = await client.hello(daemon.token ? { token: daemon.token } : { code: daemon.code });
    assert.equal(welcome.type, "welcome", welcome.message);
    daemon.token ??= welcome.token;
    if (sheets) client.say({ type: "sheets", sheets, present: sheets.map(({ uuid }) => uuid) });
    await client.ask({ type: "lease" });
    return client;
  }

  #hear(frame) {
    this.frames.push(frame);
    if (frame.type === "beat") this.say(frame);
    if (frame.type === "reply") this.#waiting.get(frame.id)?.(frame.result);
    if (frame.type !== "update") return;
    Object.assign(this.views, frame.runners);
    this.rules = frame.rules ?? this.rules;
    for (const card of frame.duties?.cards ?? []) this.say({ type: "posted", card: card.id });
  }

  say = (frame) => this.socket.send(JSON.stringify(frame));

  /** Resolves to the result, or to null if the connection closes first. */
  ask(ask, { id = randomUUID(), from = GM } = {}) {
    this.say({ type: "request", id, from, ask });
    return Promise.race([new Promise((resolve) => this.#waiting.set(id, resolve)), this.closed.then(() => null)]);
  }

  try = (command, options) => this.ask({ type: "command", command }, options);

  async send(command) {
    const result = await this.try(command);
    assert.equal(result?.type, "done", result?.message);
    return result.entries;
  }

  setHeat = (heat, reason) => this.send({ type: "heat-set", sink: SIN, heat, reason });
  heat = () => this.views.Ada.sinks.find((sink) => sink.id === SIN).heat;
}

export async function playing(t, options) {
  const daemon = await new Daemon(t, options).start();
  return { daemon, client: await Client.join(daemon) };
}
