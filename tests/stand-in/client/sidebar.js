// The little of Foundry's interface that the module hangs things on.

import { Hooks } from "./hooks.js";
import { menus } from "./settings.js";
import { strict } from "./strict.js";

function button(label, click) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: click });
}

export function renderDirectory() {
  const directory = document.querySelector("#actors");
  directory.innerHTML = '<header class="directory-header"><b></b><div class="header-actions"></div></header><ul></ul>';
  directory.querySelector("b").textContent = `${game.user.name}, on the stand-in for v${game.release.generation}`;
  for (const actor of game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED"))) {
    directory.lastChild
      .appendChild(document.createElement("li"))
      .append(button(actor.name, () => actor.sheet.render(true)));
  }
  Hooks.callAll("renderActorDirectory", strict("ActorDirectory", {}), directory);
}

export function renderControls() {
  const controls = { tokens: { tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls.tokens.tools).filter((tool) => tool.visible);
  document
    .querySelector("#controls")
    .append(...tools.map((tool) => button(game.i18n.localize(tool.title), (event) => tool.onChange(event, true))));
  const allowed = menus.filter((menu) => game.user.isGM || !menu.restricted);
  document
    .querySelector("#settings")
    .append(...allowed.map((menu) => button(game.i18n.localize(menu.label), () => new menu.type().render(true))));
}

/** Tests read `window.notices`, which keeps those that have faded. */
export const notices = [];

const notify = (level) => (html) => {
  const item = Object.assign(document.createElement("li"), { className: level, innerHTML: html });
  notices.push({ level, text: item.textContent });
  document.querySelector("#notifications").append(item);
  setTimeout(() => item.remove(), 5000);
};

export const notifications = strict("ui.notifications", {
  info: notify("info"),
  warn: notify("warn"),
  error: notify("error"),
});
