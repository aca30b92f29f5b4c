/** Export and Import. A campaign travels in parts, so that it can have any size. */

import { notify, saveFile, t, worldInfo } from "../foundry/world.js";
import { request } from "../link/requests.js";
import { openForm } from "./clicks.js";

const PART_BYTES = 500_000;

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
async function offer(file) {
  if (file.size > PART_BYTES) notify("info", t("board.importing"));
  let decoder;
  for (let part = 0; ; part++) {
    const end = (part + 1) * PART_BYTES;
    const bytes = new Uint8Array(await file.slice(end - PART_BYTES, end).arrayBuffer());
    // PowerShell saves in UTF-16, with a mark at the start.
    decoder ??= new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]);
    const last = end >= file.size;
    const outcome = await request({ type: "import-offer", part, text: decoder.decode(bytes, { stream: !last }), last });
    if (outcome.type === "refused") return notify("error", outcome.message);
    if (outcome.type === "confirm") return openForm(outcome.action);
  }
}
