/** A player's own link: their Heat tab, straight from the daemon. */

import { loadTemplates } from "../src/foundry/templates.js";
import { HeatWindow } from "../src/foundry/window.js";
import { notify, t } from "../src/foundry/world.js";
import { resend, settle } from "../src/link/requests.js";
import { dial, FIRST_RETRY, messages, PROTOCOL, SLOWEST_RETRY, send } from "../src/link/socket.js";
import { applyUpdate, changed, changes, state } from "../src/link/state.js";
import { listen } from "../src/ui/clicks.js";
import { linkContext, runnerContext } from "../src/ui/context.js";
import { sharedHandlers } from "../src/ui/handlers.js";
import { HistoryWindow } from "../src/ui/history.js";
import { paint } from "../src/ui/paint.js";
import { reloadRules, showRules } from "../src/ui/rules.js";
import { addRunner, speak } from "./foundry.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {number | undefined} While Foundry is away: when the sheet was last read. */
let sheetsRead;

function draw() {
  const [view] = state.runners.values();
  document.title = view ? t("tab.window", { label: t("tab.label"), name: view.name }) : t("name");
  paint(main, "page", { link: linkContext(), runner: view && runnerContext(view), sheetsRead });
  for (const window of HeatWindow.open) window.refresh();
}

/** Reconnects for ever, unless the daemon turns this link away. */
async function stayConnected() {
  // The daemon's own address is this page's, less its last word.
  const url = new URL(".", location.href.replace(/^http/, "ws"));
  for (let wait = FIRST_RETRY; ; wait = Math.min(wait * 2, SLOWEST_RETRY)) {
    const { denial } = await dial(url, {
      sayHello: () => send({ type: "hello", protocol: PROTOCOL, invitation: location.hash.slice(1) }),
      onWelcome({ language }) {
        wait = FIRST_RETRY;
        speak(language).then(changed);
        resend();
      },
    });
    state.trouble = denial?.message ?? t("page.lost");
    changed();
    if (denial) break;
    await new Promise((wake) => setTimeout(wake, wait));
  }
  state.runners.clear();
  for (const window of HeatWindow.open) window.close();
}

messages.on((message) => {
  if (message.type === "reply") settle(message.id, message.result);
  if (message.type === "error") notify("error", message.message);
  if (message.type === "update") {
    sheetsRead = message.sheets_read;
    for (const runner of Object.keys(message.runners)) addRunner(runner);
    applyUpdate(message);
    // A link is not told of new rules, but its view may have changed because of them.
    reloadRules();
  }
});

await Promise.all([speak(navigator.language), loadTemplates()]);
sharedHandlers.history = (topic) => new HistoryWindow(topic).show();
sharedHandlers.rules = showRules;
listen(main);
changes.on(draw);
// A new link that is pasted over this one differs only after the #, which loads nothing.
addEventListener("hashchange", () => location.reload());
stayConnected();
