/** What this client knows: the views that it has been sent, and whether they are live. */

import { isMine, worldActor } from "../foundry/actors.js";
import { mirroredGetaway, mirroredView } from "../foundry/mirror.js";
import { isGM } from "../foundry/world.js";

/** @import { Entry, GetawayView, Question, RulesView, RunnerView, TableView, Update } from "../../types/protocol.js" */

export const state = {
  /** This tab has a connection of its own to the daemon. */
  connected: false,
  /** This tab holds the lease. */
  isBridge: false,
  /** @type {{ user: string, id: string } | null} Another tab that says it is the bridge. */
  bridge: null,
  /** A change to a sheet is held back, since this page may have missed an update to its actor. */
  holdsWrites: false,
  /** What keeps this GM's tab from connecting, and the way out. */
  trouble: "",
  /** @type {Question | undefined} What the daemon wants to know before it lets this world in. */
  question: undefined,
  daemonVersion: "",
  /** @type {TableView | null} */
  table: null,
  /** A recent action is undone. */
  canRedo: true,
  /** @type {RulesView | null} */
  rules: null,
  /** @type {Map<string, RunnerView>} The GM's views. */
  runners: new Map(),
};

export const isLive = () => state.connected || state.bridge !== null;

/** @template T */
export function signal() {
  /** @type {Array<(value: T) => void>} */
  const listeners = [];
  return {
    /** @param {(value: T) => void} listener */
    on: (listener) => {
      listeners.push(listener);
    },
    /** @param {T} value */
    emit: (value) => {
      for (const listener of listeners) listener(value);
    },
  };
}

/** @type {ReturnType<typeof signal<void>>} */
export const changes = signal();

/** @type {ReturnType<typeof signal<{ entries: Entry[], rulesChanged: boolean }>>} */
export const gameEvents = signal();

let due = false;

/** Tells the screens, once for a whole burst. It uses no timer, since a hidden tab would hold that back. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    changes.emit();
  });
}

/**
 * Takes in the GM's views.
 * @param {Update} update
 * @returns {boolean} Whether players can read other rules than before.
 */
export function applyUpdate({ full, table, rules, runners, entries, can_redo }) {
  const old = state.rules;
  const rulesChanged = Boolean(rules && old && (rules.revision !== old.revision || rules.file !== old.file));
  state.table = table ?? state.table;
  state.canRedo = can_redo ?? state.canRedo;
  state.rules = rules ?? state.rules;
  if (full) state.runners.clear();
  for (const [uuid, view] of Object.entries(runners)) {
    if (view) state.runners.set(uuid, view);
    else state.runners.delete(uuid);
  }
  changed();
  gameEvents.emit({ entries, rulesChanged });
  return rulesChanged && rules?.open_part !== old?.open_part;
}

/**
 * The best view of a runner that this user has.
 * @param {string} uuid
 */
export function viewOf(uuid) {
  const actor = worldActor(uuid);
  return state.runners.get(uuid) ?? (actor ? mirroredView(actor) : null);
}

/** @returns {GetawayView | null} The Getaway that this user has a part in. */
export function currentGetaway() {
  if (isGM()) return state.table?.getaway ?? null;
  const getaway = mirroredGetaway();
  return getaway?.crew.some((member) => isMine(member.runner)) ? getaway : null;
}
