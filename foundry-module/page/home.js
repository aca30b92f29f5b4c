/** Heatsink's own page. The program hands out its key, which stands after the # of its address. */

import { loadTemplates } from "../src/foundry/templates.js";
import { t } from "../src/foundry/world.js";
import { paint } from "../src/ui/paint.js";
import { speak } from "./foundry.js";

const LOOKS_AGAIN_AFTER = 2000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Record<string, any>} All that the daemon has answered so far. */
let known = {};
/** @type {"" | "locked" | "stopped"} */
let shut = "";
let isBusy = false;

function nextStep() {
  if (known.worlds.some((/** @type {any} */ world) => world.connected)) return "play";
  if (known.pairings.length > 0) return "open";
  return known.module ? "pair" : "install";
}

function draw() {
  if (shut || !known.worlds) return paint(main, "home", { shut: shut || "locked" });
  paint(main, "home", {
    ...known,
    next: nextStep(),
    hasListed: Boolean(known.backups),
  });
}

/**
 * @param {string} path
 * @param {object} request
 */
async function post(path, request) {
  const body = JSON.stringify({ ...request, language: navigator.language });
  const answer = await fetch(path, { method: "POST", headers: { authorization: location.hash.slice(1) }, body }).catch(
    () => null,
  );
  shut = answer ? (answer.ok ? "" : "locked") : "stopped";
  return shut ? null : answer;
}

/** @param {object} request */
async function ask(request) {
  const answer = await (await post("home", request))?.json().catch(() => ({}));
  known = { ...known, ...answer };
}

async function saveZip() {
  const zip = await (await post("home/zip", {}))?.blob();
  if (zip)
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(zip), download: "heatsink.zip" }).click();
}

/** @param {DOMStringMap} button */
async function act({ ask: type, id, backup, world, name }) {
  if (type === "zip") return saveZip();
  if (["restore", "revoke", "stop"].includes(String(type)) && !confirm(t(`home.sure-${type}`, { name, backup })))
    return;
  const folder = /** @type {HTMLInputElement | null} */ (main.querySelector("#foundry-folder"))?.value;
  await ask({ type, id: Number(id), backup, world, folder, on: !known.atLogin });
}

main.addEventListener("click", async (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest("[data-ask]");
  if (!(button instanceof HTMLElement)) return;
  // A tick shows what the daemon says, and not what was clicked.
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  known = { ...known, news: "", problem: "" };
  await act(button.dataset);
  await ask({ type: "state" });
  isBusy = false;
  draw();
});
addEventListener("hashchange", () => location.reload());

await Promise.all([speak(navigator.language), loadTemplates()]);
await ask({ type: "state" });
if (known.pairings?.length === 0) await ask({ type: "code" });
draw();
while (known.worlds) {
  await new Promise((wake) => setTimeout(wake, LOOKS_AGAIN_AFTER));
  await ask({ type: "state" });
  draw();
}
