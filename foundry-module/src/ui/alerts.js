/** Tells the GM of what cannot wait until they next look at the Heat board. */

import { HeatWindow } from "../foundry/window.js";
import { isGM, notify, t } from "../foundry/world.js";
import { isLive, state } from "../link/state.js";
import { allWaiting, Board, offers } from "./board.js";
import { rulesAreOpen } from "./rules.js";

/** @type {Set<string>} */
let told = new Set();

export function alertGM() {
  if (!isGM() || !isLive()) return;
  const { problem, change } = state.rules ?? {};
  const urgent = allWaiting().filter((waiting) => waiting.urgent);
  /** @type {Map<string, () => void>} */
  const alerts = new Map(urgent.map((waiting) => [JSON.stringify(waiting), () => notify("warn", waiting.text)]));
  if (allWaiting().some((waiting) => offers(waiting, "news-dismiss"))) alerts.set("news", () => {});
  if (state.holdsWrites) alerts.set("held", () => notify("warn", t("link.held")));
  if (problem) alerts.set(JSON.stringify(problem), () => notify("error", t("rules.problem-notice", problem)));
  if (change) alerts.set(JSON.stringify(change.changes), () => notify("info", t("rules.change-notice")));
  const fresh = [...alerts].filter(([key]) => !told.has(key));
  const isUrgent = urgent.some((waiting) => !told.has(JSON.stringify(waiting)));
  told = new Set(alerts.keys());
  for (const [, alert] of fresh) alert();
  // The board would cover the window in which the GM is changing the rules.
  if (rulesAreOpen() && !isUrgent) return;
  // A notice fades, so the board, which keeps it, opens too.
  if (fresh.length > 0 && !HeatWindow.find(Board)) new Board().show();
}
