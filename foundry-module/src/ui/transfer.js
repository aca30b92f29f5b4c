/** Export and Import. A campaign travels in parts, so that it can have any size. */

import { notify, saveFile, t, worldInfo } from "../foundry/world.js";
import { request } from "../link/requests.js";
import { openForm } from "./clicks.js";

/** With its escapes, a part stays well under the 4 MiB that the daemon takes in one message. */
const PARTS = /.{1,200000}/gsu;

export async function exportCampaign() {
  const parts = [];
  for (;;) {
    const outcome = await request({ type: "export-part", part: parts.length });
    if (outcome.type === "refused") notify("warn", outcome.message);
    if (outcome.type !== "part") return;
    parts.push(new Blob([outcome.text]));
    if (outcome.last) break;
    if (parts.length === 1) notify("info", t("board.exporting"));
  }
  saveFile(new Blob(parts), `heatsink-${worldInfo().foundry_id}-${new Date().toISOString().slice(0, 10)}.json`);
  notify("info", t("board.exported"));
}

export function pickImport() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) offer(file);
  });
  input.click();
}

/** @param {File} file */
function textOf(file) {
  // Unlike `file.text()`, this also reads the UTF-16 that PowerShell saves.
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(reader.result)));
}

/** @param {File} file */
async function offer(file) {
  const parts = String(await textOf(file)).match(PARTS) ?? [""];
  if (parts.length > 1) notify("info", t("board.importing"));
  for (const [part, text] of parts.entries()) {
    const outcome = await request({ type: "import-offer", part, text, last: part === parts.length - 1 });
    if (outcome.type === "refused") return notify("error", outcome.message);
    if (outcome.type === "confirm") return openForm(outcome.action);
  }
}
