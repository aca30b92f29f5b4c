// Actors, items and users. Every client holds every document, whatever its ownership.

import { applyChanges, randomID } from "./data.js";
import { Hooks } from "./hooks.js";
import { onlyKeys, strict } from "./strict.js";
import { modify } from "./wire.js";

const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export class Collection {
  #byId = new Map();

  get contents() {
    return [...this.#byId.values()];
  }

  get = (id) => this.#byId.get(id);
  has = (id) => this.#byId.has(id);
  filter = (test) => this.contents.filter(test);
  find = (test) => this.contents.find(test);
  getName = (name) => this.contents.findLast((document) => document.name === name);
  set = (id, document) => this.#byId.set(id, document);
  delete = (id) => this.#byId.delete(id);
}
strict("Collection", Collection.prototype);

export class Document {
  parent = null;
  pack = null;

  constructor(source, context = {}) {
    this._source = source;
    Object.assign(this, context);
  }

  static get implementation() {
    // biome-ignore lint/complexity/noThisInStatic: each subclass answers with itself
    return this;
  }

  get id() {
    return this._source._id;
  }

  get name() {
    return this._source.name;
  }

  get type() {
    return this._source.type;
  }

  get flags() {
    return this._source.flags ?? {};
  }

  get _stats() {
    return this._source._stats ?? { systemVersion: game.system.version };
  }

  getFlag(scope, key) {
    if (![game.system.id, "heatsink", "core", "world"].includes(scope))
      throw new Error(`The flag scope ${scope} is not active.`);
    return this.flags[scope]?.[key];
  }

  #modify = (action, data) =>
    modify({ type: this.documentName, action, parent: this.parent?.id, data: [{ ...data, _id: this.id }] });
  // An update with nothing in it never leaves the client.
  update = async (changes) => (Object.keys(changes).length > 0 ? this.#modify("update", changes) : undefined);
  delete = () => this.#modify("delete");
}
strict("Document", Document.prototype);

export class Item extends Document {
  documentName = "Item";

  get system() {
    return this._source.system;
  }

  get actor() {
    return this.parent;
  }

  get effects() {
    const effects = new Collection();
    for (const effect of this._source.effects ?? []) effects.set(effect._id, effect);
    return effects;
  }
}

export class Actor extends Document {
  /** The game system: `prepare`, `methods`, `types` and `sheetFor`. */
  static system = null;
  documentName = "Actor";
  items = new Collection();
  #sheet = null;

  constructor(source, context) {
    super(source, { isToken: false, ...context });
    for (const item of source.items) this.items.set(item._id, new Item(item, { parent: this }));
    Object.assign(this, Actor.system.methods);
    this.prepareData();
  }

  static get TYPES() {
    return ["base", ...Actor.system.types];
  }

  static async create(data) {
    const source = {
      system: Actor.system.blank(),
      items: [],
      flags: {},
      ownership: { default: 0 },
      ...data,
      _id: randomID(),
    };
    await modify({ type: "Actor", action: "create", data: [source] });
    return game.actors.get(source._id);
  }

  static updateDocuments(updates, options) {
    onlyKeys("updateDocuments' options", options, []);
    return modify({ type: "Actor", action: "update", data: updates });
  }

  get uuid() {
    if (this.pack) return `Compendium.${this.pack}.Actor.${this.id}`;
    return this.isToken ? `Scene.scene.Token.token.Actor.${this.id}` : `Actor.${this.id}`;
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER")).length > 0;
  }

  get sheet() {
    this.#sheet ??= new (Actor.system.sheetFor(this))({ document: this });
    return this.#sheet;
  }

  prepareData() {
    this.system = structuredClone(this._source.system);
    Actor.system.prepare?.(this);
    if (this.#sheet?.rendered) this.#sheet.render();
  }

  testUserPermission(user, level) {
    return user.isGM || (this._source.ownership[user.id] ?? this._source.ownership.default) >= LEVELS[level];
  }

  createEmbeddedDocuments(type, data) {
    return modify({
      type,
      action: "create",
      parent: this.id,
      data: data.map((item) => ({ ...item, _id: randomID() })),
    });
  }
}

export class User extends Document {
  active = false;

  get isGM() {
    return this._source.gm === true;
  }
}

export function fromUuidSync(uuid) {
  const [type, id, , itemId] = uuid.split(".");
  const actor = type === "Actor" ? game.actors.get(id) : null;
  return (itemId ? actor?.items.get(itemId) : actor) ?? null;
}

/** Applies what the server has stored, then fires the hook for each document. */
export function applyModification({ type, action, parent, result, user }, classes) {
  const actor = game.actors.get(parent);
  const collection = { Actor: game.actors, Item: actor?.items, ChatMessage: game.messages }[type];
  const documents = result.map((data) => {
    const document =
      action === "create" ? new classes[type](data, { parent: actor ?? null }) : collection.get(data._id);
    if (action === "create") collection.set(data._id, document);
    if (action === "update") applyChanges(document._source, data);
    if (action === "delete") collection.delete(data._id);
    if (actor) actor._source.items = actor.items.contents.map((item) => item._source);
    if (type !== "ChatMessage") (actor ?? document).prepareData();
    if (type === "Actor" && action === "delete") document.sheet.close();
    return document;
  });
  for (const [index, document] of documents.entries()) {
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [result[index]] : []), {}, user);
  }
}
