/** The macro API and the hooks. `docs/macros.md` describes them; released names never change. */

import { mirroredGetaways } from "./foundry/mirror.js";
import { hooks, ID, isGM, systemText } from "./foundry/world.js";
import { request } from "./link/requests.js";
import { gameEvents, isLive, state, viewOf } from "./link/state.js";
import { Board } from "./ui/board.js";
import { openForm } from "./ui/clicks.js";

/** @import { Ask, Command, Entry, EntryKind, Outcome } from "../types/protocol.js" */
/** @typedef {Pick<Command, "type"> & Partial<Command>} DraftCommand A command that may lack some of its fields. */
/** @typedef {string | { uuid: string }} Runner An actor, or its uuid. */

/** @param {Runner} runner */
const uuidOf = (runner) => (typeof runner === "string" ? runner : runner.uuid);

/**
 * @template {Outcome["type"]} Type
 * @param {Ask} ask
 * @param {Type[]} types
 */
async function askFor(ask, ...types) {
  const outcome = await request(ask);
  if (types.some((type) => outcome.type === type)) return /** @type {Extract<Outcome, { type: Type }>} */ (outcome);
  const { message, code } = /** @type {Extract<Outcome, { type: "refused" }>} */ (outcome);
  throw Object.assign(new Error(message), { code });
}

/**
 * A players' view comes with the Getaway that its runner is in.
 * @param {string} uuid
 */
function wholeView(uuid) {
  const view = viewOf(uuid);
  if (!view || state.runners.has(uuid)) return view;
  const getaway = Object.values(mirroredGetaways()).find(({ crew }) => crew.some(({ runner }) => runner === uuid));
  return { ...view, getaway: getaway ?? null };
}

export const api = Object.freeze({
  isLive,

  /** @param {Runner} runner */
  view: (runner) => structuredClone(wholeView(uuidOf(runner))),

  /** @param {Command} command */
  async send(command) {
    const outcome = await askFor({ type: "command", command }, "done", "text");
    return outcome.type === "text" ? outcome.text : outcome.entries;
  },

  /** @param {DraftCommand} command */
  preview: (command) => askFor({ type: "form", command }, "form"),

  /** @param {DraftCommand} command */
  openForm: (command) =>
    openForm({ label: { text: systemText(`HEATSINK.action.${command.type}`, command.type) }, command }),

  /**
   * @param {string} trigger
   * @param {Runner | Runner[]} runners
   * @param {Record<string, string | number>} [inputs]
   */
  record: (trigger, runners, inputs = {}) =>
    api.send({ type: "trigger-record", trigger, runners: [runners].flat().map(uuidOf), inputs }),

  /** @param {Runner} runner */
  history: async (runner) => (await askFor({ type: "history", runner: uuidOf(runner) }, "history")).deeds,

  openBoard: () => (isGM() ? new Board().show() : undefined),
});

/** @type {Partial<Record<EntryKind, string>>} */
const HOOKS = { gained: "heatGained", compromised: "sinkCompromised", "getaway-finished": "getawayFinished" };

const WHEN = "when.";

/**
 * What the "when" rules did in one command, once for each rule and runner.
 * @param {Entry[]} entries
 */
function firings(entries) {
  const fromRules = entries.filter((entry) => entry.rule?.startsWith(WHEN) && entry.kind !== "undone");
  const groups = Map.groupBy(fromRules, ({ rule, runner }) => JSON.stringify([rule, runner]));
  return [...groups.values()].map((group) => ({
    rule: group[0].rule?.slice(WHEN.length),
    runner: group[0].runner,
    entries: group,
  }));
}

export function startHooks() {
  gameEvents.on(({ entries, rulesChanged }) => {
    for (const entry of entries) {
      const hook = HOOKS[entry.kind];
      // A pursuer's arrival is also of the kind "gained", but is no runner's Heat.
      if (entry.kind === "gained" && !entry.runner) continue;
      if (hook) hooks.callAll(`${ID}.${hook}`, structuredClone(entry));
    }
    for (const firing of firings(entries)) hooks.callAll(`${ID}.ruleFired`, structuredClone(firing));
    if (rulesChanged) hooks.callAll(`${ID}.rulesChanged`);
  });
}
