/** Makes the buttons in a drawn view work: those that the daemon describes, and the module's own. */

import { isGM, keepKeys, notify, t } from "../foundry/world.js";
import { request } from "../link/requests.js";
import { isLive } from "../link/state.js";
import { FormWindow } from "./form.js";
import { sharedHandlers } from "./handlers.js";

/** @import { Action, Command } from "../../types/protocol.js" */
/** @import { Handlers } from "./handlers.js" */

/** The commands that have been sent and not answered, so that a double click sends one. */
const sending = new Set();

/**
 * @param {Action} action A button that the daemon described.
 * @param {Element} [origin] Where it was clicked.
 */
export function perform(action, origin) {
  if (action.form) return openForm(action, origin);
  return sendCommand(/** @type {Command} */ (action.command), action.expect);
}

/**
 * @param {Pick<Action, "label" | "command">} action
 * @param {Element} [origin]
 */
export async function openForm(action, origin) {
  if (!isLive()) return notify("warn", t("link.offline-click"));
  return new FormWindow(action).beside(origin).show();
}

/**
 * @param {Command} command
 * @param {string} [expect]
 */
export async function sendCommand(command, expect) {
  if (!isLive()) return notify("warn", t("link.offline-click"));
  const key = JSON.stringify(command);
  if (sending.has(key)) return;
  sending.add(key);
  const outcome = await request({ type: "command", command, expect });
  sending.delete(key);
  if (outcome.type !== "refused") return;
  notify("warn", outcome.message);
  if (outcome.fix && isGM()) await openForm(outcome.fix);
}

/**
 * @param {HTMLElement} root
 * @param {Handlers} [handlers]
 */
export function listen(root, handlers = {}) {
  root.addEventListener("click", (event) => {
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (event.target).closest("[data-heatsink-action], [data-heatsink-do]");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    // The second click of a double click may land on the button that has replaced the first.
    if (event.detail > 1) return;
    const menu = button.closest(".heatsink-menu-items")?.previousElementSibling;
    menu?.querySelector("summary")?.focus();
    menu?.removeAttribute("open");
    const { heatsinkAction, heatsinkDo = "" } = button.dataset;
    if (heatsinkAction) perform(JSON.parse(heatsinkAction), root);
    else (handlers[heatsinkDo] ?? sharedHandlers[heatsinkDo])?.(button.dataset, root);
  });
  keepKeys(root);
}
