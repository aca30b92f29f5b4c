/** Tries in a real world what the tests can only assume. docs/testing.md lists the assumptions. */

import { adapter, hasAdapter, isRunner, readSheet } from "../adapters/index.js";
import { createProbe, flag, unlinkedToken, updateActors, worldActors } from "../foundry/actors.js";
import { chatMessage, postCard } from "../foundry/chat.js";
import { onFrame, sendTo } from "../foundry/socket.js";
import { HeatWindow } from "../foundry/window.js";
import {
  activeUsers,
  hooks,
  ID,
  myId,
  notify,
  ownModule,
  randomId,
  settings,
  systemId,
  systemVersion,
  t,
} from "../foundry/world.js";
import { currentReading } from "../link/bridge.js";
import { request } from "../link/requests.js";
import { isLive, state } from "../link/state.js";

/** @typedef {["pass" | "fail" | "skip", string?, Record<string, unknown>?]} Verdict The verdict, and the key and data of a remark. */

const PATIENCE = 3000;
const pause = (/** @type {number} */ time) => new Promise((wake) => setTimeout(wake, time));

/** How long to wait for something that should not happen. */
const A_MOMENT = 500;

const fits = (/** @type {Element} */ element) => element.scrollWidth <= element.clientWidth + 1;

/** @param {() => unknown} isSo */
async function comesTrue(isSo) {
  for (let waited = 0; !isSo() && waited < PATIENCE; waited += 100) await pause(100);
  return Boolean(isSo());
}

/**
 * @param {string[]} names
 * @param {(calls: any[][]) => Promise<Verdict>} check Is given the arguments of each call of those hooks, as they come.
 */
async function hearing(names, check) {
  /** @type {any[][]} */
  const calls = [];
  const listener = (/** @type {any[]} */ ...args) => void calls.push(args);
  for (const name of names) hooks.on(name, listener);
  return check(calls).finally(() => {
    for (const name of names) hooks.off(name, listener);
  });
}

/** @type {Set<string>} The users who have answered, and who saw that it was we who asked. */
const answered = new Set();

const otherUsers = () => activeUsers().filter((user) => user !== myId());

/** @param {string} asker The GM whose id has been stored in the probe setting. Every other client answers. */
export function answerProbe(asker) {
  if (asker && asker !== myId()) sendTo([asker], { kind: "pong", saw: asker });
}

export function startCheck() {
  onFrame((frame, from) => {
    if (frame.kind === "pong" && frame.saw === myId()) answered.add(from);
  });
}

