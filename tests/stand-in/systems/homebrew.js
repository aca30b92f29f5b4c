// A system that Heatsink has never heard of. Each actor's `system.sheet` picks the kind of sheet.

import { ActorSheet } from "../client/application-v1.js";
import { DocumentSheetV2 } from "../client/application-v2.js";

const TABS = ["story", "gear"];

/** Its nav has no `tabs` class, and its links have no group. */
class V1 extends ActorSheet {
  navSelector = ".sheet-navigation";
  contentSelector = ".sheet-content";

  markup() {
    const links = TABS.map((id) => `<a class="item" data-tab="${id}">${id}</a>`);
    const bodies = TABS.map((id) => `<div class="tab" data-group="primary" data-tab="${id}">${id}</div>`);
    return `<form><nav class="sheet-navigation">${links.join("")}</nav><section class="sheet-content sheet-body">${bodies.join("")}</section></form>`;
  }
}

/** It skips ActorSheetV2, has links with icons only, and calls its group `sheet`. */
class V2 extends DocumentSheetV2 {
  tabGroups = { sheet: "story" };

  parts() {
    const links = TABS.map(
      (id) =>
        `<a class="item control ${this.active(id, "sheet")}" data-action="tab" data-group="sheet" data-tab="${id}"><i class="fa-solid fa-book"></i></a>`,
    );
    const bodies = TABS.map((id) => [
      id,
      `<section class="tab ${this.active(id, "sheet")}" data-group="sheet" data-tab="${id}">${id}</section>`,
    ]);
    return { tabs: `<nav class="tabs">${links.join("")}</nav>`, ...Object.fromEntries(bodies) };
  }
}

class Plain extends DocumentSheetV2 {
  parts() {
    return { body: "<p>One page, and no tabs.</p>" };
  }
}

export default () => ({
  types: ["hero"],
  blank: () => ({}),
  sheetFor: (actor) => ({ v1: V1, v2: V2 })[actor.system.sheet] ?? Plain,
});
