// The stand-in's server: it holds a world, checks who may write what, and relays the module socket.
// It is written from public descriptions of Foundry, and holds no Foundry or game-system code.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { WebSocketServer } from "ws";
import { applyChanges, isGM, SYSTEM_VERSION } from "./client/data.js";

const here = import.meta.dirname;
const MODULE_SOURCE = join(here, "../../foundry-module");
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".html": "text/html" };

const queryOf = (request) => new URL(request.url, "http://localhost").searchParams;

export class StandIn {
  /** Every change to a document that a client asked for, in order. */
  writes = [];
  /** Everything that was sent to each user, by id. */
  received = {};
  /** Called after a write is stored and before anyone hears of it. */
  onWrite = async () => {};
  /** Frames of the module socket for which this returns true are lost. */
  loses = () => false;
  /** Writes for which this returns true are stored, but their sender never hears so, as when its socket drops. */
  losesAnswer = () => false;
  #clients = new Set();
  #offline = new Set();

  /**
   * `quirks` switches the behaviours that nobody has verified; the module must work either way.
   * - selfEcho: a frame that lists its own sender as a recipient comes back to the emitting tab.
   * - wipesForeignNodes: a V2 render also removes the nodes that others added beside the parts.
   * - hooksOnNoChange: an update that changes nothing still fires its hook.
   */
  constructor({ world, generation, quirks = {}, moduleFolder = MODULE_SOURCE }) {
    this.world = { messages: [], settings: {}, ...structuredClone(world), generation, quirks };
    this.roots = { "/modules/heatsink/": moduleFolder, "/stand-in/": here, "/vendor/": join(here, "../node_modules") };
  }

  async listen(port = 0, host = "127.0.0.1") {
    this.manifest = JSON.parse(await readFile(join(this.roots["/modules/heatsink/"], "module.json"), "utf8"));
    this.http = createServer((request, response) => this.#serve(request, response));
    const verifyClient = ({ req }) => !this.#offline.has(queryOf(req).get("user"));
    new WebSocketServer({ server: this.http, maxPayload: 1e8, verifyClient }).on("connection", (socket, request) =>
      this.#join(socket, request),
    );
    await new Promise((ready) => this.http.listen(port, host, ready));
    this.port = this.http.address().port;
    return this;
  }

  close() {
    for (const client of this.#clients) client.socket.terminate();
    this.http.close();
    this.http.closeAllConnections();
  }

  actor = (name) => this.world.actors.findLast((actor) => actor.name === name);

  /** The names of the actors that were updated, once for each time, after the first `since` writes. */
  actorWrites(since = 0) {
    const updates = this.writes.slice(since).filter(({ type, action }) => type === "Actor" && action === "update");
    return updates.flatMap(({ data }) =>
      data.map(({ _id }) => this.world.actors.find((actor) => actor._id === _id)?.name),
    );
  }

  /** Drops a user's sockets, and keeps them out until `restore`. Their pages stay open. */
  drop(user) {
    this.#offline.add(user);
    for (const client of this.#clients) if (client.user._id === user) client.socket.terminate();
  }

  restore(user) {
    this.#offline.delete(user);
  }

  async #serve(request, response) {
    const path = normalize(new URL(request.url, "http://localhost").pathname).replaceAll("\\", "/");
    const root = Object.keys(this.roots).find((prefix) => path.startsWith(prefix));
    try {
      const file = root ? join(this.roots[root], path.slice(root.length)) : { "/game": join(here, "game.html") }[path];
      const body = await readFile(file);
      response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  }

  #join(socket, request) {
    const user = this.world.users.find((user) => user._id === queryOf(request).get("user"));
    const client = { socket, user };
    const tabs = () => [...this.#clients].filter((other) => other.user === user).length;
    const announce = (active) => this.#send((other) => other.user !== user, { op: "presence", user: user._id, active });
    this.#clients.add(client);
    const active = [...this.#clients].map((other) => other.user._id);
    if (!queryOf(request).has("again"))
      this.#send((other) => other === client, { op: "world", world: this.world, active, manifest: this.manifest });
    if (tabs() === 1) announce(true);
    socket.on("close", () => {
      this.#clients.delete(client);
      if (tabs() === 0) announce(false);
    });
    let queue = Promise.resolve();
    socket.on("message", (text) => {
      queue = queue.then(() => this.#hear(client, JSON.parse(text)));
    });
  }

  #send(chosen, message) {
    const text = JSON.stringify(message);
    for (const client of [...this.#clients].filter(chosen)) {
      this.received[client.user._id] ??= [];
      this.received[client.user._id].push(text);
      client.socket.send(text);
    }
  }

  async #hear(client, message) {
    if (message.op === "emit") return this.#relay(client, message);
    let [error, unanswered] = [undefined, false];
    try {
      const result = this.#modify(client.user, message);
      this.writes.push({ user: client.user._id, ...message });
      await this.onWrite(message);
      unanswered = this.losesAnswer(message);
      this.#send((other) => other !== client || !unanswered, {
        op: "modified",
        user: client.user._id,
        type: message.type,
        action: message.action,
        parent: message.parent,
        item: message.item,
        options: message.options,
        result,
      });
    } catch (refusal) {
      error = refusal.message;
    }
    if (!unanswered) this.#send((other) => other === client, { op: "done", call: message.call, error });
  }

  #relay(client, { event, payload, recipients }) {
    if (!this.manifest.socket || event !== `module.${this.manifest.id}` || this.loses(payload)) return;
    const chosen = (other) =>
      recipients
        ? recipients.includes(other.user._id) && (other !== client || this.world.quirks.selfEcho)
        : other !== client;
    this.#send(chosen, { op: "emit", event, payload, sender: client.user._id });
  }

  #modify(user, { type, action, parent, item, data }) {
    const owns = (actor) => isGM(user) || (actor.ownership[user._id] ?? actor.ownership.default) >= 3;
    if (type === "Setting") {
      if (!isGM(user)) throw new Error("Only a GM may change world settings.");
      Object.assign(this.world.settings, data);
      return data;
    }
    const actor = this.world.actors.find((actor) => actor._id === parent);
    const holder = item ? actor.items.find(({ _id }) => _id === item) : actor;
    if (type === "ActiveEffect") holder.effects ??= [];
    const { actors, messages, users } = this.world;
    const list = {
      Actor: actors,
      Item: actor?.items,
      ActiveEffect: holder?.effects,
      ChatMessage: messages,
      User: users,
    }[type];
    const targets = data.map((entry) => list.find((document) => document._id === entry._id));
    for (const target of targets) {
      if (action === "create" ? target : !target)
        throw new Error(`That ${type} id ${target ? "already exists" : "does not exist"}.`);
      const allowed = {
        Actor: () => (target ? owns(target) : isGM(user)),
        Item: () => owns(actor),
        ActiveEffect: () => owns(actor),
        User: () => isGM(user),
        ChatMessage: () => isGM(user) || !target,
      };
      if (!allowed[type]()) throw new Error(`${user.name} lacks permission to ${action} this ${type}.`);
    }
    return data.flatMap((entry, index) => {
      if (action === "create") list.push(entry);
      if (action === "delete") list.splice(list.indexOf(targets[index]), 1);
      if (action !== "update") return [entry];
      const before = JSON.stringify(targets[index]);
      const stamped = targets[index]._stats ? { ...entry, _stats: { systemVersion: SYSTEM_VERSION } } : entry;
      applyChanges(targets[index], stamped);
      return before !== JSON.stringify(targets[index]) || this.world.quirks.hooksOnNoChange ? [stamped] : [];
    });
  }
}