/** @type {Record<string, () => Promise<Verdict>>} */
export const CHECKS = {
  async socket() {
    if (!ownModule().socket) return ["fail", "socket-off"];
    const [other] = otherUsers();
    if (!other) return ["skip", "alone"];
    answered.clear();
    sendTo([other], { kind: "ping" });
    if (!(await comesTrue(() => answered.has(other)))) return ["fail", "no-pong"];
    await pause(A_MOMENT);
    return answered.size === 1 ? ["pass"] : ["fail", "overheard"];
  },

  async setting() {
    if (otherUsers().length === 0) return ["skip", "alone"];
    answered.clear();
    await settings.set("probe", myId());
    const allHeard = await comesTrue(() => otherUsers().every((user) => answered.has(user)));
    await settings.set("probe", "");
    return allHeard ? ["pass"] : ["fail", "no-pong"];
  },

  async flags() {
    const actor = await createProbe(t("check.probe"));
    if (!actor) return ["fail", "no-write"];
    try {
      await /** @type {any} */ (actor.sheet).render(true);
      await pause(A_MOMENT);
      return await hearing(["updateActor", "renderDocumentSheetV2", "renderActorSheet"], async (calls) => {
        const value = JSON.stringify({ "a.b": randomId() });
        await actor.update({});
        await updateActors([{ _id: actor.id, [`flags.${ID}.probe`]: value }], { render: false });
        await pause(A_MOMENT);
        if (flag(actor, "probe") !== value || actor._stats.systemVersion !== systemVersion())
          return ["fail", "no-write"];
        const updates = calls.filter(([subject]) => subject === actor);
        const isRedrawn = calls.some(([subject]) => subject === actor.sheet);
        return updates.length === 1 && !isRedrawn ? ["pass"] : ["fail", "unexpected"];
      });
    } finally {
      await actor.delete();
    }
  },

  async token() {
    const token = unlinkedToken();
    if (!token) return ["skip", "no-token"];
    return token.actor?.isToken && token.actor.id === token.actorId ? ["pass"] : ["fail", "unexpected"];
  },

  async windows() {
    const text = t("check.markup");
    const probe = new HeatWindow({ id: "probe", title: text });
    await probe.show();
    probe.fit();
    const key = { key: "Tab", code: "Tab", bubbles: true, cancelable: true };
    const isAsExpected =
      probe.element.textContent?.includes(text) &&
      probe.position.height === "auto" &&
      probe.root.dispatchEvent(new KeyboardEvent("keydown", key));
    await probe.close();
    notify("info", text);
    const isNotified = await comesTrue(() => document.querySelector("#notifications")?.textContent?.includes(text));
    const button = document.querySelector(".heatsink-board-button");
    return isAsExpected && isNotified && button && fits(button) ? ["pass"] : ["fail", "unexpected"];
  },

  async tab() {
    const sheet = /** @type {any} */ (worldActors().find(isRunner)?.sheet);
    if (!sheet) return ["skip", "no-runner"];
    const wasOpen = sheet.rendered;
    const find = (/** @type {string} */ selector) =>
      (sheet.element?.jquery ? sheet.element[0] : sheet.element)?.querySelector(selector);
    try {
      await sheet.render(true);
      await comesTrue(() => find(".heatsink-pane"));
      const before = find(":is(nav, .tabs) .active[data-tab]");
      find(`a[data-tab="${ID}"]`)?.click();
      const pane = find(".heatsink-pane.active .heatsink");
      const shown = pane?.offsetHeight > 0 && fits(pane);
      before?.click();
      return shown ? ["pass"] : ["fail", "no-tab"];
    } finally {
      if (!wasOpen) await sheet.close();
    }
  },

  async paths() {
    const reading = currentReading();
    if (!reading) return ["skip", "not-bridge"];
    const runners = worldActors().filter(isRunner);
    if (runners.length === 0) return ["skip", "no-runner"];
    const system = systemId();
    const hasPaths = reading.actor.length > 0 || Object.keys(reading.items).length > 0;
    if (!hasAdapter() && !hasPaths) return ["skip", "nothing-read", { system }];
    const missing = new Set();
    for (const actor of runners) {
      const dice = adapter().read?.(actor);
      if (dice && !dice.skills?.length && !dice.traits?.length) missing.add("skills");
      const { values = {}, items = [] } = readSheet(actor, reading) ?? {};
      for (const path of reading.actor) if (!(path in values)) missing.add(path);
      for (const item of items) {
        for (const path of reading.items[item.type] ?? []) {
          if (!(path in item.values)) missing.add(`${item.type}: ${path}`);
        }
      }
    }
    if (missing.size > 0) return ["fail", "missing", { paths: [...missing].join(", ") }];
    return hasAdapter() ? ["pass"] : ["pass", "no-dice", { system }];
  },

  chat: () =>
    hearing(["renderChatMessageHTML"], async (calls) => {
      const id = randomId();
      const label = t("check.probe");
      try {
        await postCard({
          id,
          lines: [
            {
              kind: "roll",
              text: `${label} [[1d6]]`,
              figures: "",
              dice: [{ label, sides: 6, faces: [6, 5, 1], hit_on: 5, total: 2 }],
            },
          ],
        });
        const message = chatMessage(id);
        const [roll] = message?.rolls ?? [];
        const drawn = () => calls.find(([subject]) => subject === message)?.[1];
        await comesTrue(drawn);
        const isAsSent = drawn()?.textContent.includes("1d6]]") && !drawn().querySelector(".dice-roll");
        const isPosted = message?.whisper.length === 0 && isAsSent;
        if (!isPosted) return ["fail", "no-roll"];
        if (!roll) return ["pass", "own-rolls"];
        return roll.total === 2 && roll.dice[0].results.length === 3 ? ["pass"] : ["fail", "no-roll"];
      } finally {
        await chatMessage(id)?.delete();
      }
    }),

  async daemon() {
    if (!isLive() || (await request({ type: "history" })).type !== "history") return ["fail", "no-daemon"];
    if (state.rules?.problem) return ["fail", "rules"];
    return state.daemonVersion && state.daemonVersion !== ownModule().version ? ["fail", "versions"] : ["pass"];
  },
};
